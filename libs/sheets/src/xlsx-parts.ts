const schemas = 'http://schemas.openxmlformats.org';
const relation = `${schemas}/officeDocument/2006/relationships`;
const mediaType = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

export const mainNamespace = `${schemas}/spreadsheetml/2006/main`;
export const sheetPath = 'xl/worksheets/sheet1.xml';

/** Places in `cellXfs` below. */
export const styles = { text: 1, heading: 2, money: 3, time: 4 };

/** Everything in a workbook of one sheet, but for that sheet. */
export const fixedParts = {
  '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/>
    <Override PartName="/xl/workbook.xml" ContentType="${mediaType}.sheet.main+xml"/>
    <Override PartName="/xl/styles.xml" ContentType="${mediaType}.styles+xml"/>
    <Override PartName="/${sheetPath}" ContentType="${mediaType}.worksheet+xml"/>
  </Types>`,
  '_rels/.rels': `<Relationships xmlns="${schemas}/package/2006/relationships">
    <Relationship Id="rId1" Type="${relation}/officeDocument" Target="xl/workbook.xml"/>
  </Relationships>`,
  'xl/workbook.xml': `<workbook xmlns="${mainNamespace}" xmlns:r="${relation}">
    <bookViews><workbookView/></bookViews>
    <sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets>
  </workbook>`,
  'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${schemas}/package/2006/relationships">
    <Relationship Id="rId1" Type="${relation}/worksheet" Target="worksheets/sheet1.xml"/>
    <Relationship Id="rId2" Type="${relation}/styles" Target="styles.xml"/>
  </Relationships>`,
  'xl/styles.xml': `<styleSheet xmlns="${mainNamespace}">
    <numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd\\ hh:mm:ss"/></numFmts>
    <fonts count="2">
      <font><sz val="11"/><name val="Calibri"/></font>
      <font><b/><sz val="11"/><name val="Calibri"/></font>
    </fonts>
    <fills count="2">
      <fill><patternFill patternType="none"/></fill>
      <fill><patternFill patternType="gray125"/></fill>
    </fills>
    <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
    <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
    <cellXfs count="5">
      <xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
      <xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
      <xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>
      <xf numFmtId="4" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
      <xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
    </cellXfs>
    <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
  </styleSheet>`,
};
