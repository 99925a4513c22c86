; Each rule of neutral IR, broken once. As input, it is refused at its line.
; RUN: %exits 1 ptx2ir %s 2>&1 | FileCheck %s --implicit-check-not=error:
; RUN: %exits 1 ptx2ir-opt -disable-output -passes=verify-neutral %s 2>&1 | FileCheck %s --check-prefix=PASS
; PASS:      error: not neutral IR: a variable is in the global, shared or constant space
; PASS-NEXT: @generic
target datalayout = "e-p3:32:32-p4:32:32-p5:32:32-p7:32:32-p101:32:32-i64:64-i128:128-n16:32:64-A5-G1"

; CHECK: not-neutral.ll:[[#@LINE+1]]:1: error: not neutral IR: a variable is in the global, shared or constant space
@generic = global i32 0
; CHECK: :[[#@LINE+1]]:1: error: {{.*}} only dynamic shared memory lacks a definition
@missing = external addrspace(1) global i32
; CHECK: :[[#@LINE+1]]:1: error: {{.*}} a shared variable is undefined bytes
@zeroed = internal addrspace(3) global i32 0
; CHECK: :[[#@LINE+1]]:1: error: {{.*}} a variable fits in its space
@huge = internal addrspace(3) global [4294967296 x i8] undef
; CHECK: :[[#@LINE+1]]:1: error: {{.*}} an initializer is data or an address
@table = addrspace(1) global [1 x ptr] [ptr @floats]

; CHECK: :[[#@LINE+1]]:1: error: {{.*}} a kernel's parameter is 'ptr addrspace(101) byref
define void @by_value(i32 %n) "ptx.kernel" {
  ret void
}

; CHECK: :[[#@LINE+1]]:1: error: {{.*}} a kernel's launch bounds are numbers
define void @bounds() "ptx.kernel" "ptx.maxnreg"="many" {
  ret void
}

; CHECK: :[[#@LINE+1]]:1: error: {{.*}} a function takes and returns only integers
define internal void @floats(float %x) {
  ret void
}

; CHECK: :[[#@LINE+1]]:1: error: {{.*}} a warp routine has no branches
define internal void @ptx.routine.branches() {
  br label %next
next:
  ret void
}

define internal void @instructions(i32 %n) {
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} an alloca is of data, and is in the local space
  %variable = alloca i32, addrspace(0)
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} an atomic sum of floats is not on a generic pointer
  %sum = atomicrmw fadd ptr %variable, float 1.0 monotonic
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} an atomicrmw is on an integer
  %most = atomicrmw fmax ptr %variable, float 1.0 monotonic
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} a scope is "block", "cluster", "device" or the system's
  fence syncscope("agent") acquire
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} a value is a pointer of a known space, or is made of numbers
  %pointers = load <2 x ptr>, ptr %variable
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} an operand is data, a variable or a function
  call void asm "", ""()
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} this is not the signature of 'ptx.tid.x'
  %tid = call i64 @ptx.tid.x()
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} an operand that must be constant is not
  %any = call i32 @ptx.envreg(i32 %n)
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} there are 32 of '%envreg'
  %past = call i32 @ptx.envreg(i32 32)
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} there are 7 tables, and a row has 2 words
  %table = call i32 @ptx.approx.table(i32 7, i32 0, i32 %n)
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} there are 7 tables, and a row has 2 words
  %word = call i32 @ptx.approx.table(i32 0, i32 2, i32 %n)
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} 'unreachable' follows an exit
  call void @ptx.exit()
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} there is no 'indirectbr'
  indirectbr ptr %variable, []
}

define internal void @arithmetic(i16 %bits) {
  %bfloat = bitcast i16 %bits to bfloat
  %half = bitcast i16 %bits to half
  %double = fpext half %half to double
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} arithmetic on bfloats is a native
  %sum = fadd bfloat %bfloat, %bfloat
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} arithmetic on bfloats is a native
  %wide = fpext bfloat %bfloat to float
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} an 'fma' of halves
  %fused = call half @llvm.fma.f16(half %half, half %half, half %half)
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} rounding a double to a half
  %narrow = fptrunc double %double to half
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} converted to and from at most 64 bits
  %long = fptosi double %double to i128
; CHECK: :[[#@LINE+1]]:3: error: {{.*}} there is no 'frem'
  %rest = frem double %double, 3.0
  %sine = call double @llvm.sin.f64(double %double)
  ret void
}

declare i64 @ptx.tid.x()
declare i32 @ptx.approx.table(i32, i32, i32)
declare i32 @ptx.envreg(i32)
declare void @ptx.exit()
; CHECK: :[[#@LINE+1]]:1: error: {{.*}} 'puts' is not defined, and is no primitive
declare i32 @puts(ptr)
; CHECK: :[[#@LINE+1]]:1: error: {{.*}} 'llvm.nvvm.read.ptx.sreg.tid.x' is not defined
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
; CHECK: :[[#@LINE+1]]:1: error: {{.*}} 'llvm.sin.f64' is not defined, and is no primitive or portable intrinsic
declare double @llvm.sin.f64(double)
