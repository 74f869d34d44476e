sassatlas-spec 1
arch sm_86
nvdisasm 13.2.51
alias sm_87
alias sm_88
unprinted 0x020e
unprinted 0x0218
unprinted 0x022c
unprinted 0x0241
unprinted 0x0242
unprinted 0x031e
unprinted 0x035a
unprinted 0x03d0
unprinted 0x03d1
unprinted 0x03d2
unprinted 0x03d3
unprinted 0x03d5
unprinted 0x062c
unprinted 0x0951
unprinted 0x095a
unprinted 0x09d4
unprinted 0x0a2c
unprinted 0x0b5a
unprinted 0x1478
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

entries t027b8876d9 ".U8" ".S8" ".U16" ".S16" "" ".64" ".128" reserved
entries t06004ddc07 "" ".INC" ".DEC" reserved
entries t12bc102d8d ".U32" ".64" "" *2
entries t156f5d0d22 "r2" *2 rejected "r4/4" "r2" "r4/4" rejected "r2"
entries t1d3b183606 "" "~"
entries t2038f986b5 "" *12 rejected *4 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t22cccaec69 "" *3 ".reuse"
entries t2ac41eabf0 ".1688" ".16816" ".1684" reserved
entries t2e0fa41530 "r2/2"
entries t42c81bfd27 "r1"
entries t4d35d68012 "r2" "r4/4" "r2" rejected "r4/4" "r2" *2 rejected
entries t4e1143cc2f "" ".reuse"
entries t5d07ac31dc "r1w1"
entries t649025d734 "" "-"
entries t6c5370158a "" ".LTC64B" ".LTC128B" ".LTC256B"
entries t6eab4eba52 "" omitted
entries t7abc84a5e5 "w1"
entries t9593a27b4a "w1" *5 "w2/2" "w4/4" rejected
entries t97899f4d2d "" *4 ".MOV" *3 "" ".MOV" *3 "" ".MOV" *3 "" ".IADD" *3 "" ".MOV" *3 "" rejected *8 "" *4 ".MOV" *3 "" rejected *24 "" *4 ".MOV" *3 "" ".MOV" *3 "" ".MOV" *3 "" ".MOV" *3 "" ".MOV" *3 "" rejected *8 ".SHL" *3 "" ".MOV" *3 "" rejected *24
entries t9d1aa265a2 "" ".BF16" ".TF32" rejected
entries t9ea1244fd4 "" *2 omitted ""
entries ta11ed5f15e "r1" "r2/2" "r1" rejected "r2/2" "r1" *2 rejected
entries ta39a87bd3b "" *9 rejected "" rejected *5 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries tae0b382447 "@P0" "@P1" "@P2" "@P3" "@P4" "@P5" "@P6" "" "@!P0" "@!P1" "@!P2" "@!P3" "@!P4" "@!P5" "@!P6" "@!PT"
entries tae7142f25c "" *2 reserved "" *5
entries tb22651c830 "r1" "r2/2"
entries tc8496fed22 ".U32" ""
entries tcd7a5ce284 ".F16" ".F32"
entries td2fed19129 "" ".CONSTANT.PRIVATE" ".CONSTANT.CTA" ".CONSTANT.CTA.PRIVATE" ".CONSTANT" ".STRONG.SM" ".STRONG.GPU.PRIVATE" ".STRONG.GPU" ".MMIO.GPU" ".CONSTANT.SM" ".STRONG.SYS" ".CONSTANT.SM.PRIVATE" ".MMIO.SYS" ".CONSTANT.VC" ".CONSTANT.VC.PRIVATE" ".CONSTANT.GPU"
entries td8362f6fb2 ".EF" "" ".EL" ".LU" ".EU" ".NA" reserved *2
entries tda11e85bea "w2" "w4/4"
entries te5da649d51 ".1688" ".16816" reserved ".16832"
entries tea6f628f13 "" ".E"
entries tf2aa9bcaa2 "" ".U" ".DIV" ".CONV"
entries tf79d8e4e6b "" "!"
entries tfa5dc5ca3c "r2/2" *2 rejected "r4" "r2/2" "r4" rejected "r2/2"
entries tfb3a954165 "r2" "r4/4"
entries tfe45eb4083 "" *5 rejected "" rejected "" *4 rejected *4 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16

