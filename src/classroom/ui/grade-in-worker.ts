import { runJob } from '../../workbench/engine/client.ts';
import type { GradeLab } from '../work/lab-credit.ts';

export const gradeInWorker: GradeLab = (lab, workspace) => runJob('grade', { lab, workspace });
