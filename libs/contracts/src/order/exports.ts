import { exportRoutesOf } from '../exports';

export const { read: readOrderExport, download: downloadOrderExport } = exportRoutesOf('order');