form BRA 0-11=0x947 91=0x0 110-115=0x3f
 guard tae0b382447 12-15
 choice t06004ddc07 85-86
 choice tf2aa9bcaa2 32-33
 operand omit t9ea1244fd4 90 87-89=0x7
  choice tf79d8e4e6b 90
  register P 87-89 zero
 operand
  integer 34-81 signed relative shift=2 bias=16
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfea0003800000 0x71000007947 at 0x12a0
 uses 193100
 modifier-uses "" 193100
 modifier-uses "" 193100
 access
  touches P 87-89 zero by t42c81bfd27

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
 example 0xb620000001840 0x485840723c at 0x3a10
 uses 1536
 modifier-uses ".16816" 1024 ".1688" 512
 modifier-uses ".F32" 1536
 modifier-uses "" 512 ".BF16" 512 ".TF32" 512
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
 example 0x20ff60000005a0c 0x80404723c at 0x140
 access
  touches R 16-23 zero by tda11e85bea 76
  touches R 24-31 zero by t156f5d0d22 75,78,83
  touches R 32-39 zero by tfa5dc5ca3c 75,78,83
  touches R 64-71 zero by tfb3a954165 76
  touches UP 87-89 zero invert=0x7 by t42c81bfd27
  touches R 40-47 zero by t42c81bfd27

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
 example 0x1fc400078e0206 0x4003027824 at 0xe0
 uses 123643
 modifier-uses "" 59235 ".IADD" 47508 ".SHL" 16900
 modifier-uses "" 105727 ".U32" 17916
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
 example 0xfe200000e0605 0x103037824 at 0x2ca0
 uses 39741
 modifier-uses "" 39741
 modifier-uses ".X" 39741
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27
  touches R 64-71 zero by t42c81bfd27
  touches P 87-89 zero by t42c81bfd27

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
  register R 24-31 zero addend omit t6eab4eba52 24-31=0xff
  choice t12bc102d8d 90 24-31=0xff
  register UR 32-37 zero addend
  integer 40-63 signed addend omit t6eab4eba52 40-63=0x0
  text "]"
 operand omit t9ea1244fd4 67 64-66=0x0
  choice tf79d8e4e6b 67
  register P 64-66 zero invert=0x7
 rule tae7142f25c 72,90 24-31=0xff
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen 90
 example 0xe62000c1e0d20 0x42a104981 at 0x17d0
 uses 1057
 modifier-uses ".E" 1057
 modifier-uses "" 1057
 modifier-uses "" 293 ".LTC128B" 764
 modifier-uses "" 45 ".128" 396 ".64" 616
 modifier-uses "" 1057
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t9593a27b4a 73-75
  touches R 24-31 zero by tb22651c830 90
  touches UR 32-37 zero by tb22651c830 72
  touches P 64-66 zero invert=0x7 by t5d07ac31dc

form LDG 0-11=0x981 72=0x1 76=0x1 90-91=0x3 101=0x0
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
 hidden desc UR 32-37
 example 0xea2000c1e9500 0x604047981 at 0x130
 uses 326696
 modifier-uses ".E" 326696
 modifier-uses "" 268426 ".EF" 58270
 modifier-uses "" 326680 ".LTC128B" 16
 modifier-uses "" 75183 ".128" 3999 ".64" 57514 ".S16" 11 ".S8" 25415 ".U16" 159688 ".U8" 4886
 modifier-uses "" 137202 ".CONSTANT" 119732 ".STRONG.GPU" 49 ".STRONG.SM" 58152 ".STRONG.SYS" 11561
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t9593a27b4a 73-75
  touches R 24-31 zero by t2e0fa41530
  touches P 64-66 zero invert=0x7 by t5d07ac31dc
  touches UR 32-37 zero by t2e0fa41530

form LDG 0-11=0x981 72=0x1 76=0x1 90-91=0x3 101=0x1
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
 example 0xea2200c1e1b00 0x40e0e7981 at 0x290
 uses 2850
 modifier-uses ".E" 2850
 modifier-uses "" 2850
 modifier-uses "" 2850
 modifier-uses "" 738 ".128" 738 ".64" 1374
 modifier-uses "" 2850
 access
  touches P 81-83 zero by t7abc84a5e5
  touches R 16-23 zero by t9593a27b4a 73-75
  touches UR 32-37 zero by t2e0fa41530
  touches R 24-31 zero by t2e0fa41530
  touches P 64-66 zero invert=0x7 by t5d07ac31dc

form POPC 0-11=0x309 91=0x0
 guard tae0b382447 12-15
 operand
  register R 16-23 zero
 operand
  choice t1d3b183606 63
  register R 32-39 zero
 rule t2038f986b5 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xe220000000000 0xb000a7309 at 0x5c90
 uses 212
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 32-39 zero by t42c81bfd27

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

ptx sm_86 "integer" "popc.b32 %r0, %r1"
 becomes 0x80 0x21e240000000000 0x57309

end 1c66c608
