import { type ReactElement, useState } from 'react';
import type { LessonPart } from '../assignment/materials.ts';
import { lessonFile } from '../scorm/layout.ts';

/** The package's own copy of a lesson, as tall as its text so that the page has one scroll bar. */
export function LessonFrame({ part }: { part: LessonPart }): ReactElement {
  const [height, setHeight] = useState<number>();

  function follow(page: HTMLElement | undefined): void {
    if (page) new ResizeObserver(() => setHeight(page.offsetHeight + 1)).observe(page);
  }

  return (
    <iframe
      className="player-lesson"
      title={part.title}
      src={lessonFile(part.id)}
      style={{ height }}
      onLoad={({ currentTarget }) => follow(currentTarget.contentDocument?.documentElement)}
    />
  );
}
