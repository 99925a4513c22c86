CUDA_HOME ?= /usr/local/cuda

blur-by-make: blur.o
	$(CXX) $^ -L$(CUDA_HOME)/lib64 -lcudart -o $@

blur.o: blur.cu
	$(CUDA_HOME)/bin/nvcc -c $< -o $@
