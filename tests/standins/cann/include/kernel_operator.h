// A stand-in for CANN's header, so that g++ can compile a kernel and run it on the CPU. It is not CANN's text.
#pragma once
#include <stdint.h>

#define __global__
#define __aicore__
#define __gm__
#define GM_ADDR __gm__ uint8_t*
enum KernelMetaType { KERNEL_TYPE_AIC_ONLY };
#define KERNEL_TASK_TYPE_DEFAULT(type) static_cast<void>(type)

struct half { uint16_t bits; };
struct bfloat16_t { uint16_t bits; };
enum class CubeFormat { ND, NZ };

struct TCubeTiling {
    int32_t usedCoreNum, M, N, Ka, Kb, singleCoreM, singleCoreN, singleCoreK, baseM, baseN, baseK, depthA1, depthB1;
    int32_t stepM, stepN, isBias, transLength, iterateOrder, shareMode, shareL1Size, shareL0CSize, shareUbSize;
    int32_t batchM, batchN, singleBatchM, singleBatchN, stepKa, stepKb, depthAL1CacheUB, depthBL1CacheUB;
    int32_t dbL0A, dbL0B, dbL0C, layouts[15], BatchNum, mxTypePara;
};
static_assert(sizeof(TCubeTiling) == 200);

uint8_t* GetSysWorkSpacePtr();

namespace AscendC {

enum class TPosition { GM };
struct TPipe {};
int64_t GetBlockIdx();

template <typename T>
struct GlobalTensor {
    void SetGlobalBuffer(T* start, uint64_t elements) { data = start, left = elements; }
    GlobalTensor operator[](uint64_t offset) const { return {data + offset, left - int64_t(offset)}; }

    T* data = nullptr;
    int64_t left = 0;  // elements
};

}  // namespace AscendC
