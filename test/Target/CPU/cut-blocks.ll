; A long block is cut, in a way that LLVM doesn't undo.
; RUN: ptx2ir-opt -S -passes='cpu-cut-blocks,default<O2>' %s | FileCheck %s

; Each of these vectors fills 256 registers.
; CHECK-LABEL: @long(
; CHECK-NEXT:    alloca
; CHECK:         mul
; CHECK:         callbr void asm "", ""()
; CHECK:         lshr
; CHECK:         callbr
; CHECK:         xor
; CHECK:         callbr
; CHECK:         mul
; CHECK:         callbr
; CHECK:         store
define void @long(ptr %p, <2048 x i32> %v) {
  %slot = alloca i32
  %a = mul <2048 x i32> %v, %v
  %b = lshr <2048 x i32> %a, splat (i32 3)
  %c = xor <2048 x i32> %b, %v
  %d = mul <2048 x i32> %c, %v
  store volatile <2048 x i32> %d, ptr %p
  store volatile i32 0, ptr %slot
  ret void
}

; CHECK-LABEL: @short(
; CHECK-NOT:     callbr
define void @short(ptr %p, <2048 x i32> %v) {
  store volatile <2048 x i32> %v, ptr %p
  store volatile <2048 x i32> %v, ptr %p
  ret void
}
