sassatlas-spec 2
arch sm_90
nvdisasm 13.2.51
alias sm_90a
unprinted 0x020e
unprinted 0x0218
unprinted 0x022c
unprinted 0x0241
unprinted 0x0242
unprinted 0x031e
unprinted 0x035a
unprinted 0x062c
unprinted 0x094f
unprinted 0x0951
unprinted 0x095a
unprinted 0x0a2c
unprinted 0x0b5a
unprinted 0x13c7
unprinted 0x1478
unprinted 0x15c7
unprinted 0x15f0
unprinted 0x15f1
unprinted 0x15f2
unprinted 0x15f3
unprinted 0x162c
unprinted 0x1878
unprinted 0x1a2c
unprinted 0x1a78
unprinted 0x1b5a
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
entries t0322577e0d "r4" "r2" "r3" "r2"
entries t03354e6e5b "r1" *5 "r2" "r1" "r2" "r1" *3 "r2" rejected *2 "r1" *2 "r2" "r1" "r2" *3 "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r2" "r1" "r2" *3 "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r3" "r2" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" *6 "r2" "r1" "r2" "r1" *3 "r2" rejected *2 "r1" *2 "r2" "r1" "r2" *3 "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r2" "r1" "r2" *3 "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r3" "r2" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" "r2" "r1" "r2" *3 "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r3" "r2" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" "r3" "r2" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" "r4" "r1" "r4" "r1" "r4" "r1" "r4" "r1" "r4" "r1" "r4" "r1" rejected *2 "r4" "r1" "r2" "r1" "r2" *3 "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r3" "r2" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" "r3" "r2" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" "r4" "r1" "r4" "r1" "r4" "r1" "r4" "r1" "r4" "r1" "r4" "r1" rejected *2 "r4" "r1" *4 "r2" "r1" *7 "r2" rejected *2 "r1" *2 "r2" *3 "r1" "r2" "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r2" *3 "r1" "r2" "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" "r2" *3 "r1" "r2" "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" "r4" "r1" "r4" "r1" "r4" "r1" "r4" "r1" "r4" "r1" "r4" "r1" rejected *2 "r4" "r1" *4 "r2" "r1" *7 "r2" rejected *2 "r1" *2 "r2" *3 "r1" "r2" "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r2" *3 "r1" "r2" "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" rejected *64
entries t036e7c1f39 "w1" *3 "w2" "w1" "w2" *3 "w1" "w2" *7
entries t06004ddc07 "" ".INC" ".DEC" reserved
entries t06e84293c2 "" ".SKEW"
entries t0740ebe15d "" ".EXCLUSIVE"
entries t075d293304 "" reserved *2 ".RZ" reserved *4
entries t078a4ae901 "r1" *3 "r2" "r4" rejected "r4" rejected "r1" *3 "r2" "r4" rejected "r4" rejected "r2" "r1" "r2" "r1" "r4" rejected "r4" rejected "r2" "r1" "r2" "r1" "r4" rejected "r4" rejected "r1" *3 "r2" "r4" rejected "r4" rejected "r2" "r1" "r2" "r1" "r4" rejected "r4" rejected "r1" *3 "r2" "r4" rejected "r4" rejected *9
entries t07e6e311a9 ".E4M3" ".E5M2"
entries t08c252dd63 ".F16x2" ".F16x4" ".F16x8" ".BF16x2" ".BF16x4" ".BF16x8" reserved *3 ".F32.FTZ" ".F32x2.FTZ" ".F32x4.FTZ" ".F32" ".F32x2" ".F32x4" ".F64"
entries t08ef560db8 reserved ".D8" ".D4" ".D2" "" ".M2" ".M4" ".M8"
entries t098a957ff8 "" ".NO_ATEXIT"
entries t0b721e3c02 "r4/4"
entries t0bc11c3f15 "r1" *2 "r2" "r1" "r3" "r2" "r3" "r2" *2 "r1" "r3" "r2" rejected *2 "r4" "r2" "r1" *2 "r2" *2 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" *2 "r2" *2 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" "r2" *3 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" *2 "r2" "r1" "r3" "r2" "r3" "r2" *2 "r1" "r3" "r2" rejected *2 "r4" "r2" "r1" *2 "r2" *2 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" *2 "r2" *2 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" "r2" *3 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" *2 "r2" *2 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" "r2" *3 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" "r2" *3 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" "r2" *3 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" *2 "r2" *2 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" "r2" *3 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" "r2" *3 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" "r2" *3 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *2 "r1" "r3" "r2" "r4" "r2" "r4" "r2" *2 "r1" "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *2 "r1" "r3" "r2" "r4" "r2" "r4" "r2" *2 "r1" "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" rejected *64
entries t0bda2a4be3 rejected *3 "" rejected *3 "" rejected *3 "" *5
entries t0c23ce6b0d reserved ".ARRIVE" ".POPC.INC" reserved
entries t0c892021b7 rejected ".F16" "" ".F64" ".BF16" rejected *3
entries t0d9a7e08fb omitted
entries t0e53d9a245 reserved *2 ".DIV" ".CONV"
entries t0eb87151f4 "" ".BF"
entries t0ec1b89a15 "r1" *4 "r2" *2 "r1" "r2" "r3" *2 "r2" *2 "r3" *2 "r2" *4 "r1" "r2" "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *2 "r1" *3 "r2" *5 "r3" *2 "r2" *2 "r3" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *2 "r1" *3 "r2" *5 "r3" *2 "r2" *2 "r3" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *2 "r1" *2 "r2" *6 "r3" *2 "r2" *2 "r3" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *2 "r1" *4 "r2" *2 "r1" "r2" "r3" *2 "r2" *2 "r3" *2 "r2" *4 "r1" "r2" "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *2 "r1" *3 "r2" *5 "r3" *2 "r2" *2 "r3" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *2 "r1" *3 "r2" *5 "r3" *2 "r2" *2 "r3" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *2 "r1" *2 "r2" *6 "r3" *2 "r2" *2 "r3" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *2 "r1" *3 "r2" *5 "r3" *2 "r2" *2 "r3" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *2 "r1" *2 "r2" *6 "r3" *2 "r2" *2 "r3" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *2 "r1" *2 "r2" *6 "r3" *2 "r2" *2 "r3" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *2 "r1" *2 "r2" *6 "r3" *2 "r2" *2 "r3" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *2 "r1" *3 "r2" *5 "r3" *2 "r2" *2 "r3" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *2 "r1" *2 "r2" *6 "r3" *2 "r2" *2 "r3" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *2 "r1" *2 "r2" *6 "r3" *2 "r2" *2 "r3" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *2 "r1" *2 "r2" *6 "r3" *2 "r2" *2 "r3" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *4 "r1" "r2" "r3" *2 "r2" *2 "r4" *2 "r2" *2 "r4" *2 "r2" *4 "r1" "r2" "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *6 "r3" *2 "r2" *2 "r4" *2 "r2" *2 "r4" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *6 "r3" *2 "r2" *2 "r4" *2 "r2" *2 "r4" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *6 "r3" *2 "r2" *2 "r4" *2 "r2" *2 "r4" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *6 "r3" *2 "r2" *2 "r4" *2 "r2" *2 "r4" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *6 "r3" *2 "r2" *2 "r4" *2 "r2" *2 "r4" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *6 "r3" *2 "r2" *2 "r4" *2 "r2" *2 "r4" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *6 "r3" *2 "r2" *2 "r4" *2 "r2" *2 "r4" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *4 "r1" "r2" "r3" *2 "r2" *2 "r4" *2 "r2" *2 "r4" *2 "r2" *4 "r1" "r2" "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *6 "r3" *2 "r2" *2 "r4" *2 "r2" *2 "r4" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *6 "r3" *2 "r2" *2 "r4" *2 "r2" *2 "r4" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *6 "r3" *2 "r2" *2 "r4" *2 "r2" *2 "r4" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r4" *2 "r2" *2 rejected *128
entries t0ed5af0d63 "r1" *2 "r2" "r1" *4 "r2" "r4" *2 rejected *2 "r4" *2 rejected *2 "r1" *2 "r2" "r1" *4 "r2" "r4" *2 rejected *2 "r4" *2 rejected *2 "r1" "r2" "r1" *3 "r2" *2 "r1" "r4" *2 rejected *2 "r4" *2 rejected *2 "r1" "r2" "r1" *3 "r2" *2 "r1" "r4" *2 rejected *2 "r4" *2 rejected *2 "r1" *2 "r2" "r1" *4 "r2" "r4" *2 rejected *2 "r4" *2 rejected *2 "r1" "r2" "r1" *3 "r2" *2 "r1" "r4" *2 rejected *2 "r4" *2 rejected *2 "r1" *2 "r2" "r1" *4 "r2" "r4" *2 rejected *2 "r4" *2 rejected *18
entries t10c4944aa2 "r1" *7 "r2" "r1" *3 "r2" "r1" "r2" "r1" *2 "r2" *3 "r1" "r2" "r1" "r2" "r1" rejected *8 "r1" *3 "r2" "r1" "r2" "r1" *2 "r2" *3 "r1" "r2" "r1" "r2" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" rejected *8
entries t10fef86217 "" ".OR" ".XOR" ".SUM" ".MIN" ".MAX" reserved *2
entries t11788d0049 "" ".U" ".C" ".I" reserved *4
entries t11f13c1d57 "r4" "r80" rejected "r8" "r88" rejected "r12" "r96" rejected "r16" "r104" rejected "r24" "r112" rejected "r32" "r120" rejected "r40" "r128" rejected "r48" rejected *2 "r56" rejected *2 "r64" rejected *2 "r72" rejected
entries t121516116c "r1" "r2" *2 "r3" "r2" "r3" *2 "r4" "r2" "r3" *2 "r4" "r2" "r3" *2 "r4" "r2" "r3" *2 "r4" "r2" "r3" *2 "r4" "r2" "r3" *2 "r4" "r2" "r3" *2 "r4"
entries t126093d9e0 "" ".S64"
entries t1262352d29 "" *8 ".MOV" *6 "" ".MOV" *7 "" ".MOV" *7 "" ".MOV"
entries t12674d8f93 "" ".SH"
entries t12e981c660 "w4" "w80" rejected "w8" "w88" rejected "w12" "w96" rejected "w16" "w104" rejected "w24" "w112" rejected "w32" "w120" rejected "w40" "w128" rejected "w48" rejected *2 "w56" rejected *2 "w64" rejected *2 "w72" rejected
entries t142722b60b "" ".TMASK" ".RED" reserved
entries t156f5d0d22 "r2" *2 rejected "r4/4" "r2" "r4/4" rejected "r2"
entries t15bef546ae "r3" "r4" "r5" "r6" "r7" rejected *3
entries t163395ee9f rejected *3 "" rejected *3 "" rejected *3 "" *4 rejected
entries t163b5fc209 "file"
entries t1813302b66 "Rpc.LO" "Rpc.HI"
entries t1820160ba1 "w2"
entries t192f6ca978 "" ".P"
entries t19d7207383 reserved "" reserved *2 "" *3 reserved
entries t19f651c0fb "" ".F32" ".BF16_V2" rejected
entries t1a84217061 "" ".B1" ".B2" ".B3" "" ".H1" reserved *2 "" *8
entries t1aa7bad8cd "w2/2"
entries t1ba5ecdc01 "w1" "w2" "w4" rejected
entries t1cc757d824 ".ALL" ".ANY" ".EQ" reserved
entries t1d3b183606 "" "~"
entries t1d925ccc5c "" ".FTZ"
entries t1eba7779b2 "r1" *3 "r2"
entries t1fa5c7938b ".CAS" ".CAST" ".CAS" ".CAST.SPIN"
entries t201af1eb17 rejected "r4" "r80" rejected "r8" "r88" rejected "r12" "r96" rejected "r16" "r104" rejected "r24" "r112" rejected "r32" "r120" rejected "r40" "r128" rejected "r48" rejected *2 "r56" rejected *2 "r64" rejected *2 "r72"
entries t2038f986b5 "" *12 rejected *4 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t207423fc19 "r1" *5 "r2/2" "r4/4" rejected
entries t21eeef24f5 rejected ".F32" ".BF16" rejected
entries t228bf48d58 "r2" "r4" *2 rejected
entries t22cccaec69 "" *3 ".reuse"
entries t235315def9 "w2" "w4" *2 rejected
entries t2438483aef "r1" *5 "r2" "r4" rejected
entries t272d01f760 "" *2 "implicit" *6 "" "implicit" *27 "" *2 "implicit" *22 rejected *3 "implicit" "" *2 "implicit" *34 "" *2 "implicit" *22 rejected *3 "implicit" "" *2 "implicit" *6 "" "implicit" *51 rejected *3 "implicit" "" *2 "implicit" *58 rejected *3 "implicit"
entries t2761a9ce94 "" ".FLOOR" ".CEIL" ".TRUNC"
entries t277a022fb6 "" ".S32" ".U64" ".S64" ".F16.RN" ".F32.RN" ".F32.FTZ.RN" ".F64.RN" ".BF16.RN" reserved *7
entries t2a81f48ef0 rejected *2 ".E5M2.UNPACK_B" ".E4M3.UNPACK_B" ".F32.PACK_B" rejected *3
entries t2ac41eabf0 ".1688" ".16816" ".1684" reserved
entries t2c0c55c844 "r2" "r4"
entries t2cd7d2b25e "" rejected other ".HI"
entries t2d45caff18 "r1" "r2" "r3" *2 "r2" "r3" rejected "r4"
entries t2da1648c55 ".PASS" ".CONSTANT" ".STATE" reserved
entries t2e0fa41530 "r2/2"
entries t2e803e9784 "" ".S32" ".64" ".S64" ".128" reserved *3
entries t2ec5e3a213 "w1" "w2/2" "w4/4" rejected
entries t2f85b801f6 ".IV" ".WB"
entries t30279732e8 ".ADD" ".MIN" ".MAX" reserved
entries t303f4b0727 "w1" "w2" "w4" "w1" "w2" "w4" rejected *6 "w1" "w2" "w4" "w2"
entries t31c63b655d rejected *3 ".TRAP" ".INT" rejected *3
entries t324310af88 "" ".PQUAD"
entries t3287f24d98 "" ".H1" reserved *2
entries t32e52901dd reserved *32 ".64x8x64" ".64x16x64" ".64x24x64" ".64x32x64" ".64x40x64" ".64x48x64" ".64x56x64" ".64x64x64" ".64x72x64" ".64x80x64" ".64x88x64" ".64x96x64" ".64x104x64" ".64x112x64" ".64x120x64" ".64x128x64" ".64x136x64" ".64x144x64" ".64x152x64" ".64x160x64" ".64x168x64" ".64x176x64" ".64x184x64" ".64x192x64" ".64x200x64" ".64x208x64" ".64x216x64" ".64x224x64" ".64x232x64" ".64x240x64" ".64x248x64" ".64x256x64"
entries t339994d815 "" ".B1" ".B2" ".B3"
entries t33a5b7a80a ".R" ".R.B" ".G" ".G.B" ".B" ".B.B" ".A" ".A.B"
entries t33bf89658b "" ".S32"
entries t379e250b18 ".U8" ".S8" ".U16" ".S16"
entries t37eb4d6d9c "r1" rejected "r4" "r2/2"
entries t3873b05dd8 "" *3 rejected
entries t38a438fd75 "" reserved *2 ".TRUNC"
entries t393ed7fed4 "r1" "r2" "r1" *2
entries t3970ccc637 ".G" ".S"
entries t3a16c34e05 "" ".HI"
entries t3a65e3c18e "" ".CONSTANT.PRIVATE" ".CONSTANT.CTA" ".CONSTANT.CTA.PRIVATE" ".CONSTANT" ".MMIO.CTA" ".GPU.PRIVATE" ".MMIO.CTA.PRIVATE" ".MMIO.SM" ".CONSTANT.SM" ".MMIO.VC" ".CONSTANT.SM.PRIVATE" ".MMIO.GPU" ".CONSTANT.VC" ".CONSTANT.VC.PRIVATE" ".CONSTANT.GPU"
entries t3a90bae01f "" ".COVMASK" ".CENTROID_OFFSET" ".MY_INDEX" ".INNER_COVERAGE" reserved *3
entries t3adbdc6745 "r1" *6 rejected *2 "r1" *4 rejected *4 "r1" *5 "r2" rejected *2 "r1" *3 "r2" rejected *4 "r1" *5 "r2" rejected *2 "r1" *3 "r2" rejected *4 "r2" "r1" "r2" *3 "r1" rejected *2 "r2" *3 "r1" rejected *4 "r1" *5 "r2" rejected *2 "r1" *3 "r2" rejected *4 "r2" "r1" "r2" *3 "r1" rejected *2 "r2" *3 "r1" rejected *4 "r2" "r1" "r2" *3 "r1" rejected *2 "r2" *3 "r1" rejected *4 "r3" "r2" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" "r3" "r1" rejected *4
entries t3c0a02c83a ".4A" ".2A.LO" rejected ".2A.HI"
entries t3c511b64b7 "" reserved *2 ".RZ"
entries t3ca2075fa6 reserved ".64x8x64" reserved *2 ".64x16x64" reserved *2 ".64x24x64" reserved *2 ".64x32x64" reserved *2 ".64x48x64" reserved *2 ".64x64x64" reserved *2 ".64x80x64" reserved *2 ".64x96x64" reserved *2 ".64x112x64" reserved *2 ".64x128x64" reserved *2 ".64x144x64" reserved *2 ".64x160x64" reserved *2 ".64x176x64" reserved *2 ".64x192x64" reserved *2 ".64x208x64" reserved *2 ".64x224x64" reserved *2 ".64x240x64" reserved *2 ".64x256x64" reserved *11
entries t3d83a2faf1 "" ".SAT"
entries t3e4f22dd5a "" ".FMZ" ".FTZ" reserved
entries t3e66641b7e "unmeasured"
entries t3f51469b4f ".8816" reserved *3 ".16816" ".16832" reserved *2
entries t4227862c4d ".1D" ".1D_BUFFER" ".1D_ARRAY" ".2D" ".2D_ARRAY" ".3D" reserved *2
entries t42c81bfd27 "r1"
entries t4345085223 reserved *2 ".8832" reserved *2 ".16832" ".16864" reserved
entries t438026e234 ".U32" ".64"
entries t44124f771f other *4 ".IVALL" other ".IVALLP" ".WBALL" ".WBALLP" other *3 rejected *4
entries t44a6fb8f4f "" ".64" ".96" ".128"
entries t45e7cf8cd7 "r1" *11 "r2" rejected *4 "r1" *7 "r2" rejected *8 "r1" "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *4 "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *8 "r1" "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *4 "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *8 "r2" "r3" "r1" "r2" *2 "r3" "r2" "r1" "r2" "r3" "r1" *2 rejected *4 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 rejected *8 "r1" "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *4 "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *8 "r2" "r3" "r1" "r2" *2 "r3" "r2" "r1" "r2" "r3" "r1" *2 rejected *4 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 rejected *8 "r2" "r3" "r1" "r2" *2 "r3" "r2" "r1" "r2" "r3" "r1" *2 rejected *4 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 rejected *8 "r3" "r4" "r2" "r1" "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 rejected *4 "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 rejected *8
entries t45f0877cca "UR2" "UR3" "UR4" "UR5" "UR6" "UR7" "UR8" "UR9" "UR10" "UR11" "UR12" "UR13" "UR14" "UR15" "UR16" "UR17" "UR18" "UR19" "UR20" "UR21" "UR22" "UR23" "UR24" "UR25" "UR26" "UR27" "UR28" "UR29" "UR30" "UR31" "UR32" "UR33" "UR34" "UR35" "UR36" "UR37" "UR38" "UR39" "UR40" "UR41" "UR42" "UR43" "UR44" "UR45" "UR46" "UR47" "UR48" "UR49" "UR50" "UR51" "UR52" "UR53" "UR54" "UR55" "UR56" "UR57" "UR58" "UR59" "UR60" "UR61" rejected *3 "UR62"
entries t462345ebef rejected ".F16" "" rejected ".BF16" rejected *3
entries t46a2acbf2a "" reserved ".BF16_V2" reserved
entries t46a60667cd ".AND" ".OR" ".XOR" reserved
entries t4730120b1a "w1" "w2" "w4" "w1" "w2" "w4" rejected *3 "w1" "w2" "w4" "w1" "w2" "w4" "w2"
entries t4864bd9754 "" ".PAND"
entries t4890a0d874 ".U8" ".S8" ".U16" ".S16" ".U32" "" ".U64" ".S64"
entries t489d1719a3 "w1" "w2" *2 rejected
entries t491b8d252c "r1" *2 "r2" *2 "r3" "r2" rejected *2 "r2" *2 "r3" "r2" rejected *4 "r1" "r2" *3 "r3" "r2" rejected *2 "r2" *2 "r3" "r2" rejected *4 "r1" "r2" *3 "r3" "r2" rejected *2 "r2" *2 "r3" "r2" rejected *4 "r1" "r2" *3 "r3" "r2" rejected *2 "r2" *2 "r3" "r2" rejected *4 "r1" "r2" *3 "r3" "r2" rejected *2 "r2" *2 "r3" "r2" rejected *4 "r1" "r2" *3 "r3" "r2" rejected *2 "r2" *2 "r3" "r2" rejected *4 "r1" "r2" *3 "r3" "r2" rejected *2 "r2" *2 "r3" "r2" rejected *4 "r1" "r2" *3 "r3" "r2" rejected *2 "r2" *2 "r3" "r2" rejected *4
entries t496ed0dae9 "TEX_HEADER_DIMENSION" "TEX_HEADER_TEXTURE_TYPE" "TEX_HEADER_SAMPLER_POS" reserved
entries t4b49924e99 "" ".B1" ".B2" ".B3" "" ".H1" reserved *2 "" *4 rejected *4
entries t4bac0795db ".F" ".CSM_TA" ".CSM_TR" ".CSM_MX" ".T" ".FCSM_TA" ".FCSM_TR" ".FCSM_MX"
entries t4bed540103 "" reserved "" reserved ".PARTIAL" reserved "" ".ASYNC"
entries t4c532d584c "" ".O"
entries t4ca674889c "" ".H1" reserved *2 "" *4
entries t4d35d68012 "r2" "r4/4" "r2" rejected "r4/4" "r2" *2 rejected
entries t4d4425090c rejected "r4" "r16" rejected "r8" "r24" rejected "r12" "r32" "r56" rejected "r40" "r64" rejected "r48" "r72" "r96" rejected "r80" "r104" rejected "r88" "r112" rejected *2 "r120" rejected *2 "r128" rejected *3
entries t4d7244155f "r1" "r2" *2 "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3" "r2" "r3"
entries t4dd3fe9311 "" ".F16.RN" ".F16.RZ" reserved
entries t4df553e72b "" ".WATCH"
entries t4e0d204dac ".S64" ".U64" ".S32" ".U32"
entries t4e1143cc2f "" ".reuse"
entries t4fdd53c171 ".U8" ".S8" ".U16" ".S16" ".U32" "" rejected *2
entries t4ff153f335 ".U8" ""
entries t502a8cd408 "" ".NTZ"
entries t5120e3895d ".COS" ".SIN" ".EX2" ".LG2" ".RCP" ".RSQ" ".RCP64H" ".RSQ64H" ".SQRT" ".TANH" reserved *6
entries t516d82316c ".PF1" ".PF2" ".WB" ".IV" rejected ".RS" rejected *2
entries t52669c0077 ".32" ".S32" ".64" ".S64" reserved *4
entries t533649b042 ".TEX" ".TXD"
entries t5341c21e81 "" ".A1T0" ".A0T1" ".A0TR" ".A0TX" ".ART0" reserved *2
entries t5359d23d60 ".U8" ".S8" reserved *2
entries t553ab5ce7f "" "{0}" "{1}" "{1,0}" "{2}" "{2,0}" "{2,1}" "{2,1,0}" "{3}" "{3,0}" "{3,1}" "{3,1,0}" "{3,2}" "{3,2,0}" "{3,2,1}" "{3,2,1,0}" "{4}" "{4,0}" "{4,1}" "{4,1,0}" "{4,2}" "{4,2,0}" "{4,2,1}" "{4,2,1,0}" "{4,3}" "{4,3,0}" "{4,3,1}" "{4,3,1,0}" "{4,3,2}" "{4,3,2,0}" "{4,3,2,1}" "{4,3,2,1,0}" "{5}" "{5,0}" "{5,1}" "{5,1,0}" "{5,2}" "{5,2,0}" "{5,2,1}" "{5,2,1,0}" "{5,3}" "{5,3,0}" "{5,3,1}" "{5,3,1,0}" "{5,3,2}" "{5,3,2,0}" "{5,3,2,1}" "{5,3,2,1,0}" "{5,4}" "{5,4,0}" "{5,4,1}" "{5,4,1,0}" "{5,4,2}" "{5,4,2,0}" "{5,4,2,1}" "{5,4,2,1,0}" "{5,4,3}" "{5,4,3,0}" "{5,4,3,1}" "{5,4,3,1,0}" "{5,4,3,2}" "{5,4,3,2,0}" "{5,4,3,2,1}" "{5,4,3,2,1,0}"
entries t55a48c8e32 "r2" "r4" "r6" "r8" "r10" "r12" "r14" "r16" "r18" "r20" "r22" "r24" "r26" "r28" "r30" "r32" "r34" "r36" "r38" "r40" "r42" "r44" "r46" "r48" "r50" "r52" "r54" "r56" "r58" "r60" "r62" "r64" "r4" "r8" "r12" "r16" "r20" "r24" "r28" "r32" "r36" "r40" "r44" "r48" "r52" "r56" "r60" "r64" "r68" "r72" "r76" "r80" "r84" "r88" "r92" "r96" "r100" "r104" "r108" "r112" "r116" "r120" "r124" "r128"
entries t55cdb4c807 ".64x8x32" ".64x16x32" ".64x24x32" ".64x32x32" ".64x40x32" ".64x48x32" ".64x56x32" ".64x64x32" ".64x72x32" ".64x80x32" ".64x88x32" ".64x96x32" ".64x104x32" ".64x112x32" ".64x120x32" ".64x128x32" ".64x136x32" ".64x144x32" ".64x152x32" ".64x160x32" ".64x168x32" ".64x176x32" ".64x184x32" ".64x192x32" ".64x200x32" ".64x208x32" ".64x216x32" ".64x224x32" ".64x232x32" ".64x240x32" ".64x248x32" ".64x256x32" reserved *32
entries t59acfa6d80 "" *8 omitted *3 "" omitted *2 "" *2
entries t5a64753321 "" ".SX32"
entries t5b28c3bb91 "r1" "r2/2" "r4" "r1" "r2/2" "r4" rejected *3 "r1" "r2/2" "r4" "r1" "r2/2" "r4" "r2/2"
entries t5ca7ceab50 "r2" *2 "r3" "r2" "r3" "r2" "r4" "r2"
entries t5d271f441b "" *5 rejected "" rejected "" rejected "" rejected *5 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t5fa17bea37 "" *8 omitted "" *6 omitted
entries t5ffd57a59f "r1" "r2" "r4" rejected
entries t6091864cfd "w1" *3 "w2/2"
entries t609cd5d56c "@UP0" "@UP1" "@UP2" "@UP3" "@UP4" "@UP5" "@UP6" "" "@!UP0" "@!UP1" "@!UP2" "@!UP3" "@!UP4" "@!UP5" "@!UP6" "@!UPT"
entries t60db8e1259 ".ADD" ".MIN" ".MAX" reserved *2 ".AND" ".OR" ".XOR" reserved *8
entries t60ed5fcbb9 ".ADD" ".MIN" ".MAX" ".INC" ".DEC" ".AND" ".OR" ".XOR" reserved *8
entries t617e8e4046 "r1" "r2"
entries t61a8956c8d ".RED.POPC" ".RED.AND" ".RED.OR" reserved ".SCAN" *4
entries t62088aea36 "" *12 rejected "" rejected "" *2 rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t625d4c71aa "" ".LC"
entries t635e49fcc3 rejected "w4" "w80" rejected "w8" "w88" rejected "w12" "w96" rejected "w16" "w104" rejected "w24" "w112" rejected "w32" "w120" rejected "w40" "w128" rejected "w48" rejected *2 "w56" rejected *2 "w64" rejected *2 "w72"
entries t649025d734 "" "-"
entries t6662a52337 "" ".tnspB"
entries t667c1f7123 "w1" "w2"
entries t668f0755ab reserved ".R" ".A" ".RA"
entries t674b65a0f6 ".MT88" ".M832" ".M864" reserved
entries t67b4b0d6a8 "r1" "r2" "r3" rejected
entries t67cad587ee "1D" "2D" "3D" reserved "ARRAY_1D" "ARRAY_2D" reserved *2
entries t6801ff0a8a "" rejected
entries t6a7ba28ef8 ".PF1" ".PF2" ".WB" ".IV" reserved ".RS" reserved *10
entries t6ba34de94c ".ADD" ".MIN" ".MAX" ".INC" ".DEC" ".AND" ".OR" ".XOR" ".EXCH" reserved *7
entries t6c43674f51 "" *3 rejected "" rejected "" rejected "" *3 rejected *5 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t6c535b4cd1 "" ".U64"
entries t6c5370158a "" ".LTC64B" ".LTC128B" ".LTC256B"
entries t6ca1ead8eb "" ".OPTOUT"
entries t6d08b21085 reserved "2D" "3D" reserved *5
entries t6d3ab96b20 "" ".ZFILL"
entries t6d710cc115 "" ".NDV"
entries t6eab4eba52 "" omitted
entries t6f34237db9 "PPPPPPPP" "PPPPPPPN" "PPPPPPNP" "PPPPPPZP" "PPPPPNPP" "PPPPPNPN" "PPPPPNNP" "PPPPPNZP" "PPPPNPPP" "PPPPNPPN" "PPPPNPNP" "PPPPNPZP" "PPPPZPPP" "PPPPZPPN" "PPPPZPNP" "PPPPZPZP" "PPPNPPPP" "PPPNPPPN" "PPPNPPNP" "PPPNPPZP" "PPPNPNPP" "PPPNPNPN" "PPPNPNNP" "PPPNPNZP" "PPPNNPPP" "PPPNNPPN" "PPPNNPNP" "PPPNNPZP" "PPPNZPPP" "PPPNZPPN" "PPPNZPNP" "PPPNZPZP" "PPNPPPPP" "PPNPPPPN" "PPNPPPNP" "PPNPPPZP" "PPNPPNPP" "PPNPPNPN" "PPNPPNNP" "PPNPPNZP" "PPNPNPPP" "PPNPNPPN" "PPNPNPNP" "PPNPNPZP" "PPNPZPPP" "PPNPZPPN" "PPNPZPNP" "PPNPZPZP" "PPZPPPPP" "PPZPPPPN" "PPZPPPNP" "PPZPPPZP" "PPZPPNPP" "PPZPPNPN" "PPZPPNNP" "PPZPPNZP" "PPZPNPPP" "PPZPNPPN" "PPZPNPNP" "PPZPNPZP" "PPZPZPPP" "PPZPZPPN" "PPZPZPNP" "PPZPZPZP" "PNPPPPPP" "PNPPPPPN" "PNPPPPNP" "PNPPPPZP" "PNPPPNPP" "PNPPPNPN" "PNPPPNNP" "PNPPPNZP" "PNPPNPPP" "PNPPNPPN" "PNPPNPNP" "PNPPNPZP" "PNPPZPPP" "PNPPZPPN" "PNPPZPNP" "PNPPZPZP" "PNPNPPPP" "PNPNPPPN" "PNPNPPNP" "PNPNPPZP" "PNPNPNPP" "PNPNPNPN" "PNPNPNNP" "PNPNPNZP" "PNPNNPPP" "PNPNNPPN" "PNPNNPNP" "PNPNNPZP" "PNPNZPPP" "PNPNZPPN" "PNPNZPNP" "PNPNZPZP" "PNNPPPPP" "PNNPPPPN" "PNNPPPNP" "PNNPPPZP" "PNNPPNPP" "PNNPPNPN" "PNNPPNNP" "PNNPPNZP" "PNNPNPPP" "PNNPNPPN" "PNNPNPNP" "PNNPNPZP" "PNNPZPPP" "PNNPZPPN" "PNNPZPNP" "PNNPZPZP" "PNZPPPPP" "PNZPPPPN" "PNZPPPNP" "PNZPPPZP" "PNZPPNPP" "PNZPPNPN" "PNZPPNNP" "PNZPPNZP" "PNZPNPPP" "PNZPNPPN" "PNZPNPNP" "PNZPNPZP" "PNZPZPPP" "PNZPZPPN" "PNZPZPNP" "PNZPZPZP" "NPPPPPPP" "NPPPPPPN" "NPPPPPNP" "NPPPPPZP" "NPPPPNPP" "NPPPPNPN" "NPPPPNNP" "NPPPPNZP" "NPPPNPPP" "NPPPNPPN" "NPPPNPNP" "NPPPNPZP" "NPPPZPPP" "NPPPZPPN" "NPPPZPNP" "NPPPZPZP" "NPPNPPPP" "NPPNPPPN" "NPPNPPNP" "NPPNPPZP" "NPPNPNPP" "NPPNPNPN" "NPPNPNNP" "NPPNPNZP" "NPPNNPPP" "NPPNNPPN" "NPPNNPNP" "NPPNNPZP" "NPPNZPPP" "NPPNZPPN" "NPPNZPNP" "NPPNZPZP" "NPNPPPPP" "NPNPPPPN" "NPNPPPNP" "NPNPPPZP" "NPNPPNPP" "NPNPPNPN" "NPNPPNNP" "NPNPPNZP" "NPNPNPPP" "NPNPNPPN" "NPNPNPNP" "NPNPNPZP" "NPNPZPPP" "NPNPZPPN" "NPNPZPNP" "NPNPZPZP" "NPZPPPPP" "NPZPPPPN" "NPZPPPNP" "NPZPPPZP" "NPZPPNPP" "NPZPPNPN" "NPZPPNNP" "NPZPPNZP" "NPZPNPPP" "NPZPNPPN" "NPZPNPNP" "NPZPNPZP" "NPZPZPPP" "NPZPZPPN" "NPZPZPNP" "NPZPZPZP" "ZPPPPPPP" "ZPPPPPPN" "ZPPPPPNP" "ZPPPPPZP" "ZPPPPNPP" "ZPPPPNPN" "ZPPPPNNP" "ZPPPPNZP" "ZPPPNPPP" "ZPPPNPPN" "ZPPPNPNP" "ZPPPNPZP" "ZPPPZPPP" "ZPPPZPPN" "ZPPPZPNP" "ZPPPZPZP" "ZPPNPPPP" "ZPPNPPPN" "ZPPNPPNP" "ZPPNPPZP" "ZPPNPNPP" "ZPPNPNPN" "ZPPNPNNP" "ZPPNPNZP" "ZPPNNPPP" "ZPPNNPPN" "ZPPNNPNP" "ZPPNNPZP" "ZPPNZPPP" "ZPPNZPPN" "ZPPNZPNP" "ZPPNZPZP" "ZPNPPPPP" "ZPNPPPPN" "ZPNPPPNP" "ZPNPPPZP" "ZPNPPNPP" "ZPNPPNPN" "ZPNPPNNP" "ZPNPPNZP" "ZPNPNPPP" "ZPNPNPPN" "ZPNPNPNP" "ZPNPNPZP" "ZPNPZPPP" "ZPNPZPPN" "ZPNPZPNP" "ZPNPZPZP" "ZPZPPPPP" "ZPZPPPPN" "ZPZPPPNP" "ZPZPPPZP" "ZPZPPNPP" "ZPZPPNPN" "ZPZPPNNP" "ZPZPPNZP" "ZPZPNPPP" "ZPZPNPPN" "ZPZPNPNP" "ZPZPNPZP" "ZPZPZPPP" "ZPZPZPPN" "ZPZPZPNP" "ZPZPZPZP"
entries t6f5c187cbc "w4" "w8" "w12" "w16" "w24" "w32" "w40" "w48" "w56" "w64" "w72" "w80" "w88" "w96" "w104" "w112" "w120" "w128" rejected *14
entries t7012eab2c3 "w1" *5 "w2" "w4" rejected
entries t7013e43bb0 "" ".DC"
entries t705648311c ".COS" ".SIN" ".EX2" ".LG2" ".RCP" ".RSQ" reserved *2 ".SQRT" ".TANH" reserved *6
entries t70ad7a9c9a "" ".S32" ".64" reserved ".128" reserved *3
entries t71941d15d1 "" ".PATCH" ".PRIM" ".ATTR"
entries t729f4a5471 reserved "" *3
entries t72a78e5463 "r1" *11 "r2" "r1" *3 "r2" "r1" *7 "r2" rejected *4 "r1" *2 "r2" "r1" *2 "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *4 "r1" "r2" "r1" *3 "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *4 "r1" "r2" "r1" *2 "r2" "r3" "r1" "r2" *2 "r3" "r2" "r1" "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 rejected *4 "r2" "r3" "r1" *13 "r2" "r1" *3 "r2" "r1" *7 "r2" rejected *4 "r1" *2 "r2" "r1" *2 "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *4 "r1" "r2" "r1" *3 "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *4 "r1" "r2" "r1" *2 "r2" "r3" "r1" "r2" *2 "r3" "r2" "r1" "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 rejected *4 "r2" "r3" "r1" *3 "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *4 "r1" "r2" "r1" *2 "r2" "r3" "r1" "r2" *2 "r3" "r2" "r1" "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 rejected *4 "r2" "r3" "r1" *2 "r2" "r3" "r1" "r2" *2 "r3" "r2" "r1" "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 rejected *4 "r2" "r3" "r1" *2 "r3" "r4" "r2" "r1" "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 rejected *4 "r3" "r4" "r1" *3 "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *4 "r1" "r2" "r1" *2 "r2" "r3" "r1" "r2" *2 "r3" "r2" "r1" "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 rejected *4 "r2" "r3" "r1" *2 "r2" "r3" "r1" "r2" *2 "r3" "r2" "r1" "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 rejected *4 "r2" "r3" "r1" *2 "r3" "r4" "r2" "r1" "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 rejected *4 "r3" "r4" "r1" *9 "r2" "r1" *2 "r2" "r1" *3 "r2" "r1" *8 "r2" rejected *4 "r1" *2 "r2" "r1" *2 "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" "r1" *3 "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *4 "r1" "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" "r1" *3 "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *4 "r1" "r2" "r1" *2 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 rejected *4 "r2" "r3" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" "r1" *3 "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *4 "r1" "r2" "r1" *2 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 rejected *4 "r2" "r3" "r1" *2 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 rejected *4 "r2" "r3" "r1" *2 "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 rejected *4 "r3" "r4" "r1" *9 "r2" "r1" *2 "r2" "r1" *3 "r2" "r1" *8 "r2" rejected *4 "r1" *2 "r2" "r1" *2 "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" "r1" *3 "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *4 "r1" "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" "r1" *3 "r2" "r1" *3 "r2" "r1" "r2" "r1" "r2" *2 "r1" rejected *4 "r1" "r2" "r1" *2 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 rejected *4 "r2" "r3" "r1" *2 rejected *128
entries t7335e9512d "r2/2" *2 "r4/4" "r8/4"
entries t73b53fee2d "w2" "w1"
entries t7471dde439 "r2" "r3" "r4" "r5" "r6" rejected *3
entries t76d920c4b1 rejected
entries t775eb1d213 "" *3 rejected "" *3 rejected "" rejected "" rejected *5 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t776410cb6f "r1" *5 "r2/2" "r4" rejected
entries t786f822d6b "" ".CENTROID"
entries t7957029d6c "" ".BF16" rejected ".TF32" ".E5M2" ".E4M3" reserved *2
entries t7abc84a5e5 "w1"
entries t7abd29ddb1 "r1" *2 "r2" "r1" *2 "r2" "r1" "r2"
entries t7ac29b1a58 ".F" ".LT" ".EQ" ".LE" ".GT" ".NE" ".GE" ".T"
entries t7ad0ea388d reserved *4 ".U32" ".S32" reserved *2
entries t7bd00d26bb "r2" "r1"
entries t7c43a494d5 "" ".F32"
entries t803cc42585 "r1" rejected "r2/2" "r4"
entries t807e32b631 ".G" ".L" ".S" ".D"
entries t80fc7f1c28 "" other "" *2
entries t8398aa2e55 "" "|"
entries t84020ba9fd reserved ".EMIT" reserved ".EMIT_THEN_CUT"
entries t842329fb31 rejected "" *4 rejected "" *4 rejected "" *5
entries t8453c5229c "" ".IM2COL"
entries t845dd0f6e9 "r1" *3 "r2/2"
entries t852bbd1c48 "" ".H1" reserved *2 "" ".H1" reserved *5 ".28" reserved *2 ".24" reserved
entries t86a73d3e9e "w2" *2 "?" *6 "r4w2" "?" *27 "w2" *2 "?" *22 rejected *3 "?" "w2" *2 "?" *6 "r4w2" "?" *51 rejected *3 "?"
entries t86c1b676d3 rejected "w4" "w16" rejected "w8" "w24" rejected "w12" "w32" "w56" rejected "w40" "w64" rejected "w48" "w72" "w96" rejected "w80" "w104" rejected "w88" "w112" rejected *2 "w120" rejected *2 "w128" rejected *3
entries t8716e27f8e ".AB" ".C"
entries t8758433be6 "" ".F4E" ".B4E" ".RC8" ".ECL" ".ECR" ".RC16" reserved
entries t8ace3ccfd4 ".R" ".G" ".B" ".A"
entries t8b488b4196 "implicit"
entries t8b7eeaa43f ".1D" ".2D" ".3D" ".4D" ".5D" reserved *3
entries t8bf1dcd7be "" *13 reserved *2 ""
entries t8c8b933146 ".64x8x256" ".64x16x256" ".64x24x256" ".64x32x256" ".64x48x256" ".64x64x256" ".64x80x256" ".64x96x256" ".64x112x256" ".64x128x256" ".64x144x256" ".64x160x256" ".64x176x256" ".64x192x256" ".64x208x256" ".64x224x256" ".64x240x256" ".64x256x256" reserved *46
entries t8d3667f27c reserved *16 "THREAD_STATE_ENUM.0" "THREAD_STATE_ENUM.1" "THREAD_STATE_ENUM.2" "THREAD_STATE_ENUM.3" "THREAD_STATE_ENUM.4" "TRAP_RETURN_PC.LO" "TRAP_RETURN_PC.HI" "TRAP_RETURN_MASK" "MEXITED" "MKILL" "MACTIVE" "MATEXIT" "OPT_STACK" "API_CALL_DEPTH" "ATEXIT_PC.LO" "ATEXIT_PC.HI" "MCOLLECTIVE" reserved *31 other *16 reserved *48
entries t8d815b72b2 "" *3 ".H1"
entries t8df62856fc "" ".SEQUENCED"
entries t8e6afa87c1 "" ".tnspA"
entries t8ee9d5a9cb ".SYNC" ".ARV"
entries t8f4d347dff "" ".F32" ".H0_H0" ".H1_H1" ".H0_NH1" reserved *3
entries t8feec05d99 "w2" "w4/4" "w6" "w8" "w10" "w12" "w14" "w16" "w18" "w20" "w22" "w24" "w26" "w28" "w30" "w32" "w34" "w36" "w38" "w40" "w42" "w44" "w46" "w48" "w50" "w52" "w54" "w56" "w58" "w60" "w62" "w64" "w2" *32 "w4/4" "w8" "w12" "w16" "w20" "w24" "w28" "w32" "w36" "w40" "w44" "w48" "w52" "w56" "w60" "w64" "w68" "w72" "w76" "w80" "w84" "w88" "w92" "w96" "w100" "w104" "w108" "w112" "w116" "w120" "w124" "w128" "w4/4" "w8" "w12" "w16" "w20" "w24" "w28" "w32" "w36" "w40" "w44" "w48" "w52" "w56" "w60" "w64" "w68" "w72" "w76" "w80" "w84" "w88" "w92" "w96" "w100" "w104" "w108" "w112" "w116" "w120" "w124" "w128"
entries t90ac45c491 "" ".B"
entries t91fa57961d rejected ".F16" ".F32" rejected
entries t9556d28ccd ".ADD" ".MIN" ".MAX" ".F32ADD"
entries t955dcc9cba "r4/4" "r8/4" *3
entries t9590216d3b "" ".BF16_V2"
entries t9593a27b4a "w1" *5 "w2/2" "w4/4" rejected
entries t959eb2344a ".U32" ".U64"
entries t96a0ddbb9a "r2" "r3" *2 "r4" "r3" "r4" "r3" "r4" "r3" "r4" "r3" "r4" "r3" "r4" "r3" "r4"
entries t971b4d088a "" *5 ".H1" reserved *2 "" ".H1" reserved *2 rejected *4
entries t972c12a51d "" other
entries t97899f4d2d "" *4 ".MOV" *3 "" ".MOV" *3 "" ".MOV" *3 "" ".IADD" *3 "" ".MOV" *3 "" rejected *8 "" *4 ".MOV" *3 "" rejected *24 "" *4 ".MOV" *3 "" ".MOV" *3 "" ".MOV" *3 "" ".MOV" *3 "" ".MOV" *3 "" rejected *8 ".SHL" *3 "" ".MOV" *3 "" rejected *24
entries t9867a77104 "w1" *3 "w2" "w1" "w2" *3 "w1" "w2" *7 "w1" *32 rejected *16
entries t994ed5d068 "" *4 omitted "" *3
entries t99d0b0b305 rejected *3 "" *5
entries t99d1a46cf7 "" *5 ".H1" reserved *2
entries t9a0eecc9a8 "" *4 ".MOV" *3 ""
entries t9a9fe8860f "" ".H_AND"
entries t9aa4af4f09 "" ".ACC"
entries t9ca455a7bd "" ".RAND"
entries t9d1aa265a2 "" ".BF16" ".TF32" rejected
entries t9d8caa9e09 ".8x8x4" ".16x8x4" ".16x8x8" ".16x8x16"
entries t9ea1244fd4 "" *2 omitted ""
entries t9ee65c4a81 rejected *5 ".F16" rejected *4 "" rejected *5
entries t9f08897b3c "r2" "r1" "r3" "r2" "r3" "r2" "r4" "r2" *3 "r3" "r2" "r3" "r2" "r4" "r2" *3 "r3" "r2" "r3" "r2" "r4" "r2" rejected *8 "r2" *2 "r3" "r2" "r3" "r2" "r4" "r2" *3 "r3" "r2" "r3" "r2" "r4" "r2" *3 "r3" "r2" "r3" "r2" "r4" "r2" rejected *8
entries t9fb4a1dc97 "w2" *33 "w4/4" "w6" "w8" "w10" "w12" "w14" "w16" "w18" "w20" "w22" "w24" "w26" "w28" "w30" "w32" "w34" "w36" "w38" "w40" "w42" "w44" "w46" "w48" "w50" "w52" "w54" "w56" "w58" "w60" "w62" "w64" "w4/4" "w8" "w12" "w16" "w20" "w24" "w28" "w32" "w36" "w40" "w44" "w48" "w52" "w56" "w60" "w64" "w68" "w72" "w76" "w80" "w84" "w88" "w92" "w96" "w100" "w104" "w108" "w112" "w116" "w120" "w124" "w128" "w4/4" "w8" "w12" "w16" "w20" "w24" "w28" "w32" "w36" "w40" "w44" "w48" "w52" "w56" "w60" "w64" "w68" "w72" "w76" "w80" "w84" "w88" "w92" "w96" "w100" "w104" "w108" "w112" "w116" "w120" "w124" "w128"
entries ta004acd767 "" ".W"
entries ta08299f0ed ".AC" ".SB"
entries ta112ab34dd "r2" rejected "r4" "r2"
entries ta11ed5f15e "r1" "r2/2" "r1" rejected "r2/2" "r1" *2 rejected
entries ta2118ab15b "w2" "w4" "w6" "w8" "w10" "w12" "w14" "w16" "w18" "w20" "w22" "w24" "w26" "w28" "w30" "w32" "w34" "w36" "w38" "w40" "w42" "w44" "w46" "w48" "w50" "w52" "w54" "w56" "w58" "w60" "w62" "w64" "w4" "w8" "w12" "w16" "w20" "w24" "w28" "w32" "w36" "w40" "w44" "w48" "w52" "w56" "w60" "w64" "w68" "w72" "w76" "w80" "w84" "w88" "w92" "w96" "w100" "w104" "w108" "w112" "w116" "w120" "w124" "w128"
entries ta23440b3e1 reserved *2 ".ARRIVE.64" reserved *5 ".POPC.INC.32" reserved *7
entries ta2a758f6a1 ".64x8x32" reserved *2 ".64x16x32" reserved *2 ".64x24x32" reserved *2 ".64x32x32" reserved *2 ".64x48x32" reserved *2 ".64x64x32" reserved *2 ".64x80x32" reserved *2 ".64x96x32" reserved *2 ".64x112x32" reserved *2 ".64x128x32" reserved *2 ".64x144x32" reserved *2 ".64x160x32" reserved *2 ".64x176x32" reserved *2 ".64x192x32" reserved *2 ".64x208x32" reserved *2 ".64x224x32" reserved *2 ".64x240x32" reserved *2 ".64x256x32" reserved *12
entries ta31a886342 reserved *4 "" ".64" ".128" reserved
entries ta39a87bd3b "" *9 rejected "" rejected *5 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries ta4ea4c6cd1 ".IVALL" ".WBALL"
entries ta65de78807 reserved "2D" reserved "CUBE" reserved "ARRAY_2D" reserved "ARRAY_CUBE"
entries ta7adf95cf6 "r1" *4 "r2" *2 "r1" "r2" "r3" *2 "r2" *2 rejected *4 "r2" *2 "r1" "r2" "r3" *2 "r2" *2 rejected *8 "r1" *3 "r2" *5 "r3" *2 "r2" *2 rejected *4 "r2" *4 "r3" *2 "r2" *2 rejected *8 "r1" *3 "r2" *5 "r3" *2 "r2" *2 rejected *4 "r2" *4 "r3" *2 "r2" *2 rejected *8 "r1" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r2" *4 "r3" *2 "r2" *2 rejected *8 "r1" *3 "r2" *5 "r3" *2 "r2" *2 rejected *4 "r2" *4 "r3" *2 "r2" *2 rejected *8 "r1" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r2" *4 "r3" *2 "r2" *2 rejected *8 "r1" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r2" *4 "r3" *2 "r2" *2 rejected *8 "r1" *2 "r2" *6 "r3" *2 "r2" *2 rejected *4 "r2" *4 "r3" *2 "r2" *2 rejected *8
entries ta7af9b323e "" ".DEFER_BLOCKING"
entries ta7d63aac8b "" reserved "" *3 reserved "" reserved
entries ta7e2147d0b ".L" ".R"
entries ta87e4d4036 "r1" "r2/2" "r4" rejected
entries ta883bd88e2 "r1" *5 "r2" rejected *2 "r1" *3 "r2" rejected *4 "r2" "r1" "r2" *3 "r1" rejected *2 "r2" *3 "r1" rejected *4 "r2" "r1" "r2" *3 "r1" rejected *2 "r2" *3 "r1" rejected *4 "r3" "r2" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" "r3" "r1" rejected *4 "r2" "r1" "r2" *3 "r1" rejected *2 "r2" *3 "r1" rejected *4 "r3" "r2" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" "r3" "r1" rejected *4 "r3" "r2" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" "r3" "r1" rejected *4 "r4" "r1" "r4" "r1" "r4" "r1" rejected *2 "r4" "r1" "r4" "r1" rejected *4
entries ta8c026c532 "r2"
entries ta92cceaf19 ".U8" ".S8" reserved *6
entries ta9c5a13906 "r4"
entries taa4c57dc52 "r1" "r2" rejected "r4"
entries tabdec29ca3 ".MIN" ".LT" ".EQ" ".LE" ".GT" ".NE" ".GE" ".NUM" ".NAN" ".LTU" ".EQU" ".LEU" ".GTU" ".NEU" ".GEU" ".MAX"
entries tad045520e8 "r2" *2 "r1" "r2" "r3" *2 "r2" *2 "r3" *2 "r2" *2 "r4" *2 "r2" *6 "r3" *2 "r2" *2 "r3" *2 "r2" *2 "r4" *2 "r2" *6 "r3" *2 "r2" *2 "r3" *2 "r2" *2 "r4" *2 "r2" *2 rejected *16 "r2" *4 "r3" *2 "r2" *2 "r3" *2 "r2" *2 "r4" *2 "r2" *6 "r3" *2 "r2" *2 "r3" *2 "r2" *2 "r4" *2 "r2" *6 "r3" *2 "r2" *2 "r3" *2 "r2" *2 "r4" *2 "r2" *2 rejected *16
entries tad7e5f6cbe "" *3 omitted
entries tae0b382447 "@P0" "@P1" "@P2" "@P3" "@P4" "@P5" "@P6" "" "@!P0" "@!P1" "@!P2" "@!P3" "@!P4" "@!P5" "@!P6" "@!PT"
entries tae88a45697 "" ".AOFFI" ".PTP" reserved
entries taea4d42d56 "" ".SAT" ".SATRELU" reserved
entries tb0001826da "" ".negB"
entries tb01e97b983 "" *3 rejected "" *3 rejected "" *3 rejected *2 "" rejected *2 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries tb04ce79f24 "" ".2" ".4" reserved
entries tb0bde418d8 "" ".WARP"
entries tb0f721aca9 other rejected other rejected ".F16.F32.MERGE_C" rejected ".F32.MERGE_C" rejected other rejected other rejected ".F32.MERGE_C" rejected ".F32.MERGE_C" rejected *2 ".F16.F16.UNPACK_B_MERGE_C" rejected ".F16.UNPACK_B_MERGE_C" other rejected other rejected *2 ".F16.UNPACK_B_MERGE_C" rejected ".F16.UNPACK_B_MERGE_C" other rejected other rejected
entries tb10b72e70a "gsb0" reserved *6 ""
entries tb22651c830 "r1" "r2/2"
entries tb2dee854e8 "" omitted "" *2
entries tb2e832889f "" reserved ".H0_H0" ".H1_H1"
entries tb364a6e500 "" ".ARVCNT" ".TRANSCNT" reserved
entries tb368f5787c "w1" *15 "w2"
entries tb3d26916a4 ".PF1" ".PF2" ".WB" ".IV" other ".RS" rejected other
entries tb479386278 ".IV" ".PF"
entries tb4ef2040d5 "" ".CL"
entries tb54d7148cc "r2" *33 "r4/4" "r6" "r8" "r10" "r12" "r14" "r16" "r18" "r20" "r22" "r24" "r26" "r28" "r30" "r32" "r34" "r36" "r38" "r40" "r42" "r44" "r46" "r48" "r50" "r52" "r54" "r56" "r58" "r60" "r62" "r64" "r4/4" "r8" "r12" "r16" "r20" "r24" "r28" "r32" "r36" "r40" "r44" "r48" "r52" "r56" "r60" "r64" "r68" "r72" "r76" "r80" "r84" "r88" "r92" "r96" "r100" "r104" "r108" "r112" "r116" "r120" "r124" "r128" "r4/4" "r8" "r12" "r16" "r20" "r24" "r28" "r32" "r36" "r40" "r44" "r48" "r52" "r56" "r60" "r64" "r68" "r72" "r76" "r80" "r84" "r88" "r92" "r96" "r100" "r104" "r108" "r112" "r116" "r120" "r124" "r128"
entries tb5e71888f2 "r1" "r2" "r4" "r1" "r2" "r4" rejected *3 "r1" "r2" "r4" "r1" "r2" "r4" "r2"
entries tb7d5a4ac31 "r4" "r2" "r3" "r2" "r5" rejected "r4" rejected
entries tb8e5345f43 ".PF1" ".PF2" ".WB" ".IV" reserved ".RS" reserved *3 ".PML2" ".DML2" ".RML2" reserved *4
entries tba7530b8d7 "" *2 reserved "" *3 reserved *2
entries tba96fc1aed "" reserved
entries tbad32a4e70 "" ".H1"
entries tbbdaf7777e ".ADD" ".MIN" ".MAX" ".INC" ".DEC" ".AND" ".OR" ".XOR" ".EXCH" ".SAFEADD" reserved *6
entries tbf81fd1ce8 "SB0" "SB1" "SB2" "SB3" "SB4" "SB5" reserved *2
entries tbffd70cc1e "" ".X4" ".X8" ".X16" "" *4
entries tc10a1a8112 "r1" *2 "?" *6 "r1" "?" *27 "r4" "r5" "?" *22 rejected *3 "?" "r1" *2 "?" *34 "r4" "r5" "?" *22 rejected *3 "?"
entries tc145e2310a ".PF1" ".PF2" ".WB" ".IV" rejected ".RS" rejected *3 ".PML2" ".DML2" ".RML2" rejected *4
entries tc190b0e739 "" ".COARSE"
entries tc1d8db2135 "" *3 reserved
entries tc1f3461789 ".COS" ".SIN" ".EX2" ".LG2" ".RCP" ".RSQ" other *2 ".SQRT" ".TANH" reserved *6
entries tc2da8f31d9 ".S" ".G"
entries tc2fd5a7204 ".U8" ".S8" ".U16" ".S16" "" ".64" reserved *2
entries tc428638505 "" ".S32" ".64" reserved *5
entries tc48188af38 ".X" ".Y" ".Z" ""
entries tc484da7720 "" ".ANY"
entries tc529fd024d reserved ".R" reserved ".RG" reserved *11 ""
entries tc533d2f502 ".U8" ".S8"
entries tc541a2ce19 "w1" *15 "w2" "w1" *32 rejected *16
entries tc5d9900338 ".RCP64H" ".RSQ64H"
entries tc6b1e11a45 "" ".IGNOREKILL"
entries tc7cddb743d "UR0" "UR1" "UR2" "UR3" "UR4" "UR5" "UR6" "UR7" "UR8" "UR9" "UR10" "UR11" "UR12" "UR13" "UR14" "UR15" "UR16" "UR17" "UR18" "UR19" "UR20" "UR21" "UR22" "UR23" "UR24" "UR25" "UR26" "UR27" "UR28" "UR29" "UR30" "UR31" "UR32" "UR33" "UR34" "UR35" "UR36" "UR37" "UR38" "UR39" "UR40" "UR41" "UR42" "UR43" "UR44" "UR45" "UR46" "UR47" "UR48" "UR49" "UR50" "UR51" "UR52" "UR53" "UR54" "UR55" "UR56" "UR57" "UR58" "UR59" rejected *3 "UR60"
entries tc7d8692bd2 ".SC" "" ".ALL" "" *3 ".MMIO" ""
entries tc802175157 "" ".XORSIGN"
entries tc8496fed22 ".U32" ""
entries tc857841e3b "" "gsb0" "" reserved "" reserved "" reserved "" reserved "" reserved "" reserved "" reserved
entries tc904c2624a ".F" ".LT" ".EQ" ".LE" ".GT" ".NE" ".GE" ".NUM" ".NAN" ".LTU" ".EQU" ".LEU" ".GTU" ".NEU" ".GEU" ".T"
entries tc9362fa972 other *16 "THREAD_STATE_ENUM.0" "THREAD_STATE_ENUM.1" "THREAD_STATE_ENUM.2" "THREAD_STATE_ENUM.3" "THREAD_STATE_ENUM.4" "TRAP_RETURN_PC.LO" "TRAP_RETURN_PC.HI" "TRAP_RETURN_MASK" "MEXITED" "MKILL" "MACTIVE" "MATEXIT" "OPT_STACK" "API_CALL_DEPTH" "ATEXIT_PC.LO" "ATEXIT_PC.HI" "MCOLLECTIVE" reserved *31
entries tc9ac7f599b "r2/2" *3 "r1"
entries tc9d8f15a51 ".64x8x16" ".64x16x16" ".64x24x16" ".64x32x16" ".64x40x16" ".64x48x16" ".64x56x16" ".64x64x16" ".64x72x16" ".64x80x16" ".64x88x16" ".64x96x16" ".64x104x16" ".64x112x16" ".64x120x16" ".64x128x16" ".64x136x16" ".64x144x16" ".64x152x16" ".64x160x16" ".64x168x16" ".64x176x16" ".64x184x16" ".64x192x16" ".64x200x16" ".64x208x16" ".64x216x16" ".64x224x16" ".64x232x16" ".64x240x16" ".64x248x16" ".64x256x16" ".64x8x8" ".64x16x8" ".64x24x8" ".64x32x8" ".64x40x8" ".64x48x8" ".64x56x8" ".64x64x8" ".64x72x8" ".64x80x8" ".64x88x8" ".64x96x8" ".64x104x8" ".64x112x8" ".64x120x8" ".64x128x8" ".64x136x8" ".64x144x8" ".64x152x8" ".64x160x8" ".64x168x8" ".64x176x8" ".64x184x8" ".64x192x8" ".64x200x8" ".64x208x8" ".64x216x8" ".64x224x8" ".64x232x8" ".64x240x8" ".64x248x8" ".64x256x8" reserved *64
entries tca30658d9a "" *16 omitted "" *6 omitted "" *8
entries tca53ff49a8 ".BYPASS" ""
entries tca66330e95 "r2" "r4/4" "r6" "r8" "r10" "r12" "r14" "r16" "r18" "r20" "r22" "r24" "r26" "r28" "r30" "r32" "r34" "r36" "r38" "r40" "r42" "r44" "r46" "r48" "r50" "r52" "r54" "r56" "r58" "r60" "r62" "r64" "r2" *32 "r4/4" "r8" "r12" "r16" "r20" "r24" "r28" "r32" "r36" "r40" "r44" "r48" "r52" "r56" "r60" "r64" "r68" "r72" "r76" "r80" "r84" "r88" "r92" "r96" "r100" "r104" "r108" "r112" "r116" "r120" "r124" "r128" "r4/4" "r8" "r12" "r16" "r20" "r24" "r28" "r32" "r36" "r40" "r44" "r48" "r52" "r56" "r60" "r64" "r68" "r72" "r76" "r80" "r84" "r88" "r92" "r96" "r100" "r104" "r108" "r112" "r116" "r120" "r124" "r128"
entries tcb7e5085fb "w1" "w2" "w3" "w4"
entries tcc28e13e81 "" ".MULTICAST"
entries tcc77e755a3 "" ".F16" ".BF16" rejected
entries tcd17d05be9 "" ".RELU"
entries tcd5ac0b9a2 "r1" *3 "r2" "r1" "r2" "r1" *2 "r2" *3 "r1" "r2" "r1" "r2" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" rejected *8 "r2" *3 "r1" "r2" "r1" "r2" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r4" "r1" "r4" "r1" "r4" "r1" "r4" "r1" rejected *8
entries tcd5b4494b2 "" ".16x2"
entries tcd73733997 "" rejected *4 ".STRONG.SM" rejected ".STRONG.GPU" rejected *2 ".STRONG.SYS" rejected *5
entries tcd7a5ce284 ".F16" ".F32"
entries tce10748bc6 reserved *3 ""
entries tcee0bffe3c "r2" *3 "r1"
entries td00f1fd0e6 rejected ".F16" ".F32" rejected ".BF16" rejected *3
entries td07ec94ab9 ".M88" ".MT88"
entries td0932760d0 ".88128" ".168128" ".168256" reserved
entries td0c2f48b9f "" ".IL" ".IS" ".ISL"
entries td11000cfb2 "" ".OR"
entries td1331bb526 ".IVALL" other rejected ".WBALL"
entries td19e98b70a "" ".REGOFFSET"
entries td28ac78b71 "r4" *2 "r2" *2 "r3" *2 "r2" *2 "r4" "r5" rejected *2 "r3" "r4" rejected *2
entries td2c5034f82 "" ".CLEAR"
entries td2fed19129 "" ".CONSTANT.PRIVATE" ".CONSTANT.CTA" ".CONSTANT.CTA.PRIVATE" ".CONSTANT" ".STRONG.SM" ".STRONG.GPU.PRIVATE" ".STRONG.GPU" ".MMIO.GPU" ".CONSTANT.SM" ".STRONG.SYS" ".CONSTANT.SM.PRIVATE" ".MMIO.SYS" ".CONSTANT.VC" ".CONSTANT.VC.PRIVATE" ".CONSTANT.GPU"
entries td31bfa2526 "r1" "r2" "r3" "r4" "r5" rejected *3
entries td3bb9e2e71 ".IDX" ".UP" ".DOWN" ".BFLY"
entries td4a328fe36 "" *8 omitted *6 "" omitted
entries td7925731e0 "" ".SCR"
entries td804f9b509 "" ".U16" ".32" reserved
entries td8362f6fb2 ".EF" "" ".EL" ".LU" ".EU" ".NA" reserved *2
entries td9243a0601 "r1" *2 "r2" *2 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" "r2" *3 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" "r2" *3 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" "r2" *3 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" "r2" *3 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" "r2" *3 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" "r2" *3 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" "r1" "r2" *3 "r3" "r2" "r3" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2" *3 "r3" "r2" "r4" "r2" "r4" "r2" *3 "r3" "r2" rejected *2 "r4" "r2"
entries tda11e85bea "w2" "w4/4"
entries tdadce70029 "r1" *7 "r2" "r1" *3 "r2" "r1" *2 "r2" "r1" *2 "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" "r1" *2 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 rejected *16 "r1" "r2" "r1" "r2" "r1" "r2" *2 "r1" *2 "r2" *2 "r1" *2 "r2" "r1" *2 "r2" "r3" "r2" "r1" "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r2" "r3" "r1" *2 "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 "r3" "r4" "r1" *2 rejected *16
entries tdae6927634 "" ".CONSTANT.PRIVATE" ".CONSTANT.CTA" ".CONSTANT.CTA.PRIVATE" ".STRONG.SM.PRIVATE" ".STRONG.SM" ".STRONG.GPU.PRIVATE" ".STRONG.GPU" ".MMIO.GPU" ".CONSTANT.SM" ".STRONG.SYS" ".CONSTANT.SM.PRIVATE" ".MMIO.SYS" ".CONSTANT.VC" ".CONSTANT.VC.PRIVATE" ".CONSTANT.GPU"
entries tdb49267738 "" ".U" ".C" ".I"
entries tdb597812d9 "1D" "2D" "3D" "CUBE" "ARRAY_1D" "ARRAY_2D" reserved "ARRAY_CUBE"
entries tdc7fe209f8 "w1" "w2" rejected "w4"
entries tdc8b942d27 ".U32" "" ".U16x2" ".S16x2"
entries tdd44d3871a ".IGN" "" ".TRAP" reserved
entries tdd4b4aa76f "" reserved "" *2
entries tdd687b6f1a "" ".NODEP"
entries tddc5a95d25 ".32" reserved ".64" reserved *5
entries tdde81af672 ".U8" ".S8" ".U16" ".S16" ".U32" "" reserved *2
entries tde0cdea74f "" rejected other ".HI.SX32"
entries tdeb8a9a4d2 ".64x8x16" ".64x16x16" ".64x24x16" ".64x32x16" ".64x40x16" ".64x48x16" ".64x56x16" ".64x64x16" ".64x72x16" ".64x80x16" ".64x88x16" ".64x96x16" ".64x104x16" ".64x112x16" ".64x120x16" ".64x128x16" ".64x136x16" ".64x144x16" ".64x152x16" ".64x160x16" ".64x168x16" ".64x176x16" ".64x184x16" ".64x192x16" ".64x200x16" ".64x208x16" ".64x216x16" ".64x224x16" ".64x232x16" ".64x240x16" ".64x248x16" ".64x256x16" reserved *32 ".64x8x32" ".64x16x32" ".64x24x32" ".64x32x32" ".64x40x32" ".64x48x32" ".64x56x32" ".64x64x32" ".64x72x32" ".64x80x32" ".64x88x32" ".64x96x32" ".64x104x32" ".64x112x32" ".64x120x32" ".64x128x32" ".64x136x32" ".64x144x32" ".64x152x32" ".64x160x32" ".64x168x32" ".64x176x32" ".64x184x32" ".64x192x32" ".64x200x32" ".64x208x32" ".64x216x32" ".64x224x32" ".64x232x32" ".64x240x32" ".64x248x32" ".64x256x32" reserved *32
entries tdee0045831 "" ".RM" ".RP" ".RZ"
entries tdf48f69827 "r1" "r2" "r1" *2 "r4" rejected "r4" rejected "r1" "r2" "r1" *2 "r4" rejected "r4" rejected "r1" *3 "r2" "r4" rejected "r4" rejected "r1" *3 "r2" "r4" rejected "r4" rejected "r1" "r2" "r1" *2 "r4" rejected "r4" rejected "r1" *3 "r2" "r4" rejected "r4" rejected "r1" "r2" "r1" *2 "r4" rejected "r4" rejected *9
entries tdf541d824e "" ".NAN"
entries tdfb375950b "" ".FMZ" ".FTZ" ".OOB"
entries te0d57689e9 "?"
entries te1361c6a79 ".32" ""
entries te2134ac934 ".PF1" ".PF2" ".WB" ".IV" other ".RS" other *3 ".PML2" ".DML2" ".RML2" rejected *4
entries te23d5ae5d4 ".CTA" ".SM" ".GPU" ".SYS" reserved ".VC" ".CTA" reserved
entries te27ab2d521 ".F16" ".BF16" rejected ".TF32" ".E5M2" ".E4M3" reserved *2
entries te2940d876f "w4/4" "w8/4" *3
entries te2e195d720 "r1" "r2" "r4/4" rejected
entries te2ef9cdda0 "w1" *2 "w2" "w1" *2 "w2" "w1" "w2"
entries te3037a6ce0 "" ".TRYWAIT"
entries te3feda6d8f "" ".U" ".DIV" ".CONV" "" ".U.ANY" ".DIV" ".CONV"
entries te48ee208b8 rejected ".EMIT" ".CUT" ".EMIT_THEN_CUT"
entries te4f3d75aa4 reserved ".LZ" reserved ".LL" reserved *4
entries te5da649d51 ".1688" ".16816" reserved ".16832"
entries te648122538 "" reserved *2 ".ATTR"
entries te6591c4821 "r1" *2 "r2" "r1" "r3" "r2" rejected *2 "r2" "r1" "r3" "r2" rejected *4 "r1" *2 "r2" *2 "r3" "r2" rejected *2 "r2" *2 "r3" "r2" rejected *4 "r1" *2 "r2" *2 "r3" "r2" rejected *2 "r2" *2 "r3" "r2" rejected *4 "r1" "r2" *3 "r3" "r2" rejected *2 "r2" *2 "r3" "r2" rejected *4 "r1" *2 "r2" *2 "r3" "r2" rejected *2 "r2" *2 "r3" "r2" rejected *4 "r1" "r2" *3 "r3" "r2" rejected *2 "r2" *2 "r3" "r2" rejected *4 "r1" "r2" *3 "r3" "r2" rejected *2 "r2" *2 "r3" "r2" rejected *4 "r1" "r2" *3 "r3" "r2" rejected *2 "r2" *2 "r3" "r2" rejected *4
entries te718fb463c "r2/2" "r4/4" "r8/4" "r16"
entries te82af7f621 "w1" "w2/2"
entries te987b12a4a "" ".NODEC"
entries tea6f628f13 "" ".E"
entries tebfad539ab "" ".AOFFI"
entries tecbe32e39c "r4" "r8" "r12" "r16" "r24" "r32" "r40" "r48" "r56" "r64" "r72" "r80" "r88" "r96" "r104" "r112" "r120" "r128" rejected *14 "r4" "r8" "r12" "r16" "r24" "r32" "r40" "r48" "r56" "r64" "r72" "r80" "r87" *6 rejected *14 "r4" "r8" "r12" "r16" "r24" "r32" "r40" "r48" "r56" "r64" "r72" "r80" "r87" *6 rejected *14 "r4" "r8" "r12" "r16" "r24" "r32" "r40" "r48" "r56" "r64" "r72" "r80" "r87" *6 rejected *14
entries tecfbc1368e "" *3 rejected "" rejected *3 "" rejected "" rejected *5 "" rejected *15 "" rejected "" rejected "" rejected *3 "" rejected "" rejected *5 "" *16
entries tee340ad5ba "" ".SATFINITE"
entries tee51f65dfc rejected *4 ".F16.F32.MERGE_C" rejected ".F32.MERGE_C" rejected *5 ".F32.MERGE_C" rejected ".F32.MERGE_C" rejected *2 ".F16.F16.UNPACK_B_MERGE_C" rejected ".F16.UNPACK_B_MERGE_C" other rejected other rejected *2 ".F16.UNPACK_B_MERGE_C" rejected ".F16.UNPACK_B_MERGE_C" other rejected other rejected
entries tef7f3a0f25 ".U8" ".U2" ".S8" ".S2" ".U16" ".U4" ".S16" ".S4"
entries tf042f17be5 ".ADD" ".MIN" ".MAX" ".INC" ".DEC" ".AND" ".OR" ".XOR"
entries tf157923324 "" ".NOINC"
entries tf2a8009044 "SR_LANEID" "SR_CLOCK" "SR_VIRTCFG" "SR_VIRTID" "SR4" "SR5" "SR6" "SR7" "SR8" "SR9" "SR10" "SR11" "SR12" "SR13" "SR14" "SR_ORDERING_TICKET" "SR_PRIM_TYPE" "SR_INVOCATION_ID" "SR_Y_DIRECTION" "SR_THREAD_KILL" "SM_SHADER_TYPE" "SR_DIRECTCBEWRITEADDRESSLOW" "SR_DIRECTCBEWRITEADDRESSHIGH" "SR_DIRECTCBEWRITEENABLED" "SR_SW_SCRATCH" "SR_MACHINE_ID_1" "SR_MACHINE_ID_2" "SR_MACHINE_ID_3" "SR_AFFINITY" "SR_INVOCATION_INFO" "SR_WSCALEFACTOR_XY" "SR_WSCALEFACTOR_Z" "SR_TID" "SR_TID.X" "SR_TID.Y" "SR_TID.Z" "SR36" "SR_CTAID.X" "SR_CTAID.Y" "SR_CTAID.Z" "SR_NTID" "SR_CirQueueIncrMinusOne" "SR_NLATC" "SR43" "SR_SM_SPA_VERSION" "SR_MULTIPASSSHADERINFO" "SR_LWINHI" "SR_SWINHI" "SR_SWINLO" "SR_SWINSZ" "SR_SMEMSZ" "SR_SMEMBANKS" "SR_LWINLO" "SR_LWINSZ" "SR_LMEMLOSZ" "SR_LMEMHIOFF" "SR_EQMASK" "SR_LTMASK" "SR_LEMASK" "SR_GTMASK" "SR_GEMASK" "SR_REGALLOC" "SR_BARRIERALLOC" "SR63" "SR_GLOBALERRORSTATUS" "SR_CGAERRORSTATUS" "SR_WARPERRORSTATUS" "SR_VIRTUALSMID" "SR_VIRTUALENGINEID" "SR69" "SR70" "SR71" "SR72" "SR73" "SR74" "SR75" "SR76" "SR77" "SR78" "SR79" "SR_CLOCKLO" "SR_CLOCKHI" "SR_GLOBALTIMERLO" "SR_GLOBALTIMERHI" "SR_ESR_PC" "SR_ESR_PC_HI" "SR86" "SR87" "SR88" "SR89" "SR90" "SR91" "SR92" "SR93" "SR94" "SR95" "SR_HWTASKID" "SR_CIRCULARQUEUEENTRYINDEX" "SR_CIRCULARQUEUEENTRYADDRESSLOW" "SR_CIRCULARQUEUEENTRYADDRESSHIGH" "SR_PM0" "SR_PM_HI0" "SR_PM1" "SR_PM_HI1" "SR_PM2" "SR_PM_HI2" "SR_PM3" "SR_PM_HI3" "SR_PM4" "SR_PM_HI4" "SR_PM5" "SR_PM_HI5" "SR_PM6" "SR_PM_HI6" "SR_PM7" "SR_PM_HI7" "SR_SNAP_PM0" "SR_SNAP_PM_HI0" "SR_SNAP_PM1" "SR_SNAP_PM_HI1" "SR_SNAP_PM2" "SR_SNAP_PM_HI2" "SR_SNAP_PM3" "SR_SNAP_PM_HI3" "SR_SNAP_PM4" "SR_SNAP_PM_HI4" "SR_SNAP_PM5" "SR_SNAP_PM_HI5" "SR_SNAP_PM6" "SR_SNAP_PM_HI6" "SR_SNAP_PM7" "SR_SNAP_PM_HI7" "SR_VARIABLE_RATE" "__HIR0X000" "SR_WARPGROUP_INFO" "SR_WARPGROUPID" "SR_CgaCtaId" "SR_GpcLocalCgaId" "SR138" "SR_CTARegPoolSz" "SR140" "SR141" "SR142" "SR143" "SR144" "SR145" "SR146" "SR147" "SR148" "SR149" "SR150" "SR151" "SR152" "SR153" "SR154" "SR155" "SR156" "SR157" "SR158" "SR159" "SR160" "SR161" "SR162" "SR163" "SR164" "SR165" "SR166" "SR167" "SR168" "SR169" "SR170" "SR171" "SR172" "SR173" "SR174" "SR175" "SR176" "SR177" "SR178" "SR179" "SR180" "SR181" "SR182" "SR183" "SR184" "SR185" "SR186" "SR187" "SR188" "SR189" "SR190" "SR191" "SR192" "SR193" "SR194" "SR195" "SR196" "SR197" "SR198" "SR199" "SR200" "SR201" "SR202" "SR203" "SR204" "SR205" "SR206" "SR207" "SR208" "SR209" "SR210" "SR211" "SR212" "SR213" "SR214" "SR215" "SR216" "SR217" "SR218" "SR219" "SR220" "SR221" "SR222" "SR223" "SR224" "SR225" "SR226" "SR227" "SR228" "SR229" "SR230" "SR231" "SR232" "SR233" "SR234" "SR235" "SR236" "SR237" "SR238" "SR239" "SR240" "SR241" "SR242" "SR243" "SR244" "SR245" "SR246" "SR247" "SR248" "SR249" "SR250" "SR251" "SR252" "SR253" "SR254" "SRZ"
entries tf2aa9bcaa2 "" ".U" ".DIV" ".CONV"
entries tf35e028cf0 "" ".SYNCS"
entries tf48bcbd1ca "r1" *12 rejected *2 "r1" "r2" "r1" *5 "r2" "r1" "r2" "r1" *3 "r2" rejected *2 "r1" *7 "r2" "r1" "r2" "r1" *3 "r2" rejected *2 "r1" *2 "r2" "r1" "r2" *3 "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" *13 rejected *2 "r1" "r2" "r1" *5 "r2" "r1" "r2" "r1" *3 "r2" rejected *2 "r1" *7 "r2" "r1" "r2" "r1" *3 "r2" rejected *2 "r1" *2 "r2" "r1" "r2" *3 "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" *6 "r2" "r1" "r2" "r1" *3 "r2" rejected *2 "r1" *2 "r2" "r1" "r2" *3 "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r2" "r1" "r2" *3 "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r3" "r2" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" *6 "r2" "r1" "r2" "r1" *3 "r2" rejected *2 "r1" *2 "r2" "r1" "r2" *3 "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r2" "r1" "r2" *3 "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r3" "r2" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" *6 "r2" "r1" "r2" "r1" *4 rejected *2 "r1" "r2" "r1" *3 "r2" "r1" *7 "r2" rejected *2 "r1" *5 "r2" "r1" *7 "r2" rejected *2 "r1" *2 "r2" *3 "r1" "r2" "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" *4 "r2" "r1" *7 "r2" rejected *2 "r1" *2 "r2" *3 "r1" "r2" "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r2" *3 "r1" "r2" "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" "r3" "r1" rejected *2 "r3" "r1" *6 "r2" "r1" "r2" "r1" *4 rejected *2 "r1" "r2" "r1" *3 "r2" "r1" *7 "r2" rejected *2 "r1" *5 "r2" "r1" *7 "r2" rejected *2 "r1" *2 "r2" *3 "r1" "r2" "r1" "r2" "r1" "r2" *3 "r1" rejected *2 "r2" "r1" rejected *64
entries tf64f1eef9e rejected ".F16" ".F32" ".F64" ".BF16" rejected *3
entries tf695b1a3e7 "1D" "2D" reserved *2 "ARRAY_1D" "ARRAY_2D" reserved *2
entries tf79d8e4e6b "" "!"
entries tf7e0c45e1f ".U64" ".S64"
entries tf8616684b3 ".M88" ".MT88" ".M816" ".M832"
entries tfa5dc5ca3c "r2/2" *2 rejected "r4" "r2/2" "r4" rejected "r2/2"
entries tfa5fa4cb8a "" ".S32" ".U64" ".F32.FTZ.RN" ".F16x2.RN" ".S64" ".SD32" ".SD64"
entries tfad86200cc "" ".negA"
entries tfadd12ad54 "r1" "r2" "r3" "r4"
entries tfaef59ef91 "" ".KEEPREFCOUNT" ".PREEMPTED" reserved
entries tfb316baf98 "r4" "r80" rejected "r8" "r88" rejected "r12" "r96" rejected "r16" "r104" rejected "r24" "r112" rejected "r32" "r120" rejected "r40" "r128" rejected "r48" rejected *2 "r56" rejected *2 "r64" rejected *2 "r72" rejected "r4" "r80" rejected "r8" "r88" rejected "r12" "r96" rejected "r16" "r104" rejected "r24" "r112" rejected "r32" "r120" rejected "r40" "r128" rejected "r48" rejected *2 "r56" rejected *2 "r64" rejected *2 "r72" rejected "r4" "r80" rejected "r8" "r88" rejected "r12" "r96" rejected "r16" "r104" rejected "r24" "r112" rejected "r32" "r120" rejected "r40" "r128" rejected "r48" rejected *2 "r56" rejected *2 "r64" rejected *2 "r72" rejected "r4" "r80" rejected "r8" "r88" rejected "r12" "r96" rejected "r16" "r104" rejected "r24" "r112" rejected "r32" "r120" rejected "r40" "r127" rejected "r48" rejected *2 "r56" rejected *2 "r64" rejected *2 "r72" rejected
entries tfb3a954165 "r2" "r4/4"
entries tfb7533f5dc "r4" "r8" "r12" "r16" "r24" "r32" "r40" "r48" "r56" "r64" "r72" "r80" "r88" "r96" "r104" "r112" "r120" "r128" rejected *14 "r4" "r8" "r12" "r16" "r24" "r32" "r40" "r48" "r56" "r64" "r72" "r80" "r88" "r96" "r104" "r112" "r120" "r123" rejected *14
entries tfc609b3819 "" ".MS"
entries tfcabb6a1fc "" ".BA"
entries tfd3e92eeed "" ".S32" ".64" ".S64" reserved *4
entries tfd855901e6 "" ".LZ" ".LB" ".LL" ".LC" ".LB.LC" ".LC.FDV" reserved
entries tfe45eb4083 "" *5 rejected "" rejected "" *4 rejected *4 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries tffe9d5f844 ".F16x2" ".F16x4" ".F16x8" ".BF16x2" ".BF16x4" ".BF16x8" reserved *6 ".F32" ".F32x2" ".F32x4" ".F64"

form ACQBULK 0-11=0x82e 91=0x0
 guard tae0b382447 12-15
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000000 0x782e at 0x140
 uses 4444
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
  register UR 24-29 zero addend
  integer 40-50 signed addend omit t6eab4eba52 40-50=0x0
  text "]"
 operand omit t6eab4eba52 32-39=0xff
  register R 32-39 zero
 rule tdd4b4aa76f 76 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by tcb7e5085fb 74-75
  touches UR 24-29 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form ARRIVES 0-11=0x9b0 72-75=0xa 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 text ".LDGSTSBAR"
 text ".64"
 choice tb364a6e500 70-71
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe40008000a47 0x1300000ff0079b0 at 0x21f0
 uses 1605
 modifier-uses ".LDGSTSBAR" 1605
 modifier-uses ".64" 1605
 modifier-uses ".ARVCNT" 1605
 access
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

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
  register UR 24-29 zero addend
  integer 40-50 signed addend omit t6eab4eba52 40-50=0x0
  text "]"
 operand
  register R 32-39 zero
 operand omit t6eab4eba52 64-71=0xff
  register R 64-71 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 24-29 zero by t42c81bfd27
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
 example 0xea800001ee100 0x70405738a at 0xd0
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
 example 0x21162000010e50a 0x80406738b at 0xb0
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

form ATOM 0-11=0x98a 71=0x0 91=0x1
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
  choice t438026e234 70
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule ta7d63aac8b 70,72 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x2116200081ee104 0xff05898a at 0xf0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 24-31 zero by t617e8e4046 70
  touches UR 64-69 zero by t617e8e4046 72
  touches R 32-39 zero by t5ffd57a59f 74-75

form ATOM 0-11=0x98a 70-72=0x7 91=0x1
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
  register UR 64-69 zero addend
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
 example 0x20ea800081ee1c4 0x70405798a at 0xa0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches UR 64-69 zero by ta8c026c532
  touches R 24-31 zero by ta8c026c532
  touches R 32-39 zero by t5ffd57a59f 74-75

form ATOM 0-11=0x9a2 70-72=0x7 87=0x0 91=0x1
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
  register UR 64-69 zero addend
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
 example 0x20362000810f3c4 0x7040079a2 at 0xa0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t4730120b1a 73-76
  touches UR 64-69 zero by ta8c026c532
  touches R 24-31 zero by ta8c026c532
  touches R 32-39 zero by tb5e71888f2 73-76

form ATOM 0-11=0x9a2 71=0x0 87=0x0 91=0x1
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
  choice t438026e234 70
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule ta7d63aac8b 70,72 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t4730120b1a 73-76
  touches R 24-31 zero by t617e8e4046 70
  touches UR 64-69 zero by t617e8e4046 72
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
  choice t438026e234 70
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule tc1d8db2135 70 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t667c1f7123 74
  touches R 24-31 zero by t617e8e4046 70
  touches UR 64-69 zero by ta8c026c532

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
 example 0x32800001eff00 0x4000686ff73a3 at 0x7eb0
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
 fill seen
 example 0x1fe200041ee100 0x502ff73a8 at 0x120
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
 example 0xea400001ee105 0x4060573a9 at 0xbc0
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

form ATOMG 0-11=0x9a3 70-72=0x7 87=0x0 91=0x1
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
  register UR 64-69 zero addend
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
 example 0x20ea800081ef3c4 0x7040579a3 at 0xa0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t4730120b1a 73-76
  touches UR 64-69 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches R 32-39 zero by t5b28c3bb91 73-76

form ATOMG 0-11=0x9a3 71=0x0 87=0x0 91=0x1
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
  choice t438026e234 70
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule ta7d63aac8b 70,72 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t4730120b1a 73-76
  touches R 24-31 zero by tb22651c830 70
  touches UR 64-69 zero by tb22651c830 72
  touches R 32-39 zero by t5b28c3bb91 73-76

form ATOMG 0-11=0x9a8 71=0x0 91=0x1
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
  choice t438026e234 70
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule ta7d63aac8b 70,72 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 24-31 zero by tb22651c830 70
  touches UR 64-69 zero by tb22651c830 72
  touches R 32-39 zero by ta87e4d4036 74-75

form ATOMG 0-11=0x9a8 70-72=0x7 91=0x1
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
  register UR 64-69 zero addend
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
 example 0xea200081ee1d0 0x7020279a8 at 0x230
 uses 9328
 modifier-uses ".E" 9328
 modifier-uses ".ADD" 9168 ".MAX" 96 ".MIN" 64
 modifier-uses "" 9328
 modifier-uses "" 9232 ".S32" 96
 modifier-uses ".STRONG.GPU" 9328
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches UR 64-69 zero by t2e0fa41530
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
 example 0x3e40000000000 0x80bff738c at 0xee0
 uses 12
 modifier-uses ".ADD" 12
 modifier-uses "" 12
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
 example 0xe240001800406 0x40b06738d at 0x140
 access
  touches R 16-23 zero by t1ba5ecdc01 74-75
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
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x210a20008000006 0xff05898c at 0xc0
 uses 1
 modifier-uses ".MAX" 1
 modifier-uses ".S32" 1
 access
  touches R 16-23 zero by t1ba5ecdc01 74-75
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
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
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe8000d80003f 0xbff7f8c at 0x1250
 uses 15
 modifier-uses ".POPC.INC.32" 15
 access
  touches R 16-23 zero by t667c1f7123 74
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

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
 example 0xee40000004000 0xff731c at 0x170
 uses 458
 modifier-uses ".RESULT" 458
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
 example 0x3ec0000002000 0x50000731d at 0xc0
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
 example 0x9ec0000010000 0x200030000751d at 0xe7f0
 uses 7710
 modifier-uses ".ARV" 1236 ".SYNC" 6474
 modifier-uses "" 1236 ".DEFER_BLOCKING" 6474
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
 example 0x20fec0000010000 0x4000000000791d at 0x90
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
 uses 66982
 modifier-uses ".ARV" 24 ".SYNC" 66958
 modifier-uses "" 24 ".DEFER_BLOCKING" 66958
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
 example 0xfec0004014800 0x7b1d at 0x26a0
 uses 458
 modifier-uses ".RED.AND" 100 ".RED.OR" 358
 modifier-uses ".DEFER_BLOCKING" 458
 access
  touches P 87-89 zero by t42c81bfd27

form BGMMA 0-11=0x9f2 77-78=0x2 80=0x1 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice t8c8b933146 53-58
 text ".AND"
 text ".POPC"
 operand
  register R 16-23 zero
 operand
  text "gdesc["
  register UR 24-29 zero addend
  text "]"
 operand
  register R 64-71 zero
 operand omit tca30658d9a 84-86,90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  choice tb10b72e70a 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe60008014018 0x41879f2 at 0x140
 access
  touches R 16-23 zero by t6f5c187cbc 53-57
  touches UR 24-29 zero by ta9c5a13906
  touches R 64-71 zero by tfb7533f5dc 53-57 16-23=0xff
  touches UP 87-89 zero invert=0x7 by t42c81bfd27

form BGMMA 0-11=0xdf2 77-78=0x2 80=0x1 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice t8c8b933146 53-58
 text ".AND"
 text ".POPC"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  text "gdesc["
  register UR 32-37 zero addend
  text "]"
 operand
  register R 64-71 zero
 operand omit tca30658d9a 84-86,90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  choice tb10b72e70a 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t6f5c187cbc 53-57
  touches R 24-31 zero by ta9c5a13906
  touches UR 32-37 zero by ta9c5a13906
  touches R 64-71 zero by tecbe32e39c 53-57 16-23=0xff 24-31=0xff
  touches UP 87-89 zero invert=0x7 by t42c81bfd27

form BMMA 0-11=0x23d 73-74=0x2 77-78=0x2 80=0x1 91=0x0
 guard tae0b382447 12-15
 choice td0932760d0 75-76
 text ".AND"
 text ".POPC"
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
 fill seen
 example 0xfe800000144ff 0x40704723d at 0x170
 access
  touches R 16-23 zero by t235315def9 75-76
  touches R 24-31 zero by t5ffd57a59f 75-76
  touches R 32-39 zero by t617e8e4046 76
  touches R 64-71 zero by t228bf48d58 75-76
  touches UP 87-89 zero invert=0x7 by t42c81bfd27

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

form BMOV 0-11=0xb56 28-29=0x0 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".32"
 choice t324310af88 84
 operand
  register B 24-27
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form BMOV 0-11=0xb56 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".32"
 choice t324310af88 84
 operand
  choice tc9362fa972 24-29
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form BMOV 0-11=0xb57 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".64"
 operand
  text "ATEXIT_PC"
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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

form BMOV 0-11=0xb56 28-29=0x0 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".32"
 choice t324310af88 84
 operand
  register B 24-27
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by ta8c026c532

form BMOV 0-11=0xb56 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".32"
 choice t324310af88 84
 operand
  choice tc9362fa972 24-29
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by ta8c026c532

form BMOV 0-11=0xb57 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".64"
 operand
  text "ATEXIT_PC"
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by ta8c026c532

form BMOV 0-11=0xd56 28-29=0x0 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".32"
 choice t324310af88 84
 operand
  register B 24-27
 operand
  register UR 32-37 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by t42c81bfd27

form BMOV 0-11=0xd56 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".32"
 choice t324310af88 84
 operand
  choice tc9362fa972 24-29
 operand
  register UR 32-37 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by t42c81bfd27

form BMOV 0-11=0xd57 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".64"
 operand
  text "ATEXIT_PC"
 operand
  register UR 32-37 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by ta8c026c532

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
 example 0xfe40000000000 0xc090c721b at 0x440
 uses 12
 modifier-uses "" 12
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
 example 0x21fca0000000000 0x300005781b at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form BMSK 0-11=0xa1b 91=0x0
 guard tae0b382447 12-15
 choice ta004acd767 75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form BMSK 0-11=0xa1b 91=0x1
 guard tae0b382447 12-15
 choice ta004acd767 75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form BMSK 0-11=0xc1b 91=0x1
 guard tae0b382447 12-15
 choice ta004acd767 75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-37 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca0008000000 0x600057c1b at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form BPT 0-11=0x95c 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t31c63b655d 84-86
 operand omit t6eab4eba52 34-36=0x0
  integer 34-36
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000300000 0x40000795c at 0x160
 uses 838
 modifier-uses ".TRAP" 838
 access

form BRA 0-11=0x947 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t06004ddc07 85-86
 choice te3feda6d8f 32-33,84
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfea0003800000 0x800547947 at 0x1660
 uses 990568
 modifier-uses "" 990568
 modifier-uses "" 990551 ".U" 2 ".U.ANY" 15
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
 example 0xfea000b800000 0x100047547 at 0xd0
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
  choice t1d3b183606 30
  register UR 24-29 zero
 operand
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfec000b800000 0x22042c7947 at 0x2640
 uses 3527
 modifier-uses "" 3527
 modifier-uses ".DIV" 3527
 access
  touches P 87-89 zero by t42c81bfd27
  touches UR 24-29 zero by t42c81bfd27

form BREAK 0-11=0x942 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register B 16-19
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfea0003800000 0x28942 at 0xd60
 uses 3499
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
 example 0xef00000000000 0x7301 at 0x2db0
 uses 38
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

form BREV 0-11=0xb01 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form BREV 0-11=0xb01 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by ta8c026c532

form BREV 0-11=0xd01 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register UR 32-37 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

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
 example 0xfea000383ffff 0xfffffff808dc7949 at 0x480
 uses 22
 modifier-uses "" 22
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
  register UR 24-29 zero
 operand spaced omit t6eab4eba52 16-23,34-81=0x0
  integer 16-23,34-81 signed shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe4000b83ffff 0xfffffffc04cc7958 at 0xc0
 access
  touches P 87-89 zero by t42c81bfd27
  touches UR 24-29 zero by ta8c026c532

form BSSY 0-11=0x945 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register B 16-19
 operand
  integer 34-63 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfee0003800000 0x1b5000017945 at 0xcd0
 uses 257287
 access
  touches P 87-89 zero by t42c81bfd27

form BSYNC 0-11=0x941 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register B 16-19
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfea0003800000 0x27941 at 0x1650
 uses 257287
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
 fill inferred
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
 example 0x21fea0003c3ffff 0xfffffffc02d07344 at 0xb0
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
 example 0x1fea0003c00000 0x1c004c7944 at 0x1640
 uses 11488
 modifier-uses ".REL" 11488
 modifier-uses ".NOINC" 11488
 access gaps t8b488b4196
  touches P 87-89 zero by te0d57689e9

form CALL 0-11=0xb43 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".ABS"
 choice tf157923324 86
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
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
  register UR 24-29 zero
 operand spaced omit t6eab4eba52 16-23,34-81=0x0
  integer 16-23,34-81 signed shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t8b488b4196
  touches P 87-89 zero by te0d57689e9
  touches UR 24-29 zero by te0d57689e9

form CALL 0-11=0x944 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".REL"
 choice tf157923324 86
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register UR 24-29 zero
 operand spaced
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t8b488b4196
  touches P 87-89 zero by te0d57689e9
  touches UR 24-29 zero by te0d57689e9

form CCTL 0-11=0x98f 24-31=0xff 80=0x0 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice tdb49267738 78-79
 choice t44124f771f 87-90
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe80002000000 0xff00798f at 0x5e10
 uses 11810
 modifier-uses "" 11810
 modifier-uses ".IVALL" 11810
 access

form CCTL 0-11=0x98f 24-31=0xff 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t11788d0049 78-80
 choice te2134ac934 87-90
 operand
  text "["
  integer 32-63 addend
  text "]"
 rule t972c12a51d 32-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form CCTL 0-11=0x98f 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t11788d0049 78-80
 choice tc145e2310a 87-90
 operand
  text "["
  register R 24-31 zero addend
  integer 32-63 signed addend omit t6eab4eba52 32-63=0x0
  text "]"
 rule t80fc7f1c28 24-31=0xff 32-63=0x0
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fe20000000100 0x400798f at 0x90
 access
  touches R 24-31 zero by t617e8e4046 72

form CCTL 0-11=0xd8f 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice t11788d0049 78-80
 choice tb8e5345f43 87-90
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 32-37 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t617e8e4046 72
  touches UR 32-37 zero by t617e8e4046 72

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
 example 0x20fe20000000000 0x7990 at 0x90
 access
  touches R 24-31 zero by t42c81bfd27

form CCTLL 0-11=0xd90 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice t6a7ba28ef8 87-90
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 32-37 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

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

form CCTLT 0-11=0xb91 85-86=0x1 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".IVTH"
 operand
  integer 54-58
 operand
  integer 40-53
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form CCTLT 0-11=0xd91 85-86=0x1 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 text ".IVTH"
 operand
  register UR 32-37 zero
 rule tba96fc1aed 32-37=0x3f
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by t42c81bfd27

form CGAERRBAR 0-11=0x5ab 91=0x0
 guard tae0b382447 12-15
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfec0000000000 0x75ab at 0x5e00
 uses 4516
 access

form CS2R 0-11=0x805 91=0x0
 guard tae0b382447 12-15
 choice te1361c6a79 80
 operand
  register R 16-23 zero
 operand
  choice tf2a8009044 72-79
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fc6000001ff00 0x47805 at 0x110
 uses 180503
 modifier-uses "" 180503
 access
  touches R 16-23 zero by te82af7f621 80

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
  choice t22cccaec69 109,122
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfd00000000002 0x20e7229 at 0xd20
 uses 91272
 modifier-uses "" 91272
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
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=11
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe40000000000 0xbff000000a0a7429 at 0xe90
 uses 2522
 modifier-uses "" 2522
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530

form DADD 0-11=0x629 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530

form DADD 0-11=0x629 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches UR 32-37 zero by t2e0fa41530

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
  register UR 32-37 zero
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000000 0xc020a7e29 at 0x1280
 uses 3195
 modifier-uses "" 3195
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches UR 32-37 zero by t2e0fa41530

form DEPBAR 0-11=0x91a 47=0x0 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 operand
  choice t553ab5ce7f 32-37
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc80000000000 0x3f0000791a at 0xb0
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
 example 0xfc80000000000 0x80c00000791a at 0x42f0
 uses 39483
 modifier-uses ".LE" 39483
 access

form DEPBAR 0-11=0xd1a 47=0x1 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".LE"
 operand
  choice tbf81fd1ce8 44-46
 operand
  register UR 32-37 zero
 operand
  choice t553ab5ce7f 38-43
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by t42c81bfd27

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
 fill seen
 example 0xfd00000000012 0x121212722b at 0xf00
 uses 291058
 modifier-uses "" 290844 ".RM" 121 ".RP" 93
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
 fill seen
 example 0x2fe20000000110 0x3ff000000c12742b at 0xed0
 uses 18605
 modifier-uses "" 18605
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches R 64-71 zero by t2e0fa41530

form DFMA 0-11=0x62b 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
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
 fill seen
 example 0xfd0000000000a 0xc0000000101a782b at 0xf30
 uses 1746
 modifier-uses "" 1746
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches R 64-71 zero by t2e0fa41530

form DFMA 0-11=0xa2b 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches R 64-71 zero by t2e0fa41530

form DFMA 0-11=0x62b 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches R 64-71 zero by t2e0fa41530
  touches UR 32-37 zero by t2e0fa41530

form DFMA 0-11=0xa2b 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches UR 32-37 zero by t2e0fa41530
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
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-37 zero
  choice t8398aa2e55 62
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000800000c 0xc100c7c2b at 0xf70
 uses 27064
 modifier-uses "" 27064
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches UR 32-37 zero by t2e0fa41530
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
  register UR 32-37 zero
  choice t8398aa2e55 62
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000800000c 0xc100c7e2b at 0xfa0
 uses 13737
 modifier-uses "" 13709 ".RP" 28
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches R 64-71 zero by t2e0fa41530
  touches UR 32-37 zero by t2e0fa41530

form DMMA 0-11=0x23f 91=0x0
 guard tae0b382447 12-15
 choice t9d8caa9e09 76-77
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
 fill seen
 example 0xf620000003008 0x682008723f at 0x2030
 uses 19528
 modifier-uses ".16x8x16" 9824 ".16x8x4" 1512 ".16x8x8" 768 ".8x8x4" 7424
 modifier-uses "" 19528
 access
  touches R 16-23 zero by te2940d876f 76-77
  touches R 24-31 zero by te718fb463c 76-77
  touches R 32-39 zero by t7335e9512d 76-77
  touches R 64-71 zero by t955dcc9cba 76-77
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
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfd00000000000 0x120a107228 at 0xf20
 uses 73631
 modifier-uses "" 73381 ".RP" 250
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
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=11
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000000 0x435000000a0a7828 at 0x3a70
 uses 2948
 modifier-uses "" 2948
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530

form DMUL 0-11=0xa28 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530

form DMUL 0-11=0xa28 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches UR 32-37 zero by t2e0fa41530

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
  register UR 32-37 zero
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfd00008000000 0x8020c7c28 at 0x3060
 uses 15778
 modifier-uses "" 15778
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches R 24-31 zero by t2e0fa41530
  touches UR 32-37 zero by t2e0fa41530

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
 fill seen
 example 0xfd00003f0e000 0xff0a00722a at 0x2e80
 uses 12322
 modifier-uses ".EQ" 568 ".GE" 48 ".GEU" 5101 ".GT" 326 ".GTU" 9 ".LT" 28 ".NAN" 500 ".NE" 112 ".NEU" 5630
 modifier-uses ".AND" 10801 ".OR" 1521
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
  choice t22cccaec69 109,122
 operand
  float 32-63 exponent=11
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x4fdc0003f02000 0x3ff000001000742a at 0xc0
 uses 1283
 modifier-uses ".EQ" 529 ".GE" 2 ".GEU" 57 ".GT" 16 ".GTU" 429 ".NEU" 250
 modifier-uses ".AND" 1269 ".OR" 14
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form DSETP 0-11=0x62a 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form DSETP 0-11=0x62a 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t2e0fa41530
  touches UR 32-37 zero by t2e0fa41530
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
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-37 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000bf0d000 0x8ff007e2a at 0x60
 uses 1948
 modifier-uses ".EQ" 291 ".GE" 464 ".GEU" 62 ".GT" 10 ".GTU" 68 ".LTU" 40 ".NE" 9 ".NEU" 1004
 modifier-uses ".AND" 1461 ".OR" 487
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t2e0fa41530
  touches UR 32-37 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form ELECT 0-11=0x82f 91=0x0
 guard tae0b382447 12-15
 choice tc6b1e11a45 85
 operand
  register P 81-83 zero
 operand
  register UR 16-21 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20003800000 0x3f782f at 0x70
 uses 1708
 modifier-uses "" 1708
 access
  touches P 81-83 zero by t7abc84a5e5
  touches UR 16-21 zero by t7abc84a5e5
  touches P 87-89 zero by t42c81bfd27

form ELECT 0-11=0x82f 91=0x1
 guard tae0b382447 12-15
 choice tc6b1e11a45 85
 operand
  register P 81-83 zero
 operand
  register UR 16-21 zero
 operand
  choice t1d3b183606 72
  register UR 24-29 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27

form ENDCOLLECTIVE 0-11=0x91b 91=0x0
 guard tae0b382447 12-15
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3fe20003800000 0x791b at 0x4760
 uses 19202
 access
  touches P 87-89 zero by t42c81bfd27

form ERRBAR 0-11=0x9ab 91=0x0
 guard tae0b382447 12-15
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc00000000000 0x79ab at 0x5df0
 uses 4516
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
 example 0xfea0003800000 0x794d at 0x3370
 uses 48547
 modifier-uses "" 48547
 modifier-uses "" 48547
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
 example 0xe220000202000 0x1600167304 at 0xf00
 uses 324
 modifier-uses "" 324
 modifier-uses ".BF16" 307 ".F16" 17
 modifier-uses ".F32" 324
 modifier-uses "" 324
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
 example 0x23220000201800 0x500027310 at 0x1f0
 uses 2150
 modifier-uses "" 2150
 modifier-uses ".F32" 949 ".F64" 1201
 modifier-uses ".F32" 1201 ".F64" 949
 modifier-uses "" 2150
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
 example 0x1e240000400800 0x3000057904 at 0x80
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
 example 0x1e240000102000 0x3000057904 at 0x80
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
 example 0x1e240000204800 0x4040000000057904 at 0x80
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
 example 0x1e24000030d000 0x4008000000057910 at 0x80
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

form F2F 0-11=0xb04 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t842329fb31 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form F2F 0-11=0xb10 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t163395ee9f 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t6091864cfd 75-76

form F2F 0-11=0xb04 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t842329fb31 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by ta8c026c532

form F2F 0-11=0xb10 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t163395ee9f 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t6091864cfd 75-76
  touches UR 32-37 zero by ta8c026c532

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
  register UR 32-37 zero
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t842329fb31 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240008102000 0x600057d04 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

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
  register UR 32-37 zero
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t163395ee9f 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe620008301000 0x6000b7d10 at 0x150
 uses 20
 modifier-uses "" 20
 modifier-uses ".F32" 20
 modifier-uses ".F64" 20
 modifier-uses "" 20
 access
  touches R 16-23 zero by t6091864cfd 75-76
  touches UR 32-37 zero by tcee0bffe3c 75-76

form F2FP 0-11=0x23e 89-91=0x1
 guard tae0b382447 12-15
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 choice t2a81f48ef0 73-74,78
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
  choice t8d815b72b2 74,88
 rule t19d7207383 74,79,86
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31 64-71
 example 0xfe200024050ff 0x8cff88723e at 0x3980
 uses 9776
 modifier-uses "" 9776
 modifier-uses ".F16" 576 ".TF32" 9200
 modifier-uses ".E4M3.UNPACK_B" 288 ".E5M2.UNPACK_B" 288 ".F32.PACK_B" 9200
 modifier-uses "" 9776
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

form F2FP 0-11=0x23e 74=0x0 89=0x0 91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t7957029d6c 76,86-87
 choice tb0f721aca9 73,76,78,87,90
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  register R 32-39 zero
  choice t22cccaec69 109,123
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule tc1d8db2135 73,79
 rule tb01e97b983 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31
 example 0x20fca00000048ff 0xff00723e at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x23e 73-74=0x0 78=0x0 89-91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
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
 example 0xfe200000000ff 0x13ff00723e at 0x1840
 uses 170832
 modifier-uses "" 170832
 modifier-uses "" 170832
 modifier-uses ".BF16" 34808 ".F16" 136024
 modifier-uses ".F32" 170832
 modifier-uses ".PACK_AB" 170832
 modifier-uses "" 170832
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form F2FP 0-11=0x23e 73-74=0x0 78-81=0x1 89-91=0x2
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 text ".F32"
 text ".PACK_AB_MERGE_C"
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
 example 0xfe400048070ff 0x2ff0b723e at 0x4f0
 uses 854
 modifier-uses ".SATFINITE" 854
 modifier-uses "" 854
 modifier-uses ".E4M3" 427 ".E5M2" 427
 modifier-uses ".F32" 854
 modifier-uses ".PACK_AB_MERGE_C" 854
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x43e 74=0x0 89=0x0 91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t7957029d6c 76,86-87
 choice tee51f65dfc 73,76,78,87,90
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  float 32-63 exponent=8
  choice tbad32a4e70 72
 rule tc1d8db2135 73,79
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x43e 73-74=0x0 78-81=0x1 89-91=0x2
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 text ".F32"
 text ".PACK_AB_MERGE_C"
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

form F2FP 0-11=0x63e 74=0x0 89=0x0 91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t7957029d6c 76,86-87
 choice tee51f65dfc 73,76,78,87,90
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice tbad32a4e70 72
 rule tc1d8db2135 73,79
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x63e 73-74=0x0 78-81=0x1 89-91=0x2
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 text ".F32"
 text ".PACK_AB_MERGE_C"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice tbad32a4e70 72
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x83e 89-91=0x1
 guard tae0b382447 12-15
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 choice t2a81f48ef0 73-74,78
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
  choice t8d815b72b2 74,88
 rule t19d7207383 74,79,86
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31 64-71
 example 0x1fca00020006ff 0x30ff05783e at 0x80
 access
  touches R 16-23 zero by t7abc84a5e5

form F2FP 0-11=0x83e 74=0x0 89=0x0 91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t7957029d6c 76,86-87
 choice tb0f721aca9 73,76,78,87,90
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  float 32-63 exponent=8
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule tc1d8db2135 73,79
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31
 example 0x1fca00048032ff 0x30ff05783e at 0x80
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x83e 73-74=0x0 78=0x0 89-91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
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
 example 0x21fca00000010ff 0x404000000005783e at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form F2FP 0-11=0x83e 73-74=0x0 78-81=0x1 89-91=0x2
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 text ".F32"
 text ".PACK_AB_MERGE_C"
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
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0xa3e 89-91=0x1
 guard tae0b382447 12-15
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 choice t2a81f48ef0 73-74,78
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8d815b72b2 74,88
 rule t19d7207383 74,79,86
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31 64-71
 access
  touches R 16-23 zero by t7abc84a5e5

form F2FP 0-11=0xa3e 74=0x0 89=0x0 91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t7957029d6c 76,86-87
 choice tb0f721aca9 73,76,78,87,90
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule tc1d8db2135 73,79
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0xa3e 73-74=0x0 78=0x0 89-91=0x0
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 text ".F32"
 text ".PACK_AB"
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 64-71
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form F2FP 0-11=0xa3e 73-74=0x0 78-81=0x1 89-91=0x2
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 text ".F32"
 text ".PACK_AB_MERGE_C"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0x63e 74=0x0 89=0x0 91=0x1
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t7957029d6c 76,86-87
 choice tee51f65dfc 73,76,78,87,90
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice tbad32a4e70 72
 rule tc1d8db2135 73,79
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form F2FP 0-11=0x63e 73-74=0x0 78-81=0x1 89-91=0x6
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 text ".F32"
 text ".PACK_AB_MERGE_C"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice tbad32a4e70 72
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form F2FP 0-11=0xa3e 89-91=0x5
 guard tae0b382447 12-15
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 choice t2a81f48ef0 73-74,78
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8d815b72b2 74,88
 rule t19d7207383 74,79,86
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31 64-71
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by ta8c026c532

form F2FP 0-11=0xa3e 74=0x0 89=0x0 91=0x1
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t7957029d6c 76,86-87
 choice tb0f721aca9 73,76,78,87,90
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule tc1d8db2135 73,79
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0xa3e 73-74=0x0 78=0x0 89-91=0x4
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 text ".F32"
 text ".PACK_AB"
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 64-71
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form F2FP 0-11=0xa3e 73-74=0x0 78-81=0x1 89-91=0x6
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 text ".F32"
 text ".PACK_AB_MERGE_C"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0xc3e 89-91=0x5
 guard tae0b382447 12-15
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 choice t2a81f48ef0 73-74,78
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  register UR 32-37 zero
  choice t8d815b72b2 74,88
 rule t19d7207383 74,79,86
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31 64-71
 example 0x1fca000a0006ff 0x4ff057c3e at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

form F2FP 0-11=0xc3e 74=0x0 89=0x0 91=0x1
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t7957029d6c 76,86-87
 choice tb0f721aca9 73,76,78,87,90
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  register UR 32-37 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule tc1d8db2135 73,79
 rule t6c43674f51 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 24-31
 example 0xfca00080048ff 0x6ff007c3e at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0xc3e 73-74=0x0 78=0x0 89-91=0x4
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 text ".F32"
 text ".PACK_AB"
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-37 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 64-71
 example 0xfca00080010ff 0x6ff007c3e at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form F2FP 0-11=0xc3e 73-74=0x0 78-81=0x1 89-91=0x6
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 text ".F32"
 text ".PACK_AB_MERGE_C"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-37 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2FP 0-11=0xe3e 74=0x0 89=0x0 91=0x1
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice t7957029d6c 76,86-87
 choice tee51f65dfc 73,76,78,87,90
 choice t075d293304 79-81
 operand
  register R 16-23 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  register UR 32-37 zero
  choice tbad32a4e70 72
 rule tc1d8db2135 73,79
 rule t775eb1d213 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-31
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form F2FP 0-11=0xe3e 73-74=0x0 78-81=0x1 89-91=0x6
 guard tae0b382447 12-15
 choice tee340ad5ba 77
 choice tcd17d05be9 75
 choice te27ab2d521 76,86-87
 text ".F32"
 text ".PACK_AB_MERGE_C"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register R 64-71 zero
  choice t22cccaec69 109,123
 operand
  register UR 32-37 zero
  choice tbad32a4e70 72
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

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
 example 0x64000021f000 0x400057305 at 0x170
 uses 21123
 modifier-uses "" 8865 ".FTZ" 12258
 modifier-uses "" 998 ".U32" 20125
 modifier-uses "" 21123
 modifier-uses "" 294 ".FLOOR" 40 ".TRUNC" 20789
 modifier-uses ".NTZ" 21123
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
 example 0x2a2000030d000 0x200227311 at 0x2a20
 uses 1258
 modifier-uses "" 1258
 modifier-uses "" 166 ".S64" 120 ".U32" 579 ".U64" 393
 modifier-uses "" 393 ".F64" 865
 modifier-uses "" 96 ".FLOOR" 126 ".TRUNC" 1036
 modifier-uses "" 1258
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
 example 0xe640000202100 0x4040000000007905 at 0x80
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

form F2I 0-11=0xb05 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form F2I 0-11=0xb11 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t0bda2a4be3 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t6091864cfd 75-76

form F2I 0-11=0xb05 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by ta8c026c532

form F2I 0-11=0xb11 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t0bda2a4be3 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t6091864cfd 75-76
  touches UR 32-37 zero by ta8c026c532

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
  register UR 32-37 zero
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe640008202100 0x600007d05 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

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
  register UR 32-37 zero
  choice t4ca674889c 60-61,85
  choice t8398aa2e55 62
 rule t0bda2a4be3 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240008301100 0x600057d11 at 0x90
 access
  touches R 16-23 zero by t6091864cfd 75-76
  touches UR 32-37 zero by t1eba7779b2 84-85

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
 example 0xfe200000014ff 0x2524247243 at 0x3400
 uses 6990
 modifier-uses ".S8" 6688 ".U8" 302
 modifier-uses ".F32" 6990
 modifier-uses "" 6990
 modifier-uses ".NTZ" 6990
 modifier-uses "" 6990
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

form F2IP 0-11=0x643 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
 example 0xfc800000004ff 0x40400000ff007843 at 0x80
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2IP 0-11=0xa43 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form F2IP 0-11=0x643 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice tbad32a4e70 72
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form F2IP 0-11=0xa43 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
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
  register UR 32-37 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice tbad32a4e70 72
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc800080004ff 0x6ff007c43 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
  register UR 32-37 zero
  choice tbad32a4e70 72
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form FADD 0-11=0x221 91=0x0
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
 example 0x1fc80000000000 0x1a07027221 at 0x5f0
 uses 571137
 modifier-uses "" 567201 ".FTZ" 3936
 modifier-uses "" 571137
 modifier-uses "" 571137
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
 example 0xfcc0000000000 0xbffca5dc0b047421 at 0x1c0
 uses 86570
 modifier-uses "" 86465 ".FTZ" 105
 modifier-uses "" 86570
 modifier-uses "" 86570
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form FADD 0-11=0x621 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form FADD 0-11=0x621 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form FADD 0-11=0xe21 91=0x1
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
  register UR 32-37 zero
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca0008000000 0x8000000600057e21 at 0xa0
 uses 96
 modifier-uses "" 96
 modifier-uses "" 96
 modifier-uses "" 96
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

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
 example 0xea20000000000 0x1005007302 at 0x70
 uses 1358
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
 example 0x20e220000000000 0x4040000000007902 at 0xa0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form FCHK 0-11=0xb02 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form FCHK 0-11=0xb02 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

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
  register UR 32-37 zero
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form FENCE 0-11=0x3c6 91=0x0 113-115=0x7
 guard tae0b382447 12-15
 text ".VIEW"
 text ".ASYNC"
 choice tc2da8f31d9 72
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe2e0000000000 0x73c6 at 0x650
 uses 41810
 modifier-uses ".VIEW" 41810
 modifier-uses ".ASYNC" 41810
 modifier-uses ".S" 41810
 access

form FFMA 0-11=0x223 91=0x0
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
 example 0xfca0000000003 0xbff0c7223 at 0x15e0
 uses 1239194
 modifier-uses "" 1239194
 modifier-uses "" 1237898 ".RM" 540 ".RP" 540 ".RZ" 216
 modifier-uses "" 1239194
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
 example 0x4fe20000000007 0x3984f70f000a7423 at 0x200
 uses 262457
 modifier-uses "" 262457
 modifier-uses "" 262368 ".RM" 89
 modifier-uses "" 262368 ".SAT" 89
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form FFMA 0-11=0x623 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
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
 example 0xfcc0000000002 0x32a570600b037823 at 0x2670
 uses 87207
 modifier-uses "" 87207
 modifier-uses "" 87207
 modifier-uses "" 87207
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form FFMA 0-11=0xa23 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
  touches R 64-71 zero by t42c81bfd27

form FFMA 0-11=0x623 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form FFMA 0-11=0xa23 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27

form FFMA 0-11=0xc23 91=0x1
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
  register UR 32-37 zero
  choice t8398aa2e55 62
 operand
  choice t649025d734 75
  choice t8398aa2e55 74
  register R 64-71 zero
  choice t8398aa2e55 74
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfca0008000003 0xa02067c23 at 0x1260
 uses 76596
 modifier-uses "" 76596
 modifier-uses "" 76596
 modifier-uses "" 76596
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form FFMA 0-11=0xe23 91=0x1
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
  register UR 32-37 zero
  choice t8398aa2e55 62
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc80008000006 0x607097e23 at 0x370
 uses 8
 modifier-uses "" 8
 modifier-uses "" 8
 modifier-uses "" 8
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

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
 example 0xe6400000e0000 0xc00027300 at 0x3240
 uses 344
 modifier-uses ".U32" 344
 modifier-uses "" 306 ".SH" 38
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

form FLO 0-11=0xb00 91=0x0
 guard tae0b382447 12-15
 choice tc8496fed22 73
 choice t12674d8f93 74
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t1d3b183606 63
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5

form FLO 0-11=0xb00 91=0x1
 guard tae0b382447 12-15
 choice tc8496fed22 73
 choice t12674d8f93 74
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  choice t1d3b183606 63
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches UR 32-37 zero by ta8c026c532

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
  register UR 32-37 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe2200080e0000 0x4000a7d00 at 0x5ac0
 uses 1989
 modifier-uses ".U32" 1989
 modifier-uses "" 1989
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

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
 example 0x1fc40003820000 0x201d247209 at 0x5f00
 uses 6308
 modifier-uses "" 6308
 modifier-uses "" 932 ".NAN" 5376
 modifier-uses "" 6308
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
 example 0xfe40003800000 0x437f000002027809 at 0xee0
 uses 336
 modifier-uses "" 336
 modifier-uses "" 336
 modifier-uses "" 336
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

form FMNMX 0-11=0xa09 65=0x0 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FMNMX 0-11=0xa09 65=0x1 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
  touches P 87-89 zero by t42c81bfd27

form FMNMX 0-11=0xa09 65=0x0 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches P 87-89 zero by t42c81bfd27

form FMNMX 0-11=0xa09 65=0x1 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches UR 32-37 zero by ta8c026c532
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
  register UR 32-37 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000f820000 0xf86867c09 at 0x3450
 uses 527616
 modifier-uses "" 527616
 modifier-uses "" 384 ".NAN" 527232
 modifier-uses "" 527616
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
  register UR 32-37 zero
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
  touches UR 32-37 zero by t42c81bfd27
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
 example 0xfe20000400000 0xe0e1e7220 at 0x940
 uses 570078
 modifier-uses "" 569547 ".FTZ" 531
 modifier-uses "" 570078
 modifier-uses "" 570077 ".RZ" 1
 modifier-uses "" 570078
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
 example 0x1fc80000400000 0x3fa666662e1d7820 at 0x1200
 uses 348841
 modifier-uses "" 348209 ".FTZ" 632
 modifier-uses "" 348835 ".D2" 4 ".D4" 2
 modifier-uses "" 348769 ".RZ" 72
 modifier-uses "" 348841
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form FMUL 0-11=0xa20 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form FMUL 0-11=0xa20 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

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
  register UR 32-37 zero
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x2fca0008400000 0x910037c20 at 0x2140
 uses 90543
 modifier-uses "" 90543
 modifier-uses "" 90543
 modifier-uses "" 90543
 modifier-uses "" 90543
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form FOOTPRINT 0-11=0x373 59=0x1 91=0x0
 guard tae0b382447 12-15
 choice td7925731e0 60
 text ".B"
 choice t533649b042 78
 choice tc190b0e739 76
 choice tfd855901e6 87-89
 choice t6d710cc115 77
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
  touches R 24-31 zero by tb7d5a4ac31 60-61,78
  touches R 32-39 zero by t078a4ae901 60-61,78,87-89

form FOOTPRINT 0-11=0xb72 91=0x0
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t90ac45c491 59
 choice t533649b042 78
 choice tc190b0e739 76
 choice tfd855901e6 87-89
 choice t6d710cc115 77
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand omit t9ea1244fd4 59 32-39=0xff
  register R 32-39 zero
 operand
  integer 54-58
 operand
  integer 40-53
 operand
  choice t6d08b21085 61-63
 rule tba96fc1aed 16-23=0xff
 rule tba96fc1aed 24-31=0xff
 rule tc1d8db2135 59 32-39=0xff
 rule tba96fc1aed 64-71=0xff
 rule tc1d8db2135 60,78
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by t1820160ba1
  touches R 16-23 zero by t1820160ba1
  touches R 24-31 zero by td28ac78b71 59-61,78
  touches R 32-39 zero by t0ed5af0d63 59-61,78,87-89

form FOOTPRINT 0-11=0xb74 59=0x1 91=0x0
 guard tae0b382447 12-15
 choice td7925731e0 60
 text ".B"
 choice t533649b042 78
 choice tc190b0e739 76
 choice tfd855901e6 87-89
 choice t6d710cc115 77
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
  integer 54-58
 operand
  integer 40-45
 operand
  integer 46-53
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
  touches R 24-31 zero by tb7d5a4ac31 60-61,78
  touches R 32-39 zero by t078a4ae901 60-61,78,87-89

form FOOTPRINT 0-11=0xf74 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t533649b042 78
 choice tc190b0e739 76
 choice tfd855901e6 87-89
 choice t6d710cc115 77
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
  register UR 40-45 zero
 operand
  integer 46-53
 operand
  choice t6d08b21085 61-63
 rule tba96fc1aed 16-23=0xff
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 40-45=0x3f
 rule tba96fc1aed 64-71=0xff
 rule tc1d8db2135 60,78
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by t1820160ba1
  touches R 16-23 zero by t1820160ba1
  touches R 24-31 zero by t0322577e0d 60-61
  touches R 32-39 zero by tdf48f69827 60-61,78,87-89
  touches UR 40-45 zero by ta8c026c532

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
 example 0xe300000201000 0x1200127307 at 0x1610
 uses 460
 modifier-uses "" 460
 modifier-uses "" 460
 modifier-uses "" 420 ".FLOOR" 40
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
 example 0xe620000305800 0x2200227313 at 0x9a0
 uses 2682
 modifier-uses "" 2682
 modifier-uses ".F64" 2682
 modifier-uses "" 96 ".FLOOR" 2490 ".TRUNC" 96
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
 example 0x1e240000100800 0x3000057907 at 0x80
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

form FRND 0-11=0xb07 77=0x0 86=0x0 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t9ee65c4a81 75-76,84-85
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t99d1a46cf7 60-61,75
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form FRND 0-11=0xb07 75-77=0x4 84-86=0x4 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 text ".BF16"
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t3287f24d98 60-61
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form FRND 0-11=0xb13 75-77=0x3 84-86=0x3 91=0x0
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 text ".F64"
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t1aa7bad8cd

form FRND 0-11=0xb07 77=0x0 86=0x0 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 choice t9ee65c4a81 75-76,84-85
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t99d1a46cf7 60-61,75
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by ta8c026c532

form FRND 0-11=0xb07 75-77=0x4 84-86=0x4 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 text ".BF16"
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t3287f24d98 60-61
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by ta8c026c532

form FRND 0-11=0xb13 75-77=0x3 84-86=0x3 91=0x1
 guard tae0b382447 12-15
 choice t1d925ccc5c 80
 text ".F64"
 choice t2761a9ce94 78-79
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches UR 32-37 zero by ta8c026c532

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
  register UR 32-37 zero
  choice t99d1a46cf7 60-61,75
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240008201000 0x600057d07 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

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
  register UR 32-37 zero
  choice t3287f24d98 60-61
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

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
  register UR 32-37 zero
  choice t8398aa2e55 62
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240008301800 0x600047d13 at 0x90
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches UR 32-37 zero by ta8c026c532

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
 example 0xfe40000800000 0xf03037208 at 0xd90
 uses 92278
 modifier-uses "" 92278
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
 example 0xfe40000000000 0xbff6a09e0a0b7808 at 0x28f0
 uses 7646
 modifier-uses "" 7646
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FSEL 0-11=0xa08 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FSEL 0-11=0xa08 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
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
  register UR 32-37 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfca0008800000 0x90d0d7c08 at 0x720
 uses 660
 modifier-uses "" 660
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
 example 0x20fca0003801000 0x50005720a at 0xa0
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
 example 0x21fca0003804000 0x404000000005780a at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FSET 0-11=0xa0a 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FSET 0-11=0xa0a 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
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
  register UR 32-37 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca000b804000 0x600057c0a at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
 example 0xfe20003f0d000 0xff1100720b at 0x6f0
 uses 26148
 modifier-uses ".EQ" 857 ".GE" 344 ".GEU" 7000 ".GT" 116 ".LT" 36 ".NAN" 96 ".NEU" 17699
 modifier-uses "" 25275 ".FTZ" 873
 modifier-uses ".AND" 24460 ".OR" 1688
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
 example 0xfe20003f4e200 0x36000001b00780b at 0x1590
 uses 14470
 modifier-uses ".EQ" 1525 ".GE" 149 ".GEU" 6980 ".GT" 3609 ".GTU" 860 ".NEU" 1347
 modifier-uses "" 13173 ".FTZ" 1297
 modifier-uses ".AND" 14462 ".OR" 8
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FSETP 0-11=0xa0b 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form FSETP 0-11=0xa0b 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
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
  register UR 32-37 zero
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc8000bf0d000 0x9ff007c0b at 0x60
 uses 2851
 modifier-uses ".EQ" 83 ".GEU" 600 ".NEU" 2168
 modifier-uses "" 2851
 modifier-uses ".AND" 2614 ".OR" 237
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
 example 0x4fe20000000000 0x1011157230 at 0x5e0
 uses 46863
 modifier-uses "" 46761 ".BF16_V2" 102
 modifier-uses "" 46863
 modifier-uses "" 46863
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
 example 0x4fca0000004100 0x2000000eff087230 at 0x850
 uses 384247
 modifier-uses ".F32" 384247
 modifier-uses "" 384247
 modifier-uses "" 384247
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
 example 0x21fca0000000000 0x3000057430 at 0x90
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
 example 0x21fca0000200000 0x3000057430 at 0x90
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

form HADD2 0-11=0x630 78=0x0 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form HADD2 0-11=0x630 78=0x1 85=0x0 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form HADD2 0-11=0x630 78=0x0 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form HADD2 0-11=0x630 78=0x1 85=0x0 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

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
  register UR 32-37 zero
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0008000800 0x2000000600007e30 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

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
  register UR 32-37 zero
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form HFMA2 0-11=0x231 79=0x0 91=0x0
 guard tae0b382447 12-15
 choice t19f651c0fb 78,85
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
 example 0x2fc4000000082d 0x121e167231 at 0x1740
 uses 73446
 modifier-uses "" 73317 ".BF16_V2" 129
 modifier-uses "" 73446
 modifier-uses "" 73446
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0x231 77=0x0 79=0x1 91=0x0
 guard tae0b382447 12-15
 choice t19f651c0fb 78,85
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
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0x235 79=0x0 91=0x0
 guard tae0b382447 12-15
 text ".MMA"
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
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register R 32-39 zero
  choice t8398aa2e55 62
  choice t22cccaec69 109,123
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000000002b 0xff0d2b7235 at 0x2780
 uses 3200
 modifier-uses ".MMA" 3200
 modifier-uses "" 3200
 modifier-uses "" 3200
 modifier-uses "" 3200
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0x235 77=0x0 79=0x1 91=0x0
 guard tae0b382447 12-15
 text ".MMA"
 choice t46a2acbf2a 78,85
 choice t3e4f22dd5a 76,80
 text ".RELU"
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
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t62088aea36 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fce0003a08004 0x500057235 at 0xb0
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
 example 0x20fca0000040805 0x30003000007431 at 0xa0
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
 example 0x1fca00002409ff 0x30ff057431 at 0x80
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
 fill inferred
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
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0x435 78-79=0x0 85=0x0 91=0x0
 guard tae0b382447 12-15
 text ".MMA"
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
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
 operand
  float 48-63 exponent=5
 operand
  float 32-47 exponent=5
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200000001ff 0xc1ef8528ff167435 at 0x1e10
 uses 26941
 modifier-uses ".MMA" 26941
 modifier-uses "" 26941
 modifier-uses "" 26941
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0x435 78-79=0x0 85=0x1 91=0x0
 guard tae0b382447 12-15
 text ".MMA"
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
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
 operand
  float 48-63 exponent=8
 operand
  float 32-47 exponent=8
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fce0000200005 0x3000057435 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0x435 77-79=0x4 85=0x1 91=0x0
 guard tae0b382447 12-15
 text ".MMA"
 text ".BF16_V2"
 choice t3e4f22dd5a 76,80
 text ".RELU"
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
 operand
  float 48-63 exponent=8
 operand
  float 32-47 exponent=8
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fce0003a08005 0x3000057435 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0x435 77-79=0x4 85=0x0 91=0x0
 guard tae0b382447 12-15
 text ".MMA"
 choice t3e4f22dd5a 76,80
 text ".RELU"
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
 operand
  float 48-63 exponent=5
 operand
  float 32-47 exponent=5
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fce0003808005 0x3000057435 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0x631 79=0x0 91=0x0
 guard tae0b382447 12-15
 choice t19f651c0fb 78,85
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0x631 77=0x0 79=0x1 91=0x0
 guard tae0b382447 12-15
 choice t19f651c0fb 78,85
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0x635 79=0x0 91=0x0
 guard tae0b382447 12-15
 text ".MMA"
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
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0x635 77=0x0 79=0x1 91=0x0
 guard tae0b382447 12-15
 text ".MMA"
 choice t46a2acbf2a 78,85
 choice t3e4f22dd5a 76,80
 text ".RELU"
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
 example 0x20fca0000040805 0x30003000007831 at 0xa0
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
 example 0x20fca0000240805 0x30003000007831 at 0xa0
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
 fill inferred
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
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0x835 78-79=0x0 85=0x0 91=0x0
 guard tae0b382447 12-15
 text ".MMA"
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
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x8fc80000000012 0x3c003c00151b7835 at 0x610
 uses 18460
 modifier-uses ".MMA" 18460
 modifier-uses "" 18460
 modifier-uses "" 18460
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0x835 78-79=0x0 85=0x1 91=0x0
 guard tae0b382447 12-15
 text ".MMA"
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
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x8fc80000200012 0x3f803f80151b7835 at 0x610
 uses 32
 modifier-uses ".MMA" 32
 modifier-uses ".BF16_V2" 32
 modifier-uses "" 32
 modifier-uses "" 32
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0x835 77-79=0x4 85=0x1 91=0x0
 guard tae0b382447 12-15
 text ".MMA"
 text ".BF16_V2"
 choice t3e4f22dd5a 76,80
 text ".RELU"
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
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
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fce0003a08005 0x3000057835 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0x835 77-79=0x4 85=0x0 91=0x0
 guard tae0b382447 12-15
 text ".MMA"
 choice t3e4f22dd5a 76,80
 text ".RELU"
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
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
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fce0003808005 0x3000057835 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0xa31 79=0x0 91=0x0
 guard tae0b382447 12-15
 choice t19f651c0fb 78,85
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0xa31 77=0x0 79=0x1 91=0x0
 guard tae0b382447 12-15
 choice t19f651c0fb 78,85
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0xa35 79=0x0 91=0x0
 guard tae0b382447 12-15
 text ".MMA"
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
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8398aa2e55 62
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0xa35 77=0x0 79=0x1 91=0x0
 guard tae0b382447 12-15
 text ".MMA"
 choice t46a2acbf2a 78,85
 choice t3e4f22dd5a 76,80
 text ".RELU"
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t8398aa2e55 62
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0x631 79=0x0 91=0x1
 guard tae0b382447 12-15
 choice t19f651c0fb 78,85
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form HFMA2 0-11=0x631 77=0x0 79=0x1 91=0x1
 guard tae0b382447 12-15
 choice t19f651c0fb 78,85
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches UR 32-37 zero by ta8c026c532
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0x635 79=0x0 91=0x1
 guard tae0b382447 12-15
 text ".MMA"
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
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8398aa2e55 62
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form HFMA2 0-11=0x635 77=0x0 79=0x1 91=0x1
 guard tae0b382447 12-15
 text ".MMA"
 choice t46a2acbf2a 78,85
 choice t3e4f22dd5a 76,80
 text ".RELU"
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches UR 32-37 zero by ta8c026c532
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0xa31 79=0x0 91=0x1
 guard tae0b382447 12-15
 choice t19f651c0fb 78,85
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0xa31 77=0x0 79=0x1 91=0x1
 guard tae0b382447 12-15
 choice t19f651c0fb 78,85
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0xa35 79=0x0 91=0x1
 guard tae0b382447 12-15
 text ".MMA"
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
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8398aa2e55 62
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0xa35 77=0x0 79=0x1 91=0x1
 guard tae0b382447 12-15
 text ".MMA"
 choice t46a2acbf2a 78,85
 choice t3e4f22dd5a 76,80
 text ".RELU"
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t8398aa2e55 62
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0xc31 79=0x0 91=0x1
 guard tae0b382447 12-15
 choice t19f651c0fb 78,85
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
  register UR 32-37 zero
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
 example 0xfc400080000b0 0x2000000619197c31 at 0x86a0
 uses 8198
 modifier-uses "" 8195 ".BF16_V2" 3
 modifier-uses "" 8198
 modifier-uses "" 8198
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0xc31 77=0x0 79=0x1 91=0x1
 guard tae0b382447 12-15
 choice t19f651c0fb 78,85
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
  register UR 32-37 zero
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
  touches UR 32-37 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0xc35 79=0x0 91=0x1
 guard tae0b382447 12-15
 text ".MMA"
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
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-37 zero
  choice t8398aa2e55 62
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form HFMA2 0-11=0xc35 77=0x0 79=0x1 91=0x1
 guard tae0b382447 12-15
 text ".MMA"
 choice t46a2acbf2a 78,85
 choice t3e4f22dd5a 76,80
 text ".RELU"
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
  register UR 32-37 zero
  choice t8398aa2e55 62
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,124
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0xe31 79=0x0 91=0x1
 guard tae0b382447 12-15
 choice t19f651c0fb 78,85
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
  register UR 32-37 zero
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfca00082409ff 0x60000006ff007e31 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form HFMA2 0-11=0xe31 77=0x0 79=0x1 91=0x1
 guard tae0b382447 12-15
 choice t19f651c0fb 78,85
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
  register UR 32-37 zero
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
  touches UR 32-37 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HFMA2 0-11=0xe35 79=0x0 91=0x1
 guard tae0b382447 12-15
 text ".MMA"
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
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-37 zero
  choice t8398aa2e55 62
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form HFMA2 0-11=0xe35 77=0x0 79=0x1 91=0x1
 guard tae0b382447 12-15
 text ".MMA"
 choice t46a2acbf2a 78,85
 choice t3e4f22dd5a 76,80
 text ".RELU"
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  choice t8398aa2e55 73
  register R 24-31 zero
  choice t8398aa2e55 73
  choice t22cccaec69 109,122
 operand
  choice t649025d734 84
  choice t8398aa2e55 83
  register R 64-71 zero
  choice t8398aa2e55 83
  choice t22cccaec69 109,123
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-37 zero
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
  touches UR 32-37 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HGMMA 0-11=0x9f0 73=0x0 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice tc9d8f15a51 53-59
 choice tcd7a5ce284 75
 choice t9d1aa265a2 76-77
 operand
  register R 16-23 zero
 operand
  text "gdesc["
  register UR 24-29 zero addend
  text "]"
  choice tfad86200cc 72
  choice tb0001826da 63
  choice t8e6afa87c1 61
  choice t6662a52337 62
 operand
  register R 64-71 zero
 operand omit tca30658d9a 84-86,90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  choice tb10b72e70a 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008700838 0x60e00000183879f0 at 0x7c00
 uses 23600
 modifier-uses ".64x128x16" 5504 ".64x128x8" 80 ".64x160x16" 64 ".64x192x16" 64 ".64x256x16" 1984 ".64x256x8" 32 ".64x64x16" 13120 ".64x64x8" 112 ".64x8x16" 2640
 modifier-uses ".F16" 3168 ".F32" 20432
 modifier-uses "" 17936 ".BF16" 5440 ".TF32" 224
 access
  touches R 16-23 zero by t8feec05d99 53-58,75
  touches UR 24-29 zero by t0b721e3c02
  touches R 64-71 zero by tca66330e95 53-58,75
  touches UP 87-89 zero invert=0x7 by t42c81bfd27

form HGMMA 0-11=0x9f0 73=0x1 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".SP"
 choice td19e98b70a 74
 choice tdeb8a9a4d2 53-59
 choice tcd7a5ce284 75
 choice t9d1aa265a2 76-77
 operand
  register R 16-23 zero
 operand
  text "gdesc["
  register UR 24-29 zero addend
  text "]"
  choice tfad86200cc 72
  choice tb0001826da 63
  choice t8e6afa87c1 61
  choice t6662a52337 62
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  register R 40-47 zero
 operand
  integer 48-49
 operand
  choice tb10b72e70a 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe60008001a18 0x8e03800041879f0 at 0x310
 access
  touches R 16-23 zero by t9fb4a1dc97 53-57,59,75
  touches UR 24-29 zero by t0b721e3c02
  touches R 64-71 zero by tb54d7148cc 53-57,59,75
  touches UP 87-89 zero invert=0x7 by t42c81bfd27
  touches R 40-47 zero by t42c81bfd27

form HGMMA 0-11=0xdf0 73=0x0 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice tc9d8f15a51 53-59
 choice tcd7a5ce284 75
 choice t9d1aa265a2 76-77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
 operand
  text "gdesc["
  register UR 32-37 zero addend
  text "]"
  choice tb0001826da 63
  choice t6662a52337 62
 operand
  register R 64-71 zero
 operand omit tca30658d9a 84-86,90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  choice tb10b72e70a 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008702878 0x4e0000cc4787df0 at 0x82e0
 uses 1872
 modifier-uses ".64x128x8" 360 ".64x256x8" 144 ".64x64x8" 1368
 modifier-uses ".F32" 1872
 modifier-uses ".TF32" 1872
 access
  touches R 16-23 zero by t8feec05d99 53-58,75
  touches R 24-31 zero by t0b721e3c02
  touches UR 32-37 zero by t0b721e3c02
  touches R 64-71 zero by tca66330e95 53-58,75
  touches UP 87-89 zero invert=0x7 by t42c81bfd27

form HGMMA 0-11=0xdf0 73=0x1 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".SP"
 choice td19e98b70a 74
 choice tdeb8a9a4d2 53-59
 choice tcd7a5ce284 75
 choice t9d1aa265a2 76-77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
 operand
  text "gdesc["
  register UR 32-37 zero addend
  text "]"
  choice tb0001826da 63
  choice t6662a52337 62
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  register R 40-47 zero
 operand
  integer 48-49
 operand
  choice tb10b72e70a 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t9fb4a1dc97 53-57,59,75
  touches R 24-31 zero by t0b721e3c02
  touches UR 32-37 zero by t0b721e3c02
  touches R 64-71 zero by tb54d7148cc 53-57,59,75
  touches UP 87-89 zero invert=0x7 by t42c81bfd27
  touches R 40-47 zero by t42c81bfd27

form HMMA 0-11=0x23c 73=0x0 91=0x0
 guard tae0b382447 12-15
 choice t2ac41eabf0 75,78
 choice tcd7a5ce284 76
 choice t9d1aa265a2 82-83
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
 fill seen
 example 0xfe20000081004 0x888404723c at 0x3da0
 uses 8360
 modifier-uses ".16816" 3048 ".1688" 5312
 modifier-uses ".F32" 8360
 modifier-uses "" 2536 ".BF16" 512 ".TF32" 5312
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
 choice t9d1aa265a2 82-83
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
 fill seen
 example 0x20ff60000005a0c 0x80404723c at 0x150
 access
  touches R 16-23 zero by tda11e85bea 76
  touches R 24-31 zero by t156f5d0d22 75,78,83
  touches R 32-39 zero by tfa5dc5ca3c 75,78,83
  touches R 64-71 zero by tfb3a954165 76
  touches UP 87-89 zero invert=0x7 by t42c81bfd27
  touches R 40-47 zero by t42c81bfd27

form HMNMX2 0-11=0x240 65=0x0 78=0x0 91=0x0
 guard tae0b382447 12-15
 choice t9590216d3b 85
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
 example 0x20fca0003800000 0x500057240 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HMNMX2 0-11=0x240 65=0x1 78=0x0 91=0x0
 guard tae0b382447 12-15
 choice t9590216d3b 85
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
 example 0x20fca0003800800 0x30003000007840 at 0x90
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
 example 0x20fca0003a00800 0x30003000007840 at 0x90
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

form HMNMX2 0-11=0xa40 65=0x0 78=0x0 91=0x0
 guard tae0b382447 12-15
 choice t9590216d3b 85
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
  touches P 87-89 zero by t42c81bfd27

form HMNMX2 0-11=0xa40 65=0x1 78=0x0 91=0x0
 guard tae0b382447 12-15
 choice t9590216d3b 85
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
  touches P 87-89 zero by t42c81bfd27

form HMNMX2 0-11=0xa40 65=0x0 78=0x0 91=0x1
 guard tae0b382447 12-15
 choice t9590216d3b 85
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches UR 32-37 zero by ta8c026c532
  touches P 87-89 zero by t42c81bfd27

form HMNMX2 0-11=0xa40 65=0x1 78=0x0 91=0x1
 guard tae0b382447 12-15
 choice t9590216d3b 85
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches UR 32-37 zero by ta8c026c532
  touches P 87-89 zero by t42c81bfd27

form HMNMX2 0-11=0xc40 65=0x0 78=0x0 91=0x1
 guard tae0b382447 12-15
 choice t9590216d3b 85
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
  register UR 32-37 zero
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000b820000 0x200000064d617c40 at 0x3940
 uses 81408
 modifier-uses "" 81408
 modifier-uses "" 81408
 modifier-uses ".NAN" 81408
 modifier-uses "" 81408
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HMNMX2 0-11=0xc40 65=0x1 78=0x0 91=0x1
 guard tae0b382447 12-15
 choice t9590216d3b 85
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
  register UR 32-37 zero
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
  touches UR 32-37 zero by t42c81bfd27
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
 example 0xfe20000000800 0x1936007232 at 0xbe0
 uses 20777
 modifier-uses "" 20648 ".BF16_V2" 129
 modifier-uses "" 20777
 modifier-uses "" 20777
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
 example 0x20fca0000000800 0x30003000007832 at 0x90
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
 example 0x20fca0000200800 0x30003000007832 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form HMUL2 0-11=0xa32 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form HMUL2 0-11=0xa32 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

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
  register UR 32-37 zero
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000000 0x2000000678787c32 at 0xaa10
 uses 4099
 modifier-uses "" 4096 ".BF16_V2" 3
 modifier-uses "" 4099
 modifier-uses "" 4099
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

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
 example 0x20fca0003802080 0x500057233 at 0xa0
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
 example 0x21fca0003802080 0x3000057433 at 0x90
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
 example 0x21fca0003806082 0x3000057433 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HSET2 0-11=0x633 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
  touches P 87-89 zero by t42c81bfd27

form HSET2 0-11=0x633 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches UR 32-37 zero by ta8c026c532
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
  register UR 32-37 zero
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
  touches UR 32-37 zero by t42c81bfd27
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
 example 0xfca0003f2e800 0x2000001209007234 at 0x1bd0
 uses 1706
 modifier-uses "" 1706
 modifier-uses ".GEU" 1706
 modifier-uses "" 1706
 modifier-uses "" 1706
 modifier-uses ".AND" 1706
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
 example 0x20fda0003f04800 0x30003000007434 at 0x90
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
 example 0x20fda0003f04802 0x30003000007434 at 0x90
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HSETP2 0-11=0x634 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form HSETP2 0-11=0x634 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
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
  register UR 32-37 zero
  choice tb2e832889f 60-61
  choice t8398aa2e55 62
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fda000bf0d800 0x2000000600007e34 at 0xa0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
 example 0xfe20000101400 0x15000e7306 at 0x510
 uses 41959
 modifier-uses "" 41959
 modifier-uses "" 7726 ".S16" 32451 ".S8" 797 ".U16" 171 ".U32" 814
 modifier-uses "" 33409 ".RP" 8549 ".RZ" 1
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
 example 0xe300000201800 0x22000a7312 at 0x2ff0
 uses 3342
 modifier-uses "" 325 ".F64" 3017
 modifier-uses "" 1271 ".U32" 1532 ".U64" 539
 modifier-uses "" 3017 ".RP" 325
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
 example 0x1e240000200c00 0x3000057906 at 0x80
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
 example 0xea20000209000 0x3000067906 at 0x90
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
 example 0x1e240000201c00 0x3000047912 at 0x80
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
 example 0x1e240000201800 0x3000047912 at 0x80
 access
  touches R 16-23 zero by t6091864cfd 75-76

form I2F 0-11=0xb06 91=0x0
 guard tae0b382447 12-15
 choice t01b2df60cc 75-77
 choice t4fdd53c171 74,84-85
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t4b49924e99 60-61,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form I2F 0-11=0xb12 91=0x0
 guard tae0b382447 12-15
 choice t0c892021b7 75-77
 choice t4890a0d874 74,84-85
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t1a84217061 60-61,84-85
 rule t0bda2a4be3 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t6091864cfd 75-76

form I2F 0-11=0xb06 91=0x1
 guard tae0b382447 12-15
 choice t01b2df60cc 75-77
 choice t4fdd53c171 74,84-85
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t4b49924e99 60-61,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by ta8c026c532

form I2F 0-11=0xb12 91=0x1
 guard tae0b382447 12-15
 choice t0c892021b7 75-77
 choice t4890a0d874 74,84-85
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t1a84217061 60-61,84-85
 rule t0bda2a4be3 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t6091864cfd 75-76
  touches UR 32-37 zero by ta8c026c532

form I2F 0-11=0xd06 91=0x1
 guard tae0b382447 12-15
 choice t01b2df60cc 75-77
 choice t4fdd53c171 74,84-85
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  register UR 32-37 zero
  choice t4b49924e99 60-61,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe240008209400 0x1800047d06 at 0x420
 uses 3709
 modifier-uses "" 3709
 modifier-uses "" 3389 ".U32" 320
 modifier-uses ".RP" 3709
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

form I2F 0-11=0xd12 91=0x1
 guard tae0b382447 12-15
 choice t0c892021b7 75-77
 choice t4890a0d874 74,84-85
 choice tdee0045831 78-79
 operand
  register R 16-23 zero
 operand
  register UR 32-37 zero
  choice t1a84217061 60-61,84-85
 rule t0bda2a4be3 75-76,84-85
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe300008309000 0x400037d12 at 0x31a0
 uses 106
 modifier-uses "" 76 ".F64" 30
 modifier-uses "" 16 ".S64" 16 ".U32" 6 ".U64" 68
 modifier-uses "" 38 ".RP" 68
 access
  touches R 16-23 zero by t6091864cfd 75-76
  touches UR 32-37 zero by t1eba7779b2 84-85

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
 example 0x2fc60000201400 0x167245 at 0x6f0
 uses 24906
 modifier-uses ".F32" 24906
 modifier-uses ".S32" 22281 ".U32" 2625
 modifier-uses "" 24906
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
 example 0x1fca000020d400 0x3000057845 at 0x80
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
 example 0x1fca000020d000 0x3000057845 at 0x80
 access
  touches R 16-23 zero by t7abc84a5e5

form I2FP 0-11=0xa45 75-77=0x2 91=0x0
 guard tae0b382447 12-15
 text ".F32"
 choice t7ad0ea388d 74,84-85
 choice t3c511b64b7 78-79
 operand
  register R 16-23 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form I2FP 0-11=0xa45 75-77=0x2 91=0x1
 guard tae0b382447 12-15
 text ".F32"
 choice t7ad0ea388d 74,84-85
 choice t3c511b64b7 78-79
 operand
  register R 16-23 zero
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by ta8c026c532

form I2FP 0-11=0xc45 75-77=0x2 91=0x1
 guard tae0b382447 12-15
 text ".F32"
 choice t7ad0ea388d 74,84-85
 choice t3c511b64b7 78-79
 operand
  register R 16-23 zero
 operand
  register UR 32-37 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1fca0008201000 0x600027c45 at 0xa0
 uses 5999
 modifier-uses ".F32" 5999
 modifier-uses ".S32" 42 ".U32" 5957
 modifier-uses "" 5999
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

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
 example 0xfe20000001000 0x800087238 at 0x200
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

form I2I 0-11=0xa38 91=0x0
 guard tae0b382447 12-15
 choice t379e250b18 76-77
 text ".S32"
 text ".SAT"
 operand
  register R 16-23 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form I2I 0-11=0xa38 91=0x1
 guard tae0b382447 12-15
 choice t379e250b18 76-77
 text ".S32"
 text ".SAT"
 operand
  register R 16-23 zero
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by ta8c026c532

form I2I 0-11=0xc38 91=0x1
 guard tae0b382447 12-15
 choice t379e250b18 76-77
 text ".S32"
 text ".SAT"
 operand
  register R 16-23 zero
 operand
  register UR 32-37 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc60008001000 0x800047c38 at 0x280
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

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
 example 0x20fca0000007604 0x500057239 at 0xb0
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
 example 0x21fca00000034ff 0x3000057839 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form I2IP 0-11=0xa39 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice t852bbd1c48 72-73,77-78
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form I2IP 0-11=0xa39 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice t852bbd1c48 72-73,77-78
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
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
  register UR 32-37 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
  choice t852bbd1c48 72-73,77-78
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca00080034ff 0x600057c39 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
 example 0x2fc80000000000 0x800077213 at 0x80
 uses 28186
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

form IABS 0-11=0xa13 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form IABS 0-11=0xa13 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by ta8c026c532

form IABS 0-11=0xc13 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register UR 32-37 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000000 0x1100097c13 at 0x280
 uses 1599
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

form IADD3 0-11=0x210 74=0x0 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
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
 example 0xfca0007f1e0ff 0xb0c0c7210 at 0x6f0
 uses 395412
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
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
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
 example 0xfe200017fe4ff 0xdff0d7210 at 0x3200
 uses 95307
 modifier-uses ".X" 95307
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
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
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
 example 0xfc80007ffe0ff 0xfff0000015147810 at 0x17b0
 uses 279467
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
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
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
 example 0xfe400017fe4ff 0xffffffff191d7810 at 0x470
 uses 6057
 modifier-uses ".X" 6057
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27
  touches P 77-79 zero by t42c81bfd27

form IADD3 0-11=0xa10 74=0x0 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
  register P 84-86 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 77-80 87-90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IADD3 0-11=0xa10 74=0x1 91=0x0
 guard tae0b382447 12-15
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
  register P 84-86 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t1d3b183606 63
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27
  touches P 77-79 zero by t42c81bfd27

form IADD3 0-11=0xa10 74=0x0 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
  register P 84-86 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 77-80 87-90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27

form IADD3 0-11=0xa10 74=0x1 91=0x1
 guard tae0b382447 12-15
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
  register P 84-86 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t1d3b183606 63
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27
  touches P 77-79 zero by t42c81bfd27

form IADD3 0-11=0xc10 74=0x0 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
  register P 84-86 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  register UR 32-37 zero
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 77-80 87-90
 example 0xfca000ff1e0ff 0x802197c10 at 0x160
 uses 216192
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IADD3 0-11=0xc10 74=0x1 91=0x1
 guard tae0b382447 12-15
 text ".X"
 operand
  register R 16-23 zero
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
  register P 84-86 zero
 operand
  choice t1d3b183606 72
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t1d3b183606 63
  register UR 32-37 zero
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
 example 0xfe400087fe4ff 0x50a0a7c10 at 0x14880
 uses 180279
 modifier-uses ".X" 180279
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
 example 0x1fe200000006ff 0xd0a0d7226 at 0xd50
 uses 15552
 modifier-uses ".4A" 15552
 modifier-uses ".S8" 15552
 modifier-uses ".S8" 15552
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IDP 0-11=0xa26 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IDP 0-11=0xa26 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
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
  register UR 32-37 zero
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200080006ff 0x5babf7c26 at 0x7430
 uses 7296
 modifier-uses ".4A" 7296
 modifier-uses ".S8" 7296
 modifier-uses ".S8" 7296
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IGMMA 0-11=0x9f1 73=0x0 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice ta2a758f6a1 53-58
 choice t5359d23d60 76-77
 choice t5359d23d60 82-83
 choice t3d83a2faf1 75
 operand
  register R 16-23 zero
 operand
  text "gdesc["
  register UR 24-29 zero addend
  text "]"
 operand
  register R 64-71 zero
 operand omit tca30658d9a 84-86,90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  choice tb10b72e70a 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008741078 0x1e00000207879f1 at 0xb090
 uses 1056
 modifier-uses ".64x128x32" 368 ".64x256x32" 128 ".64x64x32" 560
 modifier-uses ".S8" 1056
 modifier-uses ".S8" 1056
 modifier-uses "" 1056
 access
  touches R 16-23 zero by t12e981c660 53-57
  touches UR 24-29 zero by t0b721e3c02
  touches R 64-71 zero by t11f13c1d57 53-57
  touches UP 87-89 zero invert=0x7 by t42c81bfd27

form IGMMA 0-11=0x9f1 73=0x1 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".SP"
 choice td19e98b70a 74
 choice t3ca2075fa6 53-58
 choice t5359d23d60 76-77
 choice t5359d23d60 82-83
 choice t3d83a2faf1 75
 operand
  register R 16-23 zero
 operand
  text "gdesc["
  register UR 24-29 zero addend
  text "]"
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  register R 40-47 zero
 operand omit t5fa17bea37 84-86 48-49=0x0
  integer 48-49
 operand
  choice tb10b72e70a 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe60008041218 0x201c00041879f1 at 0x150
 access
  touches R 16-23 zero by t635e49fcc3 53-57
  touches UR 24-29 zero by t0b721e3c02
  touches R 64-71 zero by t201af1eb17 53-57
  touches UP 87-89 zero invert=0x7 by t42c81bfd27
  touches R 40-47 zero by t42c81bfd27

form IGMMA 0-11=0xdf1 73=0x0 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice ta2a758f6a1 53-58
 choice t5359d23d60 76-77
 choice t5359d23d60 82-83
 choice t3d83a2faf1 75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  text "gdesc["
  register UR 32-37 zero addend
  text "]"
 operand
  register R 64-71 zero
 operand omit tca30658d9a 84-86,90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  choice tb10b72e70a 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t12e981c660 53-57
  touches R 24-31 zero by ta9c5a13906
  touches UR 32-37 zero by ta9c5a13906
  touches R 64-71 zero by tfb316baf98 53-57 16-23=0xff 40-47=0xff
  touches UP 87-89 zero invert=0x7 by t42c81bfd27

form IGMMA 0-11=0xdf1 73=0x1 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".SP"
 choice td19e98b70a 74
 choice t3ca2075fa6 53-58
 choice t5359d23d60 76-77
 choice t5359d23d60 82-83
 choice t3d83a2faf1 75
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand
  text "gdesc["
  register UR 32-37 zero addend
  text "]"
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  register R 40-47 zero
 operand omit t5fa17bea37 84-86 48-49=0x0
  integer 48-49
 operand
  choice tb10b72e70a 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t86c1b676d3 53-55,57-58
  touches R 24-31 zero by ta9c5a13906
  touches UR 32-37 zero by ta9c5a13906
  touches R 64-71 zero by t4d4425090c 53-55,57-58
  touches UP 87-89 zero invert=0x7 by t42c81bfd27
  touches R 40-47 zero by t42c81bfd27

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
 example 0xfc600078e00ff 0xffff187224 at 0x150
 uses 682622
 modifier-uses "" 175225 ".MOV" 507397
 modifier-uses "" 203888 ".U32" 478734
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
 example 0xfca00000e0614 0xffff037224 at 0x31f0
 uses 101961
 modifier-uses "" 101961
 modifier-uses ".X" 101961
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
 example 0xfc800078e0004 0x807047225 at 0x3390
 uses 37867
 modifier-uses ".WIDE" 37867
 modifier-uses "" 3262 ".U32" 34605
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
 example 0xfca00000e040c 0x705047225 at 0x100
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
 example 0xfcc00078e0004 0x305057227 at 0x1a0
 uses 38694
 modifier-uses ".HI" 38694
 modifier-uses ".U32" 38694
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
 example 0xfe200078e00ff 0x1ff097424 at 0x1c0
 uses 88821
 modifier-uses "" 5177 ".MOV" 83644
 modifier-uses "" 5204 ".U32" 83617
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
 fill seen 81-83
 example 0x12fd000000e06ff 0xffffffffff027424 at 0x14470
 uses 217
 modifier-uses "" 217
 modifier-uses ".X" 217
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0x624 74=0x0 91=0x0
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
  choice t649025d734 63
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 81-83 87-90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IMAD 0-11=0x624 74=0x1 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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

form IMAD 0-11=0x625 74=0x0 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 87-90
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IMAD 0-11=0x625 74=0x1 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0x627 74=0x0 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 87-90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IMAD 0-11=0x627 74=0x1 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
 example 0xfe400078e0217 0x103007824 at 0xb20
 uses 580380
 modifier-uses "" 175951 ".IADD" 297580 ".SHL" 106849
 modifier-uses "" 446795 ".U32" 133585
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
 example 0xfe200000e0605 0x103037824 at 0x3280
 uses 130612
 modifier-uses "" 130612
 modifier-uses ".X" 130612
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
 example 0x1fcc00078e0206 0x813087825 at 0x340
 uses 269734
 modifier-uses ".WIDE" 269734
 modifier-uses "" 220420 ".U32" 49314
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
 example 0xfca00000e0406 0xcccccccc09027825 at 0x110
 uses 35
 modifier-uses ".WIDE" 35
 modifier-uses ".U32" 35
 modifier-uses ".X" 35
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
 example 0xfe200078e00ff 0xcd9e8d5712207827 at 0x65d0
 uses 986
 modifier-uses ".HI" 986
 modifier-uses ".U32" 986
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

form IMAD 0-11=0xa24 74=0x0 91=0x0
 guard tae0b382447 12-15
 choice t9a0eecc9a8 122-123 24-31=0xff
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 81-83 87-90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form IMAD 0-11=0xa24 74=0x1 91=0x0
 guard tae0b382447 12-15
 choice tc8496fed22 73
 text ".X"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0xa25 74=0x0 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 87-90
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t2e0fa41530

form IMAD 0-11=0xa25 74=0x1 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0xa27 74=0x0 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 87-90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t2e0fa41530

form IMAD 0-11=0xa27 74=0x1 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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

form IMAD 0-11=0x624 74=0x0 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 81-83 87-90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t2e0fa41530

form IMAD 0-11=0x624 74=0x1 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 81-83
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0x625 74=0x0 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 87-90
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t2e0fa41530

form IMAD 0-11=0x625 74=0x1 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches UR 32-37 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0x627 74=0x0 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 87-90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t2e0fa41530

form IMAD 0-11=0x627 74=0x1 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches UR 32-37 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0xa24 74=0x0 91=0x1
 guard tae0b382447 12-15
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 81-83 87-90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t2e0fa41530
  touches R 64-71 zero by t42c81bfd27

form IMAD 0-11=0xa24 74=0x1 91=0x1
 guard tae0b382447 12-15
 choice tc8496fed22 73
 text ".X"
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches UR 32-37 zero by t2e0fa41530
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0xa25 74=0x0 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 87-90
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t2e0fa41530
  touches R 64-71 zero by t2e0fa41530

form IMAD 0-11=0xa25 74=0x1 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t2e0fa41530
  touches R 64-71 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form IMAD 0-11=0xa27 74=0x0 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 87-90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t2e0fa41530
  touches R 64-71 zero by t2e0fa41530

form IMAD 0-11=0xa27 74=0x1 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches UR 32-37 zero by t2e0fa41530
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
  register UR 32-37 zero
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83 87-90
 example 0xfc8000f8e02ff 0x917037c24 at 0xaf0
 uses 292090
 modifier-uses "" 292090
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
  register UR 32-37 zero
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
  touches UR 32-37 zero by t42c81bfd27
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
  register UR 32-37 zero
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfc8000f8e0002 0x815027c25 at 0xb10
 uses 255741
 modifier-uses ".WIDE" 255741
 modifier-uses "" 5129 ".U32" 250612
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
  register UR 32-37 zero
 operand
  choice t1d3b183606 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfca00080e040a 0x705047c25 at 0x100
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
  register UR 32-37 zero
 operand
  choice t649025d734 75
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfe2000f8e0020 0x1a00067c27 at 0x300
 uses 4302
 modifier-uses ".HI" 4302
 modifier-uses ".U32" 4302
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
  register UR 32-37 zero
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
  touches UR 32-37 zero by t42c81bfd27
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
  register UR 32-37 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83 87-90
 example 0xfe4000f8e00ff 0xcff027e24 at 0x30e0
 uses 149763
 modifier-uses "" 9042 ".U32" 140721
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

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
  register UR 32-37 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83
 example 0xfca00080e06ff 0x9ff147e24 at 0x170
 uses 1409
 modifier-uses "" 1409
 modifier-uses ".X" 1409
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
  register UR 32-37 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfc6000f8e0203 0x40c0c7e25 at 0x140
 uses 2251
 modifier-uses ".WIDE" 2251
 modifier-uses "" 1594 ".U32" 657
 access
  touches R 16-23 zero by t1aa7bad8cd
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t2e0fa41530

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
  register UR 32-37 zero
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
  touches UR 32-37 zero by t2e0fa41530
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
  register UR 32-37 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 87-90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t2e0fa41530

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
  register UR 32-37 zero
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
  touches UR 32-37 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form IMMA 0-11=0x237 72-74=0x4 91=0x0
 guard tae0b382447 12-15
 choice t3f51469b4f 75,85-86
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
 fill seen
 example 0xfe20000445408 0x4502087237 at 0x1610
 uses 256
 modifier-uses ".16816" 256
 modifier-uses ".S8" 256
 modifier-uses ".S8" 256
 modifier-uses ".SAT" 256
 access
  touches R 16-23 zero by tda11e85bea 86
  touches R 24-31 zero by t803cc42585 75,86
  touches R 32-39 zero by t617e8e4046 75
  touches R 64-71 zero by tfb3a954165 86
  touches UP 87-89 zero invert=0x7 by t42c81bfd27

form IMMA 0-11=0x237 72-74=0x5 81=0x0 91=0x0
 guard tae0b382447 12-15
 text ".SP"
 choice t4345085223 75,85-86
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
 fill seen
 example 0x20ff6000060550c 0x804047237 at 0x150
 access
  touches R 16-23 zero by tda11e85bea 86
  touches R 24-31 zero by t37eb4d6d9c 75,86
  touches R 32-39 zero by ta112ab34dd 75,86
  touches R 64-71 zero by tfb3a954165 86
  touches UP 87-89 zero invert=0x7 by t42c81bfd27
  touches R 40-47 zero by t42c81bfd27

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
 fill inferred
 doubtful 77-86
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
 fill inferred
 doubtful 77-86
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form IMNMX 0-11=0xa17 91=0x0
 guard tae0b382447 12-15
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form IMNMX 0-11=0xa17 91=0x1
 guard tae0b382447 12-15
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 77-86
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches P 87-89 zero by t42c81bfd27

form IMNMX 0-11=0xc17 91=0x1
 guard tae0b382447 12-15
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-37 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 77-86
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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

form IPA 0-11=0xb26 76-77=0x2 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
  register UR 24-29 zero addend
  integer 64-71 shift=2 addend omit t6eab4eba52 64-71=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 32-39
 doubtful 32-39
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27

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
  register UR 24-29 zero addend
  integer 64-71 shift=2 addend omit t6eab4eba52 64-71=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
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
  register UR 24-29 zero addend
  integer 64-71 shift=2 addend omit t6eab4eba52 64-71=0x0
  text "]"
 operand
  integer 32-63
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27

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
 fill seen 68-70
 example 0xfe20003f25270 0x262500720c at 0x3840
 uses 530849
 modifier-uses ".EQ" 13535 ".GE" 143870 ".GT" 41375 ".LE" 2353 ".LT" 23200 ".NE" 306516
 modifier-uses "" 459740 ".U32" 71109
 modifier-uses ".AND" 488791 ".OR" 42058
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
 fill seen
 example 0xfc80003f25310 0xffff00720c at 0x3530
 uses 28239
 modifier-uses ".EQ" 1767 ".GE" 10269 ".GT" 3242 ".LE" 142 ".LT" 1222 ".NE" 11597
 modifier-uses "" 23341 ".U32" 4898
 modifier-uses ".AND" 26839 ".OR" 1400
 modifier-uses ".EX" 28239
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27
  touches P 68-70 zero by t42c81bfd27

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
 fill seen 68-70
 example 0xfe20003f26270 0x3ff6a09f0b00780c at 0x1800
 uses 234191
 modifier-uses ".EQ" 27117 ".GE" 82281 ".GT" 45646 ".LE" 1758 ".LT" 7220 ".NE" 70169
 modifier-uses "" 171156 ".U32" 63035
 modifier-uses ".AND" 219195 ".OR" 14996
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
 fill seen
 example 0xfe20003f24310 0xffffffff0f00780c at 0x100
 uses 1472
 modifier-uses ".GE" 48 ".GT" 628 ".NE" 796
 modifier-uses "" 1458 ".U32" 14
 modifier-uses ".AND" 1260 ".OR" 212
 modifier-uses ".EX" 1472
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27
  touches P 68-70 zero by t42c81bfd27

form ISETP 0-11=0xa0c 72=0x0 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 68-70
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form ISETP 0-11=0xa0c 72=0x1 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27
  touches P 68-70 zero by t42c81bfd27

form ISETP 0-11=0xa0c 72=0x0 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 68-70
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches P 87-89 zero by t42c81bfd27

form ISETP 0-11=0xa0c 72=0x1 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches P 87-89 zero by t42c81bfd27
  touches P 68-70 zero by t42c81bfd27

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
  register UR 32-37 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 68-70
 example 0xfe4000c701270 0x518007c0c at 0x110
 uses 791233
 modifier-uses ".EQ" 8349 ".GE" 365064 ".GT" 8465 ".LE" 27145 ".LT" 285959 ".NE" 96251
 modifier-uses "" 763658 ".U32" 27575
 modifier-uses ".AND" 576430 ".OR" 214803
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
  register UR 32-37 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice tf79d8e4e6b 71
  register P 68-70 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfda000bf06300 0x4ff007c0c at 0x70
 uses 9363
 modifier-uses ".EQ" 739 ".GE" 5181 ".GT" 612 ".LT" 445 ".NE" 2386
 modifier-uses "" 8399 ".U32" 964
 modifier-uses ".AND" 8407 ".OR" 956
 modifier-uses ".EX" 9363
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
 doubtful 24-30
 access gaps t3e66641b7e
  touches P 87-89 zero by te0d57689e9

form JMP 0-11=0xb4a 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t06004ddc07 85-86
 choice te3feda6d8f 32-33,84
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 24-30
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
 doubtful 30
 access gaps t3e66641b7e
  touches P 87-89 zero by te0d57689e9
  touches UP 24-26 zero by te0d57689e9

form JMP 0-11=0x74a 32-33=0x1 91=0x1 110-115=0x3f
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 30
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
  choice t1d3b183606 30
  register UR 24-29 zero
 operand
  integer 16-23,34-80 shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 84
 access gaps t3e66641b7e
  touches P 87-89 zero by te0d57689e9
  touches UR 24-29 zero by te0d57689e9

form JMP 0-11=0xb4a 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice t06004ddc07 85-86
 choice t0e53d9a245 32-33
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  choice t1d3b183606 30
  register UR 24-29 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 84
 access gaps t3e66641b7e
  touches P 87-89 zero by te0d57689e9
  touches UR 24-29 zero by te0d57689e9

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
  register UR 24-29 zero
 operand spaced omit t6eab4eba52 16-23,34-81=0x0
  integer 16-23,34-81 signed shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 87-89 zero by t42c81bfd27
  touches UR 24-29 zero by ta8c026c532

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
 example 0xea80000100900 0x4057980 at 0xc0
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
  register UR 32-37 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand omit t9ea1244fd4 67 64-66=0x0
  choice tf79d8e4e6b 67
  register P 64-66 zero invert=0x7
 rule tba7530b8d7 72,90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1ea80008100900 0x3004ff057980 at 0xb0
 access
  touches R 16-23 zero by t9593a27b4a 73-75
  touches R 24-31 zero by tb22651c830 90
  touches UR 32-37 zero by tb22651c830 72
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
  register UR 32-37 zero addend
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
 example 0xf64000c101500 0x604067980 at 0x1d20
 uses 137937
 modifier-uses ".E" 137937
 modifier-uses "" 137937
 modifier-uses "" 137937
 modifier-uses "" 5587 ".128" 7972 ".64" 5975 ".S8" 388 ".U16" 109647 ".U8" 8368
 modifier-uses "" 135644 ".STRONG.SM" 706 ".STRONG.SYS" 1587
 access
  touches R 16-23 zero by t9593a27b4a 73-75
  touches UR 32-37 zero by t2e0fa41530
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
 example 0xfe20000000800 0xa00ff017b82 at 0x0
 uses 390252
 modifier-uses "" 204560 ".64" 176985 ".S8" 131 ".U16" 737 ".U8" 7839
 modifier-uses "" 390252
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
  register UR 24-29 zero addend
  text "]"
  text "["
  integer 38-53 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t6091864cfd 73,75
  touches UR 24-29 zero by ta8c026c532

form LDC 0-11=0x582 91=0x1
 guard tae0b382447 12-15
 choice tc2fd5a7204 73-75
 choice td0c2f48b9f 78-79
 operand
  register R 16-23 zero
 operand
  text "cx["
  register UR 24-29 zero addend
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
  touches UR 24-29 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27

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
 example 0x8ee800001e0b00 0x4000086c27381 at 0x8920
 uses 4508
 modifier-uses ".E" 4508
 modifier-uses "" 4508
 modifier-uses "" 2544 ".LTC128B" 1964
 modifier-uses "" 1062 ".128" 988 ".64" 2458
 modifier-uses "" 4402 ".STRONG.GPU" 106
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t9593a27b4a 73-75
  touches R 24-31 zero by tb22651c830 72
  touches P 64-66 zero invert=0x7 by t42c81bfd27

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
  register UR 32-37 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand omit t9ea1244fd4 67 64-66=0x0
  choice tf79d8e4e6b 67
  register P 64-66 zero invert=0x7
 rule tba7530b8d7 72,90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xee8000c1e0d20 0x42a103981 at 0x1b90
 uses 1379
 modifier-uses ".E" 1379
 modifier-uses "" 1379
 modifier-uses "" 487 ".LTC128B" 892
 modifier-uses "" 325 ".128" 396 ".64" 658
 modifier-uses "" 1379
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t9593a27b4a 73-75
  touches R 24-31 zero by tb22651c830 90
  touches UR 32-37 zero by tb22651c830 72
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
  register UR 32-37 zero addend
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
 example 0xea8000c1e9500 0x80a2b7981 at 0xf10
 uses 637161
 modifier-uses ".E" 637161
 modifier-uses "" 526423 ".EF" 62566 ".NA" 48172
 modifier-uses "" 636697 ".LTC128B" 464
 modifier-uses "" 131283 ".128" 143054 ".64" 133014 ".S16" 11 ".S8" 27271 ".U16" 196369 ".U8" 6159
 modifier-uses "" 309819 ".CONSTANT" 164014 ".STRONG.GPU" 83401 ".STRONG.SM" 62448 ".STRONG.SYS" 17479
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t9593a27b4a 73-75
  touches UR 32-37 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches P 64-66 zero invert=0x7 by t42c81bfd27

form LDGDEPBAR 0-11=0x9af 91=0x0
 guard tae0b382447 12-15
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe240000000000 0x79af at 0x3d70
 uses 7535
 access

form LDGMC 0-11=0x9a4 71-72=0x2 77-80=0xa 91=0x1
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
  choice t438026e234 70
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule tc1d8db2135 70 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1ea80008014104 0xff0579a4 at 0x90
 access
  touches R 16-23 zero by t667c1f7123 74
  touches R 24-31 zero by t617e8e4046 70
  touches UR 64-69 zero by ta8c026c532

form LDGMC 0-11=0x9a4 70-72=0x7 77-80=0xa 91=0x1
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
  register UR 64-69 zero addend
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
  touches UR 64-69 zero by ta8c026c532
  touches R 24-31 zero by ta8c026c532

form LDGMC 0-11=0x9a5 71-72=0x2 77-80=0xa 87=0x0 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice t9556d28ccd 88-89
 choice tffe9d5f844 73-76
 text ".RN"
 text ".STRONG"
 text ".SYS"
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 70
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule tc1d8db2135 70 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1ea80008014104 0xff0579a5 at 0x90
 access
  touches R 16-23 zero by t303f4b0727 73-76
  touches R 24-31 zero by t617e8e4046 70
  touches UR 64-69 zero by ta8c026c532

form LDGMC 0-11=0x9a5 70-72=0x7 77-80=0xa 87=0x0 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice t9556d28ccd 88-89
 choice tffe9d5f844 73-76
 text ".RN"
 text ".STRONG"
 text ".SYS"
 operand
  register R 16-23 zero
 operand
  text "desc["
  register UR 64-69 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  text ".64"
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t303f4b0727 73-76
  touches UR 64-69 zero by ta8c026c532
  touches R 24-31 zero by ta8c026c532

form LDGSTS 0-11=0xdae 70=0x1 76=0x0 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice tca53ff49a8 81
 choice td8362f6fb2 84-86
 choice t6c5370158a 71-72
 choice ta31a886342 73-75
 choice t6d3ab96b20 82
 choice t3a65e3c18e 77-80
 operand
  text "["
  register R 16-23 zero addend omit t6eab4eba52 16-23=0xff
  register UR 64-69 zero addend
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
 example 0x5e20008920b44 0x82000002c7e7dae at 0x27c0
 uses 1024
 modifier-uses ".E" 1024
 modifier-uses "" 752 ".BYPASS" 272
 modifier-uses "" 1024
 modifier-uses ".LTC128B" 1024
 modifier-uses "" 104 ".128" 488 ".64" 432
 modifier-uses "" 1024
 modifier-uses "" 1024
 access
  touches R 16-23 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches R 24-31 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form LDGSTS 0-11=0xdae 70=0x1 76=0x1 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice tca53ff49a8 81
 choice td8362f6fb2 84-86
 choice t6c5370158a 71-72
 choice ta31a886342 73-75
 choice t6d3ab96b20 82
 choice t3a65e3c18e 77-80
 operand
  text "["
  register R 16-23 zero addend omit t6eab4eba52 16-23=0xff
  register UR 64-69 zero addend
  integer 44-63 signed addend omit t6eab4eba52 44-63=0x0
  text "]"
 operand
  text "desc["
  register UR 64-69 zero bias=1 addend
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
 example 0x20fe2000b901c44 0x4ff7dae at 0x110
 access
  touches R 16-23 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches UR 64-69 zero bias=1 by t42c81bfd27
  touches R 24-31 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form LDGSTS 0-11=0xfae 76=0x0 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice tca53ff49a8 81
 choice td8362f6fb2 84-86
 choice t6c5370158a 71-72
 choice ta31a886342 73-75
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
  choice t438026e234 70
  register UR 64-69 zero addend omit t6eab4eba52 64-69=0x3f
  integer 32-43 signed addend omit t6eab4eba52 32-43=0x0
  text "]"
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20009100d7f 0x4000001a977fae at 0x2a00
 uses 2208
 modifier-uses ".E" 2208
 modifier-uses "" 1520 ".BYPASS" 688
 modifier-uses "" 2208
 modifier-uses ".LTC128B" 2208
 modifier-uses "" 408 ".128" 1336 ".64" 464
 modifier-uses "" 2208
 modifier-uses "" 2208
 access
  touches R 16-23 zero by t42c81bfd27
  touches R 24-31 zero by t2e0fa41530
  touches UR 64-69 zero by t2e0fa41530
  touches P 87-89 zero by t42c81bfd27

form LDGSTS 0-11=0xfae 70=0x1 76=0x1 91=0x1
 guard tae0b382447 12-15
 text ".E"
 choice tca53ff49a8 81
 choice td8362f6fb2 84-86
 choice t6c5370158a 71-72
 choice ta31a886342 73-75
 choice t6d3ab96b20 82
 choice t3a65e3c18e 77-80
 operand
  text "["
  register R 16-23 zero addend omit tb2dee854e8 16-23=0xff 44-63=0x0
  integer 44-63 signed addend omit t6eab4eba52 44-63=0x0
  text "]"
 operand
  text "desc["
  register UR 64-69 zero addend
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
 example 0x3e8000b12194a 0x20000000e0a7fae at 0x15d0
 uses 81652
 modifier-uses ".E" 81652
 modifier-uses "" 64281 ".BYPASS" 17371
 modifier-uses "" 81652
 modifier-uses "" 1088 ".LTC128B" 80564
 modifier-uses "" 49674 ".128" 17371 ".64" 14607
 modifier-uses "" 81652
 modifier-uses "" 81652
 access
  touches R 16-23 zero by t42c81bfd27
  touches UR 64-69 zero by t2e0fa41530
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
 example 0x1ea80000100800 0x3000ff057983 at 0x80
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
 example 0xf620000100800 0x40038387983 at 0x8e0
 uses 119876
 modifier-uses "" 113770 ".LU" 6106
 modifier-uses "" 68476 ".128" 3757 ".64" 12056 ".U16" 20 ".U8" 35567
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
  register UR 32-37 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xea80008100a00 0xf808ff047983 at 0xae10
 uses 5543
 modifier-uses "" 5543
 modifier-uses "" 1099 ".128" 1396 ".64" 3048
 access
  touches R 16-23 zero by t9593a27b4a 73-75
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form LDL 0-11=0x983 76=0x1 91=0x1
 guard tae0b382447 12-15
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 operand
  register R 16-23 zero
 operand
  text "desc["
  register UR 32-37 zero addend
  text "]"
  text "["
  register R 24-31 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t9593a27b4a 73-75
  touches UR 32-37 zero by ta8c026c532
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
 example 0xfe20000000800 0x1098000a137984 at 0x7e0
 uses 477286
 modifier-uses "" 183425 ".128" 108191 ".64" 147109 ".S16" 96 ".S8" 1598 ".U16" 36233 ".U8" 634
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
  register UR 32-37 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe240008000800 0x80402097984 at 0x890
 uses 246573
 modifier-uses "" 114095 ".128" 56931 ".64" 70977 ".S8" 4114 ".U16" 360 ".U8" 96
 access
  touches R 16-23 zero by t9593a27b4a 73-75
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form LDSM 0-11=0x83b 75-77=0x0 91=0x0
 guard tae0b382447 12-15
 text ".16"
 choice tf8616684b3 78-79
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
 example 0xe680000000200 0x780000054c783b at 0x3460
 uses 26324
 modifier-uses ".16" 26324
 modifier-uses ".M88" 26324
 modifier-uses ".2" 72 ".4" 26252
 access
  touches R 16-23 zero by t2ec5e3a213 72-73
  touches R 24-31 zero by t42c81bfd27

form LDSM 0-11=0x83b 75-77=0x0 91=0x1
 guard tae0b382447 12-15
 text ".16"
 choice tf8616684b3 78-79
 choice tb04ce79f24 72-73
 operand
  register R 16-23 zero
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 32-37 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe620008000200 0x1800047b64783b at 0x3620
 uses 4466
 modifier-uses ".16" 4466
 modifier-uses ".M88" 3847 ".MT88" 619
 modifier-uses ".4" 4466
 access
  touches R 16-23 zero by t2ec5e3a213 72-73
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form LDTRAM 0-11=0x3ad 91=0x1
 guard tae0b382447 12-15
 choice t8716e27f8e 72
 operand
  register R 16-23 zero
 operand
  text "a["
  register UR 24-29 zero addend omit tb2dee854e8 24-29=0x3f 64-71=0x0
  integer 64-71 shift=2 addend omit t6eab4eba52 64-71=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t73b53fee2d 72
  touches UR 24-29 zero by t42c81bfd27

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
 example 0xfc600078040ff 0x1714177211 at 0x2fa0
 uses 321521
 modifier-uses "" 318190 ".HI.SX32" 3331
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
 example 0xfe200078f60ff 0x2031e7211 at 0x17e0
 uses 53234
 modifier-uses ".HI" 53234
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
 example 0xfcc00008f2403 0xf020f7211 at 0x7480
 uses 217216
 modifier-uses ".HI" 217216
 modifier-uses ".X" 217216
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
 fill seen 64-71
 example 0xfe400008f0eff 0xa00007211 at 0x560
 uses 24880
 modifier-uses ".HI" 24880
 modifier-uses ".X" 24880
 modifier-uses ".SX32" 24880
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
 fill seen
 example 0xfd200000f1425 0xffffffff03257411 at 0xb0f0
 uses 18
 modifier-uses ".HI" 18
 modifier-uses ".X" 18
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
 example 0xfe200078ea0ff 0x3ff0000002037811 at 0x2f10
 uses 8091
 modifier-uses "" 7394 ".HI.SX32" 697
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
 example 0xfe400078fd0ff 0x102027811 at 0x1d70
 uses 1506
 modifier-uses ".HI" 1506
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
 example 0xfe200008f1411 0xffffffff3c3c7811 at 0x2040
 uses 192
 modifier-uses ".HI" 192
 modifier-uses ".X" 192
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
 fill seen 64-71
 example 0x2fd200000f16ff 0xffffffff02027811 at 0xb0
 uses 9
 modifier-uses ".HI" 9
 modifier-uses ".X" 9
 modifier-uses ".SX32" 9
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form LEA 0-11=0xa11 74=0x0 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  integer 75-79
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 64-71 87-90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form LEA 0-11=0xa11 73-74=0x0 80=0x1 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  integer 75-79
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 87-90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form LEA 0-11=0xa11 73-74=0x2 80=0x1 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form LEA 0-11=0xa11 74=0x1 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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

form LEA 0-11=0xa11 74=0x0 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  integer 75-79
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 64-71 87-90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form LEA 0-11=0xa11 73-74=0x0 80=0x1 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  integer 75-79
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 87-90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27

form LEA 0-11=0xa11 73-74=0x2 80=0x1 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form LEA 0-11=0xa11 74=0x1 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches UR 32-37 zero by ta8c026c532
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
  register UR 32-37 zero
 operand
  integer 75-79
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 64-71 87-90
 example 0x1fe4000f8010ff 0xc020a7c11 at 0x3310
 uses 164399
 modifier-uses "" 161499 ".HI.SX32" 2900
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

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
  register UR 32-37 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  integer 75-79
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0x2fe4000f8fe8ff 0x407097c11 at 0x150
 uses 60
 modifier-uses ".HI" 60
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
  register UR 32-37 zero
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
 example 0xfe200080f1418 0x517037c11 at 0x2f80
 uses 105977
 modifier-uses ".HI" 105977
 modifier-uses ".X" 105977
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
  register UR 32-37 zero
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 64-71
 example 0xfe200080f0eff 0x503037c11 at 0x130
 uses 5430
 modifier-uses ".HI" 5430
 modifier-uses ".X" 5430
 modifier-uses ".SX32" 5430
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
 fill inferred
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
 example 0xfe400078e3cff 0x1900007212 at 0x1a0
 uses 173387
 modifier-uses ".LUT" 173387
 modifier-uses "" 173387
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
 example 0xfe200078eec0a 0x3fe00000030b7812 at 0xe30
 uses 514421
 modifier-uses ".LUT" 514421
 modifier-uses "" 514421
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form LOP3 0-11=0xa12 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  integer 72-79
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form LOP3 0-11=0xa12 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  integer 72-79
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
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
  register UR 32-37 zero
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
 example 0xfc8000f8efcff 0x50e007c12 at 0x300
 uses 18262
 modifier-uses ".LUT" 18262
 modifier-uses "" 18262
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
 example 0x21e240000000000 0x573a1 at 0x90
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
 example 0xe3000000e8000 0x1173a1 at 0x35e0
 uses 243
 modifier-uses ".ANY" 243
 modifier-uses "" 243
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
 example 0xfec0000008000 0x7992 at 0x6b30
 uses 45528
 modifier-uses ".ALL" 41113 ".SC" 4415
 modifier-uses ".CTA" 41012 ".GPU" 4516
 modifier-uses "" 45528
 access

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
 fill seen
 example 0xfe20000000f00 0x18000c7202 at 0x1220
 uses 222693
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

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
 example 0xfe20000000f00 0x165000247802 at 0x1620
 uses 52740
 access
  touches R 16-23 zero by t7abc84a5e5

form MOV 0-11=0xa02 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form MOV 0-11=0xa02 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by ta8c026c532

form MOV 0-11=0xc02 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register UR 32-37 zero
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000f00 0x600227c02 at 0x2540
 uses 126497
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

form MOVM 0-11=0x23a 75-77=0x0 91=0x0
 guard tae0b382447 12-15
 text ".16"
 choice t674b65a0f6 78-79
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21e280000000000 0x5723a at 0x90
 access
  touches R 16-23 zero by t489d1719a3 78-79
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
 example 0xe240000002400 0xe000e7308 at 0x1a90
 uses 116870
 modifier-uses ".COS" 72 ".EX2" 629 ".LG2" 206 ".RCP" 18260 ".RCP64H" 5656 ".RSQ" 734 ".RSQ64H" 569 ".SIN" 72 ".TANH" 90672
 modifier-uses "" 116870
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
 example 0xe220000001400 0xffc0000000027908 at 0x68f0
 uses 216
 modifier-uses ".RSQ" 216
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
 example 0xe220000001800 0x41efffff00197908 at 0x8b0
 uses 2076
 modifier-uses ".RCP64H" 2076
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
 example 0x1e240000000a00 0x3000057908 at 0x80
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
 example 0x1e240000000900 0x3000057908 at 0x80
 access
  touches R 16-23 zero by t7abc84a5e5

form MUFU 0-11=0xb08 91=0x0
 guard tae0b382447 12-15
 choice t5120e3895d 74-77
 choice tcc77e755a3 72-73
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
  choice t971b4d088a 60-61,72-73
  choice t8398aa2e55 62
 rule t8bf1dcd7be 72-73,75-76
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form MUFU 0-11=0xb08 91=0x1
 guard tae0b382447 12-15
 choice t5120e3895d 74-77
 choice tcc77e755a3 72-73
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
  choice t971b4d088a 60-61,72-73
  choice t8398aa2e55 62
 rule t8bf1dcd7be 72-73,75-76
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by ta8c026c532

form MUFU 0-11=0xd08 91=0x1
 guard tae0b382447 12-15
 choice t5120e3895d 74-77
 choice tcc77e755a3 72-73
 operand
  register R 16-23 zero
 operand
  choice t649025d734 63
  choice t8398aa2e55 62
  register UR 32-37 zero
  choice t971b4d088a 60-61,72-73
  choice t8398aa2e55 62
 rule t8bf1dcd7be 72-73,75-76
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e240008000a00 0x600057d08 at 0x90
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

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
 example 0x2fea0003900000 0x50000835d at 0xd0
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
 example 0x2fea0003900000 0x9896800000895d at 0x18e60
 uses 43684
 modifier-uses "" 43684
 modifier-uses "" 43684
 modifier-uses ".SYNCS" 43684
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

form NANOSLEEP 0-11=0xb5d 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t9ca455a7bd 86
 choice tb0bde418d8 85
 choice tf35e028cf0 84
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 87-89 zero by t42c81bfd27

form NANOSLEEP 0-11=0xb5d 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice t9ca455a7bd 86
 choice tb0bde418d8 85
 choice tf35e028cf0 84
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 87-89 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form NANOSLEEP 0-11=0xd5d 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice t9ca455a7bd 86
 choice tb0bde418d8 85
 choice tf35e028cf0 84
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register UR 32-37 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 87-89 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form NOP 0-11=0x918 91=0x0
 guard tae0b382447 12-15
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc00000000000 0x7918 at 0x3ea0
 uses 226660
 access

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
  register UR 32-37 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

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
 example 0xfe20000000000 0x2ff097803 at 0x710
 uses 141568
 modifier-uses "" 94649 ".B1" 16911 ".B2" 15005 ".B3" 15003
 access gaps t163b5fc209
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form P2R 0-11=0xa03 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form P2R 0-11=0xa03 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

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
  register UR 32-37 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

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
 fill seen
 example 0xfe40000724004 0x50000721f at 0xc0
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
 example 0xfd60003f0f070 0x781c at 0xa240
 uses 119264
 modifier-uses ".LUT" 119264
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
 example 0xfda0003f0f008 0x781c at 0x14b40
 uses 121862
 modifier-uses ".LUT" 121862
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches P 87-89 zero by t42c81bfd27
  touches P 77-79 zero by t42c81bfd27
  touches UP 68-70 zero by t42c81bfd27

form PLOP3 0-11=0xa1d 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
  touches P 68-70 zero by t42c81bfd27

form PLOP3 0-11=0xa1e 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
  touches R 64-71 zero by t42c81bfd27

form PLOP3 0-11=0xa1f 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
  touches R 64-71 zero by t42c81bfd27

form PLOP3 0-11=0xa1d 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches UR 32-37 zero by ta8c026c532
  touches P 68-70 zero by t42c81bfd27

form PLOP3 0-11=0xa1e 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27

form PLOP3 0-11=0xa1f 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27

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
  register UR 32-37 zero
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
  touches UR 32-37 zero by t42c81bfd27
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
  register UR 32-37 zero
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
  touches UR 32-37 zero by t42c81bfd27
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
  register UR 32-37 zero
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
 fill seen
 example 0xfe40008724005 0x600007c1f at 0xc0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
 example 0xfe20003800000 0x800000007801 at 0x90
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
 example 0xe2a0000000000 0xc000c7309 at 0x5b10
 uses 1997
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

form POPC 0-11=0xb09 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  choice t1d3b183606 63
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5

form POPC 0-11=0xb09 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  choice t1d3b183606 63
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by ta8c026c532

form POPC 0-11=0xd09 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  choice t1d3b183606 63
  register UR 32-37 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xea20008000000 0x4000b7d09 at 0x5ae0
 uses 1917
 access
  touches R 16-23 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

form PREEXIT 0-11=0x82d 91=0x0
 guard tae0b382447 12-15
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000000 0x782d at 0x2e0
 uses 2070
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
 example 0x20fca0000000005 0x400057216 at 0xb0
 uses 36
 modifier-uses ".F4E" 36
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
 example 0x1fca0000000000 0x9405057416 at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form PRMT 0-11=0x616 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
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
 example 0xfe20000000032 0x7610ff327816 at 0x6d0
 uses 297362
 modifier-uses "" 297348 ".B4E" 14
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form PRMT 0-11=0xa16 91=0x0
 guard tae0b382447 12-15
 choice t8758433be6 72-74
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form PRMT 0-11=0x616 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form PRMT 0-11=0xa16 91=0x1
 guard tae0b382447 12-15
 choice t8758433be6 72-74
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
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
  register UR 32-37 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0008000005 0x600057c16 at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
  register UR 32-37 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form QGMMA 0-11=0x9f3 73=0x0 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice t55cdb4c807 53-58
 choice tcd7a5ce284 75
 choice t07e6e311a9 76
 choice t07e6e311a9 77
 operand
  register R 16-23 zero
 operand
  text "gdesc["
  register UR 24-29 zero addend
  text "]"
  choice tfad86200cc 72
  choice tb0001826da 63
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  choice tb10b72e70a 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008700878 0xe00000247879f3 at 0xb390
 uses 704
 modifier-uses ".64x128x32" 192 ".64x256x32" 64 ".64x64x32" 448
 modifier-uses ".F32" 704
 modifier-uses ".E4M3" 704
 modifier-uses ".E4M3" 704
 access
  touches R 16-23 zero by ta2118ab15b 53-57,75
  touches UR 24-29 zero by t0b721e3c02
  touches R 64-71 zero by t55a48c8e32 53-57,75
  touches UP 87-89 zero invert=0x7 by t42c81bfd27

form QGMMA 0-11=0x9f3 73=0x1 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".SP"
 choice td19e98b70a 74
 choice t32e52901dd 53-58
 choice tcd7a5ce284 75
 choice t07e6e311a9 76
 choice t07e6e311a9 77
 operand
  register R 16-23 zero
 operand
  text "gdesc["
  register UR 24-29 zero addend
  text "]"
  choice tfad86200cc 72
  choice tb0001826da 63
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  register R 40-47 zero
 operand omit t5fa17bea37 84-86 48-49=0x0
  integer 48-49
 operand
  choice tb10b72e70a 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe60008000a18 0x4001c00041879f3 at 0x150
 access
  touches R 16-23 zero by ta2118ab15b 53-57,75
  touches UR 24-29 zero by t0b721e3c02
  touches R 64-71 zero by t55a48c8e32 53-57,75
  touches UP 87-89 zero invert=0x7 by t42c81bfd27
  touches R 40-47 zero by t42c81bfd27

form QGMMA 0-11=0xdf3 73=0x0 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 choice t55cdb4c807 53-58
 choice tcd7a5ce284 75
 choice t07e6e311a9 76
 choice t07e6e311a9 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
 operand
  text "gdesc["
  register UR 32-37 zero addend
  text "]"
  choice tb0001826da 63
 operand
  register R 64-71 zero
 operand omit tca30658d9a 84-86,90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  choice tb10b72e70a 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe60008000818 0xe0000838187df3 at 0x330
 access
  touches R 16-23 zero by ta2118ab15b 53-57,75
  touches R 24-31 zero by ta9c5a13906
  touches UR 32-37 zero by ta9c5a13906
  touches R 64-71 zero by t55a48c8e32 53-57,75
  touches UP 87-89 zero invert=0x7 by t42c81bfd27

form QGMMA 0-11=0xdf3 73=0x1 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".SP"
 choice td19e98b70a 74
 choice t32e52901dd 53-58
 choice tcd7a5ce284 75
 choice t07e6e311a9 76
 choice t07e6e311a9 77
 operand
  register R 16-23 zero
 operand
  choice t649025d734 72
  register R 24-31 zero
 operand
  text "gdesc["
  register UR 32-37 zero addend
  text "]"
  choice tb0001826da 63
 operand
  register R 64-71 zero
 operand omit t9ea1244fd4 90 87-89=0x0
  choice tf79d8e4e6b 90
  register UP 87-89 zero invert=0x7
 operand
  register R 40-47 zero
 operand omit t5fa17bea37 84-86 48-49=0x0
  integer 48-49
 operand
  choice tb10b72e70a 84-86
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by ta2118ab15b 53-57,75
  touches R 24-31 zero by ta9c5a13906
  touches UR 32-37 zero by ta9c5a13906
  touches R 64-71 zero by t55a48c8e32 53-57,75
  touches UP 87-89 zero invert=0x7 by t42c81bfd27
  touches R 40-47 zero by t42c81bfd27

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
 example 0x20e640000000500 0x4ff73aa at 0x90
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
  register UR 32-37 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule tba7530b8d7 72,90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe640008000500 0x303fffff79aa at 0x80
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t617e8e4046 90
  touches UR 32-37 zero by t617e8e4046 72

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
 example 0x10fe20000000000 0x600007804 at 0x1290
 uses 39555
 access gaps t163b5fc209
  touches R 24-31 zero by t42c81bfd27

form R2P 0-11=0xa04 91=0x0
 guard tae0b382447 12-15
 operand
  text "PR"
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
  choice t339994d815 76-77
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches R 24-31 zero by t42c81bfd27

form R2P 0-11=0xa04 91=0x1
 guard tae0b382447 12-15
 operand
  text "PR"
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
  choice t339994d815 76-77
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form R2P 0-11=0xc04 91=0x1
 guard tae0b382447 12-15
 operand
  text "PR"
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
  choice t339994d815 76-77
 operand
  register UR 32-37 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form R2UR 0-11=0x2ca 91=0x0
 guard tae0b382447 12-15
 choice td11000cfb2 84
 operand omit t9ea1244fd4 84 81-83=0x7
  register P 81-83 zero
 operand
  register UR 16-21 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc400000e0000 0x10572ca at 0xa0
 uses 110614
 modifier-uses "" 110614
 access
  touches P 81-83 zero by t7abc84a5e5
  touches UR 16-21 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form REDAS 0-11=0xdbe 77-80=0x0 91=0x1
 guard tae0b382447 12-15
 choice t60ed5fcbb9 87-90
 choice tc428638505 73-75
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 72
  register UR 64-69 zero addend omit tad7e5f6cbe 72 64-69=0x3f
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule tc1d8db2135 72 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fe2000800013f 0x4007dbe at 0xb0
 access
  touches R 24-31 zero by t617e8e4046 72
  touches UR 64-69 zero by ta8c026c532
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
 example 0x3e2000010e300 0x31000798e at 0x7b00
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

form REDG 0-11=0x98e 71=0x0 91=0x1 110-112=0x7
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
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule tba7530b8d7 72,90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by tb22651c830 90
  touches UR 64-69 zero by tb22651c830 72
  touches R 32-39 zero by tb22651c830 74

form REDG 0-11=0x98e 71-72=0x3 90-91=0x3 110-112=0x7
 guard tae0b382447 12-15
 text ".E"
 choice tf042f17be5 87-89
 choice td8362f6fb2 84-86
 choice tfd3e92eeed 73-75
 choice tdae6927634 77-80
 operand
  text "desc["
  register UR 64-69 zero addend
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
 example 0x5e8000d10e38c 0xd1000798e at 0x22c0
 uses 319
 modifier-uses ".E" 319
 modifier-uses ".ADD" 16 ".MAX" 161 ".MIN" 128 ".OR" 14
 modifier-uses "" 319
 modifier-uses "" 158 ".S32" 161
 modifier-uses ".STRONG.GPU" 319
 access
  touches UR 64-69 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches R 32-39 zero by tb22651c830 74

form REDG 0-11=0x9a6 71-72=0x3 87=0x0 90-91=0x3 110-112=0x7
 guard tae0b382447 12-15
 text ".E"
 choice t30279732e8 88-89
 choice td8362f6fb2 84-86
 choice t08c252dd63 73-76
 text ".RN"
 choice tdae6927634 77-80
 operand
  text "desc["
  register UR 64-69 zero addend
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
 example 0x3e8000c10f38c 0x5020079a6 at 0x10c0
 uses 1292
 modifier-uses ".E" 1292
 modifier-uses ".ADD" 1292
 modifier-uses "" 1292
 modifier-uses ".F32.FTZ" 646 ".F64" 646
 modifier-uses ".RN" 1292
 modifier-uses ".STRONG.GPU" 1292
 access
  touches UR 64-69 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches R 32-39 zero by t5b28c3bb91 73-76

form REDG 0-11=0x9a6 71=0x0 87=0x0 91=0x1 110-112=0x7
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
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule tba7530b8d7 72,90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by tb22651c830 90
  touches UR 64-69 zero by tb22651c830 72
  touches R 32-39 zero by t5b28c3bb91 73-76

form REDUX 0-11=0x3c4 91=0x0
 guard tae0b382447 12-15
 choice t10fef86217 78-80
 choice t33bf89658b 73
 operand
  register UR 16-21 zero
 operand
  register R 24-31 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xf300000014200 0x50573c4 at 0x1600
 uses 677
 modifier-uses ".MAX" 242 ".MIN" 192 ".OR" 243
 modifier-uses "" 435 ".S32" 242
 access
  touches UR 16-21 zero by t7abc84a5e5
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
 example 0xfec0003c3ffff 0xffffffc424987950 at 0x3990
 uses 1769
 modifier-uses ".REL" 1769
 modifier-uses ".NODEC" 1769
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
  register UR 24-29 zero
 operand spaced
  integer 16-23,34-81 signed shift=2
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 87-89 zero by t42c81bfd27
  touches UR 24-29 zero by ta8c026c532

form RET 0-11=0x950 85=0x0 91=0x1 110-115=0x3f
 guard tae0b382447 12-15
 text ".REL"
 choice te987b12a4a 86
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  register UR 24-29 zero
 operand spaced
  integer 16-23,34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 87-89 zero by t42c81bfd27
  touches UR 24-29 zero by ta8c026c532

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
 example 0xfcc0000000000 0x400007352 at 0xc0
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
 example 0xfc80000000000 0x80057353 at 0xf0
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

form RPCMOV 0-11=0xb52 91=0x0
 guard tae0b382447 12-15
 text ".32"
 operand
  choice t1813302b66 31
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form RPCMOV 0-11=0xb54 91=0x0
 guard tae0b382447 12-15
 text ".64"
 operand
  text "Rpc"
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form RPCMOV 0-11=0xb52 91=0x1
 guard tae0b382447 12-15
 text ".32"
 operand
  choice t1813302b66 31
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by ta8c026c532

form RPCMOV 0-11=0xb54 91=0x1
 guard tae0b382447 12-15
 text ".64"
 operand
  text "Rpc"
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by ta8c026c532

form RPCMOV 0-11=0xd52 91=0x1
 guard tae0b382447 12-15
 text ".32"
 operand
  choice t1813302b66 31
 operand
  register UR 32-37 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by t42c81bfd27

form RPCMOV 0-11=0xd54 91=0x1
 guard tae0b382447 12-15
 text ".64"
 operand
  text "Rpc"
 operand
  register UR 32-37 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by ta8c026c532

form S2R 0-11=0x919 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  choice tf2a8009044 72-79
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe220000002100 0x7919 at 0x10
 uses 82386
 access
  touches R 16-23 zero by t7abc84a5e5

form S2UR 0-11=0x9c3 91=0x0
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 operand
  choice tf2a8009044 72-79
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xea20000008800 0x579c3 at 0x40
 uses 65094
 access
  touches UR 16-21 zero by t7abc84a5e5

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
 example 0xfca0004800000 0x308007207 at 0x1f0
 uses 64625
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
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
 example 0xfe40000000000 0x3f02027807 at 0x32a0
 uses 64058
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form SEL 0-11=0xa07 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form SEL 0-11=0xa07 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches P 87-89 zero by t42c81bfd27

form SEL 0-11=0xc07 91=0x1
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-37 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe40008800000 0x80c0c7c07 at 0x590
 uses 1045
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
 example 0xfca0000000200 0x40505721a at 0xf0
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
 example 0xfca0000000000 0x40f02781a at 0xdf0
 uses 4
 modifier-uses "" 4
 modifier-uses ".U32" 4
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form SGXT 0-11=0xa1a 91=0x0
 guard tae0b382447 12-15
 choice ta004acd767 75
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form SGXT 0-11=0xa1a 91=0x1
 guard tae0b382447 12-15
 choice ta004acd767 75
 choice tc8496fed22 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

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
  register UR 32-37 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x21fca0008000200 0x600057c1a at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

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
 example 0x1fe4000001160a 0x11ff0a7219 at 0x840
 uses 80103
 modifier-uses ".L" 20301 ".R" 59802
 modifier-uses "" 80103
 modifier-uses ".S32" 12 ".U32" 79636 ".U64" 455
 modifier-uses "" 19874 ".HI" 60229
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
 example 0xfc80000001206 0x369cf25805057419 at 0x16c20
 uses 2116
 modifier-uses ".L" 20 ".R" 2096
 modifier-uses "" 2102 ".W" 14
 modifier-uses ".U32" 14 ".U64" 2102
 modifier-uses "" 2096 ".HI" 20
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form SHF 0-11=0x619 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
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
 example 0xfca0000011403 0x1ff037819 at 0x2ee0
 uses 491231
 modifier-uses ".L" 175996 ".R" 315235
 modifier-uses "" 491231
 modifier-uses ".S32" 250174 ".S64" 10775 ".U32" 188107 ".U64" 42175
 modifier-uses "" 161882 ".HI" 329349
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form SHF 0-11=0xa19 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form SHF 0-11=0x619 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form SHF 0-11=0xa19 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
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
  register UR 32-37 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x6fce00080006ff 0x40f0f7c19 at 0xf7e0
 uses 4160
 modifier-uses ".L" 2283 ".R" 1877
 modifier-uses "" 4160
 modifier-uses ".S32" 166 ".U32" 3994
 modifier-uses "" 2283 ".HI" 1877
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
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
  register UR 32-37 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca0008010605 0x600057e19 at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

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
 example 0x640000000005 0x407077389 at 0x2960
 uses 11344
 modifier-uses ".BFLY" 4293 ".IDX" 6926 ".UP" 125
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
 example 0x1e2800000e0000 0x1f090b1b7589 at 0x600
 uses 30751
 modifier-uses ".BFLY" 2 ".IDX" 30749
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
 example 0x20e6200000e00ff 0x420000008097989 at 0x250
 uses 1222
 modifier-uses ".UP" 1222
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
 example 0xfe200000e0000 0x3e01f000d0d7f89 at 0x690
 uses 55125
 modifier-uses ".BFLY" 5645 ".DOWN" 132 ".IDX" 49144 ".UP" 204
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
 example 0x3e20000100b06 0x10010007385 at 0x6200
 uses 1225
 modifier-uses ".E" 1225
 modifier-uses "" 1225
 modifier-uses ".64" 1225
 modifier-uses "" 1225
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
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule tba7530b8d7 72,90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x7e2000c100b04 0x3000206007985 at 0xa1a0
 uses 311
 modifier-uses ".E" 311
 modifier-uses "" 311
 modifier-uses ".64" 311
 modifier-uses "" 311
 access
  touches R 24-31 zero by tb22651c830 90
  touches UR 64-69 zero by tb22651c830 72
  touches R 32-39 zero by t207423fc19 73-75

form ST 0-11=0x985 72=0x1 76=0x1 90-91=0x3 110-112=0x7
 guard tae0b382447 12-15
 text ".E"
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice tdae6927634 77-80
 operand
  text "desc["
  register UR 64-69 zero addend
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
 example 0x1e2000c101906 0x4230a007985 at 0x100d0
 uses 297684
 modifier-uses ".E" 297684
 modifier-uses "" 297684
 modifier-uses "" 152960 ".128" 21832 ".64" 28624 ".U16" 94248 ".U8" 20
 modifier-uses "" 295987 ".STRONG.SM" 183 ".STRONG.SYS" 1514
 access
  touches UR 64-69 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches R 32-39 zero by t207423fc19 73-75

form STAS 0-11=0xdbd 77-80=0x0 91=0x1
 guard tae0b382447 12-15
 choice ta31a886342 73-75
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 90
  register UR 64-69 zero addend omit tad7e5f6cbe 90 64-69=0x3f
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule tc1d8db2135 90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e4000c00083f 0x402007dbd at 0x4fd0
 uses 2402
 modifier-uses "" 2402
 access
  touches R 24-31 zero by t617e8e4046 90
  touches UR 64-69 zero by ta8c026c532
  touches R 32-39 zero by t5ffd57a59f 73-74

form STG 0-11=0x386 24-31=0xff 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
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
  touches R 32-39 zero by t207423fc19 73-75

form STG 0-11=0x386 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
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
 example 0x3e20000100d00 0x1000402007386 at 0x7ad0
 uses 5580
 modifier-uses ".E" 5580
 modifier-uses "" 5580
 modifier-uses "" 1832 ".128" 2068 ".64" 1680
 modifier-uses "" 5540 ".STRONG.GPU" 40
 access
  touches R 24-31 zero by tb22651c830 72
  touches R 32-39 zero by t207423fc19 73-75

form STG 0-11=0x986 76=0x0 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice tea6f628f13 72
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice tdae6927634 77-80
 operand
  text "["
  register R 24-31 zero addend
  choice t438026e234 90
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule tba7530b8d7 72,90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e2000c100d04 0x420007986 at 0xc3e0
 uses 1028
 modifier-uses ".E" 1028
 modifier-uses "" 1028
 modifier-uses "" 256 ".128" 756 ".64" 16
 modifier-uses "" 1028
 access
  touches R 24-31 zero by tb22651c830 90
  touches UR 64-69 zero by tb22651c830 72
  touches R 32-39 zero by t207423fc19 73-75

form STG 0-11=0x986 72=0x1 76=0x1 90-91=0x3 110-112=0x7
 guard tae0b382447 12-15
 text ".E"
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 choice tdae6927634 77-80
 operand
  text "desc["
  register UR 64-69 zero addend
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
 example 0xc1e2000c101d06 0x804007986 at 0x9c60
 uses 100152
 modifier-uses ".E" 100152
 modifier-uses "" 100152
 modifier-uses "" 20664 ".128" 47597 ".64" 15132 ".U16" 11527 ".U8" 5232
 modifier-uses "" 99278 ".STRONG.GPU" 9 ".STRONG.SYS" 865
 access
  touches UR 64-69 zero by t2e0fa41530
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
 example 0x20fe80000100800 0x3000ff007387 at 0xa0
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
 example 0x1e20000100800 0x43c01007387 at 0x1390
 uses 171783
 modifier-uses "" 171783
 modifier-uses "" 111017 ".128" 4130 ".64" 8730 ".S16" 121 ".U8" 47785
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
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e40008100a08 0xf804ff007987 at 0xae80
 uses 7377
 modifier-uses "" 7377
 modifier-uses "" 1566 ".128" 2292 ".64" 3519
 access
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches R 32-39 zero by t207423fc19 73-75

form STL 0-11=0x987 76=0x1 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 choice td8362f6fb2 84-86
 choice t027b8876d9 73-75
 operand
  text "desc["
  register UR 64-69 zero addend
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
  touches UR 64-69 zero by ta8c026c532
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
 example 0x81ec0000000800 0x10000a00007388 at 0x2740
 uses 173675
 modifier-uses "" 75842 ".128" 23491 ".64" 60212 ".U16" 12582 ".U8" 1548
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
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000800041e 0x2af0f007988 at 0xadb0
 uses 101524
 modifier-uses "" 5055 ".128" 36266 ".64" 13742 ".U16" 46261 ".U8" 200
 access
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches R 32-39 zero by t207423fc19 73-75

form STSM 0-11=0x844 75=0x0 91=0x0 110-112=0x7
 guard tae0b382447 12-15
 text ".16"
 choice td07ec94ab9 78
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
 example 0xfe20000000200 0x10000c05007844 at 0x5910
 uses 24576
 modifier-uses ".16" 24576
 modifier-uses ".M88" 24576
 modifier-uses ".4" 24576
 access
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by te2e195d720 72-73

form STSM 0-11=0x844 75=0x0 91=0x1 110-112=0x7
 guard tae0b382447 12-15
 text ".16"
 choice td07ec94ab9 78
 choice tb04ce79f24 72-73
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches R 32-39 zero by te2e195d720 72-73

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
 fill inferred
 doubtful 48-55
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by te2ef9cdda0 73-75
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by t7abd29ddb1 73-75
  touches R 64-71 zero by t42c81bfd27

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
 fill inferred
 doubtful 48-55
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t667c1f7123 74
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by t2c0c55c844 74
  touches R 64-71 zero by t42c81bfd27

form SUATOM 0-11=0x593 91=0x0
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
  integer 54-58
 operand
  integer 40-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by te2ef9cdda0 73-75
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by t7abd29ddb1 73-75

form SUATOM 0-11=0x595 91=0x0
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
  integer 54-58
 operand
  integer 40-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t667c1f7123 74
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by t2c0c55c844 74

form SUATOM 0-11=0x793 91=0x0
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
  integer 54-58
 operand
  integer 40-45
 operand
  integer 46-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by te2ef9cdda0 73-75
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by t7abd29ddb1 73-75

form SUATOM 0-11=0x795 91=0x0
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
  integer 54-58
 operand
  integer 40-45
 operand
  integer 46-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t667c1f7123 74
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by t2c0c55c844 74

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
  register UR 40-45 zero
 operand
  integer 46-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by te2ef9cdda0 73-75
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by t7abd29ddb1 73-75
  touches UR 40-45 zero by t42c81bfd27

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
  register UR 40-45 zero
 operand
  integer 46-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t667c1f7123 74
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by t2c0c55c844 74
  touches UR 40-45 zero by t42c81bfd27

form SULD 0-11=0x797 91=0x0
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
  integer 54-58
 operand
  integer 40-45
 operand
  integer 46-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by tdc7fe209f8 73-74
  touches R 24-31 zero by t67b4b0d6a8 62-63

form SULD 0-11=0x799 91=0x0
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
  integer 54-58
 operand
  integer 40-45
 operand
  integer 46-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7012eab2c3 73-75
  touches R 24-31 zero by t67b4b0d6a8 62-63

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
 fill inferred
 doubtful 48-55
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by tdc7fe209f8 73-74
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 64-71 zero by t42c81bfd27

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
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7012eab2c3 73-75
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 64-71 zero by t42c81bfd27

form SULD 0-11=0xb97 91=0x0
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
  integer 54-58
 operand
  integer 40-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by tdc7fe209f8 73-74
  touches R 24-31 zero by t67b4b0d6a8 62-63

form SULD 0-11=0xb99 91=0x0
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
  integer 54-58
 operand
  integer 40-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7012eab2c3 73-75
  touches R 24-31 zero by t67b4b0d6a8 62-63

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
  register UR 40-45 zero
 operand
  integer 46-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by tdc7fe209f8 73-74
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches UR 40-45 zero by t42c81bfd27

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
  register UR 40-45 zero
 operand
  integer 46-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x10f6400081ea900 0xb000040004057f99 at 0xe0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7012eab2c3 73-75
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches UR 40-45 zero by t42c81bfd27

form SUQUERY 0-11=0x7b3 87=0x0 91=0x0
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
  integer 54-58
 operand
  integer 40-45
 operand
  integer 46-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t67b4b0d6a8 62-63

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
 fill inferred
 doubtful 48-55
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 64-71 zero by t42c81bfd27

form SUQUERY 0-11=0xbb3 87=0x0 91=0x0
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
  integer 54-58
 operand
  integer 40-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t67b4b0d6a8 62-63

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
  register UR 40-45 zero
 operand
  integer 46-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches UR 40-45 zero by t42c81bfd27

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
 fill inferred
 access
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by t7abd29ddb1 73-75
  touches R 64-71 zero by t42c81bfd27

form SURED 0-11=0x59f 91=0x0 110-112=0x7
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
  integer 54-58
 operand
  integer 40-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by t7abd29ddb1 73-75

form SURED 0-11=0x79f 91=0x0 110-112=0x7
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
  integer 54-58
 operand
  integer 40-45
 operand
  integer 46-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by t7abd29ddb1 73-75

form SURED 0-11=0xf9f 91=0x1 110-112=0x7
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
  register UR 40-45 zero
 operand
  integer 46-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fe20008114100 0x1000040500007f9f at 0xc0
 access
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by t7abd29ddb1 73-75
  touches UR 40-45 zero by t42c81bfd27

form SUST 0-11=0x79b 91=0x0 110-112=0x7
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
  integer 54-58
 operand
  integer 40-45
 operand
  integer 46-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by taa4c57dc52 73-74

form SUST 0-11=0x79d 91=0x0 110-112=0x7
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
  integer 54-58
 operand
  integer 40-45
 operand
  integer 46-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by t2438483aef 73-75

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
 fill inferred
 doubtful 48-55
 access
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by taa4c57dc52 73-74
  touches R 64-71 zero by t42c81bfd27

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
 fill inferred
 access
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by t2438483aef 73-75
  touches R 64-71 zero by t42c81bfd27

form SUST 0-11=0xb9b 91=0x0 110-112=0x7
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
  integer 54-58
 operand
  integer 40-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by taa4c57dc52 73-74

form SUST 0-11=0xb9d 91=0x0 110-112=0x7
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
  integer 54-58
 operand
  integer 40-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by t2438483aef 73-75

form SUST 0-11=0xf9b 91=0x1 110-112=0x7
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
  register UR 40-45 zero
 operand
  integer 46-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fe2000810af00 0x7000040804007f9b at 0x100
 access
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by taa4c57dc52 73-74
  touches UR 40-45 zero by t42c81bfd27

form SUST 0-11=0xf9d 91=0x1 110-112=0x7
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
  register UR 40-45 zero
 operand
  integer 46-53
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fe2000810a900 0x7000040004007f9d at 0xd0
 access
  touches R 24-31 zero by t67b4b0d6a8 62-63
  touches R 32-39 zero by t2438483aef 73-75
  touches UR 40-45 zero by t42c81bfd27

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
  register UR 16-21 zero
 operand
  text "["
  register UR 24-29 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  choice tc7cddb743d 32-37
 operand
  choice t45f0877cca 32-37
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t272d01f760 32-37 16-21=0x3f 24-29=0x3f
  touches UR 16-21 zero by t86a73d3e9e 32-37 24-29=0x3f
  touches UR 24-29 zero by tc10a1a8112 32-37 16-21=0x3f

form SYNCS 0-11=0x5a7 70-71=0x1 91=0x1
 guard tae0b382447 12-15
 text ".PHASECHK"
 text ".TRANS64"
 choice te3037a6ce0 72
 operand
  register P 81-83 zero
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe22000806017f 0x2000b020075a7 at 0x182a0
 uses 121704
 modifier-uses ".PHASECHK" 121704
 modifier-uses ".TRANS64" 121704
 modifier-uses "" 43684 ".TRYWAIT" 78020
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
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
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 72
 access
  touches R 16-23 zero by t1820160ba1
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form SYNCS 0-11=0x5b2 72-73=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".EXCH"
 text ".64"
 operand
  register UR 16-21 zero
 operand
  text "["
  register UR 24-29 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register UR 32-37 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x2e20008000100 0x280e093f75b2 at 0x380
 uses 46198
 modifier-uses ".EXCH" 46198
 modifier-uses ".64" 46198
 access
  touches UR 16-21 zero by t1820160ba1
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t2e0fa41530

form SYNCS 0-11=0x9a7 70-71=0x0 91=0x1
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
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xcff00008100007 0x13000ffffff79a7 at 0x18c0
 uses 44683
 modifier-uses ".ARRIVE" 44683
 modifier-uses ".TRANS64" 44683
 modifier-uses "" 38397 ".RED" 6286
 modifier-uses "" 44683
 modifier-uses "" 4971 ".A1T0" 39712
 access
  touches R 16-23 zero by t1820160ba1
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

form SYNCS 0-11=0x9b1 73=0x0 91=0x1
 guard tae0b382447 12-15
 text ".CCTL"
 choice t2f85b801f6 72
 operand
  text "["
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  register UR 64-69 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000004 0xff0079b1 at 0x90
 access
  touches R 24-31 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form SYNCS 0-11=0x9b2 72-73=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".LD"
 text ".64"
 operand
  register UR 16-21 zero
 operand
  text "["
  register UR 24-29 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-21 zero by t1820160ba1
  touches UR 24-29 zero by t42c81bfd27

form TEX 0-11=0x361 59=0x1 91=0x0
 guard tae0b382447 12-15
 choice td7925731e0 60
 text ".B"
 choice t4dd3fe9311 79-80
 choice tfd855901e6 87-89
 choice tebfad539ab 76
 choice t7013e43bb0 78
 choice td8362f6fb2 84-86
 choice t6d710cc115 77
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
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by tc541a2ce19 72-75,79-80
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by td9243a0601 60-63,76,78,88-89
  touches R 32-39 zero by t03354e6e5b 60-63,76,78,87-89

form TEX 0-11=0xb60 91=0x0
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t90ac45c491 59
 choice t4dd3fe9311 79-80
 choice tfd855901e6 87-89
 choice tebfad539ab 76
 choice t7013e43bb0 78
 choice td8362f6fb2 84-86
 choice t6d710cc115 77
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand omit t9ea1244fd4 59 32-39=0xff
  register R 32-39 zero
 operand
  integer 54-58
 operand
  integer 40-53
 operand
  choice tdb597812d9 61-63
 operand omit td4a328fe36 61-63 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tc1d8db2135 59 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by tc541a2ce19 72-75,79-80
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t0ec1b89a15 59-63,76,78,87-89
  touches R 32-39 zero by t72a78e5463 59-63,76,78,87-89

form TEX 0-11=0xb62 59=0x1 91=0x0
 guard tae0b382447 12-15
 choice td7925731e0 60
 text ".B"
 choice t4dd3fe9311 79-80
 choice tfd855901e6 87-89
 choice tebfad539ab 76
 choice t7013e43bb0 78
 choice td8362f6fb2 84-86
 choice t6d710cc115 77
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
  integer 54-58
 operand
  integer 40-45
 operand
  integer 46-53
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
  touches R 64-71 zero by tc541a2ce19 72-75,79-80
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by td9243a0601 60-63,76,78,88-89
  touches R 32-39 zero by t03354e6e5b 60-63,76,78,87-89

form TEX 0-11=0xf60 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t4dd3fe9311 79-80
 choice tfd855901e6 87-89
 choice tebfad539ab 76
 choice t7013e43bb0 78
 choice td8362f6fb2 84-86
 choice t6d710cc115 77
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
  register UR 40-45 zero
 operand
  integer 46-53
 operand
  choice tdb597812d9 61-63
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 40-45=0x3f
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x10f6400099e0f06 0x2000040604047f60 at 0xe0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by tc541a2ce19 72-75,79-80
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t0bc11c3f15 60-63,76,78,87-89
  touches R 32-39 zero by tf48bcbd1ca 60-63,76,78,87-89
  touches UR 40-45 zero by ta8c026c532

form TLD 0-11=0x367 59=0x1 91=0x0
 guard tae0b382447 12-15
 choice td7925731e0 60
 text ".B"
 choice t4dd3fe9311 79-80
 choice te4f3d75aa4 87-89
 choice tebfad539ab 76
 choice td8362f6fb2 84-86
 choice tfc609b3819 78
 choice tb4ef2040d5 77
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
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by tc541a2ce19 72-75,79-80
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t491b8d252c 60-63,76,78,88
  touches R 32-39 zero by ta883bd88e2 60-63,76,78,88

form TLD 0-11=0xb66 91=0x0
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t90ac45c491 59
 choice t4dd3fe9311 79-80
 choice te4f3d75aa4 87-89
 choice tebfad539ab 76
 choice td8362f6fb2 84-86
 choice tfc609b3819 78
 choice tb4ef2040d5 77
 choice tdd687b6f1a 90
 operand omit t6eab4eba52 81-83=0x7
  register P 81-83 zero
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand omit t9ea1244fd4 59 32-39=0xff
  register R 32-39 zero
 operand
  integer 54-58
 operand
  integer 40-53
 operand
  choice t67cad587ee 61-63
 operand omit t6eab4eba52 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tc1d8db2135 59 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by tc541a2ce19 72-75,79-80
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by ta7adf95cf6 59-63,76,78,88
  touches R 32-39 zero by t45e7cf8cd7 59-63,76,78,88

form TLD 0-11=0xb68 59=0x1 91=0x0
 guard tae0b382447 12-15
 choice td7925731e0 60
 text ".B"
 choice t4dd3fe9311 79-80
 choice te4f3d75aa4 87-89
 choice tebfad539ab 76
 choice td8362f6fb2 84-86
 choice tfc609b3819 78
 choice tb4ef2040d5 77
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
  integer 54-58
 operand
  integer 40-45
 operand
  integer 46-53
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
  touches R 64-71 zero by tc541a2ce19 72-75,79-80
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t491b8d252c 60-63,76,78,88
  touches R 32-39 zero by ta883bd88e2 60-63,76,78,88

form TLD 0-11=0xf66 91=0x1
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t4dd3fe9311 79-80
 choice te4f3d75aa4 87-89
 choice tebfad539ab 76
 choice td8362f6fb2 84-86
 choice tfc609b3819 78
 choice tb4ef2040d5 77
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
  register UR 40-45 zero
 operand
  integer 46-53
 operand
  choice t67cad587ee 61-63
 operand omit t59acfa6d80 61-63 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 40-45=0x3f
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x11f6400089e0f06 0x4ff00047f66 at 0xc0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by tc541a2ce19 72-75,79-80
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by te6591c4821 60-63,76,78,88
  touches R 32-39 zero by t3adbdc6745 60-63,76,78,88
  touches UR 40-45 zero by ta8c026c532

form TLD4 0-11=0x364 59=0x1 91=0x0
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t8ace3ccfd4 87-88
 text ".B"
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
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by tc541a2ce19 72-75,79-80
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t5ca7ceab50 60,62-63
  touches R 32-39 zero by tcd5ac0b9a2 60,62-63,76-78

form TLD4 0-11=0xb63 91=0x0
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t33a5b7a80a 59,87-88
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
 operand omit t9ea1244fd4 59 32-39=0xff
  register R 32-39 zero
 operand
  integer 54-58
 operand
  integer 40-53
 operand
  choice ta65de78807 61-63
 operand omit tad7e5f6cbe 61 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tc1d8db2135 59 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by tc541a2ce19 72-75,79-80
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by tad045520e8 59-60,62-63,76-78
  touches R 32-39 zero by tdadce70029 59-60,62-63,76-78

form TLD4 0-11=0xb65 59=0x1 91=0x0
 guard tae0b382447 12-15
 choice td7925731e0 60
 choice t8ace3ccfd4 87-88
 text ".B"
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
  integer 54-58
 operand
  integer 40-45
 operand
  integer 46-53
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
  touches R 64-71 zero by tc541a2ce19 72-75,79-80
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t5ca7ceab50 60,62-63
  touches R 32-39 zero by tcd5ac0b9a2 60,62-63,76-78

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
  register UR 40-45 zero
 operand
  integer 46-53
 operand
  choice ta65de78807 61-63
 operand omit tad7e5f6cbe 61 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 40-45=0x3f
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x11f6400091e0f06 0x200004ff04047f63 at 0xd0
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by tc541a2ce19 72-75,79-80
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t9f08897b3c 60,62-63,76-78
  touches R 32-39 zero by t10c4944aa2 60,62-63,76-78
  touches UR 40-45 zero by ta8c026c532

form TMML 0-11=0x36a 59=0x1 91=0x0
 guard tae0b382447 12-15
 text ".B"
 text ".LOD"
 choice t6d710cc115 77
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
 operand omit td4a328fe36 61-63 72-75=0xf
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

form TMML 0-11=0xb69 91=0x0
 guard tae0b382447 12-15
 choice t90ac45c491 59
 text ".LOD"
 choice t6d710cc115 77
 choice tdd687b6f1a 90
 operand
  register R 64-71 zero
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
 operand omit t9ea1244fd4 59 32-39=0xff
  register R 32-39 zero
 operand
  integer 54-58
 operand
  integer 40-53
 operand
  choice tdb597812d9 61-63
 operand omit td4a328fe36 61-63 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tc1d8db2135 59 32-39=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 64-71 zero by tb368f5787c 72-75
  touches R 16-23 zero by t036e7c1f39 72-75
  touches R 24-31 zero by t2d45caff18 61-63
  touches R 32-39 zero by t42c81bfd27

form TMML 0-11=0xb6b 59=0x1 91=0x0
 guard tae0b382447 12-15
 text ".B"
 text ".LOD"
 choice t6d710cc115 77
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
  integer 54-58
 operand
  integer 40-45
 operand
  integer 46-53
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
 choice t6d710cc115 77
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
  register UR 40-45 zero
 operand
  integer 46-53
 operand
  choice tdb597812d9 61-63
 operand omit td4a328fe36 61-63 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 40-45=0x3f
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 59
 access
  touches R 64-71 zero by tb368f5787c 72-75
  touches R 16-23 zero by t036e7c1f39 72-75
  touches R 24-31 zero by t2d45caff18 61-63
  touches R 32-39 zero by t42c81bfd27
  touches UR 40-45 zero by ta8c026c532

form TXD 0-11=0x36d 59=0x1 91=0x0
 guard tae0b382447 12-15
 text ".B"
 choice t4dd3fe9311 79-80
 choice t625d4c71aa 87
 choice tebfad539ab 76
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
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by tc541a2ce19 72-75,79-80
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t96a0ddbb9a 61,63,76,87
  touches R 32-39 zero by t2c0c55c844 61

form TXD 0-11=0xb6c 91=0x0
 guard tae0b382447 12-15
 choice t90ac45c491 59
 choice t4dd3fe9311 79-80
 choice t625d4c71aa 87
 choice tebfad539ab 76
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
  integer 54-58
 operand
  integer 40-53
 operand
  choice tf695b1a3e7 61-63
 operand omit t9ea1244fd4 62 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by tc541a2ce19 72-75,79-80
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t121516116c 59,61,63,76,87
  touches R 32-39 zero by t2c0c55c844 61

form TXD 0-11=0xb6e 59=0x1 91=0x0
 guard tae0b382447 12-15
 text ".B"
 choice t4dd3fe9311 79-80
 choice t625d4c71aa 87
 choice tebfad539ab 76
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
  integer 54-58
 operand
  integer 40-45
 operand
  integer 46-53
 operand
  choice tf695b1a3e7 61-63
 operand omit t9ea1244fd4 62 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by tc541a2ce19 72-75,79-80
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t96a0ddbb9a 61,63,76,87
  touches R 32-39 zero by t2c0c55c844 61

form TXD 0-11=0xf6c 91=0x1
 guard tae0b382447 12-15
 choice t4dd3fe9311 79-80
 choice t625d4c71aa 87
 choice tebfad539ab 76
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
  register UR 40-45 zero
 operand
  integer 46-53
 operand
  choice tf695b1a3e7 61-63
 operand omit t9ea1244fd4 62 72-75=0xf
  integer 72-75
 rule tba96fc1aed 24-31=0xff
 rule tba96fc1aed 40-45=0x3f
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x10f6400081e0f08 0x2000040804047f6c at 0x110
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 64-71 zero by tc541a2ce19 72-75,79-80
  touches R 16-23 zero by t9867a77104 72-75,79-80
  touches R 24-31 zero by t4d7244155f 61,63,76,87
  touches R 32-39 zero by t2c0c55c844 61
  touches UR 40-45 zero by ta8c026c532

form TXQ 0-11=0x370 59=0x1 91=0x0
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

form TXQ 0-11=0xb6f 91=0x0
 guard tae0b382447 12-15
 choice t90ac45c491 59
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
  integer 54-58
 operand
  integer 40-53
 operand
  integer 72-75
 rule tc1d8db2135 59 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 64-71 zero by tb368f5787c 72-75
  touches R 16-23 zero by t036e7c1f39 72-75
  touches R 24-31 zero by t393ed7fed4 59,62

form TXQ 0-11=0xb71 59=0x1 91=0x0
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
  integer 54-58
 operand
  integer 40-45
 operand
  integer 46-53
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
  register UR 40-45 zero
 operand
  integer 46-53
 operand
  integer 72-75
 rule tba96fc1aed 40-45=0x3f
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xf6400080001ff 0x40005057f6f at 0xc0
 access
  touches R 64-71 zero by tb368f5787c 72-75
  touches R 16-23 zero by t036e7c1f39 72-75
  touches R 24-31 zero by t42c81bfd27
  touches UR 40-45 zero by ta8c026c532

form UBLKCP 0-11=0x3ba 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t3970ccc637 73
 choice t3970ccc637 74
 choice tcc28e13e81 75
 choice t6c5370158a 81-82
 choice t8df62856fc 83
 choice tcd73733997 77-80
 operand
  text "["
  register UR 32-37 zero addend
  text "]"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 operand
  register UR 64-69 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e40008000407 0x4060073ba at 0x110
 access
  touches UR 32-37 zero by ta8c026c532
  touches UR 24-29 zero by t7bd00d26bb 74
  touches UR 64-69 zero by t42c81bfd27

form UBLKCP 0-11=0x3ba 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t3970ccc637 73
 choice t3970ccc637 74
 choice tcc28e13e81 75
 choice t6c5370158a 81-82
 choice t8df62856fc 83
 choice tcd73733997 77-80
 operand
  text "["
  register UR 32-37 zero addend
  text "]"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 operand
  register UR 64-69 zero
 operand
  text "desc["
  register UR 40-45 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e40008001409 0x604080073ba at 0x140
 access
  touches UR 32-37 zero by ta8c026c532
  touches UR 24-29 zero by t7bd00d26bb 74
  touches UR 64-69 zero by t42c81bfd27
  touches UR 40-45 zero by ta8c026c532

form UBLKPF 0-11=0x3bc 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".L2"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 operand
  register UR 64-69 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e40008000006 0x40073bc at 0x100
 access
  touches UR 24-29 zero by ta8c026c532
  touches UR 64-69 zero by t42c81bfd27

form UBLKPF 0-11=0x3bc 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".L2"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 operand
  register UR 64-69 zero
 operand
  text "desc["
  register UR 40-45 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 24-29 zero by ta8c026c532
  touches UR 64-69 zero by t42c81bfd27
  touches UR 40-45 zero by ta8c026c532

form UBLKRED 0-11=0x3bb 74=0x1 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t3970ccc637 73
 text ".S"
 choice tf042f17be5 87-89
 choice t277a022fb6 81-84
 choice tcd73733997 77-80
 operand
  text "["
  register UR 32-37 zero addend
  text "]"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 operand
  register UR 64-69 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x11d80008000407 0x4060073bb at 0x130
 access
  touches UR 32-37 zero by ta8c026c532
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form UBLKRED 0-11=0x3bb 74=0x1 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t3970ccc637 73
 text ".S"
 choice tf042f17be5 87-89
 choice t277a022fb6 81-84
 choice tcd73733997 77-80
 operand
  text "["
  register UR 32-37 zero addend
  text "]"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 operand
  register UR 64-69 zero
 operand
  text "desc["
  register UR 40-45 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by ta8c026c532
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches UR 40-45 zero by ta8c026c532

form UBMSK 0-11=0x29b 91=0x1
 guard t609cd5d56c 12-15
 choice ta004acd767 75
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  register UR 32-37 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form UBMSK 0-11=0x89b 91=0x1
 guard t609cd5d56c 12-15
 choice ta004acd767 75
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27

form UBREV 0-11=0x2be 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 operand
  register UR 32-37 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe40008000000 0x5000572be at 0x90
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

form UBREV 0-11=0x8be 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-21 zero by t7abc84a5e5

form UCGABAR_ARV 0-11=0x9c7 72=0x0 91=0x1
 guard t609cd5d56c 12-15
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000000 0x79c7 at 0x740
 uses 1542
 access

form UCGABAR_WAIT 0-11=0xdc7 91=0x1
 guard t609cd5d56c 12-15
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000000 0x7dc7 at 0x950
 uses 3088
 access

form UCLEA 0-11=0x8bc 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 operand
  register UP 81-83 zero
 operand
  register UR 24-29 zero
 operand
  integer 32-47
 operand
  integer 73-76
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-21 zero by t1820160ba1
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by ta8c026c532

form UCLEA 0-11=0xcbc 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 operand
  register UP 81-83 zero
 operand
  register UR 24-29 zero
 operand
  register UR 32-37 zero
 operand
  integer 73-76
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-21 zero by t1820160ba1
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by ta8c026c532
  touches UR 32-37 zero by t42c81bfd27

form UF2FP 0-11=0x2ba 75-76=0x1 78=0x1 84-85=0x2 91=0x1
 guard t609cd5d56c 12-15
 text ".MERGE_C"
 choice t075d293304 79-81
 operand
  register UR 16-21 zero
 operand
  register UR 32-37 zero
 operand
  register UR 64-69 zero
  choice tbad32a4e70 72
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-29
 doubtful 24-31
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form UF2FP 0-11=0x2ba 75-76=0x1 78=0x0 84-85=0x2 91=0x1
 guard t609cd5d56c 12-15
 text ".PACK_AB"
 choice t075d293304 79-81
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  register UR 32-37 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 64-69
 doubtful 64-72
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form UF2FP 0-11=0x4ba 75-76=0x1 78=0x1 84-85=0x2 91=0x1
 guard t609cd5d56c 12-15
 text ".MERGE_C"
 choice t075d293304 79-81
 operand
  register UR 16-21 zero
 operand
  register UR 64-69 zero
 operand
  float 32-63 exponent=8
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 24-31 72
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 64-69 zero by t42c81bfd27

form UF2FP 0-11=0x8ba 75-76=0x1 78=0x1 84-85=0x2 91=0x1
 guard t609cd5d56c 12-15
 text ".MERGE_C"
 choice t075d293304 79-81
 operand
  register UR 16-21 zero
 operand
  float 32-63 exponent=8
 operand
  register UR 64-69 zero
  choice tbad32a4e70 72
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 24-29
 doubtful 24-31
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 64-69 zero by t42c81bfd27

form UF2FP 0-11=0x8ba 75-76=0x1 78=0x0 84-85=0x2 91=0x1
 guard t609cd5d56c 12-15
 text ".PACK_AB"
 choice t075d293304 79-81
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  float 32-63 exponent=8
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 64-69
 doubtful 64-72
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27

form UFLO 0-11=0x2bd 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 choice t12674d8f93 74
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t1d3b183606 63
  register UR 32-37 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200080e0000 0x4000472bd at 0x1630
 uses 2246
 modifier-uses ".U32" 2246
 modifier-uses "" 2246
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

form UFLO 0-11=0x8bd 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 choice t12674d8f93 74
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5

form UIADD3 0-11=0x290 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
  register UP 84-86 zero
 operand
  choice t649025d734 72
  register UR 24-29 zero
 operand
  choice t649025d734 63
  register UR 32-37 zero
 operand
  choice t649025d734 75
  register UR 64-69 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 77-80 87-90
 example 0xfe2000fffe03f 0x805047290 at 0x250
 uses 184033
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form UIADD3 0-11=0x290 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".X"
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
  register UP 84-86 zero
 operand
  choice t1d3b183606 72
  register UR 24-29 zero
 operand
  choice t1d3b183606 63
  register UR 32-37 zero
 operand
  choice t1d3b183606 75
  register UR 64-69 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register UP 77-79 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe400087fe43f 0x93f097290 at 0x1f050
 uses 21165
 modifier-uses ".X" 21165
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27
  touches UP 77-79 zero by t42c81bfd27

form UIADD3 0-11=0x297 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".64"
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
  register UP 84-86 zero
 operand
  choice t649025d734 72
  register UR 24-29 zero
 operand
  choice t649025d734 63
  register UR 32-37 zero
 operand
  choice t649025d734 75
  register UR 64-69 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 77-80 87-90
 example 0xfe2000fffe03f 0x3824387297 at 0x2340
 uses 3033
 modifier-uses ".64" 3033
 access
  touches UR 16-21 zero by t1aa7bad8cd
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-29 zero by t2e0fa41530
  touches UR 32-37 zero by t2e0fa41530
  touches UR 64-69 zero by ta8c026c532

form UIADD3 0-11=0x297 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".64"
 text ".X"
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
  register UP 84-86 zero
 operand
  choice t1d3b183606 72
  register UR 24-29 zero
 operand
  choice t1d3b183606 63
  register UR 32-37 zero
 operand
  choice t1d3b183606 75
  register UR 64-69 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register UP 77-79 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-21 zero by t1aa7bad8cd
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-29 zero by t2e0fa41530
  touches UR 32-37 zero by t2e0fa41530
  touches UR 64-69 zero by ta8c026c532
  touches UP 87-89 zero by t42c81bfd27
  touches UP 77-79 zero by t42c81bfd27

form UIADD3 0-11=0x890 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
  register UP 84-86 zero
 operand
  choice t649025d734 72
  register UR 24-29 zero
 operand
  integer 32-63 signed
 operand
  choice t649025d734 75
  register UR 64-69 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 77-80 87-90
 example 0xfd8000fffe03f 0xffffffff050a7890 at 0xbf0
 uses 235083
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form UIADD3 0-11=0x890 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".X"
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
  register UP 84-86 zero
 operand
  choice t1d3b183606 72
  register UR 24-29 zero
 operand
  integer 32-63 signed
 operand
  choice t1d3b183606 75
  register UR 64-69 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register UP 77-79 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc800087e240f 0xffffffff17077890 at 0x260
 uses 10871
 modifier-uses ".X" 10871
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27
  touches UP 77-79 zero by t42c81bfd27

form UIADD3 0-11=0x897 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".64"
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
  register UP 84-86 zero
 operand
  choice t649025d734 72
  register UR 24-29 zero
 operand
  integer 32-63 signed
 operand
  choice t649025d734 75
  register UR 64-69 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 77-80 87-90
 example 0xfd2000fffe03f 0x4200000004047897 at 0xb0
 access
  touches UR 16-21 zero by t1aa7bad8cd
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-29 zero by t2e0fa41530
  touches UR 64-69 zero by ta8c026c532

form UIADD3 0-11=0x897 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".64"
 text ".X"
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand omit t6eab4eba52 84-86=0x7
  register UP 84-86 zero
 operand
  choice t1d3b183606 72
  register UR 24-29 zero
 operand
  integer 32-63 signed
 operand
  choice t1d3b183606 75
  register UR 64-69 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  choice tf79d8e4e6b 80
  register UP 77-79 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-21 zero by t1aa7bad8cd
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-29 zero by t2e0fa41530
  touches UR 64-69 zero by ta8c026c532
  touches UP 87-89 zero by t42c81bfd27
  touches UP 77-79 zero by t42c81bfd27

form UIMAD 0-11=0x2a4 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  register UR 32-37 zero
 operand
  choice t649025d734 75
  register UR 64-69 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83 87-90
 example 0xfe2000f8e023f 0x5040472a4 at 0x490
 uses 124799
 modifier-uses "" 124799
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form UIMAD 0-11=0x2a4 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 text ".X"
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  register UR 32-37 zero
 operand
  choice t1d3b183606 75
  register UR 64-69 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 81-83
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UIMAD 0-11=0x2a5 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".WIDE"
 choice tc8496fed22 73
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  register UR 24-29 zero
 operand
  register UR 32-37 zero
 operand
  choice t649025d734 75
  register UR 64-69 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfe4000f8e003f 0x14080672a5 at 0x1e20
 uses 60405
 modifier-uses ".WIDE" 60405
 modifier-uses "" 535 ".U32" 59870
 access
  touches UR 16-21 zero by t1aa7bad8cd
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches UR 64-69 zero by t2e0fa41530

form UIMAD 0-11=0x2a5 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".WIDE"
 choice tc8496fed22 73
 text ".X"
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  register UR 24-29 zero
 operand
  register UR 32-37 zero
 operand
  choice t1d3b183606 75
  register UR 64-69 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc800080e0406 0xb090472a5 at 0x150
 access
  touches UR 16-21 zero by t1aa7bad8cd
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches UR 64-69 zero by t2e0fa41530
  touches UP 87-89 zero by t42c81bfd27

form UIMAD 0-11=0x4a4 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  register UR 64-69 zero
 operand
  integer 32-63 signed
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83 87-90
 example 0xfe2000f8e0209 0xfffffeff050974a4 at 0x8a0
 uses 1256
 modifier-uses "" 1256
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form UIMAD 0-11=0x4a4 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 text ".X"
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  register UR 64-69 zero
 operand
  integer 32-63 signed
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 81-83
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UIMAD 0-11=0x8a4 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  integer 32-63 signed
 operand
  choice t649025d734 75
  register UR 64-69 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83 87-90
 example 0xfe2000f8e0205 0x4040478a4 at 0x1efd0
 uses 17492
 modifier-uses "" 16362 ".U32" 1130
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form UIMAD 0-11=0x8a4 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice tc8496fed22 73
 text ".X"
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  integer 32-63 signed
 operand
  choice t1d3b183606 75
  register UR 64-69 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 81-83
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UIMAD 0-11=0x8a5 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".WIDE"
 choice tc8496fed22 73
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  register UR 24-29 zero
 operand
  integer 32-63 signed
 operand
  choice t649025d734 75
  register UR 64-69 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfe2000f8e003f 0xcccccccd0b0478a5 at 0x40
 uses 24358
 modifier-uses ".WIDE" 24358
 modifier-uses "" 7697 ".U32" 16661
 access
  touches UR 16-21 zero by t1aa7bad8cd
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t2e0fa41530

form UIMAD 0-11=0x8a5 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".WIDE"
 choice tc8496fed22 73
 text ".X"
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  register UR 24-29 zero
 operand
  integer 32-63 signed
 operand
  choice t1d3b183606 75
  register UR 64-69 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200080e0408 0xcccccccc0b0478a5 at 0x120
 uses 1
 modifier-uses ".WIDE" 1
 modifier-uses ".U32" 1
 modifier-uses ".X" 1
 access
  touches UR 16-21 zero by t1aa7bad8cd
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t2e0fa41530
  touches UP 87-89 zero by t42c81bfd27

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
  register UR 24-29 zero
 operand
  register UR 32-37 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 68-70
 example 0xfcc000bf06270 0x50b00728c at 0x50
 uses 155188
 modifier-uses ".EQ" 3764 ".GE" 76039 ".GT" 12813 ".LT" 14252 ".NE" 48320
 modifier-uses "" 112333 ".U32" 42855
 modifier-uses ".AND" 149455 ".OR" 5733
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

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
  register UR 24-29 zero
 operand
  register UR 32-37 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  choice tf79d8e4e6b 71
  register UP 68-70 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfcc000bf25310 0x3f3f00728c at 0x1310
 uses 9912
 modifier-uses ".EQ" 58 ".GE" 887 ".GT" 3404 ".LT" 61 ".NE" 5502
 modifier-uses "" 6410 ".U32" 3502
 modifier-uses ".AND" 9875 ".OR" 37
 modifier-uses ".EX" 9912
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27
  touches UP 68-70 zero by t42c81bfd27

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
  register UR 24-29 zero
 operand
  integer 32-63 signed
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 68-70
 example 0xfc4000bf25270 0x10600788c at 0x370
 uses 55491
 modifier-uses ".EQ" 1285 ".GE" 10159 ".GT" 20470 ".LE" 32 ".LT" 946 ".NE" 22599
 modifier-uses "" 53014 ".U32" 2477
 modifier-uses ".AND" 52490 ".OR" 3001
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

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
  register UR 24-29 zero
 operand
  integer 32-63 signed
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 operand
  choice tf79d8e4e6b 71
  register UP 68-70 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe4000bf04300 0xffffffff0500788c at 0xc0
 uses 264
 modifier-uses ".GE" 4 ".GT" 252 ".NE" 8
 modifier-uses "" 264
 modifier-uses ".AND" 260 ".OR" 4
 modifier-uses ".EX" 264
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UP 84-86 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27
  touches UP 68-70 zero by t42c81bfd27

form ULDC 0-11=0xab9 91=0x0
 guard t609cd5d56c 12-15
 choice tc2fd5a7204 73-75
 operand
  register UR 16-21 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 38-53 signed addend
  text "]"
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000800 0x890000057ab9 at 0xb80
 uses 601054
 modifier-uses "" 347334 ".64" 213690 ".S8" 282 ".U16" 1863 ".U8" 37885
 access
  touches UR 16-21 zero by t6091864cfd 73,75

form ULDC 0-11=0x8b8 24-29=0x3f 91=0x1
 guard t609cd5d56c 12-15
 choice tc2fd5a7204 73-75
 operand
  register UR 16-21 zero
 operand
  text "["
  integer 38-69 addend
  text "]"
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 doubtful 87-90
 access
  touches UR 16-21 zero by t6091864cfd 73,75

form ULDC 0-11=0x8b8 91=0x1
 guard t609cd5d56c 12-15
 choice tc2fd5a7204 73-75
 operand
  register UR 16-21 zero
 operand
  text "["
  register UR 24-29 zero addend
  integer 38-69 signed addend omit t6eab4eba52 38-69=0x0
  text "]"
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule t972c12a51d 24-29=0x3f
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-21 zero by t6091864cfd 73,75
  touches UR 24-29 zero by ta8c026c532
  touches UP 87-89 zero by t42c81bfd27

form ULDC 0-11=0xab9 91=0x1
 guard t609cd5d56c 12-15
 choice tc2fd5a7204 73-75
 operand
  register UR 16-21 zero
 operand
  text "cx["
  register UR 24-29 zero addend
  text "]"
  text "["
  integer 38-53 addend
  text "]"
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-21 zero by t6091864cfd 73,75
  touches UR 24-29 zero by ta8c026c532

form ULDC 0-11=0xabb 91=0x1
 guard t609cd5d56c 12-15
 choice tc2fd5a7204 73-75
 operand
  register UR 16-21 zero
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  register UR 24-29 zero addend
  integer 38-53 signed addend omit t6eab4eba52 38-53=0x0
  text "]"
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000400 0x840007077abb at 0x3250
 uses 1524
 modifier-uses ".U16" 1524
 access
  touches UR 16-21 zero by t6091864cfd 73,75
  touches UR 24-29 zero by t42c81bfd27

form ULEA 0-11=0x291 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice tde0cdea74f 73,80
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t649025d734 72
  register UR 24-29 zero
 operand
  choice t649025d734 63
  register UR 32-37 zero
 operand
  integer 75-79
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 64-69 87-90
 example 0x4fe4000f8ec03f 0x405047291 at 0xb0
 uses 90665
 modifier-uses "" 90665
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form ULEA 0-11=0x291 73-74=0x0 80=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t649025d734 72
  register UR 24-29 zero
 operand
  choice t649025d734 63
  register UR 32-37 zero
 operand
  register UR 64-69 zero
 operand
  integer 75-79
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfe2000f8f103f 0xf04047291 at 0x300
 uses 7665
 modifier-uses ".HI" 7665
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form ULEA 0-11=0x291 73-74=0x2 80=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 text ".X"
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t1d3b183606 72
  register UR 24-29 zero
 operand
  choice t1d3b183606 63
  register UR 32-37 zero
 operand
  register UR 64-69 zero
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfd400080f240b 0x70a0a7291 at 0x14ab0
 uses 9607
 modifier-uses ".HI" 9607
 modifier-uses ".X" 9607
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form ULEA 0-11=0x291 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t2cd7d2b25e 73,80
 text ".X"
 choice t5a64753321 73
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t1d3b183606 72
  register UR 24-29 zero
 operand
  choice t1d3b183606 63
  register UR 32-37 zero
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 64-69
 example 0xfc600080f0e3f 0xc060c7291 at 0x1af0
 uses 5171
 modifier-uses ".HI" 5171
 modifier-uses ".X" 5171
 modifier-uses ".SX32" 5171
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form ULEA 0-11=0x491 74=0x0 80=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t649025d734 72
  register UR 24-29 zero
 operand
  register UR 64-69 zero
 operand
  integer 32-63
 operand
  integer 75-79
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 87-90
 doubtful 73
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form ULEA 0-11=0x491 74=0x1 80=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 text ".X"
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t1d3b183606 72
  register UR 24-29 zero
 operand
  register UR 64-69 zero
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
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form ULEA 0-11=0x891 74=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice tde0cdea74f 73,80
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t649025d734 72
  register UR 24-29 zero
 operand
  integer 32-63
 operand
  integer 75-79
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 64-69 87-90
 example 0xfe2000f8e083f 0xfffffffb0a107891 at 0x160
 uses 25437
 modifier-uses "" 25393 ".HI.SX32" 44
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27

form ULEA 0-11=0x891 73-74=0x0 80=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t649025d734 72
  register UR 24-29 zero
 operand
  integer 32-63
 operand
  register UR 64-69 zero
 operand
  integer 75-79
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 87-90
 example 0xfc6000f8fd83f 0xffffffff04047891 at 0x1c40
 uses 91
 modifier-uses ".HI" 91
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form ULEA 0-11=0x891 73-74=0x2 80=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".HI"
 text ".X"
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t1d3b183606 72
  register UR 24-29 zero
 operand
  integer 32-63
 operand
  register UR 64-69 zero
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe200080f6c0b 0xffffffff0a0b7891 at 0xf50
 uses 12
 modifier-uses ".HI" 12
 modifier-uses ".X" 12
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form ULEA 0-11=0x891 74=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t2cd7d2b25e 73,80
 text ".X"
 choice t5a64753321 73
 operand
  register UR 16-21 zero
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  choice t1d3b183606 72
  register UR 24-29 zero
 operand
  integer 32-63
 operand
  integer 75-79
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 64-69
 example 0xfe200080f0e3f 0xffffffff07077891 at 0x1970
 uses 19
 modifier-uses ".HI" 19
 modifier-uses ".X" 19
 modifier-uses ".SX32" 19
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form ULEPC 0-11=0x3ce 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-21 zero by t1820160ba1

form ULEPC 0-11=0x9ce 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 operand
  integer 24-81 signed relative bias=16
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-21 zero by t1820160ba1

form ULOP3 0-11=0x292 91=0x1
 guard t609cd5d56c 12-15
 text ".LUT"
 choice t4864bd9754 80
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  register UR 32-37 zero
 operand
  register UR 64-69 zero
 operand
  integer 72-79
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc8000f8e333f 0x43f047292 at 0x1e0
 uses 134165
 modifier-uses ".LUT" 134165
 modifier-uses "" 134165
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form ULOP3 0-11=0x892 91=0x1
 guard t609cd5d56c 12-15
 text ".LUT"
 choice t4864bd9754 80
 operand omit t6eab4eba52 81-83=0x7
  register UP 81-83 zero
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  integer 32-63
 operand
  register UR 64-69 zero
 operand
  integer 72-79
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc8000f8ec03f 0x306047892 at 0xadc0
 uses 73661
 modifier-uses ".LUT" 73661
 modifier-uses "" 73661
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form UMOV 0-11=0x882 91=0x0
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000000 0x40000047882 at 0x50
 uses 137865
 access
  touches UR 16-21 zero by t7abc84a5e5

form UMOV 0-11=0xc82 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 operand
  register UR 32-37 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000000 0x3f00047c82 at 0x250
 uses 321469
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

form UP2UR 0-11=0x883 91=0x1
 guard t609cd5d56c 12-15
 choice t339994d815 76-77
 operand
  register UR 16-21 zero
 operand
  text "UPR"
 operand
  register UR 24-29 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000000 0x13f2b7883 at 0x8d0
 uses 1693
 modifier-uses "" 1693
 access gaps t163b5fc209
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27

form UP2UR 0-11=0xc83 91=0x1
 guard t609cd5d56c 12-15
 choice t339994d815 76-77
 operand
  register UR 16-21 zero
 operand
  text "UPR"
 operand
  register UR 24-29 zero
 operand
  register UR 32-37 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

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
 example 0xfd80003f0f070 0x789c at 0x14c00
 uses 2311
 modifier-uses ".LUT" 2311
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
  register UR 32-37 zero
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
  touches UR 32-37 zero by t42c81bfd27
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
  register UR 32-37 zero
  text ".SIGN"
 operand
  register UR 64-69 zero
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
  touches UR 32-37 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form UPLOP3 0-11=0x29f 91=0x1
 guard t609cd5d56c 12-15
 text ".LUT"
 operand
  register UP 81-83 zero
 operand
  register UP 84-86 zero
 operand
  register UR 24-29 zero
  text ".SIGN"
 operand
  register UR 32-37 zero
  text ".SIGN"
 operand
  register UR 64-69 zero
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
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form UPOPC 0-11=0x2bf 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 operand
  choice t1d3b183606 63
  register UR 32-37 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe40008000000 0x6000772bf at 0xc0
 uses 368
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

form UPOPC 0-11=0x8bf 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-21 zero by t7abc84a5e5

form UPRMT 0-11=0x296 72=0x0 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  register UR 32-37 zero
 operand
  register UR 64-69 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc6000800000e 0x604067296 at 0x1a0
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form UPRMT 0-11=0x896 72=0x0 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  integer 32-63
 operand
  register UR 64-69 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfcc000800003f 0x888005047896 at 0x5b0
 uses 18274
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form UR2UP 0-11=0x884 32-63=0xff 91=0x1
 guard t609cd5d56c 12-15
 operand
  text "UPR"
 operand
  register UR 24-29 zero
  choice t339994d815 76-77
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008003000 0xff3e007884 at 0x100
 access gaps t163b5fc209
  touches UR 24-29 zero by t42c81bfd27

form UR2UP 0-11=0x884 91=0x1
 guard t609cd5d56c 12-15
 operand
  text "UPR"
 operand
  register UR 24-29 zero
  choice t339994d815 76-77
 operand
  integer 32-63
 rule t972c12a51d 32-63=0xff
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches UR 24-29 zero by t42c81bfd27

form UR2UP 0-11=0xc84 91=0x1
 guard t609cd5d56c 12-15
 operand
  text "UPR"
 operand
  register UR 24-29 zero
  choice t339994d815 76-77
 operand
  register UR 32-37 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access gaps t163b5fc209
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form USEL 0-11=0x287 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  register UR 32-37 zero
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe2000c000000 0x3f0d0d7287 at 0x390
 uses 118411
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form USEL 0-11=0x887 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  integer 32-63
 operand
  choice tf79d8e4e6b 90
  register UP 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000000 0x2005057887 at 0x120
 uses 55779
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UP 87-89 zero by t42c81bfd27

form USETMAXREG 0-11=0x3c8 72-74=0x5 91=0x1
 guard t609cd5d56c 12-15
 text ".DEALLOC"
 text ".CTAPOOL"
 operand
  register UR 32-37 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 81-83
 access
  touches UR 32-37 zero by t42c81bfd27

form USETMAXREG 0-11=0x3c8 72-74=0x6 91=0x1
 guard t609cd5d56c 12-15
 text ".TRY_ALLOC"
 text ".CTAPOOL"
 operand
  register UP 81-83 zero
 operand
  register UR 32-37 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UP 81-83 zero by t7abc84a5e5
  touches UR 32-37 zero by t42c81bfd27

form USETMAXREG 0-11=0x9c8 72-74=0x5 91=0x1
 guard t609cd5d56c 12-15
 text ".DEALLOC"
 text ".CTAPOOL"
 operand
  integer 32-41
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 81-83
 example 0x23fc000080e0500 0xa0000079c8 at 0x16b60
 uses 780
 modifier-uses ".DEALLOC" 780
 modifier-uses ".CTAPOOL" 780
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
 example 0xe240008000600 0xa0000079c8 at 0x800
 uses 776
 modifier-uses ".TRY_ALLOC" 776
 modifier-uses ".CTAPOOL" 776
 access
  touches UP 81-83 zero by t7abc84a5e5

form USETSHMSZ 0-11=0x3c9 91=0x1
 guard t609cd5d56c 12-15
 operand
  register UR 32-37 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by t42c81bfd27

form USETSHMSZ 0-11=0x9c9 72=0x0 91=0x1
 guard t609cd5d56c 12-15
 operand
  integer 32-51
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe620008000000 0x3900000079c9 at 0x8ae0
 uses 9216
 access

form USETSHMSZ 0-11=0x9c9 72=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".FLUSH"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008000100 0x79c9 at 0x16150
 uses 1676
 modifier-uses ".FLUSH" 1676
 access

form USGXT 0-11=0x29a 91=0x1
 guard t609cd5d56c 12-15
 choice ta004acd767 75
 choice tc8496fed22 73
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  register UR 32-37 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form USGXT 0-11=0x89a 91=0x1
 guard t609cd5d56c 12-15
 choice ta004acd767 75
 choice tc8496fed22 73
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfcc0008000200 0x180404789a at 0xb0
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27

form USHF 0-11=0x299 91=0x1
 guard t609cd5d56c 12-15
 choice ta7e2147d0b 76
 choice ta004acd767 75
 choice t4e0d204dac 73-74
 choice t3a16c34e05 80
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  register UR 32-37 zero
 operand
  register UR 64-69 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc80008011613 0xe3f137299 at 0x8c0
 uses 85453
 modifier-uses ".L" 31180 ".R" 54273
 modifier-uses "" 85453
 modifier-uses ".S32" 9 ".U32" 85124 ".U64" 320
 modifier-uses "" 30860 ".HI" 54593
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form USHF 0-11=0x499 91=0x1
 guard t609cd5d56c 12-15
 choice ta7e2147d0b 76
 choice ta004acd767 75
 choice t4e0d204dac 73-74
 choice t3a16c34e05 80
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  register UR 64-69 zero
 operand
  integer 32-63
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe40008010204 0xffff06067499 at 0x110
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

form USHF 0-11=0x899 91=0x1
 guard t609cd5d56c 12-15
 choice ta7e2147d0b 76
 choice ta004acd767 75
 choice t4e0d204dac 73-74
 choice t3a16c34e05 80
 operand
  register UR 16-21 zero
 operand
  register UR 24-29 zero
 operand
  integer 32-63
 operand
  register UR 64-69 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc8000800063f 0x605057899 at 0xbe0
 uses 188499
 modifier-uses ".L" 111124 ".R" 77375
 modifier-uses "" 188499
 modifier-uses ".S32" 44529 ".S64" 272 ".U32" 124412 ".U64" 19286
 modifier-uses "" 114091 ".HI" 74408
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UR 24-29 zero by t42c81bfd27
  touches UR 64-69 zero by t42c81bfd27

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
  register UR 24-29 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x5e20008000000 0x40079b9 at 0xc0
 access
  touches UR 24-29 zero by ta8c026c532

form UTMACMDFLUSH 0-11=0x9b7 91=0x0
 guard t609cd5d56c 12-15
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e20000000000 0x79b7 at 0x4db0
 uses 20568
 access

form UTMALDG 0-11=0x3b4 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t8453c5229c 82
 choice tcc28e13e81 75
 operand
  text "["
  register UR 32-37 zero addend
  text "]"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 operand
  register UR 64-69 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e20008058006 0x8040073b4 at 0x1d0
 access
  touches UR 32-37 zero by t15bef546ae 79-81
  touches UR 24-29 zero by t2e0fa41530
  touches UR 64-69 zero by t42c81bfd27

form UTMALDG 0-11=0x3b4 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t8453c5229c 82
 choice tcc28e13e81 75
 operand
  text "["
  register UR 32-37 zero addend
  text "]"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 operand
  register UR 64-69 zero
 operand
  text "desc["
  register UR 40-45 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e40008019814 0x18081a0073b4 at 0x186d0
 uses 2610
 modifier-uses ".4D" 2610
 modifier-uses "" 2610
 modifier-uses ".MULTICAST" 2610
 access
  touches UR 32-37 zero by t15bef546ae 79-81
  touches UR 24-29 zero by t2e0fa41530
  touches UR 64-69 zero by t42c81bfd27
  touches UR 40-45 zero by t2e0fa41530

form UTMALDG 0-11=0x5b4 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 operand
  text "["
  register UR 32-37 zero addend
  text "]"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x11d80008008000 0x8040075b4 at 0x140
 access
  touches UR 32-37 zero by t15bef546ae 79-81
  touches UR 24-29 zero by t2e0fa41530

form UTMALDG 0-11=0x5b4 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 operand
  text "["
  register UR 32-37 zero addend
  text "]"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 operand
  text "desc["
  register UR 40-45 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x1e40008019000 0x18081a0075b4 at 0x18450
 uses 6408
 modifier-uses ".4D" 6408
 access
  touches UR 32-37 zero by t15bef546ae 79-81
  touches UR 24-29 zero by t2e0fa41530
  touches UR 40-45 zero by t2e0fa41530

form UTMAPF 0-11=0x3b8 76=0x0 82=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".L2"
 choice t8b7eeaa43f 79-81
 text ".IM2COL"
 operand
  text "["
  register UR 32-37 zero addend
  text "]"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 operand
  register UR 64-69 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by td31bfa2526 79-81
  touches UR 24-29 zero by ta8c026c532
  touches UR 64-69 zero by t42c81bfd27

form UTMAPF 0-11=0x3b8 76=0x1 82=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".L2"
 choice t8b7eeaa43f 79-81
 text ".IM2COL"
 operand
  text "["
  register UR 32-37 zero addend
  text "]"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 operand
  register UR 64-69 zero
 operand
  text "desc["
  register UR 40-45 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by td31bfa2526 79-81
  touches UR 24-29 zero by ta8c026c532
  touches UR 64-69 zero by t42c81bfd27
  touches UR 40-45 zero by ta8c026c532

form UTMAPF 0-11=0x5b8 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 text ".L2"
 choice t8b7eeaa43f 79-81
 operand
  text "["
  register UR 32-37 zero addend
  text "]"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e40008008000 0x6040075b8 at 0xe0
 access
  touches UR 32-37 zero by td31bfa2526 79-81
  touches UR 24-29 zero by ta8c026c532

form UTMAPF 0-11=0x5b8 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 text ".L2"
 choice t8b7eeaa43f 79-81
 operand
  text "["
  register UR 32-37 zero addend
  text "]"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 operand
  text "desc["
  register UR 40-45 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by td31bfa2526 79-81
  touches UR 24-29 zero by ta8c026c532
  touches UR 40-45 zero by ta8c026c532

form UTMAREDG 0-11=0x3b6 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t8453c5229c 82
 choice tf042f17be5 87-89
 operand
  text "["
  register UR 32-37 zero addend
  text "]"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x11d80008008000 0x8040073b6 at 0x120
 access
  touches UR 32-37 zero by t7471dde439 79-81
  touches UR 24-29 zero by ta8c026c532

form UTMAREDG 0-11=0x3b6 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t8453c5229c 82
 choice tf042f17be5 87-89
 operand
  text "["
  register UR 32-37 zero addend
  text "]"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 operand
  text "desc["
  register UR 40-45 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by t7471dde439 79-81
  touches UR 24-29 zero by ta8c026c532
  touches UR 40-45 zero by ta8c026c532

form UTMASTG 0-11=0x3b5 76=0x0 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t8453c5229c 82
 operand
  text "["
  register UR 32-37 zero addend
  text "]"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x3e40008000000 0x6040073b5 at 0xe0
 access
  touches UR 32-37 zero by t7471dde439 79-81
  touches UR 24-29 zero by t2e0fa41530

form UTMASTG 0-11=0x3b5 76=0x1 91=0x1
 guard t609cd5d56c 12-15
 choice t8b7eeaa43f 79-81
 choice t8453c5229c 82
 operand
  text "["
  register UR 32-37 zero addend
  text "]"
 operand
  text "["
  register UR 24-29 zero addend
  text "]"
 operand
  text "desc["
  register UR 40-45 zero addend
  text "]"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20008019000 0x16181e0073b5 at 0x4ce0
 uses 22488
 modifier-uses ".4D" 22488
 modifier-uses "" 22488
 access
  touches UR 32-37 zero by t7471dde439 79-81
  touches UR 24-29 zero by t2e0fa41530
  touches UR 40-45 zero by t2e0fa41530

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
 fill seen
 example 0x20fca00000e0204 0x500057214 at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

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
 fill seen
 example 0x20fca00000e0205 0x3000057414 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form VABSDIFF 0-11=0x614 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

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
 fill seen
 example 0x20fca00000e0205 0x3000057814 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form VABSDIFF 0-11=0xa14 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form VABSDIFF 0-11=0x614 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form VABSDIFF 0-11=0xa14 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27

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
  register UR 32-37 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x20fca00080e0205 0x600057c14 at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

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
  register UR 32-37 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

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
 fill seen
 example 0x20fca00000e0004 0x500057215 at 0xb0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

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
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form VABSDIFF4 0-11=0x615 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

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
 fill seen
 example 0x20fca00000e0005 0x3000057815 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form VABSDIFF4 0-11=0xa15 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

form VABSDIFF4 0-11=0x615 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

form VABSDIFF4 0-11=0xa15 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27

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
  register UR 32-37 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27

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
  register UR 32-37 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

form VHMNMX 0-11=0x247 78=0x0 91=0x0
 guard tae0b382447 12-15
 choice t9590216d3b 85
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
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form VHMNMX 0-11=0xa47 78=0x0 91=0x0
 guard tae0b382447 12-15
 choice t9590216d3b 85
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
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
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form VHMNMX 0-11=0xa47 78=0x0 91=0x1
 guard tae0b382447 12-15
 choice t9590216d3b 85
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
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
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form VHMNMX 0-11=0xc47 78=0x0 91=0x1
 guard tae0b382447 12-15
 choice t9590216d3b 85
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
  register UR 32-37 zero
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
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
 fill seen
 example 0x20fca0000000200 0x500057236 at 0xa0
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27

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
 fill seen
 example 0xfc40000000000 0x318087836 at 0x330
 uses 375356
 modifier-uses "" 375356
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form VIADD 0-11=0xa36 91=0x0
 guard tae0b382447 12-15
 choice tcd5b4494b2 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

form VIADD 0-11=0xa36 91=0x1
 guard tae0b382447 12-15
 choice tcd5b4494b2 73
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  choice t649025d734 63
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532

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
  register UR 32-37 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfca0008000000 0x504037c36 at 0x160
 uses 43342
 modifier-uses "" 43342
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27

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
 fill seen
 example 0xfc8000380010c 0x8000001e0f0f7246 at 0x4060
 uses 347
 modifier-uses "" 263 ".S16x2" 64 ".U32" 20
 modifier-uses "" 347
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
 fill seen
 example 0x2fe20003800110 0x3f05057446 at 0x140
 uses 2179
 modifier-uses "" 2155 ".U32" 24
 modifier-uses "" 2179
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form VIADDMNMX 0-11=0x646 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
 fill seen
 example 0xfc80003800100 0x1005027846 at 0x280
 uses 3021
 modifier-uses "" 2542 ".U32" 479
 modifier-uses "" 3021
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form VIADDMNMX 0-11=0xa46 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form VIADDMNMX 0-11=0x646 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches P 87-89 zero by t42c81bfd27

form VIADDMNMX 0-11=0xa46 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
  register UR 32-37 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0x4fe2000b800100 0x607007c46 at 0x90
 uses 553
 modifier-uses "" 547 ".U32" 6
 modifier-uses "" 553
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
  register UR 32-37 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe4000f8001a2 0x49d9d7e46 at 0x6f80
 uses 6669
 modifier-uses "" 6669
 modifier-uses "" 6669
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form VIMNMX 0-11=0x248 81-83=0x7 91=0x0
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
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 84-86
 example 0xfe20003fe0100 0x508057248 at 0x150
 uses 7893
 modifier-uses "" 7753 ".U32" 140
 modifier-uses "" 7863 ".RELU" 30
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
 rule t972c12a51d 81-83=0x7
 rule tba96fc1aed 84-86=0x7
 rule ta39a87bd3b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form VIMNMX 0-11=0x848 81-83=0x7 91=0x0
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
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
 fill seen 84-86
 example 0xfe40003fe0100 0x46a0000002027848 at 0x3680
 uses 2167
 modifier-uses "" 1986 ".U32" 181
 modifier-uses "" 2167
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
 rule t972c12a51d 81-83=0x7
 rule tba96fc1aed 84-86=0x7
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form VIMNMX 0-11=0xa48 81-83=0x7 91=0x0
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
 choice tcd17d05be9 76
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 84-86
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form VIMNMX 0-11=0xa48 91=0x0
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
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t972c12a51d 81-83=0x7
 rule tba96fc1aed 84-86=0x7
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form VIMNMX 0-11=0xa48 81-83=0x7 91=0x1
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
 choice tcd17d05be9 76
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred 84-86
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches P 87-89 zero by t42c81bfd27

form VIMNMX 0-11=0xa48 91=0x1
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
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t972c12a51d 81-83=0x7
 rule tba96fc1aed 84-86=0x7
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches P 87-89 zero by t42c81bfd27

form VIMNMX 0-11=0xc48 81-83=0x7 91=0x1
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
 choice tcd17d05be9 76
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  register UR 32-37 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 84-86
 example 0xfe2000bfe0100 0x405097c48 at 0x120
 uses 21893
 modifier-uses "" 21610 ".U32" 283
 modifier-uses "" 21879 ".RELU" 14
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
  register UR 32-37 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule t972c12a51d 81-83=0x7
 rule tba96fc1aed 84-86=0x7
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 84-86 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
 fill seen
 example 0xfc60007800109 0x8070e720f at 0x3d0
 uses 1078
 modifier-uses "" 1078
 modifier-uses "" 1077 ".RELU" 1
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 32-39 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form VIMNMX3 0-11=0xa0f 91=0x0
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
 choice tcd17d05be9 76
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "c["
  integer 54-58 addend
  text "]"
  text "["
  integer 40-53 signed shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

form VIMNMX3 0-11=0xa0f 91=0x1
 guard tae0b382447 12-15
 choice tdc8b942d27 72-73
 choice tcd17d05be9 76
 operand
  register R 16-23 zero
 operand
  register R 24-31 zero
  choice t22cccaec69 109,122
 operand
  text "cx["
  register UR 32-37 zero addend
  text "]"
  text "["
  integer 40-53 shift=2 addend
  text "]"
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by ta8c026c532
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
  register UR 32-37 zero
 operand
  register R 64-71 zero
  choice t22cccaec69 109,124
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tfe45eb4083 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe4000f800103 0x904037c0f at 0x900
 uses 450
 modifier-uses "" 450
 modifier-uses "" 450
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches UR 32-37 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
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
 example 0xfcc00010e0100 0x47806 at 0x2030
 uses 352
 modifier-uses ".ALL" 3 ".ANY" 349
 access
  touches R 16-23 zero by t7abc84a5e5
  touches P 81-83 zero by t7abc84a5e5
  touches P 87-89 zero by t42c81bfd27

form VOTEU 0-11=0x886 91=0x0
 guard tae0b382447 12-15
 choice t1cc757d824 72-73
 operand omit t6eab4eba52 16-21=0x3f
  register UR 16-21 zero
 operand
  register UP 81-83 zero
 operand
  choice tf79d8e4e6b 90
  register P 87-89 zero
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000100 0x3f7886 at 0x480
 uses 9611
 modifier-uses ".ALL" 3546 ".ANY" 6065
 access
  touches UR 16-21 zero by t7abc84a5e5
  touches UP 81-83 zero by t7abc84a5e5
  touches P 87-89 zero by t42c81bfd27

form WARPGROUP 0-11=0x9c5 79-80=0x0 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 text ".ARRIVE"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe20000000000 0x79c5 at 0x172c0
 uses 7876
 modifier-uses ".ARRIVE" 7876
 access

form WARPGROUP 0-11=0x9c5 47=0x1 79-80=0x2 84-86=0x0 91=0x0 110-121=0x3f
 guard tae0b382447 12-15
 text ".DEPBAR"
 text ".LE"
 operand
  text "gsb0"
 operand
  integer 72-74
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfe40000010100 0x8000000079c5 at 0x17800
 uses 4950
 modifier-uses ".DEPBAR" 4950
 modifier-uses ".LE" 4950
 access

form WARPGROUP 0-11=0x9c5 79-80=0x1 91=0x0 110-121=0x3f
 guard tae0b382447 12-15
 text ".WAIT"
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access

form WARPGROUPSET 0-11=0xd5e 91=0x1
 guard tae0b382447 12-15
 choice ta08299f0ed 79
 operand
  register UR 32-37 zero
 operand
  choice tc857841e3b 79,84-86
 rule tecfbc1368e 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill inferred
 access
  touches UR 32-37 zero by t42c81bfd27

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
 example 0xfea0003800000 0x7348 at 0x3560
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
 example 0x20fea0003c00000 0x2087348 at 0x4740
 uses 19202
 modifier-uses ".COLLECTIVE" 19202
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
 example 0xfea0003800000 0x7948 at 0x950
 uses 9241
 modifier-uses ".ALL" 9241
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
 example 0xfea0003800000 0x7946 at 0x5c30
 uses 4870
 access
  touches P 87-89 zero by t42c81bfd27

ptx sm_90 "integer" "add.s32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca00078e0205 0x100057824

ptx sm_90 "integer" "add.u32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca00078e0205 0x100057824

ptx sm_90 "integer" "add.s32 %r0, %r1, 100"
 becomes 0x90 0x21fca0000000000 0x6400057836

ptx sm_90 "integer" "add.sat.s32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca00078e0205 0x100047824
 becomes 0xb0 0x1c0fe40000700204 0x50000721f
 becomes 0xc0 0xfe40000724004 0x50000721f
 becomes 0xd0 0xfc80004000000 0x7fffffff04057807
 becomes 0xe0 0xfca0004800000 0x8000000005057807

ptx sm_90 "integer" "add.s64 %l0, %l1, %l2"
 becomes 0xa0 0x20fca0007f1e0ff 0x604047210
 becomes 0xb0 0xfca00000e0607 0x105057824

ptx sm_90 "integer" "add.s16 %h0, %h1, %h2"
 becomes 0xa0 0x20fca00078e0205 0x100057824

ptx sm_90 "integer" "add.s16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0000000200 0x500057236

ptx sm_90 "integer" "add.u16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0000000200 0x500057236

ptx sm_90 "integer" "add.cc.u32 %r0, %r1, %r2"
 becomes 0xc0 0x20fca0007f1e0ff 0x500057210

ptx sm_90 "integer" "add.u64 %l0, %l1, %l2"
 becomes 0xa0 0x20fca0007f1e0ff 0x604047210
 becomes 0xb0 0xfca00000e0607 0x105057824

ptx sm_90 "integer" "add.s64 %l0, %l1, 4096"
 becomes 0x90 0x20fca0007f1e0ff 0x100004047810
 becomes 0xa0 0xfca00000e0605 0xffff057224

ptx sm_90 "integer" "add.cc.u64 %l0, %l1, %l2"
 becomes 0xc0 0x20fc80007f1e0ff 0x604047210
 becomes 0xd0 0xfc8000071e4ff 0x705057210

ptx sm_90 "integer" "addc.u32 %r0, %r1, %r2"
 becomes 0xd0 0x20fca00000e0605 0x100057824

ptx sm_90 "integer" "sub.s32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca00078e0a05 0x100057824

ptx sm_90 "integer" "sub.s64 %l0, %l1, %l2"
 becomes 0xa0 0x20fca0007f1e0ff 0x8000000604047210
 becomes 0xb0 0xfca00000e0e07 0x105057824

ptx sm_90 "integer" "sub.u32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca00078e0a05 0x100057824

ptx sm_90 "integer" "sub.cc.u32 %r0, %r1, %r2"
 becomes 0xc0 0x20fca0007f1e0ff 0x8000000500057210

ptx sm_90 "integer" "subc.u32 %r0, %r1, %r2"
 becomes 0xd0 0x20fca00000e0e05 0x100057824

ptx sm_90 "integer" "mul.lo.s32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca00078e02ff 0x500057224

ptx sm_90 "integer" "mul.hi.s32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca00078e02ff 0x500057227

ptx sm_90 "integer" "mul.hi.u32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca00078e00ff 0x500057227

ptx sm_90 "integer" "mul24.lo.s32 %r0, %r1, %r2"
 becomes 0xa0 0x20fe40000000200 0x180000781a
 becomes 0xb0 0x1fca0000000200 0x180405781a
 becomes 0xc0 0xfca00078e02ff 0x500057224

ptx sm_90 "integer" "mul24.hi.u32 %r0, %r1, %r2"
 becomes 0xa0 0x20fe400000000ff 0x721000007816
 becomes 0xb0 0x1fca00000000ff 0x721004057816
 becomes 0xc0 0xfc800078e00ff 0x500047225
 becomes 0xd0 0xfe200078e0005 0xffff007224
 becomes 0xe0 0xfc80000011604 0x10ff057819
 becomes 0xf0 0xfca0000000000 0x541005057816

ptx sm_90 "integer" "mul.wide.s32 %l0, %r1, %r2"
 becomes 0xa0 0x20fca00078e02ff 0x504047225

ptx sm_90 "integer" "mul.wide.u32 %l0, %r1, %r2"
 becomes 0xa0 0x20fca00078e00ff 0x504047225

ptx sm_90 "integer" "mul.lo.s64 %l0, %l1, %l2"
 becomes 0xa0 0xa0fe400078e02ff 0x605057224
 becomes 0xb0 0x1fc800078e00ff 0x604087225
 becomes 0xc0 0xfca00078e0205 0x704057224
 becomes 0xd0 0xfca0007ffe0ff 0x509097210

ptx sm_90 "integer" "mul.hi.u64 %l0, %l1, %l2"
 becomes 0xa0 0x21fc800078e00ff 0x605087225
 becomes 0xb0 0xfc80007800008 0x7040a7225
 becomes 0xc0 0xfe200078e00ff 0x604087225
 becomes 0xd0 0xfe400007fe4ff 0xffff0d7210
 becomes 0xe0 0xfe40000000f00 0xb000c7202
 becomes 0xf0 0xfca0007f1e0ff 0xa09ff7210
 becomes 0x100 0xfca00000e040c 0x705047225

ptx sm_90 "integer" "mul.lo.u32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca00078e02ff 0x500057224

ptx sm_90 "integer" "mul.lo.s16 %h0, %h1, %h2"
 becomes 0xa0 0x21fe400000000ff 0x991004057816
 becomes 0xb0 0xfca00000000ff 0x991000007816
 becomes 0xc0 0xfca00078e02ff 0x5057224

ptx sm_90 "integer" "mul.wide.u16 %r0, %h1, %h2"
 becomes 0xa0 0x20fca00078e02ff 0x500057224

ptx sm_90 "integer" "mul.wide.s32 %l0, %r1, 4"
 becomes 0x90 0x21fca00078e02ff 0x404047825

ptx sm_90 "integer" "mul.hi.s64 %l0, %l1, %l2"
 becomes 0xa0 0x21fe200078e00ff 0x605087225
 becomes 0xb0 0xfc60003f21270 0xff0700720c
 becomes 0xc0 0xfc80007800008 0x7040a7225
 becomes 0xd0 0xfc800078e00ff 0x604087225
 becomes 0xe0 0xfe200000e06ff 0xffff0d7224
 becomes 0xf0 0xfe20007f1e0ff 0xa09ff7210
 becomes 0x100 0xfc800078e000b 0xffff0c7224
 becomes 0x110 0xfc600000e040c 0x705087225
 becomes 0x120 0xfc80007f1e1ff 0x8040b7210
 becomes 0x130 0xfe20000800000 0x80b0b7207
 becomes 0x140 0xfc600000e0e05 0x1090d7824
 becomes 0x150 0xfe40007f1e1ff 0xb06047210
 becomes 0x160 0xfe40000800000 0x90d0d7207
 becomes 0x170 0xfc60003f21270 0xff0500720c
 becomes 0x180 0xfe200000e0e07 0x10d067824
 becomes 0x190 0xfc80000800000 0xb04047207
 becomes 0x1a0 0xfca0000800000 0xd06057207

ptx sm_90 "integer" "mad.lo.s32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca00078e0204 0x500057224

ptx sm_90 "integer" "mad.hi.u32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0xfd400000001ff 0xff047435
 becomes 0xc0 0x20fca00078e0004 0x7077227

ptx sm_90 "integer" "mad24.lo.s32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fe40000000200 0x180000781a
 becomes 0xc0 0xfca0000000200 0x180404781a
 becomes 0xd0 0xfca00078e0205 0x400057224

ptx sm_90 "integer" "sad.s32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca00000e0204 0x500057214

ptx sm_90 "integer" "sad.u32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca00000e0004 0x500057214

ptx sm_90 "integer" "mad.lo.s32 %r0, %r1, 16, %r2"
 becomes 0xa0 0x20fca00078e0205 0x1000057824

ptx sm_90 "integer" "mad.wide.s32 %l0, %r1, %r2, %l3"
 becomes 0xb0 0x20fc600078e02ff 0x706067225
 becomes 0xc0 0xfca0007f1e0ff 0x604047210
 becomes 0xd0 0xfca00000e0607 0x105057824

ptx sm_90 "integer" "mad.wide.u32 %l0, %r1, %r2, %l3"
 becomes 0xb0 0x20fc600078e00ff 0x706067225
 becomes 0xc0 0xfca0007f1e0ff 0x604047210
 becomes 0xd0 0xfca00000e0607 0x105057824

ptx sm_90 "integer" "mad.lo.s64 %l0, %l1, %l2, %l3"
 becomes 0xb0 0xa0fe400078e02ff 0x605057224
 becomes 0xc0 0xfc800078e0008 0x604087225
 becomes 0xd0 0xfca00078e0205 0x704057224
 becomes 0xe0 0xfca0007ffe0ff 0x509097210

ptx sm_90 "integer" "mad.hi.s32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0xfd400000001ff 0xff047435
 becomes 0xc0 0x20fca00078e0204 0x7077227

ptx sm_90 "integer" "mad.lo.cc.u32 %r0, %r1, %r2, %r3"
 becomes 0xe0 0x20fe400078e02ff 0x500057224
 becomes 0x100 0xfc80007f1e0ff 0x405057210

ptx sm_90 "integer" "madc.hi.u32 %r0, %r1, %r2, %r3"
 becomes 0xe0 0x20fc800078e00ff 0x500057227
 becomes 0xf0 0xfca00000e0604 0x105057824

ptx sm_90 "integer" "madc.lo.u32 %r0, %r1, %r2, %r3"
 becomes 0xe0 0x20fca00000e0604 0x500057224

ptx sm_90 "integer" "div.s32 %r0, %r1, %r2"
 becomes 0xa0 0xa0fe40000000000 0x700097213
 becomes 0xb0 0xfe40000000000 0xa7213
 becomes 0xc0 0xea20000209400 0x900067306
 becomes 0xd0 0x80fe40000000000 0x7000c7213
 becomes 0xe0 0xfc800078e3cff 0x700007212
 becomes 0xf0 0xfe20003f26270 0xff0000720c
 becomes 0x100 0x4ea40000001000 0x600067308
 becomes 0x110 0x4fe20000000000 0xffffffe06047836
 becomes 0x120 0xfca0007ffe0ff 0x8000000cff067210
 becomes 0x130 0x10a4000021f000 0x400057305
 becomes 0x140 0x1fe400078e00ff 0xffff047224
 becomes 0x150 0x4fc800078e0a05 0xffff087224
 becomes 0x160 0xfe400078e02ff 0x9080b7224
 becomes 0x170 0xfe400078e000a 0xffff087224
 becomes 0x180 0xfcc00078e0004 0xb05057227
 becomes 0x190 0xfc800078e00ff 0x805057227
 becomes 0x1a0 0xfca00078e0208 0x605047224
 becomes 0x1b0 0xfda0003f44070 0x40900720c
 becomes 0x1c0 0xfe400078e0a09 0x10404a824
 becomes 0x1d0 0xfe20000000000 0x10505a836
 becomes 0x1e0 0xfe40003f45270 0xff0700720c
 becomes 0x1f0 0xfda0003f06070 0x90400720c
 becomes 0x200 0xfca0007ffe0ff 0x105050810
 becomes 0x210 0xfe200078e0a05 0xffff059224
 becomes 0x220 0xfca00078e33ff 0x7ff05a212

ptx sm_90 "integer" "div.u32 %r0, %r1, %r2"
 becomes 0xa0 0x20ea20000209000 0x700067306
 becomes 0xb0 0xfe40007ffe0ff 0x80000007ff097210
 becomes 0xc0 0xfca0003f45070 0xff0700720c
 becomes 0xd0 0x4ea40000001000 0x600067308
 becomes 0xe0 0x4fcc0000000000 0xffffffe06047836
 becomes 0xf0 0x10a4000021f000 0x400057305
 becomes 0x100 0x1fe400078e00ff 0xffff047224
 becomes 0x110 0x4fc800078e02ff 0x509097224
 becomes 0x120 0xfcc00078e0004 0x905057227
 becomes 0x130 0xfca00078e00ff 0x5057227
 becomes 0x140 0xfca0007ffe1ff 0xff05087210
 becomes 0x150 0xfca00078e0200 0x807007224
 becomes 0x160 0xfda0003f06070 0x70000720c
 becomes 0x170 0xfe200078e0a07 0x100000824
 becomes 0x180 0xfc80007ffe0ff 0x105050810
 becomes 0x190 0xfda0003f26070 0x70000720c
 becomes 0x1a0 0xfe20000000000 0x105051836
 becomes 0x1b0 0xfca00078e33ff 0x7ff05a212

ptx sm_90 "integer" "rem.u32 %r0, %r1, %r2"
 becomes 0xa0 0x20ea20000209000 0x700067306
 becomes 0xb0 0xfe200078e0a07 0xffff097224
 becomes 0xc0 0xfcc0003f25070 0xff0700720c
 becomes 0xd0 0x4ea40000001000 0x600067308
 becomes 0xe0 0x4fcc0000000000 0xffffffe06047836
 becomes 0xf0 0x10a4000021f000 0x400057305
 becomes 0x100 0x1fe200000001ff 0xff047435
 becomes 0x110 0x4fd200078e02ff 0x509097224
 becomes 0x120 0xfcc00078e0004 0x905057227
 becomes 0x130 0xfc800078e00ff 0x5057227
 becomes 0x140 0xfc800078e0a05 0xffff057224
 becomes 0x150 0xfca00078e0200 0x507007224
 becomes 0x160 0xfda0003f06070 0x70000720c
 becomes 0x170 0xfc80007ffe1ff 0x7000210
 becomes 0x180 0xfda0003f06070 0x70000720c
 becomes 0x190 0xfe200078e0a07 0x100000824
 becomes 0x1a0 0xfca00078e33ff 0x7ff009212

ptx sm_90 "integer" "rem.s32 %r0, %r1, %r2"
 becomes 0xa0 0xa0fe40000000000 0x600087213
 becomes 0xb0 0xfe40000000000 0x6000b7213
 becomes 0xc0 0xea20000209400 0x800077306
 becomes 0xd0 0xfe40000000000 0xa7213
 becomes 0xe0 0xfca0003f46270 0xff0000720c
 becomes 0xf0 0x4ea40000001000 0x700077308
 becomes 0x100 0x4fe40000000000 0xffffffe07047836
 becomes 0x110 0xfc800078e0a0b 0xffff077224
 becomes 0x120 0x10a4000021f000 0x400057305
 becomes 0x130 0x1fe200000001ff 0xff047435
 becomes 0x140 0x4fc800078e0a05 0xffff097224
 becomes 0x150 0xfca00078e02ff 0x809097224
 becomes 0x160 0xfcc00078e0004 0x905057227
 becomes 0x170 0xfc800078e00ff 0xa05057227
 becomes 0x180 0xfca00078e020a 0x705057224
 becomes 0x190 0xfda0003f04070 0x50800720c
 becomes 0x1a0 0xfe200078e0a08 0x105058824
 becomes 0x1b0 0xfc80003f05270 0xff0600720c
 becomes 0x1c0 0xfda0003f24070 0x50800720c
 becomes 0x1d0 0xfca00078e0a08 0x105059824
 becomes 0x1e0 0xfe40007ffe1ff 0xff0505a210
 becomes 0x1f0 0xfca00078e33ff 0x6ff058212

ptx sm_90 "integer" "rem.u64 %l0, %l1, %l2"
 becomes 0xa0 0x20fe200078e0006 0xffff007224
 becomes 0xb0 0x1fe20000000f00 0x900057202
 becomes 0xc0 0xfe200078e0008 0xffff067224
 becomes 0xd0 0xfce0000000f00 0xf000047802
 becomes 0xe0 0x2fea0003c00000 0x107944
 becomes 0xf0 0xfe200078e0000 0xffff047224
 becomes 0x100 0xfca0000000f00 0x700057202

ptx sm_90 "integer" "rem.s64 %l0, %l1, %l2"
 becomes 0xa0 0x20fe200078e0006 0xffff097224
 becomes 0xb0 0xfe20000000f00 0xb00067202
 becomes 0xc0 0xfe200078e0007 0xffff087224
 becomes 0xd0 0xfe20000000f00 0x10000007802
 becomes 0xe0 0xfce00078e000a 0xffff077224
 becomes 0xf0 0x1fea0003c00000 0x107944
 becomes 0x100 0xfe400078e0006 0xffff047224
 becomes 0x110 0xfca00078e0007 0xffff057224

ptx sm_90 "integer" "div.u64 %l0, %l1, %l2"
 becomes 0xa0 0x20fe200078e0008 0xffff077224
 becomes 0xb0 0xfe20000000f00 0xa00067202
 becomes 0xc0 0xfe200078e0009 0xffff007224
 becomes 0xd0 0xfe20000000f00 0x10000047802
 becomes 0xe0 0x1fce00078e000b 0xffff057224
 becomes 0xf0 0x2fea0003c00000 0x107944
 becomes 0x100 0xfe200078e0000 0xffff047224
 becomes 0x110 0xfca0000000f00 0x700057202

ptx sm_90 "integer" "div.s64 %l0, %l1, %l2"
 becomes 0xa0 0x20fe200078e000a 0xffff077224
 becomes 0xb0 0xfe20000000f00 0xe000007802
 becomes 0xc0 0xfce00078e000b 0xffff067224
 becomes 0xd0 0x1fea0003c00000 0x107944
 becomes 0xe0 0xfe400078e0006 0xffff047224
 becomes 0xf0 0xfca00078e0007 0xffff057224

ptx sm_90 "integer" "abs.s32 %r0, %r1"
 becomes 0x90 0x21fca0000000000 0x57213

ptx sm_90 "integer" "neg.s32 %r0, %r1"
 becomes 0x90 0x21fca00078e0a00 0xffff057224

ptx sm_90 "integer" "neg.s64 %l0, %l1"
 becomes 0x90 0x20fca0007f1e0ff 0x80000004ff047210
 becomes 0xa0 0xfca00000e0e05 0xffff057224

ptx sm_90 "integer" "abs.s64 %l0, %l1"
 becomes 0x90 0x21fe40007f3e0ff 0x80000004ff077210
 becomes 0xa0 0xfc60003f01270 0xff0500720c
 becomes 0xb0 0xfe200008e0e05 0xffff097224
 becomes 0xc0 0xfc80000000000 0x407047207
 becomes 0xd0 0xfca0000000000 0x509057207

ptx sm_90 "integer" "min.s32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0003fe0100 0x500057248

ptx sm_90 "integer" "max.u32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0007fe0000 0x500057248

ptx sm_90 "integer" "min.s16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0003fe0300 0x500057248

ptx sm_90 "integer" "max.u16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0007fe0200 0x500057248

ptx sm_90 "integer" "max.relu.s32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0007fe1100 0x500057248

ptx sm_90 "integer" "min.relu.s16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0003fe1300 0x500057248

ptx sm_90 "integer" "min.s64 %l0, %l1, %l2"
 becomes 0xa0 0x20fc80003f01070 0x60400720c
 becomes 0xb0 0xfc80003f01300 0x70500720c
 becomes 0xc0 0xfe40000000000 0x604047207
 becomes 0xd0 0xfca0000000000 0x705057207

ptx sm_90 "integer" "min.u32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0003fe0000 0x500057248

ptx sm_90 "integer" "min.u64 %l0, %l1, %l2"
 becomes 0xa0 0x20fc80003f01070 0x60400720c
 becomes 0xb0 0xfc80003f01100 0x70500720c
 becomes 0xc0 0xfe40000000000 0x604047207
 becomes 0xd0 0xfca0000000000 0x705057207

ptx sm_90 "integer" "min.s16 %h0, %h1, %h2"
 becomes 0xa0 0x20fca0003fe0300 0x400007248

ptx sm_90 "integer" "max.u64 %l0, %l1, %l2"
 becomes 0xa0 0x20fc80003f04070 0x60400720c
 becomes 0xb0 0xfc80003f04100 0x70500720c
 becomes 0xc0 0xfe40000000000 0x604047207
 becomes 0xd0 0xfca0000000000 0x705057207

ptx sm_90 "integer" "max.s32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0007fe0100 0x500057248

ptx sm_90 "integer" "max.s64 %l0, %l1, %l2"
 becomes 0xa0 0x20fc80003f04070 0x60400720c
 becomes 0xb0 0xfc80003f04300 0x70500720c
 becomes 0xc0 0xfe40000000000 0x604047207
 becomes 0xd0 0xfca0000000000 0x705057207

ptx sm_90 "integer" "max.u16 %h0, %h1, %h2"
 becomes 0xa0 0x20fca0007fe0200 0x400007248

ptx sm_90 "integer" "popc.b32 %r0, %r1"
 becomes 0x90 0x21e240000000000 0x57309

ptx sm_90 "integer" "clz.b32 %r0, %r1"
 becomes 0x90 0x20e2400000e0000 0x7300
 becomes 0xa0 0x1fca0007ffe1ff 0x1f00057810

ptx sm_90 "integer" "brev.b32 %r0, %r1"
 becomes 0x90 0x21e240000000000 0x57301

ptx sm_90 "integer" "brev.b64 %l0, %l1"
 becomes 0x90 0x21ff00000000000 0x400077301
 becomes 0xa0 0xe240000000000 0x500067301

ptx sm_90 "integer" "bfind.u32 %r0, %r1"
 becomes 0x90 0x21e2400000e0000 0x57300

ptx sm_90 "integer" "bfind.s32 %r0, %r1"
 becomes 0x90 0x21e2400000e0200 0x57300

ptx sm_90 "integer" "bfind.shiftamt.u32 %r0, %r1"
 becomes 0x90 0x21e2400000e0400 0x57300

ptx sm_90 "integer" "bfind.u64 %r0, %l1"
 becomes 0x90 0x20ea200000e0000 0x500007300
 becomes 0xa0 0xfe20003800000 0x5000007945
 becomes 0xb0 0x4fda0003f05070 0xffffffff0000780c
 becomes 0xc0 0x1fe20000000000 0x2000070836
 becomes 0xd0 0xfec0003800000 0x40947
 becomes 0xe0 0xa400000e0000 0x400077300
 becomes 0xf0 0xfea0003800000 0x7941

ptx sm_90 "integer" "popc.b64 %r0, %l1"
 becomes 0x90 0x20ff00000000000 0x600007309
 becomes 0xa0 0x1e240000000000 0x700057309
 becomes 0xb0 0x1fca00078e0205 0x100057824

ptx sm_90 "integer" "clz.b64 %r0, %l1"
 becomes 0x90 0x20fc80003f05070 0xff0500720c
 becomes 0xa0 0xfcc0004000000 0x504047207
 becomes 0xb0 0xe6400000e0000 0x400047300
 becomes 0xc0 0x42fe40007ffe1ff 0x1f04007810
 becomes 0xd0 0xfc60007ffe1ff 0x3f04057810
 becomes 0xe0 0xfca00078e0200 0xffff050224

ptx sm_90 "integer" "fns.b32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fe20003f22270 0xff0500720c
 becomes 0xc0 0xfe20003800000 0xe000007945
 becomes 0xd0 0xfd60003f0e170 0x781c
 becomes 0xe0 0xfea0003800000 0x1c1947
 becomes 0xf0 0xfda0003f24270 0xff0500720c
 becomes 0x100 0xfea0003800000 0x241947
 becomes 0x110 0xe620000000000 0x7301
 becomes 0x120 0xfe20003f0f070 0x781c
 becomes 0x130 0xfe200078e0a05 0xffff057224
 becomes 0x140 0xfe20007ffe1ff 0x1f04047810
 becomes 0x150 0xff40003800000 0x107947
 becomes 0x160 0x1fe400078e00ff 0x1ff077424
 becomes 0x170 0xfc600078e00ff 0x1ff057424
 becomes 0x180 0xfc800000006ff 0x407077219
 becomes 0x190 0xfce00078ec0ff 0x700007212
 becomes 0x1a0 0xfea0003800000 0x7941
 becomes 0x1b0 0x1fca00078e00ff 0xffffffffff077424
 becomes 0x1c0 0xfc800000006ff 0x407077219
 becomes 0x1d0 0x2fc800078ec0ff 0x700007212
 becomes 0x1e0 0xfe200000000ff 0x771000067816
 becomes 0x1f0 0xff00000000000 0x47309
 becomes 0x200 0xe240000000000 0x600067309
 becomes 0x210 0x1fe20003f81070 0x50600720c
 becomes 0x220 0xfca00078e0a06 0x105087824
 becomes 0x230 0xfce0002000000 0x508087207
 becomes 0x240 0xfc80000011600 0x10ff004819
 becomes 0x250 0xfcc00000000ff 0x777000077816
 becomes 0x260 0xe240000000000 0x700077309
 becomes 0x270 0x1fda0003f61070 0x80700720c
 becomes 0x280 0xfe20000011600 0x8ff003819
 becomes 0x290 0xfc600078e0a07 0x108083824
 becomes 0x2a0 0xfcc0000000000 0x40009781a
 becomes 0x2b0 0xe240000000000 0x900097309
 becomes 0x2c0 0x1fda0003f41070 0x80900720c
 becomes 0x2d0 0xfe20000011600 0x4ff002819
 becomes 0x2e0 0xfc600078e0a09 0x108082824
 becomes 0x2f0 0xfe40000011600 0x1ff0a7819
 becomes 0x300 0xfe40000000000 0x10006781a
 becomes 0x310 0xfca0000000000 0x10a07781a
 becomes 0x320 0xfca00078e0207 0x106077824
 becomes 0x330 0xfda0003f21070 0x80700720c
 becomes 0x340 0xfe20000011600 0x2ff001819
 becomes 0x350 0xfc600078e0a07 0x108081824
 becomes 0x360 0xfe40000000000 0x10007781a
 becomes 0x370 0xfe40006000000 0x10ff007807
 becomes 0x380 0xfc60003f81070 0x80700720c
 becomes 0x390 0xfc80000000000 0x800003836
 becomes 0x3a0 0xfc80000000000 0x400002836
 becomes 0x3b0 0xfe20000000000 0x200001836
 becomes 0x3c0 0xfc60003f21270 0x50400720c
 becomes 0x3d0 0xfca0000000000 0x100004836
 becomes 0x3e0 0xfc80007ffe1ff 0x1f00000810
 becomes 0x3f0 0xfca0004800000 0xffffffff00057807

ptx sm_90 "integer" "bfe.u32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fc80000000004 0x760405047816
 becomes 0xc0 0x100fe40000000004 0x4ff057816
 becomes 0xd0 0xfe40000000004 0x5ff047816
 becomes 0xe0 0xfc80000011600 0x5ff057219
 becomes 0xf0 0xfca0000000000 0x40505721a

ptx sm_90 "integer" "bfe.s32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fc80000000004 0x760405047816
 becomes 0xc0 0x100fe40000000004 0x4ff057816
 becomes 0xd0 0xfe40000000004 0x5ff047816
 becomes 0xe0 0xfc80000011400 0x5ff057219
 becomes 0xf0 0xfca0000000200 0x40505721a

ptx sm_90 "integer" "bfe.u32 %r0, %r1, 8, 4"
 becomes 0x90 0x20fc80000011600 0x8ff007819
 becomes 0xa0 0x1fca0000000000 0x40005781a

ptx sm_90 "integer" "bfe.u64 %l0, %l1, %r2, %r3"
 becomes 0xb0 0xfe200078e00ff 0x1ff0b7424
 becomes 0xc0 0x1a0fe40000001205 0x704047219
 becomes 0xd0 0xfe40000011605 0x7ff057219
 becomes 0xe0 0xc1fe400000006ff 0xb097219
 becomes 0xf0 0xfe400000102ff 0xb007219
 becomes 0x100 0xfc80007f1e0ff 0xffffffff09097810
 becomes 0x110 0xfe400007fe4ff 0xffffffff00007810
 becomes 0x120 0xfe400078ec0ff 0x409047212
 becomes 0x130 0xfca00078ec0ff 0x500057212

ptx sm_90 "integer" "bfi.b32 %r0, %r1, %r2, %r3, %r4"
 becomes 0xc0 0x20fc80000000005 0x760406057816
 becomes 0xd0 0x101fe40000000005 0x4ff077816
 becomes 0xe0 0xfe40000000005 0x5ff067816
 becomes 0xf0 0xfe400000006ff 0x700007219
 becomes 0x100 0xfc80000000000 0x60705721b
 becomes 0x110 0xfca00078ee204 0x500057212

ptx sm_90 "integer" "bfi.b32 %r0, %r1, %r2, 8, 4"
 becomes 0xa0 0x21fca00078e00ff 0x10000057824
 becomes 0xb0 0xfca00078ee204 0xf0005057812

ptx sm_90 "integer" "bfi.b64 %l0, %l1, %l2, %r3, %r4"
 becomes 0xc0 0x1fca00078e00ff 0x1ff097424
 becomes 0xd0 0xe0fe400000006ff 0x8090d7219
 becomes 0xe0 0xfe400000102ff 0x809097219
 becomes 0xf0 0xfc80007f1e0ff 0xffffffff0d0d7810
 becomes 0x100 0xfe400007fe4ff 0xffffffff09097810
 becomes 0x110 0xfe400078ec0ff 0x60d0b7212
 becomes 0x120 0xfe400078ec0ff 0x709087212
 becomes 0x130 0xc0fe40000010209 0xd097219
 becomes 0x140 0x80fe400000006ff 0xd077219
 becomes 0x150 0xfc400000006ff 0xb067219
 becomes 0x160 0xfe40000010208 0xb007219
 becomes 0x170 0xfe400078ef407 0x406047212
 becomes 0x180 0xfca00078ef409 0x500057212

ptx sm_90 "integer" "bmsk.clamp.b32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0000000000 0x50005721b

ptx sm_90 "integer" "bmsk.wrap.b32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0000000800 0x50005721b

ptx sm_90 "integer" "szext.clamp.s32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0000000200 0x50005721a

ptx sm_90 "integer" "szext.wrap.u32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0000000800 0x50005721a

ptx sm_90 "integer" "dp4a.u32.u32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000000004 0x500057226

ptx sm_90 "integer" "dp4a.s32.s32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000000604 0x500057226

ptx sm_90 "integer" "dp4a.u32.s32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000000404 0x500057226

ptx sm_90 "integer" "dp4a.s32.u32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000000204 0x500057226

ptx sm_90 "integer" "dp2a.lo.s32.s32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000001604 0x500057226

ptx sm_90 "integer" "dp2a.hi.u32.u32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000003004 0x500057226

ptx sm_90 "integer" "dp2a.lo.u32.u32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000001004 0x500057226

ptx sm_90 "integer" "vabsdiff.s32.s32.s32.add %r0, %r1, %r2, %r3"
 becomes 0xb0 0x21fe400000000ff 0x321004077816
 becomes 0xc0 0xfe400000000ff 0x321000007816
 becomes 0xd0 0xfe40000011407 0x1fff097819
 becomes 0xe0 0xfc80007f1e0ff 0x8000000700047210
 becomes 0xf0 0xfc800000f0eff 0x8000000900097211
 becomes 0x100 0xfda0003f01270 0xff0900720c
 becomes 0x110 0xfc800078e0a04 0xffff040224
 becomes 0x120 0xfca00078e0204 0x105057824

ptx sm_90 "integer" "vabsdiff4.u32.u32.u32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca00000e0004 0x500057215

ptx sm_90 "integer" "vabsdiff4.u32.u32.u32.add %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca00000e0804 0x500057215

ptx sm_90 "integer" "vadd2.s32.s32.s32.sat %r0, %r1, %r2, %r3"
 becomes 0xb0 0x160fe40000000005 0x321000067816
 becomes 0xc0 0xfe40000000005 0x765400007816
 becomes 0xd0 0xfe400078ec0ff 0xffff000006057812
 becomes 0xe0 0x1fe400078ec0ff 0xffff000000077812
 becomes 0xf0 0xfe400000000ff 0x991006087816
 becomes 0x100 0xfc400000000ff 0x991000097816
 becomes 0x110 0xfe20000011605 0x10ff057819
 becomes 0x120 0xfe200078e0008 0xffff007224
 becomes 0x130 0xfe20000011607 0x10ff067819
 becomes 0x140 0xfe200078e0009 0xffff077224
 becomes 0x150 0xfe400000000ff 0x991005057816
 becomes 0x160 0xfe200000000ff 0x991006067816
 becomes 0x170 0xfe400078e0207 0x100077824
 becomes 0x180 0xfe400078e0005 0xffff007224
 becomes 0x190 0xfe200078e0006 0xffff057224
 becomes 0x1a0 0xfc60000003000 0x700077238
 becomes 0x1b0 0xfe200078e0205 0x100007824
 becomes 0x1c0 0xfc800000000ff 0x991007057816
 becomes 0x1d0 0xfe40000003000 0x7238
 becomes 0x1e0 0xfe400000000ff 0x761005057816
 becomes 0x1f0 0xfc800000000ff 0x991000007816
 becomes 0x200 0xfc80000000000 0x541005057816
 becomes 0x210 0xfca0000000004 0x321005057816

ptx sm_90 "integer" "vmad.s32.s32.s32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fe400000000ff 0x321000007816
 becomes 0xc0 0xfca00000000ff 0x321004047816
 becomes 0xd0 0xfca00078e0205 0x400057224

ptx sm_90 "integer" "vmin.s32.s32.s32.max %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fe400000000ff 0x321000007816
 becomes 0xc0 0x1fe400000000ff 0x321004077816
 becomes 0xd0 0xfe40000011400 0x1fff047819
 becomes 0xe0 0xfe40003f01070 0x70000720c
 becomes 0xf0 0xfc80000011407 0x1fff097819
 becomes 0x100 0xfc80003f01300 0x90400720c
 becomes 0x110 0xfe40000000000 0x700067207
 becomes 0x120 0xfe40000000000 0x904097207
 becomes 0x130 0xfe40000011405 0x1fff007819
 becomes 0x140 0xfc80003f04070 0x50600720c
 becomes 0x150 0xfc80003f04300 0x900720c
 becomes 0x160 0xfca0000000000 0x506057207

ptx sm_90 "integer" "vadd4.u32.u32.u32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x60fe400078ec0ff 0x7f7f7f7f00047812
 becomes 0xc0 0x1fe400078ec0ff 0x7f7f7f7f05077812
 becomes 0xd0 0xfc600078e4805 0x8080808000007812
 becomes 0xe0 0xfca00078e0207 0x104077824
 becomes 0xf0 0xfca00078e3cff 0x7077212

ptx sm_90 "integer" "vsub4.s32.s32.s32.sat %r0, %r1, %r2, %r3"
 becomes 0xb0 0x160fe40000000005 0x321004067816
 becomes 0xc0 0xfe40000000005 0x765404047816
 becomes 0xd0 0xfe400000000ff 0x765006057816
 becomes 0xe0 0xfe400000000ff 0x765004087816
 becomes 0xf0 0x1fe400000000ff 0x765106077816
 becomes 0x100 0xfc400000000ff 0x765104097816
 becomes 0x110 0xfe400000000ff 0x888005057816
 becomes 0x120 0xfe400000000ff 0x888008087816
 becomes 0x130 0xfe400000000ff 0x888007077816
 becomes 0x140 0xfe200000000ff 0x8880090a7816
 becomes 0x150 0xfe200078e0a08 0x105087824
 becomes 0x160 0x40fe400000000ff 0x765206057816
 becomes 0x170 0xfe200000000ff 0x765306067816
 becomes 0x180 0xfe200078e0a0a 0x1070a7824
 becomes 0x190 0xfc400000000ff 0x765204077816
 becomes 0x1a0 0xfe400000000ff 0x765304047816
 becomes 0x1b0 0xfe400000000ff 0x888005057816
 becomes 0x1c0 0xfe400000000ff 0x888006067816
 becomes 0x1d0 0xfe400000000ff 0x888007077816
 becomes 0x1e0 0xfe200000000ff 0x888004097816
 becomes 0x1f0 0xfe200078e0005 0xffff047224
 becomes 0x200 0xfe20000001000 0x800087238
 becomes 0x210 0xfe200078e0006 0xffff057224
 becomes 0x220 0xfe20000001000 0xa000a7238
 becomes 0x230 0xfe200078e0009 0xffff067224
 becomes 0x240 0xfe200000000ff 0x888008087816
 becomes 0x250 0xfe200078e0a07 0x104047824
 becomes 0x260 0xfe200000000ff 0x88800a0a7816
 becomes 0x270 0xfc400078e0a06 0x105057824
 becomes 0x280 0xfe200078e0008 0xffff067224
 becomes 0x290 0xfe40000001000 0x400047238
 becomes 0x2a0 0xfe40000001000 0x500057238
 becomes 0x2b0 0xfe200000000ff 0x888004087816
 becomes 0x2c0 0xfe200078e000a 0xffff047224
 becomes 0x2d0 0xfe400000000ff 0x765006077816
 becomes 0x2e0 0xfe200000000ff 0x888005097816
 becomes 0x2f0 0xfe200078e0008 0xffff057224
 becomes 0x300 0xfc60000000007 0x760404067816
 becomes 0x310 0xfe200078e0009 0xffff047224
 becomes 0x320 0xfc80000000006 0x705405057816
 becomes 0x330 0xfc80000000005 0x65404057816
 becomes 0x340 0xfca0000000000 0x321005057816

ptx sm_90 "integer" "vabsdiff2.u32.u32.u32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x61fe400000000ff 0x771000077816
 becomes 0xc0 0x100fe40000000005 0x54ff087816
 becomes 0xd0 0x140fe40000000005 0x765400067816
 becomes 0xe0 0xfe20000000005 0x321000007816
 becomes 0xf0 0xfe200078e0a08 0x107077824
 becomes 0x100 0xfc80000011606 0x10ff057819
 becomes 0x110 0xfe400078f80ff 0x8000000500007211
 becomes 0x120 0xfe40000000000 0x700077213
 becomes 0x130 0xfc60000000000 0x57213
 becomes 0x140 0xfca00078e0007 0xffff007224
 becomes 0x150 0xfc800000000ff 0x761000007816
 becomes 0x160 0xfc80000000005 0x541000057816
 becomes 0x170 0xfca0000000004 0x321005057816

ptx sm_90 "integer" "vshl.u32.u32.u32.clamp %r0, %r1, %r2"
 becomes 0xa0 0x20fe400000000ff 0x321004047816
 becomes 0xb0 0xfe400000000ff 0x321000007816
 becomes 0xc0 0xfc80003f01070 0x200400780c
 becomes 0xd0 0xfc80003f01300 0xffff00720c
 becomes 0xe0 0x1fc80000000000 0x2004057807
 becomes 0xf0 0xfca00000006ff 0x500057219

ptx sm_90 "integer" "vshr.u32.u32.u32.wrap.add %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fe400000000ff 0x321004047816
 becomes 0xc0 0xfe400000000ff 0x321000007816
 becomes 0xd0 0x1fc800078ec0ff 0x1f04077812
 becomes 0xe0 0xfca00000010ff 0x700007219
 becomes 0xf0 0xfca00078e0200 0x105057824

ptx sm_90 "logic" "and.b32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca00078ec0ff 0x500057212

ptx sm_90 "logic" "or.b32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca00078efcff 0x500057212

ptx sm_90 "logic" "or.b64 %l0, %l1, %l2"
 becomes 0xa0 0x20fe400078efcff 0x604047212
 becomes 0xb0 0xfca00078efcff 0x705057212

ptx sm_90 "logic" "or.b16 %h0, %h1, %h2"
 becomes 0xa0 0x20fca00078efcff 0x500057212

ptx sm_90 "logic" "or.pred %p0, %p1, %p2"
 becomes 0xb0 0x20fda0000705470 0xff0000720c

ptx sm_90 "logic" "xor.b32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca00078e3cff 0x500057212

ptx sm_90 "logic" "and.b32 %r0, %r1, 255"
 becomes 0x90 0x21fca00078ec0ff 0xff00057812

ptx sm_90 "logic" "not.b32 %r0, %r1"
 becomes 0x90 0x21fca00078e33ff 0xff057212

ptx sm_90 "logic" "not.b64 %l0, %l1"
 becomes 0x90 0x20fe400078e33ff 0x4ff047212
 becomes 0xa0 0xfca00078e33ff 0x5ff057212

ptx sm_90 "logic" "cnot.b32 %r0, %r1"
 becomes 0x90 0x20fc80003f02070 0xff0000720c
 becomes 0xa0 0xfca0004000000 0xffffffffff007807
 becomes 0xb0 0x1fca00078e0a00 0xffff057224

ptx sm_90 "logic" "xor.b64 %l0, %l1, %l2"
 becomes 0xa0 0x20fe400078e3cff 0x604047212
 becomes 0xb0 0xfca00078e3cff 0x705057212

ptx sm_90 "logic" "and.pred %p0, %p1, %p2"
 becomes 0xb0 0x20fda0000705070 0xff0000720c

ptx sm_90 "logic" "and.b64 %l0, %l1, %l2"
 becomes 0xa0 0x20fe400078ec0ff 0x604047212
 becomes 0xb0 0xfca00078ec0ff 0x705057212

ptx sm_90 "logic" "and.b16 %h0, %h1, %h2"
 becomes 0xa0 0x20fca00078ec0ff 0x500057212

ptx sm_90 "logic" "xor.pred %p0, %p1, %p2"
 becomes 0xb0 0x20fda0000705870 0xff0000720c

ptx sm_90 "logic" "xor.b16 %h0, %h1, %h2"
 becomes 0xa0 0x20fca00078e3cff 0x500057212

ptx sm_90 "logic" "lop3.b32 %r0, %r1, %r2, %r3, 0xe8"
 becomes 0xb0 0x20fca00078ee804 0x500057212

ptx sm_90 "logic" "lop3.or.b32 %r0|%p1, %r2, %r3, %r4, 0xe8, %p5"
 becomes 0xd0 0x20fca000000e804 0x500057212

ptx sm_90 "logic" "shl.b32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca00000006ff 0x500057219

ptx sm_90 "logic" "shr.u32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0000011600 0x5ff057219

ptx sm_90 "logic" "shr.s32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0000011400 0x5ff057219

ptx sm_90 "logic" "shl.b32 %r0, %r1, 3"
 becomes 0x90 0x21fca00078e00ff 0x800057824

ptx sm_90 "logic" "shl.b64 %l0, %l1, %r2"
 becomes 0xa0 0xe0fe40000010205 0x704057219
 becomes 0xb0 0xfca00000006ff 0x704047219

ptx sm_90 "logic" "shl.b16 %h0, %h1, %r2"
 becomes 0xa0 0x21fc80003fe0000 0xffff04057848
 becomes 0xb0 0xfca00000006ff 0x500057219

ptx sm_90 "logic" "shl.b64 %l0, %l1, 2"
 becomes 0x90 0x60fe20000010205 0x204057819
 becomes 0xa0 0xfca00078e00ff 0x404047824

ptx sm_90 "logic" "shr.u64 %l0, %l1, %r2"
 becomes 0xa0 0x1a0fe40000001205 0x704047219
 becomes 0xb0 0xfca0000011605 0x7ff057219

ptx sm_90 "logic" "shr.s64 %l0, %l1, %r2"
 becomes 0xa0 0x1a0fe40000001005 0x704047219
 becomes 0xb0 0xfca0000011405 0x7ff057219

ptx sm_90 "logic" "shr.u16 %h0, %h1, %r2"
 becomes 0xa0 0x21fc80003fe0000 0xffff04057848
 becomes 0xb0 0xfca0000011600 0x5ff057219

ptx sm_90 "logic" "shr.s16 %h0, %h1, %r2"
 becomes 0xa0 0x20fe40003fe0000 0x7fff04047848
 becomes 0xb0 0xfe400000000ff 0x991000007816
 becomes 0xc0 0x1fc800000000ff 0x991004057816
 becomes 0xd0 0xfca0000011400 0x5ff057219

ptx sm_90 "logic" "shr.u32 %r0, %r1, 5"
 becomes 0x90 0x21fca0000011600 0x5ff057819

ptx sm_90 "logic" "shf.l.wrap.b32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000010e05 0x400057219

ptx sm_90 "logic" "shf.l.clamp.b32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000010605 0x400057219

ptx sm_90 "logic" "shf.r.wrap.b32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000001e05 0x400057219

ptx sm_90 "logic" "shf.r.clamp.b32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000001605 0x400057219

ptx sm_90 "float" "add.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0000000000 0x500057221

ptx sm_90 "float" "sub.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0000000000 0x8000000500057221

ptx sm_90 "float" "mul.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0000400000 0x500057220

ptx sm_90 "float" "add.rz.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca000000c000 0x500057221

ptx sm_90 "float" "add.rm.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0000004000 0x500057221

ptx sm_90 "float" "add.rp.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0000008000 0x500057221

ptx sm_90 "float" "add.ftz.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0000010000 0x500057221

ptx sm_90 "float" "add.sat.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0000002000 0x500057221

ptx sm_90 "float" "add.f32 %f0, %f1, 0f40490fdb"
 becomes 0x90 0x21fca0000000000 0x40490fdb00057421

ptx sm_90 "float" "mul.f32 %f0, %f1, 0f40490fdb"
 becomes 0x90 0x21fca0000400000 0x40490fdb00057820

ptx sm_90 "float" "mul.rz.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca000040c000 0x500057220

ptx sm_90 "float" "mul.ftz.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0000410000 0x500057220

ptx sm_90 "float" "mul.sat.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0000402000 0x500057220

ptx sm_90 "float" "fma.rn.f32 %f0, %f1, %f2, %f3"
 becomes 0xb0 0x20fca0000000007 0x500057223

ptx sm_90 "float" "fma.rz.f32 %f0, %f1, %f2, %f3"
 becomes 0xb0 0x20fca000000c007 0x500057223

ptx sm_90 "float" "fma.rm.f32 %f0, %f1, %f2, %f3"
 becomes 0xb0 0x20fca0000004007 0x500057223

ptx sm_90 "float" "fma.rp.f32 %f0, %f1, %f2, %f3"
 becomes 0xb0 0x20fca0000008007 0x500057223

ptx sm_90 "float" "fma.rn.ftz.f32 %f0, %f1, %f2, %f3"
 becomes 0xb0 0x20fca0000010007 0x500057223

ptx sm_90 "float" "fma.rn.sat.f32 %f0, %f1, %f2, %f3"
 becomes 0xb0 0x20fca0000002007 0x500057223

ptx sm_90 "float" "div.rn.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20e220000001000 0x300027308
 becomes 0xb0 0xfee0003800000 0xb000007945
 becomes 0xc0 0xea20000000000 0x300007302
 becomes 0xd0 0x1fc80000000102 0x3f80000003077423
 becomes 0xe0 0xfc80000000002 0x702077223
 becomes 0xf0 0xfc800000000ff 0x700027223
 becomes 0x100 0xfc80000000100 0x203067223
 becomes 0x110 0xfe20000000002 0x607077223
 becomes 0x120 0x4fec0003800000 0xc8947
 becomes 0x130 0xfce0000000f00 0x15000027802
 becomes 0x140 0x2fea0003c00000 0x107944
 becomes 0x150 0xfce00078e0000 0xffff077224
 becomes 0x160 0xfea0003800000 0x7941

ptx sm_90 "float" "div.approx.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fda0003f0e200 0x8000000400780b
 becomes 0xb0 0xfe20000400000 0x4b80000004048820
 becomes 0xc0 0xfc60000400000 0x4b80000000008820
 becomes 0xd0 0x1e240000001000 0x400057308
 becomes 0xe0 0x1fca0000400000 0x5057220

ptx sm_90 "float" "div.approx.ftz.f32 %f0, %f1, %f2"
 becomes 0xa0 0x21e240000001000 0x400057308
 becomes 0xb0 0x1fca0000410000 0x500057220

ptx sm_90 "float" "div.full.f32 %f0, %f1, %f2"
 becomes 0xa0 0x60fe40003f04200 0x7e8000000400780b
 becomes 0xb0 0xfd60003f2e200 0x8000000400780b
 becomes 0xc0 0xfe20000400000 0x3e80000004040820
 becomes 0xd0 0xfc60000400000 0x3e80000000000820
 becomes 0xe0 0xfe20000400000 0x4b80000004049820
 becomes 0xf0 0xfc60000400000 0x4b80000000009820
 becomes 0x100 0x1e240000001000 0x400057308
 becomes 0x110 0x1fca0000400000 0x5057220

ptx sm_90 "float" "abs.f32 %f0, %f1"
 becomes 0x90 0x21fca0000000200 0x800000ff00057221

ptx sm_90 "float" "neg.f32 %f0, %f1"
 becomes 0x90 0x21fca0000000100 0x800000ff00057221

ptx sm_90 "float" "copysign.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca00078eb800 0x8000000005057812

ptx sm_90 "float" "copysign.f64 %d0, %d1, %d2"
 becomes 0xa0 0x20fca00078eb807 0x8000000005057812

ptx sm_90 "float" "min.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0003800000 0x500057209

ptx sm_90 "float" "max.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0007800000 0x500057209

ptx sm_90 "float" "min.NaN.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0003820000 0x500057209

ptx sm_90 "float" "max.ftz.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0007810000 0x500057209

ptx sm_90 "float" "max.xorsign.abs.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0007840200 0x4000000500057209

ptx sm_90 "float" "rcp.approx.ftz.f32 %f0, %f1"
 becomes 0x90 0x21e240000001000 0x57308

ptx sm_90 "float" "sqrt.approx.ftz.f32 %f0, %f1"
 becomes 0x90 0x21e240000002000 0x57308

ptx sm_90 "float" "rsqrt.approx.ftz.f32 %f0, %f1"
 becomes 0x90 0x21e240000001400 0x57308

ptx sm_90 "float" "sin.approx.ftz.f32 %f0, %f1"
 becomes 0x90 0x20fc8000040c000 0x3e22f98300007820
 becomes 0xa0 0x1e240000000400 0x57308

ptx sm_90 "float" "sin.approx.f32 %f0, %f1"
 becomes 0x90 0x20fc8000040c000 0x3e22f98300007820
 becomes 0xa0 0x1e240000000400 0x57308

ptx sm_90 "float" "cos.approx.ftz.f32 %f0, %f1"
 becomes 0x90 0x20fc8000040c000 0x3e22f98300007820
 becomes 0xa0 0x1e240000000000 0x57308

ptx sm_90 "float" "cos.approx.f32 %f0, %f1"
 becomes 0x90 0x20fc8000040c000 0x3e22f98300007820
 becomes 0xa0 0x1e240000000000 0x57308

ptx sm_90 "float" "lg2.approx.ftz.f32 %f0, %f1"
 becomes 0x90 0x21e240000000c00 0x57308

ptx sm_90 "float" "lg2.approx.f32 %f0, %f1"
 becomes 0x90 0x20fda0003f0e200 0x8000000000780b
 becomes 0xa0 0xfc80000400000 0x4b80000000008820
 becomes 0xb0 0x1e240000000c00 0x57308
 becomes 0xc0 0x1fca0000000000 0xc1c0000005058421

ptx sm_90 "float" "ex2.approx.ftz.f32 %f0, %f1"
 becomes 0x90 0x21e240000000800 0x57308

ptx sm_90 "float" "ex2.approx.f32 %f0, %f1"
 becomes 0x90 0x20fda0003f0e000 0xc2fc00000000780b
 becomes 0xa0 0xfc80000400000 0x3f00000000008820
 becomes 0xb0 0x1e240000000800 0x57308
 becomes 0xc0 0x1fca0000400000 0x505058220

ptx sm_90 "float" "tanh.approx.f32 %f0, %f1"
 becomes 0x90 0x21e240000002400 0x57308

ptx sm_90 "float" "rcp.rn.f32 %f0, %f1"
 becomes 0x90 0x20fe20000000000 0x180000000027836
 becomes 0xa0 0xfe80003800000 0xb000007945
 becomes 0xb0 0xfc800078ec0ff 0x7f80000002027812
 becomes 0xc0 0xfda0003f04070 0x1ffffff0200780c
 becomes 0xd0 0xfea0003800000 0xc0947
 becomes 0xe0 0xfce0000000f00 0x10000067802
 becomes 0xf0 0x1fea0003c00000 0x207944
 becomes 0x100 0xfea0003800000 0x107947
 becomes 0x110 0x1e240000001000 0x37308
 becomes 0x120 0x1fc80000000003 0xbf80000000027423
 becomes 0x130 0xfc80000010100 0x800000ff02027221
 becomes 0x140 0xfce0000000003 0x203037223
 becomes 0x150 0xfea0003800000 0x7941

ptx sm_90 "float" "sqrt.rn.f32 %f0, %f1"
 becomes 0x90 0x20fe20007ffe0ff 0xf300000000047810
 becomes 0xa0 0x10a20000001400 0x57308
 becomes 0xb0 0xfe40003800000 0xb000007945
 becomes 0xc0 0xfda0003f04070 0x727fffff0400780c
 becomes 0xd0 0xfea0003800000 0x108947
 becomes 0xe0 0xfce0000000f00 0x10000097802
 becomes 0xf0 0x7fea0003c00000 0x247944
 becomes 0x100 0xfe20000000f00 0x57202
 becomes 0x110 0xfec0003800000 0x107947
 becomes 0x120 0x4fe20000410000 0x500077220
 becomes 0x130 0xfc60000410000 0x3f00000005057820
 becomes 0x140 0x1fc80000000100 0x707007223
 becomes 0x150 0xfce0000000007 0x500057223
 becomes 0x160 0xfea0003800000 0x7941

ptx sm_90 "float" "testp.finite.f32 %p0, %f1"
 becomes 0x90 0x20fc800078ec0ff 0x7fffffff00007812
 becomes 0xa0 0xfda0003f06070 0x7f8000000000780c

ptx sm_90 "float" "testp.notanumber.f32 %p0, %f1"
 becomes 0x90 0x20fc800078ec0ff 0x7fffffff00007812
 becomes 0xa0 0xfda0003f04070 0x7f8000000000780c

ptx sm_90 "float" "testp.infinite.f32 %p0, %f1"
 becomes 0x90 0x20fc800078ec0ff 0x7fffffff00007812
 becomes 0xa0 0xfda0003f05070 0x7f8000000000780c

ptx sm_90 "float" "testp.finite.f64 %p0, %d1"
 becomes 0x90 0x20fe40003f06070 0xff0400720c
 becomes 0xa0 0xfc800078ec0ff 0x7fffffff05047812
 becomes 0xb0 0xfda0003f06100 0x7ff000000400780c

ptx sm_90 "float" "add.f64 %d0, %d1, %d2"
 becomes 0xa0 0x20fce0000000006 0x4047229

ptx sm_90 "float" "add.rz.f64 %d0, %d1, %d2"
 becomes 0xa0 0x20fce000000c006 0x4047229

ptx sm_90 "float" "sub.f64 %d0, %d1, %d2"
 becomes 0xa0 0x20fce0000000806 0x4047229

ptx sm_90 "float" "sub.rn.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0000000000 0x8000000500057221

ptx sm_90 "float" "sub.ftz.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0000010000 0x8000000500057221

ptx sm_90 "float" "mul.f64 %d0, %d1, %d2"
 becomes 0xa0 0x20fce0000000000 0x604047228

ptx sm_90 "float" "mul.rp.f64 %d0, %d1, %d2"
 becomes 0xa0 0x20fce0000008000 0x604047228

ptx sm_90 "float" "mul.rn.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0000400000 0x500057220

ptx sm_90 "float" "mul.rn.f64 %d0, %d1, %d2"
 becomes 0xa0 0x20fce0000000000 0x604047228

ptx sm_90 "float" "min.f64 %d0, %d1, %d2"
 becomes 0xa0 0x20fe20003900000 0x60400722a
 becomes 0xb0 0xfe400078e0005 0xffff007224
 becomes 0xc0 0x1fc600078e0007 0xffff097224
 becomes 0xd0 0xfe40000000000 0x604047207
 becomes 0xe0 0xfcc0000000000 0x9000b7208
 becomes 0xf0 0xfca00078efcff 0x80000090b1812
 becomes 0x100 0xfca00078e000b 0xffff057224

ptx sm_90 "float" "min.ftz.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0003810000 0x500057209

ptx sm_90 "float" "max.f64 %d0, %d1, %d2"
 becomes 0xa0 0x20fe2000390f000 0x60400722a
 becomes 0xb0 0xfe400078e0005 0xffff007224
 becomes 0xc0 0x1fc600078e0007 0xffff097224
 becomes 0xd0 0xfe40000000000 0x604047207
 becomes 0xe0 0xfcc0000000000 0x9000b7208
 becomes 0xf0 0xfca00078efcff 0x80000090b1812
 becomes 0x100 0xfca00078e000b 0xffff057224

ptx sm_90 "float" "max.NaN.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0007820000 0x500057209

ptx sm_90 "float" "div.rn.f64 %d0, %d1, %d2"
 becomes 0xa0 0x21e220000001800 0x700037308
 becomes 0xb0 0xfe200078e00ff 0x1ff027424
 becomes 0xc0 0xfe20003f2e200 0x36000000900780b
 becomes 0xd0 0xfe80003800000 0x10000007945
 becomes 0xe0 0x1fd00000000102 0x3ff00000060a742b
 becomes 0xf0 0xfd0000000000a 0xa0a0a722b
 becomes 0x100 0xfd00000000002 0xa020a722b
 becomes 0x110 0xfd0000000010a 0x3ff000000602742b
 becomes 0x120 0xfd0000000000a 0x20a02722b
 becomes 0x130 0xfd00000000000 0x2080a7228
 becomes 0x140 0xfd00000000108 0xa060c722b
 becomes 0x150 0xfd4000000000a 0xc0202722b
 becomes 0x160 0xfca0000000003 0x7ff007223
 becomes 0x170 0xfda0003f04200 0x1000000000780b
 becomes 0x180 0xfea0000800000 0x100947
 becomes 0x190 0xfce0000000f00 0x1b000007802
 becomes 0x1a0 0x2fea0003c00000 0x147944
 becomes 0x1b0 0xfe400078e000c 0xffff027224
 becomes 0x1c0 0xfce00078e000d 0xffff037224
 becomes 0x1d0 0xfea0003800000 0x7941

ptx sm_90 "float" "div.rn.ftz.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20e220000001000 0x500047308
 becomes 0xb0 0xfee0003800000 0xb000017945
 becomes 0xc0 0xea20000000000 0x500007302
 becomes 0xd0 0x1fc80000000104 0x3f80000005077423
 becomes 0xe0 0xfc80000000004 0x704077223
 becomes 0xf0 0xfc800000000ff 0x700047223
 becomes 0x100 0xfc80000000100 0x405067223
 becomes 0x110 0xfe20000000004 0x607077223
 becomes 0x120 0x4fec0003800000 0xc8947
 becomes 0x130 0xfce0000000f00 0x15000047802
 becomes 0x140 0x2fea0003c00000 0x107944
 becomes 0x150 0xfce00078e0000 0xffff077224
 becomes 0x160 0xfea0003800000 0x17941

ptx sm_90 "float" "div.rz.f32 %f0, %f1, %f2"
 becomes 0xa0 0xfe20003800000 0x3000007945
 becomes 0xb0 0xfce0000000f00 0xd000027802
 becomes 0xc0 0x21fea0003c00000 0xc7944
 becomes 0xd0 0xfea0003800000 0x7941

ptx sm_90 "float" "div.full.ftz.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fda0003f14200 0x7e8000000400780b
 becomes 0xb0 0xfe20000410000 0x3e80000004040820
 becomes 0xc0 0xfc60000410000 0x3e80000000000820
 becomes 0xd0 0x1e240000001000 0x400057308
 becomes 0xe0 0x1fca0000410000 0x5057220

ptx sm_90 "float" "add.f64 %d0, %d1, 0d4004000000000000"
 becomes 0x90 0x20fce0000000000 0x4004000004047429

ptx sm_90 "float" "add.rn.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0000000000 0x500057221

ptx sm_90 "float" "add.rn.f64 %d0, %d1, %d2"
 becomes 0xa0 0x20fce0000000006 0x4047229

ptx sm_90 "float" "fma.rn.f64 %d0, %d1, %d2, %d3"
 becomes 0xb0 0x20fce0000000008 0x60404722b

ptx sm_90 "float" "fma.rm.f64 %d0, %d1, %d2, %d3"
 becomes 0xb0 0x20fce0000004008 0x60404722b

ptx sm_90 "float" "fma.rm.ftz.f32 %f0, %f1, %f2, %f3"
 becomes 0xb0 0x20fca0000014007 0x500057223

ptx sm_90 "float" "abs.f64 %d0, %d1"
 becomes 0x90 0x20fce0000000504 0xff047229

ptx sm_90 "float" "abs.ftz.f32 %f0, %f1"
 becomes 0x90 0x21fca0000010200 0x800000ff00057221

ptx sm_90 "float" "neg.f64 %d0, %d1"
 becomes 0x90 0x20fce0000000904 0xff047229

ptx sm_90 "float" "neg.ftz.f32 %f0, %f1"
 becomes 0x90 0x21fca0000010100 0x800000ff00057221

ptx sm_90 "float" "rcp.approx.ftz.f64 %d0, %d1"
 becomes 0x90 0x210a40000001800 0x400057308
 becomes 0xa0 0x1fca00078e00ff 0xffff047224

ptx sm_90 "float" "rcp.approx.f32 %f0, %f1"
 becomes 0x90 0xfe200078e00ff 0x4b800000ff047424
 becomes 0xa0 0x60fe40003f2e200 0x8000000000780b
 becomes 0xb0 0xfe40003f04200 0x7e8000000000780b
 becomes 0xc0 0xfc80004800000 0x3f80000004047808
 becomes 0xd0 0x1fca0004000000 0x3e80000004057808
 becomes 0xe0 0xfcc0000400000 0x500007220
 becomes 0xf0 0xe240000001000 0x7308
 becomes 0x100 0x1fca0000400000 0x5057220

ptx sm_90 "float" "rcp.rn.ftz.f32 %f0, %f1"
 becomes 0x90 0x20fe20000000000 0x180000000047836
 becomes 0xa0 0xfe80003800000 0xc000007945
 becomes 0xb0 0xfc800078ec0ff 0x7f80000004047812
 becomes 0xc0 0xfda0003f04070 0x1ffffff0400780c
 becomes 0xd0 0xfea0003800000 0x100947
 becomes 0xe0 0xfce0000000f00 0x10000067802
 becomes 0xf0 0x1fea0003c00000 0x247944
 becomes 0x100 0xfe200078e0000 0xffff057224
 becomes 0x110 0xfec0003800000 0x107947
 becomes 0x120 0x1e240000001000 0x57308
 becomes 0x130 0x1fc80000000005 0xbf80000000047423
 becomes 0x140 0xfc80000010100 0x800000ff04047221
 becomes 0x150 0xfce0000000005 0x405057223
 becomes 0x160 0xfea0003800000 0x7941

ptx sm_90 "float" "rcp.rn.f64 %d0, %d1"
 becomes 0x90 0x21e220000001800 0x500077308
 becomes 0xa0 0xfe20000000000 0x30040205067836
 becomes 0xb0 0xfe80003800000 0xc000007945
 becomes 0xc0 0xfe20003f0e200 0x4004020600780b
 becomes 0xd0 0x1fd00000000106 0x3ff000000408742b
 becomes 0xe0 0xfd00000000008 0x80808722b
 becomes 0xf0 0xfd00000000006 0x80608722b
 becomes 0x100 0xfd00000000108 0x3ff00000040a742b
 becomes 0x110 0xfe20000000008 0xa0808722b
 becomes 0x120 0xff40003800000 0x100947
 becomes 0x130 0xfca00078ec0ff 0x7fffffff05007812
 becomes 0x140 0xfe20000000000 0xfff0000000087836
 becomes 0x150 0xfce0000000f00 0x17000007802
 becomes 0x160 0x2fea0003c00000 0xc7944
 becomes 0x170 0xfea0003800000 0x7941

ptx sm_90 "float" "rsqrt.approx.ftz.f64 %d0, %d1"
 becomes 0x90 0x210a40000001c00 0x400057308
 becomes 0xa0 0x1fca00078e00ff 0xffff047224

ptx sm_90 "float" "rsqrt.approx.f32 %f0, %f1"
 becomes 0x90 0x20fda0003f0e200 0x8000000000780b
 becomes 0xa0 0xfc80000400000 0x4b80000000008820
 becomes 0xb0 0x1e240000001400 0x57308
 becomes 0xc0 0x1fca0000400000 0x4580000005058820

ptx sm_90 "float" "rsqrt.approx.f64 %d0, %d1"
 becomes 0x90 0x21e220000001c00 0x500077308
 becomes 0xa0 0xfe200078e00ff 0xffff067224
 becomes 0xb0 0xfe20003800000 0xd000007945
 becomes 0xc0 0xfe40000000000 0xfff0000005007836
 becomes 0xd0 0xfe400078e00ff 0xff0a7424
 becomes 0xe0 0xfe200078e00ff 0x3fd80000ff0b7424
 becomes 0xf0 0xfe20003f06070 0x7fe000000000780c
 becomes 0x100 0x1fd00000000000 0x606087228
 becomes 0x110 0xfd00000000808 0x3ff000000408742b
 becomes 0x120 0xfe4000000000a 0x3fe00000080a742b
 becomes 0x130 0xfd00000000000 0x806087228
 becomes 0x140 0xfe20000000006 0x80a06722b
 becomes 0x150 0xff40003800000 0x88947
 becomes 0x160 0xfce0000000f00 0x18000007802
 becomes 0x170 0x2fea0003c00000 0xc7944
 becomes 0x180 0xfea0003800000 0x7941

ptx sm_90 "float" "sqrt.rn.f64 %d0, %d1"
 becomes 0x90 0x21e220000001c00 0x500077308
 becomes 0xa0 0xfe20000000000 0xfcb0000005067836
 becomes 0xb0 0xfe20003800000 0x11000007945
 becomes 0xc0 0xfe400078e00ff 0xff0a7424
 becomes 0xd0 0xfe200078e00ff 0x3fd80000ff0b7424
 becomes 0xe0 0xfe20003f06070 0x7ca000000600780c
 becomes 0xf0 0x1fd00000000000 0x606087228
 becomes 0x100 0xfd00000000808 0x3ff000000408742b
 becomes 0x110 0xfe4000000000a 0x3fe00000080a742b
 becomes 0x120 0xfd00000000000 0x806087228
 becomes 0x130 0xfd00000000006 0x80a08722b
 becomes 0x140 0xfe40000000000 0x8040a7228
 becomes 0x150 0xfe20007ffe0ff 0xfff0000009117810
 becomes 0x160 0xfca00078e0008 0xffff107224
 becomes 0x170 0xfd00000000004 0x8000000a0a0c722b
 becomes 0x180 0xfe2000000000a 0x100c0e722b
 becomes 0x190 0xff40003800000 0x88947
 becomes 0x1a0 0xfce0000000f00 0x1c000007802
 becomes 0x1b0 0x2fea0003c00000 0xc7944
 becomes 0x1c0 0xfea0003800000 0x7941

ptx sm_90 "float" "sqrt.approx.f32 %f0, %f1"
 becomes 0x90 0x20fda0003f0e200 0x8000000000780b
 becomes 0xa0 0xfc80000400000 0x4b80000000008820
 becomes 0xb0 0x1e240000002000 0x57308
 becomes 0xc0 0x1fca0000400000 0x3980000005058820

ptx sm_90 "float" "sqrt.rn.ftz.f32 %f0, %f1"
 becomes 0x90 0x20fe20007ffe0ff 0xf300000000047810
 becomes 0xa0 0x10a20000001400 0x57308
 becomes 0xb0 0xfe40003800000 0xb000007945
 becomes 0xc0 0xfda0003f04070 0x727fffff0400780c
 becomes 0xd0 0xfea0003800000 0x108947
 becomes 0xe0 0xfce0000000f00 0x10000097802
 becomes 0xf0 0x7fea0003c00000 0x247944
 becomes 0x100 0xfe20000000f00 0x57202
 becomes 0x110 0xfec0003800000 0x107947
 becomes 0x120 0x4fe20000410000 0x500077220
 becomes 0x130 0xfc60000410000 0x3f00000005057820
 becomes 0x140 0x1fc80000000100 0x707007223
 becomes 0x150 0xfce0000000007 0x500057223
 becomes 0x160 0xfea0003800000 0x7941

ptx sm_90 "float" "mad.rn.f32 %f0, %f1, %f2, %f3"
 becomes 0xb0 0x20fca0000000007 0x500057223

ptx sm_90 "float" "mad.rn.f64 %d0, %d1, %d2, %d3"
 becomes 0xb0 0x20fce0000000008 0x60404722b

ptx sm_90 "half" "add.f16 %h0, %h1, %h2"
 becomes 0xa0 0x20fca0000000800 0x2000000500007230

ptx sm_90 "half" "add.bf16 %h0, %h1, %h2"
 becomes 0xa0 0x20fca0000200800 0x2000000500007230

ptx sm_90 "half" "mul.f16 %h0, %h1, %h2"
 becomes 0xa0 0x20fca0000000800 0x2000000500007232

ptx sm_90 "half" "mul.bf16 %h0, %h1, %h2"
 becomes 0xa0 0x20fca0000200800 0x2000000500007232

ptx sm_90 "half" "min.f16 %h0, %h1, %h2"
 becomes 0xa0 0x20fca0003800800 0x2000000500007240

ptx sm_90 "half" "min.bf16 %h0, %h1, %h2"
 becomes 0xa0 0x20fca0003a00800 0x2000000500007240

ptx sm_90 "half" "add.f16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fce0000000005 0x3c003c0000057835

ptx sm_90 "half" "add.bf16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fce0000200005 0x3f803f8000057835

ptx sm_90 "half" "sub.f16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fce0000100005 0x3c003c0000057835

ptx sm_90 "half" "sub.bf16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fce0000300005 0x3f803f8000057835

ptx sm_90 "half" "sub.f16 %h0, %h1, %h2"
 becomes 0xa0 0x20fca0000000800 0xa000000500007230

ptx sm_90 "half" "sub.bf16 %h0, %h1, %h2"
 becomes 0xa0 0x20fca0000200800 0xa000000500007230

ptx sm_90 "half" "mul.f16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fce00001000ff 0x500057235

ptx sm_90 "half" "mul.bf16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fce00003000ff 0x500057235

ptx sm_90 "half" "min.f16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0003800000 0x500057240

ptx sm_90 "half" "min.bf16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0003a00000 0x500057240

ptx sm_90 "half" "max.f16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0007800000 0x500057240

ptx sm_90 "half" "max.bf16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0007a00000 0x500057240

ptx sm_90 "half" "add.sat.f16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fce0000002005 0x3c003c0000057835

ptx sm_90 "half" "add.rn.f16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fce0000000005 0x3c003c0000057835

ptx sm_90 "half" "add.rn.bf16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fce0000200005 0x3f803f8000057835

ptx sm_90 "half" "mul.ftz.f16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fce00001100ff 0x500057235

ptx sm_90 "half" "mul.rn.f16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fce00001000ff 0x500057235

ptx sm_90 "half" "mul.rn.bf16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fce00003000ff 0x500057235

ptx sm_90 "half" "max.NaN.f16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0007820000 0x500057240

ptx sm_90 "half" "max.f16 %h0, %h1, %h2"
 becomes 0xa0 0x20fca0007800800 0x2000000500007240

ptx sm_90 "half" "max.bf16 %h0, %h1, %h2"
 becomes 0xa0 0x20fca0007a00800 0x2000000500007240

ptx sm_90 "half" "max.NaN.bf16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0007a20000 0x500057240

ptx sm_90 "half" "min.xorsign.abs.f16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0003840200 0x4000000500057240

ptx sm_90 "half" "fma.rn.f16 %h0, %h1, %h2, %h3"
 becomes 0xb0 0x20fca0000040804 0x2000000500007231

ptx sm_90 "half" "fma.rn.bf16 %h0, %h1, %h2, %h3"
 becomes 0xb0 0x20fca0000240804 0x2000000500007231

ptx sm_90 "half" "fma.rn.f16x2 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fce0000000004 0x500057235

ptx sm_90 "half" "fma.rn.bf16x2 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fce0000200004 0x500057235

ptx sm_90 "half" "fma.rn.relu.f16x2 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fce0003808004 0x500057235

ptx sm_90 "half" "fma.rn.sat.f16x2 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fce0000002004 0x500057235

ptx sm_90 "half" "fma.rn.ftz.f16x2 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fce0000010004 0x500057235

ptx sm_90 "half" "fma.rn.oob.f16x2 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000011004 0x500057231

ptx sm_90 "half" "fma.rn.relu.bf16x2 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fce0003a08004 0x500057235

ptx sm_90 "half" "abs.f16x2 %r0, %r1"
 becomes 0x90 0x21fca0000000200 0xa00000ff00057230

ptx sm_90 "half" "abs.bf16x2 %r0, %r1"
 becomes 0x90 0x21fca0000280900 0x200000ffff057231

ptx sm_90 "half" "abs.f16 %h0, %h1"
 becomes 0x90 0x21fca0000000a00 0xa00000ff00057230
 becomes 0xa0 0xfca00000000ff 0x541005057816

ptx sm_90 "half" "abs.bf16 %h0, %h1"
 becomes 0x90 0x20fca00002c0900 0x200000ffff007231

ptx sm_90 "half" "neg.f16x2 %r0, %r1"
 becomes 0x90 0x21fca0000000100 0xa00000ff00057230

ptx sm_90 "half" "neg.bf16x2 %r0, %r1"
 becomes 0x90 0x21fca0000300900 0x200000ffff057231

ptx sm_90 "half" "neg.f16 %h0, %h1"
 becomes 0x90 0x21fca0000000900 0xa00000ff00057230
 becomes 0xa0 0xfca00000000ff 0x541005057816

ptx sm_90 "half" "neg.bf16 %h0, %h1"
 becomes 0x90 0x21fca0000340900 0x200000ffff057231
 becomes 0xa0 0xfca00000000ff 0x541005057816

ptx sm_90 "half" "tanh.approx.f16 %h0, %h1"
 becomes 0x90 0x21e240000002500 0x57308

ptx sm_90 "half" "ex2.approx.f16 %h0, %h1"
 becomes 0x90 0x21e240000000900 0x57308

ptx sm_90 "half" "tanh.approx.bf16 %h0, %h1"
 becomes 0x90 0x21e240000002600 0x57308

ptx sm_90 "half" "ex2.approx.ftz.bf16 %h0, %h1"
 becomes 0x90 0x21e240000000a00 0x57308

ptx sm_90 "half" "tanh.approx.f16x2 %r0, %r1"
 becomes 0x90 0x20ff00000002500 0x47308
 becomes 0xa0 0x1e240000002500 0x1000000000057308
 becomes 0xb0 0x1fca0000000005 0x541004057816

ptx sm_90 "half" "tanh.approx.bf16x2 %r0, %r1"
 becomes 0x90 0x20ff00000002600 0x47308
 becomes 0xa0 0x1e240000002600 0x1000000000057308
 becomes 0xb0 0x1fca0000000005 0x541004057816

ptx sm_90 "half" "ex2.approx.f16x2 %r0, %r1"
 becomes 0x90 0x20ff00000000900 0x47308
 becomes 0xa0 0x1e240000000900 0x1000000000057308
 becomes 0xb0 0x1fca0000000005 0x541004057816

ptx sm_90 "half" "ex2.approx.ftz.bf16x2 %r0, %r1"
 becomes 0x90 0x20ff00000000a00 0x47308
 becomes 0xa0 0x1e240000000a00 0x1000000000057308
 becomes 0xb0 0x1fca0000000005 0x541004057816

ptx sm_90 "comparison" "setp.eq.s32 %p0, %r1, %r2"
 becomes 0xa0 0x20fda0003f05270 0x50000720c

ptx sm_90 "comparison" "setp.ne.s32 %p0, %r1, %r2"
 becomes 0xa0 0x20fda0003f05270 0x50000720c

ptx sm_90 "comparison" "setp.lt.s32 %p0, %r1, %r2"
 becomes 0xa0 0x20fda0003f06270 0x50000720c

ptx sm_90 "comparison" "setp.le.s32 %p0, %r1, %r2"
 becomes 0xa0 0x20fda0003f04270 0x50000720c

ptx sm_90 "comparison" "setp.gt.u32 %p0, %r1, %r2"
 becomes 0xa0 0x20fda0003f04070 0x50000720c

ptx sm_90 "comparison" "setp.ge.u32 %p0, %r1, %r2"
 becomes 0xa0 0x20fda0003f06070 0x50000720c

ptx sm_90 "comparison" "setp.lt.s32 %p0, %r1, 100"
 becomes 0x90 0x20fda0003f06270 0x640000780c

ptx sm_90 "comparison" "setp.lt.and.s32 %p0, %r1, %r2, %p3"
 becomes 0xc0 0x20fda0000701270 0x50000720c

ptx sm_90 "comparison" "setp.lt.or.s32 %p0, %r1, %r2, %p3"
 becomes 0xc0 0x20fda0000701670 0x50000720c

ptx sm_90 "comparison" "setp.lt.xor.s32 %p0, %r1, %r2, %p3"
 becomes 0xc0 0x20fda0000701a70 0x50000720c

ptx sm_90 "comparison" "setp.lt.s64 %p0, %l1, %l2"
 becomes 0xa0 0x20fc80003f06070 0x60400720c
 becomes 0xb0 0xfda0003f06300 0x70500720c

ptx sm_90 "comparison" "setp.eq.u64 %p0, %l1, %l2"
 becomes 0xa0 0x20fc80003f05070 0x60400720c
 becomes 0xb0 0xfda0003f05100 0x70500720c

ptx sm_90 "comparison" "setp.ge.u64 %p0, %l1, %l2"
 becomes 0xa0 0x20fc80003f06070 0x60400720c
 becomes 0xb0 0xfda0003f06100 0x70500720c

ptx sm_90 "comparison" "setp.lt.f32 %p0, %f1, %f2"
 becomes 0xa0 0x20fda0003f0e000 0x50000720b

ptx sm_90 "comparison" "setp.eq.f32 %p0, %f1, %f2"
 becomes 0xa0 0x20fda0003f0d000 0x50000720b

ptx sm_90 "comparison" "setp.geu.f32 %p0, %f1, %f2"
 becomes 0xa0 0x20fda0003f0e000 0x50000720b

ptx sm_90 "comparison" "setp.neu.f32 %p0, %f1, %f2"
 becomes 0xa0 0x20fda0003f0d000 0x50000720b

ptx sm_90 "comparison" "setp.nan.f32 %p0, %f1, %f2"
 becomes 0xa0 0x20fda0003f08000 0x50000720b

ptx sm_90 "comparison" "setp.num.f32 %p0, %f1, %f2"
 becomes 0xa0 0x20fda0003f08000 0x50000720b

ptx sm_90 "comparison" "setp.gt.ftz.f32 %p0, %f1, %f2"
 becomes 0xa0 0x20fda0003f14000 0x50000720b

ptx sm_90 "comparison" "setp.lt.f64 %p0, %d1, %d2"
 becomes 0xa0 0x20fdc0003f0e000 0x60400722a

ptx sm_90 "comparison" "setp.neu.f64 %p0, %d1, %d2"
 becomes 0xa0 0x20fdc0003f0d000 0x60400722a

ptx sm_90 "comparison" "setp.lt.f16 %p0, %h1, %h2"
 becomes 0xa0 0x20fda0003f0e800 0x2000000500007234

ptx sm_90 "comparison" "setp.lt.bf16 %p0, %h1, %h2"
 becomes 0xa0 0x20fda0003f0e802 0x2000000500007234

ptx sm_90 "comparison" "setp.gt.f16x2 %p0|%p1, %r2, %r3"
 becomes 0xa0 0x20fda0003904000 0x500007234

ptx sm_90 "comparison" "setp.gt.bf16x2 %p0|%p1, %r2, %r3"
 becomes 0xa0 0x20fda0003904002 0x500007234

ptx sm_90 "comparison" "setp.gt.s32 %p0, %r1, %r2"
 becomes 0xa0 0x20fda0003f04270 0x50000720c

ptx sm_90 "comparison" "setp.ge.s32 %p0, %r1, %r2"
 becomes 0xa0 0x20fda0003f06270 0x50000720c

ptx sm_90 "comparison" "setp.eq.u32 %p0, %r1, %r2"
 becomes 0xa0 0x20fda0003f05070 0x50000720c

ptx sm_90 "comparison" "setp.ne.u32 %p0, %r1, %r2"
 becomes 0xa0 0x20fda0003f05070 0x50000720c

ptx sm_90 "comparison" "setp.lt.u32 %p0, %r1, %r2"
 becomes 0xa0 0x20fda0003f06070 0x50000720c

ptx sm_90 "comparison" "setp.le.u32 %p0, %r1, %r2"
 becomes 0xa0 0x20fda0003f04070 0x50000720c

ptx sm_90 "comparison" "setp.ne.s64 %p0, %l1, %l2"
 becomes 0xa0 0x20fc80003f05070 0x60400720c
 becomes 0xb0 0xfda0003f05300 0x70500720c

ptx sm_90 "comparison" "setp.gt.s64 %p0, %l1, %l2"
 becomes 0xa0 0x20fc80003f04070 0x60400720c
 becomes 0xb0 0xfda0003f04300 0x70500720c

ptx sm_90 "comparison" "setp.ge.s64 %p0, %l1, %l2"
 becomes 0xa0 0x20fc80003f06070 0x60400720c
 becomes 0xb0 0xfda0003f06300 0x70500720c

ptx sm_90 "comparison" "setp.le.s64 %p0, %l1, %l2"
 becomes 0xa0 0x20fc80003f04070 0x60400720c
 becomes 0xb0 0xfda0003f04300 0x70500720c

ptx sm_90 "comparison" "setp.lt.u64 %p0, %l1, %l2"
 becomes 0xa0 0x20fc80003f06070 0x60400720c
 becomes 0xb0 0xfda0003f06100 0x70500720c

ptx sm_90 "comparison" "setp.gt.u64 %p0, %l1, %l2"
 becomes 0xa0 0x20fc80003f04070 0x60400720c
 becomes 0xb0 0xfda0003f04100 0x70500720c

ptx sm_90 "comparison" "setp.eq.s16 %p0, %h1, %h2"
 becomes 0xa0 0x20fe400000000ff 0x991004047816
 becomes 0xb0 0x1fc600000000ff 0x991000057816
 becomes 0xc0 0xfca00078e0004 0xffff007224
 becomes 0xd0 0xfda0003f05270 0x500720c

ptx sm_90 "comparison" "setp.ne.s16 %p0, %h1, %h2"
 becomes 0xa0 0x20fe400000000ff 0x991004047816
 becomes 0xb0 0x1fc600000000ff 0x991000057816
 becomes 0xc0 0xfca00078e0004 0xffff007224
 becomes 0xd0 0xfda0003f05270 0x500720c

ptx sm_90 "comparison" "setp.lt.u16 %p0, %h1, %h2"
 becomes 0xa0 0x20fda0003f06070 0x50000720c

ptx sm_90 "comparison" "setp.gt.f16 %p0, %h1, %h2"
 becomes 0xa0 0x20fda0003f04800 0x2000000500007234

ptx sm_90 "comparison" "setp.eq.f16 %p0, %h1, %h2"
 becomes 0xa0 0x20fda0003f0d800 0x2000000500007234

ptx sm_90 "comparison" "setp.gt.bf16 %p0, %h1, %h2"
 becomes 0xa0 0x20fda0003f04802 0x2000000500007234

ptx sm_90 "comparison" "setp.gt.f32 %p0, %f1, %f2"
 becomes 0xa0 0x20fda0003f04000 0x50000720b

ptx sm_90 "comparison" "setp.ge.f32 %p0, %f1, %f2"
 becomes 0xa0 0x20fda0003f06000 0x50000720b

ptx sm_90 "comparison" "setp.le.f32 %p0, %f1, %f2"
 becomes 0xa0 0x20fda0003f0c000 0x50000720b

ptx sm_90 "comparison" "setp.ne.f32 %p0, %f1, %f2"
 becomes 0xa0 0x20fda0003f05000 0x50000720b

ptx sm_90 "comparison" "setp.ltu.f32 %p0, %f1, %f2"
 becomes 0xa0 0x20fda0003f06000 0x50000720b

ptx sm_90 "comparison" "setp.leu.f32 %p0, %f1, %f2"
 becomes 0xa0 0x20fda0003f04000 0x50000720b

ptx sm_90 "comparison" "setp.gtu.f32 %p0, %f1, %f2"
 becomes 0xa0 0x20fda0003f0c000 0x50000720b

ptx sm_90 "comparison" "setp.equ.f32 %p0, %f1, %f2"
 becomes 0xa0 0x20fda0003f05000 0x50000720b

ptx sm_90 "comparison" "setp.eq.f64 %p0, %d1, %d2"
 becomes 0xa0 0x20fdc0003f0d000 0x60400722a

ptx sm_90 "comparison" "setp.gt.f64 %p0, %d1, %d2"
 becomes 0xa0 0x20fdc0003f04000 0x60400722a

ptx sm_90 "comparison" "setp.ge.f64 %p0, %d1, %d2"
 becomes 0xa0 0x20fdc0003f06000 0x60400722a

ptx sm_90 "comparison" "setp.le.f64 %p0, %d1, %d2"
 becomes 0xa0 0x20fdc0003f0c000 0x60400722a

ptx sm_90 "comparison" "setp.gtu.f64 %p0, %d1, %d2"
 becomes 0xa0 0x20fdc0003f0c000 0x60400722a

ptx sm_90 "comparison" "setp.nan.f64 %p0, %d1, %d2"
 becomes 0xa0 0x20fdc0003f08000 0x60400722a

ptx sm_90 "comparison" "set.lt.u32.s32 %r0, %r1, %r2"
 becomes 0xa0 0x20fc80003f01270 0x50000720c
 becomes 0xb0 0xfca0004000000 0xffffffffff057807

ptx sm_90 "comparison" "set.lt.f32.f32 %f0, %f1, %f2"
 becomes 0xa0 0x20fca0003801000 0x50005720a

ptx sm_90 "comparison" "set.eq.f16x2.f16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0003802080 0x500057233

ptx sm_90 "comparison" "set.lt.u32.f16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0003801000 0x500057233

ptx sm_90 "comparison" "set.ge.bf16x2.bf16x2 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0003806082 0x500057233

ptx sm_90 "comparison" "selp.b32 %r0, %r1, %r2, %p3"
 becomes 0xc0 0x20fca0000000000 0x500057207

ptx sm_90 "comparison" "selp.f32 %f0, %f1, %f2, %p3"
 becomes 0xc0 0x20fca0000000000 0x500057208

ptx sm_90 "comparison" "selp.b64 %l0, %l1, %l2, %p3"
 becomes 0xc0 0x20fe40000000000 0x604047207
 becomes 0xd0 0xfca0000000000 0x705057207

ptx sm_90 "comparison" "selp.b16 %h0, %h1, %h2, %p3"
 becomes 0xc0 0x20fca0000000000 0x500057207

ptx sm_90 "comparison" "selp.f64 %d0, %d1, %d2, %p3"
 becomes 0xc0 0x20fe40000000000 0x604047208
 becomes 0xd0 0xfca0000000000 0x705057208

ptx sm_90 "comparison" "selp.u32 %r0, 1, 0, %p1"
 becomes 0xa0 0x1fca0004000000 0x1ff057807

ptx sm_90 "comparison" "slct.s32.s32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fc80003f06270 0xff0400720c
 becomes 0xc0 0xfca0000000000 0x500057207

ptx sm_90 "comparison" "slct.f32.f32 %f0, %f1, %f2, %f3"
 becomes 0xb0 0x20fc80003f06000 0xff0400720b
 becomes 0xc0 0xfca0000000000 0x500057208

ptx sm_90 "conversion" "cvt.rn.f32.s32 %f0, %r1"
 becomes 0x90 0x21fca0000201400 0x57245

ptx sm_90 "conversion" "cvt.rn.f32.u32 %f0, %r1"
 becomes 0x90 0x21fca0000201000 0x57245

ptx sm_90 "conversion" "cvt.rz.f32.s32 %f0, %r1"
 becomes 0x90 0x21fca000020d400 0x57245

ptx sm_90 "conversion" "cvt.rz.f32.u32 %f0, %r1"
 becomes 0x90 0x21fca000020d000 0x57245

ptx sm_90 "conversion" "cvt.rm.f32.s32 %f0, %r1"
 becomes 0x90 0x21e240000205400 0x57306

ptx sm_90 "conversion" "cvt.rn.f32.s16 %f0, %h1"
 becomes 0x90 0x21e240000101400 0x57306

ptx sm_90 "conversion" "cvt.rn.f32.u8 %f0, %h1"
 becomes 0x90 0x20fc800078ec0ff 0xff00007812
 becomes 0xa0 0x1fca0000201000 0x57245

ptx sm_90 "conversion" "cvt.rn.f32.s64 %f0, %l1"
 becomes 0x90 0x20e640000301400 0x400057312

ptx sm_90 "conversion" "cvt.rn.f32.u64 %f0, %l1"
 becomes 0x90 0x20e640000301000 0x400057312

ptx sm_90 "conversion" "cvt.rn.f64.s32 %d0, %r1"
 becomes 0x90 0x21e240000201c00 0x400047312

ptx sm_90 "conversion" "cvt.rn.f64.u32 %d0, %r1"
 becomes 0x90 0x21e240000201800 0x400047312

ptx sm_90 "conversion" "cvt.rn.f64.s64 %d0, %l1"
 becomes 0x90 0x20e640000301c00 0x400047312

ptx sm_90 "conversion" "cvt.rn.f16.s32 %h0, %r1"
 becomes 0x90 0x21e240000200c00 0x57306

ptx sm_90 "conversion" "cvt.rn.bf16.s32 %h0, %r1"
 becomes 0x90 0x21e240000202400 0x57306

ptx sm_90 "conversion" "cvt.rzi.s32.f32 %r0, %f1"
 becomes 0x90 0x21e24000020f100 0x57305

ptx sm_90 "conversion" "cvt.rni.s32.f32 %r0, %f1"
 becomes 0x90 0x21e240000203100 0x57305

ptx sm_90 "conversion" "cvt.rmi.s32.f32 %r0, %f1"
 becomes 0x90 0x21e240000207100 0x57305

ptx sm_90 "conversion" "cvt.rpi.u32.f32 %r0, %f1"
 becomes 0x90 0x21e24000020b000 0x57305

ptx sm_90 "conversion" "cvt.rzi.ftz.u32.f32 %r0, %f1"
 becomes 0x90 0x21e24000021f000 0x57305

ptx sm_90 "conversion" "cvt.rni.s8.f32 %h0, %f1"
 becomes 0x90 0x20e240000202100 0x7305
 becomes 0xa0 0x1fc800000000ff 0x888000057816
 becomes 0xb0 0xfca00000000ff 0x771005057816

ptx sm_90 "conversion" "cvt.rni.u8.f32 %h0, %f1"
 becomes 0x90 0x20fc800000004ff 0xff007243
 becomes 0xa0 0x1fca00078ec0ff 0xff00057812

ptx sm_90 "conversion" "cvt.rni.s16.f32 %h0, %f1"
 becomes 0x90 0x21e240000202900 0x57305

ptx sm_90 "conversion" "cvt.rzi.s64.f32 %l0, %f1"
 becomes 0x90 0x21e24000020d900 0x400047311

ptx sm_90 "conversion" "cvt.rzi.s32.f64 %r0, %d1"
 becomes 0x90 0x20e64000030d100 0x400057311

ptx sm_90 "conversion" "cvt.rni.u64.f64 %l0, %d1"
 becomes 0x90 0x20e640000301800 0x400047311

ptx sm_90 "conversion" "cvt.rzi.s32.f16 %r0, %h1"
 becomes 0x90 0x21e24000010f100 0x57305

ptx sm_90 "conversion" "cvt.rzi.s32.bf16 %r0, %h1"
 becomes 0x90 0x21e24000040f100 0x57305

ptx sm_90 "conversion" "cvt.rni.f32.f32 %f0, %f1"
 becomes 0x90 0x21e240000201000 0x57307

ptx sm_90 "conversion" "cvt.rzi.f32.f32 %f0, %f1"
 becomes 0x90 0x21e24000020d000 0x57307

ptx sm_90 "conversion" "cvt.rmi.f32.f32 %f0, %f1"
 becomes 0x90 0x21e240000205000 0x57307

ptx sm_90 "conversion" "cvt.rpi.f32.f32 %f0, %f1"
 becomes 0x90 0x21e240000209000 0x57307

ptx sm_90 "conversion" "cvt.sat.f32.f32 %f0, %f1"
 becomes 0x90 0x21fca0000002000 0xff057221

ptx sm_90 "conversion" "cvt.rni.f64.f64 %d0, %d1"
 becomes 0x90 0x20e640000301800 0x400047313

ptx sm_90 "conversion" "cvt.rni.f16.f16 %h0, %h1"
 becomes 0x90 0x21e240000100800 0x57307

ptx sm_90 "conversion" "cvt.f64.f32 %d0, %f1"
 becomes 0x90 0x21e240000201800 0x400047310

ptx sm_90 "conversion" "cvt.rn.f32.f64 %f0, %d1"
 becomes 0x90 0x20e640000301000 0x400057310

ptx sm_90 "conversion" "cvt.rz.f32.f64 %f0, %d1"
 becomes 0x90 0x20e64000030d000 0x400057310

ptx sm_90 "conversion" "cvt.rn.f16.f64 %h0, %d1"
 becomes 0x90 0x20e640000300800 0x400057310

ptx sm_90 "conversion" "cvt.f32.f16 %f0, %h1"
 becomes 0x90 0x21fca0000004100 0x20000000ff057230

ptx sm_90 "conversion" "cvt.f32.bf16 %f0, %h1"
 becomes 0x90 0x21fca00078e00ff 0x1000000057824

ptx sm_90 "conversion" "cvt.rn.f16.f32 %h0, %f1"
 becomes 0x90 0x20fca00000000ff 0xff00723e

ptx sm_90 "conversion" "cvt.rz.f16.f32 %h0, %f1"
 becomes 0x90 0x20fca00000180ff 0xff00723e

ptx sm_90 "conversion" "cvt.rm.f16.f32 %h0, %f1"
 becomes 0x90 0x21e240000204800 0x57304

ptx sm_90 "conversion" "cvt.rn.bf16.f32 %h0, %f1"
 becomes 0x90 0x20fca00000010ff 0xff00723e

ptx sm_90 "conversion" "cvt.rn.relu.f16.f32 %h0, %f1"
 becomes 0x90 0x20fca00000048ff 0xff00723e

ptx sm_90 "conversion" "cvt.rn.f16x2.f32 %r0, %f1, %f2"
 becomes 0xa0 0x20fca00000000ff 0x50005723e

ptx sm_90 "conversion" "cvt.rn.bf16x2.f32 %r0, %f1, %f2"
 becomes 0xa0 0x20fca00000010ff 0x50005723e

ptx sm_90 "conversion" "cvt.rz.relu.bf16x2.f32 %r0, %f1, %f2"
 becomes 0xa0 0x20fca00000198ff 0x50005723e

ptx sm_90 "conversion" "cvt.rn.satfinite.f16x2.f32 %r0, %f1, %f2"
 becomes 0xa0 0x20fca00000020ff 0x50005723e

ptx sm_90 "conversion" "cvt.rna.tf32.f32 %r0, %f1"
 becomes 0x90 0x20fe20003f0e200 0x7f8000000000780b
 becomes 0xa0 0x1fd800078e00ff 0x1000ff057424
 becomes 0xb0 0xfca00078e0005 0x100008824
 becomes 0xc0 0xfca00078ec0ff 0xffffe00000057812

ptx sm_90 "conversion" "cvt.rn.tf32.f32 %r0, %f1"
 becomes 0x90 0x21fca00024050ff 0xff05723e

ptx sm_90 "conversion" "cvt.rz.relu.tf32.f32 %r0, %f1"
 becomes 0x90 0x21fca000241d8ff 0xff05723e

ptx sm_90 "conversion" "cvt.rn.satfinite.e4m3x2.f32 %h0, %f1, %f2"
 becomes 0xa0 0x20fca00048070ff 0x50005723e

ptx sm_90 "conversion" "cvt.rn.satfinite.e5m2x2.f32 %h0, %f1, %f2"
 becomes 0xa0 0x20fca00048060ff 0x50005723e

ptx sm_90 "conversion" "cvt.rn.satfinite.relu.e4m3x2.f32 %h0, %f1, %f2"
 becomes 0xa0 0x20fca00048078ff 0x50005723e

ptx sm_90 "conversion" "cvt.rn.satfinite.e4m3x2.f16x2 %h0, %r1"
 becomes 0x90 0x21fca00048032ff 0xff05723e

ptx sm_90 "conversion" "cvt.rn.f16x2.e4m3x2 %r0, %h1"
 becomes 0x90 0x21fca00020006ff 0xff05723e

ptx sm_90 "conversion" "cvt.rn.f16x2.e5m2x2 %r0, %h1"
 becomes 0x90 0x21fca00020004ff 0xff05723e

ptx sm_90 "conversion" "cvt.s64.s32 %l0, %r1"
 becomes 0x90 0x20fca0000011404 0x1fff057819

ptx sm_90 "conversion" "cvt.s32.s8 %r0, %r1"
 becomes 0x90 0x21fca00000000ff 0x888000057816

ptx sm_90 "conversion" "cvt.s32.s16 %r0, %r1"
 becomes 0x90 0x21fca00000000ff 0x991000057816

ptx sm_90 "conversion" "cvt.sat.s8.s32 %r0, %r1"
 becomes 0x90 0x20fc80000001000 0x7238
 becomes 0xa0 0x1fca00000000ff 0x888000057816

ptx sm_90 "conversion" "cvt.sat.u8.s32 %r0, %r1"
 becomes 0x90 0x21fca0000000000 0x57238

ptx sm_90 "conversion" "cvt.sat.s16.s32 %r0, %r1"
 becomes 0x90 0x20fc80000003000 0x7238
 becomes 0xa0 0x1fca00000000ff 0x991000057816

ptx sm_90 "conversion" "cvt.sat.u32.s32 %r0, %r1"
 becomes 0x90 0x20fc80003f01270 0xff0000720c
 becomes 0xa0 0x1fca0004000000 0xff00057207

ptx sm_90 "conversion" "cvt.pack.sat.s16.s32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca00000034ff 0x500057239

ptx sm_90 "conversion" "cvt.pack.sat.u16.s32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca00000024ff 0x500057239

ptx sm_90 "conversion" "cvt.pack.sat.s8.s32.b32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000001404 0x500057239

ptx sm_90 "conversion" "cvt.pack.sat.u8.s32.b32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000000404 0x500057239

ptx sm_90 "conversion" "cvt.pack.sat.s4.s32.b32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000007604 0x500057239

ptx sm_90 "conversion" "cvt.rn.f32.u16 %f0, %h1"
 becomes 0x90 0x21fca0000201000 0x57245

ptx sm_90 "conversion" "cvt.rn.f32.s8 %f0, %h1"
 becomes 0x90 0x21e240000001400 0x57306

ptx sm_90 "conversion" "cvt.rp.f32.u32 %f0, %r1"
 becomes 0x90 0x21e240000209000 0x57306

ptx sm_90 "conversion" "cvt.rn.f64.u64 %d0, %l1"
 becomes 0x90 0x20e640000301800 0x400047312

ptx sm_90 "conversion" "cvt.rn.f16.u32 %h0, %r1"
 becomes 0x90 0x21e240000200800 0x57306

ptx sm_90 "conversion" "cvt.rn.f16.s16 %h0, %h1"
 becomes 0x90 0x21e240000100c00 0x57306

ptx sm_90 "conversion" "cvt.rzi.u32.f32 %r0, %f1"
 becomes 0x90 0x21e24000020f000 0x57305

ptx sm_90 "conversion" "cvt.rni.u32.f32 %r0, %f1"
 becomes 0x90 0x21e240000203000 0x57305

ptx sm_90 "conversion" "cvt.rpi.s32.f32 %r0, %f1"
 becomes 0x90 0x21e24000020b100 0x57305

ptx sm_90 "conversion" "cvt.rzi.ftz.s32.f32 %r0, %f1"
 becomes 0x90 0x21e24000021f100 0x57305

ptx sm_90 "conversion" "cvt.rni.sat.s8.f32 %h0, %f1"
 becomes 0x90 0x20e240000202100 0x7305
 becomes 0xa0 0x1fc800000000ff 0x888000057816
 becomes 0xb0 0xfca00000000ff 0x771005057816

ptx sm_90 "conversion" "cvt.rzi.u64.f32 %l0, %f1"
 becomes 0x90 0x21e24000020d800 0x400047311

ptx sm_90 "conversion" "cvt.rzi.u32.f64 %r0, %d1"
 becomes 0x90 0x20e64000030d000 0x400057311

ptx sm_90 "conversion" "cvt.rni.s32.f64 %r0, %d1"
 becomes 0x90 0x20e640000301100 0x400057311

ptx sm_90 "conversion" "cvt.rzi.s64.f64 %l0, %d1"
 becomes 0x90 0x20e64000030d900 0x400047311

ptx sm_90 "conversion" "cvt.rni.s32.f16 %r0, %h1"
 becomes 0x90 0x21e240000103100 0x57305

ptx sm_90 "conversion" "cvt.rzi.f64.f64 %d0, %d1"
 becomes 0x90 0x20e64000030d800 0x400047313

ptx sm_90 "conversion" "cvt.rmi.f64.f64 %d0, %d1"
 becomes 0x90 0x20e640000305800 0x400047313

ptx sm_90 "conversion" "cvt.rpi.f64.f64 %d0, %d1"
 becomes 0x90 0x20e640000309800 0x400047313

ptx sm_90 "conversion" "cvt.ftz.f64.f32 %d0, %f1"
 becomes 0x90 0x20fc80000410000 0x3f80000000007820
 becomes 0xa0 0x1e240000201800 0x47310

ptx sm_90 "conversion" "cvt.f64.f16 %d0, %h1"
 becomes 0x90 0x21e240000101800 0x400047310

ptx sm_90 "conversion" "cvt.rn.bf16.f64 %h0, %d1"
 becomes 0x90 0x20e640000302000 0x400057310

ptx sm_90 "conversion" "cvt.rn.bf16.f16 %h0, %h1"
 becomes 0x90 0x21e240000102000 0x57304

ptx sm_90 "conversion" "cvt.rn.f16.bf16 %h0, %h1"
 becomes 0x90 0x21e240000400800 0x57304

ptx sm_90 "conversion" "cvt.rz.bf16.f32 %h0, %f1"
 becomes 0x90 0x20fca00000190ff 0xff00723e

ptx sm_90 "conversion" "cvt.rn.relu.f16x2.f32 %r0, %f1, %f2"
 becomes 0xa0 0x20fca00000008ff 0x50005723e

ptx sm_90 "conversion" "cvt.rn.relu.bf16x2.f32 %r0, %f1, %f2"
 becomes 0xa0 0x20fca00000018ff 0x50005723e

ptx sm_90 "conversion" "cvt.rn.satfinite.bf16x2.f32 %r0, %f1, %f2"
 becomes 0xa0 0x20fca00000030ff 0x50005723e

ptx sm_90 "conversion" "cvt.rna.satfinite.tf32.f32 %r0, %f1"
 becomes 0x90 0x20fe20003f0e200 0x7f8000000000780b
 becomes 0xa0 0x1fd800078e00ff 0x1000ff057424
 becomes 0xb0 0xfca00078e0005 0x100008824
 becomes 0xc0 0xfc800078ec0ff 0xffffe00000057812
 becomes 0xd0 0xfda0003f0e200 0x7f8000000500780b
 becomes 0xe0 0xfca0000000000 0xffffe00005050836

ptx sm_90 "conversion" "cvt.rn.satfinite.e5m2x2.f16x2 %h0, %r1"
 becomes 0x90 0x21fca00048022ff 0xff05723e

ptx sm_90 "conversion" "cvt.u64.u32 %l0, %r1"
 becomes 0x90 0xfca00078e00ff 0xffff057224

ptx sm_90 "conversion" "cvt.u32.u16 %r0, %r1"
 becomes 0x90 0x21fca00078ec0ff 0xffff00057812

ptx sm_90 "conversion" "cvt.u32.u8 %r0, %r1"
 becomes 0x90 0x21fca00078ec0ff 0xff00057812

ptx sm_90 "conversion" "cvt.s64.s16 %l0, %h1"
 becomes 0x90 0x20fca00000000ff 0x991000007816
 becomes 0xa0 0xfca00078e0000 0xffff047224
 becomes 0xb0 0x1fca0000011404 0x1fff057819

ptx sm_90 "conversion" "cvt.sat.u16.s32 %r0, %r1"
 becomes 0x90 0x21fca0000002000 0x57238

ptx sm_90 "conversion" "cvt.sat.s32.s64 %r0, %l1"
 becomes 0x90 0x21fe20000011404 0x1fff077819
 becomes 0xa0 0xfe200078e00ff 0x7fffffffff007424
 becomes 0xb0 0xfe40003f06270 0xff0500720c
 becomes 0xc0 0xfe400078e3cff 0x507077212
 becomes 0xd0 0xfe40000000000 0x8000000000057807
 becomes 0xe0 0xfc80003f02270 0xff0700720c
 becomes 0xf0 0xfca0000000000 0x504057207

ptx sm_90 "movement" "mov.b32 %r0, 0x12345678"
 becomes 0x80 0x1fca00078e00ff 0x12345678ff057424

ptx sm_90 "movement" "mov.b32 %r0, {%h1, %h2}"
 becomes 0xa0 0x20fca0000000005 0x541000057816

ptx sm_90 "movement" "prmt.b32 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000000005 0x400057216

ptx sm_90 "movement" "prmt.b32.f4e %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000000105 0x400057216

ptx sm_90 "movement" "prmt.b32.b4e %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000000205 0x400057216

ptx sm_90 "movement" "prmt.b32.rc8 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000000305 0x400057216

ptx sm_90 "movement" "prmt.b32.ecl %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000000405 0x400057216

ptx sm_90 "movement" "prmt.b32 %r0, %r1, %r2, 0x5410"
 becomes 0xa0 0x20fca0000000005 0x541000057816

ptx sm_90 "movement" "prmt.b32.ecr %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000000505 0x400057216

ptx sm_90 "movement" "prmt.b32.rc16 %r0, %r1, %r2, %r3"
 becomes 0xb0 0x20fca0000000605 0x400057216

ptx sm_90 "movement" "mov.u32 %r0, %tid.x"
 becomes 0x80 0x1e240000002100 0x57919

ptx sm_90 "movement" "mov.u32 %r0, %tid.y"
 becomes 0x80 0x1e240000002200 0x57919

ptx sm_90 "movement" "mov.u32 %r0, %ntid.x"
 becomes 0x80 0x1e240000000800 0xff057b82

ptx sm_90 "movement" "mov.u32 %r0, %ctaid.x"
 becomes 0x80 0x1e240000002500 0x57919

ptx sm_90 "movement" "mov.u32 %r0, %ctaid.y"
 becomes 0x80 0x1e240000002600 0x57919

ptx sm_90 "movement" "mov.u32 %r0, %ctaid.z"
 becomes 0x80 0x1e240000002700 0x57919

ptx sm_90 "movement" "mov.u32 %r0, %nctaid.x"
 becomes 0x80 0x1e240000000800 0x300ff057b82

ptx sm_90 "movement" "mov.u32 %r0, %laneid"
 becomes 0x80 0x1e240000000000 0x57919

ptx sm_90 "movement" "mov.u32 %r0, %warpid"
 becomes 0x80 0x1e240000000300 0x57919
 becomes 0x90 0x1fc80000011605 0x8ff057819
 becomes 0xa0 0xfca0000000000 0x70505781a

ptx sm_90 "movement" "mov.u32 %r0, %nwarpid"
 becomes 0x80 0x1e240000000200 0x57919
 becomes 0x90 0x1fc80000011605 0x8ff057819
 becomes 0xa0 0xfca0000000000 0x80505781a

ptx sm_90 "movement" "mov.u32 %r0, %smid"
 becomes 0x80 0x1e240000004300 0x57919

ptx sm_90 "movement" "mov.u32 %r0, %nsmid"
 becomes 0x80 0x1e240000000800 0x4300ff057b82

ptx sm_90 "movement" "mov.u32 %r0, %lanemask_eq"
 becomes 0x80 0x1e240000003800 0x57919

ptx sm_90 "movement" "mov.u32 %r0, %lanemask_lt"
 becomes 0x80 0x1e240000003900 0x57919

ptx sm_90 "movement" "mov.u32 %r0, %lanemask_le"
 becomes 0x80 0x1e240000003a00 0x57919

ptx sm_90 "movement" "mov.u32 %r0, %lanemask_gt"
 becomes 0x80 0x1e240000003b00 0x57919

ptx sm_90 "movement" "mov.u32 %r0, %lanemask_ge"
 becomes 0x80 0x1e240000003c00 0x57919

ptx sm_90 "movement" "mov.u32 %r0, %clock"
 becomes 0x80 0x1fca0000005000 0x57805

ptx sm_90 "movement" "mov.u32 %r0, %clock_hi"
 becomes 0x80 0x1fca0000005100 0x57805

ptx sm_90 "movement" "mov.u32 %r0, %globaltimer_lo"
 becomes 0x80 0x1fca0000005200 0x57805

ptx sm_90 "movement" "mov.u32 %r0, %globaltimer_hi"
 becomes 0x80 0x1fca0000005300 0x57805

ptx sm_90 "movement" "mov.u32 %r0, %pm0"
 becomes 0x80 0x1fca0000006400 0x57805

ptx sm_90 "movement" "mov.u32 %r0, %cluster_ctarank"
 becomes 0x80 0x1e240000008800 0x57919

ptx sm_90 "movement" "mov.u32 %r0, %cluster_nctarank"
 becomes 0x80 0x1e240000000800 0x6200ff057b82

ptx sm_90 "movement" "mov.u32 %r0, %clusterid.x"
 becomes 0x80 0xe640000002500 0x679c3
 becomes 0x90 0x2fe20008201000 0x600007c45
 becomes 0xa0 0xfc80000000800 0x540000067ab9
 becomes 0xb0 0xfc80008400000 0x600007c20
 becomes 0xc0 0x1e24000020f000 0x57305

ptx sm_90 "movement" "mov.u32 %r0, %total_smem_size"
 becomes 0x80 0xe700000003200 0x679c3
 becomes 0x90 0x1e640000000800 0x4500ff057b82
 becomes 0xa0 0x2fca000fffe1ff 0x605057c10

ptx sm_90 "movement" "mov.u64 %l0, %clock64"
 becomes 0x80 0x1fca0000015000 0x47805

ptx sm_90 "movement" "mov.u64 %l0, %globaltimer"
 becomes 0x80 0x1fca0000015200 0x47805

ptx sm_90 "movement" "mov.u32 %r0, %ntid.y"
 becomes 0x80 0x1e240000000800 0x100ff057b82

ptx sm_90 "movement" "mov.u32 %r0, %ntid.z"
 becomes 0x80 0x1e240000000800 0x200ff057b82

ptx sm_90 "movement" "mov.u32 %r0, %nctaid.y"
 becomes 0x80 0x1e240000000800 0x400ff057b82

ptx sm_90 "movement" "mov.u32 %r0, %nctaid.z"
 becomes 0x80 0x1e240000000800 0x500ff057b82

ptx sm_90 "movement" "mov.u32 %r0, %clusterid.y"
 becomes 0x80 0xe640000002600 0x679c3
 becomes 0x90 0x2fe20008201000 0x600007c45
 becomes 0xa0 0xfc80000000800 0x550000067ab9
 becomes 0xb0 0xfc80008400000 0x600007c20
 becomes 0xc0 0x1e24000020f000 0x57305

ptx sm_90 "movement" "mov.u32 %r0, %nclusterid.x"
 becomes 0x80 0x1e240000000800 0x5700ff057b82

ptx sm_90 "movement" "mov.u32 %r0, %cluster_ctaid.x"
 becomes 0x80 0xe620000002500 0x679c3
 becomes 0x90 0xfce0000000800 0x540000077ab9
 becomes 0xa0 0xea20000000800 0x5100ff047b82
 becomes 0xb0 0x2fca0008201000 0x600007c45
 becomes 0xc0 0xfcc0008400000 0x700007c20
 becomes 0xd0 0xe24000020f000 0x7305
 becomes 0xe0 0x1fca0007ffe1ff 0xff00057210
 becomes 0xf0 0x4fca000f8e0205 0x604057e24

ptx sm_90 "movement" "mov.u32 %r0, %cluster_ctaid.y"
 becomes 0x80 0xe620000002600 0x679c3
 becomes 0x90 0xfce0000000800 0x550000077ab9
 becomes 0xa0 0xea20000000800 0x5200ff047b82
 becomes 0xb0 0x2fca0008201000 0x600007c45
 becomes 0xc0 0xfcc0008400000 0x700007c20
 becomes 0xd0 0xe24000020f000 0x7305
 becomes 0xe0 0x1fca0007ffe1ff 0xff00057210
 becomes 0xf0 0x4fca000f8e0205 0x604057e24

ptx sm_90 "movement" "mov.u32 %r0, %cluster_nctaid.x"
 becomes 0x80 0x1e240000000800 0x5100ff057b82

ptx sm_90 "movement" "mov.u32 %r0, %dynamic_smem_size"
 becomes 0x80 0x1e240000000800 0xb00ff057b82

ptx sm_90 "movement" "mov.u32 %r0, %aggr_smem_size"
 becomes 0x80 0x1e220000003200 0x57919
 becomes 0x90 0xfe40000000800 0x4f0000067ab9
 becomes 0xa0 0x1fca000bfe0000 0x605057c48

ptx sm_90 "movement" "mov.u32 %r0, %envreg1"
 becomes 0x80 0x1e240000000800 0x1100ff057b82

ptx sm_90 "movement" "mov.u64 %l0, %gridid"
 becomes 0x80 0x1e240000000a00 0xc00ff047b82

ptx sm_90 "movement" "mov.f32 %f0, 0f3f800000"
 becomes 0x80 0x1fca00078e00ff 0x3f800000ff057424

ptx sm_90 "movement" "mov.b64 %l0, 0x123456789a"
 becomes 0x80 0xfe400078e00ff 0x3456789aff047424
 becomes 0x90 0x1fca00078e00ff 0x12ff057424

ptx sm_90 "movement" "cvta.shared.u64 %l0, %l1"
 becomes 0x90 0xe220000002f00 0x77919
 becomes 0xa0 0x20fe40000000f00 0x400047202
 becomes 0xb0 0x1fca0000000f00 0x700057202

ptx sm_90 "movement" "cvta.local.u64 %l0, %l1"
 becomes 0x90 0xfe40000000800 0x80000067ab9
 becomes 0xa0 0x20fe2000ff1e0ff 0x604047c10
 becomes 0xb0 0xfc60000000800 0x90000067ab9
 becomes 0xc0 0xfca00087fe4ff 0x605057c10

ptx sm_90 "movement" "cvta.to.shared.u64 %l0, %l1"
 becomes 0x90 0x20fe20000000f00 0x400047202
 becomes 0xa0 0xfca00078e00ff 0xffff057224

ptx sm_90 "movement" "cvta.to.local.u64 %l0, %l1"
 becomes 0x90 0xfe40000000800 0x80000067ab9
 becomes 0xa0 0x20fe2000ff1e0ff 0x8000000604047c10
 becomes 0xb0 0xfc60000000800 0x90000067ab9
 becomes 0xc0 0xfca00087fe4ff 0x8000000605057c10

ptx sm_90 "movement" "cvta.const.u64 %l0, %l1"
 becomes 0x90 0xfe40000000a00 0x340000067ab9
 becomes 0xa0 0x20fc8000ff1e0ff 0x604047c10
 becomes 0xb0 0xfca00087fe4ff 0x705057c10

ptx sm_90 "movement" "isspacep.global %p0, %l1"
 becomes 0x90 0x20e620000000100 0x4ff73aa
 becomes 0xa0 0xfe40000000a00 0x340000067ab9
 becomes 0xb0 0x40fe4000bf46070 0x604007c0c
 becomes 0xc0 0xfe4000bf26070 0x604007c0c
 becomes 0xd0 0xfc8000bf46120 0x705007c0c
 becomes 0xe0 0xfc8000d726110 0x705007c0c
 becomes 0xf0 0x2fda0000702470 0x781c

ptx sm_90 "movement" "isspacep.shared %p0, %l1"
 becomes 0x90 0x20e640000000500 0x4ff73aa

ptx sm_90 "movement" "isspacep.local %p0, %l1"
 becomes 0x90 0x20e640000000300 0x4ff73aa

ptx sm_90 "movement" "isspacep.shared::cluster %p0, %l1"
 becomes 0x90 0x20e640000000700 0x4ff73aa

ptx sm_90 "movement" "isspacep.const %p0, %l1"
 becomes 0x90 0xfe40000000a00 0x340000067ab9
 becomes 0xa0 0x60fe4000bf26070 0x604007c0c
 becomes 0xb0 0xfe4000bf06070 0x604007c0c
 becomes 0xc0 0xfc8000bf26110 0x705007c0c
 becomes 0xd0 0xfda000cf06100 0x705007c0c

ptx sm_90 "movement" "mapa.shared::cluster.u32 %r0, %r1, %r2"
 becomes 0xa0 0x20fca0000000000 0x65405057816

ptx sm_90 "movement" "mapa.u64 %l0, %l1, %r2"
 becomes 0xa0 0x20fe40000000004 0x65407047816
 becomes 0xb0 0xfca0000000f00 0x500057202

ptx sm_90 "movement" "getctarank.shared::cluster.u32 %r0, %r1"
 becomes 0x90 0x21fca00000102ff 0x800057819

ptx sm_90 "memory" "ld.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c101900 0x404057980

ptx sm_90 "memory" "ld.global.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1e1900 0x404057981

ptx sm_90 "memory" "ld.global.b32 %r0, [%l1+64]"
 becomes 0x90 0x20ea8000c1e1900 0x400404057981

ptx sm_90 "memory" "ld.global.u8 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1e1100 0x404057981

ptx sm_90 "memory" "ld.global.s8 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1e1300 0x404057981

ptx sm_90 "memory" "ld.global.u16 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1e1500 0x404057981

ptx sm_90 "memory" "ld.global.s16 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1e1700 0x404057981

ptx sm_90 "memory" "ld.global.b64 %l0, [%l1]"
 becomes 0x90 0x20ea8000c1e1b00 0x404047981

ptx sm_90 "memory" "ld.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000c101d00 0x404047980

ptx sm_90 "memory" "ld.global.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000c1e1d00 0x404047981

ptx sm_90 "memory" "ld.global.nc.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000c1e9d00 0x404047981

ptx sm_90 "memory" "ld.global.nc.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1e9900 0x404057981

ptx sm_90 "memory" "ld.global.ca.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1eb900 0x404057981

ptx sm_90 "memory" "ld.global.cg.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1ef900 0x404057981

ptx sm_90 "memory" "ld.global.cs.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c0e1900 0x404057981

ptx sm_90 "memory" "ld.global.lu.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c3e1900 0x404057981

ptx sm_90 "memory" "ld.global.cv.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1f5900 0x404057981

ptx sm_90 "memory" "ld.global.L1::evict_first.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c0e1900 0x404057981

ptx sm_90 "memory" "ld.global.L1::evict_last.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c2e1900 0x404057981

ptx sm_90 "memory" "ld.global.L1::evict_unchanged.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c4e1900 0x404057981

ptx sm_90 "memory" "ld.global.L1::no_allocate.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c5e1900 0x404057981

ptx sm_90 "memory" "ld.global.L2::64B.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1e1910 0x404057981

ptx sm_90 "memory" "ld.global.L2::128B.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1e1920 0x404057981

ptx sm_90 "memory" "ld.global.L2::256B.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1e1930 0x404057981

ptx sm_90 "memory" "ld.global.L2::cache_hint.b32 %r0, [%l1], %w2"
 becomes 0xc0 0x20ea8000c1e1900 0x404057981

ptx sm_90 "memory" "ld.volatile.global.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1f5900 0x404057981

ptx sm_90 "memory" "ld.relaxed.cta.global.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1eb900 0x404057981

ptx sm_90 "memory" "ld.relaxed.cluster.global.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1ef900 0x404057981

ptx sm_90 "memory" "ld.relaxed.gpu.global.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1ef900 0x404057981

ptx sm_90 "memory" "ld.acquire.gpu.global.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1ef900 0x404057981
 becomes 0xa0 0x4fe80002000000 0xff00798f

ptx sm_90 "memory" "ld.acquire.sys.global.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1f5900 0x404057981
 becomes 0xa0 0x4fe80002000000 0xff00798f

ptx sm_90 "memory" "ld.mmio.relaxed.sys.global.b32 %r0, [%l1]"
 becomes 0x90 0x20ea800001f8900 0x4057381

ptx sm_90 "memory" "ld.shared.u8 %r0, [%r1]"
 becomes 0x90 0x21e280000000000 0x57984

ptx sm_90 "memory" "ld.shared.b32 %r0, [%r1]"
 becomes 0x90 0x21e280000000800 0x57984

ptx sm_90 "memory" "ld.shared::cluster.b32 %r0, [%r1]"
 becomes 0x90 0xe220000002f00 0x77919
 becomes 0xa0 0x20fe40000000f00 0x400047202
 becomes 0xb0 0x1fcc0000000f00 0x700057202
 becomes 0xc0 0xea80000100900 0x4057980

ptx sm_90 "memory" "ld.local.b32 %r0, [%r1]"
 becomes 0x90 0x21ea80000100800 0x57983

ptx sm_90 "memory" "ld.const.b32 %r0, [%r1]"
 becomes 0x90 0x21e240000000800 0xc0000000057b82

ptx sm_90 "memory" "ld.const.u8 %r0, [%r1]"
 becomes 0x90 0x21e240000000000 0xc0000000057b82

ptx sm_90 "memory" "ld.shared.v4.b32 {%r0, %r1, %r2, %r3}, [%r4]"
 becomes 0x90 0x21e280000000c00 0x47984

ptx sm_90 "memory" "ld.local.v4.b32 {%r0, %r1, %r2, %r3}, [%r4]"
 becomes 0x90 0x21ea80000100c00 0x47983

ptx sm_90 "memory" "ld.const.b64 %l0, [%r1]"
 becomes 0x90 0x21e240000000a00 0xc0000004047b82

ptx sm_90 "memory" "ld.const.b32 %r0, [%u1]"
 becomes 0xa0 0x1e240000000800 0xc0000000057b82

ptx sm_90 "memory" "ld.global.f32 %f0, [%l1]"
 becomes 0x90 0x20ea8000c1e1900 0x404057981

ptx sm_90 "memory" "ld.global.nc.f32 %f0, [%l1]"
 becomes 0x90 0x20ea8000c1e9900 0x404057981

ptx sm_90 "memory" "ld.shared.f32 %f0, [%r1]"
 becomes 0x90 0x21e280000000800 0x57984

ptx sm_90 "memory" "ld.global.u32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1e1900 0x404057981

ptx sm_90 "memory" "ld.global.f64 %d0, [%l1]"
 becomes 0x90 0x20ea8000c1e1b00 0x404047981

ptx sm_90 "memory" "ld.global.nc.f64 %d0, [%l1]"
 becomes 0x90 0x20ea8000c1e9b00 0x404047981

ptx sm_90 "memory" "ld.shared.f64 %d0, [%r1]"
 becomes 0x90 0x21e280000000a00 0x4047984

ptx sm_90 "memory" "ld.global.u64 %l0, [%l1]"
 becomes 0x90 0x20ea8000c1e1b00 0x404047981

ptx sm_90 "memory" "ld.global.b16 %h0, [%l1]"
 becomes 0x90 0x20ea8000c1e1500 0x404057981

ptx sm_90 "memory" "ld.global.nc.b16 %h0, [%l1]"
 becomes 0x90 0x20ea8000c1e9500 0x404057981

ptx sm_90 "memory" "ld.shared.b16 %h0, [%r1]"
 becomes 0x90 0x21e280000000400 0x57984

ptx sm_90 "memory" "ld.global.b128 %q0, [%l1]"
 becomes 0x90 0x21ea8000c1e1d00 0x404047981

ptx sm_90 "memory" "ld.global.v2.f32 {%f0, %f1}, [%l2]"
 becomes 0x90 0x20ea8000c1e1b00 0x404047981

ptx sm_90 "memory" "ld.global.nc.v2.f32 {%f0, %f1}, [%l2]"
 becomes 0x90 0x20ea8000c1e9b00 0x404047981

ptx sm_90 "memory" "ld.shared.v2.f32 {%f0, %f1}, [%r2]"
 becomes 0x90 0x21e280000000a00 0x47984

ptx sm_90 "memory" "ld.global.v4.f32 {%f0, %f1, %f2, %f3}, [%l4]"
 becomes 0x90 0x21ea8000c1e1d00 0x404047981

ptx sm_90 "memory" "ld.global.nc.v4.f32 {%f0, %f1, %f2, %f3}, [%l4]"
 becomes 0x90 0x21ea8000c1e9d00 0x404047981

ptx sm_90 "memory" "ld.shared.v4.f32 {%f0, %f1, %f2, %f3}, [%r4]"
 becomes 0x90 0x21e280000000c00 0x47984

ptx sm_90 "memory" "ld.global.v2.f64 {%d0, %d1}, [%l2]"
 becomes 0x90 0x21ea8000c1e1d00 0x404047981

ptx sm_90 "memory" "ld.global.nc.v2.f64 {%d0, %d1}, [%l2]"
 becomes 0x90 0x21ea8000c1e9d00 0x404047981

ptx sm_90 "memory" "ld.shared.v2.f64 {%d0, %d1}, [%r2]"
 becomes 0x90 0x21e280000000c00 0x4047984

ptx sm_90 "memory" "ld.global.v4.b16 {%h0, %h1, %h2, %h3}, [%l4]"
 becomes 0x90 0x20ea4000c1e1b00 0x404047981
 becomes 0xa0 0x4fe40000000000 0x763204007816

ptx sm_90 "memory" "ld.global.nc.L1::no_allocate.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000c5e9d00 0x404047981

ptx sm_90 "memory" "ld.global.nc.L1::no_allocate.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c5e9900 0x404057981

ptx sm_90 "memory" "ld.global.nc.L1::no_allocate.L2::128B.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000c5e9d20 0x404047981

ptx sm_90 "memory" "ld.global.nc.L1::no_allocate.L2::128B.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c5e9920 0x404057981

ptx sm_90 "memory" "ld.global.nc.L1::no_allocate.L2::256B.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000c5e9d30 0x404047981

ptx sm_90 "memory" "ld.global.nc.L1::no_allocate.L2::256B.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c5e9930 0x404057981

ptx sm_90 "memory" "ld.global.nc.L1::evict_last.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000c2e9d00 0x404047981

ptx sm_90 "memory" "ld.global.nc.L1::evict_last.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c2e9900 0x404057981

ptx sm_90 "memory" "ld.global.nc.L1::evict_first.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000c0e9d00 0x404047981

ptx sm_90 "memory" "ld.global.nc.L1::evict_first.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c0e9900 0x404057981

ptx sm_90 "memory" "ld.global.nc.L2::128B.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000c1e9d20 0x404047981

ptx sm_90 "memory" "ld.global.nc.L2::128B.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1e9920 0x404057981

ptx sm_90 "memory" "ld.global.L1::no_allocate.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000c5e1d00 0x404047981

ptx sm_90 "memory" "ld.global.L2::128B.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000c1e1d20 0x404047981

ptx sm_90 "memory" "ld.global.cg.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000c1efd00 0x404047981

ptx sm_90 "memory" "ld.global.cs.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000c0e1d00 0x404047981

ptx sm_90 "memory" "ld.global.ca.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000c1ebd00 0x404047981

ptx sm_90 "memory" "ld.global.lu.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000c3e1d00 0x404047981

ptx sm_90 "memory" "ld.global.nc.u8 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1e9100 0x404057981

ptx sm_90 "memory" "ld.global.nc.L1::no_allocate.L2::256B.b64 %l0, [%l1]"
 becomes 0x90 0x20ea8000c5e9b30 0x404047981

ptx sm_90 "memory" "ld.global.nc.L2::cache_hint.v4.b32 {%r0, %r1, %r2, %r3}, [%l4], %w5"
 becomes 0xc0 0x21ea8000c1e9d00 0x404047981

ptx sm_90 "memory" "ld.global.L1::evict_normal.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1e1900 0x404057981

ptx sm_90 "memory" "ld.u8 %r0, [%l1]"
 becomes 0x90 0x20ea8000c101100 0x404057980

ptx sm_90 "memory" "ld.b64 %l0, [%l1]"
 becomes 0x90 0x20ea8000c101b00 0x404047980

ptx sm_90 "memory" "ld.volatile.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c115900 0x404057980

ptx sm_90 "memory" "ld.volatile.global.b64 %l0, [%l1]"
 becomes 0x90 0x20ea8000c1f5b00 0x404047981

ptx sm_90 "memory" "ld.volatile.global.v4.b32 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000c1f5d00 0x404047981

ptx sm_90 "memory" "ld.volatile.shared.b32 %r0, [%r1]"
 becomes 0x90 0x21e280000000800 0x57984

ptx sm_90 "memory" "ld.relaxed.sys.global.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1f5900 0x404057981

ptx sm_90 "memory" "ld.relaxed.gpu.global.b64 %l0, [%l1]"
 becomes 0x90 0x20ea8000c1efb00 0x404047981

ptx sm_90 "memory" "ld.acquire.cta.global.b32 %r0, [%l1]"
 becomes 0x90 0x20ea4000c1eb900 0x404057981
 becomes 0xa0 0x4fe40000000000 0x7918

ptx sm_90 "memory" "ld.acquire.cluster.global.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c1ef900 0x404057981
 becomes 0xa0 0x4fe80002000000 0xff00798f

ptx sm_90 "memory" "ld.acquire.gpu.b32 %r0, [%l1]"
 becomes 0x90 0x20ea8000c10f900 0x404057980
 becomes 0xa0 0x4fe80002000000 0xff00798f

ptx sm_90 "memory" "ld.acquire.sys.global.b64 %l0, [%l1]"
 becomes 0x90 0x20ea8000c1f5b00 0x404047981
 becomes 0xa0 0x4fe80002000000 0xff00798f

ptx sm_90 "memory" "ld.acquire.cta.shared.b32 %r0, [%r1]"
 becomes 0x90 0x21e240000000800 0x57984
 becomes 0xa0 0x1fe40000000000 0x7918

ptx sm_90 "memory" "ld.shared.s8 %r0, [%r1]"
 becomes 0x90 0x21e280000000200 0x57984

ptx sm_90 "memory" "ld.shared::cluster.v4.b32 {%r0, %r1, %r2, %r3}, [%r4]"
 becomes 0x90 0xe220000002f00 0x77919
 becomes 0xa0 0x20fe40000000f00 0x400047202
 becomes 0xb0 0x1fcc0000000f00 0x700057202
 becomes 0xc0 0xea80000100d00 0x4047980

ptx sm_90 "memory" "ld.local.u8 %r0, [%r1]"
 becomes 0x90 0x21ea80000100000 0x57983

ptx sm_90 "memory" "ld.local.b64 %l0, [%r1]"
 becomes 0x90 0x21ea80000100a00 0x4047983

ptx sm_90 "memory" "ld.const.v4.b32 {%r0, %r1, %r2, %r3}, [%r4]"
 becomes 0x90 0x21e300000000800 0xc0000000057b82
 becomes 0xa0 0xeb00000000800 0xc0010000077b82
 becomes 0xb0 0xef00000000800 0xc0020000097b82
 becomes 0xc0 0xf220000000800 0xc00300000b7b82

ptx sm_90 "memory" "ld.param.u64 %l0, [argument]"
 becomes 0x80 0x1e240000000a00 0x8600ff047b82

ptx sm_90 "memory" "ld.param.u32 %r0, [argument]"
 becomes 0x80 0x1e240000000800 0x8600ff057b82

ptx sm_90 "memory" "ldu.global.b32 %r0, [%w1]"
 becomes 0xb0 0x1fe4000f8e00ff 0x5ff057e24
 becomes 0xc0 0xfca000f8e00ff 0x4ff047e24
 becomes 0xd0 0xea8000c1e1900 0x604057981

ptx sm_90 "memory" "st.b32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c101904 0x704007985

ptx sm_90 "memory" "st.global.b32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c101904 0x704007986

ptx sm_90 "memory" "st.global.u8 [%l0], %r1"
 becomes 0xa0 0x20fe2000c101104 0x704007986

ptx sm_90 "memory" "st.global.u16 [%l0], %r1"
 becomes 0xa0 0x20fe2000c101504 0x704007986

ptx sm_90 "memory" "st.global.b64 [%l0], %l1"
 becomes 0xa0 0x20fe2000c101b04 0x604007986

ptx sm_90 "memory" "st.global.v4.b32 [%l0], {%r1, %r2, %r3, %r4}"
 becomes 0xd0 0x20fe2000c101d04 0x804007986

ptx sm_90 "memory" "st.global.cg.b32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c10f904 0x704007986

ptx sm_90 "memory" "st.global.cs.b32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c001904 0x704007986

ptx sm_90 "memory" "st.global.wt.b32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c115904 0x704007986

ptx sm_90 "memory" "st.global.L1::evict_last.b32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c201904 0x704007986

ptx sm_90 "memory" "st.global.L1::no_allocate.b32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c501904 0x704007986

ptx sm_90 "memory" "st.volatile.global.b32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c115904 0x704007986

ptx sm_90 "memory" "st.relaxed.gpu.global.b32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c10f904 0x704007986

ptx sm_90 "memory" "st.release.gpu.global.b32 [%l0], %r1"
 becomes 0xa0 0xfec000000a000 0x7992
 becomes 0xb0 0xfc00000000000 0x79ab
 becomes 0xc0 0xfec0000000000 0x75ab
 becomes 0xd0 0x20fe2000c10f904 0x704007986

ptx sm_90 "memory" "st.release.sys.global.b32 [%l0], %r1"
 becomes 0xa0 0xfec000000b000 0x7992
 becomes 0xb0 0xfc00000000000 0x79ab
 becomes 0xc0 0xfec0000000000 0x75ab
 becomes 0xd0 0x20fe2000c115904 0x704007986

ptx sm_90 "memory" "st.shared.u8 [%r0], %r1"
 becomes 0xa0 0x20fe20000000000 0x500007388

ptx sm_90 "memory" "st.shared.b32 [%r0], %r1"
 becomes 0xa0 0x20fe20000000800 0x500007388

ptx sm_90 "memory" "st.shared::cluster.b32 [%r0], %r1"
 becomes 0xa0 0x1e220000002f00 0x77919
 becomes 0xb0 0x26fe40000000f00 0x27202
 becomes 0xc0 0x1fca0000000f00 0x700037202
 becomes 0xd0 0xfe20000100905 0x2007385

ptx sm_90 "memory" "st.local.b32 [%r0], %r1"
 becomes 0xb0 0x20fe80000100800 0x500007387

ptx sm_90 "memory" "st.shared.v4.b32 [%r0], {%r1, %r2, %r3, %r4}"
 becomes 0xd0 0x20fe20000000c00 0x400007388

ptx sm_90 "memory" "st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b32 [%r0], %r1, [%r2]"
 becomes 0xb0 0x20fe2000c00083f 0x4007dbd

ptx sm_90 "memory" "st.global.f32 [%l0], %f1"
 becomes 0xa0 0x20fe2000c101904 0x704007986

ptx sm_90 "memory" "st.shared.f32 [%r0], %f1"
 becomes 0xa0 0x20fe20000000800 0x500007388

ptx sm_90 "memory" "st.global.f64 [%l0], %d1"
 becomes 0xa0 0x20fe2000c101b04 0x604007986

ptx sm_90 "memory" "st.shared.f64 [%r0], %d1"
 becomes 0xa0 0x20fe20000000a00 0x407007388

ptx sm_90 "memory" "st.global.b16 [%l0], %h1"
 becomes 0xa0 0x20fe2000c101504 0x704007986

ptx sm_90 "memory" "st.shared.b16 [%r0], %h1"
 becomes 0xa0 0x20fe20000000400 0x500007388

ptx sm_90 "memory" "st.global.b128 [%l0], %q1"
 becomes 0xa0 0x20fe2000c101d04 0x804007986

ptx sm_90 "memory" "st.global.v2.f32 [%l0], {%f1, %f2}"
 becomes 0xb0 0x20fe2000c101b04 0x604007986

ptx sm_90 "memory" "st.shared.v2.f32 [%r0], {%f1, %f2}"
 becomes 0xb0 0x20fe20000000a00 0x400007388

ptx sm_90 "memory" "st.global.v4.f32 [%l0], {%f1, %f2, %f3, %f4}"
 becomes 0xd0 0x20fe2000c101d04 0x804007986

ptx sm_90 "memory" "st.shared.v4.f32 [%r0], {%f1, %f2, %f3, %f4}"
 becomes 0xd0 0x20fe20000000c00 0x400007388

ptx sm_90 "memory" "st.global.v2.f64 [%l0], {%d1, %d2}"
 becomes 0xb0 0x20fe2000c101d04 0x804007986

ptx sm_90 "memory" "st.shared.v2.f64 [%r0], {%d1, %d2}"
 becomes 0xb0 0x20fe20000000c00 0x409007388

ptx sm_90 "memory" "st.u8 [%l0], %r1"
 becomes 0xa0 0x20fe2000c101104 0x704007985

ptx sm_90 "memory" "st.b64 [%l0], %l1"
 becomes 0xa0 0x20fe2000c101b04 0x604007985

ptx sm_90 "memory" "st.v4.b32 [%l0], {%r1, %r2, %r3, %r4}"
 becomes 0xd0 0x20fe2000c101d04 0x804007985

ptx sm_90 "memory" "st.global.cg.v4.b32 [%l0], {%r1, %r2, %r3, %r4}"
 becomes 0xd0 0x20fe2000c10fd04 0x804007986

ptx sm_90 "memory" "st.global.cs.v4.b32 [%l0], {%r1, %r2, %r3, %r4}"
 becomes 0xd0 0x20fe2000c001d04 0x804007986

ptx sm_90 "memory" "st.global.wb.b32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c10b904 0x704007986

ptx sm_90 "memory" "st.global.L1::evict_first.b32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c001904 0x704007986

ptx sm_90 "memory" "st.global.L1::no_allocate.v4.b32 [%l0], {%r1, %r2, %r3, %r4}"
 becomes 0xd0 0x20fe2000c501d04 0x804007986

ptx sm_90 "memory" "st.global.L2::cache_hint.b32 [%l0], %r1, %w2"
 becomes 0xd0 0x20fe2000c101904 0x704007986

ptx sm_90 "memory" "st.volatile.global.v4.b32 [%l0], {%r1, %r2, %r3, %r4}"
 becomes 0xd0 0x20fe2000c115d04 0x804007986

ptx sm_90 "memory" "st.volatile.shared.b32 [%r0], %r1"
 becomes 0xa0 0x20fe20000000800 0x500007388

ptx sm_90 "memory" "st.relaxed.cta.global.b32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c10b904 0x704007986

ptx sm_90 "memory" "st.relaxed.sys.global.b32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c115904 0x704007986

ptx sm_90 "memory" "st.release.cta.global.b32 [%l0], %r1"
 becomes 0xa0 0x3ec0000008000 0x7992
 becomes 0xb0 0x22fe2000c10b904 0x704007986

ptx sm_90 "memory" "st.release.cluster.global.b32 [%l0], %r1"
 becomes 0xa0 0xfec000000a000 0x7992
 becomes 0xb0 0xfc00000000000 0x79ab
 becomes 0xc0 0xfec0000000000 0x75ab
 becomes 0xd0 0x20fe2000c10f904 0x704007986

ptx sm_90 "memory" "st.release.sys.global.b64 [%l0], %l1"
 becomes 0xa0 0xfec000000b000 0x7992
 becomes 0xb0 0xfc00000000000 0x79ab
 becomes 0xc0 0xfec0000000000 0x75ab
 becomes 0xd0 0x20fe2000c115b04 0x604007986

ptx sm_90 "memory" "st.release.cta.shared.b32 [%r0], %r1"
 becomes 0xa0 0x3ec0000008000 0x7992
 becomes 0xb0 0x22fe20000000800 0x500007388

ptx sm_90 "memory" "st.mmio.relaxed.sys.global.b32 [%l0], %r1"
 becomes 0xa0 0x20fe20000118900 0x704007386

ptx sm_90 "memory" "st.shared::cluster.v4.b32 [%r0], {%r1, %r2, %r3, %r4}"
 becomes 0xd0 0x1e220000002f00 0x97919
 becomes 0xe0 0x3efe40000000f00 0x27202
 becomes 0xf0 0x1fca0000000f00 0x900037202
 becomes 0x100 0xfe20000100d04 0x2007385

ptx sm_90 "memory" "st.local.b64 [%r0], %l1"
 becomes 0xb0 0x20fe80000100a00 0x407007387

ptx sm_90 "memory" "st.local.v4.b32 [%r0], {%r1, %r2, %r3, %r4}"
 becomes 0xe0 0x20fe80000100c00 0x400007387

ptx sm_90 "memory" "st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [%r0], {%r1, %r2, %r3, %r4}, [%r5]"
 becomes 0xe0 0x20fe2000c000c3f 0x804007dbd

ptx sm_90 "memory" "prefetch.global.L1 [%l0]"
 becomes 0x90 0x20fe20000000100 0x400798f

ptx sm_90 "memory" "prefetch.global.L2 [%l0]"
 becomes 0x90 0x20fe20000800100 0x400798f

ptx sm_90 "memory" "prefetch.global.L2::evict_last [%l0]"
 becomes 0x90 0x20fe20004800100 0x400798f

ptx sm_90 "memory" "prefetch.local.L1 [%l0]"
 becomes 0x90 0x20fe20000000000 0x7990

ptx sm_90 "memory" "prefetch.L2 [%l0]"
 becomes 0x90 0x20fe20000800100 0x400798f

ptx sm_90 "memory" "discard.global.L2 [%l0], 128"
 becomes 0x90 0x20fe20005800100 0x400798f

ptx sm_90 "memory" "applypriority.global.L2::evict_normal [%l0], 128"
 becomes 0x90 0x20fe20005000100 0x400798f

ptx sm_90 "memory" "createpolicy.fractional.L2::evict_last.b64 %l0, %f1"
 becomes 0x90 0x20fe20000400000 0x417fd70a00007820
 becomes 0xa0 0xfca0003f0f070 0x781c
 becomes 0xb0 0xe64000020f000 0x7305
 becomes 0xc0 0x2fca00078e00ff 0x1000067824
 becomes 0xd0 0x1fce00078ee2ff 0xf006067812
 becomes 0xe0 0xfe40000f21472 0x781c
 becomes 0xf0 0xfd00000020000 0x60402ca
 becomes 0x100 0xfca0000f0f070 0x81c
 becomes 0x110 0xfe2000800163f 0x404047899
 becomes 0x120 0xfc60000000000 0x14000057882
 becomes 0x130 0xfc8000f8ef804 0xf05057892
 becomes 0x140 0xfe2000800063f 0x1405057899
 becomes 0x150 0xfe40008000000 0x3f00047c82
 becomes 0x160 0xfc6000f8e00ff 0x4ff049e24
 becomes 0x170 0xfe2000f8e00ff 0x5ff059e24
 becomes 0x180 0xfec000393ffff 0xfffffffd00d40947

ptx sm_90 "memory" "createpolicy.range.L2::evict_last.L2::evict_first.b64 %l0, [%w1], %u2, %u3"
 becomes 0xa0 0xfda000bf05070 0x4ff007c0c
 becomes 0xb0 0xfea0003800000 0x948947
 becomes 0xc0 0xfe20008201000 0x400007c45
 becomes 0xd0 0x1fe200078e00ff 0x7ff057424
 becomes 0xe0 0xfe20000000800 0x880000057ab9
 becomes 0xf0 0xfe20000000000 0x100047882
 becomes 0x100 0xfe4000f8e3c3f 0x1005057892
 becomes 0x110 0xe220000000c00 0x7308
 becomes 0x120 0xfe40000000a00 0x860000087ab9
 becomes 0x130 0xfca000f8e3c3f 0x1008077892
 becomes 0x140 0x1e24000020b000 0x47305
 becomes 0x150 0x1fc80007800905 0xc04047446
 becomes 0x160 0xfda00000e0000 0x40672ca
 becomes 0x170 0xfc8000800063f 0x604047299
 becomes 0x180 0xfe4000fffe004 0xffffffff05047890
 becomes 0x190 0xfe4000f8e3c3f 0x1009057892
 becomes 0x1a0 0xfe4000ff1e03f 0x704047290
 becomes 0x1b0 0xfe40008001205 0x607087299
 becomes 0x1c0 0xfc800087fe43f 0x53f097290
 becomes 0x1d0 0xfe40008001209 0x604077299
 becomes 0x1e0 0xfe40008011605 0x63f047299
 becomes 0x1f0 0xfe40008011609 0x63f057299
 becomes 0x200 0xfc8000ff1e13f 0x708077290
 becomes 0x210 0xfe400087fe53f 0x504047290
 becomes 0x220 0xfc8000bf01070 0x7f0700788c
 becomes 0x230 0xfc8000bf01100 0x3f0400728c
 becomes 0x240 0xfe20008000000 0x7f07077887
 becomes 0x250 0xfe20000000000 0x1d000057882
 becomes 0x260 0xfc8000fffe03f 0xfffffff406047890
 becomes 0x270 0xfc8000f8ef804 0xf05057892
 becomes 0x280 0xfc8000800063f 0x805057899
 becomes 0x290 0xfc8000f8ef808 0x7f05057892
 becomes 0x2a0 0xfc8000800063f 0x705057899
 becomes 0x2b0 0xfc8000f8ef807 0x7f05057892
 becomes 0x2c0 0xfe2000800063f 0x505057899
 becomes 0x2d0 0xfe40008000000 0x3f00047c82
 becomes 0x2e0 0xfc6000f8e00ff 0x4ff047e24
 becomes 0x2f0 0xfe2000f8e00ff 0x5ff057e24
 becomes 0x300 0xfec0003800000 0x307947
 becomes 0x310 0xfe20000000000 0xc00067882
 becomes 0x320 0xfe20000000000 0x18000057882
 becomes 0x330 0xfc8000fffe03f 0xfffffff406047890
 becomes 0x340 0xfc8000f8ef804 0xf05057892
 becomes 0x350 0xfc8000800063f 0x805057899
 becomes 0x360 0xfc8000f8ef83f 0x7f05057892
 becomes 0x370 0xfc8000800063f 0x705057899
 becomes 0x380 0xfc8000f8ef83f 0x7f05057892
 becomes 0x390 0xfe2000800063f 0x505057899
 becomes 0x3a0 0xfe40008000000 0x3f00047c82
 becomes 0x3b0 0xfc6000f8e00ff 0x4ff047e24
 becomes 0x3c0 0x1fce000f8e00ff 0x5ff057e24

ptx sm_90 "memory" "createpolicy.fractional.L2::evict_first.b64 %l0, 1.0"
 becomes 0x80 0xfe40000000000 0xf000047882
 becomes 0x90 0xfe2000800163f 0x404047899
 becomes 0xa0 0xfc60000000000 0x12000057882
 becomes 0xb0 0xfc8000f8ef804 0xf05057892
 becomes 0xc0 0xfe2000800063f 0x1405057899
 becomes 0xd0 0xfe40008000000 0x3f00047c82
 becomes 0xe0 0xfc6000f8e00ff 0x4ff047e24
 becomes 0xf0 0x1fca000f8e00ff 0x5ff057e24

ptx sm_90 "memory" "cp.async.ca.shared.global [%r0], [%l1], 4"
 becomes 0xa0 0xfe20000000800 0xfffff984
 becomes 0xb0 0xfe20000000800 0xfffff984
 becomes 0xc0 0xfe20000000800 0xfffff984
 becomes 0xd0 0x20fe2000b921844 0x4077fae

ptx sm_90 "memory" "cp.async.ca.shared.global [%r0], [%l1], 8"
 becomes 0xa0 0xfe20000000800 0xfffff984
 becomes 0xb0 0xfe20000000800 0xfffff984
 becomes 0xc0 0xfe20000000800 0xfffff984
 becomes 0xd0 0x20fe2000b921a44 0x4077fae

ptx sm_90 "memory" "cp.async.ca.shared.global [%r0], [%l1], 16"
 becomes 0xa0 0xfe20000000800 0xfffff984
 becomes 0xb0 0xfe20000000800 0xfffff984
 becomes 0xc0 0xfe20000000800 0xfffff984
 becomes 0xd0 0x20fe2000b921c44 0x4077fae

ptx sm_90 "memory" "cp.async.cg.shared.global [%r0], [%l1], 16"
 becomes 0xa0 0xfe20000000800 0xfffff984
 becomes 0xb0 0xfe20000000800 0xfffff984
 becomes 0xc0 0xfe20000000800 0xfffff984
 becomes 0xd0 0x20fe2000b901c44 0x4077fae

ptx sm_90 "memory" "cp.async.cg.shared.global.L2::128B [%r0], [%l1], 16"
 becomes 0xa0 0xfe20000000800 0xfffff984
 becomes 0xb0 0xfe20000000800 0xfffff984
 becomes 0xc0 0xfe20000000800 0xfffff984
 becomes 0xd0 0x20fe2000b901d44 0x4077fae

ptx sm_90 "memory" "cp.async.cg.shared.global [%r0], [%l1], 16, %r2"
 becomes 0xb0 0x6ffe40007ffe1ff 0x1000027810
 becomes 0xc0 0xfe40003f05070 0xff0000720c
 becomes 0xd0 0xfc800078ec0ff 0xf02037812
 becomes 0xe0 0xfca0007f3e0ff 0x304027210
 becomes 0xf0 0xfca00008e0605 0xffff037224
 becomes 0x100 0xfe20000000800 0xfffff984
 becomes 0x110 0xfe20000000800 0xfffff984
 becomes 0x120 0xfe20000000800 0xfffff984
 becomes 0x130 0xfe20008141c44 0x2077fae

ptx sm_90 "memory" "cp.async.commit_group"
 becomes 0xe0 0xe220000000000 0x79af

ptx sm_90 "memory" "cp.async.wait_all"
 becomes 0xe0 0xe220000000000 0x79af
 becomes 0xf0 0xfc80000000000 0x80000000791a

ptx sm_90 "memory" "cp.async.wait_group 1"
 becomes 0xf0 0xfc80000000000 0x80400000791a

ptx sm_90 "memory" "cp.async.ca.shared.global.L2::128B [%r0], [%l1], 16"
 becomes 0xa0 0xfe20000000800 0xfffff984
 becomes 0xb0 0xfe20000000800 0xfffff984
 becomes 0xc0 0xfe20000000800 0xfffff984
 becomes 0xd0 0x20fe2000b921d44 0x4077fae

ptx sm_90 "memory" "cp.async.cg.shared.global.L2::256B [%r0], [%l1], 16"
 becomes 0xa0 0xfe20000000800 0xfffff984
 becomes 0xb0 0xfe20000000800 0xfffff984
 becomes 0xc0 0xfe20000000800 0xfffff984
 becomes 0xd0 0x20fe2000b901dc4 0x4077fae

ptx sm_90 "memory" "cp.async.cg.shared.global.L2::128B [%r0], [%l1], 16, %r2"
 becomes 0xb0 0x6ffe40007ffe1ff 0x1000027810
 becomes 0xc0 0xfe40003f05070 0xff0000720c
 becomes 0xd0 0xfc800078ec0ff 0xf02037812
 becomes 0xe0 0xfca0007f3e0ff 0x304027210
 becomes 0xf0 0xfca00008e0605 0xffff037224
 becomes 0x100 0xfe20000000800 0xfffff984
 becomes 0x110 0xfe20000000800 0xfffff984
 becomes 0x120 0xfe20000000800 0xfffff984
 becomes 0x130 0xfe20008141d44 0x2077fae

ptx sm_90 "memory" "cp.async.cg.shared.global.L2::cache_hint [%r0], [%l1], 16, %w2"
 becomes 0xd0 0xfe20000000800 0xfffff984
 becomes 0xe0 0xfe20000000800 0xfffff984
 becomes 0xf0 0xfe20000000800 0xfffff984
 becomes 0x100 0x20fe2000b901c44 0x4077fae

ptx sm_90 "memory" "cp.async.cg.shared.global [%r0], [%l1], 16, %p2"
 becomes 0xc0 0xfe20000000800 0xfffff984
 becomes 0xd0 0xfe20000000800 0xfffff984
 becomes 0xe0 0xfe20000000800 0xfffff984
 becomes 0xf0 0x20fe2000c101c44 0x4077fae

ptx sm_90 "memory" "cp.async.ca.shared.global [%r0], [%l1], 4, %r2"
 becomes 0xb0 0x6ffe40007ffe1ff 0x400027810
 becomes 0xc0 0xfe40003f05070 0xff0000720c
 becomes 0xd0 0xfc800078ec0ff 0x302037812
 becomes 0xe0 0xfca0007f3e0ff 0x304027210
 becomes 0xf0 0xfca00008e0605 0xffff037224
 becomes 0x100 0xfe20000000800 0xfffff984
 becomes 0x110 0xfe20000000800 0xfffff984
 becomes 0x120 0xfe20000000800 0xfffff984
 becomes 0x130 0xfe20008161844 0x2077fae

ptx sm_90 "memory" "cp.async.wait_group 0"
 becomes 0xf0 0xfc80000000000 0x80000000791a

ptx sm_90 "memory" "multimem.ld_reduce.relaxed.sys.global.add.u32 %r0, [%l1]"
 becomes 0x90 0x20ea8000801417f 0x40579a4

ptx sm_90 "memory" "multimem.ld_reduce.relaxed.sys.global.max.s32 %r0, [%l1]"
 becomes 0x90 0x20ea8000901437f 0x40579a4

ptx sm_90 "memory" "multimem.ld_reduce.relaxed.sys.global.add.f16x2 %r0, [%l1]"
 becomes 0x90 0x20ea8000801417f 0x40579a5

ptx sm_90 "memory" "multimem.st.relaxed.sys.global.b32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c115904 0x704007986

ptx sm_90 "memory" "multimem.red.relaxed.sys.global.add.u32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c114184 0x70400798e

ptx sm_90 "memory" "multimem.ld_reduce.relaxed.sys.global.add.v4.f32 {%f0, %f1, %f2, %f3}, [%l4]"
 becomes 0x90 0x21ea80008015d7f 0x40479a5

ptx sm_90 "memory" "multimem.ld_reduce.relaxed.sys.global.add.acc::f32.v4.bf16x2 {%r0, %r1, %r2, %r3}, [%l4]"
 becomes 0x90 0x21ea8000b014b7f 0x40479a5

ptx sm_90 "memory" "multimem.st.relaxed.sys.global.v4.f32 [%l0], {%f1, %f2, %f3, %f4}"
 becomes 0xd0 0x20fe2000c115d04 0x804007986

ptx sm_90 "memory" "multimem.red.release.sys.global.add.u32 [%l0], %r1"
 becomes 0xa0 0xfec000000b000 0x7992
 becomes 0xb0 0xfc00000000000 0x79ab
 becomes 0xc0 0xfec0000000000 0x75ab
 becomes 0xd0 0x20fe2000c114184 0x70400798e

ptx sm_90 "memory" "prefetchu.L1 [%l0]"
 becomes 0x90 0x20fe20000000100 0x400798f

ptx sm_90 "atomic" "atom.add.u32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea800081ee1c4 0x70405798a

ptx sm_90 "atomic" "atom.global.add.u32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea800081ee1c4 0x7040579a8

ptx sm_90 "atomic" "atom.global.min.s32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea800089ee3c4 0x7040579a8

ptx sm_90 "atomic" "atom.global.max.u32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea800091ee1c4 0x7040579a8

ptx sm_90 "atomic" "atom.global.inc.u32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea800099ee1c4 0x7040579a8

ptx sm_90 "atomic" "atom.global.dec.u32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea8000a1ee1c4 0x7040579a8

ptx sm_90 "atomic" "atom.global.and.b32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea8000a9ee1c4 0x7040579a8

ptx sm_90 "atomic" "atom.global.or.b32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea8000b1ee1c4 0x7040579a8

ptx sm_90 "atomic" "atom.global.xor.b32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea8000b9ee1c4 0x7040579a8

ptx sm_90 "atomic" "atom.global.exch.b32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea8000c1ee1c4 0x7040579a8

ptx sm_90 "atomic" "atom.relaxed.cta.global.add.u32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea800081ea1c4 0x7040579a8

ptx sm_90 "atomic" "atom.acq_rel.gpu.global.add.u32 %r0, [%l1], %r2"
 becomes 0xa0 0xfec000000a000 0x7992
 becomes 0xb0 0xfc00000000000 0x79ab
 becomes 0xc0 0xfec0000000000 0x75ab
 becomes 0xd0 0x20ea800081ee1c4 0x7040579a8
 becomes 0xe0 0x4fe80002000000 0xff00798f

ptx sm_90 "atomic" "atom.relaxed.sys.global.add.u32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea800081f41c4 0x7040579a8

ptx sm_90 "atomic" "atom.global.add.u64 %l0, [%l1], %l2"
 becomes 0xa0 0x20ea800081ee5c4 0x6040479a8

ptx sm_90 "atomic" "atom.global.max.s64 %l0, [%l1], %l2"
 becomes 0xa0 0x20ea800091ee7c4 0x6040479a8

ptx sm_90 "atomic" "atom.global.exch.b64 %l0, [%l1], %l2"
 becomes 0xa0 0x20ea8000c1ee5c4 0x6040479a8

ptx sm_90 "atomic" "atom.global.add.f32 %f0, [%l1], %f2"
 becomes 0xa0 0x20ea800081ef3c4 0x7040579a3

ptx sm_90 "atomic" "atom.global.add.f64 %d0, [%l1], %d2"
 becomes 0xa0 0x20ea800081effc4 0x6040479a3

ptx sm_90 "atomic" "atom.global.add.noftz.f16x2 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea800081ee1c4 0x7040579a3

ptx sm_90 "atomic" "atom.global.add.noftz.bf16x2 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea800081ee7c4 0x7040579a3

ptx sm_90 "atomic" "atom.global.add.v4.f32 {%f0, %f1, %f2, %f3}, [%l4], {%f5, %f6, %f7, %f8}"
 becomes 0xd0 0x20ea800081ef7c4 0x8040879a3

ptx sm_90 "atomic" "atom.cas.b32 %r0, [%l1], %r2, %r3"
 becomes 0xb0 0x20ea800001ee107 0x60405738b

ptx sm_90 "atomic" "atom.global.cas.b32 %r0, [%l1], %r2, %r3"
 becomes 0xb0 0x20ea800001ee107 0x6040573a9

ptx sm_90 "atomic" "atom.global.cas.b64 %l0, [%l1], %l2, %l3"
 becomes 0xb0 0x20ea800001ee50a 0x8040473a9

ptx sm_90 "atomic" "atom.global.cas.b128 %q0, [%l1], %q2, %q3"
 becomes 0xb0 0x20ea800001ee90c 0x8040873a9

ptx sm_90 "atomic" "atom.global.exch.b128 %q0, [%l1], %q2"
 becomes 0xa0 0x20ea8000c1ee9c4 0x8040879a8

ptx sm_90 "atomic" "atom.shared.add.u32 %r0, [%r1], %r2"
 becomes 0xa0 0x20e680000000000 0x50005738c

ptx sm_90 "atomic" "atom.shared.min.s32 %r0, [%r1], %r2"
 becomes 0xa0 0x20e680000800200 0x50005738c

ptx sm_90 "atomic" "atom.shared.exch.b32 %r0, [%r1], %r2"
 becomes 0xa0 0x20e680004000000 0x50005738c

ptx sm_90 "atomic" "atom.shared.or.b32 %r0, [%r1], %r2"
 becomes 0xa0 0x20e680003000000 0x50005738c

ptx sm_90 "atomic" "atom.shared.add.f32 %f0, [%r1], %f2"
 becomes 0xb0 0x20e240000000800 0x67984
 becomes 0xc0 0x1fcc0000000000 0x605077221
 becomes 0xd0 0xe240001800007 0x60007738d
 becomes 0xe0 0x1fda0003f02070 0x10700780c
 becomes 0xf0 0x2fea000383ffff 0xfffffffc00ec8947
 becomes 0x100 0xfea0003800000 0x7941

ptx sm_90 "atomic" "atom.shared.cas.b32 %r0, [%r1], %r2, %r3"
 becomes 0xb0 0x20e680000000005 0x40005738d

ptx sm_90 "atomic" "atom.shared.cas.b64 %l0, [%r1], %l2, %l3"
 becomes 0xb0 0x20e680000000406 0x40904738d

ptx sm_90 "atomic" "atom.global.max.s32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea800091ee3c4 0x7040579a8

ptx sm_90 "atomic" "atom.global.min.u32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea800089ee1c4 0x7040579a8

ptx sm_90 "atomic" "atom.global.min.u64 %l0, [%l1], %l2"
 becomes 0xa0 0x20ea800089ee5c4 0x6040479a8

ptx sm_90 "atomic" "atom.global.or.b64 %l0, [%l1], %l2"
 becomes 0xa0 0x20ea8000b1ee5c4 0x6040479a8

ptx sm_90 "atomic" "atom.global.cas.b16 %h0, [%l1], %h2, %h3"
 becomes 0xb0 0x60fe200078ec0ff 0xfffffffd06047812
 becomes 0xc0 0x1fe200078e0007 0xffff057224
 becomes 0xd0 0xfe200078ec0ff 0x206097812
 becomes 0xe0 0xfe200078e00ff 0x3254ff0c7424
 becomes 0xf0 0xfe40003800000 0xd000007945
 becomes 0x100 0x16200001e0900 0x40b7381
 becomes 0x110 0x40fe20003f02070 0xff0900720c
 becomes 0x120 0xfc600078e00ff 0x8090a7824
 becomes 0x130 0x2fd20000000000 0x54100c097807
 becomes 0x140 0xe0fe40000000008 0x90b0f7216
 becomes 0x150 0xfc80000000000 0x90b0d7216
 becomes 0x160 0x80fe200000000ff 0x90d0c7216
 becomes 0x170 0xea400001ee10f 0xd040f73a9
 becomes 0x180 0x4fc800000000ff 0x90f0b7216
 becomes 0x190 0xfe20003f05070 0xc0b00720c
 becomes 0x1a0 0xfd800078e000f 0xffff0b7224
 becomes 0x1b0 0x1fea000383ffff 0xfffffffc00e00947
 becomes 0x1c0 0xfea0003800000 0x7941
 becomes 0x1d0 0x1fca000001160f 0xaff057219

ptx sm_90 "atomic" "atom.global.add.noftz.f16 %h0, [%l1], %h2"
 becomes 0xa0 0x60fe200078ec0ff 0xfffffffd04067812
 becomes 0xb0 0x1fe200078e0005 0xffff077224
 becomes 0xc0 0xfe200078ec0ff 0x204087812
 becomes 0xd0 0xfe200078e00ff 0x3254ff0a7424
 becomes 0xe0 0xfe40003800000 0xb000007945
 becomes 0xf0 0x162000c1e1900 0x4060b7981
 becomes 0x100 0x40fe20003f02070 0xff0800720c
 becomes 0x110 0xfc600078e00ff 0x808097824
 becomes 0x120 0x2fd20000000000 0x76100a087807
 becomes 0x130 0x20fca0000000000 0x200000000b0a7230
 becomes 0x140 0xfca000000000a 0x80b0d7216
 becomes 0x150 0xea400001ee10d 0xb060a73a9
 becomes 0x160 0x4fe20003f05070 0xb0a00720c
 becomes 0x170 0xfd800078e000a 0xffff0b7224
 becomes 0x180 0x1fea000383ffff 0xfffffffc00e80947
 becomes 0x190 0xfea0003800000 0x7941
 becomes 0x1a0 0xfca000001160a 0x9ff097219

ptx sm_90 "atomic" "atom.global.add.noftz.bf16 %h0, [%l1], %h2"
 becomes 0xa0 0x60fe200078ec0ff 0xfffffffd04067812
 becomes 0xb0 0x1fe200078e0005 0xffff077224
 becomes 0xc0 0xfe200078ec0ff 0x204087812
 becomes 0xd0 0xfe200078e00ff 0x3254ff0a7424
 becomes 0xe0 0xfe40003800000 0xb000007945
 becomes 0xf0 0x162000c1e1900 0x4060b7981
 becomes 0x100 0x40fe20003f02070 0xff0800720c
 becomes 0x110 0xfc600078e00ff 0x808097824
 becomes 0x120 0x2fd20000000000 0x76100a087807
 becomes 0x130 0x20fca0000200000 0x200000000b0a7230
 becomes 0x140 0xfca000000000a 0x80b0d7216
 becomes 0x150 0xea400001ee10d 0xb060a73a9
 becomes 0x160 0x4fe20003f05070 0xb0a00720c
 becomes 0x170 0xfd800078e000a 0xffff0b7224
 becomes 0x180 0x1fea000383ffff 0xfffffffc00e80947
 becomes 0x190 0xfea0003800000 0x7941
 becomes 0x1a0 0xfca000001160a 0x9ff097219

ptx sm_90 "atomic" "atom.global.add.v2.f32 {%f0, %f1}, [%l2], {%f3, %f4}"
 becomes 0xb0 0x20ea800081ef5c4 0x6040479a3

ptx sm_90 "atomic" "atom.add.f32 %f0, [%l1], %f2"
 becomes 0xa0 0x20362000810f3c4 0x7040079a2
 becomes 0xb0 0xfe80003800000 0x1c000007945
 becomes 0xc0 0x2fea0003800000 0x680947
 becomes 0xd0 0xe640000000500 0x4ff73aa
 becomes 0xe0 0x2fea0003800000 0x288947
 becomes 0xf0 0xfe20003800000 0x7000017945
 becomes 0x100 0x1fce0000000f00 0x400047202
 becomes 0x110 0xe240000000800 0x4087984
 becomes 0x120 0x1fcc0000000000 0x807097221
 becomes 0x130 0xe240001800009 0x80409738d
 becomes 0x140 0x1fda0003f02070 0x10900780c
 becomes 0x150 0xfea000383ffff 0xfffffffc00ec8947
 becomes 0x160 0xfea0003800000 0x17941
 becomes 0x170 0x20fe200078e0008 0xffff007224
 becomes 0x180 0xfec0003800000 0x387947
 becomes 0x190 0xe640000000700 0x4ff73aa
 becomes 0x1a0 0x2fea0003800000 0x248947
 becomes 0x1b0 0x1fe20003800000 0x6000017945
 becomes 0x1c0 0xea40000100900 0x4087980
 becomes 0x1d0 0x4fcc0000000000 0x807097221
 becomes 0x1e0 0xea400019e0109 0x80409738b
 becomes 0x1f0 0x4fda0003f02070 0x10900780c
 becomes 0x200 0xfea000383ffff 0xfffffffc00ec8947
 becomes 0x210 0xfea0003800000 0x17941
 becomes 0x220 0x20fe200078e0008 0xffff007224
 becomes 0x230 0xfec0003800000 0xc7947
 becomes 0x240 0x20ea4000c101900 0x404007980
 becomes 0x250 0x4fca0000000000 0x7077221
 becomes 0x260 0x3e4000c101904 0x704007985
 becomes 0x270 0xfea0003800000 0x7941

ptx sm_90 "atomic" "atom.add.u64 %l0, [%l1], %l2"
 becomes 0xa0 0x21162000810e5c4 0x80406798a
 becomes 0xb0 0xfe80003800000 0x15000007945
 becomes 0xc0 0x1fea0003800000 0x4c0947
 becomes 0xd0 0xe240000000500 0x4ff73aa
 becomes 0xe0 0x1fea0003800000 0x348947
 becomes 0xf0 0xfe20003800000 0x9000017945
 becomes 0x100 0x2fce0000000f00 0x4000b7202
 becomes 0x110 0xe240000000a00 0xb047984
 becomes 0x120 0x21fca0007f1e0ff 0x408067210
 becomes 0x130 0xfcc00000e0605 0x109077824
 becomes 0x140 0xe240001800406 0x40b06738d
 becomes 0x150 0x1fc80003f02070 0x10600780c
 becomes 0x160 0xfda0003f02100 0xff0700720c
 becomes 0x170 0xfea000383ffff 0xfffffffc00e48947
 becomes 0x180 0xfea0003800000 0x17941
 becomes 0x190 0xfe400078e0004 0xffff067224
 becomes 0x1a0 0xfe200078e0005 0xffff077224
 becomes 0x1b0 0xfec0003800000 0x107947
 becomes 0x1c0 0x20ea4000c101b00 0x404067980
 becomes 0x1d0 0x4fca0007f1e0ff 0x608087210
 becomes 0x1e0 0xfca00000e0607 0x109097824
 becomes 0x1f0 0x1e6000c101b04 0x804007985
 becomes 0x200 0xfea0003800000 0x7941

ptx sm_90 "atomic" "atom.exch.b32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea8000c1ee1c4 0x70405798a

ptx sm_90 "atomic" "atom.cas.b64 %l0, [%l1], %l2, %l3"
 becomes 0xb0 0x21162000010e50a 0x80406738b
 becomes 0xc0 0xfe80003800000 0x8000007945
 becomes 0xd0 0x1fea0003800000 0x180947
 becomes 0xe0 0x20ea40000100b00 0x4067980
 becomes 0xf0 0x4fc80003f02070 0x80600720c
 becomes 0x100 0xfc80003f02100 0x90700720c
 becomes 0x110 0xfe40000000000 0x60a087207
 becomes 0x120 0xfca0000000000 0x70b097207
 becomes 0x130 0x1e40000100b08 0x4007385
 becomes 0x140 0xfea0003800000 0x7941

ptx sm_90 "atomic" "atom.relaxed.gpu.global.add.u32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea800081ee1c4 0x7040579a8

ptx sm_90 "atomic" "atom.acquire.gpu.global.add.u32 %r0, [%l1], %r2"
 becomes 0xa0 0x20ea800081ee1c4 0x7040579a8
 becomes 0xb0 0x4fe80002000000 0xff00798f

ptx sm_90 "atomic" "atom.release.gpu.global.add.u32 %r0, [%l1], %r2"
 becomes 0xa0 0xfec000000a000 0x7992
 becomes 0xb0 0xfc00000000000 0x79ab
 becomes 0xc0 0xfec0000000000 0x75ab
 becomes 0xd0 0x20ea800081ee1c4 0x7040579a8

ptx sm_90 "atomic" "atom.release.sys.global.add.u32 %r0, [%l1], %r2"
 becomes 0xa0 0xfec000000b000 0x7992
 becomes 0xb0 0xfc00000000000 0x79ab
 becomes 0xc0 0xfec0000000000 0x75ab
 becomes 0xd0 0x20ea800081f41c4 0x7040579a8

ptx sm_90 "atomic" "atom.acq_rel.gpu.global.add.f32 %f0, [%l1], %f2"
 becomes 0xa0 0xfec000000a000 0x7992
 becomes 0xb0 0xfc00000000000 0x79ab
 becomes 0xc0 0xfec0000000000 0x75ab
 becomes 0xd0 0x20ea800081ef3c4 0x7040579a3
 becomes 0xe0 0x4fe80002000000 0xff00798f

ptx sm_90 "atomic" "atom.acquire.gpu.global.cas.b32 %r0, [%l1], %r2, %r3"
 becomes 0xb0 0x20ea800001ee107 0x6040573a9
 becomes 0xc0 0x4fe80002000000 0xff00798f

ptx sm_90 "atomic" "atom.release.sys.global.cas.b32 %r0, [%l1], %r2, %r3"
 becomes 0xb0 0xfec000000b000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xfec0000000000 0x75ab
 becomes 0xe0 0x20ea800001f4107 0x6040573a9

ptx sm_90 "atomic" "atom.release.gpu.global.exch.b32 %r0, [%l1], %r2"
 becomes 0xa0 0xfec000000a000 0x7992
 becomes 0xb0 0xfc00000000000 0x79ab
 becomes 0xc0 0xfec0000000000 0x75ab
 becomes 0xd0 0x20ea8000c1ee1c4 0x7040579a8

ptx sm_90 "atomic" "atom.shared.max.s32 %r0, [%r1], %r2"
 becomes 0xa0 0x20e680001000200 0x50005738c

ptx sm_90 "atomic" "atom.shared.max.u32 %r0, [%r1], %r2"
 becomes 0xa0 0x20e680001000000 0x50005738c

ptx sm_90 "atomic" "atom.shared.inc.u32 %r0, [%r1], %r2"
 becomes 0xa0 0x20e680001800000 0x50005738c

ptx sm_90 "atomic" "atom.shared.and.b32 %r0, [%r1], %r2"
 becomes 0xa0 0x20e680002800000 0x50005738c

ptx sm_90 "atomic" "atom.shared.add.u64 %l0, [%r1], %l2"
 becomes 0xb0 0x21e240000000a00 0xb047984
 becomes 0xc0 0x1fca0007f1e0ff 0x408067210
 becomes 0xd0 0xfcc00000e0605 0x109077824
 becomes 0xe0 0xe240001800406 0x40b06738d
 becomes 0xf0 0x1fc80003f02070 0x10600780c
 becomes 0x100 0xfda0003f02100 0xff0700720c
 becomes 0x110 0x2fea000383ffff 0xfffffffc00e48947
 becomes 0x120 0xfea0003800000 0x7941

ptx sm_90 "atomic" "atom.shared.add.f64 %d0, [%r1], %d2"
 becomes 0xb0 0x21e240000000a00 0x7087984
 becomes 0xc0 0x1fd40000000008 0x40a7229
 becomes 0xd0 0xe24000180040a 0x8070a738d
 becomes 0xe0 0x1fc80003f02070 0x10a00780c
 becomes 0xf0 0xfda0003f02100 0xff0b00720c
 becomes 0x100 0x2fea000383ffff 0xfffffffc00e88947
 becomes 0x110 0xfea0003800000 0x7941

ptx sm_90 "atomic" "atom.shared::cluster.add.u32 %r0, [%r1], %r2"
 becomes 0xa0 0xe220000002f00 0x97919
 becomes 0xb0 0x20fe40000000f00 0x400047202
 becomes 0xc0 0x1fcc0000000f00 0x900057202
 becomes 0xd0 0xea800001ee100 0x70405738a

ptx sm_90 "atomic" "red.add.u32 [%l0], %r1"
 becomes 0xa0 0x20fe200081ee1c4 0x704ff798a

ptx sm_90 "atomic" "red.global.add.u32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c10e184 0x70400798e

ptx sm_90 "atomic" "red.global.min.s32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c90e384 0x70400798e

ptx sm_90 "atomic" "red.global.and.b32 [%l0], %r1"
 becomes 0xa0 0x20fe2000e90e184 0x70400798e

ptx sm_90 "atomic" "red.global.add.noftz.f16x2 [%l0], %r1"
 becomes 0xa0 0x20fe2000c10e184 0x7040079a6

ptx sm_90 "atomic" "red.global.add.f32 [%l0], %f1"
 becomes 0xa0 0x20fe2000c10f384 0x7040079a6

ptx sm_90 "atomic" "red.global.add.f64 [%l0], %d1"
 becomes 0xa0 0x20fe2000c10ff84 0x6040079a6

ptx sm_90 "atomic" "red.global.add.v2.f32 [%l0], {%f1, %f2}"
 becomes 0xb0 0x20fe2000c10f584 0x6040079a6

ptx sm_90 "atomic" "red.shared.add.u32 [%r0], %r1"
 becomes 0xa0 0x20fe20000000000 0x500ff738c

ptx sm_90 "atomic" "red.shared.add.u32 [%r0], 1"
 becomes 0x90 0x20fe2000d80003f 0xff7f8c

ptx sm_90 "atomic" "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.add.u32 [%r0], %r1, [%r2]"
 becomes 0xb0 0x20fe2000800013f 0x4007dbe

ptx sm_90 "atomic" "red.global.max.s32 [%l0], %r1"
 becomes 0xa0 0x20fe2000d10e384 0x70400798e

ptx sm_90 "atomic" "red.global.max.u32 [%l0], %r1"
 becomes 0xa0 0x20fe2000d10e184 0x70400798e

ptx sm_90 "atomic" "red.global.or.b32 [%l0], %r1"
 becomes 0xa0 0x20fe2000f10e184 0x70400798e

ptx sm_90 "atomic" "red.global.add.u64 [%l0], %l1"
 becomes 0xa0 0x20fe2000c10e584 0x60400798e

ptx sm_90 "atomic" "red.global.add.noftz.f16 [%l0], %h1"
 becomes 0xa0 0x67fe200078ec0ff 0xfffffffd04027812
 becomes 0xb0 0xfe200078e0005 0xffff037224
 becomes 0xc0 0xfc800078ec0ff 0x204067812
 becomes 0xd0 0x162000c1e1900 0x402077981
 becomes 0xe0 0xfe20003f02070 0xff0600720c
 becomes 0xf0 0xfca00078e00ff 0x3254ff067424
 becomes 0x100 0xfce0000000000 0x761006067807
 becomes 0x110 0x20fca0000000000 0x2000000007087230
 becomes 0x120 0xfca0000000008 0x607097216
 becomes 0x130 0xea400001ee109 0x7020873a9
 becomes 0x140 0x4fe20003f05070 0x70800720c
 becomes 0x150 0xfd800078e0008 0xffff077224
 becomes 0x160 0x1fea000383ffff 0xfffffffc00e80947

ptx sm_90 "atomic" "red.global.add.noftz.bf16x2 [%l0], %r1"
 becomes 0xa0 0x20fe2000c10e784 0x7040079a6

ptx sm_90 "atomic" "red.global.add.v4.f32 [%l0], {%f1, %f2, %f3, %f4}"
 becomes 0xd0 0x20fe2000c10f784 0x8040079a6

ptx sm_90 "atomic" "red.global.add.noftz.v4.f16x2 [%l0], {%r1, %r2, %r3, %r4}"
 becomes 0xd0 0x20fe2000c10e584 0x8040079a6

ptx sm_90 "atomic" "red.global.add.noftz.v4.bf16x2 [%l0], {%r1, %r2, %r3, %r4}"
 becomes 0xd0 0x20fe2000c10eb84 0x8040079a6

ptx sm_90 "atomic" "red.relaxed.gpu.global.add.s32 [%l0], %r1"
 becomes 0xa0 0x20fe2000c10e384 0x70400798e

ptx sm_90 "atomic" "red.release.gpu.global.add.s32 [%l0], %r1"
 becomes 0xa0 0xfec000000a000 0x7992
 becomes 0xb0 0xfc00000000000 0x79ab
 becomes 0xc0 0xfec0000000000 0x75ab
 becomes 0xd0 0x20fe2000c10e384 0x70400798e

ptx sm_90 "atomic" "red.release.sys.global.add.s32 [%l0], %r1"
 becomes 0xa0 0xfec000000b000 0x7992
 becomes 0xb0 0xfc00000000000 0x79ab
 becomes 0xc0 0xfec0000000000 0x75ab
 becomes 0xd0 0x20fe2000c114384 0x70400798e

ptx sm_90 "atomic" "red.shared.add.f32 [%r0], %f1"
 becomes 0xa0 0x27e240000000800 0x27984
 becomes 0xb0 0x1fcc0000000000 0x205037221
 becomes 0xc0 0xe240001800003 0x20003738d
 becomes 0xd0 0x1fda0003f02070 0x10300780c
 becomes 0xe0 0xfea000383ffff 0xfffffffc00ec8947

ptx sm_90 "atomic" "red.shared.max.s32 [%r0], %r1"
 becomes 0xa0 0x20fe20001000200 0x500ff738c

ptx sm_90 "warp" "shfl.sync.idx.b32 %r0, %r1, %r2, 31, -1"
 becomes 0xa0 0x20e6800000e0000 0x1f0500057589

ptx sm_90 "warp" "shfl.sync.up.b32 %r0, %r1, %r2, 31, -1"
 becomes 0xa0 0x20e6800000e0000 0x4001f0500057589

ptx sm_90 "warp" "shfl.sync.down.b32 %r0, %r1, %r2, 31, -1"
 becomes 0xa0 0x20e6800000e0000 0x8001f0500057589

ptx sm_90 "warp" "shfl.sync.bfly.b32 %r0, %r1, %r2, 31, -1"
 becomes 0xa0 0x20e6800000e0000 0xc001f0500057589

ptx sm_90 "warp" "shfl.sync.down.b32 %r0|%p1, %r2, 1, 31, -1"
 becomes 0x90 0x21e280000000000 0x8201f0000057f89

ptx sm_90 "warp" "shfl.sync.idx.b32 %r0, %r1, %r2, %r3, %r4"
 becomes 0xc0 0x20fea0003800000 0x7007348
 becomes 0xd0 0xe6800000e0004 0x500057389

ptx sm_90 "warp" "shfl.sync.bfly.b32 %r0, %r1, 16, 31, -1"
 becomes 0x90 0x21e2800000e0000 0xe001f0000057f89

ptx sm_90 "warp" "shfl.sync.idx.b32 %r0, %r1, 0, 31, -1"
 becomes 0x90 0x21e2800000e0000 0x1fff00057589

ptx sm_90 "warp" "shfl.sync.up.b32 %r0|%p1, %r2, 1, 0, -1"
 becomes 0x90 0x21e2800000000ff 0x420000000057989

ptx sm_90 "warp" "vote.sync.all.pred %p0, %p1, -1"
 becomes 0xa0 0xfda0000000000 0xff7806

ptx sm_90 "warp" "vote.sync.any.pred %p0, %p1, -1"
 becomes 0xa0 0xfda0000000100 0xff7806

ptx sm_90 "warp" "vote.sync.uni.pred %p0, %p1, -1"
 becomes 0xa0 0xfda0000000200 0xff7806

ptx sm_90 "warp" "vote.sync.ballot.b32 %r0, %p1, -1"
 becomes 0xa0 0x1fca00000e0100 0x57806

ptx sm_90 "warp" "activemask.b32 %r0"
 becomes 0x80 0x1fca00038e0100 0x57806

ptx sm_90 "warp" "match.any.sync.b32 %r0, %r1, -1"
 becomes 0x90 0x21e2400000e8000 0x573a1

ptx sm_90 "warp" "match.any.sync.b64 %r0, %l1, -1"
 becomes 0x90 0x20e6400000e8200 0x40573a1

ptx sm_90 "warp" "match.all.sync.b32 %r0|%p1, %r2, -1"
 becomes 0x90 0x21e240000000000 0x573a1

ptx sm_90 "warp" "match.all.sync.b64 %r0|%p1, %l2, -1"
 becomes 0x90 0x20e640000000200 0x40573a1

ptx sm_90 "warp" "redux.sync.add.s32 %r0, %r1, -1"
 becomes 0x90 0x20e24000000c200 0x673c4
 becomes 0xa0 0x1fca000f8e00ff 0x6ff057e24

ptx sm_90 "warp" "redux.sync.min.s32 %r0, %r1, -1"
 becomes 0x90 0x20e240000010200 0x673c4
 becomes 0xa0 0x1fca000f8e00ff 0x6ff057e24

ptx sm_90 "warp" "redux.sync.max.u32 %r0, %r1, -1"
 becomes 0x90 0x20e240000014000 0x673c4
 becomes 0xa0 0x1fca000f8e00ff 0x6ff057e24

ptx sm_90 "warp" "redux.sync.and.b32 %r0, %r1, -1"
 becomes 0x90 0x20e240000000000 0x673c4
 becomes 0xa0 0x1fca000f8e00ff 0x6ff057e24

ptx sm_90 "warp" "redux.sync.or.b32 %r0, %r1, -1"
 becomes 0x90 0x20e240000004000 0x673c4
 becomes 0xa0 0x1fca000f8e00ff 0x6ff057e24

ptx sm_90 "warp" "redux.sync.xor.b32 %r0, %r1, -1"
 becomes 0x90 0x20e240000008000 0x673c4
 becomes 0xa0 0x1fca000f8e00ff 0x6ff057e24

ptx sm_90 "warp" "redux.sync.add.u32 %r0, %r1, -1"
 becomes 0x90 0x20e24000000c000 0x673c4
 becomes 0xa0 0x1fca000f8e00ff 0x6ff057e24

ptx sm_90 "warp" "redux.sync.max.s32 %r0, %r1, -1"
 becomes 0x90 0x20e240000014200 0x673c4
 becomes 0xa0 0x1fca000f8e00ff 0x6ff057e24

ptx sm_90 "warp" "redux.sync.min.u32 %r0, %r1, -1"
 becomes 0x90 0x20e240000010000 0x673c4
 becomes 0xa0 0x1fca000f8e00ff 0x6ff057e24

ptx sm_90 "warp" "elect.sync %r0|%p1, -1"
 becomes 0x80 0xfe40003800000 0x6782f
 becomes 0x90 0x1fca000f8e00ff 0x6ff057e24

ptx sm_90 "warp" "bar.warp.sync %r0"
 becomes 0x90 0x20fea0003800000 0x7348

ptx sm_90 "warp" "bar.warp.sync -1"
 becomes 0x80 0xfe20000000000 0x7918

ptx sm_90 "barrier" "bar.sync 0"
 becomes 0x80 0xfec0000010000 0x7b1d

ptx sm_90 "barrier" "bar.sync 1, 64"
 becomes 0x80 0xfec0000010000 0x41000000007b1d

ptx sm_90 "barrier" "bar.sync %r0, %r1"
 becomes 0xa0 0x20fc800000006ff 0x1005057819
 becomes 0xb0 0xfca00078ef800 0xf05057812
 becomes 0xc0 0x3e40000010000 0x50000731d
 becomes 0xd0 0x2fc800000016ff 0x1005057819

ptx sm_90 "barrier" "bar.arrive 1, 64"
 becomes 0x80 0xfec0000002000 0x41000000007b1d

ptx sm_90 "barrier" "barrier.sync 0"
 becomes 0x80 0xfec0000010000 0x7b1d

ptx sm_90 "barrier" "bar.red.popc.u32 %r0, 0, %p1"
 becomes 0xa0 0xfec0000014000 0x7b1d
 becomes 0xb0 0x1e2800000e4000 0x5731c

ptx sm_90 "barrier" "bar.red.and.pred %p0, 0, %p1"
 becomes 0xa0 0xfec0000014400 0x7b1d
 becomes 0xb0 0xe640000004000 0xff731c

ptx sm_90 "barrier" "bar.red.or.pred %p0, 0, %p1"
 becomes 0xa0 0xfec0000014800 0x7b1d
 becomes 0xb0 0xe640000004000 0xff731c

ptx sm_90 "barrier" "bar.sync %r0"
 becomes 0x90 0x20fec0000010000 0x751d

ptx sm_90 "barrier" "bar.sync %r0, 128"
 becomes 0x90 0x20fec0000010000 0x200000000751d

ptx sm_90 "barrier" "bar.sync 1, %r0"
 becomes 0x90 0x20fec0000010000 0x4000000000791d

ptx sm_90 "barrier" "bar.arrive %r0, %r1"
 becomes 0xa0 0x20fc800000006ff 0x1005057819
 becomes 0xb0 0xfca00078ef800 0xf05057812
 becomes 0xc0 0x3ec0000002000 0x50000731d
 becomes 0xd0 0x2fe200000016ff 0x1005057819

ptx sm_90 "barrier" "bar.cta.sync 0"
 becomes 0x80 0xfec0000010000 0x7b1d

ptx sm_90 "barrier" "barrier.cluster.arrive"
 becomes 0x80 0xe640000000800 0x5000ff007b82
 becomes 0x90 0x2fda0003f02070 0x10000780c
 becomes 0xa0 0xfea0003800000 0x148947
 becomes 0xb0 0xfec000000a000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xff00000000000 0x75ab
 becomes 0xe0 0xfe20008000000 0x79c7
 becomes 0xf0 0xfea0003800000 0x47947
 becomes 0x100 0xfe20000000000 0x7918

ptx sm_90 "barrier" "barrier.cluster.arrive.relaxed"
 becomes 0x80 0xe640000000800 0x5000ff007b82
 becomes 0x90 0x2fda0003f02070 0x10000780c
 becomes 0xa0 0xfea0003800000 0x88947
 becomes 0xb0 0xfe20008000000 0x79c7
 becomes 0xc0 0xfea0003800000 0x47947
 becomes 0xd0 0xfe20000000000 0x7918

ptx sm_90 "barrier" "barrier.cluster.wait"
 becomes 0x80 0xe640000000800 0x5000ff007b82
 becomes 0x90 0x2fda0003f02070 0x10000780c
 becomes 0xa0 0xfea0003800000 0xc8947
 becomes 0xb0 0xfe20008000000 0x7dc7
 becomes 0xc0 0xfe20002000000 0xff00798f
 becomes 0xd0 0xfea0003800000 0x47947
 becomes 0xe0 0xfec0000010000 0x7b1d

ptx sm_90 "barrier" "barrier.cluster.arrive.aligned"
 becomes 0x80 0xe640000000800 0x5000ff007b82
 becomes 0x90 0x2fda0003f02070 0x10000780c
 becomes 0xa0 0xfea0003800000 0x148947
 becomes 0xb0 0xfec000000a000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xff00000000000 0x75ab
 becomes 0xe0 0xfe20008000000 0x79c7
 becomes 0xf0 0xfea0003800000 0x47947
 becomes 0x100 0xfe20000000000 0x7918

ptx sm_90 "barrier" "barrier.cluster.wait.aligned"
 becomes 0x80 0xe640000000800 0x5000ff007b82
 becomes 0x90 0x2fda0003f02070 0x10000780c
 becomes 0xa0 0xfea0003800000 0xc8947
 becomes 0xb0 0xfe20008000000 0x7dc7
 becomes 0xc0 0xfe20002000000 0xff00798f
 becomes 0xd0 0xfea0003800000 0x47947
 becomes 0xe0 0xfec0000010000 0x7b1d

ptx sm_90 "barrier" "barrier.sync.aligned 0"
 becomes 0x80 0xfec0000010000 0x7b1d

ptx sm_90 "barrier" "barrier.sync 1, 128"
 becomes 0x80 0xfec0000010000 0x42000000007b1d

ptx sm_90 "barrier" "barrier.arrive 1, 128"
 becomes 0x80 0xfec0000002000 0x42000000007b1d

ptx sm_90 "barrier" "barrier.cta.red.popc.aligned.u32 %r0, 1, 128, %p1"
 becomes 0xa0 0xfec0000014000 0x42000000007b1d
 becomes 0xb0 0x1e2800000e4000 0x5731c

ptx sm_90 "barrier" "barrier.cluster.arrive.release.aligned"
 becomes 0x80 0xe640000000800 0x5000ff007b82
 becomes 0x90 0x2fda0003f02070 0x10000780c
 becomes 0xa0 0xfea0003800000 0x148947
 becomes 0xb0 0xfec000000a000 0x7992
 becomes 0xc0 0xfc00000000000 0x79ab
 becomes 0xd0 0xff00000000000 0x75ab
 becomes 0xe0 0xfe20008000000 0x79c7
 becomes 0xf0 0xfea0003800000 0x47947
 becomes 0x100 0xfe20000000000 0x7918

ptx sm_90 "barrier" "barrier.cluster.arrive.relaxed.aligned"
 becomes 0x80 0xe640000000800 0x5000ff007b82
 becomes 0x90 0x2fda0003f02070 0x10000780c
 becomes 0xa0 0xfea0003800000 0x88947
 becomes 0xb0 0xfe20008000000 0x79c7
 becomes 0xc0 0xfea0003800000 0x47947
 becomes 0xd0 0xfe20000000000 0x7918

ptx sm_90 "barrier" "barrier.cluster.wait.acquire.aligned"
 becomes 0x80 0xe640000000800 0x5000ff007b82
 becomes 0x90 0x2fda0003f02070 0x10000780c
 becomes 0xa0 0xfea0003800000 0xc8947
 becomes 0xb0 0xfe20008000000 0x7dc7
 becomes 0xc0 0xfe20002000000 0xff00798f
 becomes 0xd0 0xfea0003800000 0x47947
 becomes 0xe0 0xfec0000010000 0x7b1d

ptx sm_90 "barrier" "membar.cta"
 becomes 0x80 0xfec0000000000 0x7992

ptx sm_90 "barrier" "membar.gl"
 becomes 0x80 0xfec0000002000 0x7992
 becomes 0x90 0xfc00000000000 0x79ab
 becomes 0xa0 0xfec0000000000 0x75ab
 becomes 0xb0 0xfe20002000000 0xff00798f

ptx sm_90 "barrier" "membar.sys"
 becomes 0x80 0xfec0000003000 0x7992
 becomes 0x90 0xfc00000000000 0x79ab
 becomes 0xa0 0xfec0000000000 0x75ab
 becomes 0xb0 0xfe20002000000 0xff00798f

ptx sm_90 "barrier" "membar.proxy.alias"
 becomes 0x80 0xfe40000000800 0x6300003e7ab9
 becomes 0x90 0xfc80008003000 0xff3e3e7883
 becomes 0xa0 0xfd2000f80c03f 0x13e3f7892
 becomes 0xb0 0xfea000b800000 0x108047547
 becomes 0xc0 0xfec0000002000 0x7992
 becomes 0xd0 0xfea000b800000 0x100047547
 becomes 0xe0 0xfec0000003000 0x7992
 becomes 0xf0 0xfe20002000000 0xff00798f
 becomes 0x100 0xfe20008003000 0xff3e007884

ptx sm_90 "barrier" "fence.sc.cta"
 becomes 0x80 0xfec0000000000 0x7992

ptx sm_90 "barrier" "fence.sc.cluster"
 becomes 0x80 0xfec0000002000 0x7992
 becomes 0x90 0xfc00000000000 0x79ab
 becomes 0xa0 0xfec0000000000 0x75ab
 becomes 0xb0 0xfe20002000000 0xff00798f

ptx sm_90 "barrier" "fence.sc.gpu"
 becomes 0x80 0xfec0000002000 0x7992
 becomes 0x90 0xfc00000000000 0x79ab
 becomes 0xa0 0xfec0000000000 0x75ab
 becomes 0xb0 0xfe20002000000 0xff00798f

ptx sm_90 "barrier" "fence.sc.sys"
 becomes 0x80 0xfec0000003000 0x7992
 becomes 0x90 0xfc00000000000 0x79ab
 becomes 0xa0 0xfec0000000000 0x75ab
 becomes 0xb0 0xfe20002000000 0xff00798f

ptx sm_90 "barrier" "fence.acq_rel.cta"
 becomes 0x80 0x3ec0000008000 0x7992
 becomes 0x90 0x3ffe20000000000 0x7918

ptx sm_90 "barrier" "fence.acq_rel.cluster"
 becomes 0x80 0xfec000000a000 0x7992
 becomes 0x90 0xfc00000000000 0x79ab
 becomes 0xa0 0xfec0000000000 0x75ab
 becomes 0xb0 0x3ffe20002000000 0xff00798f

ptx sm_90 "barrier" "fence.acq_rel.gpu"
 becomes 0x80 0xfec000000a000 0x7992
 becomes 0x90 0xfc00000000000 0x79ab
 becomes 0xa0 0xfec0000000000 0x75ab
 becomes 0xb0 0x3ffe20002000000 0xff00798f

ptx sm_90 "barrier" "fence.acq_rel.sys"
 becomes 0x80 0xfec000000b000 0x7992
 becomes 0x90 0xfc00000000000 0x79ab
 becomes 0xa0 0xfec0000000000 0x75ab
 becomes 0xb0 0x3ffe20002000000 0xff00798f

ptx sm_90 "barrier" "fence.proxy.alias"
 becomes 0x80 0xfe40000000800 0x6300003e7ab9
 becomes 0x90 0xfc80008003000 0xff3e3e7883
 becomes 0xa0 0xfd2000f80c03f 0x13e3f7892
 becomes 0xb0 0xfea000b800000 0x108047547
 becomes 0xc0 0xfec0000002000 0x7992
 becomes 0xd0 0xfea000b800000 0x100047547
 becomes 0xe0 0xfec0000003000 0x7992
 becomes 0xf0 0xfe20002000000 0xff00798f
 becomes 0x100 0xfe20008003000 0xff3e007884

ptx sm_90 "barrier" "fence.proxy.async"
 becomes 0x80 0xfec000000a000 0x7992
 becomes 0x90 0xfe20000000000 0x73c6

ptx sm_90 "barrier" "fence.proxy.async.shared::cta"
 becomes 0x80 0x3ec0000008000 0x7992
 becomes 0x90 0x2fe20000000000 0x73c6

ptx sm_90 "barrier" "fence.proxy.async.global"
 becomes 0x80 0xfe20000000100 0x73c6

ptx sm_90 "barrier" "fence.proxy.tensormap::generic.release.gpu"
 becomes 0x80 0xfec000000a000 0x7992
 becomes 0x90 0xfc00000000000 0x79ab
 becomes 0xa0 0xfec0000000000 0x75ab

ptx sm_90 "barrier" "fence.proxy.tensormap::generic.acquire.gpu [%w0], 128"
 becomes 0xb0 0xfc80000000000 0x3f0000791a
 becomes 0xc0 0x5e20008000000 0x40079b9
 becomes 0xd0 0x7e40000000000 0x79b7
 becomes 0xe0 0x8fe20000000000 0x7918

ptx sm_90 "barrier" "fence.mbarrier_init.release.cluster"
 becomes 0x80 0xfe20000000000 0x7918

ptx sm_90 "barrier" "fence.acquire.sync_restrict::shared::cluster.cluster"
 becomes 0x80 0x3ffe20000000000 0x7918

ptx sm_90 "barrier" "fence.release.sync_restrict::shared::cta.cluster"
 becomes 0x80 0x3ec0000008000 0x7992
 becomes 0x90 0x2fe20000000000 0x73c6

ptx sm_90 "barrier" "fence.proxy.async.shared::cluster"
 becomes 0x80 0xfec000000a000 0x7992
 becomes 0x90 0xfe20000000000 0x73c6

ptx sm_90 "barrier" "fence.proxy.tensormap::generic.release.sys"
 becomes 0x80 0xfec000000b000 0x7992
 becomes 0x90 0xfc00000000000 0x79ab
 becomes 0xa0 0xfec0000000000 0x75ab

ptx sm_90 "barrier" "griddepcontrol.wait"
 becomes 0x80 0xfe20000000000 0x782e

ptx sm_90 "barrier" "griddepcontrol.launch_dependents"
 becomes 0x80 0xfe20000000000 0x782d

ptx sm_90 "control" "@%p0 bra done"
 becomes 0xb0 0xfe80003800000 0x8000007945
 becomes 0xc0 0x1fea0003800000 0x180947
 becomes 0xe0 0xfea0003800000 0x7946

ptx sm_90 "control" "@%p0 bra.uni done"
 becomes 0xb0 0xfea0003800000 0x200947
 becomes 0xc0 0x1fe20003800000 0x7000007945
 becomes 0xe0 0xfea0003800000 0x7946

ptx sm_90 "control" "brx.idx %r0, targets"
 becomes 0x90 0x20fc800078e00ff 0x400007824
 becomes 0xa0 0x3e240000000800 0x80000000027b82
 becomes 0xb0 0x1fc80000011402 0x1fff037819
 becomes 0xc0 0xfea000383ffff 0xfffffffc02cc7949

ptx sm_90 "control" "call %l0, (), signature"
 becomes 0x90 0xfe20000000f00 0xc000147802
 becomes 0xa0 0xfce00078e00ff 0xff157424
 becomes 0xb0 0x21fea0003c3ffff 0xfffffffc02d07344

ptx sm_90 "control" "@%p0 exit"
 becomes 0xa0 0xfea0003800000 0x94d

ptx sm_90 "control" "@%p0 trap"
 becomes 0xa0 0xfea0003800000 0x894d
 becomes 0xb0 0x1fe20000300000 0x40000795c

ptx sm_90 "control" "brkpt"
 becomes 0x80 0xfe20000300000 0x40000795c

ptx sm_90 "control" "nanosleep.u32 %r0"
 becomes 0x90 0x20fea0003800000 0x735d

ptx sm_90 "control" "nanosleep.u32 100"
 becomes 0x80 0xfea0003800000 0x640000795d

ptx sm_90 "control" "pmevent 3"
 becomes 0x80 0xfe20003800000 0x800007801

ptx sm_90a "control" "setmaxnreg.inc.sync.aligned.u32 232"
 becomes 0x80 0xfd00000000000 0x7918
 becomes 0x90 0xe640008000600 0xe8000079c8
 becomes 0xa0 0x2fda0003f0f008 0x781c
 becomes 0xb0 0x1fea000383ffff 0xfffffffc00f08947

ptx sm_90a "control" "setmaxnreg.dec.sync.aligned.u32 40"
 becomes 0x80 0xfd00000000000 0x7918
 becomes 0x90 0x1fc000080e0500 0x28000079c8

ptx sm_90 "control" "@%p0 ret"
 becomes 0xa0 0xfea0003800000 0x94d

ptx sm_90 "texture" "tex.1d.v4.f32.s32 {%f0, %f1, %f2, %f3}, [%w4, {%r5}]"
 becomes 0xb0 0xfe40008000000 0x3f00057c82
 becomes 0xc0 0x11f6400089e0f06 0x4ff00047f66

ptx sm_90 "texture" "tex.1d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5}]"
 becomes 0xb0 0xfe200078e00ff 0xc2000000ff067424
 becomes 0xc0 0xfe20008000000 0x3f00057c82
 becomes 0xd0 0x1fcc00078e00ff 0xffff057224
 becomes 0xe0 0x10f6400099e0f06 0x2000040604047f60

ptx sm_90 "texture" "tex.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}]"
 becomes 0xc0 0xfe200078e00ff 0xc2000000ff067424
 becomes 0xd0 0xfca0008000000 0x3f00057c82
 becomes 0xe0 0x11f6400099e0f06 0x2000040604047f60

ptx sm_90 "texture" "tex.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%l4, {%f5, %f6}]"
 becomes 0xb0 0xfe20003f0f070 0x781c
 becomes 0xc0 0xfe400078e00ff 0xc2000000ff007424
 becomes 0xd0 0xfd400078e00ff 0xffff057224
 becomes 0xe0 0xfe40000f21472 0x781c
 becomes 0xf0 0x10fd00000020000 0x40602ca
 becomes 0x100 0xfe40000f21472 0x781c
 becomes 0x110 0xfda0000120000 0x50702ca
 becomes 0x120 0x2336200099e0f0a 0x2000060006089f60
 becomes 0x130 0xfda0000f0f070 0x81c
 becomes 0x140 0xfea000393ffff 0xfffffffd00e40947

ptx sm_90 "texture" "tex.2d.v4.u32.s32 {%r0, %r1, %r2, %r3}, [%w4, {%r5, %r6}]"
 becomes 0xc0 0xfe40008000000 0x3f00057c82
 becomes 0xd0 0x11f6400089e0f06 0x200004ff04047f66

ptx sm_90 "texture" "tex.2d.v2.f16x2.f32 {%r0, %r1}, [%w2, {%f3, %f4}]"
 becomes 0xc0 0xfe200078e00ff 0xc2000000ff067424
 becomes 0xd0 0xfca0008000000 0x3f00057c82
 becomes 0xe0 0x11f6400099e0f04 0x2000040604067f60
 becomes 0xf0 0x20fe400000000ff 0x60707723e
 becomes 0x100 0xfc600000000ff 0x40509723e

ptx sm_90 "texture" "tex.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}|%p4, [%w5, {%f6, %f7}]"
 becomes 0xc0 0xfe200078e00ff 0xc2000000ff067424
 becomes 0xd0 0xfca0008000000 0x3f00057c82
 becomes 0xe0 0x11f640009900f06 0x2000040604047f60

ptx sm_90 "texture" "tex.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}], {%r7, %r8}"
 becomes 0xe0 0x11fe200078e00ff 0x1006077824
 becomes 0xf0 0xfe20008000000 0x3f00057c82
 becomes 0x100 0xfc600078e00ff 0xc2000000ff067424
 becomes 0x110 0xfcc00078ee200 0xf007077812
 becomes 0x120 0xf6400099e1f06 0x2000040604047f60

ptx sm_90 "texture" "tex.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}], %f7"
 becomes 0xd0 0xfe200078e00ff 0xc2000000ff087424
 becomes 0xe0 0xfc60008000000 0x3f00057c82
 becomes 0xf0 0x11f6400099e4f06 0x2000040804047f60

ptx sm_90 "texture" "tex.3d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6, %f7, %f8}]"
 becomes 0xe0 0x1fe200078e00ff 0xc2000000ff077424
 becomes 0xf0 0xfca0008000000 0x3f00057c82
 becomes 0x100 0x10f6400099e0f06 0x4000040704047f60

ptx sm_90 "texture" "tex.cube.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6, %f7, %f8}]"
 becomes 0xe0 0x11fe20007800200 0x4000000500077209
 becomes 0xf0 0xfc60008000000 0x3f00057c82
 becomes 0x100 0xfc80007800200 0x704087209
 becomes 0x110 0xe240000001000 0x800077308
 becomes 0x120 0x81fe20000400000 0x7050d7220
 becomes 0x130 0xfe200000001ff 0xc2000000ff057435
 becomes 0x140 0x80fe20000400000 0x7000c7220
 becomes 0x150 0xfd00000400000 0x7040e7220
 becomes 0x160 0xf6400099e0f06 0x600004050c047f60

ptx sm_90 "texture" "tex.a2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%r5, %r6, %r7, %r8}]"
 becomes 0xe0 0x1fe200078e00ff 0xc2000000ff077424
 becomes 0xf0 0x10fe20003fe0000 0xffff00047848
 becomes 0x100 0xfca0008000000 0x3f00057c82
 becomes 0x110 0xf6400099e0f06 0xa000040704047f60

ptx sm_90 "texture" "tex.2dms.v4.f32.s32 {%f0, %f1, %f2, %f3}, [%w4, {%r5, %r6, %r7, %r8}]"
 becomes 0xe0 0xfe40008000000 0x3f00057c82
 becomes 0xf0 0x11f6400089e4f06 0x2000040004047f66

ptx sm_90 "texture" "tex.level.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}], %f7"
 becomes 0xd0 0xfe40008000000 0x3f00057c82
 becomes 0xe0 0x11f6400099e0f06 0x2000040004047f60

ptx sm_90 "texture" "tex.grad.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}], {%f7, %f8}, {%f9, %f10}"
 becomes 0x100 0xfe40008000000 0x3f00057c82
 becomes 0x110 0x10f6400081e0f08 0x2000040804047f6c

ptx sm_90 "texture" "tex.1d.v4.u32.s32 {%r0, %r1, %r2, %r3}, [%w4, {%r5}]"
 becomes 0xb0 0xfe40008000000 0x3f00057c82
 becomes 0xc0 0x11f6400089e0f06 0x4ff00047f66

ptx sm_90 "texture" "tex.2d.v4.u32.f32 {%r0, %r1, %r2, %r3}, [%w4, {%f5, %f6}]"
 becomes 0xc0 0xfe200078e00ff 0xc2000000ff067424
 becomes 0xd0 0xfca0008000000 0x3f00057c82
 becomes 0xe0 0x11f6400099e0f06 0x2000040604047f60

ptx sm_90 "texture" "tex.level.3d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6, %f7, %f8}], %f9"
 becomes 0xf0 0xfe40008000000 0x3f00057c82
 becomes 0x100 0x10f6400099e0f06 0x4000040704047f60

ptx sm_90 "texture" "tld4.r.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}]"
 becomes 0xc0 0xfe40008000000 0x3f00057c82
 becomes 0xd0 0x11f6400081e0f06 0x200004ff04047f63

ptx sm_90 "texture" "tld4.a.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}]"
 becomes 0xc0 0xfe40008000000 0x3f00057c82
 becomes 0xd0 0x11f6400099e0f06 0x200004ff04047f63

ptx sm_90 "texture" "tld4.g.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}]"
 becomes 0xc0 0xfe40008000000 0x3f00057c82
 becomes 0xd0 0x11f6400089e0f06 0x200004ff04047f63

ptx sm_90 "texture" "tld4.b.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%w4, {%f5, %f6}]"
 becomes 0xc0 0xfe40008000000 0x3f00057c82
 becomes 0xd0 0x11f6400091e0f06 0x200004ff04047f63

ptx sm_90 "texture" "tld4.b.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%l4, {%f5, %f6}]"
 becomes 0xb0 0xfe20003f0f070 0x781c
 becomes 0xc0 0xfd800078e00ff 0xffff057224
 becomes 0xd0 0xfe40000f21472 0x781c
 becomes 0xe0 0x10fd00000020000 0x40602ca
 becomes 0xf0 0xfe40000f21472 0x781c
 becomes 0x100 0xfda0000120000 0x50702ca
 becomes 0x110 0x2336200091e0f0a 0x200006ff06089f63
 becomes 0x120 0xfda0000f0f070 0x81c
 becomes 0x130 0xfea000393ffff 0xfffffffd00e40947

ptx sm_90 "texture" "txq.width.b32 %r0, [%w1]"
 becomes 0xa0 0x1fe200078e00ff 0xffff057224
 becomes 0xb0 0xfca0008000000 0x3f00057c82
 becomes 0xc0 0xf6400080001ff 0x40005057f6f

ptx sm_90 "texture" "txq.num_mipmap_levels.b32 %r0, [%w1]"
 becomes 0xa0 0xfe40000000000 0x47882
 becomes 0xb0 0xfc6000f8e0206 0x2c040674a4
 becomes 0xc0 0xfe40000000a00 0x3c0000047ab9
 becomes 0xd0 0xfc8000ff1e03f 0x406067290
 becomes 0xe0 0xfe400087fe43f 0x53f047290
 becomes 0xf0 0xfc8000f8e00ff 0x6ff047e24
 becomes 0x100 0x1fcc000f8e00ff 0x4ff057e24
 becomes 0x110 0xea8000c1e9900 0x804057981

ptx sm_90 "texture" "txq.height.b32 %r0, [%w1]"
 becomes 0xa0 0x1fe200078e00ff 0xffff057224
 becomes 0xb0 0xfca0008000000 0x3f00057c82
 becomes 0xc0 0xf6400080002ff 0x40005057f6f

ptx sm_90 "surface" "suld.b.1d.b32.trap {%r0}, [%w1, {%r2}]"
 becomes 0xb0 0x11f6400081ea900 0x1000040000057f99

ptx sm_90 "surface" "suld.b.1d.b32.clamp {%r0}, [%w1, {%r2}]"
 becomes 0xb0 0x11f6400081ea900 0x800040000057f99

ptx sm_90 "surface" "suld.b.1d.b32.zero {%r0}, [%w1, {%r2}]"
 becomes 0xb0 0x11f6400081ea900 0x40000057f99

ptx sm_90 "surface" "suld.b.2d.v4.b32.trap {%r0, %r1, %r2, %r3}, [%w4, {%r5, %r6}]"
 becomes 0xc0 0x11f6400081ead00 0x7000040004047f99

ptx sm_90 "surface" "suld.b.3d.b32.trap {%r0}, [%w1, {%r2, %r3, %r4, %r5}]"
 becomes 0xe0 0x10f6400081ea900 0xb000040004057f99

ptx sm_90 "surface" "suld.b.2d.b32.trap {%r0}, [%w1, {%r2, %r3}]"
 becomes 0xc0 0x10f6400081ea900 0x7000040004057f99

ptx sm_90 "surface" "suld.b.2d.b8.trap {%h0}, [%w1, {%r2, %r3}]"
 becomes 0xc0 0x10f6400081ea100 0x7000040004047f99
 becomes 0xd0 0x21fca00078ec0ff 0xff04077812

ptx sm_90 "surface" "sust.b.1d.b32.trap [%w0, {%r1}], {%r2}"
 becomes 0xc0 0x20fe2000810a900 0x1000040500007f9d

ptx sm_90 "surface" "sust.b.2d.v4.b32.zero [%w0, {%r1, %r2}], {%r3, %r4, %r5, %r6}"
 becomes 0x100 0x20fe2000810ad00 0x6000040804007f9d

ptx sm_90 "surface" "sust.p.2d.v4.b32.trap [%w0, {%r1, %r2}], {%r3, %r4, %r5, %r6}"
 becomes 0x100 0x20fe2000810af00 0x7000040804007f9b

ptx sm_90 "surface" "sust.b.2d.b32.trap [%w0, {%r1, %r2}], {%r3}"
 becomes 0xd0 0x20fe2000810a900 0x7000040004007f9d

ptx sm_90 "surface" "sust.b.3d.b32.trap [%w0, {%r1, %r2, %r3, %r4}], {%r5}"
 becomes 0xf0 0x20fe2000810a900 0xb000040704007f9d

ptx sm_90 "surface" "sured.b.add.1d.u32.trap [%w0, {%r1}], %r2"
 becomes 0xc0 0x20fe20008114100 0x1000040500007f9f

ptx sm_90 "surface" "sured.b.min.1d.s32.trap [%w0, {%r1}], %r2"
 becomes 0xc0 0x20fe20008914300 0x1000040500007f9f

ptx sm_90 "surface" "suq.width.b32 %r0, [%w1]"
 becomes 0xa0 0x1fe200078e00ff 0xffff057224
 becomes 0xb0 0xfca0008000000 0x3f00057c82
 becomes 0xc0 0xf6400080001ff 0x40005057f6f

ptx sm_90 "mma" "mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f32 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7}, {%r8, %r9}, {%r10, %r11}, {%f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19}"
 becomes 0x140 0x20fe40000000f00 0x2001d7202
 becomes 0x150 0xfce0000000f00 0x17000047802
 becomes 0x160 0x1fea0003c00000 0x247944

ptx sm_90 "mma" "mma.sync.aligned.m8n8k4.col.row.f16.f16.f16.f16 {%r0, %r1, %r2, %r3}, {%r4, %r5}, {%r6, %r7}, {%r8, %r9, %r10, %r11}"
 becomes 0x100 0x20fe40000000f00 0x2000a7202
 becomes 0x110 0x1fe40000000f00 0x97202
 becomes 0x120 0xfe40000000f00 0x500027202
 becomes 0x130 0xfe40000000f00 0x700057202
 becomes 0x140 0xfce0000000f00 0x16000007802
 becomes 0x150 0x2fea0003c00000 0x147944

ptx sm_90 "mma" "mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%r0, %r1}, {%r2, %r3}, {%r4}, {%r5, %r6}"
 becomes 0xd0 0x20ff60000000006 0x404723c
 becomes 0xe0 0xfe8000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5}, {%r6}, {%f7, %f8, %f9, %f10}"
 becomes 0xf0 0x20ff60000001008 0x408723c
 becomes 0x100 0xfe8000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5}, {%r6}, {%f7, %f8, %f9, %f10}"
 becomes 0xf0 0x20ff60000041008 0x408723c
 becomes 0x100 0xfe8000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m16n8k4.row.col.f32.tf32.tf32.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5}, {%r6}, {%f7, %f8, %f9, %f10}"
 becomes 0xf0 0x20ff60000085008 0x408723c
 becomes 0x100 0xfe8000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m16n8k16.row.col.f32.e4m3.e4m3.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5}, {%r6}, {%f7, %f8, %f9, %f10}"
 becomes 0xf0 0xa0fe400020006ff 0x9ff06723e
 becomes 0x100 0xfe400020006ff 0xff04723e
 becomes 0x110 0x1fe400020006ff 0x8ff05723e
 becomes 0x120 0xfe400030006ff 0x9ff09723e
 becomes 0x130 0xfe400030006ff 0xff0e723e
 becomes 0x140 0xfe200030006ff 0x8ff0f723e
 becomes 0x150 0xff600000010ff 0x60404723c
 becomes 0x160 0xfea000fffe03f 0x3f3f3ff290
 becomes 0x170 0xff60000001004 0x90e04723c
 becomes 0x180 0xfea000fffe03f 0x3f3f3ff290
 becomes 0x190 0xfe20000000000 0x40b0b7221
 becomes 0x1a0 0xfe20000000000 0x50a057221
 becomes 0x1b0 0xfe20000000000 0x60d0d7221
 becomes 0x1c0 0xfe40000000000 0x70c077221

ptx sm_90 "mma" "mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {%r0, %r1}, {%r2, %r3, %r4, %r5}, {%r6, %r7}, {%r8, %r9}"
 becomes 0x100 0x20ff6000000080a 0x80404723c
 becomes 0x110 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x120 0xfe2000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x120 0x20ff6000000180c 0x80404723c
 becomes 0x130 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x140 0xfe2000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x120 0x20ff6000004180c 0x80404723c
 becomes 0x130 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x140 0xfe2000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x120 0x20ff6000008100c 0x80404723c
 becomes 0x130 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x140 0xfe2000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e5m2.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x120 0x20fe400020004ff 0x10ff12723e
 becomes 0x130 0xfe400020004ff 0x11ff13723e
 becomes 0x140 0xfe400020006ff 0x8ff04723e
 becomes 0x150 0x1fe400020006ff 0x9ff05723e
 becomes 0x160 0xfe400020006ff 0xaff06723e
 becomes 0x170 0xfc400020006ff 0xbff07723e
 becomes 0x180 0xfe400030004ff 0x10ff10723e
 becomes 0x190 0xfe400030004ff 0x11ff11723e
 becomes 0x1a0 0xfe200030006ff 0x8ff08723e
 becomes 0x1b0 0xfe200000018ff 0x120404723c
 becomes 0x1c0 0xfe400030006ff 0x9ff09723e
 becomes 0x1d0 0xfe400030006ff 0xaff0a723e
 becomes 0x1e0 0xff600030006ff 0xbff0b723e
 becomes 0x1f0 0xff0000fffe03f 0x3f3f3ff290
 becomes 0x200 0xff60000001804 0x100804723c
 becomes 0x210 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x220 0xfe4000fffe03f 0x3f3f3ff290
 becomes 0x230 0xfe20000000000 0x40d0d7221
 becomes 0x240 0xfe20000000000 0x500057221
 becomes 0x250 0xfe20000000000 0x60f0f7221
 becomes 0x260 0xfe40000000000 0x70c077221

ptx sm_90 "mma" "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%d0, %d1}, {%d2}, {%d3}, {%d4, %d5}"
 becomes 0xc0 0x20e640000000008 0x60404723f

ptx sm_90 "mma" "mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%d0, %d1, %d2, %d3}, {%d4, %d5, %d6, %d7}, {%d8, %d9}, {%d10, %d11, %d12, %d13}"
 becomes 0x120 0x20e640000002010 0x40808723f

ptx sm_90 "mma" "mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%r0, %r1}, {%r2}, {%r3}, {%r4, %r5}"
 becomes 0xc0 0x20ff60000005406 0x500067237
 becomes 0xd0 0xfe2000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m8n8k32.row.col.s32.u4.s4.s32 {%r0, %r1}, {%r2}, {%r3}, {%r4, %r5}"
 becomes 0xc0 0xfce0000000f00 0xe000047802
 becomes 0xd0 0x21fea0003c00000 0xc7944

ptx sm_90 "mma" "mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.xor.popc {%r0, %r1}, {%r2}, {%r3}, {%r4, %r5}"
 becomes 0xc0 0x21fe400078e0000 0xffff077224
 becomes 0xd0 0xfe400078e0004 0xffff097224
 becomes 0xe0 0xfe400078e0005 0xffff0b7224
 becomes 0xf0 0xfe200078e0006 0xffff087224
 becomes 0x100 0xfce0000000f00 0x120000a7802
 becomes 0x110 0x2fea0003c00000 0xc7944

ptx sm_90 "mma" "mma.sync.aligned.m16n8k16.row.col.s32.u8.s8.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5}, {%r6}, {%r7, %r8, %r9, %r10}"
 becomes 0xf0 0x20ff60000404408 0x4087237
 becomes 0x100 0xfe8000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x120 0x20ff60000445c0c 0x804047237
 becomes 0x130 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x140 0xfe2000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x120 0xfce0000000f00 0x14000007802
 becomes 0x130 0x21fea0003c00000 0x147944

ptx sm_90 "mma" "mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.and.popc {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x120 0x20ff6000001540c 0x80404723d
 becomes 0x130 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x140 0xfe2000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f32.f16.f16.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9, %r10, %r11}, {%f12, %f13, %f14, %f15}, %r16, 0"
 becomes 0x150 0x20ff60000005a0c 0x80404723c
 becomes 0x160 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x170 0xfe2000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e4m3.e4m3.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9, %r10, %r11}, {%f12, %f13, %f14, %f15}, %r16, 0"
 becomes 0x150 0x62fe400078ec0ff 0xffff00057812
 becomes 0x160 0xfe400078ec0ff 0xf00077812
 becomes 0x170 0x100fe40000011605 0x8ff047819
 becomes 0x180 0x100fe40000011605 0x6ff067819
 becomes 0x190 0xfe20000011605 0x4ff057819
 becomes 0x1a0 0xfe200078e00ff 0x1004087824
 becomes 0x1b0 0xfe200020006ff 0xdff1c723e
 becomes 0x1c0 0xfe200078e00ff 0x406097824
 becomes 0x1d0 0xfc400078ec0ff 0x305067812
 becomes 0x1e0 0xfe400078ee207 0x3008087812
 becomes 0x1f0 0xfe400078ee206 0xc09077812
 becomes 0x200 0x100fe40000011600 0x10ff067819
 becomes 0x210 0xfe400078ef805 0xc008087812
 becomes 0x220 0xfe20000011600 0x14ff097819
 becomes 0x230 0xfe200078e00ff 0x10006057824
 becomes 0x240 0xfc400078ef804 0x3007077812
 becomes 0x250 0x100fe20000011600 0x12ff067819
 becomes 0x260 0xfe200078e00ff 0x100090a7824
 becomes 0x270 0xfe400078ef805 0x30008057812
 becomes 0x280 0xfe20000011600 0x16ff087819
 becomes 0x290 0xfe200078e00ff 0x40006067824
 becomes 0x2a0 0xfe400078ef804 0xc007077812
 becomes 0x2b0 0xe620000002100 0x47919
 becomes 0x2c0 0xfe200078e00ff 0x40008087824
 becomes 0x2d0 0xfc400078ef80a 0x30007077812
 becomes 0x2e0 0x100fe40000011600 0x18ff097819
 becomes 0x2f0 0xfe40000011600 0x1cff0a7819
 becomes 0x300 0xfe400078ef808 0xc0007077812
 becomes 0x310 0xfe20000011600 0x1aff087819
 becomes 0x320 0xfe200078e00ff 0x10000a0a7824
 becomes 0x330 0xfe200078ef806 0xc0005057812
 becomes 0x340 0xfe200078e00ff 0x100009067824
 becomes 0x350 0xfe20000011600 0x1eff007819
 becomes 0x360 0xfe200078e00ff 0x400008087824
 becomes 0x370 0xfc400078ef80a 0x300007077812
 becomes 0x380 0xfe200078ef806 0x300005057812
 becomes 0x390 0xfe200078e00ff 0x400000007824
 becomes 0x3a0 0xfe400020006ff 0xcff1e723e
 becomes 0x3b0 0xfe400078efcff 0x805057212
 becomes 0x3c0 0xfc800078efcff 0x7067212
 becomes 0x3d0 0xfe40000000006 0x541005057816
 becomes 0x3e0 0x2fc600078ec0ff 0x104007812
 becomes 0x3f0 0xe6200000e0000 0x8201f0005077f89
 becomes 0x400 0xfe400078ec0ff 0x304187812
 becomes 0x410 0xfe40003f05070 0x10000780c
 becomes 0x420 0xfe400000000ff 0x541006007816
 becomes 0x430 0xfe40003f25270 0x31800780c
 becomes 0x440 0xfe400000000ff 0x541005197816
 becomes 0x450 0xfc400030006ff 0xfff04723e
 becomes 0x460 0x40fe40003f45270 0x21800780c
 becomes 0x470 0xfe20003f66070 0x21800780c
 becomes 0x480 0xfe200000e00ff 0x420000004087989
 becomes 0x490 0x102fe40000000007 0x761006000816
 becomes 0x4a0 0xfe40000000007 0x541005190816
 becomes 0x4b0 0xfe200030006ff 0xeff05723e
 becomes 0x4c0 0xe6200000e00ff 0x420000000067989
 becomes 0x4d0 0xfc400030006ff 0xcff07723e
 becomes 0x4e0 0xfe200020006ff 0x17ff0c723e
 becomes 0x4f0 0xfe800000e0000 0x8201f00191a7f89
 becomes 0x500 0xfe800000e00ff 0x420000005097989
 becomes 0x510 0xee200000e00ff 0x4200000070b7989
 becomes 0x520 0x2fe200078e0006 0xffff009224
 becomes 0x530 0xfc400030006ff 0xdff06723e
 becomes 0x540 0xfe40003f25270 0x11800780c
 becomes 0x550 0xe6200000e00ff 0x4400000001b7989
 becomes 0x560 0xfe400020006ff 0xfff18723e
 becomes 0x570 0xfe200020006ff 0x16ff0d723e
 becomes 0x580 0xf2200000e00ff 0x4200000060a7989
 becomes 0x590 0x81fe40000000000 0x118080207
 becomes 0x5a0 0x8fe20000000000 0x11e0b0207
 becomes 0x5b0 0xe2200000e0000 0x8201f0018187f89
 becomes 0x5c0 0xfc400020006ff 0x14ff0f723e
 becomes 0x5d0 0xfe200078e001a 0xffff199224
 becomes 0x5e0 0xfe200020006ff 0xeff1a723e
 becomes 0x5f0 0xee200000e0000 0x8201f001e1e7f89
 becomes 0x600 0xfe400020006ff 0x15ff0e723e
 becomes 0x610 0x80fe40000000000 0x11a090207
 becomes 0x620 0xea200000e0000 0x8201f001a1a7f89
 becomes 0x630 0x2fe200078e001b 0xffff00a224
 becomes 0x640 0x10fc80000000000 0x11c0a0207
 becomes 0x650 0xfe20005800000 0x19007207
 becomes 0x660 0xe6200000e0000 0x8201f001c1c7f89
 becomes 0x670 0x1fca0000000000 0x118040207
 becomes 0x680 0xfe20000005aff 0x80c08723c
 becomes 0x690 0x88fe40000000000 0x11e070207
 becomes 0x6a0 0x4fc80000000000 0x11a050207
 becomes 0x6b0 0xfe400030006ff 0x17ff0c723e
 becomes 0x6c0 0xfe400030006ff 0x16ff0d723e
 becomes 0x6d0 0xfe400030006ff 0x15ff0e723e
 becomes 0x6e0 0xfe400030006ff 0x14ff0f723e
 becomes 0x6f0 0x2fd20000000000 0x11c060207
 becomes 0x700 0xff60000005a08 0x100040c08723c
 becomes 0x710 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x720 0xfe4000fffe03f 0x3f3f3ff290
 becomes 0x730 0xfe20000000000 0x811117221
 becomes 0x740 0xfe20000000000 0x910097221
 becomes 0x750 0xfe20000000000 0xa13137221
 becomes 0x760 0xfe40000000000 0xb120b7221

ptx sm_90 "mma" "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s8.s8.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9, %r10, %r11}, {%r12, %r13, %r14, %r15}, %r16, 0"
 becomes 0x150 0x20ff6000060550c 0x804047237
 becomes 0x160 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x170 0xfe2000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e4m3.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x120 0x20fe400020006ff 0x10ff12723e
 becomes 0x130 0xfe400020006ff 0x11ff13723e
 becomes 0x140 0xfe400020006ff 0x8ff04723e
 becomes 0x150 0x1fe400020006ff 0x9ff05723e
 becomes 0x160 0xfe400020006ff 0xaff06723e
 becomes 0x170 0xfc400020006ff 0xbff07723e
 becomes 0x180 0xfe400030006ff 0x10ff10723e
 becomes 0x190 0xfe400030006ff 0x11ff11723e
 becomes 0x1a0 0xfe200030006ff 0x8ff08723e
 becomes 0x1b0 0xfe200000018ff 0x120404723c
 becomes 0x1c0 0xfe400030006ff 0x9ff09723e
 becomes 0x1d0 0xfe400030006ff 0xaff0a723e
 becomes 0x1e0 0xff600030006ff 0xbff0b723e
 becomes 0x1f0 0xff0000fffe03f 0x3f3f3ff290
 becomes 0x200 0xff60000001804 0x100804723c
 becomes 0x210 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x220 0xfe4000fffe03f 0x3f3f3ff290
 becomes 0x230 0xfe20000000000 0x40d0d7221
 becomes 0x240 0xfe20000000000 0x500057221
 becomes 0x250 0xfe20000000000 0x60f0f7221
 becomes 0x260 0xfe40000000000 0x70c077221

ptx sm_90 "mma" "mma.sync.aligned.m16n8k32.row.col.f32.e5m2.e5m2.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x120 0x20fe400020004ff 0x10ff12723e
 becomes 0x130 0xfe400020004ff 0x11ff13723e
 becomes 0x140 0xfe400020004ff 0x8ff04723e
 becomes 0x150 0x1fe400020004ff 0x9ff05723e
 becomes 0x160 0xfe400020004ff 0xaff06723e
 becomes 0x170 0xfc400020004ff 0xbff07723e
 becomes 0x180 0xfe400030004ff 0x10ff10723e
 becomes 0x190 0xfe400030004ff 0x11ff11723e
 becomes 0x1a0 0xfe200030004ff 0x8ff08723e
 becomes 0x1b0 0xfe200000018ff 0x120404723c
 becomes 0x1c0 0xfe400030004ff 0x9ff09723e
 becomes 0x1d0 0xfe400030004ff 0xaff0a723e
 becomes 0x1e0 0xff600030004ff 0xbff0b723e
 becomes 0x1f0 0xff0000fffe03f 0x3f3f3ff290
 becomes 0x200 0xff60000001804 0x100804723c
 becomes 0x210 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x220 0xfe4000fffe03f 0x3f3f3ff290
 becomes 0x230 0xfe20000000000 0x40d0d7221
 becomes 0x240 0xfe20000000000 0x500057221
 becomes 0x250 0xfe20000000000 0x60f0f7221
 becomes 0x260 0xfe40000000000 0x70c077221

ptx sm_90 "mma" "mma.sync.aligned.m16n8k32.row.col.f32.e5m2.e4m3.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%f10, %f11, %f12, %f13}"
 becomes 0x120 0x20fe400020006ff 0x10ff12723e
 becomes 0x130 0xfe400020006ff 0x11ff13723e
 becomes 0x140 0xfe400020004ff 0x8ff04723e
 becomes 0x150 0x1fe400020004ff 0x9ff05723e
 becomes 0x160 0xfe400020004ff 0xaff06723e
 becomes 0x170 0xfc400020004ff 0xbff07723e
 becomes 0x180 0xfe400030006ff 0x10ff10723e
 becomes 0x190 0xfe400030006ff 0x11ff11723e
 becomes 0x1a0 0xfe200030004ff 0x8ff08723e
 becomes 0x1b0 0xfe200000018ff 0x120404723c
 becomes 0x1c0 0xfe400030004ff 0x9ff09723e
 becomes 0x1d0 0xfe400030004ff 0xaff0a723e
 becomes 0x1e0 0xff600030004ff 0xbff0b723e
 becomes 0x1f0 0xff0000fffe03f 0x3f3f3ff290
 becomes 0x200 0xff60000001804 0x100804723c
 becomes 0x210 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x220 0xfe4000fffe03f 0x3f3f3ff290
 becomes 0x230 0xfe20000000000 0x40d0d7221
 becomes 0x240 0xfe20000000000 0x500057221
 becomes 0x250 0xfe20000000000 0x60f0f7221
 becomes 0x260 0xfe40000000000 0x70c077221

ptx sm_90 "mma" "mma.sync.aligned.m16n8k32.row.col.f16.e4m3.e4m3.f16 {%r0, %r1}, {%r2, %r3, %r4, %r5}, {%r6, %r7}, {%r8, %r9}"
 becomes 0x100 0x20fe400020006ff 0xbff10723e
 becomes 0x110 0xfe400020006ff 0xcff11723e
 becomes 0x120 0xfe400020006ff 0xff04723e
 becomes 0x130 0x1fe400020006ff 0x8ff05723e
 becomes 0x140 0xfe400020006ff 0x9ff06723e
 becomes 0x150 0xfce00020006ff 0xaff07723e
 becomes 0x160 0xfee00000008ff 0x100412723c
 becomes 0x170 0xfe400030006ff 0xbff10723e
 becomes 0x180 0xfe400030006ff 0xcff11723e
 becomes 0x190 0xfc400030006ff 0xff04723e
 becomes 0x1a0 0xfe400030006ff 0x8ff05723e
 becomes 0x1b0 0xfe400030006ff 0x9ff06723e
 becomes 0x1c0 0xfce00030006ff 0xaff07723e
 becomes 0x1d0 0xff60000000812 0x100404723c
 becomes 0x1e0 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x1f0 0xfe4000fffe03f 0x3f3f3ff290
 becomes 0x200 0xfe40000000000 0xd040d7230
 becomes 0x210 0xfc60000000000 0xe05057230

ptx sm_90 "mma" "mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x120 0x20ff60000405c0c 0x804047237
 becomes 0x130 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x140 0xfe2000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x120 0x20ff60000400c0c 0x804047237
 becomes 0x130 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x140 0xfe2000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x120 0x20ff60000401c0c 0x804047237
 becomes 0x130 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x140 0xfe2000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x120 0x20ff60000404c0c 0x804047237
 becomes 0x130 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x140 0xfe2000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m16n8k16.row.col.s32.s8.s8.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5}, {%r6}, {%r7, %r8, %r9, %r10}"
 becomes 0xf0 0x20ff60000405408 0x4087237
 becomes 0x100 0xfe8000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sync.aligned.m16n8k32.row.col.s32.s4.s4.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5}, {%r6}, {%r7, %r8, %r9, %r10}"
 becomes 0xf0 0xfce0000000f00 0x11000007802
 becomes 0x100 0x21fea0003c00000 0x147944

ptx sm_90 "mma" "mma.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.u4.s32 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x120 0x20fe400078e0000 0xffff107224
 becomes 0x130 0xfe200078e0004 0xffff117224
 becomes 0x140 0xfce0000000f00 0x16000007802
 becomes 0x150 0x1fea0003c00000 0x147944

ptx sm_90 "mma" "mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.xor.popc {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11, %r12, %r13}"
 becomes 0x120 0xfce0000000f00 0x14000107802
 becomes 0x130 0x21fea0003c00000 0x147944

ptx sm_90 "mma" "mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%d0, %d1, %d2, %d3}, {%d4, %d5}, {%d6}, {%d7, %d8, %d9, %d10}"
 becomes 0xf0 0x20e640000001008 0x100408723f

ptx sm_90 "mma" "mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64 {%d0, %d1, %d2, %d3}, {%d4, %d5, %d6, %d7, %d8, %d9, %d10, %d11}, {%d12, %d13, %d14, %d15}, {%d16, %d17, %d18, %d19}"
 becomes 0x180 0x20e640000003008 0x201008723f

ptx sm_90 "mma" "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f32.bf16.bf16.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9, %r10, %r11}, {%f12, %f13, %f14, %f15}, %r16, 0"
 becomes 0x150 0x20ff60000045a0c 0x80404723c
 becomes 0x160 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x170 0xfe2000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.tf32.tf32.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9, %r10, %r11}, {%f12, %f13, %f14, %f15}, %r16, 0"
 becomes 0x150 0x20ff60000081a0c 0x80404723c
 becomes 0x160 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x170 0xfe2000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5}, {%r6, %r7}, {%f8, %f9, %f10, %f11}, %r12, 0"
 becomes 0x110 0x20ff60000001a08 0x60404723c
 becomes 0x120 0xfe8000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "mma.sp.sync.aligned.m16n8k32.row.col.f32.f16.f16.f32 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, {%r8, %r9, %r10, %r11}, {%f12, %f13, %f14, %f15}, %r16, 1"
 becomes 0x150 0x20ff60000005a0c 0x100080404723c
 becomes 0x160 0xff6000fffe03f 0x3f3f3ff290
 becomes 0x170 0xfe2000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "wmma.mma.sync.aligned.row.col.m16n16k16.f32.f32 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7}, {%r8, %r9, %r10, %r11, %r12, %r13, %r14, %r15}, {%r16, %r17, %r18, %r19, %r20, %r21, %r22, %r23}, {%f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31}"
 becomes 0x200 0x60fec0000001810 0xe0410723c
 becomes 0x210 0xff60000001808 0xc0408723c
 becomes 0x220 0xfec000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "wmma.mma.sync.aligned.row.col.m16n16k16.s32.s8.s8.s32 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7}, {%r8, %r9}, {%r10, %r11}, {%r12, %r13, %r14, %r15, %r16, %r17, %r18, %r19}"
 becomes 0x140 0x60fe8000040540c 0x80c7237
 becomes 0x150 0xff60000405404 0xa08047237

ptx sm_90 "mma" "wmma.load.a.sync.aligned.row.m16n16k16.shared.f16 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7}, [%r8], 16"
 becomes 0x90 0xea40000000000 0x67919
 becomes 0xa0 0x104fe40000011606 0x3ff047819
 becomes 0xb0 0x1fe400078ec0ff 0x706057812
 becomes 0xc0 0xfe20000011606 0x4ff067819
 becomes 0xd0 0xfc800078e00ff 0x804047824
 becomes 0xe0 0xfe200078e00ff 0x806067824
 becomes 0xf0 0xfca00078ee205 0x804057812
 becomes 0x100 0xfc800078e0206 0x1005057824
 becomes 0x110 0x20fcc00078e0000 0x205057824
 becomes 0x120 0xe280000000200 0x504783b

ptx sm_90 "mma" "wmma.store.d.sync.aligned.row.m16n16k16.global.f32 [%l0], {%f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8}, 16"
 becomes 0x110 0x1e220000000000 0xf7919
 becomes 0x120 0x1efe200078e00ff 0xffff037224
 becomes 0x130 0x1fe400078ec0ff 0x30f027812
 becomes 0x140 0xfca000001160f 0x2ff0f7819
 becomes 0x150 0xfc600078e0002 0x80f027825
 becomes 0x160 0x20fc800078018ff 0x402047211
 becomes 0x170 0xfca00000f1c03 0x502057211
 becomes 0x180 0xfe8000c101b04 0x604007986
 becomes 0x190 0xfe8000c101b04 0x2000804007986
 becomes 0x1a0 0xfe8000c101b04 0x200a04007986
 becomes 0x1b0 0xfe2000c101b04 0x2200c04007986

ptx sm_90 "mma" "wmma.mma.sync.aligned.row.row.m16n16k16.f16.f16 {%r0, %r1, %r2, %r3}, {%r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11}, {%r12, %r13, %r14, %r15, %r16, %r17, %r18, %r19}, {%r20, %r21, %r22, %r23}"
 becomes 0x1c0 0x60fec000000080c 0x80408723c
 becomes 0x1d0 0xff6000000080e 0xa040a723c
 becomes 0x1e0 0xfec000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "wmma.mma.sync.aligned.row.col.m16n16k16.f32.bf16.bf16.f32 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7}, {%r8, %r9, %r10, %r11}, {%r12, %r13, %r14, %r15}, {%f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23}"
 becomes 0x180 0x60fec0000041810 0xc0410723c
 becomes 0x190 0xff60000041808 0xe0408723c
 becomes 0x1a0 0xfec000fffe03f 0x3f3f3ff290

ptx sm_90 "mma" "wmma.mma.sync.aligned.row.col.m16n16k8.f32.tf32.tf32.f32 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7}, {%r8, %r9, %r10, %r11}, {%r12, %r13, %r14, %r15}, {%f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23}"
 becomes 0x180 0x60fe80000085008 0x100e08723c
 becomes 0x190 0xff60000085004 0x120e04723c
 becomes 0x1a0 0xfe2000fffe03f 0x3f3f3ff290
 becomes 0x1b0 0x40fe80000085008 0x110208723c
 becomes 0x1c0 0xff60000085004 0x204723c

ptx sm_90 "mma" "wmma.load.a.sync.aligned.row.m16n16k16.global.f16 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7}, [%l8], 16"
 becomes 0x90 0xea20000000000 0x97919
 becomes 0xa0 0x1fe200078e00ff 0xffff077224
 becomes 0xb0 0x4fe400078ec0ff 0x309067812
 becomes 0xc0 0xfca0000011609 0x2ff097819
 becomes 0xd0 0xfc600078e0006 0x809067825
 becomes 0xe0 0x20fc800078010ff 0x406047211
 becomes 0xf0 0xfca00000f1407 0x506057211
 becomes 0x100 0xea8000c1e1900 0x404077981
 becomes 0x110 0xee8000c1e1900 0x1000404097981
 becomes 0x120 0xf28000c1e1900 0x1004040b7981
 becomes 0x130 0xf28000c1e1900 0x11004040d7981

ptx sm_90 "mma" "wmma.load.b.sync.aligned.col.m16n16k16.shared.f16 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7}, [%r8], 16"
 becomes 0x90 0xea40000000000 0x67919
 becomes 0xa0 0x104fe40000011606 0x3ff047819
 becomes 0xb0 0x1fe400078ec0ff 0x706057812
 becomes 0xc0 0xfe20000011606 0x4ff067819
 becomes 0xd0 0xfc800078e00ff 0x804047824
 becomes 0xe0 0xfe200078e0205 0x806057824
 becomes 0xf0 0xfca00078ee2ff 0x804047812
 becomes 0x100 0xfc800078e0204 0x1005057824
 becomes 0x110 0x20fcc00078e0000 0x205057824
 becomes 0x120 0xe280000000200 0x504783b

ptx sm_90 "mma" "wmma.load.c.sync.aligned.row.m16n16k16.global.f32 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7}, [%l8], 16"
 becomes 0x90 0xea20000000000 0x97919
 becomes 0xa0 0x1fe200078e00ff 0xffff077224
 becomes 0xb0 0x4fe400078ec0ff 0x309067812
 becomes 0xc0 0xfca0000011609 0x2ff097819
 becomes 0xd0 0xfc600078e0006 0x809067825
 becomes 0xe0 0x20fc800078018ff 0x406047211
 becomes 0xf0 0xfca00000f1c07 0x506057211
 becomes 0x100 0xea8000c1e1b00 0x404067981
 becomes 0x110 0xee8000c1e1b00 0x2000404087981
 becomes 0x120 0xf28000c1e1b00 0x2004040a7981
 becomes 0x130 0xf28000c1e1b00 0x22004040c7981

ptx sm_90 "mma" "wmma.store.d.sync.aligned.row.m16n16k16.shared.f32 [%r0], {%f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8}, 16"
 becomes 0x110 0x1fe240000000000 0x37919
 becomes 0x120 0x1fe40000011603 0x2ff027819
 becomes 0x130 0xfca00078ec0ff 0x303037812
 becomes 0x140 0xfc800078e0203 0x802037824
 becomes 0x150 0x20fca00078e0000 0x803007824
 becomes 0x160 0xfe80000000a00 0x400007388
 becomes 0x170 0xfe80000000a00 0x2000600007388
 becomes 0x180 0xfe80000000a00 0x200800007388
 becomes 0x190 0xfe20000000a00 0x2200a00007388

ptx sm_90 "mma" "ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%r0}, [%r1]"
 becomes 0x90 0x21e280000000000 0x5783b

ptx sm_90 "mma" "ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%r0, %r1, %r2, %r3}, [%r4]"
 becomes 0x90 0x21e280000000200 0x4783b

ptx sm_90 "mma" "ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%r0, %r1, %r2, %r3}, [%r4]"
 becomes 0x90 0x21e280000004200 0x4783b

ptx sm_90 "mma" "ldmatrix.sync.aligned.m8n8.x2.shared.b16 {%r0, %r1}, [%r2]"
 becomes 0x90 0x21e280000000100 0x4783b

ptx sm_90 "mma" "ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16 {%r0}, [%r1]"
 becomes 0x90 0x21e280000004000 0x5783b

ptx sm_90 "mma" "ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%r0, %r1}, [%r2]"
 becomes 0x90 0x21e280000004100 0x4783b

ptx sm_90 "mma" "stmatrix.sync.aligned.m8n8.x1.shared.b16 [%r0], {%r1}"
 becomes 0xa0 0x20fe20000000000 0x500007844

ptx sm_90 "mma" "stmatrix.sync.aligned.m8n8.x4.trans.shared.b16 [%r0], {%r1, %r2, %r3, %r4}"
 becomes 0xd0 0x20fe20000004200 0x400007844

ptx sm_90 "mma" "stmatrix.sync.aligned.m8n8.x2.shared.b16 [%r0], {%r1, %r2}"
 becomes 0xb0 0x20fe20000000100 0x400007844

ptx sm_90 "mma" "stmatrix.sync.aligned.m8n8.x4.shared.b16 [%r0], {%r1, %r2, %r3, %r4}"
 becomes 0xd0 0x20fe20000000200 0x400007844

ptx sm_90 "mma" "stmatrix.sync.aligned.m8n8.x1.trans.shared.b16 [%r0], {%r1}"
 becomes 0xa0 0x20fe20000004000 0x500007844

ptx sm_90 "mma" "stmatrix.sync.aligned.m8n8.x2.trans.shared.b16 [%r0], {%r1, %r2}"
 becomes 0xb0 0x20fe20000004100 0x400007844

ptx sm_90 "mma" "movmatrix.sync.aligned.m8n8.trans.b16 %r0, %r1"
 becomes 0x90 0x21e280000000000 0x5723a

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {%f0, %f1, %f2, %f3}, %w4, %w5, 1, 1, 1, 0, 0"
 becomes 0x130 0x20fcc0000000000 0x79c5
 becomes 0x140 0xfe60008000818 0x41879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n8k16.f32.bf16.bf16 {%f0, %f1, %f2, %f3}, %w4, %w5, 1, 1, 1, 0, 0"
 becomes 0x130 0x20fcc0000000000 0x79c5
 becomes 0x140 0xfe60008001818 0x41879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {%f0, %f1, %f2, %f3}, {%r4, %r5, %r6, %r7}, %w8, 1, -1, 1, 1"
 becomes 0x140 0x20fe20000000000 0x79c5
 becomes 0x150 0xfe20008000000 0x4000a7c82
 becomes 0x160 0xfc80008000000 0x5000b7c82
 becomes 0x170 0xfe60008000918 0x400000081c187df0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n32k16.f16.f16.f16 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7}, %w8, %w9, 1, 1, 1, 1, 1"
 becomes 0x170 0x20fcc0000000000 0x79c5
 becomes 0x180 0xfe60008000018 0x60600000041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n8k8.f32.tf32.tf32 {%f0, %f1, %f2, %f3}, %w4, %w5, 1, 1, 1"
 becomes 0x130 0x20fcc0000000000 0x79c5
 becomes 0x140 0xfe60008002818 0x4000000041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n8k32.f32.e4m3.e5m2 {%f0, %f1, %f2, %f3}, %w4, %w5, 1, 1, 1"
 becomes 0x130 0x20fcc0000000000 0x79c5
 becomes 0x140 0xfe60008002818 0x41879f3

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n8k32.s32.s8.s8 {%r0, %r1, %r2, %r3}, %w4, %w5, 1"
 becomes 0x130 0x20fcc0000000000 0x79c5
 becomes 0x140 0xfe60008041018 0x41879f1

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n8k32.satfinite.s32.u8.u8 {%r0, %r1, %r2, %r3}, %w4, %w5, 1"
 becomes 0x130 0x20fcc0000000000 0x79c5
 becomes 0x140 0xfe60008000818 0x41879f1

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n8k256.s32.b1.b1.and.popc {%r0, %r1, %r2, %r3}, %w4, %w5, 1"
 becomes 0x130 0x20fcc0000000000 0x79c5
 becomes 0x140 0xfe60008014018 0x41879f2

ptx sm_90a "wgmma" "wgmma.mma_async.sp.sync.aligned.m64n8k32.f32.f16.f16 {%f0, %f1, %f2, %f3}, %w4, %w5, %r6, 0, 1, 1, 1, 0, 0"
 becomes 0x140 0x20fcc0000000000 0x79c5
 becomes 0x150 0xfe60008000a18 0x8001c00041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {%f0, %f1, %f2, %f3}, %w4, %w5, %more, 1, 1, 0, 0"
 becomes 0x150 0x20fcc0000000000 0x79c5
 becomes 0x160 0xfe6000b800818 0x41879f0

ptx sm_90a "wgmma" "wgmma.fence.sync.aligned"
 becomes 0xc0 0xfe20000000000 0x79c5

ptx sm_90a "wgmma" "wgmma.commit_group.sync.aligned"
 becomes 0x140 0xfcc0000000000 0x79c5
 becomes 0x150 0xfe6000c0000ff 0x3fff79f0

ptx sm_90a "wgmma" "wgmma.wait_group.sync.aligned 0"
 becomes 0x140 0xfe40000010000 0x8000000079c5

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n16k16.f32.bf16.bf16 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7}, %w8, %w9, 1, 1, 1, 0, 0"
 becomes 0x170 0x20fcc0000000000 0x79c5
 becomes 0x180 0xfe60008001818 0x200000041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n32k16.f32.bf16.bf16 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15}, %w16, %w17, 1, 1, 1, 0, 0"
 becomes 0x1f0 0x20fcc0000000000 0x79c5
 becomes 0x200 0xfe60008001818 0x600000041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n64k16.f32.bf16.bf16 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31}, %w32, %w33, 1, 1, 1, 0, 0"
 becomes 0x2f0 0x20fcc0000000000 0x79c5
 becomes 0x300 0xfe60008001818 0xe00000041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n96k16.f32.bf16.bf16 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31, %f32, %f33, %f34, %f35, %f36, %f37, %f38, %f39, %f40, %f41, %f42, %f43, %f44, %f45, %f46, %f47}, %w48, %w49, 1, 1, 1, 0, 0"
 becomes 0x3f0 0x20fcc0000000000 0x79c5
 becomes 0x400 0xfe60008001818 0x1600000041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n128k16.f32.bf16.bf16 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31, %f32, %f33, %f34, %f35, %f36, %f37, %f38, %f39, %f40, %f41, %f42, %f43, %f44, %f45, %f46, %f47, %f48, %f49, %f50, %f51, %f52, %f53, %f54, %f55, %f56, %f57, %f58, %f59, %f60, %f61, %f62, %f63}, %w64, %w65, 1, 1, 1, 0, 0"
 becomes 0x4f0 0x20fcc0000000000 0x79c5
 becomes 0x500 0xfe60008001818 0x1e00000041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n192k16.f32.bf16.bf16 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31, %f32, %f33, %f34, %f35, %f36, %f37, %f38, %f39, %f40, %f41, %f42, %f43, %f44, %f45, %f46, %f47, %f48, %f49, %f50, %f51, %f52, %f53, %f54, %f55, %f56, %f57, %f58, %f59, %f60, %f61, %f62, %f63, %f64, %f65, %f66, %f67, %f68, %f69, %f70, %f71, %f72, %f73, %f74, %f75, %f76, %f77, %f78, %f79, %f80, %f81, %f82, %f83, %f84, %f85, %f86, %f87, %f88, %f89, %f90, %f91, %f92, %f93, %f94, %f95}, %w96, %w97, 1, 1, 1, 0, 0"
 becomes 0x6f0 0x20fcc0000000000 0x79c5
 becomes 0x700 0xfe60008001818 0x2e00000041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n256k16.f32.bf16.bf16 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31, %f32, %f33, %f34, %f35, %f36, %f37, %f38, %f39, %f40, %f41, %f42, %f43, %f44, %f45, %f46, %f47, %f48, %f49, %f50, %f51, %f52, %f53, %f54, %f55, %f56, %f57, %f58, %f59, %f60, %f61, %f62, %f63, %f64, %f65, %f66, %f67, %f68, %f69, %f70, %f71, %f72, %f73, %f74, %f75, %f76, %f77, %f78, %f79, %f80, %f81, %f82, %f83, %f84, %f85, %f86, %f87, %f88, %f89, %f90, %f91, %f92, %f93, %f94, %f95, %f96, %f97, %f98, %f99, %f100, %f101, %f102, %f103, %f104, %f105, %f106, %f107, %f108, %f109, %f110, %f111, %f112, %f113, %f114, %f115, %f116, %f117, %f118, %f119, %f120, %f121, %f122, %f123, %f124, %f125, %f126, %f127}, %w128, %w129, 1, 1, 1, 0, 0"
 becomes 0x8f0 0x20fcc0000000000 0x79c5
 becomes 0x900 0xfe60008001818 0x3e00000041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n64k16.f32.f16.f16 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31}, %w32, %w33, 1, 1, 1, 0, 0"
 becomes 0x2f0 0x20fcc0000000000 0x79c5
 becomes 0x300 0xfe60008000818 0xe00000041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n64k32.f32.e4m3.e4m3 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31}, %w32, %w33, 1, 1, 1"
 becomes 0x2f0 0x20fcc0000000000 0x79c5
 becomes 0x300 0xfe60008000818 0xe00000041879f3

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n128k16.f32.f16.f16 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31, %f32, %f33, %f34, %f35, %f36, %f37, %f38, %f39, %f40, %f41, %f42, %f43, %f44, %f45, %f46, %f47, %f48, %f49, %f50, %f51, %f52, %f53, %f54, %f55, %f56, %f57, %f58, %f59, %f60, %f61, %f62, %f63}, %w64, %w65, 1, 1, 1, 0, 0"
 becomes 0x4f0 0x20fcc0000000000 0x79c5
 becomes 0x500 0xfe60008000818 0x1e00000041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n128k32.f32.e4m3.e4m3 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31, %f32, %f33, %f34, %f35, %f36, %f37, %f38, %f39, %f40, %f41, %f42, %f43, %f44, %f45, %f46, %f47, %f48, %f49, %f50, %f51, %f52, %f53, %f54, %f55, %f56, %f57, %f58, %f59, %f60, %f61, %f62, %f63}, %w64, %w65, 1, 1, 1"
 becomes 0x4f0 0x20fcc0000000000 0x79c5
 becomes 0x500 0xfe60008000818 0x1e00000041879f3

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n256k16.f32.f16.f16 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31, %f32, %f33, %f34, %f35, %f36, %f37, %f38, %f39, %f40, %f41, %f42, %f43, %f44, %f45, %f46, %f47, %f48, %f49, %f50, %f51, %f52, %f53, %f54, %f55, %f56, %f57, %f58, %f59, %f60, %f61, %f62, %f63, %f64, %f65, %f66, %f67, %f68, %f69, %f70, %f71, %f72, %f73, %f74, %f75, %f76, %f77, %f78, %f79, %f80, %f81, %f82, %f83, %f84, %f85, %f86, %f87, %f88, %f89, %f90, %f91, %f92, %f93, %f94, %f95, %f96, %f97, %f98, %f99, %f100, %f101, %f102, %f103, %f104, %f105, %f106, %f107, %f108, %f109, %f110, %f111, %f112, %f113, %f114, %f115, %f116, %f117, %f118, %f119, %f120, %f121, %f122, %f123, %f124, %f125, %f126, %f127}, %w128, %w129, 1, 1, 1, 0, 0"
 becomes 0x8f0 0x20fcc0000000000 0x79c5
 becomes 0x900 0xfe60008000818 0x3e00000041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n256k32.f32.e4m3.e4m3 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31, %f32, %f33, %f34, %f35, %f36, %f37, %f38, %f39, %f40, %f41, %f42, %f43, %f44, %f45, %f46, %f47, %f48, %f49, %f50, %f51, %f52, %f53, %f54, %f55, %f56, %f57, %f58, %f59, %f60, %f61, %f62, %f63, %f64, %f65, %f66, %f67, %f68, %f69, %f70, %f71, %f72, %f73, %f74, %f75, %f76, %f77, %f78, %f79, %f80, %f81, %f82, %f83, %f84, %f85, %f86, %f87, %f88, %f89, %f90, %f91, %f92, %f93, %f94, %f95, %f96, %f97, %f98, %f99, %f100, %f101, %f102, %f103, %f104, %f105, %f106, %f107, %f108, %f109, %f110, %f111, %f112, %f113, %f114, %f115, %f116, %f117, %f118, %f119, %f120, %f121, %f122, %f123, %f124, %f125, %f126, %f127}, %w128, %w129, 1, 1, 1"
 becomes 0x8f0 0x20fcc0000000000 0x79c5
 becomes 0x900 0xfe60008000818 0x3e00000041879f3

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n128k16.f16.f16.f16 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11, %r12, %r13, %r14, %r15, %r16, %r17, %r18, %r19, %r20, %r21, %r22, %r23, %r24, %r25, %r26, %r27, %r28, %r29, %r30, %r31}, %w32, %w33, 1, 1, 1, 0, 0"
 becomes 0x2f0 0x20fcc0000000000 0x79c5
 becomes 0x300 0xfe60008000018 0x1e00000041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n128k32.s32.s8.s8 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11, %r12, %r13, %r14, %r15, %r16, %r17, %r18, %r19, %r20, %r21, %r22, %r23, %r24, %r25, %r26, %r27, %r28, %r29, %r30, %r31, %r32, %r33, %r34, %r35, %r36, %r37, %r38, %r39, %r40, %r41, %r42, %r43, %r44, %r45, %r46, %r47, %r48, %r49, %r50, %r51, %r52, %r53, %r54, %r55, %r56, %r57, %r58, %r59, %r60, %r61, %r62, %r63}, %w64, %w65, 1"
 becomes 0x4f0 0x20fcc0000000000 0x79c5
 becomes 0x500 0xfe60008041018 0x3600000041879f1

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n256k16.f16.f16.f16 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11, %r12, %r13, %r14, %r15, %r16, %r17, %r18, %r19, %r20, %r21, %r22, %r23, %r24, %r25, %r26, %r27, %r28, %r29, %r30, %r31, %r32, %r33, %r34, %r35, %r36, %r37, %r38, %r39, %r40, %r41, %r42, %r43, %r44, %r45, %r46, %r47, %r48, %r49, %r50, %r51, %r52, %r53, %r54, %r55, %r56, %r57, %r58, %r59, %r60, %r61, %r62, %r63}, %w64, %w65, 1, 1, 1, 0, 0"
 becomes 0x4f0 0x20fcc0000000000 0x79c5
 becomes 0x500 0xfe60008000018 0x3e00000041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n256k32.s32.s8.s8 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11, %r12, %r13, %r14, %r15, %r16, %r17, %r18, %r19, %r20, %r21, %r22, %r23, %r24, %r25, %r26, %r27, %r28, %r29, %r30, %r31, %r32, %r33, %r34, %r35, %r36, %r37, %r38, %r39, %r40, %r41, %r42, %r43, %r44, %r45, %r46, %r47, %r48, %r49, %r50, %r51, %r52, %r53, %r54, %r55, %r56, %r57, %r58, %r59, %r60, %r61, %r62, %r63, %r64, %r65, %r66, %r67, %r68, %r69, %r70, %r71, %r72, %r73, %r74, %r75, %r76, %r77, %r78, %r79, %r80, %r81, %r82, %r83, %r84, %r85, %r86, %r87, %r88, %r89, %r90, %r91, %r92, %r93, %r94, %r95, %r96, %r97, %r98, %r99, %r100, %r101, %r102, %r103, %r104, %r105, %r106, %r107, %r108, %r109, %r110, %r111, %r112, %r113, %r114, %r115, %r116, %r117, %r118, %r119, %r120, %r121, %r122, %r123, %r124, %r125, %r126, %r127}, %w128, %w129, 1"
 becomes 0x8f0 0x20fcc0000000000 0x79c5
 becomes 0x900 0xfe60008041018 0x6600000041879f1

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n128k8.f32.tf32.tf32 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31, %f32, %f33, %f34, %f35, %f36, %f37, %f38, %f39, %f40, %f41, %f42, %f43, %f44, %f45, %f46, %f47, %f48, %f49, %f50, %f51, %f52, %f53, %f54, %f55, %f56, %f57, %f58, %f59, %f60, %f61, %f62, %f63}, %w64, %w65, 1, 1, 1"
 becomes 0x4f0 0x20fcc0000000000 0x79c5
 becomes 0x500 0xfe60008002818 0x5e00000041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n128k32.f32.e5m2.e5m2 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31, %f32, %f33, %f34, %f35, %f36, %f37, %f38, %f39, %f40, %f41, %f42, %f43, %f44, %f45, %f46, %f47, %f48, %f49, %f50, %f51, %f52, %f53, %f54, %f55, %f56, %f57, %f58, %f59, %f60, %f61, %f62, %f63}, %w64, %w65, 1, 1, 1"
 becomes 0x4f0 0x20fcc0000000000 0x79c5
 becomes 0x500 0xfe60008003818 0x1e00000041879f3

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n128k32.f32.e5m2.e4m3 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31, %f32, %f33, %f34, %f35, %f36, %f37, %f38, %f39, %f40, %f41, %f42, %f43, %f44, %f45, %f46, %f47, %f48, %f49, %f50, %f51, %f52, %f53, %f54, %f55, %f56, %f57, %f58, %f59, %f60, %f61, %f62, %f63}, %w64, %w65, 1, 1, 1"
 becomes 0x4f0 0x20fcc0000000000 0x79c5
 becomes 0x500 0xfe60008001818 0x1e00000041879f3

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n64k32.f16.e4m3.e4m3 {%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11, %r12, %r13, %r14, %r15}, %w16, %w17, 1, 1, 1"
 becomes 0x1f0 0x20fcc0000000000 0x79c5
 becomes 0x200 0xfe60008000018 0xe00000041879f3

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n64k16.f32.bf16.bf16 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31}, {%r32, %r33, %r34, %r35}, %w36, 1, 1, 1, 0"
 becomes 0x300 0x20fe20000000000 0x79c5
 becomes 0x310 0xfe20008000000 0x4000a7c82
 becomes 0x320 0xfc80008000000 0x5000b7c82
 becomes 0x330 0xfe60008001818 0xe0000838187df0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n128k16.f32.bf16.bf16 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31, %f32, %f33, %f34, %f35, %f36, %f37, %f38, %f39, %f40, %f41, %f42, %f43, %f44, %f45, %f46, %f47, %f48, %f49, %f50, %f51, %f52, %f53, %f54, %f55, %f56, %f57, %f58, %f59, %f60, %f61, %f62, %f63}, {%r64, %r65, %r66, %r67}, %w68, 1, 1, 1, 0"
 becomes 0x500 0x20fe20000000000 0x79c5
 becomes 0x510 0xfe20008000000 0x4000a7c82
 becomes 0x520 0xfc80008000000 0x5000b7c82
 becomes 0x530 0xfe60008001818 0x1e0000858187df0

ptx sm_90a "wgmma" "wgmma.mma_async.sync.aligned.m64n64k32.f32.e4m3.e4m3 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31}, {%r32, %r33, %r34, %r35}, %w36, 1, 1, 1"
 becomes 0x300 0x20fe20000000000 0x79c5
 becomes 0x310 0xfe20008000000 0x4000a7c82
 becomes 0x320 0xfc80008000000 0x5000b7c82
 becomes 0x330 0xfe60008000818 0xe0000838187df3

ptx sm_90a "wgmma" "wgmma.mma_async.sp.sync.aligned.m64n64k32.f32.bf16.bf16 {%f0, %f1, %f2, %f3, %f4, %f5, %f6, %f7, %f8, %f9, %f10, %f11, %f12, %f13, %f14, %f15, %f16, %f17, %f18, %f19, %f20, %f21, %f22, %f23, %f24, %f25, %f26, %f27, %f28, %f29, %f30, %f31}, %w32, %w33, %r34, 0, 1, 1, 1, 0, 0"
 becomes 0x300 0x20fcc0000000000 0x79c5
 becomes 0x310 0xfe60008001a18 0x8e03800041879f0

ptx sm_90a "wgmma" "wgmma.mma_async.sp.sync.aligned.m64n8k64.f32.e4m3.e4m3 {%f0, %f1, %f2, %f3}, %w4, %w5, %r6, 0, 1, 1, 1"
 becomes 0x140 0x20fcc0000000000 0x79c5
 becomes 0x150 0xfe60008000a18 0x4001c00041879f3

ptx sm_90a "wgmma" "wgmma.mma_async.sp.sync.aligned.m64n8k64.s32.s8.s8 {%r0, %r1, %r2, %r3}, %w4, %w5, %r6, 0, 1"
 becomes 0x140 0x20fcc0000000000 0x79c5
 becomes 0x150 0xfe60008041218 0x201c00041879f1

ptx sm_90 "bulk copy" "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%u0], [%w1], %u2, [%u3]"
 becomes 0x100 0xfe20008011604 0x43f087899
 becomes 0x110 0xfe40003f0f070 0x781c
 becomes 0x120 0xfe20008000000 0x900047c82
 becomes 0x130 0x1fd8000800003f 0x541008087896
 becomes 0x140 0xfe20003820000 0x3f082f
 becomes 0x150 0x11d80008000208 0x6040073ba
 becomes 0x160 0xfe40000f0e170 0x181c
 becomes 0x170 0xfd60003f2e170 0x781c
 becomes 0x180 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes [%u0], [%w1], %u2, [%u3]"
 becomes 0x100 0xfe20008011604 0x43f087899
 becomes 0x110 0xfe40003f0f070 0x781c
 becomes 0x120 0xfe20008000000 0x900047c82
 becomes 0x130 0x1fd8000800003f 0x541008087896
 becomes 0x140 0xfe20003820000 0x3f082f
 becomes 0x150 0x11d80008000208 0x6040073ba
 becomes 0x160 0xfe40000f0e170 0x181c
 becomes 0x170 0xfd60003f2e170 0x781c
 becomes 0x180 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [%u0], [%w1], %u2, [%u3], 3"
 becomes 0x100 0xfe200078e00ff 0x3ff007424
 becomes 0x110 0xfe20008011604 0x43f087899
 becomes 0x120 0xfe40003f0f070 0x781c
 becomes 0x130 0xfe20008000000 0x900047c82
 becomes 0x140 0xfda00000e0000 0xa72ca
 becomes 0x150 0x1fd8000800000a 0x541008087896
 becomes 0x160 0xfe20003820000 0x3f082f
 becomes 0x170 0x11d80008000a08 0x6040073ba
 becomes 0x180 0xfe40000f0e170 0x181c
 becomes 0x190 0xfd60003f2e170 0x781c
 becomes 0x1a0 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [%u0], [%w1], %u2, [%u3], %w4"
 becomes 0x130 0xfe20008011604 0x43f0a7899
 becomes 0x140 0xfe40003f0f070 0x781c
 becomes 0x150 0xfe20008000000 0xb00047c82
 becomes 0x160 0x1fd8000800003f 0x54100a0a7896
 becomes 0x170 0xfe20003820000 0x3f082f
 becomes 0x180 0x11d8000800120a 0x608040073ba
 becomes 0x190 0xfe40000f0e170 0x181c
 becomes 0x1a0 0xfd60003f2e170 0x781c
 becomes 0x1b0 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes [%u0], [%u1], %u2, [%u3]"
 becomes 0xe0 0xfe20008011607 0x43f077899
 becomes 0xf0 0xfc60003f0f070 0x781c
 becomes 0x100 0x1fd8000800003f 0x541007077896
 becomes 0x110 0xfe20003820000 0x3f082f
 becomes 0x120 0x11d80008000607 0x4060073ba
 becomes 0x130 0xfe40000f0e170 0x181c
 becomes 0x140 0xfd60003f2e170 0x781c
 becomes 0x150 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.global.shared::cta.bulk_group [%w0], [%u1], %u2"
 becomes 0xe0 0xfc60008011604 0x43f077899
 becomes 0xf0 0xfe20008000000 0x800047c82
 becomes 0x100 0xfd2000800003f 0x541007077896
 becomes 0x110 0x3e40008000407 0x4060073ba

ptx sm_90 "bulk copy" "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u32 [%w0], [%u1], %u2"
 becomes 0xe0 0xfe20008011604 0x43f077899
 becomes 0xf0 0xfe40003f0f070 0x781c
 becomes 0x100 0xfe20008000000 0x800047c82
 becomes 0x110 0x1fd8000800003f 0x541007077896
 becomes 0x120 0xfe20003820000 0x3f082f
 becomes 0x130 0x11d80008000407 0x4060073bb
 becomes 0x140 0xfe40000f0e170 0x181c
 becomes 0x150 0xfd60003f2e170 0x781c
 becomes 0x160 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.f32 [%w0], [%u1], %u2"
 becomes 0xe0 0xfe20008011604 0x43f077899
 becomes 0xf0 0xfe40003f0f070 0x781c
 becomes 0x100 0xfe20008000000 0x800047c82
 becomes 0x110 0x1fd8000800003f 0x541007077896
 becomes 0x120 0xfe20003820000 0x3f082f
 becomes 0x130 0x11d800080a0407 0x4060073bb
 becomes 0x140 0xfe40000f0e170 0x181c
 becomes 0x150 0xfd60003f2e170 0x781c
 becomes 0x160 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.reduce.async.bulk.global.shared::cta.bulk_group.min.f16 [%w0], [%u1], %u2"
 becomes 0xe0 0xfe20008011604 0x43f077899
 becomes 0xf0 0xfe40003f0f070 0x781c
 becomes 0x100 0xfe20008000000 0x800047c82
 becomes 0x110 0x1fd8000800003f 0x541007077896
 becomes 0x120 0xfe20003820000 0x3f082f
 becomes 0x130 0x11d80008880407 0x4060073bb
 becomes 0x140 0xfe40000f0e170 0x181c
 becomes 0x150 0xfd60003f2e170 0x781c
 becomes 0x160 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.reduce.async.bulk.global.shared::cta.bulk_group.xor.b64 [%w0], [%u1], %u2"
 becomes 0xe0 0xfe20008011604 0x43f077899
 becomes 0xf0 0xfe40003f0f070 0x781c
 becomes 0x100 0xfe20008000000 0x800047c82
 becomes 0x110 0x1fd8000800003f 0x541007077896
 becomes 0x120 0xfe20003820000 0x3f082f
 becomes 0x130 0x11d8000b840407 0x4060073bb
 becomes 0x140 0xfe40000f0e170 0x181c
 becomes 0x150 0xfd60003f2e170 0x781c
 becomes 0x160 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.prefetch.L2.global [%w0], %u1"
 becomes 0xd0 0xfc60008011604 0x43f067899
 becomes 0xe0 0xfe20008000000 0x700047c82
 becomes 0xf0 0xfd2000800003f 0x541006067896
 becomes 0x100 0x3e40008000006 0x40073bc

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2}], [%u3]"
 becomes 0x100 0x1fda0003f0f070 0x781c
 becomes 0x110 0xfe20003820000 0x3f082f
 becomes 0x120 0x11d80008000000 0x8040075b4
 becomes 0x130 0xfe40000f0e170 0x181c
 becomes 0x140 0xfd60003f2e170 0x781c
 becomes 0x150 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2, %u3}], [%u4]"
 becomes 0x120 0x1fda0003f0f070 0x781c
 becomes 0x130 0xfe20003820000 0x3f082f
 becomes 0x140 0x11d80008008000 0x8040075b4
 becomes 0x150 0xfe40000f0e170 0x181c
 becomes 0x160 0xfd60003f2e170 0x781c
 becomes 0x170 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [%u0], [%w1, {%u2, %u3}], [%u4], 3"
 becomes 0x120 0xfe20003f0f070 0x781c
 becomes 0x130 0x1fd80000000000 0x3000000067882
 becomes 0x140 0xfe20003820000 0x3f082f
 becomes 0x150 0x11d80008008806 0x8040073b4
 becomes 0x160 0xfe40000f0e170 0x181c
 becomes 0x170 0xfd60003f2e170 0x781c
 becomes 0x180 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2, %u3, %u4}], [%u5], {%h6}"
 becomes 0x140 0xfe40003f0f070 0x781c
 becomes 0x150 0x21fd600000000ff 0x541000007816
 becomes 0x160 0xfda0003820000 0x3f082f
 becomes 0x170 0x1fe400000e0000 0x612ca
 becomes 0x180 0xfd60000f0e170 0x181c
 becomes 0x190 0x1e20008050006 0x8040073b4
 becomes 0x1a0 0xfe20003f2e170 0x781c
 becomes 0x1b0 0xfd8000393ffff 0xfffffffd00e80947

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2, %u3, %u4, %u5, %u6}], [%u7]"
 becomes 0x160 0x1fda0003f0f070 0x781c
 becomes 0x170 0xfe20003820000 0x3f082f
 becomes 0x180 0x11d80008020000 0x8040075b4
 becomes 0x190 0xfe40000f0e170 0x181c
 becomes 0x1a0 0xfd60003f2e170 0x781c
 becomes 0x1b0 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%w0, {%u1, %u2}], [%u3]"
 becomes 0x100 0x3e40008008000 0x8040073b5

ptx sm_90 "bulk copy" "cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group [%w0, {%u1, %u2}], [%u3]"
 becomes 0x100 0x1fda0003f0f070 0x781c
 becomes 0x110 0xfe20003820000 0x3f082f
 becomes 0x120 0x11d80008008000 0x8040073b6
 becomes 0x130 0xfe40000f0e170 0x181c
 becomes 0x140 0xfd60003f2e170 0x781c
 becomes 0x150 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.reduce.async.bulk.tensor.2d.global.shared::cta.max.bulk_group [%w0, {%u1, %u2}], [%u3]"
 becomes 0x100 0x1fda0003f0f070 0x781c
 becomes 0x110 0xfe20003820000 0x3f082f
 becomes 0x120 0x11d80009008000 0x8040073b6
 becomes 0x130 0xfe40000f0e170 0x181c
 becomes 0x140 0xfd60003f2e170 0x781c
 becomes 0x150 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.prefetch.tensor.2d.L2.global [%w0, {%u1, %u2}]"
 becomes 0xe0 0x3e40008008000 0x6040075b8

ptx sm_90 "bulk copy" "cp.async.bulk.commit_group"
 becomes 0x80 0x1e20000000000 0x79b7

ptx sm_90 "bulk copy" "cp.async.bulk.wait_group 0"
 becomes 0x120 0xfc80000000000 0x80000000791a
 becomes 0x130 0xfe20002000000 0xff00798f

ptx sm_90 "bulk copy" "cp.async.bulk.wait_group.read 0"
 becomes 0x120 0xfc80000000000 0x80000000791a

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2, %u3, %u4}], [%u5]"
 becomes 0x130 0x1fda0003f0f070 0x781c
 becomes 0x140 0xfe20003820000 0x3f082f
 becomes 0x150 0x11d80008010000 0x8040075b4
 becomes 0x160 0xfe40000f0e170 0x181c
 becomes 0x170 0xfd60003f2e170 0x781c
 becomes 0x180 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2, %u3, %u4, %u5}], [%u6]"
 becomes 0x150 0x1fda0003f0f070 0x781c
 becomes 0x160 0xfe20003820000 0x3f082f
 becomes 0x170 0x11d80008018000 0x8040075b4
 becomes 0x180 0xfe40000f0e170 0x181c
 becomes 0x190 0xfd60003f2e170 0x781c
 becomes 0x1a0 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [%u0], [%w1, {%u2, %u3}], [%u4], %w5"
 becomes 0x150 0x1fda0003f0f070 0x781c
 becomes 0x160 0xfe20003820000 0x3f082f
 becomes 0x170 0x11d80008009000 0x608040075b4
 becomes 0x180 0xfe40000f0e170 0x181c
 becomes 0x190 0xfd60003f2e170 0x781c
 becomes 0x1a0 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [%u0], [%w1, {%u2, %u3, %u4}], [%u5], %w6"
 becomes 0x160 0x1fda0003f0f070 0x781c
 becomes 0x170 0xfe20003820000 0x3f082f
 becomes 0x180 0x11d80008011000 0x608040075b4
 becomes 0x190 0xfe40000f0e170 0x181c
 becomes 0x1a0 0xfd60003f2e170 0x781c
 becomes 0x1b0 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [%u0], [%w1, {%u2, %u3, %u4, %u5}], [%u6], %w7"
 becomes 0x180 0x1fda0003f0f070 0x781c
 becomes 0x190 0xfe20003820000 0x3f082f
 becomes 0x1a0 0x11d80008019000 0x608040075b4
 becomes 0x1b0 0xfe40000f0e170 0x181c
 becomes 0x1c0 0xfd60003f2e170 0x781c
 becomes 0x1d0 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%u0], [%w1, {%u2, %u3}], [%u4], 3, %w5"
 becomes 0x150 0xfe20003f0f070 0x781c
 becomes 0x160 0x1fd80000000000 0x30000000c7882
 becomes 0x170 0xfe20003820000 0x3f082f
 becomes 0x180 0x11d8000800980c 0x608040073b4
 becomes 0x190 0xfe40000f0e170 0x181c
 becomes 0x1a0 0xfd60003f2e170 0x781c
 becomes 0x1b0 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%u0], [%w1, {%u2, %u3, %u4}], [%u5], 3, %w6"
 becomes 0x160 0xfe20003f0f070 0x781c
 becomes 0x170 0x1fd80000000000 0x30000000d7882
 becomes 0x180 0xfe20003820000 0x3f082f
 becomes 0x190 0x11d8000801180d 0x608040073b4
 becomes 0x1a0 0xfe40000f0e170 0x181c
 becomes 0x1b0 0xfd60003f2e170 0x781c
 becomes 0x1c0 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.2d.shared::cta.global.tile.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2, %u3}], [%u4]"
 becomes 0x120 0x1fda0003f0f070 0x781c
 becomes 0x130 0xfe20003820000 0x3f082f
 becomes 0x140 0x11d80008008000 0x8040075b4
 becomes 0x150 0xfe40000f0e170 0x181c
 becomes 0x160 0xfd60003f2e170 0x781c
 becomes 0x170 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes [%u0], [%w1, {%u2, %u3, %u4, %u5}], [%u6], {%h7, %h8}"
 becomes 0x170 0x20fe40000000005 0x4000007816
 becomes 0x180 0xfe40003f0f070 0x781c
 becomes 0x190 0x1fd600000000ff 0x541000007816
 becomes 0x1a0 0xfda0003820000 0x3f082f
 becomes 0x1b0 0x1fe400000e0000 0x612ca
 becomes 0x1c0 0xfd60000f0e170 0x181c
 becomes 0x1d0 0x1e20008058006 0x8040073b4
 becomes 0x1e0 0xfe20003f2e170 0x781c
 becomes 0x1f0 0xfd8000393ffff 0xfffffffd00e80947

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [%w0, {%u1}], [%u2]"
 becomes 0xe0 0x3e40008000000 0x6040073b5

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.3d.global.shared::cta.bulk_group [%w0, {%u1, %u2, %u3}], [%u4]"
 becomes 0x110 0x3e40008010000 0x8040073b5

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.4d.global.shared::cta.bulk_group [%w0, {%u1, %u2, %u3, %u4}], [%u5]"
 becomes 0x130 0x3e40008018000 0x8040073b5

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.5d.global.shared::cta.bulk_group [%w0, {%u1, %u2, %u3, %u4, %u5}], [%u6]"
 becomes 0x140 0x3e40008020000 0x8040073b5

ptx sm_90 "bulk copy" "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group.L2::cache_hint [%w0, {%u1, %u2}], [%u3], %w4"
 becomes 0x130 0x3e40008009000 0x608040073b5

ptx sm_90 "bulk copy" "cp.async.bulk.global.shared::cta.bulk_group.L2::cache_hint [%w0], [%u1], %u2, %w3"
 becomes 0x110 0xfc60008011604 0x43f097899
 becomes 0x120 0xfe20008000000 0xa00047c82
 becomes 0x130 0xfd2000800003f 0x541009097896
 becomes 0x140 0x3e40008001409 0x604080073ba

ptx sm_90 "bulk copy" "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.f16 [%w0], [%u1], %u2"
 becomes 0xe0 0xfe20008011604 0x43f077899
 becomes 0xf0 0xfe40003f0f070 0x781c
 becomes 0x100 0xfe20008000000 0x800047c82
 becomes 0x110 0x1fd8000800003f 0x541007077896
 becomes 0x120 0xfe20003820000 0x3f082f
 becomes 0x130 0x11d80008080407 0x4060073bb
 becomes 0x140 0xfe40000f0e170 0x181c
 becomes 0x150 0xfd60003f2e170 0x781c
 becomes 0x160 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.bf16 [%w0], [%u1], %u2"
 becomes 0xe0 0xfe20008011604 0x43f077899
 becomes 0xf0 0xfe40003f0f070 0x781c
 becomes 0x100 0xfe20008000000 0x800047c82
 becomes 0x110 0x1fd8000800003f 0x541007077896
 becomes 0x120 0xfe20003820000 0x3f082f
 becomes 0x130 0x11d80008100407 0x4060073bb
 becomes 0x140 0xfe40000f0e170 0x181c
 becomes 0x150 0xfd60003f2e170 0x781c
 becomes 0x160 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.u32 [%u0], [%u1], %u2, [%u3]"
 becomes 0xe0 0xfe20008011607 0x43f077899
 becomes 0xf0 0xfc60003f0f070 0x781c
 becomes 0x100 0x1fd8000800003f 0x541007077896
 becomes 0x110 0xfe20003820000 0x3f082f
 becomes 0x120 0x11d80008000607 0x4060073bb
 becomes 0x130 0xfe40000f0e170 0x181c
 becomes 0x140 0xfd60003f2e170 0x781c
 becomes 0x150 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.tile.bulk_group [%w0, {%u1, %u2, %u3}], [%u4]"
 becomes 0x110 0x1fda0003f0f070 0x781c
 becomes 0x120 0xfe20003820000 0x3f082f
 becomes 0x130 0x11d80008010000 0x8040073b6
 becomes 0x140 0xfe40000f0e170 0x181c
 becomes 0x150 0xfd60003f2e170 0x781c
 becomes 0x160 0xfea000393ffff 0xfffffffd00ec0947

ptx sm_90 "bulk copy" "cp.async.bulk.prefetch.tensor.3d.L2.global [%w0, {%u1, %u2, %u3}]"
 becomes 0x100 0x3e40008010000 0x8040075b8

ptx sm_90 "bulk copy" "prefetch.tensormap [%w0]"
 becomes 0xb0 0x3e40008040000 0x40079b9

ptx sm_90a "bulk copy" "tensormap.replace.tile.global_address.global.b1024.b64 [%l0], %l1"
 becomes 0xa0 0x20fe2000c101b04 0x604007986

ptx sm_90 "bulk copy" "tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned [%w0], [%u1], 128"
 becomes 0xd0 0xe640000000000 0x7919
 becomes 0xe0 0x2fca00078e00ff 0x400007824
 becomes 0xf0 0x1e220008000800 0x400057984
 becomes 0x100 0xfca000ff1e0ff 0x500027c10
 becomes 0x110 0xfca00080e06ff 0x6ff037e24
 becomes 0x120 0x1fe200041ee100 0x502ff73a8

ptx sm_90a "bulk copy" "tensormap.replace.tile.global_dim.shared::cta.b1024.b32 [%r0], 0, %r1"
 becomes 0xa0 0x27fca0000000000 0xffffffff04037836
 becomes 0xb0 0xfe20000000800 0x200300007388

ptx sm_90a "bulk copy" "tensormap.replace.tile.global_stride.shared::cta.b1024.b64 [%r0], 0, %l1"
 becomes 0xa0 0x27e220000000800 0x1c0000027984
 becomes 0xb0 0x100fe40000011605 0x4ff037819
 becomes 0xc0 0xfca0000001205 0x404057819
 becomes 0xd0 0xfe20000000800 0xc0500007388
 becomes 0xe0 0x1fca00078eb803 0xf02037812
 becomes 0xf0 0xfe20000000800 0x1c0300007388

ptx sm_90 "mbarrier" "mbarrier.init.shared.b64 [%u0], %u1"
 becomes 0xb0 0xfc8000fffe13f 0x10000004047890
 becomes 0xc0 0xfe4000800063f 0xb04057899
 becomes 0xd0 0xfe2000800063f 0x104047899
 becomes 0xe0 0xe760000000000 0x73c6
 becomes 0xf0 0x23e40008000100 0x4063f75b2

ptx sm_90 "mbarrier" "mbarrier.inval.shared.b64 [%r0]"
 becomes 0x90 0x20fe2000800003f 0x79b1

ptx sm_90 "mbarrier" "mbarrier.arrive.shared.b64 %l0, [%r1]"
 becomes 0x90 0x21e24000810003f 0xff040479a7

ptx sm_90 "mbarrier" "mbarrier.arrive_drop.shared.b64 %l0, [%r1]"
 becomes 0x90 0x21e24000810083f 0xff040479a7

ptx sm_90 "mbarrier" "mbarrier.arrive.shared.b64 %l0, [%r1], %r2"
 becomes 0xa0 0x20e64000850003f 0x5040479a7

ptx sm_90 "mbarrier" "mbarrier.arrive.noComplete.shared.b64 %l0, [%r1], %r2"
 becomes 0xa0 0xfda0003f0f070 0x781c
 becomes 0xb0 0xfe40000f21472 0x781c
 becomes 0xc0 0x20fe20000020000 0x60602ca
 becomes 0xd0 0xfce00078e0006 0xffff070224
 becomes 0xe0 0xfca0000f0f070 0x81c
 becomes 0xf0 0xfd00000000000 0x9918
 becomes 0x100 0x1fea000393ffff 0xfffffffd00e80947
 becomes 0x110 0x1fda0003f0f070 0x781c
 becomes 0x120 0xfe40000f21472 0x781c
 becomes 0x130 0xfe20000020000 0x63f02ca
 becomes 0x140 0xfce00078e0006 0xffff070224
 becomes 0x150 0xfca0000f0f070 0x81c
 becomes 0x160 0xe24000850023f 0x7000499a7
 becomes 0x170 0x1fcc0000000000 0x580009352
 becomes 0x180 0xfcc0000000000 0x400009352
 becomes 0x190 0xe240000003900 0x59919
 becomes 0x1a0 0x1fe400078e40ff 0x504049212
 becomes 0x1b0 0xfc80000000000 0x80059353
 becomes 0x1c0 0xe240000000000 0x400049309
 becomes 0x1d0 0x1fca00000006ff 0xb04049819
 becomes 0x1e0 0xfe200078e0205 0x704059224
 becomes 0x1f0 0xfe20000000000 0x49353
 becomes 0x200 0xfec000393ffff 0xfffffffd00c40947

ptx sm_90 "mbarrier" "mbarrier.arrive.expect_tx.shared.b64 %l0, [%r1], %r2"
 becomes 0xa0 0x20e64000800003f 0x5040479a7

ptx sm_90 "mbarrier" "mbarrier.arrive.release.cluster.shared::cluster.b64 _, [%r0]"
 becomes 0x90 0x3ec0000008000 0x7992
 becomes 0xa0 0x2fec000000a000 0x7992
 becomes 0xb0 0xfc00000000000 0x79ab
 becomes 0xc0 0xfec0000000000 0x75ab
 becomes 0xd0 0x20fe2000810043f 0xff00ff79a7

ptx sm_90 "mbarrier" "mbarrier.expect_tx.relaxed.cta.shared.b64 [%r0], %r1"
 becomes 0xa0 0x20fe2000830043f 0x500ff79a7

ptx sm_90 "mbarrier" "mbarrier.complete_tx.relaxed.cta.shared.b64 [%r0], %r1"
 becomes 0xa0 0x20fe2000840043f 0x500ff79a7

ptx sm_90 "mbarrier" "mbarrier.test_wait.shared.b64 %p0, [%r1], %l2"
 becomes 0xa0 0x20e64000800007f 0x5070075a7

ptx sm_90 "mbarrier" "mbarrier.try_wait.shared.b64 %p0, [%r1], %l2"
 becomes 0xa0 0x20e64000800017f 0x5070075a7

ptx sm_90 "mbarrier" "mbarrier.test_wait.parity.shared.b64 %p0, [%r1], %r2"
 becomes 0xa0 0x21fc800000006ff 0x1f04057819
 becomes 0xb0 0xe24000800007f 0x5000075a7

ptx sm_90 "mbarrier" "mbarrier.try_wait.parity.shared.b64 %p0, [%r1], %r2"
 becomes 0xa0 0x21fc800000006ff 0x1f04057819
 becomes 0xb0 0xe24000800017f 0x5000075a7

ptx sm_90 "mbarrier" "mbarrier.try_wait.parity.shared.b64 %p0, [%r1], %r2, %r3"
 becomes 0xb0 0x20fc800000006ff 0x1f04047819
 becomes 0xc0 0xe64000800017f 0x4000075a7
 becomes 0xd0 0x2fea0003900000 0x50000835d
 becomes 0xe0 0xe64000800007f 0x4000085a7

ptx sm_90 "mbarrier" "mbarrier.pending_count.b64 %r0, %l1"
 becomes 0x90 0x20fc80000011605 0xbff057819
 becomes 0xa0 0xfc800078e40ff 0xfffff05057812
 becomes 0xb0 0xfca0007ffe1ff 0x10000005057810

ptx sm_90 "mbarrier" "mbarrier.arrive.shared::cta.b64 _, [%r0]"
 becomes 0x90 0x20fe2000810003f 0xff00ff79a7

ptx sm_90 "mbarrier" "mbarrier.arrive.shared::cluster.b64 _, [%r0]"
 becomes 0x90 0x20fe2000810043f 0xff00ff79a7

ptx sm_90 "mbarrier" "mbarrier.arrive.release.cta.shared::cta.b64 %l0, [%r1]"
 becomes 0x90 0x21e24000810003f 0xff040479a7

ptx sm_90 "mbarrier" "mbarrier.arrive.relaxed.cluster.shared::cluster.b64 _, [%r0]"
 becomes 0x90 0x20fe2000810043f 0xff00ff79a7

ptx sm_90 "mbarrier" "mbarrier.arrive.expect_tx.release.cta.shared::cta.b64 _, [%r0], %r1"
 becomes 0xa0 0x20fe2000800003f 0x500ff79a7

ptx sm_90 "mbarrier" "mbarrier.arrive.expect_tx.shared::cluster.b64 _, [%r0], %r1"
 becomes 0xa0 0x20fe2000800043f 0x500ff79a7

ptx sm_90 "mbarrier" "mbarrier.arrive.b64 %l0, [%l1]"
 becomes 0x90 0x20fcc0000000f00 0x400047202
 becomes 0xa0 0xe64000810003f 0xff040479a7

ptx sm_90 "mbarrier" "mbarrier.try_wait.parity.acquire.cta.shared::cta.b64 %p0, [%r1], %r2"
 becomes 0xa0 0x21fc800000006ff 0x1f04057819
 becomes 0xb0 0xe24000800017f 0x5000075a7

ptx sm_90 "mbarrier" "mbarrier.try_wait.parity.acquire.cluster.shared::cta.b64 %p0, [%r1], %r2"
 becomes 0xa0 0x21fc800000006ff 0x1f04057819
 becomes 0xb0 0xe24000800017f 0x5000075a7
 becomes 0xc0 0x1fe20002000000 0xff00098f

ptx sm_90 "mbarrier" "mbarrier.try_wait.parity.relaxed.cta.shared::cta.b64 %p0, [%r1], %r2"
 becomes 0xa0 0x21fc800000006ff 0x1f04057819
 becomes 0xb0 0xe24000800017f 0x5000075a7

ptx sm_90 "mbarrier" "cp.async.mbarrier.arrive.shared.b64 [%r0]"
 becomes 0x90 0xfe20000000000 0x7918
 becomes 0xa0 0xfda0003f0f070 0x781c
 becomes 0xb0 0xfe40000f21472 0x781c
 becomes 0xc0 0x20fd00000020000 0x402ca
 becomes 0xd0 0xfca0000f0f070 0x81c
 becomes 0xe0 0xfe20008200404 0xffffff99a7
 becomes 0xf0 0xfee0008000a84 0xff0099b0
 becomes 0x100 0x1fea000393ffff 0xfffffffd00e80947
 becomes 0x110 0xfe20000000000 0x7918

ptx sm_90 "mbarrier" "cp.async.mbarrier.arrive.noinc.shared.b64 [%r0]"
 becomes 0x90 0xfe20000000000 0x7918
 becomes 0xa0 0xfda0003f0f070 0x781c
 becomes 0xb0 0xfe40000f21472 0x781c
 becomes 0xc0 0x20fd00000020000 0x402ca
 becomes 0xd0 0xfca0000f0f070 0x81c
 becomes 0xe0 0xff00008000a44 0xff0099b0
 becomes 0xf0 0x1fea000393ffff 0xfffffffd00ec0947
 becomes 0x100 0xfe20000000000 0x7918

timing 19520 19895684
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
class IMAD
 member IMAD 1625405 0 0
 member VIADD 340857 0 0
 member IDP 22182 0 0
class FFMA
 member FFMA 1348864 0 0
 member FMUL 755976 0 0
 member FADD 472728 0 0
class ISETP
 member ISETP 1319071 0 0
 member IADD3 1010390 0 0
 member LEA 688703 0 0
 member LOP3 566808 0 0
 member SHF 467740 0 0
 member PLOP3 232651 0 0
 member P2R 127285 0 0
 member FSETP 38423 0 0
 member F2IP 6345 0 0
 member VIMNMX3 1474 0 0
 member ELECT 1414 0 0
class BRA
 member BRA 852119 0 0
 member EXIT 47597 0 0
class LDS
 member LDS 601204 460831 69599
 member LDSM 23390 21562 1330
 member ATOMS 522 332 127
 member MOVM 127 123 5
 results R
 sources R
 result-queue LDS
 source-queue LDS
class LDG
 member LDG 599083 599082 243661
 member LDL 126030 126030 4266
 member LD 117972 117972 52687
 member ATOMG 10906 10806 8635
 member LDGMC 422 422 37
 results R
 sources R
 source-queue LDG
class ULDC
 member ULDC 529514 0 0
 member UMOV 425444 0 0
class IMAD.WIDE
 member IMAD.WIDE 430734 0 0
 member IMAD.HI 37786 0 0
 apart R.c0 R.c1 R.out0 R.out1
class UIADD3
 member UIADD3 409440 0 0
 member USHF 223024 0 0
 member UISETP 205460 0 0
 member ULOP3 184630 0 0
 member USEL 162872 0 0
 member UIMAD 124428 0 0
 member ULEA 120271 0 0
 member UIMAD.WIDE 73418 0 0
 member UPRMT 18434 0 0
 member UFLO 2283 0 0
 member UPLOP3 2213 0 0
 member UP2UR 1699 0 0
 member UPOPC 390 0 0
 member UBMSK 4 0 0
 member USGXT 4 0 0
 member UBREV 3 0 0
class MOV
 member MOV 402089 0 0
 member FMNMX 397172 0 0
 member PRMT 246441 0 0
 member F2FP 127941 0 0
 member SEL 114024 0 0
 member FSEL 80172 0 0
 member VIMNMX 28406 0 0
 member IABS 27767 0 0
 member I2FP 27217 0 0
 member VIADDMNMX 11200 0 0
 member F2FP.TF32 8970 0 0
 member F2FP.E5M2 902 0 0
 member F2FP.E4M3 851 0 0
 member FSET 168 0 0
 member SGXT 162 0 0
 member I2IP 150 0 0
 member VABSDIFF4 139 0 0
 member BMSK 121 0 0
 member VABSDIFF 117 0 0
 member I2I 97 0 0
 member CS2R.32 87 0 0
 member VHMNMX 9 0 0
class LDC
 member LDC 325620 307985 913
 results R
 sources R
class HADD2.F32
 member HADD2.F32 285714 0 0
class DFMA
 member DFMA 285576 0 0
 member DADD 75343 0 0
 member DMUL 68926 0 0
class STS
 member STS 240162 0 143905
 member ST 219644 0 205973
 member STG 188984 0 107342
 member STL 177543 0 133442
 member STSM 17687 0 9309
 member STAS 2551 0 2482
 member REDG 1110 0 543
 member REDAS 163 0 83
 sources R
 source-queue LDS
class BSSY
 member BSSY 235673 0 0
class BSYNC
 member BSYNC 235673 0 0
class CS2R
 member CS2R 129185 0 0
class SYNCS.PHASECHK
 member SYNCS.PHASECHK 120501 120501 52072
 results P
 sources R
 source-queue SYNCS.PHASECHK
class R2UR
 member R2UR 112924 0 0
class MUFU
 member MUFU 93643 87490 11737
 member I2F 41721 30912 1394
 member F2I 19350 19168 3643
 member POPC 2753 2745 16
 member FLO 1966 1947 35
 member MUFU.EX2 1902 1693 64
 member FRND 624 618 46
 member F2F 513 476 31
 member BREV 209 199 8
 results R
 sources R
 result-queue MUFU
 source-queue MUFU
class LDGSTS
 member LDGSTS 81869 3 58381
 sources R
 source-queue LDG
class S2R
 member S2R 75486 75486 240
 results R
class HFMA2
 member HFMA2 71739 0 0
 member HADD2 38574 0 0
 member HMUL2 19496 0 0
class SHFL
 member SHFL 66940 62518 18959
 results R P
 sources R
 result-queue LDS
 source-queue LDS
class BAR
 member BAR 64832 0 6476
 member CCTLL 77 0 62
 sources R
class HMNMX2
 member HMNMX2 59228 0 0
 member HSET2 168 0 0
class S2UR
 member S2UR 53092 52913 0
 results UR
 result-queue S2UR
 source-queue S2UR
class NOP
 member NOP 46119 0 0
 member FENCE 35923 35918 0
 member ENDCOLLECTIVE 17729 0 0
 member UTMACMDFLUSH 15346 0 15346
 member USETSHMSZ 10892 9216 0
 member WARPGROUP.ARRIVE 9750 0 0
 member PMTRIG 8910 0 0
 member LDGDEPBAR 7046 7046 2
 member ACQBULK 3746 0 0
 member ERRBAR 3746 0 0
 member UCGABAR_WAIT 3094 0 0
 member PREEXIT 2024 0 0
 member UCGABAR_ARV 1548 0 0
 member BPT 189 0 0
class SYNCS.EXCH
 member SYNCS.EXCH 45687 45683 45680
 member UBLKCP 148 0 145
 member UTMAREDG 143 0 143
 member UBLKPF 134 0 131
 member UTMAPF 120 0 117
 member UBLKRED 6 0 6
 sources UR
class SYNCS.ARRIVE
 member SYNCS.ARRIVE 43998 202 16487
 results R
 sources R
 source-queue SYNCS.PHASECHK
class NANOSLEEP
 member NANOSLEEP 43045 0 0
 member WARPSYNC 26999 0 0
class MEMBAR
 member MEMBAR 38735 0 34958
 member CGAERRBAR 3746 0 0
class R2P
 member R2P 37020 0 0
class HFMA2.MMA
 member HFMA2.MMA 34945 0 0
class DEPBAR
 member DEPBAR 34330 0 0
class HGMMA
 member HGMMA 26451 9819 0
 member IGMMA 1289 503 0
 member BGMMA 97 97 0
 results R
 sources R
class UTMASTG
 member UTMASTG 17337 0 14225
 sources UR
 source-queue UTMASTG
class DSETP
 member DSETP 15348 0 0
class CCTL
 member CCTL 11151 0 89
 sources R
class DMMA.16x8x16
 member DMMA.16x8x16 10020 9303 4991
 results R
 sources R
 result-queue DMMA.16x8x16
 source-queue DMMA.16x8x16
class CALL
 member CALL 9183 0 0
 member YIELD 5115 0 0
class UTMALDG
 member UTMALDG 8159 0 7991
 sources UR
 source-queue UTMALDG
class DMMA.8x8x4
 member DMMA.8x8x4 7388 4999 1576
 member DMMA.16x8x4 1743 1740 984
 results R
 sources R
 result-queue DMMA.8x8x4
 source-queue DMMA.8x8x4
class WARPGROUP.DEPBAR
 member WARPGROUP.DEPBAR 6725 0 0
class VOTEU
 member VOTEU 6546 0 0
class HMMA.1688.F32.TF32
 member HMMA.1688.F32.TF32 5221 0 0
 member HMMA.16816.F32 2470 0 0
 member HMMA.16816.F32.BF16 472 0 0
 member BMMA.168256 211 0 0
 member HMMA.SP.16816.F32.TF32 202 0 0
 member HMMA.SP.16832.F32.BF16 185 0 0
 member HMMA.SP.16832.F32 182 0 0
 member IMMA.SP.16864 157 0 0
 member IMMA.16832 152 0 0
 member HMMA.16816.F16 127 0 0
class BREAK
 member BREAK 3623 0 0
class F2F.F64
 member F2F.F64 3435 3048 680
 member I2F.F64 2966 2807 422
 member FRND.F64 2863 2854 149
 member F2I.F64 886 861 528
 member I2F.U64 529 522 16
 member F2I.U64 525 514 5
 member I2F.F64.U64 372 357 12
 member F2I.S64.F64 275 260 22
 member F2I.S64 211 198 9
 member I2F.S64 192 175 35
 member F2I.U64.F64 183 171 9
 member I2F.F64.S64 172 160 3
 results R
 sources R
 result-queue F2F.F64
 source-queue F2F.F64
class HSETP2
 member HSETP2 2483 0 0
class USETMAXREG
 member USETMAXREG 1564 1556 2
 results UP
class RET
 member RET 1501 0 0
class BAR.ARV
 member BAR.ARV 1266 0 1237
 sources R
class ARRIVES
 member ARRIVES 1264 0 1
class QGMMA
 member QGMMA 1170 610 0
 results R
 sources R
 apart UR.a0 UR.a2
class DMMA.16x8x8
 member DMMA.16x8x8 946 946 409
 results R
 sources R
 result-queue DMMA.16x8x8
 source-queue DMMA.16x8x8
class REDUX
 member REDUX 932 930 11
 results UR
 sources R
 result-queue REDUX
 source-queue REDUX
class FCHK
 member FCHK 867 867 1
 results P
 sources R
class MATCH
 member MATCH 841 841 144
 results R P
 sources R
class B2R
 member B2R 758 628 2
 results R P
 result-queue B2R
 source-queue B2R
class BAR.RED
 member BAR.RED 758 0 2
class VOTE
 member VOTE 679 0 0
class TLD
 member TLD 569 418 92
 member SULD 282 282 161
 member TLD4 211 209 136
 member TXD 202 200 111
 member TXQ 131 129 84
 results R
 sources R
 result-queue TLD
 source-queue TLD
class IMMA.16816
 member IMMA.16816 421 0 0
 member HMMA.1684.F32.TF32 199 0 0
 member HMMA.1688.F32.BF16 166 0 0
 member HMMA.SP.16816.F32 156 0 0
 member HMMA.1688.F16 154 0 0
 member HMMA.1688.F32 129 0 0
class IMMA.8816
 member IMMA.8816 339 0 0
class TEX
 member TEX 292 288 169
 results R P
 sources R
 result-queue TLD
 source-queue TLD
class ATOM
 member ATOM 274 177 124
 results R P
 sources R
 source-queue ATOM
class QSPC
 member QSPC 190 159 55
 results P
 sources R
 result-queue LDS
 source-queue LDS
class UTMACCTL
 member UTMACCTL 132 0 127
 sources UR
 source-queue UTMACCTL
class SUST
 member SUST 124 0 109
 sources R
 source-queue SUST
class SURED
 member SURED 121 0 106
 sources R
 source-queue SURED
class SYNCS.CCTL
 member SYNCS.CCTL 91 81 58
 sources R
class RPCMOV
 member RPCMOV 40 0 0
class BRX
 member BRX 34 0 0
class LEPC
 member LEPC 9 0 0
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
 then * B 1 8 0 0 0
after raw CS2R R
 then * R 2 13 0 0 0
 then DFMA R 2 6 21161 28 14
 then DSETP R 2 6 378 4 1
 then FFMA R 2 6 7409 6 4
 then HGMMA R 13 13 60070 716 211
 then IMAD R 6 6 2708 21 16
 then IMAD.WIDE R 2 10 37 1 0
 then ISETP R 6 6 4372 289 289
 then LDG R 5 5 68 10 5
 then MOV R 6 6 1429 14 9
 then MUFU R 2 4 56 3 2
 then QSPC R 2 5 6 4 1
 then R2UR R 6 6 8 3 2
 then STS R 2 5 11788 26 10
 then TLD R 2 4 3 2 1
after raw DFMA R
 then * R 2 11 0 0 0
 then ATOM R 7 7 23 11 7
 then CCTL R 7 7 14 12 6
 then DFMA R 8 8 820793 424016 115982
 then DMMA.16x8x16 R 11 11 1594 218 21
 then DMMA.16x8x8 R 11 11 16 8 4
 then DMMA.8x8x4 R 11 11 3182 334 81
 then DSETP R 8 8 10054 3136 1008
 then F2F.F64 R 6 6 7562 1275 280
 then FFMA R 10 10 3142 3037 2910
 then HGMMA R 2 17 1 1 0
 then HMMA.1688.F32.TF32 R 11 11 11 10 7
 then HSETP2 R 2 10 3 1 0
 then IMAD R 10 10 57452 7140 4820
 then IMAD.WIDE R 10 10 544 36 26
 then IMAD.WIDE R.c0 2 10 413 2 0
 then IMAD.WIDE R.c1 2 10 443 2 2
 then IMMA.16816 R 11 11 27 16 15
 then IMMA.8816 R 11 11 13 5 4
 then ISETP R 10 10 10308 4305 2663
 then LDG R 7 7 1267 142 56
 then LDGSTS R 2 7 44 2 0
 then LDS R 7 7 122 15 11
 then MATCH R 6 6 28 15 14
 then MOV R 10 10 43702 6911 6284
 then MUFU R 6 6 3712 3300 2914
 then NANOSLEEP R 6 6 4 4 4
 then QSPC R 7 7 22 8 4
 then R2UR R 10 10 196 24 21
 then REDUX R 2 6 11 5 2
 then SHFL R 7 7 102 33 27
 then STS R 7 7 130031 39186 15945
 then SURED R 6 6 8 2 2
 then SUST R 6 6 3 2 2
 then SYNCS.ARRIVE R 6 6 2 2 2
 then SYNCS.CCTL R 6 6 1 1 1
 then SYNCS.PHASECHK R 6 6 2 1 1
 then TEX R 6 6 2 2 2
 then TLD R 6 6 7 4 4
after raw DMMA.16x8x16 R
 then * R 1 1 0 0 0
after raw DMMA.16x8x8 R
 then * R 1 1 0 0 0
after raw DMMA.8x8x4 R
 then * R 1 1 0 0 0
after raw DSETP P
 then * @P 12 14 0 0 0
 then * P 2 14 0 0 0
 then BAR.RED P 14 14 5 5 5
 then BRA @P 14 14 4664 3464 3379
 then BRA P 14 14 500 455 455
 then BREAK @P 14 14 124 72 72
 then CS2R @P 14 14 71 43 42
 then DFMA @P 14 14 781 173 157
 then DSETP @P 14 14 131 60 60
 then DSETP P 6 6 1543 1348 1034
 then IMAD @P 14 14 714 46 21
 then IMAD.WIDE @P 14 14 336 17 9
 then ISETP @P 14 14 355 57 39
 then ISETP P 6 6 477 217 185
 then LDC @P 14 14 840 398 247
 then LDG @P 14 14 350 153 139
 then MOV P 6 6 10364 1992 1904
 then S2R @P 14 14 2 2 2
 then STS @P 14 14 1069 738 701
 then VOTE P 14 14 19 15 11
 then VOTEU P 14 14 13 13 12
after raw F2F.F64 R
 then * R 1 1 0 0 0
after raw FCHK P
 then * @P 1 1 0 0 0
 then * P 1 1 0 0 0
after raw FFMA R
 then * R 2 10 0 0 0
 then ATOM R 5 5 17 8 8
 then BAR R 2 7 2 1 0
 then CCTL R 5 5 3 2 2
 then DFMA R 6 6 85 44 36
 then DMMA.16x8x16 R 7 7 16 11 7
 then DMMA.16x8x8 R 2 7 16 2 2
 then DMMA.8x8x4 R 7 7 21 10 8
 then DSETP R 6 6 24 15 13
 then F2F.F64 R 4 4 334 121 111
 then FCHK R 4 4 354 33 33
 then FFMA R 4 4 1441145 524842 189459
 then HADD2.F32 R 2 5 61 2 2
 then HFMA2 R 5 5 48 20 19
 then HFMA2.MMA R 6 6 12 10 9
 then HGMMA R 10 10 529 17 13
 then HMMA.1688.F32.TF32 R 7 7 144 99 88
 then HMNMX2 R 5 5 15 10 10
 then HSETP2 R 5 5 16 7 7
 then IMAD R 4 4 6002 2770 2412
 then IMAD.WIDE R 4 4 213 73 44
 then IMAD.WIDE R.c0 2 4 39 1 1
 then IMAD.WIDE R.c1 2 2 52 1 0
 then IMMA.16816 R 7 7 76 53 45
 then IMMA.8816 R 7 7 12 7 6
 then ISETP R 5 5 14731 9508 7382
 then LDC R 4 4 15 6 4
 then LDG R 5 5 562 111 101
 then LDGSTS R 2 8 18 10 0
 then LDS R 5 5 161 70 59
 then MATCH R 4 4 23 16 13
 then MOV R 5 5 317150 63059 38561
 then MUFU R 4 4 50355 5333 3426
 then NANOSLEEP R 4 4 2 2 2
 then QSPC R 5 5 3 3 3
 then R2P R 5 5 1 1 1
 then R2UR R 5 5 132 72 68
 then REDUX R 4 4 8 3 3
 then SHFL R 5 5 638 130 128
 then STS R 5 5 80954 27652 25081
 then SURED R 2 4 2 1 0
 then SUST R 4 4 3 1 1
 then SYNCS.ARRIVE R 4 4 10 7 7
 then SYNCS.CCTL R 4 4 3 2 1
 then SYNCS.PHASECHK R 4 4 3 2 2
 then TEX R 4 4 7 6 3
 then TLD R 4 4 15 13 3
after raw HADD2.F32 R
 then * R 2 7 0 0 0
 then DFMA R 6 6 7 5 4
 then DSETP R 6 6 3 2 2
 then F2F.F64 R 4 4 5 3 3
 then FFMA R 5 5 383499 54625 39923
 then HADD2.F32 R 5 5 55 9 9
 then HFMA2.MMA R 6 6 1 1 1
 then HGMMA R 2 12 0 0 0
 then IMAD R 5 5 30 7 5
 then IMAD.WIDE R 2 5 16 2 1
 then ISETP R 5 5 434 208 116
 then LDC R 4 4 3 1 1
 then LDG R 2 5 57 1 1
 then LDS R 2 6 2 2 0
 then MOV R 5 5 381 37 14
 then MUFU R 4 4 23 4 3
 then R2UR R 5 5 46 29 24
 then SHFL R 5 5 2 2 2
 then STS R 5 5 1578 607 534
after raw HFMA2 R
 then * R 2 7 0 0 0
 then ATOM R 5 5 6 2 2
 then DFMA R 6 6 21 6 4
 then DMMA.16x8x16 R 7 7 17 12 7
 then DMMA.8x8x4 R 7 7 14 8 8
 then DSETP R 6 6 7 5 4
 then F2F.F64 R 4 4 28 15 11
 then FFMA R 5 5 57 19 17
 then HADD2.F32 R 5 5 60 50 50
 then HFMA2 R 4 4 56415 7831 2998
 then HFMA2.MMA R 6 6 5421 1101 722
 then HGMMA R 2 12 6 2 0
 then HMMA.1688.F32.TF32 R 7 7 100 54 51
 then HMNMX2 R 5 5 25251 15938 532
 then HSETP2 R 5 5 1497 1435 1360
 then IMAD R 5 5 287 146 126
 then IMAD.WIDE R 5 5 35 13 9
 then IMMA.16816 R 7 7 56 29 27
 then IMMA.8816 R 7 7 7 4 4
 then ISETP R 5 5 365 28 22
 then LDC R 4 4 12 5 5
 then LDG R 5 5 71 17 16
 then LDS R 5 5 58 18 14
 then MOV R 5 5 3025 678 515
 then MUFU R 4 4 56 26 21
 then R2UR R 5 5 49 28 28
 then REDUX R 4 4 4 3 2
 then SHFL R 5 5 13 9 7
 then STS R 5 5 5856 2509 2364
 then SYNCS.ARRIVE R 4 4 5 4 3
 then SYNCS.PHASECHK R 4 4 2 2 2
after raw HFMA2.MMA R
 then * R 2 10 0 0 0
 then ATOM R 7 7 6 6 6
 then CCTL R 7 7 2 2 2
 then DFMA R 8 8 206 27 19
 then DMMA.16x8x16 R 2 11 0 0 0
 then DMMA.16x8x8 R 2 11 0 0 0
 then DMMA.8x8x4 R 2 11 0 0 0
 then DSETP R 8 8 6 5 4
 then F2F.F64 R 6 6 30 23 21
 then FFMA R 10 10 1466 128 85
 then HADD2.F32 R 10 10 1 1 1
 then HFMA2 R 10 10 1443 692 361
 then HFMA2.MMA R 8 8 6645 4769 1983
 then HGMMA R 2 17 0 0 0
 then HMMA.1688.F32.TF32 R 2 11 0 0 0
 then HMNMX2 R 10 10 651 331 153
 then HSETP2 R 10 10 5 4 4
 then IMAD R 10 10 1410 351 260
 then IMAD.WIDE R 10 10 352 59 49
 then IMAD.WIDE R.c0 10 10 1582 978 611
 then IMAD.WIDE R.c1 8 8 1302 524 367
 then IMMA.16816 R 2 11 0 0 0
 then IMMA.8816 R 2 11 0 0 0
 then ISETP R 10 10 2922 195 87
 then LDC R 6 6 4 1 1
 then LDG R 7 7 965 821 811
 then LDS R 7 7 37 28 25
 then MATCH R 6 6 8 5 5
 then MOV R 10 10 598 211 138
 then MUFU R 6 6 43 25 24
 then NANOSLEEP R 6 6 2 2 2
 then QSPC R 7 7 2 2 2
 then REDUX R 6 6 5 2 2
 then RET R 6 6 402 267 232
 then SHFL R 7 7 2006 26 22
 then STS R 7 7 1374 466 370
 then SURED R 6 6 2 1 1
 then SUST R 6 6 1 1 1
 then SYNCS.ARRIVE R 6 6 5 4 4
 then SYNCS.CCTL R 6 6 2 2 1
 then SYNCS.PHASECHK R 6 6 2 2 2
 then TEX R 6 6 3 1 1
 then TLD R 6 6 10 8 8
after raw HGMMA R
 then * R 1 1 0 0 0
after raw HMMA.1688.F32.TF32 R
 then * R 19 24 0 0 0
 then F2F.F64 R 22 22 11 8 6
 then FFMA R 24 24 128 81 56
 then HADD2.F32 R 24 24 1 1 1
 then HFMA2 R 24 24 139 79 59
 then HGMMA R 19 31 0 0 0
 then HMMA.1688.F32.TF32 R 24 24 2549 96 25
 then HSETP2 R 24 24 3 1 1
 then IMAD R 24 24 1841 568 444
 then IMAD.WIDE R 24 24 52 28 8
 then IMMA.8816 R 24 24 12 5 3
 then ISETP R 24 24 86 26 8
 then LDC R 22 22 4 1 1
 then LDG R 23 23 15 7 3
 then LDS R 23 23 46 25 11
 then MATCH R 22 22 3 1 1
 then MOV R 24 24 1662 478 374
 then MUFU R 22 22 84 56 49
 then NANOSLEEP R 22 22 2 2 2
 then SHFL R 19 23 19 12 2
 then STS R 23 23 2989 325 88
 then SYNCS.ARRIVE R 22 22 3 2 2
after raw HMNMX2 R
 then * R 2 7 0 0 0
 then DFMA R 6 6 14 8 6
 then DSETP R 6 6 4 2 2
 then F2F.F64 R 4 4 6 2 2
 then FFMA R 5 5 16 10 9
 then HFMA2 R 2 5 15 3 1
 then HFMA2.MMA R 6 6 1 1 1
 then HGMMA R 2 12 0 0 0
 then HMNMX2 R 4 4 29200 1236 303
 then HSETP2 R 4 4 10 3 3
 then IMAD R 5 5 87 50 37
 then IMAD.WIDE R 2 5 5 2 1
 then ISETP R 5 5 91 4 3
 then LDC R 4 4 1 1 1
 then LDG R 5 5 1 1 1
 then LDS R 5 5 5 2 2
 then MATCH R 4 4 2 2 2
 then MOV R 5 5 1018 240 209
 then MUFU R 4 4 21 12 10
 then SHFL R 2 6 5 2 0
 then STS R 5 5 21042 3085 1542
after raw HSETP2 P
 then * @P 11 13 0 0 0
 then * P 2 13 0 0 0
 then BAR.RED P 13 13 8 7 7
 then BRA @P 13 13 40 3 3
 then DSETP P 13 13 16 13 9
 then ISETP @P 13 13 117 32 27
 then ISETP P 5 5 83 23 18
 then LDC @P 13 13 9 7 7
 then LDG @P 13 13 9 8 7
 then MOV P 5 5 1749 1628 1621
 then STS @P 13 13 950 117 75
 then VOTE P 13 13 8 6 5
after raw IMAD R
 then * R 2 12 0 0 0
 then ATOM R 5 5 98 40 33
 then BAR R 5 5 2007 1399 1387
 then BAR.ARV R 5 5 907 622 571
 then CCTL R 5 5 44 17 16
 then DFMA R 6 6 73938 13201 8024
 then DMMA.16x8x16 R 7 7 1793 109 35
 then DMMA.16x8x8 R 7 7 372 72 48
 then DMMA.8x8x4 R 7 7 781 135 64
 then DSETP R 6 6 5115 1553 1397
 then F2F.F64 R 4 4 3236 361 288
 then FCHK R 2 9 28 16 0
 then FFMA R 4 4 30905 10282 6488
 then HADD2.F32 R 5 5 22 14 11
 then HFMA2 R 5 5 363 112 93
 then HFMA2.MMA R 6 6 125 73 53
 then HGMMA R 12 12 1694 483 402
 then HMMA.1688.F32.TF32 R 7 7 2809 685 512
 then HMNMX2 R 5 5 80 52 42
 then HSETP2 R 5 5 178 79 65
 then IMAD R 4 4 432177 128815 56171
 then IMAD.WIDE R 4 4 67570 27381 20464
 then IMAD.WIDE R.c0 4 4 47421 6896 1400
 then IMAD.WIDE R.c1 2 2 26306 2523 935
 then IMMA.16816 R 7 7 1108 350 252
 then IMMA.8816 R 7 7 122 57 40
 then ISETP R 5 5 827596 378637 180117
 then LDC R 4 4 130 58 55
 then LDG R 5 5 151359 32353 29196
 then LDGSTS R 5 5 21057 2803 2449
 then LDS R 5 5 40104 7371 5618
 then MATCH R 4 4 113 12 9
 then MOV R 5 5 111310 41549 19454
 then MUFU R 4 4 10304 3803 3493
 then NANOSLEEP R 2 4 7229 7 6
 then QSPC R 5 5 57 25 20
 then R2P R 5 5 67 19 12
 then R2UR R 5 5 13272 4120 1707
 then REDUX R 4 4 50 11 10
 then RET R 4 4 1574 638 580
 then SHFL R 5 5 18230 1066 908
 then STS R 5 5 209955 66964 54172
 then SURED R 2 4 10 4 1
 then SUST R 2 4 9 3 2
 then SYNCS.ARRIVE R 4 4 4865 270 176
 then SYNCS.CCTL R 4 4 11 9 9
 then SYNCS.PHASECHK R 4 4 3595 406 397
 then TEX R 2 4 192 12 1
 then TLD R 4 4 461 44 22
after raw IMAD.WIDE P
 then * @P 1 80 0 0 0
 then * P 2 13 0 0 0
 then IMAD P 4 4 778 60 49
 then ISETP P 5 5 1387 116 33
after raw IMAD.WIDE R
 then * R 2 7 0 0 0
 then CCTL R 2 6 1 1 0
 then DFMA R 6 6 11 6 3
 then DSETP R 2 6 10 4 2
 then F2F.F64 R 2 4 1 1 0
 then FFMA R 4 4 108 34 27
 then HFMA2 R 5 5 9 3 3
 then HFMA2.MMA R 6 6 3 2 1
 then HGMMA R 2 12 2 1 1
 then HSETP2 R 2 5 2 1 0
 then IMAD R 4 4 8882 6818 6594
 then IMAD.WIDE R 6 6 7966 6921 5615
 then IMAD.WIDE R.c0 4 4 1111 195 45
 then IMAD.WIDE R.c1 2 4 3 1 1
 then ISETP R 5 5 23948 19037 14198
 then LDG R 2 5 11 4 2
 then LDS R 5 5 53 21 9
 then MOV R 5 5 531 122 45
 then MUFU R 4 4 13 9 9
 then R2UR R 5 5 7 4 2
 then SHFL R 2 5 3 1 0
 then STS R 5 5 167 34 12
 then SYNCS.ARRIVE R 4 4 4 2 1
 then SYNCS.CCTL R 4 4 1 1 1
 then TLD R 4 4 1 1 1
after raw IMAD.WIDE R.out0
 then * R 2 7 0 0 0
 then DFMA R 2 6 616 14 0
 then DSETP R 2 6 66 5 0
 then F2F.F64 R 2 4 15 2 1
 then FFMA R 4 4 1106 5 5
 then IMAD R 4 4 34623 3215 1658
 then IMAD.WIDE R 4 4 2850 36 27
 then IMAD.WIDE R.c0 2 4 117837 11119 0
 then ISETP R 3 3 264972 9172 6819
 then LDG R 2 5 187916 47630 0
 then LDGSTS R 2 6 93 1 0
 then MOV R 3 3 16864 751 652
 then MUFU R 4 4 88 5 4
 then R2UR R 2 3 129 1 1
 then SHFL R 2 5 36 1 1
 then STS R 5 5 19040 4326 313
after raw IMAD.WIDE R.out1
 then * R 2 7 0 0 0
 then DFMA R 6 6 533 14 10
 then DSETP R 6 6 59 5 4
 then F2F.F64 R 4 4 96 3 3
 then FFMA R 2 4 1022 2 2
 then HGMMA R 2 12 0 0 0
 then IMAD R 4 4 137314 43304 29335
 then IMAD.WIDE R 2 6 969 17 14
 then IMAD.WIDE R.c1 4 4 115002 11119 2557
 then ISETP R 5 5 100278 21049 7127
 then LDG R 5 5 180336 47630 26092
 then LDGSTS R 2 6 72 1 0
 then MOV R 5 5 5209 1835 447
 then MUFU R 4 4 18 11 11
 then SHFL R 2 5 179 1 1
 then STS R 5 5 13561 3350 2064
after raw IMMA.16816 R
 then * R 11 16 0 0 0
 then F2F.F64 R 11 14 6 1 1
 then FFMA R 16 16 75 46 38
 then HFMA2 R 16 16 69 35 30
 then HGMMA R 11 23 0 0 0
 then IMAD R 16 16 865 314 238
 then IMMA.16816 R 16 16 151 72 30
 then ISETP R 16 16 49 13 6
 then LDC R 11 14 5 1 1
 then LDG R 15 15 19 13 10
 then LDS R 15 15 25 12 10
 then MATCH R 11 14 9 2 1
 then MOV R 16 16 764 247 194
 then MUFU R 14 14 49 34 31
 then R2UR R 16 16 3 1 1
 then SHFL R 15 15 7 4 4
 then STS R 15 15 1738 167 130
 then SYNCS.ARRIVE R 14 14 3 2 2
 then SYNCS.PHASECHK R 14 14 1 1 1
 then TEX R 11 14 3 1 0
after raw IMMA.8816 R
 then * R 9 14 0 0 0
 then F2F.F64 R 11 11 1 1 1
 then FFMA R 13 13 14 8 5
 then HFMA2 R 13 13 10 5 3
 then HGMMA R 9 20 2 2 0
 then HSETP2 R 13 13 3 2 1
 then IMAD R 13 13 156 54 39
 then IMAD.WIDE R 13 13 8 3 2
 then IMMA.8816 R 14 14 59 17 9
 then ISETP R 13 13 244 60 55
 then LDC R 9 11 5 2 1
 then LDS R 9 12 13 5 1
 then MATCH R 11 11 2 1 1
 then MOV R 13 13 161 55 35
 then MUFU R 11 11 7 5 5
 then SHFL R 9 13 2 1 0
 then STS R 12 12 134 30 6
after raw ISETP P
 then * @P 11 13 0 0 0
 then * P 2 13 0 0 0
 then BAR @P 13 13 1419 816 815
 then BAR.RED P 13 13 643 569 549
 then BRA @P 13 13 549442 456765 436044
 then BRA P 13 13 25439 19692 19633
 then BREAK @P 13 13 3498 3338 3225
 then BREAK P 13 13 45 45 45
 then CS2R @P 13 13 960 436 424
 then DFMA @P 13 13 9569 853 649
 then DSETP @P 13 13 15 4 4
 then DSETP P 13 13 904 467 369
 then FFMA @P 13 13 23366 4194 2870
 then HFMA2 @P 13 13 546 20 20
 then HSETP2 P 13 13 2 2 2
 then IMAD @P 13 13 73100 23928 21579
 then IMAD P 5 5 201104 139936 64846
 then IMAD.WIDE @P 13 13 18903 3627 2111
 then IMAD.WIDE P 5 5 191 130 67
 then ISETP @P 13 13 144257 39867 33340
 then ISETP P 4 4 1309598 552025 261376
 then LDC @P 13 13 65476 28681 23769
 then LDG @P 13 13 79297 35210 21482
 then LDGSTS P 13 13 7550 6194 5912
 then LDS @P 13 13 29543 7061 5762
 then MOV @P 13 13 45511 9087 8517
 then MOV P 4 4 123314 50685 23153
 then MUFU @P 13 13 702 14 13
 then R2UR @P 13 13 11746 1829 1661
 then S2R @P 13 13 2637 1691 670
 then STS @P 13 13 61876 16571 11990
 then SYNCS.ARRIVE @P 13 13 4977 630 594
 then SYNCS.PHASECHK @P 13 13 4922 724 528
 then VOTE P 13 13 400 249 192
 then VOTEU P 13 13 3039 2050 1660
after raw ISETP R
 then * R 2 7 0 0 0
 then ATOM R 2 5 18 3 2
 then BAR R 5 5 3 1 1
 then BRX R 4 4 33 33 4
 then CCTL R 2 6 3 1 0
 then DFMA R 6 6 6241 579 241
 then DSETP R 6 6 517 28 22
 then F2F.F64 R 4 4 1177 232 175
 then FFMA R 5 5 67833 23665 15594
 then HADD2.F32 R 5 5 263 115 62
 then HFMA2 R 5 5 7816 31 19
 then HFMA2.MMA R 6 6 77 36 24
 then HGMMA R 2 12 8 2 0
 then HMMA.1688.F32.TF32 R 7 7 167 94 69
 then HMNMX2 R 5 5 6 4 3
 then HSETP2 R 5 5 28 9 7
 then IMAD R 5 5 430133 158302 74048
 then IMAD.WIDE R 5 5 52581 14724 4741
 then IMAD.WIDE R.c0 5 5 30929 2736 235
 then IMAD.WIDE R.c1 3 3 73491 14899 6814
 then IMMA.16816 R 7 7 98 62 37
 then IMMA.8816 R 7 7 247 95 63
 then ISETP R 4 4 1550686 430102 204276
 then LDC R 4 4 43 10 7
 then LDG R 5 5 588422 74102 59316
 then LDGSTS R 5 5 144484 14368 9777
 then LDS R 5 5 89624 21683 13315
 then MATCH R 4 4 95 51 20
 then MOV R 4 4 88154 12168 4830
 then MUFU R 4 4 4584 775 670
 then NANOSLEEP R 4 4 42 42 31
 then R2P R 4 4 4064 1119 517
 then R2UR R 4 4 7119 3006 668
 then REDUX R 2 4 90 4 2
 then SHFL R 5 5 11354 4256 3872
 then STS R 5 5 263258 52328 41937
 then SURED R 4 4 3 1 1
 then SUST R 2 4 9 2 1
 then SYNCS.ARRIVE R 4 4 2791 826 825
 then SYNCS.CCTL R 4 4 5 3 3
 then SYNCS.PHASECHK R 4 4 120456 24338 18567
 then TEX R 2 4 10 4 2
 then TLD R 4 4 17 9 9
after raw ISETP UR
 then * UR 2 11 0 0 0
 then IMAD UR 2 2 68 40 33
 then MOV UR 2 2 15 12 7
after raw LDC R
 then * R 1 1 0 0 0
after raw LDG R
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
after raw MOV R
 then * R 2 12 0 0 0
 then ATOM R 5 5 53 22 20
 then BAR R 5 5 1718 1174 1167
 then BAR.ARV R 5 5 141 100 70
 then CCTL R 5 5 25 11 9
 then DFMA R 6 6 28875 4980 4130
 then DMMA.16x8x16 R 7 7 1019 49 32
 then DMMA.16x8x8 R 7 7 311 44 15
 then DMMA.8x8x4 R 7 7 464 91 39
 then DSETP R 6 6 3789 939 848
 then F2F.F64 R 4 4 1868 405 350
 then FCHK R 2 7 54 1 0
 then FFMA R 5 5 151641 53402 10744
 then HADD2.F32 R 5 5 3168 719 455
 then HFMA2 R 5 5 65766 5745 4828
 then HFMA2.MMA R 6 6 175 89 82
 then HGMMA R 12 12 863 229 197
 then HMMA.1688.F32.TF32 R 7 7 9239 1183 485
 then HMNMX2 R 5 5 63 26 24
 then HSETP2 R 5 5 314 204 201
 then IMAD R 5 5 77023 23377 11114
 then IMAD.WIDE R 5 5 11117 2505 1210
 then IMAD.WIDE R.c0 5 5 15945 4792 1561
 then IMAD.WIDE R.c1 3 3 8803 1650 380
 then IMMA.16816 R 7 7 861 205 164
 then IMMA.8816 R 7 7 90 44 29
 then ISETP R 4 4 173178 51309 25553
 then LDC R 4 4 381 29 23
 then LDG R 5 5 24112 6181 5305
 then LDGSTS R 5 5 748 136 59
 then LDS R 5 5 1723 357 306
 then MATCH R 4 4 54 14 8
 then MOV R 4 4 338520 57820 27378
 then MUFU R 4 4 7333 6576 4394
 then NANOSLEEP R 2 4 3188 2 2
 then QSPC R 5 5 21 10 8
 then R2P R 4 4 2524 975 51
 then R2UR R 4 4 11887 7509 2094
 then REDUX R 4 4 174 5 4
 then RET R 4 4 444 107 94
 then SHFL R 5 5 8847 540 161
 then STS R 5 5 252237 109005 85081
 then SURED R 2 4 2 1 0
 then SUST R 2 4 9 2 1
 then SYNCS.ARRIVE R 4 4 5281 4184 3804
 then SYNCS.CCTL R 4 4 15 4 4
 then SYNCS.PHASECHK R 4 4 65499 30420 30417
 then TEX R 4 4 23 5 3
 then TLD R 4 4 65 16 5
after raw MUFU R
 then * R 1 1 0 0 0
after raw QGMMA R
 then * R 1 1 0 0 0
after raw QSPC P
 then * @P 1 1 0 0 0
 then * P 1 1 0 0 0
after raw R2P P
 then * @P 8 13 0 0 0
 then * P 2 13 0 0 0
 then BRA @P 13 13 30 4 4
 then ISETP @P 13 13 118208 10029 9889
 then ISETP P 2 5 15925 2 1
 then LDC @P 13 13 68 19 9
 then LDG @P 13 13 39658 1302 849
 then LDGSTS @P 13 13 615 47 25
 then LDGSTS P 13 13 69441 15844 11203
 then MOV P 5 5 32288 3219 2792
 then STS @P 13 13 134 15 8
after raw R2UR P
 then * @P 9 13 0 0 0
 then * P 6 13 0 0 0
 then ISETP P 8 8 5893 2460 2446
 then SURED @P 13 13 91 91 77
after raw R2UR UR
 then * UR 2 13 0 0 0
 then BRA UR 13 13 36 33 32
 then DSETP UR 13 13 777 125 71
 then FFMA UR 13 13 171 4 3
 then HGMMA UR 13 13 3045 1120 812
 then IMAD UR 13 13 5075 2189 1301
 then IMAD.WIDE UR 13 13 39 6 3
 then ISETP UR 13 13 4867 2449 2047
 then LDS UR 13 13 78 78 77
 then MOV UR 13 13 1173 400 260
 then MUFU UR 13 13 3368 2173 1768
 then QGMMA UR 13 13 178 66 43
 then QGMMA UR.a0 13 13 153 56 28
 then QGMMA UR.a2 13 13 125 41 37
 then STS UR 13 13 1955 3 3
 then SYNCS.ARRIVE UR 13 13 194 88 20
 then SYNCS.EXCH UR 13 13 2378 570 456
 then SYNCS.PHASECHK UR 13 13 104 64 64
 then TEX UR 13 13 723 160 9
 then TLD UR 13 13 2409 647 14
 then UIADD3 UR 13 13 57536 28383 19176
 then ULDC UR 13 13 1843 702 374
 then UTMACCTL UR 13 13 408 94 94
 then UTMALDG UR 13 13 2493 1039 959
 then UTMASTG UR 13 13 484 109 109
after raw REDUX UR
 then * UR 1 1 0 0 0
after raw RPCMOV R
 then * R 4 30 0 0 0
 then IMAD R 4 11 12 9 0
 then MOV R 4 7 1 1 0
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
after raw UIADD3 UP
 then * @UP 9 11 0 0 0
 then * UP 2 9 0 0 0
 then BRA UP 9 9 12 5 5
 then ISETP UP 6 6 79463 65453 55385
 then UIADD3 @UP 11 11 81623 36125 28004
 then UIADD3 UP 4 4 182996 97121 33708
 then ULDC @UP 11 11 35607 13110 7744
after raw UIADD3 UR
 then * UR 2 11 0 0 0
 then ARRIVES UR 9 9 22 6 6
 then DFMA UR 9 9 40 30 28
 then DSETP UR 9 9 64 4 4
 then F2F.F64 UR 9 9 182 153 151
 then FFMA UR 6 6 72 22 13
 then HFMA2 UR 6 6 20 16 10
 then HGMMA UR 9 9 22111 3992 3397
 then HMNMX2 UR 2 6 5 5 0
 then HSETP2 UR 6 6 2 2 1
 then IMAD UR 6 6 78855 37499 26368
 then IMAD.WIDE UR 6 6 4759 1306 664
 then ISETP UR 6 6 95642 38787 28480
 then LDG UR 9 9 495 59 37
 then LDS UR 9 9 11594 8305 6685
 then MOV UR 6 6 63883 21204 13088
 then MUFU UR 9 9 53 41 34
 then QGMMA UR.a0 11 11 248 120 38
 then QGMMA UR.a2 2 9 408 72 0
 then QSPC UR 2 9 2 2 0
 then STS UR 9 9 13647 4317 2852
 then SURED UR 9 9 2 1 1
 then SYNCS.ARRIVE UR 9 9 7165 2718 893
 then SYNCS.EXCH UR 2 9 21775 21 13
 then SYNCS.PHASECHK UR 9 9 19664 8201 4623
 then UIADD3 UR 4 4 945847 349445 172470
 then ULDC UR 7 7 109727 48614 36458
 then UTMALDG UR 9 9 23278 5922 4898
 then UTMASTG UR 9 9 9884 785 293
after raw ULDC UR
 then * UR 2 11 0 0 0
 then BRA UR 3 3 3042 2107 2096
 then DFMA UR 2 2 40487 1031 640
 then DSETP UR 2 2 1990 168 39
 then F2F.F64 UR 2 2 302 125 53
 then FFMA UR 2 2 7572 133 76
 then HFMA2 UR 2 3 17 4 0
 then HGMMA UR 2 2 51096 4704 1493
 then HSETP2 UR 2 5 3 1 0
 then IMAD UR 2 2 132690 19546 6456
 then IMAD.WIDE UR 2 2 52410 2098 438
 then ISETP UR 2 2 212463 39654 20832
 then LDG UR 2 2 187897 2843 1229
 then LDGSTS UR 2 9 750 12 0
 then LDS UR 2 2 9496 1044 256
 then MOV UR 2 2 21609 7138 3415
 then MUFU UR 2 2 96 56 36
 then QGMMA UR 2 2 1532 144 8
 then QGMMA UR.a0 2 3 449 112 0
 then QGMMA UR.a2 2 3 323 4 0
 then QSPC UR 2 6 11 2 0
 then STS UR 2 2 51649 887 572
 then SURED UR 2 2 26 6 3
 then SUST UR 2 2 34 7 1
 then SYNCS.ARRIVE UR 2 2 2064 1418 885
 then SYNCS.CCTL UR 2 2 2 1 0
 then SYNCS.EXCH UR 2 2 511 7 1
 then SYNCS.PHASECHK UR 2 2 658 4 0
 then TEX UR 2 2 206 48 22
 then TLD UR 2 2 1358 455 239
 then UIADD3 UR 2 2 532793 121524 50801
 then ULDC UR 2 2 10576 1194 337
 then UTMACCTL UR 2 2 78 30 5
 then UTMALDG UR 2 2 24758 639 36
 then UTMASTG UR 2 2 18187 321 3
after raw UR2UP UP
 then * @UP 1 80 0 0 0
 then * UP 1 9 0 0 0
 then UIADD3 UP 1 5 21 21 0
after raw USETMAXREG UP
 then * @UP 1 1 0 0 0
 then * UP 1 1 0 0 0
after raw VOTE P
 then * @P 11 13 0 0 0
 then * P 2 13 0 0 0
 then BRA @P 13 13 90 77 67
 then ISETP @P 13 13 3 1 1
 then ISETP P 2 4 35 1 0
 then LDC @P 13 13 1 1 1
 then MOV P 2 4 1 1 1
 then STS @P 13 13 30 10 5
 then VOTE P 13 13 27 20 14
after raw VOTE R
 then * R 2 7 0 0 0
 then DFMA R 6 6 4 4 4
 then DSETP R 6 6 4 2 2
 then F2F.F64 R 4 4 3 1 1
 then FFMA R 5 5 3 2 2
 then HFMA2.MMA R 6 6 2 1 1
 then HGMMA R 2 12 0 0 0
 then IMAD R 5 5 72 5 5
 then ISETP R 4 4 252 155 5
 then LDC R 4 4 2 1 1
 then LDG R 5 5 7 5 5
 then LDS R 5 5 4 2 1
 then MATCH R 4 4 26 13 11
 then MOV R 4 4 27 9 7
 then MUFU R 4 4 73 13 11
 then R2UR R 4 4 30 25 18
 then REDUX R 2 4 26 1 1
 then SHFL R 2 5 12 3 2
 then STS R 5 5 55 20 16
 then SYNCS.ARRIVE R 4 4 1 1 1
after raw VOTEU UP
 then * @UP 3 11 0 0 0
 then * UP 1 9 0 0 0
 then ISETP UP 1 1 94 94 0
 then S2UR @UP 5 5 186 81 81
 then SYNCS.EXCH @UP 3 6 189 12 0
 then UIADD3 @UP 5 5 3185 1622 1307
 then UIADD3 UP 1 1 1154 858 0
 then ULDC @UP 3 6 1284 16 0
after raw VOTEU UR
 then * UR 2 11 0 0 0
 then IMAD UR 2 2 1 1 1
 then ISETP UR 2 2 1319 40 34
 then LDS UR 2 2 1 1 1
 then MUFU UR 2 2 2565 1304 484
 then STS UR 2 8 1 1 0
 then UIADD3 UR 2 2 1122 733 436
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
 then * B 1 8 0 0 0
after waw CS2R R
 then * R 1 6 0 0 0
 then DFMA R 1 1 11381 252 0
 then FFMA R 1 2 4359 2 0
 then HADD2.F32 R 1 1 226 11 0
 then IMAD R 1 2 8473 40 39
 then ISETP R 1 1 3883 7 7
 then LDG R 6 6 52978 7236 3343
 then MOV R 1 1 8364 8 4
after waw DFMA R
 then * R 1 10 0 0 0
 then CS2R R 1 9 6187 152 0
 then DFMA R 1 8 481557 228314 0
 then F2F.F64 R 10 10 8365 1389 247
 then IMAD R 1 6 51318 42 41
 then IMAD.WIDE R.out0 1 9 3920 328 0
 then IMAD.WIDE R.out1 1 9 3769 328 0
 then ISETP R 1 6 23952 75 75
 then MOV R 1 6 21389 2 1
after waw DMMA.16x8x16 R
 then * R 1 1 0 0 0
after waw DMMA.16x8x8 R
 then * R 1 1 0 0 0
after waw DMMA.8x8x4 R
 then * R 1 1 0 0 0
after waw DSETP P
 then * P 1 6 0 0 0
after waw F2F.F64 R
 then * R 1 1 0 0 0
after waw FCHK P
 then * P 1 1 0 0 0
after waw FFMA R
 then * R 1 6 0 0 0
 then ATOM R 6 6 9 9 9
 then CS2R R 1 5 1291 74 0
 then F2F.F64 R 6 6 159 48 33
 then FFMA R 1 1 1062206 41 0
 then HADD2.F32 R 1 5 39353 5410 0
 then HFMA2 R 1 5 11 1 0
 then HFMA2.MMA R 1 5 977 237 0
 then HMNMX2 R 1 5 1 1 0
 then IMAD R 1 4 12478 19 0
 then IMAD.WIDE R 1 4 24 8 0
 then IMAD.WIDE R.out0 1 4 5370 5 0
 then IMAD.WIDE R.out1 1 4 4771 3 0
 then ISETP R 1 5 28276 2833 0
 then LDC R 6 6 2367 155 3
 then MOV R 1 5 230288 43603 0
 then MUFU R 6 6 40199 13536 6371
 then SYNCS.ARRIVE R 6 6 1 1 1
after waw HADD2.F32 R
 then * R 1 5 0 0 0
 then MUFU R 1 6 24 10 10
after waw HFMA2 R
 then * R 1 6 0 0 0
 then FFMA R 1 5 15 2 0
 then HADD2.F32 R 1 5 30 12 0
 then HFMA2 R 1 4 44336 5363 0
 then HFMA2.MMA R 1 5 4685 26 0
 then HMNMX2 R 1 5 20828 9360 0
 then IMAD R 1 5 714 10 0
 then IMAD.WIDE R.out0 1 5 266 1 0
 then IMAD.WIDE R.out1 1 5 140 2 0
 then ISETP R 1 5 1334 130 0
 then LDC R 6 6 460 31 5
 then LDS R 6 6 2892 296 3
 then MOV R 1 5 1753 15 0
 then MUFU R 6 6 9 4 3
 then SHFL R 6 6 4 1 1
after waw HFMA2.MMA R
 then * R 1 10 0 0 0
 then DFMA R 1 8 274 1 0
 then F2F.F64 R 10 10 5 3 2
 then FFMA R 6 6 1346 76 43
 then HADD2.F32 R 1 5 145 39 30
 then HFMA2 R 1 9 1054 59 0
 then HFMA2.MMA R 1 8 5098 3298 0
 then IMAD R 6 6 1694 17 11
 then IMAD.WIDE R.out0 1 9 355 4 0
 then IMAD.WIDE R.out1 1 8 919 306 0
 then ISETP R 6 6 1076 27 24
 then LDC R 10 10 428 13 3
 then LDG R 10 10 1687 393 259
 then MOV R 6 6 2011 7 4
after waw HGMMA R
 then * R 1 1 0 0 0
after waw HMMA.1688.F32.TF32 R
 then * R 1 24 0 0 0
 then MUFU R 1 23 20 7 2
 then SHFL R 1 23 5 2 0
after waw HMNMX2 R
 then * R 1 4 0 0 0
after waw HSETP2 P
 then * P 1 5 0 0 0
after waw IMAD R
 then * R 1 6 0 0 0
 then ATOM R 6 6 7 2 2
 then CS2R R 1 5 6113 272 0
 then DFMA R 1 1 17486 56 0
 then F2F.F64 R 6 6 2264 281 77
 then FFMA R 1 1 12057 91 71
 then HADD2.F32 R 1 1 1476 17 7
 then HFMA2 R 1 5 416 18 0
 then HFMA2.MMA R 1 5 2482 50 0
 then HMNMX2 R 1 5 54 13 0
 then IMAD R 1 1 355589 1651 1105
 then IMAD.WIDE R 1 4 8365 4917 0
 then IMAD.WIDE R.out0 1 3 40876 1 0
 then IMAD.WIDE R.out1 1 1 33882 1538 0
 then ISETP R 1 1 289879 6220 0
 then LDG R 6 6 80632 14171 9859
 then LDS R 6 6 25079 4883 3550
 then MOV R 1 1 85864 168 0
 then MUFU R 6 6 3296 979 753
 then SHFL R 6 6 931 17 7
 then SYNCS.ARRIVE R 6 6 24 8 6
 then TEX R 6 6 47 29 23
 then TLD R 6 6 55 31 25
after waw IMAD.WIDE P
 then * P 1 5 0 0 0
after waw IMAD.WIDE R
 then * R 1 1 0 0 0
after waw IMAD.WIDE R.out0
 then * R 1 6 0 0 0
 then CS2R R 1 5 3227 2 0
 then HFMA2.MMA R 1 4 661 12 0
 then IMAD R 1 1 35414 317 29
 then IMAD.WIDE R 1 1 1236 88 0
 then IMAD.WIDE R.out0 1 1 94515 322 0
 then ISETP R 1 1 66588 11 0
 then LDG R 6 6 83694 25670 7166
 then MOV R 1 1 12440 9 0
after waw IMAD.WIDE R.out1
 then * R 1 6 0 0 0
 then CS2R R 1 5 2358 2 0
 then HFMA2.MMA R 1 5 679 34 0
 then HMNMX2 R 1 5 49 1 0
 then IMAD R 1 1 63675 12729 0
 then IMAD.WIDE R 1 1 301 47 0
 then IMAD.WIDE R.out1 1 1 91846 322 0
 then ISETP R 1 5 69215 6804 0
 then LDG R 6 6 51968 14389 10027
 then MOV R 1 5 11103 114 3
after waw IMMA.16816 R
 then * R 1 16 0 0 0
 then LDG R 1 15 224 1 0
 then MUFU R 1 15 11 3 3
after waw IMMA.8816 R
 then * R 1 13 0 0 0
after waw ISETP P
 then * P 1 1 0 0 0
 then TEX P 1 12 37 16 14
after waw ISETP R
 then * R 1 6 0 0 0
 then CS2R R 1 1 6992 1 1
 then DFMA R 1 1 4068 1 0
 then F2F.F64 R 6 6 1097 261 61
 then FFMA R 1 1 29124 13 0
 then HADD2.F32 R 1 5 6146 570 0
 then HFMA2 R 1 5 512 64 0
 then HFMA2.MMA R 1 1 2165 4 0
 then IMAD R 1 1 277079 207 0
 then IMAD.WIDE R 1 5 3232 980 0
 then IMAD.WIDE R.out0 1 1 37980 12 0
 then IMAD.WIDE R.out1 1 3 50064 9654 0
 then ISETP R 1 1 794174 2654 2522
 then LDG R 6 6 167114 16408 12208
 then LDS R 6 6 59566 9327 4806
 then MOV R 1 1 61933 13 3
 then MUFU R 6 6 4029 1601 1364
 then SHFL R 6 6 5280 1801 1497
after waw ISETP UR
 then * UR 1 3 0 0 0
after waw LDC R
 then * R 1 1 0 0 0
after waw LDG R
 then * R 1 1 0 0 0
after waw LDS R
 then * R 1 1 0 0 0
after waw LEPC R
 then * R 1 80 0 0 0
after waw MATCH P
 then * P 1 1 0 0 0
after waw MATCH R
 then * R 1 1 0 0 0
after waw MOV R
 then * R 1 6 0 0 0
 then CS2R R 1 4 695 1 0
 then DFMA R 1 1 6808 19 0
 then F2F.F64 R 6 6 1071 62 45
 then FFMA R 1 1 84499 131 0
 then HADD2.F32 R 1 1 5859 34 0
 then HFMA2 R 1 1 6484 36 0
 then HFMA2.MMA R 1 5 973 33 0
 then HMNMX2 R 1 5 50 2 0
 then IMAD R 1 1 75075 136 0
 then IMAD.WIDE R 1 3 1017 2 0
 then IMAD.WIDE R.out0 1 5 9092 2903 0
 then IMAD.WIDE R.out1 1 1 7858 1 0
 then ISETP R 1 1 72530 212 176
 then LDC R 6 6 9467 119 32
 then LDG R 6 6 54143 8336 6708
 then LDS R 6 6 20383 293 49
 then MOV R 1 1 303151 14779 14669
 then MUFU R 6 6 2041 109 83
 then SHFL R 6 6 2656 59 57
 then SYNCS.ARRIVE R 6 6 6 4 2
 then TEX R 6 6 3 2 1
 then TLD R 6 6 4 3 3
after waw MUFU R
 then * R 1 1 0 0 0
after waw QGMMA R
 then * R 1 1 0 0 0
after waw QSPC P
 then * P 1 1 0 0 0
after waw R2P P
 then * P 1 7 0 0 0
after waw R2UR P
 then * P 1 8 0 0 0
after waw R2UR UR
 then * UR 1 11 0 0 0
 then R2UR UR 1 1 9529 177 82
 then UIADD3 UR 1 9 20024 281 75
 then ULDC UR 11 11 6242 373 291
after waw REDUX UR
 then * UR 1 1 0 0 0
after waw RPCMOV R
 then * R 1 11 0 0 0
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
after waw UIADD3 UP
 then * UP 1 1 0 0 0
after waw UIADD3 UR
 then * UR 1 7 0 0 0
 then R2UR UR 7 7 20245 4884 2858
 then UIADD3 UR 1 1 507561 6052 5375
 then ULDC UR 7 7 184885 30235 1703
after waw ULDC UR
 then * UR 1 1 0 0 0
after waw UR2UP UP
 then * UP 1 9 0 0 0
after waw USETMAXREG UP
 then * UP 1 1 0 0 0
after waw VOTE P
 then * P 1 13 0 0 0
after waw VOTE R
 then * R 1 6 0 0 0
 then FFMA R 1 5 1 1 0
 then IMAD R 1 5 159 71 0
 then ISETP R 1 4 82 5 0
 then LDC R 6 6 3 1 1
 then MOV R 1 4 10 1 0
 then MUFU R 6 6 57 54 50
 then SHFL R 6 6 7 4 4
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
after war BAR @P
 then * P 1 6 0 0 0
 then ISETP P 1 1 827 742 0
 then SYNCS.PHASECHK P 6 6 304 302 301
after war BAR R
 then * R 1 1 0 0 0
after war BAR.ARV @P
 then * P 1 1 0 0 0
after war BAR.ARV R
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
after war BREAK P
 then * P 1 1 0 0 0
after war BRX R
 then * R 1 2 0 0 0
after war BSYNC B
 then * B 1 1 0 0 0
after war CCTL @P
 then * P 1 1 0 0 0
after war CCTL R
 then * R 1 1 0 0 0
after war CS2R @P
 then * P 1 1 0 0 0
after war DFMA @P
 then * P 1 1 0 0 0
after war DFMA R
 then * R 1 1 0 0 0
 then HFMA2.MMA R 1 2 1214 20 9
after war DFMA UR
 then * UR 1 1 0 0 0
after war DMMA.16x8x16 R
 then * R 1 1 0 0 0
after war DMMA.16x8x8 R
 then * R 1 1 0 0 0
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
after war F2F.F64 @P
 then * P 1 1 0 0 0
after war F2F.F64 R
 then * R 1 1 0 0 0
after war F2F.F64 UR
 then * UR 1 1 0 0 0
after war FCHK R
 then * R 1 1 0 0 0
after war FFMA @P
 then * P 1 1 0 0 0
after war FFMA R
 then * R 1 2 0 0 0
 then CS2R R 1 1 1368 167 0
 then DFMA R 1 1 182 3 0
 then F2F.F64 R 2 2 567 24 3
 then FFMA R 1 1 749052 159421 0
 then HADD2.F32 R 1 1 90742 33286 0
 then HFMA2 R 1 1 23 3 0
 then HFMA2.MMA R 1 1 1823 503 0
 then IMAD R 1 1 44918 9325 0
 then IMAD.WIDE R 1 1 39 9 0
 then IMAD.WIDE R.out0 1 1 20302 4291 0
 then IMAD.WIDE R.out1 1 1 18319 3814 0
 then ISETP R 1 1 97349 23684 0
 then LDC R 2 2 9363 825 352
 then LDG R 2 2 68277 12281 7214
 then LDS R 2 2 538881 43463 10672
 then MATCH R 2 2 39 9 6
 then MOV R 1 1 102007 17167 0
 then MUFU R 2 2 8522 989 125
 then S2R R 2 2 1165 44 19
 then SHFL R 2 2 5897 146 11
after war FFMA UR
 then * UR 1 1 0 0 0
after war HADD2.F32 @P
 then * P 1 1 0 0 0
after war HADD2.F32 R
 then * R 1 2 0 0 0
 then CS2R R 1 1 14 6 0
 then FFMA R 1 1 44950 6455 68
 then HADD2.F32 R 1 1 60645 11575 12
 then HFMA2.MMA R 1 1 18 4 0
 then IMAD R 1 1 1659 493 1
 then IMAD.WIDE R.out0 1 1 1971 382 3
 then IMAD.WIDE R.out1 1 1 491 133 0
 then ISETP R 1 1 7287 2435 0
 then LDC R 2 2 281 40 36
 then LDG R 2 2 3302 716 540
 then LDS R 2 2 6819 1180 900
 then MOV R 1 1 4407 577 0
after war HFMA2 @P
 then * P 1 1 0 0 0
after war HFMA2 R
 then * R 1 2 0 0 0
 then CS2R R 1 1 9 6 0
 then DFMA R 1 1 9 1 0
 then F2F.F64 R 2 2 41 4 4
 then FFMA R 1 1 14 3 0
 then HADD2.F32 R 1 1 16 8 6
 then HFMA2 R 1 1 18812 3230 10
 then HFMA2.MMA R 1 1 950 175 0
 then HMNMX2 R 1 1 3112 1096 0
 then IMAD R 1 1 7505 386 0
 then IMAD.WIDE R 1 1 2 1 0
 then IMAD.WIDE R.out0 1 1 1161 109 0
 then IMAD.WIDE R.out1 1 1 991 169 0
 then ISETP R 1 1 6970 602 0
 then LDC R 2 2 882 163 106
 then LDG R 2 2 1606 122 106
 then LDS R 2 2 10562 1430 613
 then MOV R 1 1 8059 1711 0
 then MUFU R 2 2 45 6 3
after war HFMA2 UR
 then * UR 1 1 0 0 0
after war HFMA2.MMA @P
 then * P 1 1 0 0 0
after war HFMA2.MMA R
 then * R 1 2 0 0 0
 then CS2R R 1 1 4 2 0
 then FFMA R 1 1 9 1 0
 then HFMA2 R 1 1 839 264 0
 then HFMA2.MMA R 1 1 585 114 0
 then IMAD R 1 1 831 72 0
 then IMAD.WIDE R.out0 1 1 70 11 0
 then IMAD.WIDE R.out1 1 1 132 11 0
 then ISETP R 1 1 831 90 0
 then LDC R 2 2 248 48 13
 then LDG R 2 2 323 13 12
 then LDS R 2 2 5760 1584 560
 then MOV R 1 1 189 29 0
after war HGMMA R
 then * R 1 1 0 0 0
after war HGMMA UR
 then * UR 1 1 0 0 0
after war HMMA.1688.F32.TF32 R
 then * R 1 7 0 0 0
 then CS2R R 7 7 8 4 2
 then F2F.F64 R 1 1 66 2 0
 then HMMA.1688.F32.TF32 R 1 1 93 6 0
 then IMAD R 7 7 3070 264 181
 then ISETP R 7 7 850 31 17
 then LDC R 1 1 348 12 0
 then LDG R 1 1 1961 283 0
 then LDS R 1 1 18839 1373 0
 then MATCH R 1 1 8 1 0
 then MOV R 7 7 1321 143 104
 then MUFU R 1 1 96 12 0
 then S2R R 1 1 11 2 0
 then SHFL R 1 1 22 2 0
after war HMNMX2 R
 then * R 1 1 0 0 0
after war HMNMX2 UR
 then * UR 1 1 0 0 0
after war HSETP2 @P
 then * P 1 1 0 0 0
after war HSETP2 R
 then * R 1 2 0 0 0
 then CS2R R 2 2 4 2 1
 then DFMA R 1 1 5 2 0
 then F2F.F64 R 2 2 12 4 3
 then FFMA R 1 1 2 1 0
 then HFMA2.MMA R 1 1 3 1 0
 then IMAD R 1 1 208 31 0
 then IMAD.WIDE R 1 1 1 1 0
 then IMMA.8816 R 2 2 3 1 1
 then ISETP R 1 1 214 3 1
 then LDG R 2 2 185 6 5
 then MATCH R 2 2 2 1 1
 then MOV R 1 1 923 17 1
 then MUFU R 2 2 18 3 3
 then SHFL R 2 2 5 2 2
after war HSETP2 UR
 then * UR 1 1 0 0 0
after war IMAD @P
 then * P 1 1 0 0 0
after war IMAD P
 then * P 1 1 0 0 0
after war IMAD R
 then * R 1 2 0 0 0
 then CS2R R 1 1 7679 1333 0
 then DFMA R 1 1 13474 928 0
 then F2F.F64 R 2 2 586 27 16
 then FFMA R 1 1 8060 1797 25
 then HADD2.F32 R 1 1 1457 223 5
 then HFMA2 R 1 1 365 133 1
 then HFMA2.MMA R 1 1 1096 465 0
 then HMNMX2 R 1 1 57 4 0
 then IMAD R 1 1 241229 56156 283
 then IMAD.WIDE R 1 1 3237 391 0
 then IMAD.WIDE R.out0 1 1 35942 12255 90
 then IMAD.WIDE R.out1 1 1 38575 10775 168
 then ISETP R 1 1 167188 32813 0
 then LDC R 2 2 31146 2865 1055
 then LDG R 2 2 34196 9300 5661
 then LDS R 2 2 33245 3295 1469
 then MOV R 1 1 54918 17784 0
 then MUFU R 2 2 2308 64 32
 then RPCMOV R 1 1 10 9 0
 then S2R R 2 2 3868 448 264
 then SHFL R 2 2 4004 21 7
 then VOTE R 1 1 24 5 0
after war IMAD UR
 then * UR 1 1 0 0 0
after war IMAD.WIDE @P
 then * P 1 1 0 0 0
after war IMAD.WIDE P
 then * P 1 1 0 0 0
after war IMAD.WIDE R
 then * R 1 2 0 0 0
 then CS2R R 1 1 2134 298 0
 then DFMA R 1 1 903 7 0
 then FFMA R 1 1 2663 109 0
 then HADD2.F32 R 1 1 1484 25 0
 then HFMA2 R 1 1 77 3 0
 then HFMA2.MMA R 1 1 421 136 0
 then IMAD R 1 1 55498 12435 59
 then IMAD.WIDE R 1 1 1223 295 0
 then IMAD.WIDE R.out0 1 1 20131 670 7
 then IMAD.WIDE R.out1 1 1 18169 1807 33
 then ISETP R 1 1 53588 2905 0
 then LDC R 2 2 17089 965 439
 then LDG R 2 2 10696 476 416
 then LDS R 2 2 5371 283 125
 then MOV R 1 1 9094 901 0
 then MUFU R 2 2 308 13 5
 then S2R R 2 2 2822 278 188
after war IMAD.WIDE R.c0
 then * R 1 2 0 0 0
 then CS2R R 1 1 698 124 0
 then DFMA R 1 1 775 27 0
 then FFMA R 1 1 1769 150 0
 then HADD2.F32 R 1 1 1231 22 0
 then HFMA2 R 1 1 26 4 0
 then HFMA2.MMA R 1 1 107 19 0
 then IMAD R 1 1 11469 1416 4
 then IMAD.WIDE R 1 1 428 19 0
 then IMAD.WIDE R.out0 1 1 86467 6787 0
 then ISETP R 1 1 17953 1224 0
 then LDC R 2 2 2828 289 8
 then LDG R 2 2 40382 10354 4587
 then LDS R 2 2 7177 512 225
 then MOV R 1 1 2253 466 0
 then S2R R 2 2 283 63 23
after war IMAD.WIDE R.c1
 then * R 1 2 0 0 0
 then CS2R R 1 1 695 124 0
 then DFMA R 1 1 756 27 0
 then F2F.F64 R 2 2 45 8 5
 then FFMA R 1 1 2245 118 3
 then HADD2.F32 R 1 1 2386 35 1
 then HFMA2 R 1 1 47 4 0
 then HFMA2.MMA R 1 1 165 42 0
 then IMAD R 1 1 13291 2550 4
 then IMAD.WIDE R 1 1 109 6 0
 then IMAD.WIDE R.out1 1 1 88479 6787 214
 then ISETP R 1 1 18224 691 0
 then LDC R 2 2 3070 288 217
 then LDG R 2 2 29077 2530 1098
 then LDS R 2 2 7877 382 232
 then MOV R 1 1 2317 311 0
 then S2R R 2 2 370 26 18
after war IMAD.WIDE UR
 then * UR 1 1 0 0 0
after war IMMA.16816 R
 then * R 1 1 0 0 0
after war IMMA.8816 R
 then * R 1 1 0 0 0
after war ISETP @P
 then * P 1 1 0 0 0
after war ISETP P
 then * P 1 1 0 0 0
after war ISETP R
 then * R 1 2 0 0 0
 then CS2R R 1 1 24648 5705 67
 then DFMA R 1 1 7100 348 0
 then F2F.F64 R 2 2 2008 71 29
 then FFMA R 1 1 48644 10721 0
 then HADD2.F32 R 1 1 14856 2666 0
 then HFMA2 R 1 1 1797 304 0
 then HFMA2.MMA R 1 1 4384 1494 0
 then HMNMX2 R 1 1 119 13 0
 then IMAD R 1 1 407239 95090 0
 then IMAD.WIDE R 1 1 3601 144 0
 then IMAD.WIDE R.out0 1 1 87371 9506 0
 then IMAD.WIDE R.out1 1 1 37906 6345 0
 then ISETP R 1 1 763264 101454 433
 then LDC R 2 2 79521 5338 2741
 then LDG R 2 2 172992 29145 27494
 then LDS R 2 2 89490 8661 4536
 then MATCH R 2 2 127 7 5
 then MOV R 1 1 139770 20090 96
 then MUFU R 2 2 6037 112 40
 then S2R R 2 2 10840 694 497
 then SHFL R 2 2 6718 137 87
 then VOTE R 1 1 84 7 0
after war ISETP UP
 then * UP 1 1 0 0 0
after war ISETP UR
 then * UR 1 1 0 0 0
after war LDC @P
 then * P 1 1 0 0 0
after war LDC R
 then * R 1 1 0 0 0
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
after war LDS @P
 then * P 1 1 0 0 0
after war LDS R
 then * R 1 1 0 0 0
after war LDS UR
 then * UR 1 1 0 0 0
after war MATCH R
 then * R 1 1 0 0 0
after war MOV @P
 then * P 1 1 0 0 0
after war MOV P
 then * P 1 1 0 0 0
after war MOV R
 then * R 1 2 0 0 0
 then CS2R R 1 1 1049 384 6
 then DFMA R 1 1 8197 582 0
 then F2F.F64 R 2 2 461 20 9
 then FFMA R 1 1 64699 21870 0
 then HADD2.F32 R 1 1 13436 6319 0
 then HFMA2 R 1 1 839 160 0
 then HFMA2.MMA R 1 1 654 467 0
 then HMNMX2 R 1 1 74 13 1
 then IMAD R 1 1 44351 12208 0
 then IMAD.WIDE R 1 1 273 31 0
 then IMAD.WIDE R.out0 1 1 5914 1083 0
 then IMAD.WIDE R.out1 1 1 2942 941 0
 then ISETP R 1 1 61961 8927 57
 then LDC R 2 2 6180 1337 1083
 then LDG R 2 2 16160 784 628
 then LDS R 2 2 32618 1884 1079
 then MOV R 1 1 129623 32959 107
 then MUFU R 2 2 1455 128 37
 then S2R R 2 2 1212 55 14
 then SHFL R 2 2 3208 13 4
after war MOV UR
 then * UR 1 1 0 0 0
after war MUFU @P
 then * P 1 1 0 0 0
after war MUFU R
 then * R 1 1 0 0 0
after war MUFU UR
 then * UR 1 1 0 0 0
after war NANOSLEEP @P
 then * P 1 1 0 0 0
after war NANOSLEEP R
 then * R 1 2 0 0 0
after war NOP @P
 then * P 1 1 0 0 0
after war QGMMA UR
 then * UR 1 1 0 0 0
after war QGMMA UR.a0
 then * UR 1 1 0 0 0
after war QGMMA UR.a2
 then * UR 1 1 0 0 0
after war QSPC R
 then * R 1 1 0 0 0
after war QSPC UR
 then * UR 1 1 0 0 0
after war R2P R
 then * R 1 2 0 0 0
 then CS2R R 1 1 32 1 0
 then FFMA R 1 1 1480 138 0
 then HADD2.F32 R 1 1 611 134 0
 then HFMA2.MMA R 1 1 9 1 0
 then IMAD R 1 1 876 347 0
 then IMAD.WIDE R.out0 1 1 52 32 0
 then ISETP R 1 1 2657 24 1
 then LDC R 2 2 138 39 34
 then LDS R 2 2 83 5 5
 then MOV R 1 1 2686 6 0
after war R2UR @P
 then * P 1 1 0 0 0
after war R2UR R
 then * R 1 2 0 0 0
 then CS2R R 1 1 242 19 0
 then DFMA R 1 1 86 2 0
 then HADD2.F32 R 1 1 5 4 0
 then HFMA2 R 1 1 24 1 0
 then HFMA2.MMA R 1 1 41 8 0
 then IMAD R 1 1 14470 3730 0
 then IMAD.WIDE R 1 1 14 7 0
 then IMAD.WIDE R.out0 1 1 318 124 0
 then IMAD.WIDE R.out1 1 1 115 35 0
 then ISETP R 1 1 5788 2006 61
 then LDC R 2 2 1295 108 54
 then LDG R 2 2 1291 130 113
 then LDS R 2 2 442 35 32
 then MATCH R 2 2 2 1 1
 then MOV R 1 1 6254 2287 26
 then MUFU R 2 2 2177 25 23
 then S2R R 2 2 628 93 62
 then SHFL R 2 2 202 64 49
after war REDUX R
 then * R 1 1 0 0 0
after war RET R
 then * R 1 2 0 0 0
after war RPCMOV @P
 then * P 1 1 0 0 0
after war RPCMOV R
 then * R 1 8 0 0 0
after war S2R @P
 then * P 1 1 0 0 0
after war S2UR @UP
 then * UP 1 1 0 0 0
after war SHFL R
 then * R 1 1 0 0 0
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
after war SUST @P
 then * P 1 1 0 0 0
after war SUST R
 then * R 1 1 0 0 0
after war SUST UR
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
after war SYNCS.EXCH @UP
 then * UP 1 1 0 0 0
after war SYNCS.EXCH UR
 then * UR 1 1 0 0 0
after war SYNCS.PHASECHK @P
 then * P 1 1 0 0 0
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
after war UIADD3 @UP
 then * UP 1 1 0 0 0
after war UIADD3 UP
 then * UP 1 1 0 0 0
 then VOTEU UP 1 2 175 78 78
after war UIADD3 UR
 then * UR 1 3 0 0 0
 then R2UR UR 1 1 15170 2116 0
 then S2UR UR 1 1 6931 85 0
 then UIADD3 UR 1 1 504433 75509 147
 then ULDC UR 3 3 290227 42974 24169
 then VOTEU UR 3 3 50 34 30
after war ULDC @UP
 then * UP 1 1 0 0 0
after war ULDC UR
 then * UR 1 1 0 0 0
after war UR2UP UR
 then * UR 1 1 0 0 0
 then ULDC UR 1 3 3 3 3
after war UTMACCTL UR
 then * UR 1 1 0 0 0
after war UTMALDG UR
 then * UR 1 1 0 0 0
after war UTMASTG UR
 then * UR 1 1 0 0 0
after war VOTE P
 then * P 1 1 0 0 0
after war VOTEU @P
 then * P 1 1 0 0 0
after war VOTEU P
 then * P 1 1 0 0 0
after signal * *
 then * * 2 2 2812779 325299 262215
after issue * *
 then * * 1 1 0 0 0
after issue ATOM *
 then ATOM * 4 4 28 18 16
 then LDG * 4 4 137 78 68
 then STS * 4 4 63 42 39
after issue B2R *
 then B2R * 1 8 55 55 0
 then LDG * 4 4 241 160 160
 then STS * 4 4 5 3 3
after issue BAR *
 then BAR * 8 8 1367 1344 0
 then BSSY * 6 6 5637 4630 3869
 then DMMA.16x8x16 * 6 6 13 7 6
 then DSETP * 6 6 55 30 21
 then LDS * 6 6 7775 7220 6827
 then NOP * 6 6 21 19 19
 then S2R * 6 6 206 135 73
 then S2UR * 8 8 308 308 304
 then ULDC * 6 6 8835 7326 6382
after issue BAR.ARV *
 then * * 6 6 1266 0 0
 then BAR * 8 8 20 20 20
 then BAR.ARV * 8 8 3 3 3
after issue BAR.RED *
 then * * 6 6 758 0 0
 then BAR.RED * 6 8 69 69 0
after issue BRA *
 then * * 5 5 852119 0 0
after issue BREAK *
 then BRA * 5 5 3134 2873 2873
 then BREAK * 5 5 104 104 104
 then FFMA * 5 5 29 29 29
 then ISETP * 5 5 146 146 146
 then STS * 5 5 13 13 13
after issue BRX *
 then * * 5 5 34 0 0
after issue BSSY *
 then BRA * 4 4 23864 19401 14738
 then BSSY * 4 4 1582 1582 1565
 then CALL * 8 8 7 7 7
 then NOP * 2 2 648 13 13
after issue BSYNC *
 then * * 5 5 235673 0 0
after issue CALL *
 then * * 5 5 9183 0 0
after issue CCTL *
 then CCTL * 4 4 23 14 12
 then LDG * 4 4 125 73 61
 then STS * 4 4 161 153 153
after issue CS2R *
 then CS2R * 2 2 105424 77671 72071
 then ISETP * 2 2 74208 26092 19624
 then MOV * 2 2 5141 2964 2583
 then R2P * 2 2 254 18 9
 then R2UR * 2 2 443 148 122
after issue DEPBAR *
 then * * 4 4 34330 0 0
after issue DFMA *
 then DFMA * 2 2 397340 182053 94716
 then DMMA.16x8x16 * 2 2 112 52 14
 then DMMA.8x8x4 * 2 2 1014 55 12
 then DSETP * 2 2 5320 2872 2247
after issue DMMA.16x8x16 *
 then DMMA.16x8x16 * 64 64 7032 6444 5812
 then R2P * 8 8 1826 26 25
after issue DMMA.16x8x8 *
 then DMMA.16x8x8 * 32 32 583 538 465
after issue DMMA.8x8x4 *
 then DFMA * 16 16 1112 9 7
 then DMMA.8x8x4 * 16 16 7937 7456 6986
 then R2P * 3 3 381 66 64
after issue DSETP *
 then DFMA * 2 2 3188 690 385
 then DSETP * 2 2 1115 781 624
after issue F2F.F64 *
 then F2F.F64 * 8 8 5677 3272 2861
 then MUFU * 8 8 762 762 734
after issue FFMA *
 then FFMA * 1 1 3217478 1577658 0
after issue HADD2.F32 *
 then FFMA * 2 2 332311 137212 113293
 then HADD2.F32 * 2 2 214021 79866 46408
 then HFMA2 * 2 2 20 6 3
 then IMAD * 2 2 6285 2204 694
 then IMAD.WIDE * 2 2 7894 3983 2092
after issue HFMA2 *
 then FFMA * 2 2 32 17 11
 then HADD2.F32 * 2 2 15 10 5
 then HFMA2 * 2 2 115168 92840 56460
 then IMAD * 2 2 3362 1825 833
 then IMAD.WIDE * 2 2 1437 754 391
after issue HFMA2.MMA *
 then DFMA * 2 2 151 46 10
 then HFMA2.MMA * 2 2 8972 5245 1225
after issue HGMMA *
 then DFMA * 4 4 47 6 6
 then HGMMA * 4 4 6043 3122 1185
after issue HMMA.1688.F32.TF32 *
 then DSETP * 6 6 4 3 3
 then HMMA.1688.F32.TF32 * 6 6 6921 4992 1692
 then R2P * 3 3 491 137 51
after issue HMNMX2 *
 then HMNMX2 * 2 2 53523 49435 25068
 then ISETP * 2 2 1646 798 154
 then MOV * 2 2 281 108 53
 then R2UR * 2 2 16 14 6
after issue HSETP2 *
 then HSETP2 * 2 2 364 46 36
 then ISETP * 2 2 499 211 97
 then MOV * 2 2 92 42 17
after issue IMAD *
 then FFMA * 2 2 96410 30280 15532
 then HADD2.F32 * 2 2 12922 3503 1696
 then HFMA2 * 2 2 4421 1812 1044
 then IMAD * 2 2 1069267 708893 238524
 then IMAD.WIDE * 2 2 163300 108524 40420
 then LEPC * 7 7 7 6 6
after issue IMAD.WIDE *
 then FFMA * 4 4 34176 15334 13922
 then HADD2.F32 * 4 4 12052 3912 3470
 then HFMA2 * 4 4 1595 864 777
 then IMAD * 4 4 184554 99318 56504
 then IMAD.WIDE * 4 4 222938 124635 80517
after issue IMMA.16816 *
 then IMMA.16816 * 4 4 525 219 112
after issue IMMA.8816 *
 then IMMA.8816 * 4 4 122 63 33
after issue ISETP *
 then CS2R * 2 2 75980 31080 20155
 then HMNMX2 * 2 2 3831 1025 385
 then HSETP2 * 2 2 478 162 78
 then ISETP * 2 2 3511524 1784223 656134
 then MOV * 2 2 484503 200867 88462
 then R2P * 2 2 18985 8550 506
 then R2UR * 2 2 32896 12402 7896
 then VOTE * 2 2 66 23 7
after issue LDC *
 then LDC * 8 8 134672 123255 105157
 then MATCH * 8 8 29 29 18
 then REDUX * 8 8 7 7 6
after issue LDG *
 then ATOM * 4 4 16 10 10
 then CCTL * 4 4 4273 4236 4230
 then LDG * 4 4 514255 374488 0
 then LDGSTS * 4 4 251 124 118
 then LDS * 4 4 72665 22748 17246
 then QSPC * 4 4 30 19 14
 then SHFL * 4 4 10372 5290 4997
after issue LDGSTS *
 then ARRIVES * 4 4 294 124 93
 then LDG * 4 4 685 318 121
 then LDGSTS * 4 4 46170 33272 15323
 then LDS * 4 4 1363 498 178
 then SHFL * 4 4 17 13 5
 then STS * 4 4 101 65 65
after issue LDS *
 then ATOM * 4 4 17 13 11
 then LDG * 4 4 42479 17542 12092
 then LDGSTS * 4 4 1705 497 218
 then LDS * 4 4 461574 329164 261580
 then QSPC * 4 4 6 6 4
 then SHFL * 4 4 7043 1872 1779
 then STS * 4 4 12001 4519 3397
after issue MATCH *
 then LDC * 8 8 9 9 7
 then LDG * 3 3 50 17 10
 then MATCH * 8 8 108 80 64
 then REDUX * 8 8 327 327 305
after issue MEMBAR *
 then * * 6 6 38735 0 0
 then MEMBAR * 6 6 1049 1049 0
after issue MOV *
 then CS2R * 2 2 7414 3025 2157
 then HMNMX2 * 2 2 438 116 44
 then HSETP2 * 2 2 134 35 13
 then ISETP * 2 2 426411 177249 50893
 then MOV * 2 2 871267 626877 395582
 then R2P * 2 2 4779 2767 332
 then R2UR * 2 2 12409 5543 1420
after issue MUFU *
 then F2F.F64 * 8 8 2191 2191 1574
 then FCHK * 8 8 809 809 405
 then MUFU * 8 8 78871 78871 40685
after issue NANOSLEEP *
 then * * 5 5 43045 0 0
 then NANOSLEEP * 8 8 5 5 4
after issue NOP *
 then LDGSTS * 4 4 113 42 35
 then MEMBAR * 3 3 72 4 4
 then NOP * 1 1 20137 7338 0
 then QGMMA * 6 6 466 433 64
 then SHFL * 4 4 75 20 8
 then USETMAXREG * 8 8 1547 1547 772
after issue QGMMA *
 then QGMMA * 4 4 204 128 20
after issue QSPC *
 then QSPC * 4 4 38 28 24
 then STS * 4 4 51 26 23
after issue R2P *
 then CS2R * 2 2 1346 35 26
 then ISETP * 2 2 43135 10500 6270
 then MOV * 2 2 13537 7745 7275
 then R2P * 5 5 188 20 9
after issue R2UR *
 then CS2R * 2 2 361 125 89
 then ISETP * 2 2 24005 13004 5816
 then MOV * 2 2 13750 5789 1567
 then R2UR * 2 2 47788 32092 20455
after issue REDUX *
 then LDC * 8 8 435 435 435
 then MATCH * 8 8 23 23 19
 then REDUX * 8 8 18 18 18
after issue RET *
 then * * 5 5 1501 0 0
after issue RPCMOV *
 then RPCMOV * 1 6 9 9 0
after issue S2R *
 then S2R * 1 1 13775 3186 0
 then SHFL * 2 2 729 303 122
after issue S2UR *
 then BAR * 8 8 1474 1474 1408
 then LDC * 8 8 8658 8658 6176
 then S2UR * 8 8 6459 6459 4311
after issue SHFL *
 then HGMMA * 3 3 62 53 53
 then LDG * 4 4 274 106 94
 then LDGSTS * 4 4 24 11 9
 then LDS * 4 4 2914 1208 850
 then SHFL * 4 4 28545 27304 25668
 then STS * 4 4 6113 2715 2690
after issue STS *
 then ATOM * 4 4 38 28 22
 then CCTL * 4 4 19 14 12
 then LDGSTS * 4 4 38 10 9
 then LDS * 4 4 33085 14800 13363
 then QSPC * 4 4 40 30 7
 then SHFL * 4 4 477 213 144
 then STS * 4 4 444653 364053 0
after issue SURED *
 then SURED * 1 1 7 3 0
after issue SUST *
 then SUST * 1 1 12 4 0
after issue SYNCS.ARRIVE *
 then S2UR * 4 4 22 18 18
 then SYNCS.ARRIVE * 1 1 1183 68 0
after issue SYNCS.CCTL *
 then LDG * 3 3 18 6 3
after issue SYNCS.EXCH *
 then SYNCS.EXCH * 1 1 43706 43542 0
after issue SYNCS.PHASECHK *
 then SYNCS.PHASECHK * 1 1 12 7 0
after issue TEX *
 then TEX * 1 3 18 8 0
after issue TLD *
 then TLD * 1 1 198 150 0
after issue UIADD3 *
 then UIADD3 * 2 2 1356676 669387 286008
after issue ULDC *
 then CALL * 5 5 33 5 5
 then ULDC * 1 1 553458 271194 0
after issue UTMACCTL *
 then UTMACCTL * 1 1 9 6 0
after issue UTMALDG *
 then UTMALDG * 1 1 842 170 0
after issue UTMASTG *
 then UTMASTG * 1 1 1862 963 0
after issue VOTE *
 then BSYNC * 7 7 9 9 9
 then ISETP * 2 2 244 194 92
 then MOV * 2 2 91 11 7
 then VOTE * 2 2 48 30 18
after issue VOTEU *
 then STS * 2 2 46 4 4
 then VOTEU * 1 1 46 26 0
after issue WARPGROUP.DEPBAR *
 then * * 2 2 6725 0 0

end ca6c7b1a
