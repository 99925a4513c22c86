; A workaround can go once LLVM no longer fails without it.
; RUN: split-file %s %t
; DEFINE: %{worked-round} = ptx2ir-opt -S -passes=amdgpu-work-round-codegen

; hideChangedSign()
; RUN: opt -O2 -mcpu=gfx942 %t/pairs.ll | env LLVM_DISABLE_SYMBOLIZATION=1 not --crash llc -mcpu=gfx942 -o /dev/null
; RUN: %{worked-round} %t/pairs.ll | opt -O2 -mcpu=gfx942 | llc -mcpu=gfx942 -o /dev/null

; hideComplement()
; RUN: not llc -mcpu=gfx900 %t/xnor.ll -o /dev/null 2>&1 | FileCheck %s
; RUN: %{worked-round} %t/xnor.ll | llc -mcpu=gfx900 -o /dev/null
; CHECK: Operand has incorrect register class

;--- pairs.ll
target triple = "amdgcn-amd-amdhsa"
define void @pairs(ptr addrspace(1) %first, float %x) {
  %second = getelementptr float, ptr addrspace(1) %first, i64 1
  %a = load float, ptr addrspace(1) %first, align 8
  %b = load float, ptr addrspace(1) %second
  %a.sum = fadd float %a, 3.0
  %b.sum = fadd float %b, 3.0
  %a.bits = bitcast float %a.sum to i32
  %b.bits = bitcast float %b.sum to i32
  %a.high = and i32 %a.bits, -65536
  %b.high = and i32 %b.bits, -65536
  %a.flipped = xor i32 %a.high, u0x80000000
  %b.flipped = xor i32 %b.high, u0x80000000
  %a.nan = fcmp uno float %a.sum, 0.0
  %b.nan = fcmp uno float %b.sum, 0.0
  %a.new = select i1 %a.nan, i32 -65536, i32 %a.flipped
  %b.new = select i1 %b.nan, i32 -65536, i32 %b.flipped
  store i32 %a.new, ptr addrspace(1) %first, align 8
  store i32 %b.new, ptr addrspace(1) %second
  ret void
}

;--- xnor.ll
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @xnor(ptr addrspace(1) %at) {
  %a = load volatile i64, ptr addrspace(1) %at
  %b = load volatile i64, ptr addrspace(1) %at
  %differs = xor i64 %a, %b
  %same = xor i64 %differs, -1
  store i64 %same, ptr addrspace(1) %at
  ret void
}
