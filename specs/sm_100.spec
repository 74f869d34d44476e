sassatlas-spec 1
arch sm_100
nvdisasm 13.2.51
alias sm_100a
alias sm_100f
unprinted 0x0218
unprinted 0x022c
unprinted 0x0241
unprinted 0x0242
unprinted 0x035a
unprinted 0x0951
unprinted 0x095a
unprinted 0x123e
unprinted 0x13c7
unprinted 0x1478
unprinted 0x15c7
unprinted 0x1878
unprinted 0x19e4
unprinted 0x19e5
unprinted 0x1c2c
unprinted 0x1c78
unprinted 0x1d13
unprinted 0x1e2c
unprinted 0x1e79

entries t005c425288 "" ".X4" ".X8" ".X16"
entries t01b2df60cc reserved ".F16" "" reserved ".BF16" reserved *3
entries t0204a44888 "" ".H1" "" *7 ".H1" rejected *2 "" ".H1" "" *2
entries t027b8876d9 ".U8" ".S8" ".U16" ".S16" "" ".64" ".128" reserved
entries t02cbb9c26b "" ".DST_G_BYTE_MASK"
entries t05304239df "" *7 rejected "" *2 rejected *2 "" *2 rejected *2 "" *7 rejected *9 "" *2 rejected *30 "" *2 rejected *2 "" *2 rejected *2 "" *2 rejected *2 "" *2 rejected *2 "" *2 rejected *2 "" *2 rejected *10 "" *32
entries t059de63a92 "" *10 rejected *2 "" *4 rejected *10 "" *22 rejected *10 "" *6 rejected *10 "" *6 rejected *8 "" *8 rejected *8 "" *34 rejected *2 "" *6 reserved "" *3 rejected *2 "" *62 rejected *2 "" *40
entries t05c3b8e0a2 ".BF16" ".F16"
entries t06e84293c2 "" ".SKEW"
entries t0740ebe15d "" ".EXCLUSIVE"
entries t075d293304 "" reserved *2 ".RZ" reserved *4
entries t07f2e9824e "" ".NDV" ".FDV" reserved
entries t08c252dd63 ".F16x2" ".F16x4" ".F16x8" ".BF16x2" ".BF16x4" ".BF16x8" reserved *3 ".F32.FTZ" ".F32x2.FTZ" ".F32x4.FTZ" ".F32" ".F32x2" ".F32x4" ".F64"
entries t08ec7856c7 "" ".IM2COL" ".SCATTER4" reserved
entries t08ef560db8 reserved ".D8" ".D4" ".D2" "" ".M2" ".M4" ".M8"
entries t0990dea010 other *8 "" *2 rejected *2 "" *4 rejected *10 "" *22 rejected *10 "" *6 rejected *10 "" *6 rejected *12 "" *4 rejected *8 "" *26 rejected *2 "" *2 rejected *2 "" *2 rejected *2 "" *6 rejected "" *3 rejected *2 "" *62 rejected *2 "" *2 rejected *2 "" *36
entries t0bc5bea8e1 ".CTA" reserved ".SM" reserved ".GPU" reserved ".SYS" reserved *3 ".VC" ".VC.ASYNC" ".CTA.PARTIAL" reserved *3
entries t0cde899f8e rejected *3 "" rejected *5 "" *4 rejected *3
entries t0eb87151f4 "" ".BF"
entries t0efc8ba797 "" *2 rejected ".E2M1" rejected *2 ".E2M3" ".E3M2" ".E5M2" ".E4M3" rejected ".S2_6" ".E8" rejected *3
entries t0f5dd2f3b0 "" *7 other "" *8
entries t0f686e0799 ".EFL2" ".ENL2" ".ELL2" reserved
entries t10fef86217 "" ".OR" ".XOR" ".SUM" ".MIN" ".MAX" reserved *2
entries t126093d9e0 "" ".S64"
entries t1262352d29 "" *8 ".MOV" *6 "" ".MOV" *7 "" ".MOV" *7 "" ".MOV"
entries t12674d8f93 "" ".SH"
entries t12bc102d8d ".U32" ".64" "" *2
entries t142722b60b "" ".TMASK" ".RED" reserved
entries t17aec00ae9 other *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other rejected "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other rejected "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected other "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected other "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 other *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 other *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 other *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 other *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 other *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 other *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *1030 other "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other rejected "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other rejected "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *2 "" rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 other "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 other "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 other "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 other "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 other "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 other "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 other "" *2 rejected *4 "" *5 rejected *3 "" rejected *3 "" rejected *6 "" *7 rejected "" rejected "" rejected "" *17 rejected "" *8 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *6 rejected *8 "" *4 rejected *14 "" *7 rejected "" rejected "" rejected "" rejected "" *5 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *1030
entries t17c0c4b7c0 ".BF16" ".F32"
entries t1813302b66 "Rpc.LO" "Rpc.HI"
entries t18747d62d3 "" *6 reserved *2 ".H0" ".H1" ".B0" ".B1" ".B2" ".B3" reserved *2
entries t18889333bc ".POPC.INC" ".ARRIVE"
entries t192f6ca978 "" ".P"
entries t19e17cb5a7 "" ".STRONG.SM" ".STRONG.SYS" ".STRONG.GPU"
entries t19f651c0fb "" ".F32" ".BF16_V2" rejected
entries t1a84217061 "" ".B1" ".B2" ".B3" "" ".H1" reserved *2 "" *8
entries t1cc757d824 ".ALL" ".ANY" ".EQ" reserved
entries t1d3b183606 "" "~"
entries t1d925ccc5c "" ".FTZ"
entries t1db34354cf rejected *2 ".E5M2" ".E4M3" rejected ".E2M1" ".E2M3" ".E3M2"
entries t1e2a530e47 "" ".E2M3"
entries t1e4442b383 "" ".SPIN"
entries t1ebd2232c3 ".E5M2x4" ".E4M3x4" rejected ".E3M2x4" ".E2M3x4" ".E2M1x4" ".E0M3x4" ".E8x4"
entries t1fa5c7938b ".CAS" ".CAST" ".CAS" ".CAST.SPIN"
entries t1fe3fbd24e "" rejected *4 "" rejected "" rejected *2 "" rejected *5
entries t2038f986b5 "" *12 rejected *4 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t217fc3470f rejected "" *3 rejected *144 "" rejected *7 "" rejected *87 "" rejected *7 "" rejected *3
entries t22931c78c3 rejected *11 "" rejected *7 "" rejected *5 "" *2 rejected "" rejected *6 "" rejected *28
entries t22cccaec69 "" *3 ".reuse"
entries t22fa08cd6b "" other rejected ""
entries t23a81a9d8c "" ".NDV" reserved *2
entries t2613c0adee "" rejected ".RP" ".RZ" ".RS" rejected *3
entries t2761a9ce94 "" ".FLOOR" ".CEIL" ".TRUNC"
entries t277a022fb6 "" ".S32" ".U64" ".S64" ".F16.RN" ".F32.RN" ".F32.FTZ.RN" ".F64.RN" ".BF16.RN" reserved *7
entries t2ac41eabf0 ".1688" ".16816" ".1684" reserved
entries t2b68644145 rejected *2 ".F16" ".BF16" rejected ".E2M1" rejected ".E2M1" rejected *4 ".E2M3" ".E3M2" ".E2M3" ".E3M2" ".E5M2" ".E4M3" ".E5M2" ".E4M3" rejected ".S2_6" rejected *2 ".E8" rejected *7
entries t2d81da2ffb "" ".WAKEUP" "" *2
entries t2da1648c55 ".PASS" ".CONSTANT" ".STATE" reserved
entries t2e803e9784 "" ".S32" ".64" ".S64" ".128" reserved *3
entries t2efbacbee5 "" ".XOR"
entries t2f85b801f6 ".IV" ".WB"
entries t30279732e8 ".ADD" ".MIN" ".MAX" reserved
entries t31ac3f7531 "" ".BF16" ".TF32" reserved
entries t324310af88 "" ".PQUAD"
entries t339994d815 "" ".B1" ".B2" ".B3"
entries t33bf89658b "" ".S32"
entries t342701f8e2 ".H0" ".H1" ".B0" ".B1" ".B2" ".B3" reserved *2 "" *6 reserved *2
entries t34c0a8d89f ".POPC.INC.32" reserved ".ARRIVE.64" reserved *5
entries t34e7d85a7f ".U4x2" ".S4x2"
entries t35f9be79d2 "" "|" "" *2
entries t373446423b "" ".F32" other reserved
entries t379e250b18 ".U8" ".S8" ".U16" ".S16"
entries t3873b05dd8 "" *3 rejected
entries t38a438fd75 "" reserved *2 ".TRUNC"
entries t38b5992c2e "" rejected other ""
entries t3970ccc637 ".G" ".S"
entries t3a16c34e05 "" ".HI"
entries t3a65e3c18e "" ".CONSTANT.PRIVATE" ".CONSTANT.CTA" ".CONSTANT.CTA.PRIVATE" ".CONSTANT" ".MMIO.CTA" ".GPU.PRIVATE" ".MMIO.CTA.PRIVATE" ".MMIO.SM" ".CONSTANT.SM" ".MMIO.VC" ".CONSTANT.SM.PRIVATE" ".MMIO.GPU" ".CONSTANT.VC" ".CONSTANT.VC.PRIVATE" ".CONSTANT.GPU"
entries t3a74ee5dac "" ".FILL" ".BROADCAST" rejected
entries t3a90bae01f "" ".COVMASK" ".CENTROID_OFFSET" ".MY_INDEX" ".INNER_COVERAGE" reserved *3
entries t3b3cf42bab ".F16" ".BF16" rejected ".E2M1" rejected *2 ".E2M3" ".E3M2" ".E5M2" ".E4M3" rejected ".S2_6" ".E8" rejected *3
entries t3c0a02c83a ".4A" ".2A.LO" rejected ".2A.HI"
entries t3c408921d7 ".F16" ".BF16"
entries t3c511b64b7 "" reserved *2 ".RZ"
entries t3d83a2faf1 "" ".SAT"
entries t3e4f22dd5a "" ".FMZ" ".FTZ" reserved
entries t42161400b0 "" ".64" ".128" reserved
entries t4227862c4d ".1D" ".1D_BUFFER" ".1D_ARRAY" ".2D" ".2D_ARRAY" ".3D" reserved *2
entries t42c34f3c70 "" ".COUNTED"
entries t438026e234 ".U32" ".64"
entries t44a6fb8f4f "" ".64" ".96" ".128"
entries t46a2acbf2a "" reserved ".BF16_V2" reserved
entries t46a60667cd ".AND" ".OR" ".XOR" reserved
entries t47be600d1e reserved ".IM2COL" ".W128" ".W" reserved *4
entries t485bf46802 "" ".S32" ".F32" reserved
entries t4864bd9754 "" ".PAND"
entries t4890a0d874 ".U8" ".S8" ".U16" ".S16" ".U32" "" ".U64" ".S64"
entries t4924fb8169 "" *3 other
entries t496ed0dae9 "TEX_HEADER_DIMENSION" "TEX_HEADER_TEXTURE_TYPE" "TEX_HEADER_SAMPLER_POS" reserved
entries t4b49924e99 "" ".B1" ".B2" ".B3" "" ".H1" reserved *2 "" *4 rejected *4
entries t4b6bc0eb18 ".PACK_AB" ".MERGE_C"
entries t4bac0795db ".F" ".CSM_TA" ".CSM_TR" ".CSM_MX" ".T" ".FCSM_TA" ".FCSM_TR" ".FCSM_MX"
entries t4c532d584c "" ".O"
entries t4ca674889c "" ".H1" reserved *2 "" *4
entries t4dd1fd5cb6 "" ".F32" ".BF16_V2" reserved
entries t4dd3fe9311 "" ".F16.RN" ".F16.RZ" reserved
entries t4df553e72b "" ".WATCH"
entries t4e0d204dac ".S64" ".U64" ".S32" ".U32"
entries t4e1143cc2f "" ".reuse"
entries t4e3ab92e46 "" ".HI.SX32"
entries t4ed875c720 other rejected other rejected "" rejected "" rejected "" *8 rejected *8 other rejected other rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *9 "" *8 rejected *16 "" rejected "" rejected "" rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *64 rejected *8 "" *8 rejected *16 "" rejected "" rejected "" rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *9 "" *8 rejected *16 "" rejected "" rejected "" rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *9 "" *8 rejected *16 "" rejected "" rejected "" rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *9 "" *8 rejected *16 "" rejected "" rejected "" rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *64 rejected *8 "" *8 rejected *16 "" rejected "" rejected "" rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *4 "" rejected *2 other rejected "" *8 rejected *16 "" rejected "" *3 rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *64 rejected "" rejected "" other rejected other rejected "" *8 rejected "" rejected "" other rejected other rejected *2 "" rejected "" other rejected other rejected "" *5 rejected "" rejected "" *13 rejected "" rejected "" *5 rejected "" rejected *2 "" rejected "" other rejected other rejected "" *8 rejected "" rejected "" other rejected other rejected *2 "" rejected "" other rejected other rejected "" *5 rejected "" rejected "" *13 rejected "" rejected "" *5 rejected "" rejected *5 other rejected other rejected "" *8 rejected *16 "" *5 rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *2 "" rejected "" other rejected other rejected "" *8 rejected "" rejected "" other rejected other rejected *2 "" rejected "" other rejected other rejected "" *5 rejected "" rejected "" *13 rejected "" rejected "" *5 rejected "" rejected "" *64
entries t4fb0983f35 "" ".LC" reserved *2
entries t4fdd53c171 ".U8" ".S8" ".U16" ".S16" ".U32" "" rejected *2
entries t4ff153f335 ".U8" ""
entries t502a8cd408 "" ".NTZ"
entries t5120e3895d ".COS" ".SIN" ".EX2" ".LG2" ".RCP" ".RSQ" ".RCP64H" ".RSQ64H" ".SQRT" ".TANH" reserved *6
entries t5147535981 "" ".2CTA"
entries t516d82316c ".PF1" ".PF2" ".WB" ".IV" rejected ".RS" rejected *2
entries t51f2203fc6 ".M88" ".MT88" ".MT168" reserved
entries t52ff0622e2 ".BF16" ".F16" "" rejected
entries t533649b042 ".TEX" ".TXD"
entries t5341c21e81 "" ".A1T0" ".A0T1" ".A0TR" ".A0TX" ".ART0" reserved *2
entries t5359d23d60 ".U8" ".S8" reserved *2
entries t59acfa6d80 "" *8 omitted *3 "" omitted *2 "" *2
entries t5a64753321 "" ".SX32"
entries t5d271f441b "" *5 rejected "" rejected "" rejected "" rejected *5 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t5d7186a862 ".R.B" ".G.B" ".B.B" ".A.B"
entries t5ea0671e07 "" ".E5M2"
entries t5f60f53463 "" reserved *2 ""
entries t609cd5d56c "@UP0" "@UP1" "@UP2" "@UP3" "@UP4" "@UP5" "@UP6" "" "@!UP0" "@!UP1" "@!UP2" "@!UP3" "@!UP4" "@!UP5" "@!UP6" "@!UPT"
entries t60ed5fcbb9 ".ADD" ".MIN" ".MAX" ".INC" ".DEC" ".AND" ".OR" ".XOR" reserved *8
entries t61a8956c8d ".RED.POPC" ".RED.AND" ".RED.OR" reserved ".SCAN" *4
entries t62088aea36 "" *12 rejected "" rejected "" *2 rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t63fbbace18 "" ".U4x16P64" ".U6x16P32" reserved
entries t649025d734 "" "-"
entries t6501986048 ".S" ".G" ".T" rejected
entries t661d34ab98 "SR_LANEID" "SR_CLOCK" "SR_VIRTCFG" "SR_VIRTID" "SR4" "SR5" "SR6" "SR7" "SR8" "SR9" "SR10" "SR11" "SR12" "SR13" "SR14" "SR_ORDERING_TICKET" "SR_PRIM_TYPE" "SR_INVOCATION_ID" "SR_Y_DIRECTION" "SR_THREAD_KILL" "SM_SHADER_TYPE" "SR_DIRECTCBEWRITEADDRESSLOW" "SR_DIRECTCBEWRITEADDRESSHIGH" "SR_DIRECTCBEWRITEENABLED" "SR_SW_SCRATCH" "SR_MACHINE_ID_1" "SR_MACHINE_ID_2" "SR_MACHINE_ID_3" "SR_AFFINITY" "SR_INVOCATION_INFO" "SR_WSCALEFACTOR_XY" "SR_WSCALEFACTOR_Z" "SR_TID" "SR_TID.X" "SR_TID.Y" "SR_TID.Z" "SR36" "SR_CTAID.X" "SR_CTAID.Y" "SR_CTAID.Z" "SR_NTID" "SR_CirQueueIncrMinusOne" "SR_NLATC" "SR43" "SR_SM_SPA_VERSION" "SR_MULTIPASSSHADERINFO" "SR_LWINHI" "SR_SWINHI" "SR_SWINLO" "SR_SWINSZ" "SR_SMEMSZ" "SR_SMEMBANKS" "SR_LWINLO" "SR_LWINSZ" "SR_LMEMLOSZ" "SR_LMEMHIOFF" "SR_EQMASK" "SR_LTMASK" "SR_LEMASK" "SR_GTMASK" "SR_GEMASK" "SR_REGALLOC" "SR_BARRIERALLOC" "SR63" "SR_GLOBALERRORSTATUS" "SR_CGAERRORSTATUS" "SR_WARPERRORSTATUS" "SR_VIRTUALSMID" "SR_VIRTUALENGINEID" "SR69" "SR70" "SR71" "SR72" "SR73" "SR74" "SR75" "SR76" "SR77" "SR78" "SR79" "SR_CLOCKLO" "SR_CLOCKHI" "SR_GLOBALTIMERLO" "SR_GLOBALTIMERHI" "SR_ESR_PC" "SR_ESR_PC_HI" "SR86" "SR87" "SR88" "SR89" "SR90" "SR91" "SR92" "SR93" "SR94" "SR95" "SR_HWTASKID" "SR_CIRCULARQUEUEENTRYINDEX" "SR_CIRCULARQUEUEENTRYADDRESSLOW" "SR_CIRCULARQUEUEENTRYADDRESSHIGH" "SR_PM0" "SR_PM_HI0" "SR_PM1" "SR_PM_HI1" "SR_PM2" "SR_PM_HI2" "SR_PM3" "SR_PM_HI3" "SR_PM4" "SR_PM_HI4" "SR_PM5" "SR_PM_HI5" "SR_PM6" "SR_PM_HI6" "SR_PM7" "SR_PM_HI7" "SR_SNAP_PM0" "SR_SNAP_PM_HI0" "SR_SNAP_PM1" "SR_SNAP_PM_HI1" "SR_SNAP_PM2" "SR_SNAP_PM_HI2" "SR_SNAP_PM3" "SR_SNAP_PM_HI3" "SR_SNAP_PM4" "SR_SNAP_PM_HI4" "SR_SNAP_PM5" "SR_SNAP_PM_HI5" "SR_SNAP_PM6" "SR_SNAP_PM_HI6" "SR_SNAP_PM7" "SR_SNAP_PM_HI7" "SR_VARIABLE_RATE" "__HIR0X000" "SR134" "SR135" "SR_CgaCtaId" "SR_GpcLocalCgaId" "SR_CgaSize" "SR_CTARegPoolSz" "SR140" "SR_TMemSz" "SR142" "SR143" "SR144" "SR145" "SR146" "SR147" "SR148" "SR149" "SR150" "SR151" "SR152" "SR153" "SR154" "SR155" "SR156" "SR157" "SR158" "SR159" "SR160" "SR161" "SR162" "SR163" "SR164" "SR165" "SR166" "SR167" "SR168" "SR169" "SR170" "SR171" "SR172" "SR173" "SR174" "SR175" "SR176" "SR177" "SR178" "SR179" "SR180" "SR181" "SR182" "SR183" "SR184" "SR185" "SR186" "SR187" "SR188" "SR189" "SR190" "SR191" "SR192" "SR193" "SR194" "SR195" "SR196" "SR197" "SR198" "SR199" "SR200" "SR201" "SR202" "SR203" "SR204" "SR205" "SR206" "SR207" "SR208" "SR209" "SR210" "SR211" "SR212" "SR213" "SR214" "SR215" "SR216" "SR217" "SR218" "SR219" "SR220" "SR221" "SR222" "SR223" "SR224" "SR225" "SR226" "SR227" "SR228" "SR229" "SR230" "SR231" "SR232" "SR233" "SR234" "SR235" "SR236" "SR237" "SR238" "SR239" "SR240" "SR241" "SR242" "SR243" "SR244" "SR245" "SR246" "SR247" "SR248" "SR249" "SR250" "SR251" "SR252" "SR253" "SR254" "SRZ"
entries t668f0755ab reserved ".R" ".A" ".RA"
entries t66cee13342 ".M88" ".MT88" ".M816" ".M832" ".MT1616" reserved *3
entries t673e9849c0 "" ".AOFFI" reserved *2
entries t674b65a0f6 ".MT88" ".M832" ".M864" reserved
entries t67a3a1faf2 ".AND" ".OR"
entries t67cad587ee "1D" "2D" "3D" reserved "ARRAY_1D" "ARRAY_2D" reserved *2
entries t6801ff0a8a "" rejected
entries t6a7ba28ef8 ".PF1" ".PF2" ".WB" ".IV" reserved ".RS" reserved *10
entries t6aaf13e267 ".E5M2x4" ".E4M3x4"
entries t6ba34de94c ".ADD" ".MIN" ".MAX" ".INC" ".DEC" ".AND" ".OR" ".XOR" ".EXCH" reserved *7
entries t6c43674f51 "" *3 rejected "" rejected "" rejected "" *3 rejected *5 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t6c535b4cd1 "" ".U64"
entries t6c5370158a "" ".LTC64B" ".LTC128B" ".LTC256B"
entries t6ca1ead8eb "" ".OPTOUT"
entries t6d08b21085 reserved "2D" "3D" reserved *5
entries t6d3ab96b20 "" ".ZFILL"
entries t6d710cc115 "" ".NDV"
entries t6e89b05921 rejected *2 "" rejected *26 "" other rejected
entries t6ea058725f other rejected "" rejected "" *4 rejected *4 other rejected "" rejected *5 "" *4 rejected *12 "" *4 rejected *9 "" other rejected "" *4 rejected "" other rejected *2 "" other rejected
entries t6eab4eba52 "" omitted
entries t6f34237db9 "PPPPPPPP" "PPPPPPPN" "PPPPPPNP" "PPPPPPZP" "PPPPPNPP" "PPPPPNPN" "PPPPPNNP" "PPPPPNZP" "PPPPNPPP" "PPPPNPPN" "PPPPNPNP" "PPPPNPZP" "PPPPZPPP" "PPPPZPPN" "PPPPZPNP" "PPPPZPZP" "PPPNPPPP" "PPPNPPPN" "PPPNPPNP" "PPPNPPZP" "PPPNPNPP" "PPPNPNPN" "PPPNPNNP" "PPPNPNZP" "PPPNNPPP" "PPPNNPPN" "PPPNNPNP" "PPPNNPZP" "PPPNZPPP" "PPPNZPPN" "PPPNZPNP" "PPPNZPZP" "PPNPPPPP" "PPNPPPPN" "PPNPPPNP" "PPNPPPZP" "PPNPPNPP" "PPNPPNPN" "PPNPPNNP" "PPNPPNZP" "PPNPNPPP" "PPNPNPPN" "PPNPNPNP" "PPNPNPZP" "PPNPZPPP" "PPNPZPPN" "PPNPZPNP" "PPNPZPZP" "PPZPPPPP" "PPZPPPPN" "PPZPPPNP" "PPZPPPZP" "PPZPPNPP" "PPZPPNPN" "PPZPPNNP" "PPZPPNZP" "PPZPNPPP" "PPZPNPPN" "PPZPNPNP" "PPZPNPZP" "PPZPZPPP" "PPZPZPPN" "PPZPZPNP" "PPZPZPZP" "PNPPPPPP" "PNPPPPPN" "PNPPPPNP" "PNPPPPZP" "PNPPPNPP" "PNPPPNPN" "PNPPPNNP" "PNPPPNZP" "PNPPNPPP" "PNPPNPPN" "PNPPNPNP" "PNPPNPZP" "PNPPZPPP" "PNPPZPPN" "PNPPZPNP" "PNPPZPZP" "PNPNPPPP" "PNPNPPPN" "PNPNPPNP" "PNPNPPZP" "PNPNPNPP" "PNPNPNPN" "PNPNPNNP" "PNPNPNZP" "PNPNNPPP" "PNPNNPPN" "PNPNNPNP" "PNPNNPZP" "PNPNZPPP" "PNPNZPPN" "PNPNZPNP" "PNPNZPZP" "PNNPPPPP" "PNNPPPPN" "PNNPPPNP" "PNNPPPZP" "PNNPPNPP" "PNNPPNPN" "PNNPPNNP" "PNNPPNZP" "PNNPNPPP" "PNNPNPPN" "PNNPNPNP" "PNNPNPZP" "PNNPZPPP" "PNNPZPPN" "PNNPZPNP" "PNNPZPZP" "PNZPPPPP" "PNZPPPPN" "PNZPPPNP" "PNZPPPZP" "PNZPPNPP" "PNZPPNPN" "PNZPPNNP" "PNZPPNZP" "PNZPNPPP" "PNZPNPPN" "PNZPNPNP" "PNZPNPZP" "PNZPZPPP" "PNZPZPPN" "PNZPZPNP" "PNZPZPZP" "NPPPPPPP" "NPPPPPPN" "NPPPPPNP" "NPPPPPZP" "NPPPPNPP" "NPPPPNPN" "NPPPPNNP" "NPPPPNZP" "NPPPNPPP" "NPPPNPPN" "NPPPNPNP" "NPPPNPZP" "NPPPZPPP" "NPPPZPPN" "NPPPZPNP" "NPPPZPZP" "NPPNPPPP" "NPPNPPPN" "NPPNPPNP" "NPPNPPZP" "NPPNPNPP" "NPPNPNPN" "NPPNPNNP" "NPPNPNZP" "NPPNNPPP" "NPPNNPPN" "NPPNNPNP" "NPPNNPZP" "NPPNZPPP" "NPPNZPPN" "NPPNZPNP" "NPPNZPZP" "NPNPPPPP" "NPNPPPPN" "NPNPPPNP" "NPNPPPZP" "NPNPPNPP" "NPNPPNPN" "NPNPPNNP" "NPNPPNZP" "NPNPNPPP" "NPNPNPPN" "NPNPNPNP" "NPNPNPZP" "NPNPZPPP" "NPNPZPPN" "NPNPZPNP" "NPNPZPZP" "NPZPPPPP" "NPZPPPPN" "NPZPPPNP" "NPZPPPZP" "NPZPPNPP" "NPZPPNPN" "NPZPPNNP" "NPZPPNZP" "NPZPNPPP" "NPZPNPPN" "NPZPNPNP" "NPZPNPZP" "NPZPZPPP" "NPZPZPPN" "NPZPZPNP" "NPZPZPZP" "ZPPPPPPP" "ZPPPPPPN" "ZPPPPPNP" "ZPPPPPZP" "ZPPPPNPP" "ZPPPPNPN" "ZPPPPNNP" "ZPPPPNZP" "ZPPPNPPP" "ZPPPNPPN" "ZPPPNPNP" "ZPPPNPZP" "ZPPPZPPP" "ZPPPZPPN" "ZPPPZPNP" "ZPPPZPZP" "ZPPNPPPP" "ZPPNPPPN" "ZPPNPPNP" "ZPPNPPZP" "ZPPNPNPP" "ZPPNPNPN" "ZPPNPNNP" "ZPPNPNZP" "ZPPNNPPP" "ZPPNNPPN" "ZPPNNPNP" "ZPPNNPZP" "ZPPNZPPP" "ZPPNZPPN" "ZPPNZPNP" "ZPPNZPZP" "ZPNPPPPP" "ZPNPPPPN" "ZPNPPPNP" "ZPNPPPZP" "ZPNPPNPP" "ZPNPPNPN" "ZPNPPNNP" "ZPNPPNZP" "ZPNPNPPP" "ZPNPNPPN" "ZPNPNPNP" "ZPNPNPZP" "ZPNPZPPP" "ZPNPZPPN" "ZPNPZPNP" "ZPNPZPZP" "ZPZPPPPP" "ZPZPPPPN" "ZPZPPPNP" "ZPZPPPZP" "ZPZPPNPP" "ZPZPPNPN" "ZPZPPNNP" "ZPZPPNZP" "ZPZPNPPP" "ZPZPNPPN" "ZPZPNPNP" "ZPZPNPZP" "ZPZPZPPP" "ZPZPZPPN" "ZPZPZPNP" "ZPZPZPZP"
entries t6f388e5ea6 "" ".B1" ".B2" ".B3" "" ".H1" rejected *2 "" *8
entries t7013e43bb0 "" ".DC"
entries t705648311c ".COS" ".SIN" ".EX2" ".LG2" ".RCP" ".RSQ" reserved *2 ".SQRT" ".TANH" reserved *6
entries t70ad7a9c9a "" ".S32" ".64" reserved ".128" reserved *3
entries t71941d15d1 "" ".PATCH" ".PRIM" ".ATTR"
entries t729f4a5471 reserved "" *3
entries t736c2c088d ".LZ" ".LL" reserved *2
entries t747655395d reserved *4 ".16816" ".16832" reserved *2
entries t76cfcc176a rejected *7 "" rejected *3 "" *5 rejected *3 "" rejected *12
entries t773d0bd150 ".F32x2.HI_LO" ".F32x2.LO_HI" ".F32" reserved
entries t775eb1d213 "" *3 rejected "" *3 rejected "" rejected "" rejected *5 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t786f822d6b "" ".CENTROID"
entries t7ac29b1a58 ".F" ".LT" ".EQ" ".LE" ".GT" ".NE" ".GE" ".T"
entries t7ad0ea388d reserved *4 ".U32" ".S32" reserved *2
entries t7b181dd82c "" ".B1" "" *2 ".B2" ".B3" ".H1" *2 "" *16 rejected *8 "" *8 rejected *24 "" *8 rejected *56 "" *8 rejected *120
entries t7c43a494d5 "" ".F32"
entries t7cc93e9a37 "" *9 ".B1" "" *2 ".B2" ".B3" ".H1" *2 "" ".B1" "" *2 ".B2" ".B3" ".H1" *2 rejected *8 "" ".B1" "" *2 ".B2" ".B3" ".H1" *2 rejected *24 "" ".B1" "" *2 ".B2" ".B3" ".H1" *2 rejected *56
entries t7eb3594c0d "" ".SATFINITE" "" ".SATFINITE" "" ".SATFINITE" *2 ""
entries t7eb938f10d ".H0" ".H1" ".B0" ".B1" ".B2" ".B3" reserved *2
entries t8064e530b3 "" ".LZ" ".LB" ".LL" ".LC" ".LB.LC" reserved *2
entries t807e32b631 ".G" ".L" ".S" ".D"
entries t80b4040466 ".SELFCAST" ".BROADCAST"
entries t80fc7f1c28 "" other "" *2
entries t81b041b2ef "" *9 ".B1" "" *2 ".B2" ".B3" ".H1" *2 "" ".B1" "" *2 ".B2" ".B3" ".H1" *2 rejected *8 "" ".B1" "" *2 ".B2" ".B3" ".H1" *2 rejected *24 "" ".B1" "" *2 ".B2" ".B3" ".H1" *2 rejected *56 "" ".B1" "" *2 ".B2" ".B3" ".H1" *2 rejected *120
entries t8398aa2e55 "" "|"
entries t84020ba9fd reserved ".EMIT" reserved ".EMIT_THEN_CUT"
entries t8453c5229c "" ".IM2COL"
entries t852bbd1c48 "" ".H1" reserved *2 "" ".H1" reserved *5 ".28" reserved *2 ".24" reserved
entries t8561f2c3db rejected "" *2 rejected
entries t85d2f6e16f reserved ".EMIT" ".CUT" ".EMIT_THEN_CUT"
entries t8716e27f8e ".AB" ".C"
entries t8758433be6 "" ".F4E" ".B4E" ".RC8" ".ECL" ".ECR" ".RC16" reserved
entries t8808838c2b "" *7 rejected "" *2 rejected *2 "" rejected *3 "" *2 rejected *2 "" *2 rejected *10 "" *2 rejected *30 "" *2 rejected *2 "" *2 rejected *2 "" *2 rejected *2 "" rejected *3 "" *2 rejected *2 "" *2 rejected *10 "" *32
entries t8860ab6360 "" ".RS"
entries t886c5e20cd "" ".B1" "" *2 ".B2" ".B3" ".H1" *2 "" *16 rejected *8 "" *8 rejected *24 "" *8 rejected *56
entries t8ace3ccfd4 ".R" ".G" ".B" ".A"
entries t8ae261c94a ".E5M2" ".E4M3" ".E2M3" ".E3M2" ".S2_6" rejected *3
entries t8b7eeaa43f ".1D" ".2D" ".3D" ".4D" ".5D" reserved *3
entries t8bf1dcd7be "" *13 reserved *2 ""
entries t8d3667f27c reserved *16 "THREAD_STATE_ENUM.0" "THREAD_STATE_ENUM.1" "THREAD_STATE_ENUM.2" "THREAD_STATE_ENUM.3" "THREAD_STATE_ENUM.4" "TRAP_RETURN_PC.LO" "TRAP_RETURN_PC.HI" "TRAP_RETURN_MASK" "MEXITED" "MKILL" "MACTIVE" "MATEXIT" "OPT_STACK" "API_CALL_DEPTH" "ATEXIT_PC.LO" "ATEXIT_PC.HI" "MCOLLECTIVE" reserved *31 other *16 reserved *48
entries t8d815b72b2 "" *3 ".H1"
entries t8d9d03566b ".BF16" ".F16" ".F32" rejected
entries t8df62856fc "" ".SEQUENCED"
entries t8e41bfc213 "" ".x2" ".x4" ".x8" ".x16" ".x32" ".x64" ".x128"
entries t8ed52fdf73 ".B3210" ".B3" ".B2" ".B1" ".B0" ".N7654" ".N3210" ".N6420"
entries t8ee9d5a9cb ".SYNC" ".ARV"
entries t8f4d347dff "" ".F32" ".H0_H0" ".H1_H1" ".H0_NH1" reserved *3
entries t9016ef5fc8 rejected "" *3 rejected *72 "" rejected *47 "" rejected *3
entries t90be0c5e17 rejected "" *4 rejected *2 ""
entries t9195b64476 ".16dp128bit" ".16dp256bit" "" ".16dp64bit" ".16dp32bit_t0_t15" ".16dp32bit_t16_t31" reserved *2
entries t91c2715e39 "" ".NP" "" *2
entries t92c42f7c7d "" *3 ".B1" "" *6 ".B2" ".B3" ".H1" *4
entries t94ab1d6d6a "" ".IM2COL" ".W128" ".W" ".GATHER4" reserved *3
entries t956e8ccf90 "" ".NP"
entries t959eb2344a ".U32" ".U64"
entries t971b4d088a "" *5 ".H1" reserved *2 "" ".H1" reserved *2 rejected *4
entries t972c12a51d "" other
entries t97474b8fae "" reserved *3 ".GATHER4" reserved *3
entries t97899f4d2d "" *4 ".MOV" *3 "" ".MOV" *3 "" ".MOV" *3 "" ".IADD" *3 "" ".MOV" *3 "" rejected *8 "" *4 ".MOV" *3 "" rejected *24 "" *4 ".MOV" *3 "" ".MOV" *3 "" ".MOV" *3 "" ".MOV" *3 "" ".MOV" *3 "" rejected *8 ".SHL" *3 "" ".MOV" *3 "" rejected *24
entries t994ed5d068 "" *4 omitted "" *3
entries t9a9fe8860f "" ".H_AND"
entries t9aa4af4f09 "" ".ACC"
entries t9b01d7e3b5 "" ".H1" "" *7 ".H1" rejected *2 "" ".H1" "" *12 rejected *2 "" *4
entries t9ca455a7bd "" ".RAND"
entries t9cdd5fa2c9 "" ".H1" "" *2
entries t9d79bd7db9 ".MAX" ".MAXABS" ".MIN" ".MINABS"
entries t9ea1244fd4 "" *2 omitted ""
entries ta004acd767 "" ".W"
entries ta31a886342 reserved *4 "" ".64" ".128" reserved
entries ta39a87bd3b "" *9 rejected "" rejected *5 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries ta39b4e4e65 ".E5M2x4" ".E4M3x4" rejected reserved
entries ta4ea4c6cd1 ".IVALL" ".WBALL"
entries ta50eb63f77 "P0" "P1" "P2" "P3" "P4" "P5" "P6" other
entries ta65de78807 reserved "2D" reserved "CUBE" reserved "ARRAY_2D" reserved "ARRAY_CUBE"
entries ta7af9b323e "" ".DEFER_BLOCKING"
entries ta7d63aac8b "" reserved "" *3 reserved "" reserved
entries ta7e2147d0b ".L" ".R"
entries ta92cceaf19 ".U8" ".S8" reserved *6
entries ta93a6a109c "" ".H1" rejected *2 "" *4
entries ta9f308842f rejected *2 ".E5M2" ".E4M3" rejected ".E2M1" ".E2M3" ".E3M2" rejected *2 ".S2_6" rejected *5
entries tabdec29ca3 ".MIN" ".LT" ".EQ" ".LE" ".GT" ".NE" ".GE" ".NUM" ".NAN" ".LTU" ".EQU" ".LEU" ".GTU" ".NEU" ".GEU" ".MAX"
entries tad1ec80dff ".16" ".U4TO8"
entries tad238557f1 "" rejected *2 ""
entries tad7e5f6cbe "" *3 omitted
entries tae0b382447 "@P0" "@P1" "@P2" "@P3" "@P4" "@P5" "@P6" "" "@!P0" "@!P1" "@!P2" "@!P3" "@!P4" "@!P5" "@!P6" "@!PT"
entries tae364095cf "" *64 rejected *64 other *36 "" other *27 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *64 other *36 "" other *91 "" *64 rejected *64 other *36 "" other *27 rejected *64 "" *128 rejected *64 other *64 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *64 other *128 "" *64 rejected *64 other *64 rejected *64 "" *128 rejected *64 other *64 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *64 other *128 "" *64 rejected *64 other *64 rejected *64 "" *128 rejected *64 other *64 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *64 other *128 "" *64 rejected *64 other *64 rejected *64 "" *128 rejected *64 other *64 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *64 other *128 "" *64 rejected *64 other *64 rejected *64 "" *128 rejected *64 other *64 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *64 other *128 "" *64 rejected *64 other *64 rejected *64 "" *4224 rejected *64 other *64 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *64 other *128 "" *64 rejected *64 other *64 rejected *64 "" *128 rejected *64 other *64 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *192 "" *64 rejected *64 other *128 "" *64 rejected *64 other *64 rejected *64 "" *12352
entries tae88a45697 "" ".AOFFI" ".PTP" reserved
entries taea4d42d56 "" ".SAT" ".SATRELU" reserved
entries taf23fb8457 ".INT" ".TRAP"
entries taf60348566 ".F32.MERGE_C" ".UNPACK_B_MERGE_C"
entries tb01e97b983 "" *3 rejected "" *3 rejected "" *3 rejected *2 "" rejected *2 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries tb04ce79f24 "" ".2" ".4" reserved
entries tb0bde418d8 "" ".WARP"
entries tb1ed7167fc "" ".PACK16BIT"
entries tb26fca1d6c "" ".RZ"
entries tb2dee854e8 "" omitted "" *2
entries tb2e832889f "" reserved ".H0_H0" ".H1_H1"
entries tb364a6e500 "" ".ARVCNT" ".TRANSCNT" reserved
entries tb376369692 "" *3 ".H1" "" ".H1" rejected *2
entries tb3d26916a4 ".PF1" ".PF2" ".WB" ".IV" other ".RS" rejected other
entries tb40933d0c8 "" ".MS" reserved *2
entries tb479386278 ".IV" ".PF"
entries tb4ef2040d5 "" ".CL"
entries tb6cc50890a "UP0" "UP1" "UP2" "UP3" "UP4" "UP5" "UP6" other
entries tb6dd35eb8a "P0" "P1" "P2" "P3" "P4" "P5" "P6" "PT"
entries tba7530b8d7 "" *2 reserved "" *3 reserved *2
entries tba96fc1aed "" reserved
entries tbad32a4e70 "" ".H1"
entries tbb359edc92 rejected *4 "" rejected "" rejected "" *8 rejected *12 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *9 "" *8 rejected *16 "" rejected "" rejected "" rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *64 rejected *8 "" *8 rejected *16 "" rejected "" rejected "" rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *9 "" *8 rejected *16 "" rejected "" rejected "" rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *9 "" *8 rejected *16 "" rejected "" rejected "" rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *9 "" *8 rejected *16 "" rejected "" rejected "" rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *64 rejected *8 "" *8 rejected *16 "" rejected "" rejected "" rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *2 reserved rejected "" reserved rejected other rejected "" *8 rejected *16 "" reserved "" *3 rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" *64 rejected "" rejected "" other rejected other rejected "" *8 rejected "" rejected "" other rejected other rejected *2 "" rejected "" other rejected other rejected "" *5 rejected "" rejected "" *13 rejected "" rejected "" *5 rejected "" rejected *2 "" rejected "" other rejected other rejected "" *8 rejected "" rejected "" other rejected other rejected *2 "" rejected "" other rejected other rejected "" *5 rejected "" rejected "" *13 rejected "" rejected "" *5 rejected "" rejected *5 other rejected other rejected "" *8 rejected *16 "" *5 rejected "" rejected "" *9 rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *2 "" rejected "" other rejected other rejected "" *8 rejected "" rejected "" other rejected other rejected *2 "" rejected "" other rejected other rejected "" *5 rejected "" rejected "" *13 rejected "" rejected "" *5 rejected "" rejected "" *64
entries tbbdaf7777e ".ADD" ".MIN" ".MAX" ".INC" ".DEC" ".AND" ".OR" ".XOR" ".EXCH" ".SAFEADD" reserved *6
entries tbc0c599cef ".F32" ".F16"
entries tbd3ca48fce "" ".EXPAND16BIT"
entries tbd9d0e29a0 rejected *3 "" rejected *7 "" rejected *7 "" rejected *5 "" *4 rejected *3
entries tbffd70cc1e "" ".X4" ".X8" ".X16" "" *4
entries tc190b0e739 "" ".COARSE"
entries tc1d8db2135 "" *3 reserved
entries tc1f3461789 ".COS" ".SIN" ".EX2" ".LG2" ".RCP" ".RSQ" other *2 ".SQRT" ".TANH" reserved *6
entries tc2fd5a7204 ".U8" ".S8" ".U16" ".S16" "" ".64" reserved *2
entries tc32f2c0c71 ".F16.F32.MERGE_C" ".F16.UNPACK_B_MERGE_C" ".BF16.F32.MERGE_C" ".F16.UNPACK_B_MERGE_C" rejected ".BF16.UNPACK_B_MERGE_C" rejected ".BF16.UNPACK_B_MERGE_C"
entries tc428638505 "" ".S32" ".64" reserved *5
entries tc48188af38 ".X" ".Y" ".Z" ""
entries tc4f2bfd313 "" ".TEXUNPACK"
entries tc529fd024d reserved ".R" reserved ".RG" reserved *11 ""
entries tc533d2f502 ".U8" ".S8"
entries tc56cf193f7 "" omitted "" *6
entries tc5d9900338 ".RCP64H" ".RSQ64H"
entries tc6b1e11a45 "" ".IGNOREKILL"
entries tc757385a80 ".B3210" ".B3" ".B2" ".B1" ".B0" reserved *3
entries tc7d8692bd2 ".SC" "" ".ALL" "" *3 ".MMIO" ""
entries tc802175157 "" ".XORSIGN"
entries tc8496fed22 ".U32" ""
entries tc8f7acaee0 "" ".ALIGN"
entries tc904c2624a ".F" ".LT" ".EQ" ".LE" ".GT" ".NE" ".GE" ".NUM" ".NAN" ".LTU" ".EQU" ".LEU" ".GTU" ".NEU" ".GEU" ".T"
entries tc9362fa972 other *16 "THREAD_STATE_ENUM.0" "THREAD_STATE_ENUM.1" "THREAD_STATE_ENUM.2" "THREAD_STATE_ENUM.3" "THREAD_STATE_ENUM.4" "TRAP_RETURN_PC.LO" "TRAP_RETURN_PC.HI" "TRAP_RETURN_MASK" "MEXITED" "MKILL" "MACTIVE" "MATEXIT" "OPT_STACK" "API_CALL_DEPTH" "ATEXIT_PC.LO" "ATEXIT_PC.HI" "MCOLLECTIVE" reserved *31
entries tca53ff49a8 ".BYPASS" ""
entries tcc28e13e81 "" ".MULTICAST"
entries tcc77e755a3 "" ".F16" ".BF16" rejected
entries tcd17d05be9 "" ".RELU"
entries tcd5b4494b2 "" ".16x2"
entries tcd7a5ce284 ".F16" ".F32"
entries td0c2f48b9f "" ".IL" ".IS" ".ISL"
entries td11000cfb2 "" ".OR"
entries td15f7f0ddf other *170 "" other *85 "" *256 other *256 "" *256 other *256 "" *768 other *256 "" *257 other *255 "" *256 other *256 "" *768 other *256 "" *256 other *256 "" *256 other *256 "" *2816 other *256 "" *256 other *256 "" *256 other *255 "" *6913
entries td1a512db65 "" ".LZ" ".LB" ".LL" ".LC" ".LB.LC" reserved *10
entries td2fed19129 "" ".CONSTANT.PRIVATE" ".CONSTANT.CTA" ".CONSTANT.CTA.PRIVATE" ".CONSTANT" ".STRONG.SM" ".STRONG.GPU.PRIVATE" ".STRONG.GPU" ".MMIO.GPU" ".CONSTANT.SM" ".STRONG.SYS" ".CONSTANT.SM.PRIVATE" ".MMIO.SYS" ".CONSTANT.VC" ".CONSTANT.VC.PRIVATE" ".CONSTANT.GPU"
entries td3bb9e2e71 ".IDX" ".UP" ".DOWN" ".BFLY"
entries td5eac2f70d "" *3 ".NP"
entries td7925731e0 "" ".SCR"
entries td804f9b509 "" ".U16" ".32" reserved
entries td8362f6fb2 ".EF" "" ".EL" ".LU" ".EU" ".NA" reserved *2
entries td99bf470c1 "" ".E5M2" "" ".E4M3" rejected ".E8" rejected *2
entries tdae6927634 "" ".CONSTANT.PRIVATE" ".CONSTANT.CTA" ".CONSTANT.CTA.PRIVATE" ".STRONG.SM.PRIVATE" ".STRONG.SM" ".STRONG.GPU.PRIVATE" ".STRONG.GPU" ".MMIO.GPU" ".CONSTANT.SM" ".STRONG.SYS" ".CONSTANT.SM.PRIVATE" ".MMIO.SYS" ".CONSTANT.VC" ".CONSTANT.VC.PRIVATE" ".CONSTANT.GPU"
entries tdb597812d9 "1D" "2D" "3D" "CUBE" "ARRAY_1D" "ARRAY_2D" reserved "ARRAY_CUBE"
entries tdc359a8e50 ".TF32.F32.PACK_B" rejected ".F16.E5M2.UNPACK_B" ".F16.E4M3.UNPACK_B" rejected ".F16.E2M1.UNPACK_B" ".F16.E2M3.UNPACK_B" ".F16.E3M2.UNPACK_B"
entries tdc7c5d7172 rejected *3 "" rejected *3 "" rejected "" rejected "" rejected *3 "" rejected *2 "" *2 rejected *3 "" rejected *3 "" rejected *3 "" rejected *3 "" *2 rejected *2 "" rejected *3 "" rejected *3 "" rejected *3 "" rejected *3 "" rejected *3 "" rejected *3 ""
entries tdc8b942d27 ".U32" "" ".U16x2" ".S16x2"
entries tdd0c53b410 "" ".BF16"
entries tdd44d3871a ".IGN" "" ".TRAP" reserved
entries tdd4b4aa76f "" reserved "" *2
entries tdd687b6f1a "" ".NODEP"
entries tdd81f0d712 rejected *3 "" rejected *3 "" rejected *2 "" *3 rejected *2 "" rejected "" rejected "" *2 rejected *2 "" *9 rejected "" *3 rejected *3 "" rejected *3 "" rejected *3 "" rejected *3 "" rejected *3 "" *9
entries tddc5a95d25 ".32" reserved ".64" reserved *5
entries tdde81af672 ".U8" ".S8" ".U16" ".S16" ".U32" "" reserved *2
entries tdee0045831 "" ".RM" ".RP" ".RZ"
entries tdf541d824e "" ".NAN"
entries tdfb375950b "" ".FMZ" ".FTZ" ".OOB"
entries te0e84478ff "" *10 rejected *2 "" *5 ".H1" "" *7 ".H1" rejected *2 "" ".H1" "" *2
entries te1361c6a79 ".32" ""
entries te25bd3efaa ".PACK_AB" ".MERGE_C" rejected ".PACK_AB_MERGE_C"
entries te3037a6ce0 "" ".TRYWAIT"
entries te3f95399ba "" ".B1" "" *2 ".B2" ".B3" ".H1" *2
entries te5da649d51 ".1688" ".16816" reserved ".16832"
entries te648122538 "" reserved *2 ".ATTR"
entries te6b7a7555e rejected *3 "" *2 rejected *3
entries te958e50e0a "" reserved ".4dp256bit" ".128dp128bit" ".2x64dp128bit_lw02_lw13" ".2x64dp128bit_lw01_lw23" ".4x32dp128bit" reserved
entries te987b12a4a "" ".NODEC"
entries tea6f628f13 "" ".E"
entries teb60b9a677 reserved "" *2 reserved
entries tebc0c76075 "" ".A0TX"
entries tecfbc1368e "" *3 rejected "" rejected *3 "" rejected "" rejected *5 "" rejected *15 "" rejected "" rejected "" rejected *3 "" rejected "" rejected *5 "" *16
entries tee340ad5ba "" ".SATFINITE"
entries tef7f3a0f25 ".U8" ".U2" ".S8" ".S2" ".U16" ".U4" ".S16" ".S4"
entries tf042f17be5 ".ADD" ".MIN" ".MAX" ".INC" ".DEC" ".AND" ".OR" ".XOR"
entries tf089960186 ".BF16" ".F16" ".F32" ".F64"
entries tf157923324 "" ".NOINC"
entries tf35e028cf0 "" ".SYNCS"
entries tf3a5a8466e "" ".DEEP"
entries tf540508db7 ".16" ".8"
entries tf5d9919054 ".16" ".U4x16P64TO8" ".U6x16P32TO8" ".8"
entries tf695b1a3e7 "1D" "2D" reserved *2 "ARRAY_1D" "ARRAY_2D" reserved *2
entries tf6d9e9d8e1 "" ".H1" "" *3 ".H1" "" ".H1"
entries tf79d8e4e6b "" "!"
entries tf7e0c45e1f ".U64" ".S64"
entries tf901da532a reserved *5 ".16832" ".16864" reserved
entries tf99c67a403 "" ".RP" ".RS" rejected
entries tfa5fa4cb8a "" ".S32" ".U64" ".F32.FTZ.RN" ".F16x2.RN" ".S64" ".SD32" ".SD64"
entries tfbc1ef5c64 ".F32.PACK_AB" ".UNPACK_B_MERGE_C" ".F32.MERGE_C" rejected
entries tfcabb6a1fc "" ".BA"
entries tfd3e92eeed "" ".S32" ".64" ".S64" reserved *4
entries tfdd8896178 "" rejected ".RP" ".RZ"
entries tfdde131336 "" rejected *4 "" *3
entries tfe45eb4083 "" *5 rejected "" rejected "" *4 rejected *4 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries tfe62ffdafa "" ".CONSTANT.PRIVATE" ".CONSTANT.CTA" ".CONSTANT.CTA.PRIVATE" ".STRONG.SM.PRIVATE" ".STRONG.SM" ".STRONG.GPU.PRIVATE" ".STRONG.GPU" ".MMIO.GPU" ".CONSTANT.SM" ".STRONG.SYS" ".CONSTANT.SM.PRIVATE" ".MMIO.SYS" ".SYS.ORDERED" ".STRONG.SYS.ORDERED" ".MMIO.SYS.ORDERED"
entries tff0c935254 ".BF16" ".F16" "" ".F64"

