# Fails unless each PTX file gives NVPTX the same special instructions by way of
# neutral IR as it does directly. Lists them.
set -e

natives() {
  ptx2ir --target nvptx64-nvidia-cuda --emit asm "$1" -o out.ptx
  grep -oE '\b((w?g?mma|ldmatrix|stmatrix|cp|mbarrier|tcgen05|shfl|cvt|atom|red)\.|[a-z0-9]+\.approx)[A-Za-z0-9_.:]+' out.ptx | sort | uniq -c
}

for file; do
  natives "$file" >direct
  ptx2ir --emit neutral "$file" -o neutral.bc
  ptx2ir-opt --passes=instsimplify neutral.bc -o simpler.bc
  natives simpler.bc | diff direct -
  echo "$file $(tr -s ' \n' ' ' <direct)"
done
