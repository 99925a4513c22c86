; Each function shows a fault of LLVM's. When one no longer does, its part of
; hide-from-codegen can go.
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v4 < %s | FileCheck %s --check-prefix=X86-FAULT
; RUN: llc -mtriple=aarch64 < %s | FileCheck %s --check-prefix=ARM-FAULT

; DEFINE: %{hide} = ptx2ir-opt -S -passes=hide-from-codegen %s
; RUN: %{hide} -mtriple=x86_64-linux-gnu | opt -O3 | llc -mcpu=x86-64-v4 \
; RUN:   | FileCheck %s --check-prefix=X86 --implicit-check-not=vfpclass
; RUN: %{hide} -mtriple=aarch64-linux-gnu | opt -O3 | llc | FileCheck %s --check-prefix=ARM
; RUN: %{hide} -mtriple=amdgcn-amd-amdhsa | ptx2ir-opt -passes=amdgpu-work-round-codegen \
; RUN:   | opt -O3 | llc -mcpu=gfx942 | FileCheck %s --check-prefix=AMD

; With no triple, the IR must suit any.
; RUN: %{hide} | llc -mtriple=x86_64 -mcpu=x86-64-v4 | not grep vfpclass
; RUN: %{hide} | llc -mtriple=aarch64 | FileCheck %s --check-prefix=ARM

; vfpclass with this mask takes a signalling NaN for a number.
; X86-FAULT-LABEL: minimum_with_number:
; X86-FAULT:       vfpclassss $5
; X86-LABEL: minimum_with_number:
; X86:       vminss
define float @minimum_with_number(float %x, i32 %i) {
  %y = sitofp i32 %i to float
  %r = call float @llvm.minimum.f32(float %x, float %y)
  ret float %r
}

; X86-FAULT-LABEL: first_element:
; X86-FAULT:       vfpclassss $3
; X86-LABEL: first_element:
; X86:       vmax
define float @first_element(<8 x float> %x, <8 x i32> %i) {
  %y = sitofp <8 x i32> %i to <8 x float>
  %r = call <8 x float> @llvm.maximumnum.v8f32(<8 x float> %x, <8 x float> %y)
  %first = extractelement <8 x float> %r, i32 0
  ret float %first
}

; The usual case stays one instruction.
; X86-LABEL: rectify:
; X86-NOT:   vcmp
; X86:       vmaxps
; X86-NOT:   vcmp
; X86:       retq
define <8 x float> @rectify(<8 x float> %x) {
  %r = call <8 x float> @llvm.maximumnum.v8f32(<8 x float> %x, <8 x float> zeroinitializer)
  ret <8 x float> %r
}

; ARM-FAULT-LABEL: below_zero:
; ARM-FAULT:       fminnm
; ARM-LABEL: below_zero:
; ARM:       fcmgt
; AMD-LABEL: below_zero:
; AMD-NOT:   v_min_f32
define <2 x float> @below_zero(<2 x float> %x) {
  %less = fcmp olt <2 x float> %x, zeroinitializer
  %r = select <2 x i1> %less, <2 x float> %x, <2 x float> zeroinitializer
  ret <2 x float> %r
}

; ARM-FAULT-LABEL: below_one:
; ARM-FAULT:       fminnm
; ARM-LABEL: below_one:
; ARM:       fcsel
; AMD-LABEL: below_one:
; AMD:       v_cndmask_b32
define float @below_one(float %x) {
  %less = fcmp olt float %x, 1.0
  %r = select i1 %less, float %x, float 1.0
  ret float %r
}

; ARM-FAULT-LABEL: negated_sum:
; ARM-FAULT:       fnmadd
; ARM-LABEL: negated_sum:
; ARM:       fmadd
; ARM:       fneg
define float @negated_sum(float %a, float %b, float %c) {
  %sum = call float @llvm.fma.f32(float %a, float %b, float %c)
  %r = fneg float %sum
  ret float %r
}
