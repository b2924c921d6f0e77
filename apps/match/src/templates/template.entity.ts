import type { TemplateInput } from '@frontrow/contracts/match';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('show_templates')
export class TemplateRow {
  @PrimaryColumn('char') id!: string;
  @Column('simple-json') content!: TemplateInput;
}
