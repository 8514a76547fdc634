// What the stand-in headers hand to the stand-in runtime.
#pragma once
#include "kernel_operator.h"

namespace standin {

enum Element { kHalf, kBf16, kFloat, kInt8, kInt32 };

struct Operand {
    void* data;
    int64_t left;
    Element element;
    bool isNz, isTransType, isTransFlag;
};

struct Call {
    TCubeTiling tiling;
    Operand a, b, c, bias;
    int64_t m, n, k, orgM, orgN, orgKa, orgKb, orgKc;
    bool isMdl, isStatic, unitFlag, reordersK, checksIntrinsics, hasScale, isAtomic;
    uint64_t scale;
};

void Multiply(const Call& call);
uint32_t Launch(uint32_t blocks, void* stream, void (*kernel)(void**), void** arguments, int count);

}  // namespace standin
