import After from './blocks/After.astro';
import Before from './blocks/Before.astro';
import Cite from './blocks/Cite.astro';
import Frames from './blocks/Frames.astro';
import Myth from './blocks/Myth.astro';
import Sample from './blocks/Sample.astro';
import Table from './blocks/Table.astro';
import Tempting from './blocks/Tempting.astro';
import Bars from './diagrams/Bars.astro';
import Flow from './diagrams/Flow.astro';
import Sequence from './diagrams/Sequence.astro';
import Tree from './diagrams/Tree.astro';
import Experiment from './experiment/Experiment.astro';
import './blocks/blocks.css';
import './diagrams/diagrams.css';

/** What a lesson may use without importing it. */
export const mdxComponents = {
  After,
  Bars,
  Before,
  Cite,
  Experiment,
  Flow,
  Frames,
  Myth,
  Sample,
  Sequence,
  Tempting,
  Tree,
  table: Table,
};
