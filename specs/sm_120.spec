sassatlas-spec 2
arch sm_120
nvdisasm 13.2.51
alias sm_120a
alias sm_120f
alias sm_121
alias sm_121a
alias sm_121f
unprinted 0x022c
unprinted 0x031e
unprinted 0x035a
unprinted 0x03d0
unprinted 0x03d1
unprinted 0x03d2
unprinted 0x03d3
unprinted 0x03d5
unprinted 0x047e
unprinted 0x094f
unprinted 0x0951
unprinted 0x095a
unprinted 0x09d4
unprinted 0x13c7
unprinted 0x1478
unprinted 0x15c7
unprinted 0x1878
unprinted 0x1c2c
unprinted 0x1c78
unprinted 0x1d5a
unprinted 0x1e2c
unprinted 0x1e79
hint 0x031e R2B sm_72 sm_70
hint 0x094f __HIR0X1E0 sm_86 sm_80 sm_75

entries t005c425288 "" ".X4" ".X8" ".X16"
entries t01b2df60cc reserved ".F16" "" reserved ".BF16" reserved *3
entries t0264abadd1 rejected ".F16" ".BF16" rejected
entries t027b8876d9 ".U8" ".S8" ".U16" ".S16" "" ".64" ".128" reserved
entries t02cbb9c26b "" ".DST_G_BYTE_MASK"
entries t0322577e0d "r4" "r2" "r3" "r2"
entries t033b524a03 rejected *2 ".E5M2" ".E4M3" rejected *5 ".E2M1" ".E2M3" ".E3M2" rejected *11 "" rejected *8
entries t036e7c1f39 "w1" *3 "w2" "w1" "w2" *3 "w1" "w2" *7
entries t06004ddc07 "" ".INC" ".DEC" reserved
entries t06e84293c2 "" ".SKEW"
entries t0740ebe15d "" ".EXCLUSIVE"
entries t075d293304 "" reserved *2 ".RZ" reserved *4
entries t08bc1e6504 "r1" *14 "r2" "r1" *7 "r2" *2 "r1" *2 "r2" "r1" *4 "r2" "r1" *2 "r2" *2 "r1" *7 "r2" "r1" *18 "r2" "r1" *7 "r2" *2 "r1" *2 "r2" "r1" *4 "r2" "r1" *2 "r2" *2 "r1" *7 "r2" "r1" *26 "r2" *2 "r1" *2 "r2" "r1" *4 "r2"
entries t08c252dd63 ".F16x2" ".F16x4" ".F16x8" ".BF16x2" ".BF16x4" ".BF16x8" reserved *3 ".F32.FTZ" ".F32x2.FTZ" ".F32x4.FTZ" ".F32" ".F32x2" ".F32x4" ".F64"
entries t08ec7856c7 "" ".IM2COL" ".SCATTER4" reserved
entries t08ef560db8 reserved ".D8" ".D4" ".D2" "" ".M2" ".M4" ".M8"
entries t098a957ff8 "" ".NO_ATEXIT"
entries t0b721e3c02 "r4/4"
entries t0bda2a4be3 rejected *3 "" rejected *3 "" rejected *3 "" *5
entries t0c23ce6b0d reserved ".ARRIVE" ".POPC.INC" reserved
entries t0c892021b7 rejected ".F16" "" ".F64" ".BF16" rejected *3
entries t0d9a7e08fb omitted
entries t0e53d9a245 reserved *2 ".DIV" ".CONV"
entries t0eb87151f4 "" ".BF"
entries t0f686e0799 ".EFL2" ".ENL2" ".ELL2" reserved
entries t10fef86217 "" ".OR" ".XOR" ".SUM" ".MIN" ".MAX" reserved *2
entries t11788d0049 "" ".U" ".C" ".I" reserved *4
entries t126093d9e0 "" ".S64"
entries t1262352d29 "" *8 ".MOV" *6 "" ".MOV" *7 "" ".MOV" *7 "" ".MOV"
entries t12674d8f93 "" ".SH"
entries t12bc102d8d ".U32" ".64" "" *2
entries t13150c5a3a "r2" *2 "r1" *2 "r3" *2 "r2" *2 "r3" "r2" *2 "r1" "r4" "r3" "r2" *6 "r3" *2 "r2" *2 "r3" "r2" *3 "r4" "r3" "r1" "r2" *5 "r3" *2 "r1" *2 "r3" "r2" "r1" "r2" "r4" "r3" "r1" *2 "r2" *2 "r1" *2 "r3" *2 "r2" *2 "r3" "r2" *2 "r1" "r4" "r3" "r2" *6 "r3" *2 "r2" *2 "r3" "r2" *3 "r4" "r3" "r1" "r2" *5 "r3" *2 "r1" *2 "r3" "r2" "r1" "r2" "r4" "r3" "r1" *2 "r2" *2 "r1" *2 "r3" *2 "r1" *2 "r3" "r2" "r1" *2 "r4" "r3" "r1" *2 "r2" *4 "r3" *2 "r2" *2 "r3" "r2" *3 "r4" "r3" "r1" "r2"
entries t142722b60b "" ".TMASK" ".RED" reserved
entries t156f5d0d22 "r2" *2 rejected "r4/4" "r2" "r4/4" rejected "r2"
entries t163395ee9f rejected *3 "" rejected *3 "" rejected *3 "" *4 rejected
entries t163b5fc209 "file"
entries t171b8f3a6f "r1" "r2" "r1" *3 "r2" "r1" *5 "r2" "r1" *3 "r2" "r1" "r2" "r1" *5 "r2" rejected *8
entries t1813302b66 "Rpc.LO" "Rpc.HI"
entries t1820160ba1 "w2"
entries t18b01c9614 "r1" *3 "r2" "r1" "r2" *2 "r3" "r1" "r2" *2 "r3" "r2" "r3" *2 "r4/4"
entries t192f6ca978 "" ".P"
entries t1a84217061 "" ".B1" ".B2" ".B3" "" ".H1" reserved *2 "" *8
entries t1aa7bad8cd "w2/2"
entries t1ba5ecdc01 "w1" "w2" "w4" rejected
entries t1cc757d824 ".ALL" ".ANY" ".EQ" reserved
entries t1d3b183606 "" "~"
entries t1d925ccc5c "" ".FTZ"
entries t1de3c8169c "r4/4" "r2"
entries t1e4442b383 "" ".SPIN"
entries t1eba7779b2 "r1" *3 "r2"
entries t1f628c1175 "" ".MS" ".UMS" reserved
entries t1fa5c7938b ".CAS" ".CAST" ".CAS" ".CAST.SPIN"
entries t2038f986b5 "" *12 rejected *4 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t2043eb618e "r2" "r3" "r4" "r5" "r6" rejected *3 "r2" "r6" "r4" "r5" "r6" rejected *3
entries t207423fc19 "r1" *5 "r2/2" "r4/4" rejected
entries t21eeef24f5 rejected ".F32" ".BF16" rejected
entries t22cccaec69 "" *3 ".reuse"
entries t2438483aef "r1" *5 "r2" "r4" rejected
entries t24cb701cd0 "" ".RELIABLE" ".RECONVERGENT" rejected
entries t2563aba317 "w1" "w2" "w4" "w1" "w2" "w4" rejected *6 "w1" "w2" "w4" "w2" rejected "w1" "w2" "w4" "w1" "w2" "w4" rejected *9
entries t26409b2f7c "" ".LC" ".ULC" reserved
entries t271501d9af "r1" *9 "r2" "r1" "r2" "r1" "r2" "r1" "r2" *17 "r3" *8 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r3" *8 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" *2 "r1" "r2" *3 "r1" "r2" "r3" *2 "r2" *2 "r3" *2 "r2" *3 "r1" "r2" *3 "r1" "r2" *2 rejected *16 "r4" *2 "r3" *2 "r4" *2 "r3" *2 "r1" *2 "r2" "r1" *3 "r2" "r1" *9 "r2" *17 "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r3" *8 "r1" *8 "r3" *8 "r1" *8 "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" "r1" "r2" *3 "r1" "r2" *2 "r3" *2 "r2" *2 "r3" *2 "r2" *2 "r1" *2 "r2" "r1" *3 "r2" "r1" rejected *16 "r4" *2 "r3" *2 "r4" *2 "r3" *2 "r1" *16 "r2" *17 "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r3" *8 "r1" *8 "r3" *8 "r1" *8 "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" "r1" "r2" *3 "r1" "r2" *2 "r3" *2 "r2" *2 "r3" *2 "r2" *2 "r1" *2 "r2" "r1" *3 "r2" "r1" rejected *16 "r4" *2 "r3" *2 "r4" *2 "r3" *2 "r1" *16 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" *8 "r1" *8 "r3" *8 "r1" *8 "r3" *8 "r1" *8 "r2" *2 "r1" *2 "r2" *2 "r1" *4 "r2" "r1" *3 "r2" "r1" "r3" *2 "r2" *2 "r3" *2 "r2" *2 "r1" *8 rejected *16 "r4" *2 "r3" *2 "r4" *2 "r3" *2 "r1" *8 "r2" *13 "r1" "r2" "r1" "r3" *8 "r2" "r1" "r2" "r1" *5 "r4" *8 "r1" *8 "r4" *8 "r1" *8 "r2" *13 "r1" "r2" "r1" "r3" *8 "r2" "r1" "r2" "r1" *5 rejected *16 "r4" *8 "r1" *8 "r2" *9 "r1" "r2" "r1" *5 "r3" *8 "r1" *8 "r4" *8 "r1" *8 "r4" *8 "r1" *8 "r2" *9 "r1" "r2" "r1" *5 "r3" *8 "r1" *8 rejected *16 "r4" *8 "r1" *17 "r2" "r1" "r2" "r1" "r2" "r1" "r2" *17 "r3" *8 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r3" *8 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" *2 "r1" "r2" *3 "r1" "r2" "r3" *2 "r2" *2 "r3" *2 "r2" *3 "r1" "r2" *3 "r1" "r2" *2 rejected *16 "r4" *2 "r3" *2 "r4" *2 "r3" *2 "r1" *2 "r2" "r1" *3 "r2" "r1" *9 "r2" *17 "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r3" *8 "r1" *8 "r3" *8 "r1" *8 "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" "r1" "r2" *3 "r1" "r2" *2 "r3" *2 "r2" *2 "r3" *2 "r2" *2 "r1" *2 "r2" "r1" *3 "r2" "r1" rejected *16 "r4" *2 "r3" *2 "r4" *2 "r3" *2 "r1" *12 "r2" *4 "r1" "r2" "r1" "r2" *9 "r3" *4 "r2" *5 "r1" "r2" "r1" "r3" *4 "r4" *4 "r2" "r1" "r2" "r1" *5 "r3" *4 "r4" *4 "r2" "r1" "r2" "r1" *5 "r2" *2 "r1" *2 "r2" *6 "r1" "r2" *5 "r3" *2 "r2" *2 "r3" *4 "r2" "r1" "r2" *3 "r1" "r2" "r1" rejected *16 "r4" *2 "r3" *2 "r4" *4 "r1" *2 "r2" "r1" *9 "r2" *9 "r1" "r2" "r1" "r2" *4 "r3" *4 "r2" "r1" "r2" "r1" *5 "r3" *4 "r4" *4 "r1" *8 "r3" *4 "r4" *4 "r1" *8 "r2" *2 "r1" *2 "r2" *5 "r1" "r2" *3 "r1" "r2" "r1" "r3" *2 "r2" *2 "r3" *4 "r1" *2 "r2" "r1" *5 rejected *16 "r4" *2 "r3" *2 "r4" *4 "r1" *12 rejected *4 "r2" *4 rejected *4 "r2" *4 rejected *4 "r2" "r1" "r2" "r1" rejected *4 "r3" *4 rejected *4 "r1" *4 rejected *4 "r3" *4 rejected *4 "r1" *4 rejected *4 "r2" *2 "r1" *2 rejected *4 "r2" "r1" "r2" *2 rejected *4 "r3" *2 "r2" *2 rejected *4 "r1" *2 "r2" "r1" rejected *20 "r4" *2 "r3" *2 rejected *4 "r1" *4 rejected *4 "r1" *4 rejected *4 "r2" "r1" "r2" "r1" rejected *4 "r2" *4 rejected *4 "r1" *4 rejected *4 "r3" *4 rejected *4 "r1" *4 rejected *4 "r3" *4 rejected *4 "r1" *4 rejected *4 "r2" *2 "r1" *2 rejected *4 "r1" *2 "r2" "r1" rejected *4 "r3" *2 "r2" *2 rejected *4 "r1" *4 rejected *20 "r4" *2 "r3" *2 rejected *4 "r1" *4 rejected *516
entries t2761a9ce94 "" ".FLOOR" ".CEIL" ".TRUNC"
entries t277a022fb6 "" ".S32" ".U64" ".S64" ".F16.RN" ".F32.RN" ".F32.FTZ.RN" ".F64.RN" ".BF16.RN" reserved *7
entries t2ac41eabf0 ".1688" ".16816" ".1684" reserved
entries t2ae3ba0b7d "" ".TEXUNPACK" ".HDRUNPACK" reserved
entries t2c0c55c844 "r2" "r4"
entries t2cd7d2b25e "" rejected other ".HI"
entries t2d45caff18 "r1" "r2" "r3" *2 "r2" "r3" rejected "r4"
entries t2da1648c55 ".PASS" ".CONSTANT" ".STATE" reserved
entries t2e0fa41530 "r2/2"
entries t2e803e9784 "" ".S32" ".64" ".S64" ".128" reserved *3
entries t2f85b801f6 ".IV" ".WB"
entries t30279732e8 ".ADD" ".MIN" ".MAX" reserved
entries t3121042644 ".PF1" ".PF2" ".WB" ".IV" rejected ".RS" rejected *3 ".PML2" ".DML2" other rejected *4
entries t316f46d6ad "r1" "r2" "r3" "r4" "r5" rejected *3 "r1" "r5" "r3" "r4" "r5" rejected *3
entries t31ac3f7531 "" ".BF16" ".TF32" reserved
entries t31c63b655d rejected *3 ".TRAP" ".INT" rejected *3
entries t324310af88 "" ".PQUAD"
entries t32595118cb ".U32" "" ".U64" ".S64"
entries t3287f24d98 "" ".H1" reserved *2
entries t3317b84425 "" *4 rejected "" rejected reserved "" *8
entries t339994d815 "" ".B1" ".B2" ".B3"
entries t33bf89658b "" ".S32"
entries t34800449fd rejected *2 "" ".SATFINITE" "" ".SATFINITE" *2 ""
entries t379e250b18 ".U8" ".S8" ".U16" ".S16"
entries t385e71714c "w4"
entries t3873b05dd8 "" *3 rejected
entries t38a438fd75 "" reserved *2 ".TRUNC"
entries t3970ccc637 ".G" ".S"
entries t39978c7418 "" *5 ".NOT_TID0" "" *2
entries t3a16c34e05 "" ".HI"
entries t3a65e3c18e "" ".CONSTANT.PRIVATE" ".CONSTANT.CTA" ".CONSTANT.CTA.PRIVATE" ".CONSTANT" ".MMIO.CTA" ".GPU.PRIVATE" ".MMIO.CTA.PRIVATE" ".MMIO.SM" ".CONSTANT.SM" ".MMIO.VC" ".CONSTANT.SM.PRIVATE" ".MMIO.GPU" ".CONSTANT.VC" ".CONSTANT.VC.PRIVATE" ".CONSTANT.GPU"
entries t3a74ee5dac "" ".FILL" ".BROADCAST" rejected
entries t3a90bae01f "" ".COVMASK" ".CENTROID_OFFSET" ".MY_INDEX" ".INNER_COVERAGE" reserved *3
entries t3bb455b629 "r1" *5 "r2" "r1" "r2" *9 "r3" *4 "r2" "r1" "r2" "r1" rejected *8 "r2" *2 "r1" *2 "r2" *2 "r1" "r2" "r3" *2 "r2" *3 "r1" "r2" *2 rejected *16 "r1" *4 "r2" *9 "r1" "r2" "r1" "r3" *4 "r1" *4 rejected *8 "r2" *2 "r1" *2 "r2" "r1" "r2" *2 "r3" *2 "r2" *2 "r1" *2 "r2" "r1" rejected *16 "r1" *4 "r2" *9 "r1" "r2" "r1" "r3" *4 "r1" *4 rejected *8 "r2" *2 "r1" *2 "r2" "r1" "r2" *2 "r3" *2 "r2" *2 "r1" *2 "r2" "r1" rejected *16 "r1" *4 "r2" "r1" "r2" "r1" "r2" *4 "r1" *4 "r3" *4 "r1" *4 rejected *8 "r2" *2 "r1" *4 "r2" "r1" "r3" *2 "r2" *2 "r1" *4 rejected *16
entries t3bcde88616 "" *4 rejected "" rejected reserved "" *14 reserved *2 "" *8
entries t3c0a02c83a ".4A" ".2A.LO" rejected ".2A.HI"
entries t3c408921d7 ".F16" ".BF16"
entries t3c511b64b7 "" reserved *2 ".RZ"
entries t3d83a2faf1 "" ".SAT"
entries t3dab717cfa "r2" "r3" "r2" "r3" *2 "r4" "r3" "r4" "r3" *2 "r2" "r3" "r4" *2 "r3" "r4" "r3" *4 "r4" *4 "r3" *4 "r4" *4
entries t3e4f22dd5a "" ".FMZ" ".FTZ" reserved
entries t3e66641b7e "unmeasured"
entries t41ab4f64bf ".F16x2" ".F16x4" ".F16x8" ".BF16x2" ".BF16x4" ".BF16x8" rejected *3 reserved *3 ".F32" ".F32x2" ".F32x4" ".F64" reserved ".E5M2x4" ".E5M2x8" ".E5M2x16" ".E4M3x4" ".E4M3x8" ".E4M3x16" reserved *9
entries t42161400b0 "" ".64" ".128" reserved
entries t4227862c4d ".1D" ".1D_BUFFER" ".1D_ARRAY" ".2D" ".2D_ARRAY" ".3D" reserved *2
entries t4261d7121a "" ".UAI"
entries t42c81bfd27 "r1"
entries t438026e234 ".U32" ".64"
entries t44124f771f other *4 ".IVALL" other ".IVALLP" ".WBALL" ".WBALLP" other *3 rejected *4
entries t44a6fb8f4f "" ".64" ".96" ".128"
entries t462345ebef rejected ".F16" "" rejected ".BF16" rejected *3
entries t46a2acbf2a "" reserved ".BF16_V2" reserved
entries t46a60667cd ".AND" ".OR" ".XOR" reserved
entries t4730120b1a "w1" "w2" "w4" "w1" "w2" "w4" rejected *3 "w1" "w2" "w4" "w1" "w2" "w4" "w2"
entries t4846107b84 "r4/4" "r2/2"
entries t4864bd9754 "" ".PAND"
entries t4890a0d874 ".U8" ".S8" ".U16" ".S16" ".U32" "" ".U64" ".S64"
entries t496ed0dae9 "TEX_HEADER_DIMENSION" "TEX_HEADER_TEXTURE_TYPE" "TEX_HEADER_SAMPLER_POS" reserved
entries t4b0d62bd9a ".PF1" ".PF2" ".WB" ".IV" other ".RS" other *3 ".PML2" ".DML2" other rejected *4
entries t4b49924e99 "" ".B1" ".B2" ".B3" "" ".H1" reserved *2 "" *4 rejected *4
entries t4b9dd6e0b7 "" *3 other "" *28
entries t4bac0795db ".F" ".CSM_TA" ".CSM_TR" ".CSM_MX" ".T" ".FCSM_TA" ".FCSM_TR" ".FCSM_MX"
entries t4bed540103 "" reserved "" reserved ".PARTIAL" reserved "" ".ASYNC"
entries t4c532d584c "" ".O"
entries t4c74c1648f ".16" rejected *4 ".U4x16P64TO8" ".U6x16P32TO8" ".8"
entries t4ca674889c "" ".H1" reserved *2 "" *4
entries t4d35d68012 "r2" "r4/4" "r2" rejected "r4/4" "r2" *2 rejected
entries t4dd1fd5cb6 "" ".F32" ".BF16_V2" reserved
entries t4dd3fe9311 "" ".F16.RN" ".F16.RZ" reserved
entries t4df553e72b "" ".WATCH"
entries t4e0d204dac ".S64" ".U64" ".S32" ".U32"
entries t4e1143cc2f "" ".reuse"
entries t4fdd53c171 ".U8" ".S8" ".U16" ".S16" ".U32" "" rejected *2
entries t502a8cd408 "" ".NTZ"
entries t5109315e8d "" *4 reserved "" reserved *2 "" *14 reserved *2 "" *8
entries t5120e3895d ".COS" ".SIN" ".EX2" ".LG2" ".RCP" ".RSQ" ".RCP64H" ".RSQ64H" ".SQRT" ".TANH" reserved *6
entries t516d82316c ".PF1" ".PF2" ".WB" ".IV" rejected ".RS" rejected *2
entries t51a9a6b137 reserved ".16832" ".16864" reserved
entries t51dd5ecff8 "" ".ISAT"
entries t51f2203fc6 ".M88" ".MT88" ".MT168" reserved
entries t52669c0077 ".32" ".S32" ".64" ".S64" reserved *4
entries t533649b042 ".TEX" ".TXD"
entries t5341c21e81 "" ".A1T0" ".A0T1" ".A0TR" ".A0TX" ".ART0" reserved *2
entries t5359d23d60 ".U8" ".S8" reserved *2
entries t553ab5ce7f "" "{0}" "{1}" "{1,0}" "{2}" "{2,0}" "{2,1}" "{2,1,0}" "{3}" "{3,0}" "{3,1}" "{3,1,0}" "{3,2}" "{3,2,0}" "{3,2,1}" "{3,2,1,0}" "{4}" "{4,0}" "{4,1}" "{4,1,0}" "{4,2}" "{4,2,0}" "{4,2,1}" "{4,2,1,0}" "{4,3}" "{4,3,0}" "{4,3,1}" "{4,3,1,0}" "{4,3,2}" "{4,3,2,0}" "{4,3,2,1}" "{4,3,2,1,0}" "{5}" "{5,0}" "{5,1}" "{5,1,0}" "{5,2}" "{5,2,0}" "{5,2,1}" "{5,2,1,0}" "{5,3}" "{5,3,0}" "{5,3,1}" "{5,3,1,0}" "{5,3,2}" "{5,3,2,0}" "{5,3,2,1}" "{5,3,2,1,0}" "{5,4}" "{5,4,0}" "{5,4,1}" "{5,4,1,0}" "{5,4,2}" "{5,4,2,0}" "{5,4,2,1}" "{5,4,2,1,0}" "{5,4,3}" "{5,4,3,0}" "{5,4,3,1}" "{5,4,3,1,0}" "{5,4,3,2}" "{5,4,3,2,0}" "{5,4,3,2,1}" "{5,4,3,2,1,0}"
entries t59acfa6d80 "" *8 omitted *3 "" omitted *2 "" *2
entries t59f3c93b0d "w1" *3 "w2" "w1" "w2" *2 "w3" "w1" "w2" *2 "w3" "w2" "w3" *2 "w4"
entries t5a64753321 "" ".SX32"
entries t5b28c3bb91 "r1" "r2/2" "r4" "r1" "r2/2" "r4" rejected *3 "r1" "r2/2" "r4" "r1" "r2/2" "r4" "r2/2"
entries t5d271f441b "" *5 rejected "" rejected "" rejected "" rejected *5 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t5d7186a862 ".R.B" ".G.B" ".B.B" ".A.B"
entries t5d89a59980 "" reserved ".RP" ".RZ" reserved rejected *3
entries t5ffd57a59f "r1" "r2" "r4" rejected
entries t6091864cfd "w1" *3 "w2/2"
entries t609cd5d56c "@UP0" "@UP1" "@UP2" "@UP3" "@UP4" "@UP5" "@UP6" "" "@!UP0" "@!UP1" "@!UP2" "@!UP3" "@!UP4" "@!UP5" "@!UP6" "@!UPT"
entries t60db8e1259 ".ADD" ".MIN" ".MAX" reserved *2 ".AND" ".OR" ".XOR" reserved *8
entries t60ed5fcbb9 ".ADD" ".MIN" ".MAX" ".INC" ".DEC" ".AND" ".OR" ".XOR" reserved *8
entries t60fde880e1 other ".64" ".SPILL" rejected
entries t617e8e4046 "r1" "r2"
entries t61a8956c8d ".RED.POPC" ".RED.AND" ".RED.OR" reserved ".SCAN" *4
entries t62088aea36 "" *12 rejected "" rejected "" *2 rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t631d987046 "" *4 reserved "" reserved *2 "" *8
entries t649025d734 "" "-"
entries t667c1f7123 "w1" "w2"
entries t668f0755ab reserved ".R" ".A" ".RA"
entries t66cee13342 ".M88" ".MT88" ".M816" ".M832" ".MT1616" reserved *3
entries t674b65a0f6 ".MT88" ".M832" ".M864" reserved
entries t67cad587ee "1D" "2D" "3D" reserved "ARRAY_1D" "ARRAY_2D" reserved *2
entries t6801ff0a8a "" rejected
entries t689d6511d2 "w1" *5 "w2/2" "w4/4" rejected "w1" *4 "w2/2" "w4/4" "w1" rejected "w1" *5 "w2/2" "w1" rejected *9
entries t6a7ba28ef8 ".PF1" ".PF2" ".WB" ".IV" reserved ".RS" reserved *10
entries t6aae30677d "r1" "r2" "r1" "r2" *2 "r3" "r2" "r3" "r2" *2 "r1" "r2" "r3" *2 "r2" "r3" "r2" *4 "r3" *4 "r2" *4 "r3" *4
entries t6ba34de94c ".ADD" ".MIN" ".MAX" ".INC" ".DEC" ".AND" ".OR" ".XOR" ".EXCH" reserved *7
entries t6c43674f51 "" *3 rejected "" rejected "" rejected "" *3 rejected *5 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t6c535b4cd1 "" ".U64"
entries t6c5370158a "" ".LTC64B" ".LTC128B" ".LTC256B"
entries t6ca1ead8eb "" ".OPTOUT"
entries t6d08b21085 reserved "2D" "3D" reserved *5
entries t6d3ab96b20 "" ".ZFILL"
entries t6dba930154 ".EFL2" ".ENL2" ".ELL2" ".RML2"
entries t6eab4eba52 "" omitted
entries t6f34237db9 "PPPPPPPP" "PPPPPPPN" "PPPPPPNP" "PPPPPPZP" "PPPPPNPP" "PPPPPNPN" "PPPPPNNP" "PPPPPNZP" "PPPPNPPP" "PPPPNPPN" "PPPPNPNP" "PPPPNPZP" "PPPPZPPP" "PPPPZPPN" "PPPPZPNP" "PPPPZPZP" "PPPNPPPP" "PPPNPPPN" "PPPNPPNP" "PPPNPPZP" "PPPNPNPP" "PPPNPNPN" "PPPNPNNP" "PPPNPNZP" "PPPNNPPP" "PPPNNPPN" "PPPNNPNP" "PPPNNPZP" "PPPNZPPP" "PPPNZPPN" "PPPNZPNP" "PPPNZPZP" "PPNPPPPP" "PPNPPPPN" "PPNPPPNP" "PPNPPPZP" "PPNPPNPP" "PPNPPNPN" "PPNPPNNP" "PPNPPNZP" "PPNPNPPP" "PPNPNPPN" "PPNPNPNP" "PPNPNPZP" "PPNPZPPP" "PPNPZPPN" "PPNPZPNP" "PPNPZPZP" "PPZPPPPP" "PPZPPPPN" "PPZPPPNP" "PPZPPPZP" "PPZPPNPP" "PPZPPNPN" "PPZPPNNP" "PPZPPNZP" "PPZPNPPP" "PPZPNPPN" "PPZPNPNP" "PPZPNPZP" "PPZPZPPP" "PPZPZPPN" "PPZPZPNP" "PPZPZPZP" "PNPPPPPP" "PNPPPPPN" "PNPPPPNP" "PNPPPPZP" "PNPPPNPP" "PNPPPNPN" "PNPPPNNP" "PNPPPNZP" "PNPPNPPP" "PNPPNPPN" "PNPPNPNP" "PNPPNPZP" "PNPPZPPP" "PNPPZPPN" "PNPPZPNP" "PNPPZPZP" "PNPNPPPP" "PNPNPPPN" "PNPNPPNP" "PNPNPPZP" "PNPNPNPP" "PNPNPNPN" "PNPNPNNP" "PNPNPNZP" "PNPNNPPP" "PNPNNPPN" "PNPNNPNP" "PNPNNPZP" "PNPNZPPP" "PNPNZPPN" "PNPNZPNP" "PNPNZPZP" "PNNPPPPP" "PNNPPPPN" "PNNPPPNP" "PNNPPPZP" "PNNPPNPP" "PNNPPNPN" "PNNPPNNP" "PNNPPNZP" "PNNPNPPP" "PNNPNPPN" "PNNPNPNP" "PNNPNPZP" "PNNPZPPP" "PNNPZPPN" "PNNPZPNP" "PNNPZPZP" "PNZPPPPP" "PNZPPPPN" "PNZPPPNP" "PNZPPPZP" "PNZPPNPP" "PNZPPNPN" "PNZPPNNP" "PNZPPNZP" "PNZPNPPP" "PNZPNPPN" "PNZPNPNP" "PNZPNPZP" "PNZPZPPP" "PNZPZPPN" "PNZPZPNP" "PNZPZPZP" "NPPPPPPP" "NPPPPPPN" "NPPPPPNP" "NPPPPPZP" "NPPPPNPP" "NPPPPNPN" "NPPPPNNP" "NPPPPNZP" "NPPPNPPP" "NPPPNPPN" "NPPPNPNP" "NPPPNPZP" "NPPPZPPP" "NPPPZPPN" "NPPPZPNP" "NPPPZPZP" "NPPNPPPP" "NPPNPPPN" "NPPNPPNP" "NPPNPPZP" "NPPNPNPP" "NPPNPNPN" "NPPNPNNP" "NPPNPNZP" "NPPNNPPP" "NPPNNPPN" "NPPNNPNP" "NPPNNPZP" "NPPNZPPP" "NPPNZPPN" "NPPNZPNP" "NPPNZPZP" "NPNPPPPP" "NPNPPPPN" "NPNPPPNP" "NPNPPPZP" "NPNPPNPP" "NPNPPNPN" "NPNPPNNP" "NPNPPNZP" "NPNPNPPP" "NPNPNPPN" "NPNPNPNP" "NPNPNPZP" "NPNPZPPP" "NPNPZPPN" "NPNPZPNP" "NPNPZPZP" "NPZPPPPP" "NPZPPPPN" "NPZPPPNP" "NPZPPPZP" "NPZPPNPP" "NPZPPNPN" "NPZPPNNP" "NPZPPNZP" "NPZPNPPP" "NPZPNPPN" "NPZPNPNP" "NPZPNPZP" "NPZPZPPP" "NPZPZPPN" "NPZPZPNP" "NPZPZPZP" "ZPPPPPPP" "ZPPPPPPN" "ZPPPPPNP" "ZPPPPPZP" "ZPPPPNPP" "ZPPPPNPN" "ZPPPPNNP" "ZPPPPNZP" "ZPPPNPPP" "ZPPPNPPN" "ZPPPNPNP" "ZPPPNPZP" "ZPPPZPPP" "ZPPPZPPN" "ZPPPZPNP" "ZPPPZPZP" "ZPPNPPPP" "ZPPNPPPN" "ZPPNPPNP" "ZPPNPPZP" "ZPPNPNPP" "ZPPNPNPN" "ZPPNPNNP" "ZPPNPNZP" "ZPPNNPPP" "ZPPNNPPN" "ZPPNNPNP" "ZPPNNPZP" "ZPPNZPPP" "ZPPNZPPN" "ZPPNZPNP" "ZPPNZPZP" "ZPNPPPPP" "ZPNPPPPN" "ZPNPPPNP" "ZPNPPPZP" "ZPNPPNPP" "ZPNPPNPN" "ZPNPPNNP" "ZPNPPNZP" "ZPNPNPPP" "ZPNPNPPN" "ZPNPNPNP" "ZPNPNPZP" "ZPNPZPPP" "ZPNPZPPN" "ZPNPZPNP" "ZPNPZPZP" "ZPZPPPPP" "ZPZPPPPN" "ZPZPPPNP" "ZPZPPPZP" "ZPZPPNPP" "ZPZPPNPN" "ZPZPPNNP" "ZPZPPNZP" "ZPZPNPPP" "ZPZPNPPN" "ZPZPNPNP" "ZPZPNPZP" "ZPZPZPPP" "ZPZPZPPN" "ZPZPZPNP" "ZPZPZPZP"
entries t7012eab2c3 "w1" *5 "w2" "w4" rejected
entries t7013e43bb0 "" ".DC"
entries t705648311c ".COS" ".SIN" ".EX2" ".LG2" ".RCP" ".RSQ" reserved *2 ".SQRT" ".TANH" reserved *6
entries t70ad7a9c9a "" ".S32" ".64" reserved ".128" reserved *3
entries t71941d15d1 "" ".PATCH" ".PRIM" ".ATTR"
entries t729f4a5471 reserved "" *3
entries t7335a4b4ff ".BF16.F16" ".F16.F16" reserved ".TF32.F16" ".E5M2.F16" ".E4M3.F16" reserved *2
entries t73b53fee2d "w2" "w1"
entries t7471dde439 "r2" "r3" "r4" "r5" "r6" rejected *3
entries t747655395d reserved *4 ".16816" ".16832" reserved *2
entries t76d920c4b1 rejected
entries t7708df4194 ".F16" ".RELU.F16" ".BF16.E8" *2
entries t775eb1d213 "" *3 rejected "" *3 rejected "" rejected "" rejected *5 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t776410cb6f "r1" *5 "r2/2" "r4" rejected
entries t786f822d6b "" ".CENTROID"
entries t78e1d8af3f "w1" *3 "w2/2" "w1" "w2/2" *2 "w3" "w1" "w2/2" *2 "w3" "w2/2" "w3" *2 "w4/4"
entries t79cfbdbab6 "" *2 reserved "" reserved *3 ""
entries t7abc84a5e5 "w1"
entries t7abd29ddb1 "r1" *2 "r2" "r1" *2 "r2" "r1" "r2"
entries t7ac29b1a58 ".F" ".LT" ".EQ" ".LE" ".GT" ".NE" ".GE" ".T"
entries t7ad0ea388d reserved *4 ".U32" ".S32" reserved *2
entries t7b965dec88 ".BF16" ".F16" reserved ".TF32" ".E5M2" ".E4M3" reserved *2
entries t7bd00d26bb "r2" "r1"
entries t7c43a494d5 "" ".F32"
entries t7eb938f10d ".H0" ".H1" ".B0" ".B1" ".B2" ".B3" reserved *2
entries t7f432350e7 ".16816" ".16832" reserved *2
entries t8064e530b3 "" ".LZ" ".LB" ".LL" ".LC" ".LB.LC" reserved *2
entries t807e32b631 ".G" ".L" ".S" ".D"
entries t80b4040466 ".SELFCAST" ".BROADCAST"
entries t80f8cbbd6b "w4/4"
entries t80fc7f1c28 "" other "" *2
entries t818a8d53e9 "" reserved *2 ".RZ" reserved rejected *2 reserved
entries t8348205e2c rejected *3 ".E2M1" rejected *2 ".E2M3" ".E3M2" ".E5M2" ".E4M3" rejected ".S2_6" ".E8" rejected *3
entries t8398aa2e55 "" "|"
entries t84020ba9fd reserved ".EMIT" reserved ".EMIT_THEN_CUT"
entries t842329fb31 rejected "" *4 rejected "" *4 rejected "" *5
entries t8453c5229c "" ".IM2COL"
entries t845dd0f6e9 "r1" *3 "r2/2"
entries t852bbd1c48 "" ".H1" reserved *2 "" ".H1" reserved *5 ".28" reserved *2 ".24" reserved
entries t857c7c654b "r4" "r2" "r3" "r2" "r4" rejected "r4" rejected
entries t86d90e5fc9 ".32" ".16x2" ".S32" ".S16x2" ".U8x4" ".S8x4" reserved *2
entries t8716e27f8e ".AB" ".C"
entries t8758433be6 "" ".F4E" ".B4E" ".RC8" ".ECL" ".ECR" ".RC16" reserved
entries t884248c7b4 "" ".IM2COL" reserved ".W" ".GATHER4" reserved *3
entries t8ace3ccfd4 ".R" ".G" ".B" ".A"
entries t8b488b4196 "implicit"
entries t8b7eeaa43f ".1D" ".2D" ".3D" ".4D" ".5D" reserved *3
entries t8bf1dcd7be "" *13 reserved *2 ""
entries t8c3bb310f4 "" ".AOFFI" ".UAOFFI" reserved
entries t8d3667f27c reserved *16 "THREAD_STATE_ENUM.0" "THREAD_STATE_ENUM.1" "THREAD_STATE_ENUM.2" "THREAD_STATE_ENUM.3" "THREAD_STATE_ENUM.4" "TRAP_RETURN_PC.LO" "TRAP_RETURN_PC.HI" "TRAP_RETURN_MASK" "MEXITED" "MKILL" "MACTIVE" "MATEXIT" "OPT_STACK" "API_CALL_DEPTH" "ATEXIT_PC.LO" "ATEXIT_PC.HI" "MCOLLECTIVE" reserved *31 other *16 reserved *48
entries t8df62856fc "" ".SEQUENCED"
entries t8ee9d5a9cb ".SYNC" ".ARV"
entries t8f4d347dff "" ".F32" ".H0_H0" ".H1_H1" ".H0_NH1" reserved *3
entries t91fa57961d rejected ".F16" ".F32" rejected
entries t92f35255f3 ".4X" ""
entries t931afdf90c "w1" "w2/2" *2 rejected
entries t9590216d3b "" ".BF16_V2"
entries t9593a27b4a "w1" *5 "w2/2" "w4/4" rejected
entries t959eb2344a ".U32" ".U64"
entries t971b4d088a "" *5 ".H1" reserved *2 "" ".H1" reserved *2 rejected *4
entries t972c12a51d "" other
entries t97474b8fae "" reserved *3 ".GATHER4" reserved *3
entries t97899f4d2d "" *4 ".MOV" *3 "" ".MOV" *3 "" ".MOV" *3 "" ".IADD" *3 "" ".MOV" *3 "" rejected *8 "" *4 ".MOV" *3 "" rejected *24 "" *4 ".MOV" *3 "" ".MOV" *3 "" ".MOV" *3 "" ".MOV" *3 "" ".MOV" *3 "" rejected *8 ".SHL" *3 "" ".MOV" *3 "" rejected *24
entries t9867a77104 "w1" *3 "w2" "w1" "w2" *3 "w1" "w2" *7 "w1" *32 rejected *16
entries t988a702a14 reserved ".IM2COL" reserved ".W" reserved *4
entries t994ed5d068 "" *4 omitted "" *3
entries t99d0b0b305 rejected *3 "" *5
entries t99d1a46cf7 "" *5 ".H1" reserved *2
entries t99ed20fc63 "w1" *3 "w2" "w1" "w2" *2 "w3" "w1" "w2" *2 "w3" "w2" "w3" *2 "w4/4"
entries t9a9fe8860f "" ".H_AND"
entries t9affbd5aed ".E8" ".UE4M3"
entries t9ca455a7bd "" ".RAND"
entries t9cdd5fa2c9 "" ".H1" "" *2
entries t9ea1244fd4 "" *2 omitted ""
entries t9ee65c4a81 rejected *5 ".F16" rejected *4 "" rejected *5
entries ta004acd767 "" ".W"
entries ta11ed5f15e "r1" "r2/2" "r1" rejected "r2/2" "r1" *2 rejected
entries ta23440b3e1 reserved *2 ".ARRIVE.64" reserved *5 ".POPC.INC.32" reserved *7
entries ta2ba0f6628 ".U32" ".S32" ".U16x2" ".S16x2" ".U8x4" ".S8x4" reserved *2
entries ta31a886342 reserved *4 "" ".64" ".128" reserved
entries ta39a87bd3b "" *9 rejected "" rejected *5 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries ta4ea4c6cd1 ".IVALL" ".WBALL"
entries ta63e8727c4 ".SATFINITE" ""
entries ta65de78807 reserved "2D" reserved "CUBE" reserved "ARRAY_2D" reserved "ARRAY_CUBE"
entries ta7af9b323e "" ".DEFER_BLOCKING"
entries ta7d63aac8b "" reserved "" *3 reserved "" reserved
entries ta7e2147d0b ".L" ".R"
entries ta87e4d4036 "r1" "r2/2" "r4" rejected
entries ta8c026c532 "r2"
entries ta92cceaf19 ".U8" ".S8" reserved *6
entries ta9c5a13906 "r4"
entries ta9f308842f rejected *2 ".E5M2" ".E4M3" rejected ".E2M1" ".E2M3" ".E3M2" rejected *2 ".S2_6" rejected *5
entries taa4c57dc52 "r1" "r2" rejected "r4"
entries tabdec29ca3 ".MIN" ".LT" ".EQ" ".LE" ".GT" ".NE" ".GE" ".NUM" ".NAN" ".LTU" ".EQU" ".LEU" ".GTU" ".NEU" ".GEU" ".MAX"
entries tac34c1680c "r1" *16 "r2" *8 "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r3" *8 "r2" *8 "r3" *8 "r2" *10 "r1" *2 "r2" *2 "r1" *3 "r2" "r1" *3 "r2" "r1" *2 "r3" *2 "r2" *2 "r3" *2 "r2" *4 "r1" "r2" *3 "r1" "r2" rejected *16 "r4" *2 "r3" *2 "r4" *2 "r3" *2 "r2" "r1" "r2" *3 "r1" "r2" *2 "r1" *9 "r2" "r1" "r2" "r1" "r2" "r1" "r2" *17 "r3" *8 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r3" *8 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" *2 "r1" "r2" *3 "r1" "r2" "r3" *2 "r2" *2 "r3" *2 "r2" *3 "r1" "r2" *3 "r1" "r2" *2 rejected *16 "r4" *2 "r3" *2 "r4" *2 "r3" *2 "r1" *2 "r2" "r1" *3 "r2" "r1" *10 "r2" "r1" "r2" "r1" "r2" "r1" "r2" *17 "r3" *8 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r3" *8 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" *2 "r1" "r2" *3 "r1" "r2" "r3" *2 "r2" *2 "r3" *2 "r2" *3 "r1" "r2" *3 "r1" "r2" *2 rejected *16 "r4" *2 "r3" *2 "r4" *2 "r3" *2 "r1" *2 "r2" "r1" *3 "r2" "r1" *9 "r2" *17 "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r3" *8 "r1" *8 "r3" *8 "r1" *8 "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" "r1" "r2" *3 "r1" "r2" *2 "r3" *2 "r2" *2 "r3" *2 "r2" *2 "r1" *2 "r2" "r1" *3 "r2" "r1" rejected *16 "r4" *2 "r3" *2 "r4" *2 "r3" *2 "r1" *8 "r2" *8 "r1" "r2" "r1" "r2" *5 "r3" *8 "r2" *5 "r1" "r2" "r1" "r4" *8 "r2" "r1" "r2" "r1" *5 "r4" *8 "r2" "r1" "r2" "r1" *5 "r2" *8 "r1" "r2" "r1" "r2" *5 "r3" *8 "r2" *5 "r1" "r2" "r1" rejected *16 "r4" *8 "r2" "r1" "r2" "r1" *5 "r2" *13 "r1" "r2" "r1" "r3" *8 "r2" "r1" "r2" "r1" *5 "r4" *8 "r1" *8 "r4" *8 "r1" *8 "r2" *13 "r1" "r2" "r1" "r3" *8 "r2" "r1" "r2" "r1" *5 rejected *16 "r4" *8 "r1" *24 "r2" *8 "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r3" *8 "r2" *8 "r3" *8 "r2" *10 "r1" *2 "r2" *2 "r1" *3 "r2" "r1" *3 "r2" "r1" *2 "r3" *2 "r2" *2 "r3" *2 "r2" *4 "r1" "r2" *3 "r1" "r2" rejected *16 "r4" *2 "r3" *2 "r4" *2 "r3" *2 "r2" "r1" "r2" *3 "r1" "r2" *2 "r1" *9 "r2" "r1" "r2" "r1" "r2" "r1" "r2" *17 "r3" *8 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r3" *8 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" *2 "r1" "r2" *3 "r1" "r2" "r3" *2 "r2" *2 "r3" *2 "r2" *3 "r1" "r2" *3 "r1" "r2" *2 rejected *16 "r4" *2 "r3" *2 "r4" *2 "r3" *2 "r1" *2 "r2" "r1" *3 "r2" "r1" *5 "r2" *4 "r1" *5 "r2" "r1" "r2" *5 "r3" *4 "r1" "r2" "r1" "r2" *5 "r3" *4 "r4" *4 "r2" *5 "r1" "r2" "r1" "r3" *4 "r4" *4 "r2" *5 "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *4 "r1" "r2" "r1" *3 "r2" "r1" "r2" "r3" *2 "r2" *2 "r3" *4 "r2" *2 "r1" "r2" *5 rejected *16 "r4" *2 "r3" *2 "r4" *4 "r2" "r1" "r2" *3 "r1" "r2" "r1" *5 "r2" *4 "r1" "r2" "r1" "r2" *9 "r3" *4 "r2" *5 "r1" "r2" "r1" "r3" *4 "r4" *4 "r2" "r1" "r2" "r1" *5 "r3" *4 "r4" *4 "r2" "r1" "r2" "r1" *5 "r2" *2 "r1" *2 "r2" *6 "r1" "r2" *5 "r3" *2 "r2" *2 "r3" *4 "r2" "r1" "r2" *3 "r1" "r2" "r1" rejected *16 "r4" *2 "r3" *2 "r4" *4 "r1" *2 "r2" "r1" *9 rejected *4 "r1" "r2" "r1" "r2" rejected *4 "r2" *4 rejected *4 "r2" *4 rejected *4 "r3" *4 rejected *4 "r2" "r1" "r2" "r1" rejected *4 "r3" *4 rejected *4 "r2" "r1" "r2" "r1" rejected *4 "r2" *2 "r1" *2 rejected *4 "r2" *2 "r1" "r2" rejected *4 "r3" *2 "r2" *2 rejected *4 "r2" "r1" "r2" *2 rejected *20 "r4" *2 "r3" *2 rejected *4 "r1" *2 "r2" "r1" rejected *4 "r1" *4 rejected *4 "r2" *4 rejected *4 "r2" *4 rejected *4 "r2" "r1" "r2" "r1" rejected *4 "r3" *4 rejected *4 "r1" *4 rejected *4 "r3" *4 rejected *4 "r1" *4 rejected *4 "r2" *2 "r1" *2 rejected *4 "r2" "r1" "r2" *2 rejected *4 "r3" *2 "r2" *2 rejected *4 "r1" *2 "r2" "r1" rejected *20 "r4" *2 "r3" *2 rejected *4 "r1" *4 rejected *516
entries tad1ec80dff ".16" ".U4TO8"
entries tad29a3806c "" *3 ".SATFINITE"
entries tad7e5f6cbe "" *3 omitted
entries tae0b382447 "@P0" "@P1" "@P2" "@P3" "@P4" "@P5" "@P6" "" "@!P0" "@!P1" "@!P2" "@!P3" "@!P4" "@!P5" "@!P6" "@!PT"
entries taea4af15ed "r4" "r2/2"
entries taea4d42d56 "" ".SAT" ".SATRELU" reserved
entries tb01e97b983 "" *3 rejected "" *3 rejected "" *3 rejected *2 "" rejected *2 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries tb04ce79f24 "" ".2" ".4" reserved
entries tb0bde418d8 "" ".WARP"
entries tb22651c830 "r1" "r2/2"
entries tb2dee854e8 "" omitted "" *2
entries tb2e832889f "" reserved ".H0_H0" ".H1_H1"
entries tb364a6e500 "" ".ARVCNT" ".TRANSCNT" reserved
entries tb368f5787c "w1" *15 "w2"
entries tb3d26916a4 ".PF1" ".PF2" ".WB" ".IV" other ".RS" rejected other
entries tb479386278 ".IV" ".PF"
entries tb4ef2040d5 "" ".CL"
entries tb5e71888f2 "r1" "r2" "r4" "r1" "r2" "r4" rejected *3 "r1" "r2" "r4" "r1" "r2" "r4" "r2"
entries tb6499b11ee "" reserved ".RP" ".RZ" reserved *4
entries tb7cd54f6ca "r1" "r2" "r1" "r2" "r1" *5 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" "r2" "r1" rejected *8 "r1" "r2" "r1" "r2" "r1" "r2" "r1" *3 "r2" "r1" "r2" *2 "r1" *2 "r2" rejected *16 "r2" "r3" "r2" "r3" "r1" "r2" "r1" "r2" *2 "r3" "r2" "r3" "r2" "r1" "r2" "r1" "r2" "r3" "r2" "r3" "r1" *4 rejected *8 "r2" "r3" "r2" "r3" "r2" "r1" *2 "r2" *2 "r3" "r2" "r3" "r1" *2 "r2" "r1" rejected *16 "r2" "r3" "r2" "r3" "r1" "r2" "r1" "r2" *2 "r3" "r2" "r3" "r2" "r1" "r2" "r1" "r2" "r3" "r2" "r3" "r1" *4 rejected *8 "r2" "r3" "r2" "r3" "r2" "r1" *2 "r2" *2 "r3" "r2" "r3" "r1" *2 "r2" "r1" rejected *16 "r3" "r4" "r3" "r4" "r2" "r1" "r2" "r1" "r3" "r4" "r3" "r4" "r1" *4 "r3" "r4" "r3" "r4" "r1" *4 rejected *8 "r3" "r4" "r3" "r4" "r1" *2 "r2" "r1" "r3" "r4" "r3" "r4" "r1" *4 rejected *16
entries tb84bf5b979 "r3" "r4" "r5" "r6" "r7" rejected *3 "r3" "r7" "r5" "r6" "r7" rejected *3
entries tba229deff4 "SR_LANEID" "SR_CLOCK" "SR_VIRTCFG" "SR_VIRTID" "SR4" "SR5" "SR6" "SR7" "SR8" "SR9" "SR10" "SR11" "SR12" "SR13" "SR14" "SR_ORDERING_TICKET" "SR_PRIM_TYPE" "SR_INVOCATION_ID" "SR_Y_DIRECTION" "SR_THREAD_KILL" "SM_SHADER_TYPE" "SR_DIRECTCBEWRITEADDRESSLOW" "SR_DIRECTCBEWRITEADDRESSHIGH" "SR_DIRECTCBEWRITEENABLED" "SR_SW_SCRATCH" "SR_MACHINE_ID_1" "SR_MACHINE_ID_2" "SR_MACHINE_ID_3" "SR_AFFINITY" "SR_INVOCATION_INFO" "SR_WSCALEFACTOR_XY" "SR_WSCALEFACTOR_Z" "SR_TID" "SR_TID.X" "SR_TID.Y" "SR_TID.Z" "SR36" "SR_CTAID.X" "SR_CTAID.Y" "SR_CTAID.Z" "SR_NTID" "SR_CirQueueIncrMinusOne" "SR_NLATC" "SR43" "SR_SM_SPA_VERSION" "SR_MULTIPASSSHADERINFO" "SR_LWINHI" "SR_SWINHI" "SR_SWINLO" "SR_SWINSZ" "SR_SMEMSZ" "SR_SMEMBANKS" "SR_LWINLO" "SR_LWINSZ" "SR_LMEMLOSZ" "SR_LMEMHIOFF" "SR_EQMASK" "SR_LTMASK" "SR_LEMASK" "SR_GTMASK" "SR_GEMASK" "SR_REGALLOC" "SR_BARRIERALLOC" "SR63" "SR_GLOBALERRORSTATUS" "SR_CGAERRORSTATUS" "SR_WARPERRORSTATUS" "SR_VIRTUALSMID" "SR_VIRTUALENGINEID" "SR69" "SR70" "SR71" "SR72" "SR73" "SR74" "SR75" "SR76" "SR77" "SR78" "SR79" "SR_CLOCKLO" "SR_CLOCKHI" "SR_GLOBALTIMERLO" "SR_GLOBALTIMERHI" "SR_ESR_PC" "SR_ESR_PC_HI" "SR86" "SR87" "SR88" "SR89" "SR90" "SR91" "SR92" "SR93" "SR94" "SR95" "SR_HWTASKID" "SR_CIRCULARQUEUEENTRYINDEX" "SR_CIRCULARQUEUEENTRYADDRESSLOW" "SR_CIRCULARQUEUEENTRYADDRESSHIGH" "SR_PM0" "SR_PM_HI0" "SR_PM1" "SR_PM_HI1" "SR_PM2" "SR_PM_HI2" "SR_PM3" "SR_PM_HI3" "SR_PM4" "SR_PM_HI4" "SR_PM5" "SR_PM_HI5" "SR_PM6" "SR_PM_HI6" "SR_PM7" "SR_PM_HI7" "SR_SNAP_PM0" "SR_SNAP_PM_HI0" "SR_SNAP_PM1" "SR_SNAP_PM_HI1" "SR_SNAP_PM2" "SR_SNAP_PM_HI2" "SR_SNAP_PM3" "SR_SNAP_PM_HI3" "SR_SNAP_PM4" "SR_SNAP_PM_HI4" "SR_SNAP_PM5" "SR_SNAP_PM_HI5" "SR_SNAP_PM6" "SR_SNAP_PM_HI6" "SR_SNAP_PM7" "SR_SNAP_PM_HI7" "SR_VARIABLE_RATE" "__HIR0X000" "SR134" "SR135" "SR_CgaCtaId" "SR_GpcLocalCgaId" "SR_CgaSize" "SR_CTARegPoolSz" "SR140" "SR_TMemSz" "SR_CONTEXT_SAVE_ADDR_LO" "SR_CONTEXT_SAVE_ADDR_HI" "SR144" "SR145" "SR146" "SR147" "SR148" "SR149" "SR150" "SR151" "SR152" "SR153" "SR154" "SR155" "SR156" "SR157" "SR158" "SR159" "SR160" "SR161" "SR162" "SR163" "SR164" "SR165" "SR166" "SR167" "SR168" "SR169" "SR170" "SR171" "SR172" "SR173" "SR174" "SR175" "SR176" "SR177" "SR178" "SR179" "SR180" "SR181" "SR182" "SR183" "SR184" "SR185" "SR186" "SR187" "SR188" "SR189" "SR190" "SR191" "SR192" "SR193" "SR194" "SR195" "SR196" "SR197" "SR198" "SR199" "SR200" "SR201" "SR202" "SR203" "SR204" "SR205" "SR206" "SR207" "SR208" "SR209" "SR210" "SR211" "SR212" "SR213" "SR214" "SR215" "SR216" "SR217" "SR218" "SR219" "SR220" "SR221" "SR222" "SR223" "SR224" "SR225" "SR226" "SR227" "SR228" "SR229" "SR230" "SR231" "SR232" "SR233" "SR234" "SR235" "SR236" "SR237" "SR238" "SR239" "SR240" "SR241" "SR242" "SR243" "SR244" "SR245" "SR246" "SR247" "SR248" "SR249" "SR250" "SR251" "SR252" "SR253" "SR254" "SRZ"
entries tba7530b8d7 "" *2 reserved "" *3 reserved *2
entries tba96fc1aed "" reserved
entries tbad32a4e70 "" ".H1"
entries tbbdaf7777e ".ADD" ".MIN" ".MAX" ".INC" ".DEC" ".AND" ".OR" ".XOR" ".EXCH" ".SAFEADD" reserved *6
entries tbd95febfb0 "r2" *4 "r3" *2 "r2" *2 "r3" "r2" *3 "r4" "r3" "r2" *2
entries tbdc7b6dd7d "" ".LZ" ".LB" ".LL" ".LC" ".LB.LC" ".ULB" ".ULL" ".ULC" ".ULB.LC" ".LB.ULC" reserved *5
entries tbf0b37a804 "" ".NDV" reserved ".DXY"
entries tbf81fd1ce8 "SB0" "SB1" "SB2" "SB3" "SB4" "SB5" reserved *2
entries tbf93540b50 ".E5M2.UNPACK_B" rejected ".E4M3.UNPACK_B" rejected *2 ".F32.PACK_B" rejected *2
entries tbfc823b8d1 ".LZ" ".LL" ".ULL" reserved
entries tbffd70cc1e "" ".X4" ".X8" ".X16" "" *4
entries tc190b0e739 "" ".COARSE"
entries tc1d8db2135 "" *3 reserved
entries tc1f3461789 ".COS" ".SIN" ".EX2" ".LG2" ".RCP" ".RSQ" other *2 ".SQRT" ".TANH" reserved *6
entries tc2da8f31d9 ".S" ".G"
entries tc2fd5a7204 ".U8" ".S8" ".U16" ".S16" "" ".64" reserved *2
entries tc3c27467e5 "" ".AOFFI" ".PTP" ".UAOFFI"
entries tc3cb36f8ca ".PF1" other ".WB" ".IV" rejected ".RS" rejected *3 ".PML2" ".DML2" other rejected *4
entries tc428638505 "" ".S32" ".64" reserved *5
entries tc461709b4a "" ".64"
entries tc48188af38 ".X" ".Y" ".Z" ""
entries tc484da7720 "" ".ANY"
entries tc529fd024d reserved ".R" reserved ".RG" reserved *11 ""
entries tc533d2f502 ".U8" ".S8"
entries tc5d9900338 ".RCP64H" ".RSQ64H"
entries tc6b1e11a45 "" ".IGNOREKILL"
entries tc70ff0498f "" *24 reserved *3 "" reserved *4
entries tc7d8692bd2 ".SC" "" ".ALL" "" *3 ".MMIO" ""
entries tc802175157 "" ".XORSIGN"
entries tc8496fed22 ".U32" ""
entries tc904c2624a ".F" ".LT" ".EQ" ".LE" ".GT" ".NE" ".GE" ".NUM" ".NAN" ".LTU" ".EQU" ".LEU" ".GTU" ".NEU" ".GEU" ".T"
entries tc9362fa972 other *16 "THREAD_STATE_ENUM.0" "THREAD_STATE_ENUM.1" "THREAD_STATE_ENUM.2" "THREAD_STATE_ENUM.3" "THREAD_STATE_ENUM.4" "TRAP_RETURN_PC.LO" "TRAP_RETURN_PC.HI" "TRAP_RETURN_MASK" "MEXITED" "MKILL" "MACTIVE" "MATEXIT" "OPT_STACK" "API_CALL_DEPTH" "ATEXIT_PC.LO" "ATEXIT_PC.HI" "MCOLLECTIVE" reserved *31
entries tc9ac7f599b "r2/2" *3 "r1"
entries tca53ff49a8 ".BYPASS" ""
entries tcb7e5085fb "w1" "w2" "w3" "w4"
entries tcc28e13e81 "" ".MULTICAST"
entries tcc77e755a3 "" ".F16" ".BF16" rejected
entries tcd17d05be9 "" ".RELU"
entries tcd584555b4 "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" *9 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" "r2" "r1" "r2" "r1" "r2" "r1" *2 "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" "r2" "r1" "r2" "r1" "r2" "r1" *2 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" *3 "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" rejected *16 "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" *2 "r2" "r1" *3 "r2" "r1" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" *8 "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" *8 "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r1" *2 "r2" *2 "r1" *2 "r2" *2 "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" *2 "r2" "r1" *3 "r2" "r1" rejected *16 "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" *8 "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" *8 "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" *8 "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r1" *2 "r2" *2 "r1" *2 "r2" *2 "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" *2 "r2" "r1" *3 "r2" "r1" rejected *16 "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" *8 "r3" "r4" "r3" "r4" "r3" "r4" "r3" "r4" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r3" "r4" "r3" "r4" "r3" "r4" "r3" "r4" "r1" *8 "r3" "r4" "r3" "r4" "r3" "r4" "r3" "r4" "r1" *8 "r3" "r4" "r3" "r4" "r3" "r4" "r3" "r4" "r1" *8 "r3" "r4" "r3" "r4" "r3" "r4" "r3" "r4" "r1" *2 "r2" "r1" *3 "r2" "r1" "r3" "r4" "r3" "r4" "r3" "r4" "r3" "r4" "r1" *8 rejected *16 "r3" "r4" "r3" "r4" "r3" "r4" "r3" "r4" "r1" *9 "r2" "r1" "r2" *2 "r3" "r2" "r3" "r1" "r2" "r1" "r2" *2 "r1" "r2" "r1" *2 "r2" "r1" "r2" *2 "r3" "r2" "r3" "r2" "r1" "r2" "r1" *6 "r2" "r1" "r2" *2 "r3" "r2" "r3" "r1" *9 "r2" "r1" "r2" *2 "r3" "r2" "r3" "r1" *9 "r2" "r1" "r2" *2 "r3" "r2" "r3" "r1" "r2" "r1" "r2" *2 "r1" "r2" "r1" *2 "r2" "r1" "r2" *2 "r3" "r2" "r3" "r2" "r1" "r2" "r1" *5 rejected *16 "r1" "r2" "r1" "r2" *2 "r3" "r2" "r3" "r1" *8 "r2" "r3" "r2" "r3" *2 "r4" "r3" "r4" "r2" "r1" "r2" "r1" *5 "r2" "r3" "r2" "r3" *2 "r4" "r3" "r4" "r1" *8 "r2" "r3" "r2" "r3" *2 "r4" "r3" "r4" "r1" *8 "r2" "r3" "r2" "r3" *2 "r4" "r3" "r4" "r1" *8 "r2" "r3" "r2" "r3" *2 "r4" "r3" "r4" "r2" "r1" "r2" "r1" *5 "r2" "r3" "r2" "r3" *2 "r4" "r3" "r4" "r1" *8 rejected *16 "r2" "r3" "r2" "r3" *2 "r4" "r3" "r4" "r1" *9 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" *9 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" "r2" "r1" "r2" "r1" "r2" "r1" *2 "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" "r2" "r1" "r2" "r1" "r2" "r1" *2 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" *3 "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" rejected *16 "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" *2 "r2" "r1" *3 "r2" "r1" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" *8 "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" *8 "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r1" *2 "r2" *2 "r1" *2 "r2" *2 "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" *2 "r2" "r1" *3 "r2" "r1" rejected *16 "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" *9 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" *5 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" "r2" "r1" *2 "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" "r2" "r1" *6 "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" "r2" "r1" *6 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *2 "r1" "r2" "r1" rejected *16 "r1" "r2" "r1" "r2" "r1" "r2" "r1" "r2" "r1" *2 "r2" "r1" *5 "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" "r2" "r1" "r2" *2 "r1" "r2" "r1" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r1" "r2" "r1" *5 "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" *8 "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" *8 "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r1" *2 "r2" *2 "r1" "r2" "r1" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" *2 "r2" "r1" *5 rejected *16 "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r1" *8 "r2" "r3" "r2" "r3" rejected *4 "r1" "r2" "r1" "r2" rejected *4 "r2" "r3" "r2" "r3" rejected *4 "r2" "r1" "r2" "r1" rejected *4 "r2" "r3" "r2" "r3" rejected *4 "r1" *4 rejected *4 "r2" "r3" "r2" "r3" rejected *4 "r1" *4 rejected *4 "r2" "r3" "r2" "r3" rejected *4 "r2" "r1" *2 "r2" rejected *4 "r2" "r3" "r2" "r3" rejected *4 "r1" *2 "r2" "r1" rejected *20 "r2" "r3" "r2" "r3" rejected *4 "r1" *4 rejected *4 "r3" "r4" "r3" "r4" rejected *4 "r2" "r1" "r2" "r1" rejected *4 "r3" "r4" "r3" "r4" rejected *4 "r1" *4 rejected *4 "r3" "r4" "r3" "r4" rejected *4 "r1" *4 rejected *4 "r3" "r4" "r3" "r4" rejected *4 "r1" *4 rejected *4 "r3" "r4" "r3" "r4" rejected *4 "r1" *2 "r2" "r1" rejected *4 "r3" "r4" "r3" "r4" rejected *4 "r1" *4 rejected *20 "r3" "r4" "r3" "r4" rejected *4 "r1" *4 rejected *516
entries tcd73733997 "" rejected *4 ".STRONG.SM" rejected ".STRONG.GPU" rejected *2 ".STRONG.SYS" rejected *5
entries tcd7a5ce284 ".F16" ".F32"
entries tce10748bc6 reserved *3 ""
entries tcee0bffe3c "r2" *3 "r1"
entries td00f1fd0e6 rejected ".F16" ".F32" rejected ".BF16" rejected *3
entries td0c2f48b9f "" ".IL" ".IS" ".ISL"
entries td11000cfb2 "" ".OR"
entries td1331bb526 ".IVALL" other rejected ".WBALL"
entries td2c5034f82 "" ".CLEAR"
entries td2fed19129 "" ".CONSTANT.PRIVATE" ".CONSTANT.CTA" ".CONSTANT.CTA.PRIVATE" ".CONSTANT" ".STRONG.SM" ".STRONG.GPU.PRIVATE" ".STRONG.GPU" ".MMIO.GPU" ".CONSTANT.SM" ".STRONG.SYS" ".CONSTANT.SM.PRIVATE" ".MMIO.SYS" ".CONSTANT.VC" ".CONSTANT.VC.PRIVATE" ".CONSTANT.GPU"
entries td31bfa2526 "r1" "r2" "r3" "r4" "r5" rejected *3
entries td3bb9e2e71 ".IDX" ".UP" ".DOWN" ".BFLY"
entries td4a328fe36 "" *8 omitted *6 "" omitted
entries td5adb24486 "w1" "w2/2" "w4/4" rejected "w2/2" "w4/4" "w1" rejected
entries td7925731e0 "" ".SCR"
entries td804f9b509 "" ".U16" ".32" reserved
entries td8362f6fb2 ".EF" "" ".EL" ".LU" ".EU" ".NA" reserved *2
entries tda11e85bea "w2" "w4/4"
entries tda2a524707 "" ".RELIABLE"
entries tdae6927634 "" ".CONSTANT.PRIVATE" ".CONSTANT.CTA" ".CONSTANT.CTA.PRIVATE" ".STRONG.SM.PRIVATE" ".STRONG.SM" ".STRONG.GPU.PRIVATE" ".STRONG.GPU" ".MMIO.GPU" ".CONSTANT.SM" ".STRONG.SYS" ".CONSTANT.SM.PRIVATE" ".MMIO.SYS" ".CONSTANT.VC" ".CONSTANT.VC.PRIVATE" ".CONSTANT.GPU"
entries tdb597812d9 "1D" "2D" "3D" "CUBE" "ARRAY_1D" "ARRAY_2D" reserved "ARRAY_CUBE"
entries tdc7fe209f8 "w1" "w2" rejected "w4"
entries tdd0c53b410 "" ".BF16"
entries tdd44d3871a ".IGN" "" ".TRAP" reserved
entries tdd4b4aa76f "" reserved "" *2
entries tdd687b6f1a "" ".NODEP"
entries tddc5a95d25 ".32" reserved ".64" reserved *5
entries tdde81af672 ".U8" ".S8" ".U16" ".S16" ".U32" "" reserved *2
entries tde0cdea74f "" rejected other ".HI.SX32"
entries tdead18b562 reserved *2 rejected ".E2M1" rejected *2 ".E2M3" ".E3M2" ".E5M2" ".E4M3" rejected ".S2_6" ".E8" rejected *3
entries tdee0045831 "" ".RM" ".RP" ".RZ"
entries tdf40f2af76 "" ".SAT" ".RELU" reserved
entries tdf541d824e "" ".NAN"
entries tdfb375950b "" ".FMZ" ".FTZ" ".OOB"
entries te031b0952c reserved *2 "" ".SATFINITE" "" ".SATFINITE" *2 ""
entries te0d57689e9 "?"
entries te1361c6a79 ".32" ""
entries te23d5ae5d4 ".CTA" ".SM" ".GPU" ".SYS" reserved ".VC" ".CTA" reserved
entries te28345f3cc rejected *3 ".E2M1" rejected *2 ".E2M3" ".E3M2" ".E5M2" ".E4M3" rejected *2 ".E8" rejected *3
entries te2ef9cdda0 "w1" *2 "w2" "w1" *2 "w2" "w1" "w2"
entries te3037a6ce0 "" ".TRYWAIT"
entries te3f95399ba "" ".B1" "" *2 ".B2" ".B3" ".H1" *2
entries te3feda6d8f "" ".U" ".DIV" ".CONV" "" ".U.ANY" ".DIV" ".CONV"
entries te48ee208b8 rejected ".EMIT" ".CUT" ".EMIT_THEN_CUT"
entries te5da649d51 ".1688" ".16816" reserved ".16832"
entries te648122538 "" reserved *2 ".ATTR"
entries te82af7f621 "w1" "w2/2"
entries te83151e17f "r1" *3 "r2/2" "r1" "r2/2" *2 "r3" "r1" "r2/2" *2 "r3" "r2/2" "r3" *2 "r4/4"
entries te8a62f75fd "r1" *6 "r2" *2 "r1" *2 "r2" "r1" *4 "r2" *7 "r1" *2 "r2" *2 "r1" "r2" *3 "r1" *2 "r3" *2 "r1" *2 "r3" *2 "r1" *2 "r3" *2 "r1" *2 "r3" *2 "r1" *8 "r2" *2 "r1" *2 "r2" "r1" *4 "r2" *7 "r1" *2 "r2" *2 "r1" "r2" *3 "r1" *2 "r3" *2 "r1" *2 "r3" *2 "r1" *2 "r3" *2 "r1" *2 "r3" *2 "r1" *2 "r4" *2 "r1" *2 "r4" *2 "r1" *2 "r4" *2 "r1" *2 "r4" *2 "r1" *2 "r2" *6 "r1" *2 "r2" *2 "r1" "r2" *3 "r1" *2
entries te987b12a4a "" ".NODEC"
entries tea6f628f13 "" ".E"
entries tead2f64020 ".ADD" ".MIN" ".MAX" ".HPADD"
entries tecfbc1368e "" *3 rejected "" rejected *3 "" rejected "" rejected *5 "" rejected *15 "" rejected "" rejected "" rejected *3 "" rejected "" rejected *5 "" *16
entries tee340ad5ba "" ".SATFINITE"
entries tef7f3a0f25 ".U8" ".U2" ".S8" ".S2" ".U16" ".U4" ".S16" ".S4"
entries tf042f17be5 ".ADD" ".MIN" ".MAX" ".INC" ".DEC" ".AND" ".OR" ".XOR"
entries tf157923324 "" ".NOINC"
entries tf2aa9bcaa2 "" ".U" ".DIV" ".CONV"
entries tf316c17039 "r2/2" "r4/4"
entries tf35e028cf0 "" ".SYNCS"
entries tf3a5a8466e "" ".DEEP"
entries tf51b548023 "r1" *4 "r2" "r1" "r2" *2 "r3" "r2" "r3" *2 rejected *4
entries tf540508db7 ".16" ".8"
entries tf64f1eef9e rejected ".F16" ".F32" ".F64" ".BF16" rejected *3
entries tf695b1a3e7 "1D" "2D" reserved *2 "ARRAY_1D" "ARRAY_2D" reserved *2
entries tf6d9e9d8e1 "" ".H1" "" *3 ".H1" "" ".H1"
entries tf6f2b84f01 "r1" *8 "r2" *4 "r1" "r2" "r1" "r2" "r3" *4 "r2" *4 rejected *8 "r2" *2 "r1" *3 "r2" "r1" *2 "r3" *2 "r2" *4 "r1" "r2" rejected *16 "r1" *5 "r2" "r1" "r2" *9 "r3" *4 "r2" "r1" "r2" "r1" rejected *8 "r2" *2 "r1" *2 "r2" *2 "r1" "r2" "r3" *2 "r2" *3 "r1" "r2" *2 rejected *16 "r1" *5 "r2" "r1" "r2" *9 "r3" *4 "r2" "r1" "r2" "r1" rejected *8 "r2" *2 "r1" *2 "r2" *2 "r1" "r2" "r3" *2 "r2" *3 "r1" "r2" *2 rejected *16 "r1" *4 "r2" *9 "r1" "r2" "r1" "r3" *4 "r1" *4 rejected *8 "r2" *2 "r1" *2 "r2" "r1" "r2" *2 "r3" *2 "r2" *2 "r1" *2 "r2" "r1" rejected *16
entries tf79d8e4e6b "" "!"
entries tf7e0c45e1f ".U64" ".S64"
entries tf901da532a reserved *5 ".16832" ".16864" reserved
entries tfa4325fafe "r1" *3 "r2" "r4" rejected "r4" rejected "r1" *3 "r2" "r4" rejected "r4" rejected "r2" "r1" "r2" "r1" "r4" rejected "r4" rejected "r2" "r1" "r2" "r1" "r4" rejected "r4" rejected "r1" *3 "r2" "r4" rejected "r4" rejected "r2" "r1" "r2" "r1" "r4" rejected "r4" rejected *17
entries tfa5dc5ca3c "r2/2" *2 rejected "r4" "r2/2" "r4" rejected "r2/2"
entries tfa5fa4cb8a "" ".S32" ".U64" ".F32.FTZ.RN" ".F16x2.RN" ".S64" ".SD32" ".SD64"
entries tfadd12ad54 "r1" "r2" "r3" "r4"
entries tfaef59ef91 "" ".KEEPREFCOUNT" ".PREEMPTED" reserved
entries tfb3a954165 "r2" "r4/4"
entries tfcabb6a1fc "" ".BA"
entries tfd2dcc503b ".E4M3" ".E5M2" rejected ".E3M2" ".E2M3" ".E2M1" reserved *2
entries tfd3e92eeed "" ".S32" ".64" ".S64" reserved *4
entries tfe45eb4083 "" *5 rejected "" rejected "" *4 rejected *4 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries tfe62ffdafa "" ".CONSTANT.PRIVATE" ".CONSTANT.CTA" ".CONSTANT.CTA.PRIVATE" ".STRONG.SM.PRIVATE" ".STRONG.SM" ".STRONG.GPU.PRIVATE" ".STRONG.GPU" ".MMIO.GPU" ".CONSTANT.SM" ".STRONG.SYS" ".CONSTANT.SM.PRIVATE" ".MMIO.SYS" ".SYS.ORDERED" ".STRONG.SYS.ORDERED" ".MMIO.SYS.ORDERED"

form ACQBULK 0-11=0x82e 91=0x0
 guard tae0b382447 12-15
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000000 0x782e at 0x40
 uses 404
 access

form ACQSHMINIT 0-11=0x877 91=0x0
 guard tae0b382447 12-15
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form AL2P 0-11=0x920 24-31=0xff 91=0x0
 guard tae0b382447 12-15
 choice t4c532d584c 79
 choice t44a6fb8f4f 74-75
 operand
  register R 16-23 zero
 operand
  integer 40-49
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form AL2P 0-11=0x920 91=0x0
 guard tae0b382447 12-15
 choice t4c532d584c 79
 choice t44a6fb8f4f 74-75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  integer 40-50 signed
 rule t972c12a51d 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form ALD 0-11=0x321 24-31=0xff 77=0x0 91=0x0
 guard tae0b382447 12-15
 choice t4c532d584c 79
 choice t192f6ca978 76
 choice t44a6fb8f4f 74-75
 operand
  register R 16-23 zero
 operand
  text "a["
  integer 40-49 addend
  text "]"
 operand omit t6eab4eba52 32-39=0xff
  register R 32-39 zero
 rule tdd4b4aa76f 76 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by tcb7e5085fb 74-75
  touches R 32-39 zero by t42c81bfd27

form ALD 0-11=0x321 32-39=0xff 76-77=0x1 91=0x0
 guard tae0b382447 12-15
 choice t4c532d584c 79
 text ".P"
 choice t44a6fb8f4f 74-75
 operand
  register R 16-23 zero
 operand
  text "a["
  register R 24-31 zero addend
  integer 40-50 signed addend omit t6eab4eba52 40-50=0x0
  text "]"
 rule t972c12a51d 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by tcb7e5085fb 74-75
  touches R 24-31 zero by t42c81bfd27

form ALD 0-11=0x321 74-77=0x8 91=0x0
 guard tae0b382447 12-15
 choice t4c532d584c 79
 text ".PHYS"
 operand
  register R 16-23 zero
 operand
  text "a["
  register R 24-31 zero addend
  text "]"
 operand omit t6eab4eba52 32-39=0xff
  register R 32-39 zero
 rule t6801ff0a8a 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form ALD 0-11=0x521 77=0x0 91=0x1
 guard tae0b382447 12-15
 choice t4c532d584c 79
 choice t192f6ca978 76
 choice t44a6fb8f4f 74-75
 operand
  register R 16-23 zero
 operand
  text "a["
  register UR 24-31 zero addend
  integer 40-50 signed addend omit t6eab4eba52 40-50=0x0
  text "]"
 operand omit t6eab4eba52 32-39=0xff
  register R 32-39 zero
 rule tdd4b4aa76f 76 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by tcb7e5085fb 74-75
  touches UR 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form ARRIVES 0-11=0x9b0 72-75=0xa 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 text ".LDGSTSBAR"
 text ".64"
 choice tb364a6e500 76-77
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x2fe20008001a04 0xff0079b0 at 0xb0
 access
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form AST 0-11=0x322 24-31=0xff 77=0x0 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice t192f6ca978 76
 choice t44a6fb8f4f 74-75
 operand
  text "a["
  integer 40-49 addend
  text "]"
 operand
  register R 32-39 zero
 operand omit t6eab4eba52 64-71=0xff
  register R 64-71 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 32-39 zero by tfadd12ad54 74-75
  touches R 64-71 zero by t42c81bfd27

form AST 0-11=0x322 64-71=0xff 76-77=0x1 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".P"
 choice t44a6fb8f4f 74-75
 operand
  text "a["
  register R 24-31 zero addend
  integer 40-50 signed addend omit t6eab4eba52 40-50=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t972c12a51d 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by tfadd12ad54 74-75

form AST 0-11=0x322 74-77=0x8 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".PHYS"
 operand
  text "a["
  register R 24-31 zero addend
  text "]"
 operand
  register R 32-39 zero
 operand omit t6eab4eba52 64-71=0xff
  register R 64-71 zero
 rule t6801ff0a8a 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form AST 0-11=0x522 77=0x0 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice t192f6ca978 76
 choice t44a6fb8f4f 74-75
 operand
  text "a["
  register UR 24-31 zero addend
  integer 40-50 signed addend omit t6eab4eba52 40-50=0x0
  text "]"
 operand
  register R 32-39 zero
 operand omit t6eab4eba52 64-71=0xff
  register R 64-71 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 24-31 zero by t42c81bfd27
  touches R 32-39 zero by tfadd12ad54 74-75
  touches R 64-71 zero by t42c81bfd27

form ATOM 0-11=0x38a 24-31=0xff 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t6ba34de94c 87-90
 choice td8362f6fb2 84-86
 choice t2e803e9784 73-75
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  integer 40-63 addend
  text "]"
 operand
  register R 32-39 zero
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 64-71
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 32-39 zero by t5ffd57a59f 74-75

form ATOM 0-11=0x38a 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t6ba34de94c 87-90
 choice td8362f6fb2 84-86
 choice t2e803e9784 73-75
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xea800001ee100 0x70405738a at 0xe0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 24-31 zero by t617e8e4046 72
  touches R 32-39 zero by t5ffd57a59f 74-75

form ATOM 0-11=0x38b 24-31=0xff 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t1fa5c7938b 87-88
 choice td8362f6fb2 84-86
 choice t70ad7a9c9a 73-75
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  integer 40-63 addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 32-39 zero by t5ffd57a59f 74-75
  touches R 64-71 zero by t5ffd57a59f 74-75

form ATOM 0-11=0x38b 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t1fa5c7938b 87-88
 choice td8362f6fb2 84-86
 choice t70ad7a9c9a 73-75
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21162000010e50a 0x80406738b at 0xc0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 24-31 zero by t617e8e4046 72
  touches R 32-39 zero by t5ffd57a59f 74-75
  touches R 64-71 zero by t5ffd57a59f 74-75

form ATOM 0-11=0x3a2 24-31=0xff 87=0x0 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t30279732e8 88-89
 choice td8362f6fb2 84-86
 choice t08c252dd63 73-76
 text ".RN"
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  integer 40-63 addend
  text "]"
 operand
  register R 32-39 zero
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t4730120b1a 73-76
  touches R 32-39 zero by tb5e71888f2 73-76

form ATOM 0-11=0x3a2 87=0x0 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t30279732e8 88-89
 choice td8362f6fb2 84-86
 choice t08c252dd63 73-76
 text ".RN"
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t4730120b1a 73-76
  touches R 24-31 zero by t617e8e4046 72
  touches R 32-39 zero by tb5e71888f2 73-76

form ATOM 0-11=0x98a 76=0x0 91=0x1
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t6ba34de94c 87-90
 choice td8362f6fb2 84-86
 choice t2e803e9784 73-75
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 63
  register UR 64-71 zero addend
  integer 40-62 signed addend omit t6eab4eba52 40-62=0x0
  text "]"
 operand
  register R 32-39 zero
 rule ta7d63aac8b 63,72 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x2116200081ee104 0xff05898a at 0x100
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 24-31 zero by t617e8e4046 63
  touches UR 64-71 zero by t617e8e4046 72
  touches R 32-39 zero by t5ffd57a59f 74-75

form ATOM 0-11=0x98a 63=0x1 72=0x1 76=0x1 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice t6ba34de94c 87-90
 choice td8362f6fb2 84-86
 choice t2e803e9784 73-75
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "desc["
  register UR 64-71 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 40-62 signed addend omit t6eab4eba52 40-62=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20ea800081ef104 0x800000070405798a at 0xb0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches UR 64-71 zero by ta8c026c532
  touches R 24-31 zero by ta8c026c532
  touches R 32-39 zero by t5ffd57a59f 74-75

form ATOM 0-11=0x9a2 63=0x1 72=0x1 87=0x0 90-91=0x3
 guard tae0b382447 12-15
 text ".E"
 choice t30279732e8 88-89
 choice td8362f6fb2 84-86
 choice t08c252dd63 73-76
 text ".RN"
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "desc["
  register UR 64-71 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 40-62 signed addend omit t6eab4eba52 40-62=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20362000c10f304 0x80000007040079a2 at 0xb0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t4730120b1a 73-76
  touches UR 64-71 zero by ta8c026c532
  touches R 24-31 zero by ta8c026c532
  touches R 32-39 zero by tb5e71888f2 73-76

form ATOM 0-11=0x9a2 87=0x0 90-91=0x2
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t30279732e8 88-89
 choice td8362f6fb2 84-86
 choice t08c252dd63 73-76
 text ".RN"
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 63
  register UR 64-71 zero addend
  integer 40-62 signed addend omit t6eab4eba52 40-62=0x0
  text "]"
 operand
  register R 32-39 zero
 rule ta7d63aac8b 63,72 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t4730120b1a 73-76
  touches R 24-31 zero by t617e8e4046 63
  touches UR 64-71 zero by t617e8e4046 72
  touches R 32-39 zero by tb5e71888f2 73-76

form ATOM 0-11=0xf8a 72=0x1 88-91=0xd
 guard tae0b382447 12-15
 text ".E"
 choice t0c23ce6b0d 74,87
 choice td8362f6fb2 84-86
 choice tddc5a95d25 73-75
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 63
  register UR 64-71 zero addend
  integer 40-62 signed addend omit t6eab4eba52 40-62=0x0
  text "]"
 rule tc1d8db2135 63 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t667c1f7123 74
  touches R 24-31 zero by t617e8e4046 63
  touches UR 64-71 zero by ta8c026c532

form ATOMG 0-11=0x3a3 24-31=0xff 87=0x0 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t30279732e8 88-89
 choice td8362f6fb2 84-86
 choice t08c252dd63 73-76
 text ".RN"
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  integer 40-63 addend
  text "]"
 operand
  register R 32-39 zero
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t4730120b1a 73-76
  touches R 32-39 zero by t5b28c3bb91 73-76

form ATOMG 0-11=0x3a3 87=0x0 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t30279732e8 88-89
 choice td8362f6fb2 84-86
 choice t08c252dd63 73-76
 text ".RN"
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x4e800001eff00 0x4000684ff73a3 at 0x39070
 uses 1664
 modifier-uses ".E" 1664
 modifier-uses ".ADD" 1664
 modifier-uses "" 1664
 modifier-uses ".F64" 1664
 modifier-uses ".RN" 1664
 modifier-uses ".STRONG.GPU" 1664
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t4730120b1a 73-76
  touches R 24-31 zero by tb22651c830 72
  touches R 32-39 zero by t5b28c3bb91 73-76

form ATOMG 0-11=0x3a8 24-31=0xff 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice tbbdaf7777e 87-90
 choice td8362f6fb2 84-86
 choice t2e803e9784 73-75
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  integer 40-63 addend
  text "]"
 operand
  register R 32-39 zero
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 64-71
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 32-39 zero by ta87e4d4036 74-75

form ATOMG 0-11=0x3a8 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice tbbdaf7777e 87-90
 choice td8362f6fb2 84-86
 choice t2e803e9784 73-75
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 64-71
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 24-31 zero by tb22651c830 72
  touches R 32-39 zero by ta87e4d4036 74-75

form ATOMG 0-11=0x3a9 24-31=0xff 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 text ".CAS"
 choice td8362f6fb2 84-86
 choice t70ad7a9c9a 73-75
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  integer 40-63 addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 32-39 zero by ta87e4d4036 74-75
  touches R 64-71 zero by t5ffd57a59f 74-75

form ATOMG 0-11=0x3a9 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 text ".CAS"
 choice td8362f6fb2 84-86
 choice t70ad7a9c9a 73-75
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xea400001ee185 0x84868573a9 at 0x39630
 uses 39
 modifier-uses ".E" 39
 modifier-uses ".CAS" 39
 modifier-uses "" 39
 modifier-uses "" 39
 modifier-uses ".STRONG.GPU" 39
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 24-31 zero by tb22651c830 72
  touches R 32-39 zero by ta87e4d4036 74-75
  touches R 64-71 zero by t5ffd57a59f 74-75

form ATOMG 0-11=0x9a3 63=0x1 72=0x1 87=0x0 90-91=0x3
 guard tae0b382447 12-15
 text ".E"
 choice t30279732e8 88-89
 choice td8362f6fb2 84-86
 choice t08c252dd63 73-76
 text ".RN"
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "desc["
  register UR 64-71 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 40-62 signed addend omit t6eab4eba52 40-62=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20ea8000c1ef304 0x80000007040579a3 at 0xb0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t4730120b1a 73-76
  touches UR 64-71 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches R 32-39 zero by t5b28c3bb91 73-76

form ATOMG 0-11=0x9a3 87=0x0 90-91=0x2
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t30279732e8 88-89
 choice td8362f6fb2 84-86
 choice t08c252dd63 73-76
 text ".RN"
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 63
  register UR 64-71 zero addend
  integer 40-62 signed addend omit t6eab4eba52 40-62=0x0
  text "]"
 operand
  register R 32-39 zero
 rule ta7d63aac8b 63,72 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t4730120b1a 73-76
  touches R 24-31 zero by tb22651c830 63
  touches UR 64-71 zero by tb22651c830 72
  touches R 32-39 zero by t5b28c3bb91 73-76

form ATOMG 0-11=0x9a8 76=0x0 91=0x1
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice tbbdaf7777e 87-90
 choice td8362f6fb2 84-86
 choice t2e803e9784 73-75
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 63
  register UR 64-71 zero addend
  integer 40-62 signed addend omit t6eab4eba52 40-62=0x0
  text "]"
 operand
  register R 32-39 zero
 rule ta7d63aac8b 63,72 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fe2000c1ee104 0x8000000502ff79a8 at 0x130
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 24-31 zero by tb22651c830 63
  touches UR 64-71 zero by tb22651c830 72
  touches R 32-39 zero by ta87e4d4036 74-75

form ATOMG 0-11=0x9a8 63=0x1 72=0x1 76=0x1 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice tbbdaf7777e 87-90
 choice td8362f6fb2 84-86
 choice t2e803e9784 73-75
 choice tdae6927634 77-80
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "desc["
  register UR 64-71 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 40-62 signed addend omit t6eab4eba52 40-62=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xea200081ef10e 0x80000005020279a8 at 0x260
 uses 4132
 modifier-uses ".E" 4132
 modifier-uses ".ADD" 3494 ".MAX" 351 ".MIN" 287
 modifier-uses "" 4132
 modifier-uses "" 3781 ".S32" 351
 modifier-uses ".STRONG.GPU" 4132
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches UR 64-71 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches R 32-39 zero by ta87e4d4036 74-75

form ATOMS 0-11=0x38c 24-31=0xff 91=0x0
 guard tae0b382447 12-15
 choice t6ba34de94c 87-90
 choice t70ad7a9c9a 73-75
 operand
  register R 16-23 zero
 operand
  text "["
  integer 40-63 addend
  text "]"
 operand
  register R 32-39 zero
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 64-71
 access
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 32-39 zero by t5ffd57a59f 74-75

form ATOMS 0-11=0x38c 91=0x0
 guard tae0b382447 12-15
 choice t6ba34de94c 87-90
 choice t70ad7a9c9a 73-75
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  choice tbffd70cc1e 78-79 24-31=0xff
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e40000000000 0x807ff738c at 0xde0
 uses 24
 modifier-uses ".ADD" 24
 modifier-uses "" 24
 access
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t5ffd57a59f 74-75

form ATOMS 0-11=0x38d 24-31=0xff 91=0x0
 guard tae0b382447 12-15
 choice t1fa5c7938b 87-88
 choice t70ad7a9c9a 73-75
 operand
  register R 16-23 zero
 operand
  text "["
  integer 40-63 addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 32-39 zero by t5ffd57a59f 74-75
  touches R 64-71 zero by t5ffd57a59f 74-75

form ATOMS 0-11=0x38d 91=0x0
 guard tae0b382447 12-15
 choice t1fa5c7938b 87-88
 choice t70ad7a9c9a 73-75
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  choice tbffd70cc1e 78-79 24-31=0xff
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20e680000000005 0x40005738d at 0xc0
 access
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t5ffd57a59f 74-75
  touches R 64-71 zero by t5ffd57a59f 74-75

form ATOMS 0-11=0x58d 24-31=0xff 87=0x1 91=0x0
 guard tae0b382447 12-15
 text ".CAST"
 choice t1e4442b383 88
 choice t70ad7a9c9a 73-75
 operand
  register P 81-83 zero
 operand
  text "["
  integer 40-63 addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 32-39 zero by t5ffd57a59f 74-75
  touches R 64-71 zero by t5ffd57a59f 74-75

form ATOMS 0-11=0x58d 87=0x1 91=0x0
 guard tae0b382447 12-15
 text ".CAST"
 choice t1e4442b383 88
 choice t70ad7a9c9a 73-75
 operand
  register P 81-83 zero
 operand
  text "["
  register R 24-31 zero addend
  choice tbffd70cc1e 78-79 24-31=0xff
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe24000180040a 0x80500758d at 0x140
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t5ffd57a59f 74-75
  touches R 64-71 zero by t5ffd57a59f 74-75

form ATOMS 0-11=0x98c 91=0x1
 guard tae0b382447 12-15
 choice t6ba34de94c 87-90
 choice t70ad7a9c9a 73-75
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend omit t994ed5d068 78-79 24-31=0xff
  choice t005c425288 78-79
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x210a20008000006 0xff05898c at 0xd0
 uses 1
 modifier-uses ".MAX" 1
 modifier-uses ".S32" 1
 access
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches R 32-39 zero by t5ffd57a59f 74-75

form ATOMS 0-11=0xf8c 88-91=0xd
 guard tae0b382447 12-15
 choice ta23440b3e1 73-75,87
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend omit t994ed5d068 78-79 24-31=0xff
  choice t005c425288 78-79
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe8000d8000ff 0x7ff7f8c at 0x10e0
 uses 30
 modifier-uses ".POPC.INC.32" 30
 access
  touches R 16-23 zero by t667c1f7123 74
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form B2R 0-11=0x31c 78-79=0x0 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  integer 54-57
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 81-83
 access
  touches R 16-23 zero by t7abc84a5e5

form B2R 0-11=0x31c 78-79=0x1 91=0x0
 guard tae0b382447 12-15
 text ".RESULT"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe240000004000 0xff731c at 0x170
 uses 1320
 modifier-uses ".RESULT" 1320
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5

form B2R 0-11=0x31c 78-79=0x2 91=0x0
 guard tae0b382447 12-15
 text ".WARP"
 operand
  register R 16-23 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 81-83
 access
  touches R 16-23 zero by t7abc84a5e5

form BAR 0-11=0x31d 78-79=0x0 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice t8ee9d5a9cb 77
 choice ta7af9b323e 80
 operand
  register R 32-39 zero
 operand
  register R 32-39 zero
 rule t3873b05dd8 77,80
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3ec0000002000 0x50000731d at 0xd0
 access
  touches R 32-39 zero by t42c81bfd27

form BAR 0-11=0x31d 78-79=0x1 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice t61a8956c8d 74-75,77
 choice ta7af9b323e 80
 operand
  register R 32-39 zero
 operand
  register R 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t3873b05dd8 77,80
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form BAR 0-11=0x51d 78-79=0x0 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice t8ee9d5a9cb 77
 choice ta7af9b323e 80
 operand
  register R 32-39 zero
 operand omit t9ea1244fd4 77 42-53=0x0
  integer 42-53
 rule t3873b05dd8 77,80
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fec0000010000 0x200000000751d at 0xa0
 access
  touches R 32-39 zero by t42c81bfd27

form BAR 0-11=0x51d 78-79=0x1 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice t61a8956c8d 74-75,77
 choice ta7af9b323e 80
 operand
  register R 32-39 zero
 operand omit t9ea1244fd4 77 42-53=0x0
  integer 42-53
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t3873b05dd8 77,80
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form BAR 0-11=0x91d 78-79=0x0 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice t8ee9d5a9cb 77
 choice ta7af9b323e 80
 operand
  integer 54-57
 operand omit t9ea1244fd4 77 32-39=0xff
  register R 32-39 zero
 rule t3873b05dd8 77,80
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fec0000010000 0x4000000000791d at 0xa0
 access
  touches R 32-39 zero by t42c81bfd27

form BAR 0-11=0x91d 78-79=0x1 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice t61a8956c8d 74-75,77
 choice ta7af9b323e 80
 operand
  integer 54-57
 operand omit t9ea1244fd4 77 32-39=0xff
  register R 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t3873b05dd8 77,80
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form BAR 0-11=0xb1d 78-79=0x0 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice t8ee9d5a9cb 77
 choice ta7af9b323e 80
 operand
  integer 54-57
 operand omit t9ea1244fd4 77 42-53=0x0
  integer 42-53
 rule t3873b05dd8 77,80
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfec0000010000 0x7b1d at 0x120
 uses 55586
 modifier-uses ".ARV" 128 ".SYNC" 55458
 modifier-uses "" 128 ".DEFER_BLOCKING" 55458
 access

form BAR 0-11=0xb1d 78-79=0x1 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice t61a8956c8d 74-75,77
 choice ta7af9b323e 80
 operand
  integer 54-57
 operand omit t9ea1244fd4 77 42-53=0x0
  integer 42-53
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t3873b05dd8 77,80
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfec0002014400 0x7b1d at 0xb60
 uses 1320
 modifier-uses ".RED.AND" 962 ".RED.OR" 358
 modifier-uses ".DEFER_BLOCKING" 1320
 access
  touches P 87-89 zero by t42c81bfd27

form BMOV 0-11=0x355 28-29=0x0 91=0x0 113-115=0x7
 guard tae0b382447 12-15
 text ".32"
 choice td2c5034f82 84
 operand
  register R 16-23 zero
 operand
  register B 24-27
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form BMOV 0-11=0x355 91=0x0 113-115=0x7
 guard tae0b382447 12-15
 text ".32"
 choice td2c5034f82 84
 operand
  register R 16-23 zero
 operand
  choice tc9362fa972 24-29
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form BMOV 0-11=0x356 28-29=0x0 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".32"
 choice t324310af88 84
 operand
  register B 24-27
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 32-39 zero by t42c81bfd27

form BMOV 0-11=0x356 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".32"
 choice t324310af88 84
 operand
  choice tc9362fa972 24-29
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 32-39 zero by t42c81bfd27

form BMOV 0-11=0x357 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".64"
 operand
  text "ATEXIT_PC"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 32-39 zero by ta8c026c532

form BMOV 0-11=0x956 28-29=0x0 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".32"
 choice t324310af88 84
 operand
  register B 24-27
 operand
  integer 32-63
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form BMOV 0-11=0x956 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".32"
 choice t324310af88 84
 operand
  choice tc9362fa972 24-29
 operand
  integer 32-63
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form BMOV 0-11=0x957 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".64"
 operand
  text "ATEXIT_PC"
 operand
  integer 16-23,34-80 shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form BMOV 0-11=0xf55 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".32"
 operand
  register B 16-19
 operand
  choice t8d3667f27c 24-29,84
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form BMOV 0-11=0xf55 28-29=0x0 84=0x1 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".32"
 text ".CLEAR"
 operand
  register B 16-19
 operand
  register B 24-27
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form BMOV 0-11=0xf56 28-29=0x0 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".32"
 choice t324310af88 84
 operand
  register B 24-27
 operand
  register B 16-19
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form BMOV 0-11=0xf56 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".32"
 choice t324310af88 84
 operand
  choice tc9362fa972 24-29
 operand
  register B 16-19
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form BMOV 0-11=0xd56 28-29=0x0 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".32"
 choice t324310af88 84
 operand
  register B 24-27
 operand
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-39 zero by t42c81bfd27

form BMOV 0-11=0xd56 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".32"
 choice t324310af88 84
 operand
  choice tc9362fa972 24-29
 operand
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-39 zero by t42c81bfd27

form BMOV 0-11=0xd57 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".64"
 operand
  text "ATEXIT_PC"
 operand
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-39 zero by ta8c026c532

form BMSK 0-11=0x21b 91=0x0
 guard tae0b382447 12-15
 choice ta004acd767 75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc40000000000 0x101110721b at 0x480
 uses 24
 modifier-uses "" 24
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form BMSK 0-11=0x81b 91=0x0
 guard tae0b382447 12-15
 choice ta004acd767 75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca0000000000 0x300005781b at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form BMSK 0-11=0xc1b 91=0x1
 guard tae0b382447 12-15
 choice ta004acd767 75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca0008000000 0x600057c1b at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form BPT 0-11=0x95c 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t31c63b655d 84-86
 operand omit t6eab4eba52 34-36=0x0
  integer 34-36
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fea0000300000 0x40000795c at 0xc0
 access

form BRA 0-11=0x947 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t06004ddc07 85-86
 choice te3feda6d8f 32-33,84
 choice t39978c7418 32-33,83
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfea0003800000 0x2800487947 at 0x2310
 uses 367060
 modifier-uses "" 367060
 modifier-uses "" 367047 ".U" 13
 modifier-uses "" 367060
 access
  touches P 87-89 zero by t42c81bfd27

form BRA 0-11=0x547 32-33=0x1 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice t06004ddc07 85-86
 text ".U"
 choice tc484da7720 84
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice tf79d8e4e6b 27
  register UP 24-26 zero
 operand
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1ffea000b800000 0x108087547 at 0xe70
 uses 64759
 modifier-uses "" 64759
 modifier-uses ".U" 64759
 modifier-uses "" 64759
 access
  touches P 87-89 zero by t42c81bfd27
  touches UP 24-26 zero by t42c81bfd27

form BRA 0-11=0x947 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice t06004ddc07 85-86
 choice t0e53d9a245 32-33
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice t1d3b183606 82
  register UR 24-31 zero
 operand
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfea000b800000 0x1604787947 at 0x29e0
 uses 4462
 modifier-uses "" 4462
 modifier-uses ".DIV" 4462
 access
  touches P 87-89 zero by t42c81bfd27
  touches UR 24-31 zero by t42c81bfd27

form BREAK 0-11=0x942 73=0x0 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice tda2a524707 72
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register B 16-19
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfea0003800100 0x8942 at 0x400
 uses 3890
 modifier-uses "" 896 ".RELIABLE" 2994
 access
  touches P 87-89 zero by t42c81bfd27

form BREV 0-11=0x301 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xf240000000000 0x7301 at 0x4630
 uses 70
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form BREV 0-11=0x901 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  integer 32-63
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form BREV 0-11=0xd01 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form BRX 0-11=0x949 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t06004ddc07 85-86
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register R 24-31 zero
 operand spaced omit t6eab4eba52 16-23,34-81=0x0
  integer 16-23,34-81 signed shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfea000383ffff 0xfffffffc02c87949 at 0xd0
 access
  touches P 87-89 zero by t42c81bfd27
  touches R 24-31 zero by ta8c026c532

form BRXU 0-11=0x958 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice t06004ddc07 85-86
 choice tf2aa9bcaa2 32-33
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register UR 24-31 zero
 operand spaced omit t6eab4eba52 16-23,34-81=0x0
  integer 16-23,34-81 signed shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfea000b83ffff 0xffffffe008e87958 at 0x1c50
 uses 36
 modifier-uses "" 36
 modifier-uses "" 36
 access
  touches P 87-89 zero by t42c81bfd27
  touches UR 24-31 zero by ta8c026c532

form BSSY 0-11=0x945 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t24cb701cd0 72-73
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register B 16-19
 operand
  integer 34-63 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20003800200 0x3d2000017945 at 0xf20
 uses 122192
 modifier-uses "" 6020 ".RECONVERGENT" 114222 ".RELIABLE" 1950
 access
  touches P 87-89 zero by t42c81bfd27

form BSYNC 0-11=0x941 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t24cb701cd0 72-73
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register B 16-19
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfea0003800200 0x27941 at 0x3780
 uses 122192
 modifier-uses "" 6020 ".RECONVERGENT" 114222 ".RELIABLE" 1950
 access
  touches P 87-89 zero by t42c81bfd27

form CALL 0-11=0x343 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".ABS"
 choice tf157923324 86
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register R 24-31 zero
 operand spaced omit t6eab4eba52 16-23,34-81=0x0
  integer 16-23,34-81 signed shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3fea0003c00000 0x2007343 at 0x230
 access gaps t8b488b4196
  touches P 87-89 zero by te0d57689e9
  touches R 24-31 zero by te0d57689e9

form CALL 0-11=0x344 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".REL"
 choice tf157923324 86
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register R 24-31 zero
 operand spaced
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fea0003c3ffff 0xfffffffc02cc7344 at 0xc0
 access gaps t8b488b4196
  touches P 87-89 zero by te0d57689e9
  touches R 24-31 zero by te0d57689e9

form CALL 0-11=0x943 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".ABS"
 choice tf157923324 86
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  integer 16-23,34-80 shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t8b488b4196
  touches P 87-89 zero by te0d57689e9

form CALL 0-11=0x944 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".REL"
 choice tf157923324 86
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfea0003c00000 0x5800f47944 at 0xe90
 uses 18097
 modifier-uses ".REL" 18097
 modifier-uses ".NOINC" 18097
 access gaps t8b488b4196
  touches P 87-89 zero by te0d57689e9

form CALL 0-11=0x943 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".ABS"
 choice tf157923324 86
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register UR 24-31 zero
 operand spaced omit t6eab4eba52 16-23,34-81=0x0
  integer 16-23,34-81 signed shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t8b488b4196
  touches P 87-89 zero by te0d57689e9
  touches UR 24-31 zero by te0d57689e9

form CALL 0-11=0x944 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".REL"
 choice tf157923324 86
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register UR 24-31 zero
 operand spaced
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t8b488b4196
  touches P 87-89 zero by te0d57689e9
  touches UR 24-31 zero by te0d57689e9

form CCTL 0-11=0x33f 78-80=0x2 86-91=0x8
 guard tae0b382447 12-15
 text ".C"
 text ".LDC"
 text ".IVALL"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form CCTL 0-11=0x340 78-80=0x2 87-91=0x4
 guard tae0b382447 12-15
 text ".C"
 text ".LDCU"
 text ".IVALL"
 choice tf3a5a8466e 86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form CCTL 0-11=0x98f 24-31=0xff 78-80=0x0 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t44124f771f 87-90
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe80002000000 0xff00798f at 0x5e00
 uses 5204
 modifier-uses ".IVALL" 5204
 access

form CCTL 0-11=0x98f 24-31=0xff 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t11788d0049 78-80
 choice t4b0d62bd9a 87-90
 operand
  text "["
  integer 32-63 addend
  text "]"
 rule t972c12a51d 32-63=0x0
 rule t4b9dd6e0b7 76,87-90
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form CCTL 0-11=0x98f 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t11788d0049 78-80
 choice tc3cb36f8ca 87-90
 operand
  text "["
  register R 24-31 zero addend
  integer 32-63 signed addend omit t6eab4eba52 32-63=0x0
  text "]"
 rule t80fc7f1c28 24-31=0xff 32-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fe20000000100 0x400798f at 0xa0
 access
  touches R 24-31 zero by t617e8e4046 72

form CCTL 0-11=0x98f 24-31=0xff 78-80=0x2 91=0x0
 guard tae0b382447 12-15
 text ".C"
 choice t44124f771f 87-90
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form CCTL 0-11=0x98f 24-31=0xff 78-80=0x3 91=0x0
 guard tae0b382447 12-15
 text ".I"
 choice t44124f771f 87-90
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form CCTL 0-11=0x98f 76=0x0 87-91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t11788d0049 78-80
 text ".PF2"
 operand
  text "["
  register R 24-31 zero addend
  integer 32-63 signed addend omit t6eab4eba52 32-63=0x0
  text "]"
 rule t80fc7f1c28 24-31=0xff 32-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fe20000800100 0x400798f at 0xa0
 access
  touches R 24-31 zero by t617e8e4046 72

form CCTL 0-11=0x98f 24-31=0xff 76=0x1 87-91=0x1
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t11788d0049 78-80
 text ".PF2"
 text ".QFAULT"
 operand
  register P 81-83 zero
 operand
  text "["
  integer 32-63 addend
  text "]"
 rule t972c12a51d 32-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5

form CCTL 0-11=0x98f 76=0x1 87-91=0x1
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t11788d0049 78-80
 text ".PF2"
 text ".QFAULT"
 operand
  register P 81-83 zero
 operand
  text "["
  register R 24-31 zero addend
  integer 32-63 signed addend omit t6eab4eba52 32-63=0x0
  text "]"
 rule t80fc7f1c28 24-31=0xff 32-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t617e8e4046 72

form CCTL 0-11=0x98f 24-31=0xff 87-91=0xb 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t11788d0049 78-80
 text ".RML2"
 operand
  text "["
  integer 32-63 addend
  text "]"
 operand omit t6eab4eba52 73-75=0x0
  integer 73-75
 rule t972c12a51d 32-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form CCTL 0-11=0x98f 87-91=0xb 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t11788d0049 78-80
 text ".RML2"
 operand
  text "["
  register R 24-31 zero addend
  integer 32-63 signed addend omit t6eab4eba52 32-63=0x0
  text "]"
 operand omit t6eab4eba52 73-75=0x0
  integer 73-75
 rule t80fc7f1c28 24-31=0xff 32-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fe20005800100 0x400798f at 0xa0
 access
  touches R 24-31 zero by t617e8e4046 72

form CCTL 0-11=0x98f 24-31=0xff 78-80=0x1 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".U"
 choice t44124f771f 87-90
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form CCTL 0-11=0xb3f 78-80=0x2 86-91=0x6
 guard tae0b382447 12-15
 text ".C"
 text ".LDC"
 text ".IV"
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  register R 24-31 zero addend omit tb2dee854e8 24-31=0xff 37-53=0x0
  integer 37-53 signed addend omit t6eab4eba52 37-53=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t42c81bfd27

form CCTL 0-11=0x53f 78-80=0x2 86-91=0x26
 guard tae0b382447 12-15
 text ".E"
 text ".C"
 text ".LDC"
 text ".IV"
 operand
  text "["
  register UR 24-31 zero addend omit tb2dee854e8 24-31=0xff 32-63=0x0
  integer 32-63 signed addend omit t6eab4eba52 32-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 24-31 zero by ta8c026c532

form CCTL 0-11=0x540 78-80=0x2 87-91=0x13
 guard tae0b382447 12-15
 text ".E"
 text ".C"
 text ".LDCU"
 text ".IV"
 choice tf3a5a8466e 86
 operand
  text "["
  register UR 24-31 zero addend omit tb2dee854e8 24-31=0xff 32-63=0x0
  integer 32-63 signed addend omit t6eab4eba52 32-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xea40009c08000 0x4007540 at 0xd0
 access
  touches UR 24-31 zero by ta8c026c532

form CCTL 0-11=0x73f 78-80=0x2 86-91=0x26
 guard tae0b382447 12-15
 text ".C"
 text ".LDC"
 text ".IV"
 operand
  text "cx["
  register UR 24-31 zero addend
  text "]"
  text "["
  register R 64-71 zero addend omit tb2dee854e8 64-71=0xff 37-53=0x0
  integer 37-53 signed addend omit t6eab4eba52 37-53=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 24-31 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27

form CCTL 0-11=0x740 78-80=0x2 87-91=0x13
 guard tae0b382447 12-15
 text ".C"
 text ".LDCU"
 text ".IV"
 choice tf3a5a8466e 86
 operand
  text "cx["
  register UR 24-31 zero addend
  text "]"
  text "["
  register UR 64-71 zero addend omit tb2dee854e8 64-71=0xff 37-53=0x0
  integer 37-53 signed addend omit t6eab4eba52 37-53=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 24-31 zero by ta8c026c532
  touches UR 64-71 zero by t42c81bfd27

form CCTL 0-11=0xb40 78-80=0x2 87-91=0x13
 guard tae0b382447 12-15
 text ".C"
 text ".LDCU"
 text ".IV"
 choice tf3a5a8466e 86
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  register UR 24-31 zero addend omit tb2dee854e8 24-31=0xff 37-53=0x0
  integer 37-53 signed addend omit t6eab4eba52 37-53=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 24-31 zero by t42c81bfd27

form CCTL 0-11=0xd8f 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t11788d0049 78-80
 choice t3121042644 87-90
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 32-39 zero addend
  text "]"
 rule t4b9dd6e0b7 76,87-90
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t617e8e4046 72
  touches UR 32-39 zero by t617e8e4046 72

form CCTL 0-11=0xd8f 76=0x1 87-91=0x11
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t11788d0049 78-80
 text ".PF2"
 text ".QFAULT"
 operand
  register P 81-83 zero
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 32-39 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t617e8e4046 72
  touches UR 32-39 zero by t617e8e4046 72

form CCTL 0-11=0xd8f 87-91=0x1b 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t11788d0049 78-80
 text ".RML2"
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 32-39 zero addend
  text "]"
 operand omit t6eab4eba52 73-75=0x0
  integer 73-75
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t617e8e4046 72
  touches UR 32-39 zero by t617e8e4046 72

form CCTLL 0-11=0x990 24-31=0xff 89-91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice td1331bb526 87-88
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form CCTLL 0-11=0x990 24-31=0xff 90-91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tb3d26916a4 87-89
 operand
  text "["
  integer 40-63 addend
  text "]"
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form CCTLL 0-11=0x990 90-91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice t516d82316c 87-89
 operand
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fe20000000000 0x7990 at 0xa0
 access
  touches R 24-31 zero by t42c81bfd27

form CCTLL 0-11=0xd90 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice t6a7ba28ef8 87-90
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 32-39 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form CCTLT 0-11=0x391 85-86=0x2 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".IVALL"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 32-39
 doubtful 32-39
 access

form CCTLT 0-11=0x391 85-86=0x1 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".IVTH"
 operand
  register R 32-39 zero
 rule tba96fc1aed 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 32-39 zero by t42c81bfd27

form CCTLT 0-11=0xd91 85-86=0x1 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 text ".IVTH"
 operand
  register UR 32-39 zero
 rule tba96fc1aed 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-39 zero by t42c81bfd27

form CGAERRBAR 0-11=0x5ab 91=0x0
 guard tae0b382447 12-15
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfec0000000000 0x75ab at 0x5df0
 uses 2581
 access

form CS2R 0-11=0x805 91=0x0
 guard tae0b382447 12-15
 choice te1361c6a79 80
 operand
  register R 16-23 zero
 operand
  choice tba229deff4 72-79
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000001ff00 0x207805 at 0x4f30
 uses 101487
 modifier-uses "" 101487
 access
  touches R 16-23 zero by te82af7f621 80

form CS2UR 0-11=0x8cb 91=0x0
 guard t609cd5d56c 12-15
 choice te1361c6a79 80
 operand
  register UR 16-23 zero
 operand
  choice tba229deff4 72-79
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t667c1f7123 80

form CSMTEST 0-11=0x80d 91=0x0
 guard tae0b382447 12-15
 choice t668f0755ab 62-63
 choice t4bac0795db 76-78
 choice t46a60667cd 74-75
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  integer 32-59
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches P 87-89 zero by t42c81bfd27

form DADD 0-11=0x229 91=0x0
 guard tae0b382447 12-15
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e1e000000001a 0x1a1a7229 at 0x1030
 uses 49474
 modifier-uses "" 49474
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches R 64-71 zero by t2e0fa41530

form DADD 0-11=0x429 91=0x0
 guard tae0b382447 12-15
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  float 32-63 exponent=11
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfde0000000000 0xbff000000e107429 at 0x1220
 uses 3899
 modifier-uses "" 3899
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530

form DADD 0-11=0xe29 91=0x1
 guard tae0b382447 12-15
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xea20008000000 0x1002107e29 at 0x2ee0
 uses 11682
 modifier-uses "" 11682
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches UR 32-39 zero by t2e0fa41530

form DEPBAR 0-11=0x91a 47=0x0 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 operand
  choice t553ab5ce7f 32-37
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc80000000000 0x3f0000791a at 0xc0
 access

form DEPBAR 0-11=0x91a 47=0x1 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".LE"
 operand
  choice tbf81fd1ce8 44-46
 operand
  integer 38-43
 operand
  choice t553ab5ce7f 32-37
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc80000000000 0x80c00000791a at 0x7d10
 uses 6945
 modifier-uses ".LE" 6945
 access

form DEPBAR 0-11=0xd1a 47=0x1 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".LE"
 operand
  choice tbf81fd1ce8 44-46
 operand
  register UR 32-39 zero
 operand
  choice t553ab5ce7f 48-53
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-39 zero by t42c81bfd27

form DFMA 0-11=0x22b 91=0x0
 guard tae0b382447 12-15
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e1e0000000002 0xe100e722b at 0xd50
 uses 391964
 modifier-uses "" 391622 ".RM" 199 ".RP" 143
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches R 32-39 zero by t2e0fa41530
  touches R 64-71 zero by t2e0fa41530

form DFMA 0-11=0x42b 91=0x0
 guard tae0b382447 12-15
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
 operand
  float 32-63 exponent=11
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e1e0000000810 0x3ff000001214742b at 0x5ff0
 uses 33888
 modifier-uses "" 33888
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches R 64-71 zero by t2e0fa41530

form DFMA 0-11=0x82b 91=0x0
 guard tae0b382447 12-15
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  float 32-63 exponent=11
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e1e0000000010 0xc00000001216782b at 0x1410
 uses 4607
 modifier-uses "" 4607
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches R 64-71 zero by t2e0fa41530

form DFMA 0-11=0xc2b 91=0x1
 guard tae0b382447 12-15
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e220008000012 0x10100e7c2b at 0x15c0
 uses 16523
 modifier-uses "" 16523
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches UR 32-39 zero by t2e0fa41530
  touches R 64-71 zero by t2e0fa41530

form DFMA 0-11=0xe2b 91=0x1
 guard tae0b382447 12-15
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e22000800000e 0x10100e7e2b at 0x1620
 uses 21435
 modifier-uses "" 21379 ".RP" 56
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches R 64-71 zero by t2e0fa41530
  touches UR 32-39 zero by t2e0fa41530

form DMMA 0-11=0x23f 76-77=0x0 91=0x0
 guard tae0b382447 12-15
 text ".8x8x4"
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x6f680000000004 0x484404723f at 0x2bf0
 uses 7168
 modifier-uses ".8x8x4" 7168
 modifier-uses "" 7168
 access
  touches R 16-23 zero by t80f8cbbd6b
  touches R 24-31 zero by t2e0fa41530
  touches R 32-39 zero by t2e0fa41530
  touches R 64-71 zero by t0b721e3c02
  touches UP 87-89 zero invert=0x7 by t42c81bfd27

form DMUL 0-11=0x228 91=0x0
 guard tae0b382447 12-15
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e9e0000000000 0x2020e7228 at 0xc10
 uses 72319
 modifier-uses "" 72015 ".RP" 304
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches R 32-39 zero by t2e0fa41530

form DMUL 0-11=0x828 91=0x0
 guard tae0b382447 12-15
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  float 32-63 exponent=11
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe220000000000 0x435000000e0e7828 at 0x67a0
 uses 4379
 modifier-uses "" 4379
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530

form DMUL 0-11=0xc28 91=0x1
 guard tae0b382447 12-15
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e1e0008000000 0xc02107c28 at 0x5ac0
 uses 9078
 modifier-uses "" 9078
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches UR 32-39 zero by t2e0fa41530

form DSETP 0-11=0x22a 91=0x0
 guard tae0b382447 12-15
 choice tabdec29ca3 76-79
 choice t46a60667cd 74-75
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfde0003f0e000 0xff0e00722a at 0x56a0
 uses 21179
 modifier-uses ".EQ" 1138 ".GE" 48 ".GEU" 13965 ".GT" 408 ".GTU" 20 ".LT" 28 ".MAX" 4 ".NAN" 670 ".NE" 181 ".NEU" 4717
 modifier-uses ".AND" 19969 ".OR" 1210
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t2e0fa41530
  touches R 32-39 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form DSETP 0-11=0x42a 91=0x0
 guard tae0b382447 12-15
 choice tabdec29ca3 76-79
 choice t46a60667cd 74-75
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  float 32-63 exponent=11
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe240003f0c200 0x7ff000000e00742a at 0x6720
 uses 1300
 modifier-uses ".EQ" 404 ".GE" 2 ".GEU" 78 ".GT" 32 ".GTU" 415 ".NE" 4 ".NEU" 365
 modifier-uses ".AND" 1253 ".OR" 47
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form DSETP 0-11=0xe2a 91=0x1
 guard tae0b382447 12-15
 choice tabdec29ca3 76-79
 choice t46a60667cd 74-75
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe1e000bf46000 0x610007e2a at 0x40e0
 uses 1960
 modifier-uses ".EQ" 361 ".GE" 517 ".GEU" 77 ".GT" 6 ".GTU" 136 ".LTU" 156 ".NE" 18 ".NEU" 689
 modifier-uses ".AND" 1366 ".OR" 594
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t2e0fa41530
  touches UR 32-39 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form ELECT 0-11=0x82f 91=0x0
 guard tae0b382447 12-15
 choice tc6b1e11a45 85
 operand
  register P 81-83 zero
 operand
  register UR 16-23 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe40003800000 0x6782f at 0x90
 access
  touches P 81-83 zero by t7abc84a5e5
  touches UR 16-23 zero by t7abc84a5e5
  touches P 87-89 zero by t42c81bfd27

form ELECT 0-11=0x82f 91=0x1
 guard tae0b382447 12-15
 choice tc6b1e11a45 85
 operand
  register P 81-83 zero
 operand
  register UR 16-23 zero
 operand
  choice t1d3b183606 72
  register UR 24-31 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27

form ENDCOLLECTIVE 0-11=0x91b 91=0x0
 guard tae0b382447 12-15
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x2ffea0003800000 0x791b at 0x4030
 uses 22253
 access
  touches P 87-89 zero by t42c81bfd27

form ERRBAR 0-11=0x9ab 91=0x0
 guard tae0b382447 12-15
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc00000000000 0x79ab at 0x5de0
 uses 2581
 access

form EXIT 0-11=0x94d 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice tfaef59ef91 84-85
 choice t098a957ff8 86
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfea0003800000 0x794d at 0x4ee0
 uses 41567
 modifier-uses "" 41567
 modifier-uses "" 41567
 access
  touches P 87-89 zero by t42c81bfd27

form F2F 0-11=0x304 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice td00f1fd0e6 75-77
 choice td00f1fd0e6 84-86
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t842329fb31 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe620000202000 0x4000000400047304 at 0x820
 uses 760
 modifier-uses "" 760
 modifier-uses ".BF16" 515 ".F16" 245
 modifier-uses ".F32" 760
 modifier-uses "" 760
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form F2F 0-11=0x310 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tf64f1eef9e 75-77
 choice tf64f1eef9e 84-86
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t163395ee9f 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x2e620000201800 0xc00027310 at 0x2990
 uses 3095
 modifier-uses "" 3095
 modifier-uses ".F32" 1459 ".F64" 1636
 modifier-uses ".F32" 1636 ".F64" 1459
 modifier-uses "" 3095
 access
  touches R 16-23 zero by t6091864cfd 75-76
  touches R 32-39 zero by tc9ac7f599b 75-76

form F2F 0-11=0x904 77=0x0 84-86=0x4 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t91fa57961d 75-76
 text ".BF16"
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  float 32-47 exponent=8
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240000400800 0x3000057904 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5

form F2F 0-11=0x904 75=0x0 84-86=0x1 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t21eeef24f5 76-77
 text ".F16"
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  float 32-47 exponent=5
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240000102000 0x3000057904 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5

form F2F 0-11=0x904 76=0x0 84-86=0x2 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t0264abadd1 75,77
 text ".F32"
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240000204800 0x4040000000057904 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5

form F2F 0-11=0x910 84-86=0x3 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice td00f1fd0e6 75-77
 text ".F64"
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=11
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e24000030d000 0x4008000000057910 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5

form F2F 0-11=0x910 75-77=0x3 84-86=0x4 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 text ".F64"
 text ".BF16"
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  float 32-47 exponent=8
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 62-63
 access
  touches R 16-23 zero by t1aa7bad8cd

form F2F 0-11=0x910 75-77=0x3 84-86=0x1 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 text ".F64"
 text ".F16"
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  float 32-47 exponent=5
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 62-63
 access
  touches R 16-23 zero by t1aa7bad8cd

form F2F 0-11=0x910 75-77=0x3 84-86=0x2 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 text ".F64"
 text ".F32"
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t1aa7bad8cd

form F2F 0-11=0xd04 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice td00f1fd0e6 75-77
 choice td00f1fd0e6 84-86
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t842329fb31 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240008102000 0x600057d04 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form F2F 0-11=0xd10 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tf64f1eef9e 75-77
 choice tf64f1eef9e 84-86
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t163395ee9f 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240008301000 0x600007d10 at 0x4c0
 uses 18
 modifier-uses "" 18
 modifier-uses ".F32" 18
 modifier-uses ".F64" 18
 modifier-uses "" 18
 access
  touches R 16-23 zero by t6091864cfd 75-76
  touches UR 32-39 zero by tcee0bffe3c 75-76

form F2FP 0-11=0x23e 73-74=0x0 78=0x1 82-83=0x0 85-87=0x0 89-91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t3c408921d7 76
 text ".F32"
 text ".MERGE_C"
 choice t818a8d53e9 79-81
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule tb01e97b983 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31
 example 0x20fca00000048ff 0xff00723e at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x23e 73-74=0x0 78=0x0 82-83=0x0 85-87=0x0 89-91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t3c408921d7 76
 text ".F32"
 text ".PACK_AB"
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 64-71
 example 0xfe400000000ff 0x1fff11723e at 0x2360
 uses 22574
 modifier-uses "" 22574
 modifier-uses "" 22574
 modifier-uses ".BF16" 10554 ".F16" 12020
 modifier-uses ".F32" 22574
 modifier-uses ".PACK_AB" 22574
 modifier-uses "" 22574
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form F2FP 0-11=0x23e 73-74=0x0 78=0x1 82-83=0x0 89-91=0x2
 guard tae0b382447 12-15
 choice t34800449fd 77,85,87
 choice tcd17d05be9 75
 choice t8348205e2c 76,85-87
 text ".F32"
 text ".PACK_AB_MERGE_C"
 choice tb6499b11ee 79-81
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tf6d9e9d8e1 72,85-86
 rule t3bcde88616 77,80,85-87
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200048070ff 0xcff0f723e at 0x23f0
 uses 22658
 modifier-uses ".SATFINITE" 22658
 modifier-uses "" 22658
 modifier-uses ".E4M3" 17089 ".E5M2" 5569
 modifier-uses ".F32" 22658
 modifier-uses ".PACK_AB_MERGE_C" 22658
 modifier-uses "" 22658
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x23e 73-74=0x1 76=0x1 78-83=0x20 85-87=0x5 89-91=0x2
 guard tae0b382447 12-15
 choice ta63e8727c4 77
 choice tcd17d05be9 75
 text ".S2_6"
 text ".BF16"
 text ".UNPACK_B_MERGE_C"
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tb01e97b983 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x23e 73-74=0x0 76=0x1 78=0x1 82-83=0x0 85-87=0x2 89-91=0x1
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 text ".TF32"
 text ".F32"
 text ".PACK_B"
 choice t818a8d53e9 79-81
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31 64-71
 example 0x2fe200024050ff 0x88ff88723e at 0x2da0
 uses 1920
 modifier-uses "" 1920
 modifier-uses "" 1920
 modifier-uses ".TF32" 1920
 modifier-uses ".F32" 1920
 modifier-uses ".PACK_B" 1920
 modifier-uses "" 1920
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form F2FP 0-11=0x23e 77-81=0x0 85-87=0x0 89-91=0x1
 guard tae0b382447 12-15
 choice t7708df4194 75-76
 choice t033b524a03 73-74,76,82-83
 text ".UNPACK_B"
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
  choice te3f95399ba 72,74,88
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31 64-71
 example 0x4fca00020006ff 0x12ff10723e at 0x3830
 uses 408
 modifier-uses ".F16" 408
 modifier-uses ".E4M3" 204 ".E5M2" 204
 modifier-uses ".UNPACK_B" 408
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form F2FP 0-11=0x23e 73-74=0x1 78=0x0 82=0x0 89-91=0x2
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te28345f3cc 76,85-87
 choice t3c408921d7 83
 text ".UNPACK_B_MERGE_C"
 choice t5d89a59980 79-81
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tf6d9e9d8e1 72,85-86
 rule t3317b84425 77,80,85-86
 rule tb01e97b983 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31
 example 0x21fca00048032ff 0xff05723e at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x43e 73-74=0x0 78=0x1 82-83=0x0 85-87=0x0 89-91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t3c408921d7 76
 text ".F32"
 text ".MERGE_C"
 choice t818a8d53e9 79-81
 operand
  register R 16-23 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  float 32-63 exponent=8
  choice tbad32a4e70 72
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x43e 73-74=0x0 78=0x1 82-83=0x0 89-91=0x2
 guard tae0b382447 12-15
 choice te031b0952c 77,85,87
 choice tcd17d05be9 75
 choice tdead18b562 76,85-87
 text ".F32"
 text ".PACK_AB_MERGE_C"
 choice tb6499b11ee 79-81
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  float 32-63 exponent=8
  choice tf6d9e9d8e1 72,85-86
 rule t5109315e8d 77,80,85-87
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x43e 73-74=0x1 76=0x1 78-83=0x20 85-87=0x5 89-91=0x2
 guard tae0b382447 12-15
 choice ta63e8727c4 77
 choice tcd17d05be9 75
 text ".S2_6"
 text ".BF16"
 text ".UNPACK_B_MERGE_C"
 operand
  register R 16-23 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  float 32-63 exponent=8
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x43e 73-74=0x1 78=0x0 82=0x0 89-91=0x2
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te28345f3cc 76,85-87
 choice t3c408921d7 83
 text ".UNPACK_B_MERGE_C"
 choice t5d89a59980 79-81
 operand
  register R 16-23 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  float 32-63 exponent=8
  choice tf6d9e9d8e1 72,85-86
 rule t631d987046 77,80,85-86
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x63e 76=0x1 78-81=0x0 85-87=0x0 89-91=0x1
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 text ".BF16"
 choice ta9f308842f 73-74,82-83
 text ".UNPACK_B"
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
  choice te3f95399ba 72,74,88
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice t7eb938f10d 24-26
 rule tb01e97b983 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x83e 73-74=0x0 78=0x1 82-83=0x0 85-87=0x0 89-91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t3c408921d7 76
 text ".F32"
 text ".MERGE_C"
 choice t818a8d53e9 79-81
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31
 example 0xfca00000048ff 0x40400000ff00783e at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x83e 73-74=0x0 78=0x0 82-83=0x0 85-87=0x0 89-91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t3c408921d7 76
 text ".F32"
 text ".PACK_AB"
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=8
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 64-71
 example 0x21fca00000010ff 0x404000000005783e at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form F2FP 0-11=0x83e 73-74=0x0 78=0x1 82-83=0x0 89-91=0x2
 guard tae0b382447 12-15
 choice t34800449fd 77,85,87
 choice tcd17d05be9 75
 choice t8348205e2c 76,85-87
 text ".F32"
 text ".PACK_AB_MERGE_C"
 choice tb6499b11ee 79-81
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=8
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tf6d9e9d8e1 72,85-86
 rule t3bcde88616 77,80,85-87
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x83e 73-74=0x1 76=0x1 78-83=0x20 85-87=0x5 89-91=0x2
 guard tae0b382447 12-15
 choice ta63e8727c4 77
 choice tcd17d05be9 75
 text ".S2_6"
 text ".BF16"
 text ".UNPACK_B_MERGE_C"
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x83e 73-74=0x0 76=0x1 78=0x1 82-83=0x0 85-87=0x2 89-91=0x1
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 text ".TF32"
 text ".F32"
 text ".PACK_B"
 choice t818a8d53e9 79-81
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31 64-71
 example 0x1fca000241d8ff 0x40400000ff05783e at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5

form F2FP 0-11=0x83e 77-81=0x0 85-87=0x0 89-91=0x1
 guard tae0b382447 12-15
 choice t7708df4194 75-76
 choice t033b524a03 73-74,76,82-83
 text ".UNPACK_B"
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
  choice te3f95399ba 72,74,88
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31 64-71
 example 0x1fca00020816ff 0x30ff05783e at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5

form F2FP 0-11=0x83e 73-74=0x1 78=0x0 82=0x0 89-91=0x2
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te28345f3cc 76,85-87
 choice t3c408921d7 83
 text ".UNPACK_B_MERGE_C"
 choice t5d89a59980 79-81
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tf6d9e9d8e1 72,85-86
 rule t3317b84425 77,80,85-86
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31
 example 0x1fca00048032ff 0x30ff05783e at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0xa3e 76=0x1 78-81=0x0 85-87=0x0 89-91=0x1
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 text ".BF16"
 choice ta9f308842f 73-74,82-83
 text ".UNPACK_B"
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
  choice te3f95399ba 72,74,88
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice t7eb938f10d 24-26
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0xe3e 76=0x1 78-81=0x0 85-87=0x0 89-91=0x1
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 text ".BF16"
 choice ta9f308842f 73-74,82-83
 text ".UNPACK_B"
 operand
  register R 16-23 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
  choice te3f95399ba 72,74,88
 operand
  float 32-63 exponent=8
  choice t7eb938f10d 24-26
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x23e 76=0x1 78-81=0x0 85-87=0x0 89-91=0x5
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 text ".BF16"
 choice ta9f308842f 73-74,82-83
 text ".UNPACK_B"
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
  choice te3f95399ba 72,74,88
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice t7eb938f10d 24-26
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x43e 76=0x1 78-81=0x0 85-87=0x0 89-91=0x5
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 text ".BF16"
 choice ta9f308842f 73-74,82-83
 text ".UNPACK_B"
 operand
  register R 16-23 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
  choice te3f95399ba 72,74,88
 operand
  register UR 32-39 zero
  choice t7eb938f10d 24-26
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form F2FP 0-11=0xc3e 73-74=0x0 78=0x1 82-83=0x0 85-87=0x0 89-91=0x4
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t3c408921d7 76
 text ".F32"
 text ".MERGE_C"
 choice t818a8d53e9 79-81
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31
 example 0x2fca00080048ff 0x6ff007c3e at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0xc3e 73-74=0x0 78=0x0 82-83=0x0 85-87=0x0 89-91=0x4
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t3c408921d7 76
 text ".F32"
 text ".PACK_AB"
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 64-71
 example 0x2fca00080010ff 0x6ff007c3e at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form F2FP 0-11=0xc3e 73-74=0x0 78=0x1 82-83=0x0 89-91=0x6
 guard tae0b382447 12-15
 choice t34800449fd 77,85,87
 choice tcd17d05be9 75
 choice t8348205e2c 76,85-87
 text ".F32"
 text ".PACK_AB_MERGE_C"
 choice tb6499b11ee 79-81
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tf6d9e9d8e1 72,85-86
 rule t3bcde88616 77,80,85-87
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0xc3e 73-74=0x1 76=0x1 78-83=0x20 85-87=0x5 89-91=0x6
 guard tae0b382447 12-15
 choice ta63e8727c4 77
 choice tcd17d05be9 75
 text ".S2_6"
 text ".BF16"
 text ".UNPACK_B_MERGE_C"
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0xc3e 73-74=0x0 76=0x1 78=0x1 82-83=0x0 85-87=0x2 89-91=0x5
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 text ".TF32"
 text ".F32"
 text ".PACK_B"
 choice t818a8d53e9 79-81
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31 64-71
 example 0x1fca000a41d8ff 0x4ff057c3e at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form F2FP 0-11=0xc3e 77-81=0x0 85-87=0x0 89-91=0x5
 guard tae0b382447 12-15
 choice t7708df4194 75-76
 choice t033b524a03 73-74,76,82-83
 text ".UNPACK_B"
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
  choice te3f95399ba 72,74,88
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31 64-71
 example 0x2fca000a0816ff 0x4ff057c3e at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form F2FP 0-11=0xc3e 73-74=0x1 78=0x0 82=0x0 89-91=0x6
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te28345f3cc 76,85-87
 choice t3c408921d7 83
 text ".UNPACK_B_MERGE_C"
 choice t5d89a59980 79-81
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tf6d9e9d8e1 72,85-86
 rule t3317b84425 77,80,85-86
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31
 example 0x1fca000c8032ff 0x6ff057c3e at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0xe3e 73-74=0x0 78=0x1 82-83=0x0 85-87=0x0 89-91=0x4
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t3c408921d7 76
 text ".F32"
 text ".MERGE_C"
 choice t818a8d53e9 79-81
 operand
  register R 16-23 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  register UR 32-39 zero
  choice tbad32a4e70 72
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form F2FP 0-11=0xe3e 73-74=0x0 78=0x1 82-83=0x0 89-91=0x6
 guard tae0b382447 12-15
 choice te031b0952c 77,85,87
 choice tcd17d05be9 75
 choice tdead18b562 76,85-87
 text ".F32"
 text ".PACK_AB_MERGE_C"
 choice tb6499b11ee 79-81
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  register UR 32-39 zero
  choice tf6d9e9d8e1 72,85-86
 rule t5109315e8d 77,80,85-87
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form F2FP 0-11=0xe3e 73-74=0x1 76=0x1 78-83=0x20 85-87=0x5 89-91=0x6
 guard tae0b382447 12-15
 choice ta63e8727c4 77
 choice tcd17d05be9 75
 text ".S2_6"
 text ".BF16"
 text ".UNPACK_B_MERGE_C"
 operand
  register R 16-23 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  register UR 32-39 zero
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form F2FP 0-11=0xe3e 73-74=0x1 78=0x0 82=0x0 89-91=0x6
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te28345f3cc 76,85-87
 choice t3c408921d7 83
 text ".UNPACK_B_MERGE_C"
 choice t5d89a59980 79-81
 operand
  register R 16-23 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  register UR 32-39 zero
  choice tf6d9e9d8e1 72,85-86
 rule t631d987046 77,80,85-86
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form F2I 0-11=0x305 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdde81af672 72,75-76
 choice t462345ebef 84-86
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe24000021f000 0x57305 at 0x170
 uses 6799
 modifier-uses "" 2051 ".FTZ" 4748
 modifier-uses "" 1273 ".U32" 5526
 modifier-uses "" 6799
 modifier-uses "" 457 ".FLOOR" 80 ".TRUNC" 6262
 modifier-uses ".NTZ" 6799
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form F2I 0-11=0x311 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t4890a0d874 72,75-76
 choice t0c892021b7 84-86
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t0bda2a4be3 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x4ea4000030d000 0xe000f7311 at 0x4eb0
 uses 2307
 modifier-uses "" 2307
 modifier-uses "" 328 ".S64" 216 ".U32" 1178 ".U64" 585
 modifier-uses "" 585 ".F64" 1722
 modifier-uses "" 192 ".FLOOR" 248 ".TRUNC" 1867
 modifier-uses "" 2307
 access
  touches R 16-23 zero by t6091864cfd 75-76
  touches R 32-39 zero by t845dd0f6e9 84-85

form F2I 0-11=0x905 84-86=0x2 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdde81af672 72,75-76
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe640000202100 0x4040000000007905 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5

form F2I 0-11=0x905 84-86=0x4 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdde81af672 72,75-76
 text ".BF16"
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register R 16-23 zero
 operand
  float 32-47 exponent=8
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 62-63
 access
  touches R 16-23 zero by t7abc84a5e5

form F2I 0-11=0x905 84-86=0x1 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdde81af672 72,75-76
 text ".F16"
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register R 16-23 zero
 operand
  float 32-47 exponent=5
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 62-63
 access
  touches R 16-23 zero by t7abc84a5e5

form F2I 0-11=0x911 75-76=0x3 84-86=0x2 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tf7e0c45e1f 72
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t1aa7bad8cd

form F2I 0-11=0x911 75-76=0x3 84-86=0x4 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tf7e0c45e1f 72
 text ".BF16"
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register R 16-23 zero
 operand
  float 32-47 exponent=8
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 62-63
 access
  touches R 16-23 zero by t1aa7bad8cd

form F2I 0-11=0x911 75-76=0x3 84-86=0x1 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tf7e0c45e1f 72
 text ".F16"
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register R 16-23 zero
 operand
  float 32-47 exponent=5
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 62-63
 access
  touches R 16-23 zero by t1aa7bad8cd

form F2I 0-11=0x911 84-86=0x3 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t4890a0d874 72,75-76
 text ".F64"
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=11
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t6091864cfd 75-76

form F2I 0-11=0xd05 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdde81af672 72,75-76
 choice t462345ebef 84-86
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x2e640008202100 0x600007d05 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form F2I 0-11=0xd11 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t4890a0d874 72,75-76
 choice t0c892021b7 84-86
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t0bda2a4be3 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240008301100 0x600057d11 at 0xa0
 access
  touches R 16-23 zero by t6091864cfd 75-76
  touches UR 32-39 zero by t1eba7779b2 84-85

form F2IP 0-11=0x243 91=0x0
 guard tae0b382447 12-15
 choice t5359d23d60 76-77
 text ".F32"
 choice t38a438fd75 78-79
 choice t502a8cd408 74
 choice tcd17d05be9 75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200000004ff 0xeff0e7243 at 0x450
 uses 860
 modifier-uses ".S8" 256 ".U8" 604
 modifier-uses ".F32" 860
 modifier-uses "" 860
 modifier-uses ".NTZ" 860
 modifier-uses "" 860
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2IP 0-11=0x443 91=0x0
 guard tae0b382447 12-15
 choice t5359d23d60 76-77
 text ".F32"
 choice t38a438fd75 78-79
 choice t502a8cd408 74
 choice tcd17d05be9 75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  float 32-63 exponent=8
  choice tbad32a4e70 72
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2IP 0-11=0x843 91=0x0
 guard tae0b382447 12-15
 choice t5359d23d60 76-77
 text ".F32"
 choice t38a438fd75 78-79
 choice t502a8cd408 74
 choice tcd17d05be9 75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=8
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc800000004ff 0x40400000ff007843 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2IP 0-11=0xc43 91=0x1
 guard tae0b382447 12-15
 choice t5359d23d60 76-77
 text ".F32"
 choice t38a438fd75 78-79
 choice t502a8cd408 74
 choice tcd17d05be9 75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x2fc800080004ff 0x6ff007c43 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2IP 0-11=0xe43 91=0x1
 guard tae0b382447 12-15
 choice t5359d23d60 76-77
 text ".F32"
 choice t38a438fd75 78-79
 choice t502a8cd408 74
 choice tcd17d05be9 75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  register UR 32-39 zero
  choice tbad32a4e70 72
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form FADD 0-11=0x221 81=0x0 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fe20000000000 0xd04027221 at 0x2e60
 uses 286426
 modifier-uses "" 282560 ".FTZ" 3866
 modifier-uses "" 286426
 modifier-uses "" 286426
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form FADD 0-11=0x421 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=8
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000000 0xbffca5dc060e7421 at 0x2900
 uses 6119
 modifier-uses "" 5974 ".FTZ" 145
 modifier-uses "" 6119
 modifier-uses "" 6119
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form FADD 0-11=0xe21 81=0x0 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000000 0x800000040d0aae21 at 0x490
 uses 224
 modifier-uses "" 224
 modifier-uses "" 224
 modifier-uses "" 224
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form FCHK 0-11=0x302 91=0x0
 guard tae0b382447 12-15
 operand
  register P 81-83 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xf220000000000 0xd06007302 at 0x90
 uses 1276
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form FCHK 0-11=0x902 91=0x0
 guard tae0b382447 12-15
 operand
  register P 81-83 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  float 32-63 exponent=8
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20ea20000000000 0x4040000000007902 at 0xc0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form FCHK 0-11=0xd02 91=0x1
 guard tae0b382447 12-15
 operand
  register P 81-83 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form FENCE 0-11=0x3c6 73=0x0 91=0x0 113-115=0x7
 guard tae0b382447 12-15
 text ".VIEW"
 text ".ASYNC"
 choice tc2da8f31d9 72
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000000 0x73c6 at 0xa0
 access

form FFMA 0-11=0x223 81=0x0 91=0x0
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,124
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fca0000000003 0x11ff007223 at 0x36d0
 uses 1230310
 modifier-uses "" 1230310
 modifier-uses "" 1229000 ".RM" 545 ".RP" 545 ".RZ" 220
 modifier-uses "" 1230310
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form FFMA 0-11=0x423 91=0x0
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,123
 operand
  float 32-63 exponent=8
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fde0000000010 0x3984f70f07077423 at 0x29a0
 uses 27644
 modifier-uses "" 27644
 modifier-uses "" 27448 ".RM" 196
 modifier-uses "" 27450 ".SAT" 194
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form FFMA 0-11=0x823 91=0x0
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=8
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfcc0000000003 0x32a5706006037823 at 0x240
 uses 14375
 modifier-uses "" 14375
 modifier-uses "" 14375
 modifier-uses "" 14375
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form FFMA 0-11=0xc23 81=0x0 91=0x1
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc800080000ff 0x500037c23 at 0x920
 uses 25755
 modifier-uses "" 25755
 modifier-uses "" 25755
 modifier-uses "" 25755
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form FFMA 0-11=0xe23 81=0x0 91=0x1
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,123
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc80008000102 0xa2b027e23 at 0x6b00
 uses 16
 modifier-uses "" 16
 modifier-uses "" 16
 modifier-uses "" 16
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form FHADD 0-11=0x221 81=0x1 91=0x0
 guard tae0b382447 12-15
 choice tdd0c53b410 82
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tbad32a4e70 83
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0000020000 0x500057221 at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form FHADD 0-11=0xe21 81=0x1 91=0x1
 guard tae0b382447 12-15
 choice tdd0c53b410 82
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tbad32a4e70 83
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form FHFMA 0-11=0x223 81=0x1 91=0x0
 guard tae0b382447 12-15
 choice tdd0c53b410 82
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tbad32a4e70 83
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
  choice tbad32a4e70 84
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,124
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0000020007 0x500057223 at 0xc0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form FHFMA 0-11=0xc23 81=0x1 91=0x1
 guard tae0b382447 12-15
 choice tdd0c53b410 82
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tbad32a4e70 83
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice tbad32a4e70 84
  choice t8398aa2e55 62
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form FHFMA 0-11=0xe23 81=0x1 91=0x1
 guard tae0b382447 12-15
 choice tdd0c53b410 82
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tbad32a4e70 83
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,123
  choice tbad32a4e70 84
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form FLO 0-11=0x300 91=0x0
 guard tae0b382447 12-15
 choice tc8496fed22 73
 choice t12674d8f93 74
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t1d3b183606 63
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xee400000e0000 0x7300 at 0x4d20
 uses 378
 modifier-uses ".U32" 378
 modifier-uses "" 308 ".SH" 70
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form FLO 0-11=0x900 91=0x0
 guard tae0b382447 12-15
 choice tc8496fed22 73
 choice t12674d8f93 74
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  integer 32-63
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5

form FLO 0-11=0xd00 91=0x1
 guard tae0b382447 12-15
 choice tc8496fed22 73
 choice t12674d8f93 74
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe2200080e0000 0x4000b7d00 at 0x44b0
 uses 545
 modifier-uses ".U32" 545
 modifier-uses "" 545
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form FMNMX 0-11=0x209 65=0x0 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc80007800200 0x70e077209 at 0x23e0
 uses 38814
 modifier-uses "" 38814
 modifier-uses "" 38814
 modifier-uses "" 38814
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FMNMX 0-11=0x209 65=0x1 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 text ".IS_A"
 operand
  register R 16-23 zero
 operand
  register P 66-68 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 66-68 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FMNMX 0-11=0x809 65=0x0 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=8
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfca0007800200 0xbf8000001d047809 at 0x3f10
 uses 926
 modifier-uses "" 926
 modifier-uses "" 926
 modifier-uses "" 926
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FMNMX 0-11=0x809 65=0x1 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 text ".IS_A"
 operand
  register R 16-23 zero
 operand
  register P 66-68 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=8
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 66-68 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FMNMX 0-11=0xc09 65=0x0 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000b820000 0xf64807c09 at 0x16aa0
 uses 130624
 modifier-uses "" 130624
 modifier-uses ".NAN" 130624
 modifier-uses "" 130624
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FMNMX 0-11=0xc09 65=0x1 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 text ".IS_A"
 operand
  register R 16-23 zero
 operand
  register P 66-68 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 66-68 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FMUL 0-11=0x220 91=0x0
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice t08ef560db8 84-86
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3fce0000400000 0x302027220 at 0x260
 uses 180459
 modifier-uses "" 179796 ".FTZ" 663
 modifier-uses "" 180459
 modifier-uses "" 180457 ".RZ" 2
 modifier-uses "" 180459
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form FMUL 0-11=0x820 91=0x0
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice t08ef560db8 84-86
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=8
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000400000 0x3fa666662e117820 at 0x4500
 uses 35505
 modifier-uses "" 34705 ".FTZ" 800
 modifier-uses "" 35493 ".D2" 8 ".D4" 4
 modifier-uses "" 35337 ".RZ" 168
 modifier-uses "" 35505
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form FMUL 0-11=0xc20 91=0x1
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice t08ef560db8 84-86
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3fce0008400000 0x604047c20 at 0x5f0
 uses 43651
 modifier-uses "" 43651
 modifier-uses "" 43651
 modifier-uses "" 43651
 modifier-uses "" 43651
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form FOOTPRINT 0-11=0xd73 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 text ".B"
 choice t533649b042 78
 choice tc190b0e739 57
 choice t8064e530b3 87-89
 choice tbf0b37a804 76-77
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 operand
  choice t6d08b21085 61-63
 rule tba96fc1aed 16-23=0xff
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 32-39=0xff
 rule tba96fc1aed 64-71=0xff
 rule tc1d8db2135 60,78
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by t1820160ba1
  touches R 16-23 zero by t1820160ba1
  touches R 24-31 zero by t857c7c654b 60-61,78
  touches R 32-39 zero by tfa4325fafe 60-61,78,87-89

form FOOTPRINT 0-11=0xf73 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 text ".B"
 choice t533649b042 78
 choice tc190b0e739 57
 choice t8064e530b3 87-89
 choice tbf0b37a804 76-77
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand
  choice t6d08b21085 61-63
 rule tba96fc1aed 16-23=0xff
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 32-39=0xff
 rule tba96fc1aed 64-71=0xff
 rule tc1d8db2135 60,78
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by t1820160ba1
  touches R 16-23 zero by t1820160ba1
  touches R 24-31 zero by t857c7c654b 60-61,78
  touches R 32-39 zero by tfa4325fafe 60-61,78,87-89
  touches UR 40-47 zero by ta8c026c532

form FOOTPRINT 0-11=0xf74 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t533649b042 78
 choice tc190b0e739 57
 choice t8064e530b3 87-89
 choice tbf0b37a804 76-77
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand omit t6eab4eba52 32-39=0xff
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand
  choice t6d08b21085 61-63
 rule tba96fc1aed 16-23=0xff
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule tc1d8db2135 60,78
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by t1820160ba1
  touches R 16-23 zero by t1820160ba1
  touches R 24-31 zero by t0322577e0d 60-61
  touches R 32-39 zero by t171b8f3a6f 60-61,87-89
  touches UR 40-47 zero by ta8c026c532

form FRND 0-11=0x307 77=0x0 86=0x0 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t9ee65c4a81 75-76,84-85
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t99d1a46cf7 60-61,75
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe1e0000201000 0x1200127307 at 0x4f30
 uses 561
 modifier-uses "" 561
 modifier-uses "" 561
 modifier-uses "" 481 ".FLOOR" 80
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form FRND 0-11=0x307 75-77=0x4 84-86=0x4 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 text ".BF16"
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t3287f24d98 60-61
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form FRND 0-11=0x313 75-77=0x3 84-86=0x3 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 text ".F64"
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e1e0000305800 0x1800187313 at 0xa70
 uses 9852
 modifier-uses "" 9852
 modifier-uses ".F64" 9852
 modifier-uses "" 192 ".FLOOR" 9468 ".TRUNC" 192
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 32-39 zero by t2e0fa41530

form FRND 0-11=0x907 75-77=0x2 84-86=0x2 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form FRND 0-11=0x907 75-77=0x4 84-86=0x4 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 text ".BF16"
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  float 32-47 exponent=8
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form FRND 0-11=0x907 75-77=0x1 84-86=0x1 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 text ".F16"
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  float 32-47 exponent=5
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240000100800 0x3000057907 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5

form FRND 0-11=0x913 75-77=0x3 84-86=0x3 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 text ".F64"
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=11
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t1aa7bad8cd

form FRND 0-11=0xd07 77=0x0 86=0x0 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t9ee65c4a81 75-76,84-85
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t99d1a46cf7 60-61,75
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240008201000 0x600057d07 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form FRND 0-11=0xd07 75-77=0x4 84-86=0x4 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 text ".BF16"
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t3287f24d98 60-61
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form FRND 0-11=0xd13 75-77=0x3 84-86=0x3 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 text ".F64"
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240008301800 0x600047d13 at 0xa0
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches UR 32-39 zero by ta8c026c532

form FSEL 0-11=0x208 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20004000000 0x140e147208 at 0x6530
 uses 64730
 modifier-uses "" 64730
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FSEL 0-11=0x808 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=8
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfca0000800000 0xbff6a09e1f1f7808 at 0xf80
 uses 6394
 modifier-uses "" 6394
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FSEL 0-11=0xc08 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008800000 0x50f0f7c08 at 0x8a0
 uses 3
 modifier-uses "" 3
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FSET 0-11=0x20a 91=0x0
 guard tae0b382447 12-15
 text ".BF"
 choice tc904c2624a 76-79
 choice t1d925ccc5c 80
 choice t46a60667cd 74-75
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0003801000 0x50005720a at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FSET 0-11=0x80a 91=0x0
 guard tae0b382447 12-15
 text ".BF"
 choice tc904c2624a 76-79
 choice t1d925ccc5c 80
 choice t46a60667cd 74-75
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=8
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca0003804000 0x404000000005780a at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FSET 0-11=0xc0a 91=0x1
 guard tae0b382447 12-15
 text ".BF"
 choice tc904c2624a 76-79
 choice t1d925ccc5c 80
 choice t46a60667cd 74-75
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca000b804000 0x600057c0a at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FSETP 0-11=0x20b 91=0x0
 guard tae0b382447 12-15
 choice tc904c2624a 76-79
 choice t1d925ccc5c 80
 choice t46a60667cd 74-75
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe40003f0d000 0xff0900720b at 0x6e0
 uses 38446
 modifier-uses ".EQ" 4107 ".GE" 5623 ".GEU" 10354 ".GT" 103 ".LT" 36 ".NAN" 96 ".NEU" 18127
 modifier-uses "" 37548 ".FTZ" 898
 modifier-uses ".AND" 36123 ".OR" 2323
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FSETP 0-11=0x80b 91=0x0
 guard tae0b382447 12-15
 choice tc904c2624a 76-79
 choice t1d925ccc5c 80
 choice t46a60667cd 74-75
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=8
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fde0003f2e200 0x36000000f00780b at 0x3320
 uses 28897
 modifier-uses ".EQ" 514 ".GE" 232 ".GEU" 13549 ".GT" 9930 ".GTU" 1029 ".LTU" 60 ".NE" 47 ".NEU" 3536
 modifier-uses "" 27528 ".FTZ" 1369
 modifier-uses ".AND" 28826 ".OR" 71
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FSETP 0-11=0xc0b 91=0x1
 guard tae0b382447 12-15
 choice tc904c2624a 76-79
 choice t1d925ccc5c 80
 choice t46a60667cd 74-75
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000df82400 0xbff007c0b at 0x1b30
 uses 890
 modifier-uses ".EQ" 543 ".NEU" 347
 modifier-uses "" 890
 modifier-uses ".AND" 412 ".OR" 478
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FSWZADD 0-11=0x822 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdee0045831 78-79
 choice tbf0b37a804 77,81
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice t6f34237db9 32-39
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form GETLMEMBASE 0-11=0x3c0 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t1820160ba1

form HADD2 0-11=0x230 78=0x0 91=0x0
 guard tae0b382447 12-15
 choice t9590216d3b 85
 choice t1d925ccc5c 80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,124
  choice tb2e832889f 60-61
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fe20000000800 0x200000ff16167230 at 0x830
 uses 19534
 modifier-uses "" 19202 ".BF16_V2" 332
 modifier-uses "" 19534
 modifier-uses "" 19534
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form HADD2 0-11=0x230 78=0x1 85=0x0 91=0x0
 guard tae0b382447 12-15
 text ".F32"
 choice t1d925ccc5c 80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,124
  choice tb2e832889f 60-61
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x4fc40000004100 0x20000012ff337230 at 0x9f0
 uses 170164
 modifier-uses ".F32" 170164
 modifier-uses "" 170164
 modifier-uses "" 170164
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form HADD2 0-11=0x430 78=0x0 85=0x0 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  float 48-63 exponent=5
 operand
  float 32-47 exponent=5
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca0000000000 0x3000057430 at 0xa0
 uses 3
 modifier-uses "" 3
 modifier-uses "" 3
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form HADD2 0-11=0x430 78=0x0 85=0x1 91=0x0
 guard tae0b382447 12-15
 text ".BF16_V2"
 choice t1d925ccc5c 80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  float 48-63 exponent=8
 operand
  float 32-47 exponent=8
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca0000200000 0x3000057430 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form HADD2 0-11=0x430 78=0x1 85=0x0 91=0x0
 guard tae0b382447 12-15
 text ".F32"
 choice t1d925ccc5c 80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice tb2e832889f 74-75
 operand
  float 32-47 exponent=5
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 60-63
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form HADD2 0-11=0xe30 78=0x0 91=0x1
 guard tae0b382447 12-15
 choice t9590216d3b 85
 choice t1d925ccc5c 80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x22fca0008000800 0x2000000600007e30 at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form HADD2 0-11=0xe30 78=0x1 85=0x0 91=0x1
 guard tae0b382447 12-15
 text ".F32"
 choice t1d925ccc5c 80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form HFMA2 0-11=0x231 79=0x0 91=0x0
 guard tae0b382447 12-15
 choice t4dd1fd5cb6 78,85
 choice tdfb375950b 76,80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
  choice t8f4d347dff 60-61,86
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
  choice tb2e832889f 81-82
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000c1b 0x121c1a7231 at 0x1420
 uses 49558
 modifier-uses "" 49477 ".BF16_V2" 81
 modifier-uses "" 49558
 modifier-uses "" 49558
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0x231 77=0x0 79=0x1 91=0x0
 guard tae0b382447 12-15
 choice t4dd1fd5cb6 78,85
 choice tdfb375950b 76,80
 text ".RELU"
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
  choice t8f4d347dff 60-61,86
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
  choice tb2e832889f 81-82
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0003a08004 0x500057231 at 0xc0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0x431 79=0x0 85=0x0 91=0x0
 guard tae0b382447 12-15
 choice t7c43a494d5 78
 choice tdfb375950b 76,80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
  choice t8f4d347dff 81-82,86
 operand
  float 48-63 exponent=5
 operand
  float 32-47 exponent=5
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfca00000001ff 0xff037431 at 0x150
 uses 64580
 modifier-uses "" 64580
 modifier-uses "" 64580
 modifier-uses "" 64580
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0x431 78-79=0x0 85=0x1 91=0x0
 guard tae0b382447 12-15
 text ".BF16_V2"
 choice tdfb375950b 76,80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
  choice t8f4d347dff 81-82,86
 operand
  float 48-63 exponent=8
 operand
  float 32-47 exponent=8
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fca00002409ff 0x30ff057431 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0x431 77-79=0x4 85=0x1 91=0x0
 guard tae0b382447 12-15
 text ".BF16_V2"
 choice tdfb375950b 76,80
 text ".RELU"
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
  choice t8f4d347dff 81-82,86
 operand
  float 48-63 exponent=8
 operand
  float 32-47 exponent=8
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0003a08005 0x3000057431 at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0x431 77=0x0 79=0x1 85=0x0 91=0x0
 guard tae0b382447 12-15
 choice t7c43a494d5 78
 choice tdfb375950b 76,80
 text ".RELU"
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
  choice t8f4d347dff 81-82,86
 operand
  float 48-63 exponent=5
 operand
  float 32-47 exponent=5
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0003808005 0x3000057431 at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0x831 79=0x0 85=0x0 91=0x0
 guard tae0b382447 12-15
 choice t7c43a494d5 78
 choice tdfb375950b 76,80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  float 48-63 exponent=5
 operand
  float 32-47 exponent=5
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
  choice tb2e832889f 81-82
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x8fc80000000019 0x3c003c00180f7831 at 0x610
 uses 7448
 modifier-uses "" 7448
 modifier-uses "" 7448
 modifier-uses "" 7448
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0x831 78-79=0x0 85=0x1 91=0x0
 guard tae0b382447 12-15
 text ".BF16_V2"
 choice tdfb375950b 76,80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  float 48-63 exponent=8
 operand
  float 32-47 exponent=8
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
  choice tb2e832889f 81-82
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x8fc80000200019 0x3f803f80180f7831 at 0x610
 uses 30
 modifier-uses ".BF16_V2" 30
 modifier-uses "" 30
 modifier-uses "" 30
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0x831 77-79=0x4 85=0x1 91=0x0
 guard tae0b382447 12-15
 text ".BF16_V2"
 choice tdfb375950b 76,80
 text ".RELU"
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  float 48-63 exponent=8
 operand
  float 32-47 exponent=8
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
  choice tb2e832889f 81-82
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0003a08005 0x3000057831 at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0x831 77=0x0 79=0x1 85=0x0 91=0x0
 guard tae0b382447 12-15
 choice t7c43a494d5 78
 choice tdfb375950b 76,80
 text ".RELU"
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  float 48-63 exponent=5
 operand
  float 32-47 exponent=5
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
  choice tb2e832889f 81-82
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0003808005 0x3000057831 at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0xc31 79=0x0 91=0x1
 guard tae0b382447 12-15
 choice t4dd1fd5cb6 78,85
 choice tdfb375950b 76,80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8f4d347dff 60-61,86
  choice t8398aa2e55 62
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
  choice tb2e832889f 81-82
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fca0008040803 0x2000000404037c31 at 0x4a50
 uses 6
 modifier-uses "" 3 ".BF16_V2" 3
 modifier-uses "" 6
 modifier-uses "" 6
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0xc31 77=0x0 79=0x1 91=0x1
 guard tae0b382447 12-15
 choice t4dd1fd5cb6 78,85
 choice tdfb375950b 76,80
 text ".RELU"
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8f4d347dff 60-61,86
  choice t8398aa2e55 62
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
  choice tb2e832889f 81-82
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0xe31 79=0x0 91=0x1
 guard tae0b382447 12-15
 choice t4dd1fd5cb6 78,85
 choice tdfb375950b 76,80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
  choice t8f4d347dff 81-82,86
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fca00082409ff 0xa0000006ff057e31 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form HFMA2 0-11=0xe31 77=0x0 79=0x1 91=0x1
 guard tae0b382447 12-15
 choice t4dd1fd5cb6 78,85
 choice tdfb375950b 76,80
 text ".RELU"
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
  choice t8f4d347dff 81-82,86
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HMMA 0-11=0x23c 73=0x0 91=0x0
 guard tae0b382447 12-15
 choice t2ac41eabf0 75,78
 choice tcd7a5ce284 76
 choice t31ac3f7531 82-83
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
 operand
  choice t649025d734 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xefe20000001804 0x484404723c at 0x2b70
 uses 5376
 modifier-uses ".16816" 4096 ".1688" 1280
 modifier-uses ".F32" 5376
 modifier-uses "" 2048 ".BF16" 2048 ".TF32" 1280
 access
  touches R 16-23 zero by tda11e85bea 76
  touches R 24-31 zero by t4d35d68012 75,78,83
  touches R 32-39 zero by ta11ed5f15e 75,78,83
  touches R 64-71 zero by tfb3a954165 76
  touches UP 87-89 zero invert=0x7 by t42c81bfd27

form HMMA 0-11=0x23c 73=0x1 81=0x0 91=0x0
 guard tae0b382447 12-15
 text ".SP"
 choice te5da649d51 75,78
 choice tcd7a5ce284 76
 choice t31ac3f7531 82-83
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
 operand
  choice t649025d734 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  register R 40-47 zero
 operand
  integer 48-49
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20ff60000005a0c 0x80404723c at 0x160
 access
  touches R 16-23 zero by tda11e85bea 76
  touches R 24-31 zero by t156f5d0d22 75,78,83
  touches R 32-39 zero by tfa5dc5ca3c 75,78,83
  touches R 64-71 zero by tfb3a954165 76
  touches UP 87-89 zero invert=0x7 by t42c81bfd27
  touches R 40-47 zero by t42c81bfd27

form HMNMX2 0-11=0x240 65=0x0 91=0x0
 guard tae0b382447 12-15
 choice t46a2acbf2a 78,85
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
  choice tb2e832889f 60-61
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0003800000 0x500057240 at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HMNMX2 0-11=0x240 65=0x1 91=0x0
 guard tae0b382447 12-15
 choice t46a2acbf2a 78,85
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 text ".IS_A"
 operand
  register R 16-23 zero
 operand
  register P 66-68 zero
 operand
  register P 69-71 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
  choice tb2e832889f 60-61
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 66-68 zero by t7abc84a5e5
  touches P 69-71 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HMNMX2 0-11=0x840 65=0x0 78=0x0 85=0x0 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  float 48-63 exponent=5
 operand
  float 32-47 exponent=5
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0003800800 0x30003000007840 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HMNMX2 0-11=0x840 65=0x0 78=0x0 85=0x1 91=0x0
 guard tae0b382447 12-15
 text ".BF16_V2"
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  float 48-63 exponent=8
 operand
  float 32-47 exponent=8
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0003a00800 0x30003000007840 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HMNMX2 0-11=0x840 65=0x1 78=0x0 85=0x1 91=0x0
 guard tae0b382447 12-15
 text ".BF16_V2"
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 text ".IS_A"
 operand
  register R 16-23 zero
 operand
  register P 66-68 zero
 operand
  register P 69-71 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  float 48-63 exponent=8
 operand
  float 32-47 exponent=8
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 66-68 zero by t7abc84a5e5
  touches P 69-71 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HMNMX2 0-11=0x840 65=0x1 78=0x0 85=0x0 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 text ".IS_A"
 operand
  register R 16-23 zero
 operand
  register P 66-68 zero
 operand
  register P 69-71 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  float 48-63 exponent=5
 operand
  float 32-47 exponent=5
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 66-68 zero by t7abc84a5e5
  touches P 69-71 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HMNMX2 0-11=0xc40 65=0x0 91=0x1
 guard tae0b382447 12-15
 choice t46a2acbf2a 78,85
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x22fca000b800800 0x2000000600007c40 at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HMNMX2 0-11=0xc40 65=0x1 91=0x1
 guard tae0b382447 12-15
 choice t46a2acbf2a 78,85
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 text ".IS_A"
 operand
  register R 16-23 zero
 operand
  register P 66-68 zero
 operand
  register P 69-71 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 66-68 zero by t7abc84a5e5
  touches P 69-71 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HMUL2 0-11=0x232 91=0x0
 guard tae0b382447 12-15
 choice t46a2acbf2a 78,85
 choice t3e4f22dd5a 76,80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
  choice tb2e832889f 60-61
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x4fc80000000800 0x2000000504107232 at 0x1e10
 uses 4017
 modifier-uses "" 3888 ".BF16_V2" 129
 modifier-uses "" 4017
 modifier-uses "" 4017
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form HMUL2 0-11=0x832 78=0x0 85=0x0 91=0x0
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  float 48-63 exponent=5
 operand
  float 32-47 exponent=5
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0000000800 0x30003000007832 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form HMUL2 0-11=0x832 78=0x0 85=0x1 91=0x0
 guard tae0b382447 12-15
 text ".BF16_V2"
 choice t3e4f22dd5a 76,80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  float 48-63 exponent=8
 operand
  float 32-47 exponent=8
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0000200800 0x30003000007832 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form HMUL2 0-11=0xc32 91=0x1
 guard tae0b382447 12-15
 choice t46a2acbf2a 78,85
 choice t3e4f22dd5a 76,80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fca0008200800 0x2000000408037c32 at 0x1b50
 uses 3
 modifier-uses ".BF16_V2" 3
 modifier-uses "" 3
 modifier-uses "" 3
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form HSET2 0-11=0x233 91=0x0
 guard tae0b382447 12-15
 choice t46a2acbf2a 64-65
 choice t0eb87151f4 71
 choice tc904c2624a 76-79
 choice t1d925ccc5c 80
 choice t46a60667cd 69-70
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,124
  choice tb2e832889f 60-61
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0003802080 0x500057233 at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HSET2 0-11=0x433 64-65=0x0 91=0x0
 guard tae0b382447 12-15
 choice t0eb87151f4 71
 choice tc904c2624a 76-79
 choice t1d925ccc5c 80
 choice t46a60667cd 69-70
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  float 48-63 exponent=5
 operand
  float 32-47 exponent=5
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca0003802080 0x3000057433 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HSET2 0-11=0x433 64-65=0x2 91=0x0
 guard tae0b382447 12-15
 text ".BF16_V2"
 choice t0eb87151f4 71
 choice tc904c2624a 76-79
 choice t1d925ccc5c 80
 choice t46a60667cd 69-70
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  float 48-63 exponent=8
 operand
  float 32-47 exponent=8
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca0003806082 0x3000057433 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HSET2 0-11=0xe33 91=0x1
 guard tae0b382447 12-15
 choice t46a2acbf2a 64-65
 choice t0eb87151f4 71
 choice tc904c2624a 76-79
 choice t1d925ccc5c 80
 choice t46a60667cd 69-70
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HSETP2 0-11=0x234 91=0x0
 guard tae0b382447 12-15
 choice t46a2acbf2a 64-65
 choice tc904c2624a 76-79
 choice t9a9fe8860f 71
 choice t1d925ccc5c 80
 choice t46a60667cd 69-70
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,124
  choice tb2e832889f 60-61
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfca0003f2e800 0x2000000615007234 at 0x3e80
 uses 3151
 modifier-uses "" 3151
 modifier-uses ".GEU" 3151
 modifier-uses "" 3151
 modifier-uses "" 3151
 modifier-uses ".AND" 3151
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HSETP2 0-11=0x434 64-65=0x0 91=0x0
 guard tae0b382447 12-15
 choice tc904c2624a 76-79
 choice t9a9fe8860f 71
 choice t1d925ccc5c 80
 choice t46a60667cd 69-70
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  float 48-63 exponent=5
 operand
  float 32-47 exponent=5
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fda0003f04800 0x30003000007434 at 0xa0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HSETP2 0-11=0x434 64-65=0x2 91=0x0
 guard tae0b382447 12-15
 text ".BF16_V2"
 choice tc904c2624a 76-79
 choice t9a9fe8860f 71
 choice t1d925ccc5c 80
 choice t46a60667cd 69-70
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  float 48-63 exponent=8
 operand
  float 32-47 exponent=8
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fda0003f04802 0x30003000007434 at 0xa0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HSETP2 0-11=0xe34 91=0x1
 guard tae0b382447 12-15
 choice t46a2acbf2a 64-65
 choice tc904c2624a 76-79
 choice t9a9fe8860f 71
 choice t1d925ccc5c 80
 choice t46a60667cd 69-70
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x22fda000bf0d800 0x2000000600007e34 at 0xb0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form I2F 0-11=0x306 91=0x0
 guard tae0b382447 12-15
 choice t01b2df60cc 75-77
 choice t4fdd53c171 74,84-85
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t4b49924e99 60-61,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fe20000101400 0x800087306 at 0x780
 uses 39333
 modifier-uses "" 39333
 modifier-uses "" 3118 ".S16" 33007 ".S8" 1600 ".U16" 430 ".U32" 1138 ".U8" 40
 modifier-uses "" 35069 ".RP" 4262 ".RZ" 2
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form I2F 0-11=0x312 91=0x0
 guard tae0b382447 12-15
 choice t0c892021b7 75-77
 choice t4890a0d874 74,84-85
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t1a84217061 60-61,84-85
 rule t0bda2a4be3 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe5e0000201800 0x2000027312 at 0x4ff0
 uses 5749
 modifier-uses "" 496 ".F64" 5253
 modifier-uses "" 1259 ".S64" 4 ".U32" 3548 ".U64" 938
 modifier-uses "" 5259 ".RP" 490
 access
  touches R 16-23 zero by t6091864cfd 75-76
  touches R 32-39 zero by t845dd0f6e9 84-85

form I2F 0-11=0x906 74=0x1 84-85=0x2 91=0x0
 guard tae0b382447 12-15
 choice t01b2df60cc 75-77
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  integer 32-63 signed
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240000200c00 0x3000057906 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5

form I2F 0-11=0x906 74=0x0 84-85=0x2 91=0x0
 guard tae0b382447 12-15
 choice t01b2df60cc 75-77
 text ".U32"
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  integer 32-63
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240000200800 0x3000057906 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5

form I2F 0-11=0x912 74=0x1 85=0x1 91=0x0
 guard tae0b382447 12-15
 choice t0c892021b7 75-77
 choice t126093d9e0 84
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  integer 32-63 signed
 rule t99d0b0b305 75-76,84
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240000201c00 0x3000047912 at 0x90
 access
  touches R 16-23 zero by t6091864cfd 75-76

form I2F 0-11=0x912 74=0x0 85=0x1 91=0x0
 guard tae0b382447 12-15
 choice t0c892021b7 75-77
 choice t959eb2344a 84
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  integer 32-63
 rule t99d0b0b305 75-76,84
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240000201800 0x3000047912 at 0x90
 access
  touches R 16-23 zero by t6091864cfd 75-76

form I2F 0-11=0xd06 91=0x1
 guard tae0b382447 12-15
 choice t01b2df60cc 75-77
 choice t4fdd53c171 74,84-85
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
  choice t4b49924e99 60-61,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240008202400 0x600057d06 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form I2F 0-11=0xd12 91=0x1
 guard tae0b382447 12-15
 choice t0c892021b7 75-77
 choice t4890a0d874 74,84-85
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
  choice t1a84217061 60-61,84-85
 rule t0bda2a4be3 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe240008309000 0x600087d12 at 0x5580
 uses 145
 modifier-uses "" 101 ".F64" 44
 modifier-uses "" 6 ".S64" 12 ".U32" 32 ".U64" 95
 modifier-uses "" 50 ".RP" 95
 access
  touches R 16-23 zero by t6091864cfd 75-76
  touches UR 32-39 zero by t1eba7779b2 84-85

form I2FP 0-11=0x245 75-77=0x2 91=0x0
 guard tae0b382447 12-15
 text ".F32"
 choice t7ad0ea388d 74,84-85
 choice t3c511b64b7 78-79
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe40000201400 0xd000d7245 at 0x32f0
 uses 6521
 modifier-uses ".F32" 6521
 modifier-uses ".S32" 4605 ".U32" 1916
 modifier-uses "" 6521
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form I2FP 0-11=0x845 74-77=0x5 84-85=0x2 91=0x0
 guard tae0b382447 12-15
 text ".F32"
 text ".S32"
 choice t3c511b64b7 78-79
 operand
  register R 16-23 zero
 operand
  integer 32-63 signed
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fca000020d400 0x3000057845 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5

form I2FP 0-11=0x845 74-77=0x4 84-85=0x2 91=0x0
 guard tae0b382447 12-15
 text ".F32"
 text ".U32"
 choice t3c511b64b7 78-79
 operand
  register R 16-23 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fca000020d000 0x3000057845 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5

form I2FP 0-11=0xc45 75-77=0x2 91=0x1
 guard tae0b382447 12-15
 text ".F32"
 choice t7ad0ea388d 74,84-85
 choice t3c511b64b7 78-79
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fe20008201400 0x4000d7c45 at 0x60
 uses 14
 modifier-uses ".F32" 14
 modifier-uses ".S32" 14
 modifier-uses "" 14
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form I2I 0-11=0x238 91=0x0
 guard tae0b382447 12-15
 choice t379e250b18 76-77
 text ".S32"
 text ".SAT"
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000001000 0xa000a7238 at 0x270
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form I2I 0-11=0x838 91=0x0
 guard tae0b382447 12-15
 choice t379e250b18 76-77
 text ".S32"
 text ".SAT"
 operand
  register R 16-23 zero
 operand
  integer 32-63 signed
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form I2I 0-11=0xc38 91=0x1
 guard tae0b382447 12-15
 choice t379e250b18 76-77
 text ".S32"
 text ".SAT"
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x2fc80008003000 0x600007c38 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form I2IP 0-11=0x239 91=0x0
 guard tae0b382447 12-15
 choice tef7f3a0f25 73,76-77
 text ".S32"
 choice taea4d42d56 74-75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice t852bbd1c48 72-73,77-78
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0000007604 0x500057239 at 0xc0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form I2IP 0-11=0x839 91=0x0
 guard tae0b382447 12-15
 choice tef7f3a0f25 73,76-77
 text ".S32"
 choice taea4d42d56 74-75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice t852bbd1c48 72-73,77-78
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca00000034ff 0x3000057839 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form I2IP 0-11=0xc39 91=0x1
 guard tae0b382447 12-15
 choice tef7f3a0f25 73,76-77
 text ".S32"
 choice taea4d42d56 74-75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice t852bbd1c48 72-73,77-78
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca00080034ff 0x600057c39 at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IABS 0-11=0x213 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fc80000000000 0x900077213 at 0x70
 uses 7685
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form IABS 0-11=0x813 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  integer 32-63 signed
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form IABS 0-11=0xc13 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000000 0x10000e7c13 at 0x300
 uses 380
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form IADD 0-11=0x235 74=0x0 91=0x0
 guard tae0b382447 12-15
 choice tc461709b4a 73
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfc800078e0200 0x1c181c7235 at 0x5620
 uses 176164
 modifier-uses "" 12370 ".64" 163794
 access
  touches R 16-23 zero by te82af7f621 73
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by tb22651c830 73
  touches R 32-39 zero by tb22651c830 73

form IADD 0-11=0x235 74=0x1 91=0x0
 guard tae0b382447 12-15
 choice tc461709b4a 73
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t1d3b183606 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc800000e0400 0x50b067235 at 0x56a0
 uses 1074
 modifier-uses "" 1074
 modifier-uses ".X" 1074
 access
  touches R 16-23 zero by te82af7f621 73
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by tb22651c830 73
  touches R 32-39 zero by tb22651c830 73
  touches P 87-89 zero by t42c81bfd27

form IADD 0-11=0x835 74=0x0 91=0x0
 guard tae0b382447 12-15
 choice tc461709b4a 73
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfc600078e0200 0x102027835 at 0x4ca0
 uses 39846
 modifier-uses "" 18044 ".64" 21802
 access
  touches R 16-23 zero by te82af7f621 73
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by tb22651c830 73

form IADD 0-11=0x835 74=0x1 91=0x0
 guard tae0b382447 12-15
 choice tc461709b4a 73
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fe200000e0400 0x3004077835 at 0xd0
 access
  touches R 16-23 zero by te82af7f621 73
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by tb22651c830 73
  touches P 87-89 zero by t42c81bfd27

form IADD 0-11=0xc35 74=0x0 91=0x1
 guard tae0b382447 12-15
 choice tc461709b4a 73
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register UR 32-39 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfca000f8e0200 0x6020a7c35 at 0x180
 uses 79603
 modifier-uses "" 1510 ".64" 78093
 access
  touches R 16-23 zero by te82af7f621 73
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by tb22651c830 73
  touches UR 32-39 zero by tb22651c830 73

form IADD 0-11=0xc35 74=0x1 91=0x1
 guard tae0b382447 12-15
 choice tc461709b4a 73
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fca00080e0400 0x8000000604077c35 at 0xf0
 access
  touches R 16-23 zero by te82af7f621 73
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by tb22651c830 73
  touches UR 32-39 zero by tb22651c830 73
  touches P 87-89 zero by t42c81bfd27

form IADD3 0-11=0x210 74=0x0 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 77-80 87-90
 example 0xfe20007ffe039 0x3435377210 at 0x7e0
 uses 225911
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IADD3 0-11=0x210 74=0x1 91=0x0
 guard tae0b382447 12-15
 text ".X"
 operand
  register R 16-23 zero
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t1d3b183606 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  choice t1d3b183606 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register P 77-79 zero
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000ffe4ff 0x1907077210 at 0xf810
 uses 4223
 modifier-uses ".X" 4223
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27
  touches P 77-79 zero by t42c81bfd27

form IADD3 0-11=0x810 74=0x0 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 77-80 87-90
 example 0xfe20007ffe009 0x587c508117810 at 0xa60
 uses 227300
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IADD3 0-11=0x810 74=0x1 91=0x0
 guard tae0b382447 12-15
 text ".X"
 operand
  register R 16-23 zero
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 operand
  choice t1d3b183606 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register P 77-79 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfd20000ffe4ff 0xffffffffff1b7810 at 0x3470
 uses 462
 modifier-uses ".X" 462
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27
  touches P 77-79 zero by t42c81bfd27

form IADD3 0-11=0xc10 74=0x0 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register UR 32-39 zero
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 77-80 87-90
 example 0xfe2000fffe003 0x400007c10 at 0x130
 uses 56361
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IADD3 0-11=0xc10 74=0x1 91=0x1
 guard tae0b382447 12-15
 text ".X"
 operand
  register R 16-23 zero
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 operand
  choice t1d3b183606 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register P 77-79 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc800087fe4ff 0x8000000bff097c10 at 0x1000
 uses 11
 modifier-uses ".X" 11
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27
  touches P 77-79 zero by t42c81bfd27

form IDP 0-11=0x226 91=0x0
 guard tae0b382447 12-15
 choice t3c0a02c83a 76-77
 choice t379e250b18 73,76
 choice tc533d2f502 74
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc400000006ff 0x1317137226 at 0xea0
 uses 15552
 modifier-uses ".4A" 15552
 modifier-uses ".S8" 15552
 modifier-uses ".S8" 15552
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IDP 0-11=0xc26 91=0x1
 guard tae0b382447 12-15
 choice t3c0a02c83a 76-77
 choice t379e250b18 73,76
 choice tc533d2f502 74
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe400080006ff 0x710107c26 at 0xe80
 uses 576
 modifier-uses ".4A" 576
 modifier-uses ".S8" 576
 modifier-uses ".S8" 576
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IMAD 0-11=0x224 74=0x0 91=0x0
 guard tae0b382447 12-15
 choice t1262352d29 109,122-123 24-31=0xff 32-39=0xff
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83 87-90
 example 0x1fc800078e02ff 0x503037224 at 0x180
 uses 89262
 modifier-uses "" 89262
 modifier-uses "" 89262
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IMAD 0-11=0x224 74=0x1 91=0x0
 guard tae0b382447 12-15
 choice tc8496fed22 73
 text ".X"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  choice t1d3b183606 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83
 example 0x20fca00000e0604 0x500057224 at 0xf0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0x225 74=0x0 91=0x0
 guard tae0b382447 12-15
 text ".WIDE"
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfc800078e0004 0x307047225 at 0x57b0
 uses 27776
 modifier-uses ".WIDE" 27776
 modifier-uses "" 988 ".U32" 26788
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t2e0fa41530

form IMAD 0-11=0x225 74=0x1 91=0x0
 guard tae0b382447 12-15
 text ".WIDE"
 choice tc8496fed22 73
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  choice t1d3b183606 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfca00000e040c 0x705047225 at 0x110
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0x227 74=0x0 91=0x0
 guard tae0b382447 12-15
 text ".HI"
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfcc00078e0004 0x305057227 at 0x190
 uses 14781
 modifier-uses ".HI" 14781
 modifier-uses ".U32" 14781
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t2e0fa41530

form IMAD 0-11=0x227 74=0x1 91=0x0
 guard tae0b382447 12-15
 text ".HI"
 choice tc8496fed22 73
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  choice t1d3b183606 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0x424 74=0x0 91=0x0
 guard tae0b382447 12-15
 choice t1262352d29 109,122-123 24-31=0xff 64-71=0xff
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  integer 32-63 signed
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83 87-90
 example 0xfe200078e0209 0xd2511f530c1c7424 at 0x2140
 uses 314
 modifier-uses "" 314
 modifier-uses "" 314
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IMAD 0-11=0x424 74=0x1 91=0x0
 guard tae0b382447 12-15
 choice tc8496fed22 73
 text ".X"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  integer 32-63 signed
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 81-83
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0x824 74=0x0 91=0x0
 guard tae0b382447 12-15
 choice t97899f4d2d 122-123 24-31=0xff 32-63=0x0 32-63=0x1 32-63=0x2,0x4,0x8,0x10,0x20,0x40,0x80,0x100,0x200,0x400,0x800,0x1000,0x2000,0x4000,0x8000,0x20000,0x40000,0x80000,0x100000,0x200000,0x400000,0x800000,0x1000000,0x2000000,0x4000000,0x8000000,0x10000000,0x20000000,0x40000000 64-71=0xff
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83 87-90
 example 0x1fe200078e0213 0x10000002117824 at 0x5660
 uses 199529
 modifier-uses "" 149855 ".IADD" 26 ".SHL" 49648
 modifier-uses "" 120094 ".U32" 79435
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IMAD 0-11=0x824 74=0x1 91=0x0
 guard tae0b382447 12-15
 choice tc8496fed22 73
 text ".X"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 operand
  choice t1d3b183606 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83
 example 0xfca00000e060f 0x80c121092c7824 at 0x8b0
 uses 16
 modifier-uses "" 16
 modifier-uses ".X" 16
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0x825 74=0x0 91=0x0
 guard tae0b382447 12-15
 text ".WIDE"
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0x8fd800078e0206 0x41f067825 at 0x350
 uses 364652
 modifier-uses ".WIDE" 364652
 modifier-uses "" 296595 ".U32" 68057
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t2e0fa41530

form IMAD 0-11=0x825 74=0x1 91=0x0
 guard tae0b382447 12-15
 text ".WIDE"
 choice tc8496fed22 73
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 operand
  choice t1d3b183606 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfca00000e0408 0xcccccccc03047825 at 0x100
 uses 38
 modifier-uses ".WIDE" 38
 modifier-uses ".U32" 38
 modifier-uses ".X" 38
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0x827 74=0x0 91=0x0
 guard tae0b382447 12-15
 text ".HI"
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfd800078e00ff 0xd2511f5300007827 at 0x1ff0
 uses 1109
 modifier-uses ".HI" 1109
 modifier-uses ".U32" 1109
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t2e0fa41530

form IMAD 0-11=0x827 74=0x1 91=0x0
 guard tae0b382447 12-15
 text ".HI"
 choice tc8496fed22 73
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 operand
  choice t1d3b183606 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0xc24 74=0x0 91=0x1
 guard tae0b382447 12-15
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83 87-90
 example 0x1fe4000f8e02ff 0x807037c24 at 0xa20
 uses 195500
 modifier-uses "" 195500
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IMAD 0-11=0xc24 74=0x1 91=0x1
 guard tae0b382447 12-15
 choice tc8496fed22 73
 text ".X"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  choice t1d3b183606 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 81-83
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0xc25 74=0x0 91=0x1
 guard tae0b382447 12-15
 text ".WIDE"
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0x2fc8000f8e0004 0x400047c25 at 0xa40
 uses 104476
 modifier-uses ".WIDE" 104476
 modifier-uses "" 4650 ".U32" 99826
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t2e0fa41530

form IMAD 0-11=0xc25 74=0x1 91=0x1
 guard tae0b382447 12-15
 text ".WIDE"
 choice tc8496fed22 73
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  choice t1d3b183606 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfca00080e040a 0x705047c25 at 0x110
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0xc27 74=0x0 91=0x1
 guard tae0b382447 12-15
 text ".HI"
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfc8000f8e00ff 0x812187c27 at 0x1780
 uses 82
 modifier-uses ".HI" 82
 modifier-uses ".U32" 82
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t2e0fa41530

form IMAD 0-11=0xc27 74=0x1 91=0x1
 guard tae0b382447 12-15
 text ".HI"
 choice tc8496fed22 73
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  choice t1d3b183606 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0xe24 74=0x0 91=0x1
 guard tae0b382447 12-15
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  choice t649025d734 63
  register UR 32-39 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83 87-90
 example 0xfe2000f8e0205 0x500157e24 at 0x160
 uses 8158
 modifier-uses "" 8158
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form IMAD 0-11=0xe24 74=0x1 91=0x1
 guard tae0b382447 12-15
 choice tc8496fed22 73
 text ".X"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 81-83
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0xe25 74=0x0 91=0x1
 guard tae0b382447 12-15
 text ".WIDE"
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  choice t649025d734 63
  register UR 32-39 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfc8000f8e0008 0x406047e25 at 0x300
 uses 2551
 modifier-uses ".WIDE" 2551
 modifier-uses "" 619 ".U32" 1932
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t2e0fa41530

form IMAD 0-11=0xe25 74=0x1 91=0x1
 guard tae0b382447 12-15
 text ".WIDE"
 choice tc8496fed22 73
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0xe27 74=0x0 91=0x1
 guard tae0b382447 12-15
 text ".HI"
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  choice t649025d734 63
  register UR 32-39 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfe2000f8e0007 0x405077e27 at 0x490
 uses 90
 modifier-uses ".HI" 90
 modifier-uses ".U32" 90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t2e0fa41530

form IMAD 0-11=0xe27 74=0x1 91=0x1
 guard tae0b382447 12-15
 text ".HI"
 choice tc8496fed22 73
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form IMMA 0-11=0x237 72-74=0x4 91=0x0
 guard tae0b382447 12-15
 choice t747655395d 75,85-86
 choice ta92cceaf19 76-77,83
 choice ta92cceaf19 78-79,84
 choice t3d83a2faf1 82
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  text ".ROW"
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
  text ".COL"
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfec0000405c04 0x8884047237 at 0x2250
 uses 768
 modifier-uses ".16816" 256 ".16832" 512
 modifier-uses ".S8" 768
 modifier-uses ".S8" 768
 modifier-uses "" 512 ".SAT" 256
 access
  touches R 16-23 zero by t80f8cbbd6b
  touches R 24-31 zero by tf316c17039 75
  touches R 32-39 zero by tb22651c830 75
  touches R 64-71 zero by t0b721e3c02
  touches UP 87-89 zero invert=0x7 by t42c81bfd27

form IMMA 0-11=0x237 72-74=0x5 81=0x0 91=0x0
 guard tae0b382447 12-15
 text ".SP"
 choice tf901da532a 75,85-86
 choice ta92cceaf19 76-77,83
 choice ta92cceaf19 78-79,84
 choice t3d83a2faf1 82
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  text ".ROW"
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
  text ".COL"
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  register R 40-47 zero
 operand
  integer 48-49
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20ff6000060550c 0x804047237 at 0x160
 access
  touches R 16-23 zero by t80f8cbbd6b
  touches R 24-31 zero by t4846107b84 75
  touches R 32-39 zero by taea4af15ed 75
  touches R 64-71 zero by t0b721e3c02
  touches UP 87-89 zero invert=0x7 by t42c81bfd27
  touches R 40-47 zero by t42c81bfd27

form IMNMX 0-11=0x217 91=0x0
 guard tae0b382447 12-15
 choice t32595118cb 73-74
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register P 77-79 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc40003ffe600 0x40e047217 at 0x870
 uses 1557
 modifier-uses ".S64" 1005 ".U64" 552
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 16-23 zero by te82af7f621 74
  touches R 24-31 zero by tb22651c830 74
  touches R 32-39 zero by tb22651c830 74
  touches P 87-89 zero by t42c81bfd27
  touches P 77-79 zero by t42c81bfd27

form IMNMX 0-11=0x817 91=0x0
 guard tae0b382447 12-15
 choice t32595118cb 73-74
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register P 77-79 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc60003ffe600 0x2004047817 at 0xd0
 uses 4
 modifier-uses ".U64" 4
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 16-23 zero by te82af7f621 74
  touches R 24-31 zero by tb22651c830 74
  touches P 87-89 zero by t42c81bfd27
  touches P 77-79 zero by t42c81bfd27

form IMNMX 0-11=0xc17 91=0x1
 guard tae0b382447 12-15
 choice t32595118cb 73-74
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register P 77-79 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fcc000bffe600 0x10041e7c17 at 0x2c0
 uses 992
 modifier-uses ".S64" 562 ".U64" 430
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 16-23 zero by te82af7f621 74
  touches R 24-31 zero by tb22651c830 74
  touches UR 32-39 zero by tb22651c830 74
  touches P 87-89 zero by t42c81bfd27
  touches P 77-79 zero by t42c81bfd27

form IPA 0-11=0x326 77=0x0 91=0x0
 guard tae0b382447 12-15
 choice t2da1648c55 78-79
 choice t786f822d6b 76
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  text "a["
  integer 64-71 shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 32-39
 doubtful 32-39
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5

form IPA 0-11=0x326 76-77=0x2 91=0x0
 guard tae0b382447 12-15
 choice t2da1648c55 78-79
 text ".OFFSET"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  text "a["
  integer 64-71 shift=2 addend
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form IPA 0-11=0x926 76-77=0x2 91=0x0
 guard tae0b382447 12-15
 choice t2da1648c55 78-79
 text ".OFFSET"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  text "a["
  integer 64-71 shift=2 addend
  text "]"
 operand
  integer 32-63
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5

form IPA 0-11=0x526 77=0x0 91=0x1
 guard tae0b382447 12-15
 choice t2da1648c55 78-79
 choice t786f822d6b 76
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  text "a["
  register UR 24-31 zero addend
  integer 64-71 shift=2 addend omit t6eab4eba52 64-71=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 32-39
 doubtful 32-39
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27

form IPA 0-11=0x526 76-77=0x2 91=0x1
 guard tae0b382447 12-15
 choice t2da1648c55 78-79
 text ".OFFSET"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  text "a["
  register UR 24-31 zero addend
  integer 64-71 shift=2 addend omit t6eab4eba52 64-71=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form IPA 0-11=0x926 76-77=0x2 91=0x1
 guard tae0b382447 12-15
 choice t2da1648c55 78-79
 text ".OFFSET"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  text "a["
  register UR 24-31 zero addend
  integer 64-71 shift=2 addend omit t6eab4eba52 64-71=0x0
  text "]"
 operand
  integer 32-63
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27

form ISBERD 0-11=0x923 91=0x0
 guard tae0b382447 12-15
 choice t4c532d584c 79
 choice t71941d15d1 76-77
 choice t06e84293c2 78
 choice td804f9b509 74-75
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend omit tb2dee854e8 24-31=0xff 40-55=0x0
  integer 40-55 addend omit t6eab4eba52 40-55=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form ISBEWR 0-11=0x927 79=0x1 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".O"
 choice te648122538 76-77
 choice t06e84293c2 78
 choice td804f9b509 74-75
 operand
  text "["
  register R 24-31 zero addend omit tb2dee854e8 24-31=0xff 40-55=0x0
  integer 40-55 addend omit t6eab4eba52 40-55=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form ISETP 0-11=0x20c 72=0x0 91=0x0
 guard tae0b382447 12-15
 choice t7ac29b1a58 76-78
 choice t32595118cb 73,80
 choice t46a60667cd 74-75
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 68-70
 example 0xfe20003f05270 0x242300720c at 0x65a0
 uses 269798
 modifier-uses ".EQ" 3892 ".GE" 94406 ".GT" 39584 ".LE" 1711 ".LT" 24444 ".NE" 105761
 modifier-uses "" 195465 ".S64" 23226 ".U32" 47333 ".U64" 3774
 modifier-uses ".AND" 243944 ".OR" 25854
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by tb22651c830 80
  touches R 32-39 zero by tb22651c830 80
  touches P 87-89 zero by t42c81bfd27

form ISETP 0-11=0x20c 72=0x1 91=0x0
 guard tae0b382447 12-15
 choice t7ac29b1a58 76-78
 choice t32595118cb 73,80
 choice t46a60667cd 74-75
 text ".EX"
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice tf79d8e4e6b 71
  register P 68-70 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by tb22651c830 80
  touches R 32-39 zero by tb22651c830 80
  touches P 87-89 zero by t42c81bfd27
  touches P 68-70 zero by t42c81bfd27

form ISETP 0-11=0x80c 72=0x0 91=0x0
 guard tae0b382447 12-15
 choice t7ac29b1a58 76-78
 choice t32595118cb 73,80
 choice t46a60667cd 74-75
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 68-70
 example 0x4fe20003f06270 0x90d00780c at 0x32e0
 uses 143374
 modifier-uses ".EQ" 4286 ".GE" 66504 ".GT" 28907 ".LE" 924 ".LT" 2878 ".NE" 39875
 modifier-uses "" 83219 ".S64" 5481 ".U32" 52270 ".U64" 2404
 modifier-uses ".AND" 134490 ".OR" 8882 ".XOR" 2
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by tb22651c830 80
  touches P 87-89 zero by t42c81bfd27

form ISETP 0-11=0x80c 72=0x1 91=0x0
 guard tae0b382447 12-15
 choice t7ac29b1a58 76-78
 choice t32595118cb 73,80
 choice t46a60667cd 74-75
 text ".EX"
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice tf79d8e4e6b 71
  register P 68-70 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by tb22651c830 80
  touches P 87-89 zero by t42c81bfd27
  touches P 68-70 zero by t42c81bfd27

form ISETP 0-11=0xc0c 72=0x0 91=0x1
 guard tae0b382447 12-15
 choice t7ac29b1a58 76-78
 choice t32595118cb 73,80
 choice t46a60667cd 74-75
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 68-70
 example 0x2fda000bf06270 0x507007c0c at 0x60
 uses 241717
 modifier-uses ".EQ" 22575 ".GE" 106915 ".GT" 8713 ".LE" 11599 ".LT" 39104 ".NE" 52811
 modifier-uses "" 210861 ".S64" 11077 ".U32" 17294 ".U64" 2485
 modifier-uses ".AND" 212365 ".OR" 29352
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by tb22651c830 80
  touches UR 32-39 zero by tb22651c830 80
  touches P 87-89 zero by t42c81bfd27

form ISETP 0-11=0xc0c 72=0x1 91=0x1
 guard tae0b382447 12-15
 choice t7ac29b1a58 76-78
 choice t32595118cb 73,80
 choice t46a60667cd 74-75
 text ".EX"
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice tf79d8e4e6b 71
  register P 68-70 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by tb22651c830 80
  touches UR 32-39 zero by tb22651c830 80
  touches P 87-89 zero by t42c81bfd27
  touches P 68-70 zero by t42c81bfd27

form JMP 0-11=0x94a 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t06004ddc07 85-86
 choice te3feda6d8f 32-33,84
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  integer 16-23,34-80 shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 24-31 82
 access gaps t3e66641b7e
  touches P 87-89 zero by te0d57689e9

form JMP 0-11=0x54a 32-33=0x1 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice t06004ddc07 85-86
 text ".U"
 choice tc484da7720 84
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice tf79d8e4e6b 27
  register UP 24-26 zero
 operand
  integer 16-23,34-80 shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 82
 access gaps t3e66641b7e
  touches P 87-89 zero by te0d57689e9
  touches UP 24-26 zero by te0d57689e9

form JMP 0-11=0x94a 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice t06004ddc07 85-86
 choice t0e53d9a245 32-33
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice t1d3b183606 82
  register UR 24-31 zero
 operand
  integer 16-23,34-80 shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 84
 access gaps t3e66641b7e
  touches P 87-89 zero by te0d57689e9
  touches UR 24-31 zero by te0d57689e9

form JMX 0-11=0x94c 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t06004ddc07 85-86
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register R 24-31 zero
 operand spaced omit t6eab4eba52 16-23,34-81=0x0
  integer 16-23,34-81 signed shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 87-89 zero by t42c81bfd27
  touches R 24-31 zero by ta8c026c532

form JMXU 0-11=0x959 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice t06004ddc07 85-86
 choice tf2aa9bcaa2 32-33
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register UR 24-31 zero
 operand spaced omit t6eab4eba52 16-23,34-81=0x0
  integer 16-23,34-81 signed shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 87-89 zero by t42c81bfd27
  touches UR 24-31 zero by ta8c026c532

form KILL 0-11=0x95b 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 87-89 zero by t42c81bfd27

form LD 0-11=0x980 24-31=0xff 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice td8362f6fb2 84-86
 choice t6c5370158a 68-69
 choice t027b8876d9 73-75
 choice td2fed19129 77-80
 operand
  register R 16-23 zero
 operand
  text "["
  integer 32-63 addend
  text "]"
 operand omit t9ea1244fd4 67 64-66=0x0
  choice tf79d8e4e6b 67
  register P 64-66 zero invert=0x7
 rule t972c12a51d 32-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t9593a27b4a 73-75
  touches P 64-66 zero invert=0x7 by t42c81bfd27

form LD 0-11=0x980 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice td8362f6fb2 84-86
 choice t6c5370158a 68-69
 choice t027b8876d9 73-75
 choice td2fed19129 77-80
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  integer 32-63 signed addend omit t6eab4eba52 32-63=0x0
  text "]"
 operand omit t9ea1244fd4 67 64-66=0x0
  choice tf79d8e4e6b 67
  register P 64-66 zero invert=0x7
 rule t80fc7f1c28 24-31=0xff 32-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xea80000100900 0x4057980 at 0xd0
 uses 80
 modifier-uses ".E" 80
 modifier-uses "" 80
 modifier-uses "" 80
 modifier-uses "" 64 ".64" 16
 modifier-uses "" 80
 access
  touches R 16-23 zero by t9593a27b4a 73-75
  touches R 24-31 zero by tb22651c830 72
  touches P 64-66 zero invert=0x7 by t42c81bfd27

form LD 0-11=0x980 76=0x0 91=0x1
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice td8362f6fb2 84-86
 choice t6c5370158a 68-69
 choice t027b8876d9 73-75
 choice td2fed19129 77-80
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 90
  register UR 32-39 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand omit t9ea1244fd4 67 64-66=0x0
  choice tf79d8e4e6b 67
  register P 64-66 zero invert=0x7
 rule tba7530b8d7 72,90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1ea80008100900 0x3004ff057980 at 0xc0
 access
  touches R 16-23 zero by t9593a27b4a 73-75
  touches R 24-31 zero by tb22651c830 90
  touches UR 32-39 zero by tb22651c830 72
  touches P 64-66 zero invert=0x7 by t42c81bfd27

form LD 0-11=0x980 72=0x1 76=0x1 90-91=0x3
 guard tae0b382447 12-15
 text ".E"
 choice td8362f6fb2 84-86
 choice t6c5370158a 68-69
 choice t027b8876d9 73-75
 choice td2fed19129 77-80
 operand
  register R 16-23 zero
 operand
  text "desc["
  register UR 32-39 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand omit t9ea1244fd4 67 64-66=0x0
  choice tf79d8e4e6b 67
  register P 64-66 zero invert=0x7
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x362000c101900 0x606047980 at 0x380
 uses 51181
 modifier-uses ".E" 51181
 modifier-uses "" 51181
 modifier-uses "" 51181
 modifier-uses "" 15620 ".128" 6459 ".64" 12674 ".S8" 244 ".U16" 11968 ".U8" 4216
 modifier-uses "" 48646 ".STRONG.SM" 1284 ".STRONG.SYS" 1251
 access
  touches R 16-23 zero by t9593a27b4a 73-75
  touches UR 32-39 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches P 64-66 zero invert=0x7 by t42c81bfd27

form LDC 0-11=0xb82 91=0x0
 guard tae0b382447 12-15
 choice tc2fd5a7204 73-75
 choice td0c2f48b9f 78-79
 operand
  register R 16-23 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  register R 24-31 zero addend omit tb2dee854e8 24-31=0xff 38-53=0x0
  integer 38-53 signed addend omit t6eab4eba52 38-53=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe620000000a00 0xe800ff027b82 at 0x20
 uses 213391
 modifier-uses "" 92472 ".64" 117891 ".S8" 280 ".U16" 334 ".U8" 2414
 modifier-uses "" 213391
 access
  touches R 16-23 zero by t6091864cfd 73,75
  touches R 24-31 zero by t42c81bfd27

form LDC 0-11=0x582 64-71=0xff 91=0x1
 guard tae0b382447 12-15
 choice tc2fd5a7204 73-75
 choice td0c2f48b9f 78-79
 operand
  register R 16-23 zero
 operand
  text "cx["
  register UR 24-31 zero addend
  text "]"
  text "["
  integer 38-53 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t6091864cfd 73,75
  touches UR 24-31 zero by ta8c026c532

form LDC 0-11=0x582 91=0x1
 guard tae0b382447 12-15
 choice tc2fd5a7204 73-75
 choice td0c2f48b9f 78-79
 operand
  register R 16-23 zero
 operand
  text "cx["
  register UR 24-31 zero addend
  text "]"
  text "["
  register R 64-71 zero addend
  integer 38-53 signed addend omit t6eab4eba52 38-53=0x0
  text "]"
 rule t972c12a51d 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t6091864cfd 73,75
  touches UR 24-31 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27

form LDCU 0-11=0x3ac 91=0x1 113-115=0x7
 guard t609cd5d56c 12-15
 text ".256"
 operand
  register UR 72-79 zero
 operand
  register UR 16-23 zero
 operand
  text "["
  register UR 24-31 zero addend omit tb2dee854e8 24-31=0xff 38-69=0x0
  integer 38-69 signed addend omit t6eab4eba52 38-69=0x0
  text "]"
 operand omit t6eab4eba52 32-35,80-83=0xff
  integer 32-35,80-83
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 72-79 zero by t59f3c93b0d 80-83
  touches UR 16-23 zero by t78e1d8af3f 32-35
  touches UR 24-31 zero by ta8c026c532
  touches UP 87-89 zero by t42c81bfd27

form LDCU 0-11=0x5ac 91=0x1
 guard t609cd5d56c 12-15
 text ".256"
 operand
  register UR 72-79 zero
 operand
  register UR 16-23 zero
 operand
  text "cx["
  register UR 24-31 zero addend
  text "]"
  text "["
  register UR 64-71 zero addend omit tb2dee854e8 64-71=0xff 37-53=0x0
  integer 37-53 signed addend omit t6eab4eba52 37-53=0x0
  text "]"
 operand omit t6eab4eba52 32-35,80-83=0xff
  integer 32-35,80-83
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 72-79 zero by t59f3c93b0d 80-83
  touches UR 16-23 zero by t78e1d8af3f 32-35
  touches UR 24-31 zero by ta8c026c532
  touches UR 64-71 zero by t42c81bfd27

form LDCU 0-11=0x7ac 91=0x1 113-115=0x7
 guard t609cd5d56c 12-15
 choice t027b8876d9 73-75
 choice t2ae3ba0b7d 80-81
 operand
  register UR 16-23 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  register UR 24-31 zero addend omit tb2dee854e8 24-31=0xff 37-53=0x0
  integer 37-53 signed addend omit t6eab4eba52 37-53=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xea20008000a00 0x6b00ff0a77ac at 0x30
 uses 242083
 modifier-uses "" 120224 ".128" 9207 ".64" 106302 ".U16" 278 ".U8" 6072
 modifier-uses "" 242083
 access
  touches UR 16-23 zero by t689d6511d2 73-75,80-81
  touches UR 24-31 zero by t42c81bfd27

form LDCU 0-11=0x9ac 91=0x1 113-115=0x7
 guard t609cd5d56c 12-15
 choice t027b8876d9 73-75
 choice t2ae3ba0b7d 80-81
 operand
  register UR 16-23 zero
 operand
  text "["
  register UR 24-31 zero addend omit tb2dee854e8 24-31=0xff 38-69=0x0
  integer 38-69 signed addend omit t6eab4eba52 38-69=0x0
  text "]"
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t689d6511d2 73-75,80-81
  touches UR 24-31 zero by ta8c026c532
  touches UP 87-89 zero by t42c81bfd27

form LDCU 0-11=0xbac 91=0x1
 guard t609cd5d56c 12-15
 choice t027b8876d9 73-75
 choice t2ae3ba0b7d 80-81
 operand
  register UR 16-23 zero
 operand
  text "cx["
  register UR 24-31 zero addend
  text "]"
  text "["
  register UR 64-71 zero addend omit tb2dee854e8 64-71=0xff 37-53=0x0
  integer 37-53 signed addend omit t6eab4eba52 37-53=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t689d6511d2 73-75,80-81
  touches UR 24-31 zero by ta8c026c532
  touches UR 64-71 zero by t42c81bfd27

form LDCU 0-11=0xdac 91=0x1 113-115=0x7
 guard t609cd5d56c 12-15
 text ".256"
 operand
  register UR 72-79 zero
 operand
  register UR 16-23 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  register UR 24-31 zero addend omit tb2dee854e8 24-31=0xff 37-53=0x0
  integer 37-53 signed addend omit t6eab4eba52 37-53=0x0
  text "]"
 operand omit t6eab4eba52 32-35,80-83=0xff
  integer 32-35,80-83
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 72-79 zero by t59f3c93b0d 80-83
  touches UR 16-23 zero by t78e1d8af3f 32-35
  touches UR 24-31 zero by t42c81bfd27

form LDG 0-11=0x381 24-31=0xff 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice td8362f6fb2 84-86
 choice t6c5370158a 68-69
 choice t027b8876d9 73-75
 choice td2fed19129 77-80
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  integer 40-63 addend
  text "]"
 operand omit t9ea1244fd4 67 64-66=0x0
  choice tf79d8e4e6b 67
  register P 64-66 zero invert=0x7
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t9593a27b4a 73-75
  touches P 64-66 zero invert=0x7 by t42c81bfd27

form LDG 0-11=0x381 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice td8362f6fb2 84-86
 choice t6c5370158a 68-69
 choice t027b8876d9 73-75
 choice td2fed19129 77-80
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand omit t9ea1244fd4 67 64-66=0x0
  choice tf79d8e4e6b 67
  register P 64-66 zero invert=0x7
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xee800001e0b00 0x40000d4c07381 at 0x396d0
 uses 4056
 modifier-uses ".E" 4056
 modifier-uses "" 4056
 modifier-uses "" 2928 ".LTC128B" 1128
 modifier-uses "" 862 ".128" 680 ".64" 2514
 modifier-uses "" 3950 ".STRONG.GPU" 106
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t9593a27b4a 73-75
  touches R 24-31 zero by tb22651c830 72
  touches P 64-66 zero invert=0x7 by t42c81bfd27

form LDG 0-11=0x97e 76=0x0 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice td8362f6fb2 84-86
 choice t6dba930154 81-82
 choice t6c5370158a 73-74
 text ".256"
 choice td2fed19129 77-80
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  choice t12bc102d8d 75 24-31=0xff
  register UR 32-39 zero addend
  integer 40-56 signed shift=5 addend omit t6eab4eba52 40-56=0x0
  text "]"
 operand omit t6eab4eba52 57-63,72=0xff
  integer 57-63,72
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register P 87-89 zero invert=0x7
 rule tc70ff0498f 78-82
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 75
 access
  touches R 64-71 zero by t99ed20fc63 61-63,72
  touches R 16-23 zero by t78e1d8af3f 57-60
  touches R 24-31 zero by tb22651c830 75
  touches UR 32-39 zero by t2e0fa41530
  touches P 87-89 zero invert=0x7 by t42c81bfd27

form LDG 0-11=0x97e 75-76=0x3 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice td8362f6fb2 84-86
 choice t6dba930154 81-82
 choice t6c5370158a 73-74
 text ".256"
 choice td2fed19129 77-80
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  text "desc["
  register UR 32-39 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 40-56 signed shift=5 addend omit t6eab4eba52 40-56=0x0
  text "]"
 operand omit t6eab4eba52 57-63,72=0xff
  integer 57-63,72
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register P 87-89 zero invert=0x7
 rule t6801ff0a8a 24-31=0xff
 rule tc70ff0498f 78-82
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21ea80008121908 0xfe0000040404797e at 0xa0
 uses 30
 modifier-uses ".E" 30
 modifier-uses "" 30
 modifier-uses ".ENL2" 30
 modifier-uses "" 30
 modifier-uses ".256" 30
 modifier-uses "" 8 ".CONSTANT" 22
 access
  touches R 64-71 zero by t99ed20fc63 61-63,72
  touches R 16-23 zero by t78e1d8af3f 57-60
  touches UR 32-39 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches P 87-89 zero invert=0x7 by t42c81bfd27

form LDG 0-11=0x981 76=0x0 91=0x1
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice td8362f6fb2 84-86
 choice t6c5370158a 68-69
 choice t027b8876d9 73-75
 choice td2fed19129 77-80
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 90
  register UR 32-39 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand omit t9ea1244fd4 67 64-66=0x0
  choice tf79d8e4e6b 67
  register P 64-66 zero invert=0x7
 rule tba7530b8d7 72,90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xf62000c1e0d20 0x10010e2840981 at 0x4990
 uses 1861
 modifier-uses ".E" 1861
 modifier-uses "" 1861
 modifier-uses "" 133 ".LTC128B" 1728
 modifier-uses "" 555 ".128" 704 ".64" 602
 modifier-uses "" 1861
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t9593a27b4a 73-75
  touches R 24-31 zero by tb22651c830 90
  touches UR 32-39 zero by tb22651c830 72
  touches P 64-66 zero invert=0x7 by t42c81bfd27

form LDG 0-11=0x981 72=0x1 76=0x1 90-91=0x3
 guard tae0b382447 12-15
 text ".E"
 choice td8362f6fb2 84-86
 choice t6c5370158a 68-69
 choice t027b8876d9 73-75
 choice td2fed19129 77-80
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "desc["
  register UR 32-39 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand omit t9ea1244fd4 67 64-66=0x0
  choice tf79d8e4e6b 67
  register P 64-66 zero invert=0x7
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xf28000c1e9500 0x1230157981 at 0xff0
 uses 569291
 modifier-uses ".E" 569291
 modifier-uses "" 487893 ".EF" 76918 ".NA" 4480
 modifier-uses "" 565739 ".LTC128B" 3552
 modifier-uses "" 135038 ".128" 69383 ".64" 112199 ".S16" 22 ".S8" 27435 ".U16" 219781 ".U8" 5433
 modifier-uses "" 256108 ".CONSTANT" 189259 ".STRONG.GPU" 26827 ".STRONG.SM" 76800 ".STRONG.SYS" 20297
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t9593a27b4a 73-75
  touches UR 32-39 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches P 64-66 zero invert=0x7 by t42c81bfd27

form LDGDEPBAR 0-11=0x9af 91=0x0
 guard tae0b382447 12-15
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe240000000000 0x79af at 0x7880
 uses 4601
 access

form LDGMC 0-11=0x9a4 72=0x1 77-80=0xa 82=0x0 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice t60db8e1259 87-90
 choice t52669c0077 73-75
 text ".STRONG"
 text ".SYS"
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 81
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule tc1d8db2135 81 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1ea80008014104 0xff0579a4 at 0xa0
 access
  touches R 16-23 zero by t667c1f7123 74
  touches R 24-31 zero by t617e8e4046 81
  touches UR 64-71 zero by ta8c026c532

form LDGMC 0-11=0x9a4 72=0x1 77-82=0x3a 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice t60db8e1259 87-90
 choice t52669c0077 73-75
 text ".STRONG"
 text ".SYS"
 operand
  register R 16-23 zero
 operand
  text "desc["
  register UR 64-71 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t667c1f7123 74
  touches UR 64-71 zero by ta8c026c532
  touches R 24-31 zero by ta8c026c532

form LDGMC 0-11=0x9a5 72=0x1 77-80=0xa 82=0x0 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice tead2f64020 88-89
 choice t41ab4f64bf 73-76,87
 text ".RN"
 text ".STRONG"
 text ".SYS"
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 81
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule tc1d8db2135 81 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1ea80008014104 0xff0579a5 at 0xa0
 access
  touches R 16-23 zero by t2563aba317 73-76,87
  touches R 24-31 zero by t617e8e4046 81
  touches UR 64-71 zero by ta8c026c532

form LDGMC 0-11=0x9a5 72=0x1 77-82=0x3a 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice tead2f64020 88-89
 choice t41ab4f64bf 73-76,87
 text ".RN"
 text ".STRONG"
 text ".SYS"
 operand
  register R 16-23 zero
 operand
  text "desc["
  register UR 64-71 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t2563aba317 73-76,87
  touches UR 64-71 zero by ta8c026c532
  touches R 24-31 zero by ta8c026c532

form LDGSTS 0-11=0xdae 76=0x0 83=0x1 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice tca53ff49a8 81
 choice td8362f6fb2 84-86
 choice t6c5370158a 72-73
 choice t42161400b0 74-75
 choice t6d3ab96b20 82
 choice t3a65e3c18e 77-80
 operand
  text "["
  register R 16-23 zero addend omit t6eab4eba52 16-23=0xff
  register UR 64-71 zero addend
  integer 44-63 signed addend omit t6eab4eba52 44-63=0x0
  text "]"
 operand
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 32-43 signed addend omit t6eab4eba52 32-43=0x0
  text "]"
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x7e4000b980a21 0x600000a8a41dae at 0x2e90
 uses 550
 modifier-uses ".E" 550
 modifier-uses "" 358 ".BYPASS" 192
 modifier-uses "" 550
 modifier-uses ".LTC128B" 550
 modifier-uses "" 100 ".128" 372 ".64" 78
 modifier-uses "" 550
 modifier-uses "" 550
 access
  touches R 16-23 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches R 24-31 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form LDGSTS 0-11=0xdae 76=0x1 83=0x1 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice tca53ff49a8 81
 choice td8362f6fb2 84-86
 choice t6c5370158a 72-73
 choice t42161400b0 74-75
 choice t6d3ab96b20 82
 choice t3a65e3c18e 77-80
 operand
  text "["
  register R 16-23 zero addend omit t6eab4eba52 16-23=0xff
  register UR 64-71 zero addend
  integer 44-63 signed addend omit t6eab4eba52 44-63=0x0
  text "]"
 operand
  text "desc["
  register UR 64-71 zero bias=1 addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 32-43 signed addend omit t6eab4eba52 32-43=0x0
  text "]"
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x22fe2000b981804 0x4ff7dae at 0x110
 access
  touches R 16-23 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches UR 64-71 zero bias=1 by t42c81bfd27
  touches R 24-31 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form LDGSTS 0-11=0xfae 76=0x0 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice tca53ff49a8 81
 choice td8362f6fb2 84-86
 choice t6c5370158a 72-73
 choice t42161400b0 74-75
 choice t6d3ab96b20 82
 choice t3a65e3c18e 77-80
 operand
  text "["
  register R 16-23 zero addend omit tb2dee854e8 16-23=0xff 44-63=0x0
  integer 44-63 signed addend omit t6eab4eba52 44-63=0x0
  text "]"
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 83
  register UR 64-71 zero addend omit t6eab4eba52 64-71=0xff
  integer 32-43 signed addend omit t6eab4eba52 32-43=0x0
  text "]"
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe800089a06ff 0x800801e077fae at 0x1ee0
 uses 2682
 modifier-uses ".E" 2682
 modifier-uses "" 1914 ".BYPASS" 768
 modifier-uses "" 2682
 modifier-uses ".LTC128B" 2682
 modifier-uses "" 412 ".128" 1452 ".64" 818
 modifier-uses "" 2682
 modifier-uses "" 2682
 access
  touches R 16-23 zero by t42c81bfd27
  touches R 24-31 zero by t2e0fa41530
  touches UR 64-71 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form LDGSTS 0-11=0xfae 76=0x1 83=0x1 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice tca53ff49a8 81
 choice td8362f6fb2 84-86
 choice t6c5370158a 72-73
 choice t42161400b0 74-75
 choice t6d3ab96b20 82
 choice t3a65e3c18e 77-80
 operand
  text "["
  register R 16-23 zero addend omit tb2dee854e8 16-23=0xff 44-63=0x0
  integer 44-63 signed addend omit t6eab4eba52 44-63=0x0
  text "]"
 operand
  text "desc["
  register UR 64-71 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 32-43 signed addend omit t6eab4eba52 32-43=0x0
  text "]"
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e2000b1a1010 0x200000040d7fae at 0x12e0
 uses 36475
 modifier-uses ".E" 36475
 modifier-uses "" 25232 ".BYPASS" 11243
 modifier-uses "" 36475
 modifier-uses "" 28797 ".LTC128B" 7678
 modifier-uses "" 12672 ".128" 11243 ".64" 12560
 modifier-uses "" 36475
 modifier-uses "" 36475
 access
  touches R 16-23 zero by t42c81bfd27
  touches UR 64-71 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form LDL 0-11=0x983 24-31=0xff 91=0x0
 guard tae0b382447 12-15
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 operand
  register R 16-23 zero
 operand
  text "["
  integer 40-63 addend
  text "]"
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1ea80000100800 0x3000ff057983 at 0x90
 access
  touches R 16-23 zero by t9593a27b4a 73-75

form LDL 0-11=0x983 91=0x0
 guard tae0b382447 12-15
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xea80000100a00 0xffffc0003b067983 at 0x12d0
 uses 17864
 modifier-uses "" 17020 ".LU" 844
 modifier-uses "" 6244 ".128" 2804 ".64" 8808 ".S16" 8
 access
  touches R 16-23 zero by t9593a27b4a 73-75
  touches R 24-31 zero by t42c81bfd27

form LDL 0-11=0x983 76=0x0 91=0x1
 guard tae0b382447 12-15
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 32-39 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3ea20008100a00 0xaff107983 at 0x25e0
 uses 7376
 modifier-uses "" 7376
 modifier-uses "" 2292 ".128" 1308 ".64" 3476 ".U8" 300
 access
  touches R 16-23 zero by t9593a27b4a 73-75
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form LDL 0-11=0x983 76=0x1 91=0x1
 guard tae0b382447 12-15
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 operand
  register R 16-23 zero
 operand
  text "desc["
  register UR 32-39 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t9593a27b4a 73-75
  touches UR 32-39 zero by ta8c026c532
  touches R 24-31 zero by ta8c026c532

form LDS 0-11=0x984 24-31=0xff 91=0x0
 guard tae0b382447 12-15
 choice t027b8876d9 73-75
 operand
  register R 16-23 zero
 operand
  text "["
  integer 40-63 addend
  text "]"
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t9593a27b4a 73-75

form LDS 0-11=0x984 91=0x0
 guard tae0b382447 12-15
 choice t027b8876d9 73-75
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  choice tbffd70cc1e 78-79 24-31=0xff
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000800 0x1098000d157984 at 0x450
 uses 488973
 modifier-uses "" 205938 ".128" 110571 ".64" 132208 ".S16" 82 ".S8" 2478 ".U16" 37308 ".U8" 388
 access
  touches R 16-23 zero by t9593a27b4a 73-75
  touches R 24-31 zero by t42c81bfd27

form LDS 0-11=0x984 91=0x1
 guard tae0b382447 12-15
 choice t027b8876d9 73-75
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend omit t994ed5d068 78-79 24-31=0xff
  choice t005c425288 78-79
  register UR 32-39 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe1e0008000c00 0x1c00a041c7984 at 0x24f0
 uses 97067
 modifier-uses "" 27917 ".128" 43664 ".64" 21364 ".S8" 3618 ".U16" 8 ".U8" 496
 access
  touches R 16-23 zero by t9593a27b4a 73-75
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form LDSM 0-11=0x83b 91=0x0
 guard tae0b382447 12-15
 choice t4c74c1648f 75-77
 choice t66cee13342 78-80
 choice tb04ce79f24 72-73
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend omit tb2dee854e8 24-31=0xff 40-63=0x0
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xf280000000200 0x180000044c783b at 0x2890
 uses 1050
 modifier-uses ".16" 1050
 modifier-uses ".M88" 1046 ".MT88" 4
 modifier-uses ".2" 72 ".4" 978
 access
  touches R 16-23 zero by td5adb24486 72-73,80
  touches R 24-31 zero by t42c81bfd27

form LDSM 0-11=0x83b 91=0x1
 guard tae0b382447 12-15
 choice t4c74c1648f 75-77
 choice t66cee13342 78-80
 choice tb04ce79f24 72-73
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 32-39 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe620008000200 0x1800070364783b at 0x2c80
 uses 7140
 modifier-uses ".16" 7140
 modifier-uses ".M88" 6344 ".MT88" 796
 modifier-uses ".4" 7140
 access
  touches R 16-23 zero by td5adb24486 72-73,80
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form LDTRAM 0-11=0x3ad 91=0x1
 guard tae0b382447 12-15
 choice t8716e27f8e 72
 operand
  register R 16-23 zero
 operand
  text "a["
  register UR 24-31 zero addend omit tb2dee854e8 24-31=0xff 64-71=0x0
  integer 64-71 shift=2 addend omit t6eab4eba52 64-71=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t73b53fee2d 72
  touches UR 24-31 zero by t42c81bfd27

form LEA 0-11=0x211 74=0x0 91=0x0
 guard tae0b382447 12-15
 choice tde0cdea74f 73,80
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  integer 75-79
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 64-71 87-90
 example 0xfca00078ec0ff 0x4090f7211 at 0x160
 uses 161712
 modifier-uses "" 161470 ".HI.SX32" 242
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form LEA 0-11=0x211 73-74=0x0 80=0x1 91=0x0
 guard tae0b382447 12-15
 text ".HI"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  integer 75-79
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0x4fe200078f60ff 0xe13027211 at 0x3940
 uses 4936
 modifier-uses ".HI" 4936
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form LEA 0-11=0x211 73-74=0x2 80=0x1 91=0x0
 guard tae0b382447 12-15
 text ".HI"
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t1d3b183606 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200000f1403 0xff02097211 at 0xf000
 uses 78025
 modifier-uses ".HI" 78025
 modifier-uses ".X" 78025
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form LEA 0-11=0x211 74=0x1 91=0x0
 guard tae0b382447 12-15
 choice t2cd7d2b25e 73,80
 text ".X"
 choice t5a64753321 73
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t1d3b183606 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 64-71
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form LEA 0-11=0x411 74=0x0 80=0x1 91=0x0
 guard tae0b382447 12-15
 text ".HI"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  integer 32-63
 operand
  integer 75-79
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 87-90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form LEA 0-11=0x411 74=0x1 80=0x1 91=0x0
 guard tae0b382447 12-15
 text ".HI"
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  integer 32-63
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form LEA 0-11=0x811 74=0x0 91=0x0
 guard tae0b382447 12-15
 choice tde0cdea74f 73,80
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63
 operand
  integer 75-79
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 64-71 87-90
 example 0xfe200078ea0ff 0x3ff0000002037811 at 0x5780
 uses 3599
 modifier-uses "" 3430 ".HI.SX32" 169
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form LEA 0-11=0x811 73-74=0x0 80=0x1 91=0x0
 guard tae0b382447 12-15
 text ".HI"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  integer 75-79
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfc800078fd0ff 0x12c2c7811 at 0x890
 uses 1646
 modifier-uses ".HI" 1646
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form LEA 0-11=0x811 73-74=0x2 80=0x1 91=0x0
 guard tae0b382447 12-15
 text ".HI"
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200008f5407 0xffffffff041f7811 at 0x5f0
 uses 4
 modifier-uses ".HI" 4
 modifier-uses ".X" 4
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form LEA 0-11=0x811 74=0x1 91=0x0
 guard tae0b382447 12-15
 choice t2cd7d2b25e 73,80
 text ".X"
 choice t5a64753321 73
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 64-71
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form LEA 0-11=0xc11 74=0x0 91=0x1
 guard tae0b382447 12-15
 choice tde0cdea74f 73,80
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register UR 32-39 zero
 operand
  integer 75-79
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 64-71 87-90
 example 0xfc8000f8010ff 0xe04107c11 at 0x4d90
 uses 103764
 modifier-uses "" 103399 ".HI.SX32" 365
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form LEA 0-11=0xc11 73-74=0x0 80=0x1 91=0x1
 guard tae0b382447 12-15
 text ".HI"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register UR 32-39 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  integer 75-79
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0x4fe2000f8fd0ff 0x61b1d7c11 at 0x2980
 uses 638
 modifier-uses ".HI" 638
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form LEA 0-11=0xc11 73-74=0x2 80=0x1 91=0x1
 guard tae0b382447 12-15
 text ".HI"
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200080f141d 0x51c077c11 at 0x5610
 uses 60500
 modifier-uses ".HI" 60500
 modifier-uses ".X" 60500
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form LEA 0-11=0xc11 74=0x1 91=0x1
 guard tae0b382447 12-15
 choice t2cd7d2b25e 73,80
 text ".X"
 choice t5a64753321 73
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 64-71
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form LEPC 0-11=0x34e 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t1820160ba1

form LEPC 0-11=0x94e 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  integer 24-81 signed relative bias=16
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfce0000000000 0x1014794e at 0x220
 access
  touches R 16-23 zero by t1820160ba1

form LOP3 0-11=0x212 91=0x0
 guard tae0b382447 12-15
 text ".LUT"
 choice t4864bd9754 80
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  integer 72-79
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x8fca00078efcff 0x904057212 at 0xa0
 uses 70603
 modifier-uses ".LUT" 70603
 modifier-uses "" 70603
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form LOP3 0-11=0x812 91=0x0
 guard tae0b382447 12-15
 text ".LUT"
 choice t4864bd9754 80
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  integer 72-79
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc400078e3cff 0x1fffff0f037812 at 0xf30
 uses 206283
 modifier-uses ".LUT" 206283
 modifier-uses "" 206283
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form LOP3 0-11=0xc12 91=0x1
 guard tae0b382447 12-15
 text ".LUT"
 choice t4864bd9754 80
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  integer 72-79
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000f8efcff 0x409027c12 at 0x160
 uses 4126
 modifier-uses ".LUT" 4126
 modifier-uses "" 4126
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form MATCH 0-11=0x3a1 79=0x0 91=0x0
 guard tae0b382447 12-15
 text ".ALL"
 choice t6c535b4cd1 73
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21e240000000000 0x573a1 at 0xa0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t617e8e4046 73

form MATCH 0-11=0x3a1 79=0x1 91=0x0
 guard tae0b382447 12-15
 text ".ANY"
 choice t6c535b4cd1 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83
 example 0xe7000000e8000 0xa0073a1 at 0x5e40
 uses 291
 modifier-uses ".ANY" 291
 modifier-uses "" 291
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t617e8e4046 73

form MEMBAR 0-11=0x992 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tc7d8692bd2 73,79-80
 choice te23d5ae5d4 76-78
 choice t4bed540103 73,76,78
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfec0000002000 0x7992 at 0x5dd0
 uses 2581
 modifier-uses ".ALL" 530 ".SC" 2051
 modifier-uses ".GPU" 2581
 modifier-uses "" 2581
 access

form MOV 0-11=0x202 80=0x0 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000f00 0x200047202 at 0xa20
 uses 470001
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form MOV 0-11=0x202 80=0x1 91=0x0
 guard tae0b382447 12-15
 text ".64"
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 72-75
 example 0xfcc0000010f00 0xff000a7202 at 0xc0
 uses 57339
 modifier-uses ".64" 57339
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 32-39 zero by t2e0fa41530

form MOV 0-11=0x402 91=0x0
 guard tae0b382447 12-15
 text ".64"
 operand
  register R 16-23 zero
 operand
  integer 24-87
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe400003fd800 0x107402 at 0xba0
 uses 17411
 modifier-uses ".64" 17411
 access
  touches R 16-23 zero by t1aa7bad8cd

form MOV 0-11=0x802 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  integer 32-63
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfce0000000f00 0xea000007802 at 0xe80
 uses 84663
 access
  touches R 16-23 zero by t7abc84a5e5

form MOV 0-11=0xc02 91=0x1
 guard tae0b382447 12-15
 choice t60fde880e1 80,88
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 72-75
 example 0xfc80008010f00 0x600027c02 at 0xf010
 uses 13488
 modifier-uses ".64" 13488
 access
  touches R 16-23 zero by te82af7f621 80
  touches UR 32-39 zero by tb22651c830 80

form MOV 0-11=0xc02 80=0x0 88=0x0 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfcc0008000f00 0x600027c02 at 0xc00
 uses 61506
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form MOV64IUR 0-11=0x554 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  integer 24-87
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t1820160ba1

form MOV64IUR 0-11=0xf54 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t1820160ba1
  touches UR 32-39 zero by ta8c026c532

form MOVM 0-11=0x23a 76-77=0x0 91=0x0
 guard tae0b382447 12-15
 choice tad1ec80dff 75
 choice t674b65a0f6 78-79
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x620000004800 0xf0a723a at 0x180
 access
  touches R 16-23 zero by t931afdf90c 78-79
  touches R 24-31 zero by t42c81bfd27

form MUFU 0-11=0x308 91=0x0
 guard tae0b382447 12-15
 choice t5120e3895d 74-77
 choice tcc77e755a3 72-73
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t971b4d088a 60-61,72-73
  choice t8398aa2e55 62
 rule t8bf1dcd7be 72-73,75-76
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe240000002400 0x1000107308 at 0x38c0
 uses 33597
 modifier-uses ".COS" 168 ".EX2" 913 ".LG2" 410 ".RCP" 10346 ".RCP64H" 6140 ".RSQ" 953 ".RSQ64H" 883 ".SIN" 168 ".TANH" 13616
 modifier-uses "" 33597
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form MUFU 0-11=0x908 72-73=0x0 91=0x0
 guard tae0b382447 12-15
 choice tc1f3461789 74-77
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe220000001400 0xffc0000000007908 at 0x4570
 uses 220
 modifier-uses ".RSQ" 220
 access
  touches R 16-23 zero by t7abc84a5e5

form MUFU 0-11=0x908 72-73=0x0 75-77=0x3 91=0x0
 guard tae0b382447 12-15
 choice tc5d9900338 74
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=11
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe220000001800 0x41efffff00097908 at 0x7a0
 uses 8232
 modifier-uses ".RCP64H" 8232
 access
  touches R 16-23 zero by t7abc84a5e5

form MUFU 0-11=0x908 72-73=0x2 91=0x0
 guard tae0b382447 12-15
 choice t705648311c 74-77
 text ".BF16"
 operand
  register R 16-23 zero
 operand
  float 32-47 exponent=8
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240000000a00 0x3000057908 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5

form MUFU 0-11=0x908 72-73=0x1 91=0x0
 guard tae0b382447 12-15
 choice t705648311c 74-77
 text ".F16"
 operand
  register R 16-23 zero
 operand
  float 32-47 exponent=5
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240000000900 0x3000057908 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5

form MUFU 0-11=0xd08 91=0x1
 guard tae0b382447 12-15
 choice t5120e3895d 74-77
 choice tcc77e755a3 72-73
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t971b4d088a 60-61,72-73
  choice t8398aa2e55 62
 rule t8bf1dcd7be 72-73,75-76
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe240008001000 0x600007d08 at 0x150
 uses 950
 modifier-uses ".EX2" 2 ".LG2" 2 ".RCP" 730 ".RSQ" 4 ".RSQ64H" 84 ".TANH" 128
 modifier-uses "" 950
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form NANOSLEEP 0-11=0x35d 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t9ca455a7bd 86
 choice tb0bde418d8 85
 choice tf35e028cf0 84
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x2fea0003900000 0x50000835d at 0xe0
 access
  touches P 87-89 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form NANOSLEEP 0-11=0x95d 83=0x0 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t9ca455a7bd 86
 choice tb0bde418d8 85
 choice tf35e028cf0 84
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  integer 32-63
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfea0003800000 0x640000795d at 0x90
 access
  touches P 87-89 zero by t42c81bfd27

form NANOSLEEP 0-11=0x95d 83=0x1 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".CLEAR"
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 85-86
 access
  touches P 87-89 zero by t42c81bfd27

form NANOSLEEP 0-11=0xd5d 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice t9ca455a7bd 86
 choice tb0bde418d8 85
 choice tf35e028cf0 84
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 87-89 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form NOP 0-11=0x918 91=0x0
 guard tae0b382447 12-15
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfde0000000000 0x7918 at 0xc20
 uses 2478233
 access

form OMMA 0-11=0x47f 78-80=0x0 91=0x0
 guard tae0b382447 12-15
 text ".SF"
 text ".16864"
 text ".F32"
 text ".E2M1.E2M1"
 choice t9affbd5aed 82
 choice t92f35255f3 83
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
 operand
  choice t649025d734 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  register R 40-47 zero
 operand
  register R 52-59 zero
  choice t4e1143cc2f 51
 operand
  register UR 60-62,73-77 zero
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20ff60000083e0c 0x70b000080404747f at 0x150
 access
  touches R 16-23 zero by t385e71714c
  touches R 24-31 zero by ta9c5a13906
  touches R 32-39 zero by ta8c026c532
  touches R 64-71 zero by ta9c5a13906
  touches UP 87-89 zero invert=0x7 by t42c81bfd27
  touches R 40-47 zero by t42c81bfd27
  touches R 52-59 zero by t42c81bfd27
  touches UR 60-62,73-77 zero by t42c81bfd27

form OMMA 0-11=0x47f 78-81=0x4 91=0x0
 guard tae0b382447 12-15
 text ".SF"
 text ".SP"
 text ".168128"
 text ".F32"
 text ".E2M1.E2M1"
 choice t9affbd5aed 82
 choice t92f35255f3 83
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
 operand
  choice t649025d734 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  register R 40-47 zero
 operand
  register R 52-59 zero
  choice t4e1143cc2f 51
 operand
  register UR 60-62,73-77 zero
 operand
  integer 48-49
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t385e71714c
  touches R 24-31 zero by ta9c5a13906
  touches R 32-39 zero by ta9c5a13906
  touches R 64-71 zero by ta9c5a13906
  touches UP 87-89 zero invert=0x7 by t42c81bfd27
  touches R 40-47 zero by ta8c026c532
  touches R 52-59 zero by t42c81bfd27
  touches UR 60-62,73-77 zero by t42c81bfd27

form OUT 0-11=0x324 91=0x0
 guard tae0b382447 12-15
 choice te48ee208b8 78-79
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 rule t729f4a5471 78 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form OUT 0-11=0x324 78-79=0x0 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".FINAL"
 operand omit t0d9a7e08fb
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand omit t0d9a7e08fb
  register R 32-39 zero
 rule tce10748bc6 16-23=0xff 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t76d920c4b1
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t76d920c4b1

form OUT 0-11=0x924 91=0x0
 guard tae0b382447 12-15
 choice t84020ba9fd 78-79
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  integer 32-63 signed
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form OUT 0-11=0xd24 91=0x1
 guard tae0b382447 12-15
 choice t84020ba9fd 78-79
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form P2R 0-11=0x203 91=0x0
 guard tae0b382447 12-15
 choice t339994d815 76-77
 operand
  register R 16-23 zero
 operand
  text "PR"
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form P2R 0-11=0x803 91=0x0
 guard tae0b382447 12-15
 choice t339994d815 76-77
 operand
  register R 16-23 zero
 operand
  text "PR"
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe40000000000 0x1ff0e7803 at 0x860
 uses 16218
 modifier-uses "" 15993 ".B1" 225
 access gaps t163b5fc209
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form P2R 0-11=0xc03 91=0x1
 guard tae0b382447 12-15
 choice t339994d815 76-77
 operand
  register R 16-23 zero
 operand
  text "PR"
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form PIXLD 0-11=0x925 91=0x0
 guard tae0b382447 12-15
 choice t3a90bae01f 78-80
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5

form PLOP3 0-11=0x21d 91=0x0
 guard tae0b382447 12-15
 text ".LUT"
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
  text ".SIGN"
 operand
  choice tf79d8e4e6b 71
  register P 68-70 zero
 operand
  integer 72-79
 operand
  integer 16-23
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches P 87-89 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 68-70 zero by t42c81bfd27

form PLOP3 0-11=0x21e 91=0x0
 guard tae0b382447 12-15
 text ".LUT"
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
  text ".SIGN"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  text ".SIGN"
 operand
  integer 72-79
 operand
  integer 16-23
 rule tb01e97b983 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches P 87-89 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form PLOP3 0-11=0x21f 91=0x0
 guard tae0b382447 12-15
 text ".LUT"
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
  text ".SIGN"
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
  text ".SIGN"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  text ".SIGN"
 operand
  integer 72-79
 operand
  integer 16-23
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form PLOP3 0-11=0x81c 67=0x0 91=0x0
 guard tae0b382447 12-15
 text ".LUT"
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register P 77-79 zero
 operand
  choice tf79d8e4e6b 71
  register P 68-70 zero
 operand
  integer 64-66,72-76
 operand
  integer 16-23
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20003f0f070 0x8781c at 0x660
 uses 52088
 modifier-uses ".LUT" 52088
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches P 87-89 zero by t42c81bfd27
  touches P 77-79 zero by t42c81bfd27
  touches P 68-70 zero by t42c81bfd27

form PLOP3 0-11=0x81c 67=0x1 91=0x0
 guard tae0b382447 12-15
 text ".LUT"
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register P 77-79 zero
 operand
  choice tf79d8e4e6b 71
  register UP 68-70 zero
 operand
  integer 64-66,72-76
 operand
  integer 16-23
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe40003fcf008 0x8781c at 0x1240
 uses 4254
 modifier-uses ".LUT" 4254
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches P 87-89 zero by t42c81bfd27
  touches P 77-79 zero by t42c81bfd27
  touches UP 68-70 zero by t42c81bfd27

form PLOP3 0-11=0xc1d 91=0x1
 guard tae0b382447 12-15
 text ".LUT"
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register UR 32-39 zero
  text ".SIGN"
 operand
  choice tf79d8e4e6b 71
  register P 68-70 zero
 operand
  integer 72-79
 operand
  integer 16-23
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches P 87-89 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches P 68-70 zero by t42c81bfd27

form PLOP3 0-11=0xc1e 91=0x1
 guard tae0b382447 12-15
 text ".LUT"
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register UR 32-39 zero
  text ".SIGN"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  text ".SIGN"
 operand
  integer 72-79
 operand
  integer 16-23
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches P 87-89 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form PLOP3 0-11=0xc1f 91=0x1
 guard tae0b382447 12-15
 text ".LUT"
 operand
  register P 81-83 zero
 operand
  register P 84-86 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
  text ".SIGN"
 operand
  register UR 32-39 zero
  text ".SIGN"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  text ".SIGN"
 operand
  integer 72-79
 operand
  integer 16-23
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form PMTRIG 0-11=0x801 91=0x0
 guard tae0b382447 12-15
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  integer 32-47
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20003800000 0x800000007801 at 0xa0
 access
  touches P 87-89 zero by t42c81bfd27

form POPC 0-11=0x309 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  choice t1d3b183606 63
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe640000000000 0xe000f7309 at 0x4550
 uses 577
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form POPC 0-11=0x909 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  integer 32-63
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form POPC 0-11=0xd09 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xea20008000000 0x4000a7d09 at 0x44d0
 uses 473
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form PREEXIT 0-11=0x82d 91=0x0
 guard tae0b382447 12-15
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000000 0x782d at 0x2e0
 uses 388
 access

form PRMT 0-11=0x216 91=0x0
 guard tae0b382447 12-15
 choice t8758433be6 72-74
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0000000005 0x400057216 at 0xc0
 uses 72
 modifier-uses ".F4E" 72
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form PRMT 0-11=0x416 91=0x0
 guard tae0b382447 12-15
 choice t8758433be6 72-74
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  integer 32-63
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fca0000000000 0x9405057416 at 0xc0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form PRMT 0-11=0x816 91=0x0
 guard tae0b382447 12-15
 choice t8758433be6 72-74
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000000003c 0x7610ff3c7816 at 0x610
 uses 81343
 modifier-uses "" 81315 ".B4E" 28
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form PRMT 0-11=0xc16 91=0x1
 guard tae0b382447 12-15
 choice t8758433be6 72-74
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x22fca0008000205 0x600057c16 at 0xc0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form PRMT 0-11=0xe16 91=0x1
 guard tae0b382447 12-15
 choice t8758433be6 72-74
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  register UR 32-39 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form QMMA 0-11=0x27a 80=0x0 91=0x0
 guard tae0b382447 12-15
 choice t7f432350e7 75-76
 choice tcd7a5ce284 77
 choice tfd2dcc503b 78,82-83
 choice tfd2dcc503b 79,84-85
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
 operand
  choice t649025d734 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 74
 example 0x2fe60000002c10 0x242010727a at 0x1600
 uses 11600
 modifier-uses ".16832" 11600
 modifier-uses ".F32" 11600
 modifier-uses ".E4M3" 8352 ".E5M2" 3248
 modifier-uses ".E4M3" 8352 ".E5M2" 3248
 access
  touches R 16-23 zero by tda11e85bea 77
  touches R 24-31 zero by tfb3a954165 75
  touches R 32-39 zero by tb22651c830 75
  touches R 64-71 zero by tfb3a954165 77
  touches UP 87-89 zero invert=0x7 by t42c81bfd27

form QMMA 0-11=0x27a 80-81=0x1 91=0x0
 guard tae0b382447 12-15
 text ".SP"
 choice t51a9a6b137 75-76
 choice tcd7a5ce284 77
 choice tfd2dcc503b 78,82-83
 choice tfd2dcc503b 79,84-85
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
 operand
  choice t649025d734 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  register R 40-47 zero
 operand
  integer 48-49
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 74
 example 0x20ff6000001340c 0x80404727a at 0x160
 access
  touches R 16-23 zero by tda11e85bea 77
  touches R 24-31 zero by t1de3c8169c 75
  touches R 32-39 zero by taea4af15ed 75
  touches R 64-71 zero by tfb3a954165 77
  touches UP 87-89 zero invert=0x7 by t42c81bfd27
  touches R 40-47 zero by t42c81bfd27

form QMMA 0-11=0x47a 80=0x0 91=0x0
 guard tae0b382447 12-15
 text ".SF"
 text ".16832"
 text ".F32"
 choice tfd2dcc503b 78,82-83
 choice tfd2dcc503b 79,84-85
 text ".E8"
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
 operand
  choice t649025d734 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  register R 40-47 zero
 operand
  register R 52-59 zero
  choice t4e1143cc2f 51
 operand
  register UR 60-62,73-77 zero
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20ff6000020be0c 0x70b000080404747a at 0x150
 access
  touches R 16-23 zero by t80f8cbbd6b
  touches R 24-31 zero by t0b721e3c02
  touches R 32-39 zero by t2e0fa41530
  touches R 64-71 zero by t0b721e3c02
  touches UP 87-89 zero invert=0x7 by t42c81bfd27
  touches R 40-47 zero by t42c81bfd27
  touches R 52-59 zero by t42c81bfd27
  touches UR 60-62,73-77 zero by t42c81bfd27

form QMMA 0-11=0x47a 80-81=0x1 91=0x0
 guard tae0b382447 12-15
 text ".SF"
 text ".SP"
 text ".16864"
 text ".F32"
 choice tfd2dcc503b 78,82-83
 choice tfd2dcc503b 79,84-85
 text ".E8"
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
 operand
  choice t649025d734 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  register R 40-47 zero
 operand
  register R 52-59 zero
  choice t4e1143cc2f 51
 operand
  register UR 60-62,73-77 zero
 operand
  integer 48-49
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t80f8cbbd6b
  touches R 24-31 zero by t0b721e3c02
  touches R 32-39 zero by ta9c5a13906
  touches R 64-71 zero by t0b721e3c02
  touches UP 87-89 zero invert=0x7 by t42c81bfd27
  touches R 40-47 zero by ta8c026c532
  touches R 52-59 zero by t42c81bfd27
  touches UR 60-62,73-77 zero by t42c81bfd27

form QSPC 0-11=0x3aa 24-31=0xff 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t807e32b631 73-74
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  integer 40-63 addend
  text "]"
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5

form QSPC 0-11=0x3aa 91=0x0
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t807e32b631 73-74
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20e640000000500 0x4ff73aa at 0xa0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t617e8e4046 72

form QSPC 0-11=0x9aa 91=0x1
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t807e32b631 73-74
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 90
  register UR 32-39 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule tba7530b8d7 72,90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe640008000500 0x30ffffff79aa at 0x90
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t617e8e4046 90
  touches UR 32-39 zero by t617e8e4046 72

form R2P 0-11=0x204 91=0x0
 guard tae0b382447 12-15
 operand
  text "PR"
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
  choice t339994d815 76-77
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form R2P 0-11=0x804 32-63=0xff 91=0x0
 guard tae0b382447 12-15
 operand
  text "PR"
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
  choice t339994d815 76-77
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches R 24-31 zero by t42c81bfd27

form R2P 0-11=0x804 91=0x0
 guard tae0b382447 12-15
 operand
  text "PR"
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
  choice t339994d815 76-77
 operand
  integer 32-63
 rule t972c12a51d 32-63=0xff
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfd20000000000 0x7e00007804 at 0x1f0
 uses 3691
 access gaps t163b5fc209
  touches R 24-31 zero by t42c81bfd27

form R2P 0-11=0xc04 91=0x1
 guard tae0b382447 12-15
 operand
  text "PR"
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
  choice t339994d815 76-77
 operand
  register UR 32-39 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form R2UR 0-11=0x2ca 91=0x0
 guard tae0b382447 12-15
 choice td11000cfb2 84
 choice t3a74ee5dac 86-87
 operand omit t9ea1244fd4 84 81-83=0x7
  register P 81-83 zero
 operand
  register UR 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fe200000e0000 0xa72ca at 0x3b0
 uses 9363
 modifier-uses "" 9363
 modifier-uses "" 9363
 access
  touches P 81-83 zero by t7abc84a5e5
  touches UR 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form REDAS 0-11=0xdbe 91=0x1
 guard tae0b382447 12-15
 choice t60ed5fcbb9 87-90
 choice tc428638505 73-75
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 72
  register UR 64-71 zero addend omit tad7e5f6cbe 72 64-71=0xff
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule tc1d8db2135 72 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fe200080001ff 0x4007dbe at 0xc0
 access
  touches R 24-31 zero by t617e8e4046 72
  touches UR 64-71 zero by ta8c026c532
  touches R 32-39 zero by t617e8e4046 74

form REDG 0-11=0x98e 24-31=0xff 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice tf042f17be5 87-89
 choice td8362f6fb2 84-86
 choice tfd3e92eeed 73-75
 choice tdae6927634 77-80
 operand
  text "["
  integer 40-63 addend
  text "]"
 operand
  register R 32-39 zero
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 32-39 zero by tb22651c830 74

form REDG 0-11=0x98e 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice tf042f17be5 87-89
 choice td8362f6fb2 84-86
 choice tfd3e92eeed 73-75
 choice tdae6927634 77-80
 operand
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x5e2000010e300 0x30400798e at 0x39580
 uses 52
 modifier-uses ".E" 52
 modifier-uses ".ADD" 52
 modifier-uses "" 52
 modifier-uses ".S32" 52
 modifier-uses ".STRONG.GPU" 52
 access
  touches R 24-31 zero by tb22651c830 72
  touches R 32-39 zero by tb22651c830 74

form REDG 0-11=0x9a6 24-31=0xff 87=0x0 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t30279732e8 88-89
 choice td8362f6fb2 84-86
 choice t08c252dd63 73-76
 text ".RN"
 choice tdae6927634 77-80
 operand
  text "["
  integer 40-63 addend
  text "]"
 operand
  register R 32-39 zero
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 90
 access
  touches R 32-39 zero by t5b28c3bb91 73-76

form REDG 0-11=0x9a6 87=0x0 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t30279732e8 88-89
 choice td8362f6fb2 84-86
 choice t08c252dd63 73-76
 text ".RN"
 choice tdae6927634 77-80
 operand
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 90
 access
  touches R 24-31 zero by tb22651c830 72
  touches R 32-39 zero by t5b28c3bb91 73-76

form REDG 0-11=0x98e 81=0x0 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice tf042f17be5 87-89
 choice td8362f6fb2 84-86
 choice tfd3e92eeed 73-75
 choice tdae6927634 77-80
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 90
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule tba7530b8d7 72,90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fe2000810e104 0xff00798e at 0xe0
 access
  touches R 24-31 zero by tb22651c830 90
  touches UR 64-71 zero by tb22651c830 72
  touches R 32-39 zero by tb22651c830 74

form REDG 0-11=0x98e 72=0x1 81=0x1 90-91=0x3 110-112=0x7
 guard tae0b382447 12-15
 text ".E"
 choice tf042f17be5 87-89
 choice td8362f6fb2 84-86
 choice tfd3e92eeed 73-75
 choice tdae6927634 77-80
 operand
  text "desc["
  register UR 64-71 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x7e8000d12e316 0x20a00798e at 0x22d0
 uses 285
 modifier-uses ".E" 285
 modifier-uses ".ADD" 32 ".MAX" 161 ".MIN" 64 ".OR" 28
 modifier-uses "" 285
 modifier-uses "" 124 ".S32" 161
 modifier-uses ".STRONG.GPU" 285
 access
  touches UR 64-71 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches R 32-39 zero by tb22651c830 74

form REDG 0-11=0x9a6 72=0x1 81=0x1 87=0x0 90-91=0x3 110-112=0x7
 guard tae0b382447 12-15
 text ".E"
 choice t30279732e8 88-89
 choice td8362f6fb2 84-86
 choice t08c252dd63 73-76
 text ".RN"
 choice tdae6927634 77-80
 operand
  text "desc["
  register UR 64-71 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e4000c12f314 0x11340079a6 at 0x10d0
 uses 1312
 modifier-uses ".E" 1312
 modifier-uses ".ADD" 1312
 modifier-uses "" 1312
 modifier-uses ".F32.FTZ" 656 ".F64" 656
 modifier-uses ".RN" 1312
 modifier-uses ".STRONG.GPU" 1312
 access
  touches UR 64-71 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches R 32-39 zero by t5b28c3bb91 73-76

form REDG 0-11=0x9a6 81=0x0 87=0x0 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t30279732e8 88-89
 choice td8362f6fb2 84-86
 choice t08c252dd63 73-76
 text ".RN"
 choice tdae6927634 77-80
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 90
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule tba7530b8d7 72,90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by tb22651c830 90
  touches UR 64-71 zero by tb22651c830 72
  touches R 32-39 zero by t5b28c3bb91 73-76

form REDUX 0-11=0x3c4 91=0x0
 guard tae0b382447 12-15
 choice t10fef86217 78-80
 choice t33bf89658b 73
 operand
  register UR 16-23 zero
 operand
  register R 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe240000014200 0x573c4 at 0x4f60
 uses 1139
 modifier-uses ".MAX" 497 ".MIN" 351 ".OR" 291
 modifier-uses "" 642 ".S32" 497
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form RET 0-11=0x950 85=0x1 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".ABS"
 choice te987b12a4a 86
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register R 24-31 zero
 operand spaced
  integer 16-23,34-81 signed shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 87-89 zero by t42c81bfd27
  touches R 24-31 zero by t2e0fa41530

form RET 0-11=0x950 85=0x0 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".REL"
 choice te987b12a4a 86
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register R 24-31 zero
 operand spaced
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x2fea0003c3ffff 0xffffff9802487950 at 0x66d0
 uses 2185
 modifier-uses ".REL" 2185
 modifier-uses ".NODEC" 2185
 access
  touches P 87-89 zero by t42c81bfd27
  touches R 24-31 zero by t2e0fa41530

form RET 0-11=0x950 85=0x1 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".ABS"
 choice te987b12a4a 86
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register UR 24-31 zero
 operand spaced
  integer 16-23,34-81 signed shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 87-89 zero by t42c81bfd27
  touches UR 24-31 zero by ta8c026c532

form RET 0-11=0x950 85=0x0 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".REL"
 choice te987b12a4a 86
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register UR 24-31 zero
 operand spaced
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 87-89 zero by t42c81bfd27
  touches UR 24-31 zero by ta8c026c532

form RPCMOV 0-11=0x352 91=0x0
 guard tae0b382447 12-15
 text ".32"
 operand
  choice t1813302b66 31
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfcc0000000000 0x200007352 at 0xc0
 access
  touches R 32-39 zero by t42c81bfd27

form RPCMOV 0-11=0x353 91=0x0
 guard tae0b382447 12-15
 text ".32"
 operand
  register R 16-23 zero
 operand
  choice t1813302b66 31
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfca0000000000 0x27353 at 0xf0
 access
  touches R 16-23 zero by t7abc84a5e5

form RPCMOV 0-11=0x952 91=0x0
 guard tae0b382447 12-15
 text ".32"
 operand
  choice t1813302b66 31
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form RPCMOV 0-11=0x954 91=0x0
 guard tae0b382447 12-15
 text ".64"
 operand
  text "Rpc"
 operand
  integer 16-23,34-80 shift=2
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form RPCMOV 0-11=0xd52 91=0x1
 guard tae0b382447 12-15
 text ".32"
 operand
  choice t1813302b66 31
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-39 zero by t42c81bfd27

form RPCMOV 0-11=0xd54 91=0x1
 guard tae0b382447 12-15
 text ".64"
 operand
  text "Rpc"
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-39 zero by ta8c026c532

form S2R 0-11=0x919 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  choice tba229deff4 72-79
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xeec0000002100 0x97919 at 0x40
 uses 48212
 access
  touches R 16-23 zero by t7abc84a5e5

form S2UR 0-11=0x9c3 91=0x0
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  choice tba229deff4 72-79
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xf220000008800 0x579c3 at 0x50
 uses 38904
 access
  touches UR 16-23 zero by t7abc84a5e5

form SEL 0-11=0x207 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20004000000 0x1110007207 at 0x4d00
 uses 34568
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form SEL 0-11=0x407 91=0x0
 guard tae0b382447 12-15
 text ".64"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-64 signed
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe40000800001 0xffffffff02027407 at 0x58b0
 uses 2161
 modifier-uses ".64" 2161
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form SEL 0-11=0x607 91=0x0
 guard tae0b382447 12-15
 text ".64"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe40000000000 0xff060a7607 at 0x1c0
 uses 2669
 modifier-uses ".64" 2669
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches R 32-39 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form SEL 0-11=0x807 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000000 0x3f03037807 at 0x4d80
 uses 23876
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form SEL 0-11=0xc07 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000e800000 0x523247c07 at 0xcf0
 uses 25
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form SEL 0-11=0xe07 91=0x1
 guard tae0b382447 12-15
 text ".64"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fcc0008000000 0x60a067e07 at 0x120
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches UR 32-39 zero by ta8c026c532
  touches P 87-89 zero by t42c81bfd27

form SETCTAID 0-11=0x31f 91=0x0
 guard tae0b382447 12-15
 choice tc48188af38 78-79
 operand
  register R 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t1eba7779b2 78-79

form SETLMEMBASE 0-11=0x3c1 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 operand
  register R 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by ta8c026c532

form SGXT 0-11=0x21a 91=0x0
 guard tae0b382447 12-15
 choice ta004acd767 75
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfca0000000200 0x40505721a at 0x100
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form SGXT 0-11=0x81a 91=0x0
 guard tae0b382447 12-15
 choice ta004acd767 75
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000000 0x40404781a at 0xeb0
 uses 14
 modifier-uses "" 14
 modifier-uses ".U32" 14
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form SGXT 0-11=0xc1a 91=0x1
 guard tae0b382447 12-15
 choice ta004acd767 75
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca0008000200 0x600057c1a at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form SHF 0-11=0x219 91=0x0
 guard tae0b382447 12-15
 choice ta7e2147d0b 76
 choice ta004acd767 75
 choice t4e0d204dac 73-74
 choice t3a16c34e05 80
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x2fe400000006ff 0xc070c7219 at 0x840
 uses 10334
 modifier-uses ".L" 6298 ".R" 4036
 modifier-uses "" 10332 ".W" 2
 modifier-uses ".S32" 44 ".U32" 9414 ".U64" 876
 modifier-uses "" 5476 ".HI" 4858
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form SHF 0-11=0x419 91=0x0
 guard tae0b382447 12-15
 choice ta7e2147d0b 76
 choice ta004acd767 75
 choice t4e0d204dac 73-74
 choice t3a16c34e05 80
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  integer 32-63
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe40000010217 0xffffffff00007419 at 0x1f70
 uses 4
 modifier-uses ".L" 4
 modifier-uses "" 4
 modifier-uses ".U64" 4
 modifier-uses ".HI" 4
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form SHF 0-11=0x819 91=0x0
 guard tae0b382447 12-15
 choice ta7e2147d0b 76
 choice ta004acd767 75
 choice t4e0d204dac 73-74
 choice t3a16c34e05 80
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc600000006ff 0x1700007819 at 0x4a0
 uses 245805
 modifier-uses ".L" 108631 ".R" 137174
 modifier-uses "" 245805
 modifier-uses ".S32" 83002 ".S64" 4510 ".U32" 136017 ".U64" 22276
 modifier-uses "" 94459 ".HI" 151346
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form SHF 0-11=0xc19 91=0x1
 guard tae0b382447 12-15
 choice ta7e2147d0b 76
 choice ta004acd767 75
 choice t4e0d204dac 73-74
 choice t3a16c34e05 80
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008001205 0x404067c19 at 0x1d0
 uses 1376
 modifier-uses ".L" 131 ".R" 1245
 modifier-uses "" 1376
 modifier-uses ".S32" 166 ".U32" 442 ".U64" 768
 modifier-uses "" 899 ".HI" 477
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form SHF 0-11=0xe19 91=0x1
 guard tae0b382447 12-15
 choice ta7e2147d0b 76
 choice ta004acd767 75
 choice t4e0d204dac 73-74
 choice t3a16c34e05 80
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  register UR 32-39 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x22fca0008010605 0x600057e19 at 0xc0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form SHFL 0-11=0x389 91=0x0
 guard tae0b382447 12-15
 choice td3bb9e2e71 58-59
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x64000002000b 0xa13137389 at 0x25b0
 uses 14385
 modifier-uses ".BFLY" 5659 ".IDX" 8476 ".UP" 250
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form SHFL 0-11=0x589 91=0x0
 guard tae0b382447 12-15
 choice td3bb9e2e71 58-59
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 operand
  integer 40-52
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e2800000e0000 0x1f1f14097589 at 0x830
 uses 9023
 modifier-uses ".BFLY" 4 ".IDX" 9019
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form SHFL 0-11=0x989 91=0x0
 guard tae0b382447 12-15
 choice td3bb9e2e71 58-59
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  integer 53-57
 operand
  register R 64-71 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20e6200000e00ff 0x42000000b087989 at 0x250
 uses 720
 modifier-uses ".UP" 720
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form SHFL 0-11=0xf89 91=0x0
 guard tae0b382447 12-15
 choice td3bb9e2e71 58-59
 operand
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  integer 53-57
 operand
  integer 40-52
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xea600000e0000 0x3e01f0012127f89 at 0x6c0
 uses 31535
 modifier-uses ".BFLY" 4893 ".DOWN" 264 ".IDX" 25970 ".UP" 408
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form ST 0-11=0x385 24-31=0xff 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice tdae6927634 77-80
 operand
  text "["
  integer 32-63 addend
  text "]"
 operand
  register R 64-71 zero
 rule t972c12a51d 32-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 64-71 zero by t776410cb6f 73-75

form ST 0-11=0x385 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice tdae6927634 77-80
 operand
  text "["
  register R 24-31 zero addend
  integer 32-63 signed addend omit t6eab4eba52 32-63=0x0
  text "]"
 operand
  register R 64-71 zero
 rule t80fc7f1c28 24-31=0xff 32-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x2fe20000100b12 0x1008e00c385 at 0x110d0
 uses 576
 modifier-uses ".E" 576
 modifier-uses "" 576
 modifier-uses ".64" 576
 modifier-uses "" 576
 access
  touches R 24-31 zero by tb22651c830 72
  touches R 64-71 zero by t776410cb6f 73-75

form ST 0-11=0x985 76=0x0 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice tdae6927634 77-80
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 90
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule tba7530b8d7 72,90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e2000c100b08 0x300020a007985 at 0x24500
 uses 960
 modifier-uses ".E" 960
 modifier-uses "" 960
 modifier-uses ".64" 960
 modifier-uses "" 960
 access
  touches R 24-31 zero by tb22651c830 90
  touches UR 64-71 zero by tb22651c830 72
  touches R 32-39 zero by t207423fc19 73-75

form ST 0-11=0x985 72=0x1 76=0x1 90-91=0x3 110-112=0x7
 guard tae0b382447 12-15
 text ".E"
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice tdae6927634 77-80
 operand
  text "desc["
  register UR 64-71 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e8000c101906 0x70a007985 at 0x29b0
 uses 57931
 modifier-uses ".E" 57931
 modifier-uses "" 57931
 modifier-uses "" 21268 ".128" 10544 ".64" 17205 ".U16" 6322 ".U8" 2592
 modifier-uses "" 56127 ".STRONG.SM" 326 ".STRONG.SYS" 1478
 access
  touches UR 64-71 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches R 32-39 zero by t207423fc19 73-75

form STAS 0-11=0xdbd 91=0x1
 guard tae0b382447 12-15
 choice ta31a886342 73-75
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 90
  register UR 64-71 zero addend omit tad7e5f6cbe 90 64-71=0xff
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule tc1d8db2135 90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fe2000c0008ff 0x4007dbd at 0xc0
 access
  touches R 24-31 zero by t617e8e4046 90
  touches UR 64-71 zero by ta8c026c532
  touches R 32-39 zero by t5ffd57a59f 73-74

form STG 0-11=0x386 24-31=0xff 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice tfe62ffdafa 77-80
 operand
  text "["
  integer 40-63 addend
  text "]"
 operand
  register R 32-39 zero
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 32-39 zero by t207423fc19 73-75

form STG 0-11=0x386 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice tfe62ffdafa 77-80
 operand
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x5e80000100b00 0x4000684007386 at 0x38b30
 uses 4088
 modifier-uses ".E" 4088
 modifier-uses "" 4088
 modifier-uses "" 1064 ".128" 1360 ".64" 1664
 modifier-uses "" 4048 ".STRONG.GPU" 40
 access
  touches R 24-31 zero by tb22651c830 72
  touches R 32-39 zero by t207423fc19 73-75

form STG 0-11=0x97f 76=0x0 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 text ".E"
 choice td8362f6fb2 84-86
 choice t0f686e0799 81-82
 text ".256"
 choice tfe62ffdafa 77-80
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  choice t12bc102d8d 75 24-31=0xff
  register UR 64-71 zero addend
  integer 40-58 signed shift=5 addend omit t6eab4eba52 40-58=0x0
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 59-63,88-90=0xff
  integer 59-63,88-90
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 75
 access
  touches R 24-31 zero by tb22651c830 75
  touches UR 64-71 zero by t2e0fa41530
  touches R 32-39 zero by te83151e17f 59-62
  touches R 16-23 zero by t18b01c9614 63,88-90

form STG 0-11=0x97f 75-76=0x3 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 text ".E"
 choice td8362f6fb2 84-86
 choice t0f686e0799 81-82
 text ".256"
 choice tfe62ffdafa 77-80
 operand
  text "desc["
  register UR 64-71 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 40-58 signed shift=5 addend omit t6eab4eba52 40-58=0x0
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 59-63,88-90=0xff
  integer 59-63,88-90
 rule t6801ff0a8a 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e4000f12181e 0xf800000c1c08797f at 0x1840
 uses 29
 modifier-uses ".E" 29
 modifier-uses "" 29
 modifier-uses ".ENL2" 29
 modifier-uses ".256" 29
 modifier-uses "" 29
 access
  touches UR 64-71 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches R 32-39 zero by te83151e17f 59-62
  touches R 16-23 zero by t18b01c9614 63,88-90

form STG 0-11=0x986 76=0x0 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice tfe62ffdafa 77-80
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 90
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule tba7530b8d7 72,90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e2000c100d06 0x3000418007986 at 0x41940
 uses 2520
 modifier-uses ".E" 2520
 modifier-uses "" 2520
 modifier-uses "" 1024 ".128" 1464 ".64" 32
 modifier-uses "" 2520
 access
  touches R 24-31 zero by tb22651c830 90
  touches UR 64-71 zero by tb22651c830 72
  touches R 32-39 zero by t207423fc19 73-75

form STG 0-11=0x986 72=0x1 76=0x1 90-91=0x3 110-112=0x7
 guard tae0b382447 12-15
 text ".E"
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice tfe62ffdafa 77-80
 operand
  text "desc["
  register UR 64-71 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x45e2000c10190a 0xf10007986 at 0x4ec0
 uses 113597
 modifier-uses ".E" 113597
 modifier-uses "" 113597
 modifier-uses "" 38978 ".128" 30263 ".64" 25727 ".U16" 13868 ".U8" 4761
 modifier-uses "" 112294 ".STRONG.GPU" 438 ".STRONG.SYS" 865
 access
  touches UR 64-71 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches R 32-39 zero by t207423fc19 73-75

form STL 0-11=0x387 24-31=0xff 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 operand
  text "["
  integer 40-63 addend
  text "]"
 operand
  register R 32-39 zero
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fe80000100800 0x3000ff007387 at 0xb0
 access
  touches R 32-39 zero by t207423fc19 73-75

form STL 0-11=0x387 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 operand
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e20000100a00 0x80a01007387 at 0x3d0
 uses 18245
 modifier-uses "" 18245
 modifier-uses "" 4435 ".128" 6340 ".64" 7436 ".S16" 28 ".U8" 6
 access
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t207423fc19 73-75

form STL 0-11=0x987 76=0x0 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e40008100a07 0x10024ff007987 at 0x3e90
 uses 4356
 modifier-uses "" 4356
 modifier-uses "" 1335 ".128" 786 ".64" 1935 ".U8" 300
 access
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches R 32-39 zero by t207423fc19 73-75

form STL 0-11=0x987 76=0x1 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 operand
  text "desc["
  register UR 64-71 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 64-71 zero by ta8c026c532
  touches R 24-31 zero by ta8c026c532
  touches R 32-39 zero by t207423fc19 73-75

form STS 0-11=0x388 24-31=0xff 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice t027b8876d9 73-75
 operand
  text "["
  integer 40-63 addend
  text "]"
 operand
  register R 32-39 zero
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 32-39 zero by t207423fc19 73-75

form STS 0-11=0x388 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice t027b8876d9 73-75
 operand
  text "["
  register R 24-31 zero addend
  choice tbffd70cc1e 78-79 24-31=0xff
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t80fc7f1c28 24-31=0xff 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e80000000800 0x10000809007388 at 0x44d0
 uses 147156
 modifier-uses "" 69961 ".128" 19634 ".64" 51799 ".U16" 4598 ".U8" 1164
 access
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t207423fc19 73-75

form STS 0-11=0x988 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice t027b8876d9 73-75
 operand
  text "["
  register R 24-31 zero addend omit t994ed5d068 78-79 24-31=0xff
  choice t005c425288 78-79
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x203e40008000a06 0x1000627007988 at 0xa90
 uses 50341
 modifier-uses "" 5172 ".128" 8576 ".64" 34795 ".U16" 1050 ".U8" 748
 access
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches R 32-39 zero by t207423fc19 73-75

form STSM 0-11=0x844 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tf540508db7 75
 choice t51f2203fc6 78-79
 choice tb04ce79f24 72-73
 operand
  text "["
  register R 24-31 zero addend omit tb2dee854e8 24-31=0xff 40-63=0x0
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fe20000000100 0x400007844 at 0xc0
 access
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t5ffd57a59f 72-73

form STSM 0-11=0x844 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice tf540508db7 75
 choice t51f2203fc6 78-79
 choice tb04ce79f24 72-73
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches R 32-39 zero by t5ffd57a59f 72-73

form SUATOM 0-11=0x394 91=0x0
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice t6ba34de94c 87-90
 choice td8362f6fb2 84-86
 choice tfa5fa4cb8a 73-75
 choice tdae6927634 77-80
 choice tdd44d3871a 59-60
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by te2ef9cdda0 73-75
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 32-39 zero by t7abd29ddb1 73-75
  touches R 64-71 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SUATOM 0-11=0x396 91=0x0
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 text ".CAS"
 choice td8362f6fb2 84-86
 choice tc428638505 73-75
 choice tdae6927634 77-80
 choice tdd44d3871a 59-60
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t667c1f7123 74
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 32-39 zero by t2c0c55c844 74
  touches R 64-71 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SUATOM 0-11=0xf93 91=0x1
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice t6ba34de94c 87-90
 choice td8362f6fb2 84-86
 choice tfa5fa4cb8a 73-75
 choice tdae6927634 77-80
 choice tdd44d3871a 59-60
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by te2ef9cdda0 73-75
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 32-39 zero by t7abd29ddb1 73-75
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SUATOM 0-11=0xf94 91=0x1
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice t6ba34de94c 87-90
 choice td8362f6fb2 84-86
 choice tfa5fa4cb8a 73-75
 choice tdae6927634 77-80
 choice tdd44d3871a 59-60
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 operand
  register UR 40-47 zero
 operand
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by te2ef9cdda0 73-75
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 32-39 zero by t7abd29ddb1 73-75
  touches R 64-71 zero by t42c81bfd27
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SUATOM 0-11=0xf95 91=0x1
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 text ".CAS"
 choice td8362f6fb2 84-86
 choice tc428638505 73-75
 choice tdae6927634 77-80
 choice tdd44d3871a 59-60
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t667c1f7123 74
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 32-39 zero by t2c0c55c844 74
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SUATOM 0-11=0xf96 91=0x1
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 text ".CAS"
 choice td8362f6fb2 84-86
 choice tc428638505 73-75
 choice tdae6927634 77-80
 choice tdd44d3871a 59-60
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 operand
  register UR 40-47 zero
 operand
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t667c1f7123 74
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 32-39 zero by t2c0c55c844 74
  touches R 64-71 zero by t42c81bfd27
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SULD 0-11=0x998 91=0x0
 guard tae0b382447 12-15
 text ".P"
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice td2fed19129 77-80
 choice tc529fd024d 72-75
 choice tdd44d3871a 59-60
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 64-71 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by tdc7fe209f8 73-74
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 64-71 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SULD 0-11=0x99a 91=0x0
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice td2fed19129 77-80
 choice tdd44d3871a 59-60
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 64-71 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7012eab2c3 73-75
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 64-71 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SULD 0-11=0xf97 91=0x1
 guard tae0b382447 12-15
 text ".P"
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice td2fed19129 77-80
 choice tc529fd024d 72-75
 choice tdd44d3871a 59-60
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register UR 40-47 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by tdc7fe209f8 73-74
  touches R 24-31 zero by tf51b548023 58,61-63
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SULD 0-11=0xf98 91=0x1
 guard tae0b382447 12-15
 text ".P"
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice td2fed19129 77-80
 choice tc529fd024d 72-75
 choice tdd44d3871a 59-60
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 64-71 zero
 operand
  register UR 40-47 zero
 operand
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by tdc7fe209f8 73-74
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 64-71 zero by t42c81bfd27
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SULD 0-11=0xf99 91=0x1
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice td2fed19129 77-80
 choice tdd44d3871a 59-60
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register UR 40-47 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x10f6400081ea900 0xb0ff040004057f99 at 0xf0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7012eab2c3 73-75
  touches R 24-31 zero by tf51b548023 58,61-63
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SULD 0-11=0xf9a 91=0x1
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice td2fed19129 77-80
 choice tdd44d3871a 59-60
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 64-71 zero
 operand
  register UR 40-47 zero
 operand
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7012eab2c3 73-75
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 64-71 zero by t42c81bfd27
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SUQUERY 0-11=0x9b3 87=0x0 91=0x0
 guard tae0b382447 12-15
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  text "COMP_STATUS"
 operand
  register R 64-71 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 64-71 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SUQUERY 0-11=0xdb3 87=0x0 91=0x1
 guard tae0b382447 12-15
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  text "COMP_STATUS"
 operand
  register R 64-71 zero
 operand
  register UR 40-47 zero
 operand
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 64-71 zero by t42c81bfd27
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SUQUERY 0-11=0xfb3 87=0x0 91=0x1
 guard tae0b382447 12-15
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  text "COMP_STATUS"
 operand
  register UR 40-47 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by tf51b548023 58,61-63
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SURED 0-11=0x3a0 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice tf042f17be5 87-89
 choice td8362f6fb2 84-86
 choice tfa5fa4cb8a 73-75
 choice tdae6927634 77-80
 choice tdd44d3871a 59-60
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 32-39 zero by t7abd29ddb1 73-75
  touches R 64-71 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SURED 0-11=0xf9f 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice tf042f17be5 87-89
 choice td8362f6fb2 84-86
 choice tfa5fa4cb8a 73-75
 choice tdae6927634 77-80
 choice tdd44d3871a 59-60
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x203e40008114100 0x10ff040500007f9f at 0xd0
 access
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 32-39 zero by t7abd29ddb1 73-75
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SURED 0-11=0xfa0 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice tf042f17be5 87-89
 choice td8362f6fb2 84-86
 choice tfa5fa4cb8a 73-75
 choice tdae6927634 77-80
 choice tdd44d3871a 59-60
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 operand
  register UR 40-47 zero
 operand
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 32-39 zero by t7abd29ddb1 73-75
  touches R 64-71 zero by t42c81bfd27
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SUST 0-11=0x99c 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".P"
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice tdae6927634 77-80
 choice tc529fd024d 72-75
 choice tdd44d3871a 59-60
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 32-39 zero by taa4c57dc52 73-74
  touches R 64-71 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SUST 0-11=0x99e 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice tdae6927634 77-80
 choice tdd44d3871a 59-60
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 32-39 zero by t2438483aef 73-75
  touches R 64-71 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SUST 0-11=0xf9b 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 text ".P"
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice tdae6927634 77-80
 choice tc529fd024d 72-75
 choice tdd44d3871a 59-60
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x203e4000810af00 0x70ff040804007f9b at 0x110
 access
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 32-39 zero by taa4c57dc52 73-74
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SUST 0-11=0xf9c 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 text ".P"
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice tdae6927634 77-80
 choice tc529fd024d 72-75
 choice tdd44d3871a 59-60
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 operand
  register UR 40-47 zero
 operand
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 32-39 zero by taa4c57dc52 73-74
  touches R 64-71 zero by t42c81bfd27
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SUST 0-11=0xf9d 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice tdae6927634 77-80
 choice tdd44d3871a 59-60
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x203e4000810a900 0x70ff040004007f9d at 0xe0
 access
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 32-39 zero by t2438483aef 73-75
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SUST 0-11=0xf9e 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice tdae6927634 77-80
 choice tdd44d3871a 59-60
 operand
  text "["
  register R 24-31 zero addend
  text "]"
 operand
  register R 32-39 zero
 operand
  register R 64-71 zero
 operand
  register UR 40-47 zero
 operand
  register UR 48-55 zero
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by tf51b548023 58,61-63
  touches R 32-39 zero by t2438483aef 73-75
  touches R 64-71 zero by t42c81bfd27
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form SYNCS 0-11=0x3a7 76-77=0x2 91=0x0
 guard tae0b382447 12-15
 text ".FLUSH"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form SYNCS 0-11=0x9b1 73=0x0 91=0x0
 guard tae0b382447 12-15
 text ".CCTL"
 choice ta4ea4c6cd1 72
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form SYNCS 0-11=0x3b2 72-73=0x2 91=0x1
 guard t609cd5d56c 12-15
 text ".CAS"
 text ".64"
 operand
  register UR 16-23 zero
 operand
  text "["
  register UR 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register UR 32-39 zero
 operand
  register UR 32-39 zero bias=2
 rule t6801ff0a8a 32-39=0xfe
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t1820160ba1
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by ta8c026c532
  touches UR 32-39 zero bias=2 by ta8c026c532

form SYNCS 0-11=0x5a7 76-77=0x1 91=0x1
 guard tae0b382447 12-15
 text ".PHASECHK"
 text ".TRANS64"
 choice te3037a6ce0 72
 operand
  register P 81-83 zero
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20e6400080011ff 0x5070075a7 at 0xb0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form SYNCS 0-11=0x5b1 73=0x1 91=0x1
 guard tae0b382447 12-15
 text ".LD"
 text ".64"
 choice t4df553e72b 74
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 72
 access
  touches R 16-23 zero by t1820160ba1
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form SYNCS 0-11=0x5b2 72-73=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".EXCH"
 text ".64"
 operand
  register UR 16-23 zero
 operand
  text "["
  register UR 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x23e40008000100 0x406ff75b2 at 0x100
 access
  touches UR 16-23 zero by t1820160ba1
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by ta8c026c532

form SYNCS 0-11=0x9a7 76-77=0x0 91=0x1
 guard tae0b382447 12-15
 text ".ARRIVE"
 text ".TRANS64"
 choice t142722b60b 73-74
 choice t6ca1ead8eb 75
 choice t5341c21e81 84-86
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240008100004 0xffff0479a7 at 0xa0
 access
  touches R 16-23 zero by t1820160ba1
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form SYNCS 0-11=0x9b1 73=0x0 91=0x1
 guard tae0b382447 12-15
 text ".CCTL"
 choice t2f85b801f6 72
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200080000ff 0x3000ff0079b1 at 0x90
 access
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form SYNCS 0-11=0x9b2 72-73=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".LD"
 text ".64"
 operand
  register UR 16-23 zero
 operand
  text "["
  register UR 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t1820160ba1
  touches UR 24-31 zero by t42c81bfd27

form TEX 0-11=0x361 91=0x0
 guard tae0b382447 12-15
 choice td7925731e0 60
 text ".B"
 choice t4dd3fe9311 79-80
 choice tbdc7b6dd7d 59,87-89
 choice t8c3bb310f4 56-57
 choice t4261d7121a 58
 choice t7013e43bb0 78
 choice td8362f6fb2 84-86
 choice tbf0b37a804 76-77
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand
  register UR 48-55 zero
 operand
  choice tdb597812d9 61-63
 operand omit td4a328fe36 61-63 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by te0d57689e9
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t271501d9af 56,58-63,78,87-89
  touches R 32-39 zero by tcd584555b4 56,58-63,78,87-89
  touches UR 40-47 zero by ta8c026c532
  touches UR 48-55 zero by t42c81bfd27

form TEX 0-11=0xd61 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 text ".B"
 choice t4dd3fe9311 79-80
 choice tbdc7b6dd7d 59,87-89
 choice t8c3bb310f4 56-57
 choice t4261d7121a 58
 choice t7013e43bb0 78
 choice td8362f6fb2 84-86
 choice tbf0b37a804 76-77
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 operand
  choice tdb597812d9 61-63
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by te0d57689e9
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t271501d9af 56,58-63,78,87-89
  touches R 32-39 zero by tcd584555b4 56,58-63,78,87-89
  touches UR 48-55 zero by t42c81bfd27

form TEX 0-11=0xf60 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t4dd3fe9311 79-80
 choice tbdc7b6dd7d 59,87-89
 choice t8c3bb310f4 56-57
 choice t4261d7121a 58
 choice t7013e43bb0 78
 choice td8362f6fb2 84-86
 choice tbf0b37a804 76-77
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand omit t6eab4eba52 32-39=0xff
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 operand
  choice tdb597812d9 61-63
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x10f6400081e0f06 0x20ff04ff04047f60 at 0xe0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by te0d57689e9
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by tac34c1680c 56,58-63,78,87-89
  touches R 32-39 zero by t42c81bfd27
  touches UR 40-47 zero by ta8c026c532
  touches UR 48-55 zero by t42c81bfd27

form TLD 0-11=0xd67 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 text ".B"
 choice t4dd3fe9311 79-80
 choice tbfc823b8d1 87-88
 choice t8c3bb310f4 56-57
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice t1f628c1175 77-78
 choice tb4ef2040d5 76
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 operand omit t6eab4eba52 48-55=0xff
  register UR 48-55 zero
 operand
  choice t67cad587ee 61-63
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by te0d57689e9
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t3bb455b629 56,58,60-63,77,87
  touches R 32-39 zero by tb7cd54f6ca 56,58,60-63,77,87
  touches UR 48-55 zero by t42c81bfd27

form TLD 0-11=0xf66 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t4dd3fe9311 79-80
 choice tbfc823b8d1 87-88
 choice t8c3bb310f4 56-57
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice t1f628c1175 77-78
 choice tb4ef2040d5 76
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand omit t6eab4eba52 32-39=0xff
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand omit t59acfa6d80 61-63 48-55=0xff
  register UR 48-55 zero
 operand
  choice t67cad587ee 61-63
 operand omit t59acfa6d80 61-63 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x12f6400081e0f06 0xff04ff00047f66 at 0xd0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by te0d57689e9
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by tf6f2b84f01 56,58,60-63,77,87
  touches R 32-39 zero by t42c81bfd27
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form TLD 0-11=0xf67 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 text ".B"
 choice t4dd3fe9311 79-80
 choice tbfc823b8d1 87-88
 choice t8c3bb310f4 56-57
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice t1f628c1175 77-78
 choice tb4ef2040d5 76
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand
  register UR 48-55 zero
 operand
  choice t67cad587ee 61-63
 operand omit t59acfa6d80 61-63 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by te0d57689e9
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t3bb455b629 56,58,60-63,77,87
  touches R 32-39 zero by tb7cd54f6ca 56,58,60-63,77,87
  touches UR 40-47 zero by t42c81bfd27
  touches UR 48-55 zero by t42c81bfd27

form TLD4 0-11=0xd64 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t5d7186a862 87-88
 choice t4dd3fe9311 79-80
 choice tc3c27467e5 76-77
 choice t4261d7121a 58
 choice t7013e43bb0 78
 choice td8362f6fb2 84-86
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 operand omit tad7e5f6cbe 61 48-55=0xff
  register UR 48-55 zero
 operand
  choice ta65de78807 61-63
 operand omit tad7e5f6cbe 61 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by te0d57689e9
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by tbd95febfb0 58,60,62-63
  touches R 32-39 zero by te8a62f75fd 58,60,62-63,76-78
  touches UR 48-55 zero by t42c81bfd27

form TLD4 0-11=0xf63 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t8ace3ccfd4 87-88
 choice t4dd3fe9311 79-80
 choice tc3c27467e5 76-77
 choice t4261d7121a 58
 choice t7013e43bb0 78
 choice td8362f6fb2 84-86
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand omit t6eab4eba52 32-39=0xff
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand omit tad7e5f6cbe 61 48-55=0xff
  register UR 48-55 zero
 operand
  choice ta65de78807 61-63
 operand omit tad7e5f6cbe 61 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x12f6400091e0f06 0x20ff04ff04047f63 at 0xe0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by te0d57689e9
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t13150c5a3a 58,60,62-63,76-78
  touches R 32-39 zero by t08bc1e6504 58,60,62-63,76-78
  touches UR 40-47 zero by ta8c026c532
  touches UR 48-55 zero by t42c81bfd27

form TLD4 0-11=0xf64 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t5d7186a862 87-88
 choice t4dd3fe9311 79-80
 choice tc3c27467e5 76-77
 choice t4261d7121a 58
 choice t7013e43bb0 78
 choice td8362f6fb2 84-86
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand
  register UR 48-55 zero
 operand
  choice ta65de78807 61-63
 operand omit tad7e5f6cbe 61 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by te0d57689e9
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by tbd95febfb0 58,60,62-63
  touches R 32-39 zero by te8a62f75fd 58,60,62-63,76-78
  touches UR 40-47 zero by ta8c026c532
  touches UR 48-55 zero by t42c81bfd27

form TMML 0-11=0x36a 91=0x0
 guard tae0b382447 12-15
 text ".B"
 text ".LOD"
 choice tbf0b37a804 76-77
 choice tdd687b6f1a 90
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 operand
  choice tdb597812d9 61-63
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 64-71 zero by tb368f5787c 72-75
  touches R 16-23 zero by t036e7c1f39 72-75
  touches R 24-31 zero by t2d45caff18 61-63
  touches R 32-39 zero by t42c81bfd27

form TMML 0-11=0xf69 91=0x1
 guard tae0b382447 12-15
 text ".LOD"
 choice tbf0b37a804 76-77
 choice tdd687b6f1a 90
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand omit t6eab4eba52 32-39=0xff
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand
  choice tdb597812d9 61-63
 operand omit td4a328fe36 61-63 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 64-71 zero by tb368f5787c 72-75
  touches R 16-23 zero by t036e7c1f39 72-75
  touches R 24-31 zero by t2d45caff18 61-63
  touches R 32-39 zero by t42c81bfd27
  touches UR 40-47 zero by ta8c026c532

form TMML 0-11=0xf6a 91=0x1
 guard tae0b382447 12-15
 text ".B"
 text ".LOD"
 choice tbf0b37a804 76-77
 choice tdd687b6f1a 90
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand
  choice tdb597812d9 61-63
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 64-71 zero by tb368f5787c 72-75
  touches R 16-23 zero by t036e7c1f39 72-75
  touches R 24-31 zero by t2d45caff18 61-63
  touches R 32-39 zero by t42c81bfd27
  touches UR 40-47 zero by ta8c026c532

form TXD 0-11=0xd6d 91=0x1
 guard tae0b382447 12-15
 text ".B"
 choice t4dd3fe9311 79-80
 choice t26409b2f7c 87-88
 choice t8c3bb310f4 56-57
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 operand omit t9ea1244fd4 62 48-55=0xff
  register UR 48-55 zero
 operand
  choice tf695b1a3e7 61-63
 operand omit t9ea1244fd4 62 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by te0d57689e9
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t3dab717cfa 56,58,61,63,87
  touches R 32-39 zero by t2c0c55c844 61
  touches UR 48-55 zero by t42c81bfd27

form TXD 0-11=0xf6c 91=0x1
 guard tae0b382447 12-15
 choice t4dd3fe9311 79-80
 choice t26409b2f7c 87-88
 choice t8c3bb310f4 56-57
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand omit t9ea1244fd4 62 48-55=0xff
  register UR 48-55 zero
 operand
  choice tf695b1a3e7 61-63
 operand omit t9ea1244fd4 62 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x10f6400081e0f08 0x20ff040804047f6c at 0x120
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by te0d57689e9
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t6aae30677d 56,58,61,63,87
  touches R 32-39 zero by t2c0c55c844 61
  touches UR 40-47 zero by ta8c026c532
  touches UR 48-55 zero by t42c81bfd27

form TXD 0-11=0xf6d 91=0x1
 guard tae0b382447 12-15
 text ".B"
 choice t4dd3fe9311 79-80
 choice t26409b2f7c 87-88
 choice t8c3bb310f4 56-57
 choice t4261d7121a 58
 choice td8362f6fb2 84-86
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 operand
  register UR 40-47 zero
 operand
  register UR 48-55 zero
 operand
  choice tf695b1a3e7 61-63
 operand omit t9ea1244fd4 62 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by te0d57689e9
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t3dab717cfa 56,58,61,63,87
  touches R 32-39 zero by t2c0c55c844 61
  touches UR 40-47 zero by ta8c026c532
  touches UR 48-55 zero by t42c81bfd27

form TXQ 0-11=0x370 91=0x0
 guard tae0b382447 12-15
 text ".B"
 choice tdd687b6f1a 90
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  choice t496ed0dae9 62-63
 operand
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 64-71 zero by tb368f5787c 72-75
  touches R 16-23 zero by t036e7c1f39 72-75
  touches R 24-31 zero by t7bd00d26bb 62

form TXQ 0-11=0xf6f 91=0x1
 guard tae0b382447 12-15
 choice tdd687b6f1a 90
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  choice t496ed0dae9 62-63
 operand
  register UR 40-47 zero
 operand
  text "0x0"
 operand
  integer 72-75
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xf6400080001ff 0x40005057f6f at 0xd0
 access
  touches R 64-71 zero by tb368f5787c 72-75
  touches R 16-23 zero by t036e7c1f39 72-75
  touches R 24-31 zero by t42c81bfd27
  touches UR 40-47 zero by ta8c026c532

form TXQ 0-11=0xf70 91=0x1
 guard tae0b382447 12-15
 text ".B"
 choice tdd687b6f1a 90
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  choice t496ed0dae9 62-63
 operand
  register UR 40-47 zero
 operand
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 64-71 zero by tb368f5787c 72-75
  touches R 16-23 zero by t036e7c1f39 72-75
  touches R 24-31 zero by t7bd00d26bb 62
  touches UR 40-47 zero by ta8c026c532

form UBLKCP 0-11=0x3ba 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t3970ccc637 73
 choice t3970ccc637 74
 choice tcc28e13e81 75
 choice t02cbb9c26b 84
 choice t6c5370158a 81-82
 choice t8df62856fc 83
 choice tcd73733997 77-80
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 operand
  register UR 64-71 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e40008000407 0x4060073ba at 0x120
 access
  touches UR 32-39 zero by ta8c026c532
  touches UR 24-31 zero by t7bd00d26bb 74
  touches UR 64-71 zero by t42c81bfd27

form UBLKCP 0-11=0x3ba 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t3970ccc637 73
 choice t3970ccc637 74
 choice tcc28e13e81 75
 choice t02cbb9c26b 84
 choice t6c5370158a 81-82
 choice t8df62856fc 83
 choice tcd73733997 77-80
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 operand
  register UR 64-71 zero
 operand
  text "desc["
  register UR 40-47 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e40008001409 0x406080073ba at 0x140
 access
  touches UR 32-39 zero by ta8c026c532
  touches UR 24-31 zero by t7bd00d26bb 74
  touches UR 64-71 zero by t42c81bfd27
  touches UR 40-47 zero by ta8c026c532

form UBLKPF 0-11=0x3bc 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".L2"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 operand
  register UR 64-71 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e40008000006 0x40073bc at 0x110
 access
  touches UR 24-31 zero by ta8c026c532
  touches UR 64-71 zero by t42c81bfd27

form UBLKPF 0-11=0x3bc 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".L2"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 operand
  register UR 64-71 zero
 operand
  text "desc["
  register UR 40-47 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 24-31 zero by ta8c026c532
  touches UR 64-71 zero by t42c81bfd27
  touches UR 40-47 zero by ta8c026c532

form UBLKRED 0-11=0x3bb 74=0x1 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t3970ccc637 73
 text ".S"
 choice tf042f17be5 87-89
 choice t277a022fb6 81-84
 choice tcd73733997 77-80
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 operand
  register UR 64-71 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x11d80008000407 0x4060073bb at 0x140
 access
  touches UR 32-39 zero by ta8c026c532
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UBLKRED 0-11=0x3bb 74=0x1 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t3970ccc637 73
 text ".S"
 choice tf042f17be5 87-89
 choice t277a022fb6 81-84
 choice tcd73733997 77-80
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 operand
  register UR 64-71 zero
 operand
  text "desc["
  register UR 40-47 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-39 zero by ta8c026c532
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches UR 40-47 zero by ta8c026c532

form UBMSK 0-11=0x29b 91=0x1
 guard t609cd5d56c 12-15
 choice ta004acd767 75
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form UBMSK 0-11=0x89b 91=0x1
 guard t609cd5d56c 12-15
 choice ta004acd767 75
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27

form UBREV 0-11=0x2be 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x2fe20008000000 0x5000572be at 0xa0
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form UBREV 0-11=0x8be 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5

form UCGABAR_ARV 0-11=0x9c7 72=0x0 91=0x1
 guard t609cd5d56c 12-15
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000000 0x79c7 at 0xf0
 access

form UCGABAR_WAIT 0-11=0xdc7 91=0x1
 guard t609cd5d56c 12-15
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000000 0x7dc7 at 0xc0
 access

form UCLEA 0-11=0x8bc 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  register UP 81-83 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-47
 operand
  integer 73-77
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t1820160ba1
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by ta8c026c532

form UCLEA 0-11=0xcbc 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  register UP 81-83 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  integer 73-77
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t1820160ba1
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by ta8c026c532
  touches UR 32-39 zero by t42c81bfd27

form UF2F 0-11=0x25b 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 choice td00f1fd0e6 75-77
 choice td00f1fd0e6 84-86
 choice tdee0045831 78-79
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t842329fb31 75-76,84-85
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form UF2F 0-11=0x85b 77=0x0 84-86=0x4 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 choice t91fa57961d 75-76
 text ".BF16"
 choice tdee0045831 78-79
 operand
  register UR 16-23 zero
 operand
  float 32-47 exponent=8
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 62-63
 access
  touches UR 16-23 zero by t7abc84a5e5

form UF2F 0-11=0x85b 75=0x0 84-86=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 choice t21eeef24f5 76-77
 text ".F16"
 choice tdee0045831 78-79
 operand
  register UR 16-23 zero
 operand
  float 32-47 exponent=5
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 62-63
 access
  touches UR 16-23 zero by t7abc84a5e5

form UF2F 0-11=0x85b 76=0x0 84-86=0x2 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 choice t0264abadd1 75,77
 text ".F32"
 choice tdee0045831 78-79
 operand
  register UR 16-23 zero
 operand
  float 32-63 exponent=8
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5

form UF2FP 0-11=0x2ba 89-91=0x5
 guard t609cd5d56c 12-15
 choice tad29a3806c 78,82
 choice tcd17d05be9 74
 choice t7b965dec88 75-77
 choice tbf93540b50 78,84-85
 choice t075d293304 79-81
 operand
  register UR 16-23 zero
 operand
  register UR 32-39 zero
  choice t9cdd5fa2c9 72,78
 rule t79cfbdbab6 76,78-79
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31 64-71
 doubtful 24-31 64-71
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form UF2FP 0-11=0x2ba 78=0x1 84-85=0x2 89-91=0x4
 guard t609cd5d56c 12-15
 choice tee340ad5ba 82
 choice tcd17d05be9 74
 choice t7b965dec88 75-77
 text ".F32"
 text ".MERGE_C"
 choice t075d293304 79-81
 operand
  register UR 16-23 zero
 operand
  register UR 32-39 zero
 operand
  register UR 64-71 zero
  choice tbad32a4e70 72
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 doubtful 24-31
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UF2FP 0-11=0x2ba 78=0x0 84-85=0x2 89-91=0x4
 guard t609cd5d56c 12-15
 choice tee340ad5ba 82
 choice tcd17d05be9 74
 choice t7b965dec88 75-77
 text ".F32"
 text ".PACK_AB"
 choice t075d293304 79-81
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 64-71
 doubtful 64-72
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form UF2FP 0-11=0x2ba 78-81=0x1 84-85=0x2 89-91=0x6
 guard t609cd5d56c 12-15
 choice tee340ad5ba 82
 choice tcd17d05be9 74
 choice t7b965dec88 75-77
 text ".F32"
 text ".PACK_AB_MERGE_C"
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  register UR 64-71 zero
  choice tbad32a4e70 72
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000c2468ff 0xffff0772ba at 0x770
 uses 4
 modifier-uses ".SATFINITE" 4
 modifier-uses "" 4
 modifier-uses ".E4M3" 2 ".E5M2" 2
 modifier-uses ".F32" 4
 modifier-uses ".PACK_AB_MERGE_C" 4
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UF2FP 0-11=0x2ba 78-81=0x0 84-85=0x3 89-91=0x6
 guard t609cd5d56c 12-15
 choice tee340ad5ba 82
 choice tcd17d05be9 74
 choice t7335a4b4ff 75-77
 text ".UNPACK_B_MERGE_C"
 operand
  register UR 16-23 zero
 operand
  register UR 32-39 zero
 operand
  register UR 64-71 zero
  choice tbad32a4e70 72
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 doubtful 24-31
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UF2FP 0-11=0x4ba 78=0x1 84-85=0x2 89-91=0x4
 guard t609cd5d56c 12-15
 choice tee340ad5ba 82
 choice tcd17d05be9 74
 choice t7b965dec88 75-77
 text ".F32"
 text ".MERGE_C"
 choice t075d293304 79-81
 operand
  register UR 16-23 zero
 operand
  register UR 64-71 zero
 operand
  float 32-63 exponent=8
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 doubtful 24-31 72
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 64-71 zero by t42c81bfd27

form UF2FP 0-11=0x4ba 78-81=0x1 84-85=0x2 89-91=0x6
 guard t609cd5d56c 12-15
 choice tee340ad5ba 82
 choice tcd17d05be9 74
 choice t7b965dec88 75-77
 text ".F32"
 text ".PACK_AB_MERGE_C"
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 64-71 zero
 operand
  float 32-63 exponent=8
  choice tbad32a4e70 72
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UF2FP 0-11=0x4ba 78-81=0x0 84-85=0x3 89-91=0x6
 guard t609cd5d56c 12-15
 choice tee340ad5ba 82
 choice tcd17d05be9 74
 choice t7335a4b4ff 75-77
 text ".UNPACK_B_MERGE_C"
 operand
  register UR 16-23 zero
 operand
  register UR 64-71 zero
 operand
  float 32-63 exponent=8
  choice tbad32a4e70 72
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 doubtful 24-31
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 64-71 zero by t42c81bfd27

form UF2FP 0-11=0x8ba 89-91=0x5
 guard t609cd5d56c 12-15
 choice tad29a3806c 78,82
 choice tcd17d05be9 74
 choice t7b965dec88 75-77
 choice tbf93540b50 78,84-85
 choice t075d293304 79-81
 operand
  register UR 16-23 zero
 operand
  float 32-63 exponent=8
  choice t9cdd5fa2c9 72,78
 rule t79cfbdbab6 76,78-79
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31 64-71
 doubtful 24-31 64-71
 access
  touches UR 16-23 zero by t7abc84a5e5

form UF2FP 0-11=0x8ba 78=0x1 84-85=0x2 89-91=0x4
 guard t609cd5d56c 12-15
 choice tee340ad5ba 82
 choice tcd17d05be9 74
 choice t7b965dec88 75-77
 text ".F32"
 text ".MERGE_C"
 choice t075d293304 79-81
 operand
  register UR 16-23 zero
 operand
  float 32-63 exponent=8
 operand
  register UR 64-71 zero
  choice tbad32a4e70 72
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 doubtful 24-31
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 64-71 zero by t42c81bfd27

form UF2FP 0-11=0x8ba 78=0x0 84-85=0x2 89-91=0x4
 guard t609cd5d56c 12-15
 choice tee340ad5ba 82
 choice tcd17d05be9 74
 choice t7b965dec88 75-77
 text ".F32"
 text ".PACK_AB"
 choice t075d293304 79-81
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  float 32-63 exponent=8
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 64-71
 doubtful 64-72
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27

form UF2FP 0-11=0x8ba 78-81=0x1 84-85=0x2 89-91=0x6
 guard t609cd5d56c 12-15
 choice tee340ad5ba 82
 choice tcd17d05be9 74
 choice t7b965dec88 75-77
 text ".F32"
 text ".PACK_AB_MERGE_C"
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  float 32-63 exponent=8
 operand
  register UR 64-71 zero
  choice tbad32a4e70 72
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UF2FP 0-11=0x8ba 78-81=0x0 84-85=0x3 89-91=0x6
 guard t609cd5d56c 12-15
 choice tee340ad5ba 82
 choice tcd17d05be9 74
 choice t7335a4b4ff 75-77
 text ".UNPACK_B_MERGE_C"
 operand
  register UR 16-23 zero
 operand
  float 32-63 exponent=8
 operand
  register UR 64-71 zero
  choice tbad32a4e70 72
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 doubtful 24-31
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 64-71 zero by t42c81bfd27

form UF2I 0-11=0x25c 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 choice tdde81af672 72,75-76
 choice t462345ebef 84-86
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000821f000 0x50005725c at 0x350
 uses 242
 modifier-uses ".FTZ" 242
 modifier-uses ".U32" 242
 modifier-uses "" 242
 modifier-uses ".TRUNC" 242
 modifier-uses ".NTZ" 242
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form UF2I 0-11=0x85c 84-86=0x2 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 choice tdde81af672 72,75-76
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register UR 16-23 zero
 operand
  float 32-63 exponent=8
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5

form UF2I 0-11=0x85c 84-86=0x4 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 choice tdde81af672 72,75-76
 text ".BF16"
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register UR 16-23 zero
 operand
  float 32-47 exponent=8
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 62-63
 access
  touches UR 16-23 zero by t7abc84a5e5

form UF2I 0-11=0x85c 84-86=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 choice tdde81af672 72,75-76
 text ".F16"
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register UR 16-23 zero
 operand
  float 32-47 exponent=5
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 62-63
 access
  touches UR 16-23 zero by t7abc84a5e5

form UF2IP 0-11=0x259 91=0x1
 guard t609cd5d56c 12-15
 choice t5359d23d60 76-77
 text ".F32"
 choice t38a438fd75 78-79
 choice t502a8cd408 74
 choice tcd17d05be9 75
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  register UR 64-71 zero
  choice tbad32a4e70 72
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UF2IP 0-11=0x459 91=0x1
 guard t609cd5d56c 12-15
 choice t5359d23d60 76-77
 text ".F32"
 choice t38a438fd75 78-79
 choice t502a8cd408 74
 choice tcd17d05be9 75
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 64-71 zero
 operand
  float 32-63 exponent=8
  choice tbad32a4e70 72
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UF2IP 0-11=0x859 91=0x1
 guard t609cd5d56c 12-15
 choice t5359d23d60 76-77
 text ".F32"
 choice t38a438fd75 78-79
 choice t502a8cd408 74
 choice tcd17d05be9 75
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  float 32-63 exponent=8
 operand
  register UR 64-71 zero
  choice tbad32a4e70 72
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UFADD 0-11=0x254 81=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register UR 64-71 zero
  choice t8398aa2e55 74
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000005 0x4047254 at 0x39b0
 uses 54
 modifier-uses "" 54
 modifier-uses "" 54
 modifier-uses "" 54
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UFADD 0-11=0x454 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  float 32-63 exponent=8
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000000 0xcb40007f06077454 at 0x5a0
 uses 262
 modifier-uses "" 262
 modifier-uses "" 262
 modifier-uses "" 262
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27

form UFFMA 0-11=0x255 81=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t3e4f22dd5a 76,80
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register UR 64-71 zero
  choice t8398aa2e55 74
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc800080000ff 0x504067255 at 0x110
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UFFMA 0-11=0x455 91=0x1
 guard t609cd5d56c 12-15
 choice t3e4f22dd5a 76,80
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register UR 64-71 zero
  choice t8398aa2e55 74
 operand
  float 32-63 exponent=8
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfd20008000007 0x3984f70f06067455 at 0x6480
 uses 52
 modifier-uses "" 52
 modifier-uses "" 52
 modifier-uses "" 50 ".SAT" 2
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UFFMA 0-11=0x855 91=0x1
 guard t609cd5d56c 12-15
 choice t3e4f22dd5a 76,80
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  float 32-63 exponent=8
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register UR 64-71 zero
  choice t8398aa2e55 74
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfd20008000007 0x32a570600a077855 at 0x5d0
 uses 4
 modifier-uses "" 4
 modifier-uses "" 4
 modifier-uses "" 4
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UFHADD 0-11=0x254 81=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice tdd0c53b410 82
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice tbad32a4e70 83
  choice t8398aa2e55 73
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register UR 64-71 zero
  choice t8398aa2e55 74
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UFHFMA 0-11=0x255 81=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice tdd0c53b410 82
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice tbad32a4e70 83
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice tbad32a4e70 84
  choice t8398aa2e55 62
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register UR 64-71 zero
  choice t8398aa2e55 74
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UFLO 0-11=0x2bd 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 choice t12674d8f93 74
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200080e0000 0x4000472bd at 0x4f50
 uses 848
 modifier-uses ".U32" 848
 modifier-uses "" 848
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form UFLO 0-11=0x8bd 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 choice t12674d8f93 74
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5

form UFMNMX 0-11=0x250 65=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 66-68
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UFMNMX 0-11=0x250 65=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 text ".IS_A"
 operand
  register UR 16-23 zero
 operand
  register UP 66-68 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 66-68 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UFMNMX 0-11=0x850 65=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  float 32-63 exponent=8
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 66-68
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UFMNMX 0-11=0x850 65=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 choice tdf541d824e 81
 choice tc802175157 82
 text ".IS_A"
 operand
  register UR 16-23 zero
 operand
  register UP 66-68 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  float 32-63 exponent=8
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 66-68 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UFMUL 0-11=0x256 91=0x1
 guard t609cd5d56c 12-15
 choice t3e4f22dd5a 76,80
 choice t08ef560db8 84-86
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fd20008400000 0x405047256 at 0xf0
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form UFMUL 0-11=0x856 91=0x1
 guard t609cd5d56c 12-15
 choice t3e4f22dd5a 76,80
 choice t08ef560db8 84-86
 choice tdee0045831 78-79
 choice t3d83a2faf1 77
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  float 32-63 exponent=8
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfd20008400000 0x7fc0000006067856 at 0x7a0
 uses 128
 modifier-uses "" 128
 modifier-uses "" 128
 modifier-uses "" 128
 modifier-uses "" 128
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27

form UFRND 0-11=0x25d 77=0x0 86=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 choice t9ee65c4a81 75-76,84-85
 choice t2761a9ce94 78-79
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t99d1a46cf7 60-61,75
  choice t8398aa2e55 62
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form UFRND 0-11=0x25d 75-77=0x4 84-86=0x4 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 text ".BF16"
 choice t2761a9ce94 78-79
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t3287f24d98 60-61
  choice t8398aa2e55 62
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form UFRND 0-11=0x85d 75-77=0x2 84-86=0x2 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 choice t2761a9ce94 78-79
 operand
  register UR 16-23 zero
 operand
  float 32-63 exponent=8
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5

form UFRND 0-11=0x85d 75-77=0x4 84-86=0x4 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 text ".BF16"
 choice t2761a9ce94 78-79
 operand
  register UR 16-23 zero
 operand
  float 32-47 exponent=8
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 60-63
 access
  touches UR 16-23 zero by t7abc84a5e5

form UFRND 0-11=0x85d 75-77=0x1 84-86=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 text ".F16"
 choice t2761a9ce94 78-79
 operand
  register UR 16-23 zero
 operand
  float 32-47 exponent=5
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 60-63
 access
  touches UR 16-23 zero by t7abc84a5e5

form UFSEL 0-11=0x251 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000c000000 0xff0f067251 at 0x32e0
 uses 155
 modifier-uses "" 155
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UFSEL 0-11=0x851 91=0x1
 guard t609cd5d56c 12-15
 choice t1d925ccc5c 80
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  float 32-63 exponent=8
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfcc000c000000 0x3f80000007047851 at 0x3b50
 uses 93
 modifier-uses "" 93
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UFSET 0-11=0x252 91=0x1
 guard t609cd5d56c 12-15
 text ".BF"
 choice tc904c2624a 76-79
 choice t1d925ccc5c 80
 choice t46a60667cd 74-75
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UFSET 0-11=0x852 91=0x1
 guard t609cd5d56c 12-15
 text ".BF"
 choice tc904c2624a 76-79
 choice t1d925ccc5c 80
 choice t46a60667cd 74-75
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  float 32-63 exponent=8
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UFSETP 0-11=0x253 91=0x1
 guard t609cd5d56c 12-15
 choice tc904c2624a 76-79
 choice t1d925ccc5c 80
 choice t46a60667cd 74-75
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fc8000bf0d000 0xff0b007253 at 0x80
 uses 420
 modifier-uses ".EQ" 10 ".NEU" 410
 modifier-uses "" 420
 modifier-uses ".AND" 304 ".OR" 116
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UFSETP 0-11=0x853 91=0x1
 guard t609cd5d56c 12-15
 choice tc904c2624a 76-79
 choice t1d925ccc5c 80
 choice t46a60667cd 74-75
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register UR 24-31 zero
  choice t8398aa2e55 73
 operand
  float 32-63 exponent=8
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe4000bf0d000 0x3f8000000b007853 at 0x140
 uses 717
 modifier-uses ".NEU" 717
 modifier-uses "" 717
 modifier-uses ".AND" 717
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UGETNEXTWORKID 0-11=0x3ca 91=0x1 110-112=0x7
 guard t609cd5d56c 12-15
 choice t80b4040466 72
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero bias=1 addend
  text "]"
 rule tba96fc1aed 24-31=0xfe..0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfd80008000100 0x40073ca at 0xe0
 access
  touches UR 24-31 zero by t42c81bfd27
  touches UR 24-31 zero bias=1 by t42c81bfd27

form UI2F 0-11=0x25a 91=0x1
 guard t609cd5d56c 12-15
 choice t01b2df60cc 75-77
 choice t4fdd53c171 74,84-85
 choice tdee0045831 78-79
 operand
  register UR 16-23 zero
 operand
  register UR 32-39 zero
  choice t4b49924e99 60-61,84-85
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe40008209000 0x40006725a at 0x100
 uses 728
 modifier-uses "" 728
 modifier-uses "" 162 ".U32" 566
 modifier-uses ".RP" 728
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form UI2F 0-11=0x85a 74=0x1 84-85=0x2 91=0x1
 guard t609cd5d56c 12-15
 choice t01b2df60cc 75-77
 choice tdee0045831 78-79
 operand
  register UR 16-23 zero
 operand
  integer 32-63 signed
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5

form UI2F 0-11=0x85a 74=0x0 84-85=0x2 91=0x1
 guard t609cd5d56c 12-15
 choice t01b2df60cc 75-77
 text ".U32"
 choice tdee0045831 78-79
 operand
  register UR 16-23 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008209000 0x300004785a at 0xa0
 access
  touches UR 16-23 zero by t7abc84a5e5

form UI2FP 0-11=0x25e 75-77=0x2 91=0x1
 guard t609cd5d56c 12-15
 text ".F32"
 choice t7ad0ea388d 74,84-85
 choice t3c511b64b7 78-79
 operand
  register UR 16-23 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fe20008201400 0x50004725e at 0x170
 uses 32
 modifier-uses ".F32" 32
 modifier-uses ".S32" 32
 modifier-uses "" 32
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form UI2FP 0-11=0x85e 74-77=0x5 84-85=0x2 91=0x1
 guard t609cd5d56c 12-15
 text ".F32"
 text ".S32"
 choice t3c511b64b7 78-79
 operand
  register UR 16-23 zero
 operand
  integer 32-63 signed
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5

form UI2FP 0-11=0x85e 74-77=0x4 84-85=0x2 91=0x1
 guard t609cd5d56c 12-15
 text ".F32"
 text ".U32"
 choice t3c511b64b7 78-79
 operand
  register UR 16-23 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5

form UI2I 0-11=0x24e 91=0x1
 guard t609cd5d56c 12-15
 choice t379e250b18 76-77
 text ".S32"
 text ".SAT"
 operand
  register UR 16-23 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form UI2I 0-11=0x84e 91=0x1
 guard t609cd5d56c 12-15
 choice t379e250b18 76-77
 text ".S32"
 text ".SAT"
 operand
  register UR 16-23 zero
 operand
  integer 32-63 signed
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5

form UI2IP 0-11=0x24f 91=0x1
 guard t609cd5d56c 12-15
 choice tef7f3a0f25 73,76-77
 text ".S32"
 choice tdf40f2af76 74-75
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  register UR 64-71 zero
  choice t852bbd1c48 72-73,77-78
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UI2IP 0-11=0x84f 91=0x1
 guard t609cd5d56c 12-15
 choice tef7f3a0f25 73,76-77
 text ".S32"
 choice tdf40f2af76 74-75
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63 signed
 operand
  register UR 64-71 zero
  choice t852bbd1c48 72-73,77-78
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UIABS 0-11=0x24d 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form UIABS 0-11=0x84d 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  integer 32-63 signed
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5

form UIADD3 0-11=0x290 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  choice t649025d734 72
  register UR 24-31 zero
 operand
  choice t649025d734 63
  register UR 32-39 zero
 operand
  choice t649025d734 75
  register UR 64-71 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 77-80 87-90
 example 0xfcc000fffe0ff 0x605057290 at 0x6170
 uses 400870
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UIADD3 0-11=0x290 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".X"
 operand
  register UR 16-23 zero
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  choice t1d3b183606 72
  register UR 24-31 zero
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 operand
  choice t1d3b183606 75
  register UR 64-71 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register UP 77-79 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200087fe4ff 0x80000008ff087290 at 0x2d40
 uses 241
 modifier-uses ".X" 241
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27
  touches UP 77-79 zero by t42c81bfd27

form UIADD3 0-11=0x297 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".64"
 operand
  register UR 16-23 zero
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  choice t649025d734 72
  register UR 24-31 zero
 operand
  choice t649025d734 63
  register UR 32-39 zero
 operand
  choice t649025d734 75
  register UR 64-71 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 77-80 87-90
 example 0x8fe2000fffe0ff 0xc080c7297 at 0x2cdf0
 uses 4285
 modifier-uses ".64" 4285
 access
  touches UR 16-23 zero by t1aa7bad8cd
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-31 zero by t2e0fa41530
  touches UR 32-39 zero by t2e0fa41530
  touches UR 64-71 zero by ta8c026c532

form UIADD3 0-11=0x297 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".64"
 text ".X"
 operand
  register UR 16-23 zero
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  choice t1d3b183606 72
  register UR 24-31 zero
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 operand
  choice t1d3b183606 75
  register UR 64-71 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register UP 77-79 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t1aa7bad8cd
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-31 zero by t2e0fa41530
  touches UR 32-39 zero by t2e0fa41530
  touches UR 64-71 zero by ta8c026c532
  touches UP 87-89 zero by t42c81bfd27
  touches UP 77-79 zero by t42c81bfd27

form UIADD3 0-11=0x890 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  choice t649025d734 72
  register UR 24-31 zero
 operand
  integer 32-63 signed
 operand
  choice t649025d734 75
  register UR 64-71 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 77-80 87-90
 example 0xfe2000fffe0ff 0x104067890 at 0x1e0
 uses 48376
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UIADD3 0-11=0x890 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".X"
 operand
  register UR 16-23 zero
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  choice t1d3b183606 72
  register UR 24-31 zero
 operand
  integer 32-63 signed
 operand
  choice t1d3b183606 75
  register UR 64-71 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register UP 77-79 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200087fe4ff 0xffffffffff057890 at 0x3f0
 uses 8
 modifier-uses ".X" 8
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27
  touches UP 77-79 zero by t42c81bfd27

form UIADD3 0-11=0x897 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".64"
 operand
  register UR 16-23 zero
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  choice t649025d734 72
  register UR 24-31 zero
 operand
  integer 32-63 signed
 operand
  choice t649025d734 75
  register UR 64-71 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 77-80 87-90
 example 0x4fe2000fffe0ff 0x2006067897 at 0xefe0
 uses 3424
 modifier-uses ".64" 3424
 access
  touches UR 16-23 zero by t1aa7bad8cd
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-31 zero by t2e0fa41530
  touches UR 64-71 zero by ta8c026c532

form UIADD3 0-11=0x897 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".64"
 text ".X"
 operand
  register UR 16-23 zero
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  choice t1d3b183606 72
  register UR 24-31 zero
 operand
  integer 32-63 signed
 operand
  choice t1d3b183606 75
  register UR 64-71 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register UP 77-79 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t1aa7bad8cd
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-31 zero by t2e0fa41530
  touches UR 64-71 zero by ta8c026c532
  touches UP 87-89 zero by t42c81bfd27
  touches UP 77-79 zero by t42c81bfd27

form UIMAD 0-11=0x2a4 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  choice t649025d734 75
  register UR 64-71 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83 87-90
 example 0x8fc8000f8e02ff 0x5040472a4 at 0x290
 uses 23500
 modifier-uses "" 23500
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UIMAD 0-11=0x2a4 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 text ".X"
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  choice t1d3b183606 75
  register UR 64-71 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 81-83
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UIMAD 0-11=0x2a5 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".WIDE"
 choice tc8496fed22 73
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  choice t649025d734 75
  register UR 64-71 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0x4fe2000f8e00ff 0x7060672a5 at 0xf0
 uses 13213
 modifier-uses ".WIDE" 13213
 modifier-uses "" 315 ".U32" 12898
 access
  touches UR 16-23 zero by t1aa7bad8cd
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t2e0fa41530

form UIMAD 0-11=0x2a5 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".WIDE"
 choice tc8496fed22 73
 text ".X"
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  choice t1d3b183606 75
  register UR 64-71 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc800080e0406 0xb090472a5 at 0x160
 access
  touches UR 16-23 zero by t1aa7bad8cd
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t2e0fa41530
  touches UP 87-89 zero by t42c81bfd27

form UIMAD 0-11=0x2a6 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 choice tc8496fed22 73
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  choice t649025d734 75
  register UR 64-71 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfe4000f8e0004 0x8050472a6 at 0x420
 uses 295
 modifier-uses ".HI" 295
 modifier-uses ".U32" 295
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t2e0fa41530

form UIMAD 0-11=0x2a6 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 choice tc8496fed22 73
 text ".X"
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  choice t1d3b183606 75
  register UR 64-71 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t2e0fa41530
  touches UP 87-89 zero by t42c81bfd27

form UIMAD 0-11=0x4a4 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 64-71 zero
 operand
  integer 32-63 signed
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83 87-90
 example 0xfc8000f8e020d 0x7060474a4 at 0x350
 uses 2
 modifier-uses "" 2
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UIMAD 0-11=0x4a4 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 text ".X"
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 64-71 zero
 operand
  integer 32-63 signed
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 81-83
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UIMAD 0-11=0x8a4 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63 signed
 operand
  choice t649025d734 75
  register UR 64-71 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83 87-90
 example 0xfc6000f8e02ff 0xfffec000090678a4 at 0x1a0
 uses 7959
 modifier-uses "" 5704 ".U32" 2255
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UIMAD 0-11=0x8a4 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 text ".X"
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63 signed
 operand
  choice t1d3b183606 75
  register UR 64-71 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 81-83
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UIMAD 0-11=0x8a5 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".WIDE"
 choice tc8496fed22 73
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63 signed
 operand
  choice t649025d734 75
  register UR 64-71 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0x2fe2000f8e00ff 0x4060478a5 at 0x6150
 uses 5259
 modifier-uses ".WIDE" 5259
 modifier-uses "" 2085 ".U32" 3174
 access
  touches UR 16-23 zero by t1aa7bad8cd
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t2e0fa41530

form UIMAD 0-11=0x8a5 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".WIDE"
 choice tc8496fed22 73
 text ".X"
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63 signed
 operand
  choice t1d3b183606 75
  register UR 64-71 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200080e0408 0xcccccccc0d0478a5 at 0x120
 uses 2
 modifier-uses ".WIDE" 2
 modifier-uses ".U32" 2
 modifier-uses ".X" 2
 access
  touches UR 16-23 zero by t1aa7bad8cd
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t2e0fa41530
  touches UP 87-89 zero by t42c81bfd27

form UIMAD 0-11=0x8a6 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 choice tc8496fed22 73
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63 signed
 operand
  choice t649025d734 75
  register UR 64-71 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 87-90
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t2e0fa41530

form UIMAD 0-11=0x8a6 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 choice tc8496fed22 73
 text ".X"
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63 signed
 operand
  choice t1d3b183606 75
  register UR 64-71 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t2e0fa41530
  touches UP 87-89 zero by t42c81bfd27

form UIMNMX 0-11=0x285 91=0x1
 guard t609cd5d56c 12-15
 choice t32595118cb 73-74
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register UP 77-79 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000bffe600 0x1e18267285 at 0x970
 uses 104
 modifier-uses ".S64" 104
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 16-23 zero by te82af7f621 74
  touches UR 24-31 zero by tb22651c830 74
  touches UR 32-39 zero by tb22651c830 74
  touches UP 87-89 zero by t42c81bfd27
  touches UP 77-79 zero by t42c81bfd27

form UIMNMX 0-11=0x885 91=0x1
 guard t609cd5d56c 12-15
 choice t32595118cb 73-74
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63 signed
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register UP 77-79 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfcc000bffe600 0x2004047885 at 0xe0
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 16-23 zero by te82af7f621 74
  touches UR 24-31 zero by tb22651c830 74
  touches UP 87-89 zero by t42c81bfd27
  touches UP 77-79 zero by t42c81bfd27

form UISETP 0-11=0x28c 72=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t7ac29b1a58 76-78
 choice t32595118cb 73,80
 choice t46a60667cd 74-75
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 68-70
 example 0x10fe2000bf05270 0xff1000728c at 0x8c0
 uses 35461
 modifier-uses ".EQ" 1641 ".GE" 7472 ".GT" 1335 ".LT" 197 ".NE" 24816
 modifier-uses "" 29015 ".S64" 3735 ".U32" 2527 ".U64" 184
 modifier-uses ".AND" 33701 ".OR" 1760
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-31 zero by tb22651c830 80
  touches UR 32-39 zero by tb22651c830 80
  touches UP 87-89 zero by t42c81bfd27

form UISETP 0-11=0x28c 72=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t7ac29b1a58 76-78
 choice t32595118cb 73,80
 choice t46a60667cd 74-75
 text ".EX"
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  choice tf79d8e4e6b 71
  register UP 68-70 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-31 zero by tb22651c830 80
  touches UR 32-39 zero by tb22651c830 80
  touches UP 87-89 zero by t42c81bfd27
  touches UP 68-70 zero by t42c81bfd27

form UISETP 0-11=0x88c 72=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t7ac29b1a58 76-78
 choice t32595118cb 73,80
 choice t46a60667cd 74-75
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63 signed
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 68-70
 example 0x20fe2000bf06270 0x10500788c at 0x11e0
 uses 33866
 modifier-uses ".GE" 17107 ".GT" 8772 ".LE" 30 ".LT" 138 ".NE" 7819
 modifier-uses "" 25469 ".S64" 1109 ".U32" 6975 ".U64" 313
 modifier-uses ".AND" 31781 ".OR" 2085
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-31 zero by tb22651c830 80
  touches UP 87-89 zero by t42c81bfd27

form UISETP 0-11=0x88c 72=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t7ac29b1a58 76-78
 choice t32595118cb 73,80
 choice t46a60667cd 74-75
 text ".EX"
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63 signed
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  choice tf79d8e4e6b 71
  register UP 68-70 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-31 zero by tb22651c830 80
  touches UP 87-89 zero by t42c81bfd27
  touches UP 68-70 zero by t42c81bfd27

form ULEA 0-11=0x291 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice tde0cdea74f 73,80
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t649025d734 72
  register UR 24-31 zero
 operand
  choice t649025d734 63
  register UR 32-39 zero
 operand
  integer 75-79
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 64-71 87-90
 example 0x10fe2000f8ec0ff 0x405057291 at 0xd0
 uses 34069
 modifier-uses "" 34069
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form ULEA 0-11=0x291 73-74=0x0 80=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t649025d734 72
  register UR 24-31 zero
 operand
  choice t649025d734 63
  register UR 32-39 zero
 operand
  register UR 64-71 zero
 operand
  integer 75-79
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfe2000f8f18ff 0x405057291 at 0x380
 uses 1437
 modifier-uses ".HI" 1437
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form ULEA 0-11=0x291 73-74=0x2 80=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 text ".X"
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t1d3b183606 72
  register UR 24-31 zero
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 operand
  register UR 64-71 zero
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc600080f1409 0xff08077291 at 0xf60
 uses 6399
 modifier-uses ".HI" 6399
 modifier-uses ".X" 6399
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form ULEA 0-11=0x291 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t2cd7d2b25e 73,80
 text ".X"
 choice t5a64753321 73
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t1d3b183606 72
  register UR 24-31 zero
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 64-71
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form ULEA 0-11=0x491 74=0x0 80=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t649025d734 72
  register UR 24-31 zero
 operand
  register UR 64-71 zero
 operand
  integer 32-63
 operand
  integer 75-79
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 87-90
 doubtful 73
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form ULEA 0-11=0x491 74=0x1 80=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 text ".X"
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t1d3b183606 72
  register UR 24-31 zero
 operand
  register UR 64-71 zero
 operand
  integer 32-63
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 73
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form ULEA 0-11=0x891 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice tde0cdea74f 73,80
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t649025d734 72
  register UR 24-31 zero
 operand
  integer 32-63
 operand
  integer 75-79
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 64-71 87-90
 example 0x1fe2000f8e20ff 0xfffffff005087891 at 0x210
 uses 612
 modifier-uses "" 569 ".HI.SX32" 43
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27

form ULEA 0-11=0x891 73-74=0x0 80=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t649025d734 72
  register UR 24-31 zero
 operand
  integer 32-63
 operand
  register UR 64-71 zero
 operand
  integer 75-79
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfe2000f8ff0ff 0x114157891 at 0x580
 uses 168
 modifier-uses ".HI" 168
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form ULEA 0-11=0x891 73-74=0x2 80=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 text ".X"
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t1d3b183606 72
  register UR 24-31 zero
 operand
  integer 32-63
 operand
  register UR 64-71 zero
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200080f2c05 0xffffffff040d7891 at 0x260
 uses 52
 modifier-uses ".HI" 52
 modifier-uses ".X" 52
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form ULEA 0-11=0x891 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t2cd7d2b25e 73,80
 text ".X"
 choice t5a64753321 73
 operand
  register UR 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t1d3b183606 72
  register UR 24-31 zero
 operand
  integer 32-63
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 64-71
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form ULEPC 0-11=0x3ce 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t1820160ba1

form ULEPC 0-11=0x9ce 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  integer 24-81 signed relative bias=16
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t1820160ba1

form ULOP3 0-11=0x292 91=0x1
 guard t609cd5d56c 12-15
 text ".LUT"
 choice t4864bd9754 80
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  register UR 64-71 zero
 operand
  integer 72-79
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000f8e33ff 0x4ff077292 at 0x90
 uses 5821
 modifier-uses ".LUT" 5821
 modifier-uses "" 5821
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form ULOP3 0-11=0x892 91=0x1
 guard t609cd5d56c 12-15
 text ".LUT"
 choice t4864bd9754 80
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63
 operand
  register UR 64-71 zero
 operand
  integer 72-79
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x10fe4000f8ec0ff 0xf0a067892 at 0x2cde0
 uses 11059
 modifier-uses ".LUT" 11059
 modifier-uses "" 11059
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UMEMSETS 0-11=0x3cb 32-39=0xff 91=0x1 110-112=0x7
 guard t609cd5d56c 12-15
 text ".64"
 operand
  text "["
  register UR 24-31 zero addend omit tb2dee854e8 24-31=0xff 40-63=0x0
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  text "URZ"
 operand
  register UR 64-71 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e40008000005 0xff040073cb at 0xf0
 access
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UMOV 0-11=0x882 91=0x0
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000000 0x40000047882 at 0x60
 uses 27262
 access
  touches UR 16-23 zero by t7abc84a5e5

form UMOV 0-11=0x482 91=0x1
 guard t609cd5d56c 12-15
 text ".64"
 operand
  register UR 16-23 zero
 operand
  integer 24-87
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008800000 0x7ff107482 at 0xec0
 uses 40000
 modifier-uses ".64" 40000
 access
  touches UR 16-23 zero by t1aa7bad8cd

form UMOV 0-11=0xc82 91=0x1
 guard t609cd5d56c 12-15
 choice tc461709b4a 80
 operand
  register UR 16-23 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc80008000000 0xff00047c82 at 0x170
 uses 45825
 modifier-uses "" 43154 ".64" 2671
 access
  touches UR 16-23 zero by te82af7f621 80
  touches UR 32-39 zero by tb22651c830 80

form UP2UR 0-11=0x883 91=0x1
 guard t609cd5d56c 12-15
 choice t339994d815 76-77
 operand
  register UR 16-23 zero
 operand
  text "UPR"
 operand
  register UR 24-31 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfde0008000000 0x1ff0a7883 at 0x5ee0
 uses 168
 modifier-uses "" 168
 access gaps t163b5fc209
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27

form UP2UR 0-11=0xc83 91=0x1
 guard t609cd5d56c 12-15
 choice t339994d815 76-77
 operand
  register UR 16-23 zero
 operand
  text "UPR"
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form UPLOP3 0-11=0x89c 91=0x0
 guard t609cd5d56c 12-15
 text ".LUT"
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register UP 77-79 zero
 operand
  choice tf79d8e4e6b 71
  register UP 68-70 zero
 operand
  integer 64-66,72-76
 operand
  integer 16-23
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfd00003f0f070 0x8789c at 0x370
 uses 5347
 modifier-uses ".LUT" 5347
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UP 87-89 zero by t42c81bfd27
  touches UP 77-79 zero by t42c81bfd27
  touches UP 68-70 zero by t42c81bfd27

form UPLOP3 0-11=0x29d 91=0x1
 guard t609cd5d56c 12-15
 text ".LUT"
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  register UR 32-39 zero
  text ".SIGN"
 operand
  choice tf79d8e4e6b 71
  register UP 68-70 zero
 operand
  integer 72-79
 operand
  integer 16-23
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UP 87-89 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UP 68-70 zero by t42c81bfd27

form UPLOP3 0-11=0x29e 91=0x1
 guard t609cd5d56c 12-15
 text ".LUT"
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  register UR 32-39 zero
  text ".SIGN"
 operand
  register UR 64-71 zero
  text ".SIGN"
 operand
  integer 72-79
 operand
  integer 16-23
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UP 87-89 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UPLOP3 0-11=0x29f 91=0x1
 guard t609cd5d56c 12-15
 text ".LUT"
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  register UR 24-31 zero
  text ".SIGN"
 operand
  register UR 32-39 zero
  text ".SIGN"
 operand
  register UR 64-71 zero
  text ".SIGN"
 operand
  integer 72-79
 operand
  integer 16-23
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UPOPC 0-11=0x2bf 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfcc0008000000 0x4000572bf at 0x270
 uses 72
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form UPOPC 0-11=0x8bf 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5

form UPRMT 0-11=0x296 72=0x0 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  register UR 64-71 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UPRMT 0-11=0x896 72=0x0 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63
 operand
  register UR 64-71 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x8fe200080000ff 0x777006067896 at 0x110
 uses 1747
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UR2UP 0-11=0x884 32-63=0xff 91=0x1
 guard t609cd5d56c 12-15
 operand
  text "UPR"
 operand
  register UR 24-31 zero
  choice t339994d815 76-77
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008003000 0xff4f007884 at 0x110
 access gaps t163b5fc209
  touches UR 24-31 zero by t42c81bfd27

form UR2UP 0-11=0x884 91=0x1
 guard t609cd5d56c 12-15
 operand
  text "UPR"
 operand
  register UR 24-31 zero
  choice t339994d815 76-77
 operand
  integer 32-63
 rule t972c12a51d 32-63=0xff
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches UR 24-31 zero by t42c81bfd27

form UR2UP 0-11=0xc84 91=0x1
 guard t609cd5d56c 12-15
 operand
  text "UPR"
 operand
  register UR 24-31 zero
  choice t339994d815 76-77
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form USEL 0-11=0x287 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000c000000 0xff04087287 at 0x3f0
 uses 3455
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form USEL 0-11=0x487 91=0x1
 guard t609cd5d56c 12-15
 text ".64"
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-64 signed
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc60008000001 0xfffffc000a0a7487 at 0x530
 uses 157
 modifier-uses ".64" 157
 access
  touches UR 16-23 zero by t1aa7bad8cd
  touches UR 24-31 zero by t2e0fa41530
  touches UP 87-89 zero by t42c81bfd27

form USEL 0-11=0x887 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000c000000 0x2000151b7887 at 0x8190
 uses 1726
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form USEL 0-11=0xc87 91=0x1
 guard t609cd5d56c 12-15
 text ".64"
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000c000000 0xff0a0a7c87 at 0x220
 uses 416
 modifier-uses ".64" 416
 access
  touches UR 16-23 zero by t1aa7bad8cd
  touches UR 24-31 zero by t2e0fa41530
  touches UR 32-39 zero by t2e0fa41530
  touches UP 87-89 zero by t42c81bfd27

form USETMAXREG 0-11=0x3c8 72-74=0x5 91=0x1
 guard t609cd5d56c 12-15
 text ".DEALLOC"
 text ".CTAPOOL"
 operand
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 81-83
 access
  touches UR 32-39 zero by t42c81bfd27

form USETMAXREG 0-11=0x3c8 72-74=0x6 91=0x1
 guard t609cd5d56c 12-15
 text ".TRY_ALLOC"
 text ".CTAPOOL"
 operand
  register UP 81-83 zero
 operand
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 32-39 zero by t42c81bfd27

form USETMAXREG 0-11=0x9c8 72-74=0x5 91=0x1
 guard t609cd5d56c 12-15
 text ".DEALLOC"
 text ".CTAPOOL"
 operand
  integer 32-41
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83
 example 0x1fc000080e0500 0x28000079c8 at 0xa0
 access

form USETMAXREG 0-11=0x9c8 72-74=0x6 91=0x1
 guard t609cd5d56c 12-15
 text ".TRY_ALLOC"
 text ".CTAPOOL"
 operand
  register UP 81-83 zero
 operand
  integer 32-41
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe640008000600 0xe8000079c8 at 0xa0
 access
  touches UP 81-83 zero by t7abc84a5e5

form USETSHMSZ 0-11=0x3c9 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-39 zero by t42c81bfd27

form USETSHMSZ 0-11=0x9c9 72=0x0 91=0x1
 guard t609cd5d56c 12-15
 operand
  integer 32-51
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form USETSHMSZ 0-11=0x9c9 72=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".FLUSH"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form USGXT 0-11=0x29a 91=0x1
 guard t609cd5d56c 12-15
 choice ta004acd767 75
 choice tc8496fed22 73
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form USGXT 0-11=0x89a 91=0x1
 guard t609cd5d56c 12-15
 choice ta004acd767 75
 choice tc8496fed22 73
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x4fcc0008000200 0x180404789a at 0xc0
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27

form USHF 0-11=0x299 91=0x1
 guard t609cd5d56c 12-15
 choice ta7e2147d0b 76
 choice ta004acd767 75
 choice t4e0d204dac 73-74
 choice t3a16c34e05 80
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  register UR 64-71 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc60008011606 0xdff0d7299 at 0x140
 uses 2022
 modifier-uses ".L" 631 ".R" 1391
 modifier-uses "" 2022
 modifier-uses ".U32" 2022
 modifier-uses "" 631 ".HI" 1391
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form USHF 0-11=0x499 91=0x1
 guard t609cd5d56c 12-15
 choice ta7e2147d0b 76
 choice ta004acd767 75
 choice t4e0d204dac 73-74
 choice t3a16c34e05 80
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 64-71 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008010204 0xffff06067499 at 0x120
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form USHF 0-11=0x899 91=0x1
 guard t609cd5d56c 12-15
 choice ta7e2147d0b 76
 choice ta004acd767 75
 choice t4e0d204dac 73-74
 choice t3a16c34e05 80
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63
 operand
  register UR 64-71 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fe200080006ff 0x604047899 at 0x140
 uses 40761
 modifier-uses ".L" 23606 ".R" 17155
 modifier-uses "" 40761
 modifier-uses ".S32" 15145 ".S64" 475 ".U32" 18420 ".U64" 6721
 modifier-uses "" 17662 ".HI" 23099
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 64-71 zero by t42c81bfd27

form UTMACCTL 0-11=0x9b9 83=0x1 91=0x0
 guard t609cd5d56c 12-15
 text ".IVALL"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 82
 access

form UTMACCTL 0-11=0x9b9 91=0x1
 guard t609cd5d56c 12-15
 choice tb479386278 82
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x45e20008000000 0x40079b9 at 0xe0
 access
  touches UR 24-31 zero by ta8c026c532

form UTMACMDFLUSH 0-11=0x9b7 91=0x0
 guard t609cd5d56c 12-15
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x7e40000000000 0x79b7 at 0xf0
 access

form UTMALDG 0-11=0x3b4 76=0x0 85=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t884248c7b4 82-84
 choice tcc28e13e81 75
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 operand
  register UR 64-71 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e20008058006 0x8040073b4 at 0x380
 access
  touches UR 32-39 zero by tb84bf5b979 79-81,84
  touches UR 24-31 zero by ta8c026c532
  touches UR 64-71 zero by t42c81bfd27

form UTMALDG 0-11=0x3b4 76=0x1 85=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t884248c7b4 82-84
 choice tcc28e13e81 75
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 operand
  register UR 64-71 zero
 operand
  text "desc["
  register UR 40-47 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-39 zero by tb84bf5b979 79-81,84
  touches UR 24-31 zero by ta8c026c532
  touches UR 64-71 zero by t42c81bfd27
  touches UR 40-47 zero by ta8c026c532

form UTMALDG 0-11=0x5b4 76=0x0 85=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t97474b8fae 82-84
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x11d80008008000 0x8040075b4 at 0x2a0
 access
  touches UR 32-39 zero by tb84bf5b979 79-81,84
  touches UR 24-31 zero by ta8c026c532

form UTMALDG 0-11=0x5b4 76=0x1 85=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t97474b8fae 82-84
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 operand
  text "desc["
  register UR 40-47 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x11d80008009000 0x408060075b4 at 0x2f0
 access
  touches UR 32-39 zero by tb84bf5b979 79-81,84
  touches UR 24-31 zero by ta8c026c532
  touches UR 40-47 zero by ta8c026c532

form UTMAPF 0-11=0x3b8 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".L2"
 choice t8b7eeaa43f 79-81
 choice t988a702a14 82-84
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 operand
  register UR 64-71 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-39 zero by td31bfa2526 79-81
  touches UR 24-31 zero by ta8c026c532
  touches UR 64-71 zero by t42c81bfd27

form UTMAPF 0-11=0x3b8 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".L2"
 choice t8b7eeaa43f 79-81
 choice t988a702a14 82-84
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 operand
  register UR 64-71 zero
 operand
  text "desc["
  register UR 40-47 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-39 zero by td31bfa2526 79-81
  touches UR 24-31 zero by ta8c026c532
  touches UR 64-71 zero by t42c81bfd27
  touches UR 40-47 zero by ta8c026c532

form UTMAPF 0-11=0x5b8 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".L2"
 choice t8b7eeaa43f 79-81
 choice t97474b8fae 82-84
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e40008008000 0x6040075b8 at 0xf0
 access
  touches UR 32-39 zero by t316f46d6ad 79-81,84
  touches UR 24-31 zero by ta8c026c532

form UTMAPF 0-11=0x5b8 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".L2"
 choice t8b7eeaa43f 79-81
 choice t97474b8fae 82-84
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 operand
  text "desc["
  register UR 40-47 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-39 zero by t316f46d6ad 79-81,84
  touches UR 24-31 zero by ta8c026c532
  touches UR 40-47 zero by ta8c026c532

form UTMAREDG 0-11=0x3b6 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t8453c5229c 82
 choice tf042f17be5 87-89
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x11d80008008000 0x8040073b6 at 0x130
 access
  touches UR 32-39 zero by t7471dde439 79-81
  touches UR 24-31 zero by ta8c026c532

form UTMAREDG 0-11=0x3b6 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t8453c5229c 82
 choice tf042f17be5 87-89
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 operand
  text "desc["
  register UR 40-47 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-39 zero by t7471dde439 79-81
  touches UR 24-31 zero by ta8c026c532
  touches UR 40-47 zero by ta8c026c532

form UTMASTG 0-11=0x3b5 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t08ec7856c7 82-83
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e40008000000 0x6040073b5 at 0xf0
 access
  touches UR 32-39 zero by t2043eb618e 79-81,83
  touches UR 24-31 zero by ta8c026c532

form UTMASTG 0-11=0x3b5 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t08ec7856c7 82-83
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 operand
  text "desc["
  register UR 40-47 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e40008009000 0x408060073b5 at 0x140
 access
  touches UR 32-39 zero by t2043eb618e 79-81,83
  touches UR 24-31 zero by ta8c026c532
  touches UR 40-47 zero by ta8c026c532

form UVIADD 0-11=0x249 91=0x1
 guard t609cd5d56c 12-15
 choice t86d90e5fc9 73-75
 choice t51dd5ecff8 80
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  register UR 24-31 zero
 operand
  choice t649025d734 63
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form UVIADD 0-11=0x849 91=0x1
 guard t609cd5d56c 12-15
 choice t86d90e5fc9 73-75
 choice t51dd5ecff8 80
 operand
  register UR 16-23 zero
 operand
  choice t649025d734 72
  register UR 24-31 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27

form UVIMNMX 0-11=0x24a 91=0x1
 guard t609cd5d56c 12-15
 choice ta2ba0f6628 72-74
 choice tcd17d05be9 76
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-86
 example 0x1fc8000bfe0100 0x1c0d16724a at 0x360
 uses 1381
 modifier-uses ".S32" 997 ".U32" 384
 modifier-uses "" 1381
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UVIMNMX 0-11=0x84a 91=0x1
 guard t609cd5d56c 12-15
 choice ta2ba0f6628 72-74
 choice tcd17d05be9 76
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  integer 32-63 signed
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-86
 example 0xfcc000ffe0100 0x20c08784a at 0x4b0
 uses 1635
 modifier-uses ".S32" 1576 ".U32" 59
 modifier-uses "" 1635
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UR 24-31 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UVIRTCOUNT 0-11=0x84c 91=0x0
 guard t609cd5d56c 12-15
 text ".DEALLOC"
 text ".SMPOOL"
 operand
  integer 32-63
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form UVIRTCOUNT 0-11=0x44c 91=0x1
 guard t609cd5d56c 12-15
 text ".DEALLOC"
 text ".SMPOOL"
 operand
  register UR 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 24-31 zero by t42c81bfd27

form VIADD 0-11=0x236 91=0x0
 guard tae0b382447 12-15
 choice t86d90e5fc9 73-75
 choice t51dd5ecff8 80
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000200 0xc0b107236 at 0xd90
 uses 64
 modifier-uses ".16x2" 64
 modifier-uses "" 64
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form VIADD 0-11=0x836 91=0x0
 guard tae0b382447 12-15
 choice t86d90e5fc9 73-75
 choice t51dd5ecff8 80
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca0000000200 0x3000057836 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form VIADD 0-11=0xc36 91=0x1
 guard tae0b382447 12-15
 choice t86d90e5fc9 73-75
 choice t51dd5ecff8 80
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register UR 32-39 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfca0008000800 0x8000000500007c36 at 0x160
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27

form VIMNMX 0-11=0x248 91=0x0
 guard tae0b382447 12-15
 choice ta2ba0f6628 72-74
 choice tcd17d05be9 76
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-86
 example 0x2fe20007fe0100 0xe07077248 at 0x2a10
 uses 22694
 modifier-uses ".S16x2" 125 ".S32" 21719 ".U16x2" 32 ".U32" 818
 modifier-uses "" 22693 ".RELU" 1
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form VIMNMX 0-11=0x848 91=0x0
 guard tae0b382447 12-15
 choice ta2ba0f6628 72-74
 choice tcd17d05be9 76
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-86
 example 0xfca0003fe0100 0x46a0000002027848 at 0x63b0
 uses 3030
 modifier-uses ".S32" 2514 ".U16x2" 4 ".U32" 512
 modifier-uses "" 3030
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form VIMNMX 0-11=0xc48 91=0x1
 guard tae0b382447 12-15
 choice ta2ba0f6628 72-74
 choice tcd17d05be9 76
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-86
 example 0xfe2000bfe0100 0x600097c48 at 0x120
 uses 3607
 modifier-uses ".S32" 3132 ".U32" 475
 modifier-uses "" 3607
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form VOTE 0-11=0x806 91=0x0
 guard tae0b382447 12-15
 choice t1cc757d824 72-73
 operand omit t6eab4eba52 16-23=0xff
  register R 16-23 zero
 operand
  register P 81-83 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc800008e0100 0x67806 at 0x2170
 uses 381
 modifier-uses ".ALL" 6 ".ANY" 375
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 87-89 zero by t42c81bfd27

form VOTEU 0-11=0x886 91=0x0
 guard tae0b382447 12-15
 choice t1cc757d824 72-73
 operand omit t6eab4eba52 16-23=0xff
  register UR 16-23 zero
 operand
  register UP 81-83 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200038e0100 0x47886 at 0x4490
 uses 2718
 modifier-uses ".ALL" 194 ".ANY" 2524
 access
  touches UR 16-23 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches P 87-89 zero by t42c81bfd27

form WARPSYNC 0-11=0x348 86=0x0 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t0740ebe15d 85
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register R 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x4fea0003800000 0xa007348 at 0x5d80
 uses 64
 modifier-uses "" 64
 access
  touches P 87-89 zero by t42c81bfd27
  touches R 24-31 zero by t42c81bfd27

form WARPSYNC 0-11=0x348 85-86=0x2 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".COLLECTIVE"
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register R 24-31 zero
 operand
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x25fea0003c00000 0x13087348 at 0x4010
 uses 22253
 modifier-uses ".COLLECTIVE" 22253
 access
  touches P 87-89 zero by t42c81bfd27
  touches R 24-31 zero by t42c81bfd27

form WARPSYNC 0-11=0x948 85-86=0x0 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".ALL"
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfea0003800000 0x7948 at 0x960
 uses 8404
 modifier-uses ".ALL" 8404
 access
  touches P 87-89 zero by t42c81bfd27

form WARPSYNC 0-11=0x948 85-86=0x2 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".COLLECTIVE"
 text ".ALL"
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 87-89 zero by t42c81bfd27

form YIELD 0-11=0x946 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfea0003800000 0x7946 at 0x46b0
 uses 3643
 access
  touches P 87-89 zero by t42c81bfd27

ptx sm_120 "integer" "add.s32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00078e0000 0x500057235

ptx sm_120 "integer" "add.u32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00078e0000 0x500057235

ptx sm_120 "integer" "add.s32 %r0, %r1, 100"
 becomes 0xa0 0x21fca00078e0000 0x6400057835

ptx sm_120 "integer" "add.sat.s32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000010400 0x500057236

ptx sm_120 "integer" "add.s64 %l0, %l1, %l2"
 becomes 0xb0 0x20fcc00078e0200 0x604047235

ptx sm_120 "integer" "add.s16 %h0, %h1, %h2"
 becomes 0xb0 0x20fca00078e0000 0x500057235

ptx sm_120 "integer" "add.s16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000000200 0x500057236

ptx sm_120 "integer" "add.u16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000000200 0x500057236

ptx sm_120f "integer" "add.u8x4 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000000800 0x500057236

ptx sm_120f "integer" "add.sat.s8x4 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000010a00 0x500057236

ptx sm_120f "integer" "add.sat.u16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000010200 0x500057236

ptx sm_120f "integer" "add.sat.u32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000010000 0x500057236

ptx sm_120 "integer" "add.cc.u32 %r0, %r1, %r2"
 becomes 0xd0 0x20fca0007800000 0x500057235

ptx sm_120 "integer" "add.u64 %l0, %l1, %l2"
 becomes 0xb0 0x20fcc00078e0200 0x604047235

ptx sm_120 "integer" "add.s64 %l0, %l1, 4096"
 becomes 0xa0 0x20fcc00078e0200 0x100004047835

ptx sm_120 "integer" "add.cc.u64 %l0, %l1, %l2"
 becomes 0xd0 0xe0fe40007800200 0x604ff7235
 becomes 0xe0 0xfc800078e0200 0x604047235

ptx sm_120 "integer" "addc.u32 %r0, %r1, %r2"
 becomes 0xe0 0x20fca00000e0400 0x500057235

ptx sm_120 "integer" "sub.s32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00078e0000 0x8000000500057235

ptx sm_120 "integer" "sub.s64 %l0, %l1, %l2"
 becomes 0xb0 0x20fcc00078e0200 0x8000000604047235

ptx sm_120 "integer" "sub.u32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00078e0000 0x8000000500057235

ptx sm_120 "integer" "sub.cc.u32 %r0, %r1, %r2"
 becomes 0xd0 0x20fca0007800000 0x8000000500057235

ptx sm_120 "integer" "subc.u32 %r0, %r1, %r2"
 becomes 0xe0 0x20fca00000e0400 0x8000000500057235

ptx sm_120 "integer" "mul.lo.s32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00078e02ff 0x500057224

ptx sm_120 "integer" "mul.hi.s32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00078e02ff 0x500057227

ptx sm_120 "integer" "mul.hi.u32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00078e00ff 0x500057227

ptx sm_120 "integer" "mul24.lo.s32 %r0, %r1, %r2"
 becomes 0xb0 0x20fe40000000200 0x180000781a
 becomes 0xc0 0x1fca0000000200 0x180405781a
 becomes 0xd0 0xfca00078e02ff 0x500057224

ptx sm_120 "integer" "mul24.hi.u32 %r0, %r1, %r2"
 becomes 0xb0 0x20fe400000000ff 0x721000007816
 becomes 0xc0 0x1fca00000000ff 0x721004057816
 becomes 0xd0 0xfca00078e00ff 0x500047225
 becomes 0xe0 0xfe20000000f00 0x500007202
 becomes 0xf0 0xfc80000011604 0x10ff057819
 becomes 0x100 0xfca0000000000 0x541005057816

ptx sm_120 "integer" "mul.wide.s32 %l0, %r1, %r2"
 becomes 0xb0 0x20fca00078e02ff 0x504047225

ptx sm_120 "integer" "mul.wide.u32 %l0, %r1, %r2"
 becomes 0xb0 0x20fca00078e00ff 0x504047225

ptx sm_120 "integer" "mul.lo.s64 %l0, %l1, %l2"
 becomes 0xb0 0xa0fe400078e02ff 0x605057224
 becomes 0xc0 0x1fc800078e00ff 0x604087225
 becomes 0xd0 0xfca00078e0205 0x704057224
 becomes 0xe0 0xfca00078e0000 0x509097235

ptx sm_120 "integer" "mul.hi.u64 %l0, %l1, %l2"
 becomes 0xb0 0x21fc800078e00ff 0x605087225
 becomes 0xc0 0xfc80007800008 0x7040a7225
 becomes 0xd0 0xfe200078e00ff 0x604087225
 becomes 0xe0 0xfe200000e0400 0xffff0d7235
 becomes 0xf0 0xfc60000000f00 0xb000c7202
 becomes 0x100 0xfca0007800000 0xa09ff7235
 becomes 0x110 0xfca00000e040c 0x705047225

ptx sm_120 "integer" "mul.lo.u32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00078e02ff 0x500057224

ptx sm_120 "integer" "mul.lo.s16 %h0, %h1, %h2"
 becomes 0xb0 0x21fe400000000ff 0x991004057816
 becomes 0xc0 0xfca00000000ff 0x991000007816
 becomes 0xd0 0xfca00078e02ff 0x5057224

ptx sm_120 "integer" "mul.wide.u16 %r0, %h1, %h2"
 becomes 0xb0 0x20fca00078e02ff 0x500057224

ptx sm_120 "integer" "mul.wide.s32 %l0, %r1, 4"
 becomes 0xa0 0x21fca00078e02ff 0x404047825

ptx sm_120 "integer" "mul.hi.s64 %l0, %l1, %l2"
 becomes 0xb0 0x21fe200078e00ff 0x605087225
 becomes 0xc0 0xfc60003f21270 0xff0700720c
 becomes 0xd0 0xfc80007800008 0x7040a7225
 becomes 0xe0 0xfe200078e00ff 0x604087225
 becomes 0xf0 0xfe200000e0400 0xffff0d7235
 becomes 0x100 0xfc60000000f00 0xb000c7202
 becomes 0x110 0xfca0007800000 0xa09ff7235
 becomes 0x120 0xfc600000e040c 0x705087225
 becomes 0x130 0xfca0007800100 0x8040b7235
 becomes 0x140 0xfe200000e0500 0x9050d7235
 becomes 0x150 0xfc80000800000 0x80b0b7207
 becomes 0x160 0xfe20000800000 0x90d0d7207
 becomes 0x170 0xfe20003f21270 0xff0500720c
 becomes 0x180 0xfca0007800100 0xb06047235
 becomes 0x190 0xfe200000e0500 0xd07067235
 becomes 0x1a0 0xfc80000800000 0xb04047207
 becomes 0x1b0 0xfca0000800000 0xd06057207

ptx sm_120 "integer" "mad.lo.s32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca00078e0204 0x500057224

ptx sm_120 "integer" "mad.hi.u32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0xfca00000001ff 0xff047431
 becomes 0xd0 0x20fca00078e0004 0x7077227

ptx sm_120 "integer" "mad24.lo.s32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fe40000000200 0x180000781a
 becomes 0xd0 0xfca0000000200 0x180404781a
 becomes 0xe0 0xfca00078e0205 0x400057224

ptx sm_120 "integer" "sad.s32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0xe1fe20007fe0100 0x500077248
 becomes 0xd0 0xfca0003fe0100 0x500057248
 becomes 0xe0 0xfca0007ffe805 0x704057210

ptx sm_120 "integer" "sad.u32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0xe1fe20007fe0000 0x500077248
 becomes 0xd0 0xfca0003fe0000 0x500057248
 becomes 0xe0 0xfca0007ffe805 0x704057210

ptx sm_120 "integer" "mad.lo.s32 %r0, %r1, 16, %r2"
 becomes 0xb0 0x20fca00078e20ff 0x500057211

ptx sm_120 "integer" "mad.wide.s32 %l0, %r1, %r2, %l3"
 becomes 0xc0 0x20fca00078e0204 0x7047225

ptx sm_120 "integer" "mad.wide.u32 %l0, %r1, %r2, %l3"
 becomes 0xc0 0x20fca00078e0004 0x7047225

ptx sm_120 "integer" "mad.lo.s64 %l0, %l1, %l2, %l3"
 becomes 0xc0 0xa0fe400078e02ff 0x605057224
 becomes 0xd0 0xfc800078e0008 0x604087225
 becomes 0xe0 0xfca00078e0205 0x704057224
 becomes 0xf0 0xfca00078e0000 0x509097235

ptx sm_120 "integer" "mad.hi.s32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0xfca00000001ff 0xff047431
 becomes 0xd0 0x20fca00078e0204 0x7077227

ptx sm_120 "integer" "mad.lo.cc.u32 %r0, %r1, %r2, %r3"
 becomes 0xf0 0x20fe400078e02ff 0x500057224
 becomes 0x110 0xfca0007800000 0x405057235

ptx sm_120 "integer" "madc.hi.u32 %r0, %r1, %r2, %r3"
 becomes 0xf0 0x20fca00078e00ff 0x500057227
 becomes 0x100 0xfca00000e0400 0x405057235

ptx sm_120 "integer" "madc.lo.u32 %r0, %r1, %r2, %r3"
 becomes 0xf0 0x20fca00000e0604 0x500057224

ptx sm_120 "integer" "div.s32 %r0, %r1, %r2"
 becomes 0xb0 0xa0fe40000000000 0x700097213
 becomes 0xc0 0x80fe40000000000 0x7000a7213
 becomes 0xd0 0xea40000209400 0x900067306
 becomes 0xe0 0x4ea40000001000 0x600067308
 becomes 0xf0 0x4fe200078e0000 0xffffffe06047835
 becomes 0x100 0xfe40000000000 0x67213
 becomes 0x110 0xfe200078e3cff 0x700007212
 becomes 0x120 0x10a4000021f000 0x400057305
 becomes 0x130 0x1fe200000001ff 0xff047431
 becomes 0x140 0x4fca00078e0000 0x80000005ff087235
 becomes 0x150 0xfe200078e02ff 0x9080b7224
 becomes 0x160 0xfc600078e0000 0x8000000aff087235
 becomes 0x170 0xfcc00078e0004 0xb05057227
 becomes 0x180 0xfc800078e00ff 0x605057227
 becomes 0x190 0xfca00078e0206 0x805047224
 becomes 0x1a0 0xfda0003f04070 0x40900720c
 becomes 0x1b0 0xfe200078e0000 0x8000000904048235
 becomes 0x1c0 0xfe200078e0000 0x105058835
 becomes 0x1d0 0xfc60003f06270 0xff0000720c
 becomes 0x1e0 0xfda0003f26070 0x90400720c
 becomes 0x1f0 0xfe200078e0000 0x105051835
 becomes 0x200 0xfc80003f25270 0xff0700720c
 becomes 0x210 0xfd200078e0100 0xff05058235
 becomes 0x220 0xfca00078e33ff 0x7ff059212

ptx sm_120 "integer" "div.u32 %r0, %r1, %r2"
 becomes 0xb0 0x20ea20000209000 0x700067306
 becomes 0xc0 0xfe200078e0000 0x80000007ff097235
 becomes 0xd0 0xfe20003f45070 0xff0700720c
 becomes 0xe0 0x4ea40000001000 0x600067308
 becomes 0xf0 0x4fc800078e0000 0xffffffe06047835
 becomes 0x100 0x10a4000021f000 0x400057305
 becomes 0x110 0x1fe400000001ff 0xff047431
 becomes 0x120 0x4fc800078e02ff 0x509097224
 becomes 0x130 0xfcc00078e0004 0x905057227
 becomes 0x140 0xfca00078e00ff 0x5057227
 becomes 0x150 0xfca00078e0100 0xff05087235
 becomes 0x160 0xfca00078e0200 0x807007224
 becomes 0x170 0xfda0003f06070 0x70000720c
 becomes 0x180 0xfe200078e0100 0x7000235
 becomes 0x190 0xfc800078e0000 0x105050835
 becomes 0x1a0 0xfda0003f26070 0x70000720c
 becomes 0x1b0 0xfe200078e0000 0x105051835
 becomes 0x1c0 0xfca00078e33ff 0x7ff05a212

ptx sm_120 "integer" "rem.u32 %r0, %r1, %r2"
 becomes 0xb0 0x20ea20000209000 0x700067306
 becomes 0xc0 0xfe200078e0000 0x80000007ff097235
 becomes 0xd0 0xfe20003f25070 0xff0700720c
 becomes 0xe0 0x4ea40000001000 0x600067308
 becomes 0xf0 0x4fc800078e0000 0xffffffe06047835
 becomes 0x100 0x10a4000021f000 0x400057305
 becomes 0x110 0x1fe400000001ff 0xff047431
 becomes 0x120 0x4fc800078e02ff 0x509097224
 becomes 0x130 0xfcc00078e0004 0x905057227
 becomes 0x140 0xfca00078e00ff 0x5057227
 becomes 0x150 0xfca00078e0100 0xff05057235
 becomes 0x160 0xfca00078e0200 0x507007224
 becomes 0x170 0xfda0003f06070 0x70000720c
 becomes 0x180 0xfca00078e0100 0x7000235
 becomes 0x190 0xfda0003f06070 0x70000720c
 becomes 0x1a0 0xfe200078e0100 0x7000235
 becomes 0x1b0 0xfca00078e33ff 0x7ff009212

ptx sm_120 "integer" "rem.s32 %r0, %r1, %r2"
 becomes 0xb0 0xa0fe40000000000 0x600087213
 becomes 0xc0 0xfe40000000000 0x6000b7213
 becomes 0xd0 0xea20000209400 0x800077306
 becomes 0xe0 0xfe20000000000 0xa7213
 becomes 0xf0 0x4ea40000001000 0x700077308
 becomes 0x100 0x4fe200078e0000 0xffffffe07047835
 becomes 0x110 0xfc600078e0000 0x8000000bff077235
 becomes 0x120 0x10a4000021f000 0x400057305
 becomes 0x130 0x1fe200000001ff 0xff047431
 becomes 0x140 0x4fca00078e0000 0x80000005ff097235
 becomes 0x150 0xfc800078e02ff 0x809097224
 becomes 0x160 0xfcc00078e0004 0x905057227
 becomes 0x170 0xfc800078e00ff 0xa05057227
 becomes 0x180 0xfca00078e020a 0x705057224
 becomes 0x190 0xfda0003f04070 0x50800720c
 becomes 0x1a0 0xfe200078e0000 0x8000000805058235
 becomes 0x1b0 0xfc80003f06270 0xff0000720c
 becomes 0x1c0 0xfda0003f24070 0x50800720c
 becomes 0x1d0 0xfe200078e0000 0x8000000805059235
 becomes 0x1e0 0xfc80003f25270 0xff0600720c
 becomes 0x1f0 0xfd200078e0100 0xff05058235
 becomes 0x200 0xfca00078e33ff 0x6ff059212

ptx sm_120 "integer" "rem.u64 %l0, %l1, %l2"
 becomes 0xb0 0xfce0000000f00 0xd000007802
 becomes 0xc0 0x22fea0003c00000 0x87944

ptx sm_120 "integer" "rem.s64 %l0, %l1, %l2"
 becomes 0xb0 0xfce0000000f00 0xd000007802
 becomes 0xc0 0x21fea0003c00000 0x87944

ptx sm_120 "integer" "div.u64 %l0, %l1, %l2"
 becomes 0xb0 0xfce0000000f00 0xd000007802
 becomes 0xc0 0x22fea0003c00000 0x87944

ptx sm_120 "integer" "div.s64 %l0, %l1, %l2"
 becomes 0xb0 0x20fe20000000f00 0x8000a7202
 becomes 0xc0 0xfce0000000f00 0xe000007802
 becomes 0xd0 0x2fea0003c00000 0x87944

ptx sm_120 "integer" "abs.s32 %r0, %r1"
 becomes 0xa0 0x21fca0000000000 0x57213

ptx sm_120 "integer" "neg.s32 %r0, %r1"
 becomes 0xa0 0x21fca00078e0100 0xff00057235

ptx sm_120 "integer" "neg.s64 %l0, %l1"
 becomes 0xa0 0x20fca0007800000 0x80000004ff047235
 becomes 0xb0 0xfca00000e0400 0x80000005ff057235

ptx sm_120 "integer" "abs.s64 %l0, %l1"
 becomes 0xa0 0x20fe20003f01270 0xff0500720c
 becomes 0xb0 0xfca0007820000 0x80000004ff007235
 becomes 0xc0 0x1fce00008e0400 0x80000005ff077235
 becomes 0xd0 0xfe20000000f00 0x40202
 becomes 0xe0 0xfca0000000f00 0x700050202

ptx sm_120 "integer" "min.s32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0003fe0100 0x500057248

ptx sm_120 "integer" "max.u32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0007fe0000 0x500057248

ptx sm_120 "integer" "min.s16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0003fe0300 0x500057248

ptx sm_120 "integer" "max.u16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0007fe0200 0x500057248

ptx sm_120 "integer" "max.relu.s32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0007fe1100 0x500057248

ptx sm_120 "integer" "min.relu.s16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0003fe1300 0x500057248

ptx sm_120f "integer" "min.u8x4 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0003fe0400 0x500057248

ptx sm_120 "integer" "min.s64 %l0, %l1, %l2"
 becomes 0xb0 0x20fcc0003ffe600 0x604047217

ptx sm_120 "integer" "min.u32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0003fe0000 0x500057248

ptx sm_120 "integer" "min.u64 %l0, %l1, %l2"
 becomes 0xb0 0x20fcc0003ffe400 0x604047217

ptx sm_120 "integer" "min.s16 %h0, %h1, %h2"
 becomes 0xb0 0x20fca0003fe0300 0x400007248

ptx sm_120 "integer" "max.u64 %l0, %l1, %l2"
 becomes 0xb0 0x20fcc0007ffe400 0x604047217

ptx sm_120 "integer" "max.s32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0007fe0100 0x500057248

ptx sm_120 "integer" "max.s64 %l0, %l1, %l2"
 becomes 0xb0 0x20fcc0007ffe600 0x604047217

ptx sm_120 "integer" "max.u16 %h0, %h1, %h2"
 becomes 0xb0 0x20fca0007fe0200 0x400007248

ptx sm_120 "integer" "popc.b32 %r0, %r1"
 becomes 0xa0 0x21e240000000000 0x57309

ptx sm_120 "integer" "clz.b32 %r0, %r1"
 becomes 0xa0 0x20e2400000e0000 0x7300
 becomes 0xb0 0x1fca00078e0100 0x1f00057835

ptx sm_120 "integer" "brev.b32 %r0, %r1"
 becomes 0xa0 0x21e240000000000 0x57301

ptx sm_120 "integer" "brev.b64 %l0, %l1"
 becomes 0xa0 0x21fe20000000000 0x400077301
 becomes 0xb0 0xe240000000000 0x500067301

ptx sm_120 "integer" "bfind.u32 %r0, %r1"
 becomes 0xa0 0x21e2400000e0000 0x57300

ptx sm_120 "integer" "bfind.s32 %r0, %r1"
 becomes 0xa0 0x21e2400000e0200 0x57300

ptx sm_120 "integer" "bfind.shiftamt.u32 %r0, %r1"
 becomes 0xa0 0x21e2400000e0400 0x57300

ptx sm_120 "integer" "bfind.u64 %r0, %l1"
 becomes 0xa0 0x20ea200000e0000 0x500007300
 becomes 0xb0 0xfe20003800200 0x5000007945
 becomes 0xc0 0x4fda0003f05070 0xffffffff0000780c
 becomes 0xd0 0x1fe200078e0000 0x2000070835
 becomes 0xe0 0xfec0003800000 0x40947
 becomes 0xf0 0xa400000e0000 0x400077300
 becomes 0x100 0xfea0003800200 0x7941

ptx sm_120 "integer" "popc.b64 %r0, %l1"
 becomes 0xa0 0x20fe20000000000 0x600007309
 becomes 0xb0 0x1e240000000000 0x700057309
 becomes 0xc0 0x1fca00078e0000 0x500057235

ptx sm_120 "integer" "clz.b64 %r0, %l1"
 becomes 0xa0 0x20fca0003f05070 0xff0500720c
 becomes 0xb0 0xfcc0004000000 0x504047207
 becomes 0xc0 0xe6400000e0000 0x400047300
 becomes 0xd0 0x42fe200078e0100 0x1f04007835
 becomes 0xe0 0xfc800078e0100 0x3f04057835
 becomes 0xf0 0xfca00078e0000 0xff00050235

ptx sm_120 "integer" "fns.b32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fe20003f22270 0xff0500720c
 becomes 0xd0 0xfe20003800200 0xe000007945
 becomes 0xe0 0xfd60003f0e170 0x80781c
 becomes 0xf0 0xfea0003800000 0x1c1947
 becomes 0x100 0xfda0003f24270 0xff0500720c
 becomes 0x110 0xfea0003800000 0x241947
 becomes 0x120 0xe620000000000 0x7301
 becomes 0x130 0xfe20003f0f070 0x8781c
 becomes 0x140 0xfe200078e0100 0x1f04047835
 becomes 0x150 0xfe200078e0100 0xff05057235
 becomes 0x160 0xff40003800000 0x107947
 becomes 0x170 0x1fe200000001ff 0x1ff077431
 becomes 0x180 0xfc80000000f00 0x100057802
 becomes 0x190 0xfc800000006ff 0x407077219
 becomes 0x1a0 0xfce00078ec0ff 0x700007212
 becomes 0x1b0 0xfea0003800200 0x7941
 becomes 0x1c0 0x1fca0000000f00 0xffffffff00077802
 becomes 0x1d0 0xfc800000006ff 0x407077219
 becomes 0x1e0 0x2fc800078ec0ff 0x700007212
 becomes 0x1f0 0xfe200000000ff 0x771000067816
 becomes 0x200 0xfea0000000000 0x47309
 becomes 0x210 0xe240000000000 0x600067309
 becomes 0x220 0x1fe20003f61070 0x50600720c
 becomes 0x230 0xfca00078e0000 0x8000000605087235
 becomes 0x240 0xfce0001800000 0x508087207
 becomes 0x250 0xfc80000011600 0x10ff003819
 becomes 0x260 0xfcc00000000ff 0x777000077816
 becomes 0x270 0xe240000000000 0x700077309
 becomes 0x280 0x1fda0003f81070 0x80700720c
 becomes 0x290 0xfe20000011600 0x8ff004819
 becomes 0x2a0 0xfc600078e0000 0x8000000708084235
 becomes 0x2b0 0xfcc0000000000 0x40009781a
 becomes 0x2c0 0xe240000000000 0x900097309
 becomes 0x2d0 0x1fda0003f41070 0x80900720c
 becomes 0x2e0 0xfe20000011600 0x4ff002819
 becomes 0x2f0 0xfc600078e0000 0x8000000908082235
 becomes 0x300 0xfe40000011600 0x1ff0a7819
 becomes 0x310 0xfe40000000000 0x10006781a
 becomes 0x320 0xfca0000000000 0x10a07781a
 becomes 0x330 0xfe200078e0000 0x706077235
 becomes 0x340 0xfc80005800000 0x10ff067807
 becomes 0x350 0xfe20003f21070 0x80700720c
 becomes 0x360 0xfca00078e0000 0x806064835
 becomes 0x370 0xfce00078e0000 0x406062835
 becomes 0x380 0xfe20000011600 0x2ff001819
 becomes 0x390 0xfe200078e0000 0x8000000708081235
 becomes 0x3a0 0xfe400078e0000 0x206061835
 becomes 0x3b0 0xfe20000000000 0x10007781a
 becomes 0x3c0 0xfc80003f21270 0x50400720c
 becomes 0x3d0 0xfda0003f61070 0x80700720c
 becomes 0x3e0 0xfca00078e0000 0x106063835
 becomes 0x3f0 0xfca00078e0100 0x1f06060835
 becomes 0x400 0xfca0004800000 0xffffffff06057807

ptx sm_120 "integer" "bfe.u32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fc80000000004 0x760405047816
 becomes 0xd0 0x100fe40000000004 0x4ff057816
 becomes 0xe0 0xfe40000000004 0x5ff047816
 becomes 0xf0 0xfc80000011600 0x5ff057219
 becomes 0x100 0xfca0000000000 0x40505721a

ptx sm_120 "integer" "bfe.s32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fc80000000004 0x760405047816
 becomes 0xd0 0x100fe40000000004 0x4ff057816
 becomes 0xe0 0xfe40000000004 0x5ff047816
 becomes 0xf0 0xfc80000011400 0x5ff057219
 becomes 0x100 0xfca0000000200 0x40505721a

ptx sm_120 "integer" "bfe.u32 %r0, %r1, 8, 4"
 becomes 0xa0 0x20fc80000011600 0x8ff007819
 becomes 0xb0 0x1fca0000000000 0x40005781a

ptx sm_120 "integer" "bfe.u64 %l0, %l1, %r2, %r3"
 becomes 0xc0 0xfca00000001ff 0x1ff0b7431
 becomes 0xd0 0xe1fe400000102ff 0xb077219
 becomes 0xe0 0xfe400000006ff 0xb067219
 becomes 0xf0 0x180fe40000001205 0x9040b7219
 becomes 0x100 0xfe20000011605 0x9ff057219
 becomes 0x110 0xfca00078e0200 0xffffffff06067835
 becomes 0x120 0xfe400078ec0ff 0xb06047212
 becomes 0x130 0xfca00078ec0ff 0x507057212

ptx sm_120 "integer" "bfi.b32 %r0, %r1, %r2, %r3, %r4"
 becomes 0xd0 0x20fc80000000005 0x760406057816
 becomes 0xe0 0x101fe40000000005 0x4ff077816
 becomes 0xf0 0xfe40000000005 0x5ff067816
 becomes 0x100 0xfe400000006ff 0x700007219
 becomes 0x110 0xfc80000000000 0x60705721b
 becomes 0x120 0xfca00078ee204 0x500057212

ptx sm_120 "integer" "bfi.b32 %r0, %r1, %r2, 8, 4"
 becomes 0xb0 0x21fc800000006ff 0x800057819
 becomes 0xc0 0xfca00078ee204 0xf0005057812

ptx sm_120 "integer" "bfi.b64 %l0, %l1, %l2, %r3, %r4"
 becomes 0xd0 0xfca00000001ff 0x1ff0d7431
 becomes 0xe0 0xe1fe400000102ff 0xd097219
 becomes 0xf0 0xfca00000006ff 0xd087219
 becomes 0x100 0xfca00078e0200 0xffffffff08087835
 becomes 0x110 0x40fe400078ec0ff 0x408007212
 becomes 0x120 0xfe400078ec0ff 0x5090a7212
 becomes 0x130 0xc0fe40000010209 0xb08097219
 becomes 0x140 0x80fe400000006ff 0xb08057219
 becomes 0x150 0xc0fe400000006ff 0xb00047219
 becomes 0x160 0xfc4000001020a 0xb000b7219
 becomes 0x170 0xfe400078ef405 0x604047212
 becomes 0x180 0xfca00078ef409 0x70b057212

ptx sm_120 "integer" "bmsk.clamp.b32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000000000 0x50005721b

ptx sm_120 "integer" "bmsk.wrap.b32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000000800 0x50005721b

ptx sm_120 "integer" "szext.clamp.s32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000000200 0x50005721a

ptx sm_120 "integer" "szext.wrap.u32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000000800 0x50005721a

ptx sm_120 "integer" "dp4a.u32.u32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000000004 0x500057226

ptx sm_120 "integer" "dp4a.s32.s32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000000604 0x500057226

ptx sm_120 "integer" "dp4a.u32.s32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000000404 0x500057226

ptx sm_120 "integer" "dp4a.s32.u32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000000204 0x500057226

ptx sm_120 "integer" "dp2a.lo.s32.s32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000001604 0x500057226

ptx sm_120 "integer" "dp2a.hi.u32.u32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000003004 0x500057226

ptx sm_120 "integer" "dp2a.lo.u32.u32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000001004 0x500057226

ptx sm_120 "integer" "vabsdiff.s32.s32.s32.add %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fe400000000ff 0x321004047816
 becomes 0xd0 0xfe400000000ff 0x321006067816
 becomes 0xe0 0x1fe40000011404 0x1fff057819
 becomes 0xf0 0xfca0000011406 0x1fff077819
 becomes 0x100 0xfcc00078e0200 0x8000000604047235
 becomes 0x110 0xfe20000000f00 0x500077202
 becomes 0x120 0xfc80000000f00 0x400067202
 becomes 0x130 0xfe20003f01270 0xff0700720c
 becomes 0x140 0xfca0007820000 0x80000006ff067235
 becomes 0x150 0xfce00008e0400 0x80000007ff077235
 becomes 0x160 0xfe20000000f00 0x600040202
 becomes 0x170 0xfc80000000f00 0x700050202
 becomes 0x180 0xfca00078e0000 0x400057235

ptx sm_120 "integer" "vabsdiff4.u32.u32.u32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0xe0fe20007fe0400 0x500047248
 becomes 0xd0 0xfca0003fe0400 0x500057248
 becomes 0xe0 0xfca0000000800 0x8000000504057236

ptx sm_120 "integer" "vabsdiff4.u32.u32.u32.add %r0, %r1, %r2, %r3"
 becomes 0xc0 0xe0fe20007fe0400 0x500067248
 becomes 0xd0 0xfe20003fe0400 0x500057248
 becomes 0xe0 0xfc80000000000 0x101010100067882
 becomes 0xf0 0xfca0000000800 0x8000000506057236
 becomes 0x100 0xfca00080000ff 0x605057c26
 becomes 0x110 0xfca00078e0000 0x504057235

ptx sm_120 "integer" "vadd2.s32.s32.s32.sat %r0, %r1, %r2, %r3"
 becomes 0xc0 0x160fe40000000005 0x321000067816
 becomes 0xd0 0xfe40000000005 0x765400007816
 becomes 0xe0 0x40fe400000000ff 0x991006087816
 becomes 0xf0 0xfe400078ec0ff 0xffff000006067812
 becomes 0x100 0x40fe400078ec0ff 0xffff000000057812
 becomes 0x110 0xfc400000000ff 0x991000097816
 becomes 0x120 0xfe40000011606 0x10ff067819
 becomes 0x130 0x1fe20000011605 0x10ff077819
 becomes 0x140 0xfe20000000f00 0x800007202
 becomes 0x150 0xfe20000000f00 0x900057202
 becomes 0x160 0xfe400000000ff 0x991006087816
 becomes 0x170 0xfe400000000ff 0x991007077816
 becomes 0x180 0xfe200078e0000 0x500067235
 becomes 0x190 0xfc40000000f00 0x800007202
 becomes 0x1a0 0xfe40000000f00 0x700057202
 becomes 0x1b0 0xfc60000003000 0x600067238
 becomes 0x1c0 0xfe200078e0000 0x500007235
 becomes 0x1d0 0xfc800000000ff 0x991006067816
 becomes 0x1e0 0xfc80000003000 0x7238
 becomes 0x1f0 0xfe200000000ff 0x991000057816
 becomes 0x200 0xfca0000000f00 0x600007202
 becomes 0x210 0xfc800000000ff 0x761000007816
 becomes 0x220 0xfc80000000005 0x541000057816
 becomes 0x230 0xfca0000000004 0x321005057816

ptx sm_120 "integer" "vmad.s32.s32.s32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fe400000000ff 0x321000007816
 becomes 0xd0 0xfca00000000ff 0x321004047816
 becomes 0xe0 0xfca00078e0205 0x400057224

ptx sm_120 "integer" "vmin.s32.s32.s32.max %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fe400000000ff 0x321004047816
 becomes 0xd0 0xfe400000000ff 0x321006067816
 becomes 0xe0 0x1fe40000011404 0x1fff057819
 becomes 0xf0 0xfe40000011406 0x1fff077819
 becomes 0x100 0xfc60000011408 0x1fff097819
 becomes 0x110 0xfc80003ffe600 0x604047217
 becomes 0x120 0xfcc0007ffe600 0x408047217

ptx sm_120 "integer" "vadd4.u32.u32.u32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x60fe400078ec0ff 0x7f7f7f7f00047812
 becomes 0xd0 0x1fe400078ec0ff 0x7f7f7f7f05077812
 becomes 0xe0 0xfc600078e4805 0x8080808000007812
 becomes 0xf0 0xfca00078e0000 0x704077235
 becomes 0x100 0xfca00078e3cff 0x7077212

ptx sm_120 "integer" "vsub4.s32.s32.s32.sat %r0, %r1, %r2, %r3"
 becomes 0xc0 0x160fe40000000005 0x321004067816
 becomes 0xd0 0xfe40000000005 0x765404047816
 becomes 0xe0 0xfe400000000ff 0x765006057816
 becomes 0xf0 0x1fe400000000ff 0x765004077816
 becomes 0x100 0xfe400000000ff 0x888005057816
 becomes 0x110 0xfc400000000ff 0x8880070a7816
 becomes 0x120 0xfe200000000ff 0x765104087816
 becomes 0x130 0xfe20000000f00 0x500077202
 becomes 0x140 0xfe400000000ff 0x765106057816
 becomes 0x150 0xfe400000000ff 0x765204097816
 becomes 0x160 0xfe200078e0000 0x8000000a070a7235
 becomes 0x170 0xfe400000000ff 0x765206077816
 becomes 0x180 0xfe400000000ff 0x8880050b7816
 becomes 0x190 0xfc400000000ff 0x8880080c7816
 becomes 0x1a0 0xfe400000000ff 0x765306067816
 becomes 0x1b0 0xfe400000000ff 0x765304057816
 becomes 0x1c0 0xfe400000000ff 0x888007087816
 becomes 0x1d0 0xfe200000000ff 0x8880090d7816
 becomes 0x1e0 0xfe20000000f00 0xb00047202
 becomes 0x1f0 0xfe20000000f00 0xc00077202
 becomes 0x200 0xfe400000000ff 0x888006097816
 becomes 0x210 0xfe200000000ff 0x8880050b7816
 becomes 0x220 0xfe20000000f00 0x800057202
 becomes 0x230 0xfe20000000f00 0xd00067202
 becomes 0x240 0xfe200078e0000 0x8000000704087235
 becomes 0x250 0xfe20000000f00 0x900047202
 becomes 0x260 0xfe20000000f00 0xb00077202
 becomes 0x270 0xfe20000001000 0xa000a7238
 becomes 0x280 0xfe200078e0000 0x8000000605057235
 becomes 0x290 0xfc40000001000 0x800087238
 becomes 0x2a0 0xfe200078e0000 0x8000000704047235
 becomes 0x2b0 0xfe400000000ff 0x88800a067816
 becomes 0x2c0 0xfe40000001000 0x500057238
 becomes 0x2d0 0xfe400000000ff 0x888008087816
 becomes 0x2e0 0xfe40000001000 0x400047238
 becomes 0x2f0 0xfe200000000ff 0x888005077816
 becomes 0x300 0xfe20000000f00 0x800057202
 becomes 0x310 0xfc400000000ff 0x765006067816
 becomes 0x320 0xfe200000000ff 0x888004087816
 becomes 0x330 0xfe20000000f00 0x700047202
 becomes 0x340 0xfc60000000006 0x760405077816
 becomes 0x350 0xfe20000000f00 0x800057202
 becomes 0x360 0xfc80000000007 0x705404047816
 becomes 0x370 0xfc80000000004 0x65405057816
 becomes 0x380 0xfca0000000000 0x321005057816

ptx sm_120 "integer" "vabsdiff2.u32.u32.u32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x61fe400000000ff 0x771000077816
 becomes 0xd0 0x100fe40000000005 0x54ff087816
 becomes 0xe0 0x140fe40000000005 0x765400067816
 becomes 0xf0 0xfe20000000005 0x321000007816
 becomes 0x100 0xfe200078e0000 0x8000000807077235
 becomes 0x110 0xfc80000011606 0x10ff057819
 becomes 0x120 0xfe400078f80ff 0x8000000500007211
 becomes 0x130 0xfe40000000000 0x700077213
 becomes 0x140 0xfc60000000000 0x57213
 becomes 0x150 0xfca0000000f00 0x700007202
 becomes 0x160 0xfc800000000ff 0x761000007816
 becomes 0x170 0xfc80000000005 0x541000057816
 becomes 0x180 0xfca0000000004 0x321005057816

ptx sm_120 "integer" "vshl.u32.u32.u32.clamp %r0, %r1, %r2"
 becomes 0xb0 0x20fe200000000ff 0x321004047816
 becomes 0xc0 0x1fca00000001ff 0xff057431
 becomes 0xd0 0xfc60003ffe600 0x2004047817
 becomes 0xe0 0xfc800000000ff 0x321000057816
 becomes 0xf0 0xfca00000006ff 0x405057219

ptx sm_120 "integer" "vshr.u32.u32.u32.wrap.add %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fe400000000ff 0x321004047816
 becomes 0xd0 0xfe400000000ff 0x321000007816
 becomes 0xe0 0x1fc800078ec0ff 0x1f04077812
 becomes 0xf0 0xfca00000010ff 0x700007219
 becomes 0x100 0xfca00078e0000 0x5057235

ptx sm_120 "logic" "and.b32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00078ec0ff 0x500057212

ptx sm_120 "logic" "or.b32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00078efcff 0x500057212

ptx sm_120 "logic" "or.b64 %l0, %l1, %l2"
 becomes 0xb0 0x20fe400078efcff 0x604047212
 becomes 0xc0 0xfca00078efcff 0x705057212

ptx sm_120 "logic" "or.b16 %h0, %h1, %h2"
 becomes 0xb0 0x20fca00078efcff 0x500057212

ptx sm_120 "logic" "or.pred %p0, %p1, %p2"
 becomes 0xc0 0x20fda0000705470 0xff0000720c

ptx sm_120 "logic" "xor.b32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00078e3cff 0x500057212

ptx sm_120 "logic" "and.b32 %r0, %r1, 255"
 becomes 0xa0 0x21fca00078ec0ff 0xff00057812

ptx sm_120 "logic" "not.b32 %r0, %r1"
 becomes 0xa0 0x21fca00078e33ff 0xff057212

ptx sm_120 "logic" "not.b64 %l0, %l1"
 becomes 0xa0 0x20fe400078e33ff 0x4ff047212
 becomes 0xb0 0xfca00078e33ff 0x5ff057212

ptx sm_120 "logic" "cnot.b32 %r0, %r1"
 becomes 0xa0 0x20fca0003f02070 0xff0000720c
 becomes 0xb0 0xfca0004000000 0xffffffffff007807
 becomes 0xc0 0x1fca00078e0100 0xff00057235

ptx sm_120 "logic" "xor.b64 %l0, %l1, %l2"
 becomes 0xb0 0x20fe400078e3cff 0x604047212
 becomes 0xc0 0xfca00078e3cff 0x705057212

ptx sm_120 "logic" "and.pred %p0, %p1, %p2"
 becomes 0xc0 0x20fda0000705070 0xff0000720c

ptx sm_120 "logic" "and.b64 %l0, %l1, %l2"
 becomes 0xb0 0x20fe400078ec0ff 0x604047212
 becomes 0xc0 0xfca00078ec0ff 0x705057212

ptx sm_120 "logic" "and.b16 %h0, %h1, %h2"
 becomes 0xb0 0x20fca00078ec0ff 0x500057212

ptx sm_120 "logic" "xor.pred %p0, %p1, %p2"
 becomes 0xc0 0x20fda0000705870 0xff0000720c

ptx sm_120 "logic" "xor.b16 %h0, %h1, %h2"
 becomes 0xb0 0x20fca00078e3cff 0x500057212

ptx sm_120 "logic" "lop3.b32 %r0, %r1, %r2, %r3, 0xe8"
 becomes 0xc0 0x20fca00078ee804 0x500057212

ptx sm_120 "logic" "lop3.or.b32 %r0|%p1, %r2, %r3, %r4, 0xe8, %p5"
 becomes 0xe0 0x20fca000000e804 0x500057212

ptx sm_120 "logic" "shl.b32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00000006ff 0x500057219

ptx sm_120 "logic" "shr.u32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000011600 0x5ff057219

ptx sm_120 "logic" "shr.s32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000011400 0x5ff057219

ptx sm_120 "logic" "shl.b32 %r0, %r1, 3"
 becomes 0xa0 0x21fca00000006ff 0x300057819

ptx sm_120 "logic" "shl.b64 %l0, %l1, %r2"
 becomes 0xb0 0xe0fe40000010205 0x704057219
 becomes 0xc0 0xfca00000006ff 0x704047219

ptx sm_120 "logic" "shl.b16 %h0, %h1, %r2"
 becomes 0xb0 0x21fca0003fe0000 0xffff04057848
 becomes 0xc0 0xfca00000006ff 0x500057219

ptx sm_120 "logic" "shl.b64 %l0, %l1, 2"
 becomes 0xa0 0x60fe40000010205 0x204057819
 becomes 0xb0 0xfca00000006ff 0x204047819

ptx sm_120 "logic" "shr.u64 %l0, %l1, %r2"
 becomes 0xb0 0x1a0fe40000001205 0x704047219
 becomes 0xc0 0xfca0000011605 0x7ff057219

ptx sm_120 "logic" "shr.s64 %l0, %l1, %r2"
 becomes 0xb0 0x1a0fe40000001005 0x704047219
 becomes 0xc0 0xfca0000011405 0x7ff057219

ptx sm_120 "logic" "shr.u16 %h0, %h1, %r2"
 becomes 0xb0 0x21fca0003fe0000 0xffff04057848
 becomes 0xc0 0xfca0000011600 0x5ff057219

ptx sm_120 "logic" "shr.s16 %h0, %h1, %r2"
 becomes 0xb0 0x20fe20003fe0000 0x7fff04047848
 becomes 0xc0 0xfc800000000ff 0x991000007816
 becomes 0xd0 0x1fc800000000ff 0x991004057816
 becomes 0xe0 0xfca0000011400 0x5ff057219

ptx sm_120 "logic" "shr.u32 %r0, %r1, 5"
 becomes 0xa0 0x21fca0000011600 0x5ff057819

ptx sm_120 "logic" "shf.l.wrap.b32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000010e05 0x400057219

ptx sm_120 "logic" "shf.l.clamp.b32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000010605 0x400057219

ptx sm_120 "logic" "shf.r.wrap.b32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000001e05 0x400057219

ptx sm_120 "logic" "shf.r.clamp.b32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000001605 0x400057219

ptx sm_120 "float" "add.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0000000000 0x500057221

ptx sm_120 "float" "sub.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0000000000 0x8000000500057221

ptx sm_120 "float" "mul.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0000400000 0x500057220

ptx sm_120 "float" "add.rz.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca000000c000 0x500057221

ptx sm_120 "float" "add.rm.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0000004000 0x500057221

ptx sm_120 "float" "add.rp.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0000008000 0x500057221

ptx sm_120 "float" "add.ftz.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0000010000 0x500057221

ptx sm_120 "float" "add.sat.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0000002000 0x500057221

ptx sm_120 "float" "add.f32 %f0, %f1, 0f40490fdb"
 becomes 0xa0 0x21fca0000000000 0x40490fdb00057421

ptx sm_120 "float" "mul.f32 %f0, %f1, 0f40490fdb"
 becomes 0xa0 0x21fca0000400000 0x40490fdb00057820

ptx sm_120 "float" "mul.rz.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca000040c000 0x500057220

ptx sm_120 "float" "mul.ftz.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0000410000 0x500057220

ptx sm_120 "float" "mul.sat.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0000402000 0x500057220

ptx sm_120 "float" "fma.rn.f32 %f0, %f1, %f2, %f3"
 becomes 0xc0 0x20fca0000000007 0x500057223

ptx sm_120 "float" "fma.rz.f32 %f0, %f1, %f2, %f3"
 becomes 0xc0 0x20fca000000c007 0x500057223

ptx sm_120 "float" "fma.rm.f32 %f0, %f1, %f2, %f3"
 becomes 0xc0 0x20fca0000004007 0x500057223

ptx sm_120 "float" "fma.rp.f32 %f0, %f1, %f2, %f3"
 becomes 0xc0 0x20fca0000008007 0x500057223

ptx sm_120 "float" "fma.rn.ftz.f32 %f0, %f1, %f2, %f3"
 becomes 0xc0 0x20fca0000010007 0x500057223

ptx sm_120 "float" "fma.rn.sat.f32 %f0, %f1, %f2, %f3"
 becomes 0xc0 0x20fca0000002007 0x500057223

ptx sm_120 "float" "add.f32x2 %l0, %l1, %l2"
 becomes 0xb0 0x20fe20000000000 0x604047221
 becomes 0xc0 0xfca0000000000 0x705057221

ptx sm_120 "float" "mul.f32x2 %l0, %l1, %l2"
 becomes 0xb0 0x20fe20000400000 0x604047220
 becomes 0xc0 0xfca0000400000 0x705057220

ptx sm_120 "float" "add.rz.ftz.f32x2 %l0, %l1, %l2"
 becomes 0xb0 0x20fe2000001c000 0x604047221
 becomes 0xc0 0xfca000001c000 0x705057221

ptx sm_120 "float" "fma.rn.f32x2 %l0, %l1, %l2, %l3"
 becomes 0xc0 0x20fe20000000008 0x604047223
 becomes 0xd0 0xfca0000000009 0x705057223

ptx sm_120 "float" "add.f32.f16 %f0, %h1, %f2"
 becomes 0xb0 0x20fca0000020000 0x500057221

ptx sm_120 "float" "add.f32.bf16 %f0, %h1, %f2"
 becomes 0xb0 0x20fca0000060000 0x500057221

ptx sm_120 "float" "fma.rn.f32.f16 %f0, %h1, %h2, %f3"
 becomes 0xc0 0x20fca0000020007 0x500057223

ptx sm_120 "float" "fma.rn.f32.bf16 %f0, %h1, %h2, %f3"
 becomes 0xc0 0x20fca0000060007 0x500057223

ptx sm_120 "float" "div.rn.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20e220000001000 0x300027308
 becomes 0xc0 0xfe20003800200 0xa000007945
 becomes 0xd0 0xea20000000000 0x300007302
 becomes 0xe0 0x1fc80000000102 0x3f80000003077423
 becomes 0xf0 0xfc80000000002 0x702077223
 becomes 0x100 0xfc800000000ff 0x700027223
 becomes 0x110 0xfc80000000100 0x203067223
 becomes 0x120 0xfe20000000002 0x607077223
 becomes 0x130 0x4fec0003800000 0x88947
 becomes 0x140 0xfce0000000f00 0x16000027802
 becomes 0x150 0x2fea0003c00000 0xc7944
 becomes 0x160 0xfea0003800200 0x7941

ptx sm_120 "float" "div.approx.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fda0003f0e200 0x8000000400780b
 becomes 0xc0 0xfe20000400000 0x4b80000004048820
 becomes 0xd0 0xfc60000400000 0x4b80000000008820
 becomes 0xe0 0x1e240000001000 0x400057308
 becomes 0xf0 0x1fca0000400000 0x5057220

ptx sm_120 "float" "div.approx.ftz.f32 %f0, %f1, %f2"
 becomes 0xb0 0x21e240000001000 0x400057308
 becomes 0xc0 0x1fca0000410000 0x500057220

ptx sm_120 "float" "div.full.f32 %f0, %f1, %f2"
 becomes 0xb0 0x60fe20003f04200 0x7e8000000400780b
 becomes 0xc0 0xfd80003f2e200 0x8000000400780b
 becomes 0xd0 0xfe20000400000 0x3e80000004040820
 becomes 0xe0 0xfc60000400000 0x3e80000000000820
 becomes 0xf0 0xfe20000400000 0x4b80000004049820
 becomes 0x100 0xfc60000400000 0x4b80000000009820
 becomes 0x110 0x1e240000001000 0x400057308
 becomes 0x120 0x1fca0000400000 0x5057220

ptx sm_120 "float" "abs.f32 %f0, %f1"
 becomes 0xa0 0x21fca0000000200 0x800000ff00057221

ptx sm_120 "float" "neg.f32 %f0, %f1"
 becomes 0xa0 0x21fca0000000100 0x800000ff00057221

ptx sm_120 "float" "copysign.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca00078eb800 0x8000000005057812

ptx sm_120 "float" "copysign.f64 %d0, %d1, %d2"
 becomes 0xb0 0x20fca00078eb807 0x8000000005057812

ptx sm_120 "float" "min.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0003800000 0x500057209

ptx sm_120 "float" "max.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0007800000 0x500057209

ptx sm_120 "float" "min.NaN.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0003820000 0x500057209

ptx sm_120 "float" "max.ftz.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0007810000 0x500057209

ptx sm_120 "float" "max.xorsign.abs.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0007840200 0x4000000500057209

ptx sm_120 "float" "min.f32 %f0, %f1, %f2, %f3"
 becomes 0xc0 0xfcc0000000000 0x200007352
 becomes 0xd0 0x2ffca0003800000 0x500027209
 becomes 0xe0 0xfe20003800000 0x402057209
 becomes 0xf0 0xfca0000000000 0x27353

ptx sm_120 "float" "max.NaN.abs.f32 %f0, %f1, %f2, %f3"
 becomes 0xc0 0xfcc0000000000 0x200007352
 becomes 0xd0 0x2ffca0007820200 0x4000000500027209
 becomes 0xe0 0xfe20007820000 0x4000000402057209
 becomes 0xf0 0xfca0000000000 0x27353

ptx sm_120 "float" "rcp.approx.ftz.f32 %f0, %f1"
 becomes 0xa0 0x21e240000001000 0x57308

ptx sm_120 "float" "sqrt.approx.ftz.f32 %f0, %f1"
 becomes 0xa0 0x21e240000002000 0x57308

ptx sm_120 "float" "rsqrt.approx.ftz.f32 %f0, %f1"
 becomes 0xa0 0x21e240000001400 0x57308

ptx sm_120 "float" "sin.approx.ftz.f32 %f0, %f1"
 becomes 0xa0 0x20fc8000040c000 0x3e22f98300007820
 becomes 0xb0 0x1e240000000400 0x57308

ptx sm_120 "float" "sin.approx.f32 %f0, %f1"
 becomes 0xa0 0x20fc8000040c000 0x3e22f98300007820
 becomes 0xb0 0x1e240000000400 0x57308

ptx sm_120 "float" "cos.approx.ftz.f32 %f0, %f1"
 becomes 0xa0 0x20fc8000040c000 0x3e22f98300007820
 becomes 0xb0 0x1e240000000000 0x57308

ptx sm_120 "float" "cos.approx.f32 %f0, %f1"
 becomes 0xa0 0x20fc8000040c000 0x3e22f98300007820
 becomes 0xb0 0x1e240000000000 0x57308

ptx sm_120 "float" "lg2.approx.ftz.f32 %f0, %f1"
 becomes 0xa0 0x21e240000000c00 0x57308

ptx sm_120 "float" "lg2.approx.f32 %f0, %f1"
 becomes 0xa0 0x20fda0003f0e200 0x8000000000780b
 becomes 0xb0 0xfc80000400000 0x4b80000000008820
 becomes 0xc0 0x1e240000000c00 0x57308
 becomes 0xd0 0x1fca0000000000 0xc1c0000005058421

ptx sm_120 "float" "ex2.approx.ftz.f32 %f0, %f1"
 becomes 0xa0 0x21e240000000800 0x57308

ptx sm_120 "float" "ex2.approx.f32 %f0, %f1"
 becomes 0xa0 0x20fda0003f0e000 0xc2fc00000000780b
 becomes 0xb0 0xfc80000400000 0x3f00000000008820
 becomes 0xc0 0x1e240000000800 0x57308
 becomes 0xd0 0x1fca0000400000 0x505058220

ptx sm_120 "float" "tanh.approx.f32 %f0, %f1"
 becomes 0xa0 0x21e240000002400 0x57308

ptx sm_120 "float" "rcp.rn.f32 %f0, %f1"
 becomes 0xa0 0x20fe200078e0000 0x180000000027835
 becomes 0xb0 0xfe80003800200 0xc000007945
 becomes 0xc0 0xfca00078ec0ff 0x7f80000002027812
 becomes 0xd0 0xfda0003f04070 0x1ffffff0200780c
 becomes 0xe0 0xfea0003800000 0x100947
 becomes 0xf0 0xfce0000000f00 0x110000a7802
 becomes 0x100 0x1fea0003c00000 0x247944
 becomes 0x110 0xfe20000000f00 0x37202
 becomes 0x120 0xfec0003800000 0x107947
 becomes 0x130 0x1e240000001000 0x37308
 becomes 0x140 0x1fc80000000003 0xbf80000000027423
 becomes 0x150 0xfc80000010100 0x800000ff02027221
 becomes 0x160 0xfce0000000003 0x203037223
 becomes 0x170 0xfea0003800200 0x7941

ptx sm_120 "float" "sqrt.rn.f32 %f0, %f1"
 becomes 0xa0 0x20fe200078e0000 0xf300000000047835
 becomes 0xb0 0x10a20000001400 0x57308
 becomes 0xc0 0xfe60003800200 0xb000007945
 becomes 0xd0 0xfda0003f04070 0x727fffff0400780c
 becomes 0xe0 0xfea0003800000 0x108947
 becomes 0xf0 0xfce0000000f00 0x11000097802
 becomes 0x100 0x7fea0003c00000 0x247944
 becomes 0x110 0xfe20000000f00 0x57202
 becomes 0x120 0xfec0003800000 0x107947
 becomes 0x130 0x4fe20000410000 0x500077220
 becomes 0x140 0xfc60000410000 0x3f00000005057820
 becomes 0x150 0x1fc80000000100 0x707007223
 becomes 0x160 0xfce0000000007 0x500057223
 becomes 0x170 0xfea0003800200 0x7941

ptx sm_120 "float" "testp.finite.f32 %p0, %f1"
 becomes 0xa0 0x20fca00078ec0ff 0x7fffffff00007812
 becomes 0xb0 0xfda0003f06070 0x7f8000000000780c

ptx sm_120 "float" "testp.notanumber.f32 %p0, %f1"
 becomes 0xa0 0x20fca00078ec0ff 0x7fffffff00007812
 becomes 0xb0 0xfda0003f04070 0x7f8000000000780c

ptx sm_120 "float" "testp.infinite.f32 %p0, %f1"
 becomes 0xa0 0x20fca00078ec0ff 0x7fffffff00007812
 becomes 0xb0 0xfda0003f05070 0x7f8000000000780c

ptx sm_120 "float" "testp.finite.f64 %p0, %d1"
 becomes 0xa0 0x20fe200078ec0ff 0x7fffffff05057812
 becomes 0xb0 0xfc800087ff000 0x67482
 becomes 0xc0 0xfdc000bf16070 0x604007c0c

ptx sm_120 "float" "add.f64 %d0, %d1, %d2"
 becomes 0xb0 0x20e640000000006 0x4047229

ptx sm_120 "float" "add.rz.f64 %d0, %d1, %d2"
 becomes 0xb0 0x20e64000000c006 0x4047229

ptx sm_120 "float" "sub.f64 %d0, %d1, %d2"
 becomes 0xb0 0x20e640000000806 0x4047229

ptx sm_120 "float" "sub.rn.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0000000000 0x8000000500057221

ptx sm_120 "float" "sub.ftz.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0000010000 0x8000000500057221

ptx sm_120 "float" "sub.f32x2 %l0, %l1, %l2"
 becomes 0xb0 0x20fe20000000000 0x8000000604047221
 becomes 0xc0 0xfca0000000000 0x8000000705057221

ptx sm_120 "float" "mul.f64 %d0, %d1, %d2"
 becomes 0xb0 0x20e640000000000 0x604047228

ptx sm_120 "float" "mul.rp.f64 %d0, %d1, %d2"
 becomes 0xb0 0x20e640000008000 0x604047228

ptx sm_120 "float" "mul.rn.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0000400000 0x500057220

ptx sm_120 "float" "mul.rn.f64 %d0, %d1, %d2"
 becomes 0xb0 0x20e640000000000 0x604047228

ptx sm_120 "float" "min.f64 %d0, %d1, %d2"
 becomes 0xb0 0x20fe20000000f00 0x500007202
 becomes 0xc0 0x1fe20000000f00 0x700097202
 becomes 0xd0 0xe240003900000 0x60400722a
 becomes 0xe0 0x1fe40000000000 0x604047207
 becomes 0xf0 0xfe20000000000 0x9000b7208
 becomes 0x100 0xfca00078efcff 0x80000090b1812
 becomes 0x110 0xfca0000000f00 0xb00057202

ptx sm_120 "float" "min.ftz.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0003810000 0x500057209

ptx sm_120 "float" "max.f64 %d0, %d1, %d2"
 becomes 0xb0 0x20fe20000000f00 0x500007202
 becomes 0xc0 0x1fe20000000f00 0x700097202
 becomes 0xd0 0xe24000390f000 0x60400722a
 becomes 0xe0 0x1fe40000000000 0x604047207
 becomes 0xf0 0xfe20000000000 0x9000b7208
 becomes 0x100 0xfca00078efcff 0x80000090b1812
 becomes 0x110 0xfca0000000f00 0xb00057202

ptx sm_120 "float" "max.NaN.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0007820000 0x500057209

ptx sm_120 "float" "max.f32 %f0, %f1, %f2, %f3"
 becomes 0xc0 0xfcc0000000000 0x200007352
 becomes 0xd0 0x2ffca0007800000 0x500027209
 becomes 0xe0 0xfe20007800000 0x402057209
 becomes 0xf0 0xfca0000000000 0x27353

ptx sm_120 "float" "div.rn.f64 %d0, %d1, %d2"
 becomes 0xb0 0x21e220000001800 0x700037308
 becomes 0xc0 0xfe200000001ff 0x1ff027431
 becomes 0xd0 0xfe20003f2e200 0x36000000900780b
 becomes 0xe0 0xfe80003800200 0x2c000007945
 becomes 0xf0 0x1e1e0000000102 0x3ff00000060a742b
 becomes 0x100 0xfde0000000000 0x7918
 becomes 0x110 0xfde0000000000 0x7918
 becomes 0x120 0xfde0000000000 0x7918
 becomes 0x130 0xfc80000000000 0x7918
 becomes 0x140 0x1e1e000000000a 0xa0a0a722b
 becomes 0x150 0xfde0000000000 0x7918
 becomes 0x160 0xfde0000000000 0x7918
 becomes 0x170 0xfde0000000000 0x7918
 becomes 0x180 0xfc80000000000 0x7918
 becomes 0x190 0x1e1e0000000002 0xa020a722b
 becomes 0x1a0 0xfde0000000000 0x7918
 becomes 0x1b0 0xfde0000000000 0x7918
 becomes 0x1c0 0xfde0000000000 0x7918
 becomes 0x1d0 0xfc80000000000 0x7918
 becomes 0x1e0 0x1e1e000000010a 0x3ff000000602742b
 becomes 0x1f0 0xfde0000000000 0x7918
 becomes 0x200 0xfde0000000000 0x7918
 becomes 0x210 0xfde0000000000 0x7918
 becomes 0x220 0xfc80000000000 0x7918
 becomes 0x230 0x1e1e000000000a 0x20a02722b
 becomes 0x240 0xfde0000000000 0x7918
 becomes 0x250 0xfde0000000000 0x7918
 becomes 0x260 0xfde0000000000 0x7918
 becomes 0x270 0xfc80000000000 0x7918
 becomes 0x280 0x1e1e0000000000 0x2080a7228
 becomes 0x290 0xfde0000000000 0x7918
 becomes 0x2a0 0xfde0000000000 0x7918
 becomes 0x2b0 0xfde0000000000 0x7918
 becomes 0x2c0 0xfc80000000000 0x7918
 becomes 0x2d0 0x1e1e0000000108 0xa060c722b
 becomes 0x2e0 0xfde0000000000 0x7918
 becomes 0x2f0 0xfde0000000000 0x7918
 becomes 0x300 0xfde0000000000 0x7918
 becomes 0x310 0xfc80000000000 0x7918
 becomes 0x320 0x1e24000000000a 0xc0202722b
 becomes 0x330 0x1fca0000000003 0x7ff007223
 becomes 0x340 0xfda0003f04200 0x1000000000780b
 becomes 0x350 0xfea0000800000 0x100947
 becomes 0x360 0xfce0000000f00 0x38000007802
 becomes 0x370 0x2fea0003c00000 0x147944
 becomes 0x380 0xfe20000000f00 0xc00027202
 becomes 0x390 0xfce0000000f00 0xd00037202
 becomes 0x3a0 0xfea0003800200 0x7941

ptx sm_120 "float" "div.rn.ftz.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20e220000001000 0x500047308
 becomes 0xc0 0xfe20003800200 0xb000017945
 becomes 0xd0 0xea20000000000 0x500007302
 becomes 0xe0 0x1fc80000000104 0x3f80000005077423
 becomes 0xf0 0xfc80000000004 0x704077223
 becomes 0x100 0xfc800000000ff 0x700047223
 becomes 0x110 0xfc80000000100 0x405067223
 becomes 0x120 0xfe20000000004 0x607077223
 becomes 0x130 0x4fec0003800000 0xc8947
 becomes 0x140 0xfce0000000f00 0x160000a7802
 becomes 0x150 0x2fea0003c00000 0x107944
 becomes 0x160 0xfce0000000f00 0x77202
 becomes 0x170 0xfea0003800200 0x17941

ptx sm_120 "float" "div.rz.f32 %f0, %f1, %f2"
 becomes 0xb0 0xfe20003800200 0x3000007945
 becomes 0xc0 0xfce0000000f00 0xe000027802
 becomes 0xd0 0x21fea0003c00000 0xc7944
 becomes 0xe0 0xfea0003800200 0x7941

ptx sm_120 "float" "div.full.ftz.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fda0003f14200 0x7e8000000400780b
 becomes 0xc0 0xfe20000410000 0x3e80000004040820
 becomes 0xd0 0xfc60000410000 0x3e80000000000820
 becomes 0xe0 0x1e240000001000 0x400057308
 becomes 0xf0 0x1fca0000410000 0x5057220

ptx sm_120 "float" "add.f64 %d0, %d1, 0d4004000000000000"
 becomes 0xa0 0x20e640000000000 0x4004000004047429

ptx sm_120 "float" "add.rn.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0000000000 0x500057221

ptx sm_120 "float" "add.rn.f64 %d0, %d1, %d2"
 becomes 0xb0 0x20e640000000006 0x4047229

ptx sm_120 "float" "fma.rn.f64 %d0, %d1, %d2, %d3"
 becomes 0xc0 0x20e640000000008 0x60404722b

ptx sm_120 "float" "fma.rm.f64 %d0, %d1, %d2, %d3"
 becomes 0xc0 0x20e640000004008 0x60404722b

ptx sm_120 "float" "fma.rm.ftz.f32 %f0, %f1, %f2, %f3"
 becomes 0xc0 0x20fca0000014007 0x500057223

ptx sm_120 "float" "fma.rn.ftz.f32x2 %l0, %l1, %l2, %l3"
 becomes 0xc0 0x20fe20000010008 0x604047223
 becomes 0xd0 0xfca0000010009 0x705057223

ptx sm_120 "float" "abs.f64 %d0, %d1"
 becomes 0xa0 0x20e640000000504 0xff047229

ptx sm_120 "float" "abs.ftz.f32 %f0, %f1"
 becomes 0xa0 0x21fca0000010200 0x800000ff00057221

ptx sm_120 "float" "neg.f64 %d0, %d1"
 becomes 0xa0 0x20e640000000904 0xff047229

ptx sm_120 "float" "neg.ftz.f32 %f0, %f1"
 becomes 0xa0 0x21fca0000010100 0x800000ff00057221

ptx sm_120 "float" "rcp.approx.ftz.f64 %d0, %d1"
 becomes 0xa0 0x210a40000001800 0x400057308
 becomes 0xb0 0x1fca00000001ff 0xff047431

ptx sm_120 "float" "rcp.approx.f32 %f0, %f1"
 becomes 0xa0 0x60fe20003f2e200 0x8000000000780b
 becomes 0xb0 0xfe200000001ff 0x4b800000ff047431
 becomes 0xc0 0xfc80003f04200 0x7e8000000000780b
 becomes 0xd0 0xfca0004800000 0x3f80000004047808
 becomes 0xe0 0x1fca0004000000 0x3e80000004057808
 becomes 0xf0 0xfcc0000400000 0x500007220
 becomes 0x100 0xe240000001000 0x7308
 becomes 0x110 0x1fca0000400000 0x5057220

ptx sm_120 "float" "rcp.rn.ftz.f32 %f0, %f1"
 becomes 0xa0 0x20fe200078e0000 0x180000000047835
 becomes 0xb0 0xfe80003800200 0xc000007945
 becomes 0xc0 0xfca00078ec0ff 0x7f80000004047812
 becomes 0xd0 0xfda0003f04070 0x1ffffff0400780c
 becomes 0xe0 0xfea0003800000 0x100947
 becomes 0xf0 0xfce0000000f00 0x11000067802
 becomes 0x100 0x1fea0003c00000 0x247944
 becomes 0x110 0xfe20000000f00 0x57202
 becomes 0x120 0xfec0003800000 0x107947
 becomes 0x130 0x1e240000001000 0x57308
 becomes 0x140 0x1fc80000000005 0xbf80000000047423
 becomes 0x150 0xfc80000010100 0x800000ff04047221
 becomes 0x160 0xfce0000000005 0x405057223
 becomes 0x170 0xfea0003800200 0x7941

ptx sm_120 "float" "rcp.rn.f64 %d0, %d1"
 becomes 0xa0 0x21e220000001800 0x500077308
 becomes 0xb0 0xfe200078e0000 0x30040205067835
 becomes 0xc0 0xfe80003800200 0x1c000007945
 becomes 0xd0 0xfe20003f0e200 0x4004020600780b
 becomes 0xe0 0x1e1e0000000106 0x3ff000000408742b
 becomes 0xf0 0xfde0000000000 0x7918
 becomes 0x100 0xfde0000000000 0x7918
 becomes 0x110 0xfde0000000000 0x7918
 becomes 0x120 0xfc80000000000 0x7918
 becomes 0x130 0x1e1e0000000008 0x80808722b
 becomes 0x140 0xfde0000000000 0x7918
 becomes 0x150 0xfde0000000000 0x7918
 becomes 0x160 0xfde0000000000 0x7918
 becomes 0x170 0xfc80000000000 0x7918
 becomes 0x180 0x1e1e0000000006 0x80608722b
 becomes 0x190 0xfde0000000000 0x7918
 becomes 0x1a0 0xfde0000000000 0x7918
 becomes 0x1b0 0xfde0000000000 0x7918
 becomes 0x1c0 0xfc80000000000 0x7918
 becomes 0x1d0 0x1e1e0000000108 0x3ff00000040a742b
 becomes 0x1e0 0xfde0000000000 0x7918
 becomes 0x1f0 0xfde0000000000 0x7918
 becomes 0x200 0xfde0000000000 0x7918
 becomes 0x210 0xfc80000000000 0x7918
 becomes 0x220 0x10a20000000008 0xa0808722b
 becomes 0x230 0xfea0003800000 0x100947
 becomes 0x240 0xfca00078ec0ff 0x7fffffff05007812
 becomes 0x250 0x4fe200078e0000 0xfff0000000087835
 becomes 0x260 0xfce0000000f00 0x28000007802
 becomes 0x270 0x3fea0003c00000 0xc7944
 becomes 0x280 0xfea0003800200 0x7941

ptx sm_120 "float" "rsqrt.approx.ftz.f64 %d0, %d1"
 becomes 0xa0 0x210a40000001c00 0x400057308
 becomes 0xb0 0x1fca00000001ff 0xff047431

ptx sm_120 "float" "rsqrt.approx.f32 %f0, %f1"
 becomes 0xa0 0x20fda0003f0e200 0x8000000000780b
 becomes 0xb0 0xfc80000400000 0x4b80000000008820
 becomes 0xc0 0x1e240000001400 0x57308
 becomes 0xd0 0x1fca0000400000 0x4580000005058820

ptx sm_120 "float" "rsqrt.approx.f64 %d0, %d1"
 becomes 0xa0 0x21e220000001c00 0x500077308
 becomes 0xb0 0xfe200078e0000 0xfff0000005007835
 becomes 0xc0 0xfe200000001ff 0xff067431
 becomes 0xd0 0xfe400003fd800 0xa7402
 becomes 0xe0 0xfe20003800200 0x1a000007945
 becomes 0xf0 0xfe40003f06070 0x7fe000000000780c
 becomes 0x100 0x1e1e0000000000 0x606087228
 becomes 0x110 0xfde0000000000 0x7918
 becomes 0x120 0xfde0000000000 0x7918
 becomes 0x130 0xfde0000000000 0x7918
 becomes 0x140 0xfc80000000000 0x7918
 becomes 0x150 0x1e1e0000000808 0x3ff000000408742b
 becomes 0x160 0xfde0000000000 0x7918
 becomes 0x170 0xfde0000000000 0x7918
 becomes 0x180 0xfde0000000000 0x7918
 becomes 0x190 0xfc80000000000 0x7918
 becomes 0x1a0 0x1fde000000000a 0x3fe00000080a742b
 becomes 0x1b0 0xfde0000000000 0x7918
 becomes 0x1c0 0xfde0000000000 0x7918
 becomes 0x1d0 0xfde0000000000 0x7918
 becomes 0x1e0 0xfc80000000000 0x7918
 becomes 0x1f0 0xe1e0000000000 0x806087228
 becomes 0x200 0xfde0000000000 0x7918
 becomes 0x210 0xfde0000000000 0x7918
 becomes 0x220 0xfde0000000000 0x7918
 becomes 0x230 0xfc80000000000 0x7918
 becomes 0x240 0x10a20000000006 0x80a06722b
 becomes 0x250 0xfea0003800000 0x88947
 becomes 0x260 0xfce0000000f00 0x28000007802
 becomes 0x270 0x7fea0003c00000 0xc7944
 becomes 0x280 0xfea0003800200 0x7941

ptx sm_120 "float" "sqrt.rn.f64 %d0, %d1"
 becomes 0xa0 0x21e220000001c00 0x500077308
 becomes 0xb0 0xfe200078e0000 0xfcb0000005067835
 becomes 0xc0 0xfe400003fd800 0xa7402
 becomes 0xd0 0xfe40003800200 0x2b000007945
 becomes 0xe0 0xfe20003f06070 0x7ca000000600780c
 becomes 0xf0 0x1e1e0000000000 0x606087228
 becomes 0x100 0xfde0000000000 0x7918
 becomes 0x110 0xfde0000000000 0x7918
 becomes 0x120 0xfde0000000000 0x7918
 becomes 0x130 0xfc80000000000 0x7918
 becomes 0x140 0x1e1e0000000808 0x3ff000000408742b
 becomes 0x150 0xfde0000000000 0x7918
 becomes 0x160 0xfde0000000000 0x7918
 becomes 0x170 0xfde0000000000 0x7918
 becomes 0x180 0xfc80000000000 0x7918
 becomes 0x190 0x1fde000000000a 0x3fe00000080a742b
 becomes 0x1a0 0xfde0000000000 0x7918
 becomes 0x1b0 0xfde0000000000 0x7918
 becomes 0x1c0 0xfde0000000000 0x7918
 becomes 0x1d0 0xfc80000000000 0x7918
 becomes 0x1e0 0xe1e0000000000 0x806087228
 becomes 0x1f0 0xfde0000000000 0x7918
 becomes 0x200 0xfde0000000000 0x7918
 becomes 0x210 0xfde0000000000 0x7918
 becomes 0x220 0xfc80000000000 0x7918
 becomes 0x230 0x1e240000000006 0x80a08722b
 becomes 0x240 0x1fe200078e0000 0xfff0000009117835
 becomes 0x250 0xfde0000000f00 0x800107202
 becomes 0x260 0xfde0000000000 0x7918
 becomes 0x270 0xfde0000000000 0x7918
 becomes 0x280 0xfde0000000000 0x7918
 becomes 0x290 0xfc20000000000 0x7918
 becomes 0x2a0 0xe1e0000000000 0x8040a7228
 becomes 0x2b0 0xfde0000000000 0x7918
 becomes 0x2c0 0xfde0000000000 0x7918
 becomes 0x2d0 0xfde0000000000 0x7918
 becomes 0x2e0 0xfc80000000000 0x7918
 becomes 0x2f0 0x1e1e0000000004 0x8000000a0a0c722b
 becomes 0x300 0xfde0000000000 0x7918
 becomes 0x310 0xfde0000000000 0x7918
 becomes 0x320 0xfde0000000000 0x7918
 becomes 0x330 0xfc80000000000 0x7918
 becomes 0x340 0x10a2000000000a 0x100c0e722b
 becomes 0x350 0xfea0003800000 0x88947
 becomes 0x360 0xfce0000000f00 0x38000007802
 becomes 0x370 0x7fea0003c00000 0xc7944
 becomes 0x380 0xfea0003800200 0x7941

ptx sm_120 "float" "sqrt.approx.f32 %f0, %f1"
 becomes 0xa0 0x20fda0003f0e200 0x8000000000780b
 becomes 0xb0 0xfc80000400000 0x4b80000000008820
 becomes 0xc0 0x1e240000002000 0x57308
 becomes 0xd0 0x1fca0000400000 0x3980000005058820

ptx sm_120 "float" "sqrt.rn.ftz.f32 %f0, %f1"
 becomes 0xa0 0x20fe200078e0000 0xf300000000047835
 becomes 0xb0 0x10a20000001400 0x57308
 becomes 0xc0 0xfe60003800200 0xb000007945
 becomes 0xd0 0xfda0003f04070 0x727fffff0400780c
 becomes 0xe0 0xfea0003800000 0x108947
 becomes 0xf0 0xfce0000000f00 0x11000097802
 becomes 0x100 0x7fea0003c00000 0x247944
 becomes 0x110 0xfe20000000f00 0x57202
 becomes 0x120 0xfec0003800000 0x107947
 becomes 0x130 0x4fe20000410000 0x500077220
 becomes 0x140 0xfc60000410000 0x3f00000005057820
 becomes 0x150 0x1fc80000000100 0x707007223
 becomes 0x160 0xfce0000000007 0x500057223
 becomes 0x170 0xfea0003800200 0x7941

ptx sm_120 "float" "mad.rn.f32 %f0, %f1, %f2, %f3"
 becomes 0xc0 0x20fca0000000007 0x500057223

ptx sm_120 "float" "mad.rn.f64 %d0, %d1, %d2, %d3"
 becomes 0xc0 0x20e640000000008 0x60404722b

ptx sm_120 "half" "add.f16 %h0, %h1, %h2"
 becomes 0xb0 0x20fca0000000800 0x2000000500007230

ptx sm_120 "half" "add.bf16 %h0, %h1, %h2"
 becomes 0xb0 0x20fca0000200800 0x2000000500007230

ptx sm_120 "half" "mul.f16 %h0, %h1, %h2"
 becomes 0xb0 0x20fca0000000800 0x2000000500007232

ptx sm_120 "half" "mul.bf16 %h0, %h1, %h2"
 becomes 0xb0 0x20fca0000200800 0x2000000500007232

ptx sm_120 "half" "min.f16 %h0, %h1, %h2"
 becomes 0xb0 0x20fca0003800800 0x2000000500007240

ptx sm_120 "half" "min.bf16 %h0, %h1, %h2"
 becomes 0xb0 0x20fca0003a00800 0x2000000500007240

ptx sm_120 "half" "add.f16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000000005 0x3c003c0000057831

ptx sm_120 "half" "add.bf16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000200005 0x3f803f8000057831

ptx sm_120 "half" "sub.f16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000100005 0x3c003c0000057831

ptx sm_120 "half" "sub.bf16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000300005 0x3f803f8000057831

ptx sm_120 "half" "sub.f16 %h0, %h1, %h2"
 becomes 0xb0 0x20fca0000000800 0xa000000500007230

ptx sm_120 "half" "sub.bf16 %h0, %h1, %h2"
 becomes 0xb0 0x20fca0000200800 0xa000000500007230

ptx sm_120 "half" "mul.f16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00001000ff 0x500057231

ptx sm_120 "half" "mul.bf16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00003000ff 0x500057231

ptx sm_120 "half" "min.f16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0003800000 0x500057240

ptx sm_120 "half" "min.bf16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0003a00000 0x500057240

ptx sm_120 "half" "max.f16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0007800000 0x500057240

ptx sm_120 "half" "max.bf16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0007a00000 0x500057240

ptx sm_120 "half" "add.sat.f16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000002005 0x3c003c0000057831

ptx sm_120 "half" "add.rn.f16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000000005 0x3c003c0000057831

ptx sm_120 "half" "add.rn.bf16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000200005 0x3f803f8000057831

ptx sm_120 "half" "mul.ftz.f16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00001100ff 0x500057231

ptx sm_120 "half" "mul.rn.f16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00001000ff 0x500057231

ptx sm_120 "half" "mul.rn.bf16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00003000ff 0x500057231

ptx sm_120 "half" "max.NaN.f16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0007820000 0x500057240

ptx sm_120 "half" "max.f16 %h0, %h1, %h2"
 becomes 0xb0 0x20fca0007800800 0x2000000500007240

ptx sm_120 "half" "max.bf16 %h0, %h1, %h2"
 becomes 0xb0 0x20fca0007a00800 0x2000000500007240

ptx sm_120 "half" "max.NaN.bf16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0007a20000 0x500057240

ptx sm_120 "half" "min.xorsign.abs.f16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0003840200 0x4000000500057240

ptx sm_120 "half" "fma.rn.f16 %h0, %h1, %h2, %h3"
 becomes 0xc0 0x20fca0000040804 0x2000000500007231

ptx sm_120 "half" "fma.rn.bf16 %h0, %h1, %h2, %h3"
 becomes 0xc0 0x20fca0000240804 0x2000000500007231

ptx sm_120 "half" "fma.rn.f16x2 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000000004 0x500057231

ptx sm_120 "half" "fma.rn.bf16x2 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000200004 0x500057231

ptx sm_120 "half" "fma.rn.relu.f16x2 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0003808004 0x500057231

ptx sm_120 "half" "fma.rn.sat.f16x2 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000002004 0x500057231

ptx sm_120 "half" "fma.rn.ftz.f16x2 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000010004 0x500057231

ptx sm_120 "half" "fma.rn.oob.f16x2 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000011004 0x500057231

ptx sm_120 "half" "fma.rn.relu.bf16x2 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0003a08004 0x500057231

ptx sm_120 "half" "abs.f16x2 %r0, %r1"
 becomes 0xa0 0x21fca0000000200 0xa00000ff00057230

ptx sm_120 "half" "abs.bf16x2 %r0, %r1"
 becomes 0xa0 0x21fca0000280900 0x200000ffff057231

ptx sm_120 "half" "abs.f16 %h0, %h1"
 becomes 0xa0 0x21fca0000000a00 0xa00000ff00057230
 becomes 0xb0 0xfca00000000ff 0x541005057816

ptx sm_120 "half" "abs.bf16 %h0, %h1"
 becomes 0xa0 0x20fca00002c0900 0x200000ffff007231

ptx sm_120 "half" "neg.f16x2 %r0, %r1"
 becomes 0xa0 0x21fca0000000100 0xa00000ff00057230

ptx sm_120 "half" "neg.bf16x2 %r0, %r1"
 becomes 0xa0 0x21fca0000300900 0x200000ffff057231

ptx sm_120 "half" "neg.f16 %h0, %h1"
 becomes 0xa0 0x21fca0000000900 0xa00000ff00057230
 becomes 0xb0 0xfca00000000ff 0x541005057816

ptx sm_120 "half" "neg.bf16 %h0, %h1"
 becomes 0xa0 0x21fca0000340900 0x200000ffff057231
 becomes 0xb0 0xfca00000000ff 0x541005057816

ptx sm_120 "half" "tanh.approx.f16 %h0, %h1"
 becomes 0xa0 0x21e240000002500 0x57308

ptx sm_120 "half" "ex2.approx.f16 %h0, %h1"
 becomes 0xa0 0x21e240000000900 0x57308

ptx sm_120 "half" "tanh.approx.bf16 %h0, %h1"
 becomes 0xa0 0x21e240000002600 0x57308

ptx sm_120 "half" "ex2.approx.ftz.bf16 %h0, %h1"
 becomes 0xa0 0x21e240000000a00 0x57308

ptx sm_120 "half" "tanh.approx.f16x2 %r0, %r1"
 becomes 0xa0 0x20fe20000002500 0x47308
 becomes 0xb0 0x1e240000002500 0x1000000000057308
 becomes 0xc0 0x1fca0000000005 0x541004057816

ptx sm_120 "half" "tanh.approx.bf16x2 %r0, %r1"
 becomes 0xa0 0x20fe20000002600 0x47308
 becomes 0xb0 0x1e240000002600 0x1000000000057308
 becomes 0xc0 0x1fca0000000005 0x541004057816

ptx sm_120 "half" "ex2.approx.f16x2 %r0, %r1"
 becomes 0xa0 0x20fe20000000900 0x47308
 becomes 0xb0 0x1e240000000900 0x1000000000057308
 becomes 0xc0 0x1fca0000000005 0x541004057816

ptx sm_120 "half" "ex2.approx.ftz.bf16x2 %r0, %r1"
 becomes 0xa0 0x20fe20000000a00 0x47308
 becomes 0xb0 0x1e240000000a00 0x1000000000057308
 becomes 0xc0 0x1fca0000000005 0x541004057816

ptx sm_120 "comparison" "setp.eq.s32 %p0, %r1, %r2"
 becomes 0xb0 0x20fda0003f05270 0x50000720c

ptx sm_120 "comparison" "setp.ne.s32 %p0, %r1, %r2"
 becomes 0xb0 0x20fda0003f05270 0x50000720c

ptx sm_120 "comparison" "setp.lt.s32 %p0, %r1, %r2"
 becomes 0xb0 0x20fda0003f06270 0x50000720c

ptx sm_120 "comparison" "setp.le.s32 %p0, %r1, %r2"
 becomes 0xb0 0x20fda0003f04270 0x50000720c

ptx sm_120 "comparison" "setp.gt.u32 %p0, %r1, %r2"
 becomes 0xb0 0x20fda0003f04070 0x50000720c

ptx sm_120 "comparison" "setp.ge.u32 %p0, %r1, %r2"
 becomes 0xb0 0x20fda0003f06070 0x50000720c

ptx sm_120 "comparison" "setp.lt.s32 %p0, %r1, 100"
 becomes 0xa0 0x20fda0003f06270 0x640000780c

ptx sm_120 "comparison" "setp.lt.and.s32 %p0, %r1, %r2, %p3"
 becomes 0xd0 0x20fda0000701270 0x50000720c

ptx sm_120 "comparison" "setp.lt.or.s32 %p0, %r1, %r2, %p3"
 becomes 0xd0 0x20fda0000701670 0x50000720c

ptx sm_120 "comparison" "setp.lt.xor.s32 %p0, %r1, %r2, %p3"
 becomes 0xd0 0x20fda0000701a70 0x50000720c

ptx sm_120 "comparison" "setp.lt.s64 %p0, %l1, %l2"
 becomes 0xb0 0x20fdc0003f16270 0x60400720c

ptx sm_120 "comparison" "setp.eq.u64 %p0, %l1, %l2"
 becomes 0xb0 0x20fdc0003f15070 0x60400720c

ptx sm_120 "comparison" "setp.ge.u64 %p0, %l1, %l2"
 becomes 0xb0 0x20fdc0003f16070 0x60400720c

ptx sm_120 "comparison" "setp.lt.f32 %p0, %f1, %f2"
 becomes 0xb0 0x20fda0003f0e000 0x50000720b

ptx sm_120 "comparison" "setp.eq.f32 %p0, %f1, %f2"
 becomes 0xb0 0x20fda0003f0d000 0x50000720b

ptx sm_120 "comparison" "setp.geu.f32 %p0, %f1, %f2"
 becomes 0xb0 0x20fda0003f0e000 0x50000720b

ptx sm_120 "comparison" "setp.neu.f32 %p0, %f1, %f2"
 becomes 0xb0 0x20fda0003f0d000 0x50000720b

ptx sm_120 "comparison" "setp.nan.f32 %p0, %f1, %f2"
 becomes 0xb0 0x20fda0003f08000 0x50000720b

ptx sm_120 "comparison" "setp.num.f32 %p0, %f1, %f2"
 becomes 0xb0 0x20fda0003f08000 0x50000720b

ptx sm_120 "comparison" "setp.gt.ftz.f32 %p0, %f1, %f2"
 becomes 0xb0 0x20fda0003f14000 0x50000720b

ptx sm_120 "comparison" "setp.lt.f64 %p0, %d1, %d2"
 becomes 0xb0 0x20e640003f0e000 0x60400722a

ptx sm_120 "comparison" "setp.neu.f64 %p0, %d1, %d2"
 becomes 0xb0 0x20e640003f0d000 0x60400722a

ptx sm_120 "comparison" "setp.lt.f16 %p0, %h1, %h2"
 becomes 0xb0 0x20fda0003f0e800 0x2000000500007234

ptx sm_120 "comparison" "setp.lt.bf16 %p0, %h1, %h2"
 becomes 0xb0 0x20fda0003f0e802 0x2000000500007234

ptx sm_120 "comparison" "setp.gt.f16x2 %p0|%p1, %r2, %r3"
 becomes 0xb0 0x20fda0003904000 0x500007234

ptx sm_120 "comparison" "setp.gt.bf16x2 %p0|%p1, %r2, %r3"
 becomes 0xb0 0x20fda0003904002 0x500007234

ptx sm_120 "comparison" "setp.gt.s32 %p0, %r1, %r2"
 becomes 0xb0 0x20fda0003f04270 0x50000720c

ptx sm_120 "comparison" "setp.ge.s32 %p0, %r1, %r2"
 becomes 0xb0 0x20fda0003f06270 0x50000720c

ptx sm_120 "comparison" "setp.eq.u32 %p0, %r1, %r2"
 becomes 0xb0 0x20fda0003f05070 0x50000720c

ptx sm_120 "comparison" "setp.ne.u32 %p0, %r1, %r2"
 becomes 0xb0 0x20fda0003f05070 0x50000720c

ptx sm_120 "comparison" "setp.lt.u32 %p0, %r1, %r2"
 becomes 0xb0 0x20fda0003f06070 0x50000720c

ptx sm_120 "comparison" "setp.le.u32 %p0, %r1, %r2"
 becomes 0xb0 0x20fda0003f04070 0x50000720c

ptx sm_120 "comparison" "setp.ne.s64 %p0, %l1, %l2"
 becomes 0xb0 0x20fdc0003f15270 0x60400720c

ptx sm_120 "comparison" "setp.gt.s64 %p0, %l1, %l2"
 becomes 0xb0 0x20fdc0003f14270 0x60400720c

ptx sm_120 "comparison" "setp.ge.s64 %p0, %l1, %l2"
 becomes 0xb0 0x20fdc0003f16270 0x60400720c

ptx sm_120 "comparison" "setp.le.s64 %p0, %l1, %l2"
 becomes 0xb0 0x20fdc0003f14270 0x60400720c

ptx sm_120 "comparison" "setp.lt.u64 %p0, %l1, %l2"
 becomes 0xb0 0x20fdc0003f16070 0x60400720c

ptx sm_120 "comparison" "setp.gt.u64 %p0, %l1, %l2"
 becomes 0xb0 0x20fdc0003f14070 0x60400720c

ptx sm_120 "comparison" "setp.eq.s16 %p0, %h1, %h2"
 becomes 0xb0 0x20fe400000000ff 0x991004047816
 becomes 0xc0 0x1fc600000000ff 0x991000057816
 becomes 0xd0 0xfca0000000f00 0x400007202
 becomes 0xe0 0xfda0003f05270 0x500720c

ptx sm_120 "comparison" "setp.ne.s16 %p0, %h1, %h2"
 becomes 0xb0 0x20fe400000000ff 0x991004047816
 becomes 0xc0 0x1fc600000000ff 0x991000057816
 becomes 0xd0 0xfca0000000f00 0x400007202
 becomes 0xe0 0xfda0003f05270 0x500720c

ptx sm_120 "comparison" "setp.lt.u16 %p0, %h1, %h2"
 becomes 0xb0 0x20fda0003f06070 0x50000720c

ptx sm_120 "comparison" "setp.gt.f16 %p0, %h1, %h2"
 becomes 0xb0 0x20fda0003f04800 0x2000000500007234

ptx sm_120 "comparison" "setp.eq.f16 %p0, %h1, %h2"
 becomes 0xb0 0x20fda0003f0d800 0x2000000500007234

ptx sm_120 "comparison" "setp.gt.bf16 %p0, %h1, %h2"
 becomes 0xb0 0x20fda0003f04802 0x2000000500007234

ptx sm_120 "comparison" "setp.gt.f32 %p0, %f1, %f2"
 becomes 0xb0 0x20fda0003f04000 0x50000720b

ptx sm_120 "comparison" "setp.ge.f32 %p0, %f1, %f2"
 becomes 0xb0 0x20fda0003f06000 0x50000720b

ptx sm_120 "comparison" "setp.le.f32 %p0, %f1, %f2"
 becomes 0xb0 0x20fda0003f0c000 0x50000720b

ptx sm_120 "comparison" "setp.ne.f32 %p0, %f1, %f2"
 becomes 0xb0 0x20fda0003f05000 0x50000720b

ptx sm_120 "comparison" "setp.ltu.f32 %p0, %f1, %f2"
 becomes 0xb0 0x20fda0003f06000 0x50000720b

ptx sm_120 "comparison" "setp.leu.f32 %p0, %f1, %f2"
 becomes 0xb0 0x20fda0003f04000 0x50000720b

ptx sm_120 "comparison" "setp.gtu.f32 %p0, %f1, %f2"
 becomes 0xb0 0x20fda0003f0c000 0x50000720b

ptx sm_120 "comparison" "setp.equ.f32 %p0, %f1, %f2"
 becomes 0xb0 0x20fda0003f05000 0x50000720b

ptx sm_120 "comparison" "setp.eq.f64 %p0, %d1, %d2"
 becomes 0xb0 0x20e640003f0d000 0x60400722a

ptx sm_120 "comparison" "setp.gt.f64 %p0, %d1, %d2"
 becomes 0xb0 0x20e640003f04000 0x60400722a

ptx sm_120 "comparison" "setp.ge.f64 %p0, %d1, %d2"
 becomes 0xb0 0x20e640003f06000 0x60400722a

ptx sm_120 "comparison" "setp.le.f64 %p0, %d1, %d2"
 becomes 0xb0 0x20e640003f0c000 0x60400722a

ptx sm_120 "comparison" "setp.gtu.f64 %p0, %d1, %d2"
 becomes 0xb0 0x20e640003f0c000 0x60400722a

ptx sm_120 "comparison" "setp.nan.f64 %p0, %d1, %d2"
 becomes 0xb0 0x20e640003f08000 0x60400722a

ptx sm_120 "comparison" "set.lt.u32.s32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0003f01270 0x50000720c
 becomes 0xc0 0xfca0004000000 0xffffffffff057807

ptx sm_120 "comparison" "set.lt.f32.f32 %f0, %f1, %f2"
 becomes 0xb0 0x20fca0003801000 0x50005720a

ptx sm_120 "comparison" "set.eq.f16x2.f16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0003802080 0x500057233

ptx sm_120 "comparison" "set.lt.u32.f16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0003801000 0x500057233

ptx sm_120 "comparison" "set.ge.bf16x2.bf16x2 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0003806082 0x500057233

ptx sm_120 "comparison" "selp.b32 %r0, %r1, %r2, %p3"
 becomes 0xd0 0x20fca0000000000 0x500057207

ptx sm_120 "comparison" "selp.f32 %f0, %f1, %f2, %p3"
 becomes 0xd0 0x20fca0000000000 0x500057208

ptx sm_120 "comparison" "selp.b64 %l0, %l1, %l2, %p3"
 becomes 0xd0 0x20fcc0000000000 0x604047607

ptx sm_120 "comparison" "selp.b16 %h0, %h1, %h2, %p3"
 becomes 0xd0 0x20fca0000000000 0x500057207

ptx sm_120 "comparison" "selp.f64 %d0, %d1, %d2, %p3"
 becomes 0xd0 0x20fe20000000000 0x604047208
 becomes 0xe0 0xfca0000000000 0x705057208

ptx sm_120 "comparison" "selp.u32 %r0, 1, 0, %p1"
 becomes 0xb0 0x1fca0004000000 0x1ff057807

ptx sm_120 "comparison" "slct.s32.s32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0003f06270 0xff0400720c
 becomes 0xd0 0xfca0000000000 0x500057207

ptx sm_120 "comparison" "slct.f32.f32 %f0, %f1, %f2, %f3"
 becomes 0xc0 0x20fca0003f06000 0xff0400720b
 becomes 0xd0 0xfca0000000000 0x500057208

ptx sm_120 "conversion" "cvt.rn.f32.s32 %f0, %r1"
 becomes 0xa0 0x21fca0000201400 0x57245

ptx sm_120 "conversion" "cvt.rn.f32.u32 %f0, %r1"
 becomes 0xa0 0x21fca0000201000 0x57245

ptx sm_120 "conversion" "cvt.rz.f32.s32 %f0, %r1"
 becomes 0xa0 0x21fca000020d400 0x57245

ptx sm_120 "conversion" "cvt.rz.f32.u32 %f0, %r1"
 becomes 0xa0 0x21fca000020d000 0x57245

ptx sm_120 "conversion" "cvt.rm.f32.s32 %f0, %r1"
 becomes 0xa0 0x21e240000205400 0x57306

ptx sm_120 "conversion" "cvt.rn.f32.s16 %f0, %h1"
 becomes 0xa0 0x21e240000101400 0x57306

ptx sm_120 "conversion" "cvt.rn.f32.u8 %f0, %h1"
 becomes 0xa0 0x20fc800078ec0ff 0xff00007812
 becomes 0xb0 0x1fca0000201000 0x57245

ptx sm_120 "conversion" "cvt.rn.f32.s64 %f0, %l1"
 becomes 0xa0 0x20e640000301400 0x400057312

ptx sm_120 "conversion" "cvt.rn.f32.u64 %f0, %l1"
 becomes 0xa0 0x20e640000301000 0x400057312

ptx sm_120 "conversion" "cvt.rn.f64.s32 %d0, %r1"
 becomes 0xa0 0x21e240000201c00 0x400047312

ptx sm_120 "conversion" "cvt.rn.f64.u32 %d0, %r1"
 becomes 0xa0 0x21e240000201800 0x400047312

ptx sm_120 "conversion" "cvt.rn.f64.s64 %d0, %l1"
 becomes 0xa0 0x20e640000301c00 0x400047312

ptx sm_120 "conversion" "cvt.rn.f16.s32 %h0, %r1"
 becomes 0xa0 0x21e240000200c00 0x57306

ptx sm_120 "conversion" "cvt.rn.bf16.s32 %h0, %r1"
 becomes 0xa0 0x21e240000202400 0x57306

ptx sm_120 "conversion" "cvt.rzi.s32.f32 %r0, %f1"
 becomes 0xa0 0x21e24000020f100 0x57305

ptx sm_120 "conversion" "cvt.rni.s32.f32 %r0, %f1"
 becomes 0xa0 0x21e240000203100 0x57305

ptx sm_120 "conversion" "cvt.rmi.s32.f32 %r0, %f1"
 becomes 0xa0 0x21e240000207100 0x57305

ptx sm_120 "conversion" "cvt.rpi.u32.f32 %r0, %f1"
 becomes 0xa0 0x21e24000020b000 0x57305

ptx sm_120 "conversion" "cvt.rzi.ftz.u32.f32 %r0, %f1"
 becomes 0xa0 0x21e24000021f000 0x57305

ptx sm_120 "conversion" "cvt.rni.s8.f32 %h0, %f1"
 becomes 0xa0 0x20e240000202100 0x7305
 becomes 0xb0 0x1fc800000000ff 0x888000057816
 becomes 0xc0 0xfca00000000ff 0x771005057816

ptx sm_120 "conversion" "cvt.rni.u8.f32 %h0, %f1"
 becomes 0xa0 0x20fc800000004ff 0xff007243
 becomes 0xb0 0x1fca00078ec0ff 0xff00057812

ptx sm_120 "conversion" "cvt.rni.s16.f32 %h0, %f1"
 becomes 0xa0 0x21e240000202900 0x57305

ptx sm_120 "conversion" "cvt.rzi.s64.f32 %l0, %f1"
 becomes 0xa0 0x21e24000020d900 0x400047311

ptx sm_120 "conversion" "cvt.rzi.s32.f64 %r0, %d1"
 becomes 0xa0 0x20e64000030d100 0x400057311

ptx sm_120 "conversion" "cvt.rni.u64.f64 %l0, %d1"
 becomes 0xa0 0x20e640000301800 0x400047311

ptx sm_120 "conversion" "cvt.rzi.s32.f16 %r0, %h1"
 becomes 0xa0 0x21e24000010f100 0x57305

ptx sm_120 "conversion" "cvt.rzi.s32.bf16 %r0, %h1"
 becomes 0xa0 0x21e24000040f100 0x57305

ptx sm_120 "conversion" "cvt.rni.f32.f32 %f0, %f1"
 becomes 0xa0 0x21e240000201000 0x57307

ptx sm_120 "conversion" "cvt.rzi.f32.f32 %f0, %f1"
 becomes 0xa0 0x21e24000020d000 0x57307

ptx sm_120 "conversion" "cvt.rmi.f32.f32 %f0, %f1"
 becomes 0xa0 0x21e240000205000 0x57307

ptx sm_120 "conversion" "cvt.rpi.f32.f32 %f0, %f1"
 becomes 0xa0 0x21e240000209000 0x57307

ptx sm_120 "conversion" "cvt.sat.f32.f32 %f0, %f1"
 becomes 0xa0 0x21fca0000002000 0xff057221

ptx sm_120 "conversion" "cvt.rni.f64.f64 %d0, %d1"
 becomes 0xa0 0x20e640000301800 0x400047313

ptx sm_120 "conversion" "cvt.rni.f16.f16 %h0, %h1"
 becomes 0xa0 0x21e240000100800 0x57307

ptx sm_120 "conversion" "cvt.f64.f32 %d0, %f1"
 becomes 0xa0 0x21e240000201800 0x400047310

ptx sm_120 "conversion" "cvt.rn.f32.f64 %f0, %d1"
 becomes 0xa0 0x20e640000301000 0x400057310

ptx sm_120 "conversion" "cvt.rz.f32.f64 %f0, %d1"
 becomes 0xa0 0x20e64000030d000 0x400057310

ptx sm_120 "conversion" "cvt.rn.f16.f64 %h0, %d1"
 becomes 0xa0 0x20e640000300800 0x400057310

ptx sm_120 "conversion" "cvt.f32.f16 %f0, %h1"
 becomes 0xa0 0x21fca0000004100 0x20000000ff057230

ptx sm_120 "conversion" "cvt.f32.bf16 %f0, %h1"
 becomes 0xa0 0x21fca00000006ff 0x1000057819

ptx sm_120 "conversion" "cvt.rn.f16.f32 %h0, %f1"
 becomes 0xa0 0x20fca00000000ff 0xff00723e

ptx sm_120 "conversion" "cvt.rz.f16.f32 %h0, %f1"
 becomes 0xa0 0x20fca00000180ff 0xff00723e

ptx sm_120 "conversion" "cvt.rm.f16.f32 %h0, %f1"
 becomes 0xa0 0x21e240000204800 0x57304

ptx sm_120 "conversion" "cvt.rn.bf16.f32 %h0, %f1"
 becomes 0xa0 0x20fca00000010ff 0xff00723e

ptx sm_120 "conversion" "cvt.rn.relu.f16.f32 %h0, %f1"
 becomes 0xa0 0x20fca00000048ff 0xff00723e

ptx sm_120 "conversion" "cvt.rn.f16x2.f32 %r0, %f1, %f2"
 becomes 0xb0 0x20fca00000000ff 0x50005723e

ptx sm_120 "conversion" "cvt.rn.bf16x2.f32 %r0, %f1, %f2"
 becomes 0xb0 0x20fca00000010ff 0x50005723e

ptx sm_120 "conversion" "cvt.rz.relu.bf16x2.f32 %r0, %f1, %f2"
 becomes 0xb0 0x20fca00000198ff 0x50005723e

ptx sm_120 "conversion" "cvt.rn.satfinite.f16x2.f32 %r0, %f1, %f2"
 becomes 0xb0 0x20fca00000020ff 0x50005723e

ptx sm_120 "conversion" "cvt.rna.tf32.f32 %r0, %f1"
 becomes 0xa0 0x20fe20003f0e200 0x7f8000000000780b
 becomes 0xb0 0x1fd800000001ff 0x1000ff057431
 becomes 0xc0 0xfca00078e0005 0x100008824
 becomes 0xd0 0xfca00078ec0ff 0xffffe00000057812

ptx sm_120 "conversion" "cvt.rn.tf32.f32 %r0, %f1"
 becomes 0xa0 0x21fca00024050ff 0xff05723e

ptx sm_120 "conversion" "cvt.rz.relu.tf32.f32 %r0, %f1"
 becomes 0xa0 0x21fca000241d8ff 0xff05723e

ptx sm_120 "conversion" "cvt.rn.satfinite.e4m3x2.f32 %h0, %f1, %f2"
 becomes 0xb0 0x20fca00048070ff 0x50005723e

ptx sm_120 "conversion" "cvt.rn.satfinite.e5m2x2.f32 %h0, %f1, %f2"
 becomes 0xb0 0x20fca00048060ff 0x50005723e

ptx sm_120 "conversion" "cvt.rn.satfinite.relu.e4m3x2.f32 %h0, %f1, %f2"
 becomes 0xb0 0x20fca00048078ff 0x50005723e

ptx sm_120f "conversion" "cvt.rn.satfinite.e2m3x2.f32 %h0, %f1, %f2"
 becomes 0xb0 0x20fca00046060ff 0x50005723e

ptx sm_120f "conversion" "cvt.rn.satfinite.e3m2x2.f32 %h0, %f1, %f2"
 becomes 0xb0 0x20fca00046070ff 0x50005723e

ptx sm_120 "conversion" "cvt.rn.satfinite.e4m3x2.f16x2 %h0, %r1"
 becomes 0xa0 0x21fca00048032ff 0xff05723e

ptx sm_120 "conversion" "cvt.rn.f16x2.e4m3x2 %r0, %h1"
 becomes 0xa0 0x21fca00020006ff 0xff05723e

ptx sm_120 "conversion" "cvt.rn.f16x2.e5m2x2 %r0, %h1"
 becomes 0xa0 0x21fca00020004ff 0xff05723e

ptx sm_120f "conversion" "cvt.rn.f16x2.e2m3x2 %r0, %h1"
 becomes 0xa0 0x21fca00020404ff 0xff05723e

ptx sm_120f "conversion" "cvt.rn.f16x2.e3m2x2 %r0, %h1"
 becomes 0xa0 0x21fca00020406ff 0xff05723e

ptx sm_120f "conversion" "cvt.rn.satfinite.e2m1x2.f32 %b0, %f1, %f2"
 becomes 0xb0 0x20fca00042070ff 0x50005723e

ptx sm_120f "conversion" "cvt.rn.f16x2.e2m1x2 %r0, %b1"
 becomes 0xa0 0x21fca00020402ff 0xff05723e

ptx sm_120f "conversion" "cvt.rz.satfinite.ue8m0x2.f32 %h0, %f1, %f2"
 becomes 0xb0 0x20fca0004c1e0ff 0x50005723e

ptx sm_120f "conversion" "cvt.rn.bf16x2.ue8m0x2 %r0, %h1"
 becomes 0xa0 0x21fca00020816ff 0xff05723e

ptx sm_120 "conversion" "cvt.s64.s32 %l0, %r1"
 becomes 0xa0 0x20fca0000011404 0x1fff057819

ptx sm_120 "conversion" "cvt.s32.s8 %r0, %r1"
 becomes 0xa0 0x21fca00000000ff 0x888000057816

ptx sm_120 "conversion" "cvt.s32.s16 %r0, %r1"
 becomes 0xa0 0x21fca00000000ff 0x991000057816

ptx sm_120 "conversion" "cvt.sat.s8.s32 %r0, %r1"
 becomes 0xa0 0x20fc80000001000 0x7238
 becomes 0xb0 0x1fca00000000ff 0x888000057816

ptx sm_120 "conversion" "cvt.sat.u8.s32 %r0, %r1"
 becomes 0xa0 0x21fca0000000000 0x57238

ptx sm_120 "conversion" "cvt.sat.s16.s32 %r0, %r1"
 becomes 0xa0 0x20fc80000003000 0x7238
 becomes 0xb0 0x1fca00000000ff 0x991000057816

ptx sm_120 "conversion" "cvt.sat.u32.s32 %r0, %r1"
 becomes 0xa0 0x20fca0003f01270 0xff0000720c
 becomes 0xb0 0x1fca0004000000 0xff00057207

ptx sm_120 "conversion" "cvt.pack.sat.s16.s32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00000034ff 0x500057239

ptx sm_120 "conversion" "cvt.pack.sat.u16.s32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca00000024ff 0x500057239

ptx sm_120 "conversion" "cvt.pack.sat.s8.s32.b32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000001404 0x500057239

ptx sm_120 "conversion" "cvt.pack.sat.u8.s32.b32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000000404 0x500057239

ptx sm_120 "conversion" "cvt.pack.sat.s4.s32.b32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000007604 0x500057239

ptx sm_120 "conversion" "cvt.rn.f32.u16 %f0, %h1"
 becomes 0xa0 0x21fca0000201000 0x57245

ptx sm_120 "conversion" "cvt.rn.f32.s8 %f0, %h1"
 becomes 0xa0 0x21e240000001400 0x57306

ptx sm_120 "conversion" "cvt.rp.f32.u32 %f0, %r1"
 becomes 0xa0 0x21e240000209000 0x57306

ptx sm_120 "conversion" "cvt.rn.f64.u64 %d0, %l1"
 becomes 0xa0 0x20e640000301800 0x400047312

ptx sm_120 "conversion" "cvt.rn.f16.u32 %h0, %r1"
 becomes 0xa0 0x21e240000200800 0x57306

ptx sm_120 "conversion" "cvt.rn.f16.s16 %h0, %h1"
 becomes 0xa0 0x21e240000100c00 0x57306

ptx sm_120 "conversion" "cvt.rzi.u32.f32 %r0, %f1"
 becomes 0xa0 0x21e24000020f000 0x57305

ptx sm_120 "conversion" "cvt.rni.u32.f32 %r0, %f1"
 becomes 0xa0 0x21e240000203000 0x57305

ptx sm_120 "conversion" "cvt.rpi.s32.f32 %r0, %f1"
 becomes 0xa0 0x21e24000020b100 0x57305

ptx sm_120 "conversion" "cvt.rzi.ftz.s32.f32 %r0, %f1"
 becomes 0xa0 0x21e24000021f100 0x57305

ptx sm_120 "conversion" "cvt.rni.sat.s8.f32 %h0, %f1"
 becomes 0xa0 0x20e240000202100 0x7305
 becomes 0xb0 0x1fc800000000ff 0x888000057816
 becomes 0xc0 0xfca00000000ff 0x771005057816

ptx sm_120 "conversion" "cvt.rzi.u64.f32 %l0, %f1"
 becomes 0xa0 0x21e24000020d800 0x400047311

ptx sm_120 "conversion" "cvt.rzi.u32.f64 %r0, %d1"
 becomes 0xa0 0x20e64000030d000 0x400057311

ptx sm_120 "conversion" "cvt.rni.s32.f64 %r0, %d1"
 becomes 0xa0 0x20e640000301100 0x400057311

ptx sm_120 "conversion" "cvt.rzi.s64.f64 %l0, %d1"
 becomes 0xa0 0x20e64000030d900 0x400047311

ptx sm_120 "conversion" "cvt.rni.s32.f16 %r0, %h1"
 becomes 0xa0 0x21e240000103100 0x57305

ptx sm_120 "conversion" "cvt.rzi.f64.f64 %d0, %d1"
 becomes 0xa0 0x20e64000030d800 0x400047313

ptx sm_120 "conversion" "cvt.rmi.f64.f64 %d0, %d1"
 becomes 0xa0 0x20e640000305800 0x400047313

ptx sm_120 "conversion" "cvt.rpi.f64.f64 %d0, %d1"
 becomes 0xa0 0x20e640000309800 0x400047313

ptx sm_120 "conversion" "cvt.ftz.f64.f32 %d0, %f1"
 becomes 0xa0 0x20fc80000410000 0x3f80000000007820
 becomes 0xb0 0x1e240000201800 0x47310

ptx sm_120 "conversion" "cvt.f64.f16 %d0, %h1"
 becomes 0xa0 0x21e240000101800 0x400047310

ptx sm_120 "conversion" "cvt.rn.bf16.f64 %h0, %d1"
 becomes 0xa0 0x20e640000302000 0x400057310

ptx sm_120 "conversion" "cvt.rn.bf16.f16 %h0, %h1"
 becomes 0xa0 0x21e240000102000 0x57304

ptx sm_120 "conversion" "cvt.rn.f16.bf16 %h0, %h1"
 becomes 0xa0 0x21e240000400800 0x57304

ptx sm_120 "conversion" "cvt.rz.bf16.f32 %h0, %f1"
 becomes 0xa0 0x20fca00000190ff 0xff00723e

ptx sm_120 "conversion" "cvt.rn.relu.f16x2.f32 %r0, %f1, %f2"
 becomes 0xb0 0x20fca00000008ff 0x50005723e

ptx sm_120 "conversion" "cvt.rn.relu.bf16x2.f32 %r0, %f1, %f2"
 becomes 0xb0 0x20fca00000018ff 0x50005723e

ptx sm_120 "conversion" "cvt.rn.satfinite.bf16x2.f32 %r0, %f1, %f2"
 becomes 0xb0 0x20fca00000030ff 0x50005723e

ptx sm_120 "conversion" "cvt.rna.satfinite.tf32.f32 %r0, %f1"
 becomes 0xa0 0x20fe20003f0e200 0x7f8000000000780b
 becomes 0xb0 0x1fd800000001ff 0x1000ff057431
 becomes 0xc0 0xfca00078e0005 0x100008824
 becomes 0xd0 0xfca00078ec0ff 0xffffe00000057812
 becomes 0xe0 0xfda0003f0e200 0x7f8000000500780b
 becomes 0xf0 0xfca00078e0000 0xffffe00005050835

ptx sm_120 "conversion" "cvt.rn.satfinite.e5m2x2.f16x2 %h0, %r1"
 becomes 0xa0 0x21fca00048022ff 0xff05723e

ptx sm_120f "conversion" "cvt.rp.satfinite.ue8m0x2.f32 %h0, %f1, %f2"
 becomes 0xb0 0x20fca0004c160ff 0x50005723e

ptx sm_120 "conversion" "cvt.u64.u32 %l0, %r1"
 becomes 0xa0 0xfca00000001ff 0xff057431

ptx sm_120 "conversion" "cvt.u32.u16 %r0, %r1"
 becomes 0xa0 0x21fca00078ec0ff 0xffff00057812

ptx sm_120 "conversion" "cvt.u32.u8 %r0, %r1"
 becomes 0xa0 0x21fca00078ec0ff 0xff00057812

ptx sm_120 "conversion" "cvt.s64.s16 %l0, %h1"
 becomes 0xa0 0x20fca00000000ff 0x991000007816
 becomes 0xb0 0xfca0000000f00 0x47202
 becomes 0xc0 0x1fca0000011404 0x1fff057819

ptx sm_120 "conversion" "cvt.sat.u16.s32 %r0, %r1"
 becomes 0xa0 0x21fca0000002000 0x57238

ptx sm_120 "conversion" "cvt.sat.s32.s64 %r0, %l1"
 becomes 0xa0 0x21fe20000011404 0x1fff077819
 becomes 0xb0 0xfe20003f06270 0xff0500720c
 becomes 0xc0 0xfe40000000f00 0x7fffffff00007802
 becomes 0xd0 0xfc600078e3cff 0x507077212
 becomes 0xe0 0xfe40000000000 0x8000000000057807
 becomes 0xf0 0xfca0003f02270 0xff0700720c
 becomes 0x100 0xfca0000000000 0x504057207

ptx sm_120 "movement" "mov.b32 %r0, 0x12345678"
 becomes 0x90 0x1fca00000001ff 0x12345678ff057431

ptx sm_120 "movement" "mov.b32 %r0, {%h1, %h2}"
 becomes 0xb0 0x20fca0000000005 0x541000057816

ptx sm_120 "movement" "prmt.b32 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000000005 0x400057216

ptx sm_120 "movement" "prmt.b32.f4e %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000000105 0x400057216

ptx sm_120 "movement" "prmt.b32.b4e %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000000205 0x400057216

ptx sm_120 "movement" "prmt.b32.rc8 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000000305 0x400057216

ptx sm_120 "movement" "prmt.b32.ecl %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000000405 0x400057216

ptx sm_120 "movement" "prmt.b32 %r0, %r1, %r2, 0x5410"
 becomes 0xb0 0x20fca0000000005 0x541000057816

ptx sm_120 "movement" "prmt.b32.ecr %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000000505 0x400057216

ptx sm_120 "movement" "prmt.b32.rc16 %r0, %r1, %r2, %r3"
 becomes 0xc0 0x20fca0000000605 0x400057216

ptx sm_120 "movement" "mov.u32 %r0, %tid.x"
 becomes 0x90 0x1e240000002100 0x57919

ptx sm_120 "movement" "mov.u32 %r0, %tid.y"
 becomes 0x90 0x1e240000002200 0x57919

ptx sm_120 "movement" "mov.u32 %r0, %ntid.x"
 becomes 0x90 0x1e240000000800 0xd800ff057b82

ptx sm_120 "movement" "mov.u32 %r0, %ctaid.x"
 becomes 0x90 0x1e240000002500 0x57919

ptx sm_120 "movement" "mov.u32 %r0, %ctaid.y"
 becomes 0x90 0x1e240000002600 0x57919

ptx sm_120 "movement" "mov.u32 %r0, %ctaid.z"
 becomes 0x90 0x1e240000002700 0x57919

ptx sm_120 "movement" "mov.u32 %r0, %nctaid.x"
 becomes 0x90 0x1e240000000800 0xdc00ff057b82

ptx sm_120 "movement" "mov.u32 %r0, %laneid"
 becomes 0x90 0x1e240000000000 0x57919

ptx sm_120 "movement" "mov.u32 %r0, %warpid"
 becomes 0x90 0x1e240000000300 0x57919
 becomes 0xa0 0x1fc80000011605 0x8ff057819
 becomes 0xb0 0xfca0000000000 0x70505781a

ptx sm_120 "movement" "mov.u32 %r0, %nwarpid"
 becomes 0x90 0x1e240000000200 0x57919
 becomes 0xa0 0x1fc80000011605 0x8ff057819
 becomes 0xb0 0xfca0000000000 0x80505781a

ptx sm_120 "movement" "mov.u32 %r0, %smid"
 becomes 0x90 0x1e240000004300 0x57919

ptx sm_120 "movement" "mov.u32 %r0, %nsmid"
 becomes 0x90 0x1e240000000800 0xb400ff057b82

ptx sm_120 "movement" "mov.u32 %r0, %lanemask_eq"
 becomes 0x90 0x1e240000003800 0x57919

ptx sm_120 "movement" "mov.u32 %r0, %lanemask_lt"
 becomes 0x90 0x1e240000003900 0x57919

ptx sm_120 "movement" "mov.u32 %r0, %lanemask_le"
 becomes 0x90 0x1e240000003a00 0x57919

ptx sm_120 "movement" "mov.u32 %r0, %lanemask_gt"
 becomes 0x90 0x1e240000003b00 0x57919

ptx sm_120 "movement" "mov.u32 %r0, %lanemask_ge"
 becomes 0x90 0x1e240000003c00 0x57919

ptx sm_120 "movement" "mov.u32 %r0, %clock"
 becomes 0x90 0x1fca0000005000 0x57805

ptx sm_120 "movement" "mov.u32 %r0, %clock_hi"
 becomes 0x90 0x1fca0000005100 0x57805

ptx sm_120 "movement" "mov.u32 %r0, %globaltimer_lo"
 becomes 0x90 0x1fca0000005200 0x57805

ptx sm_120 "movement" "mov.u32 %r0, %globaltimer_hi"
 becomes 0x90 0x1fca0000005300 0x57805

ptx sm_120 "movement" "mov.u32 %r0, %pm0"
 becomes 0x90 0x1fca0000006400 0x57805

ptx sm_120 "movement" "mov.u32 %r0, %cluster_ctarank"
 becomes 0x90 0x1e240000008800 0x57919

ptx sm_120 "movement" "mov.u32 %r0, %cluster_nctarank"
 becomes 0x90 0x1fca0000008a00 0x57805
 becomes 0xa0 0xfcc00078e02ff 0xffffff6005057824
 becomes 0xb0 0xe240000000800 0xb30005057b82

ptx sm_120 "movement" "mov.u32 %r0, %clusterid.x"
 becomes 0x90 0xe620000002500 0x479c3
 becomes 0xa0 0x1fca0000008a00 0x57805
 becomes 0xb0 0xfca00078e02ff 0xffffff6005057824
 becomes 0xc0 0xfdc00000e0000 0x50572ca
 becomes 0xd0 0xe220008000800 0x5600050577ac
 becomes 0xe0 0x2fc80008201000 0x40004725e
 becomes 0xf0 0x1fd20008400000 0x405047256
 becomes 0x100 0xe24000820f000 0x400057d05

ptx sm_120 "movement" "mov.u32 %r0, %total_smem_size"
 becomes 0x90 0xe700000003200 0x679c3
 becomes 0xa0 0x1e640000000800 0x5b00ff057b82
 becomes 0xb0 0x2fca000f8e0100 0x605057c35

ptx sm_120 "movement" "mov.u64 %l0, %clock64"
 becomes 0x90 0x1fca0000015000 0x47805

ptx sm_120 "movement" "mov.u64 %l0, %globaltimer"
 becomes 0x90 0x1fca0000015200 0x47805

ptx sm_120 "movement" "mov.u32 %r0, %ntid.y"
 becomes 0x90 0x1e240000000800 0xd900ff057b82

ptx sm_120 "movement" "mov.u32 %r0, %ntid.z"
 becomes 0x90 0x1e240000000800 0xda00ff057b82

ptx sm_120 "movement" "mov.u32 %r0, %nctaid.y"
 becomes 0x90 0x1e240000000800 0xdd00ff057b82

ptx sm_120 "movement" "mov.u32 %r0, %nctaid.z"
 becomes 0x90 0x1e240000000800 0xde00ff057b82

ptx sm_120 "movement" "mov.u32 %r0, %clusterid.y"
 becomes 0x90 0xe620000002600 0x479c3
 becomes 0xa0 0x1fca0000008a00 0x57805
 becomes 0xb0 0xfca00078e02ff 0xffffff6005057824
 becomes 0xc0 0xfdc00000e0000 0x50572ca
 becomes 0xd0 0xe220008000800 0x5680050577ac
 becomes 0xe0 0x2fc80008201000 0x40004725e
 becomes 0xf0 0x1fd20008400000 0x405047256
 becomes 0x100 0xe24000820f000 0x400057d05

ptx sm_120 "movement" "mov.u32 %r0, %nclusterid.x"
 becomes 0x90 0x1fca0000008a00 0x57805
 becomes 0xa0 0xfcc00078e02ff 0xffffff6005057824
 becomes 0xb0 0xe240000000800 0xb00005057b82

ptx sm_120 "movement" "mov.u32 %r0, %cluster_ctaid.x"
 becomes 0x90 0xe620000002500 0x879c3
 becomes 0xa0 0x1fca0000008a00 0x57805
 becomes 0xb0 0xfca00078e02ff 0xffffff6005057824
 becomes 0xc0 0xfdc00000e0000 0x50472ca
 becomes 0xd0 0xe220008000800 0x5600040477ac
 becomes 0xe0 0xfca0000008a00 0x7805
 becomes 0xf0 0xfcc00078e02ff 0xffffff6000007824
 becomes 0x100 0xea20000000800 0xa80000007b82
 becomes 0x110 0x2fc80008201000 0x80005725e
 becomes 0x120 0x1fc80008400000 0x504047256
 becomes 0x130 0xfcc000820f000 0x40004725c
 becomes 0x140 0xfca000f8e0000 0x80000004ff057c35
 becomes 0x150 0x4fca000f8e0205 0x800057e24

ptx sm_120 "movement" "mov.u32 %r0, %cluster_ctaid.y"
 becomes 0x90 0xe620000002600 0x879c3
 becomes 0xa0 0x1fca0000008a00 0x57805
 becomes 0xb0 0xfca00078e02ff 0xffffff6005057824
 becomes 0xc0 0xfdc00000e0000 0x50472ca
 becomes 0xd0 0xe220008000800 0x5680040477ac
 becomes 0xe0 0xfca0000008a00 0x7805
 becomes 0xf0 0xfcc00078e02ff 0xffffff6000007824
 becomes 0x100 0xea20000000800 0xa90000007b82
 becomes 0x110 0x2fc80008201000 0x80005725e
 becomes 0x120 0x1fc80008400000 0x504047256
 becomes 0x130 0xfcc000820f000 0x40004725c
 becomes 0x140 0xfca000f8e0000 0x80000004ff057c35
 becomes 0x150 0x4fca000f8e0205 0x800057e24

ptx sm_120 "movement" "mov.u32 %r0, %cluster_nctaid.x"
 becomes 0x90 0x1fca0000008a00 0x57805
 becomes 0xa0 0xfcc00078e02ff 0xffffff6005057824
 becomes 0xb0 0xe240000000800 0xa80005057b82

ptx sm_120 "movement" "mov.u32 %r0, %dynamic_smem_size"
 becomes 0x90 0x1fca0000008a00 0x57805
 becomes 0xa0 0xfcc00078e02ff 0xffffff6005057824
 becomes 0xb0 0xe240000000800 0xab0005057b82

ptx sm_120 "movement" "mov.u32 %r0, %aggr_smem_size"
 becomes 0x90 0x1e220000003200 0x57919
 becomes 0xa0 0xfcc0000000000 0x200007352
 becomes 0xb0 0xfca0000008a00 0x27805
 becomes 0xc0 0xfca00078e02ff 0xffffff6002027824
 becomes 0xd0 0xfe200000e0000 0x20672ca
 becomes 0xe0 0xfda0000000000 0x27353
 becomes 0xf0 0xe240008000800 0x5780060677ac
 becomes 0x100 0x1fca000bfe0000 0x605057c48

ptx sm_120 "movement" "mov.u32 %r0, %envreg1"
 becomes 0x90 0x1fca0000008a00 0x57805
 becomes 0xa0 0xfcc00078e02ff 0xffffff6005057824
 becomes 0xb0 0xe240000000800 0x950005057b82

ptx sm_120 "movement" "mov.u64 %l0, %gridid"
 becomes 0x90 0x1e240000000a00 0x5000ff047b82

ptx sm_120 "movement" "mov.f32 %f0, 0f3f800000"
 becomes 0x90 0x1fca00000001ff 0x3f800000ff057431

ptx sm_120 "movement" "mov.b64 %l0, 0x123456789a"
 becomes 0x90 0x1fcc0000000000 0x123456789a047402

ptx sm_120 "movement" "cvta.shared.u64 %l0, %l1"
 becomes 0xa0 0xe220000002f00 0x77919
 becomes 0xb0 0x20fe20000000f00 0x400047202
 becomes 0xc0 0x1fca0000000f00 0x700057202

ptx sm_120 "movement" "cvta.local.u64 %l0, %l1"
 becomes 0xa0 0xe620008000800 0x5f00ff0477ac
 becomes 0xb0 0xe640008000800 0x5f80ff0577ac
 becomes 0xc0 0x22fcc000f8e0200 0x404047c35

ptx sm_120 "movement" "cvta.to.shared.u64 %l0, %l1"
 becomes 0xa0 0x20fe20000000f00 0x400047202
 becomes 0xb0 0xfca00000001ff 0xff057431

ptx sm_120 "movement" "cvta.to.local.u64 %l0, %l1"
 becomes 0xa0 0xe620008000800 0x5f00ff0477ac
 becomes 0xb0 0xe640008000800 0x5f80ff0577ac
 becomes 0xc0 0x22fcc000f8e0200 0x8000000404047c35

ptx sm_120 "movement" "cvta.const.u64 %l0, %l1"
 becomes 0xa0 0xe640008000a00 0x2400ff0677ac
 becomes 0xb0 0x22fcc000f8e0200 0x604047c35

ptx sm_120 "movement" "isspacep.global %p0, %l1"
 becomes 0xa0 0xe620008000a00 0x2400ff0677ac
 becomes 0xb0 0x20ea20000000100 0x4ff73aa
 becomes 0xc0 0x2fcc000bf36070 0x604007c0c
 becomes 0xd0 0xfca000cf36070 0x604007c0c
 becomes 0xe0 0x4fda0000702470 0x2781c

ptx sm_120 "movement" "isspacep.shared %p0, %l1"
 becomes 0xa0 0x20e640000000500 0x4ff73aa

ptx sm_120 "movement" "isspacep.local %p0, %l1"
 becomes 0xa0 0x20e640000000300 0x4ff73aa

ptx sm_120 "movement" "isspacep.shared::cluster %p0, %l1"
 becomes 0xa0 0x20e640000000700 0x4ff73aa

ptx sm_120 "movement" "isspacep.const %p0, %l1"
 becomes 0xa0 0xe640008000a00 0x2400ff0677ac
 becomes 0xb0 0x22fcc000bf16070 0x604007c0c
 becomes 0xc0 0xfdc000c716070 0x604007c0c

ptx sm_120 "movement" "mapa.shared::cluster.u32 %r0, %r1, %r2"
 becomes 0xb0 0x20fca0000000000 0x65405057816

ptx sm_120 "movement" "mapa.u64 %l0, %l1, %r2"
 becomes 0xb0 0x20fe20000000004 0x65407047816
 becomes 0xc0 0xfca0000000f00 0x500057202

ptx sm_120 "movement" "getctarank.shared::cluster.u32 %r0, %r1"
 becomes 0xa0 0x21fca00000102ff 0x800057819

ptx sm_120 "memory" "ld.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c101900 0x404057980

ptx sm_120 "memory" "ld.global.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1e1900 0x404057981

ptx sm_120 "memory" "ld.global.b32 %r0, [%l1+64]"
 becomes 0xa0 0x20ea8000c1e1900 0x400404057981

ptx sm_120 "memory" "ld.global.u8 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1e1100 0x404057981

ptx sm_120 "memory" "ld.global.s8 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1e1300 0x404057981

ptx sm_120 "memory" "ld.global.u16 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1e1500 0x404057981

ptx sm_120 "memory" "ld.global.s16 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1e1700 0x404057981

ptx sm_120 "memory" "ld.global.b64 %l0, [%l1]"
 becomes 0xa0 0x20ea8000c1e1b00 0x404047981

ptx sm_120 "memory" "ld.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000c101d00 0x404047980

ptx sm_120 "memory" "ld.global.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000c1e1d00 0x404047981

ptx sm_120 "memory" "ld.global.nc.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000c1e9d00 0x404047981

ptx sm_120 "memory" "ld.global.v8.b32 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7}, [%l8]"
 becomes 0xa0 0x21ea80008121908 0xfe0000040404797e

ptx sm_120 "memory" "ld.global.L2::evict_first.v8.b32 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7}, [%l8]"
 becomes 0xa0 0x21ea80008101908 0xfe0000040404797e

ptx sm_120 "memory" "ld.global.L2::evict_last.v8.b32 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7}, [%l8]"
 becomes 0xa0 0x21ea80008141908 0xfe0000040404797e

ptx sm_120 "memory" "ld.global.v8.b32 {%r0, _, %r1, %r2, %r3, %r4, %r5, %r6}, [%l7]"
 becomes 0xa0 0x20ea80008121908 0xfa0000040404797e

ptx sm_120 "memory" "ld.global.nc.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1e9900 0x404057981

ptx sm_120 "memory" "ld.global.ca.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1eb900 0x404057981

ptx sm_120 "memory" "ld.global.cg.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1ef900 0x404057981

ptx sm_120 "memory" "ld.global.cs.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c0e1900 0x404057981

ptx sm_120 "memory" "ld.global.lu.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c3e1900 0x404057981

ptx sm_120 "memory" "ld.global.cv.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1f5900 0x404057981

ptx sm_120 "memory" "ld.global.L1::evict_first.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c0e1900 0x404057981

ptx sm_120 "memory" "ld.global.L1::evict_last.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c2e1900 0x404057981

ptx sm_120 "memory" "ld.global.L1::evict_unchanged.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c4e1900 0x404057981

ptx sm_120 "memory" "ld.global.L1::no_allocate.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c5e1900 0x404057981

ptx sm_120 "memory" "ld.global.L2::64B.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1e1910 0x404057981

ptx sm_120 "memory" "ld.global.L2::128B.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1e1920 0x404057981

ptx sm_120 "memory" "ld.global.L2::256B.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1e1930 0x404057981

ptx sm_120 "memory" "ld.global.L2::cache_hint.b32 %r0, [%l1], %w2"
 becomes 0xd0 0x20ea8000c1e1900 0x404057981

ptx sm_120 "memory" "ld.volatile.global.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1f5900 0x404057981

ptx sm_120 "memory" "ld.relaxed.cta.global.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1eb900 0x404057981

ptx sm_120 "memory" "ld.relaxed.cluster.global.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1ef900 0x404057981

ptx sm_120 "memory" "ld.relaxed.gpu.global.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1ef900 0x404057981

ptx sm_120 "memory" "ld.acquire.gpu.global.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1ef900 0x404057981
 becomes 0xb0 0x4fe80002000000 0xff00798f

ptx sm_120 "memory" "ld.acquire.sys.global.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1f5900 0x404057981
 becomes 0xb0 0x4fe80002000000 0xff00798f

ptx sm_120 "memory" "ld.mmio.relaxed.sys.global.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea800001f8900 0x4057381

ptx sm_120 "memory" "ld.shared.u8 %r0, [%r1]"
 becomes 0xa0 0x21e280000000000 0x57984

ptx sm_120 "memory" "ld.shared.b32 %r0, [%r1]"
 becomes 0xa0 0x21e280000000800 0x57984

ptx sm_120 "memory" "ld.shared::cluster.b32 %r0, [%r1]"
 becomes 0xa0 0xe220000002f00 0x77919
 becomes 0xb0 0x20fe20000000f00 0x400047202
 becomes 0xc0 0x1fcc0000000f00 0x700057202
 becomes 0xd0 0xea80000100900 0x4057980

ptx sm_120 "memory" "ld.local.b32 %r0, [%r1]"
 becomes 0xa0 0x21ea80000100800 0x57983

ptx sm_120 "memory" "ld.const.b32 %r0, [%r1]"
 becomes 0xa0 0x21e240000000800 0xc0000000057b82

ptx sm_120 "memory" "ld.const.u8 %r0, [%r1]"
 becomes 0xa0 0x21e240000000000 0xc0000000057b82

ptx sm_120 "memory" "ld.shared.v4.b32 {%r0, %r1, %r2, %r3}, [%r4]"
 becomes 0xa0 0x21e280000000c00 0x47984

ptx sm_120 "memory" "ld.local.v4.b32 {%r0, %r1, %r2, %r3}, [%r4]"
 becomes 0xa0 0x21ea80000100c00 0x47983

ptx sm_120 "memory" "ld.const.b64 %l0, [%r1]"
 becomes 0xa0 0x21e240000000a00 0xc0000004047b82

ptx sm_120 "memory" "ld.const.b32 %r0, [%u1]"
 becomes 0xb0 0x1e240000000800 0xc0000000057b82

ptx sm_120 "memory" "ld.global.f32 %f0, [%l1]"
 becomes 0xa0 0x20ea8000c1e1900 0x404057981

ptx sm_120 "memory" "ld.global.nc.f32 %f0, [%l1]"
 becomes 0xa0 0x20ea8000c1e9900 0x404057981

ptx sm_120 "memory" "ld.shared.f32 %f0, [%r1]"
 becomes 0xa0 0x21e280000000800 0x57984

ptx sm_120 "memory" "ld.global.u32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1e1900 0x404057981

ptx sm_120 "memory" "ld.global.f64 %d0, [%l1]"
 becomes 0xa0 0x20ea8000c1e1b00 0x404047981

ptx sm_120 "memory" "ld.global.nc.f64 %d0, [%l1]"
 becomes 0xa0 0x20ea8000c1e9b00 0x404047981

ptx sm_120 "memory" "ld.shared.f64 %d0, [%r1]"
 becomes 0xa0 0x21e280000000a00 0x4047984

ptx sm_120 "memory" "ld.global.u64 %l0, [%l1]"
 becomes 0xa0 0x20ea8000c1e1b00 0x404047981

ptx sm_120 "memory" "ld.global.b16 %h0, [%l1]"
 becomes 0xa0 0x20ea8000c1e1500 0x404057981

ptx sm_120 "memory" "ld.global.nc.b16 %h0, [%l1]"
 becomes 0xa0 0x20ea8000c1e9500 0x404057981

ptx sm_120 "memory" "ld.shared.b16 %h0, [%r1]"
 becomes 0xa0 0x21e280000000400 0x57984

ptx sm_120 "memory" "ld.global.b128 %q0, [%l1]"
 becomes 0xa0 0x21ea8000c1e1d00 0x404047981

ptx sm_120 "memory" "ld.global.v2.f32 {%f0, %f1}, [%l2]"
 becomes 0xa0 0x20ea8000c1e1b00 0x404047981

ptx sm_120 "memory" "ld.global.nc.v2.f32 {%f0, %f1}, [%l2]"
 becomes 0xa0 0x20ea8000c1e9b00 0x404047981

ptx sm_120 "memory" "ld.shared.v2.f32 {%f0, %f1}, [%r2]"
 becomes 0xa0 0x21e280000000a00 0x47984

ptx sm_120 "memory" "ld.global.v4.f32 {%f0, %f1, %f2, %f3}, [%l4]"
 becomes 0xa0 0x21ea8000c1e1d00 0x404047981

ptx sm_120 "memory" "ld.global.nc.v4.f32 {%f0, %f1, %f2, %f3}, [%l4]"
 becomes 0xa0 0x21ea8000c1e9d00 0x404047981

ptx sm_120 "memory" "ld.shared.v4.f32 {%f0, %f1, %f2, %f3}, [%r4]"
 becomes 0xa0 0x21e280000000c00 0x47984

ptx sm_120 "memory" "ld.global.v2.f64 {%d0, %d1}, [%l2]"
 becomes 0xa0 0x21ea8000c1e1d00 0x404047981

ptx sm_120 "memory" "ld.global.nc.v2.f64 {%d0, %d1}, [%l2]"
 becomes 0xa0 0x21ea8000c1e9d00 0x404047981

ptx sm_120 "memory" "ld.shared.v2.f64 {%d0, %d1}, [%r2]"
 becomes 0xa0 0x21e280000000c00 0x4047984

ptx sm_120 "memory" "ld.global.v4.b16 {%h0, %h1, %h2, %h3}, [%l4]"
 becomes 0xa0 0x20ea4000c1e1b00 0x404047981
 becomes 0xb0 0x4fe40000000000 0x763204007816

ptx sm_120 "memory" "ld.global.v4.b64 {%l0, %l1, %l2, %l3}, [%l4]"
 becomes 0xa0 0x21ea80008121908 0xfe0000040404797e

ptx sm_120 "memory" "ld.global.nc.v4.b64 {%l0, %l1, %l2, %l3}, [%l4]"
 becomes 0xa0 0x21ea80008129908 0xfe0000040404797e

ptx sm_120 "memory" "ld.global.nc.L1::no_allocate.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000c5e9d00 0x404047981

ptx sm_120 "memory" "ld.global.nc.L1::no_allocate.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c5e9900 0x404057981

ptx sm_120 "memory" "ld.global.nc.L1::no_allocate.L2::128B.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000c5e9d20 0x404047981

ptx sm_120 "memory" "ld.global.nc.L1::no_allocate.L2::128B.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c5e9920 0x404057981

ptx sm_120 "memory" "ld.global.nc.L1::no_allocate.L2::256B.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000c5e9d30 0x404047981

ptx sm_120 "memory" "ld.global.nc.L1::no_allocate.L2::256B.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c5e9930 0x404057981

ptx sm_120 "memory" "ld.global.nc.L1::evict_last.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000c2e9d00 0x404047981

ptx sm_120 "memory" "ld.global.nc.L1::evict_last.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c2e9900 0x404057981

ptx sm_120 "memory" "ld.global.nc.L1::evict_first.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000c0e9d00 0x404047981

ptx sm_120 "memory" "ld.global.nc.L1::evict_first.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c0e9900 0x404057981

ptx sm_120 "memory" "ld.global.nc.L2::128B.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000c1e9d20 0x404047981

ptx sm_120 "memory" "ld.global.nc.L2::128B.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1e9920 0x404057981

ptx sm_120 "memory" "ld.global.L1::no_allocate.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000c5e1d00 0x404047981

ptx sm_120 "memory" "ld.global.L2::128B.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000c1e1d20 0x404047981

ptx sm_120 "memory" "ld.global.cg.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000c1efd00 0x404047981

ptx sm_120 "memory" "ld.global.cs.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000c0e1d00 0x404047981

ptx sm_120 "memory" "ld.global.ca.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000c1ebd00 0x404047981

ptx sm_120 "memory" "ld.global.lu.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000c3e1d00 0x404047981

ptx sm_120 "memory" "ld.global.nc.u8 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1e9100 0x404057981

ptx sm_120 "memory" "ld.global.nc.L1::no_allocate.L2::256B.b64 %l0, [%l1]"
 becomes 0xa0 0x20ea8000c5e9b30 0x404047981

ptx sm_120 "memory" "ld.global.nc.L2::cache_hint.v4.b32 {%r0, %r1, %r2, %r3}, [%l4], %w5"
 becomes 0xd0 0x22ee8000c1e9d00 0x404047981

ptx sm_120 "memory" "ld.global.L1::evict_normal.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1e1900 0x404057981

ptx sm_120 "memory" "ld.u8 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c101100 0x404057980

ptx sm_120 "memory" "ld.b64 %l0, [%l1]"
 becomes 0xa0 0x20ea8000c101b00 0x404047980

ptx sm_120 "memory" "ld.volatile.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c115900 0x404057980

ptx sm_120 "memory" "ld.volatile.global.b64 %l0, [%l1]"
 becomes 0xa0 0x20ea8000c1f5b00 0x404047981

ptx sm_120 "memory" "ld.volatile.global.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000c1f5d00 0x404047981

ptx sm_120 "memory" "ld.volatile.shared.b32 %r0, [%r1]"
 becomes 0xa0 0x21e280000000800 0x57984

ptx sm_120 "memory" "ld.relaxed.sys.global.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1f5900 0x404057981

ptx sm_120 "memory" "ld.relaxed.gpu.global.b64 %l0, [%l1]"
 becomes 0xa0 0x20ea8000c1efb00 0x404047981

ptx sm_120 "memory" "ld.acquire.cta.global.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea4000c1eb900 0x404057981
 becomes 0xb0 0x4fe40000000000 0x7918

ptx sm_120 "memory" "ld.acquire.cluster.global.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c1ef900 0x404057981
 becomes 0xb0 0x4fe80002000000 0xff00798f

ptx sm_120 "memory" "ld.acquire.gpu.b32 %r0, [%l1]"
 becomes 0xa0 0x20ea8000c10f900 0x404057980
 becomes 0xb0 0x4fe80002000000 0xff00798f

ptx sm_120 "memory" "ld.acquire.sys.global.b64 %l0, [%l1]"
 becomes 0xa0 0x20ea8000c1f5b00 0x404047981
 becomes 0xb0 0x4fe80002000000 0xff00798f

ptx sm_120 "memory" "ld.acquire.cta.shared.b32 %r0, [%r1]"
 becomes 0xa0 0x21e240000000800 0x57984
 becomes 0xb0 0x1fe40000000000 0x7918

ptx sm_120 "memory" "ld.shared.s8 %r0, [%r1]"
 becomes 0xa0 0x21e280000000200 0x57984

ptx sm_120 "memory" "ld.shared::cluster.v4.b32 {%r0, %r1, %r2, %r3}, [%r4]"
 becomes 0xa0 0xe220000002f00 0x77919
 becomes 0xb0 0x20fe20000000f00 0x400047202
 becomes 0xc0 0x1fcc0000000f00 0x700057202
 becomes 0xd0 0xea80000100d00 0x4047980

ptx sm_120 "memory" "ld.local.u8 %r0, [%r1]"
 becomes 0xa0 0x21ea80000100000 0x57983

ptx sm_120 "memory" "ld.local.b64 %l0, [%r1]"
 becomes 0xa0 0x21ea80000100a00 0x4047983

ptx sm_120 "memory" "ld.const.v4.b32 {%r0, %r1, %r2, %r3}, [%r4]"
 becomes 0xa0 0x21e300000000800 0xc0000000057b82
 becomes 0xb0 0xeb00000000800 0xc0010000077b82
 becomes 0xc0 0xef00000000800 0xc0020000097b82
 becomes 0xd0 0xf220000000800 0xc00300000b7b82

ptx sm_120 "memory" "ld.param.u64 %l0, [argument]"
 becomes 0x90 0x1e240000000a00 0xe200ff047b82

ptx sm_120 "memory" "ld.param.u32 %r0, [argument]"
 becomes 0x90 0x1e240000000800 0xe200ff057b82

ptx sm_120 "memory" "ldu.global.b32 %r0, [%w1]"
 becomes 0xc0 0x1fe20008000f00 0x500057c02
 becomes 0xd0 0xfca0008000f00 0x400047c02
 becomes 0xe0 0xea8000c1e1900 0x604057981

ptx sm_120 "memory" "st.b32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c101904 0x704007985

ptx sm_120 "memory" "st.global.b32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c101904 0x704007986

ptx sm_120 "memory" "st.global.u8 [%l0], %r1"
 becomes 0xb0 0x20fe2000c101104 0x704007986

ptx sm_120 "memory" "st.global.u16 [%l0], %r1"
 becomes 0xb0 0x20fe2000c101504 0x704007986

ptx sm_120 "memory" "st.global.b64 [%l0], %l1"
 becomes 0xb0 0x20fe2000c101b04 0x604007986

ptx sm_120 "memory" "st.global.v4.b32 [%l0], {%r1, %r2, %r3, %r4}"
 becomes 0xe0 0x20fe2000c101d04 0x804007986

ptx sm_120 "memory" "st.global.v8.b32 [%l0], {%r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8}"
 becomes 0x120 0x20fe2000f121804 0xf8000008040c797f

ptx sm_120 "memory" "st.global.v8.b32 [%l0], {%r1, _, %r2, %r3, %r4, %r5, %r6, %r7}"
 becomes 0x110 0x20fe2000f121804 0xe8000008040c797f

ptx sm_120 "memory" "st.global.cg.b32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c10f904 0x704007986

ptx sm_120 "memory" "st.global.cs.b32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c001904 0x704007986

ptx sm_120 "memory" "st.global.wt.b32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c115904 0x704007986

ptx sm_120 "memory" "st.global.L1::evict_last.b32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c201904 0x704007986

ptx sm_120 "memory" "st.global.L1::no_allocate.b32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c501904 0x704007986

ptx sm_120 "memory" "st.volatile.global.b32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c115904 0x704007986

ptx sm_120 "memory" "st.relaxed.gpu.global.b32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c10f904 0x704007986

ptx sm_120 "memory" "st.release.gpu.global.b32 [%l0], %r1"
 becomes 0xb0 0xfec000000a000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xfec0000000000 0x75ab
 becomes 0xe0 0x20fe2000c10f904 0x704007986

ptx sm_120 "memory" "st.release.sys.global.b32 [%l0], %r1"
 becomes 0xb0 0xfec000000b000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xfec0000000000 0x75ab
 becomes 0xe0 0x20fe2000c115904 0x704007986

ptx sm_120 "memory" "st.shared.u8 [%r0], %r1"
 becomes 0xb0 0x20fe20000000000 0x500007388

ptx sm_120 "memory" "st.shared.b32 [%r0], %r1"
 becomes 0xb0 0x20fe20000000800 0x500007388

ptx sm_120 "memory" "st.shared::cluster.b32 [%r0], %r1"
 becomes 0xb0 0x1e220000002f00 0x77919
 becomes 0xc0 0x26fe20000000f00 0x27202
 becomes 0xd0 0x1fca0000000f00 0x700037202
 becomes 0xe0 0xfe20000100905 0x2007385

ptx sm_120 "memory" "st.local.b32 [%r0], %r1"
 becomes 0xc0 0x20fe80000100800 0x500007387

ptx sm_120 "memory" "st.shared.v4.b32 [%r0], {%r1, %r2, %r3, %r4}"
 becomes 0xe0 0x20fe20000000c00 0x400007388

ptx sm_120 "memory" "st.bulk.weak.shared::cta [%u0], %w1, 0"
 becomes 0xe0 0xfd20008001206 0x305057899
 becomes 0xf0 0x3e40008000005 0xff040073cb

ptx sm_120 "memory" "st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b32 [%r0], %r1, [%r2]"
 becomes 0xc0 0x20fe2000c0008ff 0x4007dbd

ptx sm_120 "memory" "st.async.release.gpu.global.b32 [%l0], %r1"
 becomes 0xb0 0xfec000000a000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xfec0000000000 0x75ab
 becomes 0xe0 0x20fe2000010e900 0x704007386

ptx sm_120 "memory" "st.global.f32 [%l0], %f1"
 becomes 0xb0 0x20fe2000c101904 0x704007986

ptx sm_120 "memory" "st.shared.f32 [%r0], %f1"
 becomes 0xb0 0x20fe20000000800 0x500007388

ptx sm_120 "memory" "st.global.f64 [%l0], %d1"
 becomes 0xb0 0x20fe2000c101b04 0x604007986

ptx sm_120 "memory" "st.shared.f64 [%r0], %d1"
 becomes 0xb0 0x20fe20000000a00 0x407007388

ptx sm_120 "memory" "st.global.b16 [%l0], %h1"
 becomes 0xb0 0x20fe2000c101504 0x704007986

ptx sm_120 "memory" "st.shared.b16 [%r0], %h1"
 becomes 0xb0 0x20fe20000000400 0x500007388

ptx sm_120 "memory" "st.global.b128 [%l0], %q1"
 becomes 0xb0 0x20fe2000c101d04 0x804007986

ptx sm_120 "memory" "st.global.v2.f32 [%l0], {%f1, %f2}"
 becomes 0xc0 0x20fe2000c101b04 0x604007986

ptx sm_120 "memory" "st.shared.v2.f32 [%r0], {%f1, %f2}"
 becomes 0xc0 0x20fe20000000a00 0x400007388

ptx sm_120 "memory" "st.global.v4.f32 [%l0], {%f1, %f2, %f3, %f4}"
 becomes 0xe0 0x20fe2000c101d04 0x804007986

ptx sm_120 "memory" "st.shared.v4.f32 [%r0], {%f1, %f2, %f3, %f4}"
 becomes 0xe0 0x20fe20000000c00 0x400007388

ptx sm_120 "memory" "st.global.v2.f64 [%l0], {%d1, %d2}"
 becomes 0xc0 0x20fe2000c101d04 0x804007986

ptx sm_120 "memory" "st.shared.v2.f64 [%r0], {%d1, %d2}"
 becomes 0xc0 0x20fe20000000c00 0x409007388

ptx sm_120 "memory" "st.global.v4.b64 [%l0], {%l1, %l2, %l3, %l4}"
 becomes 0xe0 0x20fe2000f121804 0xf8000008040c797f

ptx sm_120 "memory" "st.u8 [%l0], %r1"
 becomes 0xb0 0x20fe2000c101104 0x704007985

ptx sm_120 "memory" "st.b64 [%l0], %l1"
 becomes 0xb0 0x20fe2000c101b04 0x604007985

ptx sm_120 "memory" "st.v4.b32 [%l0], {%r1, %r2, %r3, %r4}"
 becomes 0xe0 0x20fe2000c101d04 0x804007985

ptx sm_120 "memory" "st.global.cg.v4.b32 [%l0], {%r1, %r2, %r3, %r4}"
 becomes 0xe0 0x20fe2000c10fd04 0x804007986

ptx sm_120 "memory" "st.global.cs.v4.b32 [%l0], {%r1, %r2, %r3, %r4}"
 becomes 0xe0 0x20fe2000c001d04 0x804007986

ptx sm_120 "memory" "st.global.wb.b32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c10b904 0x704007986

ptx sm_120 "memory" "st.global.L1::evict_first.b32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c001904 0x704007986

ptx sm_120 "memory" "st.global.L1::no_allocate.v4.b32 [%l0], {%r1, %r2, %r3, %r4}"
 becomes 0xe0 0x20fe2000c501d04 0x804007986

ptx sm_120 "memory" "st.global.L2::cache_hint.b32 [%l0], %r1, %w2"
 becomes 0xe0 0x20fe2000c101904 0x704007986

ptx sm_120 "memory" "st.volatile.global.v4.b32 [%l0], {%r1, %r2, %r3, %r4}"
 becomes 0xe0 0x20fe2000c115d04 0x804007986

ptx sm_120 "memory" "st.volatile.shared.b32 [%r0], %r1"
 becomes 0xb0 0x20fe20000000800 0x500007388

ptx sm_120 "memory" "st.relaxed.cta.global.b32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c10b904 0x704007986

ptx sm_120 "memory" "st.relaxed.sys.global.b32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c115904 0x704007986

ptx sm_120 "memory" "st.release.cta.global.b32 [%l0], %r1"
 becomes 0xb0 0xfec0000008000 0x7992
 becomes 0xc0 0x20fe2000c10b904 0x704007986

ptx sm_120 "memory" "st.release.cluster.global.b32 [%l0], %r1"
 becomes 0xb0 0xfec000000a000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xfec0000000000 0x75ab
 becomes 0xe0 0x20fe2000c10f904 0x704007986

ptx sm_120 "memory" "st.release.sys.global.b64 [%l0], %l1"
 becomes 0xb0 0xfec000000b000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xfec0000000000 0x75ab
 becomes 0xe0 0x20fe2000c115b04 0x604007986

ptx sm_120 "memory" "st.release.cta.shared.b32 [%r0], %r1"
 becomes 0xb0 0xfec0000008000 0x7992
 becomes 0xc0 0x20fe20000000800 0x500007388

ptx sm_120 "memory" "st.mmio.relaxed.sys.global.b32 [%l0], %r1"
 becomes 0xb0 0x20fe20000118900 0x704007386

ptx sm_120 "memory" "st.shared::cluster.v4.b32 [%r0], {%r1, %r2, %r3, %r4}"
 becomes 0xe0 0x1e220000002f00 0x97919
 becomes 0xf0 0x3efe20000000f00 0x27202
 becomes 0x100 0x1fca0000000f00 0x900037202
 becomes 0x110 0xfe20000100d04 0x2007385

ptx sm_120 "memory" "st.local.b64 [%r0], %l1"
 becomes 0xc0 0x20fe80000100a00 0x407007387

ptx sm_120 "memory" "st.local.v4.b32 [%r0], {%r1, %r2, %r3, %r4}"
 becomes 0xf0 0x20fe80000100c00 0x400007387

ptx sm_120 "memory" "st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [%r0], {%r1, %r2, %r3, %r4}, [%r5]"
 becomes 0xf0 0x20fe2000c000cff 0x804007dbd

ptx sm_120 "memory" "prefetch.global.L1 [%l0]"
 becomes 0xa0 0x20fe20000000100 0x400798f

ptx sm_120 "memory" "prefetch.global.L2 [%l0]"
 becomes 0xa0 0x20fe20000800100 0x400798f

ptx sm_120 "memory" "prefetch.global.L2::evict_last [%l0]"
 becomes 0xa0 0x20fe20004800100 0x400798f

ptx sm_120 "memory" "prefetch.local.L1 [%l0]"
 becomes 0xa0 0x20fe20000000000 0x7990

ptx sm_120 "memory" "prefetch.L2 [%l0]"
 becomes 0xa0 0x20fe20000800100 0x400798f

ptx sm_120 "memory" "discard.global.L2 [%l0], 128"
 becomes 0xa0 0x20fe20005800100 0x400798f

ptx sm_120 "memory" "applypriority.global.L2::evict_normal [%l0], 128"
 becomes 0xa0 0x20fe20005000100 0x400798f

ptx sm_120 "memory" "createpolicy.fractional.L2::evict_last.b64 %l0, %f1"
 becomes 0xa0 0x20fe20000400000 0x417fd70a00007820
 becomes 0xb0 0xfca0003f0f070 0x8781c
 becomes 0xc0 0xe64000020f000 0x7305
 becomes 0xd0 0x2fca00078e00ff 0x1000067824
 becomes 0xe0 0x1fce00078ee2ff 0xf006067812
 becomes 0xf0 0xfe40000f21e72 0x2f781c
 becomes 0x100 0xfd00000020000 0x60402ca
 becomes 0x110 0xfca0000f0f070 0x8081c
 becomes 0x120 0xfe200080016ff 0x404047899
 becomes 0x130 0xfc60000000000 0x14000057882
 becomes 0x140 0xfc8000f8ef804 0xf05057892
 becomes 0x150 0xfe200080006ff 0x1405057899
 becomes 0x160 0xfca0008000000 0xff00047c82
 becomes 0x170 0xfe40008010f00 0x400049c02
 becomes 0x180 0xfec000393ffff 0xfffffffd00d80947

ptx sm_120 "memory" "createpolicy.range.L2::evict_last.L2::evict_first.b64 %l0, [%w1], %u2, %u3"
 becomes 0xb0 0xfd2000bf05070 0xff0400728c
 becomes 0xc0 0xfea000b800000 0x108847547
 becomes 0xd0 0xfe20008201000 0x40004725e
 becomes 0xe0 0xe620008000800 0x7200ff0577ac
 becomes 0xf0 0xeae0008000a00 0x7100ff0677ac
 becomes 0x100 0xee20008000c00 0x400007d08
 becomes 0x110 0x2fe2000f8e3cff 0x1005057892
 becomes 0x120 0x4fe2000f8e3cff 0x1006067892
 becomes 0x130 0xfe2000f8e3cff 0x1007077892
 becomes 0x140 0x8fda00000e0000 0x472ca
 becomes 0x150 0xfc8000820b000 0x40004725c
 becomes 0x160 0xfc8000fffe0ff 0xfffffff904047890
 becomes 0x170 0xfc6000ffe0100 0xc040a784a
 becomes 0x180 0xfe20000000000 0x100047882
 becomes 0x190 0xfe20008001207 0xa06087299
 becomes 0x1a0 0xfe200080006ff 0xa04047299
 becomes 0x1b0 0xfc60008011607 0xaff097299
 becomes 0x1c0 0xfc6000fffe004 0xffffffff05047890
 becomes 0x1d0 0xfe40008000000 0xff00057c82
 becomes 0x1e0 0xfc8000fffe0ff 0x604047297
 becomes 0x1f0 0xfe20008001205 0xa04047299
 becomes 0x200 0xfc80008011605 0xaff057299
 becomes 0x210 0xfc8000fffe0ff 0x8000000804047297
 becomes 0x220 0xfe2000bffe400 0x7f04047885
 becomes 0x230 0xfe20000000000 0x1d000077882
 becomes 0x240 0xfc8000fffe0ff 0xfffffff40a067890
 becomes 0x250 0xfc8000f8ef806 0xf07077892
 becomes 0x260 0xfc800080006ff 0x807077899
 becomes 0x270 0xfc8000f8ef808 0x7f07077892
 becomes 0x280 0xfc800080006ff 0x707077899
 becomes 0x290 0xfc8000f8ef804 0x7f07077892
 becomes 0x2a0 0xfe200080006ff 0x507077899
 becomes 0x2b0 0xfca0008000000 0xff00067c82
 becomes 0x2c0 0x1fe40008010f00 0x600047c02
 becomes 0x2d0 0xfec0003800000 0x2c7947
 becomes 0x2e0 0xfe20000000000 0xc00067882
 becomes 0x2f0 0xfe20000000000 0x18000057882
 becomes 0x300 0xfc8000fffe0ff 0xfffffff406047890
 becomes 0x310 0xfc8000f8ef804 0xf05057892
 becomes 0x320 0xfc800080006ff 0x805057899
 becomes 0x330 0xfc8000f8ef8ff 0x7f05057892
 becomes 0x340 0xfc800080006ff 0x705057899
 becomes 0x350 0xfc8000f8ef8ff 0x7f05057892
 becomes 0x360 0xfe200080006ff 0x505057899
 becomes 0x370 0xfca0008000000 0xff00047c82
 becomes 0x380 0x1fd00008010f00 0x400047c02

ptx sm_120 "memory" "createpolicy.fractional.L2::evict_first.b64 %l0, 1.0"
 becomes 0x90 0xfe40000000000 0xf000047882
 becomes 0xa0 0xfe200080016ff 0x404047899
 becomes 0xb0 0xfc60000000000 0x12000057882
 becomes 0xc0 0xfc8000f8ef804 0xf05057892
 becomes 0xd0 0xfe200080006ff 0x1405057899
 becomes 0xe0 0xfca0008000000 0xff00047c82
 becomes 0xf0 0x1fcc0008010f00 0x400047c02

ptx sm_120 "memory" "cp.async.ca.shared.global [%r0], [%l1], 4"
 becomes 0xb0 0xfe20000000800 0xfffff984
 becomes 0xc0 0xfe20000000800 0xfffff984
 becomes 0xd0 0xfe20000000800 0xfffff984
 becomes 0xe0 0x20fe2000b9a1004 0x4077fae

ptx sm_120 "memory" "cp.async.ca.shared.global [%r0], [%l1], 8"
 becomes 0xb0 0xfe20000000800 0xfffff984
 becomes 0xc0 0xfe20000000800 0xfffff984
 becomes 0xd0 0xfe20000000800 0xfffff984
 becomes 0xe0 0x20fe2000b9a1404 0x4077fae

ptx sm_120 "memory" "cp.async.ca.shared.global [%r0], [%l1], 16"
 becomes 0xb0 0xfe20000000800 0xfffff984
 becomes 0xc0 0xfe20000000800 0xfffff984
 becomes 0xd0 0xfe20000000800 0xfffff984
 becomes 0xe0 0x20fe2000b9a1804 0x4077fae

ptx sm_120 "memory" "cp.async.cg.shared.global [%r0], [%l1], 16"
 becomes 0xb0 0xfe20000000800 0xfffff984
 becomes 0xc0 0xfe20000000800 0xfffff984
 becomes 0xd0 0xfe20000000800 0xfffff984
 becomes 0xe0 0x20fe2000b981804 0x4077fae

ptx sm_120 "memory" "cp.async.cg.shared.global.L2::128B [%r0], [%l1], 16"
 becomes 0xb0 0xfe20000000800 0xfffff984
 becomes 0xc0 0xfe20000000800 0xfffff984
 becomes 0xd0 0xfe20000000800 0xfffff984
 becomes 0xe0 0x20fe2000b981a04 0x4077fae

ptx sm_120 "memory" "cp.async.cg.shared.global [%r0], [%l1], 16, %r2"
 becomes 0xc0 0x6ffe200078e0100 0x1000027835
 becomes 0xd0 0xfe20003f05070 0xff0000720c
 becomes 0xe0 0xfc600000001ff 0xff037431
 becomes 0xf0 0xfca00078ec0ff 0xf02027812
 becomes 0x100 0xfcc00078e0200 0x204047235
 becomes 0x110 0xfe20000000800 0xfffff984
 becomes 0x120 0xfe20000000800 0xfffff984
 becomes 0x130 0xfe20000000800 0xfffff984
 becomes 0x140 0xfe200081c1804 0x4077fae

ptx sm_120 "memory" "cp.async.commit_group"
 becomes 0xf0 0xe220000000000 0x79af

ptx sm_120 "memory" "cp.async.wait_all"
 becomes 0xf0 0xe220000000000 0x79af
 becomes 0x100 0xfc80000000000 0x80000000791a

ptx sm_120 "memory" "cp.async.wait_group 1"
 becomes 0x100 0xfc80000000000 0x80400000791a

ptx sm_120 "memory" "cp.async.ca.shared.global.L2::128B [%r0], [%l1], 16"
 becomes 0xb0 0xfe20000000800 0xfffff984
 becomes 0xc0 0xfe20000000800 0xfffff984
 becomes 0xd0 0xfe20000000800 0xfffff984
 becomes 0xe0 0x20fe2000b9a1a04 0x4077fae

ptx sm_120 "memory" "cp.async.cg.shared.global.L2::256B [%r0], [%l1], 16"
 becomes 0xb0 0xfe20000000800 0xfffff984
 becomes 0xc0 0xfe20000000800 0xfffff984
 becomes 0xd0 0xfe20000000800 0xfffff984
 becomes 0xe0 0x20fe2000b981b04 0x4077fae

ptx sm_120 "memory" "cp.async.cg.shared.global.L2::128B [%r0], [%l1], 16, %r2"
 becomes 0xc0 0x6ffe200078e0100 0x1000027835
 becomes 0xd0 0xfe20003f05070 0xff0000720c
 becomes 0xe0 0xfc600000001ff 0xff037431
 becomes 0xf0 0xfca00078ec0ff 0xf02027812
 becomes 0x100 0xfcc00078e0200 0x204047235
 becomes 0x110 0xfe20000000800 0xfffff984
 becomes 0x120 0xfe20000000800 0xfffff984
 becomes 0x130 0xfe20000000800 0xfffff984
 becomes 0x140 0xfe200081c1a04 0x4077fae

ptx sm_120 "memory" "cp.async.cg.shared.global.L2::cache_hint [%r0], [%l1], 16, %w2"
 becomes 0xe0 0xfe20000000800 0xfffff984
 becomes 0xf0 0xfe20000000800 0xfffff984
 becomes 0x100 0xfe20000000800 0xfffff984
 becomes 0x110 0x20fe2000b981804 0x4077fae

ptx sm_120 "memory" "cp.async.cg.shared.global [%r0], [%l1], 16, %p2"
 becomes 0xd0 0xfe20000000800 0xfffff984
 becomes 0xe0 0xfe20000000800 0xfffff984
 becomes 0xf0 0xfe20000000800 0xfffff984
 becomes 0x100 0x20fe2000c181804 0x4077fae

ptx sm_120 "memory" "cp.async.ca.shared.global [%r0], [%l1], 4, %r2"
 becomes 0xc0 0x6ffe200078e0100 0x400027835
 becomes 0xd0 0xfe20003f05070 0xff0000720c
 becomes 0xe0 0xfc600000001ff 0xff037431
 becomes 0xf0 0xfca00078ec0ff 0x302027812
 becomes 0x100 0xfcc00078e0200 0x204047235
 becomes 0x110 0xfe20000000800 0xfffff984
 becomes 0x120 0xfe20000000800 0xfffff984
 becomes 0x130 0xfe20000000800 0xfffff984
 becomes 0x140 0xfe200081e1004 0x4077fae

ptx sm_120 "memory" "cp.async.wait_group 0"
 becomes 0x100 0xfc80000000000 0x80000000791a

ptx sm_120 "memory" "multimem.ld_reduce.relaxed.sys.global.add.u32 %r0, [%l1]"
 becomes 0xa0 0x20ea800080341ff 0x40579a4

ptx sm_120 "memory" "multimem.ld_reduce.relaxed.sys.global.max.s32 %r0, [%l1]"
 becomes 0xa0 0x20ea800090343ff 0x40579a4

ptx sm_120 "memory" "multimem.ld_reduce.relaxed.sys.global.add.f16x2 %r0, [%l1]"
 becomes 0xa0 0x20ea800080341ff 0x40579a5

ptx sm_120 "memory" "multimem.st.relaxed.sys.global.b32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c115904 0x704007986

ptx sm_120 "memory" "multimem.red.relaxed.sys.global.add.u32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c134104 0x70400798e

ptx sm_120 "memory" "multimem.ld_reduce.relaxed.sys.global.add.v4.f32 {%f0, %f1, %f2, %f3}, [%l4]"
 becomes 0xa0 0x21ea80008035dff 0x40479a5

ptx sm_120 "memory" "multimem.ld_reduce.relaxed.sys.global.add.acc::f32.v4.bf16x2 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0xa0 0x21ea8000b034bff 0x40479a5

ptx sm_120 "memory" "multimem.st.relaxed.sys.global.v4.f32 [%l0], {%f1, %f2, %f3, %f4}"
 becomes 0xe0 0x20fe2000c115d04 0x804007986

ptx sm_120 "memory" "multimem.red.release.sys.global.add.u32 [%l0], %r1"
 becomes 0xb0 0xfec000000b000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xfec0000000000 0x75ab
 becomes 0xe0 0x20fe2000c134104 0x70400798e

ptx sm_120 "memory" "prefetchu.L1 [%l0]"
 becomes 0xa0 0x20fe20000000100 0x400798f

ptx sm_120 "atomic" "atom.add.u32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea800081ef104 0x800000070405798a

ptx sm_120 "atomic" "atom.global.add.u32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea800081ef104 0x80000007040579a8

ptx sm_120 "atomic" "atom.global.min.s32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea800089ef304 0x80000007040579a8

ptx sm_120 "atomic" "atom.global.max.u32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea800091ef104 0x80000007040579a8

ptx sm_120 "atomic" "atom.global.inc.u32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea800099ef104 0x80000007040579a8

ptx sm_120 "atomic" "atom.global.dec.u32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea8000a1ef104 0x80000007040579a8

ptx sm_120 "atomic" "atom.global.and.b32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea8000a9ef104 0x80000007040579a8

ptx sm_120 "atomic" "atom.global.or.b32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea8000b1ef104 0x80000007040579a8

ptx sm_120 "atomic" "atom.global.xor.b32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea8000b9ef104 0x80000007040579a8

ptx sm_120 "atomic" "atom.global.exch.b32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea8000c1ef104 0x80000007040579a8

ptx sm_120 "atomic" "atom.relaxed.cta.global.add.u32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea800081eb104 0x80000007040579a8

ptx sm_120 "atomic" "atom.acq_rel.gpu.global.add.u32 %r0, [%l1], %r2"
 becomes 0xb0 0xfec000000a000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xfec0000000000 0x75ab
 becomes 0xe0 0x20ea800081ef104 0x80000007040579a8
 becomes 0xf0 0x4fe80002000000 0xff00798f

ptx sm_120 "atomic" "atom.relaxed.sys.global.add.u32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea800081f5104 0x80000007040579a8

ptx sm_120 "atomic" "atom.global.add.u64 %l0, [%l1], %l2"
 becomes 0xb0 0x20ea800081ef504 0x80000006040479a8

ptx sm_120 "atomic" "atom.global.max.s64 %l0, [%l1], %l2"
 becomes 0xb0 0x20ea800091ef704 0x80000006040479a8

ptx sm_120 "atomic" "atom.global.exch.b64 %l0, [%l1], %l2"
 becomes 0xb0 0x20ea8000c1ef504 0x80000006040479a8

ptx sm_120 "atomic" "atom.global.add.f32 %f0, [%l1], %f2"
 becomes 0xb0 0x20ea8000c1ef304 0x80000007040579a3

ptx sm_120 "atomic" "atom.global.add.f64 %d0, [%l1], %d2"
 becomes 0xb0 0x20ea8000c1eff04 0x80000006040479a3

ptx sm_120 "atomic" "atom.global.add.noftz.f16x2 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea8000c1ee104 0x80000007040579a3

ptx sm_120 "atomic" "atom.global.add.noftz.bf16x2 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea8000c1ee704 0x80000007040579a3

ptx sm_120 "atomic" "atom.global.add.v4.f32 {%f0, %f1, %f2, %f3}, [%l4], {%f5, %f6, %f7, %f8}"
 becomes 0xe0 0x20ea8000c1ef704 0x80000008040879a3

ptx sm_120 "atomic" "atom.cas.b32 %r0, [%l1], %r2, %r3"
 becomes 0xc0 0x20ea800001ee107 0x60405738b

ptx sm_120 "atomic" "atom.global.cas.b32 %r0, [%l1], %r2, %r3"
 becomes 0xc0 0x20ea800001ee107 0x6040573a9

ptx sm_120 "atomic" "atom.global.cas.b64 %l0, [%l1], %l2, %l3"
 becomes 0xc0 0x20ea800001ee50a 0x8040473a9

ptx sm_120 "atomic" "atom.global.cas.b128 %q0, [%l1], %q2, %q3"
 becomes 0xc0 0x20ea800001ee90c 0x8040873a9

ptx sm_120 "atomic" "atom.global.exch.b128 %q0, [%l1], %q2"
 becomes 0xb0 0x20ea8000c1ef904 0x80000008040879a8

ptx sm_120 "atomic" "atom.shared.add.u32 %r0, [%r1], %r2"
 becomes 0xb0 0x20e680000000000 0x50005738c

ptx sm_120 "atomic" "atom.shared.min.s32 %r0, [%r1], %r2"
 becomes 0xb0 0x20e680000800200 0x50005738c

ptx sm_120 "atomic" "atom.shared.exch.b32 %r0, [%r1], %r2"
 becomes 0xb0 0x20e680004000000 0x50005738c

ptx sm_120 "atomic" "atom.shared.or.b32 %r0, [%r1], %r2"
 becomes 0xb0 0x20e680003000000 0x50005738c

ptx sm_120 "atomic" "atom.shared.add.f32 %f0, [%r1], %f2"
 becomes 0xc0 0x20e240000000800 0x67984
 becomes 0xd0 0x1fca0000000000 0x605077221
 becomes 0xe0 0xe240001800007 0x60000758d
 becomes 0xf0 0x3fea000383ffff 0xfffffffc00f08947
 becomes 0x100 0xfea0003800200 0x7941

ptx sm_120 "atomic" "atom.shared.cas.b32 %r0, [%r1], %r2, %r3"
 becomes 0xc0 0x20e680000000005 0x40005738d

ptx sm_120 "atomic" "atom.shared.cas.b64 %l0, [%r1], %l2, %l3"
 becomes 0xc0 0x20e680000000406 0x40904738d

ptx sm_120 "atomic" "atom.global.max.s32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea800091ef304 0x80000007040579a8

ptx sm_120 "atomic" "atom.global.min.u32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea800089ef104 0x80000007040579a8

ptx sm_120 "atomic" "atom.global.min.u64 %l0, [%l1], %l2"
 becomes 0xb0 0x20ea800089ef504 0x80000006040479a8

ptx sm_120 "atomic" "atom.global.or.b64 %l0, [%l1], %l2"
 becomes 0xb0 0x20ea8000b1ef504 0x80000006040479a8

ptx sm_120 "atomic" "atom.global.cas.b16 %h0, [%l1], %h2, %h3"
 becomes 0xc0 0x60fe200078ec0ff 0xfffffffd04067812
 becomes 0xd0 0xfe200000001ff 0x3254ff0c7431
 becomes 0xe0 0x1fe20000000f00 0x500077202
 becomes 0xf0 0xfe200078ec0ff 0x204097812
 becomes 0x100 0xfe60003800200 0xd000007945
 becomes 0x110 0x16200001e0900 0x60b7381
 becomes 0x120 0x40fe20003f02070 0xff0900720c
 becomes 0x130 0xfc800078e00ff 0x8090a7824
 becomes 0x140 0x2fd00000000000 0x54100c097807
 becomes 0x150 0xe0fe40000000008 0x90b0f7216
 becomes 0x160 0xfc80000000000 0x90b0d7216
 becomes 0x170 0x80fe200000000ff 0x90d0c7216
 becomes 0x180 0xea400001ee10f 0xd060f73a9
 becomes 0x190 0x4fca00000000ff 0x90f0b7216
 becomes 0x1a0 0xfe20003f05070 0xc0b00720c
 becomes 0x1b0 0xfd80000000f00 0xf000b7202
 becomes 0x1c0 0x1fea000383ffff 0xfffffffc00e00947
 becomes 0x1d0 0xfea0003800200 0x7941
 becomes 0x1e0 0xfca000001160f 0xaff057219

ptx sm_120 "atomic" "atom.global.add.noftz.f16 %h0, [%l1], %h2"
 becomes 0xb0 0x60fe200078ec0ff 0xfffffffd04067812
 becomes 0xc0 0xfe200000001ff 0x3254ff0a7431
 becomes 0xd0 0x1fe20000000f00 0x500077202
 becomes 0xe0 0xfe200078ec0ff 0x204087812
 becomes 0xf0 0xfe60003800200 0xb000007945
 becomes 0x100 0x162000c1e1900 0x4060b7981
 becomes 0x110 0x40fe20003f02070 0xff0800720c
 becomes 0x120 0xfc800078e00ff 0x808097824
 becomes 0x130 0x2fd00000000000 0x76100a087807
 becomes 0x140 0x20fca0000000000 0x200000000b0a7230
 becomes 0x150 0xfca000000000a 0x80b0d7216
 becomes 0x160 0xea400001ee10d 0xb060a73a9
 becomes 0x170 0x4fe20003f05070 0xb0a00720c
 becomes 0x180 0xfd80000000f00 0xa000b7202
 becomes 0x190 0x1fea000383ffff 0xfffffffc00e80947
 becomes 0x1a0 0xfea0003800200 0x7941
 becomes 0x1b0 0xfca000001160a 0x9ff097219

ptx sm_120 "atomic" "atom.global.add.noftz.bf16 %h0, [%l1], %h2"
 becomes 0xb0 0x60fe200078ec0ff 0xfffffffd04067812
 becomes 0xc0 0xfe200000001ff 0x3254ff0a7431
 becomes 0xd0 0x1fe20000000f00 0x500077202
 becomes 0xe0 0xfe200078ec0ff 0x204087812
 becomes 0xf0 0xfe60003800200 0xb000007945
 becomes 0x100 0x162000c1e1900 0x4060b7981
 becomes 0x110 0x40fe20003f02070 0xff0800720c
 becomes 0x120 0xfc800078e00ff 0x808097824
 becomes 0x130 0x2fd00000000000 0x76100a087807
 becomes 0x140 0x20fca0000200000 0x200000000b0a7230
 becomes 0x150 0xfca000000000a 0x80b0d7216
 becomes 0x160 0xea400001ee10d 0xb060a73a9
 becomes 0x170 0x4fe20003f05070 0xb0a00720c
 becomes 0x180 0xfd80000000f00 0xa000b7202
 becomes 0x190 0x1fea000383ffff 0xfffffffc00e80947
 becomes 0x1a0 0xfea0003800200 0x7941
 becomes 0x1b0 0xfca000001160a 0x9ff097219

ptx sm_120 "atomic" "atom.global.add.v2.f32 {%f0, %f1}, [%l2], {%f3, %f4}"
 becomes 0xc0 0x20ea8000c1ef504 0x80000006040479a3

ptx sm_120 "atomic" "atom.add.f32 %f0, [%l1], %f2"
 becomes 0xb0 0x20362000c10f304 0x80000007040079a2
 becomes 0xc0 0xfe80003800200 0x1b000007945
 becomes 0xd0 0x2fea0003800000 0x640947
 becomes 0xe0 0xe640000000500 0x4ff73aa
 becomes 0xf0 0x2fea0003800000 0x248947
 becomes 0x100 0xfe20003800200 0x6000017945
 becomes 0x110 0x1fce0000000f00 0x400047202
 becomes 0x120 0xe240000000800 0x4087984
 becomes 0x130 0x1fca0000000000 0x807097221
 becomes 0x140 0xe240001800009 0x80400758d
 becomes 0x150 0x1fea000383ffff 0xfffffffc00f08947
 becomes 0x160 0xfea0003800200 0x17941
 becomes 0x170 0x20fe20000000f00 0x800007202
 becomes 0x180 0xfec0003800000 0x387947
 becomes 0x190 0xe640000000700 0x4ff73aa
 becomes 0x1a0 0x2fea0003800000 0x248947
 becomes 0x1b0 0x1fe20003800200 0x6000017945
 becomes 0x1c0 0xea40000100900 0x4087980
 becomes 0x1d0 0x4fcc0000000000 0x807097221
 becomes 0x1e0 0xea400019e0109 0x80409738b
 becomes 0x1f0 0x4fda0003f02070 0x10900780c
 becomes 0x200 0xfea000383ffff 0xfffffffc00ec8947
 becomes 0x210 0xfea0003800200 0x17941
 becomes 0x220 0x20fe20000000f00 0x800007202
 becomes 0x230 0xfec0003800000 0xc7947
 becomes 0x240 0x20ea4000c101900 0x404007980
 becomes 0x250 0x4fca0000000000 0x7077221
 becomes 0x260 0x3e4000c101904 0x704007985
 becomes 0x270 0xfea0003800200 0x7941

ptx sm_120 "atomic" "atom.add.u64 %l0, [%l1], %l2"
 becomes 0xb0 0x21162000810f504 0x800000060408798a
 becomes 0xc0 0xfe80003800200 0xf000007945
 becomes 0xd0 0x1fea0003800000 0x340947
 becomes 0xe0 0xe240000000500 0x4ff73aa
 becomes 0xf0 0x1fea0003800000 0x208947
 becomes 0x100 0xfe20003800200 0x6000017945
 becomes 0x110 0x2fce0000000f00 0x400057202
 becomes 0x120 0x20e240000000a00 0x5087984
 becomes 0x130 0x1fcc00078e0200 0x8060a7235
 becomes 0x140 0xe24000180040a 0x80500758d
 becomes 0x150 0x1fea000383ffff 0xfffffffc00f08947
 becomes 0x160 0xfea0003800200 0x17941
 becomes 0x170 0xfea0003800000 0xc7947
 becomes 0x180 0x20ea4000c101b00 0x404087980
 becomes 0x190 0x4fcc00078e0200 0x806067235
 becomes 0x1a0 0x1e4000c101b04 0x604007985
 becomes 0x1b0 0xfea0003800200 0x7941

ptx sm_120 "atomic" "atom.exch.b32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea8000c1ef104 0x800000070405798a

ptx sm_120 "atomic" "atom.cas.b64 %l0, [%l1], %l2, %l3"
 becomes 0xc0 0x21162000010e50a 0x80406738b
 becomes 0xd0 0xfe80003800200 0x6000007945
 becomes 0xe0 0x1fea0003800000 0x100947
 becomes 0xf0 0x20ea40000100b00 0x4067980
 becomes 0x100 0x4fcc0003f12070 0x80600720c
 becomes 0x110 0xfcc0000000000 0x60a0a7607
 becomes 0x120 0x1e40000100b0a 0x4007385
 becomes 0x130 0xfea0003800200 0x7941

ptx sm_120 "atomic" "atom.relaxed.gpu.global.add.u32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea800081ef104 0x80000007040579a8

ptx sm_120 "atomic" "atom.acquire.gpu.global.add.u32 %r0, [%l1], %r2"
 becomes 0xb0 0x20ea800081ef104 0x80000007040579a8
 becomes 0xc0 0x4fe80002000000 0xff00798f

ptx sm_120 "atomic" "atom.release.gpu.global.add.u32 %r0, [%l1], %r2"
 becomes 0xb0 0xfec000000a000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xfec0000000000 0x75ab
 becomes 0xe0 0x20ea800081ef104 0x80000007040579a8

ptx sm_120 "atomic" "atom.release.sys.global.add.u32 %r0, [%l1], %r2"
 becomes 0xb0 0xfec000000b000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xfec0000000000 0x75ab
 becomes 0xe0 0x20ea800081f5104 0x80000007040579a8

ptx sm_120 "atomic" "atom.acq_rel.gpu.global.add.f32 %f0, [%l1], %f2"
 becomes 0xb0 0xfec000000a000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xfec0000000000 0x75ab
 becomes 0xe0 0x20ea8000c1ef304 0x80000007040579a3
 becomes 0xf0 0x4fe80002000000 0xff00798f

ptx sm_120 "atomic" "atom.acquire.gpu.global.cas.b32 %r0, [%l1], %r2, %r3"
 becomes 0xc0 0x20ea800001ee107 0x6040573a9
 becomes 0xd0 0x4fe80002000000 0xff00798f

ptx sm_120 "atomic" "atom.release.sys.global.cas.b32 %r0, [%l1], %r2, %r3"
 becomes 0xc0 0xfec000000b000 0x7992
 becomes 0xd0 0xfc00000000000 0x79ab
 becomes 0xe0 0xfec0000000000 0x75ab
 becomes 0xf0 0x20ea800001f4107 0x6040573a9

ptx sm_120 "atomic" "atom.release.gpu.global.exch.b32 %r0, [%l1], %r2"
 becomes 0xb0 0xfec000000a000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xfec0000000000 0x75ab
 becomes 0xe0 0x20ea8000c1ef104 0x80000007040579a8

ptx sm_120 "atomic" "atom.shared.max.s32 %r0, [%r1], %r2"
 becomes 0xb0 0x20e680001000200 0x50005738c

ptx sm_120 "atomic" "atom.shared.max.u32 %r0, [%r1], %r2"
 becomes 0xb0 0x20e680001000000 0x50005738c

ptx sm_120 "atomic" "atom.shared.inc.u32 %r0, [%r1], %r2"
 becomes 0xb0 0x20e680001800000 0x50005738c

ptx sm_120 "atomic" "atom.shared.and.b32 %r0, [%r1], %r2"
 becomes 0xb0 0x20e680002800000 0x50005738c

ptx sm_120 "atomic" "atom.shared.add.u64 %l0, [%r1], %l2"
 becomes 0xc0 0x21e240000000a00 0x7087984
 becomes 0xd0 0x1fcc00078e0200 0x8040a7235
 becomes 0xe0 0xe24000180040a 0x80700758d
 becomes 0xf0 0x3fea000383ffff 0xfffffffc00f08947
 becomes 0x100 0xfea0003800200 0x7941

ptx sm_120 "atomic" "atom.shared.add.f64 %d0, [%r1], %d2"
 becomes 0xc0 0x21e240000000a00 0x7087984
 becomes 0xd0 0x1e240000000008 0x40a7229
 becomes 0xe0 0x1e24000180040a 0x80700758d
 becomes 0xf0 0x3fea000383ffff 0xfffffffc00f08947
 becomes 0x100 0xfea0003800200 0x7941

ptx sm_120 "atomic" "atom.shared::cluster.add.u32 %r0, [%r1], %r2"
 becomes 0xb0 0xe220000002f00 0x97919
 becomes 0xc0 0x20fe20000000f00 0x400047202
 becomes 0xd0 0x1fcc0000000f00 0x900057202
 becomes 0xe0 0xea800001ee100 0x70405738a

ptx sm_120 "atomic" "red.add.u32 [%l0], %r1"
 becomes 0xb0 0x20fe200081ef104 0x8000000704ff798a

ptx sm_120 "atomic" "red.global.add.u32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c12e104 0x70400798e

ptx sm_120 "atomic" "red.global.min.s32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c92e304 0x70400798e

ptx sm_120 "atomic" "red.global.and.b32 [%l0], %r1"
 becomes 0xb0 0x20fe2000e92e104 0x70400798e

ptx sm_120 "atomic" "red.global.add.noftz.f16x2 [%l0], %r1"
 becomes 0xb0 0x20fe2000c12e104 0x7040079a6

ptx sm_120 "atomic" "red.global.add.f32 [%l0], %f1"
 becomes 0xb0 0x20fe2000c12f304 0x7040079a6

ptx sm_120 "atomic" "red.global.add.f64 [%l0], %d1"
 becomes 0xb0 0x20fe2000c12ff04 0x6040079a6

ptx sm_120 "atomic" "red.global.add.v2.f32 [%l0], {%f1, %f2}"
 becomes 0xc0 0x20fe2000c12f504 0x6040079a6

ptx sm_120 "atomic" "red.shared.add.u32 [%r0], %r1"
 becomes 0xb0 0x20fe20000000000 0x500ff738c

ptx sm_120 "atomic" "red.shared.add.u32 [%r0], 1"
 becomes 0xa0 0x20fe2000d8000ff 0xff7f8c

ptx sm_120 "atomic" "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.add.u32 [%r0], %r1, [%r2]"
 becomes 0xc0 0x20fe200080001ff 0x4007dbe

ptx sm_120 "atomic" "red.async.release.gpu.global.add.u32 [%l0], %r1"
 becomes 0xb0 0xfec000000a000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xfec0000000000 0x75ab
 becomes 0xe0 0x20fe2000010e100 0x70400798e

ptx sm_120 "atomic" "red.global.max.s32 [%l0], %r1"
 becomes 0xb0 0x20fe2000d12e304 0x70400798e

ptx sm_120 "atomic" "red.global.max.u32 [%l0], %r1"
 becomes 0xb0 0x20fe2000d12e104 0x70400798e

ptx sm_120 "atomic" "red.global.or.b32 [%l0], %r1"
 becomes 0xb0 0x20fe2000f12e104 0x70400798e

ptx sm_120 "atomic" "red.global.add.u64 [%l0], %l1"
 becomes 0xb0 0x20fe2000c12e504 0x60400798e

ptx sm_120 "atomic" "red.global.add.noftz.f16 [%l0], %h1"
 becomes 0xb0 0x67fe200078ec0ff 0xfffffffd04027812
 becomes 0xc0 0xfe20000000f00 0x500037202
 becomes 0xd0 0xfc800078ec0ff 0x204067812
 becomes 0xe0 0x162000c1e1900 0x402077981
 becomes 0xf0 0xfe20003f02070 0xff0600720c
 becomes 0x100 0xfca00000001ff 0x3254ff067431
 becomes 0x110 0xfce0000000000 0x761006067807
 becomes 0x120 0x20fca0000000000 0x2000000007087230
 becomes 0x130 0xfca0000000008 0x607097216
 becomes 0x140 0xea400001ee109 0x7020873a9
 becomes 0x150 0x4fe20003f05070 0x70800720c
 becomes 0x160 0xfd80000000f00 0x800077202
 becomes 0x170 0x1fea000383ffff 0xfffffffc00e80947

ptx sm_120 "atomic" "red.global.add.noftz.bf16x2 [%l0], %r1"
 becomes 0xb0 0x20fe2000c12e704 0x7040079a6

ptx sm_120 "atomic" "red.global.add.v4.f32 [%l0], {%f1, %f2, %f3, %f4}"
 becomes 0xe0 0x20fe2000c12f704 0x8040079a6

ptx sm_120 "atomic" "red.global.add.noftz.v4.f16x2 [%l0], {%r1, %r2, %r3, %r4}"
 becomes 0xe0 0x20fe2000c12e504 0x8040079a6

ptx sm_120 "atomic" "red.global.add.noftz.v4.bf16x2 [%l0], {%r1, %r2, %r3, %r4}"
 becomes 0xe0 0x20fe2000c12eb04 0x8040079a6

ptx sm_120 "atomic" "red.relaxed.gpu.global.add.s32 [%l0], %r1"
 becomes 0xb0 0x20fe2000c12e304 0x70400798e

ptx sm_120 "atomic" "red.release.gpu.global.add.s32 [%l0], %r1"
 becomes 0xb0 0xfec000000a000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xfec0000000000 0x75ab
 becomes 0xe0 0x20fe2000c12e304 0x70400798e

ptx sm_120 "atomic" "red.release.sys.global.add.s32 [%l0], %r1"
 becomes 0xb0 0xfec000000b000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xfec0000000000 0x75ab
 becomes 0xe0 0x20fe2000c134304 0x70400798e

ptx sm_120 "atomic" "red.shared.add.f32 [%r0], %f1"
 becomes 0xb0 0x27e240000000800 0x27984
 becomes 0xc0 0x1fca0000000000 0x205037221
 becomes 0xd0 0xe240001800003 0x20000758d
 becomes 0xe0 0x1fea000383ffff 0xfffffffc00f08947

ptx sm_120 "atomic" "red.shared.max.s32 [%r0], %r1"
 becomes 0xb0 0x20fe20001000200 0x500ff738c

ptx sm_120 "warp" "shfl.sync.idx.b32 %r0, %r1, %r2, 31, -1"
 becomes 0xb0 0x20e6800000e0000 0x1f0500057589

ptx sm_120 "warp" "shfl.sync.up.b32 %r0, %r1, %r2, 31, -1"
 becomes 0xb0 0x20e6800000e0000 0x4001f0500057589

ptx sm_120 "warp" "shfl.sync.down.b32 %r0, %r1, %r2, 31, -1"
 becomes 0xb0 0x20e6800000e0000 0x8001f0500057589

ptx sm_120 "warp" "shfl.sync.bfly.b32 %r0, %r1, %r2, 31, -1"
 becomes 0xb0 0x20e6800000e0000 0xc001f0500057589

ptx sm_120 "warp" "shfl.sync.down.b32 %r0|%p1, %r2, 1, 31, -1"
 becomes 0xa0 0x21e280000000000 0x8201f0000057f89

ptx sm_120 "warp" "shfl.sync.idx.b32 %r0, %r1, %r2, %r3, %r4"
 becomes 0xd0 0x20fea0003800000 0x7007348
 becomes 0xe0 0xe6800000e0004 0x500057389

ptx sm_120 "warp" "shfl.sync.bfly.b32 %r0, %r1, 16, 31, -1"
 becomes 0xa0 0x21e2800000e0000 0xe001f0000057f89

ptx sm_120 "warp" "shfl.sync.idx.b32 %r0, %r1, 0, 31, -1"
 becomes 0xa0 0x21e2800000e0000 0x1fff00057589

ptx sm_120 "warp" "shfl.sync.up.b32 %r0|%p1, %r2, 1, 0, -1"
 becomes 0xa0 0x21e2800000000ff 0x420000000057989

ptx sm_120 "warp" "vote.sync.all.pred %p0, %p1, -1"
 becomes 0xb0 0xfda0000000000 0xff7806

ptx sm_120 "warp" "vote.sync.any.pred %p0, %p1, -1"
 becomes 0xb0 0xfda0000000100 0xff7806

ptx sm_120 "warp" "vote.sync.uni.pred %p0, %p1, -1"
 becomes 0xb0 0xfda0000000200 0xff7806

ptx sm_120 "warp" "vote.sync.ballot.b32 %r0, %p1, -1"
 becomes 0xb0 0x1fca00000e0100 0x57806

ptx sm_120 "warp" "activemask.b32 %r0"
 becomes 0x90 0x1fca00038e0100 0x57806

ptx sm_120 "warp" "match.any.sync.b32 %r0, %r1, -1"
 becomes 0xa0 0x21e2400000e8000 0x573a1

ptx sm_120 "warp" "match.any.sync.b64 %r0, %l1, -1"
 becomes 0xa0 0x20e6400000e8200 0x40573a1

ptx sm_120 "warp" "match.all.sync.b32 %r0|%p1, %r2, -1"
 becomes 0xa0 0x21e240000000000 0x573a1

ptx sm_120 "warp" "match.all.sync.b64 %r0|%p1, %l2, -1"
 becomes 0xa0 0x20e640000000200 0x40573a1

ptx sm_120 "warp" "redux.sync.add.s32 %r0, %r1, -1"
 becomes 0xa0 0x20e24000000c200 0x673c4
 becomes 0xb0 0x1fca0008000f00 0x600057c02

ptx sm_120 "warp" "redux.sync.min.s32 %r0, %r1, -1"
 becomes 0xa0 0x20e240000010200 0x673c4
 becomes 0xb0 0x1fca0008000f00 0x600057c02

ptx sm_120 "warp" "redux.sync.max.u32 %r0, %r1, -1"
 becomes 0xa0 0x20e240000014000 0x673c4
 becomes 0xb0 0x1fca0008000f00 0x600057c02

ptx sm_120 "warp" "redux.sync.and.b32 %r0, %r1, -1"
 becomes 0xa0 0x20e240000000000 0x673c4
 becomes 0xb0 0x1fca0008000f00 0x600057c02

ptx sm_120 "warp" "redux.sync.or.b32 %r0, %r1, -1"
 becomes 0xa0 0x20e240000004000 0x673c4
 becomes 0xb0 0x1fca0008000f00 0x600057c02

ptx sm_120 "warp" "redux.sync.xor.b32 %r0, %r1, -1"
 becomes 0xa0 0x20e240000008000 0x673c4
 becomes 0xb0 0x1fca0008000f00 0x600057c02

ptx sm_120 "warp" "redux.sync.add.u32 %r0, %r1, -1"
 becomes 0xa0 0x20e24000000c000 0x673c4
 becomes 0xb0 0x1fca0008000f00 0x600057c02

ptx sm_120 "warp" "redux.sync.max.s32 %r0, %r1, -1"
 becomes 0xa0 0x20e240000014200 0x673c4
 becomes 0xb0 0x1fca0008000f00 0x600057c02

ptx sm_120 "warp" "redux.sync.min.u32 %r0, %r1, -1"
 becomes 0xa0 0x20e240000010000 0x673c4
 becomes 0xb0 0x1fca0008000f00 0x600057c02

ptx sm_120 "warp" "elect.sync %r0|%p1, -1"
 becomes 0x90 0xfe40003800000 0x6782f
 becomes 0xa0 0x1fca0008000f00 0x600057c02

ptx sm_120 "warp" "bar.warp.sync %r0"
 becomes 0xa0 0x20fea0003800000 0x7348

ptx sm_120 "warp" "bar.warp.sync -1"
 becomes 0x90 0xfe20000000000 0x7918

ptx sm_120 "barrier" "bar.sync 0"
 becomes 0x90 0xfec0000010000 0x7b1d

ptx sm_120 "barrier" "bar.sync 1, 64"
 becomes 0x90 0xfec0000010000 0x41000000007b1d

ptx sm_120 "barrier" "bar.sync %r0, %r1"
 becomes 0xb0 0x20fc800000006ff 0x1005057819
 becomes 0xc0 0xfca00078ef800 0xf05057812
 becomes 0xd0 0x3e40000010000 0x50000731d
 becomes 0xe0 0x2fc800000016ff 0x1005057819

ptx sm_120 "barrier" "bar.arrive 1, 64"
 becomes 0x90 0xfec0000002000 0x41000000007b1d

ptx sm_120 "barrier" "barrier.sync 0"
 becomes 0x90 0xfec0000010000 0x7b1d

ptx sm_120 "barrier" "bar.red.popc.u32 %r0, 0, %p1"
 becomes 0xb0 0xfec0000014000 0x7b1d
 becomes 0xc0 0x1e2800000e4000 0x5731c

ptx sm_120 "barrier" "bar.red.and.pred %p0, 0, %p1"
 becomes 0xb0 0xfec0000014400 0x7b1d
 becomes 0xc0 0xe640000004000 0xff731c

ptx sm_120 "barrier" "bar.red.or.pred %p0, 0, %p1"
 becomes 0xb0 0xfec0000014800 0x7b1d
 becomes 0xc0 0xe640000004000 0xff731c

ptx sm_120 "barrier" "bar.sync %r0"
 becomes 0xa0 0x20fec0000010000 0x751d

ptx sm_120 "barrier" "bar.sync %r0, 128"
 becomes 0xa0 0x20fec0000010000 0x200000000751d

ptx sm_120 "barrier" "bar.sync 1, %r0"
 becomes 0xa0 0x20fec0000010000 0x4000000000791d

ptx sm_120 "barrier" "bar.arrive %r0, %r1"
 becomes 0xb0 0x20fc800000006ff 0x1005057819
 becomes 0xc0 0xfca00078ef800 0xf05057812
 becomes 0xd0 0x3ec0000002000 0x50000731d
 becomes 0xe0 0x2fe200000016ff 0x1005057819

ptx sm_120 "barrier" "bar.cta.sync 0"
 becomes 0x90 0xfec0000010000 0x7b1d

ptx sm_120 "barrier" "barrier.cluster.arrive"
 becomes 0x90 0xe640008000800 0x6d80ff0477ac
 becomes 0xa0 0x2fd2000bf02070 0x10400788c
 becomes 0xb0 0xfea000b800000 0x108147547
 becomes 0xc0 0xfec000000a000 0x7992
 becomes 0xd0 0xfc00000000000 0x79ab
 becomes 0xe0 0xff00000000000 0x75ab
 becomes 0xf0 0xfe20008000000 0x79c7
 becomes 0x100 0xfea0003800000 0x47947
 becomes 0x110 0xfe20000000000 0x7918

ptx sm_120 "barrier" "barrier.cluster.arrive.relaxed"
 becomes 0x90 0xe640008000800 0x6d80ff0477ac
 becomes 0xa0 0x2fd2000bf02070 0x10400788c
 becomes 0xb0 0xfea000b800000 0x108087547
 becomes 0xc0 0xfe20008000000 0x79c7
 becomes 0xd0 0xfea0003800000 0x47947
 becomes 0xe0 0xfe20000000000 0x7918

ptx sm_120 "barrier" "barrier.cluster.wait"
 becomes 0x90 0xe640008000800 0x6d80ff0477ac
 becomes 0xa0 0x2fd2000bf02070 0x10400788c
 becomes 0xb0 0xfea000b800000 0x1080c7547
 becomes 0xc0 0xfe20008000000 0x7dc7
 becomes 0xd0 0xfe20002000000 0xff00798f
 becomes 0xe0 0xfea0003800000 0x47947
 becomes 0xf0 0xfec0000010000 0x7b1d

ptx sm_120 "barrier" "barrier.cluster.arrive.aligned"
 becomes 0x90 0xe640008000800 0x6d80ff0477ac
 becomes 0xa0 0x2fd2000bf02070 0x10400788c
 becomes 0xb0 0xfea000b800000 0x108147547
 becomes 0xc0 0xfec000000a000 0x7992
 becomes 0xd0 0xfc00000000000 0x79ab
 becomes 0xe0 0xff00000000000 0x75ab
 becomes 0xf0 0xfe20008000000 0x79c7
 becomes 0x100 0xfea0003800000 0x47947
 becomes 0x110 0xfe20000000000 0x7918

ptx sm_120 "barrier" "barrier.cluster.wait.aligned"
 becomes 0x90 0xe640008000800 0x6d80ff0477ac
 becomes 0xa0 0x2fd2000bf02070 0x10400788c
 becomes 0xb0 0xfea000b800000 0x1080c7547
 becomes 0xc0 0xfe20008000000 0x7dc7
 becomes 0xd0 0xfe20002000000 0xff00798f
 becomes 0xe0 0xfea0003800000 0x47947
 becomes 0xf0 0xfec0000010000 0x7b1d

ptx sm_120 "barrier" "barrier.sync.aligned 0"
 becomes 0x90 0xfec0000010000 0x7b1d

ptx sm_120 "barrier" "barrier.sync 1, 128"
 becomes 0x90 0xfec0000010000 0x42000000007b1d

ptx sm_120 "barrier" "barrier.arrive 1, 128"
 becomes 0x90 0xfec0000002000 0x42000000007b1d

ptx sm_120 "barrier" "barrier.cta.red.popc.aligned.u32 %r0, 1, 128, %p1"
 becomes 0xb0 0xfec0000014000 0x42000000007b1d
 becomes 0xc0 0x1e2800000e4000 0x5731c

ptx sm_120 "barrier" "barrier.cluster.arrive.release.aligned"
 becomes 0x90 0xe640008000800 0x6d80ff0477ac
 becomes 0xa0 0x2fd2000bf02070 0x10400788c
 becomes 0xb0 0xfea000b800000 0x108147547
 becomes 0xc0 0xfec000000a000 0x7992
 becomes 0xd0 0xfc00000000000 0x79ab
 becomes 0xe0 0xff00000000000 0x75ab
 becomes 0xf0 0xfe20008000000 0x79c7
 becomes 0x100 0xfea0003800000 0x47947
 becomes 0x110 0xfe20000000000 0x7918

ptx sm_120 "barrier" "barrier.cluster.arrive.relaxed.aligned"
 becomes 0x90 0xe640008000800 0x6d80ff0477ac
 becomes 0xa0 0x2fd2000bf02070 0x10400788c
 becomes 0xb0 0xfea000b800000 0x108087547
 becomes 0xc0 0xfe20008000000 0x79c7
 becomes 0xd0 0xfea0003800000 0x47947
 becomes 0xe0 0xfe20000000000 0x7918

ptx sm_120 "barrier" "barrier.cluster.wait.acquire.aligned"
 becomes 0x90 0xe640008000800 0x6d80ff0477ac
 becomes 0xa0 0x2fd2000bf02070 0x10400788c
 becomes 0xb0 0xfea000b800000 0x1080c7547
 becomes 0xc0 0xfe20008000000 0x7dc7
 becomes 0xd0 0xfe20002000000 0xff00798f
 becomes 0xe0 0xfea0003800000 0x47947
 becomes 0xf0 0xfec0000010000 0x7b1d

ptx sm_120 "barrier" "membar.cta"
 becomes 0x90 0xfec0000000000 0x7992

ptx sm_120 "barrier" "membar.gl"
 becomes 0x90 0xfec0000002000 0x7992
 becomes 0xa0 0xfc00000000000 0x79ab
 becomes 0xb0 0xfec0000000000 0x75ab
 becomes 0xc0 0xfe20002000000 0xff00798f

ptx sm_120 "barrier" "membar.sys"
 becomes 0x90 0xfec0000003000 0x7992
 becomes 0xa0 0xfc00000000000 0x79ab
 becomes 0xb0 0xfec0000000000 0x75ab
 becomes 0xc0 0xfe20002000000 0xff00798f

ptx sm_120 "barrier" "membar.proxy.alias"
 becomes 0x90 0xe640008000800 0x5b00ff4f77ac
 becomes 0xa0 0x2fc80008003000 0xff4f4f7883
 becomes 0xb0 0xfd2000f80c0ff 0x14fff7892
 becomes 0xc0 0xfea000b800000 0x108047547
 becomes 0xd0 0xfec0000002000 0x7992
 becomes 0xe0 0xfea000b800000 0x100047547
 becomes 0xf0 0xfec0000003000 0x7992
 becomes 0x100 0xfe20002000000 0xff00798f
 becomes 0x110 0xfe20008003000 0xff4f007884

ptx sm_120 "barrier" "fence.sc.cta"
 becomes 0x90 0xfec0000000000 0x7992

ptx sm_120 "barrier" "fence.sc.cluster"
 becomes 0x90 0xfec0000002000 0x7992
 becomes 0xa0 0xfc00000000000 0x79ab
 becomes 0xb0 0xfec0000000000 0x75ab
 becomes 0xc0 0xfe20002000000 0xff00798f

ptx sm_120 "barrier" "fence.sc.gpu"
 becomes 0x90 0xfec0000002000 0x7992
 becomes 0xa0 0xfc00000000000 0x79ab
 becomes 0xb0 0xfec0000000000 0x75ab
 becomes 0xc0 0xfe20002000000 0xff00798f

ptx sm_120 "barrier" "fence.sc.sys"
 becomes 0x90 0xfec0000003000 0x7992
 becomes 0xa0 0xfc00000000000 0x79ab
 becomes 0xb0 0xfec0000000000 0x75ab
 becomes 0xc0 0xfe20002000000 0xff00798f

ptx sm_120 "barrier" "fence.acq_rel.cta"
 becomes 0x90 0xfec0000008000 0x7992
 becomes 0xa0 0x3ffe20000000000 0x7918

ptx sm_120 "barrier" "fence.acq_rel.cluster"
 becomes 0x90 0xfec000000a000 0x7992
 becomes 0xa0 0xfc00000000000 0x79ab
 becomes 0xb0 0xfec0000000000 0x75ab
 becomes 0xc0 0x3ffe20002000000 0xff00798f

ptx sm_120 "barrier" "fence.acq_rel.gpu"
 becomes 0x90 0xfec000000a000 0x7992
 becomes 0xa0 0xfc00000000000 0x79ab
 becomes 0xb0 0xfec0000000000 0x75ab
 becomes 0xc0 0x3ffe20002000000 0xff00798f

ptx sm_120 "barrier" "fence.acq_rel.sys"
 becomes 0x90 0xfec000000b000 0x7992
 becomes 0xa0 0xfc00000000000 0x79ab
 becomes 0xb0 0xfec0000000000 0x75ab
 becomes 0xc0 0x3ffe20002000000 0xff00798f

ptx sm_120 "barrier" "fence.proxy.alias"
 becomes 0x90 0xe640008000800 0x5b00ff4f77ac
 becomes 0xa0 0x2fc80008003000 0xff4f4f7883
 becomes 0xb0 0xfd2000f80c0ff 0x14fff7892
 becomes 0xc0 0xfea000b800000 0x108047547
 becomes 0xd0 0xfec0000002000 0x7992
 becomes 0xe0 0xfea000b800000 0x100047547
 becomes 0xf0 0xfec0000003000 0x7992
 becomes 0x100 0xfe20002000000 0xff00798f
 becomes 0x110 0xfe20008003000 0xff4f007884

ptx sm_120 "barrier" "fence.proxy.async"
 becomes 0x90 0xfec000000a000 0x7992
 becomes 0xa0 0xfe20000000000 0x73c6

ptx sm_120 "barrier" "fence.proxy.async.shared::cta"
 becomes 0x90 0xfec0000008000 0x7992
 becomes 0xa0 0xfe20000000000 0x73c6

ptx sm_120 "barrier" "fence.proxy.async.global"
 becomes 0x90 0xfe20000000100 0x73c6

ptx sm_120 "barrier" "fence.proxy.tensormap::generic.release.gpu"
 becomes 0x90 0xfec000000a000 0x7992
 becomes 0xa0 0xfc00000000000 0x79ab
 becomes 0xb0 0xfec0000000000 0x75ab

ptx sm_120 "barrier" "fence.proxy.tensormap::generic.acquire.gpu [%w0], 128"
 becomes 0xc0 0xfc80000000000 0x3f0000791a
 becomes 0xd0 0xea40009c08000 0x4007540
 becomes 0xe0 0x45e20008000000 0x40079b9
 becomes 0xf0 0x7e40000000000 0x79b7
 becomes 0x100 0x8fe20000000000 0x7918

ptx sm_120 "barrier" "fence.mbarrier_init.release.cluster"
 becomes 0x90 0xfe20000000000 0x7918

ptx sm_120 "barrier" "fence.acquire.sync_restrict::shared::cluster.cluster"
 becomes 0x90 0x3ffe20000000000 0x7918

ptx sm_120 "barrier" "fence.release.sync_restrict::shared::cta.cluster"
 becomes 0x90 0xfec0000008000 0x7992
 becomes 0xa0 0xfe20000000000 0x73c6

ptx sm_120 "barrier" "fence.proxy.async.shared::cluster"
 becomes 0x90 0xfec000000a000 0x7992
 becomes 0xa0 0xfe20000000000 0x73c6

ptx sm_120 "barrier" "fence.proxy.tensormap::generic.release.sys"
 becomes 0x90 0xfec000000b000 0x7992
 becomes 0xa0 0xfc00000000000 0x79ab
 becomes 0xb0 0xfec0000000000 0x75ab

ptx sm_120 "barrier" "griddepcontrol.wait"
 becomes 0x90 0xfe20000000000 0x782e

ptx sm_120 "barrier" "griddepcontrol.launch_dependents"
 becomes 0x90 0xfe20000000000 0x782d

ptx sm_120 "control" "@%p0 bra done"
 becomes 0xc0 0xfe80003800000 0x8000007945
 becomes 0xd0 0x1fea0003800000 0x180947
 becomes 0xf0 0xfea0003800000 0x7946

ptx sm_120 "control" "@%p0 bra.uni done"
 becomes 0xc0 0xfea0003800000 0x200947
 becomes 0xd0 0x1fe20003800000 0x7000007945
 becomes 0xf0 0xfea0003800000 0x7946

ptx sm_120 "control" "brx.idx %r0, targets"
 becomes 0xa0 0x20fc800000006ff 0x200007819
 becomes 0xb0 0x3e240000000800 0x80000000027b82
 becomes 0xc0 0x1fc80000011402 0x1fff037819
 becomes 0xd0 0xfea000383ffff 0xfffffffc02c87949

ptx sm_120 "control" "call %l0, (), signature"
 becomes 0xa0 0xfe200000001ff 0xff157431
 becomes 0xb0 0xfce0000000f00 0xd000147802
 becomes 0xc0 0x21fea0003c3ffff 0xfffffffc02cc7344

ptx sm_120 "control" "@%p0 exit"
 becomes 0xb0 0xfea0003800000 0x94d

ptx sm_120 "control" "@%p0 trap"
 becomes 0xb0 0xfea0003800000 0x894d
 becomes 0xc0 0x1fea0000300000 0x40000795c

ptx sm_120 "control" "brkpt"
 becomes 0x90 0xfea0000300000 0x40000795c

ptx sm_120 "control" "nanosleep.u32 %r0"
 becomes 0xa0 0x20fea0003800000 0x735d

ptx sm_120 "control" "nanosleep.u32 100"
 becomes 0x90 0xfea0003800000 0x640000795d

ptx sm_120 "control" "pmevent 3"
 becomes 0x90 0xfe20003800000 0x800007801

ptx sm_120f "control" "setmaxnreg.inc.sync.aligned.u32 232"
 becomes 0x90 0xfd00000000000 0x7918
 becomes 0xa0 0xe640008000600 0xe8000079c8
 becomes 0xb0 0x3fea000b83ffff 0xfffffffd08f47547

ptx sm_120f "control" "setmaxnreg.dec.sync.aligned.u32 40"
 becomes 0x90 0xfd00000000000 0x7918
 becomes 0xa0 0x1fc000080e0500 0x28000079c8

ptx sm_120 "control" "clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.b128 [%u0], [%u1]"
 becomes 0xc0 0xfda0003f0f070 0x8781c
 becomes 0xd0 0xfe20003820000 0xff082f
 becomes 0xe0 0xfd80008000000 0x40073ca
 becomes 0xf0 0xfe40000f0e170 0x80181c
 becomes 0x100 0xfd60003f2e170 0x80781c
 becomes 0x110 0x1fea000393ffff 0xfffffffd00ec0947

ptx sm_120f "control" "clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.multicast::cluster::all.b128 [%u0], [%u1]"
 becomes 0xc0 0xfda0003f0f070 0x8781c
 becomes 0xd0 0xfe20003820000 0xff082f
 becomes 0xe0 0xfd80008000100 0x40073ca
 becomes 0xf0 0xfe40000f0e170 0x80181c
 becomes 0x100 0xfd60003f2e170 0x80781c
 becomes 0x110 0x1fea000393ffff 0xfffffffd00ec0947

ptx sm_120 "control" "clusterlaunchcontrol.query_cancel.is_canceled.pred.b128 %p0, %q1"
 becomes 0xa0 0x20fda000780c0ff 0x106ff7812

ptx sm_120 "control" "@%p0 ret"
 becomes 0xb0 0xfea0003800000 0x94d

ptx sm_120 "texture" "tex.1d.v4.f32.s32 {%f0, %f1, %f2, %f3}, [%w4, {%r5}]"
 becomes 0xc0 0xfe40008000000 0xff00057c82
 becomes 0xd0 0x12f6400081e0f06 0xff04ff00047f66

ptx sm_120 "texture" "tex.1d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5}]"
 becomes 0xc0 0x2fe200000001ff 0xff057431
 becomes 0xd0 0xfca0008000000 0xff00057c82
 becomes 0xe0 0x10f6400081e0f06 0x20ff04ff04047f60

ptx sm_120 "texture" "tex.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}]"
 becomes 0xd0 0xfe40008000000 0xff00057c82
 becomes 0xe0 0x12f6400081e0f06 0x20ff04ff04047f60

ptx sm_120 "texture" "tex.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%l4, {%f5, %f6}]"
 becomes 0xc0 0xfe200000001ff 0xff057431
 becomes 0xd0 0xfda0003f0f070 0x8781c
 becomes 0xe0 0xfe40000f21e72 0x2f781c
 becomes 0xf0 0x12fd00000020000 0x40602ca
 becomes 0x100 0xfe40000f21e72 0x2f781c
 becomes 0x110 0xfda0000120000 0x50702ca
 becomes 0x120 0x2136200081e0f0a 0x20ff06ff06089f60
 becomes 0x130 0xfda0000f0f070 0x8081c
 becomes 0x140 0xfea000393ffff 0xfffffffd00e40947

ptx sm_120 "texture" "tex.2d.v4.u32.s32 {%r0, %r1, %r2, %r3}, [%w4, {%r5, %r6}]"
 becomes 0xd0 0xfe40008000000 0xff00057c82
 becomes 0xe0 0x12f6400081e0f06 0x20ff04ff04047f66

ptx sm_120 "texture" "tex.2d.v2.f16x2.f32 {%r0, %r1}, [%w2, {%f3, %f4}]"
 becomes 0xd0 0xfe40008000000 0xff00057c82
 becomes 0xe0 0x12f6400081e0f04 0x20ff04ff04067f60
 becomes 0xf0 0x20fe400000000ff 0x60707723e
 becomes 0x100 0xfc600000000ff 0x40509723e

ptx sm_120 "texture" "tex.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}|%p4, [%w5, {%f6, %f7}]"
 becomes 0xd0 0xfe40008000000 0xff00057c82
 becomes 0xe0 0x12f640008100f06 0x20ff04ff04047f60

ptx sm_120 "texture" "tex.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}], {%r7, %r8}"
 becomes 0xf0 0x12fe200000006ff 0x406077819
 becomes 0x100 0xfc60008000000 0xff00057c82
 becomes 0x110 0xfc800078ee200 0xf007007812
 becomes 0x120 0xf6400081e0f06 0x21ff040004047f60

ptx sm_120 "texture" "tex.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}], %f7"
 becomes 0xe0 0xfe40008000000 0xff00057c82
 becomes 0xf0 0x12f6400081e4f06 0x20ff040004047f60

ptx sm_120 "texture" "tex.3d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6, %f7, %f8}]"
 becomes 0xf0 0xfe40008000000 0xff00057c82
 becomes 0x100 0x12f6400081e0f06 0x40ff04ff04047f60

ptx sm_120 "texture" "tex.cube.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6, %f7, %f8}]"
 becomes 0xf0 0x12fe20007800200 0x4000000500077209
 becomes 0x100 0xfc80008000000 0xff00057c82
 becomes 0x110 0xfc80007800200 0x704087209
 becomes 0x120 0xe240000001000 0x800077308
 becomes 0x130 0x81fe20000400000 0x7000c7220
 becomes 0x140 0x80fe20000400000 0x7050d7220
 becomes 0x150 0xfc80000400000 0x7040e7220
 becomes 0x160 0xf6400081e0f06 0x60ff04ff0c047f60

ptx sm_120 "texture" "tex.a2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%r5, %r6, %r7, %r8}]"
 becomes 0xf0 0x10fe20003fe0000 0xffff00047848
 becomes 0x100 0xfca0008000000 0xff00057c82
 becomes 0x110 0x2f6400081e0f06 0xa0ff04ff04047f60

ptx sm_120 "texture" "tex.2dms.v4.f32.s32 {%f0, %f1, %f2, %f3}, [%w4, {%r5, %r6, %r7, %r8}]"
 becomes 0xf0 0xfe40008000000 0xff00057c82
 becomes 0x100 0x12f6400081e2f06 0x20ff040004047f66

ptx sm_120 "texture" "tex.level.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}], %f7"
 becomes 0xe0 0xfe40008000000 0xff00057c82
 becomes 0xf0 0x12f6400089e0f06 0x28ff040004047f60

ptx sm_120 "texture" "tex.grad.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}], {%f7, %f8}, {%f9, %f10}"
 becomes 0x110 0xfe40008000000 0xff00057c82
 becomes 0x120 0x10f6400081e0f08 0x20ff040804047f6c

ptx sm_120 "texture" "tex.1d.v4.u32.s32 {%r0, %r1, %r2, %r3}, [%w4, {%r5}]"
 becomes 0xc0 0xfe40008000000 0xff00057c82
 becomes 0xd0 0x12f6400081e0f06 0xff04ff00047f66

ptx sm_120 "texture" "tex.2d.v4.u32.f32 {%r0, %r1, %r2, %r3}, [%w4, {%f5, %f6}]"
 becomes 0xd0 0xfe40008000000 0xff00057c82
 becomes 0xe0 0x12f6400081e0f06 0x20ff04ff04047f60

ptx sm_120 "texture" "tex.level.3d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6, %f7, %f8}], %f9"
 becomes 0x100 0xfe40008000000 0xff00057c82
 becomes 0x110 0x10f6400089e0f06 0x48ff040704047f60

ptx sm_120 "texture" "tld4.r.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}]"
 becomes 0xd0 0xfe40008000000 0xff00057c82
 becomes 0xe0 0x12f6400081e0f06 0x20ff04ff04047f63

ptx sm_120 "texture" "tld4.a.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}]"
 becomes 0xd0 0xfe40008000000 0xff00057c82
 becomes 0xe0 0x12f6400099e0f06 0x20ff04ff04047f63

ptx sm_120 "texture" "tld4.g.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}]"
 becomes 0xd0 0xfe40008000000 0xff00057c82
 becomes 0xe0 0x12f6400089e0f06 0x20ff04ff04047f63

ptx sm_120 "texture" "tld4.b.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}]"
 becomes 0xd0 0xfe40008000000 0xff00057c82
 becomes 0xe0 0x12f6400091e0f06 0x20ff04ff04047f63

ptx sm_120 "texture" "tld4.b.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%l4, {%f5, %f6}]"
 becomes 0xc0 0xfe200000001ff 0xff057431
 becomes 0xd0 0xfda0003f0f070 0x8781c
 becomes 0xe0 0xfe40000f21e72 0x2f781c
 becomes 0xf0 0x12fd00000020000 0x40602ca
 becomes 0x100 0xfe40000f21e72 0x2f781c
 becomes 0x110 0xfda0000120000 0x50702ca
 becomes 0x120 0x2136200091e0f0a 0x20ff06ff06089f63
 becomes 0x130 0xfda0000f0f070 0x8081c
 becomes 0x140 0xfea000393ffff 0xfffffffd00e40947

ptx sm_120 "texture" "txq.width.b32 %r0, [%w1]"
 becomes 0xb0 0x1fe200000001ff 0xff057431
 becomes 0xc0 0xfca0008000000 0xff00057c82
 becomes 0xd0 0xf6400080001ff 0x40005057f6f

ptx sm_120 "texture" "txq.num_mipmap_levels.b32 %r0, [%w1]"
 becomes 0xb0 0x1e220000000a00 0x5400ff047b82
 becomes 0xc0 0xfe40000000000 0x47882
 becomes 0xd0 0xfc6000f8e0205 0x2c040474a4
 becomes 0xe0 0xfc60008000000 0xff00057c82
 becomes 0xf0 0x1fce000f8e0200 0x404047c35
 becomes 0x100 0xea8000c1e9900 0x604057981

ptx sm_120 "texture" "txq.height.b32 %r0, [%w1]"
 becomes 0xb0 0x1fe200000001ff 0xff057431
 becomes 0xc0 0xfca0008000000 0xff00057c82
 becomes 0xd0 0xf6400080002ff 0x40005057f6f

ptx sm_120 "surface" "suld.b.1d.b32.trap {%r0}, [%w1, {%r2}]"
 becomes 0xc0 0x12f6400081ea900 0x10ff040000057f99

ptx sm_120 "surface" "suld.b.1d.b32.clamp {%r0}, [%w1, {%r2}]"
 becomes 0xc0 0x12f6400081ea900 0x8ff040000057f99

ptx sm_120 "surface" "suld.b.1d.b32.zero {%r0}, [%w1, {%r2}]"
 becomes 0xc0 0x12f6400081ea900 0xff040000057f99

ptx sm_120 "surface" "suld.b.2d.v4.b32.trap {%r0, %r1, %r2, %r3}, [%w4, {%r5, %r6}]"
 becomes 0xd0 0x12f6400081ead00 0x70ff040004047f99

ptx sm_120 "surface" "suld.b.3d.b32.trap {%r0}, [%w1, {%r2, %r3, %r4, %r5}]"
 becomes 0xf0 0x10f6400081ea900 0xb0ff040004057f99

ptx sm_120 "surface" "suld.b.2d.b32.trap {%r0}, [%w1, {%r2, %r3}]"
 becomes 0xd0 0x10f6400081ea900 0x70ff040004057f99

ptx sm_120 "surface" "suld.b.2d.b8.trap {%h0}, [%w1, {%r2, %r3}]"
 becomes 0xd0 0x10f6400081ea100 0x70ff040004047f99
 becomes 0xe0 0x22fca00078ec0ff 0xff04077812

ptx sm_120 "surface" "sust.b.1d.b32.trap [%w0, {%r1}], {%r2}"
 becomes 0xd0 0x203e4000810a900 0x10ff040500007f9d

ptx sm_120 "surface" "sust.b.2d.v4.b32.zero [%w0, {%r1, %r2}], {%r3, %r4, %r5, %r6}"
 becomes 0x110 0x203e4000810ad00 0x60ff040804007f9d

ptx sm_120 "surface" "sust.p.2d.v4.b32.trap [%w0, {%r1, %r2}], {%r3, %r4, %r5, %r6}"
 becomes 0x110 0x203e4000810af00 0x70ff040804007f9b

ptx sm_120 "surface" "sust.b.2d.b32.trap [%w0, {%r1, %r2}], {%r3}"
 becomes 0xe0 0x203e4000810a900 0x70ff040004007f9d

ptx sm_120 "surface" "sust.b.3d.b32.trap [%w0, {%r1, %r2, %r3, %r4}], {%r5}"
 becomes 0x100 0x203e4000810a900 0xb0ff040704007f9d

ptx sm_120 "surface" "sured.b.add.1d.u32.trap [%w0, {%r1}], %r2"
 becomes 0xd0 0x203e40008114100 0x10ff040500007f9f

ptx sm_120 "surface" "sured.b.min.1d.s32.trap [%w0, {%r1}], %r2"
 becomes 0xd0 0x203e40008914300 0x10ff040500007f9f

ptx sm_120 "surface" "suq.width.b32 %r0, [%w1]"
 becomes 0xb0 0x1fe200000001ff 0xff057431
 becomes 0xc0 0xfca0008000000 0xff00057c82
 becomes 0xd0 0xf6400080001ff 0x40005057f6f

ptx sm_120 "mma" "mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f32 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7}, {%r8, %r9}, {%r10, %r11}, {%f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19}"
 becomes 0x150 0x20fe20000000f00 0x2001d7202
 becomes 0x160 0xfce0000000f00 0x18000047802
 becomes 0x170 0x1fea0003c00000 0x247944

ptx sm_120 "mma" "mma.sync.aligned.m8n8k4.col.row.f16.f16.f16.f16 {%r0, %r1, %r2, %r3}, {%r4, %r5}, {%r6, %r7}, {%r8, %r9, %r10, %r11}"
 becomes 0x110 0x20fe20000000f00 0x2000a7202
 becomes 0x120 0x1fe20000000f00 0x97202
 becomes 0x130 0xfe20000000f00 0x500027202
 becomes 0x140 0xfe20000000f00 0x700057202
 becomes 0x150 0xfce0000000f00 0x17000007802
 becomes 0x160 0x2fea0003c00000 0x147944

ptx sm_120 "mma" "mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%r0, %r1}, {%r2, %r3}, {%r4}, {%r5, %r6}"
 becomes 0xe0 0x20ff60000000006 0x404723c
 becomes 0xf0 0xff6000fffe0ff 0xfffffff290
 becomes 0x100 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5}, {%r6}, {%f7, %f8, %f9, %f10}"
 becomes 0x100 0x20ff60000001008 0x408723c
 becomes 0x110 0xff6000fffe0ff 0xfffffff290
 becomes 0x120 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5}, {%r6}, {%f7, %f8, %f9, %f10}"
 becomes 0x100 0x20ff60000041008 0x408723c
 becomes 0x110 0xff6000fffe0ff 0xfffffff290
 becomes 0x120 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k4.row.col.f32.tf32.tf32.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5}, {%r6}, {%f7, %f8, %f9, %f10}"
 becomes 0x100 0x20ff60000085008 0x408723c
 becomes 0x110 0xff6000fffe0ff 0xfffffff290
 becomes 0x120 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k16.row.col.f32.e4m3.e4m3.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5}, {%r6}, {%f7, %f8, %f9, %f10}"
 becomes 0x100 0x20ff60000002408 0x408727a
 becomes 0x110 0xff6000fffe0ff 0xfffffff290
 becomes 0x120 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {%r0, %r1}, {%r2, %r3, %r4, %r5}, {%r6, %r7}, {%r8, %r9}"
 becomes 0x110 0x20ff6000000080a 0x80404723c
 becomes 0x120 0xff6000fffe0ff 0xfffffff290
 becomes 0x130 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x130 0x20ff6000000180c 0x80404723c
 becomes 0x140 0xff6000fffe0ff 0xfffffff290
 becomes 0x150 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x130 0x20ff6000004180c 0x80404723c
 becomes 0x140 0xff6000fffe0ff 0xfffffff290
 becomes 0x150 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x130 0x20ff6000008100c 0x80404723c
 becomes 0x140 0xff6000fffe0ff 0xfffffff290
 becomes 0x150 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e5m2.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x130 0x20ff6000000ac0c 0x80404727a
 becomes 0x140 0xff6000fffe0ff 0xfffffff290
 becomes 0x150 0xfec000fffe0ff 0xfffffff290

ptx sm_120f "mma" "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e3m2.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x130 0x20ff6000018ec0c 0x80404727a
 becomes 0x140 0xff6000fffe0ff 0xfffffff290
 becomes 0x150 0xfec000fffe0ff 0xfffffff290

ptx sm_120f "mma" "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e2m1.f32.ue8m0 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}, %r14, {0, 0}, %r15, {0, 0}"
 becomes 0x150 0x20ff6000020be0c 0x70b000080404747a
 becomes 0x160 0xff6000fffe0ff 0xfffffff290
 becomes 0x170 0xfec000fffe0ff 0xfffffff290

ptx sm_120f "mma" "mma.sync.aligned.m16n8k64.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}, %r14, {0, 0}, %r15, {0, 0}"
 becomes 0x150 0x20ff60000083e0c 0x70b000080404747f
 becomes 0x160 0xff6000fffe0ff 0xfffffff290
 becomes 0x170 0xfec000fffe0ff 0xfffffff290

ptx sm_120f "mma" "mma.sync.aligned.m16n8k64.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue4m3 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}, %r14, {0, 0}, %r15, {0, 0}"
 becomes 0x150 0x20ff60000043e0c 0x70b000080404747f
 becomes 0x160 0xff6000fffe0ff 0xfffffff290
 becomes 0x170 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%d0, %d1}, {%d2}, {%d3}, {%d4, %d5}"
 becomes 0xd0 0x20e640000000008 0x60404723f

ptx sm_120 "mma" "mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%d0, %d1, %d2, %d3}, {%d4, %d5, %d6, %d7}, {%d8, %d9}, {%d10, %d11, %d12, %d13}"
 becomes 0x130 0x20e760000000008 0x140c08723f
 becomes 0x140 0xff6000fffe0ff 0xfffffff290
 becomes 0x150 0xff6000fffe0ff 0xfffffff290
 becomes 0x160 0xff6000fffe0ff 0xfffffff290
 becomes 0x170 0xff6000fffe0ff 0xfffffff290
 becomes 0x180 0xff6000fffe0ff 0xfffffff290
 becomes 0x190 0xff6000fffe0ff 0xfffffff290
 becomes 0x1a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x200 0xff6000fffe0ff 0xfffffff290
 becomes 0x210 0xff6000fffe0ff 0xfffffff290
 becomes 0x220 0xff6000fffe0ff 0xfffffff290
 becomes 0x230 0xff6000fffe0ff 0xfffffff290
 becomes 0x240 0xff6000fffe0ff 0xfffffff290
 becomes 0x250 0xff6000fffe0ff 0xfffffff290
 becomes 0x260 0xff6000fffe0ff 0xfffffff290
 becomes 0x270 0xff6000fffe0ff 0xfffffff290
 becomes 0x280 0xff6000fffe0ff 0xfffffff290
 becomes 0x290 0xff6000fffe0ff 0xfffffff290
 becomes 0x2a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x2b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x2c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x2d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x2e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x2f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x300 0xff6000fffe0ff 0xfffffff290
 becomes 0x310 0xff6000fffe0ff 0xfffffff290
 becomes 0x320 0xff6000fffe0ff 0xfffffff290
 becomes 0x330 0xff6000fffe0ff 0xfffffff290
 becomes 0x340 0xff6000fffe0ff 0xfffffff290
 becomes 0x350 0xff6000fffe0ff 0xfffffff290
 becomes 0x360 0xff6000fffe0ff 0xfffffff290
 becomes 0x370 0xff6000fffe0ff 0xfffffff290
 becomes 0x380 0xff6000fffe0ff 0xfffffff290
 becomes 0x390 0xff6000fffe0ff 0xfffffff290
 becomes 0x3a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x3b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x3c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x3d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x3e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x3f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x400 0xff6000fffe0ff 0xfffffff290
 becomes 0x410 0xff6000fffe0ff 0xfffffff290
 becomes 0x420 0xff6000fffe0ff 0xfffffff290
 becomes 0x430 0xff6000fffe0ff 0xfffffff290
 becomes 0x440 0xff6000fffe0ff 0xfffffff290
 becomes 0x450 0xff6000fffe0ff 0xfffffff290
 becomes 0x460 0xff6000fffe0ff 0xfffffff290
 becomes 0x470 0xff6000fffe0ff 0xfffffff290
 becomes 0x480 0xfe2000fffe0ff 0xfffffff290
 becomes 0x490 0x2e640000000008 0x161008723f
 becomes 0x800 0xe760000000004 0x140e04723f
 becomes 0x810 0xff6000fffe0ff 0xfffffff290
 becomes 0x820 0xff6000fffe0ff 0xfffffff290
 becomes 0x830 0xff6000fffe0ff 0xfffffff290
 becomes 0x840 0xff6000fffe0ff 0xfffffff290
 becomes 0x850 0xff6000fffe0ff 0xfffffff290
 becomes 0x860 0xff6000fffe0ff 0xfffffff290
 becomes 0x870 0xff6000fffe0ff 0xfffffff290
 becomes 0x880 0xff6000fffe0ff 0xfffffff290
 becomes 0x890 0xff6000fffe0ff 0xfffffff290
 becomes 0x8a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x8b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x8c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x8d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x8e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x8f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x900 0xff6000fffe0ff 0xfffffff290
 becomes 0x910 0xff6000fffe0ff 0xfffffff290
 becomes 0x920 0xff6000fffe0ff 0xfffffff290
 becomes 0x930 0xff6000fffe0ff 0xfffffff290
 becomes 0x940 0xff6000fffe0ff 0xfffffff290
 becomes 0x950 0xff6000fffe0ff 0xfffffff290
 becomes 0x960 0xff6000fffe0ff 0xfffffff290
 becomes 0x970 0xff6000fffe0ff 0xfffffff290
 becomes 0x980 0xff6000fffe0ff 0xfffffff290
 becomes 0x990 0xff6000fffe0ff 0xfffffff290
 becomes 0x9a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x9b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x9c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x9d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x9e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x9f0 0xff6000fffe0ff 0xfffffff290
 becomes 0xa00 0xff6000fffe0ff 0xfffffff290
 becomes 0xa10 0xff6000fffe0ff 0xfffffff290
 becomes 0xa20 0xff6000fffe0ff 0xfffffff290
 becomes 0xa30 0xff6000fffe0ff 0xfffffff290
 becomes 0xa40 0xff6000fffe0ff 0xfffffff290
 becomes 0xa50 0xff6000fffe0ff 0xfffffff290
 becomes 0xa60 0xff6000fffe0ff 0xfffffff290
 becomes 0xa70 0xff6000fffe0ff 0xfffffff290
 becomes 0xa80 0xff6000fffe0ff 0xfffffff290
 becomes 0xa90 0xff6000fffe0ff 0xfffffff290
 becomes 0xaa0 0xff6000fffe0ff 0xfffffff290
 becomes 0xab0 0xff6000fffe0ff 0xfffffff290
 becomes 0xac0 0xff6000fffe0ff 0xfffffff290
 becomes 0xad0 0xff6000fffe0ff 0xfffffff290
 becomes 0xae0 0xff6000fffe0ff 0xfffffff290
 becomes 0xaf0 0xff6000fffe0ff 0xfffffff290
 becomes 0xb00 0xff6000fffe0ff 0xfffffff290
 becomes 0xb10 0xff6000fffe0ff 0xfffffff290
 becomes 0xb20 0xff6000fffe0ff 0xfffffff290
 becomes 0xb30 0xff6000fffe0ff 0xfffffff290
 becomes 0xb40 0xff6000fffe0ff 0xfffffff290
 becomes 0xb50 0xfe2000fffe0ff 0xfffffff290
 becomes 0xb60 0x2e640000000004 0x161204723f

ptx sm_120 "mma" "mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%r0, %r1}, {%r2}, {%r3}, {%r4, %r5}"
 becomes 0xd0 0x1fe20000000f00 0xff00057202
 becomes 0xe0 0xfce000001ff00 0xa7805
 becomes 0xf0 0x20ff60000405408 0x4087237
 becomes 0x100 0xff6000fffe0ff 0xfffffff290
 becomes 0x110 0xfe8000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m8n8k32.row.col.s32.u4.s4.s32 {%r0, %r1}, {%r2}, {%r3}, {%r4, %r5}"
 becomes 0xd0 0x20fe20000000f00 0xe7202
 becomes 0xe0 0xfce0000000f00 0x10000007802
 becomes 0xf0 0x1fea0003c00000 0xc7944

ptx sm_120 "mma" "mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.xor.popc {%r0, %r1}, {%r2}, {%r3}, {%r4, %r5}"
 becomes 0xd0 0x20fe20000000f00 0x167202
 becomes 0xe0 0xfce0000000f00 0x10000007802
 becomes 0xf0 0x1fea0003c00000 0xc87944

ptx sm_120 "mma" "mma.sync.aligned.m16n8k16.row.col.s32.u8.s8.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5}, {%r6}, {%r7, %r8, %r9, %r10}"
 becomes 0x100 0x20ff60000404408 0x4087237
 becomes 0x110 0xff6000fffe0ff 0xfffffff290
 becomes 0x120 0xfe8000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x130 0x20ff60000445c0c 0x804047237
 becomes 0x140 0xff6000fffe0ff 0xfffffff290
 becomes 0x150 0xfe8000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x130 0xfce0000000f00 0x15000007802
 becomes 0x140 0x21fea0003c00000 0x147944

ptx sm_120 "mma" "mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.and.popc {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x130 0xfce0000000f00 0x15000007802
 becomes 0x140 0x21fea0003c00000 0x147944

ptx sm_120 "mma" "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f32.f16.f16.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9, %r10, %r11}, {%f12, %f13, %f14, %f15}, %r16, 0"
 becomes 0x160 0x20ff60000005a0c 0x80404723c
 becomes 0x170 0xff6000fffe0ff 0xfffffff290
 becomes 0x180 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e4m3.e4m3.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9, %r10, %r11}, {%f12, %f13, %f14, %f15}, %r16, 0"
 becomes 0x160 0x20ff6000001340c 0x80404727a
 becomes 0x170 0xff6000fffe0ff 0xfffffff290
 becomes 0x180 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s8.s8.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9, %r10, %r11}, {%r12, %r13, %r14, %r15}, %r16, 0"
 becomes 0x160 0x20ff6000060550c 0x804047237
 becomes 0x170 0xff6000fffe0ff 0xfffffff290
 becomes 0x180 0xfe8000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e4m3.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x130 0x20ff60000002c0c 0x80404727a
 becomes 0x140 0xff6000fffe0ff 0xfffffff290
 becomes 0x150 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k32.row.col.f32.e5m2.e5m2.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x130 0x20ff6000000ec0c 0x80404727a
 becomes 0x140 0xff6000fffe0ff 0xfffffff290
 becomes 0x150 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k32.row.col.f32.e5m2.e4m3.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x130 0x20ff60000006c0c 0x80404727a
 becomes 0x140 0xff6000fffe0ff 0xfffffff290
 becomes 0x150 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k32.row.col.f16.e4m3.e4m3.f16 {%r0, %r1}, {%r2, %r3, %r4, %r5}, {%r6, %r7}, {%r8, %r9}"
 becomes 0x110 0x20ff60000000c0a 0x80404727a
 becomes 0x120 0xff6000fffe0ff 0xfffffff290
 becomes 0x130 0xfec000fffe0ff 0xfffffff290

ptx sm_120f "mma" "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e4m3.e4m3.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x130 0x20ff60000002c0c 0x80404727a
 becomes 0x140 0xff6000fffe0ff 0xfffffff290
 becomes 0x150 0xfec000fffe0ff 0xfffffff290

ptx sm_120f "mma" "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e2m1.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x130 0x20ff6000028ec0c 0x80404727a
 becomes 0x140 0xff6000fffe0ff 0xfffffff290
 becomes 0x150 0xfec000fffe0ff 0xfffffff290

ptx sm_120f "mma" "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e4m3.f32.ue8m0 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}, %r14, {0, 0}, %r15, {0, 0}"
 becomes 0x150 0x20ff60000003e0c 0x70b000080404747a
 becomes 0x160 0xff6000fffe0ff 0xfffffff290
 becomes 0x170 0xfec000fffe0ff 0xfffffff290

ptx sm_120f "mma" "mma.sync.aligned.m16n8k64.row.col.kind::mxf4nvf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}, %r14, {0, 0}, %r15, {0, 0}"
 becomes 0x150 0x20ff60000083e0c 0x70b000080404747f
 becomes 0x160 0xff6000fffe0ff 0xfffffff290
 becomes 0x170 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x130 0x20ff60000405c0c 0x804047237
 becomes 0x140 0xff6000fffe0ff 0xfffffff290
 becomes 0x150 0xfe8000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x130 0x20ff60000400c0c 0x804047237
 becomes 0x140 0xff6000fffe0ff 0xfffffff290
 becomes 0x150 0xfe8000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x130 0x20ff60000401c0c 0x804047237
 becomes 0x140 0xff6000fffe0ff 0xfffffff290
 becomes 0x150 0xfe8000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x130 0x20ff60000404c0c 0x804047237
 becomes 0x140 0xff6000fffe0ff 0xfffffff290
 becomes 0x150 0xfe8000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k16.row.col.s32.s8.s8.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5}, {%r6}, {%r7, %r8, %r9, %r10}"
 becomes 0x100 0x20ff60000405408 0x4087237
 becomes 0x110 0xff6000fffe0ff 0xfffffff290
 becomes 0x120 0xfe8000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sync.aligned.m16n8k32.row.col.s32.s4.s4.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5}, {%r6}, {%r7, %r8, %r9, %r10}"
 becomes 0x100 0xfce0000000f00 0x120000a7802
 becomes 0x110 0x21fea0003c00000 0x147944

ptx sm_120 "mma" "mma.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.u4.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x130 0x20fe20000000f00 0xf7202
 becomes 0x140 0xfe20000000f00 0x400117202
 becomes 0x150 0xfe20000000f00 0x500127202
 becomes 0x160 0xfe20000000f00 0x600147202
 becomes 0x170 0xfe20000000f00 0x700137202
 becomes 0x180 0xfe20000000f00 0x800157202
 becomes 0x190 0xfe20000000f00 0x900007202
 becomes 0x1a0 0xfce0000000f00 0x1c000107802
 becomes 0x1b0 0x1fea0003c00000 0x147944

ptx sm_120 "mma" "mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.xor.popc {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x130 0x20fe20000000f00 0x207202
 becomes 0x140 0xfce0000000f00 0x16000007802
 becomes 0x150 0x1fea0003c00000 0x400cc7944

ptx sm_120 "mma" "mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%d0, %d1, %d2, %d3}, {%d4, %d5}, {%d6}, {%d7, %d8, %d9, %d10}"
 becomes 0x100 0x20e64000000000c 0x8040c723f
 becomes 0x470 0xe640000000010 0x80610723f

ptx sm_120 "mma" "mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64 {%d0, %d1, %d2, %d3}, {%d4, %d5, %d6, %d7, %d8, %d9, %d10, %d11}, {%d12, %d13, %d14, %d15}, {%d16, %d17, %d18, %d19}"
 becomes 0x190 0x20e360000000010 0x202210723f
 becomes 0x1a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x200 0xff6000fffe0ff 0xfffffff290
 becomes 0x210 0xff6000fffe0ff 0xfffffff290
 becomes 0x220 0xff6000fffe0ff 0xfffffff290
 becomes 0x230 0xff6000fffe0ff 0xfffffff290
 becomes 0x240 0xff6000fffe0ff 0xfffffff290
 becomes 0x250 0xff6000fffe0ff 0xfffffff290
 becomes 0x260 0xff6000fffe0ff 0xfffffff290
 becomes 0x270 0xff6000fffe0ff 0xfffffff290
 becomes 0x280 0xff6000fffe0ff 0xfffffff290
 becomes 0x290 0xff6000fffe0ff 0xfffffff290
 becomes 0x2a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x2b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x2c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x2d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x2e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x2f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x300 0xff6000fffe0ff 0xfffffff290
 becomes 0x310 0xff6000fffe0ff 0xfffffff290
 becomes 0x320 0xff6000fffe0ff 0xfffffff290
 becomes 0x330 0xff6000fffe0ff 0xfffffff290
 becomes 0x340 0xff6000fffe0ff 0xfffffff290
 becomes 0x350 0xff6000fffe0ff 0xfffffff290
 becomes 0x360 0xff6000fffe0ff 0xfffffff290
 becomes 0x370 0xff6000fffe0ff 0xfffffff290
 becomes 0x380 0xff6000fffe0ff 0xfffffff290
 becomes 0x390 0xff6000fffe0ff 0xfffffff290
 becomes 0x3a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x3b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x3c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x3d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x3e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x3f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x400 0xff6000fffe0ff 0xfffffff290
 becomes 0x410 0xff6000fffe0ff 0xfffffff290
 becomes 0x420 0xff6000fffe0ff 0xfffffff290
 becomes 0x430 0xff6000fffe0ff 0xfffffff290
 becomes 0x440 0xff6000fffe0ff 0xfffffff290
 becomes 0x450 0xff6000fffe0ff 0xfffffff290
 becomes 0x460 0xff6000fffe0ff 0xfffffff290
 becomes 0x470 0xff6000fffe0ff 0xfffffff290
 becomes 0x480 0xff6000fffe0ff 0xfffffff290
 becomes 0x490 0xff6000fffe0ff 0xfffffff290
 becomes 0x4a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x4b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x4c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x4d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x4e0 0xfe2000fffe0ff 0xfffffff290
 becomes 0x4f0 0x1e360000000010 0x181c10723f
 becomes 0x500 0xff6000fffe0ff 0xfffffff290
 becomes 0x510 0xff6000fffe0ff 0xfffffff290
 becomes 0x520 0xff6000fffe0ff 0xfffffff290
 becomes 0x530 0xff6000fffe0ff 0xfffffff290
 becomes 0x540 0xff6000fffe0ff 0xfffffff290
 becomes 0x550 0xff6000fffe0ff 0xfffffff290
 becomes 0x560 0xff6000fffe0ff 0xfffffff290
 becomes 0x570 0xff6000fffe0ff 0xfffffff290
 becomes 0x580 0xff6000fffe0ff 0xfffffff290
 becomes 0x590 0xff6000fffe0ff 0xfffffff290
 becomes 0x5a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x5b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x5c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x5d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x5e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x5f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x600 0xff6000fffe0ff 0xfffffff290
 becomes 0x610 0xff6000fffe0ff 0xfffffff290
 becomes 0x620 0xff6000fffe0ff 0xfffffff290
 becomes 0x630 0xff6000fffe0ff 0xfffffff290
 becomes 0x640 0xff6000fffe0ff 0xfffffff290
 becomes 0x650 0xff6000fffe0ff 0xfffffff290
 becomes 0x660 0xff6000fffe0ff 0xfffffff290
 becomes 0x670 0xff6000fffe0ff 0xfffffff290
 becomes 0x680 0xff6000fffe0ff 0xfffffff290
 becomes 0x690 0xff6000fffe0ff 0xfffffff290
 becomes 0x6a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x6b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x6c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x6d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x6e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x6f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x700 0xff6000fffe0ff 0xfffffff290
 becomes 0x710 0xff6000fffe0ff 0xfffffff290
 becomes 0x720 0xff6000fffe0ff 0xfffffff290
 becomes 0x730 0xff6000fffe0ff 0xfffffff290
 becomes 0x740 0xff6000fffe0ff 0xfffffff290
 becomes 0x750 0xff6000fffe0ff 0xfffffff290
 becomes 0x760 0xff6000fffe0ff 0xfffffff290
 becomes 0x770 0xff6000fffe0ff 0xfffffff290
 becomes 0x780 0xff6000fffe0ff 0xfffffff290
 becomes 0x790 0xff6000fffe0ff 0xfffffff290
 becomes 0x7a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x7b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x7c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x7d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x7e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x7f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x800 0xff6000fffe0ff 0xfffffff290
 becomes 0x810 0xff6000fffe0ff 0xfffffff290
 becomes 0x820 0xff6000fffe0ff 0xfffffff290
 becomes 0x830 0xff6000fffe0ff 0xfffffff290
 becomes 0x840 0xfe2000fffe0ff 0xfffffff290
 becomes 0x850 0xeb60000000014 0x201e14723f
 becomes 0x860 0xff6000fffe0ff 0xfffffff290
 becomes 0x870 0xff6000fffe0ff 0xfffffff290
 becomes 0x880 0xff6000fffe0ff 0xfffffff290
 becomes 0x890 0xff6000fffe0ff 0xfffffff290
 becomes 0x8a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x8b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x8c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x8d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x8e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x8f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x900 0xff6000fffe0ff 0xfffffff290
 becomes 0x910 0xff6000fffe0ff 0xfffffff290
 becomes 0x920 0xff6000fffe0ff 0xfffffff290
 becomes 0x930 0xff6000fffe0ff 0xfffffff290
 becomes 0x940 0xff6000fffe0ff 0xfffffff290
 becomes 0x950 0xff6000fffe0ff 0xfffffff290
 becomes 0x960 0xff6000fffe0ff 0xfffffff290
 becomes 0x970 0xff6000fffe0ff 0xfffffff290
 becomes 0x980 0xff6000fffe0ff 0xfffffff290
 becomes 0x990 0xff6000fffe0ff 0xfffffff290
 becomes 0x9a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x9b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x9c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x9d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x9e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x9f0 0xff6000fffe0ff 0xfffffff290
 becomes 0xa00 0xff6000fffe0ff 0xfffffff290
 becomes 0xa10 0xff6000fffe0ff 0xfffffff290
 becomes 0xa20 0xff6000fffe0ff 0xfffffff290
 becomes 0xa30 0xff6000fffe0ff 0xfffffff290
 becomes 0xa40 0xff6000fffe0ff 0xfffffff290
 becomes 0xa50 0xff6000fffe0ff 0xfffffff290
 becomes 0xa60 0xff6000fffe0ff 0xfffffff290
 becomes 0xa70 0xff6000fffe0ff 0xfffffff290
 becomes 0xa80 0xff6000fffe0ff 0xfffffff290
 becomes 0xa90 0xff6000fffe0ff 0xfffffff290
 becomes 0xaa0 0xff6000fffe0ff 0xfffffff290
 becomes 0xab0 0xff6000fffe0ff 0xfffffff290
 becomes 0xac0 0xff6000fffe0ff 0xfffffff290
 becomes 0xad0 0xff6000fffe0ff 0xfffffff290
 becomes 0xae0 0xff6000fffe0ff 0xfffffff290
 becomes 0xaf0 0xff6000fffe0ff 0xfffffff290
 becomes 0xb00 0xff6000fffe0ff 0xfffffff290
 becomes 0xb10 0xff6000fffe0ff 0xfffffff290
 becomes 0xb20 0xff6000fffe0ff 0xfffffff290
 becomes 0xb30 0xff6000fffe0ff 0xfffffff290
 becomes 0xb40 0xff6000fffe0ff 0xfffffff290
 becomes 0xb50 0xff6000fffe0ff 0xfffffff290
 becomes 0xb60 0xff6000fffe0ff 0xfffffff290
 becomes 0xb70 0xff6000fffe0ff 0xfffffff290
 becomes 0xb80 0xff6000fffe0ff 0xfffffff290
 becomes 0xb90 0xff6000fffe0ff 0xfffffff290
 becomes 0xba0 0xfe2000fffe0ff 0xfffffff290
 becomes 0xbb0 0x1e360000000010 0xa0210723f
 becomes 0xbc0 0xff6000fffe0ff 0xfffffff290
 becomes 0xbd0 0xff6000fffe0ff 0xfffffff290
 becomes 0xbe0 0xff6000fffe0ff 0xfffffff290
 becomes 0xbf0 0xff6000fffe0ff 0xfffffff290
 becomes 0xc00 0xff6000fffe0ff 0xfffffff290
 becomes 0xc10 0xff6000fffe0ff 0xfffffff290
 becomes 0xc20 0xff6000fffe0ff 0xfffffff290
 becomes 0xc30 0xff6000fffe0ff 0xfffffff290
 becomes 0xc40 0xff6000fffe0ff 0xfffffff290
 becomes 0xc50 0xff6000fffe0ff 0xfffffff290
 becomes 0xc60 0xff6000fffe0ff 0xfffffff290
 becomes 0xc70 0xff6000fffe0ff 0xfffffff290
 becomes 0xc80 0xff6000fffe0ff 0xfffffff290
 becomes 0xc90 0xff6000fffe0ff 0xfffffff290
 becomes 0xca0 0xff6000fffe0ff 0xfffffff290
 becomes 0xcb0 0xff6000fffe0ff 0xfffffff290
 becomes 0xcc0 0xff6000fffe0ff 0xfffffff290
 becomes 0xcd0 0xff6000fffe0ff 0xfffffff290
 becomes 0xce0 0xff6000fffe0ff 0xfffffff290
 becomes 0xcf0 0xff6000fffe0ff 0xfffffff290
 becomes 0xd00 0xff6000fffe0ff 0xfffffff290
 becomes 0xd10 0xff6000fffe0ff 0xfffffff290
 becomes 0xd20 0xff6000fffe0ff 0xfffffff290
 becomes 0xd30 0xff6000fffe0ff 0xfffffff290
 becomes 0xd40 0xff6000fffe0ff 0xfffffff290
 becomes 0xd50 0xff6000fffe0ff 0xfffffff290
 becomes 0xd60 0xff6000fffe0ff 0xfffffff290
 becomes 0xd70 0xff6000fffe0ff 0xfffffff290
 becomes 0xd80 0xff6000fffe0ff 0xfffffff290
 becomes 0xd90 0xff6000fffe0ff 0xfffffff290
 becomes 0xda0 0xff6000fffe0ff 0xfffffff290
 becomes 0xdb0 0xff6000fffe0ff 0xfffffff290
 becomes 0xdc0 0xff6000fffe0ff 0xfffffff290
 becomes 0xdd0 0xff6000fffe0ff 0xfffffff290
 becomes 0xde0 0xff6000fffe0ff 0xfffffff290
 becomes 0xdf0 0xff6000fffe0ff 0xfffffff290
 becomes 0xe00 0xff6000fffe0ff 0xfffffff290
 becomes 0xe10 0xff6000fffe0ff 0xfffffff290
 becomes 0xe20 0xff6000fffe0ff 0xfffffff290
 becomes 0xe30 0xff6000fffe0ff 0xfffffff290
 becomes 0xe40 0xff6000fffe0ff 0xfffffff290
 becomes 0xe50 0xff6000fffe0ff 0xfffffff290
 becomes 0xe60 0xff6000fffe0ff 0xfffffff290
 becomes 0xe70 0xff6000fffe0ff 0xfffffff290
 becomes 0xe80 0xff6000fffe0ff 0xfffffff290
 becomes 0xe90 0xff6000fffe0ff 0xfffffff290
 becomes 0xea0 0xff6000fffe0ff 0xfffffff290
 becomes 0xeb0 0xff6000fffe0ff 0xfffffff290
 becomes 0xec0 0xff6000fffe0ff 0xfffffff290
 becomes 0xed0 0xff6000fffe0ff 0xfffffff290
 becomes 0xee0 0xff6000fffe0ff 0xfffffff290
 becomes 0xef0 0xff6000fffe0ff 0xfffffff290
 becomes 0xf00 0xfe2000fffe0ff 0xfffffff290
 becomes 0xf10 0x4ff60000000014 0x181a14723f
 becomes 0xf20 0xff6000fffe0ff 0xfffffff290
 becomes 0xf30 0xff6000fffe0ff 0xfffffff290
 becomes 0xf40 0xff6000fffe0ff 0xfffffff290
 becomes 0xf50 0xff6000fffe0ff 0xfffffff290
 becomes 0xf60 0xff6000fffe0ff 0xfffffff290
 becomes 0xf70 0xff6000fffe0ff 0xfffffff290
 becomes 0xf80 0xff6000fffe0ff 0xfffffff290
 becomes 0xf90 0xff6000fffe0ff 0xfffffff290
 becomes 0xfa0 0xff6000fffe0ff 0xfffffff290
 becomes 0xfb0 0xff6000fffe0ff 0xfffffff290
 becomes 0xfc0 0xff6000fffe0ff 0xfffffff290
 becomes 0xfd0 0xff6000fffe0ff 0xfffffff290
 becomes 0xfe0 0xff6000fffe0ff 0xfffffff290
 becomes 0xff0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1000 0xff6000fffe0ff 0xfffffff290
 becomes 0x1010 0xff6000fffe0ff 0xfffffff290
 becomes 0x1020 0xff6000fffe0ff 0xfffffff290
 becomes 0x1030 0xff6000fffe0ff 0xfffffff290
 becomes 0x1040 0xff6000fffe0ff 0xfffffff290
 becomes 0x1050 0xff6000fffe0ff 0xfffffff290
 becomes 0x1060 0xff6000fffe0ff 0xfffffff290
 becomes 0x1070 0xff6000fffe0ff 0xfffffff290
 becomes 0x1080 0xff6000fffe0ff 0xfffffff290
 becomes 0x1090 0xff6000fffe0ff 0xfffffff290
 becomes 0x10a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x10b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x10c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x10d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x10e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x10f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1100 0xff6000fffe0ff 0xfffffff290
 becomes 0x1110 0xff6000fffe0ff 0xfffffff290
 becomes 0x1120 0xff6000fffe0ff 0xfffffff290
 becomes 0x1130 0xff6000fffe0ff 0xfffffff290
 becomes 0x1140 0xff6000fffe0ff 0xfffffff290
 becomes 0x1150 0xff6000fffe0ff 0xfffffff290
 becomes 0x1160 0xff6000fffe0ff 0xfffffff290
 becomes 0x1170 0xff6000fffe0ff 0xfffffff290
 becomes 0x1180 0xff6000fffe0ff 0xfffffff290
 becomes 0x1190 0xff6000fffe0ff 0xfffffff290
 becomes 0x11a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x11b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x11c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x11d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x11e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x11f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1200 0xff6000fffe0ff 0xfffffff290
 becomes 0x1210 0xff6000fffe0ff 0xfffffff290
 becomes 0x1220 0xff6000fffe0ff 0xfffffff290
 becomes 0x1230 0xff6000fffe0ff 0xfffffff290
 becomes 0x1240 0xff6000fffe0ff 0xfffffff290
 becomes 0x1250 0xff6000fffe0ff 0xfffffff290
 becomes 0x1260 0xfe2000fffe0ff 0xfffffff290
 becomes 0x1270 0x1e240000000010 0xc0610723f
 becomes 0x15e0 0xe360000000014 0xa0414723f
 becomes 0x15f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1600 0xff6000fffe0ff 0xfffffff290
 becomes 0x1610 0xff6000fffe0ff 0xfffffff290
 becomes 0x1620 0xff6000fffe0ff 0xfffffff290
 becomes 0x1630 0xff6000fffe0ff 0xfffffff290
 becomes 0x1640 0xff6000fffe0ff 0xfffffff290
 becomes 0x1650 0xff6000fffe0ff 0xfffffff290
 becomes 0x1660 0xff6000fffe0ff 0xfffffff290
 becomes 0x1670 0xff6000fffe0ff 0xfffffff290
 becomes 0x1680 0xff6000fffe0ff 0xfffffff290
 becomes 0x1690 0xff6000fffe0ff 0xfffffff290
 becomes 0x16a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x16b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x16c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x16d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x16e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x16f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1700 0xff6000fffe0ff 0xfffffff290
 becomes 0x1710 0xff6000fffe0ff 0xfffffff290
 becomes 0x1720 0xff6000fffe0ff 0xfffffff290
 becomes 0x1730 0xff6000fffe0ff 0xfffffff290
 becomes 0x1740 0xff6000fffe0ff 0xfffffff290
 becomes 0x1750 0xff6000fffe0ff 0xfffffff290
 becomes 0x1760 0xff6000fffe0ff 0xfffffff290
 becomes 0x1770 0xff6000fffe0ff 0xfffffff290
 becomes 0x1780 0xff6000fffe0ff 0xfffffff290
 becomes 0x1790 0xff6000fffe0ff 0xfffffff290
 becomes 0x17a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x17b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x17c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x17d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x17e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x17f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1800 0xff6000fffe0ff 0xfffffff290
 becomes 0x1810 0xff6000fffe0ff 0xfffffff290
 becomes 0x1820 0xff6000fffe0ff 0xfffffff290
 becomes 0x1830 0xff6000fffe0ff 0xfffffff290
 becomes 0x1840 0xff6000fffe0ff 0xfffffff290
 becomes 0x1850 0xff6000fffe0ff 0xfffffff290
 becomes 0x1860 0xff6000fffe0ff 0xfffffff290
 becomes 0x1870 0xff6000fffe0ff 0xfffffff290
 becomes 0x1880 0xff6000fffe0ff 0xfffffff290
 becomes 0x1890 0xff6000fffe0ff 0xfffffff290
 becomes 0x18a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x18b0 0xff6000fffe0ff 0xfffffff290
 becomes 0x18c0 0xff6000fffe0ff 0xfffffff290
 becomes 0x18d0 0xff6000fffe0ff 0xfffffff290
 becomes 0x18e0 0xff6000fffe0ff 0xfffffff290
 becomes 0x18f0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1900 0xff6000fffe0ff 0xfffffff290
 becomes 0x1910 0xff6000fffe0ff 0xfffffff290
 becomes 0x1920 0xff6000fffe0ff 0xfffffff290
 becomes 0x1930 0xfe2000fffe0ff 0xfffffff290
 becomes 0x1940 0x1e240000000014 0xc0814723f

ptx sm_120 "mma" "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f32.bf16.bf16.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9, %r10, %r11}, {%f12, %f13, %f14, %f15}, %r16, 0"
 becomes 0x160 0x20ff60000045a0c 0x80404723c
 becomes 0x170 0xff6000fffe0ff 0xfffffff290
 becomes 0x180 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.tf32.tf32.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9, %r10, %r11}, {%f12, %f13, %f14, %f15}, %r16, 0"
 becomes 0x160 0x20ff60000081a0c 0x80404723c
 becomes 0x170 0xff6000fffe0ff 0xfffffff290
 becomes 0x180 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5}, {%r6, %r7}, {%f8, %f9, %f10, %f11}, %r12, 0"
 becomes 0x120 0x20ff60000001a08 0x60404723c
 becomes 0x130 0xff6000fffe0ff 0xfffffff290
 becomes 0x140 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "mma.sp.sync.aligned.m16n8k32.row.col.f32.f16.f16.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9, %r10, %r11}, {%f12, %f13, %f14, %f15}, %r16, 1"
 becomes 0x160 0x20fe20000000f00 0x157202
 becomes 0x170 0xfce0000000f00 0x19000007802
 becomes 0x180 0x2fea0003c00000 0x207944
 becomes 0x190 0xff60000005a04 0x14080c04723c
 becomes 0x1a0 0xff6000fffe0ff 0xfffffff290
 becomes 0x1b0 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "wmma.mma.sync.aligned.row.col.m16n16k16.f32.f32 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7}, {%r8, %r9, %r10, %r11, %r12, %r13, %r14, %r15}, {%r16, %r17, %r18, %r19, %r20, %r21, %r22, %r23}, {%f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31}"
 becomes 0x210 0x20ff6000000180c 0x8040c723c
 becomes 0x220 0xff60000001810 0xa0410723c
 becomes 0x230 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "wmma.mma.sync.aligned.row.col.m16n16k16.s32.s8.s8.s32 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11}, {%r12, %r13, %r14, %r15, %r16, %r17, %r18, %r19}"
 becomes 0x150 0x20ff60000405408 0x4087237
 becomes 0x160 0xff6000040540c 0x6040c7237
 becomes 0x170 0xfe8000fffe0ff 0xfffffff290

ptx sm_120 "mma" "wmma.load.a.sync.aligned.row.m16n16k16.shared.f16 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7}, [%r8], 16"
 becomes 0xa0 0xea40000000000 0x67919
 becomes 0xb0 0x104fe40000011606 0x3ff047819
 becomes 0xc0 0x1fe400078ec0ff 0x706057812
 becomes 0xd0 0xfe20000011606 0x4ff067819
 becomes 0xe0 0xfc600078e00ff 0x804047824
 becomes 0xf0 0xfe400000006ff 0x306067819
 becomes 0x100 0xfca00078ee205 0x804057812
 becomes 0x110 0xfca00078e0206 0x1005057824
 becomes 0x120 0x20fcc00078e08ff 0x5057211
 becomes 0x130 0xe280000000200 0x504783b

ptx sm_120 "mma" "wmma.store.d.sync.aligned.row.m16n16k16.global.f32 [%l0], {%f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8}, 16"
 becomes 0x120 0x1e220000000000 0xf7919
 becomes 0x130 0x1efe200000001ff 0xff037431
 becomes 0x140 0x1fe400078ec0ff 0x30f027812
 becomes 0x150 0xfca000001160f 0x2ff0f7819
 becomes 0x160 0xfc600078e0002 0x80f027825
 becomes 0x170 0x20fc800078018ff 0x402047211
 becomes 0x180 0xfca00000f1c03 0x502057211
 becomes 0x190 0xfe8000c101b04 0x604007986
 becomes 0x1a0 0xfe8000c101b04 0x2000804007986
 becomes 0x1b0 0xfe8000c101b04 0x200a04007986
 becomes 0x1c0 0xfe2000c101b04 0x2200c04007986

ptx sm_120 "mma" "wmma.mma.sync.aligned.row.row.m16n16k16.f16.f16 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11}, {%r12, %r13, %r14, %r15, %r16, %r17, %r18, %r19}, {%r20, %r21, %r22, %r23}"
 becomes 0x1d0 0x20ff6000000080c 0x80408723c
 becomes 0x1e0 0xff6000000080e 0xa040a723c
 becomes 0x1f0 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "wmma.mma.sync.aligned.row.col.m16n16k16.f32.bf16.bf16.f32 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7}, {%r8, %r9, %r10, %r11}, {%r12, %r13, %r14, %r15}, {%f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23}"
 becomes 0x190 0x20ff6000004180c 0x8040c723c
 becomes 0x1a0 0xff60000041810 0xa0410723c
 becomes 0x1b0 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "wmma.mma.sync.aligned.row.col.m16n16k8.f32.tf32.tf32.f32 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7}, {%r8, %r9, %r10, %r11}, {%r12, %r13, %r14, %r15}, {%f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23}"
 becomes 0x190 0x20ff60000085008 0xc08723c
 becomes 0x1a0 0xff60000085004 0x110c04723c
 becomes 0x1b0 0xfee000fffe0ff 0xfffffff290
 becomes 0x1c0 0xff60000085008 0x100e08723c
 becomes 0x1d0 0xff60000085004 0x120e04723c
 becomes 0x1e0 0xfec000fffe0ff 0xfffffff290

ptx sm_120 "mma" "wmma.load.a.sync.aligned.row.m16n16k16.global.f16 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7}, [%l8], 16"
 becomes 0xa0 0xea20000000000 0x97919
 becomes 0xb0 0x1fe200000001ff 0xff077431
 becomes 0xc0 0x4fe400078ec0ff 0x309067812
 becomes 0xd0 0xfca0000011609 0x2ff097819
 becomes 0xe0 0xfc600078e0006 0x809067825
 becomes 0xf0 0x20fc800078010ff 0x406047211
 becomes 0x100 0xfca00000f1407 0x506057211
 becomes 0x110 0xea8000c1e1900 0x404077981
 becomes 0x120 0xee8000c1e1900 0x1000404097981
 becomes 0x130 0xf28000c1e1900 0x1004040b7981
 becomes 0x140 0xf28000c1e1900 0x11004040d7981

ptx sm_120 "mma" "wmma.load.b.sync.aligned.col.m16n16k16.shared.f16 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7}, [%r8], 16"
 becomes 0xa0 0xea40000000000 0x67919
 becomes 0xb0 0x104fe40000011606 0x3ff047819
 becomes 0xc0 0x1fe400078ec0ff 0x706057812
 becomes 0xd0 0xfe20000011606 0x4ff067819
 becomes 0xe0 0xfc600078e00ff 0x804047824
 becomes 0xf0 0xfe400078e18ff 0x506057211
 becomes 0x100 0xfca00078ee2ff 0x804047812
 becomes 0x110 0xfca00078e0204 0x1005057824
 becomes 0x120 0x20fcc00078e08ff 0x5057211
 becomes 0x130 0xe280000000200 0x504783b

ptx sm_120 "mma" "wmma.load.c.sync.aligned.row.m16n16k16.global.f32 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7}, [%l8], 16"
 becomes 0xa0 0xea20000000000 0x97919
 becomes 0xb0 0x1fe200000001ff 0xff077431
 becomes 0xc0 0x4fe400078ec0ff 0x309067812
 becomes 0xd0 0xfca0000011609 0x2ff097819
 becomes 0xe0 0xfc600078e0006 0x809067825
 becomes 0xf0 0x20fc800078018ff 0x406047211
 becomes 0x100 0xfca00000f1c07 0x506057211
 becomes 0x110 0xea8000c1e1b00 0x404067981
 becomes 0x120 0xee8000c1e1b00 0x2000404087981
 becomes 0x130 0xf28000c1e1b00 0x2004040a7981
 becomes 0x140 0xf28000c1e1b00 0x22004040c7981

ptx sm_120 "mma" "wmma.store.d.sync.aligned.row.m16n16k16.shared.f32 [%r0], {%f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8}, 16"
 becomes 0x120 0x1fe240000000000 0x37919
 becomes 0x130 0x1fe40000011603 0x2ff027819
 becomes 0x140 0xfc800078ec0ff 0x303037812
 becomes 0x150 0xfca00078e18ff 0x302037211
 becomes 0x160 0x20fca00078e0000 0x803007824
 becomes 0x170 0xfe80000000a00 0x400007388
 becomes 0x180 0xfe80000000a00 0x2000600007388
 becomes 0x190 0xfe80000000a00 0x200800007388
 becomes 0x1a0 0xfe20000000a00 0x2200a00007388

ptx sm_120 "mma" "ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%r0}, [%r1]"
 becomes 0xa0 0x21e280000000000 0x5783b

ptx sm_120 "mma" "ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%r0, %r1, %r2, %r3}, [%r4]"
 becomes 0xa0 0x21e280000000200 0x4783b

ptx sm_120 "mma" "ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%r0, %r1, %r2, %r3}, [%r4]"
 becomes 0xa0 0x21e280000004200 0x4783b

ptx sm_120f "mma" "ldmatrix.sync.aligned.m16n16.x1.trans.shared.b8 {%r0, %r1}, [%r2]"
 becomes 0xa0 0x21e280000013800 0x4783b

ptx sm_120f "mma" "ldmatrix.sync.aligned.m8n16.x1.shared.b8x16.b4x16_p64 {%r0}, [%r1]"
 becomes 0xa0 0x21e28000000a800 0x5783b

ptx sm_120 "mma" "ldmatrix.sync.aligned.m8n8.x2.shared.b16 {%r0, %r1}, [%r2]"
 becomes 0xa0 0x21e280000000100 0x4783b

ptx sm_120 "mma" "ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16 {%r0}, [%r1]"
 becomes 0xa0 0x21e280000004000 0x5783b

ptx sm_120 "mma" "ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%r0, %r1}, [%r2]"
 becomes 0xa0 0x21e280000004100 0x4783b

ptx sm_120f "mma" "ldmatrix.sync.aligned.m16n16.x2.trans.shared.b8 {%r0, %r1, %r2, %r3}, [%r4]"
 becomes 0xa0 0x21e280000013900 0x4783b

ptx sm_120f "mma" "ldmatrix.sync.aligned.m8n16.x4.shared.b8x16.b6x16_p32 {%r0, %r1, %r2, %r3}, [%r4]"
 becomes 0xa0 0x21e28000000b200 0x4783b

ptx sm_120 "mma" "stmatrix.sync.aligned.m8n8.x1.shared.b16 [%r0], {%r1}"
 becomes 0xb0 0x20fe20000000000 0x500007844

ptx sm_120 "mma" "stmatrix.sync.aligned.m8n8.x4.trans.shared.b16 [%r0], {%r1, %r2, %r3, %r4}"
 becomes 0xe0 0x20fe20000004200 0x400007844

ptx sm_120f "mma" "stmatrix.sync.aligned.m16n8.x1.trans.shared.b8 [%r0], {%r1}"
 becomes 0xb0 0x20fe20000008800 0x500007844

ptx sm_120 "mma" "stmatrix.sync.aligned.m8n8.x2.shared.b16 [%r0], {%r1, %r2}"
 becomes 0xc0 0x20fe20000000100 0x400007844

ptx sm_120 "mma" "stmatrix.sync.aligned.m8n8.x4.shared.b16 [%r0], {%r1, %r2, %r3, %r4}"
 becomes 0xe0 0x20fe20000000200 0x400007844

ptx sm_120 "mma" "stmatrix.sync.aligned.m8n8.x1.trans.shared.b16 [%r0], {%r1}"
 becomes 0xb0 0x20fe20000004000 0x500007844

ptx sm_120 "mma" "stmatrix.sync.aligned.m8n8.x2.trans.shared.b16 [%r0], {%r1, %r2}"
 becomes 0xc0 0x20fe20000004100 0x400007844

ptx sm_120f "mma" "stmatrix.sync.aligned.m16n8.x4.trans.shared.b8 [%r0], {%r1, %r2, %r3, %r4}"
 becomes 0xe0 0x20fe20000008a00 0x400007844

ptx sm_120 "mma" "movmatrix.sync.aligned.m8n8.trans.b16 %r0, %r1"
 becomes 0xa0 0x21e280000000000 0x5723a

ptx sm_120 "bulk copy" "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%u0], [%w1], %u2, [%u3]"
 becomes 0xd0 0xea20000008800 0xc79c3
 becomes 0xe0 0xfe20008000000 0x600047c82
 becomes 0xf0 0xfe20008000000 0xff00057c82
 becomes 0x120 0xfe200080102ff 0x8040b7899
 becomes 0x150 0x4fe2000bf05070 0xc0b00728c
 becomes 0x180 0x2fe20000000f00 0x27802
 becomes 0x190 0xfe200000001ff 0xff057431
 becomes 0x1a0 0xfe20008000f00 0x600047c02
 becomes 0x1b0 0xfe20008000f00 0x7000a7c02
 becomes 0x1c0 0xfe40008000f00 0x400067c02
 becomes 0x1d0 0xe620000000a00 0x100000002027b82
 becomes 0x1e0 0xfe20008000f00 0x500077c02
 becomes 0x1f0 0xfe20008000f00 0x800087c02
 becomes 0x200 0xfe20000000f00 0xff000b7202
 becomes 0x210 0xfce000001ff00 0xc7805
 becomes 0x220 0xfce0000000000 0x1014794e
 becomes 0x230 0x3fea0003c00000 0x2007343
 becomes 0x240 0xfea0003800000 0x794d
 becomes 0x250 0xfe20008011608 0x4ff087899
 becomes 0x260 0xfc60003f0f070 0x8781c
 becomes 0x270 0x3fd800080000ff 0x541008087896
 becomes 0x280 0xfe20003820000 0xff082f
 becomes 0x290 0x11d80008000208 0x6040073ba
 becomes 0x2a0 0xfe40000f0e170 0x80181c
 becomes 0x2b0 0xfd60003f2e170 0x80781c
 becomes 0x2c0 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes [%u0], [%w1], %u2, [%u3]"
 becomes 0x100 0xfe20008011604 0x4ff087899
 becomes 0x110 0xfe40003f0f070 0x8781c
 becomes 0x120 0xfe20008000000 0x900047c82
 becomes 0x130 0x1fd800080000ff 0x541008087896
 becomes 0x140 0xfe20003820000 0xff082f
 becomes 0x150 0x11d80008000208 0x6040073ba
 becomes 0x160 0xfe40000f0e170 0x80181c
 becomes 0x170 0xfd60003f2e170 0x80781c
 becomes 0x180 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [%u0], [%w1], %u2, [%u3], 3"
 becomes 0x100 0x2fe20000000f00 0x800027802
 becomes 0x110 0xfe200000001ff 0xff057431
 becomes 0x120 0xfe20008000f00 0x400047c02
 becomes 0x130 0xfe200000001ff 0x3ff097431
 becomes 0x140 0xfe40008000f00 0x700067c02
 becomes 0x150 0xe620000000a00 0x100000002027b82
 becomes 0x160 0xfe20008000f00 0x800077c02
 becomes 0x170 0xfe20008000f00 0x500087c02
 becomes 0x180 0xfe20008000f00 0x6000a7c02
 becomes 0x190 0xfce0000000f00 0xff000b7202
 becomes 0x1a0 0xfce0000000000 0x1014794e
 becomes 0x1b0 0x3fea0003c00000 0x2007343
 becomes 0x1c0 0xfea0003800000 0x794d

ptx sm_120 "bulk copy" "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [%u0], [%w1], %u2, [%u3], %w4"
 becomes 0x100 0xea20000008800 0xd79c3
 becomes 0x110 0xfe20008000000 0x800047c82
 becomes 0x120 0xfe20008000000 0xff00057c82
 becomes 0x150 0xfc600080102ff 0x804047899
 becomes 0x190 0x4fe2000bf05070 0xd0400728c
 becomes 0x1d0 0x2fe20000000f00 0x27802
 becomes 0x1e0 0xfe200000001ff 0xff057431
 becomes 0x1f0 0xfe20008000f00 0x800047c02
 becomes 0x200 0xfe20008000f00 0x9000a7c02
 becomes 0x210 0xfe40008000f00 0x600067c02
 becomes 0x220 0xe620000000a00 0x100000002027b82
 becomes 0x230 0xfe20008000f00 0x700077c02
 becomes 0x240 0xfe20008000f00 0xa00087c02
 becomes 0x250 0xfe20000000f00 0xff000b7202
 becomes 0x260 0xfe20008000f00 0xb000c7c02
 becomes 0x270 0xfce0008000f00 0xc000d7c02
 becomes 0x280 0xfce0000000000 0x1014794e
 becomes 0x290 0x3fea0003c00000 0x2007343
 becomes 0x2a0 0xfea0003800000 0x794d
 becomes 0x2b0 0xfe2000801160a 0x4ff0a7899
 becomes 0x2c0 0xfc60003f0f070 0x8781c
 becomes 0x2d0 0x3fd800080000ff 0x54100a0a7896
 becomes 0x2e0 0xfe20003820000 0xff082f
 becomes 0x2f0 0x11d8000800120a 0x408060073ba
 becomes 0x300 0xfe40000f0e170 0x80181c
 becomes 0x310 0xfd60003f2e170 0x80781c
 becomes 0x320 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes [%u0], [%u1], %u2, [%u3]"
 becomes 0xf0 0xfe20008011607 0x4ff077899
 becomes 0x100 0xfc60003f0f070 0x8781c
 becomes 0x110 0x1fd800080000ff 0x541007077896
 becomes 0x120 0xfe20003820000 0xff082f
 becomes 0x130 0x11d80008000607 0x4060073ba
 becomes 0x140 0xfe40000f0e170 0x80181c
 becomes 0x150 0xfd60003f2e170 0x80781c
 becomes 0x160 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.global.shared::cta.bulk_group [%w0], [%u1], %u2"
 becomes 0xf0 0xfc60008011604 0x4ff077899
 becomes 0x100 0xfe20008000000 0x800047c82
 becomes 0x110 0xfd200080000ff 0x541007077896
 becomes 0x120 0x3e40008000407 0x4060073ba

ptx sm_120 "bulk copy" "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u32 [%w0], [%u1], %u2"
 becomes 0xf0 0xfe20008011604 0x4ff077899
 becomes 0x100 0xfe40003f0f070 0x8781c
 becomes 0x110 0xfe20008000000 0x800047c82
 becomes 0x120 0x1fd800080000ff 0x541007077896
 becomes 0x130 0xfe20003820000 0xff082f
 becomes 0x140 0x11d80008000407 0x4060073bb
 becomes 0x150 0xfe40000f0e170 0x80181c
 becomes 0x160 0xfd60003f2e170 0x80781c
 becomes 0x170 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.f32 [%w0], [%u1], %u2"
 becomes 0xf0 0xfe20008011604 0x4ff077899
 becomes 0x100 0xfe40003f0f070 0x8781c
 becomes 0x110 0xfe20008000000 0x800047c82
 becomes 0x120 0x1fd800080000ff 0x541007077896
 becomes 0x130 0xfe20003820000 0xff082f
 becomes 0x140 0x11d800080a0407 0x4060073bb
 becomes 0x150 0xfe40000f0e170 0x80181c
 becomes 0x160 0xfd60003f2e170 0x80781c
 becomes 0x170 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.reduce.async.bulk.global.shared::cta.bulk_group.min.f16 [%w0], [%u1], %u2"
 becomes 0xf0 0xfe20008011604 0x4ff077899
 becomes 0x100 0xfe40003f0f070 0x8781c
 becomes 0x110 0xfe20008000000 0x800047c82
 becomes 0x120 0x1fd800080000ff 0x541007077896
 becomes 0x130 0xfe20003820000 0xff082f
 becomes 0x140 0x11d80008880407 0x4060073bb
 becomes 0x150 0xfe40000f0e170 0x80181c
 becomes 0x160 0xfd60003f2e170 0x80781c
 becomes 0x170 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.reduce.async.bulk.global.shared::cta.bulk_group.xor.b64 [%w0], [%u1], %u2"
 becomes 0xf0 0xfe20008011604 0x4ff077899
 becomes 0x100 0xfe40003f0f070 0x8781c
 becomes 0x110 0xfe20008000000 0x800047c82
 becomes 0x120 0x1fd800080000ff 0x541007077896
 becomes 0x130 0xfe20003820000 0xff082f
 becomes 0x140 0x11d8000b840407 0x4060073bb
 becomes 0x150 0xfe40000f0e170 0x80181c
 becomes 0x160 0xfd60003f2e170 0x80781c
 becomes 0x170 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.prefetch.L2.global [%w0], %u1"
 becomes 0xe0 0xfc60008011604 0x4ff067899
 becomes 0xf0 0xfe20008000000 0x700047c82
 becomes 0x100 0xfd200080000ff 0x541006067896
 becomes 0x110 0x3e40008000006 0x40073bc

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2}], [%u3]"
 becomes 0xe0 0xe620000008800 0xc79c3
 becomes 0xf0 0xfe20008000000 0x800047c82
 becomes 0x100 0xfe20008000000 0xff00057c82
 becomes 0x130 0xfe200080102ff 0x8040b7899
 becomes 0x160 0x2fe2000bf05070 0xc0b00728c
 becomes 0x190 0x3e20000100a00 0xff01007387
 becomes 0x1a0 0xfe20000000f00 0x4000007802
 becomes 0x1b0 0x1fe200000001ff 0xff057431
 becomes 0x1c0 0xfe20008000f00 0x800047c02
 becomes 0x1d0 0xfe200000001ff 0xff0f7431
 becomes 0x1e0 0xfe20008000f00 0xa00087c02
 becomes 0x1f0 0x2220000000a00 0x100000000027b82
 becomes 0x200 0xfe20008000f00 0x9000e7c02
 becomes 0x210 0xfe20008000f00 0x400067c02
 becomes 0x220 0xfce0008000f00 0x500077c02
 becomes 0x230 0xfce0000000000 0x1014794e
 becomes 0x240 0x3fea0003c00000 0x2007343
 becomes 0x250 0xfea0003800000 0x794d
 becomes 0x260 0x1fda0003f0f070 0x8781c
 becomes 0x270 0xfe20003820000 0xff082f
 becomes 0x280 0x11d80008000000 0x8040075b4
 becomes 0x290 0xfe40000f0e170 0x80181c
 becomes 0x2a0 0xfd60003f2e170 0x80781c
 becomes 0x2b0 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2, %u3}], [%u4]"
 becomes 0xe0 0xe620000008800 0x779c3
 becomes 0xf0 0xfe20008000000 0x800047c82
 becomes 0x100 0xfe20008000000 0xff00057c82
 becomes 0x120 0xfe200080102ff 0x804047899
 becomes 0x160 0x2fe2000bf05070 0x70400728c
 becomes 0x190 0x3e20000100a00 0xff01007387
 becomes 0x1a0 0xfe20000000f00 0x2800007802
 becomes 0x1b0 0x1fe200000001ff 0xff057431
 becomes 0x1c0 0xfe20008000f00 0x800047c02
 becomes 0x1d0 0xfe200000001ff 0xff0f7431
 becomes 0x1e0 0xfe20008000f00 0xa00087c02
 becomes 0x1f0 0x2220000000a00 0x100000000027b82
 becomes 0x200 0xfe20008000f00 0xb00097c02
 becomes 0x210 0xfe20008000f00 0x9000e7c02
 becomes 0x220 0xfe20008000f00 0x600067c02
 becomes 0x230 0xfce0008000f00 0x500077c02
 becomes 0x240 0xfce0000000000 0x1014794e
 becomes 0x250 0x3fea0003c00000 0x2007343
 becomes 0x260 0xfea0003800000 0x794d
 becomes 0x270 0xfe20003f0f070 0x8781c
 becomes 0x280 0x1fd80008000000 0x600047c82
 becomes 0x290 0xfe20003820000 0xff082f
 becomes 0x2a0 0x11d80008008000 0x8040075b4
 becomes 0x2b0 0xfe40000f0e170 0x80181c
 becomes 0x2c0 0xfd60003f2e170 0x80781c
 becomes 0x2d0 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [%u0], [%w1, {%u2, %u3}], [%u4], 3"
 becomes 0x130 0x3e20000100a00 0xff01007387
 becomes 0x140 0xfe20000000f00 0x1000007802
 becomes 0x150 0x1fe200000001ff 0xff057431
 becomes 0x160 0xfe20008000f00 0x400047c02
 becomes 0x170 0xfe200000001ff 0x3ff0d7431
 becomes 0x180 0xfe20008000f00 0x800067c02
 becomes 0x190 0x2220000000a00 0x100000000027b82
 becomes 0x1a0 0xfe20008000f00 0x900077c02
 becomes 0x1b0 0xfe20008000f00 0x500087c02
 becomes 0x1c0 0xfe20008000f00 0x600097c02
 becomes 0x1d0 0xfe20008000f00 0x7000e7c02
 becomes 0x1e0 0xfce0000000f00 0xff000f7202
 becomes 0x1f0 0xfce0000000000 0x1014794e
 becomes 0x200 0x3fea0003c00000 0x2007343
 becomes 0x210 0xfea0003800000 0x794d

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2, %u3, %u4, %u5, %u6}], [%u7]"
 becomes 0x150 0x1fda0003f0f070 0x8781c
 becomes 0x160 0xfe20003820000 0xff082f
 becomes 0x170 0x11d80008108000 0x8040075b4
 becomes 0x180 0xfe40000f0e170 0x80181c
 becomes 0x190 0xfd60003f2e170 0x80781c
 becomes 0x1a0 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2, %u3, %u4}], [%u5], {%h6}"
 becomes 0xf0 0xe620000008800 0x1179c3
 becomes 0x100 0xfe20008000000 0x800047c82
 becomes 0x110 0xfe20008000000 0xff00057c82
 becomes 0x140 0xfe200080102ff 0x804047899
 becomes 0x180 0x2fe2000bf05070 0x110400728c
 becomes 0x1c0 0x203e20000100400 0x1007387
 becomes 0x1d0 0x1fe20000000f00 0x3800027802
 becomes 0x1e0 0xfe200000001ff 0xff057431
 becomes 0x1f0 0xfe20008000f00 0x800047c02
 becomes 0x200 0x3e20000100a00 0x8ff01007387
 becomes 0x210 0xfe400000001ff 0xff0f7431
 becomes 0x220 0xe220000000a00 0x100000002027b82
 becomes 0x230 0xfe20008000f00 0xa00087c02
 becomes 0x240 0xfe20008000f00 0xb00097c02
 becomes 0x250 0xfe20008000f00 0xc000a7c02
 becomes 0x260 0xfe20008000f00 0x9000e7c02
 becomes 0x270 0xfe20008000f00 0x600067c02
 becomes 0x280 0xfce0008000f00 0x700077c02
 becomes 0x290 0xfce0000000000 0x1014794e
 becomes 0x2a0 0x3fea0003c00000 0x2007343
 becomes 0x2b0 0xfea0003800000 0x794d
 becomes 0x2c0 0xfe20003f0f070 0x8781c
 becomes 0x2d0 0xfe20008000000 0x600047c82
 becomes 0x2e0 0x20fe200000000ff 0x541000007816
 becomes 0x2f0 0x1fd40008000000 0x700057c82
 becomes 0x300 0xfda0003820000 0xff082f
 becomes 0x310 0x1fe400008e0000 0x612ca
 becomes 0x320 0xfd60000f0e170 0x80181c
 becomes 0x330 0x1e20008050006 0x8040073b4
 becomes 0x340 0xfe20003f2e170 0x80781c
 becomes 0x350 0xfd8000393ffff 0xfffffffd00e80947

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2, %u3, %u4, %u5, %u6}], [%u7]"
 becomes 0xe0 0xe620000008800 0x1379c3
 becomes 0xf0 0xfe20008000000 0x800047c82
 becomes 0x100 0xfe20008000000 0xff00057c82
 becomes 0x140 0xfe200080102ff 0x804047899
 becomes 0x180 0x2fe2000bf05070 0x130400728c
 becomes 0x1e0 0x3e20000100a00 0xff01007387
 becomes 0x1f0 0xfe20000000f00 0x3000007802
 becomes 0x200 0x1fe200000001ff 0xff057431
 becomes 0x210 0xfe20008000f00 0x800047c02
 becomes 0x220 0xfe200000001ff 0xff0f7431
 becomes 0x230 0xfe20008000f00 0xa00087c02
 becomes 0x240 0x2220000000a00 0x100000000027b82
 becomes 0x250 0xfe20008000f00 0xb00097c02
 becomes 0x260 0xfe20008000f00 0xc000a7c02
 becomes 0x270 0xfe20008000f00 0xd000b7c02
 becomes 0x280 0xfe20008000f00 0xe000c7c02
 becomes 0x290 0xfe20008000f00 0x9000e7c02
 becomes 0x2a0 0xfe20008000f00 0x600067c02
 becomes 0x2b0 0xfce0008000f00 0x700077c02
 becomes 0x2c0 0xfce0000000000 0x1014794e
 becomes 0x2d0 0x3fea0003c00000 0x2007343
 becomes 0x2e0 0xfea0003800000 0x794d
 becomes 0x2f0 0xfe20003f0f070 0x8781c
 becomes 0x300 0xfe20008000000 0x600047c82
 becomes 0x310 0x1fd60008000000 0x700057c82
 becomes 0x320 0xfe20003820000 0xff082f
 becomes 0x330 0x11d80008020000 0x8040075b4
 becomes 0x340 0xfe40000f0e170 0x80181c
 becomes 0x350 0xfd60003f2e170 0x80781c
 becomes 0x360 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%w0, {%u1, %u2}], [%u3]"
 becomes 0x110 0x3e40008008000 0x8040073b5

ptx sm_120 "bulk copy" "cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group [%w0, {%u1, %u2}], [%u3]"
 becomes 0x110 0x1fda0003f0f070 0x8781c
 becomes 0x120 0xfe20003820000 0xff082f
 becomes 0x130 0x11d80008008000 0x8040073b6
 becomes 0x140 0xfe40000f0e170 0x80181c
 becomes 0x150 0xfd60003f2e170 0x80781c
 becomes 0x160 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.reduce.async.bulk.tensor.2d.global.shared::cta.max.bulk_group [%w0, {%u1, %u2}], [%u3]"
 becomes 0x110 0x1fda0003f0f070 0x8781c
 becomes 0x120 0xfe20003820000 0xff082f
 becomes 0x130 0x11d80009008000 0x8040073b6
 becomes 0x140 0xfe40000f0e170 0x80181c
 becomes 0x150 0xfd60003f2e170 0x80781c
 becomes 0x160 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.prefetch.tensor.2d.L2.global [%w0, {%u1, %u2}]"
 becomes 0xf0 0x3e40008008000 0x6040075b8

ptx sm_120 "bulk copy" "cp.async.bulk.commit_group"
 becomes 0x90 0x1e20000000000 0x79b7

ptx sm_120 "bulk copy" "cp.async.bulk.wait_group 0"
 becomes 0x130 0xfc80000000000 0x80000000791a
 becomes 0x140 0xfe20002000000 0xff00798f

ptx sm_120 "bulk copy" "cp.async.bulk.wait_group.read 0"
 becomes 0x130 0xfc80000000000 0x80000000791a

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2, %u3, %u4}], [%u5]"
 becomes 0xe0 0xe620000008800 0x1179c3
 becomes 0xf0 0xfe20008000000 0x800047c82
 becomes 0x100 0xfe20008000000 0xff00057c82
 becomes 0x130 0xfe200080102ff 0x804047899
 becomes 0x170 0x2fe2000bf05070 0x110400728c
 becomes 0x1b0 0x3e20000100a00 0xff01007387
 becomes 0x1c0 0xfe20000000f00 0x2000007802
 becomes 0x1d0 0x1fe200000001ff 0xff057431
 becomes 0x1e0 0xfe20008000f00 0x800047c02
 becomes 0x1f0 0xfe200000001ff 0xff0f7431
 becomes 0x200 0xfe20008000f00 0xa00087c02
 becomes 0x210 0x2220000000a00 0x100000000027b82
 becomes 0x220 0xfe20008000f00 0xb00097c02
 becomes 0x230 0xfe20008000f00 0xc000a7c02
 becomes 0x240 0xfe20008000f00 0x9000e7c02
 becomes 0x250 0xfe20008000f00 0x600067c02
 becomes 0x260 0xfce0008000f00 0x700077c02
 becomes 0x270 0xfce0000000000 0x1014794e
 becomes 0x280 0x3fea0003c00000 0x2007343
 becomes 0x290 0xfea0003800000 0x794d
 becomes 0x2a0 0xfe20003f0f070 0x8781c
 becomes 0x2b0 0xfe20008000000 0x600047c82
 becomes 0x2c0 0x1fd60008000000 0x700057c82
 becomes 0x2d0 0xfe20003820000 0xff082f
 becomes 0x2e0 0x11d80008010000 0x8040075b4
 becomes 0x2f0 0xfe40000f0e170 0x80181c
 becomes 0x300 0xfd60003f2e170 0x80781c
 becomes 0x310 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2, %u3, %u4, %u5}], [%u6]"
 becomes 0xe0 0xe620000008800 0x1279c3
 becomes 0xf0 0xfe20008000000 0x800047c82
 becomes 0x100 0xfe20008000000 0xff00057c82
 becomes 0x130 0xfe200080102ff 0x804047899
 becomes 0x170 0x2fe2000bf05070 0x120400728c
 becomes 0x1c0 0x3e20000100a00 0xff01007387
 becomes 0x1d0 0xfe20000000f00 0x1800007802
 becomes 0x1e0 0x1fe200000001ff 0xff057431
 becomes 0x1f0 0xfe20008000f00 0x800047c02
 becomes 0x200 0xfe200000001ff 0xff0f7431
 becomes 0x210 0xfe20008000f00 0xa00087c02
 becomes 0x220 0x2220000000a00 0x100000000027b82
 becomes 0x230 0xfe20008000f00 0xb00097c02
 becomes 0x240 0xfe20008000f00 0xc000a7c02
 becomes 0x250 0xfe20008000f00 0xd000b7c02
 becomes 0x260 0xfe20008000f00 0x9000e7c02
 becomes 0x270 0xfe20008000f00 0x600067c02
 becomes 0x280 0xfce0008000f00 0x700077c02
 becomes 0x290 0xfce0000000000 0x1014794e
 becomes 0x2a0 0x3fea0003c00000 0x2007343
 becomes 0x2b0 0xfea0003800000 0x794d
 becomes 0x2c0 0xfe20003f0f070 0x8781c
 becomes 0x2d0 0xfe20008000000 0x600047c82
 becomes 0x2e0 0x1fd60008000000 0x700057c82
 becomes 0x2f0 0xfe20003820000 0xff082f
 becomes 0x300 0x11d80008018000 0x8040075b4
 becomes 0x310 0xfe40000f0e170 0x80181c
 becomes 0x320 0xfd60003f2e170 0x80781c
 becomes 0x330 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [%u0], [%w1, {%u2, %u3}], [%u4], %w5"
 becomes 0x110 0xe620000008800 0xe79c3
 becomes 0x120 0xfe20008000000 0x800047c82
 becomes 0x130 0xfe20008000000 0xff00057c82
 becomes 0x150 0xfc600080102ff 0x804047899
 becomes 0x1a0 0x2fe2000bf05070 0xe0400728c
 becomes 0x1e0 0xfe40008010f00 0x4000a7c02
 becomes 0x1f0 0xfe20000000f00 0x2800007802
 becomes 0x200 0x1fe200000001ff 0xff057431
 becomes 0x210 0xfe20008000f00 0x800047c02
 becomes 0x220 0xfe200000001ff 0xff0f7431
 becomes 0x230 0x1e20000100a00 0xa01007387
 becomes 0x240 0x620000000a00 0x100000000027b82
 becomes 0x250 0xfe20008000f00 0xa00087c02
 becomes 0x260 0xfe20008000f00 0xb00097c02
 becomes 0x270 0xfe20008000f00 0x9000e7c02
 becomes 0x280 0xfe20008000f00 0x600067c02
 becomes 0x290 0xfce0008000f00 0x700077c02
 becomes 0x2a0 0xfce0000000000 0x1014794e
 becomes 0x2b0 0x3fea0003c00000 0x2007343
 becomes 0x2c0 0xfea0003800000 0x794d
 becomes 0x2d0 0x1fda0003f0f070 0x8781c
 becomes 0x2e0 0xfe20003820000 0xff082f
 becomes 0x2f0 0x11d80008009000 0x408060075b4
 becomes 0x300 0xfe40000f0e170 0x80181c
 becomes 0x310 0xfd60003f2e170 0x80781c
 becomes 0x320 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [%u0], [%w1, {%u2, %u3, %u4}], [%u5], %w6"
 becomes 0x110 0xe620000008800 0xf79c3
 becomes 0x120 0xfe20008000000 0x800047c82
 becomes 0x130 0xfe20008000000 0xff00057c82
 becomes 0x160 0xfc600080102ff 0x804047899
 becomes 0x1b0 0x2fe2000bf05070 0xf0400728c
 becomes 0x200 0xfe40008010f00 0x4000c7c02
 becomes 0x210 0xfe20000000f00 0x2000007802
 becomes 0x220 0x1fe200000001ff 0xff057431
 becomes 0x230 0xfe20008000f00 0x800047c02
 becomes 0x240 0xfe200000001ff 0xff0f7431
 becomes 0x250 0x1e20000100a00 0xc01007387
 becomes 0x260 0x620000000a00 0x100000000027b82
 becomes 0x270 0xfe20008000f00 0xa00087c02
 becomes 0x280 0xfe20008000f00 0xb00097c02
 becomes 0x290 0xfe20008000f00 0xc000a7c02
 becomes 0x2a0 0xfe20008000f00 0x9000e7c02
 becomes 0x2b0 0xfe20008000f00 0x600067c02
 becomes 0x2c0 0xfce0008000f00 0x700077c02
 becomes 0x2d0 0xfce0000000000 0x1014794e
 becomes 0x2e0 0x3fea0003c00000 0x2007343
 becomes 0x2f0 0xfea0003800000 0x794d
 becomes 0x300 0x1fda0003f0f070 0x8781c
 becomes 0x310 0xfe20003820000 0xff082f
 becomes 0x320 0x11d80008011000 0x408060075b4
 becomes 0x330 0xfe40000f0e170 0x80181c
 becomes 0x340 0xfd60003f2e170 0x80781c
 becomes 0x350 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [%u0], [%w1, {%u2, %u3, %u4, %u5}], [%u6], %w7"
 becomes 0x110 0xe620000008800 0x1479c3
 becomes 0x120 0xfe20008000000 0x800047c82
 becomes 0x130 0xfe20008000000 0xff00057c82
 becomes 0x160 0xfc600080102ff 0x804047899
 becomes 0x1b0 0x2fe2000bf05070 0x140400728c
 becomes 0x210 0x1fe40008010f00 0x400027c02
 becomes 0x220 0xfe20000000f00 0x1800007802
 becomes 0x230 0xfe200000001ff 0xff057431
 becomes 0x240 0xfe20008000f00 0x800047c02
 becomes 0x250 0xfe200000001ff 0xff0f7431
 becomes 0x260 0x1e20000100a00 0x201007387
 becomes 0x270 0xfe20008000f00 0xa00087c02
 becomes 0x280 0xfe20008000f00 0xb00097c02
 becomes 0x290 0xfe20008000f00 0xc000a7c02
 becomes 0x2a0 0xfe20008000f00 0xd000b7c02
 becomes 0x2b0 0xfe20008000f00 0x9000e7c02
 becomes 0x2c0 0xfe20008000f00 0x600067c02
 becomes 0x2d0 0xfe20008000f00 0x700077c02
 becomes 0x2e0 0x106c0000000a00 0x100000000027b82
 becomes 0x2f0 0xfce0000000000 0x1014794e
 becomes 0x300 0x3fea0003c00000 0x2007343
 becomes 0x310 0xfea0003800000 0x794d
 becomes 0x320 0x1fda0003f0f070 0x8781c
 becomes 0x330 0xfe20003820000 0xff082f
 becomes 0x340 0x11d80008019000 0x408060075b4
 becomes 0x350 0xfe40000f0e170 0x80181c
 becomes 0x360 0xfd60003f2e170 0x80781c
 becomes 0x370 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%u0], [%w1, {%u2, %u3}], [%u4], 3, %w5"
 becomes 0x160 0xfe20008000f00 0x8000a7c02
 becomes 0x170 0xfe20008000f00 0x9000b7c02
 becomes 0x180 0xfe20000000f00 0x1000007802
 becomes 0x190 0x1fe200000001ff 0xff057431
 becomes 0x1a0 0xfe20008000f00 0x400047c02
 becomes 0x1b0 0xfe200000001ff 0x3ff0d7431
 becomes 0x1c0 0x1e20000100a00 0xa01007387
 becomes 0x1d0 0x620000000a00 0x100000000027b82
 becomes 0x1e0 0xfe20008000f00 0xa00067c02
 becomes 0x1f0 0xfe20008000f00 0xb00077c02
 becomes 0x200 0xfe20008000f00 0x500087c02
 becomes 0x210 0xfe20008000f00 0x600097c02
 becomes 0x220 0xfe20008000f00 0x7000e7c02
 becomes 0x230 0xfce0000000f00 0xff000f7202
 becomes 0x240 0xfce0000000000 0x1014794e
 becomes 0x250 0x3fea0003c00000 0x2007343
 becomes 0x260 0xfea0003800000 0x794d

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%u0], [%w1, {%u2, %u3, %u4}], [%u5], 3, %w6"
 becomes 0x160 0x1fe20008000f00 0x900027c02
 becomes 0x170 0xfe20008000f00 0xa00037c02
 becomes 0x180 0xfe20000000f00 0x800007802
 becomes 0x190 0xfe200000001ff 0xff057431
 becomes 0x1a0 0xfe20008000f00 0x400047c02
 becomes 0x1b0 0xfe200000001ff 0x3ff0d7431
 becomes 0x1c0 0x1e20000100a00 0x201007387
 becomes 0x1d0 0xfe20008000f00 0xb00067c02
 becomes 0x1e0 0xfe20008000f00 0xc00077c02
 becomes 0x1f0 0xfe20008000f00 0x500087c02
 becomes 0x200 0xfe20008000f00 0x600097c02
 becomes 0x210 0xfe20008000f00 0x7000a7c02
 becomes 0x220 0xfe20008000f00 0x8000e7c02
 becomes 0x230 0xfe20000000f00 0xff000f7202
 becomes 0x240 0x106c0000000a00 0x100000000027b82
 becomes 0x250 0xfce0000000000 0x1014794e
 becomes 0x260 0x3fea0003c00000 0x2007343
 becomes 0x270 0xfea0003800000 0x794d

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.2d.shared::cta.global.tile.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2, %u3}], [%u4]"
 becomes 0x120 0x1fda0003f0f070 0x8781c
 becomes 0x130 0xfe20003820000 0xff082f
 becomes 0x140 0x11d80008008000 0x8040075b4
 becomes 0x150 0xfe40000f0e170 0x80181c
 becomes 0x160 0xfd60003f2e170 0x80781c
 becomes 0x170 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2, %u3, %u4, %u5}], [%u6], {%h7, %h8}"
 becomes 0x100 0xe620000008800 0x1279c3
 becomes 0x110 0xfe20008000000 0x800047c82
 becomes 0x120 0xfe20008000000 0xff00057c82
 becomes 0x150 0xfe200080102ff 0x804047899
 becomes 0x190 0x2fe2000bf05070 0x120400728c
 becomes 0x1e0 0xfe20000100a00 0x8ff01007387
 becomes 0x1f0 0x21fe20000000005 0x541000027816
 becomes 0x200 0xfe200000001ff 0xff057431
 becomes 0x210 0xfe20000000f00 0x7802
 becomes 0x220 0xfe200000001ff 0xff0f7431
 becomes 0x230 0xfe20008000f00 0x800047c02
 becomes 0x240 0x1e20000100800 0x201007387
 becomes 0x250 0xfe20008000f00 0xa00087c02
 becomes 0x260 0xfe20008000f00 0xb00097c02
 becomes 0x270 0xfe20008000f00 0xc000a7c02
 becomes 0x280 0xfe20008000f00 0xd000b7c02
 becomes 0x290 0xfe20008000f00 0x9000e7c02
 becomes 0x2a0 0xfe20008000f00 0x600067c02
 becomes 0x2b0 0xfe20008000f00 0x700077c02
 becomes 0x2c0 0x106c0000000a00 0x100000000027b82
 becomes 0x2d0 0xfce0000000000 0x1014794e
 becomes 0x2e0 0x3fea0003c00000 0x2007343
 becomes 0x2f0 0xfea0003800000 0x794d
 becomes 0x300 0x20fe20000000005 0x4000007816
 becomes 0x310 0xfe20008000000 0x600047c82
 becomes 0x320 0xfe20003f0f070 0x8781c
 becomes 0x330 0xfe20008000000 0x700057c82
 becomes 0x340 0x1fd600000000ff 0x541000007816
 becomes 0x350 0xfda0003820000 0xff082f
 becomes 0x360 0x1fe400008e0000 0x612ca
 becomes 0x370 0xfd60000f0e170 0x80181c
 becomes 0x380 0x1e20008058006 0x8040073b4
 becomes 0x390 0xfe20003f2e170 0x80781c
 becomes 0x3a0 0xfd8000393ffff 0xfffffffd00e80947

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [%w0, {%u1}], [%u2]"
 becomes 0xf0 0x3e40008000000 0x6040073b5

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.3d.global.shared::cta.bulk_group [%w0, {%u1, %u2, %u3}], [%u4]"
 becomes 0x110 0x3e40008010000 0x8040073b5

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.4d.global.shared::cta.bulk_group [%w0, {%u1, %u2, %u3, %u4}], [%u5]"
 becomes 0x130 0x3e40008018000 0x8040073b5

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.5d.global.shared::cta.bulk_group [%w0, {%u1, %u2, %u3, %u4, %u5}], [%u6]"
 becomes 0x140 0x3e40008020000 0x8040073b5

ptx sm_120 "bulk copy" "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group.L2::cache_hint [%w0, {%u1, %u2}], [%u3], %w4"
 becomes 0x140 0x3e40008009000 0x408060073b5

ptx sm_120 "bulk copy" "cp.async.bulk.global.shared::cta.bulk_group.L2::cache_hint [%w0], [%u1], %u2, %w3"
 becomes 0x110 0xfc60008011606 0x4ff097899
 becomes 0x120 0xfe20008000000 0xa00067c82
 becomes 0x130 0xfd200080000ff 0x541009097896
 becomes 0x140 0x3e40008001409 0x406080073ba

ptx sm_120 "bulk copy" "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.f16 [%w0], [%u1], %u2"
 becomes 0xf0 0xfe20008011604 0x4ff077899
 becomes 0x100 0xfe40003f0f070 0x8781c
 becomes 0x110 0xfe20008000000 0x800047c82
 becomes 0x120 0x1fd800080000ff 0x541007077896
 becomes 0x130 0xfe20003820000 0xff082f
 becomes 0x140 0x11d80008080407 0x4060073bb
 becomes 0x150 0xfe40000f0e170 0x80181c
 becomes 0x160 0xfd60003f2e170 0x80781c
 becomes 0x170 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.bf16 [%w0], [%u1], %u2"
 becomes 0xf0 0xfe20008011604 0x4ff077899
 becomes 0x100 0xfe40003f0f070 0x8781c
 becomes 0x110 0xfe20008000000 0x800047c82
 becomes 0x120 0x1fd800080000ff 0x541007077896
 becomes 0x130 0xfe20003820000 0xff082f
 becomes 0x140 0x11d80008100407 0x4060073bb
 becomes 0x150 0xfe40000f0e170 0x80181c
 becomes 0x160 0xfd60003f2e170 0x80781c
 becomes 0x170 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.u32 [%u0], [%u1], %u2, [%u3]"
 becomes 0xf0 0xfe20008011607 0x4ff077899
 becomes 0x100 0xfc60003f0f070 0x8781c
 becomes 0x110 0x1fd800080000ff 0x541007077896
 becomes 0x120 0xfe20003820000 0xff082f
 becomes 0x130 0x11d80008000607 0x4060073bb
 becomes 0x140 0xfe40000f0e170 0x80181c
 becomes 0x150 0xfd60003f2e170 0x80781c
 becomes 0x160 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.tile.bulk_group [%w0, {%u1, %u2, %u3}], [%u4]"
 becomes 0x110 0xfda0003f0f070 0x8781c
 becomes 0x120 0xfe20003820000 0xff082f
 becomes 0x130 0x23d80008010000 0x8040073b6
 becomes 0x140 0xfe40000f0e170 0x80181c
 becomes 0x150 0xfd60003f2e170 0x80781c
 becomes 0x160 0x1fea000393ffff 0xfffffffd00ec0947

ptx sm_120 "bulk copy" "cp.async.bulk.prefetch.tensor.3d.L2.global [%w0, {%u1, %u2, %u3}]"
 becomes 0x110 0x3e40008010000 0x8040075b8

ptx sm_120 "bulk copy" "prefetch.tensormap [%w0]"
 becomes 0xc0 0x3e40008040000 0x40079b9

ptx sm_120f "bulk copy" "tensormap.replace.tile.global_address.global.b1024.b64 [%l0], %l1"
 becomes 0xb0 0x20fe2000c101b04 0x604007986

ptx sm_120 "bulk copy" "tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned [%w0], [%u1], 128"
 becomes 0xe0 0xe620000000000 0x7919
 becomes 0xf0 0x1fe200000001ff 0xff037431
 becomes 0x100 0x2fca00000006ff 0x200027819
 becomes 0x110 0xe220008000800 0x402057984
 becomes 0x120 0xfc60008000000 0x600047c82
 becomes 0x130 0x1fe2000c1ee104 0x8000000502ff79a8

ptx sm_120f "bulk copy" "tensormap.replace.tile.global_dim.shared::cta.b1024.b32 [%r0], 0, %r1"
 becomes 0xb0 0x27fca00078e0000 0xffffffff04037835
 becomes 0xc0 0xfe20000000800 0x200300007388

ptx sm_120f "bulk copy" "tensormap.replace.tile.global_stride.shared::cta.b1024.b64 [%r0], 0, %l1"
 becomes 0xb0 0x27e220000000800 0x1c0000027984
 becomes 0xc0 0x100fe40000011605 0x4ff037819
 becomes 0xd0 0xfca0000001205 0x404057819
 becomes 0xe0 0xfe20000000800 0xc0500007388
 becomes 0xf0 0x1fca00078eb803 0xf02037812
 becomes 0x100 0xfe20000000800 0x1c0300007388

ptx sm_120 "mbarrier" "mbarrier.init.shared.b64 [%u0], %u1"
 becomes 0xc0 0xfc8000fffe1ff 0x10000004047890
 becomes 0xd0 0xfe200080006ff 0xb04057899
 becomes 0xe0 0xfe200080006ff 0x104047899
 becomes 0xf0 0xe760000000000 0x73c6
 becomes 0x100 0x23e40008000100 0x406ff75b2

ptx sm_120 "mbarrier" "mbarrier.inval.shared.b64 [%r0]"
 becomes 0xa0 0x20fe200080000ff 0x79b1

ptx sm_120 "mbarrier" "mbarrier.arrive.shared.b64 %l0, [%r1]"
 becomes 0xa0 0x21e2400081000ff 0xff040479a7

ptx sm_120 "mbarrier" "mbarrier.arrive_drop.shared.b64 %l0, [%r1]"
 becomes 0xa0 0x21e2400081008ff 0xff040479a7

ptx sm_120 "mbarrier" "mbarrier.arrive.shared.b64 %l0, [%r1], %r2"
 becomes 0xb0 0x20e6400085000ff 0x5040479a7

ptx sm_120 "mbarrier" "mbarrier.arrive.noComplete.shared.b64 %l0, [%r1], %r2"
 becomes 0xb0 0xfda0003f0f070 0x8781c
 becomes 0xc0 0xfe40000f21e72 0x2f781c
 becomes 0xd0 0x20fe20000020000 0x60602ca
 becomes 0xe0 0xfce0000000f00 0x600070202
 becomes 0xf0 0xfca0000f0f070 0x8081c
 becomes 0x100 0xfd00000000000 0x9918
 becomes 0x110 0x1fea000393ffff 0xfffffffd00e80947
 becomes 0x120 0x1fda0003f0f070 0x8781c
 becomes 0x130 0xfe40000f21e72 0x2f781c
 becomes 0x140 0xfe20000020000 0x6ff02ca
 becomes 0x150 0xfce0000000f00 0x600070202
 becomes 0x160 0xfca0000f0f070 0x8081c
 becomes 0x170 0xe2400085002ff 0x7000499a7
 becomes 0x180 0x1fcc0000000000 0x580009352
 becomes 0x190 0xfcc0000000000 0x400009352
 becomes 0x1a0 0xe240000003900 0x59919
 becomes 0x1b0 0x1fe200078e40ff 0x504049212
 becomes 0x1c0 0xfca0000000000 0x80059353
 becomes 0x1d0 0xe240000000000 0x400049309
 becomes 0x1e0 0x1fca00000006ff 0xb04049819
 becomes 0x1f0 0xfe200078e0205 0x704059224
 becomes 0x200 0xfe20000000000 0x49353
 becomes 0x210 0xfec000393ffff 0xfffffffd00c40947

ptx sm_120 "mbarrier" "mbarrier.arrive.expect_tx.shared.b64 %l0, [%r1], %r2"
 becomes 0xb0 0x20e6400080000ff 0x5040479a7

ptx sm_120 "mbarrier" "mbarrier.arrive.release.cluster.shared::cluster.b64 _, [%r0]"
 becomes 0xa0 0xfec0000008000 0x7992
 becomes 0xb0 0xfec000000a000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xfec0000000000 0x75ab
 becomes 0xe0 0x20fe200081004ff 0xff00ff79a7

ptx sm_120 "mbarrier" "mbarrier.expect_tx.relaxed.cta.shared.b64 [%r0], %r1"
 becomes 0xb0 0x20fe200083004ff 0x500ff79a7

ptx sm_120 "mbarrier" "mbarrier.complete_tx.relaxed.cta.shared.b64 [%r0], %r1"
 becomes 0xb0 0x20fe200084004ff 0x500ff79a7

ptx sm_120 "mbarrier" "mbarrier.test_wait.shared.b64 %p0, [%r1], %l2"
 becomes 0xb0 0x20e6400080010ff 0x5070075a7

ptx sm_120 "mbarrier" "mbarrier.try_wait.shared.b64 %p0, [%r1], %l2"
 becomes 0xb0 0x20e6400080011ff 0x5070075a7

ptx sm_120 "mbarrier" "mbarrier.test_wait.parity.shared.b64 %p0, [%r1], %r2"
 becomes 0xb0 0x21fc800000006ff 0x1f04057819
 becomes 0xc0 0xe2400080010ff 0x5000075a7

ptx sm_120 "mbarrier" "mbarrier.try_wait.parity.shared.b64 %p0, [%r1], %r2"
 becomes 0xb0 0x21fc800000006ff 0x1f04057819
 becomes 0xc0 0xe2400080011ff 0x5000075a7

ptx sm_120 "mbarrier" "mbarrier.try_wait.parity.shared.b64 %p0, [%r1], %r2, %r3"
 becomes 0xc0 0x20fc800000006ff 0x1f04047819
 becomes 0xd0 0xe6400080011ff 0x4000075a7
 becomes 0xe0 0x2fea0003900000 0x50000835d
 becomes 0xf0 0xe6400080010ff 0x4000085a7

ptx sm_120 "mbarrier" "mbarrier.pending_count.b64 %r0, %l1"
 becomes 0xa0 0x20fc80000011605 0xbff057819
 becomes 0xb0 0xfca00078e40ff 0xfffff05057812
 becomes 0xc0 0xfca00078e0100 0x10000005057835

ptx sm_120 "mbarrier" "mbarrier.arrive.shared::cta.b64 _, [%r0]"
 becomes 0xa0 0x20fe200081000ff 0xff00ff79a7

ptx sm_120 "mbarrier" "mbarrier.arrive.shared::cluster.b64 _, [%r0]"
 becomes 0xa0 0x20fe200081004ff 0xff00ff79a7

ptx sm_120 "mbarrier" "mbarrier.arrive.release.cta.shared::cta.b64 %l0, [%r1]"
 becomes 0xa0 0x21e2400081000ff 0xff040479a7

ptx sm_120 "mbarrier" "mbarrier.arrive.relaxed.cluster.shared::cluster.b64 _, [%r0]"
 becomes 0xa0 0x20fe200081004ff 0xff00ff79a7

ptx sm_120 "mbarrier" "mbarrier.arrive.expect_tx.release.cta.shared::cta.b64 _, [%r0], %r1"
 becomes 0xb0 0x20fe200080000ff 0x500ff79a7

ptx sm_120 "mbarrier" "mbarrier.arrive.expect_tx.shared::cluster.b64 _, [%r0], %r1"
 becomes 0xb0 0x20fe200080004ff 0x500ff79a7

ptx sm_120 "mbarrier" "mbarrier.arrive.b64 %l0, [%l1]"
 becomes 0xa0 0x20fcc0000000f00 0x400047202
 becomes 0xb0 0xe6400081000ff 0xff040479a7

ptx sm_120 "mbarrier" "mbarrier.try_wait.parity.acquire.cta.shared::cta.b64 %p0, [%r1], %r2"
 becomes 0xb0 0x21fc800000006ff 0x1f04057819
 becomes 0xc0 0xe2400080011ff 0x5000075a7

ptx sm_120 "mbarrier" "mbarrier.try_wait.parity.acquire.cluster.shared::cta.b64 %p0, [%r1], %r2"
 becomes 0xb0 0x21fc800000006ff 0x1f04057819
 becomes 0xc0 0xe2400080011ff 0x5000075a7
 becomes 0xd0 0x1fe20002000000 0xff00098f

ptx sm_120 "mbarrier" "mbarrier.try_wait.parity.relaxed.cta.shared::cta.b64 %p0, [%r1], %r2"
 becomes 0xb0 0x21fc800000006ff 0x1f04057819
 becomes 0xc0 0xe2400080011ff 0x5000075a7

ptx sm_120 "mbarrier" "cp.async.mbarrier.arrive.shared.b64 [%r0]"
 becomes 0xa0 0xfe20000000000 0x7918
 becomes 0xb0 0xfda0003f0f070 0x8781c
 becomes 0xc0 0xfe40000f21e72 0x2f781c
 becomes 0xd0 0x20fd00000020000 0x402ca
 becomes 0xe0 0xfca0000f0f070 0x8081c
 becomes 0xf0 0xfe20008200404 0xffffff99a7
 becomes 0x100 0xfee0008002a04 0xff0099b0
 becomes 0x110 0x1fea000393ffff 0xfffffffd00e80947
 becomes 0x120 0xfe20000000000 0x7918

ptx sm_120 "mbarrier" "cp.async.mbarrier.arrive.noinc.shared.b64 [%r0]"
 becomes 0xa0 0xfe20000000000 0x7918
 becomes 0xb0 0xfda0003f0f070 0x8781c
 becomes 0xc0 0xfe40000f21e72 0x2f781c
 becomes 0xd0 0x20fd00000020000 0x402ca
 becomes 0xe0 0xfca0000f0f070 0x8081c
 becomes 0xf0 0xff00008001a04 0xff0099b0
 becomes 0x100 0x1fea000393ffff 0xfffffffd00ec0947
 becomes 0x110 0xfe20000000000 0x7918

timing 17557 11961168
distinguish BAR RED SCAN ARV
distinguish BMMA #
distinguish CS2R 32
distinguish CS2UR 32
distinguish DMMA #
distinguish F2F F64
distinguish F2FP E4M3 E5M2 E2M1 E2M3 E3M2 E8 TF32
distinguish F2I F64 S64 U64
distinguish FRND F64
distinguish HADD2 F32
distinguish HFMA2 MMA
distinguish HMMA # F16 F32 BF16 TF32 SP
distinguish I2F F64 S64 U64
distinguish IADD 64
distinguish IMAD WIDE HI
distinguish IMMA # S4 U4 SP
distinguish IMNMX S64 U64
distinguish IMUL WIDE HI
distinguish ISETP S64 U64
distinguish MOV 64
distinguish MUFU EX2 F16x2 BF16x2
distinguish OMMA # SP
distinguish QMMA # F16 F32 SP SF
distinguish SEL 64
distinguish SYNCS ARRIVE EXCH PHASECHK CCTL
distinguish UIMAD WIDE HI
distinguish WARPGROUP ARRIVE DEPBAR WAIT
class NOP
 member NOP 1742387 0 0
 member PMTRIG 8709 0 0
 member LDGDEPBAR 4603 4603 2
 member ERRBAR 2443 0 0
 member ACQBULK 354 0 0
 member PREEXIT 342 0 0
 member FENCE 81 76 0
 member UCGABAR_ARV 6 0 0
 member UCGABAR_WAIT 6 0 0
 member UTMACMDFLUSH 6 0 6
class FFMA
 member FFMA 1148610 0 0
 member FADD 245655 0 0
 member FMUL 223303 0 0
 member FHADD 199 0 0
 member FHFMA 157 0 0
class ISETP
 member ISETP 523518 0 0
 member FSETP 53146 0 0
class LDS
 member LDS 522291 363590 31912
 member LDSM 8041 7283 4581
 member MOVM 147 142 5
 results R
 sources R
 result-queue LDS
 source-queue LDS
class MOV
 member MOV 522145 0 0
 member FMNMX 146044 0 0
 member FSEL 56627 0 0
 member SEL 54337 0 0
 member VIMNMX 28122 0 0
 member IADD 19018 0 0
 member VIADD 221 0 0
 member FSET 143 0 0
 member HMNMX2 138 0 0
 member CS2R.32 94 0 0
class LDG
 member LDG 520609 520608 183609
 member LD 41892 41892 12797
 member ATOMG 6397 5817 4404
 member LDGMC 357 357 50
 results R
 sources R
 source-queue LDG
class IADD3
 member IADD3 434317 0 0
 member LEA 365084 0 0
 member LOP3 219987 0 0
 member SHF 209348 0 0
 member PRMT 72984 0 0
 member PLOP3 58096 0 0
 member F2FP 19437 0 0
 member F2FP.E4M3 15030 0 0
 member P2R 12729 0 0
 member IABS 6841 0 0
 member I2FP 5466 0 0
 member F2FP.E5M2 5039 0 0
 member R2P 3076 0 0
 member F2FP.TF32 1293 0 0
 member F2IP 692 0 0
 member ELECT 523 0 0
 member F2FP.E3M2 188 0 0
 member SGXT 183 0 0
 member F2FP.E8 166 0 0
 member BMSK 154 0 0
 member F2FP.E2M3 151 0 0
 member I2I 146 0 0
 member F2FP.E2M1 127 0 0
 member I2IP 105 0 0
class UIADD3
 member UIADD3 433942 0 0
 member ULEA 35506 0 0
 member USHF 31118 0 0
 member UIMAD 23830 0 0
 member UIMAD.WIDE 14280 0 0
 member ULOP3 10891 0 0
 member USEL 4287 0 0
 member UVIMNMX 2614 0 0
 member UPRMT 1890 0 0
 member UFLO 872 0 0
 member UFADD 297 0 0
 member UIMAD.HI 294 0 0
 member UF2I 256 0 0
 member UFSEL 220 0 0
 member UFMUL 136 0 0
 member UIMNMX 113 0 0
 member UFFMA 102 0 0
 member UPOPC 95 0 0
 member UP2UR 62 0 0
 member CS2UR.32 55 0 0
 member UI2FP 47 0 0
 member UF2FP 26 0 0
 member CS2UR 12 0 0
 member UF2IP 7 0 0
 member UFRND 7 0 0
 member UI2I 6 0 0
 member UBMSK 5 0 0
 member UF2F 5 0 0
 member UI2IP 4 0 0
 member USGXT 4 0 0
 member UBREV 3 0 0
 member UVIADD 2 0 0
class IMAD
 member IMAD 410403 0 0
 member IDP 16250 0 0
class IMAD.WIDE
 member IMAD.WIDE 394359 0 0
 member IMAD.HI 23703 0 0
 apart R.c0 R.c1 R.out0 R.out1
class BRA
 member BRA 361278 0 0
 member EXIT 41615 0 0
class DFMA
 member DFMA 359897 296737 96719
 member DMUL 62792 55439 4795
 member DADD 46420 37616 14460
 results R
 sources R
 result-queue DFMA
 source-queue DFMA
class IADD.64
 member IADD.64 240363 0 0
 member MOV.64 71563 0 0
 member SEL.64 4204 0 0
class LDCU
 member LDCU 224608 224608 0
 results UR
class LDC
 member LDC 196035 179316 905
 results R
 sources R
class STS
 member STS 172632 0 118493
 member STG 160808 0 106382
 member ST 51481 0 47147
 member STL 18966 0 15874
 member REDG 1158 0 572
 member STAS 163 0 79
 member REDAS 107 0 46
 member STSM 91 0 19
 sources R
 source-queue LDS
class HADD2.F32
 member HADD2.F32 128640 0 0
class HFMA2
 member HFMA2 114293 0 0
 member HADD2 19771 0 0
 member HMUL2 4170 0 0
class BSSY
 member BSSY 103920 0 0
class BSYNC
 member BSYNC 103920 0 0
class UMOV
 member UMOV 87464 0 0
class CS2R
 member CS2R 77924 0 0
class UISETP
 member UISETP 52939 0 0
 member UPLOP3 5338 0 0
 member UFSETP 875 0 0
class BAR
 member BAR 49596 0 2
 sources R
class S2R
 member S2R 46826 46826 248
 results R
class LDGSTS
 member LDGSTS 38105 3 33381
 sources R
 source-queue LDG
class ISETP.S64
 member ISETP.S64 37303 0 0
 member ISETP.U64 7290 0 0
class SHFL
 member SHFL 36693 31732 17481
 member ATOMS 668 458 136
 results R P
 sources R
 result-queue LDS
 source-queue LDS
class I2F
 member I2F 33434 23803 1637
 member MUFU 32402 31491 1695
 member F2I 6234 6073 2403
 member MUFU.EX2 2012 1777 109
 member POPC 1166 1152 30
 member FLO 970 959 14
 member F2F 913 857 24
 member FRND 680 669 46
 member BREV 209 197 14
 results R
 sources R
 result-queue I2F
 source-queue I2F
class S2UR
 member S2UR 31787 31484 0
 results UR
 result-queue S2UR
 source-queue S2UR
class WARPSYNC
 member WARPSYNC 28651 0 0
 member NANOSLEEP 13 0 0
class LDL
 member LDL 20975 20975 2772
 results R
 sources R
 source-queue LDG
class ENDCOLLECTIVE
 member ENDCOLLECTIVE 20561 0 0
 member CALL 11171 0 0
 member YIELD 3902 0 0
 member BPT 3 0 0
class DSETP
 member DSETP 18491 13272 1614
 results P
 sources R
 result-queue DFMA
 source-queue DFMA
class R2UR
 member R2UR 14168 0 0
class QMMA.16832.F32
 member QMMA.16832.F32 11783 0 0
class DMMA.8x8x4
 member DMMA.8x8x4 6893 4726 1157
 results R
 sources R
 result-queue DMMA.8x8x4
 source-queue DMMA.8x8x4
class DEPBAR
 member DEPBAR 6491 0 0
class CCTL
 member CCTL 5163 0 102
 sources R
class FRND.F64
 member FRND.F64 5089 5075 5
 member F2F.F64 3891 3522 324
 member I2F.F64 3190 2731 439
 member F2I.F64 930 887 495
 member I2F.U64 695 669 36
 member F2I.U64 689 682 4
 member I2F.F64.U64 416 372 54
 member F2I.S64.F64 340 333 39
 member I2F.S64 207 183 43
 member F2I.U64.F64 176 165 14
 member I2F.F64.S64 167 146 8
 results R
 sources R
 result-queue FRND.F64
 source-queue FRND.F64
class HSETP2
 member HSETP2 4107 0 0
class BREAK
 member BREAK 3899 0 0
class MEMBAR
 member MEMBAR 2461 0 4
 member CGAERRBAR 2443 0 0
 member BAR.ARV 134 0 1
class VOTEU
 member VOTEU 2413 0 0
class HMMA.16816.F32
 member HMMA.16816.F32 1736 0 0
 member HMMA.16816.F32.BF16 1671 0 0
 member HMMA.1688.F32.TF32 959 0 0
 member HMMA.SP.16816.F32 251 0 0
 member QMMA.SP.16864.F32 228 0 0
 member HMMA.1688.F32.BF16 211 0 0
 member HMMA.SP.16816.F32.TF32 195 0 0
 member QMMA.16816.F32 194 0 0
 member QMMA.16832.F16 182 0 0
 member HMMA.SP.16832.F32.BF16 169 0 0
 member HMMA.1688.F32 162 0 0
 member HMMA.SP.16832.F32 161 0 0
 member QMMA.SF.16832.F32 160 0 0
 member HMMA.1688.F16 158 0 0
 member HMMA.1684.F32.TF32 156 0 0
 member OMMA.16864 142 0 0
 member HMMA.16816.F16 115 0 0
class IMNMX.S64
 member IMNMX.S64 1596 0 0
 member IMNMX.U64 1041 0 0
class RET
 member RET 1594 0 0
class B2R
 member B2R 1585 1473 2
 results R P
 result-queue B2R
 source-queue B2R
class BAR.RED
 member BAR.RED 1585 0 2
class REDUX
 member REDUX 1379 1375 12
 results UR
 sources R
 result-queue REDUX
 source-queue REDUX
class FCHK
 member FCHK 781 781 1
 results P
 sources R
class MATCH
 member MATCH 743 743 130
 results R P
 sources R
class IMMA.16832
 member IMMA.16832 681 0 0
 member IMMA.16816 419 0 0
 member IMMA.SP.16864 166 0 0
class UI2F
 member UI2F 668 0 0
class TLD
 member TLD 665 503 181
 member SULD 298 297 196
 member TXQ 190 185 137
 results R
 sources R
 result-queue TLD
 source-queue TLD
class VOTE
 member VOTE 547 0 0
class QSPC
 member QSPC 340 285 94
 results P
 sources R
 result-queue LDS
 source-queue LDS
class SYNCS.ARRIVE
 member SYNCS.ARRIVE 326 184 119
 results R
 sources R
 source-queue SYNCS.ARRIVE
class ATOM
 member ATOM 320 205 154
 results R P
 sources R
 source-queue ATOM
class TEX
 member TEX 319 315 216
 results R P
 sources R
 result-queue TLD
 source-queue TLD
class TXD
 member TXD 242 240 171
 member TLD4 222 220 164
 results R
 sources R
 result-queue TLD
 source-queue TLD
class SYNCS.CCTL
 member SYNCS.CCTL 191 159 56
 sources R
class UTMALDG
 member UTMALDG 188 0 188
 member UTMAREDG 161 0 161
 member UBLKCP 106 0 102
 member UTMASTG 105 0 102
 member UTMAPF 102 0 97
 member UBLKRED 6 0 6
 sources UR
class F2I.S64
 member F2I.S64 183 178 6
 results R
 sources R
 result-queue FRND.F64
 source-queue FRND.F64
class HSET2
 member HSET2 156 0 0
class SURED
 member SURED 156 0 152
 member SUST 152 0 147
 sources R
 source-queue SURED
class UMEMSETS
 member UMEMSETS 155 0 137
 sources UR
 source-queue LDS
class CCTLL
 member CCTLL 136 0 81
 sources R
class UBLKPF
 member UBLKPF 133 0 127
 sources UR
 source-queue UBLKPF
class SYNCS.PHASECHK
 member SYNCS.PHASECHK 125 125 78
 results P
 sources R
 source-queue SYNCS.ARRIVE
class UTMACCTL
 member UTMACCTL 105 0 99
 sources UR
 source-queue UTMACCTL
class RPCMOV
 member RPCMOV 88 0 0
class BRXU
 member BRXU 28 0 0
class UGETNEXTWORKID
 member UGETNEXTWORKID 21 0 1
class SYNCS.EXCH
 member SYNCS.EXCH 19 15 13
 sources UR
class LEPC
 member LEPC 14 0 0
class BRX
 member BRX 13 0 0
class USETMAXREG
 member USETMAXREG 8 6 2
 results UP
class ARRIVES
 member ARRIVES 6 0 1
class UR2UP
 member UR2UP 6 0 0
after raw ATOM P
 then * @P 1 1 0 0 0
 then * P 1 1 0 0 0
after raw ATOM R
 then * R 1 1 0 0 0
after raw B2R P
 then * @P 1 1 0 0 0
 then * P 1 1 0 0 0
after raw B2R R
 then * R 1 1 0 0 0
after raw BREAK B
 then * B 1 10 0 0 0
after raw BSSY B
 then * B 1 9 0 0 0
after raw CS2R R
 then * R 2 7 0 0 0
 then DFMA R 2 6 14 2 1
 then DMMA.8x8x4 R 2 8 0 0 0
 then DSETP R 6 6 2 2 1
 then FFMA R 2 6 20950 2 2
 then HMMA.16816.F32 R 2 8 22 2 0
 then I2F R 2 4 7 3 2
 then IADD.64 R 6 6 44 10 5
 then IADD3 R 6 6 1983 6 4
 then IMAD R 6 6 718 5 3
 then IMMA.16832 R 2 8 82 2 0
 then LDG R 2 6 40 2 0
 then MATCH R 2 5 2 1 0
 then MOV R 6 6 764 29 17
 then QMMA.16832.F32 R 2 8 2966 12 0
 then STS R 2 5 4577 7 4
 then TLD R 2 4 4 1 1
 then WARPSYNC R 2 8 0 0 0
after raw DFMA R
 then * R 1 1 0 0 0
after raw DMMA.8x8x4 R
 then * R 1 1 0 0 0
after raw DSETP P
 then * @P 1 1 0 0 0
 then * P 1 1 0 0 0
after raw F2I.S64 R
 then * R 1 1 0 0 0
after raw FCHK P
 then * @P 1 1 0 0 0
 then * P 1 1 0 0 0
after raw FFMA R
 then * R 2 7 0 0 0
 then ATOM R 5 5 21 9 9
 then CCTL R 5 5 5 2 2
 then CCTLL R 2 6 2 1 0
 then DFMA R 6 6 64 37 27
 then DMMA.8x8x4 R 7 7 10 7 7
 then DSETP R 6 6 18 15 15
 then F2I.S64 R 4 4 4 3 3
 then FCHK R 4 4 429 86 86
 then FFMA R 4 4 833791 333480 177299
 then FRND.F64 R 4 4 168 123 51
 then HADD2.F32 R 5 5 3 2 2
 then HFMA2 R 5 5 60 37 33
 then HMMA.16816.F32 R 7 7 202 144 130
 then HSET2 R 5 5 9 7 7
 then HSETP2 R 5 5 21 14 9
 then I2F R 4 4 9148 1176 622
 then IADD.64 R 5 5 264 62 39
 then IADD3 R 5 5 39540 6371 5229
 then IMAD R 4 4 671 150 102
 then IMAD.WIDE R 4 4 293 103 60
 then IMAD.WIDE R.c0 4 4 76 6 3
 then IMAD.WIDE R.c1 2 2 143 2 1
 then IMMA.16832 R 7 7 44 29 27
 then IMNMX.S64 R 5 5 21 15 14
 then ISETP R 5 5 15568 11849 6501
 then ISETP.S64 R 5 5 26 14 11
 then LDC R 4 4 9 5 3
 then LDG R 5 5 326 104 97
 then LDL R 5 5 53 28 22
 then LDS R 5 5 156 74 57
 then MATCH R 4 4 12 8 8
 then MOV R 5 5 92809 19930 10839
 then QMMA.16832.F32 R 7 7 13 9 9
 then QSPC R 5 5 6 6 4
 then R2UR R 5 5 85 22 12
 then REDUX R 4 4 5 2 2
 then SHFL R 5 5 901 315 305
 then STS R 5 5 106734 39751 35253
 then SURED R 2 4 11 2 1
 then SYNCS.ARRIVE R 4 4 13 8 7
 then SYNCS.CCTL R 2 4 10 5 2
 then SYNCS.PHASECHK R 4 4 4 2 2
 then TEX R 4 4 7 3 2
 then TLD R 4 4 8 5 5
 then TXD R 4 4 9 8 7
 then WARPSYNC R 4 4 3 2 2
after raw FRND.F64 R
 then * R 1 1 0 0 0
after raw HADD2.F32 R
 then * R 2 7 0 0 0
 then DFMA R 2 6 5 4 2
 then DSETP R 2 6 2 2 2
 then FFMA R 5 5 145216 30661 25373
 then FRND.F64 R 4 4 4 4 4
 then HADD2.F32 R 5 5 16 14 14
 then HFMA2 R 2 5 28 2 2
 then I2F R 4 4 237 11 9
 then IADD3 R 5 5 4395 22 11
 then IMAD R 5 5 46 4 3
 then IMAD.WIDE R 2 5 11 1 1
 then ISETP R 5 5 5894 5712 3293
 then LDG R 2 5 112 1 0
 then LDL R 2 6 2 1 0
 then LDS R 2 6 3 2 0
 then MOV R 5 5 247 6 6
 then R2UR R 5 5 3 1 1
 then SHFL R 5 5 1 1 1
 then STS R 5 5 383 243 239
 then SYNCS.ARRIVE R 2 6 2 1 0
after raw HFMA2 R
 then * R 2 7 0 0 0
 then ATOM R 5 5 13 10 7
 then CCTL R 5 5 2 2 2
 then CCTLL R 5 5 3 1 1
 then DFMA R 6 6 92 66 14
 then DMMA.8x8x4 R 7 7 7 4 4
 then DSETP R 6 6 12 6 6
 then F2I.S64 R 4 4 2 2 2
 then FFMA R 5 5 2582 120 91
 then FRND.F64 R 4 4 52 40 32
 then HADD2.F32 R 5 5 300 196 114
 then HFMA2 R 4 4 54476 12502 5817
 then HMMA.16816.F32 R 7 7 114 84 76
 then HSET2 R 5 5 7 5 4
 then HSETP2 R 5 5 2609 2528 1816
 then I2F R 4 4 86 61 48
 then IADD.64 R 5 5 5931 1868 1183
 then IADD3 R 5 5 7265 1241 980
 then IMAD R 5 5 1344 152 68
 then IMAD.WIDE R 5 5 157 61 51
 then IMAD.WIDE R.c0 5 5 1680 98 83
 then IMAD.WIDE R.c1 3 3 8267 395 231
 then IMMA.16832 R 7 7 16 14 13
 then IMNMX.S64 R 5 5 24 15 12
 then ISETP R 5 5 555 8 7
 then ISETP.S64 R 5 5 1627 402 291
 then LDC R 4 4 20 14 13
 then LDG R 5 5 485 42 41
 then LDGSTS R 2 5 21 1 0
 then LDL R 5 5 29 16 15
 then LDS R 5 5 52 29 28
 then MATCH R 4 4 14 9 7
 then MOV R 5 5 4967 376 272
 then QMMA.16832.F32 R 7 7 6 6 4
 then QSPC R 5 5 5 4 2
 then R2UR R 5 5 512 19 17
 then REDUX R 2 4 5 3 1
 then RET R 4 4 1276 969 651
 then SHFL R 5 5 9477 918 916
 then STS R 5 5 8353 3725 3243
 then SURED R 2 4 9 1 1
 then SYNCS.ARRIVE R 4 4 12 5 5
 then SYNCS.CCTL R 4 4 2 1 1
 then SYNCS.PHASECHK R 4 4 8 2 2
 then TEX R 4 4 2 2 2
 then TLD R 4 4 40 11 11
 then TXD R 4 4 4 4 4
 then WARPSYNC R 4 4 2 2 2
after raw HMMA.16816.F32 R
 then * R 24 29 0 0 0
 then FFMA R 28 28 220 149 109
 then FRND.F64 R 28 28 23 16 15
 then HADD2.F32 R 28 28 4 4 4
 then HFMA2 R 28 28 188 129 100
 then HMMA.16816.F32 R 29 29 351 131 46
 then HSET2 R 28 28 2 1 1
 then HSETP2 R 24 28 10 1 0
 then I2F R 28 28 143 109 96
 then IADD3 R 28 28 424 179 136
 then IMAD R 28 28 217 125 98
 then IMAD.WIDE R 28 28 81 23 15
 then ISETP R 28 28 35 9 5
 then LDC R 28 28 24 12 7
 then LDG R 28 28 1 1 1
 then LDL R 28 28 31 19 12
 then LDS R 28 28 105 56 49
 then MATCH R 28 28 5 4 4
 then MOV R 28 28 4419 1401 1247
 then SHFL R 28 28 30 17 14
 then STS R 28 28 4703 545 427
 then SYNCS.ARRIVE R 28 28 3 2 2
after raw HSET2 R
 then * R 2 7 0 0 0
 then DFMA R 2 6 2 2 2
 then DSETP R 2 6 2 2 2
 then FFMA R 5 5 9 6 5
 then HFMA2 R 5 5 9 4 4
 then HSET2 R 4 4 34 20 20
 then HSETP2 R 4 4 7 4 2
 then I2F R 4 4 5 3 3
 then IADD.64 R 2 6 2 1 0
 then IADD3 R 5 5 22 13 13
 then IMAD R 5 5 7 4 2
 then IMAD.WIDE R 2 5 5 1 0
 then ISETP R 2 5 5 1 1
 then ISETP.S64 R 5 5 2 1 1
 then LDG R 2 6 1 1 0
 then LDL R 5 5 2 1 1
 then LDS R 5 5 6 4 4
 then MOV R 5 5 46 27 20
 then STS R 5 5 54 15 11
after raw HSETP2 P
 then * @P 11 13 0 0 0
 then * P 2 13 0 0 0
 then BAR.RED P 13 13 6 6 6
 then BRA @P 13 13 49 3 3
 then DSETP P 13 13 17 11 8
 then IADD.64 P 5 5 3 2 2
 then IADD3 @P 13 13 201 73 54
 then IADD3 P 4 4 77 18 11
 then ISETP P 5 5 12 7 6
 then LDC @P 13 13 7 5 5
 then LDG @P 13 13 6 5 4
 then MOV @P 13 13 6 2 2
 then MOV P 5 5 3208 3085 3068
 then STS @P 13 13 1017 103 62
 then VOTE P 13 13 20 11 8
after raw I2F R
 then * R 1 1 0 0 0
after raw IADD.64 P
 then * @P 1 80 0 0 0
 then * P 4 13 0 0 0
 then IADD.64 P 6 6 172 103 87
after raw IADD.64 R
 then * R 2 7 0 0 0
 then DFMA R 7 7 22011 864 57
 then DMMA.8x8x4 R 2 8 84 4 0
 then DSETP R 7 7 1893 200 49
 then FFMA R 6 6 2430 63 38
 then FRND.F64 R 5 5 535 383 169
 then HMMA.16816.F32 R 2 8 7 3 2
 then I2F R 5 5 243 46 35
 then IADD.64 R 4 4 274308 67720 9994
 then IADD3 R 5 5 123650 21584 10417
 then IMAD R 6 6 45841 4337 1617
 then IMAD.WIDE R 6 6 22336 378 100
 then IMAD.WIDE R.c0 2 6 20655 4657 2
 then IMAD.WIDE R.c1 6 6 20382 4633 2249
 then IMMA.16832 R 2 8 0 0 0
 then IMNMX.S64 R 6 6 3745 1760 516
 then ISETP R 6 6 541 158 128
 then ISETP.S64 R 6 6 43341 17538 4595
 then LDG R 6 6 325255 41712 11513
 then LDGSTS R 6 6 46879 5802 421
 then MATCH R 2 5 3 2 0
 then MOV R 6 6 9089 1472 617
 then QMMA.16832.F32 R 2 8 0 0 0
 then R2UR R 5 5 182 5 4
 then REDUX R 5 5 4 3 2
 then SHFL R 6 6 1028 240 56
 then STS R 6 6 131002 28787 10319
 then SYNCS.CCTL R 5 5 1 1 1
 then SYNCS.PHASECHK R 2 6 3 1 0
 then WARPSYNC R 2 8 0 0 0
after raw IADD3 P
 then * @P 2 13 0 0 0
 then * P 2 13 0 0 0
 then BAR.RED P 13 13 25 25 20
 then BRA @P 13 13 19983 15956 11537
 then BRA P 13 13 99 80 80
 then BREAK @P 13 13 174 138 120
 then DFMA @P 13 13 1913 1872 248
 then DSETP P 13 13 20 13 12
 then FFMA @P 13 13 10053 5837 4749
 then HADD2.F32 @P 13 13 180 6 6
 then IADD.64 @P 13 13 2565 872 552
 then IADD.64 P 2 5 88 1 1
 then IADD3 @P 13 13 9480 1819 1248
 then IADD3 P 4 4 158248 88860 34852
 then IMAD @P 13 13 1934 434 356
 then IMAD.WIDE @P 13 13 1874 141 54
 then ISETP @P 13 13 84 31 15
 then ISETP P 5 5 5946 4741 3997
 then ISETP.S64 P 5 5 262 130 78
 then LDC @P 13 13 444 261 155
 then LDG @P 13 13 10539 3149 1440
 then LDGSTS @P 13 13 657 37 21
 then LDGSTS P 13 13 13370 2143 1014
 then LDL @P 13 13 1 1 1
 then LDS @P 13 13 2661 590 398
 then MOV @P 13 13 2005 476 255
 then MOV P 5 5 7604 2221 1716
 then R2UR @P 13 13 6649 311 291
 then S2R @P 13 13 12 3 3
 then STS @P 13 13 13866 1935 261
 then VOTEU P 13 13 22 21 17
after raw IADD3 R
 then * R 2 7 0 0 0
 then ATOM R 5 5 15 10 8
 then BRX R 2 4 12 12 0
 then CCTL R 5 5 4 3 3
 then CCTLL R 5 5 4 1 1
 then DFMA R 6 6 2476 650 147
 then DMMA.8x8x4 R 7 7 10 5 4
 then DSETP R 6 6 73 49 48
 then F2I.S64 R 4 4 7 5 5
 then FCHK R 2 4 21 1 1
 then FFMA R 5 5 91567 35721 17908
 then FRND.F64 R 4 4 407 211 98
 then HADD2.F32 R 5 5 1237 667 383
 then HFMA2 R 5 5 75618 7617 6552
 then HMMA.16816.F32 R 7 7 316 172 157
 then HSET2 R 5 5 17 9 3
 then HSETP2 R 5 5 682 629 611
 then I2F R 4 4 8170 6308 5088
 then IADD.64 R 5 5 87922 22916 15585
 then IADD3 R 4 4 426309 126759 61733
 then IMAD R 5 5 147453 47097 23127
 then IMAD.WIDE R 5 5 52582 14462 4597
 then IMAD.WIDE R.c0 5 5 20871 466 177
 then IMAD.WIDE R.c1 3 3 29745 9431 7002
 then IMMA.16832 R 7 7 55 32 24
 then IMNMX.S64 R 5 5 214 78 74
 then ISETP R 5 5 162451 74573 46924
 then ISETP.S64 R 5 5 4048 1560 1061
 then LDC R 4 4 107 33 26
 then LDG R 5 5 177155 29873 21072
 then LDGSTS R 5 5 26432 608 317
 then LDL R 5 5 293 183 41
 then LDS R 5 5 74722 17344 8859
 then MATCH R 4 4 12 4 4
 then MOV R 5 5 48990 18460 11388
 then QMMA.16832.F32 R 7 7 19 10 9
 then QSPC R 5 5 15 6 4
 then R2UR R 4 4 1709 944 619
 then REDUX R 4 4 5 2 2
 then SHFL R 5 5 4676 3012 2968
 then STS R 5 5 121317 39281 32093
 then SURED R 2 6 12 2 0
 then SYNCS.ARRIVE R 4 4 18 7 7
 then SYNCS.CCTL R 4 4 9 3 3
 then SYNCS.PHASECHK R 4 4 6 2 2
 then TEX R 4 4 9 7 5
 then TLD R 4 4 12 5 5
 then TXD R 4 4 11 9 8
 then WARPSYNC R 4 4 4 4 4
after raw IADD3 UR
 then * UR 2 12 0 0 0
 then MOV UR 2 2 142 110 82
after raw IMAD R
 then * R 2 7 0 0 0
 then ATOM R 5 5 21 11 7
 then CCTL R 5 5 7 6 6
 then CCTLL R 5 5 2 1 1
 then DFMA R 6 6 564 96 36
 then DMMA.8x8x4 R 7 7 8 4 4
 then DSETP R 6 6 20 9 9
 then F2I.S64 R 4 4 4 4 4
 then FFMA R 4 4 28558 10311 6327
 then FRND.F64 R 4 4 58 45 43
 then HADD2.F32 R 5 5 12 9 6
 then HFMA2 R 5 5 74 30 25
 then HMMA.16816.F32 R 7 7 220 156 134
 then HSET2 R 5 5 13 9 5
 then HSETP2 R 5 5 34 17 9
 then I2F R 4 4 587 156 133
 then IADD.64 R 5 5 27882 3596 2128
 then IADD3 R 5 5 195565 80530 32218
 then IMAD R 4 4 77045 24964 11436
 then IMAD.WIDE R 4 4 41317 16440 10591
 then IMAD.WIDE R.c0 4 4 6341 173 40
 then IMAD.WIDE R.c1 2 2 998 221 127
 then IMMA.16832 R 7 7 36 28 23
 then IMNMX.S64 R 5 5 32 24 20
 then ISETP R 5 5 17423 8264 5846
 then ISETP.S64 R 5 5 141 33 23
 then LDC R 4 4 43 13 10
 then LDG R 5 5 778 109 101
 then LDGSTS R 2 5 207 2 1
 then LDL R 5 5 386 110 48
 then LDS R 5 5 20805 4850 3174
 then MATCH R 4 4 22 6 5
 then MOV R 5 5 8643 3346 2165
 then QMMA.16832.F32 R 7 7 13 9 8
 then QSPC R 5 5 6 5 3
 then R2UR R 5 5 213 123 66
 then REDUX R 4 4 14 6 4
 then SHFL R 5 5 79 29 25
 then STS R 5 5 15704 3639 2906
 then SURED R 2 4 9 3 1
 then SYNCS.ARRIVE R 4 4 14 10 8
 then SYNCS.CCTL R 4 4 1 1 1
 then SYNCS.PHASECHK R 4 4 4 4 3
 then TEX R 4 4 9 3 3
 then TLD R 4 4 10 7 7
 then TXD R 4 4 9 8 8
 then WARPSYNC R 4 4 2 2 2
after raw IMAD.WIDE P
 then * @P 1 80 0 0 0
 then * P 3 13 0 0 0
 then IADD3 P 3 5 2146 31 1
 then MOV P 5 5 735 268 110
after raw IMAD.WIDE R
 then * R 2 7 0 0 0
 then DFMA R 2 6 9 5 2
 then DSETP R 2 6 9 5 2
 then FFMA R 4 4 129 39 19
 then FRND.F64 R 4 4 4 1 1
 then HFMA2 R 5 5 18 4 4
 then HSET2 R 2 5 2 2 0
 then HSETP2 R 5 5 4 2 2
 then I2F R 4 4 18 9 8
 then IADD.64 R 5 5 8495 8367 8277
 then IADD3 R 5 5 10214 5053 3655
 then IMAD R 4 4 1406 1029 373
 then IMAD.WIDE R 6 6 4201 3545 2298
 then IMAD.WIDE R.c0 4 4 1551 380 181
 then IMAD.WIDE R.c1 2 4 25 3 2
 then IMNMX.S64 R 2 5 11 3 1
 then ISETP R 5 5 81 21 6
 then ISETP.S64 R 2 5 5 1 1
 then LDG R 5 5 15 6 5
 then LDL R 5 5 4 2 1
 then LDS R 5 5 55 18 12
 then MATCH R 2 4 1 1 0
 then MOV R 5 5 1868 942 473
 then R2UR R 5 5 120 106 56
 then SHFL R 2 5 5 2 1
 then STS R 5 5 198 36 12
 then SURED R 4 4 2 1 1
 then SYNCS.ARRIVE R 2 6 6 2 0
 then SYNCS.PHASECHK R 2 5 1 1 0
 then TEX R 2 4 1 1 0
 then TLD R 4 4 2 2 2
 then TXD R 4 4 2 1 1
after raw IMAD.WIDE R.out0
 then * R 2 7 0 0 0
 then ATOM R 5 5 16 8 3
 then CCTL R 2 5 10 7 0
 then DFMA R 2 6 268 17 0
 then DSETP R 2 6 19 4 0
 then F2I.S64 R 4 4 4 3 3
 then FFMA R 4 4 3079 38 25
 then FRND.F64 R 4 4 49 28 11
 then HMMA.16816.F32 R 7 7 27 23 18
 then I2F R 4 4 120 38 37
 then IADD.64 R 2 5 42420 4708 0
 then IADD3 R 3 3 183408 2540 1342
 then IMAD R 4 4 6246 425 263
 then IMAD.WIDE R 4 4 1730 51 31
 then IMAD.WIDE R.c0 2 4 134950 39715 0
 then IMNMX.S64 R 2 5 389 31 0
 then ISETP R 3 3 103 9 6
 then ISETP.S64 R 2 5 436 81 0
 then LDG R 2 5 227757 53355 1
 then LDS R 5 5 37 3 3
 then MATCH R 4 4 5 5 5
 then MOV R 3 3 12957 524 439
 then QSPC R 2 5 4 2 0
 then R2UR R 3 3 65 16 15
 then REDUX R 4 4 2 2 2
 then SHFL R 5 5 36 13 11
 then STS R 2 5 52054 6577 16
 then SURED R 2 6 3 2 0
 then SYNCS.ARRIVE R 4 4 3 1 1
 then TLD R 4 4 3 2 2
 then WARPSYNC R 4 4 2 2 2
after raw IMAD.WIDE R.out1
 then * R 2 7 0 0 0
 then ATOM R 5 5 12 6 6
 then CCTL R 5 5 10 7 6
 then DFMA R 6 6 204 17 14
 then DMMA.8x8x4 R 7 7 4 4 4
 then DSETP R 6 6 14 4 4
 then F2I.S64 R 4 4 2 2 2
 then FFMA R 4 4 2482 34 24
 then FRND.F64 R 4 4 77 24 24
 then HMMA.16816.F32 R 7 7 27 23 18
 then I2F R 4 4 57 37 34
 then IADD.64 R 5 5 22844 4708 2705
 then IADD3 R 5 5 107900 45952 25739
 then IMAD R 4 4 46195 33374 25008
 then IMAD.WIDE R 2 6 1253 91 50
 then IMAD.WIDE R.c1 4 4 130841 39715 6336
 then IMMA.16832 R 7 7 4 4 2
 then IMNMX.S64 R 5 5 241 31 20
 then ISETP R 5 5 66 18 8
 then ISETP.S64 R 5 5 101 81 45
 then LDG R 5 5 219799 53355 30006
 then LDS R 5 5 21 3 3
 then MATCH R 4 4 5 4 4
 then MOV R 5 5 2561 1170 770
 then QSPC R 5 5 4 2 1
 then R2UR R 2 5 51 28 1
 then REDUX R 4 4 2 2 2
 then SHFL R 5 5 42 13 13
 then STS R 5 5 32131 6577 3536
 then SURED R 2 6 2 2 0
 then SYNCS.ARRIVE R 4 4 1 1 1
 then SYNCS.PHASECHK R 4 4 3 3 3
 then TLD R 4 4 3 2 2
 then WARPSYNC R 4 4 2 2 2
after raw IMMA.16832 R
 then * R 22 27 0 0 0
 then ATOM R 26 26 2 1 1
 then DMMA.8x8x4 R 22 28 0 0 0
 then FFMA R 26 26 43 28 21
 then FRND.F64 R 26 26 2 1 1
 then HFMA2 R 26 26 19 14 13
 then HSETP2 R 26 26 3 2 1
 then I2F R 26 26 28 23 21
 then IADD3 R 26 26 49 24 20
 then IMAD R 26 26 23 17 15
 then IMAD.WIDE R 26 26 4 1 1
 then IMMA.16832 R 27 27 47 27 9
 then ISETP R 22 26 6 2 1
 then LDC R 26 26 3 1 1
 then LDL R 26 26 2 1 1
 then LDS R 26 26 15 11 11
 then MOV R 26 26 793 246 214
 then QMMA.16832.F32 R 22 28 1 1 0
 then R2UR R 26 26 3 1 1
 then SHFL R 26 26 3 2 2
 then STS R 26 26 895 93 72
 then WARPSYNC R 22 28 0 0 0
after raw IMNMX.S64 R
 then * R 2 7 0 0 0
 then DMMA.8x8x4 R 2 8 0 0 0
 then FFMA R 6 6 25 8 5
 then FRND.F64 R 2 5 16 3 2
 then HMMA.16816.F32 R 2 9 1 1 0
 then I2F R 5 5 21 14 11
 then IADD.64 R 6 6 2500 1102 436
 then IADD3 R 5 5 304 43 21
 then IMAD R 6 6 322 65 21
 then IMAD.WIDE R 2 6 181 15 2
 then IMAD.WIDE R.c0 2 6 69 4 0
 then IMAD.WIDE R.c1 2 6 69 4 1
 then IMMA.16832 R 2 8 0 0 0
 then IMNMX.S64 R 4 4 344 88 36
 then ISETP R 2 6 6 1 1
 then ISETP.S64 R 4 4 1920 648 136
 then LDG R 2 6 35 12 2
 then MOV R 6 6 461 198 72
 then QMMA.16832.F32 R 2 8 0 0 0
 then STS R 6 6 302 52 24
after raw ISETP P
 then * @P 11 13 0 0 0
 then * P 3 13 0 0 0
 then BAR @P 13 13 24 12 12
 then BAR.RED P 13 13 1431 1343 1090
 then BRA @P 13 13 169877 131339 105748
 then BRA P 13 13 7391 4646 4247
 then BREAK @P 13 13 3492 3315 2423
 then BREAK P 13 13 3 1 1
 then DFMA @P 13 13 3317 969 16
 then DSETP P 13 13 652 320 196
 then FFMA @P 13 13 27975 5681 4693
 then HADD2.F32 @P 13 13 392 50 32
 then HFMA2 @P 13 13 978 17 13
 then I2F @P 13 13 706 13 12
 then IADD.64 @P 13 13 8950 1514 1028
 then IADD.64 P 5 5 1478 835 687
 then IADD3 @P 13 13 79019 28191 18217
 then IADD3 P 5 5 69963 27481 14748
 then IMAD @P 13 13 17275 2609 1806
 then IMAD.WIDE @P 13 13 21700 4162 3201
 then IMNMX.S64 @P 13 13 136 53 43
 then ISETP @P 13 13 1784 272 195
 then ISETP P 5 5 89199 64265 32448
 then ISETP.S64 P 5 5 4249 1642 1084
 then LDC @P 13 13 35988 16078 10952
 then LDG @P 13 13 43148 10813 7477
 then LDGSTS P 13 13 566 126 76
 then LDL @P 13 13 1285 437 244
 then LDS @P 13 13 19605 3992 2273
 then MOV @P 13 13 31722 6156 3691
 then MOV P 5 5 51766 21492 13011
 then S2R @P 13 13 1544 873 156
 then STS @P 13 13 19658 4831 2994
 then TLD @P 13 13 1 1 1
 then VOTE P 13 13 328 260 197
 then VOTEU P 13 13 529 392 290
after raw ISETP.S64 P
 then * @P 7 14 0 0 0
 then * P 3 14 0 0 0
 then BRA @P 14 14 17842 12633 9435
 then BRA P 14 14 1410 1101 670
 then BREAK @P 14 14 16 16 10
 then BREAK P 14 14 56 56 56
 then DSETP P 14 14 35 30 24
 then IADD.64 @P 14 14 3205 1770 1285
 then IADD.64 P 6 6 1324 735 615
 then IADD3 @P 14 14 2063 349 300
 then IADD3 P 5 5 330 174 133
 then IMAD @P 14 14 910 27 12
 then IMAD.WIDE @P 14 14 475 65 28
 then IMNMX.S64 @P 14 14 74 39 26
 then ISETP P 6 6 1564 990 513
 then ISETP.S64 P 6 6 5249 1843 981
 then LDC @P 14 14 3077 1230 910
 then LDG @P 14 14 3780 940 490
 then MOV @P 14 14 911 263 122
 then MOV P 6 6 997 492 294
 then S2R @P 14 14 27 23 11
 then STS @P 14 14 6163 2160 1165
 then VOTE P 14 14 4 4 4
 then VOTEU P 14 14 63 47 36
after raw LDC R
 then * R 1 1 0 0 0
after raw LDCU UR
 then * UR 1 1 0 0 0
after raw LDG R
 then * R 1 1 0 0 0
after raw LDL R
 then * R 1 1 0 0 0
after raw LDS R
 then * R 1 1 0 0 0
after raw LEPC R
 then * R 1 80 0 0 0
after raw MATCH P
 then * @P 1 1 0 0 0
 then * P 1 1 0 0 0
after raw MATCH R
 then * R 1 1 0 0 0
after raw MOV P
 then * @P 1 80 0 0 0
 then * P 3 13 0 0 0
 then IADD3 P 5 5 298 58 47
 then IMAD P 5 5 8 8 8
 then IMAD.WIDE P 5 5 140 74 63
 then MOV P 5 5 577 153 109
after raw MOV R
 then * R 2 7 0 0 0
 then ATOM R 5 5 118 45 37
 then CCTL R 5 5 43 16 13
 then CCTLL R 5 5 16 7 4
 then DFMA R 6 6 11647 3013 1062
 then DMMA.8x8x4 R 7 7 183 67 34
 then DSETP R 6 6 2228 518 388
 then FCHK R 2 4 55 9 0
 then FFMA R 5 5 59065 6987 4890
 then FRND.F64 R 4 4 5113 224 109
 then HADD2.F32 R 5 5 68 42 25
 then HFMA2 R 5 5 866 444 357
 then HMMA.16816.F32 R 7 7 5677 1337 1107
 then HSET2 R 5 5 39 27 23
 then HSETP2 R 5 5 277 114 87
 then I2F R 4 4 1074 561 395
 then IADD.64 R 5 5 35953 10981 6325
 then IADD3 R 5 5 123584 27094 15096
 then IMAD R 5 5 20415 4787 2478
 then IMAD.WIDE R 5 5 23192 7280 4684
 then IMAD.WIDE R.c0 5 5 29147 13068 8389
 then IMAD.WIDE R.c1 3 3 23687 1213 539
 then IMMA.16832 R 7 7 2817 515 439
 then IMNMX.S64 R 5 5 313 109 75
 then ISETP R 5 5 41532 12587 5997
 then ISETP.S64 R 5 5 3258 947 604
 then LDC R 4 4 454 69 54
 then LDG R 5 5 6879 2729 2556
 then LDGSTS R 5 5 209 28 23
 then LDL R 5 5 734 213 147
 then LDS R 5 5 2533 486 380
 then MATCH R 4 4 96 5 4
 then MOV R 2 4 141171 21 18
 then QMMA.16832.F32 R 7 7 360 82 59
 then QSPC R 5 5 90 31 22
 then R2UR R 5 5 1078 253 162
 then REDUX R 4 4 159 37 4
 then RET R 4 4 1101 196 84
 then SHFL R 5 5 19615 596 563
 then STS R 5 5 62554 17714 13915
 then SURED R 2 4 13 3 1
 then SYNCS.ARRIVE R 4 4 121 69 51
 then SYNCS.CCTL R 4 4 42 27 20
 then SYNCS.PHASECHK R 4 4 34 22 15
 then TEX R 4 4 159 5 3
 then TLD R 4 4 115 5 3
 then TXD R 4 4 415 26 25
 then WARPSYNC R 7 7 9832 4899 3519
after raw QMMA.16832.F32 R
 then * R 24 28 0 0 0
 then F2I.S64 R 28 28 2 1 1
 then FFMA R 28 28 8406 2104 179
 then FRND.F64 R 28 28 1 1 1
 then HFMA2 R 28 28 9 6 5
 then HMMA.16816.F32 R 24 29 6 3 0
 then I2F R 28 28 7 5 5
 then IADD3 R 28 28 25 10 9
 then IMAD R 28 28 21 9 8
 then IMAD.WIDE R 28 28 5 4 3
 then IMMA.16832 R 24 29 1 1 0
 then ISETP R 28 28 4 1 1
 then LDC R 28 28 1 1 1
 then LDS R 28 28 8 6 3
 then MOV R 28 28 272 86 79
 then QMMA.16832.F32 R 24 29 2005 12 3
 then R2UR R 28 28 1 1 1
 then SHFL R 28 28 2 1 1
 then STS R 28 28 308 25 23
 then SYNCS.ARRIVE R 28 28 2 1 1
after raw QSPC P
 then * @P 1 1 0 0 0
 then * P 1 1 0 0 0
after raw R2UR P
 then * @P 1 13 0 0 0
 then * P 6 13 0 0 0
 then IADD3 P 8 8 5823 2199 2175
after raw R2UR UR
 then * UR 4 13 0 0 0
 then BRA UR 13 13 37 36 33
 then FFMA UR 13 13 61 8 6
 then I2F UR 4 16 0 0 0
 then IADD.64 UR 13 13 260 53 19
 then IADD3 UR 13 13 165 34 23
 then IMAD UR 13 13 34 24 14
 then IMAD.WIDE UR 13 13 180 90 62
 then ISETP UR 13 13 146 41 32
 then LDS UR 13 13 3 2 2
 then MOV UR 13 13 388 61 44
 then STS UR 4 15 1115 555 0
 then TEX UR 13 13 899 208 3
 then TLD UR 13 13 1339 318 4
 then UBLKPF UR 13 13 434 99 99
 then UGETNEXTWORKID UR 13 13 16 16 16
 then UI2F UR 13 13 161 161 161
 then UIADD3 UR 13 13 2226 1102 800
 then UISETP UR 13 13 331 176 110
 then UMEMSETS UR 13 13 413 118 117
 then UTMACCTL UR 13 13 336 77 76
 then UTMALDG UR 13 13 2076 544 544
after raw REDUX UR
 then * UR 1 1 0 0 0
after raw RPCMOV R
 then * R 4 30 0 0 0
 then IADD.64 R 4 15 1 1 0
 then IADD3 R 4 7 1 1 0
 then IMAD R 4 12 9 9 0
 then MOV R 4 23 3 3 0
 then R2UR R 4 22 3 3 0
 then RPCMOV R 30 30 9 9 9
 then STS R 4 7 3 2 0
after raw S2R R
 then * R 1 1 0 0 0
after raw S2UR UR
 then * UR 1 1 0 0 0
after raw SHFL P
 then * @P 1 1 0 0 0
 then * P 1 1 0 0 0
after raw SHFL R
 then * R 1 1 0 0 0
after raw SYNCS.ARRIVE R
 then * R 1 1 0 0 0
after raw SYNCS.PHASECHK P
 then * @P 1 1 0 0 0
 then * P 1 1 0 0 0
after raw TEX P
 then * @P 1 1 0 0 0
 then * P 1 1 0 0 0
after raw TEX R
 then * R 1 1 0 0 0
after raw TLD R
 then * R 1 1 0 0 0
after raw TXD R
 then * R 1 1 0 0 0
after raw UI2F UR
 then * UR 2 12 0 0 0
 then I2F UR 9 9 660 651 554
 then IMAD UR 6 6 1 1 1
 then IMAD.WIDE UR 6 6 1 1 1
 then LDS UR 9 9 1 1 1
 then MOV UR 6 6 2 1 1
 then STS UR 9 9 1 1 1
after raw UIADD3 UP
 then * @UP 1 11 0 0 0
 then * UP 2 9 0 0 0
 then BRA UP 9 9 1079 247 135
 then IADD3 UP 2 6 3 1 0
 then UIADD3 UP 4 4 5748 4397 2329
 then UISETP UP 4 4 24 17 6
after raw UIADD3 UR
 then * UR 2 12 0 0 0
 then BRXU UR 2 10 28 28 0
 then DFMA UR 9 9 54 40 37
 then DSETP UR 9 9 60 31 4
 then F2I.S64 UR 9 9 12 12 12
 then FFMA UR 6 6 229 102 99
 then FRND.F64 UR 9 9 154 148 121
 then HFMA2 UR 6 6 14 12 12
 then HSETP2 UR 6 6 2 2 2
 then I2F UR 9 9 171 167 152
 then IADD.64 UR 6 6 35676 7249 3150
 then IADD3 UR 6 6 28226 10384 7250
 then IMAD UR 6 6 6439 1529 501
 then IMAD.WIDE UR 6 6 3863 777 309
 then IMNMX.S64 UR 6 6 289 156 67
 then ISETP UR 6 6 17043 9203 5395
 then ISETP.S64 UR 6 6 3298 1461 493
 then LDCU UR 12 12 28 28 28
 then LDG UR 9 9 60 53 26
 then LDL UR 9 9 227 140 10
 then LDS UR 9 9 2862 1763 1074
 then MOV UR 6 6 14661 8650 4792
 then QSPC UR 9 9 2 2 2
 then SHFL UR 2 10 2 1 0
 then STS UR 9 9 7347 1544 822
 then SURED UR 2 9 3 2 0
 then TLD UR 2 9 12 8 2
 then TXD UR 2 9 1 1 0
 then UBLKPF UR 9 9 36 16 6
 then UI2F UR 4 4 6 4 3
 then UIADD3 UR 4 4 84052 28153 14713
 then UISETP UR 4 4 18405 11118 6600
 then UMEMSETS UR 9 9 60 16 13
 then UMOV UR 7 7 14460 3514 2451
 then UTMACCTL UR 2 9 4 2 0
 then UTMALDG UR 9 9 45 16 8
after raw UISETP UP
 then * @UP 9 11 0 0 0
 then * UP 2 9 0 0 0
 then BRA UP 9 9 29409 20491 16022
 then IADD3 UP 6 6 2139 1560 838
 then LDCU @UP 11 11 1483 955 744
 then S2UR @UP 11 11 1 1 1
 then UIADD3 @UP 11 11 8580 4281 2105
 then UIADD3 UP 4 4 3821 1460 773
 then UISETP UP 4 4 2357 1881 1664
 then UMOV @UP 11 11 325 63 27
after raw UMOV UR
 then * UR 2 12 0 0 0
 then BRA UR 3 3 3554 1751 871
 then DFMA UR 2 2 32358 24 0
 then DSETP UR 2 2 398 42 0
 then FFMA UR 2 9 1 1 0
 then FRND.F64 UR 2 2 59 49 38
 then IADD.64 UR 2 2 15305 1245 556
 then IADD3 UR 2 2 3203 278 52
 then IMAD UR 2 2 670 17 4
 then IMAD.WIDE UR 2 2 606 44 16
 then IMNMX.S64 UR 2 2 109 4 0
 then ISETP UR 2 2 932 18 0
 then ISETP.S64 UR 2 2 420 16 0
 then LDG UR 2 2 1338 73 25
 then LDL UR 2 2 15 3 1
 then LDS UR 2 2 275 5 1
 then MOV UR 2 2 568 115 20
 then STS UR 2 2 36 3 2
 then SYNCS.EXCH UR 2 9 1 1 0
 then TEX UR 2 2 98 52 1
 then TLD UR 2 2 45 2 0
 then TXD UR 2 2 135 52 40
 then UIADD3 UR 2 2 38487 8382 3767
 then UISETP UR 2 2 2993 69 11
 then UMEMSETS UR 2 2 1 1 1
 then UMOV UR 2 7 2422 3 0
 then UTMALDG UR 2 2 91 8 8
after raw UR2UP UP
 then * @UP 1 80 0 0 0
 then * UP 1 9 0 0 0
 then UIADD3 UP 1 4 21 21 0
after raw USETMAXREG UP
 then * @UP 1 1 0 0 0
 then * UP 1 1 0 0 0
after raw VOTE P
 then * @P 11 13 0 0 0
 then * P 3 13 0 0 0
 then BRA @P 13 13 89 77 67
 then DSETP P 13 13 2 2 2
 then IADD3 P 13 13 14 7 7
 then ISETP P 3 5 4 2 2
 then LDC @P 13 13 1 1 1
 then LDG @P 13 13 2 2 2
 then MOV P 3 5 3 2 2
 then STS @P 13 13 29 12 11
 then VOTE P 13 13 19 17 13
after raw VOTE R
 then * R 2 7 0 0 0
 then DFMA R 2 6 6 1 1
 then DSETP R 2 6 1 1 1
 then FFMA R 5 5 3 2 2
 then FRND.F64 R 2 6 1 1 0
 then HFMA2 R 5 5 5 5 4
 then HSETP2 R 2 5 6 2 1
 then I2F R 4 4 84 54 53
 then IADD.64 R 2 6 3 2 0
 then IADD3 R 5 5 44 15 10
 then IMAD R 5 5 7 4 2
 then ISETP R 5 5 15 11 3
 then LDC R 2 6 1 1 0
 then LDL R 2 6 5 3 0
 then LDS R 5 5 4 3 3
 then MATCH R 4 4 25 15 14
 then MOV R 5 5 87 11 9
 then R2UR R 5 5 24 21 21
 then REDUX R 2 4 12 1 1
 then SHFL R 5 5 11 5 5
 then STS R 5 5 42 9 8
after raw VOTEU UP
 then * @UP 3 11 0 0 0
 then * UP 1 9 0 0 0
 then BRA UP 1 2 16 16 0
 then IADD3 UP 1 1 158 129 0
 then LDCU @UP 5 5 83 82 45
 then UIADD3 @UP 5 5 586 274 106
 then UIADD3 UP 1 1 117 46 0
 then UISETP UP 1 1 91 58 0
 then UMOV @UP 3 5 12 4 2
after raw VOTEU UR
 then * UR 2 12 0 0 0
 then I2F UR 2 2 963 514 71
 then IADD3 UR 2 2 577 143 120
 then IMAD UR 2 2 1 1 1
 then LDS UR 2 2 1 1 1
 then STS UR 2 8 1 1 0
 then UIADD3 UR 2 2 948 44 39
after waw ATOM P
 then * P 1 1 0 0 0
after waw ATOM R
 then * R 1 1 0 0 0
after waw B2R P
 then * P 1 1 0 0 0
after waw B2R R
 then * R 1 1 0 0 0
after waw BREAK B
 then * B 1 10 0 0 0
after waw BSSY B
 then * B 1 9 0 0 0
after waw CS2R R
 then * R 1 6 0 0 0
 then FFMA R 1 2 13148 10 1
 then HADD2.F32 R 1 1 169 9 0
 then I2F R 6 6 128 17 8
 then IADD3 R 1 2 4117 1 0
 then IMAD R 1 2 1752 5 2
 then LDG R 6 6 31148 2835 1152
 then MOV R 1 1 3798 16 0
after waw DFMA R
 then * R 1 1 0 0 0
after waw DMMA.8x8x4 R
 then * R 1 1 0 0 0
after waw DSETP P
 then * P 1 1 0 0 0
after waw F2I.S64 R
 then * R 1 1 0 0 0
after waw FCHK P
 then * P 1 1 0 0 0
after waw FFMA R
 then * R 1 6 0 0 0
 then ATOM R 6 6 9 9 9
 then CS2R R 1 5 300 61 0
 then FFMA R 1 1 516519 25 0
 then HADD2.F32 R 1 5 4109 324 0
 then HFMA2 R 1 5 1242 102 0
 then HSET2 R 1 5 2 1 0
 then I2F R 6 6 7885 4622 2687
 then IADD.64 R 1 5 6834 787 0
 then IADD3 R 1 5 39025 5147 0
 then IMAD R 1 4 5099 12 0
 then IMAD.WIDE R 1 4 26 6 0
 then IMAD.WIDE R.out0 1 4 5685 3 0
 then IMAD.WIDE R.out1 1 4 5973 6 0
 then IMNMX.S64 R 1 5 7 1 0
 then LDC R 6 6 2870 106 5
 then MOV R 1 5 50789 6790 0
after waw FRND.F64 R
 then * R 1 1 0 0 0
after waw HADD2.F32 R
 then * R 1 5 0 0 0
 then I2F R 1 6 224 102 76
after waw HFMA2 R
 then * R 1 6 0 0 0
 then FFMA R 1 1 2559 109 69
 then HADD2.F32 R 1 1 1692 16 11
 then HFMA2 R 1 4 44314 8249 0
 then HSET2 R 1 5 2 1 0
 then I2F R 6 6 1327 20 11
 then IADD.64 R 1 1 3117 3 0
 then IADD3 R 1 1 5842 7 0
 then IMAD R 1 1 1197 13 7
 then IMAD.WIDE R 1 5 728 34 0
 then IMAD.WIDE R.out0 1 5 377 17 0
 then IMAD.WIDE R.out1 1 3 3654 219 0
 then IMNMX.S64 R 1 5 15 4 0
 then LDC R 6 6 790 12 4
 then LDG R 6 6 4995 725 349
 then MATCH R 6 6 1 1 1
 then MOV R 1 1 6382 3 0
 then TLD R 6 6 23 17 14
after waw HMMA.16816.F32 R
 then * R 1 25 0 0 0
after waw HSET2 R
 then * R 1 6 0 0 0
 then FFMA R 1 5 3 1 0
 then HFMA2 R 1 5 2 1 0
 then HSET2 R 1 4 14 9 0
 then I2F R 6 6 1 1 1
 then IADD3 R 1 5 4 1 0
 then IMAD R 1 5 1 1 0
 then LDC R 6 6 1 1 1
 then LDL R 6 6 3 1 1
 then LDS R 6 6 2 1 1
 then MOV R 1 2 10 1 0
after waw HSETP2 P
 then * P 1 4 0 0 0
after waw I2F R
 then * R 1 1 0 0 0
after waw IADD.64 P
 then * P 1 8 0 0 0
after waw IADD.64 R
 then * R 1 7 0 0 0
 then CS2R R 1 6 10157 34 0
 then DFMA R 7 7 7474 620 40
 then FFMA R 1 5 8247 1 0
 then HADD2.F32 R 1 6 3520 2 0
 then HFMA2 R 1 1 3149 14 14
 then IADD.64 R 1 1 191550 128 8
 then IADD3 R 1 1 53569 77 56
 then IMAD R 1 1 16597 10 10
 then IMAD.WIDE R.out0 1 1 15075 2 0
 then IMAD.WIDE R.out1 1 1 13701 2 2
 then IMNMX.S64 R 1 6 1700 584 0
 then LDG R 7 7 98043 22939 5749
 then MOV R 1 1 27913 65 64
after waw IADD3 P
 then * P 1 1 0 0 0
 then TEX P 1 12 6 3 3
after waw IADD3 R
 then * R 1 6 0 0 0
 then CS2R R 1 5 4699 56 0
 then F2I.S64 R 6 6 1 1 1
 then FFMA R 1 1 28964 1 0
 then FRND.F64 R 6 6 215 15 12
 then HADD2.F32 R 1 5 5061 478 0
 then HFMA2 R 1 1 16223 3 0
 then I2F R 6 6 2999 1068 865
 then IADD.64 R 1 1 55257 4 0
 then IADD3 R 1 1 270884 2627 2326
 then IMAD R 1 1 68753 4 0
 then IMAD.WIDE R 1 5 1414 44 0
 then IMAD.WIDE R.out0 1 5 27096 3023 0
 then IMAD.WIDE R.out1 1 3 38300 5871 0
 then IMNMX.S64 R 1 5 127 2 0
 then LDC R 6 6 18511 279 38
 then LDG R 6 6 68596 13555 8499
 then LDL R 6 6 575 18 10
 then LDS R 6 6 37678 9495 4665
 then MOV R 1 1 41027 12 0
 then SHFL R 6 6 427 71 63
after waw IADD3 UR
 then * UR 1 3 0 0 0
after waw IMAD R
 then * R 1 6 0 0 0
 then CS2R R 1 5 2068 28 0
 then FFMA R 1 4 9504 2470 0
 then HADD2.F32 R 1 5 377 6 0
 then HFMA2 R 1 5 1922 5 0
 then HSET2 R 1 5 7 6 0
 then I2F R 6 6 587 261 218
 then IADD.64 R 1 3 20504 1 0
 then IADD3 R 1 1 90636 19 0
 then IMAD R 1 4 45229 7454 0
 then IMAD.WIDE R 1 4 2109 1057 0
 then IMAD.WIDE R.out0 1 4 9836 200 0
 then IMAD.WIDE R.out1 1 1 25329 168 0
 then IMNMX.S64 R 1 5 68 6 0
 then LDC R 6 6 4894 180 5
 then LDS R 6 6 7291 1596 383
 then MOV R 1 2 12556 1 0
 then SHFL R 6 6 108 10 5
 then TEX R 6 6 2 1 1
after waw IMAD.WIDE P
 then * P 1 6 0 0 0
after waw IMAD.WIDE R
 then * R 1 1 0 0 0
 then I2F R 1 6 10 4 3
after waw IMAD.WIDE R.out0
 then * R 1 6 0 0 0
 then HFMA2 R 1 1 1277 7 1
 then IADD.64 R 1 5 23808 2150 0
 then IADD3 R 1 3 36726 18 0
 then IMAD R 1 1 8836 31 0
 then IMAD.WIDE R 1 1 1767 50 0
 then IMAD.WIDE R.out0 1 1 114142 677 0
 then IMNMX.S64 R 1 5 228 24 0
 then LDG R 6 6 96087 46762 6553
 then MOV R 1 1 21594 9 0
after waw IMAD.WIDE R.out1
 then * R 1 6 0 0 0
 then IADD.64 R 1 5 12532 2150 0
 then IADD3 R 1 1 80053 1 0
 then IMAD R 1 1 36668 14639 0
 then IMAD.WIDE R 1 1 342 23 0
 then IMAD.WIDE R.out1 1 1 78453 677 0
 then IMNMX.S64 R 1 5 173 24 0
 then LDG R 6 6 64757 32371 13457
 then MOV R 1 1 14517 2 0
after waw IMMA.16832 R
 then * R 1 26 0 0 0
after waw IMNMX.S64 R
 then * R 1 1 0 0 0
after waw ISETP P
 then * P 1 1 0 0 0
after waw ISETP.S64 P
 then * P 1 5 0 0 0
after waw LDC R
 then * R 1 1 0 0 0
after waw LDCU UR
 then * UR 1 1 0 0 0
after waw LDG R
 then * R 1 1 0 0 0
after waw LDL R
 then * R 1 1 0 0 0
after waw LDS R
 then * R 1 1 0 0 0
after waw LEPC R
 then * R 1 80 0 0 0
after waw MATCH P
 then * P 1 1 0 0 0
after waw MATCH R
 then * R 1 1 0 0 0
after waw MOV P
 then * P 1 6 0 0 0
after waw MOV R
 then * R 1 6 0 0 0
 then FFMA R 1 1 23326 250 0
 then FRND.F64 R 6 6 3911 81 60
 then HADD2.F32 R 1 1 836 19 0
 then HFMA2 R 1 1 6278 1 0
 then HSET2 R 1 5 17 9 0
 then I2F R 6 6 1051 169 116
 then IADD.64 R 1 1 20874 8 0
 then IADD3 R 1 1 64078 165 0
 then IMAD R 1 1 8786 10 0
 then IMAD.WIDE R 1 3 1157 1 0
 then IMAD.WIDE R.out0 1 5 23019 10251 0
 then IMAD.WIDE R.out1 1 3 26890 627 0
 then IMNMX.S64 R 1 5 124 40 0
 then LDC R 6 6 4200 78 56
 then LDG R 6 6 26261 1857 1280
 then LDL R 6 6 1320 70 45
 then LDS R 6 6 5374 312 246
 then MOV R 1 1 130119 657 0
 then SHFL R 6 6 1311 26 20
 then SYNCS.ARRIVE R 6 6 20 13 7
 then TEX R 6 6 15 13 12
 then TLD R 6 6 29 15 11
 then TXD R 6 6 19 12 11
after waw QMMA.16832.F32 R
 then * R 1 28 0 0 0
after waw QSPC P
 then * P 1 1 0 0 0
after waw R2UR P
 then * P 1 8 0 0 0
after waw R2UR UR
 then * UR 1 1 0 0 0
 then LDCU UR 1 14 972 346 58
 then UIADD3 UR 1 9 1311 24 13
 then UMOV UR 1 11 180 45 21
after waw REDUX UR
 then * UR 1 1 0 0 0
after waw RPCMOV R
 then * R 1 12 0 0 0
after waw S2R R
 then * R 1 1 0 0 0
after waw S2UR UR
 then * UR 1 1 0 0 0
after waw SHFL P
 then * P 1 1 0 0 0
after waw SHFL R
 then * R 1 1 0 0 0
after waw SYNCS.ARRIVE R
 then * R 1 1 0 0 0
after waw SYNCS.PHASECHK P
 then * P 1 1 0 0 0
after waw TEX P
 then * P 1 1 0 0 0
after waw TEX R
 then * R 1 1 0 0 0
after waw TLD R
 then * R 1 1 0 0 0
after waw TXD R
 then * R 1 1 0 0 0
after waw UI2F UR
 then * UR 1 10 0 0 0
after waw UIADD3 UP
 then * UP 1 4 0 0 0
after waw UIADD3 UR
 then * UR 1 1 0 0 0
 then R2UR UR 1 7 916 18 16
after waw UISETP UP
 then * UP 1 4 0 0 0
after waw UMOV UR
 then * UR 1 1 0 0 0
after waw UR2UP UP
 then * UP 1 8 0 0 0
after waw USETMAXREG UP
 then * UP 1 1 0 0 0
after waw VOTE P
 then * P 1 5 0 0 0
after waw VOTE R
 then * R 1 6 0 0 0
 then I2F R 6 6 25 21 17
 then IADD3 R 1 5 9 1 0
after waw VOTEU UP
 then * UP 1 1 0 0 0
after waw VOTEU UR
 then * UR 1 2 0 0 0
after war * @P
 then * P 1 1 0 0 0
after war * @UP
 then * UP 1 1 0 0 0
after war * B
 then * B 1 1 0 0 0
after war * P
 then * P 1 1 0 0 0
after war * R
 then * R 1 2 0 0 0
after war * UP
 then * UP 1 1 0 0 0
after war * UR
 then * UR 1 1 0 0 0
after war ARRIVES @P
 then * P 1 1 0 0 0
after war ARRIVES UR
 then * UR 1 1 0 0 0
after war ATOM @P
 then * P 1 1 0 0 0
after war ATOM R
 then * R 1 1 0 0 0
after war ATOM UR
 then * UR 1 1 0 0 0
after war BAR @P
 then * P 1 1 0 0 0
after war BAR R
 then * R 1 1 0 0 0
after war BAR.RED P
 then * P 1 1 0 0 0
after war BRA @P
 then * P 1 1 0 0 0
after war BRA P
 then * P 1 1 0 0 0
after war BRA UP
 then * UP 1 1 0 0 0
after war BRA UR
 then * UR 1 1 0 0 0
after war BREAK @P
 then * P 1 1 0 0 0
after war BRX R
 then * R 1 2 0 0 0
after war BRXU UR
 then * UR 1 1 0 0 0
after war BSYNC B
 then * B 1 1 0 0 0
after war CCTL @P
 then * P 1 1 0 0 0
after war CCTL R
 then * R 1 1 0 0 0
after war CCTLL R
 then * R 1 1 0 0 0
after war CS2R @P
 then * P 1 1 0 0 0
after war DFMA @P
 then * P 1 1 0 0 0
after war DFMA R
 then * R 1 1 0 0 0
after war DFMA UR
 then * UR 1 1 0 0 0
after war DMMA.8x8x4 R
 then * R 1 1 0 0 0
after war DSETP @P
 then * P 1 1 0 0 0
after war DSETP P
 then * P 1 1 0 0 0
after war DSETP R
 then * R 1 1 0 0 0
after war DSETP UR
 then * UR 1 1 0 0 0
after war F2I.S64 R
 then * R 1 1 0 0 0
after war F2I.S64 UR
 then * UR 1 1 0 0 0
after war FCHK R
 then * R 1 1 0 0 0
after war FFMA @P
 then * P 1 1 0 0 0
after war FFMA R
 then * R 1 2 0 0 0
 then CS2R R 1 1 2519 127 0
 then DFMA R 1 1 105 2 0
 then FFMA R 1 1 792366 66997 0
 then HADD2.F32 R 1 1 32337 7494 0
 then HFMA2 R 1 1 3387 575 0
 then I2F R 2 2 4361 373 208
 then IADD.64 R 1 1 42517 3758 0
 then IADD3 R 1 1 96501 20548 0
 then IMAD R 1 1 17990 4281 0
 then IMAD.WIDE R 1 1 49 8 0
 then IMAD.WIDE R.out0 1 1 24470 4215 0
 then IMAD.WIDE R.out1 1 1 21407 3627 0
 then IMNMX.S64 R 1 1 82 1 0
 then LDC R 2 2 11847 583 217
 then LDG R 2 2 54681 6464 4047
 then LDL R 2 2 4910 48 31
 then LDS R 2 2 467957 38151 12142
 then MOV R 1 1 84564 3839 0
 then S2R R 2 2 1195 76 11
 then SHFL R 2 2 6917 134 10
 then VOTE R 1 1 15 2 0
after war FFMA UR
 then * UR 1 1 0 0 0
after war FRND.F64 @P
 then * P 1 1 0 0 0
after war FRND.F64 R
 then * R 1 1 0 0 0
after war FRND.F64 UR
 then * UR 1 1 0 0 0
after war HADD2.F32 @P
 then * P 1 1 0 0 0
after war HADD2.F32 R
 then * R 1 2 0 0 0
 then FFMA R 1 1 3816 595 19
 then HADD2.F32 R 1 1 11329 2895 1
 then HFMA2 R 1 1 81 40 4
 then I2F R 2 2 59 4 4
 then IADD.64 R 1 1 575 129 0
 then IADD3 R 1 1 2365 891 0
 then IMAD R 1 1 421 197 0
 then IMAD.WIDE R.out0 1 1 1733 423 2
 then IMAD.WIDE R.out1 1 1 493 118 0
 then LDC R 2 2 169 11 10
 then LDG R 2 2 2970 855 772
 then LDS R 2 2 8057 1590 1317
 then MOV R 1 1 496 98 0
after war HFMA2 @P
 then * P 1 1 0 0 0
after war HFMA2 R
 then * R 1 2 0 0 0
 then CS2R R 1 1 3 3 0
 then FFMA R 1 1 39 4 0
 then HADD2.F32 R 1 1 297 4 0
 then HFMA2 R 1 1 11481 2335 0
 then I2F R 2 2 72 8 7
 then IADD.64 R 1 1 606 219 0
 then IADD3 R 1 1 17989 2158 0
 then IMAD R 1 1 2169 90 0
 then IMAD.WIDE R.out0 1 1 1331 60 2
 then IMAD.WIDE R.out1 1 1 2074 48 0
 then IMNMX.S64 R 1 1 2 1 0
 then LDC R 2 2 1233 64 39
 then LDG R 2 2 1125 53 45
 then LDL R 2 2 97 15 11
 then LDS R 2 2 21695 2034 1301
 then MOV R 1 1 1748 226 0
 then VOTE R 1 1 3 1 0
after war HFMA2 UR
 then * UR 1 1 0 0 0
after war HMMA.16816.F32 R
 then * R 1 8 0 0 0
 then F2I.S64 R 1 11 7 3 2
 then FFMA R 8 8 70 7 5
 then HFMA2 R 8 8 36 3 3
 then HMMA.16816.F32 R 1 1 225 9 0
 then I2F R 1 1 134 16 0
 then IADD.64 R 8 8 359 124 45
 then IADD3 R 8 8 432 61 54
 then IMAD R 8 8 96 10 6
 then IMAD.WIDE R.out1 8 8 105 17 11
 then LDC R 1 1 177 29 0
 then LDG R 1 1 1435 175 0
 then LDL R 1 1 1082 282 0
 then LDS R 1 1 4655 736 0
 then MATCH R 1 4 4 1 0
 then MOV R 8 8 3710 528 360
 then S2R R 1 1 20 9 0
 then SHFL R 1 1 24 3 0
after war HSET2 R
 then * R 1 1 0 0 0
after war HSETP2 @P
 then * P 1 1 0 0 0
after war HSETP2 R
 then * R 1 2 0 0 0
 then FFMA R 1 1 13 4 0
 then HFMA2 R 1 1 12 2 0
 then HSET2 R 1 1 4 1 0
 then I2F R 2 2 30 9 7
 then IADD.64 R 1 1 48 7 0
 then IADD3 R 1 1 220 17 1
 then IMAD R 1 1 26 4 0
 then IMAD.WIDE R.out0 1 1 117 1 0
 then IMNMX.S64 R 1 1 2 2 0
 then LDG R 2 2 126 9 8
 then LDL R 2 2 71 14 14
 then MOV R 1 1 1200 78 0
after war HSETP2 UR
 then * UR 1 1 0 0 0
after war I2F @P
 then * P 1 1 0 0 0
after war I2F R
 then * R 1 1 0 0 0
after war I2F UR
 then * UR 1 1 0 0 0
after war IADD.64 @P
 then * P 1 1 0 0 0
after war IADD.64 P
 then * P 1 1 0 0 0
after war IADD.64 R
 then * R 1 2 0 0 0
 then CS2R R 1 1 9947 730 5
 then FFMA R 1 1 5448 116 1
 then FRND.F64 R 2 2 221 14 7
 then HADD2.F32 R 1 1 1590 20 0
 then HFMA2 R 1 1 2083 273 2
 then HMMA.16816.F32 R 1 1 37 2 0
 then IADD.64 R 1 1 146205 9438 89
 then IADD3 R 1 1 33711 1430 7
 then IMAD R 1 1 8898 630 8
 then IMAD.WIDE R 1 1 63 4 0
 then IMAD.WIDE R.out0 1 1 10509 520 0
 then IMAD.WIDE R.out1 1 1 10202 520 3
 then IMNMX.S64 R 1 1 976 26 0
 then LDG R 2 2 33127 3373 56
 then MOV R 1 1 17299 2062 11
after war IADD.64 UR
 then * UR 1 1 0 0 0
after war IADD3 @P
 then * P 1 1 0 0 0
after war IADD3 P
 then * P 1 1 0 0 0
after war IADD3 R
 then * R 1 2 0 0 0
 then CS2R R 1 1 10064 1631 0
 then DFMA R 1 1 2971 35 0
 then FFMA R 1 1 22159 2616 0
 then FRND.F64 R 2 2 596 12 8
 then HADD2.F32 R 1 1 8839 418 0
 then HFMA2 R 1 1 8142 2396 0
 then I2F R 2 2 1967 103 48
 then IADD.64 R 1 1 79863 16032 0
 then IADD3 R 1 1 239434 47486 242
 then IMAD R 1 1 66444 13954 0
 then IMAD.WIDE R 1 1 3404 647 0
 then IMAD.WIDE R.out0 1 1 57741 6033 0
 then IMAD.WIDE R.out1 1 1 29027 3968 0
 then IMNMX.S64 R 1 1 410 44 0
 then LDC R 2 2 32329 3294 2129
 then LDG R 2 2 48923 3653 1382
 then LDL R 2 2 1376 94 79
 then LDS R 2 2 50882 7483 3105
 then MATCH R 2 2 34 6 4
 then MOV R 1 1 72999 9587 0
 then RPCMOV R 1 1 10 9 0
 then S2R R 2 2 3457 246 194
 then SHFL R 2 2 5938 19 14
 then VOTE R 1 1 18 4 0
after war IADD3 UP
 then * UP 1 1 0 0 0
after war IADD3 UR
 then * UR 1 1 0 0 0
after war IMAD @P
 then * P 1 1 0 0 0
after war IMAD P
 then * P 1 1 0 0 0
after war IMAD R
 then * R 1 2 0 0 0
 then CS2R R 1 1 3716 330 0
 then DFMA R 1 1 306 8 0
 then FFMA R 1 1 4194 392 1
 then HADD2.F32 R 1 1 421 14 0
 then HFMA2 R 1 1 2427 1144 0
 then I2F R 2 2 407 45 38
 then IADD.64 R 1 1 23343 4208 0
 then IADD3 R 1 1 76592 21354 0
 then IMAD R 1 1 33007 8407 19
 then IMAD.WIDE R 1 1 1434 189 0
 then IMAD.WIDE R.out0 1 1 18379 5890 58
 then IMAD.WIDE R.out1 1 1 21515 5965 46
 then IMNMX.S64 R 1 1 94 5 0
 then LDC R 2 2 10787 870 370
 then LDG R 2 2 9631 581 313
 then LDL R 2 2 222 20 15
 then LDS R 2 2 10874 1630 636
 then MOV R 1 1 15068 4946 0
 then RPCMOV R 1 1 10 9 0
 then S2R R 2 2 1126 255 159
 then SHFL R 2 2 61 6 3
 then TLD R 1 26 2 2 2
after war IMAD UR
 then * UR 1 1 0 0 0
 then REDUX UR 1 6 6 5 2
after war IMAD.WIDE @P
 then * P 1 1 0 0 0
after war IMAD.WIDE P
 then * P 1 1 0 0 0
after war IMAD.WIDE R
 then * R 1 2 0 0 0
 then CS2R R 1 1 2646 223 0
 then FFMA R 1 1 3539 100 2
 then HADD2.F32 R 1 1 1790 64 0
 then HFMA2 R 1 1 1903 411 0
 then HSET2 R 1 1 2 1 0
 then I2F R 2 2 555 5 4
 then IADD.64 R 1 1 15486 1670 0
 then IADD3 R 1 1 54048 3139 0
 then IMAD R 1 1 30970 11860 45
 then IMAD.WIDE R 1 1 1438 448 6
 then IMAD.WIDE R.out0 1 1 12262 1064 3
 then IMAD.WIDE R.out1 1 1 13777 1578 2
 then IMNMX.S64 R 1 1 136 6 0
 then LDC R 2 2 15377 526 189
 then LDG R 2 2 9208 597 364
 then LDL R 2 2 230 17 14
 then LDS R 2 2 4374 129 86
 then MOV R 1 1 16282 1968 0
 then S2R R 2 2 1368 67 19
after war IMAD.WIDE R.c0
 then * R 1 2 0 0 0
 then CS2R R 1 1 4319 74 0
 then FFMA R 1 1 2850 123 0
 then HADD2.F32 R 1 1 1575 49 0
 then HFMA2 R 1 1 221 20 0
 then IADD.64 R 1 1 12459 899 0
 then IADD3 R 1 1 14000 568 0
 then IMAD R 1 1 2999 120 2
 then IMAD.WIDE R 1 1 638 25 0
 then IMAD.WIDE R.out0 1 1 64973 3168 0
 then IMNMX.S64 R 1 1 34 2 0
 then LDC R 2 2 5870 391 7
 then LDG R 2 2 42390 22785 2744
 then LDS R 2 2 8689 379 103
 then MOV R 1 1 5203 544 0
after war IMAD.WIDE R.c1
 then * R 1 2 0 0 0
 then CS2R R 1 1 4367 74 0
 then FFMA R 1 1 2426 35 0
 then HADD2.F32 R 1 1 2969 32 0
 then HFMA2 R 1 1 922 182 0
 then IADD.64 R 1 1 12480 899 0
 then IADD3 R 1 1 16327 642 0
 then IMAD R 1 1 5823 913 5
 then IMAD.WIDE R 1 1 89 12 0
 then IMAD.WIDE R.out1 1 1 66380 3168 82
 then IMNMX.S64 R 1 1 22 2 0
 then LDC R 2 2 6193 392 310
 then LDG R 2 2 28354 12052 1881
 then LDL R 2 2 85 26 18
 then LDS R 2 2 10958 291 104
 then MOV R 1 1 6029 585 0
 then S2R R 2 2 170 13 6
after war IMAD.WIDE UR
 then * UR 1 1 0 0 0
after war IMMA.16832 R
 then * R 1 8 0 0 0
 then B2R R 1 7 1 1 0
 then FRND.F64 R 1 11 12 7 3
 then HFMA2 R 8 8 4 1 1
 then I2F R 1 3 16 1 0
 then IADD.64 R 8 8 33 15 5
 then IADD3 R 8 8 61 9 6
 then IMMA.16832 R 1 1 52 6 0
 then LDC R 1 2 33 2 0
 then LDG R 1 1 243 25 0
 then LDL R 1 1 181 72 0
 then LDS R 1 1 286 94 0
 then MOV R 8 8 2688 457 398
 then S2R R 1 1 2 1 0
 then SHFL R 1 7 4 1 0
after war IMNMX.S64 @P
 then * P 1 1 0 0 0
after war IMNMX.S64 R
 then * R 1 1 0 0 0
 then HFMA2 R 1 2 15 3 3
after war IMNMX.S64 UR
 then * UR 1 1 0 0 0
after war ISETP @P
 then * P 1 1 0 0 0
after war ISETP P
 then * P 1 1 0 0 0
after war ISETP R
 then * R 1 2 0 0 0
 then CS2R R 1 1 2356 529 0
 then DFMA R 1 1 532 35 0
 then FFMA R 1 1 7090 1283 0
 then FRND.F64 R 2 2 121 4 3
 then HADD2.F32 R 1 1 805 109 0
 then HFMA2 R 1 1 2750 881 0
 then HSET2 R 1 1 7 3 0
 then I2F R 2 2 1955 23 20
 then IADD.64 R 1 1 7794 966 0
 then IADD3 R 1 1 68125 14280 0
 then IMAD R 1 1 14353 2152 0
 then IMAD.WIDE R 1 1 148 58 0
 then IMAD.WIDE R.out0 1 1 8858 734 0
 then IMAD.WIDE R.out1 1 1 5662 225 0
 then IMNMX.S64 R 1 1 5 1 0
 then LDC R 2 2 11773 756 275
 then LDG R 2 2 9167 331 93
 then LDL R 2 2 407 28 23
 then LDS R 2 2 5543 182 86
 then MOV R 1 1 38156 8510 0
 then S2R R 2 2 1770 120 77
 then SHFL R 2 2 405 4 3
 then SYNCS.ARRIVE R 1 13 10 5 5
 then TLD R 1 16 118 5 5
 then VOTE R 1 1 43 4 0
after war ISETP UR
 then * UR 1 1 0 0 0
after war ISETP.S64 @P
 then * P 1 1 0 0 0
after war ISETP.S64 P
 then * P 1 1 0 0 0
after war ISETP.S64 R
 then * R 1 1 0 0 0
after war ISETP.S64 UR
 then * UR 1 1 0 0 0
after war LDC @P
 then * P 1 1 0 0 0
after war LDC R
 then * R 1 1 0 0 0
after war LDCU @UP
 then * UP 1 1 0 0 0
after war LDCU UR
 then * UR 1 1 0 0 0
after war LDG @P
 then * P 1 1 0 0 0
after war LDG R
 then * R 1 1 0 0 0
after war LDG UR
 then * UR 1 1 0 0 0
after war LDGSTS @P
 then * P 1 1 0 0 0
after war LDGSTS P
 then * P 1 1 0 0 0
after war LDGSTS R
 then * R 1 1 0 0 0
after war LDGSTS UR
 then * UR 1 1 0 0 0
after war LDL @P
 then * P 1 1 0 0 0
after war LDL R
 then * R 1 1 0 0 0
after war LDL UR
 then * UR 1 1 0 0 0
after war LDS @P
 then * P 1 1 0 0 0
after war LDS R
 then * R 1 1 0 0 0
after war LDS UR
 then * UR 1 1 0 0 0
after war MATCH R
 then * R 1 1 0 0 0
after war MEMBAR @P
 then * P 1 1 0 0 0
after war MOV @P
 then * P 1 1 0 0 0
after war MOV P
 then * P 1 1 0 0 0
after war MOV R
 then * R 1 2 0 0 0
 then CS2R R 1 1 1325 76 0
 then DFMA R 1 1 1341 8 0
 then FFMA R 1 1 14772 1773 0
 then FRND.F64 R 2 2 265 8 5
 then HADD2.F32 R 1 1 946 55 0
 then HFMA2 R 1 1 2006 921 0
 then HMMA.16816.F32 R 2 2 163 3 3
 then HSET2 R 1 1 10 1 0
 then I2F R 2 2 1372 118 44
 then IADD.64 R 1 1 12562 1471 0
 then IADD3 R 1 1 25639 2230 0
 then IMAD R 1 1 5007 903 0
 then IMAD.WIDE R 1 1 1093 122 0
 then IMAD.WIDE R.out0 1 1 7149 288 0
 then IMAD.WIDE R.out1 1 1 5019 441 0
 then IMNMX.S64 R 1 1 52 3 0
 then LDC R 2 2 4463 597 438
 then LDG R 2 2 7811 261 167
 then LDL R 2 2 1707 361 229
 then LDS R 2 2 7931 379 92
 then MOV R 1 1 62945 8603 0
 then RPCMOV R 1 1 24 23 0
 then S2R R 2 2 773 42 12
 then SHFL R 2 2 8079 302 9
 then SYNCS.ARRIVE R 2 2 3 1 1
after war MOV UR
 then * UR 1 1 0 0 0
after war NOP @P
 then * P 1 1 0 0 0
after war QMMA.16832.F32 R
 then * R 1 8 0 0 0
 then I2F R 1 1 2 2 0
 then LDC R 1 7 23 2 0
 then LDG R 1 1 115 12 0
 then LDL R 1 1 57 7 0
 then S2R R 1 1 10 1 0
after war QMMA.16832.F32 UP
 then * UP 1 1 0 0 0
after war QSPC R
 then * R 1 1 0 0 0
after war QSPC UR
 then * UR 1 1 0 0 0
after war R2UR @P
 then * P 1 1 0 0 0
after war R2UR R
 then * R 1 2 0 0 0
 then CS2R R 1 1 119 19 0
 then FFMA R 1 1 38 4 0
 then HFMA2 R 1 1 87 10 0
 then IADD.64 R 1 1 349 70 0
 then IADD3 R 1 1 1243 269 2
 then IMAD R 1 1 542 109 0
 then IMAD.WIDE R 1 1 8 2 0
 then IMAD.WIDE R.out0 1 1 125 8 0
 then IMAD.WIDE R.out1 1 1 99 33 0
 then LDC R 2 2 490 56 16
 then LDL R 2 2 414 129 129
 then MOV R 1 1 963 180 0
 then S2R R 2 2 99 30 14
after war REDUX R
 then * R 1 1 0 0 0
after war RET R
 then * R 1 2 0 0 0
after war RPCMOV @P
 then * P 1 1 0 0 0
after war RPCMOV R
 then * R 1 6 0 0 0
after war S2R @P
 then * P 1 1 0 0 0
after war S2UR @UP
 then * UP 1 1 0 0 0
after war SHFL @P
 then * P 1 1 0 0 0
after war SHFL R
 then * R 1 1 0 0 0
after war SHFL UR
 then * UR 1 1 0 0 0
after war STS @P
 then * P 1 1 0 0 0
after war STS R
 then * R 1 1 0 0 0
after war STS UR
 then * UR 1 1 0 0 0
after war SURED @P
 then * P 1 1 0 0 0
after war SURED R
 then * R 1 1 0 0 0
after war SURED UR
 then * UR 1 1 0 0 0
after war SYNCS.ARRIVE @P
 then * P 1 1 0 0 0
after war SYNCS.ARRIVE R
 then * R 1 1 0 0 0
after war SYNCS.ARRIVE UR
 then * UR 1 1 0 0 0
after war SYNCS.CCTL R
 then * R 1 1 0 0 0
after war SYNCS.CCTL UR
 then * UR 1 1 0 0 0
after war SYNCS.EXCH UR
 then * UR 1 1 0 0 0
after war SYNCS.PHASECHK R
 then * R 1 1 0 0 0
after war SYNCS.PHASECHK UR
 then * UR 1 1 0 0 0
after war TEX @P
 then * P 1 1 0 0 0
after war TEX R
 then * R 1 1 0 0 0
after war TEX UR
 then * UR 1 1 0 0 0
after war TLD @P
 then * P 1 1 0 0 0
after war TLD R
 then * R 1 1 0 0 0
after war TLD UR
 then * UR 1 1 0 0 0
after war TXD @P
 then * P 1 1 0 0 0
after war TXD R
 then * R 1 1 0 0 0
after war TXD UR
 then * UR 1 1 0 0 0
after war UBLKPF UR
 then * UR 1 1 0 0 0
after war UGETNEXTWORKID UR
 then * UR 1 1 0 0 0
after war UIADD3 @UP
 then * UP 1 1 0 0 0
after war UIADD3 UP
 then * UP 1 1 0 0 0
after war UIADD3 UR
 then * UR 1 3 0 0 0
 then LDCU UR 1 1 19992 1380 0
 then R2UR UR 1 1 341 5 0
 then S2UR UR 1 1 3033 254 0
 then UIADD3 UR 1 1 41356 7491 0
 then UMOV UR 3 3 25546 3385 1245
after war UISETP UP
 then * UP 1 1 0 0 0
after war UISETP UR
 then * UR 1 3 0 0 0
 then LDCU UR 1 1 10207 146 0
 then R2UR UR 1 1 256 84 0
 then S2UR UR 1 1 625 5 0
 then UIADD3 UR 1 1 9580 823 0
 then UMOV UR 3 3 7798 1180 887
after war UMEMSETS UR
 then * UR 1 1 0 0 0
after war UMOV @UP
 then * UP 1 1 0 0 0
after war UMOV UR
 then * UR 1 1 0 0 0
after war UR2UP UR
 then * UR 1 1 0 0 0
after war UTMACCTL UR
 then * UR 1 1 0 0 0
after war UTMALDG UR
 then * UR 1 1 0 0 0
after war VOTE P
 then * P 1 1 0 0 0
after war VOTEU P
 then * P 1 1 0 0 0
after war WARPSYNC R
 then * R 1 2 0 0 0
after signal * *
 then * * 2 2 2215955 327635 135761
after issue * *
 then * * 1 1 0 0 0
after issue ARRIVES *
 then * * 8 8 6 0 0
after issue ATOM *
 then ATOM * 4 4 25 15 13
 then LDG * 4 4 203 123 114
 then LDL * 4 4 10 4 4
 then SHFL * 4 4 17 8 8
 then STS * 4 4 39 25 25
after issue B2R *
 then B2R * 1 8 51 51 0
 then LDG * 4 4 222 150 148
 then LDS * 4 4 5 5 5
after issue BAR *
 then BAR * 8 8 1117 1117 758
 then BRA * 6 6 10292 9351 7695
 then BSSY * 6 6 4041 3314 2755
 then DFMA * 6 6 151 53 21
 then DSETP * 6 6 66 38 10
 then I2F * 6 6 32 18 11
 then LDC * 8 8 1008 1008 874
 then LDCU * 6 6 2090 1614 1248
 then LDG * 6 6 1262 1164 958
 then LDL * 6 6 38 33 30
 then LDS * 6 6 8694 7431 6236
 then MEMBAR * 8 8 18 18 18
 then S2R * 6 6 50 23 21
 then S2UR * 8 8 521 521 472
 then STS * 6 6 2768 2231 1659
after issue BAR.RED *
 then * * 6 6 1585 0 0
 then BAR.RED * 6 8 69 69 0
after issue BRA *
 then * * 5 5 361278 0 0
after issue BREAK *
 then BRA * 5 5 3426 3247 3008
 then BREAK * 5 5 8 8 8
 then DFMA * 5 5 40 40 24
 then FFMA * 5 5 29 29 29
 then IADD.64 * 5 5 16 16 16
 then IADD3 * 5 5 232 156 156
 then MOV * 5 5 57 25 25
 then STS * 5 5 51 49 49
after issue BRX *
 then * * 5 5 13 0 0
after issue BRXU *
 then * * 5 5 28 0 0
after issue BSSY *
 then BRA * 4 4 30242 23815 19523
 then BSSY * 4 4 2142 2139 1926
 then NOP * 2 2 241 26 26
after issue BSYNC *
 then * * 5 5 103920 0 0
after issue CCTL *
 then CCTL * 4 4 20 12 10
 then LDG * 4 4 127 74 72
 then STS * 4 4 163 152 119
after issue CCTLL *
 then CCTLL * 4 4 61 52 50
 then LDG * 4 4 24 11 11
 then LDL * 4 4 7 5 5
 then STS * 4 4 35 23 18
after issue CS2R *
 then CS2R * 1 1 67405 45034 0
after issue DEPBAR *
 then * * 4 4 6491 0 0
after issue DFMA *
 then DFMA * 64 64 296513 296174 22866
 then FRND.F64 * 64 64 5055 5050 502
 then HMMA.16816.F32 * 64 64 4 4 4
after issue DMMA.8x8x4 *
 then IADD3 * 4 4 83 32 8
after issue ENDCOLLECTIVE *
 then * * 5 5 20561 0 0
after issue F2I.S64 *
 then DFMA * 64 64 4 4 4
after issue FFMA *
 then FFMA * 1 1 1369835 981175 0
after issue FRND.F64 *
 then DFMA * 64 64 3772 3771 119
 then DMMA.8x8x4 * 64 64 4 4 4
 then F2I.S64 * 64 64 11 11 10
 then FRND.F64 * 64 64 975 960 584
 then HMMA.16816.F32 * 64 64 15 15 14
after issue HADD2.F32 *
 then FFMA * 2 2 77071 33254 24905
 then HADD2.F32 * 2 2 97619 41723 33130
 then HFMA2 * 2 2 185 106 63
 then IMAD * 2 2 1954 765 224
 then IMAD.WIDE * 2 2 7393 3595 1995
after issue HFMA2 *
 then FFMA * 2 2 3665 1124 356
 then HADD2.F32 * 2 2 339 172 58
 then HFMA2 * 2 2 70951 55245 39858
 then IMAD * 2 2 12401 3704 1623
 then IMAD.WIDE * 2 2 6070 2171 652
after issue HMMA.16816.F32 *
 then DFMA * 11 11 282 13 11
 then FRND.F64 * 11 11 43 16 12
 then HMMA.16816.F32 * 11 11 4125 53 44
after issue HSET2 *
 then HSET2 * 2 2 15 7 4
after issue HSETP2 *
 then HSET2 * 2 2 9 6 3
 then HSETP2 * 2 2 422 49 39
 then IADD3 * 2 2 1049 697 588
after issue I2F *
 then I2F * 1 1 37466 12948 0
after issue IADD.64 *
 then BAR * 2 2 1902 896 666
 then BRA * 2 2 9255 3162 2116
 then BSSY * 2 2 7710 2219 1533
 then CS2R * 2 2 19070 2310 1945
 then DFMA * 2 2 22534 946 401
 then DSETP * 2 2 346 150 58
 then ENDCOLLECTIVE * 2 2 203 88 38
 then FFMA * 2 2 50002 8814 7559
 then HADD2.F32 * 2 2 3943 1184 1152
 then HFMA2 * 2 2 5027 1921 1364
 then HMMA.16816.F32 * 2 2 509 6 5
 then HSETP2 * 3 3 298 34 6
 then I2F * 2 2 5411 1619 1189
 then IADD.64 * 2 2 143825 53981 34118
 then IADD3 * 3 3 128257 50751 20638
 then IMAD * 2 2 29708 9378 5772
 then IMAD.WIDE * 2 2 45888 5738 3514
 then IMNMX.S64 * 2 2 885 227 90
 then ISETP * 2 2 32768 10990 5395
 then ISETP.S64 * 2 2 7147 3439 1650
 then LDC * 2 2 15077 1695 907
 then LDCU * 2 2 13726 3244 2034
 then LDG * 2 2 67264 19319 11214
 then LDGSTS * 2 2 9697 5105 1539
 then LDL * 2 2 1286 194 49
 then LDS * 2 2 44839 4801 2137
 then MOV * 2 2 51034 16212 9577
 then NOP * 2 2 1699 468 173
 then QMMA.16832.F32 * 2 2 3189 78 78
 then R2UR * 3 3 258 97 31
 then RET * 2 2 749 404 351
 then S2R * 2 2 886 606 307
 then S2UR * 2 2 999 120 69
 then SHFL * 2 2 1099 12 5
 then STS * 2 2 18270 6295 2871
 then UIADD3 * 2 2 16843 3330 1991
 then UISETP * 2 2 7063 1773 1622
 then UMOV * 2 2 12870 3548 955
 then VOTEU * 2 2 50 6 6
 then WARPSYNC * 2 2 483 16 9
after issue IADD3 *
 then HSETP2 * 2 2 1120 189 70
 then IADD3 * 2 2 970275 500946 241402
 then R2UR * 2 2 2331 733 322
after issue IMAD *
 then FFMA * 2 2 38382 11673 5956
 then HADD2.F32 * 2 2 2618 719 457
 then HFMA2 * 2 2 7958 4194 1879
 then IMAD * 2 2 150837 95951 37240
 then IMAD.WIDE * 2 2 101060 67603 29566
after issue IMAD.WIDE *
 then FFMA * 4 4 41088 17842 16401
 then HADD2.F32 * 4 4 10811 2950 2462
 then HFMA2 * 4 4 4350 1812 900
 then IMAD * 4 4 83410 50423 26567
 then IMAD.WIDE * 4 4 151839 77140 55718
after issue IMMA.16832 *
 then IMMA.16832 * 11 11 765 10 7
after issue IMNMX.S64 *
 then BAR * 2 2 42 10 8
 then BRA * 2 2 156 19 8
 then BSSY * 2 2 189 145 123
 then FFMA * 2 2 47 13 9
 then I2F * 2 2 16 3 3
 then IADD.64 * 2 2 1724 100 32
 then IADD3 * 3 3 350 83 41
 then IMAD * 2 2 139 44 20
 then IMAD.WIDE * 2 2 245 18 11
 then IMNMX.S64 * 2 2 543 108 63
 then ISETP.S64 * 2 2 129 93 74
 then LDC * 2 2 125 26 23
 then LDCU * 2 2 69 15 9
 then LDG * 2 2 202 11 5
 then LDL * 2 2 107 15 4
 then MOV * 2 2 322 105 52
 then STS * 2 2 138 17 14
 then UIADD3 * 2 2 94 31 26
 then UMOV * 2 2 160 39 33
 then WARPSYNC * 2 2 26 16 14
after issue ISETP *
 then ISETP * 1 1 162247 81441 0
after issue ISETP.S64 *
 then BAR * 2 2 35 18 12
 then BRA * 2 2 807 106 85
 then BSSY * 2 2 4209 2985 2287
 then CS2R * 2 2 321 131 47
 then DSETP * 2 2 43 26 10
 then FFMA * 2 2 6203 629 560
 then HADD2.F32 * 2 2 638 172 163
 then HFMA2 * 2 2 1589 709 563
 then HSETP2 * 3 3 38 6 5
 then I2F * 2 2 252 35 31
 then IADD.64 * 2 2 8129 4119 2257
 then IADD3 * 3 3 9713 4853 1842
 then IMAD * 2 2 3692 1614 890
 then IMAD.WIDE * 2 2 1813 850 563
 then IMNMX.S64 * 2 2 606 458 337
 then ISETP * 2 2 1380 622 445
 then ISETP.S64 * 2 2 12187 6398 4721
 then LDC * 2 2 1113 194 90
 then LDCU * 2 2 1689 558 395
 then LDG * 2 2 989 218 116
 then LDL * 2 2 150 37 6
 then LDS * 2 2 1156 370 163
 then MOV * 2 2 6550 2256 1388
 then NOP * 2 2 153 25 15
 then QSPC * 2 2 80 37 31
 then R2UR * 3 3 7 3 3
 then S2R * 2 2 229 134 118
 then S2UR * 2 2 185 130 72
 then STS * 2 2 2734 598 361
 then UIADD3 * 2 2 1975 441 304
 then UISETP * 2 2 100 43 32
 then UMOV * 2 2 1163 330 243
after issue LDC *
 then BAR * 8 8 3327 3327 2849
 then BAR.RED * 8 8 4 4 3
 then LDC * 8 8 83987 74008 62614
 then MATCH * 8 8 19 19 8
 then REDUX * 8 8 67 67 51
 then S2UR * 8 8 9478 9478 7693
after issue LDCU *
 then LDCU * 1 1 96866 38945 0
after issue LDG *
 then ATOM * 4 4 22 14 12
 then CCTL * 4 4 3045 3035 2901
 then CCTLL * 4 4 44 29 23
 then LDG * 4 4 362638 265431 0
 then LDGSTS * 4 4 64 12 12
 then LDL * 4 4 2520 1120 951
 then LDS * 4 4 62501 22166 17303
 then QSPC * 4 4 42 30 21
 then SHFL * 4 4 457 261 221
 then STS * 4 4 15086 6080 4561
after issue LDGSTS *
 then LDG * 4 4 93 25 20
 then LDGSTS * 4 4 20426 15293 5771
 then LDS * 4 4 975 463 42
 then NOP * 4 4 2164 1585 886
 then SHFL * 4 4 18 12 9
 then STS * 4 4 5300 4590 3677
after issue LDL *
 then ATOM * 4 4 16 11 9
 then CCTL * 4 4 8 4 4
 then LDGSTS * 4 4 24 3 3
 then LDL * 4 4 12376 8579 0
 then LDS * 4 4 445 161 133
 then QSPC * 4 4 10 8 6
 then SHFL * 4 4 3194 1908 1586
 then STS * 4 4 5036 3409 3307
after issue LDS *
 then ATOM * 4 4 10 5 4
 then CCTL * 4 4 8 3 3
 then LDG * 4 4 42266 19627 13103
 then LDL * 4 4 421 92 67
 then LDS * 4 4 336001 246376 173054
 then QMMA.16832.F32 * 2 2 4774 186 92
 then QSPC * 4 4 11 11 9
 then SHFL * 4 4 5596 1291 881
 then STS * 4 4 8452 3275 1978
after issue MATCH *
 then MATCH * 8 8 69 60 45
 then REDUX * 8 8 327 327 284
after issue MEMBAR *
 then * * 6 6 2461 0 0
 then BAR * 8 8 237 237 144
 then MEMBAR * 6 6 9 6 0
after issue MOV *
 then LEPC * 7 7 14 14 12
 then MOV * 1 1 483751 371972 0
after issue NOP *
 then F2I.S64 * 2 2 51 13 10
 then LDGSTS * 4 4 416 200 99
 then NOP * 1 1 2860 89 0
 then SHFL * 4 4 4 3 3
after issue QMMA.16832.F32 *
 then QMMA.16832.F32 * 1 11 9442 3 3
after issue QSPC *
 then LDG * 4 4 41 10 5
 then QSPC * 4 4 56 37 31
 then STS * 4 4 50 28 26
after issue R2UR *
 then IADD3 * 2 2 2242 996 461
 then R2UR * 2 2 4172 3506 2125
after issue REDUX *
 then LDC * 8 8 780 780 780
 then REDUX * 8 8 23 23 17
after issue RET *
 then * * 5 5 1594 0 0
after issue RPCMOV *
 then RPCMOV * 1 1 17 8 0
after issue S2R *
 then LDL * 2 2 41 7 4
 then S2R * 1 1 8099 1339 0
after issue S2UR *
 then BAR * 8 8 1060 1060 792
 then LDC * 8 8 7263 7263 5218
 then S2UR * 8 8 2978 2978 2345
after issue SHFL *
 then ATOM * 4 4 19 16 15
 then LDG * 4 4 182 54 43
 then LDL * 4 4 110 45 28
 then LDS * 4 4 2524 793 618
 then SHFL * 4 4 9832 9091 4434
 then STS * 4 4 255 98 80
after issue STS *
 then ATOM * 4 4 22 15 12
 then CCTL * 4 4 14 10 6
 then CCTLL * 4 4 39 25 24
 then LDGSTS * 4 4 3779 10 7
 then LDL * 4 4 6121 4497 4213
 then LDS * 4 4 15605 5564 4047
 then QSPC * 4 4 40 35 7
 then SHFL * 4 4 193 121 71
 then STS * 4 4 195742 179343 153115
 then UMEMSETS * 4 4 4 4 4
after issue SURED *
 then SURED * 1 1 12 8 0
after issue SYNCS.ARRIVE *
 then SYNCS.ARRIVE * 1 1 109 39 0
after issue SYNCS.CCTL *
 then LDG * 2 2 74 9 9
after issue SYNCS.EXCH *
 then SYNCS.EXCH * 1 2 5 1 0
after issue SYNCS.PHASECHK *
 then SYNCS.PHASECHK * 1 1 17 6 0
after issue TLD *
 then TLD * 1 4 2 1 0
after issue UBLKPF *
 then UBLKPF * 1 1 11 8 0
after issue UGETNEXTWORKID *
 then * * 6 6 21 0 0
after issue UI2F *
 then IADD3 * 2 2 69 68 42
 then ISETP * 2 2 429 309 101
after issue UIADD3 *
 then UIADD3 * 1 1 112702 42886 0
after issue UISETP *
 then IMNMX.S64 * 2 2 18 5 5
 then UISETP * 1 1 7993 3054 0
after issue UMEMSETS *
 then LDS * 4 4 5 3 3
 then STS * 4 4 4 4 4
 then UMEMSETS * 4 4 10 7 5
after issue UMOV *
 then ENDCOLLECTIVE * 5 5 3 3 3
 then UMOV * 1 1 14180 8580 0
after issue UTMACCTL *
 then UTMACCTL * 1 2 2 1 0
after issue UTMALDG *
 then UTMALDG * 1 1 4 4 0
after issue VOTE *
 then BSYNC * 7 7 6 6 6
 then VOTE * 1 1 62 39 0
after issue VOTEU *
 then VOTEU * 1 1 17 6 0
after issue WARPSYNC *
 then * * 5 5 28651 0 0
 then WARPSYNC * 8 8 6 6 5

end 6776d628
