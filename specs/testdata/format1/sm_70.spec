sassatlas-spec 1
arch sm_70
nvdisasm 12.9.88
unprinted 0x035a
unprinted 0x0951
unprinted 0x095a
unprinted 0x0b5a
unprinted 0x135a
unprinted 0x1951
unprinted 0x195a
unprinted 0x1b5a

entries t1d925ccc5c "" ".FTZ"
entries t22cccaec69 "" *3 ".reuse"
entries t3d83a2faf1 "" ".SAT"
entries t42c81bfd27 "r1"
entries t5d271f441b "" *5 rejected "" rejected "" rejected "" rejected *5 "" rejected *15 "" rejected "" rejected "" rejected "" rejected "" rejected "" rejected *5 "" *16
entries t649025d734 "" "-"
entries t7abc84a5e5 "w1"
entries t8398aa2e55 "" "|"
entries tae0b382447 "@P0" "@P1" "@P2" "@P3" "@P4" "@P5" "@P6" "" "@!P0" "@!P1" "@!P2" "@!P3" "@!P4" "@!P5" "@!P6" "@!PT"
entries tdee0045831 "" ".RM" ".RP" ".RZ"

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
  float 32-63 exponent=8 quiet
 rule t5d271f441b 109,122-124 105-108=0x0 105-108=0xc..0xf
 fill seen
 example 0xfc40000000000 0xbdfdf8d90b007421 at 0x170
 uses 579
 modifier-uses "" 543 ".FTZ" 36
 modifier-uses "" 579
 modifier-uses "" 579
 access
  touches R 16-23 zero by t7abc84a5e5
  touches R 24-31 zero by t42c81bfd27

end c3d83643
