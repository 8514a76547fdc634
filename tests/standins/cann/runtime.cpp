// A stand-in card: memory from malloc, matmuls by plain loops, and a simulated clock with an L2.
//
// STANDIN_CARDS lists the machine's socs. STANDIN_JOURNAL names a file that gets a JSON line for each computed launch.
// Once the program has made an event it is timing, and launches only move the clock.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>

#include "acl/acl.h"
#include "standin.h"

namespace {

using namespace standin;

constexpr double kL2Bytes = 192 << 20, kHbmBytesPerUs = 1e6, kLaunchUs = 20;
constexpr int kElementBytes[] = {2, 2, 4, 1, 4};

std::string soc, lastError;
std::map<const char*, size_t> allocations;
std::unordered_map<void*, double> lastUse;  // a matrix -> all bytes touched until then
bool isTiming = false;
int64_t blockIdx = 0, pieces = 0;
double clockUs = 0, kernelUs = 0, touchedBytes = 0, matrixBytes[3];
void* zeroed = nullptr;
Call last;

void Demand(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "stand-in card, block %ld: %s\n", long(blockIdx), what);
    std::exit(70);
}

bool IsOnCard(const void* pointer, size_t bytes) {
    const char* start = static_cast<const char*>(pointer);
    auto after = allocations.upper_bound(start);
    return after != allocations.begin() && (--after, start + bytes <= after->first + after->second);
}

// A binary float of 16 bits.
double Decoded(uint16_t bits, int fractionBits) {
    const int top = (1 << (15 - fractionBits)) - 1, exponent = bits >> fractionBits & top;
    const int fraction = bits & ((1 << fractionBits) - 1);
    const double size = exponent == top ? (fraction ? NAN : INFINITY)
        : std::ldexp(fraction + (exponent ? 1 << fractionBits : 0), std::max(exponent, 1) - top / 2 - fractionBits);
    return bits >> 15 ? -size : size;
}

uint16_t Encoded(double value, int fractionBits) {
    const int top = (1 << (15 - fractionBits)) - 1;
    if (!std::isfinite(value)) return 0x7FFF;
    const int exponent = value ? std::max(std::ilogb(value) + top / 2, 1) : 1;
    const int steps = std::nearbyint(std::ldexp(std::abs(value), fractionBits + top / 2 - exponent));
    return (value < 0) << 15 | std::min(((exponent - 1) << fractionBits) + steps, top << fractionBits);
}

// A piece of a stored matrix of `height` x `width`.
struct View {
    View(const Operand& operand, int64_t height, int64_t width, int64_t strip)
        : x(operand), height(height), width(width), strip(strip) {
        Demand(x.data && x.left > 0 && IsOnCard(x.data, x.left * kElementBytes[x.element]), "a tensor is not on the card");
        Demand(x.isTransType == x.isTransFlag, "ISTRANS and the run-time flag differ");
    }
    template <typename T>
    T& At(int64_t row, int64_t column) const {
        const int64_t index = x.isNz ? column / strip * strip * height + row * strip + column % strip : row * width + column;
        Demand(index < x.left, "an access is past the end of its matrix");
        return static_cast<T*>(x.data)[index];
    }
    double Get(int64_t row, int64_t column) const {
        if (x.element == kFloat) return At<float>(row, column);
        if (x.element == kInt8) return At<int8_t>(row, column);
        if (x.element == kInt32) return At<int32_t>(row, column);
        return Decoded(At<uint16_t>(row, column), x.element == kHalf ? 10 : 7);
    }
    void Set(int64_t row, int64_t column, double value) const {
        if (x.element == kFloat) At<float>(row, column) = value;
        else if (x.element == kInt8) At<int8_t>(row, column) = std::clamp(std::nearbyint(value), -128.0, 127.0);
        else if (x.element == kInt32) At<int32_t>(row, column) = int64_t(value);
        else At<uint16_t>(row, column) = Encoded(value, x.element == kHalf ? 10 : 7);
    }
    Operand x;
    int64_t height, width, strip;
};

// `count` vectors along K, one after the other.
std::vector<float> Vectors(const View& view, int64_t count, int64_t k, bool areRows) {
    std::vector<float> values(count * k);
    for (int64_t i = 0; i < count; ++i) {
        for (int64_t q = 0; q < k; ++q) values[i * k + q] = areRows ? view.Get(i, q) : view.Get(q, i);
    }
    return values;
}

