import type { TreeNode } from './document-tree';

const SCHEMA_PREFIX = /^https?:\/\/schema\.org\//;
const ABOUT_THE_SITE =
  /^(Auto(Dealer|Repair|motiveBusiness)|LocalBusiness|Organization|Person|Web(Site|Page)|BreadcrumbList|ImageObject|FAQPage)$/;

/** "https://schema.org/InStock" as "InStock". */
export function plainTerm(text: string): string {
  if (!SCHEMA_PREFIX.test(text)) return text;
  return text.replace(SCHEMA_PREFIX, '').replace(/WheelDriveConfiguration$/, '-wheel drive');
}

/** A schema.org graph lists the dealership and its pages among the vehicles. */
export function isAboutTheSite({ children }: TreeNode): boolean {
  return children.some(({ name, text }) => name === '@type' && ABOUT_THE_SITE.test(text));
}
