# `make run` builds and runs add.cu. The nvcc of cudawiz's exports knows your compiler and GPU.

NVCC ?= nvcc
NVCCFLAGS ?= -O2

add: add.cu
	$(NVCC) $(NVCCFLAGS) -o $@ $<

run: add
	./add

clean:
	rm -f add

.PHONY: run clean