form ACQBULK 0-11=0x82e 91=0x0
 guard tae0b382447 12-15
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form ACQSHMINIT 0-11=0x877 91=0x0
 guard tae0b382447 12-15
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form AL2P 0-11=0x920 91=0x0
 guard tae0b382447 12-15
 choice t4c532d584c 79
 choice t44a6fb8f4f 74-75
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 24-31=0xff
  register R 24-31 zero
 operand
  integer 40-50 signed
 rule t4924fb8169 50 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form ALD 0-11=0x321 24-31=0xff 76-77=0x0 91=0x0
 guard tae0b382447 12-15
 choice t4c532d584c 79
 choice t44a6fb8f4f 74-75
 operand
  register R 16-23 zero
 operand
  text "a["
  integer 40-49 addend
  text "]"
 operand omit t6eab4eba52 32-39=0xff
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form ATOM 0-11=0xf8a 72=0x1 88-91=0xd
 guard tae0b382447 12-15
 text ".E"
 choice t18889333bc 74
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
 rule teb60b9a677 74,87
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form ATOMS 0-11=0xf8c 88-91=0xd
 guard tae0b382447 12-15
 choice t34c0a8d89f 73-75
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend omit t994ed5d068 78-79 24-31=0xff
  choice t005c425288 78-79
  register UR 64-71 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule teb60b9a677 74,87
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form B2R 0-11=0x31c 78-79=0x0 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  integer 54-57
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form B2R 0-11=0x31c 78-79=0x1 91=0x0
 guard tae0b382447 12-15
 text ".RESULT"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form B2R 0-11=0x31c 78-79=0x2 91=0x0
 guard tae0b382447 12-15
 text ".WARP"
 operand
  register R 16-23 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form BMOV 0-11=0x356 28-29=0x0 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".32"
 choice t324310af88 84
 operand
  register B 24-27
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form BMOV 0-11=0x356 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".32"
 choice t324310af88 84
 operand
  choice tc9362fa972 24-29
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form BMOV 0-11=0xf55 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".32"
 operand
  register B 16-19
 operand
  choice t8d3667f27c 24-29,84
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form BMOV 0-11=0xf55 28-29=0x0 84=0x1 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".32"
 text ".CLEAR"
 operand
  register B 16-19
 operand
  register B 24-27
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form BPT 0-11=0x95c 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice taf23fb8457 84
 operand omit t6eab4eba52 34-36=0x0
  integer 34-36
 rule te6b7a7555e 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form BREV 0-11=0x301 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form BREV 0-11=0x901 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  integer 32-63
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form BREV 0-11=0xd01 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form CCTL 0-11=0x33f 78-80=0x2 86-91=0x8
 guard tae0b382447 12-15
 text ".C"
 text ".LDC"
 text ".IVALL"
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form CCTL 0-11=0x340 78-80=0x2 87-91=0x4
 guard tae0b382447 12-15
 text ".C"
 text ".LDCU"
 text ".IVALL"
 choice tf3a5a8466e 86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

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
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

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
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form CCTL 0-11=0x740 64-71=0xff 78-80=0x2 87-91=0x13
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
  integer 37-53 signed addend
  text "]"
 rule t972c12a51d 37-53=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form CCTL 0-11=0x740 37-53=0x0 64-71=0xff 78-80=0x2 87-91=0x13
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
  text "URZ" addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form CCTLL 0-11=0x990 24-31=0xff 89-91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice ta4ea4c6cd1 87
 rule t22fa08cd6b 87-88
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form CCTLL 0-11=0x990 24-31=0xff 90-91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tb3d26916a4 87-89
 operand
  text "["
  integer 40-63 addend
  text "]"
 rule t972c12a51d 40-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form CCTLL 0-11=0xd90 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice t6a7ba28ef8 87-90
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 32-39 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form CGAERRBAR 0-11=0x5ab 91=0x0
 guard tae0b382447 12-15
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form CREDUX 0-11=0x2cc 91=0x0
 guard tae0b382447 12-15
 choice t9d79bd7db9 78-79
 choice t485bf46802 73-74
 choice tdf541d824e 77
 operand
  register UR 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

