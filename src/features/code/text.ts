import { useMemo } from "react";
import { withCode, type CodeCatalog } from "../../i18n/code";
import { useCatalog } from "../../store/text";

export function useCodeCatalog(): CodeCatalog {
  const catalog = useCatalog();
  return useMemo(() => withCode(catalog), [catalog]);
}

export const useCodeText = (): CodeCatalog["code"] => useCodeCatalog().code;
