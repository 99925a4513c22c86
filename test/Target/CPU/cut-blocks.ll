; A block with very many accesses is cut, in a way that LLVM doesn't undo.
; RUN: ptx2ir-opt -S -passes=cpu-cut-blocks,simplifycfg %s | FileCheck %s

; Each of these vectors fills 256 registers.
; CHECK-LABEL: @long(
; CHECK-NEXT:    alloca
; CHECK-COUNT-5: callbr void asm "", ""()
; CHECK-NOT:     callbr
define void @long(ptr %p, <2048 x i32> %v) {
  %slot = alloca i32
  store volatile <2048 x i32> %v, ptr %p
  store volatile <2048 x i32> %v, ptr %p
  store volatile <2048 x i32> %v, ptr %p
  store volatile <2048 x i32> %v, ptr %p
  store volatile <2048 x i32> %v, ptr %p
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