form CS2R 0-11=0x805 91=0x0
 guard tae0b382447 12-15
 choice te1361c6a79 80
 operand
  register R 16-23 zero
 operand
  choice t661d34ab98 72-79
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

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
  choice t22cccaec69 109,122
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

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
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=11
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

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
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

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
  choice t22cccaec69 109,122
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,123
 operand
  float 32-63 exponent=11
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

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
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=11
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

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
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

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
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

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
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=11
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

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
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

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
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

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
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=11
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form ENDCOLLECTIVE 0-11=0x91b 91=0x0
 guard tae0b382447 12-15
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form ERRBAR 0-11=0x9ab 91=0x0
 guard tae0b382447 12-15
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2F 0-11=0x304 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t8d9d03566b 75-76
 choice t8d9d03566b 84-85
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule tdd81f0d712 75-77,84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2F 0-11=0x310 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tf089960186 75-76
 choice tf089960186 84-85
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice ta93a6a109c 60-61,85
  choice t8398aa2e55 62
 rule t22931c78c3 75-77,84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2F 0-11=0x904 77=0x0 84-86=0x4 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tbc0c599cef 75
 text ".BF16"
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  float 32-47 exponent=8
 rule t8561f2c3db 75-76
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2F 0-11=0x904 75=0x0 84-86=0x1 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t17c0c4b7c0 76
 text ".F16"
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  float 32-47 exponent=5
 rule t8561f2c3db 76-77
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2F 0-11=0x904 76=0x0 84-86=0x2 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t05c3b8e0a2 75
 text ".F32"
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
 rule t8561f2c3db 75,77
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2F 0-11=0x910 84-86=0x3 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t8d9d03566b 75-76
 text ".F64"
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=11
 rule t90be0c5e17 75-77
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form F2F 0-11=0xd04 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t8d9d03566b 75-76
 choice t8d9d03566b 84-85
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice ta93a6a109c 60-61,85
  choice t8398aa2e55 62
 rule tdd81f0d712 75-77,84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2F 0-11=0xd10 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tf089960186 75-76
 choice tf089960186 84-85
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice ta93a6a109c 60-61,85
  choice t8398aa2e55 62
 rule t22931c78c3 75-77,84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2FP 0-11=0x23e 77=0x0 81=0x0 83=0x0 85=0x0 87=0x0 89-91=0x1
 guard tae0b382447 12-15
 choice tcd17d05be9 75
 choice tdc359a8e50 73-74,82
 choice tb26fca1d6c 79
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
  choice t92c42f7c7d 72-74,88
 rule t9016ef5fc8 73-74,76,78-80,86
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2FP 0-11=0x23e 74=0x0 81-82=0x0 85-86=0x0 89=0x0 91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t5ea0671e07 73
 choice t3c408921d7 76
 choice tfbc1ef5c64 73,78
 choice tb26fca1d6c 79
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
  choice tb376369692 72-73,78
 rule tad238557f1 79-80
 rule tae364095cf 64,66-68,70-71,73,78,83,87,90 24-31=0x0..0xa9,0xab..0xff 32-39=0x0 32-39=0x1..0xa9,0xab..0xfe 32-39=0xff
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2FP 0-11=0x23e 73-74=0x0 79-80=0x0 82-83=0x0 89=0x0 91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t3b3cf42bab 76,85-87
 text ".F32"
 choice te25bd3efaa 78,90
 choice t8860ab6360 81
 operand
  register R 16-23 zero
 operand omit tc56cf193f7 78,85,87
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice t0204a44888 72,81,85-86
 rule t17aec00ae9 78,81,85-87,90,109,122-124 105-108=0x0 105-108=0xc..0xf 24-31=0xff

