// A stand-in for the Matmul API: it notes what the kernel asks for, and the runtime multiplies with plain loops.
#pragma once
#ifndef ASCENDC_CUBE_ONLY
#error "without ASCENDC_CUBE_ONLY, the Matmul object would be a vector core's client"
#endif
#if !defined(HAVE_WORKSPACE) || !defined(HAVE_TILING)
#error "the build does not say that the kernel has a workspace and a tiling"
#endif
#include "standin.h"

struct MatmulShapeParams { uint32_t singleCoreM, singleCoreN, singleCoreK, basicM, basicN, basicK; };
enum class MatmulConfigMode { CONFIG_NORM, CONFIG_MDL };

struct MatmulConfig {
    bool doMultiDataLoad, enUnitFlag, enableKdimReorderLoad = false, intrinsicsCheck = false, enableSetBias = true;
    MatmulShapeParams shape = {};
};
constexpr MatmulConfig CFG_NORM = {false, true}, CFG_MDL = {true, false};

struct MatmulApiStaticTiling : TCubeTiling { MatmulConfig cfg; };

template <MatmulConfigMode mode>
constexpr MatmulConfig GetMMConfig(MatmulShapeParams shape) {
    MatmulConfig config = mode == MatmulConfigMode::CONFIG_MDL ? CFG_MDL : CFG_NORM;
    config.shape = shape;
    return config;
}

namespace AscendC {

template <TPosition, CubeFormat FORMAT, typename TYPE, bool ISTRANS = false>
struct MatmulType {
    using T = TYPE;
    static constexpr bool isNz = FORMAT == CubeFormat::NZ, isTrans = ISTRANS;
};

// As in CANN, the whole matrices' sizes come back as those of one piece. Steps and depths are left at 0.
template <typename A, typename B, typename C, typename Bias>
constexpr MatmulApiStaticTiling GetMatmulApiTiling(const MatmulConfig& config) {
    MatmulApiStaticTiling t = {{}, config};
    t.M = t.singleCoreM = config.shape.singleCoreM, t.N = t.singleCoreN = config.shape.singleCoreN;
    t.Ka = t.Kb = t.singleCoreK = config.shape.singleCoreK;
    t.baseM = config.shape.basicM, t.baseN = config.shape.basicN, t.baseK = config.shape.basicK;
    t.isBias = config.enableSetBias;
    return t;
}

template <typename A, typename B, typename C, typename Bias = C, const auto& CONFIG = CFG_NORM>
class Matmul {
public:
    void Init(const TCubeTiling* tiling, TPipe*) {
        Configure(CONFIG, tiling);
        const TCubeTiling& t = call_.tiling;
        SetOrgShape(t.M, t.N, t.Ka, t.Kb);
        SetTail(t.singleCoreM, t.singleCoreN, t.singleCoreK);
    }
    void SetOrgShape(int m, int n, int ka, int kb, int kc = 0) {
        call_.orgM = m, call_.orgN = n, call_.orgKa = ka, call_.orgKb = kb, call_.orgKc = kc ? kc : n;
    }
    void SetTail(int m, int n, int k) { call_.m = m, call_.n = n, call_.k = k; }
    void SetTensorA(const GlobalTensor<typename A::T>& a, bool isTranspose = false) { call_.a = Of<A>(a, isTranspose); }
    void SetTensorB(const GlobalTensor<typename B::T>& b, bool isTranspose = false) { call_.b = Of<B>(b, isTranspose); }
    void SetBias(const GlobalTensor<typename Bias::T>& bias) { call_.bias = Of<Bias>(bias, false); }
    void SetQuantScalar(uint64_t scale) { call_.hasScale = true, call_.scale = scale; }
    void IterateAll(const GlobalTensor<typename C::T>& c, uint8_t enAtomic = 0) {
        call_.c = Of<C>(c, false), call_.isAtomic = enAtomic;
        standin::Multiply(call_);
    }
    void End() {}

private:
    static standin::Element ElementOf(half*) { return standin::kHalf; }
    static standin::Element ElementOf(bfloat16_t*) { return standin::kBf16; }
    static standin::Element ElementOf(float*) { return standin::kFloat; }
    static standin::Element ElementOf(int8_t*) { return standin::kInt8; }
    static standin::Element ElementOf(int32_t*) { return standin::kInt32; }

    template <typename Type>
    static standin::Operand Of(const GlobalTensor<typename Type::T>& tensor, bool flag) {
        return {tensor.data, tensor.left, ElementOf(tensor.data), Type::isNz, Type::isTrans, flag};
    }
    void Configure(const MatmulConfig& config, const TCubeTiling* tiling) {
        call_.tiling = *tiling, call_.isMdl = config.doMultiDataLoad, call_.unitFlag = config.enUnitFlag;
        call_.reordersK = config.enableKdimReorderLoad, call_.checksIntrinsics = config.intrinsicsCheck;
    }
    void Configure(const MatmulApiStaticTiling& constant, const TCubeTiling*) {
        Configure(constant.cfg, &constant);
        call_.isStatic = true;
    }

    standin::Call call_ = {};
};

}  // namespace AscendC

namespace matmul = AscendC;
#define REGIST_MATMUL_OBJ(pipe, workspace, object, tiling) (static_cast<void>(workspace), object.Init(tiling, pipe))

// A cube core has none.
#pragma GCC poison double
