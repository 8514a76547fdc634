// A stand-in for the part of CANN's runtime that a host program calls.
#pragma once
#include <stddef.h>
#include <stdint.h>

typedef int aclError;
typedef void* aclrtStream;
typedef void* aclrtEvent;
enum aclrtMemMallocPolicy { ACL_MEM_MALLOC_HUGE_FIRST };
enum aclrtMemcpyKind { ACL_MEMCPY_HOST_TO_DEVICE = 1, ACL_MEMCPY_DEVICE_TO_HOST, ACL_MEMCPY_DEVICE_TO_DEVICE };

extern "C" {
aclError aclInit(const char* config);
aclError aclrtSetDevice(int32_t device);
aclError aclrtCreateStream(aclrtStream* stream);
aclError aclrtMalloc(void** pointer, size_t bytes, aclrtMemMallocPolicy policy);
aclError aclrtFree(void* pointer);
aclError aclrtMemcpy(void* to, size_t room, const void* from, size_t bytes, aclrtMemcpyKind kind);
aclError aclrtMemset(void* to, size_t room, int32_t value, size_t bytes);
aclError aclrtMemsetAsync(void* to, size_t room, int32_t value, size_t bytes, aclrtStream stream);
aclError aclrtSynchronizeStream(aclrtStream stream);
aclError aclrtCreateEvent(aclrtEvent* event);
aclError aclrtRecordEvent(aclrtEvent event, aclrtStream stream);
aclError aclrtEventElapsedTime(float* milliseconds, aclrtEvent start, aclrtEvent end);
aclError aclrtDestroyEvent(aclrtEvent event);
aclError aclrtDestroyStream(aclrtStream stream);
aclError aclrtResetDevice(int32_t device);
aclError aclFinalize();
const char* aclrtGetSocName();
const char* aclGetRecentErrMsg();
}