form F2FP 0-11=0x43e 74=0x0 81-83=0x0 87=0x0 89=0x0 91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t1e2a530e47 73
 choice t3c408921d7 76
 choice taf60348566 73
 choice tb26fca1d6c 79
 operand
  register R 16-23 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  float 32-63 exponent=8
  choice t9cdd5fa2c9 72 32-63=0xffffffff
 operand
  choice t8d815b72b2 72 32-63=0xffffffff
 rule tad238557f1 79-80
 rule t6e89b05921 73,78,85-86,90
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2FP 0-11=0x43e 73-74=0x0 79=0x0 82-83=0x0 89=0x0 91=0x0
 guard tae0b382447 12-15
 choice t7eb3594c0d 77,85,87
 choice tcd17d05be9 75
 choice t2b68644145 76,81,85-87
 text ".F32"
 choice te25bd3efaa 78,90
 choice tf99c67a403 80-81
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
  choice t9b01d7e3b5 72,81,85-86 32-63=0xffffffff
 operand
  choice te0e84478ff 72,81,85-86 32-63=0xffffffff
 rule t059de63a92 77-78,80-81,85-87,90
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form F2FP 0-11=0x83e 74=0x0 81-82=0x0 85=0x0 89=0x0 91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice td99bf470c1 73,76,86
 choice tc32f2c0c71 73,76,83
 choice tfdd8896178 79-80
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule t6ea058725f 73,78-80,87,90
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2FP 0-11=0x83e 76-81=0x0 83=0x0 85-87=0x0 89-91=0x1
 guard tae0b382447 12-15
 choice tcd17d05be9 75
 text ".F16"
 choice t1db34354cf 73-74,82
 text ".UNPACK_B"
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
  choice t886c5e20cd 72,74,88 32-63=0x7fcfbecd 32-63=0x80000000 32-63=0xffffff27 32-63=0xffffffff
 operand
  choice t7cc93e9a37 72,74,88 32-63=0x7fcfbecd 32-63=0x80000000 32-63=0xffffff27 32-63=0xffffffff
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2FP 0-11=0x83e 73-74=0x0 82-83=0x0 89=0x0 91=0x0
 guard tae0b382447 12-15
 choice t7eb3594c0d 77,85,87
 choice tcd17d05be9 75
 choice t3b3cf42bab 76,85-87
 text ".F32"
 choice te25bd3efaa 78,90
 choice t2613c0adee 79-81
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
  choice t0204a44888 72,81,85-86
 rule t0990dea010 77-78,80-81,85-87,90
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2FP 0-11=0x83e 73-74=0x0 78=0x0 81-83=0x0 85-87=0x0 89-91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t3c408921d7 76
 text ".F32"
 text ".PACK_AB"
 choice tb26fca1d6c 79
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=8
 rule tad238557f1 79-80
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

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
  choice t7b181dd82c 72,74,88 32-63=0x80000000,0xffffff04 32-63=0xffffff00 32-63=0xffffff01 32-63=0xffffffb0 32-63=0xffffffff
 operand
  choice t81b041b2ef 72,74,88 32-63=0x80000000,0xffffff04 32-63=0xffffff00 32-63=0xffffff01 32-63=0xffffffb0 32-63=0xffffffff
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice t7eb938f10d 24-26
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2FP 0-11=0xe3e 74=0x1 76=0x1 78-81=0x0 85-87=0x0 89-91=0x1
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 text ".BF16"
 choice t8ae261c94a 73,82-83
 text ".UNPACK_B"
 operand
  register R 16-23 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
  choice tbad32a4e70 88
 operand
  float 32-63 exponent=8
  choice t342701f8e2 24-26 32-63=0xffffffff
 operand
  choice t18747d62d3 24-26 32-63=0xffffffff
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form F2FP 0-11=0xc3e 81=0x0 83=0x0 85=0x0 87=0x0 89-91=0x5
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice tdc359a8e50 73-74,82
 choice tb26fca1d6c 79
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
  choice t92c42f7c7d 72-74,88
 rule t217fc3470f 73-74,76-80,86
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2FP 0-11=0xc3e 74=0x0 81-82=0x0 89=0x0 91=0x1
 guard tae0b382447 12-15
 choice t7eb3594c0d 77,85,87
 choice tcd17d05be9 75
 choice t0efc8ba797 76,85-87
 choice tc32f2c0c71 73,76,83
 choice tfdd8896178 79-80
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tf6d9e9d8e1 72,85-86
 rule t4ed875c720 73,77-80,83,85-87,90
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2FP 0-11=0xc3e 73-74=0x0 82-83=0x0 89=0x0 91=0x1
 guard tae0b382447 12-15
 choice t7eb3594c0d 77,85,87
 choice tcd17d05be9 75
 choice t3b3cf42bab 76,85-87
 text ".F32"
 choice te25bd3efaa 78,90
 choice t2613c0adee 79-81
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
  choice t0204a44888 72,81,85-86
 rule t0990dea010 77-78,80-81,85-87,90
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2FP 0-11=0xc3e 73-74=0x0 78=0x0 81-83=0x0 85-87=0x0 89-91=0x4
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t3c408921d7 76
 text ".F32"
 text ".PACK_AB"
 choice tb26fca1d6c 79
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-39 zero
 rule tad238557f1 79-80
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2FP 0-11=0xe3e 74=0x0 81-82=0x0 89=0x0 91=0x1
 guard tae0b382447 12-15
 choice t7eb3594c0d 77,85,87
 choice tcd17d05be9 75
 choice t0efc8ba797 76,85-87
 choice tc32f2c0c71 73,76,83
 choice tfdd8896178 79-80
 operand
  register R 16-23 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  register UR 32-39 zero
  choice tf6d9e9d8e1 72,85-86
 rule tbb359edc92 73,77-80,83,85-87,90
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2FP 0-11=0xe3e 73-74=0x0 82-83=0x0 89=0x0 91=0x1
 guard tae0b382447 12-15
 choice t7eb3594c0d 77,85,87
 choice tcd17d05be9 75
 choice t2b68644145 76,81,85-87
 text ".F32"
 choice te25bd3efaa 78,90
 choice t2613c0adee 79-81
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
  choice t0204a44888 72,81,85-86
 rule t059de63a92 77-78,80-81,85-87,90
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2I 0-11=0x305 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdde81af672 72,75-76
 choice t52ff0622e2 84-85
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice ta93a6a109c 60-61,85
  choice t8398aa2e55 62
 rule t90be0c5e17 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2I 0-11=0x311 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t4890a0d874 72,75-76
 choice tff0c935254 84-85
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
 rule t76cfcc176a 75-76,84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form F2I 0-11=0xd05 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdde81af672 72,75-76
 choice t52ff0622e2 84-85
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
 rule t90be0c5e17 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form F2I 0-11=0xd11 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t4890a0d874 72,75-76
 choice tff0c935254 84-85
 choice t2761a9ce94 78-79
 choice t502a8cd408 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice ta93a6a109c 60-61,85
  choice t8398aa2e55 62
 rule t76cfcc176a 75-76,84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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
  choice t9cdd5fa2c9 72 32-63=0xffffffff
 operand
  choice t8d815b72b2 72 32-63=0xffffffff
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form FADD2 0-11=0x24b 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice t773d0bd150 81-82
  choice t956e8ccf90 83
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,124
  choice t773d0bd150 84-85
  choice t956e8ccf90 86
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form FADD2 0-11=0x44b 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t22cccaec69 109,122
  choice t8398aa2e55 73
  choice t773d0bd150 81-82
  choice t956e8ccf90 83
 operand
  float 32-63 exponent=8
  choice t91c2715e39 86 32-63=0xffffffff
 operand
  choice td5eac2f70d 86 32-63=0xffffffff
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

