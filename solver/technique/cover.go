package technique

// eachCover is the engine of subsets and fish. Each of nine sets needs one of
// its own members, and no two can share one. So where n sets have only n
// members between them, no other set can have those members.
//
// It visits each choice of n sets, of two members or more, that have at most
// the given number of members between them.
func eachCover(sets *[9]slots, n, most int, visit func(chosen, members slots)) {
	var usable slots
	for i, set := range sets {
		if set&(set-1) != 0 && set.len() <= most {
			usable |= 1 << i
		}
	}
	extendCover(sets, usable, 0, 0, n, most, visit)
}

func extendCover(sets *[9]slots, usable, chosen, members slots, n, most int, visit func(chosen, members slots)) {
	for usable.len() >= n {
		next := usable & -usable
		usable &^= next
		switch members := members | sets[next.first()]; {
		case members.len() > most:
		case n == 1:
			visit(chosen|next, members)
		default:
			extendCover(sets, usable, chosen|next, members, n-1, most, visit)
		}
	}
}
