; DEFINE: %{run} = ptx2ir-opt -S -passes=cpu-simplify-extrema -mtriple=x86_64-linux-gnu %s
; RUN: %{run} -mcpu=x86-64-v3 | FileCheck %s --check-prefixes=CHECK,AVX2
; RUN: %{run} -mcpu=x86-64-v4 | FileCheck %s --check-prefixes=CHECK,AVX512

; Only the sign of a zero in %low can be seen. With AVX-512, each operand is made
; quiet once, and a result already is.
; CHECK-LABEL: @extrema(
; AVX2: %low = call <16 x float> @llvm.minimumnum
; AVX2: %high = call nsz <16 x float> @llvm.maximumnum
; AVX2: %higher = call nsz <16 x float> @llvm.maximumnum
; AVX512-COUNT-3: call {{.*}} @llvm.x86.avx512.mask.range.ps.512({{.*}}, i32 4, {{.*}}, i16 -1, i32 4)
; AVX512-COUNT-2: call {{.*}} @llvm.x86.avx512.mask.range.ps.512({{.*}}, i32 5, {{.*}}, i16 -1, i32 4)
; AVX512-NOT: call
; CHECK: ret
define <16 x i1> @extrema(<16 x float> %x, <16 x float> %y, ptr %p) {
  %low = call <16 x float> @llvm.minimumnum(<16 x float> %x, <16 x float> %y)
  store <16 x float> %low, ptr %p
  %high = call <16 x float> @llvm.maximumnum(<16 x float> %x, <16 x float> %y)
  %higher = call <16 x float> @llvm.maximumnum(<16 x float> %high, <16 x float> %low)
  %is = fcmp olt <16 x float> %higher, %x
  ret <16 x i1> %is
}