void Note(uint32_t blocks) {
    const char* path = std::getenv("STANDIN_JOURNAL");
    if (!path) return;
    std::FILE* file = std::fopen(path, "a");
    std::fprintf(file, R"({"soc": "%s", "blocks": %u, "pieces": %ld, "mdl": %d, "static_tiling": %d, "unit_flag": %d, )"
                 R"("k_stagger": %d, "intrinsics_check": %d, "warm_us": %.3f, "words": [)", soc.c_str(), blocks, long(pieces),
                 last.isMdl, last.isStatic, last.unitFlag, last.reordersK, last.checksIntrinsics, kLaunchUs + kernelUs);
    for (int word = 0; word < 50; ++word) {
        std::fprintf(file, "%d%s", reinterpret_cast<const int32_t*>(&last.tiling)[word], word < 49 ? ", " : "]}\n");
    }
    std::fclose(file);
}

}  // namespace

uint8_t* GetSysWorkSpacePtr() { return nullptr; }
int64_t AscendC::GetBlockIdx() { return blockIdx; }

void standin::Multiply(const Call& call) {
    const TCubeTiling& t = call.tiling;
    const bool transA = call.a.isTransType, transB = call.b.isTransType;
    const int64_t c0 = 32 / kElementBytes[call.a.element], m = call.m, n = call.n, k = call.k;
    const View a(call.a, transA ? call.orgKa : call.orgM, transA ? call.orgM : call.orgKa, c0);
    const View b(call.b, transB ? call.orgN : call.orgKb, transB ? call.orgKb : call.orgN, c0);
    const View c(call.c, call.orgM, call.orgKc, call.c.element == kInt8 ? 32 : 16);
    const bool isQuantised = call.c.element == kInt8 || (call.a.element == kInt8 && call.c.element == kHalf);
    Demand(std::min({m, n, k}) > 0 && m <= t.singleCoreM && n <= t.singleCoreN && k <= t.singleCoreK, "a bad tail");
    Demand(std::min({t.depthA1, t.depthB1, t.stepM, t.stepN, t.stepKa, t.stepKb, t.dbL0C}) > 0, "an incomplete tiling");
    Demand(call.hasScale == isQuantised, "a scale goes with a quantised C, and only with that");
    Demand(!call.bias.data || (t.isBias && !call.isAtomic), "there is no room for a bias");
    Demand(!call.bias.data || call.bias.element == (call.a.element == kInt8 ? kInt32 : kFloat), "the bias has a wrong type");
    for (const View* input : {&a, &b}) {
        Demand(input->x.isNz || input->width <= 65535 || call.checksIntrinsics, "a row is too long for one copy");
    }
    float scale = 1;
    if (call.hasScale) std::memcpy(&scale, &call.scale, sizeof(scale));

    const std::vector<float> rows = Vectors(a, m, k, !transA), columns = Vectors(b, n, k, transB);
    const std::vector<float> bias = call.bias.data ? Vectors(View(call.bias, 1, n, 1), 1, n, true) : std::vector<float>(n);
    for (int64_t i = 0; i < m; ++i) {
        for (int64_t j = 0; j < n; ++j) {
            float sum = bias[j];
#pragma omp simd reduction(+ : sum)
            for (int64_t q = 0; q < k; ++q) sum += rows[i * k + q] * columns[j * k + q];
            c.Set(i, j, double(sum) * scale + (call.isAtomic ? c.Get(i, j) : 0));
        }
    }

    // Each multiply has a cost of its own, and loads and computes a whole block, at rates that no chip falls short of.
    const double multiplies = std::ceil(1.0 * m / t.baseM) * std::ceil(1.0 * n / t.baseN) * std::ceil(1.0 * k / t.baseK);
    const double cycles = 100 + 1.0 * t.baseK * (t.baseM * t.baseN / 1024.0 + (t.baseM + t.baseN) / 64.0);
    kernelUs = std::max(kernelUs, multiplies * cycles / 1500);
    matrixBytes[0] = call.orgM * call.orgKa * kElementBytes[call.a.element];
    matrixBytes[1] = call.orgN * call.orgKb * kElementBytes[call.b.element];
    matrixBytes[2] = call.orgM * call.orgKc * kElementBytes[call.c.element];
    last = call, ++pieces;
}

