// Code generated from internal/kernel by go generate. DO NOT EDIT.

//go:build !goexperiment.simd

package search

import "unsafe"

type vector uint64

const ones, tops = 0x0001_0001_0001_0001, 0x8000_8000_8000_8000

func width() lane { return 4 }

func broadcast(n uint16) vector { return vector(n) * ones }

func store(r *row, v vector) { *(*vector)(unsafe.Pointer(r)) = v }

func loadCells(b *box, i int) vector { return *(*vector)(unsafe.Pointer(&b.cells[i])) }

func storeCells(b *box, i int, v vector) { *(*vector)(unsafe.Pointer(&b.cells[i])) = v }

func loadMay(b *box, i int) vector { return *(*vector)(unsafe.Pointer(&b.may[i])) }

func storeMay(b *box, i int, v vector) { *(*vector)(unsafe.Pointer(&b.may[i])) = v }

func loadFilled(b *box, i int) vector { return *(*vector)(unsafe.Pointer(&b.filled[i])) }

func storeFilled(b *box, i int, v vector) { *(*vector)(unsafe.Pointer(&b.filled[i])) = v }

func propagate(l *lanes) {
	all0 := broadcast(0)
	all511 := broadcast(511)
	all1 := broadcast(1)
	all2 := broadcast(2)
	all81 := broadcast(81)
	all77 := broadcast(77)

	for n := 1; n < len(l.places); n++ {
		at := &l.places[n]
		box := at.box
		v1 := loadCells(box, 0)
		v2 := loadCells(box, 1)
		v3 := loadCells(box, 2)
		v4 := loadCells(box, 3)
		v5 := loadCells(box, 4)
		v6 := loadCells(box, 5)
		v7 := loadCells(box, 6)
		v8 := loadCells(box, 7)
		v9 := loadCells(box, 8)
		v10 := v1 | v2
		v11 := v10 | v3
		storeMay(box, 0, v11)
		v12 := v4 | v5
		v13 := v12 | v6
		storeMay(box, 1, v13)
		v14 := v7 | v8
		v15 := v14 | v9
		storeMay(box, 2, v15)
		v16 := v1 | v4
		v17 := v16 | v7
		storeMay(box, 3, v17)
		v18 := v2 | v5
		v19 := v18 | v8
		storeMay(box, 4, v19)
		v20 := v3 | v6
		v21 := v20 | v9
		storeMay(box, 5, v21)
	}

	before := all0

	for n := 0; n < len(l.places); n++ {
		at := &l.places[n]
		box := at.box
		band0, band1, stack0, stack1 := at.band[0], at.band[1], at.stack[0], at.stack[1]
		v22 := loadMay(band0, 0)
		v23 := loadMay(band1, 0)
		v24 := loadMay(band0, 1)
		v25 := loadMay(band1, 1)
		v26 := loadMay(band0, 2)
		v27 := loadMay(band1, 2)
		v28 := v24 & v27
		v29 := v26 & v25
		v30 := v28 | v29
		v31 := v26 & v23
		v32 := v22 & v27
		v33 := v31 | v32
		v34 := v22 & v25
		v35 := v24 & v23
		v36 := v34 | v35
		v37 := loadMay(stack0, 3)
		v38 := loadMay(stack1, 3)
		v39 := loadMay(stack0, 4)
		v40 := loadMay(stack1, 4)
		v41 := loadMay(stack0, 5)
		v42 := loadMay(stack1, 5)
		v43 := v39 & v42
		v44 := v41 & v40
		v45 := v43 | v44
		v46 := v41 & v38
		v47 := v37 & v42
		v48 := v46 | v47
		v49 := v37 & v40
		v50 := v39 & v38
		v51 := v49 | v50
		v52 := loadCells(box, 0)
		v53 := v52 & v30
		v54 := v53 & v45
		v55 := loadCells(box, 1)
		v56 := v55 & v30
		v57 := v56 & v48
		v58 := loadCells(box, 2)
		v59 := v58 & v30
		v60 := v59 & v51
		v61 := loadCells(box, 3)
		v62 := v61 & v33
		v63 := v62 & v45
		v64 := loadCells(box, 4)
		v65 := v64 & v33
		v66 := v65 & v48
		v67 := loadCells(box, 5)
		v68 := v67 & v33
		v69 := v68 & v51
		v70 := loadCells(box, 6)
		v71 := v70 & v36
		v72 := v71 & v45
		v73 := loadCells(box, 7)
		v74 := v73 & v36
		v75 := v74 & v48
		v76 := loadCells(box, 8)
		v77 := v76 & v36
		v78 := v77 & v51
		v79 := v54 | v57
		v80 := v79 | v60
		v81 := v63 | v66
		v82 := v81 | v69
		v83 := v72 | v75
		v84 := v83 | v78
		v85 := v80 & v82
		v86 := v80 | v82
		v87 := v86 & v84
		v88 := v85 | v87
		v89 := v54 | v63
		v90 := v89 | v72
		v91 := v57 | v66
		v92 := v91 | v75
		v93 := v60 | v69
		v94 := v93 | v78
		v95 := v90 & v92
		v96 := v90 | v92
		v97 := v96 & v94
		v98 := v95 | v97
		v99 := v88 | v98
		v100 := v54 &^ v99
		v101 := (all0 + tops - v100) >> 15 & ones * 0xffff
		v102 := v54 & v101
		v103 := v100 | v102
		v104 := v103 & ((v103 | tops) - all1)
		v105 := (all0 + tops - v104) >> 15 & ones * 0xffff
		v106 := v103 & v105
		v107 := v57 &^ v99
		v108 := (all0 + tops - v107) >> 15 & ones * 0xffff
		v109 := v57 & v108
		v110 := v107 | v109
		v111 := v110 & ((v110 | tops) - all1)
		v112 := (all0 + tops - v111) >> 15 & ones * 0xffff
		v113 := v110 & v112
		v114 := v60 &^ v99
		v115 := (all0 + tops - v114) >> 15 & ones * 0xffff
		v116 := v60 & v115
		v117 := v114 | v116
		v118 := v117 & ((v117 | tops) - all1)
		v119 := (all0 + tops - v118) >> 15 & ones * 0xffff
		v120 := v117 & v119
		v121 := (v105&^tops + v112&^tops) ^ (v105^v112)&tops
		v122 := (v121&^tops + v119&^tops) ^ (v121^v119)&tops
		v123 := ((before | tops) - v122&^tops) ^ (before^^v122)&tops
		before = v123
		v124 := v63 &^ v99
		v125 := (all0 + tops - v124) >> 15 & ones * 0xffff
		v126 := v63 & v125
		v127 := v124 | v126
		v128 := v127 & ((v127 | tops) - all1)
		v129 := (all0 + tops - v128) >> 15 & ones * 0xffff
		v130 := v127 & v129
		v131 := v66 &^ v99
		v132 := (all0 + tops - v131) >> 15 & ones * 0xffff
		v133 := v66 & v132
		v134 := v131 | v133
		v135 := v134 & ((v134 | tops) - all1)
		v136 := (all0 + tops - v135) >> 15 & ones * 0xffff
		v137 := v134 & v136
		v138 := v69 &^ v99
		v139 := (all0 + tops - v138) >> 15 & ones * 0xffff
		v140 := v69 & v139
		v141 := v138 | v140
		v142 := v141 & ((v141 | tops) - all1)
		v143 := (all0 + tops - v142) >> 15 & ones * 0xffff
		v144 := v141 & v143
		v145 := (v129&^tops + v136&^tops) ^ (v129^v136)&tops
		v146 := (v145&^tops + v143&^tops) ^ (v145^v143)&tops
		v147 := ((before | tops) - v146&^tops) ^ (before^^v146)&tops
		before = v147
		v148 := v72 &^ v99
		v149 := (all0 + tops - v148) >> 15 & ones * 0xffff
		v150 := v72 & v149
		v151 := v148 | v150
		v152 := v151 & ((v151 | tops) - all1)
		v153 := (all0 + tops - v152) >> 15 & ones * 0xffff
		v154 := v151 & v153
		v155 := v75 &^ v99
		v156 := (all0 + tops - v155) >> 15 & ones * 0xffff
		v157 := v75 & v156
		v158 := v155 | v157
		v159 := v158 & ((v158 | tops) - all1)
		v160 := (all0 + tops - v159) >> 15 & ones * 0xffff
		v161 := v158 & v160
		v162 := v78 &^ v99
		v163 := (all0 + tops - v162) >> 15 & ones * 0xffff
		v164 := v78 & v163
		v165 := v162 | v164
		v166 := v165 & ((v165 | tops) - all1)
		v167 := (all0 + tops - v166) >> 15 & ones * 0xffff
		v168 := v165 & v167
		v169 := (v153&^tops + v160&^tops) ^ (v153^v160)&tops
		v170 := (v169&^tops + v167&^tops) ^ (v169^v167)&tops
		v171 := ((before | tops) - v170&^tops) ^ (before^^v170)&tops
		before = v171
		v172 := v106 | v113
		v173 := v172 | v120
		v174 := v130 | v137
		v175 := v174 | v144
		v176 := v173 | v175
		v177 := v154 | v161
		v178 := v177 | v168
		v179 := v176 | v178
		v180 := v103 &^ v179
		v181 := v180 | v106
		storeCells(box, 0, v181)
		v182 := v110 &^ v179
		v183 := v182 | v113
		storeCells(box, 1, v183)
		v184 := v117 &^ v179
		v185 := v184 | v120
		storeCells(box, 2, v185)
		v186 := v127 &^ v179
		v187 := v186 | v130
		storeCells(box, 3, v187)
		v188 := v134 &^ v179
		v189 := v188 | v137
		storeCells(box, 4, v189)
		v190 := v141 &^ v179
		v191 := v190 | v144
		storeCells(box, 5, v191)
		v192 := v151 &^ v179
		v193 := v192 | v154
		storeCells(box, 6, v193)
		v194 := v158 &^ v179
		v195 := v194 | v161
		storeCells(box, 7, v195)
		v196 := v165 &^ v179
		v197 := v196 | v168
		storeCells(box, 8, v197)
		v198 := v181 | v183
		v199 := v198 | v185
		storeMay(box, 0, v199)
		v200 := v187 | v189
		v201 := v200 | v191
		storeMay(box, 1, v201)
		v202 := v193 | v195
		v203 := v202 | v197
		storeMay(box, 2, v203)
		v204 := v181 | v187
		v205 := v204 | v193
		storeMay(box, 3, v205)
		v206 := v183 | v189
		v207 := v206 | v195
		storeMay(box, 4, v207)
		v208 := v185 | v191
		v209 := v208 | v197
		storeMay(box, 5, v209)
	}

	filled := all0
	least := all511
	present := all511
	clash := all0

	for n := 0; n < len(l.places); n++ {
		at := &l.places[n]
		box := at.box
		band0, band1, stack0, stack1 := at.band[0], at.band[1], at.stack[0], at.stack[1]
		v210 := loadMay(band0, 0)
		v211 := loadMay(band1, 0)
		v212 := loadMay(band0, 1)
		v213 := loadMay(band1, 1)
		v214 := loadMay(band0, 2)
		v215 := loadMay(band1, 2)
		v216 := v212 & v215
		v217 := v214 & v213
		v218 := v216 | v217
		v219 := v214 & v211
		v220 := v210 & v215
		v221 := v219 | v220
		v222 := v210 & v213
		v223 := v212 & v211
		v224 := v222 | v223
		v225 := loadMay(stack0, 3)
		v226 := loadMay(stack1, 3)
		v227 := loadMay(stack0, 4)
		v228 := loadMay(stack1, 4)
		v229 := loadMay(stack0, 5)
		v230 := loadMay(stack1, 5)
		v231 := v227 & v230
		v232 := v229 & v228
		v233 := v231 | v232
		v234 := v229 & v226
		v235 := v225 & v230
		v236 := v234 | v235
		v237 := v225 & v228
		v238 := v227 & v226
		v239 := v237 | v238
		v240 := loadCells(box, 0)
		v241 := v240 & v218
		v242 := v241 & v233
		v243 := loadCells(box, 1)
		v244 := v243 & v218
		v245 := v244 & v236
		v246 := loadCells(box, 2)
		v247 := v246 & v218
		v248 := v247 & v239
		v249 := loadCells(box, 3)
		v250 := v249 & v221
		v251 := v250 & v233
		v252 := loadCells(box, 4)
		v253 := v252 & v221
		v254 := v253 & v236
		v255 := loadCells(box, 5)
		v256 := v255 & v221
		v257 := v256 & v239
		v258 := loadCells(box, 6)
		v259 := v258 & v224
		v260 := v259 & v233
		v261 := loadCells(box, 7)
		v262 := v261 & v224
		v263 := v262 & v236
		v264 := loadCells(box, 8)
		v265 := v264 & v224
		v266 := v265 & v239
		v267 := v242 | v245
		v268 := v267 | v248
		v269 := v251 | v254
		v270 := v269 | v257
		v271 := v260 | v263
		v272 := v271 | v266
		v273 := v268 & v270
		v274 := v268 | v270
		v275 := v274 & v272
		v276 := v273 | v275
		v277 := v268 &^ v276
		v278 := v277 & ((v277 | tops) - all1)
		v279 := v278 & ((v278 | tops) - all1)
		v280 := v279 & ((v279 | tops) - all1)
		v281 := clash | v280
		clash = v281
		v282 := (all0 + tops - v279) >> 15 & ones * 0xffff
		v283 := v277 | v282
		v284 := v242 & v283
		v285 := v245 & v283
		v286 := v248 & v283
		v287 := v270 &^ v276
		v288 := v287 & ((v287 | tops) - all1)
		v289 := v288 & ((v288 | tops) - all1)
		v290 := v289 & ((v289 | tops) - all1)
		v291 := clash | v290
		clash = v291
		v292 := (all0 + tops - v289) >> 15 & ones * 0xffff
		v293 := v287 | v292
		v294 := v251 & v293
		v295 := v254 & v293
		v296 := v257 & v293
		v297 := v272 &^ v276
		v298 := v297 & ((v297 | tops) - all1)
		v299 := v298 & ((v298 | tops) - all1)
		v300 := v299 & ((v299 | tops) - all1)
		v301 := clash | v300
		clash = v301
		v302 := (all0 + tops - v299) >> 15 & ones * 0xffff
		v303 := v297 | v302
		v304 := v260 & v303
		v305 := v263 & v303
		v306 := v266 & v303
		v307 := v284 | v294
		v308 := v307 | v304
		v309 := v285 | v295
		v310 := v309 | v305
		v311 := v286 | v296
		v312 := v311 | v306
		v313 := v308 & v310
		v314 := v308 | v310
		v315 := v314 & v312
		v316 := v313 | v315
		v317 := v308 &^ v316
		v318 := v317 & ((v317 | tops) - all1)
		v319 := v318 & ((v318 | tops) - all1)
		v320 := v319 & ((v319 | tops) - all1)
		v321 := clash | v320
		clash = v321
		v322 := (all0 + tops - v319) >> 15 & ones * 0xffff
		v323 := v317 | v322
		v324 := v284 & v323
		v325 := v294 & v323
		v326 := v304 & v323
		v327 := v310 &^ v316
		v328 := v327 & ((v327 | tops) - all1)
		v329 := v328 & ((v328 | tops) - all1)
		v330 := v329 & ((v329 | tops) - all1)
		v331 := clash | v330
		clash = v331
		v332 := (all0 + tops - v329) >> 15 & ones * 0xffff
		v333 := v327 | v332
		v334 := v285 & v333
		v335 := v295 & v333
		v336 := v305 & v333
		v337 := v312 &^ v316
		v338 := v337 & ((v337 | tops) - all1)
		v339 := v338 & ((v338 | tops) - all1)
		v340 := v339 & ((v339 | tops) - all1)
		v341 := clash | v340
		clash = v341
		v342 := (all0 + tops - v339) >> 15 & ones * 0xffff
		v343 := v337 | v342
		v344 := v286 & v343
		v345 := v296 & v343
		v346 := v306 & v343
		v347 := v276 | v316
		v348 := v324 &^ v347
		v349 := (all0 + tops - v348) >> 15 & ones * 0xffff
		v350 := v324 & v349
		v351 := v348 | v350
		v352 := v351 & ((v351 | tops) - all1)
		v353 := (all0 + tops - v352) >> 15 & ones * 0xffff
		v354 := v351 & v353
		v355 := v334 &^ v347
		v356 := (all0 + tops - v355) >> 15 & ones * 0xffff
		v357 := v334 & v356
		v358 := v355 | v357
		v359 := v358 & ((v358 | tops) - all1)
		v360 := (all0 + tops - v359) >> 15 & ones * 0xffff
		v361 := v358 & v360
		v362 := v344 &^ v347
		v363 := (all0 + tops - v362) >> 15 & ones * 0xffff
		v364 := v344 & v363
		v365 := v362 | v364
		v366 := v365 & ((v365 | tops) - all1)
		v367 := (all0 + tops - v366) >> 15 & ones * 0xffff
		v368 := v365 & v367
		v369 := (v353&^tops + v360&^tops) ^ (v353^v360)&tops
		v370 := (v369&^tops + v367&^tops) ^ (v369^v367)&tops
		storeFilled(box, 0, v370)
		v371 := ((filled | tops) - v370&^tops) ^ (filled^^v370)&tops
		filled = v371
		v372 := v325 &^ v347
		v373 := (all0 + tops - v372) >> 15 & ones * 0xffff
		v374 := v325 & v373
		v375 := v372 | v374
		v376 := v375 & ((v375 | tops) - all1)
		v377 := (all0 + tops - v376) >> 15 & ones * 0xffff
		v378 := v375 & v377
		v379 := v335 &^ v347
		v380 := (all0 + tops - v379) >> 15 & ones * 0xffff
		v381 := v335 & v380
		v382 := v379 | v381
		v383 := v382 & ((v382 | tops) - all1)
		v384 := (all0 + tops - v383) >> 15 & ones * 0xffff
		v385 := v382 & v384
		v386 := v345 &^ v347
		v387 := (all0 + tops - v386) >> 15 & ones * 0xffff
		v388 := v345 & v387
		v389 := v386 | v388
		v390 := v389 & ((v389 | tops) - all1)
		v391 := (all0 + tops - v390) >> 15 & ones * 0xffff
		v392 := v389 & v391
		v393 := (v377&^tops + v384&^tops) ^ (v377^v384)&tops
		v394 := (v393&^tops + v391&^tops) ^ (v393^v391)&tops
		storeFilled(box, 1, v394)
		v395 := ((filled | tops) - v394&^tops) ^ (filled^^v394)&tops
		filled = v395
		v396 := v326 &^ v347
		v397 := (all0 + tops - v396) >> 15 & ones * 0xffff
		v398 := v326 & v397
		v399 := v396 | v398
		v400 := v399 & ((v399 | tops) - all1)
		v401 := (all0 + tops - v400) >> 15 & ones * 0xffff
		v402 := v399 & v401
		v403 := (v353&^tops + v377&^tops) ^ (v353^v377)&tops
		v404 := (v403&^tops + v401&^tops) ^ (v403^v401)&tops
		storeFilled(box, 3, v404)
		v405 := v336 &^ v347
		v406 := (all0 + tops - v405) >> 15 & ones * 0xffff
		v407 := v336 & v406
		v408 := v405 | v407
		v409 := v408 & ((v408 | tops) - all1)
		v410 := (all0 + tops - v409) >> 15 & ones * 0xffff
		v411 := v408 & v410
		v412 := (v360&^tops + v384&^tops) ^ (v360^v384)&tops
		v413 := (v412&^tops + v410&^tops) ^ (v412^v410)&tops
		storeFilled(box, 4, v413)
		v414 := v346 &^ v347
		v415 := (all0 + tops - v414) >> 15 & ones * 0xffff
		v416 := v346 & v415
		v417 := v414 | v416
		v418 := v417 & ((v417 | tops) - all1)
		v419 := (all0 + tops - v418) >> 15 & ones * 0xffff
		v420 := v417 & v419
		v421 := (v401&^tops + v410&^tops) ^ (v401^v410)&tops
		v422 := (v421&^tops + v419&^tops) ^ (v421^v419)&tops
		storeFilled(box, 2, v422)
		v423 := ((filled | tops) - v422&^tops) ^ (filled^^v422)&tops
		filled = v423
		v424 := (v367&^tops + v391&^tops) ^ (v367^v391)&tops
		v425 := (v424&^tops + v419&^tops) ^ (v424^v419)&tops
		storeFilled(box, 5, v425)
		v426 := v354 | v361
		v427 := v426 | v368
		v428 := v378 | v385
		v429 := v428 | v392
		v430 := v427 | v429
		v431 := v402 | v411
		v432 := v431 | v420
		v433 := v430 | v432
		v434 := (v354&^tops + v361&^tops) ^ (v354^v361)&tops
		v435 := (v434&^tops + v368&^tops) ^ (v434^v368)&tops
		v436 := (v378&^tops + v385&^tops) ^ (v378^v385)&tops
		v437 := (v436&^tops + v392&^tops) ^ (v436^v392)&tops
		v438 := (v435&^tops + v437&^tops) ^ (v435^v437)&tops
		v439 := (v402&^tops + v411&^tops) ^ (v402^v411)&tops
		v440 := (v439&^tops + v420&^tops) ^ (v439^v420)&tops
		v441 := (v438&^tops + v440&^tops) ^ (v438^v440)&tops
		v442 := v441 ^ v433
		v443 := clash | v442
		clash = v443
		v444 := v351 &^ v433
		v445 := v444 | v354
		storeCells(box, 0, v445)
		v446 := v358 &^ v433
		v447 := v446 | v361
		storeCells(box, 1, v447)
		v448 := v365 &^ v433
		v449 := v448 | v368
		storeCells(box, 2, v449)
		v450 := v375 &^ v433
		v451 := v450 | v378
		storeCells(box, 3, v451)
		v452 := v382 &^ v433
		v453 := v452 | v385
		storeCells(box, 4, v453)
		v454 := v389 &^ v433
		v455 := v454 | v392
		storeCells(box, 5, v455)
		v456 := v399 &^ v433
		v457 := v456 | v402
		storeCells(box, 6, v457)
		v458 := v408 &^ v433
		v459 := v458 | v411
		storeCells(box, 7, v459)
		v460 := v417 &^ v433
		v461 := v460 | v420
		storeCells(box, 8, v461)
		v462 := v445 | v447
		v463 := v462 | v449
		storeMay(box, 0, v463)
		v464 := v451 | v453
		v465 := v464 | v455
		storeMay(box, 1, v465)
		v466 := v457 | v459
		v467 := v466 | v461
		storeMay(box, 2, v467)
		v468 := v445 | v451
		v469 := v468 | v457
		storeMay(box, 3, v469)
		v470 := v447 | v453
		v471 := v470 | v459
		storeMay(box, 4, v471)
		v472 := v449 | v455
		v473 := v472 | v461
		storeMay(box, 5, v473)
		v474 := v445 - ((v445|tops)-v447)&(((v445|tops)-v447)>>15&ones*0x7fff)
		v475 := v474 - ((v474|tops)-v449)&(((v474|tops)-v449)>>15&ones*0x7fff)
		v476 := v451 - ((v451|tops)-v453)&(((v451|tops)-v453)>>15&ones*0x7fff)
		v477 := v476 - ((v476|tops)-v455)&(((v476|tops)-v455)>>15&ones*0x7fff)
		v478 := v475 - ((v475|tops)-v477)&(((v475|tops)-v477)>>15&ones*0x7fff)
		v479 := v457 - ((v457|tops)-v459)&(((v457|tops)-v459)>>15&ones*0x7fff)
		v480 := v479 - ((v479|tops)-v461)&(((v479|tops)-v461)>>15&ones*0x7fff)
		v481 := v478 - ((v478|tops)-v480)&(((v478|tops)-v480)>>15&ones*0x7fff)
		v482 := least - ((least|tops)-v481)&(((least|tops)-v481)>>15&ones*0x7fff)
		least = v482
		v483 := v463 | v465
		v484 := v483 | v467
		v485 := present & v484
		present = v485
	}

	v486 := present ^ all511
	v487 := v486 | clash
	v488 := (all0 + tops - v487) >> 15 & ones * 0xffff
	v489 := (all0 + tops - least) >> 15 & ones * 0xffff
	v490 := v488 &^ v489
	v491 := ((filled | tops) - before&^tops) ^ (filled^^before)&tops
	v492 := filled ^ all81
	v493 := (all0 + tops - v492) >> 15 & ones * 0xffff
	v494 := v490 &^ v493
	v495 := filled ^ all77
	v496 := v495 | v491
	v497 := (all0 + tops - v496) >> 15 & ones * 0xffff
	store(&l.going, v494)
	v498 := v494 & v497
	store(&l.rectangle, v498)
	v499 := v493 & all1
	v500 := v497 & all2
	v501 := v499 | v500
	v502 := v501 & v490
	store(&l.found, v502)
	v503 := v491 &^ all1
	v504 := (all0 + tops - v503) >> 15 & ones * 0xffff
	v505 := v494 & v504
	store(&l.stuck, v505)
	leaveKernel()
}

