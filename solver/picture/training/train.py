"""Trains one network of tasks.py, and writes its weights for package network."""

import argparse
import random
import struct
import time

import cv2
import numpy as np
import torch
from torch import nn

import cells
from capture import PATCH_SIDE
from glyphs import Glyphs
from tasks import TASKS

BATCH_SIZE = 128
LEARNING_RATE = 5e-3
WEIGHT_DECAY = 0.05
WARMUP_STEP_COUNT = 200
LOG_INTERVAL = 500


def build_network(layers):
    modules, depth = [], 1
    for kernel, stride, padding, channels in layers[:-1]:
        modules += [nn.Conv2d(depth, channels, kernel, stride, padding, bias=False), nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        depth = channels
    return nn.Sequential(*modules, nn.Conv2d(depth, layers[-1][3], 1), nn.Flatten()).to(memory_format=torch.channels_last)


def standardise_patches(patches):
    """Matches Patch.standardise in Go."""
    centred = patches - patches.mean((1, 2), keepdim=True)
    return (centred / (centred.square().mean((1, 2), keepdim=True).sqrt() + 3))[:, None]


def crop_randomly(images):
    shifts = torch.randint((cells.SIDE - PATCH_SIDE) // 2 + 1, (2, 2, len(images))).sum(0)
    return images.unfold(1, PATCH_SIDE, 1).unfold(2, PATCH_SIDE, 1)[torch.arange(len(images)), shifts[0], shifts[1]].float()


class Muon(torch.optim.Optimizer):
    """Keller Jordan's Muon: momentum whose update is orthogonalised, here scaled to the size of AdamW's."""

    def __init__(self, kernels):
        super().__init__(kernels, {"lr": 0})

    @torch.no_grad()
    def step(self):
        group = self.param_groups[0]
        for kernel in group["params"]:
            velocity = self.state[kernel].setdefault("velocity", torch.zeros_like(kernel)).lerp_(kernel.grad, 0.05)
            update = kernel.grad.lerp(velocity, 0.95).flatten(1)
            update /= update.norm() + 1e-7
            for _ in range(4):  # Newton-Schulz iterations
                gram = update @ update.T
                update = 3.4445 * update + (2.0315 * gram @ gram - 4.775 * gram) @ update
            kernel.mul_(1 - group["lr"] * WEIGHT_DECAY)
            kernel.sub_(update.reshape(kernel.shape), alpha=group["lr"] * 0.2 * max(update.shape) ** 0.5)


def train_network(model, task, images, labels, step_count):
    kernels = [module.weight for module in model if isinstance(module, nn.Conv2d)][1:-1]
    others = [parameter for parameter in model.parameters() if all(parameter is not kernel for kernel in kernels)]
    optimisers = Muon(kernels), torch.optim.AdamW(others, weight_decay=WEIGHT_DECAY, fused=True)
    batches, loss_sum = [], 0.0
    for step in range(1, step_count + 1):
        if not batches:
            batches = list(torch.randperm(len(images)).split(BATCH_SIZE)[:-1])
        indexes = batches.pop()
        patches, targets = task.augment(crop_randomly(images[indexes]), labels[indexes])
        loss = task.compute_loss(model(standardise_patches(patches)), targets)
        model.zero_grad()
        loss.backward()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(step / WARMUP_STEP_COUNT, 1 - (step - 1) / step_count)
            optimiser.step()
        loss_sum += loss.item()
        if step % LOG_INTERVAL == 0:
            print(f"step {step} of {step_count}: loss {loss_sum / LOG_INTERVAL:.3f} after {time.process_time():.0f} s", flush=True)
            loss_sum = 0.0


def export_weights(model, layers, path):
    """Writes the layers in the format that network.go describes."""
    model.eval()
    modules = list(model)
    with open(path, "wb") as file:
        for index, (kernel, stride, padding, channels) in enumerate(layers):
            layer = modules[3 * index]
            if isinstance(modules[3 * index + 1], nn.BatchNorm2d):
                layer = nn.utils.fuse_conv_bn_eval(layer, modules[3 * index + 1])
            weights = layer.weight.detach().permute(0, 2, 3, 1).reshape(channels, -1).numpy()
            scales = np.abs(weights).max(1, keepdims=True) / 127
            file.write(struct.pack("4B", kernel, stride, padding, channels))
            for bias, scale, row in zip(layer.bias.tolist(), scales, weights):
                file.write(struct.pack("<2f", bias, scale.item()) + np.round(row / scale).astype(np.int8).tobytes())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", required=True, help="the directory that contains wicht-train and kubiesa-train")
    parser.add_argument("--fonts", required=True, help="a directory that contains the fonts of fonts.tsv")
    parser.add_argument("--mnist", required=True, help="the directory of MNIST's training files")
    parser.add_argument("--numbers", required=True, help="the directory of kensanata/numbers, with a subdirectory for each writer")
    parser.add_argument("task", choices=TASKS)
    parser.add_argument("weights", help="the output file")
    arguments = parser.parse_args()

    random.seed(1)
    np.random.seed(1)
    torch.manual_seed(1)
    torch.set_num_threads(1)  # another summation order would give other weights
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)

    task = TASKS[arguments.task]
    images, labels = zip(*task.generate_samples(Glyphs(arguments.fonts, arguments.mnist, arguments.numbers), arguments.pictures))
    print(f"{len(images)} samples after {time.process_time():.0f} s", flush=True)
    model = build_network(task.layers)
    train_network(model, task, torch.from_numpy(np.stack(images)), torch.tensor(labels, dtype=torch.long), task.step_count)
    export_weights(model, task.layers, arguments.weights)


if __name__ == "__main__":
    main()
