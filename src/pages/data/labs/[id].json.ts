import type { APIRoute, GetStaticPaths } from 'astro';
import type { Lab } from '../../../../sandbox/labs/lab.ts';
import { loadLabs } from '../../../content/labs.ts';

export const getStaticPaths: GetStaticPaths = () =>
  loadLabs().map((lab) => ({ params: { id: lab.id }, props: { lab } }));

export const GET: APIRoute<{ lab: Lab }> = ({ props }) => Response.json(props.lab);
