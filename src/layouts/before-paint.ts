/** Runs inline before the first paint, so that a saved theme never flashes. The policy allows it by hash. */
export const beforePaintScript = `try{const d=document.documentElement.dataset;if(localStorage.theme)d.theme=localStorage.theme;if(localStorage.hasProgress)d.returning=''}catch{}`;