form FADD2 0-11=0xe4b 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice t773d0bd150 81-82
  choice t956e8ccf90 83
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t773d0bd150 84-85
  choice t956e8ccf90 86
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form FENCE 0-11=0x3c6 91=0x0 113-115=0x7
 guard tae0b382447 12-15
 text ".VIEW"
 text ".ASYNC"
 choice t6501986048 72-73
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form FFMA2 0-11=0x249 91=0x0
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice t773d0bd150 81-82
  choice t956e8ccf90 83
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
  choice t773d0bd150 87-88
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,124
  choice t773d0bd150 84-85
  choice t956e8ccf90 86
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf

form FFMA2 0-11=0x449 91=0x0
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t22cccaec69 109,122
  choice t8398aa2e55 73
  choice t773d0bd150 81-82
  choice t956e8ccf90 83
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,123
  choice t773d0bd150 87-88
 operand
  float 32-63 exponent=8
  choice t91c2715e39 86 32-63=0xffffffff
 operand
  choice td5eac2f70d 86 32-63=0xffffffff
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form FFMA2 0-11=0x849 91=0x0
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice t773d0bd150 81-82
  choice t956e8ccf90 83
 operand
  float 32-63 exponent=8
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,124
  choice t773d0bd150 84-85
  choice t956e8ccf90 86
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form FFMA2 0-11=0xc49 91=0x1
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice t773d0bd150 81-82
  choice t956e8ccf90 83
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t773d0bd150 87-88
  choice t8398aa2e55 62
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,124
  choice t773d0bd150 84-85
  choice t956e8ccf90 86
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form FFMA2 0-11=0xe49 91=0x1
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice t773d0bd150 81-82
  choice t956e8ccf90 83
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,123
  choice t773d0bd150 87-88
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t773d0bd150 84-85
  choice t956e8ccf90 86
  choice t8398aa2e55 62
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form FMNMX3 0-11=0x276 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdf541d824e 81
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
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf

form FMNMX3 0-11=0x876 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdf541d824e 81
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
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form FMNMX3 0-11=0xc76 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdf541d824e 81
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
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form FMUL2 0-11=0x24a 91=0x0
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice t773d0bd150 81-82
  choice t956e8ccf90 83
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
  choice t773d0bd150 87-88
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form FMUL2 0-11=0x84a 91=0x0
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice t773d0bd150 81-82
  choice t956e8ccf90 83
 operand
  float 32-63 exponent=8
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

form FMUL2 0-11=0xc4a 91=0x1
 guard tae0b382447 12-15
 choice t3e4f22dd5a 76,80
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
  choice t773d0bd150 81-82
  choice t956e8ccf90 83
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t773d0bd150 87-88
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

form FOOTPRINT 0-11=0xd73 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 text ".B"
 choice t533649b042 78
 choice tc190b0e739 57
 choice t8064e530b3 87-89
 choice t07f2e9824e 76-77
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

form FOOTPRINT 0-11=0xf74 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t533649b042 78
 choice tc190b0e739 57
 choice t8064e530b3 87-89
 choice t07f2e9824e 76-77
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

form FRND 0-11=0x307 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t52ff0622e2 75-76
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t4ca674889c 60-61,76
  choice t8398aa2e55 62
 rule tdc7c5d7172 75-77,84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form FRND 0-11=0x907 75-77=0x2 84-86=0x2 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form FRND 0-11=0xd07 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t52ff0622e2 75-76
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice ta93a6a109c 60-61,76
  choice t8398aa2e55 62
 rule tdc7c5d7172 75-77,84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form FSWZADD 0-11=0x822 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice tdee0045831 78-79
 choice t6d710cc115 77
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

form GETLMEMBASE 0-11=0x3c0 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form HADD2 0-11=0x230 91=0x0
 guard tae0b382447 12-15
 choice t19f651c0fb 78,85
 choice t1d925ccc5c 80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t35f9be79d2 73,78
  register R 24-31 zero
  choice t35f9be79d2 73,78
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,124
  choice tb2e832889f 60-61
 rule t05304239df 78,109,122-124 105-108=0x0 105-108=0xc..0xf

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

form HADD2 0-11=0xe30 91=0x1
 guard tae0b382447 12-15
 choice t19f651c0fb 78,85
 choice t1d925ccc5c 80
 choice t3d83a2faf1 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t35f9be79d2 73,78
  register R 24-31 zero
  choice t35f9be79d2 73,78
  choice t22cccaec69 109,122
  choice tb2e832889f 74-75
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule t8808838c2b 78,109,122-124 105-108=0x0 105-108=0xc..0xf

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

form HFMA2 0-11=0x431 77=0x0 79=0x1 91=0x0
 guard tae0b382447 12-15
 choice t373446423b 78,85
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
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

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
  choice t22cccaec69 109,122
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
  choice t4e1143cc2f 50
 operand
  integer 48-49
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form I2F 0-11=0x312 91=0x0
 guard tae0b382447 12-15
 choice tff0c935254 75-76
 choice t4890a0d874 74,84-85
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t6f388e5ea6 60-61,84-85
 rule tbd9d0e29a0 75-77,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form I2F 0-11=0x906 74=0x1 84-85=0x2 91=0x0
 guard tae0b382447 12-15
 choice t01b2df60cc 75-77
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  integer 32-63 signed
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form I2F 0-11=0x912 74=0x0 85=0x1 91=0x0
 guard tae0b382447 12-15
 choice tff0c935254 75-76
 choice t959eb2344a 84
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  integer 32-63
 rule t0cde899f8e 75-77,84
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form I2F 0-11=0x912 74=0x1 85=0x1 91=0x0
 guard tae0b382447 12-15
 choice tff0c935254 75-76
 choice t126093d9e0 84
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  integer 32-63 signed
 rule t0cde899f8e 75-77,84
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form I2F 0-11=0xd12 91=0x1
 guard tae0b382447 12-15
 choice tff0c935254 75-76
 choice t4890a0d874 74,84-85
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
  choice t1a84217061 60-61,84-85
 rule tbd9d0e29a0 75-77,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form I2FP 0-11=0x445 91=0x0
 guard tae0b382447 12-15
 text ".F16x2"
 choice t34e7d85a7f 74
 choice t3c511b64b7 78-79
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
  choice t339994d815 80-81
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form I2FP 0-11=0xe45 91=0x1
 guard tae0b382447 12-15
 text ".F16x2"
 choice t34e7d85a7f 74
 choice t3c511b64b7 78-79
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
  choice t339994d815 80-81
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form IABS 0-11=0x213 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf

