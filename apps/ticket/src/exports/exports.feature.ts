import type { Feature } from '@frontrow/service';
import { ScanExport } from './scan-export';
import { ScanExportController } from './scan-export.controller';

export const scanExports: Feature = { controllers: [ScanExportController], providers: [ScanExport] };
