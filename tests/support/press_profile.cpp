#include "support/press_profile.h"

#include <lcms2.h>

#include <algorithm>

#include "base/handle.h"

namespace cardlathe::test {

std::string press_profile(double version) {
  const Handle<void, cmsCloseProfile> profile(cmsCreateProfilePlaceholder(nullptr));
  cmsSetProfileVersion(profile.get(), version);
  cmsSetDeviceClass(profile.get(), cmsSigOutputClass);
  cmsSetColorSpace(profile.get(), cmsSigCmykData);
  cmsSetPCS(profile.get(), cmsSigLabData);
  const auto add_table = [&](cmsTagSignature tag, int inputs, int outputs, cmsSAMPLER16 sample) {
    const Handle<cmsPipeline, cmsPipelineFree> table(cmsPipelineAlloc(nullptr, inputs, outputs));
    cmsStage* grid = cmsStageAllocCLut16bit(nullptr, 9, inputs, outputs, nullptr);
    cmsStageSampleCLut16bit(grid, sample, nullptr, 0);
    cmsPipelineInsertStage(table.get(), cmsAT_END, cmsStageAllocToneCurves(nullptr, inputs, nullptr));
    cmsPipelineInsertStage(table.get(), cmsAT_END, grid);
    cmsPipelineInsertStage(table.get(), cmsAT_END, cmsStageAllocToneCurves(nullptr, outputs, nullptr));
    cmsWriteTag(profile.get(), tag, table.get());
  };
  add_table(cmsSigBToA0Tag, 3, 4, [](const cmsUInt16Number* lab, cmsUInt16Number* inks, void*) {
    inks[0] = inks[1] = inks[2] = 0xFFFF - lab[0];
    inks[3] = lab[0] == 0 ? 0xFFFF : 0;
    return 1;
  });
  add_table(cmsSigAToB0Tag, 4, 3, [](const cmsUInt16Number* inks, cmsUInt16Number* lab, void*) {
    lab[0] = 0xFFFF - std::max(inks[0], inks[3]);
    lab[1] = lab[2] = 0x8080;
    return 1;
  });
  cmsUInt32Number size = 0;
  cmsSaveProfileToMem(profile.get(), nullptr, &size);
  std::string bytes(size, '\0');
  cmsSaveProfileToMem(profile.get(), bytes.data(), &size);
  return bytes;
}

}  // namespace cardlathe::test