form IABS 0-11=0x813 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  integer 32-63 signed
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form IABS 0-11=0xc13 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form IADD 0-11=0x210 74=0x1 76=0x1 91=0x0
 guard tae0b382447 12-15
 text ".X"
 text ".XOR"
 operand
  register R 16-23 zero
 operand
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
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf

form IADD 0-11=0x210 74=0x0 76=0x1 91=0x0
 guard tae0b382447 12-15
 text ".XOR"
 operand
  register R 16-23 zero
 operand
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
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf

form IADD 0-11=0x810 74=0x1 76=0x1 91=0x0
 guard tae0b382447 12-15
 text ".X"
 text ".XOR"
 operand
  register R 16-23 zero
 operand
  register P 81-83 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form IADD 0-11=0x810 74=0x0 76=0x1 91=0x0
 guard tae0b382447 12-15
 text ".XOR"
 operand
  register R 16-23 zero
 operand
  register P 81-83 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63 signed
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form IADD 0-11=0xc10 74=0x1 76=0x1 91=0x1
 guard tae0b382447 12-15
 text ".X"
 text ".XOR"
 operand
  register R 16-23 zero
 operand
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
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form IADD 0-11=0xc10 74=0x0 76=0x1 91=0x1
 guard tae0b382447 12-15
 text ".XOR"
 operand
  register R 16-23 zero
 operand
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
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form IADD3 0-11=0x210 74=0x0 76=0x0 91=0x0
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

form IADD3 0-11=0x210 74=0x1 76=0x0 91=0x0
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

form IADD3 0-11=0x810 74=0x0 76=0x0 91=0x0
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

form IADD3 0-11=0x810 74=0x1 76=0x0 91=0x0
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

form IADD3 0-11=0xc10 74=0x0 76=0x0 91=0x1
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

form IADD3 0-11=0xc10 74=0x1 76=0x0 91=0x1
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

form IMAD 0-11=0x224 74=0x0 76=0x0 91=0x0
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

form IMAD 0-11=0x224 74=0x1 76=0x0 91=0x0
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

form IMAD 0-11=0x225 74=0x0 76=0x0 91=0x0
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

form IMAD 0-11=0x225 74=0x1 76=0x0 91=0x0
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

form IMAD 0-11=0x424 74=0x0 76=0x0 91=0x0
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

form IMAD 0-11=0x424 74=0x1 76=0x0 91=0x0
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

form IMAD 0-11=0x824 74=0x0 76=0x0 91=0x0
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

form IMAD 0-11=0x824 74=0x1 76=0x0 91=0x0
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

form IMAD 0-11=0x825 74=0x0 76=0x0 91=0x0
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

form IMAD 0-11=0x825 74=0x1 76=0x0 91=0x0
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

form IMAD 0-11=0xc24 74=0x0 76=0x0 91=0x1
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

form IMAD 0-11=0xc24 74=0x1 76=0x0 91=0x1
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

form IMAD 0-11=0xc25 74=0x0 76=0x0 91=0x1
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

form IMAD 0-11=0xc25 74=0x1 76=0x0 91=0x1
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

form IMAD 0-11=0xe24 74=0x0 76=0x0 91=0x1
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

form IMAD 0-11=0xe24 74=0x1 76=0x0 91=0x1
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

form IMAD 0-11=0xe25 74=0x0 76=0x0 91=0x1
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

form IMAD 0-11=0xe25 74=0x1 76=0x0 91=0x1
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
  choice t22cccaec69 109,122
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
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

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
  choice t22cccaec69 109,122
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
  choice t4e1143cc2f 50
 operand
  integer 48-49
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form IMNMX 0-11=0x217 91=0x0
 guard tae0b382447 12-15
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
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form IMNMX 0-11=0x817 91=0x0
 guard tae0b382447 12-15
 choice tc8496fed22 73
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

form IMNMX 0-11=0xc17 91=0x1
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
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

form IMUL 0-11=0x224 74=0x0 76=0x1 91=0x0
 guard tae0b382447 12-15
 text ".XOR"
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
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf

form IMUL 0-11=0x225 74=0x0 76=0x1 91=0x0
 guard tae0b382447 12-15
 text ".WIDE"
 text ".XOR"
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
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf

form IMUL 0-11=0x424 74=0x0 76=0x1 91=0x0
 guard tae0b382447 12-15
 text ".XOR"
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

form IMUL 0-11=0x824 74=0x0 76=0x1 91=0x0
 guard tae0b382447 12-15
 text ".XOR"
 choice tc8496fed22 73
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
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form IMUL 0-11=0x825 74=0x0 76=0x1 91=0x0
 guard tae0b382447 12-15
 text ".WIDE"
 text ".XOR"
 choice tc8496fed22 73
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
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form IMUL 0-11=0xc24 74=0x0 76=0x1 91=0x1
 guard tae0b382447 12-15
 text ".XOR"
 choice tc8496fed22 73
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

form IMUL 0-11=0xc25 74=0x0 76=0x1 91=0x1
 guard tae0b382447 12-15
 text ".WIDE"
 text ".XOR"
 choice tc8496fed22 73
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

form IMUL 0-11=0xe24 74=0x0 76=0x1 91=0x1
 guard tae0b382447 12-15
 text ".XOR"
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
  register UR 32-39 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form IMUL 0-11=0xe25 74=0x0 76=0x1 91=0x1
 guard tae0b382447 12-15
 text ".WIDE"
 text ".XOR"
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
  register UR 32-39 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form IPA 0-11=0x326 76-77=0x2 81-83=0x7 91=0x0
 guard tae0b382447 12-15
 choice t2da1648c55 78-79
 text ".OFFSET"
 operand
  register R 16-23 zero
 operand
  text "a["
  integer 64-71 shift=2 addend
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form IPA 0-11=0x326 76-77=0x2 91=0x0
 guard tae0b382447 12-15
 choice t2da1648c55 78-79
 text ".OFFSET"
 operand
  register R 16-23 zero
 operand
  choice ta50eb63f77 81-83
 operand
  text "a["
  integer 64-71 shift=2 addend
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form IPA 0-11=0x526 77=0x0 81-83=0x7 91=0x1
 guard tae0b382447 12-15
 choice t2da1648c55 78-79
 choice t786f822d6b 76
 operand
  register R 16-23 zero
 operand
  text "a["
  register UR 24-31 zero addend
  integer 64-71 shift=2 addend omit t6eab4eba52 64-71=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form IPA 0-11=0x526 77=0x0 91=0x1
 guard tae0b382447 12-15
 choice t2da1648c55 78-79
 choice t786f822d6b 76
 operand
  register R 16-23 zero
 operand
  choice ta50eb63f77 81-83
 operand
  text "a["
  register UR 24-31 zero addend
  integer 64-71 shift=2 addend omit t6eab4eba52 64-71=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form ISETP 0-11=0x20c 72=0x0 91=0x0
 guard tae0b382447 12-15
 choice t7ac29b1a58 76-78
 choice tc8496fed22 73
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

form ISETP 0-11=0x20c 72=0x1 91=0x0
 guard tae0b382447 12-15
 choice t7ac29b1a58 76-78
 choice tc8496fed22 73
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

form ISETP 0-11=0x80c 72=0x0 91=0x0
 guard tae0b382447 12-15
 choice t7ac29b1a58 76-78
 choice tc8496fed22 73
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

form ISETP 0-11=0x80c 72=0x1 91=0x0
 guard tae0b382447 12-15
 choice t7ac29b1a58 76-78
 choice tc8496fed22 73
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

form ISETP 0-11=0xc0c 72=0x0 91=0x1
 guard tae0b382447 12-15
 choice t7ac29b1a58 76-78
 choice tc8496fed22 73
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

form ISETP 0-11=0xc0c 72=0x1 91=0x1
 guard tae0b382447 12-15
 choice t7ac29b1a58 76-78
 choice tc8496fed22 73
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

form KILL 0-11=0x95b 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form LDCU 0-11=0x7ac 91=0x1 113-115=0x7
 guard t609cd5d56c 12-15
 choice t027b8876d9 73-75
 choice tc4f2bfd313 80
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

form LDCU 0-11=0x9ac 91=0x1 113-115=0x7
 guard t609cd5d56c 12-15
 choice t027b8876d9 73-75
 choice tc4f2bfd313 80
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

form LDCU 0-11=0xbac 64-71=0xff 91=0x1 113-115=0x7
 guard t609cd5d56c 12-15
 choice t027b8876d9 73-75
 choice tc4f2bfd313 80
 operand
  register UR 16-23 zero
 operand
  text "cx["
  register UR 24-31 zero addend
  text "]"
  text "["
  integer 37-53 signed addend
  text "]"
 rule t972c12a51d 37-53=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form LDCU 0-11=0xbac 37-53=0x0 64-71=0xff 91=0x1 113-115=0x7
 guard t609cd5d56c 12-15
 choice t027b8876d9 73-75
 choice tc4f2bfd313 80
 operand
  register UR 16-23 zero
 operand
  text "cx["
  register UR 24-31 zero addend
  text "]"
  text "["
  text "URZ" addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form LDG 0-11=0x97e 76=0x0 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice td8362f6fb2 84-86
 choice t0f686e0799 81-82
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
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form LDG 0-11=0x97e 75-76=0x3 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice td8362f6fb2 84-86
 choice t0f686e0799 81-82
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
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form LDGDEPBAR 0-11=0x9af 91=0x0
 guard tae0b382447 12-15
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form LDSM 0-11=0x83b 91=0x0
 guard tae0b382447 12-15
 choice tf5d9919054 75-76
 choice t66cee13342 78-80
 choice tb04ce79f24 72-73
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend omit tb2dee854e8 24-31=0xff 40-63=0x0
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule tfdde131336 75-77
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form LDSM 0-11=0x83b 91=0x1
 guard tae0b382447 12-15
 choice tf5d9919054 75-76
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
 rule tfdde131336 75-77
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form LDTM 0-11=0x9ee 91=0x1 113-115=0x7
 guard t609cd5d56c 12-15
 choice t9195b64476 81-82,87
 choice t8e41bfc213 83-85
 choice tb1ed7167fc 80
 operand
  register R 16-23 zero
 operand
  text "tmem["
  register UR 32-39 zero addend omit tb2dee854e8 32-39=0xff 40-63,72-79=0x0
  integer 40-63,72-79 signed addend omit t6eab4eba52 40-63,72-79=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form LEA 0-11=0x211 74=0x0 91=0x0
 guard tae0b382447 12-15
 choice t4e3ab92e46 73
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
 rule t38b5992c2e 73,80
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form LEA 0-11=0x211 74=0x1 91=0x0
 guard tae0b382447 12-15
 choice t3a16c34e05 73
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
 rule t38b5992c2e 73,80
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form LEA 0-11=0x411 74=0x0 80-83=0xf 91=0x0
 guard tae0b382447 12-15
 text ".HI"
 operand
  register R 16-23 zero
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

form LEA 0-11=0x411 74=0x0 80=0x1 91=0x0
 guard tae0b382447 12-15
 text ".HI"
 operand
  register R 16-23 zero
 operand
  choice ta50eb63f77 81-83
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

form LEA 0-11=0x811 74=0x0 91=0x0
 guard tae0b382447 12-15
 choice t4e3ab92e46 73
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
 rule t38b5992c2e 73,80
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

form LEA 0-11=0x811 73-74=0x0 80-83=0xf 91=0x0
 guard tae0b382447 12-15
 text ".HI"
 operand
  register R 16-23 zero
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

form LEA 0-11=0x811 73-74=0x0 80=0x1 91=0x0
 guard tae0b382447 12-15
 text ".HI"
 operand
  register R 16-23 zero
 operand
  choice ta50eb63f77 81-83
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

form LEA 0-11=0x811 73-74=0x2 80-83=0xf 91=0x0
 guard tae0b382447 12-15
 text ".HI"
 text ".X"
 operand
  register R 16-23 zero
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

form LEA 0-11=0x811 73-74=0x2 80=0x1 91=0x0
 guard tae0b382447 12-15
 text ".HI"
 text ".X"
 operand
  register R 16-23 zero
 operand
  choice ta50eb63f77 81-83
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

form LEA 0-11=0x811 74=0x1 81-83=0x7 91=0x0
 guard tae0b382447 12-15
 choice t3a16c34e05 73
 text ".X"
 choice t5a64753321 73
 operand
  register R 16-23 zero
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
 rule t38b5992c2e 73,80
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

form LEA 0-11=0x811 74=0x1 91=0x0
 guard tae0b382447 12-15
 choice t3a16c34e05 73
 text ".X"
 choice t5a64753321 73
 operand
  register R 16-23 zero
 operand
  choice ta50eb63f77 81-83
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
 rule t38b5992c2e 73,80
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

form LEA 0-11=0xc11 74=0x0 81-83=0x7 91=0x1
 guard tae0b382447 12-15
 choice t4e3ab92e46 73
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register UR 32-39 zero
 operand
  integer 75-79
 rule t38b5992c2e 73,80
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

form LEA 0-11=0xc11 74=0x0 91=0x1
 guard tae0b382447 12-15
 choice t4e3ab92e46 73
 operand
  register R 16-23 zero
 operand
  choice ta50eb63f77 81-83
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register UR 32-39 zero
 operand
  integer 75-79
 rule t38b5992c2e 73,80
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form LEA 0-11=0xc11 74=0x1 91=0x1
 guard tae0b382447 12-15
 choice t3a16c34e05 73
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
 rule t38b5992c2e 73,80
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

form LEPC 0-11=0x34e 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form LEPC 0-11=0x94e 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  integer 24-81 signed relative bias=16
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form MATCH 0-11=0x3a1 79=0x1 91=0x0
 guard tae0b382447 12-15
 text ".ANY"
 choice t6c535b4cd1 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form MEMBAR 0-11=0x992 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tc7d8692bd2 73,79-80
 choice t0bc5bea8e1 73,76-78
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form MOV 0-11=0x202 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf

