title: Crop research digests
kind: research
text: >-
  Greenfold Agronomy advises growers' co-operatives on seed varieties, pests and soil. Its research system
  uses a Claude coordinator with subagents that search the literature, read field-trial reports, query
  weather and soil databases, and combine the results into a cited digest. Many of the sources are small
  public services that are slow at busy times, and a few need a paid licence. Agronomists use the digests to
  recommend what to plant, so they need to know how complete the evidence is. The system runs several
  hundred digests a week with nobody watching. You are responsible for its tools and for how work is divided
  among the agents.
