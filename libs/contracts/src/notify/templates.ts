import { Nested, OneOf, Text } from '../fields';
import { routesOf } from '../route';
import { languages, Prose, Words, type Language } from '../words';
import { ways, type Way } from './dispatches';

const route = routesOf('notify');

export class Template {
  @OneOf(ways) way!: Way;
  @OneOf(languages) language!: Language;
  @Text({ pattern: /^[\w-]{1,80}$/, doc: 'What the provider calls the approved template.' }) code!: string;
  @Text({
    list: { max: 10 },
    pattern: /^\w{1,40}$/,
    doc: "WeChat's name for each of the kind's parameters, in their order. Empty for SMS.",
  })
  keywords!: string[];
}

export class TemplateChoice {
  @Nested(Template, { list: { max: ways.length * languages.length } }) templates!: Template[];
}

export class NoticeKindView extends TemplateChoice {
  @Text() kind!: string;
  @Nested(Words) title!: Words;
  @Nested(Prose, { doc: 'The text to submit for approval.' }) text!: Prose;
  @Text({ list: true }) params!: string[];
  @OneOf(ways, { list: true }) ways!: Way[];
}

export class NoticeKindList {
  @Nested(NoticeKindView, { list: true }) items!: NoticeKindView[];
  @OneOf(ways, { list: true, doc: 'The providers that this installation has keys for.' }) connected!: Way[];
  @OneOf(ways, { list: true, doc: 'Those that need no template, as in the sandbox.' }) lenient!: Way[];
}

export const listNoticeKinds = route({
  method: 'GET',
  path: '/api/admin/notice-kinds',
  summary: 'List the kinds of notice, with their texts and approved templates',
  access: ['operator', 'support'],
  reply: NoticeKindList,
});

export const chooseTemplates = route({
  method: 'PUT',
  path: '/api/admin/notice-kinds/:kind/templates',
  summary: 'Replace the approved templates of a kind of notice',
  access: ['operator'],
  body: TemplateChoice,
});
