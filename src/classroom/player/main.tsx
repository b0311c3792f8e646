import '../../styles/index.css';
import { createRoot } from 'react-dom/client';
import { Player } from './Player.tsx';
import './player.css';

const host = document.getElementById('player');
if (host) createRoot(host).render(<Player />);