uint32_t standin::Launch(uint32_t blocks, void* stream, void (*kernel)(void**), void** arguments, int count) {
    void* matrices[] = {arguments[0], arguments[1], arguments[count - 3]};
    Demand(stream && IsOnCard(arguments[count - 2], 16 << 20), "a launch lacks its stream or its workspace");
    if (isTiming) {
        Demand(!last.isAtomic || zeroed == matrices[2], "a timed launch adds to a C that was not zeroed");
    } else {
        for (blockIdx = 0; blockIdx < blocks; ++blockIdx) kernel(arguments);
        Note(blocks);
    }
    zeroed = nullptr;
    clockUs += kLaunchUs + kernelUs;
    for (int index = 0; index < 3; ++index) {
        Demand(IsOnCard(matrices[index], matrixBytes[index]), "a matrix is not on the card");
        const auto [use, isNew] = lastUse.try_emplace(matrices[index]);
        if (isNew || touchedBytes - use->second > kL2Bytes) clockUs += matrixBytes[index] / kHbmBytesPerUs;
        use->second = touchedBytes += matrixBytes[index];
    }
    return 0;
}

aclError aclInit(const char*) { return 0; }

aclError aclrtSetDevice(int32_t device) {
    const char *cards = std::getenv("STANDIN_CARDS"), *visible = std::getenv("ASCEND_RT_VISIBLE_DEVICES");
    std::istringstream names(cards ? cards : "");
    for (int skipped = device + (visible ? std::atoi(visible) : 0); skipped >= 0; --skipped) {
        if (!(names >> soc)) return lastError = "no such device", 107001;
    }
    return 0;
}

aclError aclrtMalloc(void** pointer, size_t bytes, aclrtMemMallocPolicy) {
    if (soc.empty() || !bytes || !(*pointer = std::malloc(bytes))) return 207001;
    std::memset(*pointer, 0xA5, std::min<size_t>(bytes, 1 << 20));  // as a card's memory, it is not clean
    allocations[static_cast<char*>(*pointer)] = bytes;
    return 0;
}

aclError aclrtFree(void* pointer) {
    Demand(allocations.erase(static_cast<char*>(pointer)), "a pointer that is not allocated was freed");
    return std::free(pointer), 0;
}

aclError aclrtMemcpy(void* to, size_t room, const void* from, size_t bytes, aclrtMemcpyKind kind) {
    const bool toCard = kind != ACL_MEMCPY_DEVICE_TO_HOST, fromCard = kind != ACL_MEMCPY_HOST_TO_DEVICE;
    if (bytes > room || IsOnCard(to, room) != toCard || IsOnCard(from, bytes) != fromCard) return 107000;
    if (!(toCard && fromCard)) std::memcpy(to, from, bytes);  // copies on the card are only timed
    return 0;
}

aclError aclrtMemset(void* to, size_t room, int32_t value, size_t bytes) {
    if (bytes > room || !IsOnCard(to, room)) return 107000;
    if (!isTiming) std::memset(to, value, bytes);
    zeroed = value ? nullptr : to;
    return 0;
}

aclError aclrtMemsetAsync(void* to, size_t room, int32_t value, size_t bytes, aclrtStream) {
    return aclrtMemset(to, room, value, bytes);
}

aclError aclrtCreateStream(aclrtStream* stream) { return *stream = &clockUs, 0; }
aclError aclrtSynchronizeStream(aclrtStream) { return 0; }
aclError aclrtCreateEvent(aclrtEvent* event) { return isTiming = true, *event = new double, 0; }
aclError aclrtRecordEvent(aclrtEvent event, aclrtStream) { return *static_cast<double*>(event) = clockUs, 0; }
aclError aclrtEventElapsedTime(float* milliseconds, aclrtEvent start, aclrtEvent end) {
    return *milliseconds = (*static_cast<double*>(end) - *static_cast<double*>(start)) / 1000, 0;
}
aclError aclrtDestroyEvent(aclrtEvent event) { return delete static_cast<double*>(event), 0; }
aclError aclrtDestroyStream(aclrtStream) { return 0; }
aclError aclrtResetDevice(int32_t) { return allocations.empty() ? 0 : 107002; }
aclError aclFinalize() { return 0; }
const char* aclrtGetSocName() { return soc.c_str(); }
const char* aclGetRecentErrMsg() { return lastError.empty() ? nullptr : lastError.c_str(); }
