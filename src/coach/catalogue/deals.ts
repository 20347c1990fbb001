export const PACKED_DEALS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  classic: {
    easy: 'h9hkCMDCFCNKBHRDBCGFCCEEEMGBFIIEBI',
    normal: 'h9hkHEBJBDDFBJNGLDIEGLHPBBGCBGBBCB',
    hard: 'h9hkKDCFHCDFBDDBNCJBMILIBDFDBBKHDQ',
  },
  'any-suit': {
    easy: 'h9hkHCCBDCDBCFBCHCGBGBDBBCBHGDDBEF',
    normal: 'h9hkCBCBHBEEEBGGEBBDBGBEDBDECEDDFC',
    hard: 'h9hkBDECJFBFCCBBBEBIBBNBCCCCCDFBCC',
  },
  traditional: {
    easy: 'h9hkCMDCFCNKBHRDBCGFCCEEEMGBFIIEBI',
    normal: 'h9hkHEBJBDDFBJNGLDIEGLHPBBGCBGBBCB',
    hard: 'h9hkKDCFHCDFBDDBNCJBMILIBDFDBBKHDQ',
  },
};