func choose(l *lanes) {
	all0 := broadcast(0)
	all9 := broadcast(9)
	all1 := broadcast(1)
	best := all0

	for n := 0; n < len(l.places); n++ {
		at := &l.places[n]
		box := at.box
		band0, band1, stack0, stack1 := at.band[0], at.band[1], at.stack[0], at.stack[1]
		v1 := loadFilled(box, 0)
		v2 := loadFilled(box, 1)
		v3 := loadFilled(box, 2)
		v4 := loadFilled(box, 3)
		v5 := loadFilled(box, 4)
		v6 := loadFilled(box, 5)
		v7 := (v1&^tops + v2&^tops) ^ (v1^v2)&tops
		v8 := (v7&^tops + v3&^tops) ^ (v7^v3)&tops
		v9 := v8 & (0xffff >> 8 * ones) << 8
		v10 := broadcast(at.corner + 2688)
		v11 := (v9&^tops + v10&^tops) ^ (v9^v10)&tops
		v12 := loadFilled(band0, 0)
		v13 := loadFilled(band1, 0)
		v14 := (v12&^tops + v13&^tops) ^ (v12^v13)&tops
		v15 := ((v14 | tops) - v1&^tops) ^ (v14^^v1)&tops
		v16 := ((v15 | tops) - v1&^tops) ^ (v15^^v1)&tops
		v17 := ((v16 | tops) - v1&^tops) ^ (v16^^v1)&tops
		v18 := v17 & (0xffff >> 7 * ones) << 7
		v19 := (v18&^tops + v11&^tops) ^ (v18^v11)&tops
		v20 := (v11&^tops + all9&^tops) ^ (v11^all9)&tops
		v21 := loadFilled(band0, 1)
		v22 := loadFilled(band1, 1)
		v23 := (v21&^tops + v22&^tops) ^ (v21^v22)&tops
		v24 := ((v23 | tops) - v2&^tops) ^ (v23^^v2)&tops
		v25 := ((v24 | tops) - v2&^tops) ^ (v24^^v2)&tops
		v26 := ((v25 | tops) - v2&^tops) ^ (v25^^v2)&tops
		v27 := v26 & (0xffff >> 7 * ones) << 7
		v28 := (v27&^tops + v20&^tops) ^ (v27^v20)&tops
		v29 := (v20&^tops + all9&^tops) ^ (v20^all9)&tops
		v30 := loadFilled(band0, 2)
		v31 := loadFilled(band1, 2)
		v32 := (v30&^tops + v31&^tops) ^ (v30^v31)&tops
		v33 := ((v32 | tops) - v3&^tops) ^ (v32^^v3)&tops
		v34 := ((v33 | tops) - v3&^tops) ^ (v33^^v3)&tops
		v35 := ((v34 | tops) - v3&^tops) ^ (v34^^v3)&tops
		v36 := v35 & (0xffff >> 7 * ones) << 7
		v37 := (v36&^tops + v29&^tops) ^ (v36^v29)&tops
		v38 := loadFilled(stack0, 3)
		v39 := loadFilled(stack1, 3)
		v40 := (v38&^tops + v39&^tops) ^ (v38^v39)&tops
		v41 := ((v40 | tops) - v4&^tops) ^ (v40^^v4)&tops
		v42 := ((v41 | tops) - v4&^tops) ^ (v41^^v4)&tops
		v43 := ((v42 | tops) - v4&^tops) ^ (v42^^v4)&tops
		v44 := v43 & (0xffff >> 7 * ones) << 7
		v45 := (v44&^tops + all0&^tops) ^ (v44^all0)&tops
		v46 := (all0&^tops + all1&^tops) ^ (all0^all1)&tops
		v47 := loadFilled(stack0, 4)
		v48 := loadFilled(stack1, 4)
		v49 := (v47&^tops + v48&^tops) ^ (v47^v48)&tops
		v50 := ((v49 | tops) - v5&^tops) ^ (v49^^v5)&tops
		v51 := ((v50 | tops) - v5&^tops) ^ (v50^^v5)&tops
		v52 := ((v51 | tops) - v5&^tops) ^ (v51^^v5)&tops
		v53 := v52 & (0xffff >> 7 * ones) << 7
		v54 := (v53&^tops + v46&^tops) ^ (v53^v46)&tops
		v55 := (v46&^tops + all1&^tops) ^ (v46^all1)&tops
		v56 := loadFilled(stack0, 5)
		v57 := loadFilled(stack1, 5)
		v58 := (v56&^tops + v57&^tops) ^ (v56^v57)&tops
		v59 := ((v58 | tops) - v6&^tops) ^ (v58^^v6)&tops
		v60 := ((v59 | tops) - v6&^tops) ^ (v59^^v6)&tops
		v61 := ((v60 | tops) - v6&^tops) ^ (v60^^v6)&tops
		v62 := v61 & (0xffff >> 7 * ones) << 7
		v63 := (v62&^tops + v55&^tops) ^ (v62^v55)&tops
		v64 := loadCells(box, 0)
		v65 := v64 & ((v64 | tops) - all1)
		v66 := ((v65 | tops) - all1&^tops) ^ (v65^^all1)&tops
		v67 := v65 ^ v66
		v68 := ^((v66 | tops) - v67&^tops) >> 15 & ones * 0xffff
		v69 := (v19&^tops + v45&^tops) ^ (v19^v45)&tops
		v70 := v69 & v68
		v71 := v70 + ((best|tops)-v70)&(((best|tops)-v70)>>15&ones*0x7fff)
		best = v71
		v72 := loadCells(box, 1)
		v73 := v72 & ((v72 | tops) - all1)
		v74 := ((v73 | tops) - all1&^tops) ^ (v73^^all1)&tops
		v75 := v73 ^ v74
		v76 := ^((v74 | tops) - v75&^tops) >> 15 & ones * 0xffff
		v77 := (v19&^tops + v54&^tops) ^ (v19^v54)&tops
		v78 := v77 & v76
		v79 := v78 + ((best|tops)-v78)&(((best|tops)-v78)>>15&ones*0x7fff)
		best = v79
		v80 := loadCells(box, 2)
		v81 := v80 & ((v80 | tops) - all1)
		v82 := ((v81 | tops) - all1&^tops) ^ (v81^^all1)&tops
		v83 := v81 ^ v82
		v84 := ^((v82 | tops) - v83&^tops) >> 15 & ones * 0xffff
		v85 := (v19&^tops + v63&^tops) ^ (v19^v63)&tops
		v86 := v85 & v84
		v87 := v86 + ((best|tops)-v86)&(((best|tops)-v86)>>15&ones*0x7fff)
		best = v87
		v88 := loadCells(box, 3)
		v89 := v88 & ((v88 | tops) - all1)
		v90 := ((v89 | tops) - all1&^tops) ^ (v89^^all1)&tops
		v91 := v89 ^ v90
		v92 := ^((v90 | tops) - v91&^tops) >> 15 & ones * 0xffff
		v93 := (v28&^tops + v45&^tops) ^ (v28^v45)&tops
		v94 := v93 & v92
		v95 := v94 + ((best|tops)-v94)&(((best|tops)-v94)>>15&ones*0x7fff)
		best = v95
		v96 := loadCells(box, 4)
		v97 := v96 & ((v96 | tops) - all1)
		v98 := ((v97 | tops) - all1&^tops) ^ (v97^^all1)&tops
		v99 := v97 ^ v98
		v100 := ^((v98 | tops) - v99&^tops) >> 15 & ones * 0xffff
		v101 := (v28&^tops + v54&^tops) ^ (v28^v54)&tops
		v102 := v101 & v100
		v103 := v102 + ((best|tops)-v102)&(((best|tops)-v102)>>15&ones*0x7fff)
		best = v103
		v104 := loadCells(box, 5)
		v105 := v104 & ((v104 | tops) - all1)
		v106 := ((v105 | tops) - all1&^tops) ^ (v105^^all1)&tops
		v107 := v105 ^ v106
		v108 := ^((v106 | tops) - v107&^tops) >> 15 & ones * 0xffff
		v109 := (v28&^tops + v63&^tops) ^ (v28^v63)&tops
		v110 := v109 & v108
		v111 := v110 + ((best|tops)-v110)&(((best|tops)-v110)>>15&ones*0x7fff)
		best = v111
		v112 := loadCells(box, 6)
		v113 := v112 & ((v112 | tops) - all1)
		v114 := ((v113 | tops) - all1&^tops) ^ (v113^^all1)&tops
		v115 := v113 ^ v114
		v116 := ^((v114 | tops) - v115&^tops) >> 15 & ones * 0xffff
		v117 := (v37&^tops + v45&^tops) ^ (v37^v45)&tops
		v118 := v117 & v116
		v119 := v118 + ((best|tops)-v118)&(((best|tops)-v118)>>15&ones*0x7fff)
		best = v119
		v120 := loadCells(box, 7)
		v121 := v120 & ((v120 | tops) - all1)
		v122 := ((v121 | tops) - all1&^tops) ^ (v121^^all1)&tops
		v123 := v121 ^ v122
		v124 := ^((v122 | tops) - v123&^tops) >> 15 & ones * 0xffff
		v125 := (v37&^tops + v54&^tops) ^ (v37^v54)&tops
		v126 := v125 & v124
		v127 := v126 + ((best|tops)-v126)&(((best|tops)-v126)>>15&ones*0x7fff)
		best = v127
		v128 := loadCells(box, 8)
		v129 := v128 & ((v128 | tops) - all1)
		v130 := ((v129 | tops) - all1&^tops) ^ (v129^^all1)&tops
		v131 := v129 ^ v130
		v132 := ^((v130 | tops) - v131&^tops) >> 15 & ones * 0xffff
		v133 := (v37&^tops + v63&^tops) ^ (v37^v63)&tops
		v134 := v133 & v132
		v135 := v134 + ((best|tops)-v134)&(((best|tops)-v134)>>15&ones*0x7fff)
		best = v135
	}

	store(&l.choice, best)
	leaveKernel()
}
