import type { SafeHtml } from '../../content/markdown.ts';

export interface ShownOption {
  id: string;
  text: SafeHtml;
  correct: boolean;
  why: SafeHtml;
}

export interface ShownQuestion {
  id: string;
  task: string;
  frame: 'exam' | 'today';
  family?: string;
  scenario?: { title: string; text: SafeHtml };
  stem: SafeHtml;
  options: ShownOption[];
  today?: SafeHtml;
  pivot?: SafeHtml;
  siblings: { href: string; pivot: SafeHtml }[];
  links: { label: string; href: string }[];
}
