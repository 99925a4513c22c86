	.file	"ops.ptx"
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k0.block
.LCPI0_0:
	.long	0x7fffffff                      # float NaN
	.text
	.p2align	4
	.type	k0.block,@function
k0.block:                               # @k0.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI0_0(%rip), %zmm3   # zmm3 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vxorps	%xmm2, %xmm2, %xmm2
	movq	(%rax), %rax
	vmovups	1024(%rax), %zmm0
	vmovups	1088(%rax), %zmm1
	vaddps	2112(%rax), %zmm1, %zmm1
	vaddps	2048(%rax), %zmm0, %zmm0
	#ARITH_FENCE
	vcmpunordps	%zmm2, %zmm0, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm2, %zmm1, %k1
	vmovaps	%zmm3, %zmm0 {%k2}
	vmovaps	%zmm3, %zmm1 {%k1}
	vmovups	%zmm1, 64(%rax)
	vmovups	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end0:
	.size	k0.block, .Lfunc_end0-k0.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k1.block
.LCPI1_0:
	.long	0x7fffffff                      # float NaN
	.text
	.p2align	4
	.type	k1.block,@function
k1.block:                               # @k1.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vmovups	1088(%rax), %zmm1
	vmovups	2112(%rax), %zmm2
	vmovups	1024(%rax), %zmm0
	vmovups	2048(%rax), %zmm3
	#ARITH_FENCE
	vpmovd2m	%zmm1, %k1
	#ARITH_FENCE
	#ARITH_FENCE
	#ARITH_FENCE
	vblendmps	%zmm1, %zmm2, %zmm4 {%k1}
	vmovaps	%zmm2, %zmm1 {%k1}
	vminps	%zmm4, %zmm1, %zmm2
	vbroadcastss	.LCPI1_0(%rip), %zmm4   # zmm4 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vcmpunordps	%zmm2, %zmm2, %k1
	vmovaps	%zmm1, %zmm2 {%k1}
	vpmovd2m	%zmm0, %k1
	#ARITH_FENCE
	vblendmps	%zmm0, %zmm3, %zmm1 {%k1}
	vmovaps	%zmm3, %zmm0 {%k1}
	vminps	%zmm1, %zmm0, %zmm1
	vcmpunordps	%zmm1, %zmm1, %k1
	vmovaps	%zmm0, %zmm1 {%k1}
	vxorps	%xmm0, %xmm0, %xmm0
	vcmpunordps	%zmm0, %zmm2, %k1
	#ARITH_FENCE
	vcmpunordps	%zmm0, %zmm1, %k2
	vmovaps	%zmm4, %zmm1 {%k2}
	vmovaps	%zmm4, %zmm2 {%k1}
	vmovups	%zmm2, 64(%rax)
	vmovups	%zmm1, (%rax)
	vzeroupper
	retq
.Lfunc_end1:
	.size	k1.block, .Lfunc_end1-k1.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k2.block
.LCPI2_0:
	.long	0x7fffffff                      # float NaN
	.text
	.p2align	4
	.type	k2.block,@function
k2.block:                               # @k2.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vmovups	1088(%rax), %zmm1
	vmovups	2112(%rax), %zmm2
	vmovups	1024(%rax), %zmm0
	vmovups	2048(%rax), %zmm3
	#ARITH_FENCE
	vpmovd2m	%zmm1, %k1
	#ARITH_FENCE
	#ARITH_FENCE
	#ARITH_FENCE
	vblendmps	%zmm2, %zmm1, %zmm4 {%k1}
	vmovaps	%zmm1, %zmm2 {%k1}
	vcmpunordps	%zmm2, %zmm2, %k1
	vmaxps	%zmm4, %zmm2, %zmm1
	vbroadcastss	.LCPI2_0(%rip), %zmm4   # zmm4 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vmovaps	%zmm2, %zmm1 {%k1}
	vpmovd2m	%zmm0, %k1
	#ARITH_FENCE
	vblendmps	%zmm3, %zmm0, %zmm2 {%k1}
	vmovaps	%zmm0, %zmm3 {%k1}
	vcmpunordps	%zmm3, %zmm3, %k1
	vmaxps	%zmm2, %zmm3, %zmm0
	vxorps	%xmm2, %xmm2, %xmm2
	vmovaps	%zmm3, %zmm0 {%k1}
	vcmpunordps	%zmm2, %zmm1, %k1
	#ARITH_FENCE
	vcmpunordps	%zmm2, %zmm0, %k2
	vmovaps	%zmm4, %zmm0 {%k2}
	vmovaps	%zmm4, %zmm1 {%k1}
	vmovups	%zmm1, 64(%rax)
	vmovups	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end2:
	.size	k2.block, .Lfunc_end2-k2.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k3.block
	.type	k3.block,@function
k3.block:                               # @k3.block
	.cfi_startproc
# %bb.0:                                # %entry
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	pushq	%rbx
	andq	$-64, %rsp
	subq	$320, %rsp                      # imm = 0x140
	.cfi_offset %rbx, -24
	movq	184(%rdi), %rax
	movq	(%rax), %rbx
	vmovups	1024(%rbx), %zmm1
	vmovups	2048(%rbx), %zmm0
	vmovups	1088(%rbx), %zmm2
	vmovups	2112(%rbx), %zmm5
	vmovups	1152(%rbx), %zmm3
	vmovups	2176(%rbx), %zmm6
	vmovups	1216(%rbx), %zmm4
	vmovups	2240(%rbx), %zmm7
	#ARITH_FENCE
	vpmovq2m	%zmm1, %k1
	#ARITH_FENCE
	#ARITH_FENCE
	#ARITH_FENCE
	#ARITH_FENCE
	#ARITH_FENCE
	#ARITH_FENCE
	#ARITH_FENCE
	vblendmpd	%zmm1, %zmm0, %zmm8 {%k1}
	vmovapd	%zmm0, %zmm1 {%k1}
	vminpd	%zmm8, %zmm1, %zmm0
	vcmpunordpd	%zmm0, %zmm0, %k1
	vmovapd	%zmm1, %zmm0 {%k1}
	vpmovq2m	%zmm2, %k1
	vblendmpd	%zmm2, %zmm5, %zmm1 {%k1}
	vmovapd	%zmm5, %zmm2 {%k1}
	vminpd	%zmm1, %zmm2, %zmm1
	vcmpunordpd	%zmm1, %zmm1, %k1
	vmovapd	%zmm2, %zmm1 {%k1}
	vpmovq2m	%zmm3, %k1
	vblendmpd	%zmm3, %zmm6, %zmm2 {%k1}
	vmovapd	%zmm6, %zmm3 {%k1}
	vminpd	%zmm2, %zmm3, %zmm2
	vcmpunordpd	%zmm2, %zmm2, %k1
	vmovapd	%zmm3, %zmm2 {%k1}
	vpmovq2m	%zmm4, %k1
	vblendmpd	%zmm4, %zmm7, %zmm3 {%k1}
	vmovapd	%zmm7, %zmm4 {%k1}
	vminpd	%zmm3, %zmm4, %zmm3
	vcmpunordpd	%zmm3, %zmm3, %k1
	vmovapd	%zmm4, %zmm3 {%k1}
	vxorpd	%xmm4, %xmm4, %xmm4
	vcmpunordpd	%zmm4, %zmm0, %k0
	vcmpunordpd	%zmm4, %zmm1, %k1
	vcmpunordpd	%zmm4, %zmm3, %k2
	kunpckbw	%k0, %k1, %k0
	vcmpunordpd	%zmm4, %zmm2, %k1
	kunpckbw	%k1, %k2, %k1
	kunpckwd	%k0, %k1, %k0
	kortestd	%k0, %k0
	jne	.LBB3_1
.LBB3_2:                                # %gang.next
	vmovupd	%zmm0, (%rbx)
	vmovupd	%zmm1, 64(%rbx)
	vmovupd	%zmm2, 128(%rbx)
	vmovupd	%zmm3, 192(%rbx)
	leaq	-8(%rbp), %rsp
	popq	%rbx
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	vzeroupper
	retq
.LBB3_1:                                # %nans
	.cfi_def_cfa %rbp, 16
	leaq	2048(%rbx), %rdi
	leaq	1024(%rbx), %rsi
	movq	%rsp, %rdx
	vzeroupper
	callq	k3.block.nans
	vmovapd	(%rsp), %zmm0
	vmovapd	64(%rsp), %zmm1
	vmovapd	128(%rsp), %zmm2
	vmovapd	192(%rsp), %zmm3
	jmp	.LBB3_2
.Lfunc_end3:
	.size	k3.block, .Lfunc_end3-k3.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k4.block
.LCPI4_0:
	.long	0x3f800000                      # float 1
.LCPI4_1:
	.long	0x7fffffff                      # float NaN
	.text
	.p2align	4
	.type	k4.block,@function
k4.block:                               # @k4.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI4_0(%rip), %zmm4   # zmm4 = [1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0]
	movq	(%rax), %rax
	vmovups	1024(%rax), %zmm0
	vmovups	2048(%rax), %zmm2
	vmovups	1088(%rax), %zmm1
	vmovups	2112(%rax), %zmm3
	vfmadd231ps	{rz-sae}, %zmm0, %zmm4, %zmm2
	vfmadd231ps	{rz-sae}, %zmm1, %zmm4, %zmm3
	vbroadcastss	.LCPI4_1(%rip), %zmm4   # zmm4 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vxorps	%xmm0, %xmm0, %xmm0
	#ARITH_FENCE
	vcmpunordps	%zmm0, %zmm2, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm0, %zmm3, %k1
	vmovaps	%zmm4, %zmm2 {%k2}
	vmovaps	%zmm4, %zmm3 {%k1}
	vmovups	%zmm3, 64(%rax)
	vmovups	%zmm2, (%rax)
	vzeroupper
	retq
.Lfunc_end4:
	.size	k4.block, .Lfunc_end4-k4.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k5.block
.LCPI5_0:
	.long	0x80000000                      # float -0
.LCPI5_1:
	.long	0x7fffffff                      # float NaN
	.text
	.p2align	4
	.type	k5.block,@function
k5.block:                               # @k5.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI5_0(%rip), %zmm4   # zmm4 = [-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0]
	movq	(%rax), %rax
	vmovups	1024(%rax), %zmm0
	vmovups	2048(%rax), %zmm2
	vmovups	1088(%rax), %zmm1
	vmovups	2112(%rax), %zmm3
	vfmadd213ps	{ru-sae}, %zmm4, %zmm0, %zmm2
	vfmadd213ps	{ru-sae}, %zmm4, %zmm1, %zmm3
	vbroadcastss	.LCPI5_1(%rip), %zmm4   # zmm4 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vxorps	%xmm0, %xmm0, %xmm0
	#ARITH_FENCE
	vcmpunordps	%zmm0, %zmm2, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm0, %zmm3, %k1
	vmovaps	%zmm4, %zmm2 {%k2}
	vmovaps	%zmm4, %zmm3 {%k1}
	vmovups	%zmm3, 64(%rax)
	vmovups	%zmm2, (%rax)
	vzeroupper
	retq
.Lfunc_end5:
	.size	k5.block, .Lfunc_end5-k5.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k6.block
.LCPI6_0:
	.long	0x7fffffff                      # float NaN
	.text
	.p2align	4
	.type	k6.block,@function
k6.block:                               # @k6.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vmovups	1024(%rax), %zmm0
	vmovups	2048(%rax), %zmm2
	vmovups	3072(%rax), %zmm4
	vmovups	1088(%rax), %zmm1
	vmovups	2112(%rax), %zmm3
	vfmadd231ps	{rd-sae}, %zmm2, %zmm0, %zmm4
	vmovups	3136(%rax), %zmm0
	vbroadcastss	.LCPI6_0(%rip), %zmm2   # zmm2 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	#ARITH_FENCE
	vfmadd231ps	{rd-sae}, %zmm3, %zmm1, %zmm0
	vxorps	%xmm1, %xmm1, %xmm1
	vcmpunordps	%zmm1, %zmm4, %k2
	vmovaps	%zmm2, %zmm4 {%k2}
	vmovups	%zmm4, (%rax)
	#ARITH_FENCE
	vcmpunordps	%zmm1, %zmm0, %k1
	vmovaps	%zmm2, %zmm0 {%k1}
	vmovups	%zmm0, 64(%rax)
	vzeroupper
	retq
.Lfunc_end6:
	.size	k6.block, .Lfunc_end6-k6.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function k7.block
.LCPI7_0:
	.quad	0x3ff0000000000000              # double 1
	.text
	.p2align	4
	.type	k7.block,@function
k7.block:                               # @k7.block
	.cfi_startproc
# %bb.0:                                # %entry
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	pushq	%rbx
	andq	$-64, %rsp
	subq	$320, %rsp                      # imm = 0x140
	.cfi_offset %rbx, -24
	movq	184(%rdi), %rax
	vbroadcastsd	.LCPI7_0(%rip), %zmm8   # zmm8 = [1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0]
	movq	(%rax), %rbx
	vmovupd	1024(%rbx), %zmm4
	vmovupd	2048(%rbx), %zmm0
	vmovupd	1088(%rbx), %zmm5
	vmovupd	2112(%rbx), %zmm1
	vmovupd	1152(%rbx), %zmm6
	vmovupd	2176(%rbx), %zmm2
	vmovupd	1216(%rbx), %zmm7
	vmovupd	2240(%rbx), %zmm3
	vfmadd231pd	{rd-sae}, %zmm4, %zmm8, %zmm0
	vfmadd231pd	{rd-sae}, %zmm5, %zmm8, %zmm1
	vfmadd231pd	{rd-sae}, %zmm6, %zmm8, %zmm2
	vfmadd231pd	{rd-sae}, %zmm7, %zmm8, %zmm3
	vxorpd	%xmm4, %xmm4, %xmm4
	vcmpunordpd	%zmm4, %zmm0, %k0
	vcmpunordpd	%zmm4, %zmm1, %k1
	vcmpunordpd	%zmm4, %zmm3, %k2
	kunpckbw	%k0, %k1, %k0
	vcmpunordpd	%zmm4, %zmm2, %k1
	kunpckbw	%k1, %k2, %k1
	kunpckwd	%k0, %k1, %k0
	kortestd	%k0, %k0
	jne	.LBB7_1
.LBB7_2:                                # %gang.next
	vmovupd	%zmm0, (%rbx)
	vmovupd	%zmm1, 64(%rbx)
	vmovupd	%zmm2, 128(%rbx)
	vmovupd	%zmm3, 192(%rbx)
	leaq	-8(%rbp), %rsp
	popq	%rbx
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	vzeroupper
	retq
.LBB7_1:                                # %nans
	.cfi_def_cfa %rbp, 16
	leaq	2048(%rbx), %rdi
	leaq	1024(%rbx), %rsi
	movq	%rsp, %rdx
	vzeroupper
	callq	k7.block.nans
	vmovapd	(%rsp), %zmm0
	vmovapd	64(%rsp), %zmm1
	vmovapd	128(%rsp), %zmm2
	vmovapd	192(%rsp), %zmm3
	jmp	.LBB7_2
.Lfunc_end7:
	.size	k7.block, .Lfunc_end7-k7.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function k8.block
.LCPI8_0:
	.quad	0x8000000000000000              # double -0
	.text
	.p2align	4
	.type	k8.block,@function
k8.block:                               # @k8.block
	.cfi_startproc
# %bb.0:                                # %entry
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	pushq	%rbx
	andq	$-64, %rsp
	subq	$320, %rsp                      # imm = 0x140
	.cfi_offset %rbx, -24
	movq	184(%rdi), %rax
	vbroadcastsd	.LCPI8_0(%rip), %zmm8   # zmm8 = [-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0]
	movq	(%rax), %rbx
	vmovupd	1024(%rbx), %zmm4
	vmovupd	2048(%rbx), %zmm0
	vmovupd	1088(%rbx), %zmm5
	vmovupd	2112(%rbx), %zmm1
	vmovupd	1152(%rbx), %zmm6
	vmovupd	2176(%rbx), %zmm2
	vmovupd	1216(%rbx), %zmm7
	vmovupd	2240(%rbx), %zmm3
	vfmadd213pd	{ru-sae}, %zmm8, %zmm4, %zmm0
	vfmadd213pd	{ru-sae}, %zmm8, %zmm5, %zmm1
	vfmadd213pd	{ru-sae}, %zmm8, %zmm6, %zmm2
	vfmadd213pd	{ru-sae}, %zmm8, %zmm7, %zmm3
	vxorpd	%xmm4, %xmm4, %xmm4
	vcmpunordpd	%zmm4, %zmm0, %k0
	vcmpunordpd	%zmm4, %zmm1, %k1
	vcmpunordpd	%zmm4, %zmm3, %k2
	kunpckbw	%k0, %k1, %k0
	vcmpunordpd	%zmm4, %zmm2, %k1
	kunpckbw	%k1, %k2, %k1
	kunpckwd	%k0, %k1, %k0
	kortestd	%k0, %k0
	jne	.LBB8_1
.LBB8_2:                                # %gang.next
	vmovupd	%zmm0, (%rbx)
	vmovupd	%zmm1, 64(%rbx)
	vmovupd	%zmm2, 128(%rbx)
	vmovupd	%zmm3, 192(%rbx)
	leaq	-8(%rbp), %rsp
	popq	%rbx
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	vzeroupper
	retq
.LBB8_1:                                # %nans
	.cfi_def_cfa %rbp, 16
	leaq	2048(%rbx), %rdi
	leaq	1024(%rbx), %rsi
	movq	%rsp, %rdx
	vzeroupper
	callq	k8.block.nans
	vmovapd	(%rsp), %zmm0
	vmovapd	64(%rsp), %zmm1
	vmovapd	128(%rsp), %zmm2
	vmovapd	192(%rsp), %zmm3
	jmp	.LBB8_2
.Lfunc_end8:
	.size	k8.block, .Lfunc_end8-k8.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k9.block
	.type	k9.block,@function
k9.block:                               # @k9.block
	.cfi_startproc
# %bb.0:                                # %entry
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	pushq	%rbx
	andq	$-64, %rsp
	subq	$320, %rsp                      # imm = 0x140
	.cfi_offset %rbx, -24
	movq	184(%rdi), %rax
	movq	(%rax), %rbx
	vmovupd	1024(%rbx), %zmm1
	vmovupd	2048(%rbx), %zmm5
	vmovupd	3072(%rbx), %zmm0
	vmovupd	1088(%rbx), %zmm2
	vmovupd	2112(%rbx), %zmm6
	vmovupd	1152(%rbx), %zmm3
	vmovupd	2176(%rbx), %zmm7
	vmovupd	1216(%rbx), %zmm4
	vmovupd	2240(%rbx), %zmm8
	vfmadd231pd	{rz-sae}, %zmm5, %zmm1, %zmm0
	vmovupd	3136(%rbx), %zmm1
	vfmadd231pd	{rz-sae}, %zmm6, %zmm2, %zmm1
	vmovupd	3200(%rbx), %zmm2
	vfmadd231pd	{rz-sae}, %zmm7, %zmm3, %zmm2
	vmovupd	3264(%rbx), %zmm3
	vfmadd231pd	{rz-sae}, %zmm8, %zmm4, %zmm3
	vxorpd	%xmm4, %xmm4, %xmm4
	vcmpunordpd	%zmm4, %zmm0, %k0
	vcmpunordpd	%zmm4, %zmm1, %k1
	kunpckbw	%k0, %k1, %k0
	vcmpunordpd	%zmm4, %zmm2, %k1
	vcmpunordpd	%zmm4, %zmm3, %k2
	kunpckbw	%k1, %k2, %k1
	kunpckwd	%k0, %k1, %k0
	kortestd	%k0, %k0
	jne	.LBB9_1
.LBB9_2:                                # %gang.next
	vmovupd	%zmm0, (%rbx)
	vmovupd	%zmm1, 64(%rbx)
	vmovupd	%zmm2, 128(%rbx)
	vmovupd	%zmm3, 192(%rbx)
	leaq	-8(%rbp), %rsp
	popq	%rbx
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	vzeroupper
	retq
.LBB9_1:                                # %nans
	.cfi_def_cfa %rbp, 16
	leaq	2048(%rbx), %rdi
	leaq	3072(%rbx), %rsi
	leaq	1024(%rbx), %rdx
	movq	%rsp, %rcx
	vzeroupper
	callq	k9.block.nans
	vmovapd	(%rsp), %zmm0
	vmovapd	64(%rsp), %zmm1
	vmovapd	128(%rsp), %zmm2
	vmovapd	192(%rsp), %zmm3
	jmp	.LBB9_2
.Lfunc_end9:
	.size	k9.block, .Lfunc_end9-k9.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k10.block
.LCPI10_0:
	.long	0x7fffffff                      # float NaN
.LCPI10_1:
	.long	0x00800000                      # float 1.17549435E-38
.LCPI10_2:
	.long	0x80000000                      # float -0
.LCPI10_3:
	.long	0x01000000                      # float 2.3509887E-38
	.text
	.p2align	4
	.type	k10.block,@function
k10.block:                              # @k10.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI10_0(%rip), %zmm4  # zmm4 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vbroadcastss	.LCPI10_1(%rip), %zmm7  # zmm7 = [1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38]
	vbroadcastss	.LCPI10_2(%rip), %zmm10 # zmm10 = [-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0]
	movq	(%rax), %rax
	vmovups	1088(%rax), %zmm1
	vmovups	2112(%rax), %zmm3
	vmovups	1024(%rax), %zmm0
	vmovups	2048(%rax), %zmm2
	vandps	%zmm4, %zmm1, %zmm5
	vandps	%zmm4, %zmm3, %zmm8
	vandps	%zmm4, %zmm0, %zmm6
	vandps	%zmm4, %zmm2, %zmm9
	vcmpltps	%zmm7, %zmm5, %k2
	vcmpltps	%zmm7, %zmm6, %k1
	vxorps	%xmm5, %xmm5, %xmm5
	vandps	%zmm10, %zmm1, %zmm1 {%k2}
	vcmpltps	%zmm7, %zmm8, %k2
	vandps	%zmm10, %zmm0, %zmm0 {%k1}
	vcmpltps	%zmm7, %zmm9, %k1
	vandps	%zmm10, %zmm3, %zmm3 {%k2}
	vandps	%zmm10, %zmm2, %zmm2 {%k1}
	vmulps	%zmm3, %zmm1, %zmm8
	vaddps	%zmm1, %zmm1, %zmm1
	vmulps	%zmm2, %zmm0, %zmm7
	vaddps	%zmm0, %zmm0, %zmm0
	vmulps	%zmm3, %zmm1, %zmm1
	vbroadcastss	.LCPI10_3(%rip), %zmm3  # zmm3 = [2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38]
	vmulps	%zmm2, %zmm0, %zmm0
	vandps	%zmm4, %zmm1, %zmm1
	vandps	%zmm4, %zmm0, %zmm0
	vcmpltps	%zmm3, %zmm0, %k1
	vcmpltps	%zmm3, %zmm1, %k2
	vandps	%zmm10, %zmm8, %zmm8 {%k2}
	vandps	%zmm10, %zmm7, %zmm7 {%k1}
	#ARITH_FENCE
	vcmpunordps	%zmm5, %zmm7, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm5, %zmm8, %k1
	vmovaps	%zmm4, %zmm7 {%k2}
	vmovaps	%zmm4, %zmm8 {%k1}
	vmovups	%zmm8, 64(%rax)
	vmovups	%zmm7, (%rax)
	vzeroupper
	retq
.Lfunc_end10:
	.size	k10.block, .Lfunc_end10-k10.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k11.block
.LCPI11_0:
	.long	0x7fffffff                      # float NaN
.LCPI11_1:
	.long	0x00800000                      # float 1.17549435E-38
.LCPI11_2:
	.long	0x80000000                      # float -0
	.text
	.p2align	4
	.type	k11.block,@function
k11.block:                              # @k11.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI11_0(%rip), %zmm4  # zmm4 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vbroadcastss	.LCPI11_1(%rip), %zmm7  # zmm7 = [1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38]
	vbroadcastss	.LCPI11_2(%rip), %zmm10 # zmm10 = [-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0]
	movq	(%rax), %rax
	vmovups	1024(%rax), %zmm0
	vmovups	1088(%rax), %zmm1
	vmovups	2048(%rax), %zmm2
	vmovups	2112(%rax), %zmm3
	vandps	%zmm4, %zmm1, %zmm5
	vandps	%zmm4, %zmm0, %zmm6
	vandps	%zmm4, %zmm3, %zmm8
	vandps	%zmm4, %zmm2, %zmm9
	vcmpltps	%zmm7, %zmm5, %k2
	vcmpltps	%zmm7, %zmm6, %k1
	vxorps	%xmm5, %xmm5, %xmm5
	vandps	%zmm10, %zmm1, %zmm1 {%k2}
	vandps	%zmm10, %zmm0, %zmm0 {%k1}
	vcmpltps	%zmm7, %zmm9, %k1
	vcmpltps	%zmm7, %zmm8, %k2
	vandps	%zmm10, %zmm3, %zmm3 {%k2}
	vandps	%zmm10, %zmm2, %zmm2 {%k1}
	vaddps	%zmm3, %zmm1, %zmm1
	vaddps	%zmm2, %zmm0, %zmm0
	vandps	%zmm4, %zmm1, %zmm2
	vandps	%zmm4, %zmm0, %zmm3
	vcmpltps	%zmm7, %zmm3, %k1
	vcmpltps	%zmm7, %zmm2, %k2
	vandps	%zmm10, %zmm1, %zmm1 {%k2}
	vandps	%zmm10, %zmm0, %zmm0 {%k1}
	#ARITH_FENCE
	vcmpunordps	%zmm5, %zmm0, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm5, %zmm1, %k1
	vmovaps	%zmm4, %zmm0 {%k2}
	vmovaps	%zmm4, %zmm1 {%k1}
	vmovups	%zmm1, 64(%rax)
	vmovups	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end11:
	.size	k11.block, .Lfunc_end11-k11.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k12.block
.LCPI12_0:
	.long	0x7fffffff                      # float NaN
.LCPI12_1:
	.long	0x00800000                      # float 1.17549435E-38
.LCPI12_2:
	.long	0x80000000                      # float -0
.LCPI12_3:
	.long	0x01000000                      # float 2.3509887E-38
	.text
	.p2align	4
	.type	k12.block,@function
k12.block:                              # @k12.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI12_0(%rip), %zmm0  # zmm0 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vbroadcastss	.LCPI12_1(%rip), %zmm9  # zmm9 = [1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38]
	vbroadcastss	.LCPI12_2(%rip), %zmm12 # zmm12 = [-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0]
	movq	(%rax), %rax
	vmovups	1024(%rax), %zmm1
	vmovups	2048(%rax), %zmm3
	vmovups	1088(%rax), %zmm2
	vmovups	3072(%rax), %zmm5
	vmovups	2112(%rax), %zmm4
	vmovups	3136(%rax), %zmm6
	vandps	%zmm0, %zmm1, %zmm8
	vandps	%zmm0, %zmm3, %zmm11
	vandps	%zmm0, %zmm2, %zmm7
	vandps	%zmm0, %zmm4, %zmm10
	vcmpltps	%zmm9, %zmm8, %k1
	vcmpltps	%zmm9, %zmm7, %k2
	vxorps	%xmm7, %xmm7, %xmm7
	vandps	%zmm12, %zmm1, %zmm1 {%k1}
	vcmpltps	%zmm9, %zmm11, %k1
	vandps	%zmm0, %zmm5, %zmm11
	vandps	%zmm12, %zmm2, %zmm2 {%k2}
	vcmpltps	%zmm9, %zmm10, %k2
	vandps	%zmm0, %zmm6, %zmm10
	vandps	%zmm12, %zmm3, %zmm3 {%k1}
	vcmpltps	%zmm9, %zmm11, %k1
	vandps	%zmm12, %zmm4, %zmm4 {%k2}
	vcmpltps	%zmm9, %zmm10, %k2
	vaddps	%zmm1, %zmm1, %zmm9
	vandps	%zmm12, %zmm5, %zmm5 {%k1}
	vandps	%zmm12, %zmm6, %zmm6 {%k2}
	vaddps	%zmm5, %zmm5, %zmm10
	vfmadd231ps	%zmm9, %zmm3, %zmm10    # zmm10 = (zmm3 * zmm9) + zmm10
	vfmadd213ps	%zmm5, %zmm1, %zmm3     # zmm3 = (zmm1 * zmm3) + zmm5
	vaddps	%zmm2, %zmm2, %zmm1
	vaddps	%zmm6, %zmm6, %zmm9
	vfmadd231ps	%zmm1, %zmm4, %zmm9     # zmm9 = (zmm4 * zmm1) + zmm9
	vfmadd213ps	%zmm6, %zmm2, %zmm4     # zmm4 = (zmm2 * zmm4) + zmm6
	vbroadcastss	.LCPI12_3(%rip), %zmm6  # zmm6 = [2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38,2.3509887E-38]
	vandps	%zmm0, %zmm10, %zmm5
	vandps	%zmm0, %zmm9, %zmm2
	vcmpltps	%zmm6, %zmm5, %k1
	vcmpltps	%zmm6, %zmm2, %k2
	vandps	%zmm12, %zmm4, %zmm4 {%k2}
	vandps	%zmm12, %zmm3, %zmm3 {%k1}
	#ARITH_FENCE
	vcmpunordps	%zmm7, %zmm3, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm7, %zmm4, %k1
	vmovaps	%zmm0, %zmm3 {%k2}
	vmovaps	%zmm0, %zmm4 {%k1}
	vmovups	%zmm4, 64(%rax)
	vmovups	%zmm3, (%rax)
	vzeroupper
	retq
.Lfunc_end12:
	.size	k12.block, .Lfunc_end12-k12.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k13.block
.LCPI13_0:
	.long	0x7fffffff                      # float NaN
.LCPI13_1:
	.long	1124073472                      # 0x43000000
.LCPI13_2:
	.long	192937984                       # 0xb800000
.LCPI13_3:
	.long	8388607                         # 0x7fffff
.LCPI13_8:
	.long	32                              # 0x20
.LCPI13_13:
	.long	32767                           # 0x7fff
.LCPI13_14:
	.byte	255                             # 0xff
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	0                               # 0x0
.LCPI13_15:
	.long	511                             # 0x1ff
.LCPI13_16:
	.long	32640                           # 0x7f80
.LCPI13_18:
	.short	768                             # 0x300
	.short	3072                            # 0xc00
.LCPI13_19:
	.short	384                             # 0x180
	.short	480                             # 0x1e0
.LCPI13_20:
	.short	12288                           # 0x3000
	.short	16384                           # 0x4000
.LCPI13_21:
	.short	504                             # 0x1f8
	.short	508                             # 0x1fc
.LCPI13_23:
	.long	3758127074                      # 0xe00077e2
.LCPI13_24:
	.long	4286578688                      # 0xff800000
.LCPI13_25:
	.long	1056964608                      # 0x3f000000
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI13_4:
	.long	631110688                       # 0x259dfc20
	.long	638062960                       # 0x26081170
	.long	645090912                       # 0x26734e60
	.long	652195440                       # 0x26dfb670
	.long	659377296                       # 0x274d4c90
	.long	666637392                       # 0x27bc1450
	.long	673976496                       # 0x282c10b0
	.long	681395552                       # 0x289d4560
	.long	688895392                       # 0x290fb5a0
	.long	696476896                       # 0x298364e0
	.long	704140960                       # 0x29f856a0
	.long	711888496                       # 0x2a6e8e70
	.long	719720368                       # 0x2ae60fb0
	.long	727637536                       # 0x2b5ede20
	.long	735640944                       # 0x2bd8fd70
	.long	743731456                       # 0x2c547100
.LCPI13_5:
	.long	529530880                       # 0x1f900000
	.long	535377008                       # 0x1fe93470
	.long	541286832                       # 0x204361b0
	.long	547260960                       # 0x209e8a20
	.long	553300208                       # 0x20fab0f0
	.long	559405152                       # 0x2157d860
	.long	565576592                       # 0x21b60390
	.long	571815264                       # 0x22153560
	.long	578121872                       # 0x22757090
	.long	584497120                       # 0x22d6b7e0
	.long	590941776                       # 0x23390e50
	.long	597456672                       # 0x239c7720
	.long	604042464                       # 0x2400f4e0
	.long	610699984                       # 0x24668ad0
	.long	617430016                       # 0x24cd3c00
	.long	624233312                       # 0x25350b60
.LCPI13_6:
	.long	895565632                       # 0x35613f40
	.long	905397616                       # 0x35f74570
	.long	915336672                       # 0x368eede0
	.long	925383984                       # 0x37283d30
	.long	935540688                       # 0x37c337d0
	.long	945807984                       # 0x385fe270
	.long	956187072                       # 0x38fe41c0
	.long	966679200                       # 0x399e5aa0
	.long	977285584                       # 0x3a4031d0
	.long	988007440                       # 0x3ae3cc10
	.long	998846064                       # 0x3b892e70
	.long	1009802704                      # 0x3c305dd0
	.long	1020878672                      # 0x3cd95f50
	.long	1032075248                      # 0x3d8437f0
	.long	1043393728                      # 0x3e30ecc0
	.long	1054835472                      # 0x3edf8310
.LCPI13_7:
	.long	751910080                       # 0x2cd13cc0
	.long	760177792                       # 0x2d4f6480
	.long	768535520                       # 0x2dceebe0
	.long	776984224                       # 0x2e4fd6a0
	.long	785524960                       # 0x2ed228e0
	.long	794158704                       # 0x2f55e670
	.long	802886464                       # 0x2fdb1340
	.long	811709232                       # 0x3061b330
	.long	820628096                       # 0x30e9ca80
	.long	829644080                       # 0x31735d30
	.long	838758256                       # 0x31fe6f70
	.long	847971648                       # 0x328b0540
	.long	857285376                       # 0x33192300
	.long	866700528                       # 0x33a8ccf0
	.long	876218208                       # 0x343a0760
	.long	885839520                       # 0x34ccd6a0
.LCPI13_9:
	.long	885064269                       # 0x34c1024d
	.long	894698068                       # 0x35540254
	.long	904462936                       # 0x35e90258
	.long	914293345                       # 0x367f0261
	.long	924254823                       # 0x37170267
	.long	934314606                       # 0x37b0826e
	.long	944505459                       # 0x384c0273
	.long	954794617                       # 0x38e90279
	.long	965182081                       # 0x39878281
	.long	975700615                       # 0x3a280287
	.long	986317455                       # 0x3aca028f
	.long	997065365                       # 0x3b6e0295
	.long	1007911582                      # 0x3c13829e
	.long	1018888869                      # 0x3cbb02a5
	.long	1029964462                      # 0x3d6402ae
	.long	1041203891                      # 0x3e0f82b3
.LCPI13_10:
	.long	744260078                       # 0x2c5c81ee
	.long	752353781                       # 0x2cd801f5
	.long	760545786                       # 0x2d5501fa
	.long	768836095                       # 0x2dd381ff
	.long	777191942                       # 0x2e530206
	.long	785678857                       # 0x2ed48209
	.long	794231311                       # 0x2f57020f
	.long	802882068                       # 0x2fdb0214
	.long	811598365                       # 0x3060021d
	.long	820445730                       # 0x30e70222
	.long	829391399                       # 0x316f8227
	.long	838402607                       # 0x31f9022f
	.long	847544884                       # 0x32848234
	.long	856785464                       # 0x33118238
	.long	866091585                       # 0x339f8241
	.long	875528775                       # 0x342f8247
.LCPI13_11:
	.long	1251672897                      # 0x4a9b0341
	.long	1265304394                      # 0x4b6b034a
	.long	1279099729                      # 0x4c3d8351
	.long	1293026138                      # 0x4d12035a
	.long	1307083622                      # 0x4de88366
	.long	1321337709                      # 0x4ec2036d
	.long	1335722871                      # 0x4f9d8377
	.long	1350271872                      # 0x507b8380
	.long	1364951949                      # 0x515b838d
	.long	1379828629                      # 0x523e8395
	.long	1394869149                      # 0x5324039d
	.long	1410040746                      # 0x540b83aa
	.long	1425408946                      # 0x54f603b2
	.long	1440908223                      # 0x55e283bf
	.long	1456604105                      # 0x56d203c9
	.long	1472463828                      # 0x57c403d4
.LCPI13_12:
	.long	1052541627                      # 0x3ebc82bb
	.long	1064010433                      # 0x3f6b82c1
	.long	1075577547                      # 0x401c02cb
	.long	1087308497                      # 0x40cf02d1
	.long	1099137754                      # 0x418382da
	.long	1111098083                      # 0x423a02e3
	.long	1123189484                      # 0x42f282ec
	.long	1135444721                      # 0x43ad82f1
	.long	1147798267                      # 0x446a02fb
	.long	1160282885                      # 0x45288305
	.long	1172931339                      # 0x45e9830b
	.long	1185710867                      # 0x46ac8313
	.long	1198621468                      # 0x4771831c
	.long	1211663142                      # 0x48388326
	.long	1224868653                      # 0x4902032d
	.long	1238205238                      # 0x49cd8336
.LCPI13_17:
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
.LCPI13_22:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI13_26:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.text
	.p2align	4
	.type	k13.block,@function
k13.block:                              # @k13.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI13_0(%rip), %zmm0  # zmm0 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vpbroadcastd	.LCPI13_1(%rip), %zmm5  # zmm5 = [1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472]
	vpbroadcastd	.LCPI13_2(%rip), %zmm6  # zmm6 = [192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984]
	vmovdqa64	.LCPI13_5(%rip), %zmm11 # zmm11 = [529530880,535377008,541286832,547260960,553300208,559405152,565576592,571815264,578121872,584497120,590941776,597456672,604042464,610699984,617430016,624233312]
	vmovdqa64	.LCPI13_4(%rip), %zmm10 # zmm10 = [631110688,638062960,645090912,652195440,659377296,666637392,673976496,681395552,688895392,696476896,704140960,711888496,719720368,727637536,735640944,743731456]
	vmovdqa64	.LCPI13_6(%rip), %zmm13 # zmm13 = [895565632,905397616,915336672,925383984,935540688,945807984,956187072,966679200,977285584,988007440,998846064,1009802704,1020878672,1032075248,1043393728,1054835472]
	vpbroadcastd	.LCPI13_8(%rip), %zmm14 # zmm14 = [32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32]
	vpbroadcastd	.LCPI13_16(%rip), %zmm17 # zmm17 = [32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640]
	vmovdqa64	.LCPI13_17(%rip), %zmm18 # zmm18 = [0,1,0,1,4,5,4,5,8,9,8,9,12,13,12,13,16,17,16,17,20,21,20,21,24,25,24,25,28,29,28,29,32,33,32,33,36,37,36,37,40,41,40,41,44,45,44,45,48,49,48,49,52,53,52,53,56,57,56,57,60,61,60,61]
	vpbroadcastd	.LCPI13_18(%rip), %zmm27 # zmm27 = [768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072]
	vpbroadcastd	.LCPI13_19(%rip), %zmm23 # zmm23 = [384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480]
	vpbroadcastd	.LCPI13_20(%rip), %zmm26 # zmm26 = [12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384]
	vbroadcasti32x4	.LCPI13_26(%rip), %zmm25 # zmm25 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
                                        # zmm25 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	movq	(%rax), %rax
	vmovdqa64	%zmm11, %zmm12
	vmovdqu64	1024(%rax), %zmm1
	vmovdqu64	1088(%rax), %zmm2
	vpandd	%zmm0, %zmm1, %zmm3
	vpandd	%zmm0, %zmm2, %zmm4
	vpmovd2m	%zmm2, %k2
	vpmovd2m	%zmm1, %k1
	vpminud	%zmm5, %zmm3, %zmm3
	vpminud	%zmm5, %zmm4, %zmm4
	vpaddd	%zmm6, %zmm3, %zmm3
	vpaddd	%zmm6, %zmm4, %zmm4
	vcvttps2dq	%zmm3, %zmm5
	vpbroadcastd	.LCPI13_3(%rip), %zmm3  # zmm3 = [8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607]
	vcvttps2dq	%zmm4, %zmm4
	vmovdqa64	%zmm4, %zmm7
	vpternlogq	$15, %zmm4, %zmm4, %zmm7 # zmm7 = ~zmm7
	vmovdqa64	%zmm5, %zmm6
	vpternlogq	$15, %zmm5, %zmm5, %zmm6 # zmm6 = ~zmm6
	vptestnmd	%zmm3, %zmm4, %k0
	vptestnmd	%zmm3, %zmm5, %k3
	vpmovm2d	%k0, %zmm9
	vpsubd	%zmm9, %zmm7, %zmm4 {%k2}
	vmovdqa64	.LCPI13_7(%rip), %zmm7  # zmm7 = [751910080,760177792,768535520,776984224,785524960,794158704,802886464,811709232,820628096,829644080,838758256,847971648,857285376,866700528,876218208,885839520]
	vpmovm2d	%k3, %zmm8
	vpsubd	%zmm8, %zmm6, %zmm5 {%k1}
	vpsrld	$17, %zmm4, %zmm8
	vpsrld	$17, %zmm5, %zmm9
	vpsrld	$2, %zmm5, %zmm16
	vpshufb	%zmm18, %zmm5, %zmm20
	vpermt2d	%zmm10, %zmm8, %zmm11
	vptestnmd	%zmm14, %zmm8, %k2
	vpermt2d	%zmm10, %zmm9, %zmm12
	vptestnmd	%zmm14, %zmm9, %k1
	vmovdqa64	.LCPI13_9(%rip), %zmm10 # zmm10 = [885064269,894698068,904462936,914293345,924254823,934314606,944505459,954794617,965182081,975700615,986317455,997065365,1007911582,1018888869,1029964462,1041203891]
	vmovdqa64	.LCPI13_12(%rip), %zmm14 # zmm14 = [1052541627,1064010433,1075577547,1087308497,1099137754,1111098083,1123189484,1135444721,1147798267,1160282885,1172931339,1185710867,1198621468,1211663142,1224868653,1238205238]
	vpandd	%zmm17, %zmm16, %zmm16
	vpshufb	%zmm18, %zmm16, %zmm19
	vpandq	%zmm23, %zmm20, %zmm24
	vpaddd	%zmm16, %zmm16, %zmm21
	vpmulhuw	%zmm21, %zmm16, %zmm16
	vpandq	%zmm27, %zmm19, %zmm22
	vpandq	%zmm26, %zmm19, %zmm19
	vpmulhuw	%zmm24, %zmm22, %zmm22
	vpbroadcastd	.LCPI13_21(%rip), %zmm24 # zmm24 = [504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508]
	vmovdqa64	%zmm7, %zmm6
	vpermt2d	%zmm13, %zmm8, %zmm7
	vpermt2d	%zmm13, %zmm9, %zmm6
	vmovdqa64	.LCPI13_11(%rip), %zmm13 # zmm13 = [1251672897,1265304394,1279099729,1293026138,1307083622,1321337709,1335722871,1350271872,1364951949,1379828629,1394869149,1410040746,1425408946,1440908223,1456604105,1472463828]
	vpaddw	%zmm16, %zmm22, %zmm16
	vmovdqa32	%zmm11, %zmm7 {%k2}
	vmovdqa64	.LCPI13_10(%rip), %zmm11 # zmm11 = [744260078,752353781,760545786,768836095,777191942,785678857,794231311,802882068,811598365,820445730,829391399,838402607,847544884,856785464,866091585,875528775]
	vmovdqa32	%zmm12, %zmm6 {%k1}
	vpandq	%zmm24, %zmm20, %zmm20
	vpmulhuw	%zmm20, %zmm19, %zmm19
	vpsrld	$2, %zmm4, %zmm20
	vpaddw	%zmm19, %zmm16, %zmm16
	vpmaddwd	%zmm25, %zmm16, %zmm16
	vmovdqa64	%zmm11, %zmm12
	vpermt2d	%zmm10, %zmm9, %zmm12
	vpermi2d	%zmm13, %zmm14, %zmm9
	vpermt2d	%zmm13, %zmm8, %zmm14
	vpermt2d	%zmm10, %zmm8, %zmm11
	vpsrld	$9, %zmm5, %zmm13
	vmovdqa32	%zmm11, %zmm14 {%k2}
	vpbroadcastd	.LCPI13_13(%rip), %zmm11 # zmm11 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	vmovdqa32	%zmm12, %zmm9 {%k1}
	vpsrld	$15, %zmm9, %zmm8
	vpsrld	$15, %zmm14, %zmm10
	vpsrld	$9, %zmm4, %zmm12
	vpandd	%zmm11, %zmm9, %zmm9
	vpandd	%zmm11, %zmm14, %zmm11
	vpbroadcastd	.LCPI13_14(%rip), %zmm14 # zmm14 = [255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0]
	vpmulld	%zmm16, %zmm9, %zmm9
	vpandd	%zmm17, %zmm20, %zmm16
	vpshufb	%zmm18, %zmm16, %zmm17
	vpshufb	%zmm18, %zmm4, %zmm18
	vpaddd	%zmm16, %zmm16, %zmm20
	vpmulhuw	%zmm20, %zmm16, %zmm16
	vpandq	%zmm27, %zmm17, %zmm20
	vpandq	%zmm23, %zmm18, %zmm23
	vpandq	%zmm26, %zmm17, %zmm17
	vpandq	%zmm24, %zmm18, %zmm18
	vpmulhuw	%zmm23, %zmm20, %zmm20
	vpmulhuw	%zmm18, %zmm17, %zmm17
	vpandd	%zmm14, %zmm13, %zmm13
	vpandd	%zmm14, %zmm12, %zmm12
	vpbroadcastd	.LCPI13_15(%rip), %zmm14 # zmm14 = [511,511,511,511,511,511,511,511,511,511,511,511,511,511,511,511]
	vpaddw	%zmm16, %zmm20, %zmm16
	vpaddw	%zmm17, %zmm16, %zmm16
	vpbroadcastd	.LCPI13_23(%rip), %zmm17 # zmm17 = [3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074]
	vpmaddwd	%zmm25, %zmm16, %zmm16
	vpmulld	%zmm16, %zmm11, %zmm11
	vpandd	%zmm14, %zmm5, %zmm15
	vpandd	%zmm14, %zmm4, %zmm14
	vpmulld	%zmm14, %zmm10, %zmm14
	vpmulld	%zmm15, %zmm8, %zmm15
	vpmulld	%zmm12, %zmm10, %zmm10
	vpmulld	%zmm13, %zmm8, %zmm8
	vpaddd	%zmm17, %zmm14, %zmm14
	vpaddd	%zmm17, %zmm15, %zmm15
	vpaddd	%zmm7, %zmm10, %zmm7
	vpbroadcastd	.LCPI13_24(%rip), %zmm10 # zmm10 = [4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688]
	vpaddd	%zmm6, %zmm8, %zmm6
	vpaddd	%zmm15, %zmm9, %zmm9
	vpaddd	%zmm14, %zmm11, %zmm11
	vpsrld	$9, %zmm9, %zmm8
	vpsrld	$9, %zmm11, %zmm9
	vpaddd	%zmm9, %zmm7, %zmm7
	vpbroadcastd	.LCPI13_25(%rip), %zmm9 # zmm9 = [1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608]
	vpaddd	%zmm8, %zmm6, %zmm6
	vpsrld	$6, %zmm6, %zmm6
	vpsrld	$6, %zmm7, %zmm7
	vpandd	%zmm10, %zmm5, %zmm5
	vpandd	%zmm10, %zmm4, %zmm4
	vpaddd	%zmm9, %zmm5, %zmm5
	vpaddd	%zmm9, %zmm4, %zmm4
	vpaddd	%zmm6, %zmm5, %zmm5
	vpxor	%xmm6, %xmm6, %xmm6
	vpaddd	%zmm7, %zmm4, %zmm4
	vcmpunordps	%zmm6, %zmm1, %k1
	vcmpunordps	%zmm6, %zmm2, %k2
	vpcmpgtd	%zmm3, %zmm4, %k3
	vpcmpgtd	%zmm3, %zmm5, %k4
	vmovdqa32	%zmm5, %zmm3 {%k4} {z}
	vmovdqa32	%zmm4, %zmm4 {%k3} {z}
	vmovdqa32	%zmm2, %zmm4 {%k2}
	vmovdqa32	%zmm1, %zmm3 {%k1}
	#ARITH_FENCE
	vcmpunordps	%zmm6, %zmm3, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm6, %zmm4, %k1
	vmovaps	%zmm0, %zmm3 {%k2}
	vmovaps	%zmm0, %zmm4 {%k1}
	vmovups	%zmm4, 64(%rax)
	vmovups	%zmm3, (%rax)
	vzeroupper
	retq
.Lfunc_end13:
	.size	k13.block, .Lfunc_end13-k13.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k14.block
.LCPI14_0:
	.long	0xc2fc0000                      # float -126
.LCPI14_1:
	.long	0x3f000000                      # float 0.5
.LCPI14_2:
	.long	0x7fffffff                      # float NaN
.LCPI14_3:
	.long	1124073472                      # 0x43000000
.LCPI14_4:
	.long	192937984                       # 0xb800000
.LCPI14_5:
	.long	8388607                         # 0x7fffff
.LCPI14_10:
	.long	32                              # 0x20
.LCPI14_15:
	.long	32767                           # 0x7fff
.LCPI14_16:
	.byte	255                             # 0xff
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	0                               # 0x0
.LCPI14_17:
	.long	511                             # 0x1ff
.LCPI14_18:
	.long	32640                           # 0x7f80
.LCPI14_20:
	.short	768                             # 0x300
	.short	3072                            # 0xc00
.LCPI14_21:
	.short	384                             # 0x180
	.short	480                             # 0x1e0
.LCPI14_22:
	.short	12288                           # 0x3000
	.short	16384                           # 0x4000
.LCPI14_23:
	.short	504                             # 0x1f8
	.short	508                             # 0x1fc
.LCPI14_25:
	.long	3758127074                      # 0xe00077e2
.LCPI14_26:
	.long	4286578688                      # 0xff800000
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI14_6:
	.long	631110688                       # 0x259dfc20
	.long	638062960                       # 0x26081170
	.long	645090912                       # 0x26734e60
	.long	652195440                       # 0x26dfb670
	.long	659377296                       # 0x274d4c90
	.long	666637392                       # 0x27bc1450
	.long	673976496                       # 0x282c10b0
	.long	681395552                       # 0x289d4560
	.long	688895392                       # 0x290fb5a0
	.long	696476896                       # 0x298364e0
	.long	704140960                       # 0x29f856a0
	.long	711888496                       # 0x2a6e8e70
	.long	719720368                       # 0x2ae60fb0
	.long	727637536                       # 0x2b5ede20
	.long	735640944                       # 0x2bd8fd70
	.long	743731456                       # 0x2c547100
.LCPI14_7:
	.long	529530880                       # 0x1f900000
	.long	535377008                       # 0x1fe93470
	.long	541286832                       # 0x204361b0
	.long	547260960                       # 0x209e8a20
	.long	553300208                       # 0x20fab0f0
	.long	559405152                       # 0x2157d860
	.long	565576592                       # 0x21b60390
	.long	571815264                       # 0x22153560
	.long	578121872                       # 0x22757090
	.long	584497120                       # 0x22d6b7e0
	.long	590941776                       # 0x23390e50
	.long	597456672                       # 0x239c7720
	.long	604042464                       # 0x2400f4e0
	.long	610699984                       # 0x24668ad0
	.long	617430016                       # 0x24cd3c00
	.long	624233312                       # 0x25350b60
.LCPI14_8:
	.long	895565632                       # 0x35613f40
	.long	905397616                       # 0x35f74570
	.long	915336672                       # 0x368eede0
	.long	925383984                       # 0x37283d30
	.long	935540688                       # 0x37c337d0
	.long	945807984                       # 0x385fe270
	.long	956187072                       # 0x38fe41c0
	.long	966679200                       # 0x399e5aa0
	.long	977285584                       # 0x3a4031d0
	.long	988007440                       # 0x3ae3cc10
	.long	998846064                       # 0x3b892e70
	.long	1009802704                      # 0x3c305dd0
	.long	1020878672                      # 0x3cd95f50
	.long	1032075248                      # 0x3d8437f0
	.long	1043393728                      # 0x3e30ecc0
	.long	1054835472                      # 0x3edf8310
.LCPI14_9:
	.long	751910080                       # 0x2cd13cc0
	.long	760177792                       # 0x2d4f6480
	.long	768535520                       # 0x2dceebe0
	.long	776984224                       # 0x2e4fd6a0
	.long	785524960                       # 0x2ed228e0
	.long	794158704                       # 0x2f55e670
	.long	802886464                       # 0x2fdb1340
	.long	811709232                       # 0x3061b330
	.long	820628096                       # 0x30e9ca80
	.long	829644080                       # 0x31735d30
	.long	838758256                       # 0x31fe6f70
	.long	847971648                       # 0x328b0540
	.long	857285376                       # 0x33192300
	.long	866700528                       # 0x33a8ccf0
	.long	876218208                       # 0x343a0760
	.long	885839520                       # 0x34ccd6a0
.LCPI14_11:
	.long	885064269                       # 0x34c1024d
	.long	894698068                       # 0x35540254
	.long	904462936                       # 0x35e90258
	.long	914293345                       # 0x367f0261
	.long	924254823                       # 0x37170267
	.long	934314606                       # 0x37b0826e
	.long	944505459                       # 0x384c0273
	.long	954794617                       # 0x38e90279
	.long	965182081                       # 0x39878281
	.long	975700615                       # 0x3a280287
	.long	986317455                       # 0x3aca028f
	.long	997065365                       # 0x3b6e0295
	.long	1007911582                      # 0x3c13829e
	.long	1018888869                      # 0x3cbb02a5
	.long	1029964462                      # 0x3d6402ae
	.long	1041203891                      # 0x3e0f82b3
.LCPI14_12:
	.long	744260078                       # 0x2c5c81ee
	.long	752353781                       # 0x2cd801f5
	.long	760545786                       # 0x2d5501fa
	.long	768836095                       # 0x2dd381ff
	.long	777191942                       # 0x2e530206
	.long	785678857                       # 0x2ed48209
	.long	794231311                       # 0x2f57020f
	.long	802882068                       # 0x2fdb0214
	.long	811598365                       # 0x3060021d
	.long	820445730                       # 0x30e70222
	.long	829391399                       # 0x316f8227
	.long	838402607                       # 0x31f9022f
	.long	847544884                       # 0x32848234
	.long	856785464                       # 0x33118238
	.long	866091585                       # 0x339f8241
	.long	875528775                       # 0x342f8247
.LCPI14_13:
	.long	1251672897                      # 0x4a9b0341
	.long	1265304394                      # 0x4b6b034a
	.long	1279099729                      # 0x4c3d8351
	.long	1293026138                      # 0x4d12035a
	.long	1307083622                      # 0x4de88366
	.long	1321337709                      # 0x4ec2036d
	.long	1335722871                      # 0x4f9d8377
	.long	1350271872                      # 0x507b8380
	.long	1364951949                      # 0x515b838d
	.long	1379828629                      # 0x523e8395
	.long	1394869149                      # 0x5324039d
	.long	1410040746                      # 0x540b83aa
	.long	1425408946                      # 0x54f603b2
	.long	1440908223                      # 0x55e283bf
	.long	1456604105                      # 0x56d203c9
	.long	1472463828                      # 0x57c403d4
.LCPI14_14:
	.long	1052541627                      # 0x3ebc82bb
	.long	1064010433                      # 0x3f6b82c1
	.long	1075577547                      # 0x401c02cb
	.long	1087308497                      # 0x40cf02d1
	.long	1099137754                      # 0x418382da
	.long	1111098083                      # 0x423a02e3
	.long	1123189484                      # 0x42f282ec
	.long	1135444721                      # 0x43ad82f1
	.long	1147798267                      # 0x446a02fb
	.long	1160282885                      # 0x45288305
	.long	1172931339                      # 0x45e9830b
	.long	1185710867                      # 0x46ac8313
	.long	1198621468                      # 0x4771831c
	.long	1211663142                      # 0x48388326
	.long	1224868653                      # 0x4902032d
	.long	1238205238                      # 0x49cd8336
.LCPI14_19:
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
.LCPI14_24:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI14_27:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.text
	.p2align	4
	.type	k14.block,@function
k14.block:                              # @k14.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI14_0(%rip), %zmm0  # zmm0 = [-1.26E+2,-1.26E+2,-1.26E+2,-1.26E+2,-1.26E+2,-1.26E+2,-1.26E+2,-1.26E+2,-1.26E+2,-1.26E+2,-1.26E+2,-1.26E+2,-1.26E+2,-1.26E+2,-1.26E+2,-1.26E+2]
	vbroadcastss	.LCPI14_1(%rip), %zmm3  # zmm3 = [5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1]
	vbroadcastss	.LCPI14_2(%rip), %zmm28 # zmm28 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vpbroadcastd	.LCPI14_3(%rip), %zmm5  # zmm5 = [1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472]
	vpbroadcastd	.LCPI14_4(%rip), %zmm6  # zmm6 = [192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984]
	vmovdqa64	.LCPI14_7(%rip), %zmm11 # zmm11 = [529530880,535377008,541286832,547260960,553300208,559405152,565576592,571815264,578121872,584497120,590941776,597456672,604042464,610699984,617430016,624233312]
	vmovdqa64	.LCPI14_6(%rip), %zmm10 # zmm10 = [631110688,638062960,645090912,652195440,659377296,666637392,673976496,681395552,688895392,696476896,704140960,711888496,719720368,727637536,735640944,743731456]
	vmovdqa64	.LCPI14_8(%rip), %zmm13 # zmm13 = [895565632,905397616,915336672,925383984,935540688,945807984,956187072,966679200,977285584,988007440,998846064,1009802704,1020878672,1032075248,1043393728,1054835472]
	vpbroadcastd	.LCPI14_10(%rip), %zmm14 # zmm14 = [32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32]
	vpbroadcastd	.LCPI14_18(%rip), %zmm17 # zmm17 = [32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640]
	vmovdqa64	.LCPI14_19(%rip), %zmm18 # zmm18 = [0,1,0,1,4,5,4,5,8,9,8,9,12,13,12,13,16,17,16,17,20,21,20,21,24,25,24,25,28,29,28,29,32,33,32,33,36,37,36,37,40,41,40,41,44,45,44,45,48,49,48,49,52,53,52,53,56,57,56,57,60,61,60,61]
	vpbroadcastd	.LCPI14_20(%rip), %zmm27 # zmm27 = [768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072]
	vpbroadcastd	.LCPI14_21(%rip), %zmm23 # zmm23 = [384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480]
	vpbroadcastd	.LCPI14_22(%rip), %zmm26 # zmm26 = [12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384]
	vbroadcasti32x4	.LCPI14_27(%rip), %zmm25 # zmm25 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
                                        # zmm25 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	movq	(%rax), %rax
	vmovdqa64	%zmm11, %zmm12
	vmovups	1024(%rax), %zmm2
	vmovups	1088(%rax), %zmm1
	vcmpltps	%zmm0, %zmm2, %k1
	vcmpltps	%zmm0, %zmm1, %k2
	vmulps	%zmm3, %zmm2, %zmm2 {%k1}
	vmulps	%zmm3, %zmm1, %zmm1 {%k2}
	vandps	%zmm28, %zmm2, %zmm3
	vandps	%zmm28, %zmm1, %zmm4
	vpmovd2m	%zmm2, %k3
	vpmovd2m	%zmm1, %k4
	vpminud	%zmm5, %zmm3, %zmm3
	vpminud	%zmm5, %zmm4, %zmm4
	vpaddd	%zmm6, %zmm3, %zmm3
	vpaddd	%zmm6, %zmm4, %zmm4
	vcvttps2dq	%zmm3, %zmm5
	vpbroadcastd	.LCPI14_5(%rip), %zmm3  # zmm3 = [8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607]
	vcvttps2dq	%zmm4, %zmm4
	vmovdqa64	%zmm5, %zmm6
	vpternlogq	$15, %zmm5, %zmm5, %zmm6 # zmm6 = ~zmm6
	vmovdqa64	%zmm4, %zmm7
	vpternlogq	$15, %zmm4, %zmm4, %zmm7 # zmm7 = ~zmm7
	vptestnmd	%zmm3, %zmm5, %k5
	vptestnmd	%zmm3, %zmm4, %k0
	vpmovm2d	%k5, %zmm8
	vpsubd	%zmm8, %zmm6, %zmm5 {%k3}
	vmovdqa64	.LCPI14_9(%rip), %zmm6  # zmm6 = [751910080,760177792,768535520,776984224,785524960,794158704,802886464,811709232,820628096,829644080,838758256,847971648,857285376,866700528,876218208,885839520]
	vpmovm2d	%k0, %zmm9
	vpsubd	%zmm9, %zmm7, %zmm4 {%k4}
	vpsrld	$17, %zmm4, %zmm8
	vpsrld	$17, %zmm5, %zmm9
	vpsrld	$2, %zmm5, %zmm16
	vpshufb	%zmm18, %zmm5, %zmm20
	vpermt2d	%zmm10, %zmm8, %zmm11
	vptestnmd	%zmm14, %zmm8, %k4
	vpermt2d	%zmm10, %zmm9, %zmm12
	vptestnmd	%zmm14, %zmm9, %k3
	vmovdqa64	.LCPI14_11(%rip), %zmm10 # zmm10 = [885064269,894698068,904462936,914293345,924254823,934314606,944505459,954794617,965182081,975700615,986317455,997065365,1007911582,1018888869,1029964462,1041203891]
	vmovdqa64	.LCPI14_14(%rip), %zmm14 # zmm14 = [1052541627,1064010433,1075577547,1087308497,1099137754,1111098083,1123189484,1135444721,1147798267,1160282885,1172931339,1185710867,1198621468,1211663142,1224868653,1238205238]
	vpandd	%zmm17, %zmm16, %zmm16
	vpshufb	%zmm18, %zmm16, %zmm19
	vpandq	%zmm23, %zmm20, %zmm24
	vpaddd	%zmm16, %zmm16, %zmm21
	vpmulhuw	%zmm21, %zmm16, %zmm16
	vpandq	%zmm27, %zmm19, %zmm22
	vpandq	%zmm26, %zmm19, %zmm19
	vpmulhuw	%zmm24, %zmm22, %zmm22
	vpbroadcastd	.LCPI14_23(%rip), %zmm24 # zmm24 = [504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508]
	vmovdqa64	%zmm6, %zmm7
	vpermt2d	%zmm13, %zmm8, %zmm6
	vpermt2d	%zmm13, %zmm9, %zmm7
	vmovdqa64	.LCPI14_13(%rip), %zmm13 # zmm13 = [1251672897,1265304394,1279099729,1293026138,1307083622,1321337709,1335722871,1350271872,1364951949,1379828629,1394869149,1410040746,1425408946,1440908223,1456604105,1472463828]
	vpaddw	%zmm16, %zmm22, %zmm16
	vmovdqa32	%zmm11, %zmm6 {%k4}
	vmovdqa64	.LCPI14_12(%rip), %zmm11 # zmm11 = [744260078,752353781,760545786,768836095,777191942,785678857,794231311,802882068,811598365,820445730,829391399,838402607,847544884,856785464,866091585,875528775]
	vmovdqa32	%zmm12, %zmm7 {%k3}
	vpandq	%zmm24, %zmm20, %zmm20
	vpmulhuw	%zmm20, %zmm19, %zmm19
	vpsrld	$2, %zmm4, %zmm20
	vpaddw	%zmm19, %zmm16, %zmm16
	vpmaddwd	%zmm25, %zmm16, %zmm16
	vmovdqa64	%zmm11, %zmm12
	vpermt2d	%zmm10, %zmm9, %zmm12
	vpermi2d	%zmm13, %zmm14, %zmm9
	vpermt2d	%zmm13, %zmm8, %zmm14
	vpermt2d	%zmm10, %zmm8, %zmm11
	vpsrld	$9, %zmm4, %zmm13
	vmovdqa32	%zmm11, %zmm14 {%k4}
	vpbroadcastd	.LCPI14_15(%rip), %zmm11 # zmm11 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	vmovdqa32	%zmm12, %zmm9 {%k3}
	vpsrld	$15, %zmm14, %zmm8
	vpsrld	$15, %zmm9, %zmm10
	vpandd	%zmm11, %zmm14, %zmm12
	vpbroadcastd	.LCPI14_16(%rip), %zmm14 # zmm14 = [255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0]
	vpandd	%zmm11, %zmm9, %zmm9
	vpsrld	$9, %zmm5, %zmm11
	vpmulld	%zmm16, %zmm9, %zmm9
	vpandd	%zmm17, %zmm20, %zmm16
	vpshufb	%zmm18, %zmm16, %zmm17
	vpshufb	%zmm18, %zmm4, %zmm18
	vpaddd	%zmm16, %zmm16, %zmm20
	vpmulhuw	%zmm20, %zmm16, %zmm16
	vpandq	%zmm27, %zmm17, %zmm20
	vpandq	%zmm23, %zmm18, %zmm23
	vpandq	%zmm26, %zmm17, %zmm17
	vpandq	%zmm24, %zmm18, %zmm18
	vpmulhuw	%zmm23, %zmm20, %zmm20
	vpmulhuw	%zmm18, %zmm17, %zmm17
	vpandd	%zmm14, %zmm13, %zmm13
	vpandd	%zmm14, %zmm11, %zmm11
	vpbroadcastd	.LCPI14_17(%rip), %zmm14 # zmm14 = [511,511,511,511,511,511,511,511,511,511,511,511,511,511,511,511]
	vpaddw	%zmm16, %zmm20, %zmm16
	vpaddw	%zmm17, %zmm16, %zmm16
	vpbroadcastd	.LCPI14_25(%rip), %zmm17 # zmm17 = [3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074]
	vpmaddwd	%zmm25, %zmm16, %zmm16
	vpmulld	%zmm16, %zmm12, %zmm12
	vpandd	%zmm14, %zmm4, %zmm15
	vpandd	%zmm14, %zmm5, %zmm14
	vpmulld	%zmm14, %zmm10, %zmm14
	vpmulld	%zmm11, %zmm10, %zmm10
	vpmulld	%zmm15, %zmm8, %zmm15
	vpmulld	%zmm13, %zmm8, %zmm8
	vpaddd	%zmm17, %zmm14, %zmm14
	vpaddd	%zmm7, %zmm10, %zmm7
	vpbroadcastd	.LCPI14_26(%rip), %zmm10 # zmm10 = [4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688]
	vpaddd	%zmm17, %zmm15, %zmm15
	vpaddd	%zmm6, %zmm8, %zmm6
	vpaddd	%zmm14, %zmm9, %zmm9
	vpaddd	%zmm15, %zmm12, %zmm12
	vpsrld	$9, %zmm9, %zmm9
	vpsrld	$9, %zmm12, %zmm8
	vpaddd	%zmm9, %zmm7, %zmm7
	vpbroadcastd	.LCPI14_1(%rip), %zmm9  # zmm9 = [5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1,5.0E-1]
	vpaddd	%zmm8, %zmm6, %zmm6
	vpsrld	$6, %zmm6, %zmm6
	vpsrld	$6, %zmm7, %zmm7
	vpandd	%zmm10, %zmm4, %zmm4
	vpandd	%zmm10, %zmm5, %zmm5
	vpaddd	%zmm9, %zmm4, %zmm4
	vpaddd	%zmm9, %zmm5, %zmm5
	vpaddd	%zmm6, %zmm4, %zmm4
	vpxor	%xmm6, %xmm6, %xmm6
	vpaddd	%zmm7, %zmm5, %zmm5
	vcmpunordps	%zmm6, %zmm1, %k3
	vcmpunordps	%zmm6, %zmm2, %k4
	vpcmpgtd	%zmm3, %zmm5, %k5
	vpcmpgtd	%zmm3, %zmm4, %k6
	vmovdqa32	%zmm4, %zmm3 {%k6} {z}
	vmovdqa32	%zmm5, %zmm4 {%k5} {z}
	vmovaps	%zmm2, %zmm4 {%k4}
	vmovaps	%zmm1, %zmm3 {%k3}
	vmulps	%zmm3, %zmm3, %zmm3 {%k2}
	vmulps	%zmm4, %zmm4, %zmm4 {%k1}
	#ARITH_FENCE
	vcmpunordps	%zmm6, %zmm4, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm6, %zmm3, %k1
	vmovaps	%zmm28, %zmm4 {%k2}
	vmovaps	%zmm28, %zmm3 {%k1}
	vmovups	%zmm3, 64(%rax)
	vmovups	%zmm4, (%rax)
	vzeroupper
	retq
.Lfunc_end14:
	.size	k14.block, .Lfunc_end14-k14.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k15.block
.LCPI15_0:
	.long	0x7fffffff                      # float NaN
.LCPI15_1:
	.long	0x00800000                      # float 1.17549435E-38
.LCPI15_2:
	.long	0x3f800000                      # float 1
.LCPI15_3:
	.long	0x4b800000                      # float 16777216
.LCPI15_8:
	.long	32                              # 0x20
.LCPI15_13:
	.long	32767                           # 0x7fff
.LCPI15_14:
	.byte	255                             # 0xff
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	0                               # 0x0
.LCPI15_15:
	.long	511                             # 0x1ff
.LCPI15_16:
	.long	32640                           # 0x7f80
.LCPI15_18:
	.short	768                             # 0x300
	.short	3072                            # 0xc00
.LCPI15_19:
	.short	384                             # 0x180
	.short	480                             # 0x1e0
.LCPI15_20:
	.short	12288                           # 0x3000
	.short	16384                           # 0x4000
.LCPI15_21:
	.short	504                             # 0x1f8
	.short	508                             # 0x1fc
.LCPI15_23:
	.long	3758109509                      # 0xe0003345
.LCPI15_24:
	.long	508                             # 0x1fc
.LCPI15_25:
	.long	33488896                        # 0x1ff0000
.LCPI15_26:
	.long	4286644224                      # 0xff810000
.LCPI15_27:
	.long	1048575                         # 0xfffff
.LCPI15_28:
	.long	0x37800000                      # float 1.52587891E-5
.LCPI15_29:
	.long	0x2d800000                      # float 1.45519152E-11
.LCPI15_30:
	.long	2147483648                      # 0x80000000
.LCPI15_31:
	.long	0x7f800000                      # float +Inf
.LCPI15_32:
	.long	0x7fc00000                      # float NaN
.LCPI15_33:
	.long	0xff800000                      # float -Inf
.LCPI15_34:
	.long	0xc1c00000                      # float -24
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI15_4:
	.long	165493808                       # 0x9dd3c30
	.long	175115584                       # 0xa700d40
	.long	184619280                       # 0xb011110
	.long	194007752                       # 0xb9052c8
	.long	203283808                       # 0xc1ddd60
	.long	212450048                       # 0xca9bb00
	.long	221509104                       # 0xd33f5f0
	.long	230463448                       # 0xdbc97d8
	.long	239315448                       # 0xe43a9f8
	.long	248067408                       # 0xec93550
	.long	256721592                       # 0xf4d42b8
	.long	265280144                       # 0xfcfda90
	.long	273745144                       # 0x105104f8
	.long	282118672                       # 0x10d0ca10
	.long	290402616                       # 0x114f3138
	.long	298598872                       # 0x11cc41d8
.LCPI15_5:
	.long	4287627296                      # 0xff900020
	.long	4668600                         # 0x473cb8
	.long	16493928                        # 0xfbad68
	.long	28141368                        # 0x1ad6738
	.long	39616272                        # 0x25c7f10
	.long	50923640                        # 0x3090878
	.long	62068296                        # 0x3b31648
	.long	73054848                        # 0x45aba80
	.long	83887808                        # 0x50006c0
	.long	94571280                        # 0x5a30b10
	.long	105109416                       # 0x643d7a8
	.long	115506096                       # 0x6e27bb0
	.long	125765064                       # 0x77f05c8
	.long	135889888                       # 0x81983e0
	.long	145884128                       # 0x8b203e0
	.long	155751048                       # 0x9489288
.LCPI15_6:
	.long	426105352                       # 0x1965da08
	.long	432990208                       # 0x19cee800
	.long	439814408                       # 0x1a370908
	.long	446578968                       # 0x1a9e4118
	.long	453285016                       # 0x1b049498
	.long	459933472                       # 0x1b6a0720
	.long	466525376                       # 0x1bce9cc0
	.long	473061616                       # 0x1c3258f0
	.long	479543136                       # 0x1c953f60
	.long	485970896                       # 0x1cf753d0
	.long	492345784                       # 0x1d5899b8
	.long	498668584                       # 0x1db91428
	.long	504940240                       # 0x1e18c6d0
	.long	511161472                       # 0x1e77b480
	.long	517333136                       # 0x1ed5e090
	.long	523456008                       # 0x1f334e08
.LCPI15_7:
	.long	306709328                       # 0x12480350
	.long	314735720                       # 0x12c27c68
	.long	322679824                       # 0x133bb410
	.long	330543264                       # 0x13b3b0a0
	.long	338327656                       # 0x142a7868
	.long	346034584                       # 0x14a01198
	.long	353665616                       # 0x15148250
	.long	361222144                       # 0x1587d000
	.long	368705672                       # 0x15fa0088
	.long	376117616                       # 0x166b1970
	.long	383459304                       # 0x16db1fe8
	.long	390732008                       # 0x174a18e8
	.long	397937104                       # 0x17b809d0
	.long	405075824                       # 0x1824f770
	.long	412149296                       # 0x1890e630
	.long	419158760                       # 0x18fbdae8
.LCPI15_9:
	.long	1239221156                      # 0x49dd03a4
	.long	1223918478                      # 0x48f3838e
	.long	1209009018                      # 0x4810037a
	.long	1194427234                      # 0x47318362
	.long	1180238674                      # 0x46590352
	.long	1166345020                      # 0x4585033c
	.long	1152779048                      # 0x44b60328
	.long	1139540760                      # 0x43ec0318
	.long	1126564610                      # 0x43260302
	.long	1113916146                      # 0x426502f2
	.long	1101529824                      # 0x41a802e0
	.long	1089438418                      # 0x40ef82d2
	.long	1077609156                      # 0x403b02c4
	.long	1066009268                      # 0x3f8a02b4
	.long	1054671526                      # 0x3edd02a6
	.long	1043563158                      # 0x3e338296
.LCPI15_10:
	.long	1549010350                      # 0x5c5405ae
	.long	1525187970                      # 0x5ae88582
	.long	1502086490                      # 0x5988055a
	.long	1479673138                      # 0x58320532
	.long	1457915148                      # 0x56e6050c
	.long	1436779750                      # 0x55a384e6
	.long	1416266948                      # 0x546a84c4
	.long	1396311200                      # 0x533a04a0
	.long	1376912512                      # 0x52120480
	.long	1358038110                      # 0x50f2045e
	.long	1339688000                      # 0x4fda0440
	.long	1321829412                      # 0x4ec98424
	.long	1304462348                      # 0x4dc0840c
	.long	1287521264                      # 0x4cbe03f0
	.long	1271006166                      # 0x4bc203d6
	.long	1254917054                      # 0x4acc83be
.LCPI15_11:
	.long	885162460                       # 0x34c281dc
	.long	877330900                       # 0x344b01d4
	.long	869663184                       # 0x33d601d0
	.long	862093766                       # 0x336281c6
	.long	854655422                       # 0x32f101be
	.long	847348150                       # 0x328181b6
	.long	840171952                       # 0x321401b0
	.long	833094054                       # 0x31a801a6
	.long	826180002                       # 0x313e81a2
	.long	819331480                       # 0x30d60198
	.long	812614034                       # 0x306f8192
	.long	806027662                       # 0x300b018e
	.long	799506822                       # 0x2fa78186
	.long	793117056                       # 0x2f460180
	.long	786825594                       # 0x2ee6017a
	.long	780632436                       # 0x2e878174
.LCPI15_12:
	.long	1032716940                      # 0x3d8e028c
	.long	1022067326                      # 0x3ceb827e
	.long	1011614318                      # 0x3c4c026e
	.long	1001423462                      # 0x3bb08266
	.long	991396440                       # 0x3b178258
	.long	981566026                       # 0x3a81824a
	.long	971964994                       # 0x39ef0242
	.long	962527798                       # 0x395f0236
	.long	953254440                       # 0x38d18228
	.long	944177694                       # 0x3847021e
	.long	935264788                       # 0x37bf0214
	.long	926548492                       # 0x373a020c
	.long	917963266                       # 0x36b70202
	.long	909541882                       # 0x363681fa
	.long	901284338                       # 0x35b881f2
	.long	893157864                       # 0x353c81e8
.LCPI15_17:
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
.LCPI15_22:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI15_35:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.text
	.p2align	4
	.type	k15.block,@function
k15.block:                              # @k15.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI15_0(%rip), %zmm0  # zmm0 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vbroadcastss	.LCPI15_1(%rip), %zmm3  # zmm3 = [1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38]
	vmovdqa64	.LCPI15_5(%rip), %zmm10 # zmm10 = [4287627296,4668600,16493928,28141368,39616272,50923640,62068296,73054848,83887808,94571280,105109416,115506096,125765064,135889888,145884128,155751048]
	vmovdqa64	.LCPI15_4(%rip), %zmm9  # zmm9 = [165493808,175115584,184619280,194007752,203283808,212450048,221509104,230463448,239315448,248067408,256721592,265280144,273745144,282118672,290402616,298598872]
	vmovdqa64	.LCPI15_6(%rip), %zmm12 # zmm12 = [426105352,432990208,439814408,446578968,453285016,459933472,466525376,473061616,479543136,485970896,492345784,498668584,504940240,511161472,517333136,523456008]
	vpbroadcastd	.LCPI15_8(%rip), %zmm13 # zmm13 = [32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32]
	vmovdqa64	.LCPI15_10(%rip), %zmm14 # zmm14 = [1549010350,1525187970,1502086490,1479673138,1457915148,1436779750,1416266948,1396311200,1376912512,1358038110,1339688000,1321829412,1304462348,1287521264,1271006166,1254917054]
	vpbroadcastd	.LCPI15_15(%rip), %zmm16 # zmm16 = [511,511,511,511,511,511,511,511,511,511,511,511,511,511,511,511]
	vmovdqa64	.LCPI15_17(%rip), %zmm17 # zmm17 = [0,1,0,1,4,5,4,5,8,9,8,9,12,13,12,13,16,17,16,17,20,21,20,21,24,25,24,25,28,29,28,29,32,33,32,33,36,37,36,37,40,41,40,41,44,45,44,45,48,49,48,49,52,53,52,53,56,57,56,57,60,61,60,61]
	vpbroadcastd	.LCPI15_19(%rip), %zmm22 # zmm22 = [384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480]
	vbroadcastss	.LCPI15_2(%rip), %zmm4  # zmm4 = [1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0]
	movq	(%rax), %rax
	vmovdqa64	%zmm10, %zmm11
	vmovups	1024(%rax), %zmm1
	vmovups	1088(%rax), %zmm2
	vandps	%zmm0, %zmm1, %zmm5
	vandps	%zmm0, %zmm2, %zmm6
	vcmpltps	%zmm3, %zmm5, %k1
	vbroadcastss	.LCPI15_3(%rip), %zmm5  # zmm5 = [1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7]
	vcmpltps	%zmm3, %zmm6, %k2
	vmulps	%zmm5, %zmm1, %zmm1 {%k1}
	vmulps	%zmm5, %zmm2, %zmm2 {%k2}
	vmovdqa64	.LCPI15_7(%rip), %zmm5  # zmm5 = [306709328,314735720,322679824,330543264,338327656,346034584,353665616,361222144,368705672,376117616,383459304,390732008,397937104,405075824,412149296,419158760]
	vpsrld	$17, %zmm2, %zmm7
	vpsrld	$17, %zmm1, %zmm8
	vpsrld	$2, %zmm1, %zmm15
	vpshufb	%zmm17, %zmm1, %zmm19
	vpermt2d	%zmm9, %zmm8, %zmm11
	vpermt2d	%zmm9, %zmm7, %zmm10
	vptestnmd	%zmm13, %zmm8, %k3
	vptestnmd	%zmm13, %zmm7, %k4
	vmovdqa64	.LCPI15_9(%rip), %zmm9  # zmm9 = [1239221156,1223918478,1209009018,1194427234,1180238674,1166345020,1152779048,1139540760,1126564610,1113916146,1101529824,1089438418,1077609156,1066009268,1054671526,1043563158]
	vmovdqa64	.LCPI15_12(%rip), %zmm13 # zmm13 = [1032716940,1022067326,1011614318,1001423462,991396440,981566026,971964994,962527798,953254440,944177694,935264788,926548492,917963266,909541882,901284338,893157864]
	vpandq	%zmm22, %zmm19, %zmm23
	vmovdqa64	%zmm5, %zmm6
	vpermt2d	%zmm12, %zmm8, %zmm6
	vpermt2d	%zmm12, %zmm7, %zmm5
	vmovdqa64	.LCPI15_11(%rip), %zmm12 # zmm12 = [885162460,877330900,869663184,862093766,854655422,847348150,840171952,833094054,826180002,819331480,812614034,806027662,799506822,793117056,786825594,780632436]
	vmovdqa32	%zmm11, %zmm6 {%k3}
	vmovdqa64	%zmm14, %zmm11
	vpermt2d	%zmm9, %zmm8, %zmm11
	vpermt2d	%zmm9, %zmm7, %zmm14
	vmovdqa32	%zmm10, %zmm5 {%k4}
	vpsrld	$9, %zmm1, %zmm10
	vpermi2d	%zmm12, %zmm13, %zmm8
	vpermt2d	%zmm12, %zmm7, %zmm13
	vpbroadcastd	.LCPI15_13(%rip), %zmm12 # zmm12 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	vmovdqa32	%zmm14, %zmm13 {%k4}
	vpbroadcastd	.LCPI15_14(%rip), %zmm14 # zmm14 = [255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0]
	vmovdqa32	%zmm11, %zmm8 {%k3}
	vpsrld	$15, %zmm8, %zmm9
	vpsrld	$15, %zmm13, %zmm7
	vcmpneqps	%zmm4, %zmm1, %k4
	vpandd	%zmm12, %zmm13, %zmm11
	vpandd	%zmm12, %zmm8, %zmm8
	vpsrld	$9, %zmm2, %zmm12
	vpandd	%zmm16, %zmm1, %zmm13
	vpmulld	%zmm13, %zmm9, %zmm13
	vpandd	%zmm14, %zmm10, %zmm10
	vpandd	%zmm14, %zmm12, %zmm12
	vpandd	%zmm16, %zmm2, %zmm14
	vpbroadcastd	.LCPI15_16(%rip), %zmm16 # zmm16 = [32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640]
	vpmulld	%zmm14, %zmm7, %zmm14
	vpmulld	%zmm12, %zmm7, %zmm7
	vpmulld	%zmm10, %zmm9, %zmm9
	vpbroadcastd	.LCPI15_25(%rip), %zmm12 # zmm12 = [33488896,33488896,33488896,33488896,33488896,33488896,33488896,33488896,33488896,33488896,33488896,33488896,33488896,33488896,33488896,33488896]
	vpsrld	$7, %zmm1, %zmm10
	vpaddd	%zmm5, %zmm7, %zmm5
	vpaddd	%zmm6, %zmm9, %zmm6
	vpsrld	$7, %zmm2, %zmm9
	vpandd	%zmm16, %zmm15, %zmm15
	vpaddd	%zmm15, %zmm15, %zmm20
	vpshufb	%zmm17, %zmm15, %zmm18
	vpandd	%zmm12, %zmm10, %zmm10
	vpandd	%zmm12, %zmm9, %zmm9
	vpmulhuw	%zmm20, %zmm15, %zmm15
	vpbroadcastd	.LCPI15_18(%rip), %zmm20 # zmm20 = [768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072]
	vpandq	%zmm20, %zmm18, %zmm21
	vpmulhuw	%zmm23, %zmm21, %zmm21
	vpbroadcastd	.LCPI15_21(%rip), %zmm23 # zmm23 = [504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508]
	vpaddw	%zmm15, %zmm21, %zmm15
	vpbroadcastd	.LCPI15_20(%rip), %zmm21 # zmm21 = [12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384]
	vpandq	%zmm23, %zmm19, %zmm19
	vpandq	%zmm21, %zmm18, %zmm18
	vpmulhuw	%zmm19, %zmm18, %zmm18
	vpaddw	%zmm18, %zmm15, %zmm15
	vbroadcasti32x4	.LCPI15_35(%rip), %zmm18 # zmm18 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
                                        # zmm18 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	vpmaddwd	%zmm18, %zmm15, %zmm15
	vpmulld	%zmm8, %zmm15, %zmm8
	vpsrld	$2, %zmm2, %zmm15
	vpsubd	%zmm8, %zmm13, %zmm8
	vpandd	%zmm16, %zmm15, %zmm13
	vpshufb	%zmm17, %zmm2, %zmm16
	vpshufb	%zmm17, %zmm13, %zmm15
	vpaddd	%zmm13, %zmm13, %zmm17
	vpmulhuw	%zmm17, %zmm13, %zmm13
	vpandq	%zmm22, %zmm16, %zmm19
	vpandq	%zmm23, %zmm16, %zmm16
	vpandq	%zmm20, %zmm15, %zmm17
	vpandq	%zmm21, %zmm15, %zmm15
	vpmulhuw	%zmm19, %zmm17, %zmm17
	vpmulhuw	%zmm16, %zmm15, %zmm15
	vpaddw	%zmm13, %zmm17, %zmm13
	vpaddw	%zmm15, %zmm13, %zmm13
	vpmaddwd	%zmm18, %zmm13, %zmm13
	vpmulld	%zmm11, %zmm13, %zmm11
	vpsubd	%zmm11, %zmm14, %zmm11
	vpbroadcastd	.LCPI15_23(%rip), %zmm14 # zmm14 = [3758109509,3758109509,3758109509,3758109509,3758109509,3758109509,3758109509,3758109509,3758109509,3758109509,3758109509,3758109509,3758109509,3758109509,3758109509,3758109509]
	vpaddd	%zmm14, %zmm11, %zmm11
	vpaddd	%zmm14, %zmm8, %zmm8
	vpbroadcastd	.LCPI15_26(%rip), %zmm14 # zmm14 = [4286644224,4286644224,4286644224,4286644224,4286644224,4286644224,4286644224,4286644224,4286644224,4286644224,4286644224,4286644224,4286644224,4286644224,4286644224,4286644224]
	vpsrld	$9, %zmm11, %zmm7
	vpaddd	%zmm7, %zmm5, %zmm5
	vpsrld	$9, %zmm8, %zmm7
	vpaddd	%zmm7, %zmm6, %zmm6
	vpbroadcastd	.LCPI15_24(%rip), %zmm7 # zmm7 = [508,508,508,508,508,508,508,508,508,508,508,508,508,508,508,508]
	vpsrld	$13, %zmm5, %zmm12
	vpslld	$9, %zmm5, %zmm5
	vpsrld	$13, %zmm6, %zmm13
	vpslld	$9, %zmm6, %zmm6
	vpaddd	%zmm14, %zmm9, %zmm9
	vpaddd	%zmm14, %zmm10, %zmm10
	vpaddd	%zmm12, %zmm9, %zmm9
	vpaddd	%zmm13, %zmm10, %zmm10
	vpsrad	$31, %zmm9, %zmm12
	vpsrad	$31, %zmm10, %zmm13
	vpternlogd	$248, %zmm7, %zmm11, %zmm5 # zmm5 = zmm5 | (zmm11 & zmm7)
	vpternlogd	$248, %zmm7, %zmm8, %zmm6 # zmm6 = zmm6 | (zmm8 & zmm7)
	vpbroadcastd	.LCPI15_27(%rip), %zmm7 # zmm7 = [1048575,1048575,1048575,1048575,1048575,1048575,1048575,1048575,1048575,1048575,1048575,1048575,1048575,1048575,1048575,1048575]
	vpxord	%zmm9, %zmm12, %zmm15
	vbroadcastss	.LCPI15_28(%rip), %zmm11 # zmm11 = [1.52587891E-5,1.52587891E-5,1.52587891E-5,1.52587891E-5,1.52587891E-5,1.52587891E-5,1.52587891E-5,1.52587891E-5,1.52587891E-5,1.52587891E-5,1.52587891E-5,1.52587891E-5,1.52587891E-5,1.52587891E-5,1.52587891E-5,1.52587891E-5]
	vpxord	%zmm10, %zmm13, %zmm14
	vpsrld	$2, %zmm5, %zmm5
	vpsrld	$2, %zmm6, %zmm6
	vcvtdq2ps	%zmm14, %zmm8
	vpternlogd	$72, %zmm12, %zmm7, %zmm5 # zmm5 = zmm7 & (zmm5 ^ zmm12)
	vbroadcastss	.LCPI15_29(%rip), %zmm12 # zmm12 = [1.45519152E-11,1.45519152E-11,1.45519152E-11,1.45519152E-11,1.45519152E-11,1.45519152E-11,1.45519152E-11,1.45519152E-11,1.45519152E-11,1.45519152E-11,1.45519152E-11,1.45519152E-11,1.45519152E-11,1.45519152E-11,1.45519152E-11,1.45519152E-11]
	vpternlogd	$72, %zmm13, %zmm7, %zmm6 # zmm6 = zmm7 & (zmm6 ^ zmm13)
	vcvtdq2ps	%zmm15, %zmm7
	vcvtdq2ps	%zmm5, %zmm5
	vcvtdq2ps	%zmm6, %zmm6
	vmulps	%zmm11, %zmm8, %zmm8
	vmulps	%zmm11, %zmm7, %zmm7
	vmulps	%zmm12, %zmm5, %zmm5
	vmulps	%zmm12, %zmm6, %zmm6
	vaddps	%zmm5, %zmm7, %zmm11
	vaddps	%zmm6, %zmm8, %zmm12
	vsubps	%zmm7, %zmm11, %zmm7
	vsubps	%zmm8, %zmm12, %zmm8
	vcmpltps	%zmm7, %zmm5, %k0
	vpbroadcastd	.LCPI15_30(%rip), %zmm7 # zmm7 = [2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648]
	vcmpltps	%zmm8, %zmm6, %k3
	vpmovm2d	%k3, %zmm5
	vpmovm2d	%k0, %zmm6
	vpaddd	%zmm11, %zmm6, %zmm6
	vpaddd	%zmm12, %zmm5, %zmm5
	vcmpneqps	%zmm4, %zmm2, %k3
	vpternlogd	$248, %zmm7, %zmm10, %zmm5 # zmm5 = zmm5 | (zmm10 & zmm7)
	vpternlogd	$248, %zmm7, %zmm9, %zmm6 # zmm6 = zmm6 | (zmm9 & zmm7)
	vbroadcastss	.LCPI15_31(%rip), %zmm7 # zmm7 = [+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf]
	vcmpeqps	%zmm7, %zmm1, %k5
	vcmpeqps	%zmm7, %zmm2, %k6
	vmovaps	%zmm7, %zmm5 {%k5}
	vmovaps	%zmm7, %zmm6 {%k6}
	vbroadcastss	.LCPI15_32(%rip), %zmm7 # zmm7 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vmovaps	%zmm5, %zmm4 {%k4} {z}
	vmovaps	%zmm6, %zmm5 {%k3} {z}
	vxorps	%xmm6, %xmm6, %xmm6
	vcmpltps	%zmm2, %zmm6, %k4
	vcmpltps	%zmm1, %zmm6, %k3
	vandps	%zmm0, %zmm1, %zmm1
	vandps	%zmm0, %zmm2, %zmm2
	vblendmps	%zmm5, %zmm7, %zmm5 {%k4}
	vmovaps	%zmm4, %zmm7 {%k3}
	vcmpltps	%zmm3, %zmm2, %k3
	vcmpltps	%zmm3, %zmm1, %k4
	vbroadcastss	.LCPI15_33(%rip), %zmm3 # zmm3 = [-Inf,-Inf,-Inf,-Inf,-Inf,-Inf,-Inf,-Inf,-Inf,-Inf,-Inf,-Inf,-Inf,-Inf,-Inf,-Inf]
	vbroadcastss	.LCPI15_34(%rip), %zmm2 # zmm2 = [-2.4E+1,-2.4E+1,-2.4E+1,-2.4E+1,-2.4E+1,-2.4E+1,-2.4E+1,-2.4E+1,-2.4E+1,-2.4E+1,-2.4E+1,-2.4E+1,-2.4E+1,-2.4E+1,-2.4E+1,-2.4E+1]
	vmovaps	%zmm3, %zmm7 {%k4}
	vmovaps	%zmm3, %zmm5 {%k3}
	vaddps	%zmm2, %zmm5, %zmm5 {%k2}
	vaddps	%zmm2, %zmm7, %zmm7 {%k1}
	#ARITH_FENCE
	vcmpunordps	%zmm6, %zmm7, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm6, %zmm5, %k1
	vmovaps	%zmm0, %zmm7 {%k2}
	vmovaps	%zmm0, %zmm5 {%k1}
	vmovups	%zmm5, 64(%rax)
	vmovups	%zmm7, (%rax)
	vzeroupper
	retq
.Lfunc_end15:
	.size	k15.block, .Lfunc_end15-k15.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k16.block
.LCPI16_0:
	.long	2139095040                      # 0x7f800000
.LCPI16_1:
	.long	2139095041                      # 0x7f800001
.LCPI16_6:
	.long	32                              # 0x20
.LCPI16_11:
	.long	64                              # 0x40
.LCPI16_20:
	.long	32767                           # 0x7fff
.LCPI16_22:
	.long	510                             # 0x1fe
.LCPI16_23:
	.long	32640                           # 0x7f80
.LCPI16_25:
	.short	768                             # 0x300
	.short	3072                            # 0xc00
.LCPI16_26:
	.short	384                             # 0x180
	.short	480                             # 0x1e0
.LCPI16_27:
	.short	12288                           # 0x3000
	.short	16384                           # 0x4000
.LCPI16_28:
	.short	504                             # 0x1f8
	.short	508                             # 0x1fc
.LCPI16_30:
	.long	3758133198                      # 0xe0008fce
.LCPI16_31:
	.long	2113929216                      # 0x7e000000
.LCPI16_32:
	.long	2189426687                      # 0x827fffff
.LCPI16_33:
	.long	2147483648                      # 0x80000000
.LCPI16_34:
	.long	0x7fffffff                      # float NaN
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI16_2:
	.long	1901534304                      # 0x71571c60
	.long	1888369664                      # 0x708e3c00
	.long	1875385344                      # 0x6fc81c00
	.long	1862577664                      # 0x6f04ae00
	.long	1849943072                      # 0x6e43e420
	.long	1837478112                      # 0x6d85b0e0
	.long	1825179296                      # 0x6cca06a0
	.long	1813043456                      # 0x6c10d900
	.long	1801067232                      # 0x6b5a1ae0
	.long	1789247616                      # 0x6aa5c080
	.long	1777581440                      # 0x69f3bd80
	.long	1766065792                      # 0x69440680
	.long	1754697856                      # 0x68969080
	.long	1743474656                      # 0x67eb4fe0
	.long	1732393568                      # 0x67423a60
	.long	1721451808                      # 0x669b4520
.LCPI16_3:
	.long	2140143552                      # 0x7f8fffc0
	.long	2123496448                      # 0x7e91fc00
	.long	2107105408                      # 0x7d97e080
	.long	2090964576                      # 0x7ca19660
	.long	2075068288                      # 0x7baf0780
	.long	2059411136                      # 0x7ac01ec0
	.long	2043987648                      # 0x79d4c6c0
	.long	2028792576                      # 0x78eceb00
	.long	2013820992                      # 0x78087840
	.long	1999068032                      # 0x77275b80
	.long	1984528864                      # 0x764981e0
	.long	1970198816                      # 0x756ed920
	.long	1956073568                      # 0x74975060
	.long	1942148672                      # 0x73c2d640
	.long	1928419872                      # 0x72f15a20
	.long	1914883072                      # 0x7222cc00
.LCPI16_4:
	.long	1554466272                      # 0x5ca745e0
	.long	1545642464                      # 0x5c20a1e0
	.long	1536917824                      # 0x5b9b8140
	.long	1528290752                      # 0x5b17ddc0
	.long	1519759456                      # 0x5a95b060
	.long	1511322432                      # 0x5a14f340
	.long	1502978112                      # 0x5995a040
	.long	1494724992                      # 0x5917b180
	.long	1486561632                      # 0x589b2160
	.long	1478486528                      # 0x581fea00
	.long	1470498176                      # 0x57a60580
	.long	1462595264                      # 0x572d6ec0
	.long	1454776480                      # 0x56b620a0
	.long	1447040448                      # 0x564015c0
	.long	1439385824                      # 0x55cb48e0
	.long	1431811296                      # 0x5557b4e0
.LCPI16_5:
	.long	1710646880                      # 0x65f66660
	.long	1699976160                      # 0x655393e0
	.long	1689437120                      # 0x64b2c3c0
	.long	1679027488                      # 0x6413ed20
	.long	1668744736                      # 0x63770620
	.long	1658586688                      # 0x62dc0640
	.long	1648550976                      # 0x6242e440
	.long	1638635488                      # 0x61ab97e0
	.long	1628837984                      # 0x61161860
	.long	1619156448                      # 0x60825de0
	.long	1609588832                      # 0x5ff06060
	.long	1600133120                      # 0x5f601800
	.long	1590787328                      # 0x5ed17d00
	.long	1581549600                      # 0x5e448820
	.long	1572418048                      # 0x5db93200
	.long	1563390848                      # 0x5d2f7380
.LCPI16_7:
	.long	1314188352                      # 0x4e54ec40
	.long	1307865280                      # 0x4df470c0
	.long	1301602400                      # 0x4d94e060
	.long	1295398880                      # 0x4d3637e0
	.long	1289253856                      # 0x4cd873e0
	.long	1283166560                      # 0x4c7b9160
	.long	1277136160                      # 0x4c1f8d20
	.long	1271161856                      # 0x4bc46400
	.long	1265242880                      # 0x4b6a1300
	.long	1259378464                      # 0x4b109720
	.long	1253567776                      # 0x4ab7ed20
	.long	1247810240                      # 0x4a6012c0
	.long	1242104992                      # 0x4a0904a0
	.long	1236451392                      # 0x49b2c040
	.long	1230848736                      # 0x495d42e0
	.long	1225296320                      # 0x490889c0
.LCPI16_8:
	.long	1424315712                      # 0x54e55540
	.long	1416897856                      # 0x54742540
	.long	1409556416                      # 0x54041fc0
	.long	1402290240                      # 0x53954040
	.long	1395098272                      # 0x532782a0
	.long	1387979264                      # 0x52bae200
	.long	1380932224                      # 0x524f5a80
	.long	1373956000                      # 0x51e4e7a0
	.long	1367049504                      # 0x517b8520
	.long	1360211744                      # 0x51132f20
	.long	1353441664                      # 0x50abe180
	.long	1346738304                      # 0x50459880
	.long	1340100704                      # 0x4fe05060
	.long	1333527808                      # 0x4f7c0500
	.long	1327018752                      # 0x4f18b300
	.long	1320572544                      # 0x4eb65680
.LCPI16_9:
	.long	1137984576                      # 0x43d44440
	.long	1133232192                      # 0x438bc040
	.long	1128519072                      # 0x4343d5a0
	.long	1123844800                      # 0x42fc82c0
	.long	1119208768                      # 0x42b5c540
	.long	1114610592                      # 0x426f9ba0
	.long	1110049856                      # 0x422a0440
	.long	1105525952                      # 0x41e4fcc0
	.long	1101038624                      # 0x41a08420
	.long	1096587328                      # 0x415c9840
	.long	1092171616                      # 0x41193760
	.long	1087791072                      # 0x40d65fe0
	.long	1083445312                      # 0x40941040
	.long	1079133920                      # 0x405246e0
	.long	1074856416                      # 0x401101e0
	.long	1070612512                      # 0x3fd04020
.LCPI16_10:
	.long	1219793472                      # 0x48b49240
	.long	1214339552                      # 0x486159e0
	.long	1208933920                      # 0x480ede20
	.long	1203575840                      # 0x47bd1c20
	.long	1198264832                      # 0x476c1200
	.long	1193000160                      # 0x471bbce0
	.long	1187781280                      # 0x46cc1aa0
	.long	1182607616                      # 0x467d2900
	.long	1177478528                      # 0x462ee580
	.long	1172393440                      # 0x45e14de0
	.long	1167351872                      # 0x45946040
	.long	1162353184                      # 0x45481a20
	.long	1157396864                      # 0x44fc7980
	.long	1152482368                      # 0x44b17c40
	.long	1147609152                      # 0x44672040
	.long	1142776736                      # 0x441d63a0
.LCPI16_12:
	.long	1696728462                      # 0x6522058e
	.long	1673397616                      # 0x63be0570
	.long	1650558292                      # 0x62618554
	.long	1628177722                      # 0x610c053a
	.long	1606255904                      # 0x5fbd8520
	.long	1584760068                      # 0x5e758504
	.long	1563722990                      # 0x5d3484ee
	.long	1543079124                      # 0x5bf984d4
	.long	1522828474                      # 0x5ac484ba
	.long	1503003812                      # 0x599604a4
	.long	1483539596                      # 0x586d048c
	.long	1464468600                      # 0x574a0478
	.long	1445758050                      # 0x562c8462
	.long	1427375178                      # 0x5514044a
	.long	1409385528                      # 0x54018438
	.long	1391690786                      # 0x52f38422
.LCPI16_13:
	.long	2147420138                      # 0x7fff07ea
	.long	2114258874                      # 0x7e0507ba
	.long	2081851276                      # 0x7c16878c
	.long	2050197346                      # 0x7a338762
	.long	2019231542                      # 0x785b0736
	.long	1988986636                      # 0x768d870c
	.long	1959429862                      # 0x74ca86e6
	.long	1930495678                      # 0x731106be
	.long	1902216858                      # 0x7161869a
	.long	1874560630                      # 0x6fbb8676
	.long	1847494226                      # 0x6e1e8652
	.long	1820984878                      # 0x6c8a062e
	.long	1795065356                      # 0x6afe860c
	.long	1769702892                      # 0x697b85ec
	.long	1744864716                      # 0x680085cc
	.long	1720550830                      # 0x668d85ae
.LCPI16_14:
	.long	1135837964                      # 0x43b3830c
	.long	1123025662                      # 0x42f002fe
	.long	1110442738                      # 0x423002f2
	.long	1098089190                      # 0x417382e6
	.long	1085932252                      # 0x40ba02dc
	.long	1073939148                      # 0x400302cc
	.long	1062175426                      # 0x3f4f82c2
	.long	1050608312                      # 0x3e9f02b8
	.long	1039205034                      # 0x3df102aa
	.long	1028031138                      # 0x3d4682a2
	.long	1016988310                      # 0x3c9e0296
	.long	1006142092                      # 0x3bf8828c
	.long	995459712                       # 0x3b558280
	.long	984973944                       # 0x3ab58278
	.long	974619244                       # 0x3a17826c
	.long	964428386                       # 0x397c0262
.LCPI16_15:
	.long	1374356494                      # 0x51eb040e
	.long	1357349884                      # 0x50e783fc
	.long	1340638186                      # 0x4fe883ea
	.long	1324221396                      # 0x4eee03d4
	.long	1308132292                      # 0x4df883c4
	.long	1292338100                      # 0x4d0783b4
	.long	1276806050                      # 0x4c1a83a2
	.long	1261568914                      # 0x4b320392
	.long	1246593922                      # 0x4a4d8382
	.long	1231881074                      # 0x496d0372
	.long	1217430370                      # 0x48908362
	.long	1203241812                      # 0x47b80354
	.long	1189282628                      # 0x46e30344
	.long	1175585592                      # 0x46120338
	.long	1162085158                      # 0x45440326
	.long	1148846874                      # 0x447a031a
.LCPI16_16:
	.long	813236698                       # 0x307901da
	.long	805470674                       # 0x300281d2
	.long	797835726                       # 0x2f8e01ce
	.long	790266308                       # 0x2f1a81c4
	.long	782827966                       # 0x2ea901be
	.long	775520700                       # 0x2e3981bc
	.long	768278964                       # 0x2dcb01b4
	.long	761135532                       # 0x2d5e01ac
	.long	754123176                       # 0x2cf301a8
	.long	747176352                       # 0x2c8901a0
	.long	740327834                       # 0x2c20819a
	.long	733610392                       # 0x2bba0198
	.long	726925710                       # 0x2b54018e
	.long	720372106                       # 0x2af0018a
	.long	713916808                       # 0x2a8d8188
	.long	707527042                       # 0x2a2c0182
.LCPI16_17:
	.long	954434140                       # 0x38e3825c
	.long	944570962                       # 0x384d0252
	.long	934838854                       # 0x37b88246
	.long	925270590                       # 0x3726823e
	.long	915866166                       # 0x36970236
	.long	906592814                       # 0x3609822e
	.long	897450532                       # 0x357e0224
	.long	888472094                       # 0x34f5021e
	.long	879591956                       # 0x346d8214
	.long	870875662                       # 0x33e8820e
	.long	862257668                       # 0x33650204
	.long	853803520                       # 0x32e40200
	.long	845447670                       # 0x326481f6
	.long	837222896                       # 0x31e701f0
	.long	829096422                       # 0x316b01e6
	.long	821101024                       # 0x30f101e0
.LCPI16_18:
	.long	610828596                       # 0x24688134
	.long	605782322                       # 0x241b8132
	.long	600768812                       # 0x23cf012c
	.long	595853610                       # 0x2384012a
	.long	590971174                       # 0x23398126
	.long	586154274                       # 0x22f00122
	.long	581402910                       # 0x22a7811e
	.long	576717086                       # 0x2260011e
	.long	572064024                       # 0x22190118
	.long	567476500                       # 0x21d30114
	.long	562954514                       # 0x218e0112
	.long	558465294                       # 0x2149810e
	.long	554041610                       # 0x2106010a
	.long	549683464                       # 0x20c38108
	.long	545358086                       # 0x20818106
	.long	541098244                       # 0x20408104
.LCPI16_19:
	.long	701202810                       # 0x29cb817a
	.long	694976884                       # 0x296c8174
	.long	688849264                       # 0x290f0170
	.long	682787180                       # 0x28b2816c
	.long	676823400                       # 0x28578168
	.long	670925156                       # 0x27fd8164
	.long	665092446                       # 0x27a4815e
	.long	659358042                       # 0x274d015a
	.long	653689174                       # 0x26f68156
	.long	648085842                       # 0x26a10152
	.long	642548044                       # 0x264c814c
	.long	637108554                       # 0x25f9814a
	.long	631701826                       # 0x25a70142
	.long	626393408                       # 0x25560140
	.long	621150526                       # 0x2506013e
	.long	615940406                       # 0x24b68136
.LCPI16_21:
	.byte	1                               # 0x1
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	5                               # 0x5
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	9                               # 0x9
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	13                              # 0xd
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	17                              # 0x11
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	21                              # 0x15
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	25                              # 0x19
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	29                              # 0x1d
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	33                              # 0x21
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	37                              # 0x25
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	41                              # 0x29
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	45                              # 0x2d
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	49                              # 0x31
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	53                              # 0x35
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	57                              # 0x39
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	61                              # 0x3d
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
.LCPI16_24:
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
.LCPI16_29:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI16_35:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.text
	.p2align	4
	.type	k16.block,@function
k16.block:                              # @k16.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vmovdqa64	.LCPI16_3(%rip), %zmm14 # zmm14 = [2140143552,2123496448,2107105408,2090964576,2075068288,2059411136,2043987648,2028792576,2013820992,1999068032,1984528864,1970198816,1956073568,1942148672,1928419872,1914883072]
	vmovdqa64	.LCPI16_5(%rip), %zmm16 # zmm16 = [1710646880,1699976160,1689437120,1679027488,1668744736,1658586688,1648550976,1638635488,1628837984,1619156448,1609588832,1600133120,1590787328,1581549600,1572418048,1563390848]
	vmovdqa64	.LCPI16_8(%rip), %zmm20 # zmm20 = [1424315712,1416897856,1409556416,1402290240,1395098272,1387979264,1380932224,1373956000,1367049504,1360211744,1353441664,1346738304,1340100704,1333527808,1327018752,1320572544]
	vmovdqa64	.LCPI16_10(%rip), %zmm9 # zmm9 = [1219793472,1214339552,1208933920,1203575840,1198264832,1193000160,1187781280,1182607616,1177478528,1172393440,1167351872,1162353184,1157396864,1152482368,1147609152,1142776736]
	vmovdqa64	.LCPI16_2(%rip), %zmm13 # zmm13 = [1901534304,1888369664,1875385344,1862577664,1849943072,1837478112,1825179296,1813043456,1801067232,1789247616,1777581440,1766065792,1754697856,1743474656,1732393568,1721451808]
	vmovdqa64	.LCPI16_4(%rip), %zmm15 # zmm15 = [1554466272,1545642464,1536917824,1528290752,1519759456,1511322432,1502978112,1494724992,1486561632,1478486528,1470498176,1462595264,1454776480,1447040448,1439385824,1431811296]
	vmovdqa64	.LCPI16_7(%rip), %zmm19 # zmm19 = [1314188352,1307865280,1301602400,1295398880,1289253856,1283166560,1277136160,1271161856,1265242880,1259378464,1253567776,1247810240,1242104992,1236451392,1230848736,1225296320]
	vmovdqa64	.LCPI16_9(%rip), %zmm22 # zmm22 = [1137984576,1133232192,1128519072,1123844800,1119208768,1114610592,1110049856,1105525952,1101038624,1096587328,1092171616,1087791072,1083445312,1079133920,1074856416,1070612512]
	vpbroadcastd	.LCPI16_6(%rip), %zmm18 # zmm18 = [32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32]
	vpbroadcastd	.LCPI16_11(%rip), %zmm23 # zmm23 = [64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64]
	vmovdqa64	.LCPI16_15(%rip), %zmm24 # zmm24 = [1374356494,1357349884,1340638186,1324221396,1308132292,1292338100,1276806050,1261568914,1246593922,1231881074,1217430370,1203241812,1189282628,1175585592,1162085158,1148846874]
	vpbroadcastd	.LCPI16_23(%rip), %zmm30 # zmm30 = [32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640]
	vpbroadcastd	.LCPI16_25(%rip), %zmm29 # zmm29 = [768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072]
	vpbroadcastd	.LCPI16_26(%rip), %zmm25 # zmm25 = [384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480]
	vpbroadcastd	.LCPI16_27(%rip), %zmm28 # zmm28 = [12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384]
	vbroadcasti32x4	.LCPI16_35(%rip), %zmm27 # zmm27 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
                                        # zmm27 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	vpxor	%xmm3, %xmm3, %xmm3
	vpbroadcastd	.LCPI16_0(%rip), %zmm4  # zmm4 = [2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040]
	vpbroadcastd	.LCPI16_1(%rip), %zmm2  # zmm2 = [2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041]
	movq	(%rax), %rax
	vmovdqa64	%zmm14, %zmm8
	vmovdqa64	%zmm16, %zmm17
	vmovdqa64	%zmm20, %zmm21
	vmovdqa64	%zmm9, %zmm31
	vmovdqu64	1088(%rax), %zmm1
	vmovdqu64	1024(%rax), %zmm0
	vpaddd	%zmm1, %zmm1, %zmm7
	vpaddd	%zmm0, %zmm0, %zmm10
	vpandd	%zmm4, %zmm0, %zmm5
	vpandd	%zmm4, %zmm1, %zmm6
	vpsrld	$17, %zmm7, %zmm12
	vpsrld	$17, %zmm10, %zmm11
	vpermt2d	%zmm13, %zmm12, %zmm14
	vpermt2d	%zmm15, %zmm12, %zmm16
	vpermt2d	%zmm19, %zmm12, %zmm20
	vpermt2d	%zmm22, %zmm12, %zmm9
	vptestnmd	%zmm18, %zmm12, %k2
	vptestnmd	%zmm23, %zmm12, %k4
	vpermt2d	%zmm13, %zmm11, %zmm8
	vpermt2d	%zmm19, %zmm11, %zmm21
	vpermt2d	%zmm22, %zmm11, %zmm31
	vmovdqa64	.LCPI16_12(%rip), %zmm13 # zmm13 = [1696728462,1673397616,1650558292,1628177722,1606255904,1584760068,1563722990,1543079124,1522828474,1503003812,1483539596,1464468600,1445758050,1427375178,1409385528,1391690786]
	vptestnmd	%zmm18, %zmm11, %k1
	vptestnmd	%zmm23, %zmm11, %k3
	vmovdqa64	.LCPI16_16(%rip), %zmm23 # zmm23 = [813236698,805470674,797835726,790266308,782827966,775520700,768278964,761135532,754123176,747176352,740327834,733610392,726925710,720372106,713916808,707527042]
	vmovdqa64	.LCPI16_17(%rip), %zmm19 # zmm19 = [954434140,944570962,934838854,925270590,915866166,906592814,897450532,888472094,879591956,870875662,862257668,853803520,845447670,837222896,829096422,821101024]
	vmovdqa64	.LCPI16_19(%rip), %zmm22 # zmm22 = [701202810,694976884,688849264,682787180,676823400,670925156,665092446,659358042,653689174,648085842,642548044,637108554,631701826,626393408,621150526,615940406]
	vpermt2d	%zmm15, %zmm11, %zmm17
	vmovdqa64	%zmm24, %zmm18
	vmovdqa32	%zmm14, %zmm16 {%k2}
	vmovdqa32	%zmm20, %zmm9 {%k2}
	vmovdqa32	%zmm16, %zmm9 {%k4}
	vmovdqa64	.LCPI16_14(%rip), %zmm16 # zmm16 = [1135837964,1123025662,1110442738,1098089190,1085932252,1073939148,1062175426,1050608312,1039205034,1028031138,1016988310,1006142092,995459712,984973944,974619244,964428386]
	vmovdqa64	.LCPI16_13(%rip), %zmm14 # zmm14 = [2147420138,2114258874,2081851276,2050197346,2019231542,1988986636,1959429862,1930495678,1902216858,1874560630,1847494226,1820984878,1795065356,1769702892,1744864716,1720550830]
	vmovdqa32	%zmm21, %zmm31 {%k1}
	vmovdqa64	.LCPI16_18(%rip), %zmm21 # zmm21 = [610828596,605782322,600768812,595853610,590971174,586154274,581402910,576717086,572064024,567476500,562954514,558465294,554041610,549683464,545358086,541098244]
	vmovdqa32	%zmm8, %zmm17 {%k1}
	vmovdqa32	%zmm17, %zmm31 {%k3}
	vpbroadcastd	.LCPI16_22(%rip), %zmm17 # zmm17 = [510,510,510,510,510,510,510,510,510,510,510,510,510,510,510,510]
	vmovdqa64	%zmm19, %zmm20
	vpermt2d	%zmm23, %zmm11, %zmm20
	vpermt2d	%zmm23, %zmm12, %zmm19
	vmovdqa64	%zmm14, %zmm15
	vpermt2d	%zmm13, %zmm12, %zmm14
	vpermt2d	%zmm16, %zmm12, %zmm24
	vpermt2d	%zmm13, %zmm11, %zmm15
	vpermt2d	%zmm16, %zmm11, %zmm18
	vpermi2d	%zmm21, %zmm22, %zmm11
	vpermt2d	%zmm21, %zmm12, %zmm22
	vmovdqa64	.LCPI16_24(%rip), %zmm21 # zmm21 = [0,1,0,1,4,5,4,5,8,9,8,9,12,13,12,13,16,17,16,17,20,21,20,21,24,25,24,25,28,29,28,29,32,33,32,33,36,37,36,37,40,41,40,41,44,45,44,45,48,49,48,49,52,53,52,53,56,57,56,57,60,61,60,61]
	vmovdqa32	%zmm14, %zmm24 {%k2}
	vpbroadcastd	.LCPI16_20(%rip), %zmm14 # zmm14 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	vmovdqa32	%zmm19, %zmm22 {%k2}
	vpsrld	$1, %zmm0, %zmm19
	vmovdqa32	%zmm15, %zmm18 {%k1}
	vmovdqa32	%zmm20, %zmm11 {%k1}
	vmovdqa32	%zmm18, %zmm11 {%k3}
	vpsrld	$15, %zmm11, %zmm13
	vpandd	%zmm17, %zmm10, %zmm18
	vmovdqa32	%zmm24, %zmm22 {%k4}
	vpsrld	$15, %zmm22, %zmm12
	vpandd	%zmm17, %zmm7, %zmm17
	vmovdqa64	.LCPI16_21(%rip), %zmm15 # zmm15 = [1,128,128,128,5,128,128,128,9,128,128,128,13,128,128,128,17,128,128,128,21,128,128,128,25,128,128,128,29,128,128,128,33,128,128,128,37,128,128,128,41,128,128,128,45,128,128,128,49,128,128,128,53,128,128,128,57,128,128,128,61,128,128,128]
	vpandd	%zmm30, %zmm19, %zmm19
	vpsubd	%zmm12, %zmm3, %zmm12
	vpsubd	%zmm13, %zmm3, %zmm13
	vpaddd	%zmm19, %zmm19, %zmm23
	vpmulld	%zmm12, %zmm17, %zmm17
	vpmulld	%zmm13, %zmm18, %zmm18
	vpshufb	%zmm21, %zmm10, %zmm10
	vpshufb	%zmm21, %zmm7, %zmm7
	vpandq	%zmm25, %zmm10, %zmm26
	vpandd	%zmm14, %zmm11, %zmm11
	vpandd	%zmm14, %zmm22, %zmm14
	vpshufb	%zmm21, %zmm19, %zmm22
	vpmulhuw	%zmm23, %zmm19, %zmm19
	vpshufb	%zmm15, %zmm0, %zmm16
	vpshufb	%zmm15, %zmm1, %zmm15
	vpandq	%zmm29, %zmm22, %zmm24
	vpandq	%zmm28, %zmm22, %zmm22
	vpmulhuw	%zmm26, %zmm24, %zmm24
	vpbroadcastd	.LCPI16_28(%rip), %zmm26 # zmm26 = [504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508]
	vpaddw	%zmm19, %zmm24, %zmm19
	vpandq	%zmm26, %zmm10, %zmm10
	vpmulhuw	%zmm10, %zmm22, %zmm10
	vpsrld	$1, %zmm1, %zmm22
	vpaddw	%zmm10, %zmm19, %zmm10
	vpbroadcastd	.LCPI16_30(%rip), %zmm19 # zmm19 = [3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198]
	vpmaddwd	%zmm27, %zmm10, %zmm10
	vpmulld	%zmm11, %zmm10, %zmm10
	vpandd	%zmm30, %zmm22, %zmm11
	vpandq	%zmm25, %zmm7, %zmm22
	vpandq	%zmm26, %zmm7, %zmm7
	vpshufb	%zmm21, %zmm11, %zmm20
	vpaddd	%zmm11, %zmm11, %zmm21
	vpmulhuw	%zmm21, %zmm11, %zmm11
	vpandq	%zmm29, %zmm20, %zmm21
	vpandq	%zmm28, %zmm20, %zmm20
	vpmulhuw	%zmm22, %zmm21, %zmm21
	vpmulhuw	%zmm7, %zmm20, %zmm7
	vpaddw	%zmm11, %zmm21, %zmm11
	vpaddw	%zmm7, %zmm11, %zmm7
	vpaddd	%zmm19, %zmm18, %zmm11
	vpmaddwd	%zmm27, %zmm7, %zmm7
	vpaddd	%zmm10, %zmm11, %zmm10
	vpbroadcastd	.LCPI16_32(%rip), %zmm11 # zmm11 = [2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687]
	vpsrld	$9, %zmm10, %zmm10
	vpmulld	%zmm14, %zmm7, %zmm7
	vpaddd	%zmm19, %zmm17, %zmm14
	vpaddd	%zmm7, %zmm14, %zmm7
	vpmulld	%zmm12, %zmm15, %zmm14
	vpmulld	%zmm13, %zmm16, %zmm12
	vpsrld	$9, %zmm7, %zmm7
	vpaddd	%zmm9, %zmm14, %zmm9
	vpaddd	%zmm31, %zmm12, %zmm8
	vpaddd	%zmm7, %zmm9, %zmm7
	vpbroadcastd	.LCPI16_31(%rip), %zmm9 # zmm9 = [2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216]
	vpaddd	%zmm10, %zmm8, %zmm8
	vpsrld	$7, %zmm8, %zmm8
	vpsrld	$7, %zmm7, %zmm7
	vpsubd	%zmm5, %zmm8, %zmm8
	vpsubd	%zmm6, %zmm7, %zmm7
	vpcmpgtd	%zmm11, %zmm8, %k1
	vpcmpgtd	%zmm11, %zmm7, %k2
	vpaddd	%zmm9, %zmm8, %zmm8 {%k1} {z}
	vptestnmd	%zmm6, %zmm6, %k1
	vpbroadcastd	.LCPI16_33(%rip), %zmm6 # zmm6 = [2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648]
	vpaddd	%zmm9, %zmm7, %zmm7 {%k2} {z}
	vptestnmd	%zmm5, %zmm5, %k2
	vmovdqa32	%zmm4, %zmm8 {%k2}
	vmovdqa32	%zmm4, %zmm7 {%k1}
	vpandd	%zmm6, %zmm0, %zmm5
	vpandd	%zmm6, %zmm1, %zmm4
	vpbroadcastd	.LCPI16_34(%rip), %zmm6 # zmm6 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vpandd	%zmm6, %zmm0, %zmm0
	vpandd	%zmm6, %zmm1, %zmm1
	vpcmpgtd	%zmm0, %zmm2, %k1
	vpbroadcastd	.LCPI16_34(%rip), %zmm0 # zmm0 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vpcmpgtd	%zmm1, %zmm2, %k2
	vmovdqa64	%zmm0, %zmm1
	vpord	%zmm4, %zmm7, %zmm1 {%k2}
	vpord	%zmm5, %zmm8, %zmm0 {%k1}
	#ARITH_FENCE
	vcmpunordps	%zmm3, %zmm0, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm3, %zmm1, %k1
	vmovaps	%zmm6, %zmm0 {%k2}
	vmovaps	%zmm6, %zmm1 {%k1}
	vmovups	%zmm1, 64(%rax)
	vmovups	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end16:
	.size	k16.block, .Lfunc_end16-k16.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k17.block
.LCPI17_0:
	.long	0x7fffffff                      # float NaN
.LCPI17_1:
	.long	0x00800000                      # float 1.17549435E-38
.LCPI17_2:
	.long	0x4b800000                      # float 16777216
.LCPI17_3:
	.byte	255                             # 0xff
	.byte	255                             # 0xff
	.byte	255                             # 0xff
	.byte	0                               # 0x0
.LCPI17_8:
	.long	32                              # 0x20
.LCPI17_13:
	.long	64                              # 0x40
.LCPI17_22:
	.long	32767                           # 0x7fff
.LCPI17_23:
	.byte	255                             # 0xff
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	0                               # 0x0
.LCPI17_24:
	.long	511                             # 0x1ff
.LCPI17_25:
	.long	32640                           # 0x7f80
.LCPI17_27:
	.short	768                             # 0x300
	.short	3072                            # 0xc00
.LCPI17_28:
	.short	384                             # 0x180
	.short	480                             # 0x1e0
.LCPI17_29:
	.short	12288                           # 0x3000
	.short	16384                           # 0x4000
.LCPI17_30:
	.short	504                             # 0x1f8
	.short	508                             # 0x1fc
.LCPI17_32:
	.long	3758129151                      # 0xe0007fff
.LCPI17_33:
	.long	16777216                        # 0x1000000
.LCPI17_34:
	.long	3229614080                      # 0xc0800000
.LCPI17_35:
	.long	4286578688                      # 0xff800000
.LCPI17_36:
	.long	1048576000                      # 0x3e800000
.LCPI17_37:
	.long	2139095040                      # 0x7f800000
.LCPI17_38:
	.long	2147483648                      # 0x80000000
.LCPI17_39:
	.long	0x45800000                      # float 4096
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI17_4:
	.long	1913427648                      # 0x720c96c0
	.long	1901534304                      # 0x71571c60
	.long	1889859072                      # 0x70a4f600
	.long	1878395552                      # 0x6ff60aa0
	.long	1867137344                      # 0x6f4a4140
	.long	1856078368                      # 0x6ea18220
	.long	1845212832                      # 0x6dfbb6a0
	.long	1834535200                      # 0x6d58c920
	.long	1824040096                      # 0x6cb8a4a0
	.long	1813722464                      # 0x6c1b3560
	.long	1803577184                      # 0x6b806760
	.long	1793599616                      # 0x6ae82880
	.long	1783785152                      # 0x6a5266c0
	.long	1774129408                      # 0x69bf1100
	.long	1764628096                      # 0x692e1680
	.long	1755277312                      # 0x689f6800
.LCPI17_5:
	.long	2140143520                      # 0x7f8fffa0
	.long	2123560352                      # 0x7e92f5a0
	.long	2107355616                      # 0x7d9bb1e0
	.long	2091514976                      # 0x7ca9fc60
	.long	2076025088                      # 0x7bbda100
	.long	2060873120                      # 0x7ad66da0
	.long	2046047008                      # 0x79f43320
	.long	2031535264                      # 0x7916c4a0
	.long	2017326944                      # 0x783df760
	.long	2003411520                      # 0x7769a240
	.long	1989779072                      # 0x76999e80
	.long	1976420320                      # 0x75cdc7e0
	.long	1963326016                      # 0x7505fa40
	.long	1950487744                      # 0x744214c0
	.long	1937897056                      # 0x7381f660
	.long	1925546240                      # 0x72c58100
.LCPI17_6:
	.long	1616005056                      # 0x605247c0
	.long	1608806112                      # 0x5fe46ee0
	.long	1601702112                      # 0x5f7808e0
	.long	1594691008                      # 0x5f0d0dc0
	.long	1587770784                      # 0x5ea375a0
	.long	1580939424                      # 0x5e3b38a0
	.long	1574195104                      # 0x5dd44fa0
	.long	1567535936                      # 0x5d6eb340
	.long	1560960256                      # 0x5d0a5d00
	.long	1554466272                      # 0x5ca745e0
	.long	1548052288                      # 0x5c456740
	.long	1541716640                      # 0x5be4baa0
	.long	1535457792                      # 0x5b853a00
	.long	1529274112                      # 0x5b26df00
	.long	1523164352                      # 0x5ac9a4c0
	.long	1517126816                      # 0x5a6d84a0
.LCPI17_7:
	.long	1746073024                      # 0x6812f5c0
	.long	1737011424                      # 0x6788b0e0
	.long	1728088768                      # 0x67008ac0
	.long	1719301760                      # 0x667a7680
	.long	1710646880                      # 0x65f66660
	.long	1702120832                      # 0x65744d80
	.long	1693720512                      # 0x64f41fc0
	.long	1685442720                      # 0x6475d0a0
	.long	1677284736                      # 0x63f95580
	.long	1669243456                      # 0x637ea240
	.long	1661316320                      # 0x6305ace0
	.long	1653500576                      # 0x628e6aa0
	.long	1645793632                      # 0x6218d160
	.long	1638192960                      # 0x61a4d740
	.long	1630696256                      # 0x61327340
	.long	1623300992                      # 0x60c19b80
.LCPI17_9:
	.long	1350847840                      # 0x50844d60
	.long	1342437920                      # 0x5003fa20
	.long	1334182400                      # 0x4f860200
	.long	1326076448                      # 0x4f0a5220
	.long	1318115616                      # 0x4e90d920
	.long	1310295776                      # 0x4e1986e0
	.long	1302612704                      # 0x4da44ae0
	.long	1295062496                      # 0x4d3115e0
	.long	1287641312                      # 0x4cbfd8e0
	.long	1280345536                      # 0x4c5085c0
	.long	1273171744                      # 0x4be30f20
	.long	1266116608                      # 0x4b776800
	.long	1259176672                      # 0x4b0d82e0
	.long	1252349120                      # 0x4aa554c0
	.long	1245630688                      # 0x4a3ed0e0
	.long	1239018720                      # 0x49d9ece0
.LCPI17_10:
	.long	1511160096                      # 0x5a127920
	.long	1499434048                      # 0x595f8c40
	.long	1487975616                      # 0x58b0b4c0
	.long	1476774560                      # 0x5805caa0
	.long	1465821504                      # 0x575ea940
	.long	1455107456                      # 0x56bb2d80
	.long	1444623904                      # 0x561b3620
	.long	1434362496                      # 0x557ea280
	.long	1424315712                      # 0x54e55540
	.long	1414476000                      # 0x544f30e0
	.long	1404836512                      # 0x53bc1aa0
	.long	1395390368                      # 0x532bf7a0
	.long	1386131360                      # 0x529eafa0
	.long	1377053248                      # 0x52142a40
	.long	1368150240                      # 0x518c50e0
	.long	1359416992                      # 0x51070ea0
.LCPI17_11:
	.long	1140538208                      # 0x43fb3b60
	.long	1135447840                      # 0x43ad8f20
	.long	1130424640                      # 0x4360e940
	.long	1125467040                      # 0x431543a0
	.long	1120573632                      # 0x42ca98c0
	.long	1115743200                      # 0x4280e3e0
	.long	1110974144                      # 0x42381ec0
	.long	1106265472                      # 0x41f04580
	.long	1101615712                      # 0x41a95260
	.long	1097023744                      # 0x41634100
	.long	1092488416                      # 0x411e0ce0
	.long	1088008448                      # 0x40d9b100
	.long	1083582784                      # 0x40962940
	.long	1079210272                      # 0x40537120
	.long	1074889952                      # 0x401184e0
	.long	1070620896                      # 0x3fd060e0
.LCPI17_12:
	.long	1232510176                      # 0x49769ce0
	.long	1226102656                      # 0x4914d780
	.long	1219793504                      # 0x48b49260
	.long	1213580096                      # 0x4855c340
	.long	1207460160                      # 0x47f86140
	.long	1201431328                      # 0x479c6320
	.long	1195491392                      # 0x4741c040
	.long	1189638208                      # 0x46e87040
	.long	1183869568                      # 0x46906a80
	.long	1178183584                      # 0x4639a7a0
	.long	1172578208                      # 0x45e41fa0
	.long	1167051680                      # 0x458fcba0
	.long	1161601984                      # 0x453ca3c0
	.long	1156227520                      # 0x44eaa1c0
	.long	1150926560                      # 0x4499bee0
	.long	1145697248                      # 0x4449f3e0
.LCPI17_14:
	.long	1536526020                      # 0x5b9586c4
	.long	1508181648                      # 0x59e50690
	.long	1480656476                      # 0x5841065c
	.long	1453983276                      # 0x56aa062c
	.long	1428096508                      # 0x551f05fc
	.long	1402963408                      # 0x539f85d0
	.long	1378583976                      # 0x522b85a8
	.long	1354892672                      # 0x50c20580
	.long	1331856728                      # 0x4f628558
	.long	1309476144                      # 0x4e0d0530
	.long	1287718156                      # 0x4cc1050c
	.long	1266549992                      # 0x4b7e04e8
	.long	1245938884                      # 0x4a4384c4
	.long	1225917608                      # 0x491204a8
	.long	1206387848                      # 0x47e80488
	.long	1187415148                      # 0x46c6846c
.LCPI17_15:
	.long	2147322824                      # 0x7ffd8bc8
	.long	2097941332                      # 0x7d0c0b54
	.long	2050460392                      # 0x7a378ae8
	.long	2004716160                      # 0x777d8a80
	.long	1960675872                      # 0x74dd8a20
	.long	1918208452                      # 0x725589c4
	.long	1877248364                      # 0x6fe4896c
	.long	1837730072                      # 0x6d898918
	.long	1799588040                      # 0x6b4388c8
	.long	1762723964                      # 0x6911087c
	.long	1727137848                      # 0x66f20838
	.long	1692698608                      # 0x64e487f0
	.long	1659406256                      # 0x62e887b0
	.long	1627195248                      # 0x60fd0770
	.long	1596000052                      # 0x5f210734
	.long	1565787896                      # 0x5d5406f8
.LCPI17_16:
	.long	927597292                       # 0x374a02ec
	.long	915309276                       # 0x368e82dc
	.long	903283404                       # 0x35d702cc
	.long	891552448                       # 0x352402c0
	.long	880050864                       # 0x347482b0
	.long	868778656                       # 0x33c882a0
	.long	857768596                       # 0x33208294
	.long	846987912                       # 0x327c0288
	.long	836403832                       # 0x31da8278
	.long	826049128                       # 0x313c8268
	.long	815923804                       # 0x30a2025c
	.long	805995088                       # 0x300a8250
	.long	796262980                       # 0x2f760244
	.long	786727484                       # 0x2ee4823c
	.long	777388592                       # 0x2e560230
	.long	768213540                       # 0x2dca0224
.LCPI17_17:
	.long	1168901196                      # 0x45ac044c
	.long	1150878768                      # 0x44990430
	.long	1133315096                      # 0x438d0418
	.long	1116177404                      # 0x428783fc
	.long	1099465696                      # 0x418883e0
	.long	1083179976                      # 0x409003c8
	.long	1067287472                      # 0x3f9d83b0
	.long	1051788188                      # 0x3eb1039c
	.long	1036649348                      # 0x3dca0384
	.long	1021870960                      # 0x3ce88370
	.long	1007453020                      # 0x3c0c835c
	.long	993362760                       # 0x3b358348
	.long	979600180                       # 0x3a638334
	.long	966165284                       # 0x39968324
	.long	953025296                       # 0x38ce0310
	.long	940147452                       # 0x380982fc
.LCPI17_18:
	.long	1086489800                      # 0x40c284c8
	.long	1066435748                      # 0x3f9084a4
	.long	1047004288                      # 0x3e680480
	.long	1028129884                      # 0x3d48045c
	.long	1009812540                      # 0x3c30843c
	.long	992052252                       # 0x3b21841c
	.long	974816256                       # 0x3a1a8400
	.long	958039008                       # 0x391a83e0
	.long	941753284                       # 0x382203c4
	.long	925926316                       # 0x373083ac
	.long	910558100                       # 0x36460394
	.long	895583096                       # 0x35618378
	.long	881034084                       # 0x34838364
	.long	866845512                       # 0x33ab0348
	.long	853050164                       # 0x32d88334
	.long	839615260                       # 0x320b831c
.LCPI17_19:
	.long	1518372948                      # 0x5a808854
	.long	1483474948                      # 0x586c0804
	.long	1449887668                      # 0x566b87b4
	.long	1417545580                      # 0x547e076c
	.long	1386415916                      # 0x52a3072c
	.long	1356367592                      # 0x50d886e8
	.long	1327433388                      # 0x4f1f06ac
	.long	1299482224                      # 0x4d748670
	.long	1272514104                      # 0x4bd90638
	.long	1246430720                      # 0x4a4b0600
	.long	1221264844                      # 0x48cb05cc
	.long	1196918172                      # 0x4757859c
	.long	1173390704                      # 0x45f08570
	.long	1150584128                      # 0x44948540
	.long	1128531224                      # 0x43440518
	.long	1107199216                      # 0x41fe84f0
.LCPI17_20:
	.long	655917588                       # 0x27188214
	.long	647234056                       # 0x26940208
	.long	638714360                       # 0x261201f8
	.long	630424048                       # 0x259381f0
	.long	622297576                       # 0x251781e8
	.long	614334940                       # 0x249e01dc
	.long	606536148                       # 0x242701d4
	.long	598901192                       # 0x23b281c8
	.long	591430080                       # 0x234081c0
	.long	584122808                       # 0x22d101b8
	.long	576946604                       # 0x226381ac
	.long	569934244                       # 0x21f881a4
	.long	563052956                       # 0x218f819c
	.long	556302740                       # 0x21288194
	.long	549683596                       # 0x20c3818c
	.long	543228292                       # 0x20610184
.LCPI17_21:
	.long	826540812                       # 0x3144030c
	.long	813794040                       # 0x308182f8
	.long	801374948                       # 0x2fc402e4
	.long	789250768                       # 0x2f0b02d0
	.long	777454272                       # 0x2e5702c0
	.long	765919916                       # 0x2da702ac
	.long	754680476                       # 0x2cfb829c
	.long	743735948                       # 0x2c54828c
	.long	733020796                       # 0x2bb1027c
	.long	722567788                       # 0x2b11826c
	.long	712376928                       # 0x2a760260
	.long	702415440                       # 0x29de0250
	.long	692683332                       # 0x29498244
	.long	683180600                       # 0x28b88238
	.long	673874472                       # 0x282a8228
	.long	664797728                       # 0x27a00220
.LCPI17_26:
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
.LCPI17_31:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI17_40:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.text
	.p2align	4
	.type	k17.block,@function
k17.block:                              # @k17.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI17_0(%rip), %zmm0  # zmm0 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vbroadcastss	.LCPI17_1(%rip), %zmm5  # zmm5 = [1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38]
	vmovdqa64	.LCPI17_7(%rip), %zmm11 # zmm11 = [1746073024,1737011424,1728088768,1719301760,1710646880,1702120832,1693720512,1685442720,1677284736,1669243456,1661316320,1653500576,1645793632,1638192960,1630696256,1623300992]
	vmovdqa64	.LCPI17_4(%rip), %zmm8  # zmm8 = [1913427648,1901534304,1889859072,1878395552,1867137344,1856078368,1845212832,1834535200,1824040096,1813722464,1803577184,1793599616,1783785152,1774129408,1764628096,1755277312]
	vmovdqa64	.LCPI17_5(%rip), %zmm9  # zmm9 = [2140143520,2123560352,2107355616,2091514976,2076025088,2060873120,2046047008,2031535264,2017326944,2003411520,1989779072,1976420320,1963326016,1950487744,1937897056,1925546240]
	vmovdqa64	.LCPI17_6(%rip), %zmm10 # zmm10 = [1616005056,1608806112,1601702112,1594691008,1587770784,1580939424,1574195104,1567535936,1560960256,1554466272,1548052288,1541716640,1535457792,1529274112,1523164352,1517126816]
	vpbroadcastd	.LCPI17_8(%rip), %zmm13 # zmm13 = [32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32]
	vmovdqa64	.LCPI17_10(%rip), %zmm15 # zmm15 = [1511160096,1499434048,1487975616,1476774560,1465821504,1455107456,1444623904,1434362496,1424315712,1414476000,1404836512,1395390368,1386131360,1377053248,1368150240,1359416992]
	vmovdqa64	.LCPI17_9(%rip), %zmm14 # zmm14 = [1350847840,1342437920,1334182400,1326076448,1318115616,1310295776,1302612704,1295062496,1287641312,1280345536,1273171744,1266116608,1259176672,1252349120,1245630688,1239018720]
	vmovdqa64	.LCPI17_11(%rip), %zmm17 # zmm17 = [1140538208,1135447840,1130424640,1125467040,1120573632,1115743200,1110974144,1106265472,1101615712,1097023744,1092488416,1088008448,1083582784,1079210272,1074889952,1070620896]
	vpbroadcastd	.LCPI17_13(%rip), %zmm18 # zmm18 = [64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64]
	vmovdqa64	.LCPI17_17(%rip), %zmm19 # zmm19 = [1168901196,1150878768,1133315096,1116177404,1099465696,1083179976,1067287472,1051788188,1036649348,1021870960,1007453020,993362760,979600180,966165284,953025296,940147452]
	vpbroadcastd	.LCPI17_25(%rip), %zmm26 # zmm26 = [32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640]
	vpbroadcastd	.LCPI17_27(%rip), %zmm25 # zmm25 = [768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072]
	vpbroadcastd	.LCPI17_28(%rip), %zmm21 # zmm21 = [384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480]
	vpbroadcastd	.LCPI17_29(%rip), %zmm24 # zmm24 = [12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384]
	vbroadcasti32x4	.LCPI17_40(%rip), %zmm23 # zmm23 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
                                        # zmm23 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	movq	(%rax), %rax
	vmovdqa64	%zmm11, %zmm12
	vmovdqa64	%zmm15, %zmm16
	vmovups	1088(%rax), %zmm2
	vmovups	1024(%rax), %zmm1
	vandps	%zmm0, %zmm2, %zmm4
	vandps	%zmm0, %zmm1, %zmm3
	vcmpltps	%zmm5, %zmm4, %k2
	vbroadcastss	.LCPI17_2(%rip), %zmm4  # zmm4 = [1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7]
	vcmpltps	%zmm5, %zmm3, %k3
	vbroadcastss	.LCPI17_3(%rip), %zmm5  # zmm5 = [255,255,255,0,255,255,255,0,255,255,255,0,255,255,255,0,255,255,255,0,255,255,255,0,255,255,255,0,255,255,255,0,255,255,255,0,255,255,255,0,255,255,255,0,255,255,255,0,255,255,255,0,255,255,255,0,255,255,255,0,255,255,255,0]
	vmulps	%zmm4, %zmm1, %zmm1 {%k3}
	vmulps	%zmm4, %zmm2, %zmm2 {%k2}
	vandps	%zmm5, %zmm2, %zmm4
	vandps	%zmm5, %zmm1, %zmm3
	vbroadcastss	.LCPI17_1(%rip), %zmm5  # zmm5 = [1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38]
	vxorps	%zmm5, %zmm3, %zmm6
	vxorps	%zmm5, %zmm4, %zmm7
	vpcmpneqd	%zmm5, %zmm4, %k1
	vpcmpneqd	%zmm5, %zmm3, %k4
	vmovdqa64	.LCPI17_12(%rip), %zmm5 # zmm5 = [1232510176,1226102656,1219793504,1213580096,1207460160,1201431328,1195491392,1189638208,1183869568,1178183584,1172578208,1167051680,1161601984,1156227520,1150926560,1145697248]
	vmovdqa64	%zmm9, %zmm4
	vpxor	%xmm3, %xmm3, %xmm3
	vpsrld	$17, %zmm6, %zmm6
	vpsrld	$17, %zmm7, %zmm7
	kmovw	%k1, -2(%rsp)                   # 2-byte Spill
	vpermt2d	%zmm8, %zmm6, %zmm4
	vpermt2d	%zmm10, %zmm6, %zmm12
	vptestnmd	%zmm13, %zmm6, %k5
	vpermt2d	%zmm8, %zmm7, %zmm9
	vpermt2d	%zmm10, %zmm7, %zmm11
	vpermt2d	%zmm14, %zmm7, %zmm15
	vptestnmd	%zmm13, %zmm7, %k6
	vpcmpgtd	%zmm7, %zmm18, %k1
	vpermt2d	%zmm14, %zmm6, %zmm16
	vmovdqa64	.LCPI17_14(%rip), %zmm8 # zmm8 = [1536526020,1508181648,1480656476,1453983276,1428096508,1402963408,1378583976,1354892672,1331856728,1309476144,1287718156,1266549992,1245938884,1225917608,1206387848,1187415148]
	vpcmpgtd	%zmm6, %zmm18, %k7
	vmovdqa64	.LCPI17_18(%rip), %zmm18 # zmm18 = [1086489800,1066435748,1047004288,1028129884,1009812540,992052252,974816256,958039008,941753284,925926316,910558100,895583096,881034084,866845512,853050164,839615260]
	vmovdqa64	.LCPI17_19(%rip), %zmm14 # zmm14 = [1518372948,1483474948,1449887668,1417545580,1386415916,1356367592,1327433388,1299482224,1272514104,1246430720,1221264844,1196918172,1173390704,1150584128,1128531224,1107199216]
	vmovdqa64	%zmm19, %zmm13
	vmovdqa32	%zmm4, %zmm12 {%k5}
	vmovdqa32	%zmm9, %zmm11 {%k6}
	vmovdqa64	.LCPI17_15(%rip), %zmm9 # zmm9 = [2147322824,2097941332,2050460392,2004716160,1960675872,1918208452,1877248364,1837730072,1799588040,1762723964,1727137848,1692698608,1659406256,1627195248,1596000052,1565787896]
	vmovdqa64	%zmm5, %zmm4
	vpermt2d	%zmm17, %zmm7, %zmm5
	vpermt2d	%zmm17, %zmm6, %zmm4
	vmovdqa64	.LCPI17_21(%rip), %zmm17 # zmm17 = [826540812,813794040,801374948,789250768,777454272,765919916,754680476,743735948,733020796,722567788,712376928,702415440,692683332,683180600,673874472,664797728]
	vmovdqa32	%zmm15, %zmm5 {%k6}
	vmovdqa32	%zmm11, %zmm5 {%k1}
	vmovdqa64	.LCPI17_16(%rip), %zmm11 # zmm11 = [927597292,915309276,903283404,891552448,880050864,868778656,857768596,846987912,836403832,826049128,815923804,805995088,796262980,786727484,777388592,768213540]
	vmovdqa32	%zmm16, %zmm4 {%k5}
	vmovdqa64	.LCPI17_20(%rip), %zmm16 # zmm16 = [655917588,647234056,638714360,630424048,622297576,614334940,606536148,598901192,591430080,584122808,576946604,569934244,563052956,556302740,549683596,543228292]
	vmovdqa64	%zmm14, %zmm15
	vpermt2d	%zmm18, %zmm6, %zmm15
	vpermt2d	%zmm18, %zmm7, %zmm14
	vmovdqa32	%zmm12, %zmm4 {%k7}
	vpbroadcastd	.LCPI17_23(%rip), %zmm12 # zmm12 = [255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0]
	vmovdqa64	%zmm9, %zmm10
	vpermt2d	%zmm8, %zmm7, %zmm9
	vpermt2d	%zmm8, %zmm6, %zmm10
	vpermt2d	%zmm11, %zmm7, %zmm19
	vpermt2d	%zmm11, %zmm6, %zmm13
	vpermi2d	%zmm16, %zmm17, %zmm6
	vpermt2d	%zmm16, %zmm7, %zmm17
	vmovdqa64	.LCPI17_26(%rip), %zmm16 # zmm16 = [0,1,0,1,4,5,4,5,8,9,8,9,12,13,12,13,16,17,16,17,20,21,20,21,24,25,24,25,28,29,28,29,32,33,32,33,36,37,36,37,40,41,40,41,44,45,44,45,48,49,48,49,52,53,52,53,56,57,56,57,60,61,60,61]
	vpsrld	$9, %zmm1, %zmm11
	vpandd	%zmm12, %zmm11, %zmm11
	vmovdqa32	%zmm9, %zmm19 {%k6}
	vpbroadcastd	.LCPI17_22(%rip), %zmm9 # zmm9 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	vmovdqa32	%zmm14, %zmm17 {%k6}
	vpsrld	$2, %zmm1, %zmm14
	vmovdqa32	%zmm19, %zmm17 {%k1}
	vpsrld	$15, %zmm17, %zmm7
	vmovdqa32	%zmm10, %zmm13 {%k5}
	vmovdqa32	%zmm15, %zmm6 {%k5}
	vmovdqa32	%zmm13, %zmm6 {%k7}
	vpsrld	$15, %zmm6, %zmm8
	vpsrld	$9, %zmm2, %zmm10
	kmovw	-2(%rsp), %k1                   # 2-byte Reload
	vpandd	%zmm26, %zmm14, %zmm14
	vpandd	%zmm12, %zmm10, %zmm10
	vpbroadcastd	.LCPI17_24(%rip), %zmm12 # zmm12 = [511,511,511,511,511,511,511,511,511,511,511,511,511,511,511,511]
	vpsubd	%zmm7, %zmm3, %zmm7
	vpsubd	%zmm8, %zmm3, %zmm8
	vpaddd	%zmm14, %zmm14, %zmm19
	vpshufb	%zmm16, %zmm1, %zmm18
	vpandq	%zmm21, %zmm18, %zmm22
	vpandd	%zmm9, %zmm6, %zmm6
	vpandd	%zmm9, %zmm17, %zmm9
	vpshufb	%zmm16, %zmm14, %zmm17
	vpmulhuw	%zmm19, %zmm14, %zmm14
	vpandd	%zmm12, %zmm1, %zmm13
	vpandd	%zmm12, %zmm2, %zmm12
	vpandq	%zmm25, %zmm17, %zmm20
	vpandq	%zmm24, %zmm17, %zmm17
	vpmulld	%zmm7, %zmm12, %zmm12
	vpmulld	%zmm7, %zmm10, %zmm7
	vpbroadcastd	.LCPI17_33(%rip), %zmm10 # zmm10 = [16777216,16777216,16777216,16777216,16777216,16777216,16777216,16777216,16777216,16777216,16777216,16777216,16777216,16777216,16777216,16777216]
	vpmulld	%zmm8, %zmm13, %zmm13
	vpmulhuw	%zmm22, %zmm20, %zmm20
	vpbroadcastd	.LCPI17_30(%rip), %zmm22 # zmm22 = [504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508]
	vpaddd	%zmm5, %zmm7, %zmm5
	vpmulld	%zmm8, %zmm11, %zmm7
	vpbroadcastd	.LCPI17_35(%rip), %zmm8 # zmm8 = [4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688]
	vpaddw	%zmm14, %zmm20, %zmm14
	vpaddd	%zmm4, %zmm7, %zmm4
	vpandq	%zmm22, %zmm18, %zmm18
	vpmulhuw	%zmm18, %zmm17, %zmm17
	vpsrld	$2, %zmm2, %zmm18
	vpaddw	%zmm17, %zmm14, %zmm14
	vpmaddwd	%zmm23, %zmm14, %zmm14
	vpmulld	%zmm6, %zmm14, %zmm6
	vpandd	%zmm26, %zmm18, %zmm14
	vpshufb	%zmm16, %zmm14, %zmm15
	vpshufb	%zmm16, %zmm2, %zmm16
	vpaddd	%zmm14, %zmm14, %zmm18
	vpmulhuw	%zmm18, %zmm14, %zmm14
	vpandq	%zmm25, %zmm15, %zmm18
	vpandq	%zmm21, %zmm16, %zmm21
	vpandq	%zmm24, %zmm15, %zmm15
	vpandq	%zmm22, %zmm16, %zmm16
	vpmulhuw	%zmm21, %zmm18, %zmm18
	vpmulhuw	%zmm16, %zmm15, %zmm15
	vpaddw	%zmm14, %zmm18, %zmm14
	vpaddw	%zmm15, %zmm14, %zmm14
	vpbroadcastd	.LCPI17_32(%rip), %zmm15 # zmm15 = [3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151]
	vpmaddwd	%zmm23, %zmm14, %zmm14
	vpmulld	%zmm9, %zmm14, %zmm9
	vpaddd	%zmm15, %zmm13, %zmm13
	vpaddd	%zmm15, %zmm12, %zmm12
	vpaddd	%zmm6, %zmm13, %zmm6
	vpaddd	%zmm9, %zmm12, %zmm9
	vpsrld	$9, %zmm6, %zmm6
	vpsrld	$9, %zmm9, %zmm7
	vpbroadcastd	.LCPI17_0(%rip), %zmm9  # zmm9 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vpaddd	%zmm6, %zmm4, %zmm4
	vpaddd	%zmm7, %zmm5, %zmm5
	vmovdqa64	%zmm10, %zmm7
	vpbroadcastd	.LCPI17_36(%rip), %zmm6 # zmm6 = [1048576000,1048576000,1048576000,1048576000,1048576000,1048576000,1048576000,1048576000,1048576000,1048576000,1048576000,1048576000,1048576000,1048576000,1048576000,1048576000]
	vpsrld	$7, %zmm4, %zmm7 {%k4}
	vpbroadcastd	.LCPI17_34(%rip), %zmm4 # zmm4 = [3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080]
	vpsrld	$7, %zmm5, %zmm10 {%k1}
	vpaddd	%zmm4, %zmm1, %zmm5
	vpaddd	%zmm4, %zmm2, %zmm4
	vpsrad	$1, %zmm4, %zmm4
	vpsrad	$1, %zmm5, %zmm5
	vpandd	%zmm8, %zmm4, %zmm4
	vpandd	%zmm8, %zmm5, %zmm5
	vpbroadcastd	.LCPI17_38(%rip), %zmm8 # zmm8 = [2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648]
	vpsubd	%zmm4, %zmm10, %zmm4
	vpbroadcastd	.LCPI17_37(%rip), %zmm10 # zmm10 = [2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040]
	vpsubd	%zmm5, %zmm7, %zmm5
	vpcmpneqd	%zmm10, %zmm2, %k1
	vpcmpneqd	%zmm10, %zmm1, %k4
	vpaddd	%zmm6, %zmm5, %zmm5 {%k4} {z}
	vpaddd	%zmm6, %zmm4, %zmm4 {%k1} {z}
	vpcmpnleud	%zmm10, %zmm1, %k1
	vpcmpnleud	%zmm10, %zmm2, %k4
	vmovdqa32	%zmm9, %zmm5 {%k1}
	vptestnmd	%zmm10, %zmm2, %k1
	vpandd	%zmm8, %zmm2, %zmm2
	vmovdqa32	%zmm9, %zmm4 {%k4}
	vptestnmd	%zmm10, %zmm1, %k4
	vpandd	%zmm8, %zmm1, %zmm1
	vpord	%zmm10, %zmm2, %zmm4 {%k1}
	vbroadcastss	.LCPI17_39(%rip), %zmm2 # zmm2 = [4.096E+3,4.096E+3,4.096E+3,4.096E+3,4.096E+3,4.096E+3,4.096E+3,4.096E+3,4.096E+3,4.096E+3,4.096E+3,4.096E+3,4.096E+3,4.096E+3,4.096E+3,4.096E+3]
	vpord	%zmm10, %zmm1, %zmm5 {%k4}
	vmulps	%zmm2, %zmm4, %zmm4 {%k2}
	vmulps	%zmm2, %zmm5, %zmm5 {%k3}
	#ARITH_FENCE
	vcmpunordps	%zmm3, %zmm5, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm3, %zmm4, %k1
	vmovaps	%zmm0, %zmm5 {%k2}
	vmovaps	%zmm0, %zmm4 {%k1}
	vmovups	%zmm4, 64(%rax)
	vmovups	%zmm5, (%rax)
	vzeroupper
	retq
.Lfunc_end17:
	.size	k17.block, .Lfunc_end17-k17.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k18.block
.LCPI18_0:
	.long	0x7fffffff                      # float NaN
.LCPI18_1:
	.long	0x00800000                      # float 1.17549435E-38
.LCPI18_2:
	.long	0x4b800000                      # float 16777216
.LCPI18_3:
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	255                             # 0xff
	.byte	0                               # 0x0
.LCPI18_8:
	.long	32                              # 0x20
.LCPI18_13:
	.long	64                              # 0x40
.LCPI18_22:
	.long	32767                           # 0x7fff
.LCPI18_23:
	.byte	255                             # 0xff
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	0                               # 0x0
.LCPI18_24:
	.long	511                             # 0x1ff
.LCPI18_25:
	.long	32640                           # 0x7f80
.LCPI18_27:
	.short	768                             # 0x300
	.short	3072                            # 0xc00
.LCPI18_28:
	.short	384                             # 0x180
	.short	480                             # 0x1e0
.LCPI18_29:
	.short	12288                           # 0x3000
	.short	16384                           # 0x4000
.LCPI18_30:
	.short	504                             # 0x1f8
	.short	508                             # 0x1fc
.LCPI18_32:
	.long	3758129151                      # 0xe0007fff
.LCPI18_33:
	.long	3229614080                      # 0xc0800000
.LCPI18_34:
	.long	4286578688                      # 0xff800000
.LCPI18_35:
	.long	1056964608                      # 0x3f000000
.LCPI18_36:
	.long	2139095040                      # 0x7f800000
.LCPI18_37:
	.long	2147483648                      # 0x80000000
.LCPI18_38:
	.long	0x39800000                      # float 2.44140625E-4
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI18_4:
	.long	2393619648                      # 0x8eabbcc0
	.long	2408579072                      # 0x8f900000
	.long	2423446400                      # 0x9072db80
	.long	2438223360                      # 0x91545600
	.long	2452911552                      # 0x923475c0
	.long	2467512576                      # 0x93134100
	.long	2482027968                      # 0x93f0bdc0
	.long	2496459200                      # 0x94ccf1c0
	.long	2510807744                      # 0x95a7e2c0
	.long	2525075008                      # 0x96819640
	.long	2539262336                      # 0x975a1180
	.long	2553371008                      # 0x98315980
	.long	2567402432                      # 0x990773c0
	.long	2581357760                      # 0x99dc64c0
	.long	2595238272                      # 0x9ab03180
	.long	2609045184                      # 0x9b82dec0
.LCPI18_5:
	.long	2140143616                      # 0x7f900000
	.long	2156855808                      # 0x808f0200
	.long	2173439936                      # 0x818c0fc0
	.long	2189898880                      # 0x82873480
	.long	2206235456                      # 0x83807b40
	.long	2222452352                      # 0x8477ee80
	.long	2238552128                      # 0x856d9840
	.long	2254537344                      # 0x86618280
	.long	2270410368                      # 0x8753b680
	.long	2286173504                      # 0x88443d40
	.long	2301829056                      # 0x89331fc0
	.long	2317379200                      # 0x8a206680
	.long	2332826048                      # 0x8b0c19c0
	.long	2348171520                      # 0x8bf64100
	.long	2363417728                      # 0x8cdee480
	.long	2378566464                      # 0x8dc60b40
.LCPI18_6:
	.long	2833513792                      # 0xa8e3fd40
	.long	2846168000                      # 0xa9a513c0
	.long	2858766336                      # 0xaa655000
	.long	2871309504                      # 0xab24b4c0
	.long	2883798336                      # 0xabe34540
	.long	2896233344                      # 0xaca10380
	.long	2908615424                      # 0xad5df300
	.long	2920945088                      # 0xae1a15c0
	.long	2933223040                      # 0xaed56e80
	.long	2945449984                      # 0xaf900000
	.long	2957626496                      # 0xb049cc80
	.long	2969753216                      # 0xb102d680
	.long	2981830720                      # 0xb1bb2040
	.long	2993859584                      # 0xb272ac00
	.long	3005840512                      # 0xb3297c80
	.long	3017773952                      # 0xb3df9380
.LCPI18_7:
	.long	2622779520                      # 0x9c547080
	.long	2636442624                      # 0x9d24ec00
	.long	2650035392                      # 0x9df454c0
	.long	2663559040                      # 0x9ec2af80
	.long	2677014528                      # 0x9f900000
	.long	2690402944                      # 0xa05c4a80
	.long	2703725184                      # 0xa1279280
	.long	2716982272                      # 0xa1f1dc00
	.long	2730175232                      # 0xa2bb2b00
	.long	2743304896                      # 0xa38382c0
	.long	2756372160                      # 0xa44ae6c0
	.long	2769377920                      # 0xa5115a80
	.long	2782323072                      # 0xa5d6e180
	.long	2795208384                      # 0xa69b7ec0
	.long	2808034752                      # 0xa75f35c0
	.long	2820803008                      # 0xa82209c0
.LCPI18_9:
	.long	3388129792                      # 0xc9f2c200
	.long	3409285504                      # 0xcb359180
	.long	3430311104                      # 0xcc7664c0
	.long	3451208896                      # 0xcdb544c0
	.long	3471981184                      # 0xcef23a80
	.long	3492630080                      # 0xd02d4e40
	.long	3513158016                      # 0xd1668980
	.long	3533566848                      # 0xd29df380
	.long	3553858752                      # 0xd3d394c0
	.long	3574035648                      # 0xd50774c0
	.long	3594099520                      # 0xd6399b40
	.long	3614052224                      # 0xd76a0f80
	.long	3633895616                      # 0xd898d8c0
	.long	3653631488                      # 0xd9c5fe00
	.long	3673261504                      # 0xdaf185c0
	.long	3692787392                      # 0xdc1b76c0
.LCPI18_10:
	.long	3029660480                      # 0xb494f340
	.long	3053295104                      # 0xb5fd9600
	.long	3076748544                      # 0xb7637500
	.long	3100025024                      # 0xb8c6a0c0
	.long	3123128448                      # 0xba272880
	.long	3146062592                      # 0xbb851b00
	.long	3168831104                      # 0xbce08680
	.long	3191437568                      # 0xbe397900
	.long	3213885440                      # 0xbf900000
	.long	3236177920                      # 0xc0e42800
	.long	3258318208                      # 0xc235fd80
	.long	3280309440                      # 0xc3858cc0
	.long	3302154560                      # 0xc4d2e140
	.long	3323856384                      # 0xc61e0600
	.long	3345417728                      # 0xc7670600
	.long	3366841344                      # 0xc8adec00
.LCPI18_11:
	.long	4010233984                      # 0xef075080
	.long	4028129728                      # 0xf01861c0
	.long	4045946432                      # 0xf1283e40
	.long	4063685248                      # 0xf236ea80
	.long	4081347008                      # 0xf34469c0
	.long	4098932864                      # 0xf450c080
	.long	4116443712                      # 0xf55bf240
	.long	4133880512                      # 0xf66602c0
	.long	4151244160                      # 0xf76ef580
	.long	4168535680                      # 0xf876ce80
	.long	4185755840                      # 0xf97d90c0
	.long	4202905600                      # 0xfa834000
	.long	4219985792                      # 0xfb87df80
	.long	4236997184                      # 0xfc8b7240
	.long	4253940736                      # 0xfd8dfc00
	.long	4270817152                      # 0xfe8f7f80
.LCPI18_12:
	.long	3712210752                      # 0xdd43d740
	.long	3731533248                      # 0xde6aadc0
	.long	3750756352                      # 0xdf900000
	.long	3769881664                      # 0xe0b3d440
	.long	3788910592                      # 0xe1d63000
	.long	3807844608                      # 0xe2f71900
	.long	3826685184                      # 0xe4169500
	.long	3845433536                      # 0xe534a8c0
	.long	3864091136                      # 0xe6515a00
	.long	3882659328                      # 0xe76cae00
	.long	3901139200                      # 0xe886a900
	.long	3919532160                      # 0xe99f5080
	.long	3937839360                      # 0xeab6a900
	.long	3956062016                      # 0xebccb740
	.long	3974201216                      # 0xece17f80
	.long	3992258176                      # 0xedf50680
.LCPI18_14:
	.long	1920762582                      # 0x727c82d6
	.long	1908867786                      # 0x71c702ca
	.long	1897202366                      # 0x711502be
	.long	1885733552                      # 0x706602b0
	.long	1874461346                      # 0x6fba02a2
	.long	1863418520                      # 0x6f118298
	.long	1852539530                      # 0x6e6b828a
	.long	1841857150                      # 0x6dc8827e
	.long	1831371382                      # 0x6d288276
	.long	1821049450                      # 0x6c8b026a
	.long	1810891360                      # 0x6bf00260
	.long	1800929878                      # 0x6b580256
	.long	1791099468                      # 0x6ac2024c
	.long	1781465668                      # 0x6a2f0244
	.long	1771962938                      # 0x699e023a
	.long	1762591280                      # 0x690f0230
.LCPI18_15:
	.long	2147451892                      # 0x7fff83f4
	.long	2130871260                      # 0x7f0283dc
	.long	2114651076                      # 0x7e0b03c4
	.long	2098824112                      # 0x7d1983b0
	.long	2083324826                      # 0x7c2d039a
	.long	2068185992                      # 0x7b460388
	.long	2053374838                      # 0x7a640376
	.long	2038858596                      # 0x79868364
	.long	2024637264                      # 0x78ad8350
	.long	2010743618                      # 0x77d98342
	.long	1997112112                      # 0x77098330
	.long	1983742750                      # 0x763d831e
	.long	1970635534                      # 0x7575830e
	.long	1957823234                      # 0x74b20302
	.long	1945207536                      # 0x73f182f0
	.long	1932886756                      # 0x733582e4
.LCPI18_16:
	.long	1623359930                      # 0x60c281ba
	.long	1616150962                      # 0x605481b2
	.long	1609040300                      # 0x5fe801ac
	.long	1602027942                      # 0x5f7d01a6
	.long	1595081118                      # 0x5f13019e
	.long	1588298142                      # 0x5eab819e
	.long	1581515156                      # 0x5e440194
	.long	1574863248                      # 0x5dde8190
	.long	1568309646                      # 0x5d7a818e
	.long	1561788804                      # 0x5d170184
	.long	1555399044                      # 0x5cb58184
	.long	1549042044                      # 0x5c54817c
	.long	1542783352                      # 0x5bf50178
	.long	1536622966                      # 0x5b970176
	.long	1530495344                      # 0x5b398170
	.long	1524466028                      # 0x5add816c
.LCPI18_17:
	.long	1753416234                      # 0x6883022a
	.long	1744339488                      # 0x67f88220
	.long	1735426584                      # 0x67708218
	.long	1726644754                      # 0x66ea8212
	.long	1717993994                      # 0x6666820a
	.long	1709441534                      # 0x65e401fe
	.long	1701052920                      # 0x656401f8
	.long	1692795378                      # 0x64e601f2
	.long	1684603368                      # 0x646901e8
	.long	1676575204                      # 0x63ee81e4
	.long	1668645340                      # 0x637581dc
	.long	1660846552                      # 0x62fe81d8
	.long	1653113294                      # 0x628881ce
	.long	1645543882                      # 0x621501ca
	.long	1638040004                      # 0x61a281c4
	.long	1630634428                      # 0x613181bc
.LCPI18_18:
	.long	2716337152                      # 0xa1e80400
	.long	2699559922                      # 0xa0e803f2
	.long	2683044832                      # 0x9fec03e0
	.long	2666791880                      # 0x9ef403c8
	.long	2650866616                      # 0x9e0103b8
	.long	2635269036                      # 0x9d1303ac
	.long	2619868054                      # 0x9c280396
	.long	2604794762                      # 0x9b42038a
	.long	2589918070                      # 0x9a5f0376
	.long	2575369070                      # 0x9981036e
	.long	2561016670                      # 0x98a6035e
	.long	2546926418                      # 0x97cf0352
	.long	2533032770                      # 0x96fb0342
	.long	2519335728                      # 0x962a0330
	.long	2505900834                      # 0x955d0322
	.long	2492728094                      # 0x9494031e
.LCPI18_19:
	.long	3036939668                      # 0xb5040594
	.long	3013477746                      # 0xb39e0572
	.long	2990605656                      # 0xb2410558
	.long	2968192312                      # 0xb0eb0538
	.long	2946303262                      # 0xaf9d051e
	.long	2924872962                      # 0xae560502
	.long	2903901412                      # 0xad1604e4
	.long	2883388618                      # 0xabdd04ca
	.long	2863269038                      # 0xaaaa04ae
	.long	2843608216                      # 0xa97e0498
	.long	2824340610                      # 0xa8580482
	.long	2805466222                      # 0xa738046e
	.long	2786919508                      # 0xa61d0454
	.long	2768766016                      # 0xa5080440
	.long	2750940198                      # 0xa3f80426
	.long	2733507608                      # 0xa2ee0418
.LCPI18_20:
	.long	2295726698                      # 0x88d6026a
	.long	2285568612                      # 0x883b0264
	.long	2275541598                      # 0x87a2025e
	.long	2265580114                      # 0x870a0252
	.long	2255815244                      # 0x8675024c
	.long	2246181450                      # 0x85e2024a
	.long	2236613182                      # 0x8550023e
	.long	2227175988                      # 0x84c00234
	.long	2217935412                      # 0x84330234
	.long	2208694822                      # 0x83a60226
	.long	2199650850                      # 0x831c0222
	.long	2190672410                      # 0x8293021a
	.long	2181825044                      # 0x820c0214
	.long	2173108752                      # 0x81870210
	.long	2164457994                      # 0x8103020a
	.long	2155938310                      # 0x80810206
.LCPI18_21:
	.long	2479686414                      # 0x93cd030e
	.long	2466841342                      # 0x930902fe
	.long	2454258422                      # 0x924902f6
	.long	2441806568                      # 0x918b02e8
	.long	2429616868                      # 0x90d102e4
	.long	2417558232                      # 0x901902d8
	.long	2405630664                      # 0x8f6302c8
	.long	2393965250                      # 0x8eb102c2
	.long	2382430904                      # 0x8e0102b8
	.long	2371027626                      # 0x8d5302aa
	.long	2359820960                      # 0x8ca802a0
	.long	2348745364                      # 0x8bff0294
	.long	2337866382                      # 0x8b59028e
	.long	2327118470                      # 0x8ab50286
	.long	2316501626                      # 0x8a13027a
	.long	2306081400                      # 0x89740278
.LCPI18_26:
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
.LCPI18_31:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI18_39:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.text
	.p2align	4
	.type	k18.block,@function
k18.block:                              # @k18.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI18_0(%rip), %zmm0  # zmm0 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vbroadcastss	.LCPI18_1(%rip), %zmm5  # zmm5 = [1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38]
	vpbroadcastd	.LCPI18_3(%rip), %zmm7  # zmm7 = [0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0]
	vmovdqa64	.LCPI18_7(%rip), %zmm10 # zmm10 = [2622779520,2636442624,2650035392,2663559040,2677014528,2690402944,2703725184,2716982272,2730175232,2743304896,2756372160,2769377920,2782323072,2795208384,2808034752,2820803008]
	vmovdqa64	.LCPI18_4(%rip), %zmm18 # zmm18 = [2393619648,2408579072,2423446400,2438223360,2452911552,2467512576,2482027968,2496459200,2510807744,2525075008,2539262336,2553371008,2567402432,2581357760,2595238272,2609045184]
	vmovdqa64	.LCPI18_5(%rip), %zmm8  # zmm8 = [2140143616,2156855808,2173439936,2189898880,2206235456,2222452352,2238552128,2254537344,2270410368,2286173504,2301829056,2317379200,2332826048,2348171520,2363417728,2378566464]
	vmovdqa64	.LCPI18_6(%rip), %zmm9  # zmm9 = [2833513792,2846168000,2858766336,2871309504,2883798336,2896233344,2908615424,2920945088,2933223040,2945449984,2957626496,2969753216,2981830720,2993859584,3005840512,3017773952]
	vpbroadcastd	.LCPI18_8(%rip), %zmm12 # zmm12 = [32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32]
	vmovdqa64	.LCPI18_10(%rip), %zmm14 # zmm14 = [3029660480,3053295104,3076748544,3100025024,3123128448,3146062592,3168831104,3191437568,3213885440,3236177920,3258318208,3280309440,3302154560,3323856384,3345417728,3366841344]
	vmovdqa64	.LCPI18_9(%rip), %zmm13 # zmm13 = [3388129792,3409285504,3430311104,3451208896,3471981184,3492630080,3513158016,3533566848,3553858752,3574035648,3594099520,3614052224,3633895616,3653631488,3673261504,3692787392]
	vmovdqa64	.LCPI18_11(%rip), %zmm16 # zmm16 = [4010233984,4028129728,4045946432,4063685248,4081347008,4098932864,4116443712,4133880512,4151244160,4168535680,4185755840,4202905600,4219985792,4236997184,4253940736,4270817152]
	vpbroadcastd	.LCPI18_13(%rip), %zmm17 # zmm17 = [64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64]
	vmovdqa64	.LCPI18_21(%rip), %zmm22 # zmm22 = [2479686414,2466841342,2454258422,2441806568,2429616868,2417558232,2405630664,2393965250,2382430904,2371027626,2359820960,2348745364,2337866382,2327118470,2316501626,2306081400]
	vmovdqa64	.LCPI18_26(%rip), %zmm30 # zmm30 = [0,1,0,1,4,5,4,5,8,9,8,9,12,13,12,13,16,17,16,17,20,21,20,21,24,25,24,25,28,29,28,29,32,33,32,33,36,37,36,37,40,41,40,41,44,45,44,45,48,49,48,49,52,53,52,53,56,57,56,57,60,61,60,61]
	vpbroadcastd	.LCPI18_27(%rip), %zmm29 # zmm29 = [768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072]
	vpbroadcastd	.LCPI18_24(%rip), %zmm31 # zmm31 = [511,511,511,511,511,511,511,511,511,511,511,511,511,511,511,511]
	vpbroadcastd	.LCPI18_29(%rip), %zmm28 # zmm28 = [12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384]
	vpbroadcastd	.LCPI18_30(%rip), %zmm27 # zmm27 = [504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508]
	vbroadcasti32x4	.LCPI18_39(%rip), %zmm26 # zmm26 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
                                        # zmm26 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	vpbroadcastd	.LCPI18_32(%rip), %zmm25 # zmm25 = [3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151,3758129151]
	vpbroadcastd	.LCPI18_33(%rip), %zmm24 # zmm24 = [3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080,3229614080]
	movq	(%rax), %rax
	vmovdqa64	%zmm10, %zmm11
	vmovdqa64	%zmm14, %zmm15
	vmovups	1024(%rax), %zmm1
	vmovups	1088(%rax), %zmm2
	vandps	%zmm0, %zmm1, %zmm4
	vandps	%zmm0, %zmm2, %zmm3
	vcmpltps	%zmm5, %zmm4, %k1
	vbroadcastss	.LCPI18_2(%rip), %zmm4  # zmm4 = [1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7]
	vcmpltps	%zmm5, %zmm3, %k2
	vmovdqa64	%zmm8, %zmm3
	kmovw	%k1, -2(%rsp)                   # 2-byte Spill
	vmulps	%zmm4, %zmm2, %zmm2 {%k2}
	vmulps	%zmm4, %zmm1, %zmm1 {%k1}
	vpbroadcastd	.LCPI18_1(%rip), %zmm4  # zmm4 = [1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38]
	vmovdqa64	%zmm4, %zmm5
	vpternlogd	$120, %zmm7, %zmm1, %zmm5 # zmm5 = zmm5 ^ (zmm1 & zmm7)
	vpternlogd	$120, %zmm7, %zmm2, %zmm4 # zmm4 = zmm4 ^ (zmm2 & zmm7)
	vpsrld	$17, %zmm5, %zmm7
	vpsrld	$17, %zmm4, %zmm6
	vpermt2d	%zmm18, %zmm7, %zmm3
	vpermt2d	%zmm9, %zmm7, %zmm11
	vptestnmd	%zmm12, %zmm7, %k3
	vpermt2d	%zmm9, %zmm6, %zmm10
	vpermt2d	%zmm18, %zmm6, %zmm8
	vpermt2d	%zmm13, %zmm6, %zmm14
	vptestnmd	%zmm12, %zmm6, %k4
	vpcmpgtd	%zmm6, %zmm17, %k6
	vpcmpgtd	%zmm7, %zmm17, %k5
	vmovdqa64	.LCPI18_17(%rip), %zmm17 # zmm17 = [1753416234,1744339488,1735426584,1726644754,1717993994,1709441534,1701052920,1692795378,1684603368,1676575204,1668645340,1660846552,1653113294,1645543882,1638040004,1630634428]
	vpermt2d	%zmm13, %zmm7, %zmm15
	vmovdqa64	.LCPI18_15(%rip), %zmm9 # zmm9 = [2147451892,2130871260,2114651076,2098824112,2083324826,2068185992,2053374838,2038858596,2024637264,2010743618,1997112112,1983742750,1970635534,1957823234,1945207536,1932886756]
	vmovdqa64	.LCPI18_18(%rip), %zmm13 # zmm13 = [2716337152,2699559922,2683044832,2666791880,2650866616,2635269036,2619868054,2604794762,2589918070,2575369070,2561016670,2546926418,2533032770,2519335728,2505900834,2492728094]
	vmovdqa32	%zmm3, %zmm11 {%k3}
	vmovdqa64	.LCPI18_12(%rip), %zmm3 # zmm3 = [3712210752,3731533248,3750756352,3769881664,3788910592,3807844608,3826685184,3845433536,3864091136,3882659328,3901139200,3919532160,3937839360,3956062016,3974201216,3992258176]
	vmovdqa32	%zmm8, %zmm10 {%k4}
	vmovdqa64	.LCPI18_14(%rip), %zmm8 # zmm8 = [1920762582,1908867786,1897202366,1885733552,1874461346,1863418520,1852539530,1841857150,1831371382,1821049450,1810891360,1800929878,1791099468,1781465668,1771962938,1762591280]
	vmovdqa64	%zmm17, %zmm12
	vmovdqa64	%zmm9, %zmm5
	vmovdqa64	%zmm3, %zmm4
	vpermt2d	%zmm16, %zmm6, %zmm3
	vpermt2d	%zmm16, %zmm7, %zmm4
	vmovdqa64	.LCPI18_20(%rip), %zmm16 # zmm16 = [2295726698,2285568612,2275541598,2265580114,2255815244,2246181450,2236613182,2227175988,2217935412,2208694822,2199650850,2190672410,2181825044,2173108752,2164457994,2155938310]
	vpermt2d	%zmm8, %zmm7, %zmm5
	vpermt2d	%zmm8, %zmm6, %zmm9
	vpsrld	$9, %zmm1, %zmm8
	vmovdqa32	%zmm14, %zmm3 {%k4}
	vmovdqa32	%zmm10, %zmm3 {%k6}
	vmovdqa64	.LCPI18_16(%rip), %zmm10 # zmm10 = [1623359930,1616150962,1609040300,1602027942,1595081118,1588298142,1581515156,1574863248,1568309646,1561788804,1555399044,1549042044,1542783352,1536622966,1530495344,1524466028]
	vmovdqa64	.LCPI18_19(%rip), %zmm14 # zmm14 = [3036939668,3013477746,2990605656,2968192312,2946303262,2924872962,2903901412,2883388618,2863269038,2843608216,2824340610,2805466222,2786919508,2768766016,2750940198,2733507608]
	vmovdqa32	%zmm15, %zmm4 {%k3}
	vmovdqa32	%zmm11, %zmm4 {%k5}
	vpsrld	$2, %zmm1, %zmm11
	vpermt2d	%zmm10, %zmm7, %zmm12
	vpermt2d	%zmm10, %zmm6, %zmm17
	vpbroadcastd	.LCPI18_25(%rip), %zmm10 # zmm10 = [32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640]
	vmovdqa64	%zmm14, %zmm15
	vpermt2d	%zmm13, %zmm7, %zmm15
	vpermi2d	%zmm16, %zmm22, %zmm7
	vpermt2d	%zmm13, %zmm6, %zmm14
	vpermt2d	%zmm16, %zmm6, %zmm22
	vpbroadcastd	.LCPI18_22(%rip), %zmm6 # zmm6 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	vmovdqa32	%zmm15, %zmm7 {%k3}
	vmovdqa32	%zmm5, %zmm12 {%k3}
	vmovdqa32	%zmm12, %zmm7 {%k5}
	vmovdqa32	%zmm9, %zmm17 {%k4}
	vmovdqa32	%zmm14, %zmm22 {%k4}
	vmovdqa32	%zmm17, %zmm22 {%k6}
	vpsrld	$15, %zmm7, %zmm17
	vpshufb	%zmm30, %zmm1, %zmm15
	vpsrld	$15, %zmm22, %zmm23
	vpandd	%zmm31, %zmm1, %zmm9
	vpmulld	%zmm9, %zmm17, %zmm19
	vpshufb	%zmm30, %zmm2, %zmm9
	vpandd	%zmm10, %zmm11, %zmm11
	vpandd	%zmm6, %zmm7, %zmm16
	vpbroadcastd	.LCPI18_23(%rip), %zmm7 # zmm7 = [255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0]
	vpandd	%zmm6, %zmm22, %zmm5
	vpsrld	$9, %zmm2, %zmm22
	vpaddd	%zmm11, %zmm11, %zmm12
	vpshufb	%zmm30, %zmm11, %zmm14
	vpmulhuw	%zmm12, %zmm11, %zmm13
	vpbroadcastd	.LCPI18_28(%rip), %zmm12 # zmm12 = [384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480]
	vpandq	%zmm29, %zmm14, %zmm20
	vpandd	%zmm7, %zmm22, %zmm6
	vpandd	%zmm7, %zmm8, %zmm18
	vpandd	%zmm31, %zmm2, %zmm8
	vpsrld	$2, %zmm2, %zmm22
	vpmulld	%zmm8, %zmm23, %zmm7
	vpandd	%zmm10, %zmm22, %zmm8
	vpmulld	%zmm18, %zmm17, %zmm17
	vpmulld	%zmm6, %zmm23, %zmm6
	vpaddd	%zmm24, %zmm1, %zmm18
	vpandq	%zmm12, %zmm15, %zmm21
	vpandq	%zmm27, %zmm15, %zmm15
	vpaddd	%zmm8, %zmm8, %zmm10
	vpandq	%zmm12, %zmm9, %zmm12
	vpandq	%zmm27, %zmm9, %zmm9
	vpsrad	$1, %zmm18, %zmm18
	vpmulhuw	%zmm21, %zmm20, %zmm20
	vpandq	%zmm28, %zmm14, %zmm21
	vpmulhuw	%zmm10, %zmm8, %zmm10
	vpshufb	%zmm30, %zmm8, %zmm8
	vpmulhuw	%zmm15, %zmm21, %zmm15
	vpaddd	%zmm4, %zmm17, %zmm4
	vpaddd	%zmm3, %zmm6, %zmm3
	vpaddd	%zmm24, %zmm2, %zmm6
	vpbroadcastd	.LCPI18_36(%rip), %zmm21 # zmm21 = [2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040]
	vpandq	%zmm29, %zmm8, %zmm11
	vpandq	%zmm28, %zmm8, %zmm8
	vpaddw	%zmm13, %zmm20, %zmm20
	vpmulhuw	%zmm12, %zmm11, %zmm11
	vpmulhuw	%zmm9, %zmm8, %zmm8
	vpaddw	%zmm15, %zmm20, %zmm20
	vpmaddwd	%zmm26, %zmm20, %zmm20
	vpaddw	%zmm10, %zmm11, %zmm10
	vpaddw	%zmm8, %zmm10, %zmm8
	vpmulld	%zmm20, %zmm16, %zmm16
	vpmaddwd	%zmm26, %zmm8, %zmm8
	vpbroadcastd	.LCPI18_35(%rip), %zmm20 # zmm20 = [1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608]
	vpcmpneqd	%zmm21, %zmm1, %k1
	vpcmpneqd	%zmm21, %zmm2, %k3
	vpcmpnleud	%zmm21, %zmm1, %k4
	vpcmpnleud	%zmm21, %zmm2, %k5
	vptestnmd	%zmm21, %zmm2, %k6
	vptestnmd	%zmm21, %zmm1, %k7
	vpsubd	%zmm16, %zmm19, %zmm19
	vpmulld	%zmm8, %zmm5, %zmm5
	vpaddd	%zmm25, %zmm19, %zmm19
	vpsrld	$9, %zmm19, %zmm17
	vpbroadcastd	.LCPI18_34(%rip), %zmm19 # zmm19 = [4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688]
	vpsubd	%zmm5, %zmm7, %zmm5
	vpaddd	%zmm17, %zmm4, %zmm4
	vpaddd	%zmm25, %zmm5, %zmm5
	vpsrld	$8, %zmm4, %zmm4
	vpsrld	$9, %zmm5, %zmm5
	vpaddd	%zmm5, %zmm3, %zmm3
	vpsrad	$1, %zmm6, %zmm5
	vpbroadcastd	.LCPI18_0(%rip), %zmm6  # zmm6 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vpsrld	$8, %zmm3, %zmm3
	vpandd	%zmm19, %zmm5, %zmm5
	vpandd	%zmm19, %zmm18, %zmm18
	vpaddd	%zmm3, %zmm5, %zmm3
	vpbroadcastd	.LCPI18_37(%rip), %zmm5 # zmm5 = [2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648]
	vpaddd	%zmm4, %zmm18, %zmm18
	vmovdqa64	%zmm21, %zmm4
	vpaddd	%zmm20, %zmm18, %zmm21 {%k1}
	kmovw	-2(%rsp), %k1                   # 2-byte Reload
	vpaddd	%zmm20, %zmm3, %zmm4 {%k3}
	vmovdqa32	%zmm6, %zmm21 {%k4}
	vmovdqa32	%zmm6, %zmm4 {%k5}
	vpandd	%zmm5, %zmm1, %zmm21 {%k7}
	vbroadcastss	.LCPI18_38(%rip), %zmm1 # zmm1 = [2.44140625E-4,2.44140625E-4,2.44140625E-4,2.44140625E-4,2.44140625E-4,2.44140625E-4,2.44140625E-4,2.44140625E-4,2.44140625E-4,2.44140625E-4,2.44140625E-4,2.44140625E-4,2.44140625E-4,2.44140625E-4,2.44140625E-4,2.44140625E-4]
	vpandd	%zmm5, %zmm2, %zmm4 {%k6}
	vmulps	%zmm1, %zmm4, %zmm4 {%k2}
	vmulps	%zmm1, %zmm21, %zmm21 {%k1}
	vxorps	%xmm1, %xmm1, %xmm1
	#ARITH_FENCE
	vcmpunordps	%zmm1, %zmm21, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm1, %zmm4, %k1
	vmovaps	%zmm0, %zmm21 {%k2}
	vmovaps	%zmm0, %zmm4 {%k1}
	vmovups	%zmm4, 64(%rax)
	vmovups	%zmm21, (%rax)
	vzeroupper
	retq
.Lfunc_end18:
	.size	k18.block, .Lfunc_end18-k18.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k19.block
.LCPI19_0:
	.long	0x7fffffff                      # float NaN
.LCPI19_1:
	.long	0x3e22f983                      # float 0.159154937
.LCPI19_2:
	.long	1258291200                      # 0x4b000000
.LCPI19_3:
	.long	0x4c000000                      # float 33554432
.LCPI19_8:
	.long	32                              # 0x20
.LCPI19_13:
	.long	32767                           # 0x7fff
.LCPI19_14:
	.byte	255                             # 0xff
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	0                               # 0x0
.LCPI19_15:
	.long	511                             # 0x1ff
.LCPI19_16:
	.long	32640                           # 0x7f80
.LCPI19_18:
	.short	768                             # 0x300
	.short	3072                            # 0xc00
.LCPI19_19:
	.short	384                             # 0x180
	.short	480                             # 0x1e0
.LCPI19_20:
	.short	12288                           # 0x3000
	.short	16384                           # 0x4000
.LCPI19_21:
	.short	504                             # 0x1f8
	.short	508                             # 0x1fc
.LCPI19_23:
	.long	3758096384                      # 0xe0000000
.LCPI19_24:
	.long	1048064                         # 0xffe00
.LCPI19_25:
	.long	0x37000000                      # float 7.62939453E-6
.LCPI19_26:
	.long	0x2d000000                      # float 7.27595761E-12
.LCPI19_27:
	.long	2147483648                      # 0x80000000
.LCPI19_28:
	.long	2139095040                      # 0x7f800000
.LCPI19_29:
	.long	0x7fc00000                      # float NaN
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI19_4:
	.long	95385768                        # 0x5af78a8
	.long	101441112                       # 0x60bde58
	.long	107430904                       # 0x66743f8
	.long	113351584                       # 0x6c19ba0
	.long	119199568                       # 0x71ad750
	.long	124971296                       # 0x772e920
	.long	130663344                       # 0x7c9c3b0
	.long	136272304                       # 0x81f59b0
	.long	141794688                       # 0x8739d80
	.long	147227296                       # 0x8c682a0
	.long	152566768                       # 0x917fbf0
	.long	157809936                       # 0x967fd10
	.long	162953592                       # 0x9b67978
	.long	167994696                       # 0xa036548
	.long	172930176                       # 0xa4eb480
	.long	177757072                       # 0xa985b90
.LCPI19_5:
	.long	4287627264                      # 0xff900000
	.long	4294214968                      # 0xfff48538
	.long	5831456                         # 0x58fb20
	.long	12407280                        # 0xbd51f0
	.long	18971216                        # 0x1217a50
	.long	25519312                        # 0x18564d0
	.long	32047592                        # 0x1e901e8
	.long	38552176                        # 0x24c4270
	.long	45029096                        # 0x2af16e8
	.long	51474496                        # 0x3117040
	.long	57884448                        # 0x3733f20
	.long	64255120                        # 0x3d47490
	.long	70582648                        # 0x4350178
	.long	76863272                        # 0x494d728
	.long	83093128                        # 0x4f3e688
	.long	89268528                        # 0x5522130
.LCPI19_6:
	.long	240661992                       # 0xe5835e8
	.long	243108304                       # 0xe7d89d0
	.long	245403760                       # 0xea09070
	.long	247547000                       # 0xec14478
	.long	249536688                       # 0xedfa0b0
	.long	251371656                       # 0xefba088
	.long	253050728                       # 0xf153f68
	.long	254573024                       # 0xf2c79e0
	.long	255937520                       # 0xf414bf0
	.long	257143424                       # 0xf53b280
	.long	258190024                       # 0xf63aac8
	.long	259076664                       # 0xf713238
	.long	259802824                       # 0xf7c46c8
	.long	260368104                       # 0xf84e6e8
	.long	260772080                       # 0xf8b10f0
	.long	261014576                       # 0xf8ec430
.LCPI19_7:
	.long	182472488                       # 0xae04f28
	.long	187073552                       # 0xb268410
	.long	191557520                       # 0xb6aef90
	.long	195921656                       # 0xbad86f8
	.long	200163360                       # 0xbee4020
	.long	204280112                       # 0xc2d1130
	.long	208269328                       # 0xc69f010
	.long	212128712                       # 0xca4d3c8
	.long	215855872                       # 0xcddb300
	.long	219448632                       # 0xd148538
	.long	222904720                       # 0xd494190
	.long	226222152                       # 0xd7be048
	.long	229398880                       # 0xdac5960
	.long	232433024                       # 0xddaa580
	.long	235322736                       # 0xe06bd70
	.long	238066272                       # 0xe309a60
.LCPI19_9:
	.long	779158001                       # 0x2e7101f1
	.long	770998797                       # 0x2df4820d
	.long	762380841                       # 0x2d710229
	.long	753304133                       # 0x2ce68245
	.long	743768672                       # 0x2c550260
	.long	733807229                       # 0x2bbd027d
	.long	723387032                       # 0x2b1e0298
	.long	712508080                       # 0x2a7802b0
	.long	701235915                       # 0x29cc02cb
	.long	689504994                       # 0x291902e2
	.long	677380859                       # 0x286002fb
	.long	664863510                       # 0x27a10316
	.long	651920172                       # 0x26db832c
	.long	638616391                       # 0x26108347
	.long	624886619                       # 0x253f035b
	.long	610796401                       # 0x24680371
.LCPI19_10:
	.long	843350030                       # 0x3244800e
	.long	843120688                       # 0x32410030
	.long	842334284                       # 0x3235004c
	.long	841089134                       # 0x3222006e
	.long	839286921                       # 0x32068089
	.long	837025963                       # 0x31e400ab
	.long	834240713                       # 0x31b980c9
	.long	830931173                       # 0x318700e5
	.long	827162886                       # 0x314d8106
	.long	822870308                       # 0x310c0124
	.long	818086210                       # 0x30c30142
	.long	812810592                       # 0x30728160
	.long	807043453                       # 0x301a817d
	.long	800784794                       # 0x2fbb019a
	.long	794067385                       # 0x2f5481b9
	.long	786858454                       # 0x2ee681d6
.LCPI19_11:
	.long	322733204                       # 0x133c8494
	.long	303531169                       # 0x121784a1
	.long	284132524                       # 0x10ef84ac
	.long	264537267                       # 0xfc484b3
	.long	244810941                       # 0xe9784bd
	.long	224920772                       # 0xd6804c4
	.long	204932302                       # 0xc3704ce
	.long	184779988                       # 0xb0384d4
	.long	164529370                       # 0x9ce84da
	.long	144180447                       # 0x89804df
	.long	123733218                       # 0x76004e2
	.long	103253226                       # 0x62784ea
	.long	82674924                        # 0x4ed84ec
	.long	62031084                        # 0x3b284ec
	.long	41387247                        # 0x27784ef
	.long	20710641                        # 0x13c04f1
.LCPI19_12:
	.long	596345736                       # 0x238b8388
	.long	581534622                       # 0x22a9839e
	.long	566363058                       # 0x21c203b2
	.long	550863815                       # 0x20d583c7
	.long	535036892                       # 0x1fe403dc
	.long	518849516                       # 0x1eed03ec
	.long	502400001                       # 0x1df20401
	.long	485622803                       # 0x1cf20413
	.long	468550691                       # 0x1bed8423
	.long	451183666                       # 0x1ae48432
	.long	433587269                       # 0x19d80445
	.long	415695955                       # 0x18c70453
	.long	397575267                       # 0x17b28463
	.long	379192432                       # 0x169a0470
	.long	360580220                       # 0x157e047c
	.long	341771402                       # 0x145f048a
.LCPI19_17:
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
.LCPI19_22:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI19_30:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.text
	.p2align	4
	.type	k19.block,@function
k19.block:                              # @k19.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI19_0(%rip), %zmm0  # zmm0 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vbroadcastss	.LCPI19_1(%rip), %zmm4  # zmm4 = [1.59154937E-1,1.59154937E-1,1.59154937E-1,1.59154937E-1,1.59154937E-1,1.59154937E-1,1.59154937E-1,1.59154937E-1,1.59154937E-1,1.59154937E-1,1.59154937E-1,1.59154937E-1,1.59154937E-1,1.59154937E-1,1.59154937E-1,1.59154937E-1]
	vbroadcastss	.LCPI19_3(%rip), %zmm8  # zmm8 = [3.3554432E+7,3.3554432E+7,3.3554432E+7,3.3554432E+7,3.3554432E+7,3.3554432E+7,3.3554432E+7,3.3554432E+7,3.3554432E+7,3.3554432E+7,3.3554432E+7,3.3554432E+7,3.3554432E+7,3.3554432E+7,3.3554432E+7,3.3554432E+7]
	vmovdqa64	.LCPI19_5(%rip), %zmm13 # zmm13 = [4287627264,4294214968,5831456,12407280,18971216,25519312,32047592,38552176,45029096,51474496,57884448,64255120,70582648,76863272,83093128,89268528]
	vmovdqa64	.LCPI19_4(%rip), %zmm12 # zmm12 = [95385768,101441112,107430904,113351584,119199568,124971296,130663344,136272304,141794688,147227296,152566768,157809936,162953592,167994696,172930176,177757072]
	vmovdqa64	.LCPI19_6(%rip), %zmm15 # zmm15 = [240661992,243108304,245403760,247547000,249536688,251371656,253050728,254573024,255937520,257143424,258190024,259076664,259802824,260368104,260772080,261014576]
	vmovdqa64	.LCPI19_7(%rip), %zmm30 # zmm30 = [182472488,187073552,191557520,195921656,200163360,204280112,208269328,212128712,215855872,219448632,222904720,226222152,229398880,232433024,235322736,238066272]
	vpbroadcastd	.LCPI19_8(%rip), %zmm16 # zmm16 = [32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32]
	vpbroadcastd	.LCPI19_16(%rip), %zmm20 # zmm20 = [32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640]
	vmovdqa64	.LCPI19_17(%rip), %zmm21 # zmm21 = [0,1,0,1,4,5,4,5,8,9,8,9,12,13,12,13,16,17,16,17,20,21,20,21,24,25,24,25,28,29,28,29,32,33,32,33,36,37,36,37,40,41,40,41,44,45,44,45,48,49,48,49,52,53,52,53,56,57,56,57,60,61,60,61]
	vmovdqa64	.LCPI19_10(%rip), %zmm17 # zmm17 = [843350030,843120688,842334284,841089134,839286921,837025963,834240713,830931173,827162886,822870308,818086210,812810592,807043453,800784794,794067385,786858454]
	vpbroadcastd	.LCPI19_15(%rip), %zmm29 # zmm29 = [511,511,511,511,511,511,511,511,511,511,511,511,511,511,511,511]
	vpbroadcastd	.LCPI19_19(%rip), %zmm25 # zmm25 = [384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480]
	vpbroadcastd	.LCPI19_20(%rip), %zmm28 # zmm28 = [12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384]
	vbroadcasti32x4	.LCPI19_30(%rip), %zmm27 # zmm27 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
                                        # zmm27 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	movq	(%rax), %rax
	vmovdqa64	%zmm13, %zmm14
	vmovups	1088(%rax), %zmm1
	vmovups	1024(%rax), %zmm3
	vandps	%zmm0, %zmm1, %zmm5
	vandps	%zmm0, %zmm3, %zmm2
	vmulps	%zmm4, %zmm5, %zmm7
	vmulps	%zmm4, %zmm2, %zmm6
	vfmsub213ps	%zmm7, %zmm4, %zmm5     # zmm5 = (zmm4 * zmm5) - zmm7
	vfmsub213ps	%zmm6, %zmm2, %zmm4     # zmm4 = (zmm2 * zmm4) - zmm6
	vxorps	%xmm2, %xmm2, %xmm2
	vcmpltps	%zmm2, %zmm5, %k1
	vcmpltps	%zmm2, %zmm4, %k0
	vpmovm2d	%k1, %zmm4
	vpaddd	%zmm7, %zmm4, %zmm4
	vpbroadcastd	.LCPI19_2(%rip), %zmm7  # zmm7 = [1258291200,1258291200,1258291200,1258291200,1258291200,1258291200,1258291200,1258291200,1258291200,1258291200,1258291200,1258291200,1258291200,1258291200,1258291200,1258291200]
	vpmovm2d	%k0, %zmm5
	vpaddd	%zmm6, %zmm5, %zmm5
	vpminud	%zmm7, %zmm5, %zmm5
	vpminud	%zmm7, %zmm4, %zmm4
	vcvttps2dq	%zmm5, %zmm6
	vcvttps2dq	%zmm4, %zmm7
	vcvtdq2ps	%zmm7, %zmm7
	vcvtdq2ps	%zmm6, %zmm6
	vsubps	%zmm7, %zmm4, %zmm4
	vsubps	%zmm6, %zmm5, %zmm5
	vmulps	%zmm8, %zmm4, %zmm7
	vmulps	%zmm8, %zmm5, %zmm4
	vcvttps2dq	%zmm7, %zmm5
	vcvttps2dq	%zmm4, %zmm4
	vpslld	$8, %zmm5, %zmm6
	vpslld	$8, %zmm4, %zmm7
	vpsrad	$31, %zmm7, %zmm7
	vpsrad	$31, %zmm6, %zmm6
	vpxord	%zmm4, %zmm7, %zmm10
	vpxord	%zmm5, %zmm6, %zmm8
	vmovdqa64	%zmm30, %zmm7
	vpslld	$7, %zmm5, %zmm5
	vpslld	$7, %zmm4, %zmm4
	vpsrld	$17, %zmm8, %zmm9
	vpsrld	$17, %zmm10, %zmm11
	vpsrld	$2, %zmm10, %zmm19
	vpandd	%zmm29, %zmm10, %zmm18
	vpandd	%zmm20, %zmm19, %zmm19
	vpermt2d	%zmm12, %zmm11, %zmm14
	vpermt2d	%zmm12, %zmm9, %zmm13
	vpermt2d	%zmm15, %zmm11, %zmm7
	vptestnmd	%zmm16, %zmm11, %k1
	vpermt2d	%zmm15, %zmm9, %zmm30
	vptestnmd	%zmm16, %zmm9, %k2
	vmovdqa64	.LCPI19_9(%rip), %zmm12 # zmm12 = [779158001,770998797,762380841,753304133,743768672,733807229,723387032,712508080,701235915,689504994,677380859,664863510,651920172,638616391,624886619,610796401]
	vmovdqa64	.LCPI19_11(%rip), %zmm15 # zmm15 = [322733204,303531169,284132524,264537267,244810941,224920772,204932302,184779988,164529370,144180447,123733218,103253226,82674924,62031084,41387247,20710641]
	vmovdqa64	.LCPI19_12(%rip), %zmm16 # zmm16 = [596345736,581534622,566363058,550863815,535036892,518849516,502400001,485622803,468550691,451183666,433587269,415695955,397575267,379192432,360580220,341771402]
	vpaddd	%zmm19, %zmm19, %zmm23
	vpshufb	%zmm21, %zmm19, %zmm22
	vpmulhuw	%zmm23, %zmm19, %zmm19
	vpbroadcastd	.LCPI19_18(%rip), %zmm23 # zmm23 = [768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072]
	vmovdqa32	%zmm14, %zmm7 {%k1}
	vmovdqa64	%zmm17, %zmm14
	vmovdqa32	%zmm13, %zmm30 {%k2}
	vpermt2d	%zmm12, %zmm11, %zmm14
	vpermi2d	%zmm15, %zmm16, %zmm11
	vpermt2d	%zmm15, %zmm9, %zmm16
	vpermt2d	%zmm12, %zmm9, %zmm17
	vpsrld	$9, %zmm10, %zmm9
	vpshufb	%zmm21, %zmm10, %zmm10
	vpbroadcastd	.LCPI19_13(%rip), %zmm15 # zmm15 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	vpandq	%zmm23, %zmm22, %zmm24
	vpandq	%zmm25, %zmm10, %zmm26
	vpandq	%zmm28, %zmm22, %zmm22
	vpmulhuw	%zmm26, %zmm24, %zmm24
	vpbroadcastd	.LCPI19_21(%rip), %zmm26 # zmm26 = [504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508]
	vmovdqa32	%zmm17, %zmm16 {%k2}
	vpbroadcastd	.LCPI19_14(%rip), %zmm17 # zmm17 = [255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0]
	vmovdqa32	%zmm14, %zmm11 {%k1}
	vpsrld	$15, %zmm11, %zmm13
	vpsrld	$15, %zmm16, %zmm12
	vpaddw	%zmm19, %zmm24, %zmm19
	vpmulld	%zmm18, %zmm13, %zmm18
	vpandd	%zmm15, %zmm11, %zmm11
	vpandd	%zmm15, %zmm16, %zmm14
	vpsrld	$9, %zmm8, %zmm15
	vpandq	%zmm26, %zmm10, %zmm10
	vpmulhuw	%zmm10, %zmm22, %zmm10
	vpandd	%zmm17, %zmm9, %zmm16
	vpandd	%zmm17, %zmm15, %zmm15
	vpandd	%zmm29, %zmm8, %zmm17
	vpmulld	%zmm17, %zmm12, %zmm17
	vpmulld	%zmm16, %zmm13, %zmm13
	vpmulld	%zmm15, %zmm12, %zmm12
	vpaddw	%zmm10, %zmm19, %zmm10
	vpmaddwd	%zmm27, %zmm10, %zmm10
	vpaddd	%zmm7, %zmm13, %zmm7
	vpaddd	%zmm30, %zmm12, %zmm6
	vpmulld	%zmm10, %zmm11, %zmm10
	vpsrld	$2, %zmm8, %zmm11
	vpshufb	%zmm21, %zmm8, %zmm8
	vpandd	%zmm20, %zmm11, %zmm11
	vpshufb	%zmm21, %zmm11, %zmm22
	vpaddd	%zmm11, %zmm11, %zmm20
	vpandq	%zmm25, %zmm8, %zmm21
	vpandq	%zmm26, %zmm8, %zmm8
	vpmulhuw	%zmm20, %zmm11, %zmm11
	vpsubd	%zmm10, %zmm18, %zmm10
	vpandq	%zmm23, %zmm22, %zmm20
	vpandq	%zmm28, %zmm22, %zmm18
	vpmulhuw	%zmm21, %zmm20, %zmm20
	vpmulhuw	%zmm8, %zmm18, %zmm8
	vpaddw	%zmm11, %zmm20, %zmm11
	vpaddw	%zmm8, %zmm11, %zmm8
	vpmaddwd	%zmm27, %zmm8, %zmm8
	vpmulld	%zmm8, %zmm14, %zmm8
	vpsubd	%zmm8, %zmm17, %zmm8
	vpbroadcastd	.LCPI19_23(%rip), %zmm17 # zmm17 = [3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384]
	vpaddd	%zmm17, %zmm10, %zmm14
	vpaddd	%zmm17, %zmm8, %zmm11
	vpsrld	$9, %zmm14, %zmm13
	vpsrld	$9, %zmm11, %zmm11
	vpaddd	%zmm13, %zmm7, %zmm7
	vpbroadcastd	.LCPI19_24(%rip), %zmm13 # zmm13 = [1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064]
	vpaddd	%zmm11, %zmm6, %zmm6
	vpsrld	$11, %zmm6, %zmm11
	vpslld	$9, %zmm6, %zmm6
	vpsrld	$11, %zmm7, %zmm12
	vpslld	$9, %zmm7, %zmm7
	vcvtdq2ps	%zmm11, %zmm11
	vpandd	%zmm13, %zmm6, %zmm6
	vpandd	%zmm13, %zmm7, %zmm7
	vbroadcastss	.LCPI19_25(%rip), %zmm13 # zmm13 = [7.62939453E-6,7.62939453E-6,7.62939453E-6,7.62939453E-6,7.62939453E-6,7.62939453E-6,7.62939453E-6,7.62939453E-6,7.62939453E-6,7.62939453E-6,7.62939453E-6,7.62939453E-6,7.62939453E-6,7.62939453E-6,7.62939453E-6,7.62939453E-6]
	vpternlogd	$248, %zmm29, %zmm8, %zmm6 # zmm6 = zmm6 | (zmm8 & zmm29)
	vcvtdq2ps	%zmm12, %zmm8
	vbroadcastss	.LCPI19_26(%rip), %zmm12 # zmm12 = [7.27595761E-12,7.27595761E-12,7.27595761E-12,7.27595761E-12,7.27595761E-12,7.27595761E-12,7.27595761E-12,7.27595761E-12,7.27595761E-12,7.27595761E-12,7.27595761E-12,7.27595761E-12,7.27595761E-12,7.27595761E-12,7.27595761E-12,7.27595761E-12]
	vpternlogd	$248, %zmm29, %zmm10, %zmm7 # zmm7 = zmm7 | (zmm10 & zmm29)
	vcvtdq2ps	%zmm7, %zmm7
	vcvtdq2ps	%zmm6, %zmm6
	vmulps	%zmm13, %zmm8, %zmm8
	vmulps	%zmm13, %zmm11, %zmm10
	vmulps	%zmm12, %zmm7, %zmm7
	vmulps	%zmm12, %zmm6, %zmm6
	vaddps	%zmm7, %zmm8, %zmm9
	vaddps	%zmm6, %zmm10, %zmm11
	vsubps	%zmm8, %zmm9, %zmm8
	vsubps	%zmm10, %zmm11, %zmm10
	vcmpltps	%zmm8, %zmm7, %k0
	vcmpltps	%zmm10, %zmm6, %k1
	vpbroadcastd	.LCPI19_0(%rip), %zmm10 # zmm10 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vpmovm2d	%k0, %zmm7
	vpaddd	%zmm9, %zmm7, %zmm7
	vpbroadcastd	.LCPI19_27(%rip), %zmm9 # zmm9 = [2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648]
	vpmovm2d	%k1, %zmm6
	vpaddd	%zmm11, %zmm6, %zmm6
	vpternlogd	$72, %zmm3, %zmm9, %zmm4 # zmm4 = zmm9 & (zmm4 ^ zmm3)
	vpternlogd	$72, %zmm1, %zmm9, %zmm5 # zmm5 = zmm9 & (zmm5 ^ zmm1)
	vpbroadcastd	.LCPI19_28(%rip), %zmm9 # zmm9 = [2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040]
	vpandd	%zmm10, %zmm1, %zmm1
	vpandd	%zmm10, %zmm3, %zmm3
	vpcmpgtd	%zmm1, %zmm9, %k2
	vpbroadcastd	.LCPI19_29(%rip), %zmm1 # zmm1 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vpcmpgtd	%zmm3, %zmm9, %k1
	vmovdqa64	%zmm1, %zmm3
	vpord	%zmm5, %zmm6, %zmm3 {%k2}
	vpord	%zmm4, %zmm7, %zmm1 {%k1}
	#ARITH_FENCE
	vcmpunordps	%zmm2, %zmm1, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm2, %zmm3, %k1
	vmovaps	%zmm0, %zmm1 {%k2}
	vmovaps	%zmm0, %zmm3 {%k1}
	vmovups	%zmm3, 64(%rax)
	vmovups	%zmm1, (%rax)
	vzeroupper
	retq
.Lfunc_end19:
	.size	k19.block, .Lfunc_end19-k19.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k20.block
.LCPI20_0:
	.long	0x7fffffff                      # float NaN
.LCPI20_1:
	.long	3296722944                      # 0xc4800000
.LCPI20_2:
	.long	4294574080                      # 0xfffa0000
.LCPI20_3:
	.long	4293263360                      # 0xffe60000
.LCPI20_4:
	.long	4289069056                      # 0xffa60000
.LCPI20_5:
	.long	4279631872                      # 0xff160000
.LCPI20_6:
	.long	4290117632                      # 0xffb60000
.LCPI20_11:
	.long	32                              # 0x20
.LCPI20_16:
	.short	65535                           # 0xffff
	.short	0                               # 0x0
.LCPI20_17:
	.long	524280                          # 0x7fff8
.LCPI20_18:
	.long	7                               # 0x7
.LCPI20_19:
	.long	4294967288                      # 0xfffffff8
.LCPI20_20:
	.long	32640                           # 0x7f80
.LCPI20_22:
	.short	768                             # 0x300
	.short	3072                            # 0xc00
.LCPI20_23:
	.short	384                             # 0x180
	.short	480                             # 0x1e0
.LCPI20_24:
	.short	12288                           # 0x3000
	.short	16384                           # 0x4000
.LCPI20_25:
	.short	504                             # 0x1f8
	.short	508                             # 0x1fc
.LCPI20_27:
	.byte	255                             # 0xff
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	0                               # 0x0
.LCPI20_28:
	.long	511                             # 0x1ff
.LCPI20_29:
	.long	3758096384                      # 0xe0000000
.LCPI20_30:
	.long	1048064                         # 0xffe00
.LCPI20_31:
	.long	0x36000000                      # float 1.90734863E-6
.LCPI20_32:
	.long	0x2c000000                      # float 1.8189894E-12
.LCPI20_33:
	.long	0x3b800000                      # float 0.00390625
.LCPI20_34:
	.long	0x41000000                      # float 8
.LCPI20_35:
	.long	0x3f800000                      # float 1
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI20_7:
	.long	588157952                       # 0x230e9400
	.long	674650624                       # 0x28365a00
	.long	748478976                       # 0x2c9ce200
	.long	810422784                       # 0x304e1200
	.long	861646336                       # 0x335bae00
	.long	903504384                       # 0x35da6200
	.long	937372932                       # 0x37df2d04
	.long	964560896                       # 0x397e0800
	.long	986247424                       # 0x3ac8f100
	.long	1003458048                      # 0x3bcf8e00
	.long	1017061120                      # 0x3c9f1f00
	.long	1027778562                      # 0x3d42a802
	.long	1036202054                      # 0x3dc33046
	.long	1042809154                      # 0x3e280142
	.long	1047982914                      # 0x3e76f342
	.long	1052030022                      # 0x3eb4b446
.LCPI20_8:
	.long	4291821568                      # 0xffd00000
	.long	1048454                         # 0xfff86
	.long	9435908                         # 0x8ffb04
	.long	26203524                        # 0x18fd584
	.long	42954882                        # 0x28f7082
	.long	59681536                        # 0x38eab00
	.long	93029120                        # 0x58b8300
	.long	126183040                       # 0x7856680
	.long	159079808                       # 0x97b5d80
	.long	191659776                       # 0xb6c7f00
	.long	223864836                       # 0xd57e804
	.long	255638528                       # 0xf3cbc00
	.long	317690624                       # 0x12ef9300
	.long	377442308                       # 0x167f5004
	.long	434579460                       # 0x19e72804
	.long	488851968                       # 0x1d234a00
.LCPI20_9:
	.long	1066396932                      # 0x3f8fed04
	.long	1066400000                      # 0x3f8ff900
	.long	1066401028                      # 0x3f8ffd04
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
.LCPI20_10:
	.long	1055192387                      # 0x3ee4f543
	.long	1057661889                      # 0x3f0aa3c1
	.long	1059588935                      # 0x3f280b47
	.long	1061092226                      # 0x3f3efb82
	.long	1062264452                      # 0x3f50de84
	.long	1063178247                      # 0x3f5ed007
	.long	1063890501                      # 0x3f69ae45
	.long	1064445443                      # 0x3f722603
	.long	1064877895                      # 0x3f78bf47
	.long	1065214784                      # 0x3f7de340
	.long	1065477249                      # 0x3f81e481
	.long	1065683972                      # 0x3f850c04
	.long	1066137604                      # 0x3f8bf804
	.long	1066304516                      # 0x3f8e8404
	.long	1066365956                      # 0x3f8f7404
	.long	1066388736                      # 0x3f8fcd00
.LCPI20_12:
	.long	2973680768                      # 0xb13ec480
	.long	2560081072                      # 0x9897bcb0
	.long	2163453240                      # 0x80f3ad38
	.long	1799723388                      # 0x6b45997c
	.long	1477936248                      # 0x58178478
	.long	1200451488                      # 0x478d6fa0
	.long	966679692                       # 0x399e5c8c
	.long	773016488                       # 0x2e134ba8
	.long	614743368                       # 0x24a43d48
	.long	486617376                       # 0x1d013120
	.long	383919924                       # 0x16e22734
	.long	302063397                       # 0x12011f25
	.long	237050007                       # 0xe211897
	.long	185733973                       # 0xb121355
	.long	145362740                       # 0x8aa0f34
	.long	113576935                       # 0x6c50be7
.LCPI20_13:
	.long	134217729                       # 0x8000001
	.long	268369926                       # 0xfff0006
	.long	536739892                       # 0x1ffe0034
	.long	536346706                       # 0x1ff80052
	.long	535691374                       # 0x1fee006e
	.long	1069744764                      # 0x3fc3027c
	.long	1064567672                      # 0x3f740378
	.long	1057293406                      # 0x3f05045e
	.long	1048118600                      # 0x3e790548
	.long	1037043244                      # 0x3dd0062c
	.long	1024067318                      # 0x3d0a06f6
	.long	2019696724                      # 0x78622054
	.long	1951671728                      # 0x745425b0
	.long	1872439800                      # 0x6f9b29f8
	.long	1784229176                      # 0x6a592d38
	.long	3379806352                      # 0xc973c090
.LCPI20_14:
	.long	131088                          # 0x20010
	.long	65544                           # 0x10008
	.long	4                               # 0x4
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.long	0                               # 0x0
.LCPI20_15:
	.long	88738132                        # 0x54a0954
	.long	69273419                        # 0x421074b
	.long	54003124                        # 0x33805b4
	.long	42140787                        # 0x2830473
	.long	32834425                        # 0x1f50379
	.long	25559733                        # 0x18602b5
	.long	19923485                        # 0x130021d
	.long	15532453                        # 0xed01a5
	.long	12058951                        # 0xb80147
	.long	9437438                         # 0x9000fe
	.long	7340229                         # 0x7000c5
	.long	21563096                        # 0x14906d8
	.long	7930504                         # 0x790288
	.long	2883816                         # 0x2c00e8
	.long	1048664                         # 0x100058
	.long	393248                          # 0x60020
.LCPI20_21:
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
.LCPI20_26:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI20_36:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.text
	.p2align	4
	.type	k20.block,@function
k20.block:                              # @k20.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI20_0(%rip), %zmm1  # zmm1 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vpbroadcastd	.LCPI20_1(%rip), %zmm5  # zmm5 = [3296722944,3296722944,3296722944,3296722944,3296722944,3296722944,3296722944,3296722944,3296722944,3296722944,3296722944,3296722944,3296722944,3296722944,3296722944,3296722944]
	vpbroadcastd	.LCPI20_2(%rip), %zmm11 # zmm11 = [4294574080,4294574080,4294574080,4294574080,4294574080,4294574080,4294574080,4294574080,4294574080,4294574080,4294574080,4294574080,4294574080,4294574080,4294574080,4294574080]
	vpbroadcastd	.LCPI20_3(%rip), %zmm12 # zmm12 = [4293263360,4293263360,4293263360,4293263360,4293263360,4293263360,4293263360,4293263360,4293263360,4293263360,4293263360,4293263360,4293263360,4293263360,4293263360,4293263360]
	vpbroadcastd	.LCPI20_4(%rip), %zmm13 # zmm13 = [4289069056,4289069056,4289069056,4289069056,4289069056,4289069056,4289069056,4289069056,4289069056,4289069056,4289069056,4289069056,4289069056,4289069056,4289069056,4289069056]
	vmovdqa64	.LCPI20_7(%rip), %zmm16 # zmm16 = [588157952,674650624,748478976,810422784,861646336,903504384,937372932,964560896,986247424,1003458048,1017061120,1027778562,1036202054,1042809154,1047982914,1052030022]
	vpbroadcastd	.LCPI20_11(%rip), %zmm15 # zmm15 = [32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32]
	vpbroadcastd	.LCPI20_20(%rip), %zmm25 # zmm25 = [32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640]
	vpbroadcastd	.LCPI20_24(%rip), %zmm17 # zmm17 = [12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384]
	vpbroadcastd	.LCPI20_25(%rip), %zmm18 # zmm18 = [504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508]
	vbroadcasti32x4	.LCPI20_36(%rip), %zmm19 # zmm19 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
                                        # zmm19 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm3
	vmovdqu64	1088(%rax), %zmm4
	vpandd	%zmm1, %zmm4, %zmm2
	vpandd	%zmm1, %zmm3, %zmm0
	vpaddd	%zmm5, %zmm2, %zmm6
	vpaddd	%zmm5, %zmm0, %zmm5
	vpsrad	$5, %zmm6, %zmm9
	vpsrad	$5, %zmm5, %zmm10
	vpsrad	$6, %zmm5, %zmm7
	vpsrad	$6, %zmm6, %zmm8
	vpaddd	%zmm11, %zmm10, %zmm10
	vpaddd	%zmm11, %zmm9, %zmm9
	vpsrad	$3, %zmm6, %zmm11
	vpmaxsd	%zmm10, %zmm7, %zmm7
	vpsrad	$4, %zmm5, %zmm10
	vpmaxsd	%zmm9, %zmm8, %zmm8
	vpsrad	$4, %zmm6, %zmm9
	vpsrad	$2, %zmm6, %zmm6
	vpaddd	%zmm12, %zmm10, %zmm10
	vpaddd	%zmm12, %zmm9, %zmm9
	vpsrad	$3, %zmm5, %zmm12
	vpsrad	$2, %zmm5, %zmm5
	vpaddd	%zmm13, %zmm12, %zmm14
	vpaddd	%zmm13, %zmm11, %zmm13
	vpmaxsd	%zmm14, %zmm10, %zmm10
	vpmaxsd	%zmm13, %zmm9, %zmm9
	vmovdqa64	.LCPI20_10(%rip), %zmm13 # zmm13 = [1055192387,1057661889,1059588935,1061092226,1062264452,1063178247,1063890501,1064445443,1064877895,1065214784,1065477249,1065683972,1066137604,1066304516,1066365956,1066388736]
	vpmaxsd	%zmm10, %zmm7, %zmm7
	vpbroadcastd	.LCPI20_5(%rip), %zmm10 # zmm10 = [4279631872,4279631872,4279631872,4279631872,4279631872,4279631872,4279631872,4279631872,4279631872,4279631872,4279631872,4279631872,4279631872,4279631872,4279631872,4279631872]
	vpmaxsd	%zmm9, %zmm8, %zmm8
	vmovdqa64	%zmm13, %zmm14
	vpaddd	%zmm10, %zmm6, %zmm6
	vpaddd	%zmm10, %zmm5, %zmm9
	vpbroadcastd	.LCPI20_6(%rip), %zmm10 # zmm10 = [4290117632,4290117632,4290117632,4290117632,4290117632,4290117632,4290117632,4290117632,4290117632,4290117632,4290117632,4290117632,4290117632,4290117632,4290117632,4290117632]
	vpaddd	%zmm10, %zmm11, %zmm11
	vpminsd	%zmm11, %zmm6, %zmm5
	vpmaxsd	%zmm5, %zmm8, %zmm5
	vpaddd	%zmm10, %zmm12, %zmm8
	vmovdqa64	.LCPI20_8(%rip), %zmm10 # zmm10 = [4291821568,1048454,9435908,26203524,42954882,59681536,93029120,126183040,159079808,191659776,223864836,255638528,317690624,377442308,434579460,488851968]
	vmovdqa64	.LCPI20_9(%rip), %zmm12 # zmm12 = [1066396932,1066400000,1066401028,0,0,0,0,0,0,0,0,0,0,0,0,0]
	vpminsd	%zmm8, %zmm9, %zmm6
	vmovdqa64	.LCPI20_12(%rip), %zmm9 # zmm9 = [2973680768,2560081072,2163453240,1799723388,1477936248,1200451488,966679692,773016488,614743368,486617376,383919924,302063397,237050007,185733973,145362740,113576935]
	vpsrld	$2, %zmm5, %zmm20
	vpmaxsd	%zmm6, %zmm7, %zmm6
	vpsrld	$17, %zmm5, %zmm7
	vpandd	%zmm25, %zmm20, %zmm20
	vpsrld	$17, %zmm6, %zmm8
	vptestnmd	%zmm15, %zmm7, %k2
	vpaddd	%zmm20, %zmm20, %zmm23
	vptestnmd	%zmm15, %zmm8, %k1
	vmovdqa64	.LCPI20_15(%rip), %zmm15 # zmm15 = [88738132,69273419,54003124,42140787,32834425,25559733,19923485,15532453,12058951,9437438,7340229,21563096,7930504,2883816,1048664,393248]
	vmovdqa64	%zmm10, %zmm11
	vpermt2d	%zmm16, %zmm8, %zmm11
	vpermt2d	%zmm12, %zmm8, %zmm14
	vpermt2d	%zmm16, %zmm7, %zmm10
	vpermt2d	%zmm12, %zmm7, %zmm13
	vmovdqa64	.LCPI20_13(%rip), %zmm16 # zmm16 = [134217729,268369926,536739892,536346706,535691374,1069744764,1064567672,1057293406,1048118600,1037043244,1024067318,2019696724,1951671728,1872439800,1784229176,3379806352]
	vmovdqa64	.LCPI20_14(%rip), %zmm12 # zmm12 = [131088,65544,4,0,0,0,0,0,0,0,0,0,0,0,0,0]
	vmovdqa32	%zmm11, %zmm14 {%k1}
	vmovdqa32	%zmm10, %zmm13 {%k2}
	vmovdqa64	%zmm16, %zmm11
	vpermt2d	%zmm9, %zmm8, %zmm11
	vpermi2d	%zmm12, %zmm15, %zmm8
	vpermt2d	%zmm12, %zmm7, %zmm15
	vpermt2d	%zmm9, %zmm7, %zmm16
	vpbroadcastd	.LCPI20_16(%rip), %zmm7 # zmm7 = [65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0]
	vpbroadcastd	.LCPI20_18(%rip), %zmm12 # zmm12 = [7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7]
	vmovdqa32	%zmm16, %zmm15 {%k2}
	vmovdqa32	%zmm11, %zmm8 {%k1}
	vpbroadcastd	.LCPI20_23(%rip), %zmm16 # zmm16 = [384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480]
	vpandq	%zmm7, %zmm8, %zmm9
	vpandq	%zmm7, %zmm15, %zmm10
	vpsrld	$13, %zmm15, %zmm7
	vpbroadcastd	.LCPI20_17(%rip), %zmm15 # zmm15 = [524280,524280,524280,524280,524280,524280,524280,524280,524280,524280,524280,524280,524280,524280,524280,524280]
	vpsrld	$13, %zmm8, %zmm8
	vpandd	%zmm15, %zmm8, %zmm8
	vpandd	%zmm15, %zmm7, %zmm7
	vpbroadcastd	.LCPI20_19(%rip), %zmm15 # zmm15 = [4294967288,4294967288,4294967288,4294967288,4294967288,4294967288,4294967288,4294967288,4294967288,4294967288,4294967288,4294967288,4294967288,4294967288,4294967288,4294967288]
	vpternlogd	$248, %zmm12, %zmm13, %zmm7 # zmm7 = zmm7 | (zmm13 & zmm12)
	vpternlogd	$248, %zmm12, %zmm14, %zmm8 # zmm8 = zmm8 | (zmm14 & zmm12)
	vpandd	%zmm15, %zmm14, %zmm12
	vmovdqa64	.LCPI20_21(%rip), %zmm14 # zmm14 = [0,1,0,1,4,5,4,5,8,9,8,9,12,13,12,13,16,17,16,17,20,21,20,21,24,25,24,25,28,29,28,29,32,33,32,33,36,37,36,37,40,41,40,41,44,45,44,45,48,49,48,49,52,53,52,53,56,57,56,57,60,61,60,61]
	vpandd	%zmm15, %zmm13, %zmm11
	vpbroadcastd	.LCPI20_22(%rip), %zmm15 # zmm15 = [768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072]
	vpshufb	%zmm14, %zmm20, %zmm21
	vpshufb	%zmm14, %zmm5, %zmm22
	vpmulhuw	%zmm23, %zmm20, %zmm20
	vpandq	%zmm15, %zmm21, %zmm23
	vpandq	%zmm16, %zmm22, %zmm24
	vpandq	%zmm17, %zmm21, %zmm21
	vpandq	%zmm18, %zmm22, %zmm22
	vpmulhuw	%zmm24, %zmm23, %zmm23
	vpmulhuw	%zmm22, %zmm21, %zmm21
	vpaddw	%zmm20, %zmm23, %zmm20
	vpaddw	%zmm21, %zmm20, %zmm20
	vpsrld	$2, %zmm6, %zmm21
	vpmaddwd	%zmm19, %zmm20, %zmm20
	vpandd	%zmm25, %zmm21, %zmm13
	vpaddd	%zmm13, %zmm13, %zmm21
	vpmulld	%zmm20, %zmm10, %zmm10
	vpshufb	%zmm14, %zmm13, %zmm20
	vpshufb	%zmm14, %zmm6, %zmm14
	vpmulhuw	%zmm21, %zmm13, %zmm13
	vpandq	%zmm16, %zmm14, %zmm16
	vpandq	%zmm15, %zmm20, %zmm15
	vpandq	%zmm17, %zmm20, %zmm17
	vpandq	%zmm18, %zmm14, %zmm14
	vpmulhuw	%zmm16, %zmm15, %zmm15
	vpmulhuw	%zmm14, %zmm17, %zmm14
	vpbroadcastd	.LCPI20_27(%rip), %zmm16 # zmm16 = [255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0]
	vpbroadcastd	.LCPI20_28(%rip), %zmm17 # zmm17 = [511,511,511,511,511,511,511,511,511,511,511,511,511,511,511,511]
	vpaddd	%zmm10, %zmm10, %zmm10
	vpaddw	%zmm13, %zmm15, %zmm13
	vpaddw	%zmm14, %zmm13, %zmm13
	vpsrld	$9, %zmm5, %zmm14
	vpmaddwd	%zmm19, %zmm13, %zmm13
	vpmulld	%zmm13, %zmm9, %zmm9
	vpsrld	$9, %zmm6, %zmm13
	vpandd	%zmm17, %zmm5, %zmm5
	vpandd	%zmm16, %zmm14, %zmm14
	vpandd	%zmm17, %zmm6, %zmm6
	vpandd	%zmm16, %zmm13, %zmm13
	vpbroadcastd	.LCPI20_29(%rip), %zmm16 # zmm16 = [3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384,3758096384]
	vpmulld	%zmm5, %zmm7, %zmm5
	vpmulld	%zmm14, %zmm7, %zmm7
	vpmulld	%zmm6, %zmm8, %zmm6
	vpmulld	%zmm13, %zmm8, %zmm8
	vpaddd	%zmm9, %zmm9, %zmm9
	vpaddd	%zmm11, %zmm7, %zmm7
	vpbroadcastd	.LCPI20_30(%rip), %zmm11 # zmm11 = [1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064,1048064]
	vpsubd	%zmm10, %zmm5, %zmm5
	vpsubd	%zmm9, %zmm6, %zmm6
	vpaddd	%zmm12, %zmm8, %zmm8
	vpaddd	%zmm16, %zmm5, %zmm9
	vpaddd	%zmm16, %zmm6, %zmm10
	vpsrld	$9, %zmm9, %zmm9
	vpsrld	$9, %zmm10, %zmm10
	vpaddd	%zmm9, %zmm7, %zmm7
	vpaddd	%zmm10, %zmm8, %zmm8
	vpsrld	$11, %zmm7, %zmm9
	vpslld	$9, %zmm7, %zmm7
	vpsrld	$11, %zmm8, %zmm10
	vpslld	$9, %zmm8, %zmm8
	vpandd	%zmm11, %zmm7, %zmm7
	vpandd	%zmm11, %zmm8, %zmm8
	vbroadcastss	.LCPI20_31(%rip), %zmm11 # zmm11 = [1.90734863E-6,1.90734863E-6,1.90734863E-6,1.90734863E-6,1.90734863E-6,1.90734863E-6,1.90734863E-6,1.90734863E-6,1.90734863E-6,1.90734863E-6,1.90734863E-6,1.90734863E-6,1.90734863E-6,1.90734863E-6,1.90734863E-6,1.90734863E-6]
	vcvtdq2ps	%zmm9, %zmm9
	vpternlogd	$248, %zmm17, %zmm5, %zmm7 # zmm7 = zmm7 | (zmm5 & zmm17)
	vcvtdq2ps	%zmm10, %zmm5
	vbroadcastss	.LCPI20_32(%rip), %zmm10 # zmm10 = [1.8189894E-12,1.8189894E-12,1.8189894E-12,1.8189894E-12,1.8189894E-12,1.8189894E-12,1.8189894E-12,1.8189894E-12,1.8189894E-12,1.8189894E-12,1.8189894E-12,1.8189894E-12,1.8189894E-12,1.8189894E-12,1.8189894E-12,1.8189894E-12]
	vpternlogd	$248, %zmm17, %zmm6, %zmm8 # zmm8 = zmm8 | (zmm6 & zmm17)
	vcvtdq2ps	%zmm8, %zmm8
	vcvtdq2ps	%zmm7, %zmm7
	vmulps	%zmm11, %zmm5, %zmm5
	vmulps	%zmm11, %zmm9, %zmm6
	vmulps	%zmm10, %zmm8, %zmm8
	vmulps	%zmm10, %zmm7, %zmm7
	vaddps	%zmm8, %zmm5, %zmm9
	vaddps	%zmm7, %zmm6, %zmm10
	vsubps	%zmm5, %zmm9, %zmm5
	vsubps	%zmm6, %zmm10, %zmm6
	vcmpltps	%zmm5, %zmm8, %k0
	vcmpltps	%zmm6, %zmm7, %k1
	vbroadcastss	.LCPI20_34(%rip), %zmm8 # zmm8 = [8.0E+0,8.0E+0,8.0E+0,8.0E+0,8.0E+0,8.0E+0,8.0E+0,8.0E+0,8.0E+0,8.0E+0,8.0E+0,8.0E+0,8.0E+0,8.0E+0,8.0E+0,8.0E+0]
	vbroadcastss	.LCPI20_35(%rip), %zmm7 # zmm7 = [1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0]
	vpmovm2d	%k0, %zmm6
	vpaddd	%zmm9, %zmm6, %zmm6
	vbroadcastss	.LCPI20_33(%rip), %zmm9 # zmm9 = [3.90625E-3,3.90625E-3,3.90625E-3,3.90625E-3,3.90625E-3,3.90625E-3,3.90625E-3,3.90625E-3,3.90625E-3,3.90625E-3,3.90625E-3,3.90625E-3,3.90625E-3,3.90625E-3,3.90625E-3,3.90625E-3]
	vpmovm2d	%k1, %zmm5
	vpaddd	%zmm10, %zmm5, %zmm5
	vcmpleps	%zmm2, %zmm8, %k3
	vcmpleps	%zmm2, %zmm9, %k2
	vcmpleps	%zmm0, %zmm9, %k1
	vmovaps	%zmm5, %zmm2 {%k2}
	vcmpleps	%zmm0, %zmm8, %k2
	vmovaps	%zmm6, %zmm0 {%k1}
	vpbroadcastd	.LCPI20_0(%rip), %zmm6  # zmm6 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vmovaps	%zmm7, %zmm2 {%k3}
	vmovaps	%zmm7, %zmm0 {%k2}
	vpternlogd	$226, %zmm3, %zmm6, %zmm0 # zmm0 = zmm3 ^ (zmm6 & (zmm0 ^ zmm3))
	vpternlogd	$226, %zmm4, %zmm6, %zmm2 # zmm2 = zmm4 ^ (zmm6 & (zmm2 ^ zmm4))
	vpxor	%xmm3, %xmm3, %xmm3
	#ARITH_FENCE
	vcmpunordps	%zmm3, %zmm0, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm3, %zmm2, %k1
	vmovaps	%zmm1, %zmm0 {%k2}
	vmovaps	%zmm1, %zmm2 {%k1}
	vmovups	%zmm2, 64(%rax)
	vmovups	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end20:
	.size	k20.block, .Lfunc_end20-k20.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k21.block
.LCPI21_0:
	.long	0x7fffffff                      # float NaN
.LCPI21_1:
	.long	0x00800000                      # float 1.17549435E-38
.LCPI21_2:
	.long	0x4b800000                      # float 16777216
.LCPI21_3:
	.long	0x3f800000                      # float 1
.LCPI21_4:
	.long	2139095040                      # 0x7f800000
.LCPI21_5:
	.long	2139095041                      # 0x7f800001
.LCPI21_10:
	.long	32                              # 0x20
.LCPI21_15:
	.long	64                              # 0x40
.LCPI21_24:
	.long	32767                           # 0x7fff
.LCPI21_26:
	.long	510                             # 0x1fe
.LCPI21_27:
	.long	32640                           # 0x7f80
.LCPI21_29:
	.short	768                             # 0x300
	.short	3072                            # 0xc00
.LCPI21_30:
	.short	384                             # 0x180
	.short	480                             # 0x1e0
.LCPI21_31:
	.short	12288                           # 0x3000
	.short	16384                           # 0x4000
.LCPI21_32:
	.short	504                             # 0x1f8
	.short	508                             # 0x1fc
.LCPI21_34:
	.long	3758133198                      # 0xe0008fce
.LCPI21_35:
	.long	2113929216                      # 0x7e000000
.LCPI21_36:
	.long	2189426687                      # 0x827fffff
.LCPI21_37:
	.long	2147483648                      # 0x80000000
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI21_6:
	.long	1901534304                      # 0x71571c60
	.long	1888369664                      # 0x708e3c00
	.long	1875385344                      # 0x6fc81c00
	.long	1862577664                      # 0x6f04ae00
	.long	1849943072                      # 0x6e43e420
	.long	1837478112                      # 0x6d85b0e0
	.long	1825179296                      # 0x6cca06a0
	.long	1813043456                      # 0x6c10d900
	.long	1801067232                      # 0x6b5a1ae0
	.long	1789247616                      # 0x6aa5c080
	.long	1777581440                      # 0x69f3bd80
	.long	1766065792                      # 0x69440680
	.long	1754697856                      # 0x68969080
	.long	1743474656                      # 0x67eb4fe0
	.long	1732393568                      # 0x67423a60
	.long	1721451808                      # 0x669b4520
.LCPI21_7:
	.long	2140143552                      # 0x7f8fffc0
	.long	2123496448                      # 0x7e91fc00
	.long	2107105408                      # 0x7d97e080
	.long	2090964576                      # 0x7ca19660
	.long	2075068288                      # 0x7baf0780
	.long	2059411136                      # 0x7ac01ec0
	.long	2043987648                      # 0x79d4c6c0
	.long	2028792576                      # 0x78eceb00
	.long	2013820992                      # 0x78087840
	.long	1999068032                      # 0x77275b80
	.long	1984528864                      # 0x764981e0
	.long	1970198816                      # 0x756ed920
	.long	1956073568                      # 0x74975060
	.long	1942148672                      # 0x73c2d640
	.long	1928419872                      # 0x72f15a20
	.long	1914883072                      # 0x7222cc00
.LCPI21_8:
	.long	1554466272                      # 0x5ca745e0
	.long	1545642464                      # 0x5c20a1e0
	.long	1536917824                      # 0x5b9b8140
	.long	1528290752                      # 0x5b17ddc0
	.long	1519759456                      # 0x5a95b060
	.long	1511322432                      # 0x5a14f340
	.long	1502978112                      # 0x5995a040
	.long	1494724992                      # 0x5917b180
	.long	1486561632                      # 0x589b2160
	.long	1478486528                      # 0x581fea00
	.long	1470498176                      # 0x57a60580
	.long	1462595264                      # 0x572d6ec0
	.long	1454776480                      # 0x56b620a0
	.long	1447040448                      # 0x564015c0
	.long	1439385824                      # 0x55cb48e0
	.long	1431811296                      # 0x5557b4e0
.LCPI21_9:
	.long	1710646880                      # 0x65f66660
	.long	1699976160                      # 0x655393e0
	.long	1689437120                      # 0x64b2c3c0
	.long	1679027488                      # 0x6413ed20
	.long	1668744736                      # 0x63770620
	.long	1658586688                      # 0x62dc0640
	.long	1648550976                      # 0x6242e440
	.long	1638635488                      # 0x61ab97e0
	.long	1628837984                      # 0x61161860
	.long	1619156448                      # 0x60825de0
	.long	1609588832                      # 0x5ff06060
	.long	1600133120                      # 0x5f601800
	.long	1590787328                      # 0x5ed17d00
	.long	1581549600                      # 0x5e448820
	.long	1572418048                      # 0x5db93200
	.long	1563390848                      # 0x5d2f7380
.LCPI21_11:
	.long	1314188352                      # 0x4e54ec40
	.long	1307865280                      # 0x4df470c0
	.long	1301602400                      # 0x4d94e060
	.long	1295398880                      # 0x4d3637e0
	.long	1289253856                      # 0x4cd873e0
	.long	1283166560                      # 0x4c7b9160
	.long	1277136160                      # 0x4c1f8d20
	.long	1271161856                      # 0x4bc46400
	.long	1265242880                      # 0x4b6a1300
	.long	1259378464                      # 0x4b109720
	.long	1253567776                      # 0x4ab7ed20
	.long	1247810240                      # 0x4a6012c0
	.long	1242104992                      # 0x4a0904a0
	.long	1236451392                      # 0x49b2c040
	.long	1230848736                      # 0x495d42e0
	.long	1225296320                      # 0x490889c0
.LCPI21_12:
	.long	1424315712                      # 0x54e55540
	.long	1416897856                      # 0x54742540
	.long	1409556416                      # 0x54041fc0
	.long	1402290240                      # 0x53954040
	.long	1395098272                      # 0x532782a0
	.long	1387979264                      # 0x52bae200
	.long	1380932224                      # 0x524f5a80
	.long	1373956000                      # 0x51e4e7a0
	.long	1367049504                      # 0x517b8520
	.long	1360211744                      # 0x51132f20
	.long	1353441664                      # 0x50abe180
	.long	1346738304                      # 0x50459880
	.long	1340100704                      # 0x4fe05060
	.long	1333527808                      # 0x4f7c0500
	.long	1327018752                      # 0x4f18b300
	.long	1320572544                      # 0x4eb65680
.LCPI21_13:
	.long	1137984576                      # 0x43d44440
	.long	1133232192                      # 0x438bc040
	.long	1128519072                      # 0x4343d5a0
	.long	1123844800                      # 0x42fc82c0
	.long	1119208768                      # 0x42b5c540
	.long	1114610592                      # 0x426f9ba0
	.long	1110049856                      # 0x422a0440
	.long	1105525952                      # 0x41e4fcc0
	.long	1101038624                      # 0x41a08420
	.long	1096587328                      # 0x415c9840
	.long	1092171616                      # 0x41193760
	.long	1087791072                      # 0x40d65fe0
	.long	1083445312                      # 0x40941040
	.long	1079133920                      # 0x405246e0
	.long	1074856416                      # 0x401101e0
	.long	1070612512                      # 0x3fd04020
.LCPI21_14:
	.long	1219793472                      # 0x48b49240
	.long	1214339552                      # 0x486159e0
	.long	1208933920                      # 0x480ede20
	.long	1203575840                      # 0x47bd1c20
	.long	1198264832                      # 0x476c1200
	.long	1193000160                      # 0x471bbce0
	.long	1187781280                      # 0x46cc1aa0
	.long	1182607616                      # 0x467d2900
	.long	1177478528                      # 0x462ee580
	.long	1172393440                      # 0x45e14de0
	.long	1167351872                      # 0x45946040
	.long	1162353184                      # 0x45481a20
	.long	1157396864                      # 0x44fc7980
	.long	1152482368                      # 0x44b17c40
	.long	1147609152                      # 0x44672040
	.long	1142776736                      # 0x441d63a0
.LCPI21_16:
	.long	1696728462                      # 0x6522058e
	.long	1673397616                      # 0x63be0570
	.long	1650558292                      # 0x62618554
	.long	1628177722                      # 0x610c053a
	.long	1606255904                      # 0x5fbd8520
	.long	1584760068                      # 0x5e758504
	.long	1563722990                      # 0x5d3484ee
	.long	1543079124                      # 0x5bf984d4
	.long	1522828474                      # 0x5ac484ba
	.long	1503003812                      # 0x599604a4
	.long	1483539596                      # 0x586d048c
	.long	1464468600                      # 0x574a0478
	.long	1445758050                      # 0x562c8462
	.long	1427375178                      # 0x5514044a
	.long	1409385528                      # 0x54018438
	.long	1391690786                      # 0x52f38422
.LCPI21_17:
	.long	2147420138                      # 0x7fff07ea
	.long	2114258874                      # 0x7e0507ba
	.long	2081851276                      # 0x7c16878c
	.long	2050197346                      # 0x7a338762
	.long	2019231542                      # 0x785b0736
	.long	1988986636                      # 0x768d870c
	.long	1959429862                      # 0x74ca86e6
	.long	1930495678                      # 0x731106be
	.long	1902216858                      # 0x7161869a
	.long	1874560630                      # 0x6fbb8676
	.long	1847494226                      # 0x6e1e8652
	.long	1820984878                      # 0x6c8a062e
	.long	1795065356                      # 0x6afe860c
	.long	1769702892                      # 0x697b85ec
	.long	1744864716                      # 0x680085cc
	.long	1720550830                      # 0x668d85ae
.LCPI21_18:
	.long	1135837964                      # 0x43b3830c
	.long	1123025662                      # 0x42f002fe
	.long	1110442738                      # 0x423002f2
	.long	1098089190                      # 0x417382e6
	.long	1085932252                      # 0x40ba02dc
	.long	1073939148                      # 0x400302cc
	.long	1062175426                      # 0x3f4f82c2
	.long	1050608312                      # 0x3e9f02b8
	.long	1039205034                      # 0x3df102aa
	.long	1028031138                      # 0x3d4682a2
	.long	1016988310                      # 0x3c9e0296
	.long	1006142092                      # 0x3bf8828c
	.long	995459712                       # 0x3b558280
	.long	984973944                       # 0x3ab58278
	.long	974619244                       # 0x3a17826c
	.long	964428386                       # 0x397c0262
.LCPI21_19:
	.long	1374356494                      # 0x51eb040e
	.long	1357349884                      # 0x50e783fc
	.long	1340638186                      # 0x4fe883ea
	.long	1324221396                      # 0x4eee03d4
	.long	1308132292                      # 0x4df883c4
	.long	1292338100                      # 0x4d0783b4
	.long	1276806050                      # 0x4c1a83a2
	.long	1261568914                      # 0x4b320392
	.long	1246593922                      # 0x4a4d8382
	.long	1231881074                      # 0x496d0372
	.long	1217430370                      # 0x48908362
	.long	1203241812                      # 0x47b80354
	.long	1189282628                      # 0x46e30344
	.long	1175585592                      # 0x46120338
	.long	1162085158                      # 0x45440326
	.long	1148846874                      # 0x447a031a
.LCPI21_20:
	.long	813236698                       # 0x307901da
	.long	805470674                       # 0x300281d2
	.long	797835726                       # 0x2f8e01ce
	.long	790266308                       # 0x2f1a81c4
	.long	782827966                       # 0x2ea901be
	.long	775520700                       # 0x2e3981bc
	.long	768278964                       # 0x2dcb01b4
	.long	761135532                       # 0x2d5e01ac
	.long	754123176                       # 0x2cf301a8
	.long	747176352                       # 0x2c8901a0
	.long	740327834                       # 0x2c20819a
	.long	733610392                       # 0x2bba0198
	.long	726925710                       # 0x2b54018e
	.long	720372106                       # 0x2af0018a
	.long	713916808                       # 0x2a8d8188
	.long	707527042                       # 0x2a2c0182
.LCPI21_21:
	.long	954434140                       # 0x38e3825c
	.long	944570962                       # 0x384d0252
	.long	934838854                       # 0x37b88246
	.long	925270590                       # 0x3726823e
	.long	915866166                       # 0x36970236
	.long	906592814                       # 0x3609822e
	.long	897450532                       # 0x357e0224
	.long	888472094                       # 0x34f5021e
	.long	879591956                       # 0x346d8214
	.long	870875662                       # 0x33e8820e
	.long	862257668                       # 0x33650204
	.long	853803520                       # 0x32e40200
	.long	845447670                       # 0x326481f6
	.long	837222896                       # 0x31e701f0
	.long	829096422                       # 0x316b01e6
	.long	821101024                       # 0x30f101e0
.LCPI21_22:
	.long	610828596                       # 0x24688134
	.long	605782322                       # 0x241b8132
	.long	600768812                       # 0x23cf012c
	.long	595853610                       # 0x2384012a
	.long	590971174                       # 0x23398126
	.long	586154274                       # 0x22f00122
	.long	581402910                       # 0x22a7811e
	.long	576717086                       # 0x2260011e
	.long	572064024                       # 0x22190118
	.long	567476500                       # 0x21d30114
	.long	562954514                       # 0x218e0112
	.long	558465294                       # 0x2149810e
	.long	554041610                       # 0x2106010a
	.long	549683464                       # 0x20c38108
	.long	545358086                       # 0x20818106
	.long	541098244                       # 0x20408104
.LCPI21_23:
	.long	701202810                       # 0x29cb817a
	.long	694976884                       # 0x296c8174
	.long	688849264                       # 0x290f0170
	.long	682787180                       # 0x28b2816c
	.long	676823400                       # 0x28578168
	.long	670925156                       # 0x27fd8164
	.long	665092446                       # 0x27a4815e
	.long	659358042                       # 0x274d015a
	.long	653689174                       # 0x26f68156
	.long	648085842                       # 0x26a10152
	.long	642548044                       # 0x264c814c
	.long	637108554                       # 0x25f9814a
	.long	631701826                       # 0x25a70142
	.long	626393408                       # 0x25560140
	.long	621150526                       # 0x2506013e
	.long	615940406                       # 0x24b68136
.LCPI21_25:
	.byte	1                               # 0x1
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	5                               # 0x5
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	9                               # 0x9
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	13                              # 0xd
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	17                              # 0x11
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	21                              # 0x15
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	25                              # 0x19
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	29                              # 0x1d
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	33                              # 0x21
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	37                              # 0x25
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	41                              # 0x29
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	45                              # 0x2d
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	49                              # 0x31
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	53                              # 0x35
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	57                              # 0x39
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	61                              # 0x3d
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
.LCPI21_28:
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
.LCPI21_33:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI21_38:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.text
	.p2align	4
	.type	k21.block,@function
k21.block:                              # @k21.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI21_0(%rip), %zmm0  # zmm0 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vbroadcastss	.LCPI21_1(%rip), %zmm5  # zmm5 = [1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38]
	vbroadcastss	.LCPI21_2(%rip), %zmm6  # zmm6 = [1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7]
	vbroadcastss	.LCPI21_3(%rip), %zmm7  # zmm7 = [1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0]
	vmovdqa64	.LCPI21_7(%rip), %zmm17 # zmm17 = [2140143552,2123496448,2107105408,2090964576,2075068288,2059411136,2043987648,2028792576,2013820992,1999068032,1984528864,1970198816,1956073568,1942148672,1928419872,1914883072]
	vmovdqa64	.LCPI21_9(%rip), %zmm19 # zmm19 = [1710646880,1699976160,1689437120,1679027488,1668744736,1658586688,1648550976,1638635488,1628837984,1619156448,1609588832,1600133120,1590787328,1581549600,1572418048,1563390848]
	vmovdqa64	.LCPI21_6(%rip), %zmm16 # zmm16 = [1901534304,1888369664,1875385344,1862577664,1849943072,1837478112,1825179296,1813043456,1801067232,1789247616,1777581440,1766065792,1754697856,1743474656,1732393568,1721451808]
	vmovdqa64	.LCPI21_8(%rip), %zmm18 # zmm18 = [1554466272,1545642464,1536917824,1528290752,1519759456,1511322432,1502978112,1494724992,1486561632,1478486528,1470498176,1462595264,1454776480,1447040448,1439385824,1431811296]
	vpbroadcastd	.LCPI21_10(%rip), %zmm21 # zmm21 = [32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32]
	vmovdqa64	.LCPI21_12(%rip), %zmm23 # zmm23 = [1424315712,1416897856,1409556416,1402290240,1395098272,1387979264,1380932224,1373956000,1367049504,1360211744,1353441664,1346738304,1340100704,1333527808,1327018752,1320572544]
	vmovdqa64	.LCPI21_11(%rip), %zmm22 # zmm22 = [1314188352,1307865280,1301602400,1295398880,1289253856,1283166560,1277136160,1271161856,1265242880,1259378464,1253567776,1247810240,1242104992,1236451392,1230848736,1225296320]
	vmovdqa64	.LCPI21_13(%rip), %zmm25 # zmm25 = [1137984576,1133232192,1128519072,1123844800,1119208768,1114610592,1110049856,1105525952,1101038624,1096587328,1092171616,1087791072,1083445312,1079133920,1074856416,1070612512]
	vpbroadcastd	.LCPI21_15(%rip), %zmm26 # zmm26 = [64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64]
	vmovdqa64	.LCPI21_19(%rip), %zmm27 # zmm27 = [1374356494,1357349884,1340638186,1324221396,1308132292,1292338100,1276806050,1261568914,1246593922,1231881074,1217430370,1203241812,1189282628,1175585592,1162085158,1148846874]
	vpbroadcastd	.LCPI21_30(%rip), %zmm28 # zmm28 = [384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480]
	vpbroadcastd	.LCPI21_31(%rip), %zmm31 # zmm31 = [12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384]
	vbroadcasti32x4	.LCPI21_38(%rip), %zmm30 # zmm30 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
                                        # zmm30 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	movq	(%rax), %rax
	vmovdqa64	%zmm17, %zmm11
	vmovdqa64	%zmm19, %zmm20
	vmovdqa64	%zmm23, %zmm24
	vmovups	2048(%rax), %zmm3
	vmovups	2112(%rax), %zmm4
	vandps	%zmm0, %zmm4, %zmm1
	vandps	%zmm0, %zmm3, %zmm2
	vcmpltps	%zmm5, %zmm2, %k1
	vcmpltps	%zmm5, %zmm1, %k2
	vblendmps	%zmm6, %zmm7, %zmm5 {%k2}
	vmovaps	%zmm6, %zmm7 {%k1}
	vmulps	%zmm7, %zmm3, %zmm3
	vxorps	%xmm6, %xmm6, %xmm6
	vmulps	1024(%rax), %zmm7, %zmm2
	vpbroadcastd	.LCPI21_4(%rip), %zmm7  # zmm7 = [2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040]
	vmulps	1088(%rax), %zmm5, %zmm1
	vmulps	%zmm5, %zmm4, %zmm4
	vpbroadcastd	.LCPI21_5(%rip), %zmm5  # zmm5 = [2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041]
	vpaddd	%zmm3, %zmm3, %zmm13
	vpsrld	$17, %zmm13, %zmm14
	vpaddd	%zmm4, %zmm4, %zmm10
	vpermt2d	%zmm16, %zmm14, %zmm11
	vpermt2d	%zmm18, %zmm14, %zmm20
	vptestnmd	%zmm21, %zmm14, %k1
	vpsrld	$17, %zmm10, %zmm15
	vpermt2d	%zmm22, %zmm14, %zmm24
	vptestnmd	%zmm26, %zmm14, %k3
	vpermt2d	%zmm16, %zmm15, %zmm17
	vpermt2d	%zmm22, %zmm15, %zmm23
	vpermt2d	%zmm18, %zmm15, %zmm19
	vptestnmd	%zmm21, %zmm15, %k2
	vptestnmd	%zmm26, %zmm15, %k4
	vmovdqa64	.LCPI21_16(%rip), %zmm16 # zmm16 = [1696728462,1673397616,1650558292,1628177722,1606255904,1584760068,1563722990,1543079124,1522828474,1503003812,1483539596,1464468600,1445758050,1427375178,1409385528,1391690786]
	vmovdqa64	.LCPI21_20(%rip), %zmm26 # zmm26 = [813236698,805470674,797835726,790266308,782827966,775520700,768278964,761135532,754123176,747176352,740327834,733610392,726925710,720372106,713916808,707527042]
	vmovdqa64	.LCPI21_21(%rip), %zmm22 # zmm22 = [954434140,944570962,934838854,925270590,915866166,906592814,897450532,888472094,879591956,870875662,862257668,853803520,845447670,837222896,829096422,821101024]
	vmovdqa64	%zmm27, %zmm21
	vpandd	%zmm7, %zmm4, %zmm8
	vpandd	%zmm7, %zmm3, %zmm9
	vmovdqa32	%zmm11, %zmm20 {%k1}
	vmovdqa64	.LCPI21_14(%rip), %zmm11 # zmm11 = [1219793472,1214339552,1208933920,1203575840,1198264832,1193000160,1187781280,1182607616,1177478528,1172393440,1167351872,1162353184,1157396864,1152482368,1147609152,1142776736]
	vmovdqa32	%zmm17, %zmm19 {%k2}
	vmovdqa64	.LCPI21_17(%rip), %zmm17 # zmm17 = [2147420138,2114258874,2081851276,2050197346,2019231542,1988986636,1959429862,1930495678,1902216858,1874560630,1847494226,1820984878,1795065356,1769702892,1744864716,1720550830]
	vmovdqa64	%zmm11, %zmm12
	vpermt2d	%zmm25, %zmm14, %zmm12
	vpermt2d	%zmm25, %zmm15, %zmm11
	vmovdqa64	.LCPI21_23(%rip), %zmm25 # zmm25 = [701202810,694976884,688849264,682787180,676823400,670925156,665092446,659358042,653689174,648085842,642548044,637108554,631701826,626393408,621150526,615940406]
	vmovdqa64	%zmm17, %zmm18
	vpermt2d	%zmm16, %zmm14, %zmm18
	vpermt2d	%zmm16, %zmm15, %zmm17
	vmovdqa32	%zmm24, %zmm12 {%k1}
	vmovdqa32	%zmm23, %zmm11 {%k2}
	vmovdqa32	%zmm19, %zmm11 {%k4}
	vmovdqa64	.LCPI21_18(%rip), %zmm19 # zmm19 = [1135837964,1123025662,1110442738,1098089190,1085932252,1073939148,1062175426,1050608312,1039205034,1028031138,1016988310,1006142092,995459712,984973944,974619244,964428386]
	vmovdqa64	.LCPI21_22(%rip), %zmm24 # zmm24 = [610828596,605782322,600768812,595853610,590971174,586154274,581402910,576717086,572064024,567476500,562954514,558465294,554041610,549683464,545358086,541098244]
	vmovdqa64	%zmm22, %zmm23
	vpermt2d	%zmm26, %zmm14, %zmm23
	vpermt2d	%zmm26, %zmm15, %zmm22
	vmovdqa32	%zmm20, %zmm12 {%k3}
	vpbroadcastd	.LCPI21_26(%rip), %zmm20 # zmm20 = [510,510,510,510,510,510,510,510,510,510,510,510,510,510,510,510]
	vpermt2d	%zmm19, %zmm14, %zmm21
	vpermi2d	%zmm24, %zmm25, %zmm14
	vpermt2d	%zmm19, %zmm15, %zmm27
	vpermt2d	%zmm24, %zmm15, %zmm25
	vmovdqa64	.LCPI21_28(%rip), %zmm24 # zmm24 = [0,1,0,1,4,5,4,5,8,9,8,9,12,13,12,13,16,17,16,17,20,21,20,21,24,25,24,25,28,29,28,29,32,33,32,33,36,37,36,37,40,41,40,41,44,45,44,45,48,49,48,49,52,53,52,53,56,57,56,57,60,61,60,61]
	vmovdqa32	%zmm23, %zmm14 {%k1}
	vpbroadcastd	.LCPI21_27(%rip), %zmm23 # zmm23 = [32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640]
	vmovdqa32	%zmm17, %zmm27 {%k2}
	vpbroadcastd	.LCPI21_24(%rip), %zmm17 # zmm17 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	vmovdqa32	%zmm22, %zmm25 {%k2}
	vpsrld	$1, %zmm3, %zmm22
	vmovdqa32	%zmm18, %zmm21 {%k1}
	vmovdqa32	%zmm27, %zmm25 {%k4}
	vpsrld	$15, %zmm25, %zmm16
	vmovdqa32	%zmm21, %zmm14 {%k3}
	vpandd	%zmm20, %zmm10, %zmm21
	vpandd	%zmm20, %zmm13, %zmm20
	vpsrld	$15, %zmm14, %zmm15
	vpsubd	%zmm16, %zmm6, %zmm16
	vpsubd	%zmm15, %zmm6, %zmm15
	vpmulld	%zmm15, %zmm20, %zmm20
	vpmulld	%zmm16, %zmm21, %zmm21
	vpshufb	%zmm24, %zmm13, %zmm13
	vpshufb	%zmm24, %zmm10, %zmm10
	vpandq	%zmm28, %zmm13, %zmm29
	vpandd	%zmm23, %zmm22, %zmm22
	vpandd	%zmm17, %zmm25, %zmm18
	vpandd	%zmm17, %zmm14, %zmm14
	vmovdqa64	.LCPI21_25(%rip), %zmm17 # zmm17 = [1,128,128,128,5,128,128,128,9,128,128,128,13,128,128,128,17,128,128,128,21,128,128,128,25,128,128,128,29,128,128,128,33,128,128,128,37,128,128,128,41,128,128,128,45,128,128,128,49,128,128,128,53,128,128,128,57,128,128,128,61,128,128,128]
	vpaddd	%zmm22, %zmm22, %zmm26
	vpshufb	%zmm24, %zmm22, %zmm25
	vpmulhuw	%zmm26, %zmm22, %zmm22
	vpbroadcastd	.LCPI21_29(%rip), %zmm26 # zmm26 = [768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072]
	vpshufb	%zmm17, %zmm4, %zmm19
	vpshufb	%zmm17, %zmm3, %zmm17
	vpandq	%zmm26, %zmm25, %zmm27
	vpandq	%zmm31, %zmm25, %zmm25
	vpmulld	%zmm15, %zmm17, %zmm17
	vpmulld	%zmm16, %zmm19, %zmm15
	vpmulhuw	%zmm29, %zmm27, %zmm27
	vpbroadcastd	.LCPI21_32(%rip), %zmm29 # zmm29 = [504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508]
	vpaddd	%zmm12, %zmm17, %zmm12
	vpaddd	%zmm11, %zmm15, %zmm11
	vpaddw	%zmm22, %zmm27, %zmm22
	vpandq	%zmm29, %zmm13, %zmm13
	vpmulhuw	%zmm13, %zmm25, %zmm13
	vpsrld	$1, %zmm4, %zmm25
	vpaddw	%zmm13, %zmm22, %zmm13
	vpbroadcastd	.LCPI21_34(%rip), %zmm22 # zmm22 = [3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198]
	vpmaddwd	%zmm30, %zmm13, %zmm13
	vpmulld	%zmm14, %zmm13, %zmm13
	vpandd	%zmm23, %zmm25, %zmm14
	vpandq	%zmm28, %zmm10, %zmm25
	vpandq	%zmm29, %zmm10, %zmm10
	vpshufb	%zmm24, %zmm14, %zmm23
	vpaddd	%zmm14, %zmm14, %zmm24
	vpmulhuw	%zmm24, %zmm14, %zmm14
	vpandq	%zmm26, %zmm23, %zmm24
	vpandq	%zmm31, %zmm23, %zmm23
	vpmulhuw	%zmm25, %zmm24, %zmm24
	vpmulhuw	%zmm10, %zmm23, %zmm10
	vpaddw	%zmm14, %zmm24, %zmm14
	vpaddw	%zmm10, %zmm14, %zmm10
	vpaddd	%zmm22, %zmm21, %zmm14
	vpmaddwd	%zmm30, %zmm10, %zmm10
	vpmulld	%zmm18, %zmm10, %zmm10
	vpaddd	%zmm22, %zmm20, %zmm18
	vpaddd	%zmm13, %zmm18, %zmm13
	vpsrld	$9, %zmm13, %zmm13
	vpaddd	%zmm10, %zmm14, %zmm10
	vpbroadcastd	.LCPI21_36(%rip), %zmm14 # zmm14 = [2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687]
	vpsrld	$9, %zmm10, %zmm10
	vpaddd	%zmm10, %zmm11, %zmm10
	vpaddd	%zmm13, %zmm12, %zmm11
	vpbroadcastd	.LCPI21_35(%rip), %zmm12 # zmm12 = [2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216]
	vpsrld	$7, %zmm10, %zmm10
	vpsrld	$7, %zmm11, %zmm11
	vpsubd	%zmm8, %zmm10, %zmm10
	vpsubd	%zmm9, %zmm11, %zmm11
	vpcmpgtd	%zmm14, %zmm10, %k1
	vpcmpgtd	%zmm14, %zmm11, %k2
	vpaddd	%zmm12, %zmm10, %zmm10 {%k1} {z}
	vptestnmd	%zmm9, %zmm9, %k1
	vpbroadcastd	.LCPI21_37(%rip), %zmm9 # zmm9 = [2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648]
	vpaddd	%zmm12, %zmm11, %zmm11 {%k2} {z}
	vptestnmd	%zmm8, %zmm8, %k2
	vmovdqa32	%zmm7, %zmm10 {%k2}
	vmovdqa32	%zmm7, %zmm11 {%k1}
	vpandd	%zmm9, %zmm4, %zmm8
	vpandd	%zmm9, %zmm3, %zmm7
	vandps	%zmm0, %zmm3, %zmm3
	vandps	%zmm0, %zmm4, %zmm4
	vpcmpgtd	%zmm4, %zmm5, %k1
	vpcmpgtd	%zmm3, %zmm5, %k2
	vpbroadcastd	.LCPI21_0(%rip), %zmm5  # zmm5 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vmovdqa64	%zmm5, %zmm4
	vpord	%zmm7, %zmm11, %zmm4 {%k2}
	vpord	%zmm8, %zmm10, %zmm5 {%k1}
	vmulps	%zmm4, %zmm2, %zmm2
	vmulps	%zmm5, %zmm1, %zmm1
	#ARITH_FENCE
	vcmpunordps	%zmm6, %zmm2, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm6, %zmm1, %k1
	vmovaps	%zmm0, %zmm2 {%k2}
	vmovaps	%zmm0, %zmm1 {%k1}
	vmovups	%zmm1, 64(%rax)
	vmovups	%zmm2, (%rax)
	vzeroupper
	retq
.Lfunc_end21:
	.size	k21.block, .Lfunc_end21-k21.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k22.block
.LCPI22_0:
	.long	0x7fffffff                      # float NaN
.LCPI22_1:
	.long	0x7e800000                      # float 8.50705917E+37
.LCPI22_2:
	.long	0x3e800000                      # float 0.25
.LCPI22_3:
	.long	0x3f800000                      # float 1
.LCPI22_4:
	.long	0x00800000                      # float 1.17549435E-38
.LCPI22_5:
	.long	0x4b800000                      # float 16777216
.LCPI22_6:
	.long	2139095040                      # 0x7f800000
.LCPI22_7:
	.long	2139095041                      # 0x7f800001
.LCPI22_12:
	.long	32                              # 0x20
.LCPI22_17:
	.long	64                              # 0x40
.LCPI22_26:
	.long	32767                           # 0x7fff
.LCPI22_28:
	.long	510                             # 0x1fe
.LCPI22_29:
	.long	32640                           # 0x7f80
.LCPI22_31:
	.short	768                             # 0x300
	.short	3072                            # 0xc00
.LCPI22_32:
	.short	384                             # 0x180
	.short	480                             # 0x1e0
.LCPI22_33:
	.short	12288                           # 0x3000
	.short	16384                           # 0x4000
.LCPI22_34:
	.short	504                             # 0x1f8
	.short	508                             # 0x1fc
.LCPI22_36:
	.long	3758133198                      # 0xe0008fce
.LCPI22_37:
	.long	2113929216                      # 0x7e000000
.LCPI22_38:
	.long	2189426687                      # 0x827fffff
.LCPI22_39:
	.long	2147483648                      # 0x80000000
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI22_8:
	.long	1901534304                      # 0x71571c60
	.long	1888369664                      # 0x708e3c00
	.long	1875385344                      # 0x6fc81c00
	.long	1862577664                      # 0x6f04ae00
	.long	1849943072                      # 0x6e43e420
	.long	1837478112                      # 0x6d85b0e0
	.long	1825179296                      # 0x6cca06a0
	.long	1813043456                      # 0x6c10d900
	.long	1801067232                      # 0x6b5a1ae0
	.long	1789247616                      # 0x6aa5c080
	.long	1777581440                      # 0x69f3bd80
	.long	1766065792                      # 0x69440680
	.long	1754697856                      # 0x68969080
	.long	1743474656                      # 0x67eb4fe0
	.long	1732393568                      # 0x67423a60
	.long	1721451808                      # 0x669b4520
.LCPI22_9:
	.long	2140143552                      # 0x7f8fffc0
	.long	2123496448                      # 0x7e91fc00
	.long	2107105408                      # 0x7d97e080
	.long	2090964576                      # 0x7ca19660
	.long	2075068288                      # 0x7baf0780
	.long	2059411136                      # 0x7ac01ec0
	.long	2043987648                      # 0x79d4c6c0
	.long	2028792576                      # 0x78eceb00
	.long	2013820992                      # 0x78087840
	.long	1999068032                      # 0x77275b80
	.long	1984528864                      # 0x764981e0
	.long	1970198816                      # 0x756ed920
	.long	1956073568                      # 0x74975060
	.long	1942148672                      # 0x73c2d640
	.long	1928419872                      # 0x72f15a20
	.long	1914883072                      # 0x7222cc00
.LCPI22_10:
	.long	1554466272                      # 0x5ca745e0
	.long	1545642464                      # 0x5c20a1e0
	.long	1536917824                      # 0x5b9b8140
	.long	1528290752                      # 0x5b17ddc0
	.long	1519759456                      # 0x5a95b060
	.long	1511322432                      # 0x5a14f340
	.long	1502978112                      # 0x5995a040
	.long	1494724992                      # 0x5917b180
	.long	1486561632                      # 0x589b2160
	.long	1478486528                      # 0x581fea00
	.long	1470498176                      # 0x57a60580
	.long	1462595264                      # 0x572d6ec0
	.long	1454776480                      # 0x56b620a0
	.long	1447040448                      # 0x564015c0
	.long	1439385824                      # 0x55cb48e0
	.long	1431811296                      # 0x5557b4e0
.LCPI22_11:
	.long	1710646880                      # 0x65f66660
	.long	1699976160                      # 0x655393e0
	.long	1689437120                      # 0x64b2c3c0
	.long	1679027488                      # 0x6413ed20
	.long	1668744736                      # 0x63770620
	.long	1658586688                      # 0x62dc0640
	.long	1648550976                      # 0x6242e440
	.long	1638635488                      # 0x61ab97e0
	.long	1628837984                      # 0x61161860
	.long	1619156448                      # 0x60825de0
	.long	1609588832                      # 0x5ff06060
	.long	1600133120                      # 0x5f601800
	.long	1590787328                      # 0x5ed17d00
	.long	1581549600                      # 0x5e448820
	.long	1572418048                      # 0x5db93200
	.long	1563390848                      # 0x5d2f7380
.LCPI22_13:
	.long	1314188352                      # 0x4e54ec40
	.long	1307865280                      # 0x4df470c0
	.long	1301602400                      # 0x4d94e060
	.long	1295398880                      # 0x4d3637e0
	.long	1289253856                      # 0x4cd873e0
	.long	1283166560                      # 0x4c7b9160
	.long	1277136160                      # 0x4c1f8d20
	.long	1271161856                      # 0x4bc46400
	.long	1265242880                      # 0x4b6a1300
	.long	1259378464                      # 0x4b109720
	.long	1253567776                      # 0x4ab7ed20
	.long	1247810240                      # 0x4a6012c0
	.long	1242104992                      # 0x4a0904a0
	.long	1236451392                      # 0x49b2c040
	.long	1230848736                      # 0x495d42e0
	.long	1225296320                      # 0x490889c0
.LCPI22_14:
	.long	1424315712                      # 0x54e55540
	.long	1416897856                      # 0x54742540
	.long	1409556416                      # 0x54041fc0
	.long	1402290240                      # 0x53954040
	.long	1395098272                      # 0x532782a0
	.long	1387979264                      # 0x52bae200
	.long	1380932224                      # 0x524f5a80
	.long	1373956000                      # 0x51e4e7a0
	.long	1367049504                      # 0x517b8520
	.long	1360211744                      # 0x51132f20
	.long	1353441664                      # 0x50abe180
	.long	1346738304                      # 0x50459880
	.long	1340100704                      # 0x4fe05060
	.long	1333527808                      # 0x4f7c0500
	.long	1327018752                      # 0x4f18b300
	.long	1320572544                      # 0x4eb65680
.LCPI22_15:
	.long	1137984576                      # 0x43d44440
	.long	1133232192                      # 0x438bc040
	.long	1128519072                      # 0x4343d5a0
	.long	1123844800                      # 0x42fc82c0
	.long	1119208768                      # 0x42b5c540
	.long	1114610592                      # 0x426f9ba0
	.long	1110049856                      # 0x422a0440
	.long	1105525952                      # 0x41e4fcc0
	.long	1101038624                      # 0x41a08420
	.long	1096587328                      # 0x415c9840
	.long	1092171616                      # 0x41193760
	.long	1087791072                      # 0x40d65fe0
	.long	1083445312                      # 0x40941040
	.long	1079133920                      # 0x405246e0
	.long	1074856416                      # 0x401101e0
	.long	1070612512                      # 0x3fd04020
.LCPI22_16:
	.long	1219793472                      # 0x48b49240
	.long	1214339552                      # 0x486159e0
	.long	1208933920                      # 0x480ede20
	.long	1203575840                      # 0x47bd1c20
	.long	1198264832                      # 0x476c1200
	.long	1193000160                      # 0x471bbce0
	.long	1187781280                      # 0x46cc1aa0
	.long	1182607616                      # 0x467d2900
	.long	1177478528                      # 0x462ee580
	.long	1172393440                      # 0x45e14de0
	.long	1167351872                      # 0x45946040
	.long	1162353184                      # 0x45481a20
	.long	1157396864                      # 0x44fc7980
	.long	1152482368                      # 0x44b17c40
	.long	1147609152                      # 0x44672040
	.long	1142776736                      # 0x441d63a0
.LCPI22_18:
	.long	1696728462                      # 0x6522058e
	.long	1673397616                      # 0x63be0570
	.long	1650558292                      # 0x62618554
	.long	1628177722                      # 0x610c053a
	.long	1606255904                      # 0x5fbd8520
	.long	1584760068                      # 0x5e758504
	.long	1563722990                      # 0x5d3484ee
	.long	1543079124                      # 0x5bf984d4
	.long	1522828474                      # 0x5ac484ba
	.long	1503003812                      # 0x599604a4
	.long	1483539596                      # 0x586d048c
	.long	1464468600                      # 0x574a0478
	.long	1445758050                      # 0x562c8462
	.long	1427375178                      # 0x5514044a
	.long	1409385528                      # 0x54018438
	.long	1391690786                      # 0x52f38422
.LCPI22_19:
	.long	2147420138                      # 0x7fff07ea
	.long	2114258874                      # 0x7e0507ba
	.long	2081851276                      # 0x7c16878c
	.long	2050197346                      # 0x7a338762
	.long	2019231542                      # 0x785b0736
	.long	1988986636                      # 0x768d870c
	.long	1959429862                      # 0x74ca86e6
	.long	1930495678                      # 0x731106be
	.long	1902216858                      # 0x7161869a
	.long	1874560630                      # 0x6fbb8676
	.long	1847494226                      # 0x6e1e8652
	.long	1820984878                      # 0x6c8a062e
	.long	1795065356                      # 0x6afe860c
	.long	1769702892                      # 0x697b85ec
	.long	1744864716                      # 0x680085cc
	.long	1720550830                      # 0x668d85ae
.LCPI22_20:
	.long	1135837964                      # 0x43b3830c
	.long	1123025662                      # 0x42f002fe
	.long	1110442738                      # 0x423002f2
	.long	1098089190                      # 0x417382e6
	.long	1085932252                      # 0x40ba02dc
	.long	1073939148                      # 0x400302cc
	.long	1062175426                      # 0x3f4f82c2
	.long	1050608312                      # 0x3e9f02b8
	.long	1039205034                      # 0x3df102aa
	.long	1028031138                      # 0x3d4682a2
	.long	1016988310                      # 0x3c9e0296
	.long	1006142092                      # 0x3bf8828c
	.long	995459712                       # 0x3b558280
	.long	984973944                       # 0x3ab58278
	.long	974619244                       # 0x3a17826c
	.long	964428386                       # 0x397c0262
.LCPI22_21:
	.long	1374356494                      # 0x51eb040e
	.long	1357349884                      # 0x50e783fc
	.long	1340638186                      # 0x4fe883ea
	.long	1324221396                      # 0x4eee03d4
	.long	1308132292                      # 0x4df883c4
	.long	1292338100                      # 0x4d0783b4
	.long	1276806050                      # 0x4c1a83a2
	.long	1261568914                      # 0x4b320392
	.long	1246593922                      # 0x4a4d8382
	.long	1231881074                      # 0x496d0372
	.long	1217430370                      # 0x48908362
	.long	1203241812                      # 0x47b80354
	.long	1189282628                      # 0x46e30344
	.long	1175585592                      # 0x46120338
	.long	1162085158                      # 0x45440326
	.long	1148846874                      # 0x447a031a
.LCPI22_22:
	.long	813236698                       # 0x307901da
	.long	805470674                       # 0x300281d2
	.long	797835726                       # 0x2f8e01ce
	.long	790266308                       # 0x2f1a81c4
	.long	782827966                       # 0x2ea901be
	.long	775520700                       # 0x2e3981bc
	.long	768278964                       # 0x2dcb01b4
	.long	761135532                       # 0x2d5e01ac
	.long	754123176                       # 0x2cf301a8
	.long	747176352                       # 0x2c8901a0
	.long	740327834                       # 0x2c20819a
	.long	733610392                       # 0x2bba0198
	.long	726925710                       # 0x2b54018e
	.long	720372106                       # 0x2af0018a
	.long	713916808                       # 0x2a8d8188
	.long	707527042                       # 0x2a2c0182
.LCPI22_23:
	.long	954434140                       # 0x38e3825c
	.long	944570962                       # 0x384d0252
	.long	934838854                       # 0x37b88246
	.long	925270590                       # 0x3726823e
	.long	915866166                       # 0x36970236
	.long	906592814                       # 0x3609822e
	.long	897450532                       # 0x357e0224
	.long	888472094                       # 0x34f5021e
	.long	879591956                       # 0x346d8214
	.long	870875662                       # 0x33e8820e
	.long	862257668                       # 0x33650204
	.long	853803520                       # 0x32e40200
	.long	845447670                       # 0x326481f6
	.long	837222896                       # 0x31e701f0
	.long	829096422                       # 0x316b01e6
	.long	821101024                       # 0x30f101e0
.LCPI22_24:
	.long	610828596                       # 0x24688134
	.long	605782322                       # 0x241b8132
	.long	600768812                       # 0x23cf012c
	.long	595853610                       # 0x2384012a
	.long	590971174                       # 0x23398126
	.long	586154274                       # 0x22f00122
	.long	581402910                       # 0x22a7811e
	.long	576717086                       # 0x2260011e
	.long	572064024                       # 0x22190118
	.long	567476500                       # 0x21d30114
	.long	562954514                       # 0x218e0112
	.long	558465294                       # 0x2149810e
	.long	554041610                       # 0x2106010a
	.long	549683464                       # 0x20c38108
	.long	545358086                       # 0x20818106
	.long	541098244                       # 0x20408104
.LCPI22_25:
	.long	701202810                       # 0x29cb817a
	.long	694976884                       # 0x296c8174
	.long	688849264                       # 0x290f0170
	.long	682787180                       # 0x28b2816c
	.long	676823400                       # 0x28578168
	.long	670925156                       # 0x27fd8164
	.long	665092446                       # 0x27a4815e
	.long	659358042                       # 0x274d015a
	.long	653689174                       # 0x26f68156
	.long	648085842                       # 0x26a10152
	.long	642548044                       # 0x264c814c
	.long	637108554                       # 0x25f9814a
	.long	631701826                       # 0x25a70142
	.long	626393408                       # 0x25560140
	.long	621150526                       # 0x2506013e
	.long	615940406                       # 0x24b68136
.LCPI22_27:
	.byte	1                               # 0x1
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	5                               # 0x5
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	9                               # 0x9
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	13                              # 0xd
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	17                              # 0x11
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	21                              # 0x15
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	25                              # 0x19
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	29                              # 0x1d
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	33                              # 0x21
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	37                              # 0x25
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	41                              # 0x29
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	45                              # 0x2d
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	49                              # 0x31
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	53                              # 0x35
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	57                              # 0x39
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	61                              # 0x3d
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
.LCPI22_30:
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
.LCPI22_35:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI22_40:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.text
	.p2align	4
	.type	k22.block,@function
k22.block:                              # @k22.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI22_0(%rip), %zmm0  # zmm0 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vbroadcastss	.LCPI22_1(%rip), %zmm1  # zmm1 = [8.50705917E+37,8.50705917E+37,8.50705917E+37,8.50705917E+37,8.50705917E+37,8.50705917E+37,8.50705917E+37,8.50705917E+37,8.50705917E+37,8.50705917E+37,8.50705917E+37,8.50705917E+37,8.50705917E+37,8.50705917E+37,8.50705917E+37,8.50705917E+37]
	vbroadcastss	.LCPI22_2(%rip), %zmm6  # zmm6 = [2.5E-1,2.5E-1,2.5E-1,2.5E-1,2.5E-1,2.5E-1,2.5E-1,2.5E-1,2.5E-1,2.5E-1,2.5E-1,2.5E-1,2.5E-1,2.5E-1,2.5E-1,2.5E-1]
	vbroadcastss	.LCPI22_3(%rip), %zmm7  # zmm7 = [1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0]
	vmovdqa64	.LCPI22_9(%rip), %zmm17 # zmm17 = [2140143552,2123496448,2107105408,2090964576,2075068288,2059411136,2043987648,2028792576,2013820992,1999068032,1984528864,1970198816,1956073568,1942148672,1928419872,1914883072]
	vmovdqa64	.LCPI22_11(%rip), %zmm19 # zmm19 = [1710646880,1699976160,1689437120,1679027488,1668744736,1658586688,1648550976,1638635488,1628837984,1619156448,1609588832,1600133120,1590787328,1581549600,1572418048,1563390848]
	vmovdqa64	.LCPI22_8(%rip), %zmm16 # zmm16 = [1901534304,1888369664,1875385344,1862577664,1849943072,1837478112,1825179296,1813043456,1801067232,1789247616,1777581440,1766065792,1754697856,1743474656,1732393568,1721451808]
	vmovdqa64	.LCPI22_10(%rip), %zmm18 # zmm18 = [1554466272,1545642464,1536917824,1528290752,1519759456,1511322432,1502978112,1494724992,1486561632,1478486528,1470498176,1462595264,1454776480,1447040448,1439385824,1431811296]
	vpbroadcastd	.LCPI22_12(%rip), %zmm21 # zmm21 = [32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32]
	vmovdqa64	.LCPI22_14(%rip), %zmm23 # zmm23 = [1424315712,1416897856,1409556416,1402290240,1395098272,1387979264,1380932224,1373956000,1367049504,1360211744,1353441664,1346738304,1340100704,1333527808,1327018752,1320572544]
	vmovdqa64	.LCPI22_13(%rip), %zmm22 # zmm22 = [1314188352,1307865280,1301602400,1295398880,1289253856,1283166560,1277136160,1271161856,1265242880,1259378464,1253567776,1247810240,1242104992,1236451392,1230848736,1225296320]
	vmovdqa64	.LCPI22_15(%rip), %zmm25 # zmm25 = [1137984576,1133232192,1128519072,1123844800,1119208768,1114610592,1110049856,1105525952,1101038624,1096587328,1092171616,1087791072,1083445312,1079133920,1074856416,1070612512]
	vpbroadcastd	.LCPI22_17(%rip), %zmm26 # zmm26 = [64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64]
	vmovdqa64	.LCPI22_21(%rip), %zmm27 # zmm27 = [1374356494,1357349884,1340638186,1324221396,1308132292,1292338100,1276806050,1261568914,1246593922,1231881074,1217430370,1203241812,1189282628,1175585592,1162085158,1148846874]
	vpbroadcastd	.LCPI22_32(%rip), %zmm28 # zmm28 = [384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480]
	vpbroadcastd	.LCPI22_33(%rip), %zmm31 # zmm31 = [12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384]
	vbroadcasti32x4	.LCPI22_40(%rip), %zmm30 # zmm30 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
                                        # zmm30 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	movq	(%rax), %rax
	vmovdqa64	%zmm17, %zmm11
	vmovdqa64	%zmm19, %zmm20
	vmovdqa64	%zmm23, %zmm24
	vmovups	2048(%rax), %zmm3
	vmovups	2112(%rax), %zmm4
	vandps	%zmm0, %zmm3, %zmm2
	vandps	%zmm0, %zmm4, %zmm5
	vcmpltps	%zmm2, %zmm1, %k2
	vcmpltps	%zmm5, %zmm1, %k1
	vbroadcastss	.LCPI22_4(%rip), %zmm1  # zmm1 = [1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38,1.17549435E-38]
	vblendmps	%zmm6, %zmm7, %zmm8 {%k2}
	vmovaps	%zmm6, %zmm7 {%k1}
	vbroadcastss	.LCPI22_5(%rip), %zmm6  # zmm6 = [1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7,1.6777216E+7]
	vcmpltps	%zmm1, %zmm2, %k1
	vcmpltps	%zmm1, %zmm5, %k2
	vpbroadcastd	.LCPI22_7(%rip), %zmm5  # zmm5 = [2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041,2139095041]
	vmovaps	%zmm6, %zmm8 {%k1}
	vmulps	%zmm8, %zmm3, %zmm3
	vmovaps	%zmm6, %zmm7 {%k2}
	vmulps	%zmm7, %zmm4, %zmm4
	vxorps	%xmm6, %xmm6, %xmm6
	vmulps	1088(%rax), %zmm7, %zmm1
	vpbroadcastd	.LCPI22_6(%rip), %zmm7  # zmm7 = [2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040,2139095040]
	vmulps	1024(%rax), %zmm8, %zmm2
	vpaddd	%zmm3, %zmm3, %zmm13
	vpaddd	%zmm4, %zmm4, %zmm10
	vpsrld	$17, %zmm13, %zmm14
	vpsrld	$17, %zmm10, %zmm15
	vpermt2d	%zmm16, %zmm14, %zmm11
	vpermt2d	%zmm18, %zmm14, %zmm20
	vptestnmd	%zmm21, %zmm14, %k1
	vpermt2d	%zmm16, %zmm15, %zmm17
	vpermt2d	%zmm22, %zmm14, %zmm24
	vpermt2d	%zmm22, %zmm15, %zmm23
	vpermt2d	%zmm18, %zmm15, %zmm19
	vptestnmd	%zmm21, %zmm15, %k2
	vptestnmd	%zmm26, %zmm15, %k4
	vptestnmd	%zmm26, %zmm14, %k3
	vmovdqa64	.LCPI22_18(%rip), %zmm16 # zmm16 = [1696728462,1673397616,1650558292,1628177722,1606255904,1584760068,1563722990,1543079124,1522828474,1503003812,1483539596,1464468600,1445758050,1427375178,1409385528,1391690786]
	vmovdqa64	.LCPI22_22(%rip), %zmm26 # zmm26 = [813236698,805470674,797835726,790266308,782827966,775520700,768278964,761135532,754123176,747176352,740327834,733610392,726925710,720372106,713916808,707527042]
	vmovdqa64	.LCPI22_23(%rip), %zmm22 # zmm22 = [954434140,944570962,934838854,925270590,915866166,906592814,897450532,888472094,879591956,870875662,862257668,853803520,845447670,837222896,829096422,821101024]
	vmovdqa64	%zmm27, %zmm21
	vpandd	%zmm7, %zmm4, %zmm8
	vpandd	%zmm7, %zmm3, %zmm9
	vmovdqa32	%zmm11, %zmm20 {%k1}
	vmovdqa64	.LCPI22_16(%rip), %zmm11 # zmm11 = [1219793472,1214339552,1208933920,1203575840,1198264832,1193000160,1187781280,1182607616,1177478528,1172393440,1167351872,1162353184,1157396864,1152482368,1147609152,1142776736]
	vmovdqa32	%zmm17, %zmm19 {%k2}
	vmovdqa64	.LCPI22_19(%rip), %zmm17 # zmm17 = [2147420138,2114258874,2081851276,2050197346,2019231542,1988986636,1959429862,1930495678,1902216858,1874560630,1847494226,1820984878,1795065356,1769702892,1744864716,1720550830]
	vmovdqa64	%zmm11, %zmm12
	vpermt2d	%zmm25, %zmm14, %zmm12
	vpermt2d	%zmm25, %zmm15, %zmm11
	vmovdqa64	.LCPI22_25(%rip), %zmm25 # zmm25 = [701202810,694976884,688849264,682787180,676823400,670925156,665092446,659358042,653689174,648085842,642548044,637108554,631701826,626393408,621150526,615940406]
	vmovdqa64	%zmm17, %zmm18
	vpermt2d	%zmm16, %zmm14, %zmm18
	vpermt2d	%zmm16, %zmm15, %zmm17
	vmovdqa32	%zmm24, %zmm12 {%k1}
	vmovdqa32	%zmm23, %zmm11 {%k2}
	vmovdqa32	%zmm19, %zmm11 {%k4}
	vmovdqa64	.LCPI22_20(%rip), %zmm19 # zmm19 = [1135837964,1123025662,1110442738,1098089190,1085932252,1073939148,1062175426,1050608312,1039205034,1028031138,1016988310,1006142092,995459712,984973944,974619244,964428386]
	vmovdqa64	.LCPI22_24(%rip), %zmm24 # zmm24 = [610828596,605782322,600768812,595853610,590971174,586154274,581402910,576717086,572064024,567476500,562954514,558465294,554041610,549683464,545358086,541098244]
	vmovdqa64	%zmm22, %zmm23
	vpermt2d	%zmm26, %zmm14, %zmm23
	vpermt2d	%zmm26, %zmm15, %zmm22
	vmovdqa32	%zmm20, %zmm12 {%k3}
	vpbroadcastd	.LCPI22_28(%rip), %zmm20 # zmm20 = [510,510,510,510,510,510,510,510,510,510,510,510,510,510,510,510]
	vpermt2d	%zmm19, %zmm14, %zmm21
	vpermi2d	%zmm24, %zmm25, %zmm14
	vpermt2d	%zmm19, %zmm15, %zmm27
	vpermt2d	%zmm24, %zmm15, %zmm25
	vmovdqa64	.LCPI22_30(%rip), %zmm24 # zmm24 = [0,1,0,1,4,5,4,5,8,9,8,9,12,13,12,13,16,17,16,17,20,21,20,21,24,25,24,25,28,29,28,29,32,33,32,33,36,37,36,37,40,41,40,41,44,45,44,45,48,49,48,49,52,53,52,53,56,57,56,57,60,61,60,61]
	vmovdqa32	%zmm23, %zmm14 {%k1}
	vpbroadcastd	.LCPI22_29(%rip), %zmm23 # zmm23 = [32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640]
	vmovdqa32	%zmm17, %zmm27 {%k2}
	vpbroadcastd	.LCPI22_26(%rip), %zmm17 # zmm17 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	vmovdqa32	%zmm22, %zmm25 {%k2}
	vpsrld	$1, %zmm3, %zmm22
	vmovdqa32	%zmm18, %zmm21 {%k1}
	vmovdqa32	%zmm27, %zmm25 {%k4}
	vpsrld	$15, %zmm25, %zmm16
	vmovdqa32	%zmm21, %zmm14 {%k3}
	vpandd	%zmm20, %zmm10, %zmm21
	vpandd	%zmm20, %zmm13, %zmm20
	vpsrld	$15, %zmm14, %zmm15
	vpsubd	%zmm16, %zmm6, %zmm16
	vpsubd	%zmm15, %zmm6, %zmm15
	vpmulld	%zmm15, %zmm20, %zmm20
	vpmulld	%zmm16, %zmm21, %zmm21
	vpshufb	%zmm24, %zmm13, %zmm13
	vpshufb	%zmm24, %zmm10, %zmm10
	vpandq	%zmm28, %zmm13, %zmm29
	vpandd	%zmm23, %zmm22, %zmm22
	vpandd	%zmm17, %zmm25, %zmm18
	vpandd	%zmm17, %zmm14, %zmm14
	vmovdqa64	.LCPI22_27(%rip), %zmm17 # zmm17 = [1,128,128,128,5,128,128,128,9,128,128,128,13,128,128,128,17,128,128,128,21,128,128,128,25,128,128,128,29,128,128,128,33,128,128,128,37,128,128,128,41,128,128,128,45,128,128,128,49,128,128,128,53,128,128,128,57,128,128,128,61,128,128,128]
	vpaddd	%zmm22, %zmm22, %zmm26
	vpshufb	%zmm24, %zmm22, %zmm25
	vpmulhuw	%zmm26, %zmm22, %zmm22
	vpbroadcastd	.LCPI22_31(%rip), %zmm26 # zmm26 = [768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072]
	vpshufb	%zmm17, %zmm4, %zmm19
	vpshufb	%zmm17, %zmm3, %zmm17
	vpandq	%zmm26, %zmm25, %zmm27
	vpandq	%zmm31, %zmm25, %zmm25
	vpmulld	%zmm15, %zmm17, %zmm17
	vpmulld	%zmm16, %zmm19, %zmm15
	vpmulhuw	%zmm29, %zmm27, %zmm27
	vpbroadcastd	.LCPI22_34(%rip), %zmm29 # zmm29 = [504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508]
	vpaddd	%zmm12, %zmm17, %zmm12
	vpaddd	%zmm11, %zmm15, %zmm11
	vpaddw	%zmm22, %zmm27, %zmm22
	vpandq	%zmm29, %zmm13, %zmm13
	vpmulhuw	%zmm13, %zmm25, %zmm13
	vpsrld	$1, %zmm4, %zmm25
	vpaddw	%zmm13, %zmm22, %zmm13
	vpbroadcastd	.LCPI22_36(%rip), %zmm22 # zmm22 = [3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198,3758133198]
	vpmaddwd	%zmm30, %zmm13, %zmm13
	vpmulld	%zmm14, %zmm13, %zmm13
	vpandd	%zmm23, %zmm25, %zmm14
	vpandq	%zmm28, %zmm10, %zmm25
	vpandq	%zmm29, %zmm10, %zmm10
	vpshufb	%zmm24, %zmm14, %zmm23
	vpaddd	%zmm14, %zmm14, %zmm24
	vpmulhuw	%zmm24, %zmm14, %zmm14
	vpandq	%zmm26, %zmm23, %zmm24
	vpandq	%zmm31, %zmm23, %zmm23
	vpmulhuw	%zmm25, %zmm24, %zmm24
	vpmulhuw	%zmm10, %zmm23, %zmm10
	vpaddw	%zmm14, %zmm24, %zmm14
	vpaddw	%zmm10, %zmm14, %zmm10
	vpaddd	%zmm22, %zmm21, %zmm14
	vpmaddwd	%zmm30, %zmm10, %zmm10
	vpmulld	%zmm18, %zmm10, %zmm10
	vpaddd	%zmm22, %zmm20, %zmm18
	vpaddd	%zmm13, %zmm18, %zmm13
	vpsrld	$9, %zmm13, %zmm13
	vpaddd	%zmm10, %zmm14, %zmm10
	vpbroadcastd	.LCPI22_38(%rip), %zmm14 # zmm14 = [2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687,2189426687]
	vpsrld	$9, %zmm10, %zmm10
	vpaddd	%zmm10, %zmm11, %zmm10
	vpaddd	%zmm13, %zmm12, %zmm11
	vpbroadcastd	.LCPI22_37(%rip), %zmm12 # zmm12 = [2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216,2113929216]
	vpsrld	$7, %zmm10, %zmm10
	vpsrld	$7, %zmm11, %zmm11
	vpsubd	%zmm8, %zmm10, %zmm10
	vpsubd	%zmm9, %zmm11, %zmm11
	vpcmpgtd	%zmm14, %zmm10, %k1
	vpcmpgtd	%zmm14, %zmm11, %k2
	vpaddd	%zmm12, %zmm10, %zmm10 {%k1} {z}
	vptestnmd	%zmm9, %zmm9, %k1
	vpbroadcastd	.LCPI22_39(%rip), %zmm9 # zmm9 = [2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648]
	vpaddd	%zmm12, %zmm11, %zmm11 {%k2} {z}
	vptestnmd	%zmm8, %zmm8, %k2
	vmovdqa32	%zmm7, %zmm10 {%k2}
	vmovdqa32	%zmm7, %zmm11 {%k1}
	vpandd	%zmm9, %zmm4, %zmm8
	vpandd	%zmm9, %zmm3, %zmm7
	vandps	%zmm0, %zmm3, %zmm3
	vandps	%zmm0, %zmm4, %zmm4
	vpcmpgtd	%zmm4, %zmm5, %k1
	vpcmpgtd	%zmm3, %zmm5, %k2
	vpbroadcastd	.LCPI22_0(%rip), %zmm5  # zmm5 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vmovdqa64	%zmm5, %zmm4
	vpord	%zmm7, %zmm11, %zmm4 {%k2}
	vpord	%zmm8, %zmm10, %zmm5 {%k1}
	vmulps	%zmm4, %zmm2, %zmm2
	vmulps	%zmm5, %zmm1, %zmm1
	#ARITH_FENCE
	vcmpunordps	%zmm6, %zmm2, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm6, %zmm1, %k1
	vmovaps	%zmm0, %zmm2 {%k2}
	vmovaps	%zmm0, %zmm1 {%k1}
	vmovups	%zmm1, 64(%rax)
	vmovups	%zmm2, (%rax)
	vzeroupper
	retq
.Lfunc_end22:
	.size	k22.block, .Lfunc_end22-k22.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k23.block
.LCPI23_0:
	.long	0x4f000000                      # float 2.14748365E+9
.LCPI23_1:
	.long	2147483647                      # 0x7fffffff
.LCPI23_2:
	.long	0xcf000000                      # float -2.14748365E+9
.LCPI23_3:
	.long	2147483648                      # 0x80000000
	.text
	.p2align	4
	.type	k23.block,@function
k23.block:                              # @k23.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI23_0(%rip), %zmm4  # zmm4 = [2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9]
	vbroadcastss	.LCPI23_2(%rip), %zmm5  # zmm5 = [-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9]
	vpbroadcastd	.LCPI23_1(%rip), %zmm6  # zmm6 = [2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647]
	movq	(%rax), %rax
	vrndscaleps	$8, 1024(%rax), %zmm0
	vrndscaleps	$8, 1088(%rax), %zmm1
	vcmpleps	%zmm1, %zmm4, %k1
	vcmpleps	%zmm0, %zmm4, %k2
	vpbroadcastd	.LCPI23_3(%rip), %zmm4  # zmm4 = [2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648]
	vcvttps2dq	%zmm1, %zmm2
	vcvttps2dq	%zmm0, %zmm3
	vmovdqa32	%zmm6, %zmm3 {%k2}
	vmovdqa32	%zmm6, %zmm2 {%k1}
	vcmpltps	%zmm5, %zmm0, %k1
	vcmpltps	%zmm5, %zmm1, %k2
	vmovdqa32	%zmm4, %zmm2 {%k2}
	vmovdqa32	%zmm4, %zmm3 {%k1}
	vpxor	%xmm4, %xmm4, %xmm4
	vcmpordps	%zmm4, %zmm1, %k1
	vcmpordps	%zmm4, %zmm0, %k2
	vmovdqa32	%zmm3, %zmm0 {%k2} {z}
	vmovdqa32	%zmm2, %zmm1 {%k1} {z}
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end23:
	.size	k23.block, .Lfunc_end23-k23.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k24.block
.LCPI24_0:
	.long	0x4f000000                      # float 2.14748365E+9
.LCPI24_1:
	.long	2147483647                      # 0x7fffffff
.LCPI24_2:
	.long	0xcf000000                      # float -2.14748365E+9
.LCPI24_3:
	.long	2147483648                      # 0x80000000
	.text
	.p2align	4
	.type	k24.block,@function
k24.block:                              # @k24.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI24_0(%rip), %zmm4  # zmm4 = [2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9,2.14748365E+9]
	vbroadcastss	.LCPI24_2(%rip), %zmm5  # zmm5 = [-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9,-2.14748365E+9]
	vpbroadcastd	.LCPI24_1(%rip), %zmm6  # zmm6 = [2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647]
	movq	(%rax), %rax
	vmovups	1024(%rax), %zmm0
	vmovups	1088(%rax), %zmm1
	vcmpleps	%zmm1, %zmm4, %k1
	vcmpleps	%zmm0, %zmm4, %k2
	vpbroadcastd	.LCPI24_3(%rip), %zmm4  # zmm4 = [2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648]
	vcvttps2dq	%zmm1, %zmm2
	vcvttps2dq	%zmm0, %zmm3
	vmovdqa32	%zmm6, %zmm3 {%k2}
	vmovdqa32	%zmm6, %zmm2 {%k1}
	vcmpltps	%zmm5, %zmm0, %k1
	vcmpltps	%zmm5, %zmm1, %k2
	vmovdqa32	%zmm4, %zmm2 {%k2}
	vmovdqa32	%zmm4, %zmm3 {%k1}
	vpxor	%xmm4, %xmm4, %xmm4
	vcmpordps	%zmm4, %zmm1, %k1
	vcmpordps	%zmm4, %zmm0, %k2
	vmovdqa32	%zmm3, %zmm0 {%k2} {z}
	vmovdqa32	%zmm2, %zmm1 {%k1} {z}
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end24:
	.size	k24.block, .Lfunc_end24-k24.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k25.block
.LCPI25_0:
	.long	0x4f800000                      # float 4.2949673E+9
	.text
	.p2align	4
	.type	k25.block,@function
k25.block:                              # @k25.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI25_0(%rip), %zmm4  # zmm4 = [4.2949673E+9,4.2949673E+9,4.2949673E+9,4.2949673E+9,4.2949673E+9,4.2949673E+9,4.2949673E+9,4.2949673E+9,4.2949673E+9,4.2949673E+9,4.2949673E+9,4.2949673E+9,4.2949673E+9,4.2949673E+9,4.2949673E+9,4.2949673E+9]
	movq	(%rax), %rax
	vmovups	1024(%rax), %zmm0
	vmovups	1088(%rax), %zmm2
	vcvttps2udq	%zmm0, %zmm1
	vcvttps2udq	%zmm2, %zmm3
	vcmpleps	%zmm0, %zmm4, %k1
	vcmpleps	%zmm2, %zmm4, %k2
	vpternlogd	$255, %zmm4, %zmm4, %zmm4 # zmm4 = -1
	vmovdqa32	%zmm4, %zmm3 {%k2}
	vmovdqa32	%zmm4, %zmm1 {%k1}
	vpxor	%xmm4, %xmm4, %xmm4
	vcmpleps	%zmm2, %zmm4, %k1
	vcmpleps	%zmm0, %zmm4, %k2
	vmovdqa32	%zmm1, %zmm0 {%k2} {z}
	vmovdqa32	%zmm3, %zmm2 {%k1} {z}
	vmovdqu64	%zmm2, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end25:
	.size	k25.block, .Lfunc_end25-k25.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k26.block
.LCPI26_0:
	.long	0x5f000000                      # float 9.22337203E+18
.LCPI26_2:
	.long	0xdf000000                      # float -9.22337203E+18
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0
.LCPI26_1:
	.quad	9223372036854775807             # 0x7fffffffffffffff
.LCPI26_3:
	.quad	-9223372036854775808            # 0x8000000000000000
	.text
	.p2align	4
	.type	k26.block,@function
k26.block:                              # @k26.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI26_0(%rip), %zmm6  # zmm6 = [9.22337203E+18,9.22337203E+18,9.22337203E+18,9.22337203E+18,9.22337203E+18,9.22337203E+18,9.22337203E+18,9.22337203E+18,9.22337203E+18,9.22337203E+18,9.22337203E+18,9.22337203E+18,9.22337203E+18,9.22337203E+18,9.22337203E+18,9.22337203E+18]
	vpbroadcastq	.LCPI26_1(%rip), %zmm7  # zmm7 = [9223372036854775807,9223372036854775807,9223372036854775807,9223372036854775807,9223372036854775807,9223372036854775807,9223372036854775807,9223372036854775807]
	movq	(%rax), %rax
	vmovups	1024(%rax), %zmm0
	vmovups	1088(%rax), %zmm4
	vcvttps2qq	1024(%rax), %zmm3
	vcvttps2qq	1088(%rax), %zmm5
	vcvttps2qq	1056(%rax), %zmm1
	vcvttps2qq	1120(%rax), %zmm2
	vcmpleps	%zmm0, %zmm6, %k1
	vcmpleps	%zmm4, %zmm6, %k2
	vbroadcastss	.LCPI26_2(%rip), %zmm6  # zmm6 = [-9.22337203E+18,-9.22337203E+18,-9.22337203E+18,-9.22337203E+18,-9.22337203E+18,-9.22337203E+18,-9.22337203E+18,-9.22337203E+18,-9.22337203E+18,-9.22337203E+18,-9.22337203E+18,-9.22337203E+18,-9.22337203E+18,-9.22337203E+18,-9.22337203E+18,-9.22337203E+18]
	vmovdqa64	%zmm7, %zmm5 {%k2}
	vmovdqa64	%zmm7, %zmm3 {%k1}
	kshiftrw	$8, %k2, %k2
	kshiftrw	$8, %k1, %k1
	vmovdqa64	%zmm7, %zmm1 {%k1}
	vmovdqa64	%zmm7, %zmm2 {%k2}
	vcmpltps	%zmm6, %zmm4, %k0
	vcmpltps	%zmm6, %zmm0, %k1
	vxorps	%xmm6, %xmm6, %xmm6
	vcmpunordps	%zmm6, %zmm4, %k2
	vpbroadcastq	.LCPI26_3(%rip), %zmm4  # zmm4 = [9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808]
	vcmpunordps	%zmm6, %zmm0, %k3
	korw	%k1, %k3, %k1
	korw	%k0, %k2, %k2
	kshiftrw	$8, %k1, %k3
	vmovdqa64	%zmm4, %zmm1 {%k3}
	kshiftrw	$8, %k2, %k3
	vmovdqa64	%zmm4, %zmm3 {%k1}
	vmovdqa64	%zmm4, %zmm5 {%k2}
	vmovdqu64	%zmm5, 128(%rax)
	vmovdqu64	%zmm3, (%rax)
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqa64	%zmm4, %zmm2 {%k3}
	vmovdqu64	%zmm2, 192(%rax)
	vzeroupper
	retq
.Lfunc_end26:
	.size	k26.block, .Lfunc_end26-k26.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function k27.block
.LCPI27_0:
	.quad	0x43e0000000000000              # double 9.2233720368547758E+18
.LCPI27_1:
	.quad	9223372036854775807             # 0x7fffffffffffffff
.LCPI27_2:
	.quad	0xc3e0000000000000              # double -9.2233720368547758E+18
.LCPI27_3:
	.quad	-9223372036854775808            # 0x8000000000000000
	.text
	.p2align	4
	.type	k27.block,@function
k27.block:                              # @k27.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastsd	.LCPI27_0(%rip), %zmm7  # zmm7 = [9.2233720368547758E+18,9.2233720368547758E+18,9.2233720368547758E+18,9.2233720368547758E+18,9.2233720368547758E+18,9.2233720368547758E+18,9.2233720368547758E+18,9.2233720368547758E+18]
	vbroadcastsd	.LCPI27_2(%rip), %zmm9  # zmm9 = [-9.2233720368547758E+18,-9.2233720368547758E+18,-9.2233720368547758E+18,-9.2233720368547758E+18,-9.2233720368547758E+18,-9.2233720368547758E+18,-9.2233720368547758E+18,-9.2233720368547758E+18]
	movq	(%rax), %rax
	vmovupd	1216(%rax), %zmm5
	vmovupd	1024(%rax), %zmm0
	vmovupd	1088(%rax), %zmm1
	vmovupd	1152(%rax), %zmm2
	vcmplepd	%zmm0, %zmm7, %k1
	vcmplepd	%zmm1, %zmm7, %k2
	vcmplepd	%zmm2, %zmm7, %k3
	vcmplepd	%zmm5, %zmm7, %k4
	vpbroadcastq	.LCPI27_1(%rip), %zmm7  # zmm7 = [9223372036854775807,9223372036854775807,9223372036854775807,9223372036854775807,9223372036854775807,9223372036854775807,9223372036854775807,9223372036854775807]
	vcvttpd2qq	%zmm0, %zmm3
	vcvttpd2qq	%zmm1, %zmm4
	vcvttpd2qq	%zmm2, %zmm6
	vcvttpd2qq	%zmm5, %zmm8
	vcmpltpd	%zmm9, %zmm5, %k0
	vmovdqa64	%zmm7, %zmm6 {%k3}
	vmovdqa64	%zmm7, %zmm4 {%k2}
	vmovdqa64	%zmm7, %zmm3 {%k1}
	vmovdqa64	%zmm7, %zmm8 {%k4}
	vpxor	%xmm7, %xmm7, %xmm7
	vcmpltpd	%zmm9, %zmm1, %k2
	vcmpunordpd	%zmm7, %zmm1, %k6
	vpbroadcastq	.LCPI27_3(%rip), %zmm1  # zmm1 = [9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808]
	vcmpltpd	%zmm9, %zmm2, %k1
	vcmpunordpd	%zmm7, %zmm2, %k5
	vcmpltpd	%zmm9, %zmm0, %k3
	vcmpunordpd	%zmm7, %zmm0, %k7
	vcmpunordpd	%zmm7, %zmm5, %k4
	korb	%k1, %k5, %k1
	korb	%k3, %k7, %k3
	korb	%k2, %k6, %k2
	vmovdqa64	%zmm1, %zmm6 {%k1}
	korb	%k0, %k4, %k1
	vmovdqa64	%zmm1, %zmm3 {%k3}
	vmovdqa64	%zmm1, %zmm4 {%k2}
	vmovdqu64	%zmm6, 128(%rax)
	vmovdqu64	%zmm4, 64(%rax)
	vmovdqu64	%zmm3, (%rax)
	vmovdqa64	%zmm1, %zmm8 {%k1}
	vmovdqu64	%zmm8, 192(%rax)
	vzeroupper
	retq
.Lfunc_end27:
	.size	k27.block, .Lfunc_end27-k27.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function k28.block
.LCPI28_0:
	.quad	0x43f0000000000000              # double 1.8446744073709552E+19
.LCPI28_1:
	.quad	-9223372036854775808            # 0x8000000000000000
	.text
	.p2align	4
	.type	k28.block,@function
k28.block:                              # @k28.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastsd	.LCPI28_0(%rip), %zmm8  # zmm8 = [1.8446744073709552E+19,1.8446744073709552E+19,1.8446744073709552E+19,1.8446744073709552E+19,1.8446744073709552E+19,1.8446744073709552E+19,1.8446744073709552E+19,1.8446744073709552E+19]
	movq	(%rax), %rax
	vmovupd	1024(%rax), %zmm0
	vmovupd	1088(%rax), %zmm1
	vmovupd	1152(%rax), %zmm2
	vmovupd	1216(%rax), %zmm3
	vcvttpd2uqq	%zmm3, %zmm4
	vcvttpd2uqq	%zmm2, %zmm5
	vcvttpd2uqq	%zmm1, %zmm6
	vcvttpd2uqq	%zmm0, %zmm7
	vcmplepd	%zmm3, %zmm8, %k1
	vcmplepd	%zmm2, %zmm8, %k2
	vcmplepd	%zmm1, %zmm8, %k3
	vcmplepd	%zmm0, %zmm8, %k4
	vpternlogd	$255, %zmm8, %zmm8, %zmm8 # zmm8 = -1
	vmovdqa64	%zmm8, %zmm7 {%k4}
	vmovdqa64	%zmm8, %zmm6 {%k3}
	vmovdqa64	%zmm8, %zmm5 {%k2}
	vmovdqa64	%zmm8, %zmm4 {%k1}
	vpxor	%xmm8, %xmm8, %xmm8
	vcmpnltpd	%zmm8, %zmm2, %k3
	vcmpnltpd	%zmm8, %zmm1, %k2
	vcmpnltpd	%zmm8, %zmm0, %k1
	vcmpnltpd	%zmm8, %zmm3, %k4
	vmovdqa64	%zmm5, %zmm5 {%k3} {z}
	vcmpunordpd	%zmm8, %zmm1, %k3
	vpbroadcastq	.LCPI28_1(%rip), %zmm1  # zmm1 = [9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808]
	vmovdqa64	%zmm6, %zmm6 {%k2} {z}
	vmovdqa64	%zmm4, %zmm4 {%k4} {z}
	vmovdqa64	%zmm7, %zmm7 {%k1} {z}
	vcmpunordpd	%zmm8, %zmm3, %k1
	vcmpunordpd	%zmm8, %zmm2, %k2
	vcmpunordpd	%zmm8, %zmm0, %k4
	vmovdqa64	%zmm1, %zmm7 {%k4}
	vmovdqa64	%zmm1, %zmm6 {%k3}
	vmovdqa64	%zmm1, %zmm5 {%k2}
	vmovdqa64	%zmm1, %zmm4 {%k1}
	vmovdqu64	%zmm4, 192(%rax)
	vmovdqu64	%zmm5, 128(%rax)
	vmovdqu64	%zmm6, 64(%rax)
	vmovdqu64	%zmm7, (%rax)
	vzeroupper
	retq
.Lfunc_end28:
	.size	k28.block, .Lfunc_end28-k28.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function k29.block
.LCPI29_0:
	.quad	0x41e0000000000000              # double 2147483648
.LCPI29_2:
	.quad	0xc1e0000000000000              # double -2147483648
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0
.LCPI29_1:
	.long	2147483647                      # 0x7fffffff
.LCPI29_3:
	.long	2147483648                      # 0x80000000
	.text
	.p2align	4
	.type	k29.block,@function
k29.block:                              # @k29.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastsd	.LCPI29_0(%rip), %zmm8  # zmm8 = [2.147483648E+9,2.147483648E+9,2.147483648E+9,2.147483648E+9,2.147483648E+9,2.147483648E+9,2.147483648E+9,2.147483648E+9]
	vpbroadcastd	.LCPI29_1(%rip), %zmm7  # zmm7 = [2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647,2147483647]
	movq	(%rax), %rax
	vrndscalepd	$8, 1088(%rax), %zmm1
	vrndscalepd	$8, 1024(%rax), %zmm2
	vrndscalepd	$8, 1216(%rax), %zmm0
	vrndscalepd	$8, 1152(%rax), %zmm5
	vcvttpd2dq	%zmm2, %ymm3
	vcvttpd2dq	%zmm1, %ymm4
	vcvttpd2dq	%zmm0, %ymm6
	vcmplepd	%zmm2, %zmm8, %k0
	vcmplepd	%zmm1, %zmm8, %k1
	vcmplepd	%zmm0, %zmm8, %k2
	kunpckbw	%k0, %k1, %k1
	vcmplepd	%zmm5, %zmm8, %k0
	vinserti64x4	$1, %ymm4, %zmm3, %zmm3
	vcvttpd2dq	%zmm5, %ymm4
	kunpckbw	%k0, %k2, %k2
	vmovdqa32	%zmm7, %zmm3 {%k1}
	vinserti64x4	$1, %ymm6, %zmm4, %zmm4
	vbroadcastsd	.LCPI29_2(%rip), %zmm6  # zmm6 = [-2.147483648E+9,-2.147483648E+9,-2.147483648E+9,-2.147483648E+9,-2.147483648E+9,-2.147483648E+9,-2.147483648E+9,-2.147483648E+9]
	vmovdqa32	%zmm7, %zmm4 {%k2}
	vcmpltpd	%zmm6, %zmm5, %k0
	vcmpltpd	%zmm6, %zmm0, %k1
	vcmpltpd	%zmm6, %zmm1, %k2
	kunpckbw	%k0, %k1, %k0
	vcmpltpd	%zmm6, %zmm2, %k1
	vxorpd	%xmm6, %xmm6, %xmm6
	vcmpunordpd	%zmm6, %zmm1, %k4
	vpbroadcastd	.LCPI29_3(%rip), %zmm1  # zmm1 = [2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648]
	vcmpunordpd	%zmm6, %zmm0, %k3
	kunpckbw	%k1, %k2, %k1
	vcmpunordpd	%zmm6, %zmm5, %k2
	kunpckbw	%k2, %k3, %k2
	vcmpunordpd	%zmm6, %zmm2, %k3
	kunpckbw	%k3, %k4, %k3
	korw	%k1, %k3, %k1
	vmovdqa32	%zmm1, %zmm3 {%k1}
	korw	%k0, %k2, %k1
	vmovdqu64	%zmm3, (%rax)
	vmovdqa32	%zmm1, %zmm4 {%k1}
	vmovdqu64	%zmm4, 64(%rax)
	vzeroupper
	retq
.Lfunc_end29:
	.size	k29.block, .Lfunc_end29-k29.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k30.block
	.type	k30.block,@function
k30.block:                              # @k30.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vcvtudq2ps	1024(%rax), %zmm0
	vcvtudq2ps	1088(%rax), %zmm1
	vmovups	%zmm1, 64(%rax)
	vmovups	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end30:
	.size	k30.block, .Lfunc_end30-k30.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k31.block
	.type	k31.block,@function
k31.block:                              # @k31.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vcvtqq2ps	1024(%rax), %ymm0
	vcvtqq2ps	1088(%rax), %ymm1
	vcvtqq2ps	1152(%rax), %ymm2
	vcvtqq2ps	1216(%rax), %ymm3
	vinsertf64x4	$1, %ymm1, %zmm0, %zmm0
	vinsertf64x4	$1, %ymm3, %zmm2, %zmm1
	vmovups	%zmm1, 64(%rax)
	vmovups	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end31:
	.size	k31.block, .Lfunc_end31-k31.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k32.block
	.type	k32.block,@function
k32.block:                              # @k32.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vcvtuqq2ps	1024(%rax), %ymm0
	vcvtuqq2ps	1088(%rax), %ymm1
	vcvtuqq2ps	1152(%rax), %ymm2
	vcvtuqq2ps	1216(%rax), %ymm3
	vinsertf64x4	$1, %ymm1, %zmm0, %zmm0
	vinsertf64x4	$1, %ymm3, %zmm2, %zmm1
	vmovups	%zmm1, 64(%rax)
	vmovups	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end32:
	.size	k32.block, .Lfunc_end32-k32.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k33.block
	.type	k33.block,@function
k33.block:                              # @k33.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vcvtqq2pd	1024(%rax), %zmm0
	vcvtqq2pd	1088(%rax), %zmm1
	vcvtqq2pd	1152(%rax), %zmm2
	vcvtqq2pd	1216(%rax), %zmm3
	vmovups	%zmm3, 192(%rax)
	vmovups	%zmm2, 128(%rax)
	vmovups	%zmm1, 64(%rax)
	vmovups	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end33:
	.size	k33.block, .Lfunc_end33-k33.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k34.block
	.type	k34.block,@function
k34.block:                              # @k34.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vcvtuqq2pd	1024(%rax), %zmm0
	vcvtuqq2pd	1088(%rax), %zmm1
	vcvtuqq2pd	1152(%rax), %zmm2
	vcvtuqq2pd	1216(%rax), %zmm3
	vmovups	%zmm3, 192(%rax)
	vmovups	%zmm2, 128(%rax)
	vmovups	%zmm1, 64(%rax)
	vmovups	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end34:
	.size	k34.block, .Lfunc_end34-k34.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function k35.block
.LCPI35_0:
	.quad	18014394214514688               # 0x3fffff00000000
.LCPI35_1:
	.quad	-9223372036854775808            # 0x8000000000000000
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0
.LCPI35_2:
	.long	2143289344                      # 0x7fc00000
	.text
	.p2align	4
	.type	k35.block,@function
k35.block:                              # @k35.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastq	.LCPI35_0(%rip), %zmm10 # zmm10 = [18014394214514688,18014394214514688,18014394214514688,18014394214514688,18014394214514688,18014394214514688,18014394214514688,18014394214514688]
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	1088(%rax), %zmm2
	vmovdqu64	1152(%rax), %zmm4
	vmovdqu64	1216(%rax), %zmm6
	vcvtpd2ps	%zmm0, %ymm1
	vcvtpd2ps	%zmm2, %ymm3
	vcvtpd2ps	%zmm4, %ymm5
	vcvtpd2ps	%zmm6, %ymm7
	vpsllq	$3, %zmm4, %zmm11
	vpsllq	$3, %zmm0, %zmm8
	vpsllq	$3, %zmm2, %zmm9
	vpandq	%zmm10, %zmm9, %zmm9
	vpandq	%zmm10, %zmm8, %zmm8
	vinsertf64x4	$1, %ymm7, %zmm5, %zmm12
	vinsertf64x4	$1, %ymm3, %zmm1, %zmm1
	vxorps	%xmm5, %xmm5, %xmm5
	vpsllq	$3, %zmm6, %zmm7
	vpandq	%zmm10, %zmm7, %zmm7
	vcmpunordps	%zmm5, %zmm12, %k1
	vcmpunordps	%zmm5, %zmm1, %k2
	vpandq	%zmm10, %zmm11, %zmm5
	vpbroadcastq	.LCPI35_1(%rip), %zmm11 # zmm11 = [9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808]
	vpternlogq	$248, %zmm11, %zmm4, %zmm5 # zmm5 = zmm5 | (zmm4 & zmm11)
	vpternlogq	$248, %zmm11, %zmm6, %zmm7 # zmm7 = zmm7 | (zmm6 & zmm11)
	vpternlogq	$248, %zmm11, %zmm0, %zmm8 # zmm8 = zmm8 | (zmm0 & zmm11)
	vpternlogq	$248, %zmm11, %zmm2, %zmm9 # zmm9 = zmm9 | (zmm2 & zmm11)
	vpsrlq	$32, %zmm7, %zmm4
	vpsrlq	$32, %zmm5, %zmm5
	vpsrlq	$32, %zmm9, %zmm0
	vpsrlq	$32, %zmm8, %zmm2
	vpmovqd	%zmm5, %ymm5
	vpmovqd	%zmm4, %ymm4
	vpmovqd	%zmm2, %ymm2
	vpmovqd	%zmm0, %ymm0
	vinserti64x4	$1, %ymm4, %zmm5, %zmm4
	vbroadcastss	.LCPI35_2(%rip), %zmm5  # zmm5 = [2143289344,2143289344,2143289344,2143289344,2143289344,2143289344,2143289344,2143289344,2143289344,2143289344,2143289344,2143289344,2143289344,2143289344,2143289344,2143289344]
	vinserti64x4	$1, %ymm0, %zmm2, %zmm0
	vorps	%zmm5, %zmm0, %zmm1 {%k2}
	vorps	%zmm5, %zmm4, %zmm12 {%k1}
	vmovups	%zmm12, 64(%rax)
	vmovups	%zmm1, (%rax)
	vzeroupper
	retq
.Lfunc_end35:
	.size	k35.block, .Lfunc_end35-k35.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function k36.block
.LCPI36_0:
	.quad	-9223372036854775808            # 0x8000000000000000
.LCPI36_1:
	.quad	9221120237041090560             # 0x7ff8000000000000
	.text
	.p2align	4
	.type	k36.block,@function
k36.block:                              # @k36.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastq	.LCPI36_0(%rip), %zmm12 # zmm12 = [9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808,9223372036854775808]
	vxorps	%xmm8, %xmm8, %xmm8
	movq	(%rax), %rax
	vmovdqu	1088(%rax), %ymm2
	vmovdqu	1024(%rax), %ymm6
	vmovdqu	1056(%rax), %ymm4
	vmovdqu	1120(%rax), %ymm0
	vcmpunordps	1088(%rax), %zmm8, %k1
	vcmpunordps	1024(%rax), %zmm8, %k2
	vpmovzxdq	%ymm2, %zmm9            # zmm9 = ymm2[0],zero,ymm2[1],zero,ymm2[2],zero,ymm2[3],zero,ymm2[4],zero,ymm2[5],zero,ymm2[6],zero,ymm2[7],zero
	vcvtps2pd	%ymm2, %zmm3
	vpmovsxdq	%ymm2, %zmm2
	vpmovzxdq	%ymm6, %zmm11           # zmm11 = ymm6[0],zero,ymm6[1],zero,ymm6[2],zero,ymm6[3],zero,ymm6[4],zero,ymm6[5],zero,ymm6[6],zero,ymm6[7],zero
	vcvtps2pd	%ymm6, %zmm7
	vpmovzxdq	%ymm0, %zmm8            # zmm8 = ymm0[0],zero,ymm0[1],zero,ymm0[2],zero,ymm0[3],zero,ymm0[4],zero,ymm0[5],zero,ymm0[6],zero,ymm0[7],zero
	vpmovzxdq	%ymm4, %zmm10           # zmm10 = ymm4[0],zero,ymm4[1],zero,ymm4[2],zero,ymm4[3],zero,ymm4[4],zero,ymm4[5],zero,ymm4[6],zero,ymm4[7],zero
	vcvtps2pd	%ymm0, %zmm1
	vcvtps2pd	%ymm4, %zmm5
	vpmovsxdq	%ymm6, %zmm6
	vpmovsxdq	%ymm4, %zmm4
	vpmovsxdq	%ymm0, %zmm0
	vpsllq	$29, %zmm9, %zmm9
	vpsllq	$29, %zmm11, %zmm11
	vpsllq	$29, %zmm10, %zmm10
	vpsllq	$29, %zmm8, %zmm8
	vpternlogq	$236, %zmm12, %zmm9, %zmm2 # zmm2 = (zmm2 & zmm12) | zmm9
	vpbroadcastq	.LCPI36_1(%rip), %zmm9  # zmm9 = [9221120237041090560,9221120237041090560,9221120237041090560,9221120237041090560,9221120237041090560,9221120237041090560,9221120237041090560,9221120237041090560]
	vpternlogq	$236, %zmm12, %zmm11, %zmm6 # zmm6 = (zmm6 & zmm12) | zmm11
	vpternlogq	$236, %zmm12, %zmm8, %zmm0 # zmm0 = (zmm0 & zmm12) | zmm8
	vpternlogq	$236, %zmm12, %zmm10, %zmm4 # zmm4 = (zmm4 & zmm12) | zmm10
	vporq	%zmm9, %zmm6, %zmm7 {%k2}
	vporq	%zmm9, %zmm2, %zmm3 {%k1}
	kshiftrw	$8, %k2, %k2
	kshiftrw	$8, %k1, %k1
	vporq	%zmm9, %zmm4, %zmm5 {%k2}
	vporq	%zmm9, %zmm0, %zmm1 {%k1}
	vmovdqu64	%zmm3, 128(%rax)
	vmovdqu64	%zmm7, (%rax)
	vmovdqu64	%zmm1, 192(%rax)
	vmovdqu64	%zmm5, 64(%rax)
	vzeroupper
	retq
.Lfunc_end36:
	.size	k36.block, .Lfunc_end36-k36.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k37.block
.LCPI37_0:
	.short	0x7fff                          # half NaN
	.zero	62
.LCPI37_1:
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
.LCPI37_2:
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
.LCPI37_3:
	.short	0                               # 0x0
	.short	32                              # 0x20
	.short	1                               # 0x1
	.short	33                              # 0x21
	.short	2                               # 0x2
	.short	34                              # 0x22
	.short	3                               # 0x3
	.short	35                              # 0x23
	.short	4                               # 0x4
	.short	36                              # 0x24
	.short	5                               # 0x5
	.short	37                              # 0x25
	.short	6                               # 0x6
	.short	38                              # 0x26
	.short	7                               # 0x7
	.short	39                              # 0x27
	.short	8                               # 0x8
	.short	40                              # 0x28
	.short	9                               # 0x9
	.short	41                              # 0x29
	.short	10                              # 0xa
	.short	42                              # 0x2a
	.short	11                              # 0xb
	.short	43                              # 0x2b
	.short	12                              # 0xc
	.short	44                              # 0x2c
	.short	13                              # 0xd
	.short	45                              # 0x2d
	.short	14                              # 0xe
	.short	46                              # 0x2e
	.short	15                              # 0xf
	.short	47                              # 0x2f
.LCPI37_4:
	.short	16                              # 0x10
	.short	48                              # 0x30
	.short	17                              # 0x11
	.short	49                              # 0x31
	.short	18                              # 0x12
	.short	50                              # 0x32
	.short	19                              # 0x13
	.short	51                              # 0x33
	.short	20                              # 0x14
	.short	52                              # 0x34
	.short	21                              # 0x15
	.short	53                              # 0x35
	.short	22                              # 0x16
	.short	54                              # 0x36
	.short	23                              # 0x17
	.short	55                              # 0x37
	.short	24                              # 0x18
	.short	56                              # 0x38
	.short	25                              # 0x19
	.short	57                              # 0x39
	.short	26                              # 0x1a
	.short	58                              # 0x3a
	.short	27                              # 0x1b
	.short	59                              # 0x3b
	.short	28                              # 0x1c
	.short	60                              # 0x3c
	.short	29                              # 0x1d
	.short	61                              # 0x3d
	.short	30                              # 0x1e
	.short	62                              # 0x3e
	.short	31                              # 0x1f
	.short	63                              # 0x3f
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI37_5:
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
.LCPI37_6:
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.text
	.p2align	4
	.type	k37.block,@function
k37.block:                              # @k37.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastw	.LCPI37_0(%rip), %zmm7  # zmm7 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vbroadcasti32x4	.LCPI37_5(%rip), %zmm5  # zmm5 = [31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744]
                                        # zmm5 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	vbroadcasti32x4	.LCPI37_6(%rip), %zmm6  # zmm6 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
                                        # zmm6 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	movq	(%rax), %rax
	vmovups	2048(%rax), %zmm2
	vmovups	2112(%rax), %zmm3
	vmovups	1024(%rax), %zmm0
	vmovups	1088(%rax), %zmm1
	vcvtps2ph	$4, %zmm2, %ymm2
	vcvtps2ph	$4, %zmm3, %ymm3
	vcvtps2ph	$4, %zmm0, %ymm0
	vcvtps2ph	$4, %zmm1, %ymm1
	vinsertf64x4	$1, %ymm3, %zmm2, %zmm2
	vmovdqa64	.LCPI37_4(%rip), %zmm3  # zmm3 = [16,48,17,49,18,50,19,51,20,52,21,53,22,54,23,55,24,56,25,57,26,58,27,59,28,60,29,61,30,62,31,63]
	vinsertf64x4	$1, %ymm1, %zmm0, %zmm0
	#ARITH_FENCE
	vpandq	%zmm7, %zmm2, %zmm4
	#ARITH_FENCE
	vpandq	%zmm7, %zmm0, %zmm1
	vpcmpgtw	%zmm5, %zmm4, %k1
	vmovdqa64	.LCPI37_3(%rip), %zmm4  # zmm4 = [0,32,1,33,2,34,3,35,4,36,5,37,6,38,7,39,8,40,9,41,10,42,11,43,12,44,13,45,14,46,15,47]
	vmovdqu16	%zmm6, %zmm2 {%k1}
	vpcmpgtw	%zmm5, %zmm1, %k1
	vmovdqu16	%zmm6, %zmm0 {%k1}
	vpermi2w	%zmm0, %zmm2, %zmm3
	vpermi2w	%zmm0, %zmm2, %zmm4
	vmovdqu64	%zmm3, 64(%rax)
	vmovdqu64	%zmm4, (%rax)
	vzeroupper
	retq
.Lfunc_end37:
	.size	k37.block, .Lfunc_end37-k37.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k38.block
.LCPI38_0:
	.long	1                               # 0x1
.LCPI38_1:
	.long	32767                           # 0x7fff
.LCPI38_2:
	.short	0                               # 0x0
	.short	65535                           # 0xffff
.LCPI38_3:
	.long	2147418112                      # 0x7fff0000
	.text
	.p2align	4
	.type	k38.block,@function
k38.block:                              # @k38.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI38_0(%rip), %zmm6  # zmm6 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
	vpbroadcastd	.LCPI38_1(%rip), %zmm8  # zmm8 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	vxorps	%xmm7, %xmm7, %xmm7
	movq	(%rax), %rax
	vmovdqu64	2112(%rax), %zmm3
	vmovdqu64	2048(%rax), %zmm2
	vmovups	1088(%rax), %zmm1
	vmovdqu64	1024(%rax), %zmm0
	vpsrld	$16, %zmm3, %zmm4
	vcmpordps	%zmm7, %zmm3, %k2
	vpaddd	%zmm8, %zmm3, %zmm3
	vpsrld	$16, %zmm2, %zmm5
	vcmpordps	%zmm7, %zmm2, %k1
	vpaddd	%zmm8, %zmm2, %zmm2
	vpsrld	$16, %zmm0, %zmm9
	vcmpordps	%zmm7, %zmm1, %k4
	vcmpordps	%zmm7, %zmm0, %k3
	vpaddd	%zmm8, %zmm0, %zmm0
	vmovdqa64	%zmm8, %zmm7
	vpandd	%zmm6, %zmm4, %zmm4
	vpandd	%zmm6, %zmm5, %zmm5
	vpaddd	%zmm4, %zmm3, %zmm3
	vpsrld	$16, %zmm1, %zmm4
	vpaddd	%zmm8, %zmm1, %zmm1
	vpaddd	%zmm5, %zmm2, %zmm2
	vpandd	%zmm6, %zmm9, %zmm5
	vpandd	%zmm6, %zmm4, %zmm4
	vpbroadcastd	.LCPI38_3(%rip), %zmm6  # zmm6 = [2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112]
	vpaddd	%zmm5, %zmm0, %zmm0
	vpsrld	$16, %zmm3, %zmm7 {%k2}
	vpsrld	$16, %zmm2, %zmm8 {%k1}
	vpaddd	%zmm4, %zmm1, %zmm1
	vpbroadcastd	.LCPI38_2(%rip), %zmm4  # zmm4 = [0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535]
	vmovdqa64	%zmm6, %zmm3
	vpandd	%zmm4, %zmm1, %zmm3 {%k4}
	vpandd	%zmm4, %zmm0, %zmm6 {%k3}
	vpord	%zmm3, %zmm7, %zmm1
	vpord	%zmm6, %zmm8, %zmm0
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end38:
	.size	k38.block, .Lfunc_end38-k38.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k39.block
.LCPI39_0:
	.short	0x7fff                          # half NaN
	.zero	62
.LCPI39_1:
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.text
	.p2align	4
	.type	k39.block,@function
k39.block:                              # @k39.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastw	.LCPI39_0(%rip), %zmm3  # zmm3 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	movq	(%rax), %rax
	vmovups	1024(%rax), %zmm0
	vmovups	1088(%rax), %zmm1
	vcvtps2ph	$4, %zmm0, %ymm0
	vcvtps2ph	$4, %zmm1, %ymm1
	vinsertf64x4	$1, %ymm1, %zmm0, %zmm0
	#ARITH_FENCE
	vpandq	%zmm3, %zmm0, %zmm2
	vpcmpgtw	.LCPI39_1(%rip), %zmm2, %k1
	vmovdqu16	%zmm3, %zmm0 {%k1}
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end39:
	.size	k39.block, .Lfunc_end39-k39.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k40.block
.LCPI40_0:
	.long	1                               # 0x1
.LCPI40_1:
	.long	32767                           # 0x7fff
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI40_2:
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.text
	.p2align	4
	.type	k40.block,@function
k40.block:                              # @k40.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI40_0(%rip), %zmm4  # zmm4 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
	vpbroadcastd	.LCPI40_1(%rip), %zmm5  # zmm5 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	1088(%rax), %zmm1
	vpsrld	$16, %zmm1, %zmm2
	vpsrld	$16, %zmm0, %zmm3
	vpandd	%zmm4, %zmm3, %zmm3
	vpandd	%zmm4, %zmm2, %zmm2
	vpxor	%xmm4, %xmm4, %xmm4
	vcmpunordps	%zmm4, %zmm0, %k0
	vcmpunordps	%zmm4, %zmm1, %k1
	vpaddd	%zmm5, %zmm0, %zmm0
	vpaddd	%zmm5, %zmm1, %zmm1
	vpaddd	%zmm3, %zmm0, %zmm0
	vpaddd	%zmm2, %zmm1, %zmm1
	vpsrld	$16, %zmm1, %zmm1
	vpsrld	$16, %zmm0, %zmm0
	kunpckwd	%k0, %k1, %k1
	vpmovdw	%zmm0, %ymm0
	vpmovdw	%zmm1, %ymm1
	vinserti64x4	$1, %ymm1, %zmm0, %zmm0
	vmovdqu16	.LCPI40_2(%rip), %zmm0 {%k1} # zmm0 {%k1} = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end40:
	.size	k40.block, .Lfunc_end40-k40.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k41.block
.LCPI41_0:
	.long	0x7fffffff                      # float NaN
	.text
	.p2align	4
	.type	k41.block,@function
k41.block:                              # @k41.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcastss	.LCPI41_0(%rip), %zmm3  # zmm3 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vxorps	%xmm2, %xmm2, %xmm2
	movq	(%rax), %rax
	vcvtph2ps	1056(%rax), %zmm0
	vcvtph2ps	1024(%rax), %zmm1
	#ARITH_FENCE
	vcmpunordps	%zmm2, %zmm1, %k2
	#ARITH_FENCE
	vcmpunordps	%zmm2, %zmm0, %k1
	vmovaps	%zmm3, %zmm1 {%k2}
	vmovaps	%zmm3, %zmm0 {%k1}
	vmovups	%zmm0, 64(%rax)
	vmovups	%zmm1, (%rax)
	vzeroupper
	retq
.Lfunc_end41:
	.size	k41.block, .Lfunc_end41-k41.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k42.block
.LCPI42_0:
	.short	0x7fff                          # half NaN
	.zero	62
.LCPI42_1:
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.text
	.p2align	4
	.type	k42.block,@function
k42.block:                              # @k42.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastw	.LCPI42_0(%rip), %zmm3  # zmm3 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	movq	(%rax), %rax
	vcvtph2ps	2048(%rax), %zmm0
	vcvtph2ps	1024(%rax), %zmm1
	vcvtph2ps	2080(%rax), %zmm4
	vcvtph2ps	1056(%rax), %zmm2
	vaddps	%zmm0, %zmm1, %zmm0
	vaddps	%zmm4, %zmm2, %zmm1
	vcvtps2ph	$4, %zmm0, %ymm0
	vcvtps2ph	$4, %zmm1, %ymm1
	vinsertf64x4	$1, %ymm1, %zmm0, %zmm0
	#ARITH_FENCE
	vpandq	%zmm3, %zmm0, %zmm2
	vpcmpgtw	.LCPI42_1(%rip), %zmm2, %k1
	vmovdqu16	%zmm3, %zmm0 {%k1}
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end42:
	.size	k42.block, .Lfunc_end42-k42.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k43.block
.LCPI43_0:
	.long	1                               # 0x1
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI43_1:
	.short	0x7fff                          # half NaN
	.zero	62
.LCPI43_2:
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.text
	.p2align	4
	.type	k43.block,@function
k43.block:                              # @k43.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vmovups	1024(%rax), %zmm0
	vmovups	2048(%rax), %zmm2
	vmovups	3072(%rax), %zmm4
	vextractf64x4	$1, %zmm0, %ymm1
	vextractf64x4	$1, %zmm2, %ymm3
	vextractf64x4	$1, %zmm4, %ymm5
	vcvtph2ps	%ymm2, %zmm2
	vcvtph2ps	%ymm0, %zmm0
	vcvtph2ps	%ymm4, %zmm4
	vcvtph2ps	%ymm1, %zmm1
	vcvtph2ps	%ymm3, %zmm3
	vcvtph2ps	%ymm5, %zmm5
	vmovaps	%zmm2, %zmm6
	vfmadd213ps	{rd-sae}, %zmm4, %zmm0, %zmm6
	vfmadd213ps	{ru-sae}, %zmm4, %zmm0, %zmm2
	vpbroadcastd	.LCPI43_0(%rip), %zmm4  # zmm4 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
	vmovaps	%zmm3, %zmm0
	vfmadd213ps	{rd-sae}, %zmm5, %zmm1, %zmm0
	vfmadd213ps	{ru-sae}, %zmm5, %zmm1, %zmm3
	vptestnmd	%zmm4, %zmm0, %k2
	vptestnmd	%zmm4, %zmm6, %k1
	vmovaps	%zmm3, %zmm0 {%k2}
	vpbroadcastw	.LCPI43_1(%rip), %zmm3  # zmm3 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vmovaps	%zmm2, %zmm6 {%k1}
	vcvtps2ph	$4, %zmm6, %ymm1
	vcvtps2ph	$4, %zmm0, %ymm0
	vinsertf64x4	$1, %ymm0, %zmm1, %zmm0
	#ARITH_FENCE
	vpandq	%zmm3, %zmm0, %zmm2
	vpcmpgtw	.LCPI43_2(%rip), %zmm2, %k1
	vmovdqu16	%zmm3, %zmm0 {%k1}
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end43:
	.size	k43.block, .Lfunc_end43-k43.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k44.block
.LCPI44_0:
	.short	0x7fff                          # half NaN
	.zero	62
.LCPI44_1:
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
.LCPI44_2:
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
.LCPI44_3:
	.short	0                               # 0x0
	.short	32                              # 0x20
	.short	1                               # 0x1
	.short	33                              # 0x21
	.short	2                               # 0x2
	.short	34                              # 0x22
	.short	3                               # 0x3
	.short	35                              # 0x23
	.short	4                               # 0x4
	.short	36                              # 0x24
	.short	5                               # 0x5
	.short	37                              # 0x25
	.short	6                               # 0x6
	.short	38                              # 0x26
	.short	7                               # 0x7
	.short	39                              # 0x27
	.short	8                               # 0x8
	.short	40                              # 0x28
	.short	9                               # 0x9
	.short	41                              # 0x29
	.short	10                              # 0xa
	.short	42                              # 0x2a
	.short	11                              # 0xb
	.short	43                              # 0x2b
	.short	12                              # 0xc
	.short	44                              # 0x2c
	.short	13                              # 0xd
	.short	45                              # 0x2d
	.short	14                              # 0xe
	.short	46                              # 0x2e
	.short	15                              # 0xf
	.short	47                              # 0x2f
.LCPI44_4:
	.short	16                              # 0x10
	.short	48                              # 0x30
	.short	17                              # 0x11
	.short	49                              # 0x31
	.short	18                              # 0x12
	.short	50                              # 0x32
	.short	19                              # 0x13
	.short	51                              # 0x33
	.short	20                              # 0x14
	.short	52                              # 0x34
	.short	21                              # 0x15
	.short	53                              # 0x35
	.short	22                              # 0x16
	.short	54                              # 0x36
	.short	23                              # 0x17
	.short	55                              # 0x37
	.short	24                              # 0x18
	.short	56                              # 0x38
	.short	25                              # 0x19
	.short	57                              # 0x39
	.short	26                              # 0x1a
	.short	58                              # 0x3a
	.short	27                              # 0x1b
	.short	59                              # 0x3b
	.short	28                              # 0x1c
	.short	60                              # 0x3c
	.short	29                              # 0x1d
	.short	61                              # 0x3d
	.short	30                              # 0x1e
	.short	62                              # 0x3e
	.short	31                              # 0x1f
	.short	63                              # 0x3f
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI44_5:
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
.LCPI44_6:
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.text
	.p2align	4
	.type	k44.block,@function
k44.block:                              # @k44.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastw	.LCPI44_0(%rip), %zmm9  # zmm9 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vbroadcasti32x4	.LCPI44_5(%rip), %zmm8  # zmm8 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
                                        # zmm8 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	2048(%rax), %zmm2
	vmovdqu64	1088(%rax), %zmm1
	vmovdqu64	2112(%rax), %zmm3
	vpmovdw	%zmm0, %ymm5
	vpmovdw	%zmm2, %ymm7
	vpsrld	$16, %zmm0, %zmm0
	vpsrld	$16, %zmm2, %zmm2
	vpmovdw	%zmm1, %ymm4
	vpmovdw	%zmm3, %ymm6
	vpsrld	$16, %zmm1, %zmm1
	vpsrld	$16, %zmm3, %zmm3
	vpmovdw	%zmm0, %ymm0
	vpmovdw	%zmm2, %ymm2
	vpmovdw	%zmm1, %ymm1
	vpmovdw	%zmm3, %ymm3
	vcvtph2ps	%ymm7, %zmm7
	vcvtph2ps	%ymm5, %zmm5
	vcvtph2ps	%ymm6, %zmm6
	vcvtph2ps	%ymm4, %zmm4
	vcvtph2ps	%ymm2, %zmm2
	vcvtph2ps	%ymm0, %zmm0
	vcvtph2ps	%ymm1, %zmm1
	vaddps	%zmm7, %zmm5, %zmm5
	vaddps	%zmm6, %zmm4, %zmm4
	vbroadcasti32x4	.LCPI44_6(%rip), %zmm7  # zmm7 = [31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744]
                                        # zmm7 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	vaddps	%zmm2, %zmm0, %zmm0
	vcvtph2ps	%ymm3, %zmm2
	vmovdqa64	.LCPI44_3(%rip), %zmm3  # zmm3 = [0,32,1,33,2,34,3,35,4,36,5,37,6,38,7,39,8,40,9,41,10,42,11,43,12,44,13,45,14,46,15,47]
	vcvtps2ph	$4, %zmm5, %ymm5
	vcvtps2ph	$4, %zmm4, %ymm4
	vcvtps2ph	$4, %zmm0, %ymm0
	vaddps	%zmm2, %zmm1, %zmm1
	vmovdqa64	.LCPI44_4(%rip), %zmm2  # zmm2 = [16,48,17,49,18,50,19,51,20,52,21,53,22,54,23,55,24,56,25,57,26,58,27,59,28,60,29,61,30,62,31,63]
	vcvtps2ph	$4, %zmm1, %ymm1
	vinsertf64x4	$1, %ymm4, %zmm5, %zmm4
	#ARITH_FENCE
	vpandq	%zmm9, %zmm4, %zmm6
	vpcmpgtw	%zmm7, %zmm6, %k1
	vmovdqu16	%zmm8, %zmm4 {%k1}
	vinsertf64x4	$1, %ymm1, %zmm0, %zmm0
	#ARITH_FENCE
	vpandq	%zmm9, %zmm0, %zmm1
	vpcmpgtw	%zmm7, %zmm1, %k1
	vmovdqu16	%zmm8, %zmm0 {%k1}
	vpermi2w	%zmm0, %zmm4, %zmm3
	vpermi2w	%zmm0, %zmm4, %zmm2
	vmovdqu64	%zmm2, 64(%rax)
	vmovdqu64	%zmm3, (%rax)
	vzeroupper
	retq
.Lfunc_end44:
	.size	k44.block, .Lfunc_end44-k44.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k45.block
.LCPI45_0:
	.long	1                               # 0x1
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI45_1:
	.short	0x7fff                          # half NaN
	.zero	62
.LCPI45_2:
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
.LCPI45_3:
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
.LCPI45_4:
	.short	0                               # 0x0
	.short	32                              # 0x20
	.short	1                               # 0x1
	.short	33                              # 0x21
	.short	2                               # 0x2
	.short	34                              # 0x22
	.short	3                               # 0x3
	.short	35                              # 0x23
	.short	4                               # 0x4
	.short	36                              # 0x24
	.short	5                               # 0x5
	.short	37                              # 0x25
	.short	6                               # 0x6
	.short	38                              # 0x26
	.short	7                               # 0x7
	.short	39                              # 0x27
	.short	8                               # 0x8
	.short	40                              # 0x28
	.short	9                               # 0x9
	.short	41                              # 0x29
	.short	10                              # 0xa
	.short	42                              # 0x2a
	.short	11                              # 0xb
	.short	43                              # 0x2b
	.short	12                              # 0xc
	.short	44                              # 0x2c
	.short	13                              # 0xd
	.short	45                              # 0x2d
	.short	14                              # 0xe
	.short	46                              # 0x2e
	.short	15                              # 0xf
	.short	47                              # 0x2f
.LCPI45_5:
	.short	16                              # 0x10
	.short	48                              # 0x30
	.short	17                              # 0x11
	.short	49                              # 0x31
	.short	18                              # 0x12
	.short	50                              # 0x32
	.short	19                              # 0x13
	.short	51                              # 0x33
	.short	20                              # 0x14
	.short	52                              # 0x34
	.short	21                              # 0x15
	.short	53                              # 0x35
	.short	22                              # 0x16
	.short	54                              # 0x36
	.short	23                              # 0x17
	.short	55                              # 0x37
	.short	24                              # 0x18
	.short	56                              # 0x38
	.short	25                              # 0x19
	.short	57                              # 0x39
	.short	26                              # 0x1a
	.short	58                              # 0x3a
	.short	27                              # 0x1b
	.short	59                              # 0x3b
	.short	28                              # 0x1c
	.short	60                              # 0x3c
	.short	29                              # 0x1d
	.short	61                              # 0x3d
	.short	30                              # 0x1e
	.short	62                              # 0x3e
	.short	31                              # 0x1f
	.short	63                              # 0x3f
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI45_6:
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
.LCPI45_7:
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.text
	.p2align	4
	.type	k45.block,@function
k45.block:                              # @k45.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI45_0(%rip), %zmm14 # zmm14 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
	vpbroadcastw	.LCPI45_1(%rip), %zmm13 # zmm13 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	movq	(%rax), %rax
	vmovdqu64	1088(%rax), %zmm0
	vmovdqu64	2112(%rax), %zmm4
	vmovdqu64	2048(%rax), %zmm6
	vmovdqu64	3136(%rax), %zmm8
	vmovdqu64	3072(%rax), %zmm10
	vpmovdw	%zmm0, %ymm1
	vpmovdw	%zmm4, %ymm5
	vpmovdw	%zmm6, %ymm7
	vpmovdw	%zmm8, %ymm9
	vpmovdw	%zmm10, %ymm11
	vpsrld	$16, %zmm0, %zmm0
	vpsrld	$16, %zmm4, %zmm4
	vpsrld	$16, %zmm6, %zmm6
	vpsrld	$16, %zmm8, %zmm8
	vpsrld	$16, %zmm10, %zmm10
	vpmovdw	%zmm0, %ymm0
	vpmovdw	%zmm4, %ymm4
	vpmovdw	%zmm6, %ymm6
	vpmovdw	%zmm8, %ymm8
	vpmovdw	%zmm10, %ymm10
	vcvtph2ps	%ymm1, %zmm2
	vmovdqu64	1024(%rax), %zmm1
	vcvtph2ps	%ymm7, %zmm7
	vcvtph2ps	%ymm5, %zmm5
	vcvtph2ps	%ymm9, %zmm9
	vcvtph2ps	%ymm11, %zmm11
	vcvtph2ps	%ymm0, %zmm0
	vcvtph2ps	%ymm4, %zmm4
	vcvtph2ps	%ymm6, %zmm6
	vcvtph2ps	%ymm8, %zmm8
	vcvtph2ps	%ymm10, %zmm10
	vmovaps	%zmm7, %zmm12
	vpmovdw	%zmm1, %ymm3
	vpsrld	$16, %zmm1, %zmm1
	vpmovdw	%zmm1, %ymm1
	vcvtph2ps	%ymm3, %zmm3
	vcvtph2ps	%ymm1, %zmm1
	vfmadd213ps	{rd-sae}, %zmm11, %zmm3, %zmm12
	vfmadd213ps	{ru-sae}, %zmm11, %zmm3, %zmm7
	vmovaps	%zmm5, %zmm3
	vfmadd213ps	{rd-sae}, %zmm9, %zmm2, %zmm3
	vfmadd213ps	{ru-sae}, %zmm9, %zmm2, %zmm5
	vbroadcasti32x4	.LCPI45_6(%rip), %zmm9  # zmm9 = [31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744]
                                        # zmm9 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	vmovaps	%zmm6, %zmm11
	vmovdqa64	.LCPI45_5(%rip), %zmm2  # zmm2 = [16,48,17,49,18,50,19,51,20,52,21,53,22,54,23,55,24,56,25,57,26,58,27,59,28,60,29,61,30,62,31,63]
	vfmadd213ps	{rd-sae}, %zmm10, %zmm1, %zmm11
	vfmadd213ps	{ru-sae}, %zmm10, %zmm1, %zmm6
	vmovaps	%zmm4, %zmm1
	vfmadd213ps	{rd-sae}, %zmm8, %zmm0, %zmm1
	vfmadd213ps	{ru-sae}, %zmm8, %zmm0, %zmm4
	vptestnmd	%zmm14, %zmm12, %k1
	vptestnmd	%zmm14, %zmm3, %k2
	vmovaps	%zmm5, %zmm3 {%k2}
	vmovaps	%zmm7, %zmm12 {%k1}
	vcvtps2ph	$4, %zmm12, %ymm5
	vcvtps2ph	$4, %zmm3, %ymm3
	vbroadcasti32x4	.LCPI45_7(%rip), %zmm12 # zmm12 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
                                        # zmm12 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	vptestnmd	%zmm14, %zmm1, %k2
	vmovaps	%zmm4, %zmm1 {%k2}
	vcvtps2ph	$4, %zmm1, %ymm1
	vmovdqa64	.LCPI45_4(%rip), %zmm4  # zmm4 = [0,32,1,33,2,34,3,35,4,36,5,37,6,38,7,39,8,40,9,41,10,42,11,43,12,44,13,45,14,46,15,47]
	vinsertf64x4	$1, %ymm3, %zmm5, %zmm3
	#ARITH_FENCE
	vpandq	%zmm13, %zmm3, %zmm7
	vpcmpgtw	%zmm9, %zmm7, %k1
	vmovdqu16	%zmm12, %zmm3 {%k1}
	vptestnmd	%zmm14, %zmm11, %k1
	vmovaps	%zmm6, %zmm11 {%k1}
	vcvtps2ph	$4, %zmm11, %ymm0
	vinsertf64x4	$1, %ymm1, %zmm0, %zmm0
	#ARITH_FENCE
	vpandq	%zmm13, %zmm0, %zmm1
	vpcmpgtw	%zmm9, %zmm1, %k1
	vmovdqu16	%zmm12, %zmm0 {%k1}
	vpermi2w	%zmm0, %zmm3, %zmm4
	vpermi2w	%zmm0, %zmm3, %zmm2
	vmovdqu64	%zmm2, 64(%rax)
	vmovdqu64	%zmm4, (%rax)
	vzeroupper
	retq
.Lfunc_end45:
	.size	k45.block, .Lfunc_end45-k45.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k46.block
.LCPI46_0:
	.short	0x7fff                          # half NaN
	.zero	62
.LCPI46_1:
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
.LCPI46_2:
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
.LCPI46_3:
	.short	0                               # 0x0
	.short	32                              # 0x20
	.short	1                               # 0x1
	.short	33                              # 0x21
	.short	2                               # 0x2
	.short	34                              # 0x22
	.short	3                               # 0x3
	.short	35                              # 0x23
	.short	4                               # 0x4
	.short	36                              # 0x24
	.short	5                               # 0x5
	.short	37                              # 0x25
	.short	6                               # 0x6
	.short	38                              # 0x26
	.short	7                               # 0x7
	.short	39                              # 0x27
	.short	8                               # 0x8
	.short	40                              # 0x28
	.short	9                               # 0x9
	.short	41                              # 0x29
	.short	10                              # 0xa
	.short	42                              # 0x2a
	.short	11                              # 0xb
	.short	43                              # 0x2b
	.short	12                              # 0xc
	.short	44                              # 0x2c
	.short	13                              # 0xd
	.short	45                              # 0x2d
	.short	14                              # 0xe
	.short	46                              # 0x2e
	.short	15                              # 0xf
	.short	47                              # 0x2f
.LCPI46_4:
	.short	16                              # 0x10
	.short	48                              # 0x30
	.short	17                              # 0x11
	.short	49                              # 0x31
	.short	18                              # 0x12
	.short	50                              # 0x32
	.short	19                              # 0x13
	.short	51                              # 0x33
	.short	20                              # 0x14
	.short	52                              # 0x34
	.short	21                              # 0x15
	.short	53                              # 0x35
	.short	22                              # 0x16
	.short	54                              # 0x36
	.short	23                              # 0x17
	.short	55                              # 0x37
	.short	24                              # 0x18
	.short	56                              # 0x38
	.short	25                              # 0x19
	.short	57                              # 0x39
	.short	26                              # 0x1a
	.short	58                              # 0x3a
	.short	27                              # 0x1b
	.short	59                              # 0x3b
	.short	28                              # 0x1c
	.short	60                              # 0x3c
	.short	29                              # 0x1d
	.short	61                              # 0x3d
	.short	30                              # 0x1e
	.short	62                              # 0x3e
	.short	31                              # 0x1f
	.short	63                              # 0x3f
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI46_5:
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
.LCPI46_6:
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.text
	.p2align	4
	.type	k46.block,@function
k46.block:                              # @k46.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastw	.LCPI46_0(%rip), %zmm10 # zmm10 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	movq	(%rax), %rax
	vmovdqu64	1088(%rax), %zmm1
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	2112(%rax), %zmm3
	vmovdqu64	2048(%rax), %zmm5
	vpmovdw	%zmm1, %ymm2
	vpmovdw	%zmm0, %ymm4
	vpmovdw	%zmm3, %ymm6
	vpmovdw	%zmm5, %ymm7
	vpsrld	$16, %zmm1, %zmm1
	vpsrld	$16, %zmm3, %zmm3
	vpsrld	$16, %zmm0, %zmm0
	vpsrld	$16, %zmm5, %zmm5
	vpmovdw	%zmm1, %ymm1
	vpmovdw	%zmm3, %ymm3
	vpmovdw	%zmm0, %ymm0
	vpmovdw	%zmm5, %ymm5
	vcvtph2ps	%ymm2, %zmm2
	vcvtph2ps	%ymm4, %zmm4
	vcvtph2ps	%ymm6, %zmm6
	vcvtph2ps	%ymm7, %zmm7
	vcvtph2ps	%ymm1, %zmm1
	vcvtph2ps	%ymm3, %zmm3
	vcvtph2ps	%ymm0, %zmm0
	vcvtph2ps	%ymm5, %zmm5
	#ARITH_FENCE
	vpmovd2m	%zmm2, %k1
	#ARITH_FENCE
	#ARITH_FENCE
	#ARITH_FENCE
	vblendmps	%zmm6, %zmm2, %zmm8 {%k1}
	vmovaps	%zmm2, %zmm6 {%k1}
	vpmovd2m	%zmm4, %k1
	#ARITH_FENCE
	#ARITH_FENCE
	#ARITH_FENCE
	#ARITH_FENCE
	vblendmps	%zmm7, %zmm4, %zmm9 {%k1}
	vmovaps	%zmm4, %zmm7 {%k1}
	vmaxps	%zmm8, %zmm6, %zmm2
	vmaxps	%zmm9, %zmm7, %zmm4
	vbroadcasti32x4	.LCPI46_5(%rip), %zmm9  # zmm9 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
                                        # zmm9 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	vcmpunordps	%zmm4, %zmm4, %k1
	vmovaps	%zmm7, %zmm4 {%k1}
	vcmpunordps	%zmm2, %zmm2, %k1
	vcvtps2ph	$4, %zmm4, %ymm4
	vbroadcasti32x4	.LCPI46_6(%rip), %zmm7  # zmm7 = [31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744]
                                        # zmm7 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	vmovaps	%zmm6, %zmm2 {%k1}
	vcvtps2ph	$4, %zmm2, %ymm2
	vinsertf64x4	$1, %ymm2, %zmm4, %zmm2
	vmovdqa64	.LCPI46_3(%rip), %zmm4  # zmm4 = [0,32,1,33,2,34,3,35,4,36,5,37,6,38,7,39,8,40,9,41,10,42,11,43,12,44,13,45,14,46,15,47]
	#ARITH_FENCE
	vpandq	%zmm10, %zmm2, %zmm6
	vpcmpgtw	%zmm7, %zmm6, %k1
	vmovdqu16	%zmm9, %zmm2 {%k1}
	vpmovd2m	%zmm1, %k1
	vblendmps	%zmm3, %zmm1, %zmm8 {%k1}
	vmovaps	%zmm1, %zmm3 {%k1}
	vmaxps	%zmm8, %zmm3, %zmm1
	vcmpunordps	%zmm1, %zmm1, %k1
	vmovaps	%zmm3, %zmm1 {%k1}
	vpmovd2m	%zmm0, %k1
	vcvtps2ph	$4, %zmm1, %ymm1
	vblendmps	%zmm5, %zmm0, %zmm3 {%k1}
	vmovaps	%zmm0, %zmm5 {%k1}
	vmaxps	%zmm3, %zmm5, %zmm0
	vmovdqa64	.LCPI46_4(%rip), %zmm3  # zmm3 = [16,48,17,49,18,50,19,51,20,52,21,53,22,54,23,55,24,56,25,57,26,58,27,59,28,60,29,61,30,62,31,63]
	vcmpunordps	%zmm0, %zmm0, %k1
	vmovaps	%zmm5, %zmm0 {%k1}
	vcvtps2ph	$4, %zmm0, %ymm0
	vinsertf64x4	$1, %ymm1, %zmm0, %zmm0
	#ARITH_FENCE
	vpandq	%zmm10, %zmm0, %zmm1
	vpcmpgtw	%zmm7, %zmm1, %k1
	vmovdqu16	%zmm9, %zmm0 {%k1}
	vpermi2w	%zmm0, %zmm2, %zmm4
	vpermi2w	%zmm0, %zmm2, %zmm3
	vmovdqu64	%zmm3, 64(%rax)
	vmovdqu64	%zmm4, (%rax)
	vzeroupper
	retq
.Lfunc_end46:
	.size	k46.block, .Lfunc_end46-k46.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k47.block
.LCPI47_0:
	.short	0x8000                          # half -0
.LCPI47_1:
	.short	0x7fff                          # half NaN
	.zero	60
.LCPI47_2:
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
.LCPI47_3:
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
.LCPI47_4:
	.short	0                               # 0x0
	.short	32                              # 0x20
	.short	1                               # 0x1
	.short	33                              # 0x21
	.short	2                               # 0x2
	.short	34                              # 0x22
	.short	3                               # 0x3
	.short	35                              # 0x23
	.short	4                               # 0x4
	.short	36                              # 0x24
	.short	5                               # 0x5
	.short	37                              # 0x25
	.short	6                               # 0x6
	.short	38                              # 0x26
	.short	7                               # 0x7
	.short	39                              # 0x27
	.short	8                               # 0x8
	.short	40                              # 0x28
	.short	9                               # 0x9
	.short	41                              # 0x29
	.short	10                              # 0xa
	.short	42                              # 0x2a
	.short	11                              # 0xb
	.short	43                              # 0x2b
	.short	12                              # 0xc
	.short	44                              # 0x2c
	.short	13                              # 0xd
	.short	45                              # 0x2d
	.short	14                              # 0xe
	.short	46                              # 0x2e
	.short	15                              # 0xf
	.short	47                              # 0x2f
.LCPI47_5:
	.short	16                              # 0x10
	.short	48                              # 0x30
	.short	17                              # 0x11
	.short	49                              # 0x31
	.short	18                              # 0x12
	.short	50                              # 0x32
	.short	19                              # 0x13
	.short	51                              # 0x33
	.short	20                              # 0x14
	.short	52                              # 0x34
	.short	21                              # 0x15
	.short	53                              # 0x35
	.short	22                              # 0x16
	.short	54                              # 0x36
	.short	23                              # 0x17
	.short	55                              # 0x37
	.short	24                              # 0x18
	.short	56                              # 0x38
	.short	25                              # 0x19
	.short	57                              # 0x39
	.short	26                              # 0x1a
	.short	58                              # 0x3a
	.short	27                              # 0x1b
	.short	59                              # 0x3b
	.short	28                              # 0x1c
	.short	60                              # 0x3c
	.short	29                              # 0x1d
	.short	61                              # 0x3d
	.short	30                              # 0x1e
	.short	62                              # 0x3e
	.short	31                              # 0x1f
	.short	63                              # 0x3f
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI47_6:
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
	.short	31744                           # 0x7c00
.LCPI47_7:
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.text
	.p2align	4
	.type	k47.block,@function
k47.block:                              # @k47.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastw	.LCPI47_0(%rip), %zmm7  # zmm7 = [-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0]
	vbroadcasti32x4	.LCPI47_6(%rip), %zmm5  # zmm5 = [31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744]
                                        # zmm5 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	vbroadcasti32x4	.LCPI47_7(%rip), %zmm6  # zmm6 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
                                        # zmm6 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	1088(%rax), %zmm1
	vpmovdw	%zmm0, %ymm2
	vpmovdw	%zmm1, %ymm3
	vpsrld	$16, %zmm1, %zmm1
	vpsrld	$16, %zmm0, %zmm0
	vpmovdw	%zmm0, %ymm0
	vpmovdw	%zmm1, %ymm1
	vinserti64x4	$1, %ymm3, %zmm2, %zmm2
	vpbroadcastw	.LCPI47_1(%rip), %zmm3  # zmm3 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vinserti64x4	$1, %ymm1, %zmm0, %zmm0
	vpxorq	%zmm7, %zmm2, %zmm2
	vpxorq	%zmm7, %zmm0, %zmm0
	#ARITH_FENCE
	#ARITH_FENCE
	vpandq	%zmm3, %zmm2, %zmm4
	vpandq	%zmm3, %zmm0, %zmm1
	vmovdqa64	.LCPI47_5(%rip), %zmm3  # zmm3 = [16,48,17,49,18,50,19,51,20,52,21,53,22,54,23,55,24,56,25,57,26,58,27,59,28,60,29,61,30,62,31,63]
	vpcmpgtw	%zmm5, %zmm4, %k1
	vmovdqa64	.LCPI47_4(%rip), %zmm4  # zmm4 = [0,32,1,33,2,34,3,35,4,36,5,37,6,38,7,39,8,40,9,41,10,42,11,43,12,44,13,45,14,46,15,47]
	vmovdqu16	%zmm6, %zmm2 {%k1}
	vpcmpgtw	%zmm5, %zmm1, %k1
	vmovdqu16	%zmm6, %zmm0 {%k1}
	vpermi2w	%zmm0, %zmm2, %zmm3
	vpermi2w	%zmm0, %zmm2, %zmm4
	vmovdqu64	%zmm3, 64(%rax)
	vmovdqu64	%zmm4, (%rax)
	vzeroupper
	retq
.Lfunc_end47:
	.size	k47.block, .Lfunc_end47-k47.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k48.block
.LCPI48_0:
	.long	1                               # 0x1
.LCPI48_1:
	.long	32767                           # 0x7fff
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI48_2:
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.short	32767                           # 0x7fff
	.text
	.p2align	4
	.type	k48.block,@function
k48.block:                              # @k48.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	2048(%rax), %zmm1
	vmovdqu64	3072(%rax), %zmm2
	vpmovzxwd	%ymm0, %zmm3            # zmm3 = ymm0[0],zero,ymm0[1],zero,ymm0[2],zero,ymm0[3],zero,ymm0[4],zero,ymm0[5],zero,ymm0[6],zero,ymm0[7],zero,ymm0[8],zero,ymm0[9],zero,ymm0[10],zero,ymm0[11],zero,ymm0[12],zero,ymm0[13],zero,ymm0[14],zero,ymm0[15],zero
	vpmovzxwd	%ymm1, %zmm4            # zmm4 = ymm1[0],zero,ymm1[1],zero,ymm1[2],zero,ymm1[3],zero,ymm1[4],zero,ymm1[5],zero,ymm1[6],zero,ymm1[7],zero,ymm1[8],zero,ymm1[9],zero,ymm1[10],zero,ymm1[11],zero,ymm1[12],zero,ymm1[13],zero,ymm1[14],zero,ymm1[15],zero
	vpmovzxwd	%ymm2, %zmm5            # zmm5 = ymm2[0],zero,ymm2[1],zero,ymm2[2],zero,ymm2[3],zero,ymm2[4],zero,ymm2[5],zero,ymm2[6],zero,ymm2[7],zero,ymm2[8],zero,ymm2[9],zero,ymm2[10],zero,ymm2[11],zero,ymm2[12],zero,ymm2[13],zero,ymm2[14],zero,ymm2[15],zero
	vextracti64x4	$1, %zmm0, %ymm0
	vextracti64x4	$1, %zmm1, %ymm1
	vextracti64x4	$1, %zmm2, %ymm2
	vpmovzxwd	%ymm0, %zmm0            # zmm0 = ymm0[0],zero,ymm0[1],zero,ymm0[2],zero,ymm0[3],zero,ymm0[4],zero,ymm0[5],zero,ymm0[6],zero,ymm0[7],zero,ymm0[8],zero,ymm0[9],zero,ymm0[10],zero,ymm0[11],zero,ymm0[12],zero,ymm0[13],zero,ymm0[14],zero,ymm0[15],zero
	vpmovzxwd	%ymm1, %zmm1            # zmm1 = ymm1[0],zero,ymm1[1],zero,ymm1[2],zero,ymm1[3],zero,ymm1[4],zero,ymm1[5],zero,ymm1[6],zero,ymm1[7],zero,ymm1[8],zero,ymm1[9],zero,ymm1[10],zero,ymm1[11],zero,ymm1[12],zero,ymm1[13],zero,ymm1[14],zero,ymm1[15],zero
	vpmovzxwd	%ymm2, %zmm2            # zmm2 = ymm2[0],zero,ymm2[1],zero,ymm2[2],zero,ymm2[3],zero,ymm2[4],zero,ymm2[5],zero,ymm2[6],zero,ymm2[7],zero,ymm2[8],zero,ymm2[9],zero,ymm2[10],zero,ymm2[11],zero,ymm2[12],zero,ymm2[13],zero,ymm2[14],zero,ymm2[15],zero
	vpslld	$16, %zmm4, %zmm4
	vpslld	$16, %zmm3, %zmm3
	vpslld	$16, %zmm5, %zmm5
	vmovdqa64	%zmm4, %zmm6
	vfmadd213ps	{rd-sae}, %zmm5, %zmm3, %zmm6
	vfmadd213ps	{ru-sae}, %zmm5, %zmm3, %zmm4
	vpbroadcastd	.LCPI48_0(%rip), %zmm5  # zmm5 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
	vpslld	$16, %zmm1, %zmm1
	vpslld	$16, %zmm0, %zmm0
	vpslld	$16, %zmm2, %zmm2
	vmovdqa64	%zmm1, %zmm3
	vfmadd213ps	{rd-sae}, %zmm2, %zmm0, %zmm3
	vfmadd213ps	{ru-sae}, %zmm2, %zmm0, %zmm1
	vptestnmd	%zmm5, %zmm3, %k1
	vptestnmd	%zmm5, %zmm6, %k2
	vmovaps	%zmm1, %zmm3 {%k1}
	vmovaps	%zmm4, %zmm6 {%k2}
	vpsrld	$16, %zmm6, %zmm2
	vpsrld	$16, %zmm3, %zmm1
	vpandd	%zmm5, %zmm1, %zmm0
	vpandd	%zmm5, %zmm2, %zmm2
	vpbroadcastd	.LCPI48_1(%rip), %zmm5  # zmm5 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	vpxor	%xmm1, %xmm1, %xmm1
	vcmpunordps	%zmm1, %zmm6, %k0
	vcmpunordps	%zmm1, %zmm3, %k1
	kunpckwd	%k0, %k1, %k1
	vpaddd	%zmm5, %zmm6, %zmm4
	vpaddd	%zmm5, %zmm3, %zmm1
	vpaddd	%zmm0, %zmm1, %zmm0
	vpaddd	%zmm2, %zmm4, %zmm2
	vpsrld	$16, %zmm0, %zmm0
	vpsrld	$16, %zmm2, %zmm1
	vpmovdw	%zmm1, %ymm1
	vpmovdw	%zmm0, %ymm0
	vinserti64x4	$1, %ymm0, %zmm1, %zmm0
	vmovdqu16	.LCPI48_2(%rip), %zmm0 {%k1} # zmm0 {%k1} = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end48:
	.size	k48.block, .Lfunc_end48-k48.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k49.block
.LCPI49_0:
	.short	0                               # 0x0
	.short	65535                           # 0xffff
.LCPI49_1:
	.long	1                               # 0x1
.LCPI49_2:
	.long	32767                           # 0x7fff
.LCPI49_3:
	.long	2147418112                      # 0x7fff0000
	.text
	.p2align	4
	.type	k49.block,@function
k49.block:                              # @k49.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI49_0(%rip), %zmm4  # zmm4 = [0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535]
	vpbroadcastd	.LCPI49_1(%rip), %zmm11 # zmm11 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
	vxorps	%xmm8, %xmm8, %xmm8
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	2048(%rax), %zmm2
	vmovdqu64	1088(%rax), %zmm1
	vmovdqu64	2112(%rax), %zmm3
	vpandq	%zmm4, %zmm0, %zmm6
	vpandq	%zmm4, %zmm2, %zmm9
	vpslld	$16, %zmm0, %zmm0
	vpslld	$16, %zmm2, %zmm2
	vpandq	%zmm4, %zmm1, %zmm5
	vpandq	%zmm4, %zmm3, %zmm7
	vpslld	$16, %zmm1, %zmm1
	vpslld	$16, %zmm3, %zmm3
	vaddps	%zmm9, %zmm6, %zmm6
	vpbroadcastd	.LCPI49_2(%rip), %zmm9  # zmm9 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	vaddps	%zmm2, %zmm0, %zmm0
	vaddps	%zmm3, %zmm1, %zmm1
	vaddps	%zmm7, %zmm5, %zmm5
	vpsrld	$16, %zmm0, %zmm3
	vcmpordps	%zmm8, %zmm0, %k1
	vcmpordps	%zmm8, %zmm6, %k3
	vpsrld	$16, %zmm1, %zmm2
	vcmpordps	%zmm8, %zmm1, %k2
	vpsrld	$16, %zmm5, %zmm10
	vcmpordps	%zmm8, %zmm5, %k4
	vpandd	%zmm11, %zmm3, %zmm3
	vpandd	%zmm11, %zmm2, %zmm2
	vpaddd	%zmm9, %zmm0, %zmm0
	vpaddd	%zmm9, %zmm1, %zmm1
	vpaddd	%zmm9, %zmm5, %zmm5
	vmovdqa64	%zmm9, %zmm7
	vpaddd	%zmm3, %zmm0, %zmm0
	vpsrld	$16, %zmm6, %zmm3
	vpaddd	%zmm9, %zmm6, %zmm6
	vpaddd	%zmm2, %zmm1, %zmm1
	vpandd	%zmm11, %zmm10, %zmm2
	vpandd	%zmm11, %zmm3, %zmm3
	vpaddd	%zmm2, %zmm5, %zmm2
	vpsrld	$16, %zmm1, %zmm7 {%k2}
	vpsrld	$16, %zmm0, %zmm9 {%k1}
	vpaddd	%zmm3, %zmm6, %zmm3
	vpbroadcastd	.LCPI49_3(%rip), %zmm6  # zmm6 = [2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112]
	vmovdqa64	%zmm6, %zmm1
	vpandd	%zmm4, %zmm2, %zmm1 {%k4}
	vpandd	%zmm4, %zmm3, %zmm6 {%k3}
	vpord	%zmm1, %zmm7, %zmm1
	vpord	%zmm6, %zmm9, %zmm0
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end49:
	.size	k49.block, .Lfunc_end49-k49.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k50.block
.LCPI50_0:
	.short	0                               # 0x0
	.short	65535                           # 0xffff
.LCPI50_1:
	.long	1                               # 0x1
.LCPI50_2:
	.long	32767                           # 0x7fff
.LCPI50_3:
	.long	2147418112                      # 0x7fff0000
	.text
	.p2align	4
	.type	k50.block,@function
k50.block:                              # @k50.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI50_0(%rip), %zmm0  # zmm0 = [0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535]
	vpbroadcastd	.LCPI50_1(%rip), %zmm14 # zmm14 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm1
	vmovdqu64	2048(%rax), %zmm4
	vmovdqu64	3072(%rax), %zmm6
	vmovdqu64	1088(%rax), %zmm2
	vmovdqu64	2112(%rax), %zmm3
	vmovdqu64	3136(%rax), %zmm5
	vpandq	%zmm0, %zmm1, %zmm8
	vpandq	%zmm0, %zmm4, %zmm10
	vpslld	$16, %zmm4, %zmm4
	vpandq	%zmm0, %zmm6, %zmm12
	vpslld	$16, %zmm1, %zmm1
	vpslld	$16, %zmm6, %zmm6
	vpandq	%zmm0, %zmm2, %zmm7
	vpandq	%zmm0, %zmm3, %zmm9
	vpslld	$16, %zmm3, %zmm3
	vpandq	%zmm0, %zmm5, %zmm11
	vpslld	$16, %zmm2, %zmm2
	vpslld	$16, %zmm5, %zmm5
	vmovdqa64	%zmm4, %zmm13
	vfmadd213ps	{rd-sae}, %zmm6, %zmm1, %zmm13
	vfmadd213ps	{ru-sae}, %zmm6, %zmm1, %zmm4
	vpbroadcastd	.LCPI50_2(%rip), %zmm6  # zmm6 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	vmovdqa64	%zmm3, %zmm15
	vfmadd213ps	{rd-sae}, %zmm5, %zmm2, %zmm15
	vfmadd213ps	{ru-sae}, %zmm5, %zmm2, %zmm3
	vxorps	%xmm5, %xmm5, %xmm5
	vptestnmd	%zmm14, %zmm13, %k2
	vptestnmd	%zmm14, %zmm15, %k1
	vmovaps	%zmm4, %zmm13 {%k2}
	vpsrld	$16, %zmm13, %zmm4
	vmovaps	%zmm3, %zmm15 {%k1}
	vcmpordps	%zmm5, %zmm13, %k1
	vpsrld	$16, %zmm15, %zmm3
	vcmpordps	%zmm5, %zmm15, %k2
	vpandd	%zmm14, %zmm4, %zmm4
	vpandd	%zmm14, %zmm3, %zmm3
	vpaddd	%zmm6, %zmm13, %zmm13
	vpaddd	%zmm6, %zmm15, %zmm1
	vpaddd	%zmm4, %zmm13, %zmm4
	vmovdqa64	%zmm10, %zmm13
	vfmadd213ps	{rd-sae}, %zmm12, %zmm8, %zmm13
	vfmadd213ps	{ru-sae}, %zmm12, %zmm8, %zmm10
	vmovdqa64	%zmm9, %zmm12
	vfmadd213ps	{rd-sae}, %zmm11, %zmm7, %zmm12
	vfmadd213ps	{ru-sae}, %zmm11, %zmm7, %zmm9
	vpaddd	%zmm3, %zmm1, %zmm1
	vmovdqa64	%zmm6, %zmm8
	vpsrld	$16, %zmm1, %zmm8 {%k2}
	vptestnmd	%zmm14, %zmm12, %k3
	vptestnmd	%zmm14, %zmm13, %k4
	vmovaps	%zmm9, %zmm12 {%k3}
	vpsrld	$16, %zmm12, %zmm7
	vmovaps	%zmm10, %zmm13 {%k4}
	vpsrld	$16, %zmm13, %zmm10
	vcmpordps	%zmm5, %zmm13, %k3
	vcmpordps	%zmm5, %zmm12, %k4
	vpaddd	%zmm6, %zmm13, %zmm3
	vpaddd	%zmm6, %zmm12, %zmm5
	vpsrld	$16, %zmm4, %zmm6 {%k1}
	vpandd	%zmm14, %zmm7, %zmm2
	vpbroadcastd	.LCPI50_3(%rip), %zmm7  # zmm7 = [2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112]
	vpandd	%zmm14, %zmm10, %zmm9
	vpaddd	%zmm9, %zmm3, %zmm3
	vpaddd	%zmm2, %zmm5, %zmm2
	vmovdqa64	%zmm7, %zmm4
	vpandd	%zmm0, %zmm2, %zmm4 {%k4}
	vpandd	%zmm0, %zmm3, %zmm7 {%k3}
	vpord	%zmm8, %zmm4, %zmm2
	vpord	%zmm6, %zmm7, %zmm0
	vmovdqu64	%zmm2, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end50:
	.size	k50.block, .Lfunc_end50-k50.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k51.block
.LCPI51_0:
	.long	0x7fffffff                      # float NaN
.LCPI51_1:
	.long	1124073472                      # 0x43000000
.LCPI51_2:
	.long	192937984                       # 0xb800000
.LCPI51_3:
	.long	8388607                         # 0x7fffff
.LCPI51_8:
	.long	32                              # 0x20
.LCPI51_13:
	.long	32767                           # 0x7fff
.LCPI51_14:
	.byte	255                             # 0xff
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	0                               # 0x0
.LCPI51_15:
	.long	511                             # 0x1ff
.LCPI51_16:
	.long	32640                           # 0x7f80
.LCPI51_18:
	.long	1                               # 0x1
.LCPI51_19:
	.short	768                             # 0x300
	.short	3072                            # 0xc00
.LCPI51_20:
	.short	384                             # 0x180
	.short	480                             # 0x1e0
.LCPI51_21:
	.short	12288                           # 0x3000
	.short	16384                           # 0x4000
.LCPI51_22:
	.short	504                             # 0x1f8
	.short	508                             # 0x1fc
.LCPI51_24:
	.long	3758127074                      # 0xe00077e2
.LCPI51_25:
	.long	4286578688                      # 0xff800000
.LCPI51_26:
	.long	1056964608                      # 0x3f000000
.LCPI51_27:
	.long	8388608                         # 0x800000
.LCPI51_28:
	.long	0x47800000                      # float 65536
.LCPI51_29:
	.long	0x7f800000                      # float +Inf
.LCPI51_30:
	.long	113                             # 0x71
.LCPI51_31:
	.long	126                             # 0x7e
.LCPI51_32:
	.long	31                              # 0x1f
.LCPI51_33:
	.long	2147483648                      # 0x80000000
.LCPI51_34:
	.long	31744                           # 0x7c00
.LCPI51_35:
	.long	31743                           # 0x7bff
.LCPI51_36:
	.long	32768                           # 0x8000
.LCPI51_37:
	.long	2147418112                      # 0x7fff0000
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI51_4:
	.long	631110688                       # 0x259dfc20
	.long	638062960                       # 0x26081170
	.long	645090912                       # 0x26734e60
	.long	652195440                       # 0x26dfb670
	.long	659377296                       # 0x274d4c90
	.long	666637392                       # 0x27bc1450
	.long	673976496                       # 0x282c10b0
	.long	681395552                       # 0x289d4560
	.long	688895392                       # 0x290fb5a0
	.long	696476896                       # 0x298364e0
	.long	704140960                       # 0x29f856a0
	.long	711888496                       # 0x2a6e8e70
	.long	719720368                       # 0x2ae60fb0
	.long	727637536                       # 0x2b5ede20
	.long	735640944                       # 0x2bd8fd70
	.long	743731456                       # 0x2c547100
.LCPI51_5:
	.long	529530880                       # 0x1f900000
	.long	535377008                       # 0x1fe93470
	.long	541286832                       # 0x204361b0
	.long	547260960                       # 0x209e8a20
	.long	553300208                       # 0x20fab0f0
	.long	559405152                       # 0x2157d860
	.long	565576592                       # 0x21b60390
	.long	571815264                       # 0x22153560
	.long	578121872                       # 0x22757090
	.long	584497120                       # 0x22d6b7e0
	.long	590941776                       # 0x23390e50
	.long	597456672                       # 0x239c7720
	.long	604042464                       # 0x2400f4e0
	.long	610699984                       # 0x24668ad0
	.long	617430016                       # 0x24cd3c00
	.long	624233312                       # 0x25350b60
.LCPI51_6:
	.long	895565632                       # 0x35613f40
	.long	905397616                       # 0x35f74570
	.long	915336672                       # 0x368eede0
	.long	925383984                       # 0x37283d30
	.long	935540688                       # 0x37c337d0
	.long	945807984                       # 0x385fe270
	.long	956187072                       # 0x38fe41c0
	.long	966679200                       # 0x399e5aa0
	.long	977285584                       # 0x3a4031d0
	.long	988007440                       # 0x3ae3cc10
	.long	998846064                       # 0x3b892e70
	.long	1009802704                      # 0x3c305dd0
	.long	1020878672                      # 0x3cd95f50
	.long	1032075248                      # 0x3d8437f0
	.long	1043393728                      # 0x3e30ecc0
	.long	1054835472                      # 0x3edf8310
.LCPI51_7:
	.long	751910080                       # 0x2cd13cc0
	.long	760177792                       # 0x2d4f6480
	.long	768535520                       # 0x2dceebe0
	.long	776984224                       # 0x2e4fd6a0
	.long	785524960                       # 0x2ed228e0
	.long	794158704                       # 0x2f55e670
	.long	802886464                       # 0x2fdb1340
	.long	811709232                       # 0x3061b330
	.long	820628096                       # 0x30e9ca80
	.long	829644080                       # 0x31735d30
	.long	838758256                       # 0x31fe6f70
	.long	847971648                       # 0x328b0540
	.long	857285376                       # 0x33192300
	.long	866700528                       # 0x33a8ccf0
	.long	876218208                       # 0x343a0760
	.long	885839520                       # 0x34ccd6a0
.LCPI51_9:
	.long	885064269                       # 0x34c1024d
	.long	894698068                       # 0x35540254
	.long	904462936                       # 0x35e90258
	.long	914293345                       # 0x367f0261
	.long	924254823                       # 0x37170267
	.long	934314606                       # 0x37b0826e
	.long	944505459                       # 0x384c0273
	.long	954794617                       # 0x38e90279
	.long	965182081                       # 0x39878281
	.long	975700615                       # 0x3a280287
	.long	986317455                       # 0x3aca028f
	.long	997065365                       # 0x3b6e0295
	.long	1007911582                      # 0x3c13829e
	.long	1018888869                      # 0x3cbb02a5
	.long	1029964462                      # 0x3d6402ae
	.long	1041203891                      # 0x3e0f82b3
.LCPI51_10:
	.long	744260078                       # 0x2c5c81ee
	.long	752353781                       # 0x2cd801f5
	.long	760545786                       # 0x2d5501fa
	.long	768836095                       # 0x2dd381ff
	.long	777191942                       # 0x2e530206
	.long	785678857                       # 0x2ed48209
	.long	794231311                       # 0x2f57020f
	.long	802882068                       # 0x2fdb0214
	.long	811598365                       # 0x3060021d
	.long	820445730                       # 0x30e70222
	.long	829391399                       # 0x316f8227
	.long	838402607                       # 0x31f9022f
	.long	847544884                       # 0x32848234
	.long	856785464                       # 0x33118238
	.long	866091585                       # 0x339f8241
	.long	875528775                       # 0x342f8247
.LCPI51_11:
	.long	1251672897                      # 0x4a9b0341
	.long	1265304394                      # 0x4b6b034a
	.long	1279099729                      # 0x4c3d8351
	.long	1293026138                      # 0x4d12035a
	.long	1307083622                      # 0x4de88366
	.long	1321337709                      # 0x4ec2036d
	.long	1335722871                      # 0x4f9d8377
	.long	1350271872                      # 0x507b8380
	.long	1364951949                      # 0x515b838d
	.long	1379828629                      # 0x523e8395
	.long	1394869149                      # 0x5324039d
	.long	1410040746                      # 0x540b83aa
	.long	1425408946                      # 0x54f603b2
	.long	1440908223                      # 0x55e283bf
	.long	1456604105                      # 0x56d203c9
	.long	1472463828                      # 0x57c403d4
.LCPI51_12:
	.long	1052541627                      # 0x3ebc82bb
	.long	1064010433                      # 0x3f6b82c1
	.long	1075577547                      # 0x401c02cb
	.long	1087308497                      # 0x40cf02d1
	.long	1099137754                      # 0x418382da
	.long	1111098083                      # 0x423a02e3
	.long	1123189484                      # 0x42f282ec
	.long	1135444721                      # 0x43ad82f1
	.long	1147798267                      # 0x446a02fb
	.long	1160282885                      # 0x45288305
	.long	1172931339                      # 0x45e9830b
	.long	1185710867                      # 0x46ac8313
	.long	1198621468                      # 0x4771831c
	.long	1211663142                      # 0x48388326
	.long	1224868653                      # 0x4902032d
	.long	1238205238                      # 0x49cd8336
.LCPI51_17:
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	16                              # 0x10
	.byte	17                              # 0x11
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	20                              # 0x14
	.byte	21                              # 0x15
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	24                              # 0x18
	.byte	25                              # 0x19
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	28                              # 0x1c
	.byte	29                              # 0x1d
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	32                              # 0x20
	.byte	33                              # 0x21
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	36                              # 0x24
	.byte	37                              # 0x25
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	40                              # 0x28
	.byte	41                              # 0x29
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	44                              # 0x2c
	.byte	45                              # 0x2d
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	48                              # 0x30
	.byte	49                              # 0x31
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	52                              # 0x34
	.byte	53                              # 0x35
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	56                              # 0x38
	.byte	57                              # 0x39
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
	.byte	60                              # 0x3c
	.byte	61                              # 0x3d
.LCPI51_23:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI51_38:
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.short	1                               # 0x1
	.text
	.p2align	4
	.type	k51.block,@function
k51.block:                              # @k51.block
	.cfi_startproc
# %bb.0:                                # %entry
	subq	$72, %rsp
	.cfi_def_cfa_offset 80
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI51_0(%rip), %zmm9  # zmm9 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vpbroadcastd	.LCPI51_1(%rip), %zmm21 # zmm21 = [1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472,1124073472]
	vpbroadcastd	.LCPI51_2(%rip), %zmm22 # zmm22 = [192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984,192937984]
	vpbroadcastd	.LCPI51_3(%rip), %zmm10 # zmm10 = [8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607]
	vmovdqa64	.LCPI51_7(%rip), %zmm27 # zmm27 = [751910080,760177792,768535520,776984224,785524960,794158704,802886464,811709232,820628096,829644080,838758256,847971648,857285376,866700528,876218208,885839520]
	vmovdqa64	.LCPI51_4(%rip), %zmm24 # zmm24 = [631110688,638062960,645090912,652195440,659377296,666637392,673976496,681395552,688895392,696476896,704140960,711888496,719720368,727637536,735640944,743731456]
	vmovdqa64	.LCPI51_5(%rip), %zmm28 # zmm28 = [529530880,535377008,541286832,547260960,553300208,559405152,565576592,571815264,578121872,584497120,590941776,597456672,604042464,610699984,617430016,624233312]
	vmovdqa64	.LCPI51_6(%rip), %zmm12 # zmm12 = [895565632,905397616,915336672,925383984,935540688,945807984,956187072,966679200,977285584,988007440,998846064,1009802704,1020878672,1032075248,1043393728,1054835472]
	vpbroadcastd	.LCPI51_8(%rip), %zmm4  # zmm4 = [32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32]
	vmovdqa64	.LCPI51_10(%rip), %zmm25 # zmm25 = [744260078,752353781,760545786,768836095,777191942,785678857,794231311,802882068,811598365,820445730,829391399,838402607,847544884,856785464,866091585,875528775]
	vmovdqa64	.LCPI51_12(%rip), %zmm26 # zmm26 = [1052541627,1064010433,1075577547,1087308497,1099137754,1111098083,1123189484,1135444721,1147798267,1160282885,1172931339,1185710867,1198621468,1211663142,1224868653,1238205238]
	vpbroadcastd	.LCPI51_16(%rip), %zmm13 # zmm13 = [32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640]
	vpbroadcastd	.LCPI51_20(%rip), %zmm8 # zmm8 = [384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480]
	movq	(%rax), %rax
	vmovdqa64	%zmm27, %zmm17
	vmovdqa64	%zmm27, %zmm19
	vmovdqa64	%zmm25, %zmm5
	vmovdqa64	%zmm25, %zmm6
	vmovdqu64	1024(%rax), %zmm23
	vmovdqu64	1088(%rax), %zmm16
	vpmovdw	%zmm23, %ymm1
	vpmovdw	%zmm16, %ymm0
	vcvtph2ps	%ymm1, %zmm11
	vcvtph2ps	%ymm0, %zmm2
	vinserti64x4	$1, %ymm0, %zmm1, %zmm0
	vpmovw2m	%zmm0, %k1
	vpandd	%zmm9, %zmm11, %zmm1
	vmovdqu64	%zmm2, -128(%rsp)       # 64-byte Spill
	vpandd	%zmm9, %zmm2, %zmm2
	vpminud	%zmm21, %zmm1, %zmm1
	vpminud	%zmm21, %zmm2, %zmm2
	vpaddd	%zmm22, %zmm1, %zmm1
	vpaddd	%zmm22, %zmm2, %zmm2
	vcvttps2dq	%zmm1, %zmm14
	vcvttps2dq	%zmm2, %zmm15
	vmovdqa64	%zmm14, %zmm0
	vptestnmd	%zmm10, %zmm14, %k2
	vpternlogq	$15, %zmm14, %zmm14, %zmm0 # zmm0 = ~zmm0
	vmovdqa64	%zmm15, %zmm1
	vptestnmd	%zmm10, %zmm15, %k0
	vpternlogq	$15, %zmm15, %zmm15, %zmm1 # zmm1 = ~zmm1
	vpmovm2d	%k2, %zmm2
	vpsubd	%zmm2, %zmm0, %zmm14 {%k1}
	vmovdqa64	%zmm28, %zmm0
	kshiftrd	$16, %k1, %k2
	vpmovm2d	%k0, %zmm3
	vmovdqa64	%zmm28, %zmm2
	vpsrld	$17, %zmm14, %zmm20
	vpsubd	%zmm3, %zmm1, %zmm15 {%k2}
	vmovdqa64	.LCPI51_9(%rip), %zmm3  # zmm3 = [885064269,894698068,904462936,914293345,924254823,934314606,944505459,954794617,965182081,975700615,986317455,997065365,1007911582,1018888869,1029964462,1041203891]
	vpermt2d	%zmm24, %zmm20, %zmm0
	vpermt2d	%zmm12, %zmm20, %zmm17
	vptestnmd	%zmm4, %zmm20, %k1
	vpsrld	$17, %zmm15, %zmm18
	vpsrld	$2, %zmm15, %zmm1
	vpermt2d	%zmm24, %zmm18, %zmm2
	vpermt2d	%zmm12, %zmm18, %zmm19
	vptestnmd	%zmm4, %zmm18, %k2
	vmovdqa32	%zmm0, %zmm17 {%k1}
	vmovdqa64	.LCPI51_11(%rip), %zmm0 # zmm0 = [1251672897,1265304394,1279099729,1293026138,1307083622,1321337709,1335722871,1350271872,1364951949,1379828629,1394869149,1410040746,1425408946,1440908223,1456604105,1472463828]
	vmovdqa32	%zmm2, %zmm19 {%k2}
	vpsrld	$2, %zmm14, %zmm2
	vpermt2d	%zmm3, %zmm20, %zmm5
	vpermt2d	%zmm3, %zmm18, %zmm6
	vpermi2d	%zmm0, %zmm26, %zmm20
	vpermi2d	%zmm0, %zmm26, %zmm18
	vmovdqa32	%zmm5, %zmm20 {%k1}
	vpandd	%zmm13, %zmm2, %zmm5
	vmovdqa64	.LCPI51_17(%rip), %zmm2 # zmm2 = [0,1,0,1,4,5,4,5,8,9,8,9,12,13,12,13,16,17,16,17,20,21,20,21,24,25,24,25,28,29,28,29,32,33,32,33,36,37,36,37,40,41,40,41,44,45,44,45,48,49,48,49,52,53,52,53,56,57,56,57,60,61,60,61]
	vmovdqa32	%zmm6, %zmm18 {%k2}
	vpmovd2m	%zmm16, %k2
	vpmovd2m	%zmm23, %k1
	vpaddd	%zmm5, %zmm5, %zmm6
	vpshufb	%zmm2, %zmm5, %zmm30
	vpmulhuw	%zmm6, %zmm5, %zmm5
	vpbroadcastd	.LCPI51_19(%rip), %zmm6 # zmm6 = [768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072]
	vpshufb	%zmm2, %zmm14, %zmm29
	vpandq	%zmm8, %zmm29, %zmm7
	vpandq	%zmm6, %zmm30, %zmm6
	vpmulhuw	%zmm7, %zmm6, %zmm6
	vpsrld	$16, %zmm16, %zmm7
	vpbroadcastd	.LCPI51_13(%rip), %zmm16 # zmm16 = [32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767,32767]
	vpmovdw	%zmm7, %ymm7
	vpaddw	%zmm5, %zmm6, %zmm31
	vpsrld	$16, %zmm23, %zmm5
	vpmovdw	%zmm5, %ymm5
	vcvtph2ps	%ymm7, %zmm7
	vcvtph2ps	%ymm5, %zmm2
	vpandd	%zmm9, %zmm7, %zmm5
	vmovdqu64	%zmm7, -64(%rsp)        # 64-byte Spill
	vmovdqa64	%zmm28, %zmm7
	vpminud	%zmm21, %zmm5, %zmm5
	vpaddd	%zmm22, %zmm5, %zmm5
	vpandd	%zmm9, %zmm2, %zmm6
	vmovdqu64	%zmm2, (%rsp)           # 64-byte Spill
	vpbroadcastd	.LCPI51_21(%rip), %zmm2 # zmm2 = [12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384]
	vpminud	%zmm21, %zmm6, %zmm6
	vcvttps2dq	%zmm5, %zmm21
	vpaddd	%zmm22, %zmm6, %zmm6
	vcvttps2dq	%zmm6, %zmm22
	vmovdqa64	%zmm21, %zmm5
	vptestnmd	%zmm10, %zmm21, %k0
	vpternlogq	$15, %zmm21, %zmm21, %zmm5 # zmm5 = ~zmm5
	vpmovm2d	%k0, %zmm6
	vpsubd	%zmm6, %zmm5, %zmm21 {%k2}
	vmovdqa64	%zmm22, %zmm5
	vptestnmd	%zmm10, %zmm22, %k0
	vpternlogq	$15, %zmm22, %zmm22, %zmm5 # zmm5 = ~zmm5
	vpbroadcastd	.LCPI51_19(%rip), %zmm10 # zmm10 = [768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072]
	vpmovm2d	%k0, %zmm6
	vpsubd	%zmm6, %zmm5, %zmm22 {%k1}
	vpsrld	$17, %zmm21, %zmm5
	vpsrld	$17, %zmm22, %zmm23
	vpermt2d	%zmm24, %zmm5, %zmm28
	vptestnmd	%zmm4, %zmm5, %k3
	vpermt2d	%zmm24, %zmm23, %zmm7
	vmovdqa64	%zmm27, %zmm24
	vpermt2d	%zmm12, %zmm5, %zmm27
	vpermt2d	%zmm12, %zmm23, %zmm24
	vmovdqa64	%zmm25, %zmm12
	vptestnmd	%zmm4, %zmm23, %k4
	vpermt2d	%zmm3, %zmm23, %zmm12
	vpermi2d	%zmm0, %zmm26, %zmm23
	vpermt2d	%zmm0, %zmm5, %zmm26
	vpandq	%zmm2, %zmm30, %zmm0
	vpbroadcastd	.LCPI51_22(%rip), %zmm30 # zmm30 = [504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508]
	vbroadcasti32x4	.LCPI51_38(%rip), %zmm4 # zmm4 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
                                        # zmm4 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	vpermt2d	%zmm3, %zmm5, %zmm25
	vpsrld	$15, %zmm20, %zmm3
	vmovdqa32	%zmm28, %zmm27 {%k3}
	vpbroadcastd	.LCPI51_22(%rip), %zmm28 # zmm28 = [504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508,504,508]
	vmovdqa32	%zmm7, %zmm24 {%k4}
	vmovdqa32	%zmm12, %zmm23 {%k4}
	vmovdqa32	%zmm25, %zmm26 {%k3}
	vpandq	%zmm30, %zmm29, %zmm5
	vpmulhuw	%zmm5, %zmm0, %zmm0
	vpandd	%zmm16, %zmm20, %zmm5
	vpaddw	%zmm0, %zmm31, %zmm0
	vpbroadcastd	.LCPI51_25(%rip), %zmm31 # zmm31 = [4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688,4286578688]
	vpmaddwd	%zmm4, %zmm0, %zmm0
	vpmulld	%zmm0, %zmm5, %zmm0
	vpandd	%zmm13, %zmm1, %zmm5
	vmovdqa64	.LCPI51_17(%rip), %zmm1 # zmm1 = [0,1,0,1,4,5,4,5,8,9,8,9,12,13,12,13,16,17,16,17,20,21,20,21,24,25,24,25,28,29,28,29,32,33,32,33,36,37,36,37,40,41,40,41,44,45,44,45,48,49,48,49,52,53,52,53,56,57,56,57,60,61,60,61]
	vpaddd	%zmm5, %zmm5, %zmm6
	vpmulhuw	%zmm6, %zmm5, %zmm6
	vpshufb	%zmm1, %zmm5, %zmm5
	vpshufb	%zmm1, %zmm15, %zmm9
	vpbroadcastd	.LCPI51_15(%rip), %zmm1 # zmm1 = [511,511,511,511,511,511,511,511,511,511,511,511,511,511,511,511]
	vpandq	%zmm8, %zmm9, %zmm13
	vpandq	%zmm10, %zmm5, %zmm10
	vpbroadcastd	.LCPI51_14(%rip), %zmm8 # zmm8 = [255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0]
	vpandq	%zmm2, %zmm5, %zmm5
	vpandq	%zmm30, %zmm9, %zmm9
	vpbroadcastd	.LCPI51_24(%rip), %zmm2 # zmm2 = [3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074]
	vpmulhuw	%zmm13, %zmm10, %zmm10
	vpmulhuw	%zmm9, %zmm5, %zmm5
	vpsrld	$15, %zmm18, %zmm13
	vpaddw	%zmm6, %zmm10, %zmm6
	vpaddw	%zmm5, %zmm6, %zmm5
	vpandd	%zmm16, %zmm18, %zmm6
	vpsrld	$9, %zmm14, %zmm18
	vpmaddwd	%zmm4, %zmm5, %zmm5
	vpandd	%zmm1, %zmm14, %zmm9
	vpandd	%zmm1, %zmm15, %zmm1
	vpandd	%zmm31, %zmm14, %zmm14
	vbroadcastss	.LCPI51_0(%rip), %zmm4  # zmm4 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vpmulld	%zmm9, %zmm3, %zmm10
	vpbroadcastd	.LCPI51_27(%rip), %zmm9 # zmm9 = [8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608]
	vpandd	%zmm8, %zmm18, %zmm18
	vpmulld	%zmm5, %zmm6, %zmm5
	vpmulld	%zmm18, %zmm3, %zmm6
	vpbroadcastd	.LCPI51_18(%rip), %zmm3 # zmm3 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
	vpaddd	%zmm2, %zmm10, %zmm10
	vpaddd	%zmm10, %zmm0, %zmm10
	vpmulld	%zmm1, %zmm13, %zmm0
	vpaddd	%zmm17, %zmm6, %zmm6
	vpsrld	$9, %zmm15, %zmm17
	vpsrld	$9, %zmm10, %zmm10
	vpandd	%zmm31, %zmm15, %zmm15
	vpandd	%zmm8, %zmm17, %zmm17
	vpaddd	%zmm10, %zmm6, %zmm10
	vbroadcastss	.LCPI51_29(%rip), %zmm6 # zmm6 = [+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf]
	vpmulld	%zmm17, %zmm13, %zmm13
	vpaddd	%zmm2, %zmm0, %zmm0
	vpsrld	$6, %zmm10, %zmm10
	vpbroadcastd	.LCPI51_30(%rip), %zmm2 # zmm2 = [113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113]
	vpaddd	%zmm0, %zmm5, %zmm5
	vpbroadcastd	.LCPI51_26(%rip), %zmm0 # zmm0 = [1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608]
	vpsrld	$9, %zmm5, %zmm5
	vpaddd	%zmm19, %zmm13, %zmm13
	vpaddd	%zmm5, %zmm13, %zmm5
	vpsrld	$6, %zmm5, %zmm13
	vpbroadcastd	.LCPI51_3(%rip), %zmm5  # zmm5 = [8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607]
	vpaddd	%zmm0, %zmm14, %zmm14
	vpaddd	%zmm0, %zmm15, %zmm15
	vmovups	-128(%rsp), %zmm0               # 64-byte Reload
	vpaddd	%zmm10, %zmm14, %zmm10
	vpxor	%xmm14, %xmm14, %xmm14
	vcmpunordps	%zmm14, %zmm11, %k1
	vpaddd	%zmm13, %zmm15, %zmm13
	vpcmpgtd	%zmm5, %zmm10, %k2
	vmovdqa32	%zmm10, %zmm30 {%k2} {z}
	vbroadcastss	.LCPI51_28(%rip), %zmm10 # zmm10 = [6.5536E+4,6.5536E+4,6.5536E+4,6.5536E+4,6.5536E+4,6.5536E+4,6.5536E+4,6.5536E+4,6.5536E+4,6.5536E+4,6.5536E+4,6.5536E+4,6.5536E+4,6.5536E+4,6.5536E+4,6.5536E+4]
	vmovaps	%zmm11, %zmm30 {%k1}
	vpcmpgtd	%zmm5, %zmm13, %k2
	vpbroadcastd	.LCPI51_20(%rip), %zmm5 # zmm5 = [384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480,384,480]
	vmovdqa32	%zmm13, %zmm13 {%k2} {z}
	vcmpleps	%zmm30, %zmm10, %k1
	vmovaps	%zmm6, %zmm30 {%k1}
	vandps	%zmm4, %zmm30, %zmm15
	vcmpunordps	%zmm14, %zmm0, %k1
	vpsrld	$23, %zmm15, %zmm17
	vpmaxud	%zmm3, %zmm17, %zmm17
	vmovaps	%zmm0, %zmm13 {%k1}
	vcmpleps	%zmm13, %zmm10, %k1
	vpminud	%zmm2, %zmm17, %zmm19
	vpslld	$23, %zmm19, %zmm17
	vmovaps	%zmm6, %zmm13 {%k1}
	vandps	%zmm4, %zmm13, %zmm4
	vpsubd	%zmm17, %zmm15, %zmm18
	vpsrld	$23, %zmm4, %zmm11
	vpbroadcastd	.LCPI51_16(%rip), %zmm17 # zmm17 = [32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640,32640]
	vpaddd	%zmm9, %zmm18, %zmm20
	vpbroadcastd	.LCPI51_31(%rip), %zmm18 # zmm18 = [126,126,126,126,126,126,126,126,126,126,126,126,126,126,126,126]
	vpmaxud	%zmm3, %zmm11, %zmm11
	vpsrld	$16, %zmm13, %zmm3
	vpminud	%zmm2, %zmm11, %zmm11
	vpsubd	%zmm19, %zmm18, %zmm29
	vpbroadcastd	.LCPI51_32(%rip), %zmm19 # zmm19 = [31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31]
	vpminud	%zmm19, %zmm29, %zmm29
	vpsrlvd	%zmm29, %zmm20, %zmm1
	vpslld	$23, %zmm11, %zmm29
	vpsubd	%zmm11, %zmm18, %zmm11
	vpbroadcastd	.LCPI51_34(%rip), %zmm20 # zmm20 = [31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744,31744]
	vpsubd	%zmm29, %zmm4, %zmm29
	vpminud	%zmm19, %zmm11, %zmm11
	vpaddd	%zmm9, %zmm29, %zmm29
	vpsrlvd	%zmm11, %zmm29, %zmm0
	vpbroadcastd	.LCPI51_29(%rip), %zmm11 # zmm11 = [+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf]
	vpbroadcastd	.LCPI51_35(%rip), %zmm29 # zmm29 = [31743,31743,31743,31743,31743,31743,31743,31743,31743,31743,31743,31743,31743,31743,31743,31743]
	vpcmpeqd	%zmm11, %zmm15, %k1
	vpcmpeqd	%zmm11, %zmm4, %k2
	vbroadcasti32x4	.LCPI51_38(%rip), %zmm4 # zmm4 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
                                        # zmm4 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	vpblendmd	%zmm20, %zmm29, %zmm15 {%k2}
	vpblendmd	%zmm20, %zmm29, %zmm2 {%k1}
	vcmpordps	%zmm14, %zmm30, %k1
	vcmpordps	%zmm14, %zmm13, %k2
	vpminud	%zmm15, %zmm0, %zmm15
	vpminud	%zmm2, %zmm1, %zmm0
	vpbroadcastd	.LCPI51_36(%rip), %zmm2 # zmm2 = [32768,32768,32768,32768,32768,32768,32768,32768,32768,32768,32768,32768,32768,32768,32768,32768]
	vpsrld	$16, %zmm30, %zmm1
	vmovdqu64	%zmm0, -128(%rsp)       # 64-byte Spill
	vpsrld	$9, %zmm22, %zmm0
	vpandd	%zmm8, %zmm0, %zmm9
	vpsrld	$9, %zmm21, %zmm0
	vpandd	%zmm8, %zmm0, %zmm6
	vpbroadcastd	.LCPI51_19(%rip), %zmm0 # zmm0 = [768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072,768,3072]
	vpandd	%zmm2, %zmm1, %zmm30
	vmovdqa64	.LCPI51_17(%rip), %zmm1 # zmm1 = [0,1,0,1,4,5,4,5,8,9,8,9,12,13,12,13,16,17,16,17,20,21,20,21,24,25,24,25,28,29,28,29,32,33,32,33,36,37,36,37,40,41,40,41,44,45,44,45,48,49,48,49,52,53,52,53,56,57,56,57,60,61,60,61]
	vpandd	%zmm2, %zmm3, %zmm13
	vpbroadcastd	.LCPI51_21(%rip), %zmm3 # zmm3 = [12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384,12288,16384]
	vpsrld	$2, %zmm22, %zmm2
	vpandd	%zmm17, %zmm2, %zmm2
	vpaddd	%zmm2, %zmm2, %zmm7
	vpmulhuw	%zmm7, %zmm2, %zmm7
	vpshufb	%zmm1, %zmm2, %zmm2
	vpshufb	%zmm1, %zmm22, %zmm8
	vpandq	%zmm0, %zmm2, %zmm12
	vpandq	%zmm5, %zmm8, %zmm25
	vpandq	%zmm3, %zmm2, %zmm2
	vpandq	%zmm28, %zmm8, %zmm8
	vpmulhuw	%zmm25, %zmm12, %zmm12
	vpmulhuw	%zmm8, %zmm2, %zmm2
	vpsrld	$2, %zmm21, %zmm8
	vpaddw	%zmm7, %zmm12, %zmm7
	vpshufb	%zmm1, %zmm21, %zmm12
	vpaddw	%zmm2, %zmm7, %zmm2
	vpandd	%zmm16, %zmm23, %zmm7
	vpmaddwd	%zmm4, %zmm2, %zmm2
	vpmulld	%zmm7, %zmm2, %zmm2
	vpandd	%zmm17, %zmm8, %zmm7
	vpandq	%zmm5, %zmm12, %zmm17
	vpandq	%zmm28, %zmm12, %zmm12
	vpandd	%zmm31, %zmm22, %zmm5
	vpaddd	%zmm7, %zmm7, %zmm8
	vpmulhuw	%zmm8, %zmm7, %zmm8
	vpshufb	%zmm1, %zmm7, %zmm7
	vpandq	%zmm0, %zmm7, %zmm25
	vpbroadcastd	.LCPI51_15(%rip), %zmm0 # zmm0 = [511,511,511,511,511,511,511,511,511,511,511,511,511,511,511,511]
	vpandq	%zmm3, %zmm7, %zmm7
	vpsrld	$15, %zmm26, %zmm3
	vpmulhuw	%zmm17, %zmm25, %zmm17
	vpmulhuw	%zmm12, %zmm7, %zmm7
	vpaddw	%zmm8, %zmm17, %zmm8
	vpaddw	%zmm7, %zmm8, %zmm7
	vpandd	%zmm16, %zmm26, %zmm8
	vpmaddwd	%zmm4, %zmm7, %zmm7
	vpsrld	$15, %zmm23, %zmm4
	vpandd	%zmm0, %zmm21, %zmm1
	vpandd	%zmm0, %zmm22, %zmm12
	vpmulld	%zmm9, %zmm4, %zmm0
	vpbroadcastd	.LCPI51_18(%rip), %zmm9 # zmm9 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
	vpmulld	%zmm8, %zmm7, %zmm7
	vpmulld	%zmm1, %zmm3, %zmm8
	vpbroadcastd	.LCPI51_24(%rip), %zmm1 # zmm1 = [3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074,3758127074]
	vpmulld	%zmm12, %zmm4, %zmm12
	vpbroadcastd	.LCPI51_26(%rip), %zmm4 # zmm4 = [1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608,1056964608]
	vpaddd	%zmm24, %zmm0, %zmm0
	vpaddd	%zmm1, %zmm8, %zmm8
	vpaddd	%zmm1, %zmm12, %zmm12
	vpmulld	%zmm6, %zmm3, %zmm1
	vbroadcastss	.LCPI51_0(%rip), %zmm6  # zmm6 = [NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN,NaN]
	vpaddd	%zmm7, %zmm8, %zmm7
	vpaddd	%zmm2, %zmm12, %zmm2
	vpbroadcastd	.LCPI51_27(%rip), %zmm12 # zmm12 = [8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608,8388608]
	vpsrld	$9, %zmm7, %zmm3
	vpsrld	$9, %zmm2, %zmm2
	vpbroadcastd	.LCPI51_37(%rip), %zmm7 # zmm7 = [2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112,2147418112]
	vpaddd	%zmm27, %zmm1, %zmm1
	vpaddd	%zmm2, %zmm0, %zmm0
	vpaddd	%zmm4, %zmm5, %zmm2
	vpaddd	%zmm3, %zmm1, %zmm1
	vpandd	%zmm31, %zmm21, %zmm3
	vpsrld	$6, %zmm0, %zmm0
	vpaddd	%zmm4, %zmm3, %zmm3
	vpbroadcastd	.LCPI51_3(%rip), %zmm4  # zmm4 = [8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607,8388607]
	vpsrld	$6, %zmm1, %zmm1
	vpaddd	%zmm0, %zmm2, %zmm0
	vpaddd	%zmm1, %zmm3, %zmm1
	vmovups	-64(%rsp), %zmm3                # 64-byte Reload
	vmovdqa64	%zmm7, %zmm8
	vpcmpgtd	%zmm4, %zmm1, %k3
	vpcmpgtd	%zmm4, %zmm0, %k4
	vmovups	(%rsp), %zmm4                   # 64-byte Reload
	vcmpunordps	%zmm14, %zmm3, %k5
	vmovdqa32	%zmm1, %zmm1 {%k3} {z}
	vmovdqa32	%zmm0, %zmm0 {%k4} {z}
	vmovaps	%zmm3, %zmm1 {%k5}
	vbroadcastss	.LCPI51_29(%rip), %zmm3 # zmm3 = [+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf,+Inf]
	vcmpleps	%zmm1, %zmm10, %k4
	vcmpunordps	%zmm14, %zmm4, %k3
	vmovaps	%zmm4, %zmm0 {%k3}
	vcmpleps	%zmm0, %zmm10, %k3
	vpbroadcastd	.LCPI51_30(%rip), %zmm10 # zmm10 = [113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113]
	vmovaps	%zmm3, %zmm1 {%k4}
	vmovaps	%zmm3, %zmm0 {%k3}
	vandps	%zmm6, %zmm1, %zmm2
	vandps	%zmm6, %zmm0, %zmm6
	vmovdqa64	%zmm16, %zmm3
	vpord	%zmm13, %zmm15, %zmm3 {%k2}
	vpord	-128(%rsp), %zmm30, %zmm16 {%k1} # 64-byte Folded Reload
	vcmpordps	%zmm14, %zmm0, %k1
	vpsrld	$23, %zmm2, %zmm4
	vpcmpeqd	%zmm11, %zmm2, %k2
	vpcmpeqd	%zmm11, %zmm6, %k3
	vbroadcastss	.LCPI51_33(%rip), %zmm11 # zmm11 = [2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648,2147483648]
	vpmaxud	%zmm9, %zmm4, %zmm4
	vpminud	%zmm10, %zmm4, %zmm4
	vpslld	$23, %zmm4, %zmm5
	vpsubd	%zmm4, %zmm18, %zmm4
	vpsubd	%zmm5, %zmm2, %zmm5
	vpminud	%zmm19, %zmm4, %zmm4
	vpaddd	%zmm12, %zmm5, %zmm5
	vandps	%zmm11, %zmm0, %zmm0
	vpsrlvd	%zmm4, %zmm5, %zmm4
	vpblendmd	%zmm20, %zmm29, %zmm5 {%k3}
	vmovdqa32	%zmm20, %zmm29 {%k2}
	vcmpordps	%zmm14, %zmm1, %k2
	vandps	%zmm11, %zmm1, %zmm1
	vpminud	%zmm29, %zmm4, %zmm4
	vpslld	$16, %zmm4, %zmm4
	vpord	%zmm1, %zmm4, %zmm8 {%k2}
	vpsrld	$23, %zmm6, %zmm4
	vpmaxud	%zmm9, %zmm4, %zmm1
	vpminud	%zmm10, %zmm1, %zmm1
	vpslld	$23, %zmm1, %zmm4
	vpsubd	%zmm1, %zmm18, %zmm1
	vpsubd	%zmm4, %zmm6, %zmm2
	vpminud	%zmm19, %zmm1, %zmm1
	vpaddd	%zmm12, %zmm2, %zmm2
	vpsrlvd	%zmm1, %zmm2, %zmm1
	vpminud	%zmm5, %zmm1, %zmm1
	vpslld	$16, %zmm1, %zmm1
	vpord	%zmm0, %zmm1, %zmm7 {%k1}
	vpord	%zmm3, %zmm8, %zmm0
	vpord	%zmm16, %zmm7, %zmm1
	vmovdqu64	%zmm0, 64(%rax)
	vmovdqu64	%zmm1, (%rax)
	addq	$72, %rsp
	.cfi_def_cfa_offset 8
	vzeroupper
	retq
.Lfunc_end51:
	.size	k51.block, .Lfunc_end51-k51.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k52.block
.LCPI52_0:
	.zero	64,128
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI52_1:
	.zero	16,128
	.text
	.p2align	4
	.type	k52.block,@function
k52.block:                              # @k52.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcasti32x4	.LCPI52_1(%rip), %zmm4  # zmm4 = [128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128]
                                        # zmm4 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	vpxor	%xmm5, %xmm5, %xmm5
	vpxor	%xmm6, %xmm6, %xmm6
	movq	(%rax), %rax
	vmovdqu64	2112(%rax), %zmm2
	vmovdqu64	2048(%rax), %zmm3
	vmovdqu64	3072(%rax), %zmm0
	vpxorq	1024(%rax), %zmm4, %zmm7
	vmovdqu64	3136(%rax), %zmm1
	vpdpbusd	%zmm3, %zmm4, %zmm6
	vpdpbusd	%zmm2, %zmm4, %zmm5
	vpxorq	1088(%rax), %zmm4, %zmm4
	vpdpbusd	%zmm3, %zmm7, %zmm0
	vpsubd	%zmm6, %zmm0, %zmm0
	vmovdqu64	%zmm0, (%rax)
	vpdpbusd	%zmm2, %zmm4, %zmm1
	vpsubd	%zmm5, %zmm1, %zmm1
	vmovdqu64	%zmm1, 64(%rax)
	vzeroupper
	retq
.Lfunc_end52:
	.size	k52.block, .Lfunc_end52-k52.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k53.block
	.type	k53.block,@function
k53.block:                              # @k53.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vmovdqu64	3072(%rax), %zmm0
	vmovdqu64	1024(%rax), %zmm2
	vmovdqu64	3136(%rax), %zmm1
	vmovdqu64	1088(%rax), %zmm3
	vpdpbusd	2048(%rax), %zmm2, %zmm0
	vpdpbusd	2112(%rax), %zmm3, %zmm1
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end53:
	.size	k53.block, .Lfunc_end53-k53.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k54.block
.LCPI54_0:
	.short	65535                           # 0xffff
	.short	0                               # 0x0
	.text
	.p2align	4
	.type	k54.block,@function
k54.block:                              # @k54.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI54_0(%rip), %zmm6  # zmm6 = [65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0,65535,0]
	movq	(%rax), %rax
	vmovdqu64	2048(%rax), %zmm2
	vmovdqu64	2112(%rax), %zmm3
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	1088(%rax), %zmm1
	vpslld	$24, %zmm3, %zmm4
	vpslld	$24, %zmm2, %zmm5
	vpandq	%zmm6, %zmm0, %zmm7
	vpandq	%zmm6, %zmm1, %zmm6
	vpslld	$16, %zmm2, %zmm2
	vpslld	$16, %zmm3, %zmm3
	vpsrld	$16, %zmm1, %zmm1
	vpsrld	$16, %zmm0, %zmm0
	vpsrad	$24, %zmm4, %zmm4
	vpsrad	$24, %zmm5, %zmm5
	vpsrad	$24, %zmm3, %zmm3
	vpsrad	$24, %zmm2, %zmm2
	vpmaddwd	%zmm7, %zmm5, %zmm5
	vpmaddwd	%zmm6, %zmm4, %zmm4
	vpaddd	3136(%rax), %zmm4, %zmm4
	vpaddd	3072(%rax), %zmm5, %zmm5
	vpdpwssd	%zmm1, %zmm3, %zmm4
	vpdpwssd	%zmm0, %zmm2, %zmm5
	vmovdqu64	%zmm4, 64(%rax)
	vmovdqu64	%zmm5, (%rax)
	vzeroupper
	retq
.Lfunc_end54:
	.size	k54.block, .Lfunc_end54-k54.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k55.block
.LCPI55_0:
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	1                               # 0x1
	.byte	4                               # 0x4
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	5                               # 0x5
	.byte	8                               # 0x8
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	9                               # 0x9
	.byte	12                              # 0xc
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	13                              # 0xd
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	1                               # 0x1
	.byte	4                               # 0x4
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	5                               # 0x5
	.byte	8                               # 0x8
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	9                               # 0x9
	.byte	12                              # 0xc
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	13                              # 0xd
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	1                               # 0x1
	.byte	4                               # 0x4
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	5                               # 0x5
	.byte	8                               # 0x8
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	9                               # 0x9
	.byte	12                              # 0xc
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	13                              # 0xd
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	1                               # 0x1
	.byte	4                               # 0x4
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	5                               # 0x5
	.byte	8                               # 0x8
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	9                               # 0x9
	.byte	12                              # 0xc
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	13                              # 0xd
.LCPI55_3:
	.zero	64,3
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0
.LCPI55_1:
	.long	983055                          # 0xf000f
.LCPI55_2:
	.long	251662080                       # 0xf000f00
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI55_4:
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	4                               # 0x4
	.byte	4                               # 0x4
	.byte	4                               # 0x4
	.byte	4                               # 0x4
	.byte	8                               # 0x8
	.byte	8                               # 0x8
	.byte	8                               # 0x8
	.byte	8                               # 0x8
	.byte	12                              # 0xc
	.byte	12                              # 0xc
	.byte	12                              # 0xc
	.byte	12                              # 0xc
.LCPI55_5:
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	1                               # 0x1
	.byte	1                               # 0x1
	.byte	4                               # 0x4
	.byte	4                               # 0x4
	.byte	5                               # 0x5
	.byte	5                               # 0x5
	.byte	8                               # 0x8
	.byte	8                               # 0x8
	.byte	9                               # 0x9
	.byte	9                               # 0x9
	.byte	12                              # 0xc
	.byte	12                              # 0xc
	.byte	13                              # 0xd
	.byte	13                              # 0xd
.LCPI55_6:
	.zero	16,3
	.text
	.p2align	4
	.type	k55.block,@function
k55.block:                              # @k55.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcasti32x4	.LCPI55_5(%rip), %zmm2  # zmm2 = [0,0,1,1,4,4,5,5,8,8,9,9,12,12,13,13,0,0,1,1,4,4,5,5,8,8,9,9,12,12,13,13,0,0,1,1,4,4,5,5,8,8,9,9,12,12,13,13,0,0,1,1,4,4,5,5,8,8,9,9,12,12,13,13]
                                        # zmm2 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	vpbroadcastd	.LCPI55_2(%rip), %zmm5  # zmm5 = [251662080,251662080,251662080,251662080,251662080,251662080,251662080,251662080,251662080,251662080,251662080,251662080,251662080,251662080,251662080,251662080]
	vpbroadcastd	.LCPI55_1(%rip), %zmm3  # zmm3 = [983055,983055,983055,983055,983055,983055,983055,983055,983055,983055,983055,983055,983055,983055,983055,983055]
	vbroadcasti32x4	.LCPI55_4(%rip), %zmm6  # zmm6 = [0,0,0,0,4,4,4,4,8,8,8,8,12,12,12,12,0,0,0,0,4,4,4,4,8,8,8,8,12,12,12,12,0,0,0,0,4,4,4,4,8,8,8,8,12,12,12,12,0,0,0,0,4,4,4,4,8,8,8,8,12,12,12,12]
                                        # zmm6 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	vbroadcasti32x4	.LCPI55_6(%rip), %zmm13 # zmm13 = [3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3]
                                        # zmm13 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	movq	(%rax), %rax
	vmovdqa64	%zmm6, %zmm7
	vmovdqu64	3072(%rax), %zmm1
	vmovdqu64	3136(%rax), %zmm0
	vmovdqu64	1024(%rax), %zmm8
	vmovdqu64	1088(%rax), %zmm9
	vmovdqu64	2048(%rax), %zmm11
	vmovdqu64	2112(%rax), %zmm10
	vpshufb	%zmm2, %zmm1, %zmm1
	vpshufb	%zmm2, %zmm0, %zmm0
	vpsrld	$4, %zmm1, %zmm4
	vpsrld	$4, %zmm0, %zmm2
	vpandd	%zmm5, %zmm4, %zmm4
	vpandd	%zmm5, %zmm2, %zmm2
	vpternlogd	$248, %zmm3, %zmm1, %zmm4 # zmm4 = zmm4 | (zmm1 & zmm3)
	vpternlogd	$248, %zmm3, %zmm0, %zmm2 # zmm2 = zmm2 | (zmm0 & zmm3)
	vpternlogq	$248, %zmm13, %zmm4, %zmm7 # zmm7 = zmm7 | (zmm4 & zmm13)
	vpslld	$5, %zmm4, %zmm12
	vpternlogq	$248, %zmm13, %zmm2, %zmm6 # zmm6 = zmm6 | (zmm2 & zmm13)
	vpslld	$5, %zmm2, %zmm1
	vpslld	$4, %zmm2, %zmm2
	vpshufb	%zmm7, %zmm8, %zmm8
	vpmovb2m	%zmm12, %k1
	vpshufb	%zmm6, %zmm9, %zmm0
	vpshufb	%zmm7, %zmm11, %zmm8 {%k1}
	vpmovb2m	%zmm1, %k1
	vpslld	$4, %zmm4, %zmm1
	vpshufb	%zmm6, %zmm10, %zmm0 {%k1}
	vpmovb2m	%zmm2, %k1
	vpmovb2m	%zmm1, %k2
	vpmovb2m	%zmm8, %k3
	vpmovb2m	%zmm0, %k0
	vpmovm2b	%k3, %zmm2
	vmovdqu8	%zmm2, %zmm8 {%k2}
	vmovdqu64	%zmm8, (%rax)
	vpmovm2b	%k0, %zmm1
	vmovdqu8	%zmm1, %zmm0 {%k1}
	vmovdqu64	%zmm0, 64(%rax)
	vzeroupper
	retq
.Lfunc_end55:
	.size	k55.block, .Lfunc_end55-k55.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k56.block
.LCPI56_0:
	.byte	0                               # 0x0
	.byte	64                              # 0x40
	.byte	1                               # 0x1
	.byte	65                              # 0x41
	.byte	4                               # 0x4
	.byte	68                              # 0x44
	.byte	5                               # 0x5
	.byte	69                              # 0x45
	.byte	8                               # 0x8
	.byte	72                              # 0x48
	.byte	9                               # 0x9
	.byte	73                              # 0x49
	.byte	12                              # 0xc
	.byte	76                              # 0x4c
	.byte	13                              # 0xd
	.byte	77                              # 0x4d
	.byte	16                              # 0x10
	.byte	80                              # 0x50
	.byte	17                              # 0x11
	.byte	81                              # 0x51
	.byte	20                              # 0x14
	.byte	84                              # 0x54
	.byte	21                              # 0x15
	.byte	85                              # 0x55
	.byte	24                              # 0x18
	.byte	88                              # 0x58
	.byte	25                              # 0x19
	.byte	89                              # 0x59
	.byte	28                              # 0x1c
	.byte	92                              # 0x5c
	.byte	29                              # 0x1d
	.byte	93                              # 0x5d
	.byte	32                              # 0x20
	.byte	96                              # 0x60
	.byte	33                              # 0x21
	.byte	97                              # 0x61
	.byte	36                              # 0x24
	.byte	100                             # 0x64
	.byte	37                              # 0x25
	.byte	101                             # 0x65
	.byte	40                              # 0x28
	.byte	104                             # 0x68
	.byte	41                              # 0x29
	.byte	105                             # 0x69
	.byte	44                              # 0x2c
	.byte	108                             # 0x6c
	.byte	45                              # 0x2d
	.byte	109                             # 0x6d
	.byte	48                              # 0x30
	.byte	112                             # 0x70
	.byte	49                              # 0x31
	.byte	113                             # 0x71
	.byte	52                              # 0x34
	.byte	116                             # 0x74
	.byte	53                              # 0x35
	.byte	117                             # 0x75
	.byte	56                              # 0x38
	.byte	120                             # 0x78
	.byte	57                              # 0x39
	.byte	121                             # 0x79
	.byte	60                              # 0x3c
	.byte	124                             # 0x7c
	.byte	61                              # 0x3d
	.byte	125                             # 0x7d
	.text
	.p2align	4
	.type	k56.block,@function
k56.block:                              # @k56.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vmovdqa64	.LCPI56_0(%rip), %zmm2  # zmm2 = [0,64,1,65,4,68,5,69,8,72,9,73,12,76,13,77,16,80,17,81,20,84,21,85,24,88,25,89,28,92,29,93,32,96,33,97,36,100,37,101,40,104,41,105,44,108,45,109,48,112,49,113,52,116,53,117,56,120,57,121,60,124,61,125]
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	1088(%rax), %zmm1
	vpermt2b	2048(%rax), %zmm2, %zmm0
	vpermt2b	2112(%rax), %zmm2, %zmm1
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end56:
	.size	k56.block, .Lfunc_end56-k56.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k57.block
.LCPI57_0:
	.short	1                               # 0x1
	.short	33                              # 0x21
	.short	3                               # 0x3
	.short	35                              # 0x23
	.short	5                               # 0x5
	.short	37                              # 0x25
	.short	7                               # 0x7
	.short	39                              # 0x27
	.short	9                               # 0x9
	.short	41                              # 0x29
	.short	11                              # 0xb
	.short	43                              # 0x2b
	.short	13                              # 0xd
	.short	45                              # 0x2d
	.short	15                              # 0xf
	.short	47                              # 0x2f
	.short	17                              # 0x11
	.short	49                              # 0x31
	.short	19                              # 0x13
	.short	51                              # 0x33
	.short	21                              # 0x15
	.short	53                              # 0x35
	.short	23                              # 0x17
	.short	55                              # 0x37
	.short	25                              # 0x19
	.short	57                              # 0x39
	.short	27                              # 0x1b
	.short	59                              # 0x3b
	.short	29                              # 0x1d
	.short	61                              # 0x3d
	.short	31                              # 0x1f
	.short	63                              # 0x3f
	.text
	.p2align	4
	.type	k57.block,@function
k57.block:                              # @k57.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vmovdqa64	.LCPI57_0(%rip), %zmm2  # zmm2 = [1,33,3,35,5,37,7,39,9,41,11,43,13,45,15,47,17,49,19,51,21,53,23,55,25,57,27,59,29,61,31,63]
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	1088(%rax), %zmm1
	vpermt2w	2048(%rax), %zmm2, %zmm0
	vpermt2w	2112(%rax), %zmm2, %zmm1
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end57:
	.size	k57.block, .Lfunc_end57-k57.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k58.block
.LCPI58_0:
	.byte	255                             # 0xff
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	0                               # 0x0
.LCPI58_1:
	.long	32                              # 0x20
	.text
	.p2align	4
	.type	k58.block,@function
k58.block:                              # @k58.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI58_0(%rip), %zmm2  # zmm2 = [255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0]
	vpbroadcastd	.LCPI58_1(%rip), %zmm6  # zmm6 = [32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32]
	movq	(%rax), %rax
	vpandq	2112(%rax), %zmm2, %zmm3
	vpandq	2048(%rax), %zmm2, %zmm4
	vpandq	3136(%rax), %zmm2, %zmm5
	vpandq	3072(%rax), %zmm2, %zmm2
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	1088(%rax), %zmm1
	vpmaxud	%zmm6, %zmm2, %zmm7
	vpcmpgtd	%zmm4, %zmm6, %k1
	vpcmpgtd	%zmm3, %zmm6, %k2
	vpmaxud	%zmm6, %zmm5, %zmm8
	vpsrlvd	%zmm3, %zmm1, %zmm1 {%k2} {z}
	vpsubd	%zmm2, %zmm7, %zmm2
	vpsrlvd	%zmm4, %zmm0, %zmm0 {%k1} {z}
	vpsubd	%zmm5, %zmm8, %zmm3
	vpternlogd	$255, %zmm4, %zmm4, %zmm4 # zmm4 = -1
	vpcmpgtd	%zmm3, %zmm6, %k1
	vpcmpgtd	%zmm2, %zmm6, %k2
	vpsrlvd	%zmm3, %zmm4, %zmm3
	vpsrlvd	%zmm2, %zmm4, %zmm2
	vpandd	%zmm0, %zmm2, %zmm0 {%k2} {z}
	vpandd	%zmm1, %zmm3, %zmm1 {%k1} {z}
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end58:
	.size	k58.block, .Lfunc_end58-k58.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k59.block
.LCPI59_0:
	.byte	255                             # 0xff
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	0                               # 0x0
.LCPI59_1:
	.long	32                              # 0x20
	.text
	.p2align	4
	.type	k59.block,@function
k59.block:                              # @k59.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI59_0(%rip), %zmm2  # zmm2 = [255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0]
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vpandq	2048(%rax), %zmm2, %zmm4
	vpandq	2112(%rax), %zmm2, %zmm3
	vpandq	3072(%rax), %zmm2, %zmm7
	vpandq	3136(%rax), %zmm2, %zmm2
	vmovdqu64	1088(%rax), %zmm1
	vpsravd	%zmm4, %zmm0, %zmm0
	vpbroadcastd	.LCPI59_1(%rip), %zmm4  # zmm4 = [32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32]
	vpsravd	%zmm3, %zmm1, %zmm1
	vpmaxud	%zmm4, %zmm2, %zmm5
	vpmaxud	%zmm4, %zmm7, %zmm6
	vpsubd	%zmm2, %zmm5, %zmm2
	vpsubd	%zmm7, %zmm6, %zmm3
	vpcmpgtd	%zmm3, %zmm4, %k1
	vpcmpgtd	%zmm2, %zmm4, %k2
	vpsllvd	%zmm2, %zmm1, %zmm1 {%k2} {z}
	vpsllvd	%zmm3, %zmm0, %zmm0 {%k1} {z}
	vpsravd	%zmm3, %zmm0, %zmm0
	vpsravd	%zmm2, %zmm1, %zmm1
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end59:
	.size	k59.block, .Lfunc_end59-k59.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k60.block
.LCPI60_0:
	.byte	255                             # 0xff
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	0                               # 0x0
.LCPI60_1:
	.long	32                              # 0x20
.LCPI60_2:
	.long	31                              # 0x1f
	.text
	.p2align	4
	.type	k60.block,@function
k60.block:                              # @k60.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI60_0(%rip), %zmm2  # zmm2 = [255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0]
	vpbroadcastd	.LCPI60_1(%rip), %zmm4  # zmm4 = [32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32]
	vpbroadcastd	.LCPI60_2(%rip), %zmm6  # zmm6 = [31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31]
	movq	(%rax), %rax
	vpandq	3136(%rax), %zmm2, %zmm3
	vpandq	3072(%rax), %zmm2, %zmm2
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	1088(%rax), %zmm1
	vpcmpgtd	%zmm3, %zmm4, %k2
	vpcmpgtd	%zmm2, %zmm4, %k1
	vpsllvd	%zmm3, %zmm6, %zmm5 {%k2} {z}
	vpsllvd	%zmm2, %zmm6, %zmm4 {%k1} {z}
	vpsllvd	%zmm3, %zmm1, %zmm1 {%k2} {z}
	vpsllvd	%zmm2, %zmm0, %zmm0 {%k1} {z}
	vpternlogd	$226, 2048(%rax), %zmm4, %zmm0 # zmm0 = mem ^ (zmm4 & (zmm0 ^ mem))
	vpternlogd	$226, 2112(%rax), %zmm5, %zmm1 # zmm1 = mem ^ (zmm5 & (zmm1 ^ mem))
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end60:
	.size	k60.block, .Lfunc_end60-k60.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k61.block
	.type	k61.block,@function
k61.block:                              # @k61.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vpopcntd	1024(%rax), %zmm0
	vpopcntd	1088(%rax), %zmm1
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end61:
	.size	k61.block, .Lfunc_end61-k61.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k62.block
	.type	k62.block,@function
k62.block:                              # @k62.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vplzcntd	1024(%rax), %zmm0
	vplzcntd	1088(%rax), %zmm1
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end62:
	.size	k62.block, .Lfunc_end62-k62.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k63.block
	.type	k63.block,@function
k63.block:                              # @k63.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vplzcntq	1216(%rax), %zmm0
	vplzcntq	1152(%rax), %zmm1
	vplzcntq	1088(%rax), %zmm2
	vplzcntq	1024(%rax), %zmm3
	vpmovqd	%zmm3, %ymm3
	vpmovqd	%zmm2, %ymm2
	vpmovqd	%zmm1, %ymm1
	vpmovqd	%zmm0, %ymm0
	vinserti64x4	$1, %ymm2, %zmm3, %zmm2
	vinserti64x4	$1, %ymm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 64(%rax)
	vmovdqu64	%zmm2, (%rax)
	vzeroupper
	retq
.Lfunc_end63:
	.size	k63.block, .Lfunc_end63-k63.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k64.block
.LCPI64_0:
	.long	31                              # 0x1f
	.text
	.p2align	4
	.type	k64.block,@function
k64.block:                              # @k64.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI64_0(%rip), %zmm2  # zmm2 = [31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31]
	movq	(%rax), %rax
	vplzcntd	1088(%rax), %zmm0
	vplzcntd	1024(%rax), %zmm1
	vpsubd	%zmm1, %zmm2, %zmm1
	vpsubd	%zmm0, %zmm2, %zmm0
	vmovdqu64	%zmm0, 64(%rax)
	vmovdqu64	%zmm1, (%rax)
	vzeroupper
	retq
.Lfunc_end64:
	.size	k64.block, .Lfunc_end64-k64.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k65.block
.LCPI65_0:
	.byte	3                               # 0x3
	.byte	2                               # 0x2
	.byte	1                               # 0x1
	.byte	0                               # 0x0
	.byte	7                               # 0x7
	.byte	6                               # 0x6
	.byte	5                               # 0x5
	.byte	4                               # 0x4
	.byte	11                              # 0xb
	.byte	10                              # 0xa
	.byte	9                               # 0x9
	.byte	8                               # 0x8
	.byte	15                              # 0xf
	.byte	14                              # 0xe
	.byte	13                              # 0xd
	.byte	12                              # 0xc
	.byte	3                               # 0x3
	.byte	2                               # 0x2
	.byte	1                               # 0x1
	.byte	0                               # 0x0
	.byte	7                               # 0x7
	.byte	6                               # 0x6
	.byte	5                               # 0x5
	.byte	4                               # 0x4
	.byte	11                              # 0xb
	.byte	10                              # 0xa
	.byte	9                               # 0x9
	.byte	8                               # 0x8
	.byte	15                              # 0xf
	.byte	14                              # 0xe
	.byte	13                              # 0xd
	.byte	12                              # 0xc
	.byte	3                               # 0x3
	.byte	2                               # 0x2
	.byte	1                               # 0x1
	.byte	0                               # 0x0
	.byte	7                               # 0x7
	.byte	6                               # 0x6
	.byte	5                               # 0x5
	.byte	4                               # 0x4
	.byte	11                              # 0xb
	.byte	10                              # 0xa
	.byte	9                               # 0x9
	.byte	8                               # 0x8
	.byte	15                              # 0xf
	.byte	14                              # 0xe
	.byte	13                              # 0xd
	.byte	12                              # 0xc
	.byte	3                               # 0x3
	.byte	2                               # 0x2
	.byte	1                               # 0x1
	.byte	0                               # 0x0
	.byte	7                               # 0x7
	.byte	6                               # 0x6
	.byte	5                               # 0x5
	.byte	4                               # 0x4
	.byte	11                              # 0xb
	.byte	10                              # 0xa
	.byte	9                               # 0x9
	.byte	8                               # 0x8
	.byte	15                              # 0xf
	.byte	14                              # 0xe
	.byte	13                              # 0xd
	.byte	12                              # 0xc
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0
.LCPI65_1:
	.byte	1                               # 0x1
	.byte	2                               # 0x2
	.byte	4                               # 0x4
	.byte	8                               # 0x8
	.byte	16                              # 0x10
	.byte	32                              # 0x20
	.byte	64                              # 0x40
	.byte	128                             # 0x80
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI65_2:
	.byte	3                               # 0x3
	.byte	2                               # 0x2
	.byte	1                               # 0x1
	.byte	0                               # 0x0
	.byte	7                               # 0x7
	.byte	6                               # 0x6
	.byte	5                               # 0x5
	.byte	4                               # 0x4
	.byte	11                              # 0xb
	.byte	10                              # 0xa
	.byte	9                               # 0x9
	.byte	8                               # 0x8
	.byte	15                              # 0xf
	.byte	14                              # 0xe
	.byte	13                              # 0xd
	.byte	12                              # 0xc
	.text
	.p2align	4
	.type	k65.block,@function
k65.block:                              # @k65.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vbroadcasti32x4	.LCPI65_2(%rip), %zmm2  # zmm2 = [3,2,1,0,7,6,5,4,11,10,9,8,15,14,13,12,3,2,1,0,7,6,5,4,11,10,9,8,15,14,13,12,3,2,1,0,7,6,5,4,11,10,9,8,15,14,13,12,3,2,1,0,7,6,5,4,11,10,9,8,15,14,13,12]
                                        # zmm2 = mem[0,1,2,3,0,1,2,3,0,1,2,3,0,1,2,3]
	vpbroadcastq	.LCPI65_1(%rip), %zmm3  # zmm3 = [1,2,4,8,16,32,64,128,1,2,4,8,16,32,64,128,1,2,4,8,16,32,64,128,1,2,4,8,16,32,64,128,1,2,4,8,16,32,64,128,1,2,4,8,16,32,64,128,1,2,4,8,16,32,64,128,1,2,4,8,16,32,64,128]
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	1088(%rax), %zmm1
	vpshufb	%zmm2, %zmm0, %zmm0
	vpshufb	%zmm2, %zmm1, %zmm1
	vgf2p8affineqb	$0, %zmm3, %zmm0, %zmm0
	vgf2p8affineqb	$0, %zmm3, %zmm1, %zmm1
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end65:
	.size	k65.block, .Lfunc_end65-k65.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k66.block
	.type	k66.block,@function
k66.block:                              # @k66.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	1088(%rax), %zmm1
	vmovdqu64	2112(%rax), %zmm2
	vmovdqu64	2048(%rax), %zmm3
	vpshldvd	3072(%rax), %zmm0, %zmm3
	vpshldvd	3136(%rax), %zmm1, %zmm2
	vmovdqu64	%zmm2, 64(%rax)
	vmovdqu64	%zmm3, (%rax)
	vzeroupper
	retq
.Lfunc_end66:
	.size	k66.block, .Lfunc_end66-k66.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k67.block
	.type	k67.block,@function
k67.block:                              # @k67.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	1088(%rax), %zmm1
	vpsllvd	2048(%rax), %zmm0, %zmm0
	vpsllvd	2112(%rax), %zmm1, %zmm1
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end67:
	.size	k67.block, .Lfunc_end67-k67.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k68.block
.LCPI68_0:
	.long	1                               # 0x1
	.long	17                              # 0x11
	.long	3                               # 0x3
	.long	19                              # 0x13
	.long	5                               # 0x5
	.long	21                              # 0x15
	.long	7                               # 0x7
	.long	23                              # 0x17
	.long	9                               # 0x9
	.long	25                              # 0x19
	.long	11                              # 0xb
	.long	27                              # 0x1b
	.long	13                              # 0xd
	.long	29                              # 0x1d
	.long	15                              # 0xf
	.long	31                              # 0x1f
	.text
	.p2align	4
	.type	k68.block,@function
k68.block:                              # @k68.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vmovdqa64	.LCPI68_0(%rip), %zmm6  # zmm6 = [1,17,3,19,5,21,7,23,9,25,11,27,13,29,15,31]
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	2048(%rax), %zmm3
	vmovdqu64	1088(%rax), %zmm1
	vmovdqu64	2112(%rax), %zmm2
	vpmuludq	%zmm0, %zmm3, %zmm4
	vpmuludq	%zmm1, %zmm2, %zmm5
	vpshufd	$245, %zmm0, %zmm0              # zmm0 = zmm0[1,1,3,3,5,5,7,7,9,9,11,11,13,13,15,15]
	vpshufd	$245, %zmm3, %zmm3              # zmm3 = zmm3[1,1,3,3,5,5,7,7,9,9,11,11,13,13,15,15]
	vpshufd	$245, %zmm1, %zmm1              # zmm1 = zmm1[1,1,3,3,5,5,7,7,9,9,11,11,13,13,15,15]
	vpshufd	$245, %zmm2, %zmm2              # zmm2 = zmm2[1,1,3,3,5,5,7,7,9,9,11,11,13,13,15,15]
	vpmuludq	%zmm0, %zmm3, %zmm0
	vpmuludq	%zmm1, %zmm2, %zmm1
	vpermt2d	%zmm0, %zmm6, %zmm4
	vpermt2d	%zmm1, %zmm6, %zmm5
	vmovdqu64	%zmm5, 64(%rax)
	vmovdqu64	%zmm4, (%rax)
	vzeroupper
	retq
.Lfunc_end68:
	.size	k68.block, .Lfunc_end68-k68.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k69.block
.LCPI69_0:
	.long	1                               # 0x1
	.long	17                              # 0x11
	.long	3                               # 0x3
	.long	19                              # 0x13
	.long	5                               # 0x5
	.long	21                              # 0x15
	.long	7                               # 0x7
	.long	23                              # 0x17
	.long	9                               # 0x9
	.long	25                              # 0x19
	.long	11                              # 0xb
	.long	27                              # 0x1b
	.long	13                              # 0xd
	.long	29                              # 0x1d
	.long	15                              # 0xf
	.long	31                              # 0x1f
	.text
	.p2align	4
	.type	k69.block,@function
k69.block:                              # @k69.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vmovdqa64	.LCPI69_0(%rip), %zmm6  # zmm6 = [1,17,3,19,5,21,7,23,9,25,11,27,13,29,15,31]
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	2048(%rax), %zmm3
	vmovdqu64	1088(%rax), %zmm1
	vmovdqu64	2112(%rax), %zmm2
	vpmuldq	%zmm0, %zmm3, %zmm4
	vpmuldq	%zmm1, %zmm2, %zmm5
	vpshufd	$245, %zmm0, %zmm0              # zmm0 = zmm0[1,1,3,3,5,5,7,7,9,9,11,11,13,13,15,15]
	vpshufd	$245, %zmm3, %zmm3              # zmm3 = zmm3[1,1,3,3,5,5,7,7,9,9,11,11,13,13,15,15]
	vpshufd	$245, %zmm1, %zmm1              # zmm1 = zmm1[1,1,3,3,5,5,7,7,9,9,11,11,13,13,15,15]
	vpshufd	$245, %zmm2, %zmm2              # zmm2 = zmm2[1,1,3,3,5,5,7,7,9,9,11,11,13,13,15,15]
	vpmuldq	%zmm0, %zmm3, %zmm0
	vpmuldq	%zmm1, %zmm2, %zmm1
	vpermt2d	%zmm0, %zmm6, %zmm4
	vpermt2d	%zmm1, %zmm6, %zmm5
	vmovdqu64	%zmm5, 64(%rax)
	vmovdqu64	%zmm4, (%rax)
	vzeroupper
	retq
.Lfunc_end69:
	.size	k69.block, .Lfunc_end69-k69.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k70.block
	.type	k70.block,@function
k70.block:                              # @k70.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vmovdqu64	2048(%rax), %zmm0
	vmovdqu64	2112(%rax), %zmm1
	vmovdqu64	2176(%rax), %zmm2
	vmovdqu64	2240(%rax), %zmm3
	vpmullq	1024(%rax), %zmm0, %zmm0
	vpmullq	1088(%rax), %zmm1, %zmm1
	vpmullq	1152(%rax), %zmm2, %zmm2
	vpmullq	1216(%rax), %zmm3, %zmm3
	vmovdqu64	%zmm3, 192(%rax)
	vmovdqu64	%zmm2, 128(%rax)
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end70:
	.size	k70.block, .Lfunc_end70-k70.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function k71.block
.LCPI71_0:
	.long	4294967295                      # 0xffffffff
	.long	0                               # 0x0
	.text
	.p2align	4
	.type	k71.block,@function
k71.block:                              # @k71.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastq	.LCPI71_0(%rip), %zmm20 # zmm20 = [4294967295,0,4294967295,0,4294967295,0,4294967295,0,4294967295,0,4294967295,0,4294967295,0,4294967295,0]
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	2048(%rax), %zmm8
	vmovdqu64	1088(%rax), %zmm1
	vmovdqu64	2112(%rax), %zmm10
	vmovdqu64	1152(%rax), %zmm2
	vmovdqu64	2176(%rax), %zmm12
	vmovdqu64	1216(%rax), %zmm3
	vmovdqu64	2240(%rax), %zmm14
	vpmuludq	%zmm3, %zmm14, %zmm16
	vpmuludq	%zmm2, %zmm12, %zmm17
	vpmuludq	%zmm1, %zmm10, %zmm18
	vpmuludq	%zmm0, %zmm8, %zmm19
	vpsrlq	$32, %zmm0, %zmm4
	vpsrlq	$32, %zmm1, %zmm5
	vpsrlq	$32, %zmm2, %zmm6
	vpsrlq	$32, %zmm3, %zmm7
	vpsrlq	$32, %zmm8, %zmm9
	vpsrlq	$32, %zmm10, %zmm11
	vpsrlq	$32, %zmm12, %zmm13
	vpsrlq	$32, %zmm14, %zmm15
	vpmuludq	%zmm7, %zmm14, %zmm14
	vpmuludq	%zmm6, %zmm12, %zmm12
	vpmuludq	%zmm5, %zmm10, %zmm10
	vpmuludq	%zmm4, %zmm8, %zmm8
	vpmuludq	%zmm3, %zmm15, %zmm3
	vpmuludq	%zmm2, %zmm13, %zmm2
	vpmuludq	%zmm1, %zmm11, %zmm1
	vpmuludq	%zmm0, %zmm9, %zmm0
	vpmuludq	%zmm5, %zmm11, %zmm5
	vpmuludq	%zmm4, %zmm9, %zmm4
	vpmuludq	%zmm6, %zmm13, %zmm6
	vpmuludq	%zmm7, %zmm15, %zmm7
	#ARITH_FENCE
	#ARITH_FENCE
	#ARITH_FENCE
	#ARITH_FENCE
	vpsrlq	$32, %zmm16, %zmm16
	vpsrlq	$32, %zmm17, %zmm17
	vpsrlq	$32, %zmm18, %zmm18
	vpsrlq	$32, %zmm19, %zmm19
	vpaddq	%zmm10, %zmm18, %zmm10
	vpaddq	%zmm14, %zmm16, %zmm14
	vpaddq	%zmm12, %zmm17, %zmm12
	vpaddq	%zmm8, %zmm19, %zmm8
	vpandd	%zmm20, %zmm8, %zmm16
	vpandd	%zmm20, %zmm14, %zmm17
	vpandd	%zmm20, %zmm12, %zmm19
	vpandd	%zmm20, %zmm10, %zmm18
	vpsrlq	$32, %zmm10, %zmm9
	vpsrlq	$32, %zmm8, %zmm8
	vpsrlq	$32, %zmm12, %zmm10
	vpaddq	%zmm3, %zmm17, %zmm3
	vpaddq	%zmm2, %zmm19, %zmm2
	vpaddq	%zmm1, %zmm18, %zmm1
	vpaddq	%zmm0, %zmm16, %zmm0
	vpaddq	%zmm5, %zmm9, %zmm5
	vpsrlq	$32, %zmm14, %zmm9
	vpaddq	%zmm4, %zmm8, %zmm4
	vpaddq	%zmm6, %zmm10, %zmm6
	vpsrlq	$32, %zmm2, %zmm2
	vpsrlq	$32, %zmm1, %zmm1
	vpsrlq	$32, %zmm0, %zmm0
	vpaddq	%zmm7, %zmm9, %zmm7
	vpsrlq	$32, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm7, %zmm3
	vpaddq	%zmm2, %zmm6, %zmm2
	vpaddq	%zmm1, %zmm5, %zmm1
	vpaddq	%zmm0, %zmm4, %zmm0
	vmovdqu64	%zmm3, 192(%rax)
	vmovdqu64	%zmm2, 128(%rax)
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end71:
	.size	k71.block, .Lfunc_end71-k71.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k72.block
	.type	k72.block,@function
k72.block:                              # @k72.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vpmovzxdq	1088(%rax), %zmm1       # zmm1 = mem[0],zero,mem[1],zero,mem[2],zero,mem[3],zero,mem[4],zero,mem[5],zero,mem[6],zero,mem[7],zero
	vpmovzxdq	2112(%rax), %zmm5       # zmm5 = mem[0],zero,mem[1],zero,mem[2],zero,mem[3],zero,mem[4],zero,mem[5],zero,mem[6],zero,mem[7],zero
	vpmovzxdq	1120(%rax), %zmm0       # zmm0 = mem[0],zero,mem[1],zero,mem[2],zero,mem[3],zero,mem[4],zero,mem[5],zero,mem[6],zero,mem[7],zero
	vpmovzxdq	2144(%rax), %zmm4       # zmm4 = mem[0],zero,mem[1],zero,mem[2],zero,mem[3],zero,mem[4],zero,mem[5],zero,mem[6],zero,mem[7],zero
	vpmovzxdq	1056(%rax), %zmm2       # zmm2 = mem[0],zero,mem[1],zero,mem[2],zero,mem[3],zero,mem[4],zero,mem[5],zero,mem[6],zero,mem[7],zero
	vpmovzxdq	2080(%rax), %zmm6       # zmm6 = mem[0],zero,mem[1],zero,mem[2],zero,mem[3],zero,mem[4],zero,mem[5],zero,mem[6],zero,mem[7],zero
	vpmovzxdq	1024(%rax), %zmm3       # zmm3 = mem[0],zero,mem[1],zero,mem[2],zero,mem[3],zero,mem[4],zero,mem[5],zero,mem[6],zero,mem[7],zero
	vpmuludq	%zmm1, %zmm5, %zmm1
	vpmovzxdq	2048(%rax), %zmm5       # zmm5 = mem[0],zero,mem[1],zero,mem[2],zero,mem[3],zero,mem[4],zero,mem[5],zero,mem[6],zero,mem[7],zero
	vpmuludq	%zmm0, %zmm4, %zmm0
	vpmuludq	%zmm2, %zmm6, %zmm2
	vmovdqu64	%zmm0, 192(%rax)
	vmovdqu64	%zmm1, 128(%rax)
	vmovdqu64	%zmm2, 64(%rax)
	vpmuludq	%zmm3, %zmm5, %zmm3
	vmovdqu64	%zmm3, (%rax)
	vzeroupper
	retq
.Lfunc_end72:
	.size	k72.block, .Lfunc_end72-k72.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k73.block
.LCPI73_0:
	.long	1                               # 0x1
	.long	17                              # 0x11
	.long	3                               # 0x3
	.long	19                              # 0x13
	.long	5                               # 0x5
	.long	21                              # 0x15
	.long	7                               # 0x7
	.long	23                              # 0x17
	.long	9                               # 0x9
	.long	25                              # 0x19
	.long	11                              # 0xb
	.long	27                              # 0x1b
	.long	13                              # 0xd
	.long	29                              # 0x1d
	.long	15                              # 0xf
	.long	31                              # 0x1f
	.text
	.p2align	4
	.type	k73.block,@function
k73.block:                              # @k73.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	2048(%rax), %zmm2
	vmovdqu64	1088(%rax), %zmm1
	vmovdqu64	2112(%rax), %zmm3
	vpmulld	%zmm0, %zmm2, %zmm5
	vpaddd	3072(%rax), %zmm5, %zmm6
	vpmuludq	%zmm0, %zmm2, %zmm9
	vpmulld	%zmm1, %zmm3, %zmm4
	vpmuludq	%zmm1, %zmm3, %zmm8
	vpshufd	$245, %zmm0, %zmm0              # zmm0 = zmm0[1,1,3,3,5,5,7,7,9,9,11,11,13,13,15,15]
	vpshufd	$245, %zmm2, %zmm2              # zmm2 = zmm2[1,1,3,3,5,5,7,7,9,9,11,11,13,13,15,15]
	vpshufd	$245, %zmm1, %zmm1              # zmm1 = zmm1[1,1,3,3,5,5,7,7,9,9,11,11,13,13,15,15]
	vpshufd	$245, %zmm3, %zmm3              # zmm3 = zmm3[1,1,3,3,5,5,7,7,9,9,11,11,13,13,15,15]
	vpaddd	3136(%rax), %zmm4, %zmm7
	vpmuludq	%zmm0, %zmm2, %zmm0
	vpmuludq	%zmm1, %zmm3, %zmm1
	vpcmpltud	%zmm5, %zmm6, %k1
	vmovdqa64	.LCPI73_0(%rip), %zmm5  # zmm5 = [1,17,3,19,5,21,7,23,9,25,11,27,13,29,15,31]
	vpcmpltud	%zmm4, %zmm7, %k0
	vpmovm2d	%k1, %zmm3
	vpermt2d	%zmm1, %zmm5, %zmm8
	vpermt2d	%zmm0, %zmm5, %zmm9
	vpmovm2d	%k0, %zmm5
	vpaddd	%zmm8, %zmm7, %zmm1
	vpaddd	%zmm9, %zmm6, %zmm2
	vpsubd	%zmm5, %zmm1, %zmm5
	vpsubd	%zmm3, %zmm2, %zmm3
	vpcmpltud	%zmm8, %zmm1, %k0
	vpcmpltud	%zmm9, %zmm2, %k1
	vpcmpltud	%zmm1, %zmm5, %k2
	vpcmpltud	%zmm2, %zmm3, %k3
	vpaddd	%zmm7, %zmm5, %zmm0
	vpaddd	%zmm6, %zmm3, %zmm1
	korw	%k2, %k0, %k0
	korw	%k3, %k1, %k1
	vpmovm2d	%k1, %zmm2
	vpsubd	%zmm2, %zmm1, %zmm1
	vpmovm2d	%k0, %zmm3
	vpsubd	%zmm3, %zmm0, %zmm0
	vmovdqu64	%zmm0, 64(%rax)
	vmovdqu64	%zmm1, (%rax)
	vzeroupper
	retq
.Lfunc_end73:
	.size	k73.block, .Lfunc_end73-k73.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k74.block
	.type	k74.block,@function
k74.block:                              # @k74.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	1088(%rax), %zmm1
	vmovdqu64	3072(%rax), %zmm2
	vmovdqu64	3136(%rax), %zmm3
	vpaddd	2048(%rax), %zmm0, %zmm4
	vpaddd	2112(%rax), %zmm1, %zmm5
	vpcmpltud	%zmm1, %zmm5, %k0
	vpcmpltud	%zmm0, %zmm4, %k1
	vpaddd	%zmm5, %zmm3, %zmm0
	vpaddd	%zmm4, %zmm2, %zmm1
	vpmovm2d	%k1, %zmm6
	vpmovm2d	%k0, %zmm7
	vpsubd	%zmm6, %zmm1, %zmm6
	vpsubd	%zmm7, %zmm0, %zmm7
	vpcmpltud	%zmm3, %zmm0, %k0
	vpcmpltud	%zmm2, %zmm1, %k1
	vpcmpltud	%zmm0, %zmm7, %k2
	vpcmpltud	%zmm1, %zmm6, %k3
	vpaddd	%zmm5, %zmm7, %zmm0
	vpaddd	%zmm4, %zmm6, %zmm1
	korw	%k2, %k0, %k0
	korw	%k3, %k1, %k1
	vpmovm2d	%k1, %zmm2
	vpsubd	%zmm2, %zmm1, %zmm1
	vpmovm2d	%k0, %zmm3
	vpsubd	%zmm3, %zmm0, %zmm0
	vmovdqu64	%zmm0, 64(%rax)
	vmovdqu64	%zmm1, (%rax)
	vzeroupper
	retq
.Lfunc_end74:
	.size	k74.block, .Lfunc_end74-k74.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k75.block
.LCPI75_0:
	.long	1                               # 0x1
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0
.LCPI75_1:
	.quad	0xbff0000000000000              # double -1
.LCPI75_2:
	.quad	0xbfe0000000000000              # double -0.5
.LCPI75_3:
	.quad	0x4338000000000000              # double 6755399441055744
	.text
	.p2align	4
	.type	k75.block,@function
k75.block:                              # @k75.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI75_0(%rip), %zmm1  # zmm1 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
	vbroadcastsd	.LCPI75_1(%rip), %zmm8  # zmm8 = [-1.0E+0,-1.0E+0,-1.0E+0,-1.0E+0,-1.0E+0,-1.0E+0,-1.0E+0,-1.0E+0]
	movq	(%rax), %rax
	vmovdqu64	2112(%rax), %zmm0
	vmovdqu64	2048(%rax), %zmm4
	vcvtudq2pd	1088(%rax), %zmm9
	vcvtudq2pd	1024(%rax), %zmm10
	vpmaxud	%zmm1, %zmm0, %zmm2
	vpmaxud	%zmm1, %zmm4, %zmm1
	vptestnmd	%zmm0, %zmm0, %k1
	vptestnmd	%zmm4, %zmm4, %k2
	vcvtudq2pd	%ymm2, %zmm3
	vextracti64x4	$1, %zmm2, %ymm2
	vcvtudq2pd	%ymm1, %zmm5
	vextracti64x4	$1, %zmm1, %ymm1
	vcvtudq2pd	%ymm2, %zmm2
	vcvtudq2pd	%ymm1, %zmm1
	vaddpd	%zmm8, %zmm5, %zmm6
	vaddpd	%zmm8, %zmm3, %zmm0
	vaddpd	%zmm8, %zmm1, %zmm4
	vaddpd	%zmm8, %zmm2, %zmm7
	vbroadcastsd	.LCPI75_2(%rip), %zmm8  # zmm8 = [-5.0E-1,-5.0E-1,-5.0E-1,-5.0E-1,-5.0E-1,-5.0E-1,-5.0E-1,-5.0E-1]
	vmulpd	%zmm8, %zmm0, %zmm0
	vmulpd	%zmm8, %zmm7, %zmm7
	vmulpd	%zmm8, %zmm4, %zmm4
	vmulpd	%zmm8, %zmm6, %zmm6
	vaddpd	%zmm0, %zmm9, %zmm0
	vcvtudq2pd	1120(%rax), %zmm9
	vaddpd	%zmm6, %zmm10, %zmm6
	vdivpd	%zmm3, %zmm0, %zmm0
	vdivpd	%zmm5, %zmm6, %zmm3
	vaddpd	%zmm7, %zmm9, %zmm7
	vcvtudq2pd	1056(%rax), %zmm9
	vdivpd	%zmm2, %zmm7, %zmm2
	vaddpd	%zmm4, %zmm9, %zmm4
	vdivpd	%zmm1, %zmm4, %zmm1
	vbroadcastsd	.LCPI75_3(%rip), %zmm4  # zmm4 = [6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15]
	vaddpd	%zmm4, %zmm2, %zmm2
	vaddpd	%zmm4, %zmm0, %zmm0
	vaddpd	%zmm4, %zmm3, %zmm3
	vpmovqd	%zmm0, %ymm0
	vpmovqd	%zmm2, %ymm2
	vaddpd	%zmm4, %zmm1, %zmm1
	vpmovqd	%zmm1, %ymm1
	vinserti64x4	$1, %ymm2, %zmm0, %zmm0
	vpmovqd	%zmm3, %ymm2
	vinserti64x4	$1, %ymm1, %zmm2, %zmm1
	vpternlogd	$255, %zmm2, %zmm2, %zmm2 # zmm2 = -1
	vmovdqa32	%zmm2, %zmm1 {%k2}
	vmovdqa32	%zmm2, %zmm0 {%k1}
	vmovdqu64	%zmm0, 64(%rax)
	vmovdqu64	%zmm1, (%rax)
	vzeroupper
	retq
.Lfunc_end75:
	.size	k75.block, .Lfunc_end75-k75.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k76.block
.LCPI76_0:
	.long	1                               # 0x1
.LCPI76_1:
	.long	2                               # 0x2
	.text
	.p2align	4
	.type	k76.block,@function
k76.block:                              # @k76.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI76_1(%rip), %zmm10 # zmm10 = [2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2]
	vpbroadcastd	.LCPI76_0(%rip), %zmm9  # zmm9 = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
	vpternlogd	$255, %zmm5, %zmm5, %zmm5 # zmm5 = -1
	vpxor	%xmm4, %xmm4, %xmm4
	movq	(%rax), %rax
	vmovdqu64	2112(%rax), %zmm3
	vmovdqu64	2048(%rax), %zmm2
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	1088(%rax), %zmm1
	vpcmpeqd	%zmm5, %zmm3, %k3
	vpcmpeqd	%zmm5, %zmm2, %k2
	vpsubd	%zmm5, %zmm2, %zmm6
	vpsubd	%zmm5, %zmm3, %zmm8
	vptestnmd	%zmm3, %zmm3, %k1
	vpsubd	%zmm1, %zmm4, %zmm1 {%k3}
	vpsubd	%zmm0, %zmm4, %zmm0 {%k2}
	vpcmpltud	%zmm10, %zmm8, %k2
	vpcmpltud	%zmm10, %zmm6, %k3
	vmovdqa32	%zmm9, %zmm3 {%k2}
	vcvtdq2pd	%ymm1, %zmm7
	vextracti64x4	$1, %zmm1, %ymm1
	vcvtdq2pd	%ymm3, %zmm8
	vextracti64x4	$1, %zmm3, %ymm3
	vcvtdq2pd	%ymm0, %zmm4
	vextracti64x4	$1, %zmm0, %ymm0
	vptestnmd	%zmm2, %zmm2, %k2
	vmovdqa32	%zmm9, %zmm2 {%k3}
	vcvtdq2pd	%ymm2, %zmm6
	vextracti64x4	$1, %zmm2, %ymm2
	vcvtdq2pd	%ymm1, %zmm1
	vcvtdq2pd	%ymm3, %zmm3
	vcvtdq2pd	%ymm0, %zmm0
	vcvtdq2pd	%ymm2, %zmm2
	vdivpd	%zmm8, %zmm7, %zmm7
	vdivpd	%zmm3, %zmm1, %zmm1
	vdivpd	%zmm2, %zmm0, %zmm0
	vdivpd	%zmm6, %zmm4, %zmm3
	vcvttpd2dq	%zmm7, %ymm2
	vcvttpd2dq	%zmm1, %ymm1
	vcvttpd2dq	%zmm3, %ymm3
	vcvttpd2dq	%zmm0, %ymm0
	vinserti64x4	$1, %ymm1, %zmm2, %zmm1
	vinserti64x4	$1, %ymm0, %zmm3, %zmm0
	vmovdqa32	%zmm5, %zmm0 {%k2}
	vmovdqa32	%zmm5, %zmm1 {%k1}
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end76:
	.size	k76.block, .Lfunc_end76-k76.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function k77.block
.LCPI77_0:
	.quad	0x3fe0000000000000              # double 0.5
.LCPI77_1:
	.quad	0x3ff0000000000000              # double 1
.LCPI77_2:
	.quad	0x4338000000000000              # double 6755399441055744
	.text
	.p2align	4
	.type	k77.block,@function
k77.block:                              # @k77.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpternlogd	$255, %zmm1, %zmm1, %zmm1 # zmm1 = -1
	vpternlogd	$255, %zmm0, %zmm0, %zmm0 # zmm0 = -1
	movl	8(%rax), %edx
	movq	(%rax), %rax
	cmpl	$1, %edx
	movl	%edx, %ecx
	adcl	$0, %ecx
	testl	%edx, %edx
	je	.LBB77_2
# %bb.1:                                # %entry
	vmovsd	.LCPI77_1(%rip), %xmm6          # xmm6 = [1.0E+0,0.0E+0]
	vcvtusi2sd	%ecx, %xmm15, %xmm0
	decl	%ecx
	vcvtudq2pd	1088(%rax), %zmm2
	vcvtudq2pd	1120(%rax), %zmm3
	vcvtudq2pd	1024(%rax), %zmm4
	vcvtudq2pd	1056(%rax), %zmm5
	vcvtusi2sd	%ecx, %xmm15, %xmm1
	vmulsd	.LCPI77_0(%rip), %xmm1, %xmm1
	vdivsd	%xmm0, %xmm6, %xmm0
	vbroadcastsd	.LCPI77_2(%rip), %zmm6  # zmm6 = [6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15]
	vbroadcastsd	%xmm1, %zmm1
	vsubpd	%zmm1, %zmm5, %zmm5
	vsubpd	%zmm1, %zmm4, %zmm4
	vsubpd	%zmm1, %zmm3, %zmm3
	vsubpd	%zmm1, %zmm2, %zmm1
	vbroadcastsd	%xmm0, %zmm0
	vmulpd	%zmm1, %zmm0, %zmm1
	vmulpd	%zmm4, %zmm0, %zmm4
	vmulpd	%zmm3, %zmm0, %zmm2
	vmulpd	%zmm5, %zmm0, %zmm0
	vaddpd	%zmm6, %zmm1, %zmm1
	vaddpd	%zmm6, %zmm0, %zmm5
	vaddpd	%zmm6, %zmm2, %zmm0
	vaddpd	%zmm6, %zmm4, %zmm4
	vpmovqd	%zmm1, %ymm1
	vpmovqd	%zmm0, %ymm0
	vpmovqd	%zmm5, %ymm2
	vinserti64x4	$1, %ymm0, %zmm1, %zmm0
	vpmovqd	%zmm4, %ymm1
	vinserti64x4	$1, %ymm2, %zmm1, %zmm1
.LBB77_2:                               # %entry
	vmovdqu64	%zmm0, 64(%rax)
	vmovdqu64	%zmm1, (%rax)
	vzeroupper
	retq
.Lfunc_end77:
	.size	k77.block, .Lfunc_end77-k77.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function k78.block
.LCPI78_0:
	.quad	0x3ff0000000001000              # double 1.0000000000009095
	.text
	.p2align	4
	.type	k78.block,@function
k78.block:                              # @k78.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpternlogd	$255, %zmm0, %zmm0, %zmm0 # zmm0 = -1
	vpternlogd	$255, %zmm1, %zmm1, %zmm1 # zmm1 = -1
	movl	8(%rax), %edx
	movq	(%rax), %rax
	leal	1(%rdx), %ecx
	cmpl	$2, %ecx
	movl	$1, %ecx
	cmovael	%edx, %ecx
	testl	%edx, %edx
	je	.LBB78_2
# %bb.1:                                # %entry
	vmovupd	1088(%rax), %zmm0
	vmovsd	.LCPI78_0(%rip), %xmm8          # xmm8 = [1.0000000000009095E+0,0.0E+0]
	vmovdqu64	1024(%rax), %zmm2
	vcvtdq2pd	1120(%rax), %zmm4
	vcvtdq2pd	1056(%rax), %zmm5
	vpbroadcastd	%ecx, %zmm6
	vcvtsi2sd	%ecx, %xmm15, %xmm7
	vcvtdq2pd	%ymm0, %zmm1
	vcvtdq2pd	%ymm2, %zmm3
	vdivsd	%xmm7, %xmm8, %xmm7
	vbroadcastsd	%xmm7, %zmm7
	vmulpd	%zmm5, %zmm7, %zmm5
	vmulpd	%zmm3, %zmm7, %zmm3
	vmulpd	%zmm4, %zmm7, %zmm4
	vmulpd	%zmm1, %zmm7, %zmm1
	vcvttpd2dq	%zmm1, %ymm1
	vcvttpd2dq	%zmm4, %ymm4
	vcvttpd2dq	%zmm3, %ymm3
	vcvttpd2dq	%zmm5, %ymm5
	vinserti64x4	$1, %ymm4, %zmm1, %zmm1
	vinserti64x4	$1, %ymm5, %zmm3, %zmm3
	vpmulld	%zmm1, %zmm6, %zmm1
	vpmulld	%zmm3, %zmm6, %zmm3
	vpsubd	%zmm1, %zmm0, %zmm1
	vpsubd	%zmm3, %zmm2, %zmm0
.LBB78_2:                               # %entry
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end78:
	.size	k78.block, .Lfunc_end78-k78.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k79.block
.LCPI79_0:
	.long	613566757                       # 0x24924925
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI79_1:
	.long	1                               # 0x1
	.long	17                              # 0x11
	.long	3                               # 0x3
	.long	19                              # 0x13
	.long	5                               # 0x5
	.long	21                              # 0x15
	.long	7                               # 0x7
	.long	23                              # 0x17
	.long	9                               # 0x9
	.long	25                              # 0x19
	.long	11                              # 0xb
	.long	27                              # 0x1b
	.long	13                              # 0xd
	.long	29                              # 0x1d
	.long	15                              # 0xf
	.long	31                              # 0x1f
	.text
	.p2align	4
	.type	k79.block,@function
k79.block:                              # @k79.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI79_0(%rip), %zmm2  # zmm2 = [613566757,613566757,613566757,613566757,613566757,613566757,613566757,613566757,613566757,613566757,613566757,613566757,613566757,613566757,613566757,613566757]
	vmovdqa64	.LCPI79_1(%rip), %zmm5  # zmm5 = [1,17,3,19,5,21,7,23,9,25,11,27,13,29,15,31]
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	1088(%rax), %zmm1
	vpshufd	$245, %zmm0, %zmm4              # zmm4 = zmm0[1,1,3,3,5,5,7,7,9,9,11,11,13,13,15,15]
	vpmuludq	%zmm2, %zmm0, %zmm3
	vpmuludq	%zmm2, %zmm1, %zmm6
	vpmuludq	%zmm2, %zmm4, %zmm4
	vpermt2d	%zmm4, %zmm5, %zmm3
	vpshufd	$245, %zmm1, %zmm4              # zmm4 = zmm1[1,1,3,3,5,5,7,7,9,9,11,11,13,13,15,15]
	vpmuludq	%zmm2, %zmm4, %zmm2
	vpermt2d	%zmm2, %zmm5, %zmm6
	vpsubd	%zmm3, %zmm0, %zmm0
	vpsrld	$1, %zmm0, %zmm0
	vpaddd	%zmm3, %zmm0, %zmm0
	vpsrld	$2, %zmm0, %zmm0
	vpsubd	%zmm6, %zmm1, %zmm1
	vmovdqu64	%zmm0, (%rax)
	vpsrld	$1, %zmm1, %zmm1
	vpaddd	%zmm6, %zmm1, %zmm1
	vpsrld	$2, %zmm1, %zmm1
	vmovdqu64	%zmm1, 64(%rax)
	vzeroupper
	retq
.Lfunc_end79:
	.size	k79.block, .Lfunc_end79-k79.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function k80.block
.LCPI80_0:
	.quad	1                               # 0x1
.LCPI80_1:
	.quad	562949953421311                 # 0x1ffffffffffff
.LCPI80_2:
	.quad	4841369599423283200             # 0x4330000000000000
.LCPI80_3:
	.quad	0xc330000000000000              # double -4503599627370496
.LCPI80_4:
	.quad	0xbff0000000000000              # double -1
.LCPI80_5:
	.quad	0xbfe0000000000000              # double -0.5
.LCPI80_6:
	.quad	0x4338000000000000              # double 6755399441055744
.LCPI80_7:
	.quad	-4843621399236968448            # 0xbcc8000000000000
.LCPI80_8:
	.quad	4294967295                      # 0xffffffff
	.text
	.p2align	4
	.type	k80.block,@function
k80.block:                              # @k80.block
	.cfi_startproc
# %bb.0:                                # %entry
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	andq	$-256, %rsp
	subq	$1280, %rsp                     # imm = 0x500
	movq	184(%rdi), %rax
	vpbroadcastq	.LCPI80_0(%rip), %zmm9  # zmm9 = [1,1,1,1,1,1,1,1]
	vpbroadcastq	.LCPI80_1(%rip), %zmm16 # zmm16 = [562949953421311,562949953421311,562949953421311,562949953421311,562949953421311,562949953421311,562949953421311,562949953421311]
	movq	(%rax), %rcx
	vmovdqu64	2112(%rcx), %zmm5
	vmovdqu64	2176(%rcx), %zmm6
	vmovdqu64	2240(%rcx), %zmm7
	vmovdqu64	2048(%rcx), %zmm4
	vmovdqu64	1024(%rcx), %zmm0
	vmovdqu64	1088(%rcx), %zmm1
	vmovdqu64	1152(%rcx), %zmm2
	vmovdqu64	1216(%rcx), %zmm3
	vpmaxuq	%zmm9, %zmm7, %zmm10
	vpmaxuq	%zmm9, %zmm6, %zmm11
	vpmaxuq	%zmm9, %zmm5, %zmm8
	vpmaxuq	%zmm9, %zmm4, %zmm9
	vporq	%zmm0, %zmm9, %zmm12
	vporq	%zmm1, %zmm8, %zmm13
	vporq	%zmm3, %zmm10, %zmm15
	vporq	%zmm2, %zmm11, %zmm14
	vpcmpnleuq	%zmm16, %zmm12, %k0
	vpcmpnleuq	%zmm16, %zmm13, %k1
	vpcmpnleuq	%zmm16, %zmm15, %k2
	kunpckbw	%k0, %k1, %k0
	vpcmpnleuq	%zmm16, %zmm14, %k1
	kunpckbw	%k1, %k2, %k1
	kunpckwd	%k0, %k1, %k0
	kortestd	%k0, %k0
	je	.LBB80_28
# %bb.1:                                # %then6
	movl	$7, %esi
	vmovdqa64	%zmm8, 832(%rsp)
	vpxor	%xmm8, %xmm8, %xmm8
	vmovdqa64	%zmm0, 512(%rsp)
	vmovdqa64	%zmm1, 576(%rsp)
	vmovdqa64	%zmm2, 640(%rsp)
	vmovdqa64	%zmm3, 704(%rsp)
	vmovdqa64	%zmm9, 768(%rsp)
	vmovdqa64	%zmm11, 896(%rsp)
	vmovdqa64	%zmm10, 960(%rsp)
	vmovdqa64	%zmm8, 448(%rsp)
	vmovdqa64	%zmm8, 384(%rsp)
	vmovdqa64	%zmm8, 320(%rsp)
	vmovdqa64	%zmm8, 256(%rsp)
	jmp	.LBB80_2
	.p2align	4
.LBB80_25:                              #   in Loop: Header=BB80_2 Depth=1
	xorl	%edx, %edx
	divq	%rdi
.LBB80_26:                              #   in Loop: Header=BB80_2 Depth=1
	movq	%rax, 256(%rsp,%rsi,8)
	addq	$8, %rsi
	cmpq	$39, %rsi
	je	.LBB80_27
.LBB80_2:                               # %lane8
                                        # =>This Inner Loop Header: Depth=1
	movq	456(%rsp,%rsi,8), %rax
	movq	712(%rsp,%rsi,8), %rdi
	movq	%rax, %rdx
	orq	%rdi, %rdx
	shrq	$32, %rdx
	je	.LBB80_3
# %bb.4:                                #   in Loop: Header=BB80_2 Depth=1
	xorl	%edx, %edx
	divq	%rdi
	jmp	.LBB80_5
	.p2align	4
.LBB80_3:                               #   in Loop: Header=BB80_2 Depth=1
                                        # kill: def $eax killed $eax killed $rax
	xorl	%edx, %edx
	divl	%edi
                                        # kill: def $eax killed $eax def $rax
.LBB80_5:                               #   in Loop: Header=BB80_2 Depth=1
	movq	%rax, 200(%rsp,%rsi,8)
	movq	464(%rsp,%rsi,8), %rax
	movq	720(%rsp,%rsi,8), %rdi
	movq	%rax, %rdx
	orq	%rdi, %rdx
	shrq	$32, %rdx
	je	.LBB80_6
# %bb.7:                                #   in Loop: Header=BB80_2 Depth=1
	xorl	%edx, %edx
	divq	%rdi
	jmp	.LBB80_8
	.p2align	4
.LBB80_6:                               #   in Loop: Header=BB80_2 Depth=1
                                        # kill: def $eax killed $eax killed $rax
	xorl	%edx, %edx
	divl	%edi
                                        # kill: def $eax killed $eax def $rax
.LBB80_8:                               #   in Loop: Header=BB80_2 Depth=1
	movq	%rax, 208(%rsp,%rsi,8)
	movq	472(%rsp,%rsi,8), %rax
	movq	728(%rsp,%rsi,8), %rdi
	movq	%rax, %rdx
	orq	%rdi, %rdx
	shrq	$32, %rdx
	je	.LBB80_9
# %bb.10:                               #   in Loop: Header=BB80_2 Depth=1
	xorl	%edx, %edx
	divq	%rdi
	jmp	.LBB80_11
	.p2align	4
.LBB80_9:                               #   in Loop: Header=BB80_2 Depth=1
                                        # kill: def $eax killed $eax killed $rax
	xorl	%edx, %edx
	divl	%edi
                                        # kill: def $eax killed $eax def $rax
.LBB80_11:                              #   in Loop: Header=BB80_2 Depth=1
	movq	%rax, 216(%rsp,%rsi,8)
	movq	480(%rsp,%rsi,8), %rax
	movq	736(%rsp,%rsi,8), %rdi
	movq	%rax, %rdx
	orq	%rdi, %rdx
	shrq	$32, %rdx
	je	.LBB80_12
# %bb.13:                               #   in Loop: Header=BB80_2 Depth=1
	xorl	%edx, %edx
	divq	%rdi
	jmp	.LBB80_14
	.p2align	4
.LBB80_12:                              #   in Loop: Header=BB80_2 Depth=1
                                        # kill: def $eax killed $eax killed $rax
	xorl	%edx, %edx
	divl	%edi
                                        # kill: def $eax killed $eax def $rax
.LBB80_14:                              #   in Loop: Header=BB80_2 Depth=1
	movq	%rax, 224(%rsp,%rsi,8)
	movq	488(%rsp,%rsi,8), %rax
	movq	744(%rsp,%rsi,8), %rdi
	movq	%rax, %rdx
	orq	%rdi, %rdx
	shrq	$32, %rdx
	je	.LBB80_15
# %bb.16:                               #   in Loop: Header=BB80_2 Depth=1
	xorl	%edx, %edx
	divq	%rdi
	jmp	.LBB80_17
	.p2align	4
.LBB80_15:                              #   in Loop: Header=BB80_2 Depth=1
                                        # kill: def $eax killed $eax killed $rax
	xorl	%edx, %edx
	divl	%edi
                                        # kill: def $eax killed $eax def $rax
.LBB80_17:                              #   in Loop: Header=BB80_2 Depth=1
	movq	%rax, 232(%rsp,%rsi,8)
	movq	496(%rsp,%rsi,8), %rax
	movq	752(%rsp,%rsi,8), %rdi
	movq	%rax, %rdx
	orq	%rdi, %rdx
	shrq	$32, %rdx
	je	.LBB80_18
# %bb.19:                               #   in Loop: Header=BB80_2 Depth=1
	xorl	%edx, %edx
	divq	%rdi
	jmp	.LBB80_20
	.p2align	4
.LBB80_18:                              #   in Loop: Header=BB80_2 Depth=1
                                        # kill: def $eax killed $eax killed $rax
	xorl	%edx, %edx
	divl	%edi
                                        # kill: def $eax killed $eax def $rax
.LBB80_20:                              #   in Loop: Header=BB80_2 Depth=1
	movq	%rax, 240(%rsp,%rsi,8)
	movq	504(%rsp,%rsi,8), %rax
	movq	760(%rsp,%rsi,8), %rdi
	movq	%rax, %rdx
	orq	%rdi, %rdx
	shrq	$32, %rdx
	je	.LBB80_21
# %bb.22:                               #   in Loop: Header=BB80_2 Depth=1
	xorl	%edx, %edx
	divq	%rdi
	jmp	.LBB80_23
	.p2align	4
.LBB80_21:                              #   in Loop: Header=BB80_2 Depth=1
                                        # kill: def $eax killed $eax killed $rax
	xorl	%edx, %edx
	divl	%edi
                                        # kill: def $eax killed $eax def $rax
.LBB80_23:                              #   in Loop: Header=BB80_2 Depth=1
	movq	%rax, 248(%rsp,%rsi,8)
	movq	512(%rsp,%rsi,8), %rax
	movq	768(%rsp,%rsi,8), %rdi
	movq	%rax, %rdx
	orq	%rdi, %rdx
	shrq	$32, %rdx
	jne	.LBB80_25
# %bb.24:                               #   in Loop: Header=BB80_2 Depth=1
                                        # kill: def $eax killed $eax killed $rax
	xorl	%edx, %edx
	divl	%edi
                                        # kill: def $eax killed $eax def $rax
	jmp	.LBB80_26
.LBB80_27:                              # %lanes.done10
	vmovdqa64	256(%rsp), %zmm8
	vmovdqa64	320(%rsp), %zmm9
	vmovdqa64	384(%rsp), %zmm10
	vmovdqa64	448(%rsp), %zmm11
	jmp	.LBB80_29
.LBB80_28:                              # %else7
	vpbroadcastq	.LCPI80_2(%rip), %zmm12 # zmm12 = [4841369599423283200,4841369599423283200,4841369599423283200,4841369599423283200,4841369599423283200,4841369599423283200,4841369599423283200,4841369599423283200]
	vbroadcastsd	.LCPI80_3(%rip), %zmm13 # zmm13 = [-4.503599627370496E+15,-4.503599627370496E+15,-4.503599627370496E+15,-4.503599627370496E+15,-4.503599627370496E+15,-4.503599627370496E+15,-4.503599627370496E+15,-4.503599627370496E+15]
	vbroadcastsd	.LCPI80_4(%rip), %zmm14 # zmm14 = [-1.0E+0,-1.0E+0,-1.0E+0,-1.0E+0,-1.0E+0,-1.0E+0,-1.0E+0,-1.0E+0]
	vbroadcastsd	.LCPI80_5(%rip), %zmm18 # zmm18 = [-5.0E-1,-5.0E-1,-5.0E-1,-5.0E-1,-5.0E-1,-5.0E-1,-5.0E-1,-5.0E-1]
	vporq	%zmm12, %zmm10, %zmm10
	vporq	%zmm12, %zmm11, %zmm11
	vporq	%zmm12, %zmm8, %zmm8
	vporq	%zmm12, %zmm9, %zmm9
	vporq	%zmm12, %zmm2, %zmm19
	vporq	%zmm12, %zmm1, %zmm20
	vporq	%zmm12, %zmm3, %zmm21
	vporq	%zmm12, %zmm0, %zmm12
	vaddpd	%zmm13, %zmm8, %zmm8
	vaddpd	%zmm13, %zmm11, %zmm11
	vaddpd	%zmm13, %zmm10, %zmm10
	vaddpd	%zmm13, %zmm9, %zmm9
	vaddpd	%zmm13, %zmm12, %zmm12
	vaddpd	%zmm13, %zmm20, %zmm20
	vaddpd	%zmm13, %zmm19, %zmm19
	vaddpd	%zmm13, %zmm21, %zmm13
	vaddpd	%zmm14, %zmm10, %zmm15
	vaddpd	%zmm14, %zmm11, %zmm16
	vaddpd	%zmm14, %zmm8, %zmm17
	vaddpd	%zmm14, %zmm9, %zmm14
	vmulpd	%zmm18, %zmm16, %zmm16
	vmulpd	%zmm18, %zmm14, %zmm14
	vmulpd	%zmm18, %zmm15, %zmm15
	vmulpd	%zmm18, %zmm17, %zmm17
	vaddpd	%zmm14, %zmm12, %zmm12
	vaddpd	%zmm17, %zmm20, %zmm14
	vaddpd	%zmm16, %zmm19, %zmm16
	vaddpd	%zmm15, %zmm13, %zmm13
	vdivpd	%zmm9, %zmm12, %zmm9
	vdivpd	%zmm8, %zmm14, %zmm8
	vdivpd	%zmm11, %zmm16, %zmm11
	vdivpd	%zmm10, %zmm13, %zmm10
	vbroadcastsd	.LCPI80_6(%rip), %zmm12 # zmm12 = [6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15,6.755399441055744E+15]
	vpbroadcastq	.LCPI80_7(%rip), %zmm14 # zmm14 = [13603122674472583168,13603122674472583168,13603122674472583168,13603122674472583168,13603122674472583168,13603122674472583168,13603122674472583168,13603122674472583168]
	vaddpd	%zmm12, %zmm10, %zmm13
	vaddpd	%zmm12, %zmm11, %zmm10
	vaddpd	%zmm12, %zmm8, %zmm11
	vaddpd	%zmm12, %zmm9, %zmm8
	vpaddq	%zmm14, %zmm11, %zmm9
	vpaddq	%zmm14, %zmm8, %zmm8
	vpaddq	%zmm14, %zmm10, %zmm10
	vpaddq	%zmm14, %zmm13, %zmm11
.LBB80_29:                              # %join9
	vptestnmq	%zmm5, %zmm5, %k2
	vpbroadcastq	.LCPI80_8(%rip), %zmm5  # zmm5 = [4294967295,4294967295,4294967295,4294967295,4294967295,4294967295,4294967295,4294967295]
	vptestnmq	%zmm4, %zmm4, %k1
	vptestnmq	%zmm6, %zmm6, %k3
	vptestnmq	%zmm7, %zmm7, %k4
	kmovw	%k1, 254(%rsp)                  # 2-byte Spill
	vpcmpnleuq	%zmm5, %zmm0, %k1
	vpternlogd	$255, %zmm0, %zmm0, %zmm0 # zmm0 = -1
	vpcmpnleuq	%zmm5, %zmm1, %k7
	vpcmpnleuq	%zmm5, %zmm2, %k6
	vpcmpnleuq	%zmm5, %zmm3, %k5
	vpblendmq	%zmm0, %zmm5, %zmm1 {%k1}
	kmovw	254(%rsp), %k1                  # 2-byte Reload
	vpblendmq	%zmm0, %zmm5, %zmm2 {%k7}
	vpblendmq	%zmm0, %zmm5, %zmm3 {%k6}
	vmovdqa64	%zmm0, %zmm5 {%k5}
	vmovdqa64	%zmm5, %zmm11 {%k4}
	vmovdqu64	%zmm11, 192(%rcx)
	vmovdqa64	%zmm3, %zmm10 {%k3}
	vmovdqa64	%zmm2, %zmm9 {%k2}
	vmovdqu64	%zmm9, 64(%rcx)
	vmovdqu64	%zmm10, 128(%rcx)
	vmovdqa64	%zmm1, %zmm8 {%k1}
	vmovdqu64	%zmm8, (%rcx)
	movq	%rbp, %rsp
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	vzeroupper
	retq
.Lfunc_end80:
	.size	k80.block, .Lfunc_end80-k80.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k81.block
	.type	k81.block,@function
k81.block:                              # @k81.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movabsq	$2635249153387078803, %rsi      # imm = 0x2492492492492493
	movq	(%rax), %rcx
	movq	1080(%rcx), %rdx
	mulxq	%rsi, %rax, %rax
	subq	%rax, %rdx
	shrq	%rdx
	addq	%rax, %rdx
	vmovq	%rdx, %xmm0
	movq	1072(%rcx), %rdx
	mulxq	%rsi, %rax, %rax
	movq	1064(%rcx), %r9
	subq	%rax, %rdx
	shrq	%rdx
	addq	%rax, %rdx
	vmovq	%rdx, %xmm1
	movq	%r9, %rdx
	mulxq	%rsi, %rdx, %rdx
	vpunpcklqdq	%xmm0, %xmm1, %xmm0     # xmm0 = xmm1[0],xmm0[0]
	subq	%rdx, %r9
	shrq	%r9
	addq	%rdx, %r9
	movq	1056(%rcx), %rdx
	vmovq	%r9, %xmm1
	mulxq	%rsi, %rdi, %rdi
	movq	1048(%rcx), %rax
	subq	%rdi, %rdx
	shrq	%rdx
	addq	%rdi, %rdx
	vmovq	%rdx, %xmm2
	movq	%rax, %rdx
	mulxq	%rsi, %rdx, %rdx
	vpunpcklqdq	%xmm1, %xmm2, %xmm1     # xmm1 = xmm2[0],xmm1[0]
	vinserti128	$1, %xmm0, %ymm1, %ymm0
	subq	%rdx, %rax
	shrq	%rax
	addq	%rdx, %rax
	movq	1040(%rcx), %rdx
	vmovq	%rax, %xmm1
	mulxq	%rsi, %rdi, %rdi
	movq	1024(%rcx), %rax
	subq	%rdi, %rdx
	shrq	%rdx
	addq	%rdi, %rdx
	vmovq	%rdx, %xmm2
	movq	1032(%rcx), %rdx
	vpunpcklqdq	%xmm1, %xmm2, %xmm1     # xmm1 = xmm2[0],xmm1[0]
	mulxq	%rsi, %rdi, %rdi
	subq	%rdi, %rdx
	shrq	%rdx
	addq	%rdi, %rdx
	vmovq	%rdx, %xmm2
	movq	%rax, %rdx
	mulxq	%rsi, %rdx, %rdx
	subq	%rdx, %rax
	shrq	%rax
	addq	%rdx, %rax
	movq	1144(%rcx), %rdx
	vmovq	%rax, %xmm3
	vpunpcklqdq	%xmm2, %xmm3, %xmm2     # xmm2 = xmm3[0],xmm2[0]
	vinserti128	$1, %xmm1, %ymm2, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm0
	mulxq	%rsi, %rax, %rax
	vpsrlq	$2, %zmm0, %zmm0
	subq	%rax, %rdx
	shrq	%rdx
	addq	%rax, %rdx
	vmovq	%rdx, %xmm1
	movq	1136(%rcx), %rdx
	mulxq	%rsi, %rax, %rax
	movq	1128(%rcx), %r8
	subq	%rax, %rdx
	shrq	%rdx
	addq	%rax, %rdx
	vmovq	%rdx, %xmm2
	movq	%r8, %rdx
	mulxq	%rsi, %rdx, %rdx
	vpunpcklqdq	%xmm1, %xmm2, %xmm1     # xmm1 = xmm2[0],xmm1[0]
	subq	%rdx, %r8
	shrq	%r8
	addq	%rdx, %r8
	movq	1120(%rcx), %rdx
	vmovq	%r8, %xmm2
	mulxq	%rsi, %rdi, %rdi
	movq	1112(%rcx), %rax
	subq	%rdi, %rdx
	shrq	%rdx
	addq	%rdi, %rdx
	vmovq	%rdx, %xmm3
	movq	%rax, %rdx
	mulxq	%rsi, %rdx, %rdx
	vpunpcklqdq	%xmm2, %xmm3, %xmm2     # xmm2 = xmm3[0],xmm2[0]
	vinserti128	$1, %xmm1, %ymm2, %ymm1
	subq	%rdx, %rax
	shrq	%rax
	addq	%rdx, %rax
	movq	1104(%rcx), %rdx
	vmovq	%rax, %xmm2
	mulxq	%rsi, %rdi, %rdi
	subq	%rdi, %rdx
	shrq	%rdx
	addq	%rdi, %rdx
	vmovq	%rdx, %xmm3
	movq	1096(%rcx), %rdx
	vpunpcklqdq	%xmm2, %xmm3, %xmm2     # xmm2 = xmm3[0],xmm2[0]
	mulxq	%rsi, %rax, %rax
	subq	%rax, %rdx
	shrq	%rdx
	addq	%rax, %rdx
	vmovq	%rdx, %xmm3
	movq	1088(%rcx), %rdx
	mulxq	%rsi, %rax, %rax
	subq	%rax, %rdx
	shrq	%rdx
	addq	%rax, %rdx
	vmovq	%rdx, %xmm4
	movq	1208(%rcx), %rdx
	vpunpcklqdq	%xmm3, %xmm4, %xmm3     # xmm3 = xmm4[0],xmm3[0]
	vinserti128	$1, %xmm2, %ymm3, %ymm2
	vinserti64x4	$1, %ymm1, %zmm2, %zmm1
	vpsrlq	$2, %zmm1, %zmm1
	mulxq	%rsi, %rax, %rax
	subq	%rax, %rdx
	shrq	%rdx
	addq	%rax, %rdx
	vmovq	%rdx, %xmm2
	movq	1200(%rcx), %rdx
	mulxq	%rsi, %rax, %rax
	movq	1192(%rcx), %r9
	subq	%rax, %rdx
	shrq	%rdx
	addq	%rax, %rdx
	vmovq	%rdx, %xmm3
	movq	%r9, %rdx
	mulxq	%rsi, %rdx, %rdx
	vpunpcklqdq	%xmm2, %xmm3, %xmm2     # xmm2 = xmm3[0],xmm2[0]
	subq	%rdx, %r9
	shrq	%r9
	addq	%rdx, %r9
	movq	1184(%rcx), %rdx
	vmovq	%r9, %xmm3
	mulxq	%rsi, %rdi, %rdi
	movq	1176(%rcx), %rax
	subq	%rdi, %rdx
	shrq	%rdx
	addq	%rdi, %rdx
	vmovq	%rdx, %xmm4
	movq	%rax, %rdx
	mulxq	%rsi, %rdx, %rdx
	vpunpcklqdq	%xmm3, %xmm4, %xmm3     # xmm3 = xmm4[0],xmm3[0]
	vinserti128	$1, %xmm2, %ymm3, %ymm2
	subq	%rdx, %rax
	shrq	%rax
	addq	%rdx, %rax
	movq	1168(%rcx), %rdx
	vmovq	%rax, %xmm3
	mulxq	%rsi, %rdi, %rdi
	subq	%rdi, %rdx
	shrq	%rdx
	addq	%rdi, %rdx
	vmovq	%rdx, %xmm4
	movq	1160(%rcx), %rdx
	vpunpcklqdq	%xmm3, %xmm4, %xmm3     # xmm3 = xmm4[0],xmm3[0]
	mulxq	%rsi, %rax, %rax
	subq	%rax, %rdx
	shrq	%rdx
	addq	%rax, %rdx
	vmovq	%rdx, %xmm4
	movq	1152(%rcx), %rdx
	mulxq	%rsi, %rax, %rax
	subq	%rax, %rdx
	shrq	%rdx
	addq	%rax, %rdx
	vmovq	%rdx, %xmm5
	movq	1272(%rcx), %rdx
	vpunpcklqdq	%xmm4, %xmm5, %xmm4     # xmm4 = xmm5[0],xmm4[0]
	vinserti128	$1, %xmm3, %ymm4, %ymm3
	vinserti64x4	$1, %ymm2, %zmm3, %zmm2
	vpsrlq	$2, %zmm2, %zmm2
	mulxq	%rsi, %rax, %rax
	subq	%rax, %rdx
	shrq	%rdx
	addq	%rax, %rdx
	vmovq	%rdx, %xmm3
	movq	1264(%rcx), %rdx
	mulxq	%rsi, %rax, %rax
	movq	1256(%rcx), %r8
	subq	%rax, %rdx
	shrq	%rdx
	addq	%rax, %rdx
	vmovq	%rdx, %xmm4
	movq	%r8, %rdx
	mulxq	%rsi, %rdx, %rdx
	vpunpcklqdq	%xmm3, %xmm4, %xmm3     # xmm3 = xmm4[0],xmm3[0]
	subq	%rdx, %r8
	shrq	%r8
	addq	%rdx, %r8
	movq	1248(%rcx), %rdx
	vmovq	%r8, %xmm4
	mulxq	%rsi, %rdi, %rdi
	movq	1240(%rcx), %rax
	subq	%rdi, %rdx
	shrq	%rdx
	addq	%rdi, %rdx
	vmovq	%rdx, %xmm5
	movq	%rax, %rdx
	mulxq	%rsi, %rdx, %rdx
	vpunpcklqdq	%xmm4, %xmm5, %xmm4     # xmm4 = xmm5[0],xmm4[0]
	vinserti128	$1, %xmm3, %ymm4, %ymm3
	subq	%rdx, %rax
	shrq	%rax
	addq	%rdx, %rax
	movq	1232(%rcx), %rdx
	vmovq	%rax, %xmm4
	mulxq	%rsi, %rdi, %rdi
	subq	%rdi, %rdx
	shrq	%rdx
	addq	%rdi, %rdx
	vmovq	%rdx, %xmm5
	movq	1224(%rcx), %rdx
	vpunpcklqdq	%xmm4, %xmm5, %xmm4     # xmm4 = xmm5[0],xmm4[0]
	mulxq	%rsi, %rax, %rax
	subq	%rax, %rdx
	shrq	%rdx
	addq	%rax, %rdx
	vmovq	%rdx, %xmm5
	movq	1216(%rcx), %rdx
	mulxq	%rsi, %rax, %rax
	vmovdqu64	%zmm2, 128(%rcx)
	vmovdqu64	%zmm1, 64(%rcx)
	vmovdqu64	%zmm0, (%rcx)
	subq	%rax, %rdx
	shrq	%rdx
	addq	%rax, %rdx
	vmovq	%rdx, %xmm6
	vpunpcklqdq	%xmm5, %xmm6, %xmm5     # xmm5 = xmm6[0],xmm5[0]
	vinserti128	$1, %xmm4, %ymm5, %ymm4
	vinserti64x4	$1, %ymm3, %zmm4, %zmm3
	vpsrlq	$2, %zmm3, %zmm3
	vmovdqu64	%zmm3, 192(%rcx)
	vzeroupper
	retq
.Lfunc_end81:
	.size	k81.block, .Lfunc_end81-k81.block
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function k82.block
	.type	k82.block,@function
k82.block:                              # @k82.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	movabsq	$2361183241434822607, %r8       # imm = 0x20C49BA5E353F7CF
	movq	(%rax), %rdi
	movq	1080(%rdi), %rcx
	movq	1072(%rdi), %rsi
	movq	1064(%rdi), %r9
	movq	%rcx, %rax
	imulq	%r8
	movq	%rdx, %rax
	shrq	$63, %rax
	sarq	$7, %rdx
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rcx
	movq	%rsi, %rax
	imulq	%r8
	movq	%rdx, %rax
	shrq	$63, %rax
	sarq	$7, %rdx
	vmovq	%rcx, %xmm0
	movq	1144(%rdi), %rcx
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rsi
	movq	%r9, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%rsi, %xmm1
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1056(%rdi), %rsi
	addq	%rax, %rdx
	vpunpcklqdq	%xmm0, %xmm1, %xmm0     # xmm0 = xmm1[0],xmm0[0]
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %r9
	movq	%rsi, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%r9, %xmm1
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1048(%rdi), %r9
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rsi
	movq	%r9, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%rsi, %xmm2
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1040(%rdi), %rsi
	addq	%rax, %rdx
	vpunpcklqdq	%xmm1, %xmm2, %xmm1     # xmm1 = xmm2[0],xmm1[0]
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	vinserti128	$1, %xmm0, %ymm1, %ymm0
	subq	%rax, %r9
	movq	%rsi, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%r9, %xmm1
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1032(%rdi), %r9
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rsi
	movq	%r9, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%rsi, %xmm2
	movq	1024(%rdi), %rsi
	shrq	$63, %rax
	sarq	$7, %rdx
	addq	%rax, %rdx
	vpunpcklqdq	%xmm1, %xmm2, %xmm1     # xmm1 = xmm2[0],xmm1[0]
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %r9
	movq	%rsi, %rax
	imulq	%r8
	movq	%rdx, %rax
	shrq	$63, %rax
	sarq	$7, %rdx
	vmovq	%r9, %xmm2
	movq	1128(%rdi), %r9
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rsi
	movq	%rcx, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%rsi, %xmm3
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1136(%rdi), %rsi
	addq	%rax, %rdx
	vpunpcklqdq	%xmm2, %xmm3, %xmm2     # xmm2 = xmm3[0],xmm2[0]
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	vinserti128	$1, %xmm1, %ymm2, %ymm1
	vinserti64x4	$1, %ymm0, %zmm1, %zmm0
	subq	%rax, %rcx
	movq	%rsi, %rax
	imulq	%r8
	movq	%rdx, %rax
	shrq	$63, %rax
	sarq	$7, %rdx
	vmovq	%rcx, %xmm1
	movq	1208(%rdi), %rcx
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rsi
	movq	%r9, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%rsi, %xmm2
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1120(%rdi), %rsi
	addq	%rax, %rdx
	vpunpcklqdq	%xmm1, %xmm2, %xmm1     # xmm1 = xmm2[0],xmm1[0]
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %r9
	movq	%rsi, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%r9, %xmm2
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1112(%rdi), %r9
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rsi
	movq	%r9, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%rsi, %xmm3
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1104(%rdi), %rsi
	addq	%rax, %rdx
	vpunpcklqdq	%xmm2, %xmm3, %xmm2     # xmm2 = xmm3[0],xmm2[0]
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	vinserti128	$1, %xmm1, %ymm2, %ymm1
	subq	%rax, %r9
	movq	%rsi, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%r9, %xmm2
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1096(%rdi), %r9
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rsi
	movq	%r9, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%rsi, %xmm3
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1088(%rdi), %rsi
	addq	%rax, %rdx
	vpunpcklqdq	%xmm2, %xmm3, %xmm2     # xmm2 = xmm3[0],xmm2[0]
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %r9
	movq	%rsi, %rax
	imulq	%r8
	movq	%rdx, %rax
	shrq	$63, %rax
	sarq	$7, %rdx
	vmovq	%r9, %xmm3
	movq	1192(%rdi), %r9
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rsi
	movq	%rcx, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%rsi, %xmm4
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1200(%rdi), %rsi
	addq	%rax, %rdx
	vpunpcklqdq	%xmm3, %xmm4, %xmm3     # xmm3 = xmm4[0],xmm3[0]
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	vinserti128	$1, %xmm2, %ymm3, %ymm2
	vinserti64x4	$1, %ymm1, %zmm2, %zmm1
	subq	%rax, %rcx
	movq	%rsi, %rax
	imulq	%r8
	movq	%rdx, %rax
	shrq	$63, %rax
	sarq	$7, %rdx
	vmovq	%rcx, %xmm2
	movq	1160(%rdi), %rcx
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rsi
	movq	%r9, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%rsi, %xmm3
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1184(%rdi), %rsi
	addq	%rax, %rdx
	vpunpcklqdq	%xmm2, %xmm3, %xmm2     # xmm2 = xmm3[0],xmm2[0]
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %r9
	movq	%rsi, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%r9, %xmm3
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1176(%rdi), %r9
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rsi
	movq	%r9, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%rsi, %xmm4
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1168(%rdi), %rsi
	addq	%rax, %rdx
	vpunpcklqdq	%xmm3, %xmm4, %xmm3     # xmm3 = xmm4[0],xmm3[0]
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	vinserti128	$1, %xmm2, %ymm3, %ymm2
	subq	%rax, %r9
	movq	%rsi, %rax
	imulq	%r8
	movq	%rdx, %rax
	shrq	$63, %rax
	sarq	$7, %rdx
	vmovq	%r9, %xmm3
	movq	1272(%rdi), %r9
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rsi
	movq	%rcx, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%rsi, %xmm4
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1152(%rdi), %rsi
	addq	%rax, %rdx
	vpunpcklqdq	%xmm3, %xmm4, %xmm3     # xmm3 = xmm4[0],xmm3[0]
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rcx
	movq	%rsi, %rax
	imulq	%r8
	movq	%rdx, %rax
	shrq	$63, %rax
	sarq	$7, %rdx
	vmovq	%rcx, %xmm4
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rsi
	movq	%r9, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%rsi, %xmm5
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1264(%rdi), %rsi
	addq	%rax, %rdx
	vpunpcklqdq	%xmm4, %xmm5, %xmm4     # xmm4 = xmm5[0],xmm4[0]
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	vinserti128	$1, %xmm3, %ymm4, %ymm3
	vinserti64x4	$1, %ymm2, %zmm3, %zmm2
	subq	%rax, %r9
	movq	%rsi, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%r9, %xmm3
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1256(%rdi), %r9
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rsi
	movq	%r9, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%rsi, %xmm4
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1248(%rdi), %rsi
	addq	%rax, %rdx
	vpunpcklqdq	%xmm3, %xmm4, %xmm3     # xmm3 = xmm4[0],xmm3[0]
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %r9
	movq	%rsi, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%r9, %xmm4
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1240(%rdi), %r9
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rsi
	movq	%r9, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%rsi, %xmm5
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1232(%rdi), %rsi
	addq	%rax, %rdx
	vpunpcklqdq	%xmm4, %xmm5, %xmm4     # xmm4 = xmm5[0],xmm4[0]
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	vinserti128	$1, %xmm3, %ymm4, %ymm3
	subq	%rax, %r9
	movq	%rsi, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%r9, %xmm4
	shrq	$63, %rax
	sarq	$7, %rdx
	movq	1224(%rdi), %r9
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rsi
	movq	%r9, %rax
	imulq	%r8
	movq	%rdx, %rax
	vmovq	%rsi, %xmm5
	movq	1216(%rdi), %rsi
	shrq	$63, %rax
	sarq	$7, %rdx
	vmovdqu64	%zmm2, 128(%rdi)
	vmovdqu64	%zmm1, 64(%rdi)
	vmovdqu64	%zmm0, (%rdi)
	addq	%rax, %rdx
	vpunpcklqdq	%xmm4, %xmm5, %xmm4     # xmm4 = xmm5[0],xmm4[0]
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %r9
	movq	%rsi, %rax
	imulq	%r8
	movq	%rdx, %rax
	shrq	$63, %rax
	sarq	$7, %rdx
	vmovq	%r9, %xmm5
	addq	%rax, %rdx
	imulq	$1000, %rdx, %rax               # imm = 0x3E8
	subq	%rax, %rsi
	vmovq	%rsi, %xmm6
	vpunpcklqdq	%xmm5, %xmm6, %xmm5     # xmm5 = xmm6[0],xmm5[0]
	vinserti128	$1, %xmm4, %ymm5, %ymm4
	vinserti64x4	$1, %ymm3, %zmm4, %zmm3
	vmovdqu64	%zmm3, 192(%rdi)
	vzeroupper
	retq
.Lfunc_end82:
	.size	k82.block, .Lfunc_end82-k82.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k83.block
.LCPI83_0:
	.byte	255                             # 0xff
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI83_1:
	.byte	1                               # 0x1
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	5                               # 0x5
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	9                               # 0x9
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	13                              # 0xd
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	17                              # 0x11
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	21                              # 0x15
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	25                              # 0x19
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	29                              # 0x1d
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	33                              # 0x21
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	37                              # 0x25
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	41                              # 0x29
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	45                              # 0x2d
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	49                              # 0x31
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	53                              # 0x35
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	57                              # 0x39
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	61                              # 0x3d
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
.LCPI83_2:
	.byte	2                               # 0x2
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	6                               # 0x6
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	10                              # 0xa
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	14                              # 0xe
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	18                              # 0x12
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	22                              # 0x16
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	26                              # 0x1a
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	30                              # 0x1e
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	34                              # 0x22
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	38                              # 0x26
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	42                              # 0x2a
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	46                              # 0x2e
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	50                              # 0x32
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	54                              # 0x36
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	58                              # 0x3a
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	62                              # 0x3e
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.text
	.p2align	4
	.type	k83.block,@function
k83.block:                              # @k83.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI83_0(%rip), %zmm4  # zmm4 = [255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0]
	vmovdqa64	.LCPI83_1(%rip), %zmm10 # zmm10 = [1,128,128,128,5,128,128,128,9,128,128,128,13,128,128,128,17,128,128,128,21,128,128,128,25,128,128,128,29,128,128,128,33,128,128,128,37,128,128,128,41,128,128,128,45,128,128,128,49,128,128,128,53,128,128,128,57,128,128,128,61,128,128,128]
	vmovdqa64	.LCPI83_2(%rip), %zmm12 # zmm12 = [2,128,128,128,6,128,128,128,10,128,128,128,14,128,128,128,18,128,128,128,22,128,128,128,26,128,128,128,30,128,128,128,34,128,128,128,38,128,128,128,42,128,128,128,46,128,128,128,50,128,128,128,54,128,128,128,58,128,128,128,62,128,128,128]
	movq	(%rax), %rax
	vmovdqu64	2112(%rax), %zmm3
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	1088(%rax), %zmm1
	vmovdqu64	2048(%rax), %zmm2
	vpandq	%zmm4, %zmm1, %zmm5
	vpandq	%zmm4, %zmm0, %zmm6
	vpandq	%zmm4, %zmm3, %zmm7
	vpandq	%zmm4, %zmm2, %zmm4
	vpshufb	%zmm10, %zmm3, %zmm9
	vpshufb	%zmm12, %zmm2, %zmm11
	vpminud	%zmm4, %zmm6, %zmm8
	vpmaxud	%zmm4, %zmm6, %zmm4
	vpshufb	%zmm10, %zmm2, %zmm6
	vpsrld	$24, %zmm2, %zmm2
	vpsubd	%zmm8, %zmm4, %zmm4
	vpminud	%zmm7, %zmm5, %zmm8
	vpmaxud	%zmm7, %zmm5, %zmm5
	vpshufb	%zmm10, %zmm1, %zmm7
	vpaddd	3072(%rax), %zmm4, %zmm4
	vpsubd	%zmm8, %zmm5, %zmm5
	vpshufb	%zmm10, %zmm0, %zmm8
	vpaddd	3136(%rax), %zmm5, %zmm5
	vpminud	%zmm6, %zmm8, %zmm10
	vpmaxud	%zmm6, %zmm8, %zmm6
	vpshufb	%zmm12, %zmm3, %zmm8
	vpsrld	$24, %zmm3, %zmm3
	vpsubd	%zmm10, %zmm6, %zmm6
	vpminud	%zmm9, %zmm7, %zmm10
	vpmaxud	%zmm9, %zmm7, %zmm7
	vpshufb	%zmm12, %zmm0, %zmm9
	vpsrld	$24, %zmm0, %zmm0
	vpsubd	%zmm10, %zmm7, %zmm7
	vpshufb	%zmm12, %zmm1, %zmm10
	vpsrld	$24, %zmm1, %zmm1
	vpminud	%zmm8, %zmm10, %zmm12
	vpmaxud	%zmm8, %zmm10, %zmm8
	vpsubd	%zmm12, %zmm8, %zmm8
	vpminud	%zmm11, %zmm9, %zmm12
	vpmaxud	%zmm11, %zmm9, %zmm9
	vpminud	%zmm3, %zmm1, %zmm11
	vpmaxud	%zmm3, %zmm1, %zmm1
	vpminud	%zmm2, %zmm0, %zmm3
	vpmaxud	%zmm2, %zmm0, %zmm0
	vpsubd	%zmm11, %zmm1, %zmm1
	vpsubd	%zmm3, %zmm0, %zmm0
	vpsubd	%zmm12, %zmm9, %zmm9
	vpaddd	%zmm7, %zmm1, %zmm1
	vpaddd	%zmm6, %zmm0, %zmm0
	vpaddd	%zmm8, %zmm1, %zmm1
	vpaddd	%zmm9, %zmm0, %zmm0
	vpaddd	%zmm1, %zmm5, %zmm1
	vpaddd	%zmm0, %zmm4, %zmm0
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end83:
	.size	k83.block, .Lfunc_end83-k83.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst4,"aM",@progbits,4
	.p2align	2, 0x0                          # -- Begin function k84.block
.LCPI84_0:
	.byte	255                             # 0xff
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.byte	0                               # 0x0
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.LCPI84_1:
	.byte	1                               # 0x1
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	5                               # 0x5
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	9                               # 0x9
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	13                              # 0xd
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	17                              # 0x11
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	21                              # 0x15
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	25                              # 0x19
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	29                              # 0x1d
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	33                              # 0x21
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	37                              # 0x25
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	41                              # 0x29
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	45                              # 0x2d
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	49                              # 0x31
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	53                              # 0x35
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	57                              # 0x39
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	61                              # 0x3d
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
.LCPI84_2:
	.byte	2                               # 0x2
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	6                               # 0x6
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	10                              # 0xa
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	14                              # 0xe
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	18                              # 0x12
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	22                              # 0x16
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	26                              # 0x1a
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	30                              # 0x1e
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	34                              # 0x22
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	38                              # 0x26
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	42                              # 0x2a
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	46                              # 0x2e
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	50                              # 0x32
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	54                              # 0x36
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	58                              # 0x3a
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	62                              # 0x3e
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.byte	128                             # 0x80
	.text
	.p2align	4
	.type	k84.block,@function
k84.block:                              # @k84.block
	.cfi_startproc
# %bb.0:                                # %entry
	movq	184(%rdi), %rax
	vpbroadcastd	.LCPI84_0(%rip), %zmm4  # zmm4 = [255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0,255,0,0,0]
	vmovdqa64	.LCPI84_1(%rip), %zmm11 # zmm11 = [1,128,128,128,5,128,128,128,9,128,128,128,13,128,128,128,17,128,128,128,21,128,128,128,25,128,128,128,29,128,128,128,33,128,128,128,37,128,128,128,41,128,128,128,45,128,128,128,49,128,128,128,53,128,128,128,57,128,128,128,61,128,128,128]
	movq	(%rax), %rax
	vmovdqu64	1024(%rax), %zmm0
	vmovdqu64	2112(%rax), %zmm2
	vmovdqu64	1088(%rax), %zmm1
	vmovdqu64	2048(%rax), %zmm3
	vpandq	%zmm4, %zmm0, %zmm5
	vpandq	%zmm4, %zmm3, %zmm7
	vpandq	%zmm4, %zmm1, %zmm6
	vpandq	%zmm4, %zmm2, %zmm8
	vpshufb	%zmm11, %zmm0, %zmm9
	vpshufb	%zmm11, %zmm2, %zmm10
	vpaddd	%zmm5, %zmm7, %zmm5
	vpaddd	%zmm6, %zmm8, %zmm6
	vpshufb	%zmm11, %zmm1, %zmm8
	vpshufb	%zmm11, %zmm3, %zmm7
	vmovdqa64	.LCPI84_2(%rip), %zmm11 # zmm11 = [2,128,128,128,6,128,128,128,10,128,128,128,14,128,128,128,18,128,128,128,22,128,128,128,26,128,128,128,30,128,128,128,34,128,128,128,38,128,128,128,42,128,128,128,46,128,128,128,50,128,128,128,54,128,128,128,58,128,128,128,62,128,128,128]
	vpminud	%zmm4, %zmm5, %zmm5
	vpminud	%zmm4, %zmm6, %zmm6
	vpaddd	%zmm8, %zmm10, %zmm8
	vpaddd	%zmm9, %zmm7, %zmm7
	vpminud	%zmm4, %zmm8, %zmm8
	vpminud	%zmm4, %zmm7, %zmm7
	vpslld	$8, %zmm7, %zmm7
	vpslld	$8, %zmm8, %zmm8
	vpord	%zmm5, %zmm7, %zmm5
	vpord	%zmm6, %zmm8, %zmm6
	vpshufb	%zmm11, %zmm0, %zmm8
	vpshufb	%zmm11, %zmm3, %zmm10
	vpshufb	%zmm11, %zmm1, %zmm9
	vpshufb	%zmm11, %zmm2, %zmm7
	vpsrld	$24, %zmm0, %zmm0
	vpsrld	$24, %zmm3, %zmm3
	vpsrld	$24, %zmm1, %zmm1
	vpsrld	$24, %zmm2, %zmm2
	vpaddd	%zmm0, %zmm3, %zmm0
	vpaddd	%zmm1, %zmm2, %zmm1
	vpaddd	%zmm8, %zmm10, %zmm8
	vpaddd	%zmm9, %zmm7, %zmm7
	vpminud	%zmm4, %zmm0, %zmm0
	vpminud	%zmm4, %zmm1, %zmm1
	vpminud	%zmm4, %zmm8, %zmm8
	vpminud	%zmm4, %zmm7, %zmm7
	vpslld	$24, %zmm1, %zmm1
	vpslld	$24, %zmm0, %zmm0
	vpslld	$16, %zmm7, %zmm7
	vpslld	$16, %zmm8, %zmm8
	vpternlogd	$254, %zmm7, %zmm6, %zmm1 # zmm1 = zmm1 | zmm6 | zmm7
	vpternlogd	$254, %zmm8, %zmm5, %zmm0 # zmm0 = zmm0 | zmm5 | zmm8
	vmovdqu64	%zmm1, 64(%rax)
	vmovdqu64	%zmm0, (%rax)
	vzeroupper
	retq
.Lfunc_end84:
	.size	k84.block, .Lfunc_end84-k84.block
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function k3.block.nans
.LCPI85_0:
	.quad	-2251799813685248               # 0xfff8000000000000
.LCPI85_1:
	.quad	2251799813685248                # 0x8000000000000
	.text
	.p2align	4
	.type	k3.block.nans,@function
k3.block.nans:                          # @k3.block.nans
	.cfi_startproc
# %bb.0:                                # %entry
	xorl	%eax, %eax
	jmp	.LBB85_1
.LBB85_1:                               # %step
                                        # =>This Inner Loop Header: Depth=1
	vmovupd	(%rdi,%rax,8), %ymm0
	vmovupd	(%rsi,%rax,8), %ymm1
	vmovaps	%ymm1, %ymm2
	#ARITH_FENCE
	vmovaps	%ymm0, %ymm3
	#ARITH_FENCE
	vpmovq2m	%ymm2, %k1
	vmovaps	%ymm3, %ymm4
	vmovapd	%ymm2, %ymm4 {%k1}
	vmovapd	%ymm3, %ymm2 {%k1}
	vminpd	%ymm4, %ymm2, %ymm3
	vcmpunordpd	%ymm3, %ymm3, %k1
	vmovapd	%ymm2, %ymm3 {%k1}
	#ARITH_FENCE
	vcmpunordpd	%ymm1, %ymm1, %k1
	vpbroadcastq	.LCPI85_0(%rip), %ymm2  # ymm2 = [18444492273895866368,18444492273895866368,18444492273895866368,18444492273895866368]
	vmovdqa64	%ymm1, %ymm2 {%k1}
	vcmpunordpd	%ymm0, %ymm0, %k1
	vmovdqa64	%ymm0, %ymm2 {%k1}
	vcmpunordpd	%ymm3, %ymm3, %k1
	vpbroadcastq	.LCPI85_1(%rip), %ymm0  # ymm0 = [2251799813685248,2251799813685248,2251799813685248,2251799813685248]
	vporq	%ymm0, %ymm2, %ymm3 {%k1}
	vmovupd	%ymm3, (%rdx,%rax,8)
	addq	$4, %rax
	cmpq	$32, %rax
	jne	.LBB85_1
# %bb.2:                                # %done
	vzeroupper
	retq
.Lfunc_end85:
	.size	k3.block.nans, .Lfunc_end85-k3.block.nans
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k7.block.nans
.LCPI86_0:
	.quad	0                               # 0x0
	.quad	1                               # 0x1
	.quad	2                               # 0x2
	.quad	3                               # 0x3
	.quad	3                               # 0x3
	.quad	3                               # 0x3
	.quad	3                               # 0x3
	.quad	3                               # 0x3
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0
.LCPI86_1:
	.quad	0x3ff0000000000000              # double 1
.LCPI86_2:
	.quad	-2251799813685248               # 0xfff8000000000000
.LCPI86_3:
	.quad	2251799813685248                # 0x8000000000000
	.text
	.p2align	4
	.type	k7.block.nans,@function
k7.block.nans:                          # @k7.block.nans
	.cfi_startproc
# %bb.0:                                # %entry
	xorl	%eax, %eax
	jmp	.LBB86_1
.LBB86_1:                               # %step
                                        # =>This Inner Loop Header: Depth=1
	vmovupd	(%rdi,%rax,8), %ymm0
	vmovupd	(%rsi,%rax,8), %ymm1
	vmovdqa64	.LCPI86_0(%rip), %zmm2  # zmm2 = [0,1,2,3,3,3,3,3]
	vpermpd	%zmm1, %zmm2, %zmm3
	vbroadcastsd	.LCPI86_1(%rip), %zmm4  # zmm4 = [1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0,1.0E+0]
	vpermpd	%zmm0, %zmm2, %zmm2
	vfmadd213pd	{rd-sae}, %zmm2, %zmm3, %zmm4
	#ARITH_FENCE
	vcmpunordpd	%ymm1, %ymm1, %k1
	vpbroadcastq	.LCPI86_2(%rip), %ymm2  # ymm2 = [18444492273895866368,18444492273895866368,18444492273895866368,18444492273895866368]
	vmovdqa64	%ymm1, %ymm2 {%k1}
	vcmpunordpd	%ymm0, %ymm0, %k1
	vmovdqa64	%ymm0, %ymm2 {%k1}
	vcmpunordpd	%ymm4, %ymm4, %k1
	vpbroadcastq	.LCPI86_3(%rip), %ymm0  # ymm0 = [2251799813685248,2251799813685248,2251799813685248,2251799813685248]
	vporq	%ymm0, %ymm2, %ymm4 {%k1}
	vmovupd	%ymm4, (%rdx,%rax,8)
	addq	$4, %rax
	cmpq	$32, %rax
	jne	.LBB86_1
# %bb.2:                                # %done
	vzeroupper
	retq
.Lfunc_end86:
	.size	k7.block.nans, .Lfunc_end86-k7.block.nans
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k8.block.nans
.LCPI87_0:
	.quad	0                               # 0x0
	.quad	1                               # 0x1
	.quad	2                               # 0x2
	.quad	3                               # 0x3
	.quad	3                               # 0x3
	.quad	3                               # 0x3
	.quad	3                               # 0x3
	.quad	3                               # 0x3
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0
.LCPI87_1:
	.quad	0x8000000000000000              # double -0
.LCPI87_2:
	.quad	-2251799813685248               # 0xfff8000000000000
.LCPI87_3:
	.quad	2251799813685248                # 0x8000000000000
	.text
	.p2align	4
	.type	k8.block.nans,@function
k8.block.nans:                          # @k8.block.nans
	.cfi_startproc
# %bb.0:                                # %entry
	xorl	%eax, %eax
	jmp	.LBB87_1
.LBB87_1:                               # %step
                                        # =>This Inner Loop Header: Depth=1
	vmovupd	(%rdi,%rax,8), %ymm0
	vmovupd	(%rsi,%rax,8), %ymm1
	vmovdqa64	.LCPI87_0(%rip), %zmm2  # zmm2 = [0,1,2,3,3,3,3,3]
	vpermpd	%zmm1, %zmm2, %zmm3
	vpermpd	%zmm0, %zmm2, %zmm2
	vbroadcastsd	.LCPI87_1(%rip), %zmm4  # zmm4 = [-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0,-0.0E+0]
	vfmadd213pd	{ru-sae}, %zmm4, %zmm3, %zmm2
	#ARITH_FENCE
	vcmpunordpd	%ymm1, %ymm1, %k1
	vpbroadcastq	.LCPI87_2(%rip), %ymm3  # ymm3 = [18444492273895866368,18444492273895866368,18444492273895866368,18444492273895866368]
	vmovdqa64	%ymm1, %ymm3 {%k1}
	vcmpunordpd	%ymm0, %ymm0, %k1
	vmovdqa64	%ymm0, %ymm3 {%k1}
	vcmpunordpd	%ymm2, %ymm2, %k1
	vpbroadcastq	.LCPI87_3(%rip), %ymm0  # ymm0 = [2251799813685248,2251799813685248,2251799813685248,2251799813685248]
	vporq	%ymm0, %ymm3, %ymm2 {%k1}
	vmovupd	%ymm2, (%rdx,%rax,8)
	addq	$4, %rax
	cmpq	$32, %rax
	jne	.LBB87_1
# %bb.2:                                # %done
	vzeroupper
	retq
.Lfunc_end87:
	.size	k8.block.nans, .Lfunc_end87-k8.block.nans
	.cfi_endproc
                                        # -- End function
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0                          # -- Begin function k9.block.nans
.LCPI88_0:
	.quad	0                               # 0x0
	.quad	1                               # 0x1
	.quad	2                               # 0x2
	.quad	3                               # 0x3
	.quad	3                               # 0x3
	.quad	3                               # 0x3
	.quad	3                               # 0x3
	.quad	3                               # 0x3
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0
.LCPI88_1:
	.quad	-2251799813685248               # 0xfff8000000000000
.LCPI88_2:
	.quad	2251799813685248                # 0x8000000000000
	.text
	.p2align	4
	.type	k9.block.nans,@function
k9.block.nans:                          # @k9.block.nans
	.cfi_startproc
# %bb.0:                                # %entry
	xorl	%eax, %eax
	jmp	.LBB88_1
.LBB88_1:                               # %step
                                        # =>This Inner Loop Header: Depth=1
	vmovupd	(%rdi,%rax,8), %ymm0
	vmovupd	(%rsi,%rax,8), %ymm1
	vmovupd	(%rdx,%rax,8), %ymm2
	vmovdqa64	.LCPI88_0(%rip), %zmm3  # zmm3 = [0,1,2,3,3,3,3,3]
	vpermpd	%zmm2, %zmm3, %zmm4
	vpermpd	%zmm0, %zmm3, %zmm5
	vpermpd	%zmm1, %zmm3, %zmm3
	vfmadd213pd	{rz-sae}, %zmm3, %zmm4, %zmm5
	#ARITH_FENCE
	vcmpunordpd	%ymm2, %ymm2, %k1
	vpbroadcastq	.LCPI88_1(%rip), %ymm3  # ymm3 = [18444492273895866368,18444492273895866368,18444492273895866368,18444492273895866368]
	vmovdqa64	%ymm2, %ymm3 {%k1}
	vcmpunordpd	%ymm1, %ymm1, %k1
	vmovdqa64	%ymm1, %ymm3 {%k1}
	vcmpunordpd	%ymm0, %ymm0, %k1
	vmovdqa64	%ymm0, %ymm3 {%k1}
	vcmpunordpd	%ymm5, %ymm5, %k1
	vpbroadcastq	.LCPI88_2(%rip), %ymm0  # ymm0 = [2251799813685248,2251799813685248,2251799813685248,2251799813685248]
	vporq	%ymm0, %ymm3, %ymm5 {%k1}
	vmovupd	%ymm5, (%rcx,%rax,8)
	addq	$4, %rax
	cmpq	$32, %rax
	jne	.LBB88_1
# %bb.2:                                # %done
	vzeroupper
	retq
.Lfunc_end88:
	.size	k9.block.nans, .Lfunc_end88-k9.block.nans
	.cfi_endproc
                                        # -- End function
	.type	.Lptx2ir.name,@object           # @ptx2ir.name
	.section	.rodata,"a",@progbits
.Lptx2ir.name:
	.asciz	"k0"
	.size	.Lptx2ir.name, 3

	.type	.Lptx2ir.params,@object         # @ptx2ir.params
	.p2align	3, 0x0
.Lptx2ir.params:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params, 16

	.type	.Lptx2ir.variants,@object       # @ptx2ir.variants
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants:
	.quad	k0.block
	.quad	0
	.long	644                             # 0x284
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants, 40

	.type	k0_kernel,@object               # @k0_kernel
	.globl	k0_kernel
	.p2align	4, 0x0
k0_kernel:
.Lk0_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name
	.quad	.Lptx2ir.params
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k0_kernel, 96

	.type	.Lptx2ir.name.41,@object        # @ptx2ir.name.41
	.section	.rodata,"a",@progbits
.Lptx2ir.name.41:
	.asciz	"k1"
	.size	.Lptx2ir.name.41, 3

	.type	.Lptx2ir.params.42,@object      # @ptx2ir.params.42
	.p2align	3, 0x0
.Lptx2ir.params.42:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.42, 16

	.type	.Lptx2ir.variants.43,@object    # @ptx2ir.variants.43
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.43:
	.quad	k1.block
	.quad	0
	.long	900                             # 0x384
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.43, 40

	.type	k1_kernel,@object               # @k1_kernel
	.globl	k1_kernel
	.p2align	4, 0x0
k1_kernel:
.Lk1_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.41
	.quad	.Lptx2ir.params.42
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.43
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k1_kernel, 96

	.type	.Lptx2ir.name.44,@object        # @ptx2ir.name.44
	.section	.rodata,"a",@progbits
.Lptx2ir.name.44:
	.asciz	"k2"
	.size	.Lptx2ir.name.44, 3

	.type	.Lptx2ir.params.45,@object      # @ptx2ir.params.45
	.p2align	3, 0x0
.Lptx2ir.params.45:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.45, 16

	.type	.Lptx2ir.variants.46,@object    # @ptx2ir.variants.46
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.46:
	.quad	k2.block
	.quad	0
	.long	900                             # 0x384
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.46, 40

	.type	k2_kernel,@object               # @k2_kernel
	.globl	k2_kernel
	.p2align	4, 0x0
k2_kernel:
.Lk2_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.44
	.quad	.Lptx2ir.params.45
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.46
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k2_kernel, 96

	.type	.Lptx2ir.name.47,@object        # @ptx2ir.name.47
	.section	.rodata,"a",@progbits
.Lptx2ir.name.47:
	.asciz	"k3"
	.size	.Lptx2ir.name.47, 3

	.type	.Lptx2ir.params.48,@object      # @ptx2ir.params.48
	.p2align	3, 0x0
.Lptx2ir.params.48:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.48, 16

	.type	.Lptx2ir.variants.49,@object    # @ptx2ir.variants.49
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.49:
	.quad	k3.block
	.quad	0
	.long	2791                            # 0xae7
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.49, 40

	.type	k3_kernel,@object               # @k3_kernel
	.globl	k3_kernel
	.p2align	4, 0x0
k3_kernel:
.Lk3_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.47
	.quad	.Lptx2ir.params.48
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.49
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k3_kernel, 96

	.type	.Lptx2ir.name.50,@object        # @ptx2ir.name.50
	.section	.rodata,"a",@progbits
.Lptx2ir.name.50:
	.asciz	"k4"
	.size	.Lptx2ir.name.50, 3

	.type	.Lptx2ir.params.51,@object      # @ptx2ir.params.51
	.p2align	3, 0x0
.Lptx2ir.params.51:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.51, 16

	.type	.Lptx2ir.variants.52,@object    # @ptx2ir.variants.52
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.52:
	.quad	k4.block
	.quad	0
	.long	1284                            # 0x504
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.52, 40

	.type	k4_kernel,@object               # @k4_kernel
	.globl	k4_kernel
	.p2align	4, 0x0
k4_kernel:
.Lk4_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.50
	.quad	.Lptx2ir.params.51
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.52
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k4_kernel, 96

	.type	.Lptx2ir.name.53,@object        # @ptx2ir.name.53
	.section	.rodata,"a",@progbits
.Lptx2ir.name.53:
	.asciz	"k5"
	.size	.Lptx2ir.name.53, 3

	.type	.Lptx2ir.params.54,@object      # @ptx2ir.params.54
	.p2align	3, 0x0
.Lptx2ir.params.54:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.54, 16

	.type	.Lptx2ir.variants.55,@object    # @ptx2ir.variants.55
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.55:
	.quad	k5.block
	.quad	0
	.long	1284                            # 0x504
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.55, 40

	.type	k5_kernel,@object               # @k5_kernel
	.globl	k5_kernel
	.p2align	4, 0x0
k5_kernel:
.Lk5_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.53
	.quad	.Lptx2ir.params.54
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.55
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k5_kernel, 96

	.type	.Lptx2ir.name.56,@object        # @ptx2ir.name.56
	.section	.rodata,"a",@progbits
.Lptx2ir.name.56:
	.asciz	"k6"
	.size	.Lptx2ir.name.56, 3

	.type	.Lptx2ir.params.57,@object      # @ptx2ir.params.57
	.p2align	3, 0x0
.Lptx2ir.params.57:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.57, 16

	.type	.Lptx2ir.variants.58,@object    # @ptx2ir.variants.58
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.58:
	.quad	k6.block
	.quad	0
	.long	1668                            # 0x684
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.58, 40

	.type	k6_kernel,@object               # @k6_kernel
	.globl	k6_kernel
	.p2align	4, 0x0
k6_kernel:
.Lk6_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.56
	.quad	.Lptx2ir.params.57
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.58
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k6_kernel, 96

	.type	.Lptx2ir.name.59,@object        # @ptx2ir.name.59
	.section	.rodata,"a",@progbits
.Lptx2ir.name.59:
	.asciz	"k7"
	.size	.Lptx2ir.name.59, 3

	.type	.Lptx2ir.params.60,@object      # @ptx2ir.params.60
	.p2align	3, 0x0
.Lptx2ir.params.60:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.60, 16

	.type	.Lptx2ir.variants.61,@object    # @ptx2ir.variants.61
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.61:
	.quad	k7.block
	.quad	0
	.long	4103                            # 0x1007
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.61, 40

	.type	k7_kernel,@object               # @k7_kernel
	.globl	k7_kernel
	.p2align	4, 0x0
k7_kernel:
.Lk7_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.59
	.quad	.Lptx2ir.params.60
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.61
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k7_kernel, 96

	.type	.Lptx2ir.name.62,@object        # @ptx2ir.name.62
	.section	.rodata,"a",@progbits
.Lptx2ir.name.62:
	.asciz	"k8"
	.size	.Lptx2ir.name.62, 3

	.type	.Lptx2ir.params.63,@object      # @ptx2ir.params.63
	.p2align	3, 0x0
.Lptx2ir.params.63:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.63, 16

	.type	.Lptx2ir.variants.64,@object    # @ptx2ir.variants.64
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.64:
	.quad	k8.block
	.quad	0
	.long	4103                            # 0x1007
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.64, 40

	.type	k8_kernel,@object               # @k8_kernel
	.globl	k8_kernel
	.p2align	4, 0x0
k8_kernel:
.Lk8_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.62
	.quad	.Lptx2ir.params.63
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.64
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k8_kernel, 96

	.type	.Lptx2ir.name.65,@object        # @ptx2ir.name.65
	.section	.rodata,"a",@progbits
.Lptx2ir.name.65:
	.asciz	"k9"
	.size	.Lptx2ir.name.65, 3

	.type	.Lptx2ir.params.66,@object      # @ptx2ir.params.66
	.p2align	3, 0x0
.Lptx2ir.params.66:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.66, 16

	.type	.Lptx2ir.variants.67,@object    # @ptx2ir.variants.67
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.67:
	.quad	k9.block
	.quad	0
	.long	4968                            # 0x1368
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.67, 40

	.type	k9_kernel,@object               # @k9_kernel
	.globl	k9_kernel
	.p2align	4, 0x0
k9_kernel:
.Lk9_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.65
	.quad	.Lptx2ir.params.66
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.67
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k9_kernel, 96

	.type	.Lptx2ir.name.68,@object        # @ptx2ir.name.68
	.section	.rodata,"a",@progbits
.Lptx2ir.name.68:
	.asciz	"k10"
	.size	.Lptx2ir.name.68, 4

	.type	.Lptx2ir.params.69,@object      # @ptx2ir.params.69
	.p2align	3, 0x0
.Lptx2ir.params.69:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.69, 16

	.type	.Lptx2ir.variants.70,@object    # @ptx2ir.variants.70
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.70:
	.quad	k10.block
	.quad	0
	.long	2064                            # 0x810
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.70, 40

	.type	k10_kernel,@object              # @k10_kernel
	.globl	k10_kernel
	.p2align	4, 0x0
k10_kernel:
.Lk10_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.68
	.quad	.Lptx2ir.params.69
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.70
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k10_kernel, 96

	.type	.Lptx2ir.name.71,@object        # @ptx2ir.name.71
	.section	.rodata,"a",@progbits
.Lptx2ir.name.71:
	.asciz	"k11"
	.size	.Lptx2ir.name.71, 4

	.type	.Lptx2ir.params.72,@object      # @ptx2ir.params.72
	.p2align	3, 0x0
.Lptx2ir.params.72:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.72, 16

	.type	.Lptx2ir.variants.73,@object    # @ptx2ir.variants.73
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.73:
	.quad	k11.block
	.quad	0
	.long	1808                            # 0x710
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.73, 40

	.type	k11_kernel,@object              # @k11_kernel
	.globl	k11_kernel
	.p2align	4, 0x0
k11_kernel:
.Lk11_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.71
	.quad	.Lptx2ir.params.72
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.73
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k11_kernel, 96

	.type	.Lptx2ir.name.74,@object        # @ptx2ir.name.74
	.section	.rodata,"a",@progbits
.Lptx2ir.name.74:
	.asciz	"k12"
	.size	.Lptx2ir.name.74, 4

	.type	.Lptx2ir.params.75,@object      # @ptx2ir.params.75
	.p2align	3, 0x0
.Lptx2ir.params.75:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.75, 16

	.type	.Lptx2ir.variants.76,@object    # @ptx2ir.variants.76
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.76:
	.quad	k12.block
	.quad	0
	.long	2708                            # 0xa94
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.76, 40

	.type	k12_kernel,@object              # @k12_kernel
	.globl	k12_kernel
	.p2align	4, 0x0
k12_kernel:
.Lk12_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.74
	.quad	.Lptx2ir.params.75
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.76
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k12_kernel, 96

	.type	.Lptx2ir.name.77,@object        # @ptx2ir.name.77
	.section	.rodata,"a",@progbits
.Lptx2ir.name.77:
	.asciz	"k13"
	.size	.Lptx2ir.name.77, 4

	.type	.Lptx2ir.params.78,@object      # @ptx2ir.params.78
	.p2align	3, 0x0
.Lptx2ir.params.78:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.78, 16

	.type	.Lptx2ir.variants.79,@object    # @ptx2ir.variants.79
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.79:
	.quad	k13.block
	.quad	0
	.long	8984                            # 0x2318
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.79, 40

	.type	k13_kernel,@object              # @k13_kernel
	.globl	k13_kernel
	.p2align	4, 0x0
k13_kernel:
.Lk13_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.77
	.quad	.Lptx2ir.params.78
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.79
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k13_kernel, 96

	.type	.Lptx2ir.name.80,@object        # @ptx2ir.name.80
	.section	.rodata,"a",@progbits
.Lptx2ir.name.80:
	.asciz	"k14"
	.size	.Lptx2ir.name.80, 4

	.type	.Lptx2ir.params.81,@object      # @ptx2ir.params.81
	.p2align	3, 0x0
.Lptx2ir.params.81:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.81, 16

	.type	.Lptx2ir.variants.82,@object    # @ptx2ir.variants.82
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.82:
	.quad	k14.block
	.quad	0
	.long	9500                            # 0x251c
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.82, 40

	.type	k14_kernel,@object              # @k14_kernel
	.globl	k14_kernel
	.p2align	4, 0x0
k14_kernel:
.Lk14_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.80
	.quad	.Lptx2ir.params.81
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.82
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k14_kernel, 96

	.type	.Lptx2ir.name.83,@object        # @ptx2ir.name.83
	.section	.rodata,"a",@progbits
.Lptx2ir.name.83:
	.asciz	"k15"
	.size	.Lptx2ir.name.83, 4

	.type	.Lptx2ir.params.84,@object      # @ptx2ir.params.84
	.p2align	3, 0x0
.Lptx2ir.params.84:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.84, 16

	.type	.Lptx2ir.variants.85,@object    # @ptx2ir.variants.85
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.85:
	.quad	k15.block
	.quad	0
	.long	11168                           # 0x2ba0
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.85, 40

	.type	k15_kernel,@object              # @k15_kernel
	.globl	k15_kernel
	.p2align	4, 0x0
k15_kernel:
.Lk15_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.83
	.quad	.Lptx2ir.params.84
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.85
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k15_kernel, 96

	.type	.Lptx2ir.name.86,@object        # @ptx2ir.name.86
	.section	.rodata,"a",@progbits
.Lptx2ir.name.86:
	.asciz	"k16"
	.size	.Lptx2ir.name.86, 4

	.type	.Lptx2ir.params.87,@object      # @ptx2ir.params.87
	.p2align	3, 0x0
.Lptx2ir.params.87:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.87, 16

	.type	.Lptx2ir.variants.88,@object    # @ptx2ir.variants.88
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.88:
	.quad	k16.block
	.quad	0
	.long	9624                            # 0x2598
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.88, 40

	.type	k16_kernel,@object              # @k16_kernel
	.globl	k16_kernel
	.p2align	4, 0x0
k16_kernel:
.Lk16_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.86
	.quad	.Lptx2ir.params.87
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.88
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k16_kernel, 96

	.type	.Lptx2ir.name.89,@object        # @ptx2ir.name.89
	.section	.rodata,"a",@progbits
.Lptx2ir.name.89:
	.asciz	"k17"
	.size	.Lptx2ir.name.89, 4

	.type	.Lptx2ir.params.90,@object      # @ptx2ir.params.90
	.p2align	3, 0x0
.Lptx2ir.params.90:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.90, 16

	.type	.Lptx2ir.variants.91,@object    # @ptx2ir.variants.91
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.91:
	.quad	k17.block
	.quad	0
	.long	10528                           # 0x2920
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.91, 40

	.type	k17_kernel,@object              # @k17_kernel
	.globl	k17_kernel
	.p2align	4, 0x0
k17_kernel:
.Lk17_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.89
	.quad	.Lptx2ir.params.90
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.91
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k17_kernel, 96

	.type	.Lptx2ir.name.92,@object        # @ptx2ir.name.92
	.section	.rodata,"a",@progbits
.Lptx2ir.name.92:
	.asciz	"k18"
	.size	.Lptx2ir.name.92, 4

	.type	.Lptx2ir.params.93,@object      # @ptx2ir.params.93
	.p2align	3, 0x0
.Lptx2ir.params.93:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.93, 16

	.type	.Lptx2ir.variants.94,@object    # @ptx2ir.variants.94
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.94:
	.quad	k18.block
	.quad	0
	.long	10140                           # 0x279c
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.94, 40

	.type	k18_kernel,@object              # @k18_kernel
	.globl	k18_kernel
	.p2align	4, 0x0
k18_kernel:
.Lk18_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.92
	.quad	.Lptx2ir.params.93
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.94
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k18_kernel, 96

	.type	.Lptx2ir.name.95,@object        # @ptx2ir.name.95
	.section	.rodata,"a",@progbits
.Lptx2ir.name.95:
	.asciz	"k19"
	.size	.Lptx2ir.name.95, 4

	.type	.Lptx2ir.params.96,@object      # @ptx2ir.params.96
	.p2align	3, 0x0
.Lptx2ir.params.96:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.96, 16

	.type	.Lptx2ir.variants.97,@object    # @ptx2ir.variants.97
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.97:
	.quad	k19.block
	.quad	0
	.long	11412                           # 0x2c94
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.97, 40

	.type	k19_kernel,@object              # @k19_kernel
	.globl	k19_kernel
	.p2align	4, 0x0
k19_kernel:
.Lk19_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.95
	.quad	.Lptx2ir.params.96
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.97
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k19_kernel, 96

	.type	.Lptx2ir.name.98,@object        # @ptx2ir.name.98
	.section	.rodata,"a",@progbits
.Lptx2ir.name.98:
	.asciz	"k20"
	.size	.Lptx2ir.name.98, 4

	.type	.Lptx2ir.params.99,@object      # @ptx2ir.params.99
	.p2align	3, 0x0
.Lptx2ir.params.99:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.99, 16

	.type	.Lptx2ir.variants.100,@object   # @ptx2ir.variants.100
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.100:
	.quad	k20.block
	.quad	0
	.long	11796                           # 0x2e14
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.100, 40

	.type	k20_kernel,@object              # @k20_kernel
	.globl	k20_kernel
	.p2align	4, 0x0
k20_kernel:
.Lk20_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.98
	.quad	.Lptx2ir.params.99
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.100
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k20_kernel, 96

	.type	.Lptx2ir.name.101,@object       # @ptx2ir.name.101
	.section	.rodata,"a",@progbits
.Lptx2ir.name.101:
	.asciz	"k21"
	.size	.Lptx2ir.name.101, 4

	.type	.Lptx2ir.params.102,@object     # @ptx2ir.params.102
	.p2align	3, 0x0
.Lptx2ir.params.102:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.102, 16

	.type	.Lptx2ir.variants.103,@object   # @ptx2ir.variants.103
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.103:
	.quad	k21.block
	.quad	0
	.long	10396                           # 0x289c
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.103, 40

	.type	k21_kernel,@object              # @k21_kernel
	.globl	k21_kernel
	.p2align	4, 0x0
k21_kernel:
.Lk21_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.101
	.quad	.Lptx2ir.params.102
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.103
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k21_kernel, 96

	.type	.Lptx2ir.name.104,@object       # @ptx2ir.name.104
	.section	.rodata,"a",@progbits
.Lptx2ir.name.104:
	.asciz	"k22"
	.size	.Lptx2ir.name.104, 4

	.type	.Lptx2ir.params.105,@object     # @ptx2ir.params.105
	.p2align	3, 0x0
.Lptx2ir.params.105:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.105, 16

	.type	.Lptx2ir.variants.106,@object   # @ptx2ir.variants.106
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.106:
	.quad	k22.block
	.quad	0
	.long	10528                           # 0x2920
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.106, 40

	.type	k22_kernel,@object              # @k22_kernel
	.globl	k22_kernel
	.p2align	4, 0x0
k22_kernel:
.Lk22_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.104
	.quad	.Lptx2ir.params.105
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.106
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k22_kernel, 96

	.type	.Lptx2ir.name.107,@object       # @ptx2ir.name.107
	.section	.rodata,"a",@progbits
.Lptx2ir.name.107:
	.asciz	"k23"
	.size	.Lptx2ir.name.107, 4

	.type	.Lptx2ir.params.108,@object     # @ptx2ir.params.108
	.p2align	3, 0x0
.Lptx2ir.params.108:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.108, 16

	.type	.Lptx2ir.variants.109,@object   # @ptx2ir.variants.109
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.109:
	.quad	k23.block
	.quad	0
	.long	780                             # 0x30c
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.109, 40

	.type	k23_kernel,@object              # @k23_kernel
	.globl	k23_kernel
	.p2align	4, 0x0
k23_kernel:
.Lk23_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.107
	.quad	.Lptx2ir.params.108
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.109
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k23_kernel, 96

	.type	.Lptx2ir.name.110,@object       # @ptx2ir.name.110
	.section	.rodata,"a",@progbits
.Lptx2ir.name.110:
	.asciz	"k24"
	.size	.Lptx2ir.name.110, 4

	.type	.Lptx2ir.params.111,@object     # @ptx2ir.params.111
	.p2align	3, 0x0
.Lptx2ir.params.111:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.111, 16

	.type	.Lptx2ir.variants.112,@object   # @ptx2ir.variants.112
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.112:
	.quad	k24.block
	.quad	0
	.long	652                             # 0x28c
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.112, 40

	.type	k24_kernel,@object              # @k24_kernel
	.globl	k24_kernel
	.p2align	4, 0x0
k24_kernel:
.Lk24_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.110
	.quad	.Lptx2ir.params.111
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.112
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k24_kernel, 96

	.type	.Lptx2ir.name.113,@object       # @ptx2ir.name.113
	.section	.rodata,"a",@progbits
.Lptx2ir.name.113:
	.asciz	"k25"
	.size	.Lptx2ir.name.113, 4

	.type	.Lptx2ir.params.114,@object     # @ptx2ir.params.114
	.p2align	3, 0x0
.Lptx2ir.params.114:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.114, 16

	.type	.Lptx2ir.variants.115,@object   # @ptx2ir.variants.115
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.115:
	.quad	k25.block
	.quad	0
	.long	520                             # 0x208
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.115, 40

	.type	k25_kernel,@object              # @k25_kernel
	.globl	k25_kernel
	.p2align	4, 0x0
k25_kernel:
.Lk25_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.113
	.quad	.Lptx2ir.params.114
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.115
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k25_kernel, 96

	.type	.Lptx2ir.name.116,@object       # @ptx2ir.name.116
	.section	.rodata,"a",@progbits
.Lptx2ir.name.116:
	.asciz	"k26"
	.size	.Lptx2ir.name.116, 4

	.type	.Lptx2ir.params.117,@object     # @ptx2ir.params.117
	.p2align	3, 0x0
.Lptx2ir.params.117:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.117, 16

	.type	.Lptx2ir.variants.118,@object   # @ptx2ir.variants.118
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.118:
	.quad	k26.block
	.quad	0
	.long	912                             # 0x390
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.118, 40

	.type	k26_kernel,@object              # @k26_kernel
	.globl	k26_kernel
	.p2align	4, 0x0
k26_kernel:
.Lk26_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.116
	.quad	.Lptx2ir.params.117
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.118
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k26_kernel, 96

	.type	.Lptx2ir.name.119,@object       # @ptx2ir.name.119
	.section	.rodata,"a",@progbits
.Lptx2ir.name.119:
	.asciz	"k27"
	.size	.Lptx2ir.name.119, 4

	.type	.Lptx2ir.params.120,@object     # @ptx2ir.params.120
	.p2align	3, 0x0
.Lptx2ir.params.120:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.120, 16

	.type	.Lptx2ir.variants.121,@object   # @ptx2ir.variants.121
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.121:
	.quad	k27.block
	.quad	0
	.long	1040                            # 0x410
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.121, 40

	.type	k27_kernel,@object              # @k27_kernel
	.globl	k27_kernel
	.p2align	4, 0x0
k27_kernel:
.Lk27_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.119
	.quad	.Lptx2ir.params.120
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.121
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k27_kernel, 96

	.type	.Lptx2ir.name.122,@object       # @ptx2ir.name.122
	.section	.rodata,"a",@progbits
.Lptx2ir.name.122:
	.asciz	"k28"
	.size	.Lptx2ir.name.122, 4

	.type	.Lptx2ir.params.123,@object     # @ptx2ir.params.123
	.p2align	3, 0x0
.Lptx2ir.params.123:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.123, 16

	.type	.Lptx2ir.variants.124,@object   # @ptx2ir.variants.124
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.124:
	.quad	k28.block
	.quad	0
	.long	1292                            # 0x50c
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.124, 40

	.type	k28_kernel,@object              # @k28_kernel
	.globl	k28_kernel
	.p2align	4, 0x0
k28_kernel:
.Lk28_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.122
	.quad	.Lptx2ir.params.123
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.124
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k28_kernel, 96

	.type	.Lptx2ir.name.125,@object       # @ptx2ir.name.125
	.section	.rodata,"a",@progbits
.Lptx2ir.name.125:
	.asciz	"k29"
	.size	.Lptx2ir.name.125, 4

	.type	.Lptx2ir.params.126,@object     # @ptx2ir.params.126
	.p2align	3, 0x0
.Lptx2ir.params.126:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.126, 16

	.type	.Lptx2ir.variants.127,@object   # @ptx2ir.variants.127
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.127:
	.quad	k29.block
	.quad	0
	.long	912                             # 0x390
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.127, 40

	.type	k29_kernel,@object              # @k29_kernel
	.globl	k29_kernel
	.p2align	4, 0x0
k29_kernel:
.Lk29_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.125
	.quad	.Lptx2ir.params.126
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.127
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k29_kernel, 96

	.type	.Lptx2ir.name.128,@object       # @ptx2ir.name.128
	.section	.rodata,"a",@progbits
.Lptx2ir.name.128:
	.asciz	"k30"
	.size	.Lptx2ir.name.128, 4

	.type	.Lptx2ir.params.129,@object     # @ptx2ir.params.129
	.p2align	3, 0x0
.Lptx2ir.params.129:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.129, 16

	.type	.Lptx2ir.variants.130,@object   # @ptx2ir.variants.130
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.130:
	.quad	k30.block
	.quad	0
	.long	256                             # 0x100
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.130, 40

	.type	k30_kernel,@object              # @k30_kernel
	.globl	k30_kernel
	.p2align	4, 0x0
k30_kernel:
.Lk30_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.128
	.quad	.Lptx2ir.params.129
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.130
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k30_kernel, 96

	.type	.Lptx2ir.name.131,@object       # @ptx2ir.name.131
	.section	.rodata,"a",@progbits
.Lptx2ir.name.131:
	.asciz	"k31"
	.size	.Lptx2ir.name.131, 4

	.type	.Lptx2ir.params.132,@object     # @ptx2ir.params.132
	.p2align	3, 0x0
.Lptx2ir.params.132:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.132, 16

	.type	.Lptx2ir.variants.133,@object   # @ptx2ir.variants.133
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.133:
	.quad	k31.block
	.quad	0
	.long	384                             # 0x180
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.133, 40

	.type	k31_kernel,@object              # @k31_kernel
	.globl	k31_kernel
	.p2align	4, 0x0
k31_kernel:
.Lk31_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.131
	.quad	.Lptx2ir.params.132
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.133
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k31_kernel, 96

	.type	.Lptx2ir.name.134,@object       # @ptx2ir.name.134
	.section	.rodata,"a",@progbits
.Lptx2ir.name.134:
	.asciz	"k32"
	.size	.Lptx2ir.name.134, 4

	.type	.Lptx2ir.params.135,@object     # @ptx2ir.params.135
	.p2align	3, 0x0
.Lptx2ir.params.135:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.135, 16

	.type	.Lptx2ir.variants.136,@object   # @ptx2ir.variants.136
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.136:
	.quad	k32.block
	.quad	0
	.long	384                             # 0x180
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.136, 40

	.type	k32_kernel,@object              # @k32_kernel
	.globl	k32_kernel
	.p2align	4, 0x0
k32_kernel:
.Lk32_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.134
	.quad	.Lptx2ir.params.135
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.136
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k32_kernel, 96

	.type	.Lptx2ir.name.137,@object       # @ptx2ir.name.137
	.section	.rodata,"a",@progbits
.Lptx2ir.name.137:
	.asciz	"k33"
	.size	.Lptx2ir.name.137, 4

	.type	.Lptx2ir.params.138,@object     # @ptx2ir.params.138
	.p2align	3, 0x0
.Lptx2ir.params.138:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.138, 16

	.type	.Lptx2ir.variants.139,@object   # @ptx2ir.variants.139
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.139:
	.quad	k33.block
	.quad	0
	.long	512                             # 0x200
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.139, 40

	.type	k33_kernel,@object              # @k33_kernel
	.globl	k33_kernel
	.p2align	4, 0x0
k33_kernel:
.Lk33_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.137
	.quad	.Lptx2ir.params.138
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.139
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k33_kernel, 96

	.type	.Lptx2ir.name.140,@object       # @ptx2ir.name.140
	.section	.rodata,"a",@progbits
.Lptx2ir.name.140:
	.asciz	"k34"
	.size	.Lptx2ir.name.140, 4

	.type	.Lptx2ir.params.141,@object     # @ptx2ir.params.141
	.p2align	3, 0x0
.Lptx2ir.params.141:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.141, 16

	.type	.Lptx2ir.variants.142,@object   # @ptx2ir.variants.142
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.142:
	.quad	k34.block
	.quad	0
	.long	512                             # 0x200
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.142, 40

	.type	k34_kernel,@object              # @k34_kernel
	.globl	k34_kernel
	.p2align	4, 0x0
k34_kernel:
.Lk34_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.140
	.quad	.Lptx2ir.params.141
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.142
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k34_kernel, 96

	.type	.Lptx2ir.name.143,@object       # @ptx2ir.name.143
	.section	.rodata,"a",@progbits
.Lptx2ir.name.143:
	.asciz	"k35"
	.size	.Lptx2ir.name.143, 4

	.type	.Lptx2ir.params.144,@object     # @ptx2ir.params.144
	.p2align	3, 0x0
.Lptx2ir.params.144:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.144, 16

	.type	.Lptx2ir.variants.145,@object   # @ptx2ir.variants.145
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.145:
	.quad	k35.block
	.quad	0
	.long	2436                            # 0x984
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.145, 40

	.type	k35_kernel,@object              # @k35_kernel
	.globl	k35_kernel
	.p2align	4, 0x0
k35_kernel:
.Lk35_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.143
	.quad	.Lptx2ir.params.144
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.145
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k35_kernel, 96

	.type	.Lptx2ir.name.146,@object       # @ptx2ir.name.146
	.section	.rodata,"a",@progbits
.Lptx2ir.name.146:
	.asciz	"k36"
	.size	.Lptx2ir.name.146, 4

	.type	.Lptx2ir.params.147,@object     # @ptx2ir.params.147
	.p2align	3, 0x0
.Lptx2ir.params.147:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.147, 16

	.type	.Lptx2ir.variants.148,@object   # @ptx2ir.variants.148
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.148:
	.quad	k36.block
	.quad	0
	.long	2564                            # 0xa04
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.148, 40

	.type	k36_kernel,@object              # @k36_kernel
	.globl	k36_kernel
	.p2align	4, 0x0
k36_kernel:
.Lk36_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.146
	.quad	.Lptx2ir.params.147
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.148
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k36_kernel, 96

	.type	.Lptx2ir.name.149,@object       # @ptx2ir.name.149
	.section	.rodata,"a",@progbits
.Lptx2ir.name.149:
	.asciz	"k37"
	.size	.Lptx2ir.name.149, 4

	.type	.Lptx2ir.params.150,@object     # @ptx2ir.params.150
	.p2align	3, 0x0
.Lptx2ir.params.150:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.150, 16

	.type	.Lptx2ir.variants.151,@object   # @ptx2ir.variants.151
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.151:
	.quad	k37.block
	.quad	0
	.long	1544                            # 0x608
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.151, 40

	.type	k37_kernel,@object              # @k37_kernel
	.globl	k37_kernel
	.p2align	4, 0x0
k37_kernel:
.Lk37_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.149
	.quad	.Lptx2ir.params.150
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.151
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k37_kernel, 96

	.type	.Lptx2ir.name.152,@object       # @ptx2ir.name.152
	.section	.rodata,"a",@progbits
.Lptx2ir.name.152:
	.asciz	"k38"
	.size	.Lptx2ir.name.152, 4

	.type	.Lptx2ir.params.153,@object     # @ptx2ir.params.153
	.p2align	3, 0x0
.Lptx2ir.params.153:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.153, 16

	.type	.Lptx2ir.variants.154,@object   # @ptx2ir.variants.154
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.154:
	.quad	k38.block
	.quad	0
	.long	2696                            # 0xa88
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.154, 40

	.type	k38_kernel,@object              # @k38_kernel
	.globl	k38_kernel
	.p2align	4, 0x0
k38_kernel:
.Lk38_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.152
	.quad	.Lptx2ir.params.153
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.154
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k38_kernel, 96

	.type	.Lptx2ir.name.155,@object       # @ptx2ir.name.155
	.section	.rodata,"a",@progbits
.Lptx2ir.name.155:
	.asciz	"k39"
	.size	.Lptx2ir.name.155, 4

	.type	.Lptx2ir.params.156,@object     # @ptx2ir.params.156
	.p2align	3, 0x0
.Lptx2ir.params.156:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.156, 16

	.type	.Lptx2ir.variants.157,@object   # @ptx2ir.variants.157
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.157:
	.quad	k39.block
	.quad	0
	.long	452                             # 0x1c4
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.157, 40

	.type	k39_kernel,@object              # @k39_kernel
	.globl	k39_kernel
	.p2align	4, 0x0
k39_kernel:
.Lk39_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.155
	.quad	.Lptx2ir.params.156
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.157
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k39_kernel, 96

	.type	.Lptx2ir.name.158,@object       # @ptx2ir.name.158
	.section	.rodata,"a",@progbits
.Lptx2ir.name.158:
	.asciz	"k40"
	.size	.Lptx2ir.name.158, 4

	.type	.Lptx2ir.params.159,@object     # @ptx2ir.params.159
	.p2align	3, 0x0
.Lptx2ir.params.159:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.159, 16

	.type	.Lptx2ir.variants.160,@object   # @ptx2ir.variants.160
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.160:
	.quad	k40.block
	.quad	0
	.long	1284                            # 0x504
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.160, 40

	.type	k40_kernel,@object              # @k40_kernel
	.globl	k40_kernel
	.p2align	4, 0x0
k40_kernel:
.Lk40_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.158
	.quad	.Lptx2ir.params.159
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.160
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k40_kernel, 96

	.type	.Lptx2ir.name.161,@object       # @ptx2ir.name.161
	.section	.rodata,"a",@progbits
.Lptx2ir.name.161:
	.asciz	"k41"
	.size	.Lptx2ir.name.161, 4

	.type	.Lptx2ir.params.162,@object     # @ptx2ir.params.162
	.p2align	3, 0x0
.Lptx2ir.params.162:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.162, 16

	.type	.Lptx2ir.variants.163,@object   # @ptx2ir.variants.163
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.163:
	.quad	k41.block
	.quad	0
	.long	452                             # 0x1c4
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.163, 40

	.type	k41_kernel,@object              # @k41_kernel
	.globl	k41_kernel
	.p2align	4, 0x0
k41_kernel:
.Lk41_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.161
	.quad	.Lptx2ir.params.162
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.163
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k41_kernel, 96

	.type	.Lptx2ir.name.164,@object       # @ptx2ir.name.164
	.section	.rodata,"a",@progbits
.Lptx2ir.name.164:
	.asciz	"k42"
	.size	.Lptx2ir.name.164, 4

	.type	.Lptx2ir.params.165,@object     # @ptx2ir.params.165
	.p2align	3, 0x0
.Lptx2ir.params.165:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.165, 16

	.type	.Lptx2ir.variants.166,@object   # @ptx2ir.variants.166
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.166:
	.quad	k42.block
	.quad	0
	.long	452                             # 0x1c4
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.166, 40

	.type	k42_kernel,@object              # @k42_kernel
	.globl	k42_kernel
	.p2align	4, 0x0
k42_kernel:
.Lk42_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.164
	.quad	.Lptx2ir.params.165
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.166
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k42_kernel, 96

	.type	.Lptx2ir.name.167,@object       # @ptx2ir.name.167
	.section	.rodata,"a",@progbits
.Lptx2ir.name.167:
	.asciz	"k43"
	.size	.Lptx2ir.name.167, 4

	.type	.Lptx2ir.params.168,@object     # @ptx2ir.params.168
	.p2align	3, 0x0
.Lptx2ir.params.168:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.168, 16

	.type	.Lptx2ir.variants.169,@object   # @ptx2ir.variants.169
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.169:
	.quad	k43.block
	.quad	0
	.long	2248                            # 0x8c8
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.169, 40

	.type	k43_kernel,@object              # @k43_kernel
	.globl	k43_kernel
	.p2align	4, 0x0
k43_kernel:
.Lk43_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.167
	.quad	.Lptx2ir.params.168
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.169
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k43_kernel, 96

	.type	.Lptx2ir.name.170,@object       # @ptx2ir.name.170
	.section	.rodata,"a",@progbits
.Lptx2ir.name.170:
	.asciz	"k44"
	.size	.Lptx2ir.name.170, 4

	.type	.Lptx2ir.params.171,@object     # @ptx2ir.params.171
	.p2align	3, 0x0
.Lptx2ir.params.171:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.171, 16

	.type	.Lptx2ir.variants.172,@object   # @ptx2ir.variants.172
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.172:
	.quad	k44.block
	.quad	0
	.long	2312                            # 0x908
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.172, 40

	.type	k44_kernel,@object              # @k44_kernel
	.globl	k44_kernel
	.p2align	4, 0x0
k44_kernel:
.Lk44_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.170
	.quad	.Lptx2ir.params.171
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.172
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k44_kernel, 96

	.type	.Lptx2ir.name.173,@object       # @ptx2ir.name.173
	.section	.rodata,"a",@progbits
.Lptx2ir.name.173:
	.asciz	"k45"
	.size	.Lptx2ir.name.173, 4

	.type	.Lptx2ir.params.174,@object     # @ptx2ir.params.174
	.p2align	3, 0x0
.Lptx2ir.params.174:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.174, 16

	.type	.Lptx2ir.variants.175,@object   # @ptx2ir.variants.175
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.175:
	.quad	k45.block
	.quad	0
	.long	6288                            # 0x1890
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.175, 40

	.type	k45_kernel,@object              # @k45_kernel
	.globl	k45_kernel
	.p2align	4, 0x0
k45_kernel:
.Lk45_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.173
	.quad	.Lptx2ir.params.174
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.175
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k45_kernel, 96

	.type	.Lptx2ir.name.176,@object       # @ptx2ir.name.176
	.section	.rodata,"a",@progbits
.Lptx2ir.name.176:
	.asciz	"k46"
	.size	.Lptx2ir.name.176, 4

	.type	.Lptx2ir.params.177,@object     # @ptx2ir.params.177
	.p2align	3, 0x0
.Lptx2ir.params.177:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.177, 16

	.type	.Lptx2ir.variants.178,@object   # @ptx2ir.variants.178
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.178:
	.quad	k46.block
	.quad	0
	.long	3592                            # 0xe08
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.178, 40

	.type	k46_kernel,@object              # @k46_kernel
	.globl	k46_kernel
	.p2align	4, 0x0
k46_kernel:
.Lk46_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.176
	.quad	.Lptx2ir.params.177
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.178
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k46_kernel, 96

	.type	.Lptx2ir.name.179,@object       # @ptx2ir.name.179
	.section	.rodata,"a",@progbits
.Lptx2ir.name.179:
	.asciz	"k47"
	.size	.Lptx2ir.name.179, 4

	.type	.Lptx2ir.params.180,@object     # @ptx2ir.params.180
	.p2align	3, 0x0
.Lptx2ir.params.180:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.180, 16

	.type	.Lptx2ir.variants.181,@object   # @ptx2ir.variants.181
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.181:
	.quad	k47.block
	.quad	0
	.long	1800                            # 0x708
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.181, 40

	.type	k47_kernel,@object              # @k47_kernel
	.globl	k47_kernel
	.p2align	4, 0x0
k47_kernel:
.Lk47_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.179
	.quad	.Lptx2ir.params.180
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.181
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k47_kernel, 96

	.type	.Lptx2ir.name.182,@object       # @ptx2ir.name.182
	.section	.rodata,"a",@progbits
.Lptx2ir.name.182:
	.asciz	"k48"
	.size	.Lptx2ir.name.182, 4

	.type	.Lptx2ir.params.183,@object     # @ptx2ir.params.183
	.p2align	3, 0x0
.Lptx2ir.params.183:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.183, 16

	.type	.Lptx2ir.variants.184,@object   # @ptx2ir.variants.184
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.184:
	.quad	k48.block
	.quad	0
	.long	3848                            # 0xf08
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.184, 40

	.type	k48_kernel,@object              # @k48_kernel
	.globl	k48_kernel
	.p2align	4, 0x0
k48_kernel:
.Lk48_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.182
	.quad	.Lptx2ir.params.183
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.184
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k48_kernel, 96

	.type	.Lptx2ir.name.185,@object       # @ptx2ir.name.185
	.section	.rodata,"a",@progbits
.Lptx2ir.name.185:
	.asciz	"k49"
	.size	.Lptx2ir.name.185, 4

	.type	.Lptx2ir.params.186,@object     # @ptx2ir.params.186
	.p2align	3, 0x0
.Lptx2ir.params.186:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.186, 16

	.type	.Lptx2ir.variants.187,@object   # @ptx2ir.variants.187
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.187:
	.quad	k49.block
	.quad	0
	.long	3976                            # 0xf88
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.187, 40

	.type	k49_kernel,@object              # @k49_kernel
	.globl	k49_kernel
	.p2align	4, 0x0
k49_kernel:
.Lk49_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.185
	.quad	.Lptx2ir.params.186
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.187
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k49_kernel, 96

	.type	.Lptx2ir.name.188,@object       # @ptx2ir.name.188
	.section	.rodata,"a",@progbits
.Lptx2ir.name.188:
	.asciz	"k50"
	.size	.Lptx2ir.name.188, 4

	.type	.Lptx2ir.params.189,@object     # @ptx2ir.params.189
	.p2align	3, 0x0
.Lptx2ir.params.189:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.189, 16

	.type	.Lptx2ir.variants.190,@object   # @ptx2ir.variants.190
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.190:
	.quad	k50.block
	.quad	0
	.long	7056                            # 0x1b90
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.190, 40

	.type	k50_kernel,@object              # @k50_kernel
	.globl	k50_kernel
	.p2align	4, 0x0
k50_kernel:
.Lk50_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.188
	.quad	.Lptx2ir.params.189
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.190
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k50_kernel, 96

	.type	.Lptx2ir.name.191,@object       # @ptx2ir.name.191
	.section	.rodata,"a",@progbits
.Lptx2ir.name.191:
	.asciz	"k51"
	.size	.Lptx2ir.name.191, 4

	.type	.Lptx2ir.params.192,@object     # @ptx2ir.params.192
	.p2align	3, 0x0
.Lptx2ir.params.192:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.192, 16

	.type	.Lptx2ir.variants.193,@object   # @ptx2ir.variants.193
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.193:
	.quad	k51.block
	.quad	0
	.long	22720                           # 0x58c0
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.193, 40

	.type	k51_kernel,@object              # @k51_kernel
	.globl	k51_kernel
	.p2align	4, 0x0
k51_kernel:
.Lk51_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.191
	.quad	.Lptx2ir.params.192
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.193
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k51_kernel, 96

	.type	.Lptx2ir.name.194,@object       # @ptx2ir.name.194
	.section	.rodata,"a",@progbits
.Lptx2ir.name.194:
	.asciz	"k52"
	.size	.Lptx2ir.name.194, 4

	.type	.Lptx2ir.params.195,@object     # @ptx2ir.params.195
	.p2align	3, 0x0
.Lptx2ir.params.195:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.195, 16

	.type	.Lptx2ir.variants.196,@object   # @ptx2ir.variants.196
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.196:
	.quad	k52.block
	.quad	0
	.long	2048                            # 0x800
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.196, 40

	.type	k52_kernel,@object              # @k52_kernel
	.globl	k52_kernel
	.p2align	4, 0x0
k52_kernel:
.Lk52_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.194
	.quad	.Lptx2ir.params.195
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.196
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k52_kernel, 96

	.type	.Lptx2ir.name.197,@object       # @ptx2ir.name.197
	.section	.rodata,"a",@progbits
.Lptx2ir.name.197:
	.asciz	"k53"
	.size	.Lptx2ir.name.197, 4

	.type	.Lptx2ir.params.198,@object     # @ptx2ir.params.198
	.p2align	3, 0x0
.Lptx2ir.params.198:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.198, 16

	.type	.Lptx2ir.variants.199,@object   # @ptx2ir.variants.199
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.199:
	.quad	k53.block
	.quad	0
	.long	1664                            # 0x680
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.199, 40

	.type	k53_kernel,@object              # @k53_kernel
	.globl	k53_kernel
	.p2align	4, 0x0
k53_kernel:
.Lk53_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.197
	.quad	.Lptx2ir.params.198
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.199
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k53_kernel, 96

	.type	.Lptx2ir.name.200,@object       # @ptx2ir.name.200
	.section	.rodata,"a",@progbits
.Lptx2ir.name.200:
	.asciz	"k54"
	.size	.Lptx2ir.name.200, 4

	.type	.Lptx2ir.params.201,@object     # @ptx2ir.params.201
	.p2align	3, 0x0
.Lptx2ir.params.201:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.201, 16

	.type	.Lptx2ir.variants.202,@object   # @ptx2ir.variants.202
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.202:
	.quad	k54.block
	.quad	0
	.long	1792                            # 0x700
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.202, 40

	.type	k54_kernel,@object              # @k54_kernel
	.globl	k54_kernel
	.p2align	4, 0x0
k54_kernel:
.Lk54_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.200
	.quad	.Lptx2ir.params.201
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.202
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k54_kernel, 96

	.type	.Lptx2ir.name.203,@object       # @ptx2ir.name.203
	.section	.rodata,"a",@progbits
.Lptx2ir.name.203:
	.asciz	"k55"
	.size	.Lptx2ir.name.203, 4

	.type	.Lptx2ir.params.204,@object     # @ptx2ir.params.204
	.p2align	3, 0x0
.Lptx2ir.params.204:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.204, 16

	.type	.Lptx2ir.variants.205,@object   # @ptx2ir.variants.205
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.205:
	.quad	k55.block
	.quad	0
	.long	4128                            # 0x1020
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.205, 40

	.type	k55_kernel,@object              # @k55_kernel
	.globl	k55_kernel
	.p2align	4, 0x0
k55_kernel:
.Lk55_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.203
	.quad	.Lptx2ir.params.204
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.205
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k55_kernel, 96

	.type	.Lptx2ir.name.206,@object       # @ptx2ir.name.206
	.section	.rodata,"a",@progbits
.Lptx2ir.name.206:
	.asciz	"k56"
	.size	.Lptx2ir.name.206, 4

	.type	.Lptx2ir.params.207,@object     # @ptx2ir.params.207
	.p2align	3, 0x0
.Lptx2ir.params.207:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.207, 16

	.type	.Lptx2ir.variants.208,@object   # @ptx2ir.variants.208
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.208:
	.quad	k56.block
	.quad	0
	.long	1536                            # 0x600
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.208, 40

	.type	k56_kernel,@object              # @k56_kernel
	.globl	k56_kernel
	.p2align	4, 0x0
k56_kernel:
.Lk56_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.206
	.quad	.Lptx2ir.params.207
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.208
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k56_kernel, 96

	.type	.Lptx2ir.name.209,@object       # @ptx2ir.name.209
	.section	.rodata,"a",@progbits
.Lptx2ir.name.209:
	.asciz	"k57"
	.size	.Lptx2ir.name.209, 4

	.type	.Lptx2ir.params.210,@object     # @ptx2ir.params.210
	.p2align	3, 0x0
.Lptx2ir.params.210:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.210, 16

	.type	.Lptx2ir.variants.211,@object   # @ptx2ir.variants.211
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.211:
	.quad	k57.block
	.quad	0
	.long	640                             # 0x280
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.211, 40

	.type	k57_kernel,@object              # @k57_kernel
	.globl	k57_kernel
	.p2align	4, 0x0
k57_kernel:
.Lk57_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.209
	.quad	.Lptx2ir.params.210
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.211
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k57_kernel, 96

	.type	.Lptx2ir.name.212,@object       # @ptx2ir.name.212
	.section	.rodata,"a",@progbits
.Lptx2ir.name.212:
	.asciz	"k58"
	.size	.Lptx2ir.name.212, 4

	.type	.Lptx2ir.params.213,@object     # @ptx2ir.params.213
	.p2align	3, 0x0
.Lptx2ir.params.213:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.213, 16

	.type	.Lptx2ir.variants.214,@object   # @ptx2ir.variants.214
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.214:
	.quad	k58.block
	.quad	0
	.long	1416                            # 0x588
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.214, 40

	.type	k58_kernel,@object              # @k58_kernel
	.globl	k58_kernel
	.p2align	4, 0x0
k58_kernel:
.Lk58_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.212
	.quad	.Lptx2ir.params.213
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.214
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k58_kernel, 96

	.type	.Lptx2ir.name.215,@object       # @ptx2ir.name.215
	.section	.rodata,"a",@progbits
.Lptx2ir.name.215:
	.asciz	"k59"
	.size	.Lptx2ir.name.215, 4

	.type	.Lptx2ir.params.216,@object     # @ptx2ir.params.216
	.p2align	3, 0x0
.Lptx2ir.params.216:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.216, 16

	.type	.Lptx2ir.variants.217,@object   # @ptx2ir.variants.217
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.217:
	.quad	k59.block
	.quad	0
	.long	1540                            # 0x604
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.217, 40

	.type	k59_kernel,@object              # @k59_kernel
	.globl	k59_kernel
	.p2align	4, 0x0
k59_kernel:
.Lk59_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.215
	.quad	.Lptx2ir.params.216
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.217
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k59_kernel, 96

	.type	.Lptx2ir.name.218,@object       # @ptx2ir.name.218
	.section	.rodata,"a",@progbits
.Lptx2ir.name.218:
	.asciz	"k60"
	.size	.Lptx2ir.name.218, 4

	.type	.Lptx2ir.params.219,@object     # @ptx2ir.params.219
	.p2align	3, 0x0
.Lptx2ir.params.219:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.219, 16

	.type	.Lptx2ir.variants.220,@object   # @ptx2ir.variants.220
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.220:
	.quad	k60.block
	.quad	0
	.long	1540                            # 0x604
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.220, 40

	.type	k60_kernel,@object              # @k60_kernel
	.globl	k60_kernel
	.p2align	4, 0x0
k60_kernel:
.Lk60_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.218
	.quad	.Lptx2ir.params.219
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.220
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k60_kernel, 96

	.type	.Lptx2ir.name.221,@object       # @ptx2ir.name.221
	.section	.rodata,"a",@progbits
.Lptx2ir.name.221:
	.asciz	"k61"
	.size	.Lptx2ir.name.221, 4

	.type	.Lptx2ir.params.222,@object     # @ptx2ir.params.222
	.p2align	3, 0x0
.Lptx2ir.params.222:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.222, 16

	.type	.Lptx2ir.variants.223,@object   # @ptx2ir.variants.223
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.223:
	.quad	k61.block
	.quad	0
	.long	256                             # 0x100
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.223, 40

	.type	k61_kernel,@object              # @k61_kernel
	.globl	k61_kernel
	.p2align	4, 0x0
k61_kernel:
.Lk61_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.221
	.quad	.Lptx2ir.params.222
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.223
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k61_kernel, 96

	.type	.Lptx2ir.name.224,@object       # @ptx2ir.name.224
	.section	.rodata,"a",@progbits
.Lptx2ir.name.224:
	.asciz	"k62"
	.size	.Lptx2ir.name.224, 4

	.type	.Lptx2ir.params.225,@object     # @ptx2ir.params.225
	.p2align	3, 0x0
.Lptx2ir.params.225:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.225, 16

	.type	.Lptx2ir.variants.226,@object   # @ptx2ir.variants.226
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.226:
	.quad	k62.block
	.quad	0
	.long	256                             # 0x100
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.226, 40

	.type	k62_kernel,@object              # @k62_kernel
	.globl	k62_kernel
	.p2align	4, 0x0
k62_kernel:
.Lk62_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.224
	.quad	.Lptx2ir.params.225
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.226
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k62_kernel, 96

	.type	.Lptx2ir.name.227,@object       # @ptx2ir.name.227
	.section	.rodata,"a",@progbits
.Lptx2ir.name.227:
	.asciz	"k63"
	.size	.Lptx2ir.name.227, 4

	.type	.Lptx2ir.params.228,@object     # @ptx2ir.params.228
	.p2align	3, 0x0
.Lptx2ir.params.228:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.228, 16

	.type	.Lptx2ir.variants.229,@object   # @ptx2ir.variants.229
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.229:
	.quad	k63.block
	.quad	0
	.long	640                             # 0x280
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.229, 40

	.type	k63_kernel,@object              # @k63_kernel
	.globl	k63_kernel
	.p2align	4, 0x0
k63_kernel:
.Lk63_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.227
	.quad	.Lptx2ir.params.228
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.229
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k63_kernel, 96

	.type	.Lptx2ir.name.230,@object       # @ptx2ir.name.230
	.section	.rodata,"a",@progbits
.Lptx2ir.name.230:
	.asciz	"k64"
	.size	.Lptx2ir.name.230, 4

	.type	.Lptx2ir.params.231,@object     # @ptx2ir.params.231
	.p2align	3, 0x0
.Lptx2ir.params.231:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.231, 16

	.type	.Lptx2ir.variants.232,@object   # @ptx2ir.variants.232
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.232:
	.quad	k64.block
	.quad	0
	.long	384                             # 0x180
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.232, 40

	.type	k64_kernel,@object              # @k64_kernel
	.globl	k64_kernel
	.p2align	4, 0x0
k64_kernel:
.Lk64_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.230
	.quad	.Lptx2ir.params.231
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.232
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k64_kernel, 96

	.type	.Lptx2ir.name.233,@object       # @ptx2ir.name.233
	.section	.rodata,"a",@progbits
.Lptx2ir.name.233:
	.asciz	"k65"
	.size	.Lptx2ir.name.233, 4

	.type	.Lptx2ir.params.234,@object     # @ptx2ir.params.234
	.p2align	3, 0x0
.Lptx2ir.params.234:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.234, 16

	.type	.Lptx2ir.variants.235,@object   # @ptx2ir.variants.235
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.235:
	.quad	k65.block
	.quad	0
	.long	256                             # 0x100
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.235, 40

	.type	k65_kernel,@object              # @k65_kernel
	.globl	k65_kernel
	.p2align	4, 0x0
k65_kernel:
.Lk65_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.233
	.quad	.Lptx2ir.params.234
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.235
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k65_kernel, 96

	.type	.Lptx2ir.name.236,@object       # @ptx2ir.name.236
	.section	.rodata,"a",@progbits
.Lptx2ir.name.236:
	.asciz	"k66"
	.size	.Lptx2ir.name.236, 4

	.type	.Lptx2ir.params.237,@object     # @ptx2ir.params.237
	.p2align	3, 0x0
.Lptx2ir.params.237:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.237, 16

	.type	.Lptx2ir.variants.238,@object   # @ptx2ir.variants.238
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.238:
	.quad	k66.block
	.quad	0
	.long	512                             # 0x200
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.238, 40

	.type	k66_kernel,@object              # @k66_kernel
	.globl	k66_kernel
	.p2align	4, 0x0
k66_kernel:
.Lk66_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.236
	.quad	.Lptx2ir.params.237
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.238
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k66_kernel, 96

	.type	.Lptx2ir.name.239,@object       # @ptx2ir.name.239
	.section	.rodata,"a",@progbits
.Lptx2ir.name.239:
	.asciz	"k67"
	.size	.Lptx2ir.name.239, 4

	.type	.Lptx2ir.params.240,@object     # @ptx2ir.params.240
	.p2align	3, 0x0
.Lptx2ir.params.240:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.240, 16

	.type	.Lptx2ir.variants.241,@object   # @ptx2ir.variants.241
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.241:
	.quad	k67.block
	.quad	0
	.long	516                             # 0x204
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.241, 40

	.type	k67_kernel,@object              # @k67_kernel
	.globl	k67_kernel
	.p2align	4, 0x0
k67_kernel:
.Lk67_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.239
	.quad	.Lptx2ir.params.240
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.241
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k67_kernel, 96

	.type	.Lptx2ir.name.242,@object       # @ptx2ir.name.242
	.section	.rodata,"a",@progbits
.Lptx2ir.name.242:
	.asciz	"k68"
	.size	.Lptx2ir.name.242, 4

	.type	.Lptx2ir.params.243,@object     # @ptx2ir.params.243
	.p2align	3, 0x0
.Lptx2ir.params.243:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.243, 16

	.type	.Lptx2ir.variants.244,@object   # @ptx2ir.variants.244
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.244:
	.quad	k68.block
	.quad	0
	.long	1408                            # 0x580
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.244, 40

	.type	k68_kernel,@object              # @k68_kernel
	.globl	k68_kernel
	.p2align	4, 0x0
k68_kernel:
.Lk68_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.242
	.quad	.Lptx2ir.params.243
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.244
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k68_kernel, 96

	.type	.Lptx2ir.name.245,@object       # @ptx2ir.name.245
	.section	.rodata,"a",@progbits
.Lptx2ir.name.245:
	.asciz	"k69"
	.size	.Lptx2ir.name.245, 4

	.type	.Lptx2ir.params.246,@object     # @ptx2ir.params.246
	.p2align	3, 0x0
.Lptx2ir.params.246:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.246, 16

	.type	.Lptx2ir.variants.247,@object   # @ptx2ir.variants.247
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.247:
	.quad	k69.block
	.quad	0
	.long	1408                            # 0x580
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.247, 40

	.type	k69_kernel,@object              # @k69_kernel
	.globl	k69_kernel
	.p2align	4, 0x0
k69_kernel:
.Lk69_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.245
	.quad	.Lptx2ir.params.246
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.247
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k69_kernel, 96

	.type	.Lptx2ir.name.248,@object       # @ptx2ir.name.248
	.section	.rodata,"a",@progbits
.Lptx2ir.name.248:
	.asciz	"k70"
	.size	.Lptx2ir.name.248, 4

	.type	.Lptx2ir.params.249,@object     # @ptx2ir.params.249
	.p2align	3, 0x0
.Lptx2ir.params.249:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.249, 16

	.type	.Lptx2ir.variants.250,@object   # @ptx2ir.variants.250
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.250:
	.quad	k70.block
	.quad	0
	.long	768                             # 0x300
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.250, 40

	.type	k70_kernel,@object              # @k70_kernel
	.globl	k70_kernel
	.p2align	4, 0x0
k70_kernel:
.Lk70_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.248
	.quad	.Lptx2ir.params.249
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.250
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k70_kernel, 96

	.type	.Lptx2ir.name.251,@object       # @ptx2ir.name.251
	.section	.rodata,"a",@progbits
.Lptx2ir.name.251:
	.asciz	"k71"
	.size	.Lptx2ir.name.251, 4

	.type	.Lptx2ir.params.252,@object     # @ptx2ir.params.252
	.p2align	3, 0x0
.Lptx2ir.params.252:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.252, 16

	.type	.Lptx2ir.variants.253,@object   # @ptx2ir.variants.253
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.253:
	.quad	k71.block
	.quad	0
	.long	5376                            # 0x1500
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.253, 40

	.type	k71_kernel,@object              # @k71_kernel
	.globl	k71_kernel
	.p2align	4, 0x0
k71_kernel:
.Lk71_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.251
	.quad	.Lptx2ir.params.252
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.253
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k71_kernel, 96

	.type	.Lptx2ir.name.254,@object       # @ptx2ir.name.254
	.section	.rodata,"a",@progbits
.Lptx2ir.name.254:
	.asciz	"k72"
	.size	.Lptx2ir.name.254, 4

	.type	.Lptx2ir.params.255,@object     # @ptx2ir.params.255
	.p2align	3, 0x0
.Lptx2ir.params.255:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.255, 16

	.type	.Lptx2ir.variants.256,@object   # @ptx2ir.variants.256
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.256:
	.quad	k72.block
	.quad	0
	.long	1024                            # 0x400
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.256, 40

	.type	k72_kernel,@object              # @k72_kernel
	.globl	k72_kernel
	.p2align	4, 0x0
k72_kernel:
.Lk72_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.254
	.quad	.Lptx2ir.params.255
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.256
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k72_kernel, 96

	.type	.Lptx2ir.name.257,@object       # @ptx2ir.name.257
	.section	.rodata,"a",@progbits
.Lptx2ir.name.257:
	.asciz	"k73"
	.size	.Lptx2ir.name.257, 4

	.type	.Lptx2ir.params.258,@object     # @ptx2ir.params.258
	.p2align	3, 0x0
.Lptx2ir.params.258:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.258, 16

	.type	.Lptx2ir.variants.259,@object   # @ptx2ir.variants.259
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.259:
	.quad	k73.block
	.quad	0
	.long	2576                            # 0xa10
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.259, 40

	.type	k73_kernel,@object              # @k73_kernel
	.globl	k73_kernel
	.p2align	4, 0x0
k73_kernel:
.Lk73_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.257
	.quad	.Lptx2ir.params.258
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.259
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k73_kernel, 96

	.type	.Lptx2ir.name.260,@object       # @ptx2ir.name.260
	.section	.rodata,"a",@progbits
.Lptx2ir.name.260:
	.asciz	"k74"
	.size	.Lptx2ir.name.260, 4

	.type	.Lptx2ir.params.261,@object     # @ptx2ir.params.261
	.p2align	3, 0x0
.Lptx2ir.params.261:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.261, 16

	.type	.Lptx2ir.variants.262,@object   # @ptx2ir.variants.262
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.262:
	.quad	k74.block
	.quad	0
	.long	1296                            # 0x510
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.262, 40

	.type	k74_kernel,@object              # @k74_kernel
	.globl	k74_kernel
	.p2align	4, 0x0
k74_kernel:
.Lk74_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.260
	.quad	.Lptx2ir.params.261
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.262
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k74_kernel, 96

	.type	.Lptx2ir.name.263,@object       # @ptx2ir.name.263
	.section	.rodata,"a",@progbits
.Lptx2ir.name.263:
	.asciz	"k75"
	.size	.Lptx2ir.name.263, 4

	.type	.Lptx2ir.params.264,@object     # @ptx2ir.params.264
	.p2align	3, 0x0
.Lptx2ir.params.264:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.264, 16

	.type	.Lptx2ir.variants.265,@object   # @ptx2ir.variants.265
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.265:
	.quad	k75.block
	.quad	0
	.long	2692                            # 0xa84
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.265, 40

	.type	k75_kernel,@object              # @k75_kernel
	.globl	k75_kernel
	.p2align	4, 0x0
k75_kernel:
.Lk75_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.263
	.quad	.Lptx2ir.params.264
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.265
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k75_kernel, 96

	.type	.Lptx2ir.name.266,@object       # @ptx2ir.name.266
	.section	.rodata,"a",@progbits
.Lptx2ir.name.266:
	.asciz	"k76"
	.size	.Lptx2ir.name.266, 4

	.type	.Lptx2ir.params.267,@object     # @ptx2ir.params.267
	.p2align	3, 0x0
.Lptx2ir.params.267:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.267, 16

	.type	.Lptx2ir.variants.268,@object   # @ptx2ir.variants.268
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.268:
	.quad	k76.block
	.quad	0
	.long	1804                            # 0x70c
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.268, 40

	.type	k76_kernel,@object              # @k76_kernel
	.globl	k76_kernel
	.p2align	4, 0x0
k76_kernel:
.Lk76_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.266
	.quad	.Lptx2ir.params.267
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.268
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k76_kernel, 96

	.type	.Lptx2ir.name.269,@object       # @ptx2ir.name.269
	.section	.rodata,"a",@progbits
.Lptx2ir.name.269:
	.asciz	"k77"
	.size	.Lptx2ir.name.269, 4

	.type	.Lptx2ir.params.270,@object     # @ptx2ir.params.270
	.p2align	3, 0x0
.Lptx2ir.params.270:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.270, 16

	.type	.Lptx2ir.variants.271,@object   # @ptx2ir.variants.271
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.271:
	.quad	k77.block
	.quad	0
	.long	2688                            # 0xa80
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.271, 40

	.type	k77_kernel,@object              # @k77_kernel
	.globl	k77_kernel
	.p2align	4, 0x0
k77_kernel:
.Lk77_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.269
	.quad	.Lptx2ir.params.270
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.271
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k77_kernel, 96

	.type	.Lptx2ir.name.272,@object       # @ptx2ir.name.272
	.section	.rodata,"a",@progbits
.Lptx2ir.name.272:
	.asciz	"k78"
	.size	.Lptx2ir.name.272, 4

	.type	.Lptx2ir.params.273,@object     # @ptx2ir.params.273
	.p2align	3, 0x0
.Lptx2ir.params.273:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.273, 16

	.type	.Lptx2ir.variants.274,@object   # @ptx2ir.variants.274
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.274:
	.quad	k78.block
	.quad	0
	.long	1920                            # 0x780
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.274, 40

	.type	k78_kernel,@object              # @k78_kernel
	.globl	k78_kernel
	.p2align	4, 0x0
k78_kernel:
.Lk78_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.272
	.quad	.Lptx2ir.params.273
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.274
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k78_kernel, 96

	.type	.Lptx2ir.name.275,@object       # @ptx2ir.name.275
	.section	.rodata,"a",@progbits
.Lptx2ir.name.275:
	.asciz	"k79"
	.size	.Lptx2ir.name.275, 4

	.type	.Lptx2ir.params.276,@object     # @ptx2ir.params.276
	.p2align	3, 0x0
.Lptx2ir.params.276:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.276, 16

	.type	.Lptx2ir.variants.277,@object   # @ptx2ir.variants.277
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.277:
	.quad	k79.block
	.quad	0
	.long	256                             # 0x100
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.277, 40

	.type	k79_kernel,@object              # @k79_kernel
	.globl	k79_kernel
	.p2align	4, 0x0
k79_kernel:
.Lk79_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.275
	.quad	.Lptx2ir.params.276
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.277
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k79_kernel, 96

	.type	.Lptx2ir.name.278,@object       # @ptx2ir.name.278
	.section	.rodata,"a",@progbits
.Lptx2ir.name.278:
	.asciz	"k80"
	.size	.Lptx2ir.name.278, 4

	.type	.Lptx2ir.params.279,@object     # @ptx2ir.params.279
	.p2align	3, 0x0
.Lptx2ir.params.279:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.279, 16

	.type	.Lptx2ir.variants.280,@object   # @ptx2ir.variants.280
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.280:
	.quad	k80.block
	.quad	0
	.long	7180                            # 0x1c0c
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.280, 40

	.type	k80_kernel,@object              # @k80_kernel
	.globl	k80_kernel
	.p2align	4, 0x0
k80_kernel:
.Lk80_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.278
	.quad	.Lptx2ir.params.279
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.280
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k80_kernel, 96

	.type	.Lptx2ir.name.281,@object       # @ptx2ir.name.281
	.section	.rodata,"a",@progbits
.Lptx2ir.name.281:
	.asciz	"k81"
	.size	.Lptx2ir.name.281, 4

	.type	.Lptx2ir.params.282,@object     # @ptx2ir.params.282
	.p2align	3, 0x0
.Lptx2ir.params.282:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.282, 16

	.type	.Lptx2ir.variants.283,@object   # @ptx2ir.variants.283
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.283:
	.quad	k81.block
	.quad	0
	.long	512                             # 0x200
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.283, 40

	.type	k81_kernel,@object              # @k81_kernel
	.globl	k81_kernel
	.p2align	4, 0x0
k81_kernel:
.Lk81_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.281
	.quad	.Lptx2ir.params.282
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.283
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k81_kernel, 96

	.type	.Lptx2ir.name.284,@object       # @ptx2ir.name.284
	.section	.rodata,"a",@progbits
.Lptx2ir.name.284:
	.asciz	"k82"
	.size	.Lptx2ir.name.284, 4

	.type	.Lptx2ir.params.285,@object     # @ptx2ir.params.285
	.p2align	3, 0x0
.Lptx2ir.params.285:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.285, 16

	.type	.Lptx2ir.variants.286,@object   # @ptx2ir.variants.286
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.286:
	.quad	k82.block
	.quad	0
	.long	512                             # 0x200
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.286, 40

	.type	k82_kernel,@object              # @k82_kernel
	.globl	k82_kernel
	.p2align	4, 0x0
k82_kernel:
.Lk82_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.284
	.quad	.Lptx2ir.params.285
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.286
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k82_kernel, 96

	.type	.Lptx2ir.name.287,@object       # @ptx2ir.name.287
	.section	.rodata,"a",@progbits
.Lptx2ir.name.287:
	.asciz	"k83"
	.size	.Lptx2ir.name.287, 4

	.type	.Lptx2ir.params.288,@object     # @ptx2ir.params.288
	.p2align	3, 0x0
.Lptx2ir.params.288:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.288, 16

	.type	.Lptx2ir.variants.289,@object   # @ptx2ir.variants.289
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.289:
	.quad	k83.block
	.quad	0
	.long	3456                            # 0xd80
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.289, 40

	.type	k83_kernel,@object              # @k83_kernel
	.globl	k83_kernel
	.p2align	4, 0x0
k83_kernel:
.Lk83_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.287
	.quad	.Lptx2ir.params.288
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.289
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k83_kernel, 96

	.type	.Lptx2ir.name.290,@object       # @ptx2ir.name.290
	.section	.rodata,"a",@progbits
.Lptx2ir.name.290:
	.asciz	"k84"
	.size	.Lptx2ir.name.290, 4

	.type	.Lptx2ir.params.291,@object     # @ptx2ir.params.291
	.p2align	3, 0x0
.Lptx2ir.params.291:
	.long	0                               # 0x0
	.long	8                               # 0x8
	.long	8                               # 0x8
	.long	4                               # 0x4
	.size	.Lptx2ir.params.291, 16

	.type	.Lptx2ir.variants.292,@object   # @ptx2ir.variants.292
	.section	.data.rel.ro,"aw",@progbits
	.p2align	4, 0x0
.Lptx2ir.variants.292:
	.quad	k84.block
	.quad	0
	.long	3584                            # 0xe00
	.long	32                              # 0x20
	.long	1                               # 0x1
	.long	1                               # 0x1
	.long	32                              # 0x20
	.long	32                              # 0x20
	.size	.Lptx2ir.variants.292, 40

	.type	k84_kernel,@object              # @k84_kernel
	.globl	k84_kernel
	.p2align	4, 0x0
k84_kernel:
.Lk84_kernel$local:
	.long	3                               # 0x3
	.long	32                              # 0x20
	.quad	.Lptx2ir.name.290
	.quad	.Lptx2ir.params.291
	.long	2                               # 0x2
	.long	12                              # 0xc
	.quad	.Lptx2ir.variants.292
	.long	1                               # 0x1
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.quad	0
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	12
	.long	0                               # 0x0
	.long	0                               # 0x0
	.zero	4
	.size	k84_kernel, 96

	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym k0.block
	.addrsig_sym k1.block
	.addrsig_sym k2.block
	.addrsig_sym k3.block
	.addrsig_sym k4.block
	.addrsig_sym k5.block
	.addrsig_sym k6.block
	.addrsig_sym k7.block
	.addrsig_sym k8.block
	.addrsig_sym k9.block
	.addrsig_sym k10.block
	.addrsig_sym k11.block
	.addrsig_sym k12.block
	.addrsig_sym k13.block
	.addrsig_sym k14.block
	.addrsig_sym k15.block
	.addrsig_sym k16.block
	.addrsig_sym k17.block
	.addrsig_sym k18.block
	.addrsig_sym k19.block
	.addrsig_sym k20.block
	.addrsig_sym k21.block
	.addrsig_sym k22.block
	.addrsig_sym k23.block
	.addrsig_sym k24.block
	.addrsig_sym k25.block
	.addrsig_sym k26.block
	.addrsig_sym k27.block
	.addrsig_sym k28.block
	.addrsig_sym k29.block
	.addrsig_sym k30.block
	.addrsig_sym k31.block
	.addrsig_sym k32.block
	.addrsig_sym k33.block
	.addrsig_sym k34.block
	.addrsig_sym k35.block
	.addrsig_sym k36.block
	.addrsig_sym k37.block
	.addrsig_sym k38.block
	.addrsig_sym k39.block
	.addrsig_sym k40.block
	.addrsig_sym k41.block
	.addrsig_sym k42.block
	.addrsig_sym k43.block
	.addrsig_sym k44.block
	.addrsig_sym k45.block
	.addrsig_sym k46.block
	.addrsig_sym k47.block
	.addrsig_sym k48.block
	.addrsig_sym k49.block
	.addrsig_sym k50.block
	.addrsig_sym k51.block
	.addrsig_sym k52.block
	.addrsig_sym k53.block
	.addrsig_sym k54.block
	.addrsig_sym k55.block
	.addrsig_sym k56.block
	.addrsig_sym k57.block
	.addrsig_sym k58.block
	.addrsig_sym k59.block
	.addrsig_sym k60.block
	.addrsig_sym k61.block
	.addrsig_sym k62.block
	.addrsig_sym k63.block
	.addrsig_sym k64.block
	.addrsig_sym k65.block
	.addrsig_sym k66.block
	.addrsig_sym k67.block
	.addrsig_sym k68.block
	.addrsig_sym k69.block
	.addrsig_sym k70.block
	.addrsig_sym k71.block
	.addrsig_sym k72.block
	.addrsig_sym k73.block
	.addrsig_sym k74.block
	.addrsig_sym k75.block
	.addrsig_sym k76.block
	.addrsig_sym k77.block
	.addrsig_sym k78.block
	.addrsig_sym k79.block
	.addrsig_sym k80.block
	.addrsig_sym k81.block
	.addrsig_sym k82.block
	.addrsig_sym k83.block
	.addrsig_sym k84.block
	.addrsig_sym .Lptx2ir.name
	.addrsig_sym .Lptx2ir.params
	.addrsig_sym .Lptx2ir.variants
	.addrsig_sym .Lptx2ir.name.41
	.addrsig_sym .Lptx2ir.params.42
	.addrsig_sym .Lptx2ir.variants.43
	.addrsig_sym .Lptx2ir.name.44
	.addrsig_sym .Lptx2ir.params.45
	.addrsig_sym .Lptx2ir.variants.46
	.addrsig_sym .Lptx2ir.name.47
	.addrsig_sym .Lptx2ir.params.48
	.addrsig_sym .Lptx2ir.variants.49
	.addrsig_sym .Lptx2ir.name.50
	.addrsig_sym .Lptx2ir.params.51
	.addrsig_sym .Lptx2ir.variants.52
	.addrsig_sym .Lptx2ir.name.53
	.addrsig_sym .Lptx2ir.params.54
	.addrsig_sym .Lptx2ir.variants.55
	.addrsig_sym .Lptx2ir.name.56
	.addrsig_sym .Lptx2ir.params.57
	.addrsig_sym .Lptx2ir.variants.58
	.addrsig_sym .Lptx2ir.name.59
	.addrsig_sym .Lptx2ir.params.60
	.addrsig_sym .Lptx2ir.variants.61
	.addrsig_sym .Lptx2ir.name.62
	.addrsig_sym .Lptx2ir.params.63
	.addrsig_sym .Lptx2ir.variants.64
	.addrsig_sym .Lptx2ir.name.65
	.addrsig_sym .Lptx2ir.params.66
	.addrsig_sym .Lptx2ir.variants.67
	.addrsig_sym .Lptx2ir.name.68
	.addrsig_sym .Lptx2ir.params.69
	.addrsig_sym .Lptx2ir.variants.70
	.addrsig_sym .Lptx2ir.name.71
	.addrsig_sym .Lptx2ir.params.72
	.addrsig_sym .Lptx2ir.variants.73
	.addrsig_sym .Lptx2ir.name.74
	.addrsig_sym .Lptx2ir.params.75
	.addrsig_sym .Lptx2ir.variants.76
	.addrsig_sym .Lptx2ir.name.77
	.addrsig_sym .Lptx2ir.params.78
	.addrsig_sym .Lptx2ir.variants.79
	.addrsig_sym .Lptx2ir.name.80
	.addrsig_sym .Lptx2ir.params.81
	.addrsig_sym .Lptx2ir.variants.82
	.addrsig_sym .Lptx2ir.name.83
	.addrsig_sym .Lptx2ir.params.84
	.addrsig_sym .Lptx2ir.variants.85
	.addrsig_sym .Lptx2ir.name.86
	.addrsig_sym .Lptx2ir.params.87
	.addrsig_sym .Lptx2ir.variants.88
	.addrsig_sym .Lptx2ir.name.89
	.addrsig_sym .Lptx2ir.params.90
	.addrsig_sym .Lptx2ir.variants.91
	.addrsig_sym .Lptx2ir.name.92
	.addrsig_sym .Lptx2ir.params.93
	.addrsig_sym .Lptx2ir.variants.94
	.addrsig_sym .Lptx2ir.name.95
	.addrsig_sym .Lptx2ir.params.96
	.addrsig_sym .Lptx2ir.variants.97
	.addrsig_sym .Lptx2ir.name.98
	.addrsig_sym .Lptx2ir.params.99
	.addrsig_sym .Lptx2ir.variants.100
	.addrsig_sym .Lptx2ir.name.101
	.addrsig_sym .Lptx2ir.params.102
	.addrsig_sym .Lptx2ir.variants.103
	.addrsig_sym .Lptx2ir.name.104
	.addrsig_sym .Lptx2ir.params.105
	.addrsig_sym .Lptx2ir.variants.106
	.addrsig_sym .Lptx2ir.name.107
	.addrsig_sym .Lptx2ir.params.108
	.addrsig_sym .Lptx2ir.variants.109
	.addrsig_sym .Lptx2ir.name.110
	.addrsig_sym .Lptx2ir.params.111
	.addrsig_sym .Lptx2ir.variants.112
	.addrsig_sym .Lptx2ir.name.113
	.addrsig_sym .Lptx2ir.params.114
	.addrsig_sym .Lptx2ir.variants.115
	.addrsig_sym .Lptx2ir.name.116
	.addrsig_sym .Lptx2ir.params.117
	.addrsig_sym .Lptx2ir.variants.118
	.addrsig_sym .Lptx2ir.name.119
	.addrsig_sym .Lptx2ir.params.120
	.addrsig_sym .Lptx2ir.variants.121
	.addrsig_sym .Lptx2ir.name.122
	.addrsig_sym .Lptx2ir.params.123
	.addrsig_sym .Lptx2ir.variants.124
	.addrsig_sym .Lptx2ir.name.125
	.addrsig_sym .Lptx2ir.params.126
	.addrsig_sym .Lptx2ir.variants.127
	.addrsig_sym .Lptx2ir.name.128
	.addrsig_sym .Lptx2ir.params.129
	.addrsig_sym .Lptx2ir.variants.130
	.addrsig_sym .Lptx2ir.name.131
	.addrsig_sym .Lptx2ir.params.132
	.addrsig_sym .Lptx2ir.variants.133
	.addrsig_sym .Lptx2ir.name.134
	.addrsig_sym .Lptx2ir.params.135
	.addrsig_sym .Lptx2ir.variants.136
	.addrsig_sym .Lptx2ir.name.137
	.addrsig_sym .Lptx2ir.params.138
	.addrsig_sym .Lptx2ir.variants.139
	.addrsig_sym .Lptx2ir.name.140
	.addrsig_sym .Lptx2ir.params.141
	.addrsig_sym .Lptx2ir.variants.142
	.addrsig_sym .Lptx2ir.name.143
	.addrsig_sym .Lptx2ir.params.144
	.addrsig_sym .Lptx2ir.variants.145
	.addrsig_sym .Lptx2ir.name.146
	.addrsig_sym .Lptx2ir.params.147
	.addrsig_sym .Lptx2ir.variants.148
	.addrsig_sym .Lptx2ir.name.149
	.addrsig_sym .Lptx2ir.params.150
	.addrsig_sym .Lptx2ir.variants.151
	.addrsig_sym .Lptx2ir.name.152
	.addrsig_sym .Lptx2ir.params.153
	.addrsig_sym .Lptx2ir.variants.154
	.addrsig_sym .Lptx2ir.name.155
	.addrsig_sym .Lptx2ir.params.156
	.addrsig_sym .Lptx2ir.variants.157
	.addrsig_sym .Lptx2ir.name.158
	.addrsig_sym .Lptx2ir.params.159
	.addrsig_sym .Lptx2ir.variants.160
	.addrsig_sym .Lptx2ir.name.161
	.addrsig_sym .Lptx2ir.params.162
	.addrsig_sym .Lptx2ir.variants.163
	.addrsig_sym .Lptx2ir.name.164
	.addrsig_sym .Lptx2ir.params.165
	.addrsig_sym .Lptx2ir.variants.166
	.addrsig_sym .Lptx2ir.name.167
	.addrsig_sym .Lptx2ir.params.168
	.addrsig_sym .Lptx2ir.variants.169
	.addrsig_sym .Lptx2ir.name.170
	.addrsig_sym .Lptx2ir.params.171
	.addrsig_sym .Lptx2ir.variants.172
	.addrsig_sym .Lptx2ir.name.173
	.addrsig_sym .Lptx2ir.params.174
	.addrsig_sym .Lptx2ir.variants.175
	.addrsig_sym .Lptx2ir.name.176
	.addrsig_sym .Lptx2ir.params.177
	.addrsig_sym .Lptx2ir.variants.178
	.addrsig_sym .Lptx2ir.name.179
	.addrsig_sym .Lptx2ir.params.180
	.addrsig_sym .Lptx2ir.variants.181
	.addrsig_sym .Lptx2ir.name.182
	.addrsig_sym .Lptx2ir.params.183
	.addrsig_sym .Lptx2ir.variants.184
	.addrsig_sym .Lptx2ir.name.185
	.addrsig_sym .Lptx2ir.params.186
	.addrsig_sym .Lptx2ir.variants.187
	.addrsig_sym .Lptx2ir.name.188
	.addrsig_sym .Lptx2ir.params.189
	.addrsig_sym .Lptx2ir.variants.190
	.addrsig_sym .Lptx2ir.name.191
	.addrsig_sym .Lptx2ir.params.192
	.addrsig_sym .Lptx2ir.variants.193
	.addrsig_sym .Lptx2ir.name.194
	.addrsig_sym .Lptx2ir.params.195
	.addrsig_sym .Lptx2ir.variants.196
	.addrsig_sym .Lptx2ir.name.197
	.addrsig_sym .Lptx2ir.params.198
	.addrsig_sym .Lptx2ir.variants.199
	.addrsig_sym .Lptx2ir.name.200
	.addrsig_sym .Lptx2ir.params.201
	.addrsig_sym .Lptx2ir.variants.202
	.addrsig_sym .Lptx2ir.name.203
	.addrsig_sym .Lptx2ir.params.204
	.addrsig_sym .Lptx2ir.variants.205
	.addrsig_sym .Lptx2ir.name.206
	.addrsig_sym .Lptx2ir.params.207
	.addrsig_sym .Lptx2ir.variants.208
	.addrsig_sym .Lptx2ir.name.209
	.addrsig_sym .Lptx2ir.params.210
	.addrsig_sym .Lptx2ir.variants.211
	.addrsig_sym .Lptx2ir.name.212
	.addrsig_sym .Lptx2ir.params.213
	.addrsig_sym .Lptx2ir.variants.214
	.addrsig_sym .Lptx2ir.name.215
	.addrsig_sym .Lptx2ir.params.216
	.addrsig_sym .Lptx2ir.variants.217
	.addrsig_sym .Lptx2ir.name.218
	.addrsig_sym .Lptx2ir.params.219
	.addrsig_sym .Lptx2ir.variants.220
	.addrsig_sym .Lptx2ir.name.221
	.addrsig_sym .Lptx2ir.params.222
	.addrsig_sym .Lptx2ir.variants.223
	.addrsig_sym .Lptx2ir.name.224
	.addrsig_sym .Lptx2ir.params.225
	.addrsig_sym .Lptx2ir.variants.226
	.addrsig_sym .Lptx2ir.name.227
	.addrsig_sym .Lptx2ir.params.228
	.addrsig_sym .Lptx2ir.variants.229
	.addrsig_sym .Lptx2ir.name.230
	.addrsig_sym .Lptx2ir.params.231
	.addrsig_sym .Lptx2ir.variants.232
	.addrsig_sym .Lptx2ir.name.233
	.addrsig_sym .Lptx2ir.params.234
	.addrsig_sym .Lptx2ir.variants.235
	.addrsig_sym .Lptx2ir.name.236
	.addrsig_sym .Lptx2ir.params.237
	.addrsig_sym .Lptx2ir.variants.238
	.addrsig_sym .Lptx2ir.name.239
	.addrsig_sym .Lptx2ir.params.240
	.addrsig_sym .Lptx2ir.variants.241
	.addrsig_sym .Lptx2ir.name.242
	.addrsig_sym .Lptx2ir.params.243
	.addrsig_sym .Lptx2ir.variants.244
	.addrsig_sym .Lptx2ir.name.245
	.addrsig_sym .Lptx2ir.params.246
	.addrsig_sym .Lptx2ir.variants.247
	.addrsig_sym .Lptx2ir.name.248
	.addrsig_sym .Lptx2ir.params.249
	.addrsig_sym .Lptx2ir.variants.250
	.addrsig_sym .Lptx2ir.name.251
	.addrsig_sym .Lptx2ir.params.252
	.addrsig_sym .Lptx2ir.variants.253
	.addrsig_sym .Lptx2ir.name.254
	.addrsig_sym .Lptx2ir.params.255
	.addrsig_sym .Lptx2ir.variants.256
	.addrsig_sym .Lptx2ir.name.257
	.addrsig_sym .Lptx2ir.params.258
	.addrsig_sym .Lptx2ir.variants.259
	.addrsig_sym .Lptx2ir.name.260
	.addrsig_sym .Lptx2ir.params.261
	.addrsig_sym .Lptx2ir.variants.262
	.addrsig_sym .Lptx2ir.name.263
	.addrsig_sym .Lptx2ir.params.264
	.addrsig_sym .Lptx2ir.variants.265
	.addrsig_sym .Lptx2ir.name.266
	.addrsig_sym .Lptx2ir.params.267
	.addrsig_sym .Lptx2ir.variants.268
	.addrsig_sym .Lptx2ir.name.269
	.addrsig_sym .Lptx2ir.params.270
	.addrsig_sym .Lptx2ir.variants.271
	.addrsig_sym .Lptx2ir.name.272
	.addrsig_sym .Lptx2ir.params.273
	.addrsig_sym .Lptx2ir.variants.274
	.addrsig_sym .Lptx2ir.name.275
	.addrsig_sym .Lptx2ir.params.276
	.addrsig_sym .Lptx2ir.variants.277
	.addrsig_sym .Lptx2ir.name.278
	.addrsig_sym .Lptx2ir.params.279
	.addrsig_sym .Lptx2ir.variants.280
	.addrsig_sym .Lptx2ir.name.281
	.addrsig_sym .Lptx2ir.params.282
	.addrsig_sym .Lptx2ir.variants.283
	.addrsig_sym .Lptx2ir.name.284
	.addrsig_sym .Lptx2ir.params.285
	.addrsig_sym .Lptx2ir.variants.286
	.addrsig_sym .Lptx2ir.name.287
	.addrsig_sym .Lptx2ir.params.288
	.addrsig_sym .Lptx2ir.variants.289
	.addrsig_sym .Lptx2ir.name.290
	.addrsig_sym .Lptx2ir.params.291
	.addrsig_sym .Lptx2ir.variants.292