form MOV 0-11=0x802 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  integer 32-63
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form MOV 0-11=0xc02 88=0x0 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form MOV 0-11=0xc02 88=0x1 91=0x1
 guard tae0b382447 12-15
 text ".SPILL"
 operand
  register R 16-23 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form MOVM 0-11=0x23a 76-77=0x0 91=0x0
 guard tae0b382447 12-15
 choice tad1ec80dff 75
 choice t674b65a0f6 78-79
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form MUFU 0-11=0x908 72-73=0x0 91=0x0
 guard tae0b382447 12-15
 choice tc1f3461789 74-77
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form MUFU 0-11=0x908 72-73=0x0 75-77=0x3 91=0x0
 guard tae0b382447 12-15
 choice tc5d9900338 74
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=11
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form MUFU 0-11=0x908 72-73=0x2 91=0x0
 guard tae0b382447 12-15
 choice t705648311c 74-77
 text ".BF16"
 operand
  register R 16-23 zero
 operand
  float 32-47 exponent=8
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form MUFU 0-11=0x908 72-73=0x1 91=0x0
 guard tae0b382447 12-15
 choice t705648311c 74-77
 text ".F16"
 operand
  register R 16-23 zero
 operand
  float 32-47 exponent=5
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form NANOSLEEP 0-11=0x95d 83=0x1 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".CLEAR"
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form NOP 0-11=0x918 91=0x0
 guard tae0b382447 12-15
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form OUT 0-11=0x324 91=0x0
 guard tae0b382447 12-15
 choice t85d2f6e16f 78-79
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  register R 32-39 zero
 rule t729f4a5471 78 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form PIXLD 0-11=0x925 91=0x0
 guard tae0b382447 12-15
 choice t3a90bae01f 78-80
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form PMTRIG 0-11=0x801 91=0x0
 guard tae0b382447 12-15
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  integer 32-47
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form POPC 0-11=0x309 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  choice t1d3b183606 63
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form POPC 0-11=0x909 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  integer 32-63
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form POPC 0-11=0xd09 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form PREEXIT 0-11=0x82d 91=0x0
 guard tae0b382447 12-15
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form QADD4 0-11=0x27d 89=0x0 91=0x0
 guard tae0b382447 12-15
 choice t6aaf13e267 88
 choice t1ebd2232c3 77-79
 choice tee340ad5ba 90
 operand
  register R 16-23 zero
 operand
  choice t649025d734 73
  choice t8398aa2e55 72
  register R 24-31 zero
  choice t8398aa2e55 72
  choice t22cccaec69 109,122
  choice t8ed52fdf73 74-76
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
  choice tc757385a80 85-87
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form QADD4 0-11=0x47d 89=0x0 91=0x0
 guard tae0b382447 12-15
 choice t6aaf13e267 88
 choice t1ebd2232c3 77-79
 choice tee340ad5ba 90
 operand
  register R 16-23 zero
 operand
  choice t649025d734 73
  choice t8398aa2e55 72
  register R 24-31 zero
  choice t8398aa2e55 72
  choice t22cccaec69 109,122
  choice t8ed52fdf73 74-76
 operand
  integer 32-63
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

form QADD4 0-11=0xe7d 89=0x0 91=0x1
 guard tae0b382447 12-15
 choice t6aaf13e267 88
 choice t1ebd2232c3 77-79
 choice tee340ad5ba 90
 operand
  register R 16-23 zero
 operand
  choice t649025d734 73
  choice t8398aa2e55 72
  register R 24-31 zero
  choice t8398aa2e55 72
  choice t22cccaec69 109,122
  choice t8ed52fdf73 74-76
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register UR 64-71 zero
  choice tc757385a80 85-87
  choice t8398aa2e55 83
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

form QFMA4 0-11=0x27b 89=0x0 91=0x0
 guard tae0b382447 12-15
 choice t6aaf13e267 88
 choice t1ebd2232c3 77-79
 choice t1ebd2232c3 80-82
 choice tee340ad5ba 90
 operand
  register R 16-23 zero
 operand
  choice t649025d734 73
  choice t8398aa2e55 72
  register R 24-31 zero
  choice t8398aa2e55 72
  choice t22cccaec69 109,122
  choice t8ed52fdf73 74-76
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
  choice t8ed52fdf73 59-61
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
  choice tc757385a80 85-87
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf

form QFMA4 0-11=0x47b 91=0x0
 guard tae0b382447 12-15
 choice ta39b4e4e65 88-89
 choice t1ebd2232c3 77-79
 choice t1ebd2232c3 80-82
 choice tee340ad5ba 90
 operand
  register R 16-23 zero
 operand
  choice t649025d734 73
  choice t8398aa2e55 72
  register R 24-31 zero
  choice t8398aa2e55 72
  choice t22cccaec69 109,122
  choice t8ed52fdf73 74-76
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
  choice t8ed52fdf73 85-87
 operand
  integer 32-63
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form QFMA4 0-11=0x87b 89=0x0 91=0x0
 guard tae0b382447 12-15
 choice t6aaf13e267 88
 choice t1ebd2232c3 77-79
 choice t1ebd2232c3 80-82
 choice tee340ad5ba 90
 operand
  register R 16-23 zero
 operand
  choice t649025d734 73
  choice t8398aa2e55 72
  register R 24-31 zero
  choice t8398aa2e55 72
  choice t22cccaec69 109,122
  choice t8ed52fdf73 74-76
 operand
  integer 32-63
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
  choice tc757385a80 85-87
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form QFMA4 0-11=0xc7b 89=0x0 91=0x1
 guard tae0b382447 12-15
 choice t6aaf13e267 88
 choice t1ebd2232c3 77-79
 choice t1ebd2232c3 80-82
 choice tee340ad5ba 90
 operand
  register R 16-23 zero
 operand
  choice t649025d734 73
  choice t8398aa2e55 72
  register R 24-31 zero
  choice t8398aa2e55 72
  choice t22cccaec69 109,122
  choice t8ed52fdf73 74-76
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8ed52fdf73 59-61
  choice t8398aa2e55 62
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
  choice tc757385a80 85-87
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form QFMA4 0-11=0xe7b 89=0x0 91=0x1
 guard tae0b382447 12-15
 choice t6aaf13e267 88
 choice t1ebd2232c3 77-79
 choice t1ebd2232c3 80-82
 choice tee340ad5ba 90
 operand
  register R 16-23 zero
 operand
  choice t649025d734 73
  choice t8398aa2e55 72
  register R 24-31 zero
  choice t8398aa2e55 72
  choice t22cccaec69 109,122
  choice t8ed52fdf73 74-76
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
  choice t8ed52fdf73 59-61
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register UR 64-71 zero
  choice tc757385a80 85-87
  choice t8398aa2e55 83
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form QMUL4 0-11=0x27c 91=0x0
 guard tae0b382447 12-15
 choice ta39b4e4e65 88-89
 choice t1ebd2232c3 77-79
 choice t1ebd2232c3 80-82
 choice tee340ad5ba 90
 operand
  register R 16-23 zero
 operand
  choice t649025d734 73
  choice t8398aa2e55 72
  register R 24-31 zero
  choice t8398aa2e55 72
  choice t22cccaec69 109,122
  choice t8ed52fdf73 74-76
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
  choice t8ed52fdf73 59-61
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form QMUL4 0-11=0x87c 89=0x0 91=0x0
 guard tae0b382447 12-15
 choice t6aaf13e267 88
 choice t1ebd2232c3 77-79
 choice t1ebd2232c3 80-82
 choice tee340ad5ba 90
 operand
  register R 16-23 zero
 operand
  choice t649025d734 73
  choice t8398aa2e55 72
  register R 24-31 zero
  choice t8398aa2e55 72
  choice t22cccaec69 109,122
  choice t8ed52fdf73 74-76
 operand
  integer 32-63
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

form QMUL4 0-11=0xc7c 89=0x0 91=0x1
 guard tae0b382447 12-15
 choice t6aaf13e267 88
 choice t1ebd2232c3 77-79
 choice t1ebd2232c3 80-82
 choice tee340ad5ba 90
 operand
  register R 16-23 zero
 operand
  choice t649025d734 73
  choice t8398aa2e55 72
  register R 24-31 zero
  choice t8398aa2e55 72
  choice t22cccaec69 109,122
  choice t8ed52fdf73 74-76
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-39 zero
  choice t8ed52fdf73 59-61
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form R2P 0-11=0x804 32-63=0xff 91=0x0
 guard tae0b382447 12-15
 operand
  text "PR"
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
  choice t339994d815 76-77
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form REDUX 0-11=0x3c4 91=0x0
 guard tae0b382447 12-15
 choice t10fef86217 78-80
 choice t33bf89658b 73
 operand
  register UR 16-23 zero
 operand
  register R 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form RPCMOV 0-11=0x352 91=0x0
 guard tae0b382447 12-15
 text ".32"
 operand
  choice t1813302b66 31
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf

form RPCMOV 0-11=0x353 91=0x0
 guard tae0b382447 12-15
 text ".32"
 operand
  register R 16-23 zero
 operand
  choice t1813302b66 31
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form RPCMOV 0-11=0x952 91=0x0
 guard tae0b382447 12-15
 text ".32"
 operand
  choice t1813302b66 31
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form RPCMOV 0-11=0x954 91=0x0
 guard tae0b382447 12-15
 text ".64"
 operand
  text "Rpc"
 operand
  integer 16-23,34-80 shift=2
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form RPCMOV 0-11=0xd52 91=0x1
 guard tae0b382447 12-15
 text ".32"
 operand
  choice t1813302b66 31
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form RPCMOV 0-11=0xd54 91=0x1
 guard tae0b382447 12-15
 text ".64"
 operand
  text "Rpc"
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form S2R 0-11=0x919 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  choice t661d34ab98 72-79
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form S2UR 0-11=0x9c3 91=0x0
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  choice t661d34ab98 72-79
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form SETCTAID 0-11=0x31f 91=0x0
 guard tae0b382447 12-15
 choice tc48188af38 78-79
 operand
  register R 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form SETLMEMBASE 0-11=0x3c1 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 operand
  register R 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form SHF 0-11=0x219 91=0x0
 guard tae0b382447 12-15
 choice t2efbacbee5 77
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

form SHF 0-11=0x419 91=0x0
 guard tae0b382447 12-15
 choice t2efbacbee5 77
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

form SHF 0-11=0x819 91=0x0
 guard tae0b382447 12-15
 choice t2efbacbee5 77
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

form SHF 0-11=0xc19 91=0x1
 guard tae0b382447 12-15
 choice t2efbacbee5 77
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

form SHF 0-11=0xe19 91=0x1
 guard tae0b382447 12-15
 choice t2efbacbee5 77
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

form STTM 0-11=0x9ed 91=0x1 110-112=0x7
 guard t609cd5d56c 12-15
 choice t9195b64476 81-82,87
 choice t8e41bfc213 83-85
 choice tbd3ca48fce 80
 operand
  text "tmem["
  register UR 64-71 zero addend omit tb2dee854e8 64-71=0xff 40-63,72-79=0x0
  integer 40-63,72-79 signed addend omit t6eab4eba52 40-63,72-79=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form SUATOM 0-11=0x394 91=0x0
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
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
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form SUATOM 0-11=0x396 91=0x0
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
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
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form SUATOM 0-11=0xf93 91=0x1
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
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
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form SUATOM 0-11=0xf95 91=0x1
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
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
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form SULD 0-11=0x998 91=0x0
 guard tae0b382447 12-15
 text ".P"
 choice t4227862c4d 61-63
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
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form SULD 0-11=0x99a 91=0x0
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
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
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form SULD 0-11=0xf97 91=0x1
 guard tae0b382447 12-15
 text ".P"
 choice t4227862c4d 61-63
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
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form SULD 0-11=0xf99 91=0x1
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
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
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form SUQUERY 0-11=0x9b3 87=0x0 91=0x0
 guard tae0b382447 12-15
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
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
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form SUQUERY 0-11=0xfb3 87=0x0 91=0x1
 guard tae0b382447 12-15
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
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
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form SURED 0-11=0x3a0 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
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
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form SUST 0-11=0x99c 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".P"
 choice t4227862c4d 61-63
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
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form SUST 0-11=0x99e 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".D"
 choice tfcabb6a1fc 72
 choice t4227862c4d 61-63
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
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 64-71=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form SYNCS 0-11=0x3a7 76-77=0x2 91=0x0
 guard tae0b382447 12-15
 text ".FLUSH"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form SYNCS 0-11=0x9b1 73=0x0 91=0x0
 guard tae0b382447 12-15
 text ".CCTL"
 choice ta4ea4c6cd1 72
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form TEX 0-11=0xd61 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 text ".B"
 choice t4dd3fe9311 79-80
 choice td1a512db65 59,87-89
 choice t673e9849c0 56-57
 choice t7013e43bb0 78
 choice td8362f6fb2 84-86
 choice t07f2e9824e 76-77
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
  choice tdb597812d9 61-63
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form TEX 0-11=0xf60 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t4dd3fe9311 79-80
 choice td1a512db65 59,87-89
 choice t673e9849c0 56-57
 choice t7013e43bb0 78
 choice td8362f6fb2 84-86
 choice t07f2e9824e 76-77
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
  choice tdb597812d9 61-63
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form TLD 0-11=0xd67 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 text ".B"
 choice t4dd3fe9311 79-80
 choice t736c2c088d 87-88
 choice t673e9849c0 56-57
 choice td8362f6fb2 84-86
 choice tb40933d0c8 77-78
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
  choice t67cad587ee 61-63
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form TLD 0-11=0xf66 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t4dd3fe9311 79-80
 choice t736c2c088d 87-88
 choice t673e9849c0 56-57
 choice td8362f6fb2 84-86
 choice tb40933d0c8 77-78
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
 operand
  choice t67cad587ee 61-63
 operand omit t59acfa6d80 61-63 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form TLD4 0-11=0xd64 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t5d7186a862 87-88
 choice t4dd3fe9311 79-80
 choice tae88a45697 76-77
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
  choice ta65de78807 61-63
 operand omit tad7e5f6cbe 61 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form TLD4 0-11=0xf63 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t8ace3ccfd4 87-88
 choice t4dd3fe9311 79-80
 choice tae88a45697 76-77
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
 operand
  choice ta65de78807 61-63
 operand omit tad7e5f6cbe 61 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form TMML 0-11=0x36a 91=0x0
 guard tae0b382447 12-15
 text ".B"
 text ".LOD"
 choice t23a81a9d8c 76-77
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

form TMML 0-11=0xf69 91=0x1
 guard tae0b382447 12-15
 text ".LOD"
 choice t23a81a9d8c 76-77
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
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form TXD 0-11=0xd6d 91=0x1
 guard tae0b382447 12-15
 text ".B"
 choice t4dd3fe9311 79-80
 choice t4fb0983f35 87-88
 choice t673e9849c0 56-57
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
  choice tf695b1a3e7 61-63
 operand omit t9ea1244fd4 62 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form TXD 0-11=0xf6c 91=0x1
 guard tae0b382447 12-15
 choice t4dd3fe9311 79-80
 choice t4fb0983f35 87-88
 choice t673e9849c0 56-57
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
  choice tf695b1a3e7 61-63
 operand omit t9ea1244fd4 62 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form UBLKCP 0-11=0x3ba 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t3970ccc637 73
 choice t3970ccc637 74
 choice tcc28e13e81 75
 choice t02cbb9c26b 84
 choice t6c5370158a 81-82
 choice t8df62856fc 83
 choice t42c34f3c70 85
 choice t19e17cb5a7 77-78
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
 rule t1fe3fbd24e 77-80
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form UBLKCP 0-11=0x3ba 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t3970ccc637 73
 choice t3970ccc637 74
 choice tcc28e13e81 75
 choice t02cbb9c26b 84
 choice t6c5370158a 81-82
 choice t8df62856fc 83
 choice t42c34f3c70 85
 choice t19e17cb5a7 77-78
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
 rule t1fe3fbd24e 77-80
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form UBLKRED 0-11=0x3bb 74=0x1 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t3970ccc637 73
 text ".S"
 choice tf042f17be5 87-89
 choice t42c34f3c70 85
 choice t277a022fb6 81-84
 choice t19e17cb5a7 77-78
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
 rule t1fe3fbd24e 77-80
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form UBLKRED 0-11=0x3bb 74=0x1 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t3970ccc637 73
 text ".S"
 choice tf042f17be5 87-89
 choice t42c34f3c70 85
 choice t277a022fb6 81-84
 choice t19e17cb5a7 77-78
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
 rule t1fe3fbd24e 77-80
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form UBREV 0-11=0x2be 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form UBREV 0-11=0x8be 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form UCGABAR_ARV 0-11=0x9c7 72=0x0 91=0x1
 guard t609cd5d56c 12-15
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form UCGABAR_WAIT 0-11=0xdc7 91=0x1
 guard t609cd5d56c 12-15
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form UF2FP 0-11=0x2ba 75-76=0x1 84-85=0x2 91=0x1
 guard t609cd5d56c 12-15
 choice t4b6bc0eb18 78
 choice t075d293304 79-81
 operand
  register UR 16-23 zero
 operand
  register UR 32-39 zero
 operand
  register UR 64-71 zero
  choice t8d815b72b2 72,78
 rule td15f7f0ddf 24-31,78 32-39=0x0 32-39=0xff 64-71=0x0 64-71=0x1..0xa9,0xab..0xfe 64-71=0xff
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form UF2FP 0-11=0x4ba 75-76=0x1 78=0x1 84-85=0x2 91=0x1
 guard t609cd5d56c 12-15
 text ".MERGE_C"
 choice t075d293304 79-81
 operand
  register UR 16-23 zero
 operand
  register UR 64-71 zero
 operand
  float 32-63 exponent=8
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form UF2FP 0-11=0x8ba 75-76=0x1 78=0x1 84-85=0x2 91=0x1
 guard t609cd5d56c 12-15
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

form UF2FP 0-11=0x8ba 75-76=0x1 78=0x0 84-85=0x2 91=0x1
 guard t609cd5d56c 12-15
 text ".PACK_AB"
 choice t075d293304 79-81
 operand
  register UR 16-23 zero
 operand
  register UR 24-31 zero
 operand
  float 32-63 exponent=8
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form UFLO 0-11=0x2bd 81-83=0x7 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 choice t12674d8f93 74
 operand
  register UR 16-23 zero
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form UFLO 0-11=0x2bd 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 choice t12674d8f93 74
 operand
  register UR 16-23 zero
 operand
  choice tb6cc50890a 81-83
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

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
 rule t5f60f53463 24-31=0xfe 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form UIMAD 0-11=0x8a5 74=0x1 81-83=0x7 91=0x1
 guard t609cd5d56c 12-15
 text ".WIDE"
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

form UIMAD 0-11=0x8a5 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".WIDE"
 choice tc8496fed22 73
 text ".X"
 operand
  register UR 16-23 zero
 operand
  choice tb6cc50890a 81-83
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

form UISETP 0-11=0x28c 72=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t7ac29b1a58 76-78
 choice tc8496fed22 73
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

form UISETP 0-11=0x28c 72=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t7ac29b1a58 76-78
 choice tc8496fed22 73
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

form UISETP 0-11=0x88c 72=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t7ac29b1a58 76-78
 choice tc8496fed22 73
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

form UISETP 0-11=0x88c 72=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t7ac29b1a58 76-78
 choice tc8496fed22 73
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

form ULEA 0-11=0x291 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t4e3ab92e46 73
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
 rule t38b5992c2e 73,80
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form ULEA 0-11=0x291 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t3a16c34e05 73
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
 rule t38b5992c2e 73,80
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form ULEA 0-11=0x891 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t4e3ab92e46 73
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
 rule t38b5992c2e 73,80
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form ULEA 0-11=0x891 73-74=0x2 80-83=0xf 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 text ".X"
 operand
  register UR 16-23 zero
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

form ULEA 0-11=0x891 73-74=0x2 80=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 text ".X"
 operand
  register UR 16-23 zero
 operand
  choice tb6cc50890a 81-83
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

form ULEA 0-11=0x891 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t3a16c34e05 73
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
 rule t38b5992c2e 73,80
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form ULEPC 0-11=0x3ce 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form ULEPC 0-11=0x9ce 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  integer 24-81 signed relative bias=16
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form UMOV 0-11=0x882 91=0x0
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form UMOV 0-11=0xc82 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form UPOPC 0-11=0x2bf 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  choice t1d3b183606 63
  register UR 32-39 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

form UPOPC 0-11=0x8bf 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-23 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form UR2UP 0-11=0x884 32-63=0xff 91=0x1
 guard t609cd5d56c 12-15
 operand
  text "UPR"
 operand
  register UR 24-31 zero
  choice t339994d815 76-77
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form USETMAXREG 0-11=0x3c8 72-74=0x5 91=0x1
 guard t609cd5d56c 12-15
 text ".DEALLOC"
 text ".CTAPOOL"
 operand
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form USETMAXREG 0-11=0x3c8 72-74=0x6 91=0x1
 guard t609cd5d56c 12-15
 text ".TRY_ALLOC"
 text ".CTAPOOL"
 operand
  register UP 81-83 zero
 operand
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form USETMAXREG 0-11=0x9c8 72-74=0x5 91=0x1
 guard t609cd5d56c 12-15
 text ".DEALLOC"
 text ".CTAPOOL"
 operand
  integer 32-41
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form USETMAXREG 0-11=0x9c8 72-74=0x6 91=0x1
 guard t609cd5d56c 12-15
 text ".TRY_ALLOC"
 text ".CTAPOOL"
 operand
  register UP 81-83 zero
 operand
  integer 32-41
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form USETSHMSZ 0-11=0x3c9 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form USETSHMSZ 0-11=0x9c9 72=0x0 91=0x1
 guard t609cd5d56c 12-15
 operand
  integer 32-51
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form USETSHMSZ 0-11=0x9c9 72=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".FLUSH"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form UTCATOMSWS 0-11=0x3e3 91=0x1
 guard t609cd5d56c 12-15
 choice t5147535981 85
 text ".CAS"
 operand
  register UP 81-83 zero
 operand
  register UR 16-23 zero
 operand
  register UR 32-39 zero
 operand
  register UR 64-71 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form UTCATOMSWS 0-11=0x5e3 91=0x1
 guard t609cd5d56c 12-15
 choice t5147535981 85
 text ".FIND_AND_SET"
 choice tc8f7acaee0 75
 operand
  register UP 81-83 zero
 operand
  register UR 16-23 zero
 operand
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form UTCATOMSWS 0-11=0x9e3 91=0x1
 guard t609cd5d56c 12-15
 choice t5147535981 85
 choice t67a3a1faf2 87
 operand
  register UR 16-23 zero
 operand
  register UR 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form UTCBAR 0-11=0x9e9 85=0x0 91=0x0 113-115=0x7
 guard t609cd5d56c 12-15
 text ".FLUSH"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form UTCBAR 0-11=0x3e9 91=0x1 110-112=0x7
 guard t609cd5d56c 12-15
 choice t5147535981 85
 choice tebc0c76075 77
 choice t2d81da2ffb 76,85
 choice tcc28e13e81 75
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 operand
  register UR 32-39 zero
 operand omit t6eab4eba52 64-71=0xff
  register UR 64-71 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form UTCCP 0-11=0x9e7 86-87=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".T"
 text ".S"
 choice t5147535981 85
 choice te958e50e0a 83-84,88
 choice t63fbbace18 80-81
 operand
  text "tmem["
  register UR 24-31 zero addend omit tb2dee854e8 24-31=0xff 40-63,72-79=0x0
  integer 40-63,72-79 signed addend omit t6eab4eba52 40-63,72-79=0x0
  text "]"
 operand
  text "gdesc["
  register UR 32-39 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form UTCSHIFT 0-11=0x9e6 80=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t5147535981 85
 text ".DOWN"
 operand
  text "tmem["
  register UR 24-31 zero addend omit tb2dee854e8 24-31=0xff 40-63,72-79=0x0
  integer 40-63,72-79 signed addend omit t6eab4eba52 40-63,72-79=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form UTMACCTL 0-11=0x9b9 83=0x1 91=0x0
 guard t609cd5d56c 12-15
 text ".IVALL"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form UTMACCTL 0-11=0x9b9 91=0x1
 guard t609cd5d56c 12-15
 choice tb479386278 82
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form UTMACMDFLUSH 0-11=0x9b7 91=0x0
 guard t609cd5d56c 12-15
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form UTMALDG 0-11=0x3b4 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t94ab1d6d6a 82-84
 choice tcc28e13e81 75
 choice t5147535981 85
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

form UTMALDG 0-11=0x3b4 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t94ab1d6d6a 82-84
 choice tcc28e13e81 75
 choice t5147535981 85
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

form UTMALDG 0-11=0x5b4 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t97474b8fae 82-84
 choice t5147535981 85
 operand
  text "["
  register UR 32-39 zero addend
  text "]"
 operand
  text "["
  register UR 24-31 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form UTMALDG 0-11=0x5b4 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t97474b8fae 82-84
 choice t5147535981 85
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

form UTMAPF 0-11=0x3b8 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".L2"
 choice t8b7eeaa43f 79-81
 choice t47be600d1e 82-84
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

form UTMAPF 0-11=0x3b8 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".L2"
 choice t8b7eeaa43f 79-81
 choice t47be600d1e 82-84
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

form UVIRTCOUNT 0-11=0x84c 91=0x0
 guard t609cd5d56c 12-15
 text ".DEALLOC"
 text ".SMPOOL"
 operand
  integer 32-63
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form UVIRTCOUNT 0-11=0x44c 91=0x1
 guard t609cd5d56c 12-15
 text ".DEALLOC"
 text ".SMPOOL"
 operand
  register UR 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form VABSDIFF 0-11=0x214 91=0x0
 guard tae0b382447 12-15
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
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf

form VABSDIFF 0-11=0x414 91=0x0
 guard tae0b382447 12-15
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
  integer 32-63
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form VABSDIFF 0-11=0x814 91=0x0
 guard tae0b382447 12-15
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form VABSDIFF 0-11=0xc14 91=0x1
 guard tae0b382447 12-15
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
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form VABSDIFF 0-11=0xe14 91=0x1
 guard tae0b382447 12-15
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
  register UR 32-39 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form VABSDIFF4 0-11=0x215 91=0x0
 guard tae0b382447 12-15
 choice t4ff153f335 73
 choice t9aa4af4f09 75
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
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf

form VABSDIFF4 0-11=0x415 91=0x0
 guard tae0b382447 12-15
 choice t4ff153f335 73
 choice t9aa4af4f09 75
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
  integer 32-63
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form VABSDIFF4 0-11=0x815 91=0x0
 guard tae0b382447 12-15
 choice t4ff153f335 73
 choice t9aa4af4f09 75
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form VABSDIFF4 0-11=0xc15 91=0x1
 guard tae0b382447 12-15
 choice t4ff153f335 73
 choice t9aa4af4f09 75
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
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form VABSDIFF4 0-11=0xe15 91=0x1
 guard tae0b382447 12-15
 choice t4ff153f335 73
 choice t9aa4af4f09 75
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
  register UR 32-39 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form VHMNMX 0-11=0x247 91=0x0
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
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
  choice tb2e832889f 76-77
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf

form VHMNMX 0-11=0x847 78=0x0 85=0x0 91=0x0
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
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
  choice tb2e832889f 76-77
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form VHMNMX 0-11=0x847 78=0x0 85=0x1 91=0x0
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
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
  choice tb2e832889f 76-77
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form VHMNMX 0-11=0xc47 91=0x1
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
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
  choice tb2e832889f 76-77
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form VIADD 0-11=0x236 91=0x0
 guard tae0b382447 12-15
 choice tcd5b4494b2 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register R 32-39 zero
  choice t22cccaec69 109,123
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form VIADD 0-11=0x836 91=0x0
 guard tae0b382447 12-15
 choice tcd5b4494b2 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  integer 32-63
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

form VIADD 0-11=0xc36 91=0x1
 guard tae0b382447 12-15
 choice tcd5b4494b2 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register UR 32-39 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf

form VIADDMNMX 0-11=0x246 91=0x0
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
 choice tcd17d05be9 76
 operand
  register R 16-23 zero
 operand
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
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf

form VIADDMNMX 0-11=0x446 91=0x0
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
 choice tcd17d05be9 76
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  integer 32-63
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form VIADDMNMX 0-11=0x846 91=0x0
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
 choice tcd17d05be9 76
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
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form VIADDMNMX 0-11=0xc46 91=0x1
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
 choice tcd17d05be9 76
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register UR 32-39 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form VIADDMNMX 0-11=0xe46 91=0x1
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
 choice tcd17d05be9 76
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  register UR 32-39 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf

form VIMNMX 0-11=0x248 91=0x0
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
 choice tcd17d05be9 76
 operand
  register R 16-23 zero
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

form VIMNMX 0-11=0x848 91=0x0
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
 choice tcd17d05be9 76
 operand
  register R 16-23 zero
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

form VIMNMX 0-11=0xc48 91=0x1
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
 choice tcd17d05be9 76
 operand
  register R 16-23 zero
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

form VIMNMX3 0-11=0x20f 91=0x0
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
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
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf

form VIMNMX3 0-11=0x80f 91=0x0
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
 choice tcd17d05be9 76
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
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

form VIMNMX3 0-11=0xc0f 91=0x1
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
 choice tcd17d05be9 76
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
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf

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

form WARPSYNC 0-11=0x348 86-91=0xe 110-115=0x3f
 guard tae0b382447 12-15
 choice t0740ebe15d 85
 operand
  register R 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form WARPSYNC 0-11=0x348 86=0x0 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t0740ebe15d 85
 operand
  choice tf79d8e4e6b 90
  choice tb6dd35eb8a 87-89
 operand
  register R 24-31 zero
 rule t0f5dd2f3b0 87-90
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form WARPSYNC 0-11=0x348 85-91=0x1e 110-115=0x3f
 guard tae0b382447 12-15
 text ".COLLECTIVE"
 operand
  register R 24-31 zero
 operand
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form WARPSYNC 0-11=0x348 85-86=0x2 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".COLLECTIVE"
 operand
  choice tf79d8e4e6b 90
  choice tb6dd35eb8a 87-89
 operand
  register R 24-31 zero
 operand
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t0f5dd2f3b0 87-90
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form WARPSYNC 0-11=0x948 85-91=0x1c 110-115=0x3f
 guard tae0b382447 12-15
 text ".ALL"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form WARPSYNC 0-11=0x948 85-86=0x0 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".ALL"
 operand
  choice tf79d8e4e6b 90
  choice tb6dd35eb8a 87-89
 rule t0f5dd2f3b0 87-90
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form WARPSYNC 0-11=0x948 85-91=0x1e 110-115=0x3f
 guard tae0b382447 12-15
 text ".COLLECTIVE"
 text ".ALL"
 operand
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

form WARPSYNC 0-11=0x948 85-86=0x2 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".COLLECTIVE"
 text ".ALL"
 operand
  choice tf79d8e4e6b 90
  choice tb6dd35eb8a 87-89
 operand
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t0f5dd2f3b0 87-90
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf

end 5441b495
