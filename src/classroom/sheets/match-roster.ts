import { groupBy } from '../../../sandbox/group-by.ts';
import { quote } from '../../../sandbox/tools/wording.ts';
import type { Flag } from '../grading/flags.ts';
import { idKey, nameKey, nameWords } from '../identity.ts';
import type { Person, Roster } from './roster.ts';

export interface Claim {
  name: string;
  id: string;
  /** The roster id that the instructor chose for them. */
  chosenId?: string;
}

export interface Match {
  person?: Person;
  flag?: Flag;
}

function flagFor(claim: Claim, person: Person | undefined): Flag | undefined {
  if (!person) {
    return {
      kind: 'unmatched',
      text: 'No single free place on the roster has their id or name, so LMS gradebooks leave them out.',
    };
  }
  if (claim.chosenId !== undefined || !person.id) return undefined;
  if (!person.ids.map(idKey).includes(idKey(claim.id))) {
    return {
      kind: 'check-match',
      text: `Matched by name. They gave the id ${quote(claim.id)}, and the roster has ${quote(person.id)}.`,
    };
  }
  const listed = nameWords(person.name);
  if (listed.length === 0 || nameWords(claim.name).some((word) => listed.includes(word))) return undefined;
  return { kind: 'check-match', text: `The roster gives their id to ${quote(person.name)}.` };
}

/** Gives each person to one learner at most, on the strongest evidence first. A tie is left to the instructor. */
export function matchRoster(roster: Roster | undefined, claims: Claim[]): Match[] {
  if (!roster) return [];
  const idsOf = ({ ids }: Person): string[] => [...new Set(ids.map(idKey))];
  const rounds: [ofClaim: (claim: Claim) => string, ofPerson: (person: Person) => string[]][] = [
    [({ chosenId }) => chosenId ?? '', ({ id }) => [id]],
    [
      ({ id, name }) => `${idKey(id)} ${nameKey(name)}`,
      (person) => idsOf(person).map((id) => `${id} ${nameKey(person.name)}`),
    ],
    // A whole name goes before an id that disagrees with it: one wrong digit is the likelier slip.
    [({ name }) => nameKey(name), ({ name }) => [nameKey(name)]],
    [({ id }) => idKey(id), idsOf],
  ];
  const matched = new Map<Claim, Person>();
  const free = new Set(roster.people);
  for (const [ofClaim, ofPerson] of rounds) {
    const places = groupBy(
      [...free].flatMap((person) => ofPerson(person).map((clue) => ({ clue, person }))),
      ({ clue }) => clue,
    );
    const waiting = groupBy(
      claims.filter((claim) => !matched.has(claim)),
      ofClaim,
    );
    for (const [clue, [claim, rival]] of waiting) {
      const [place, otherPlace] = places.get(clue) ?? [];
      if (clue && claim && place && !rival && !otherPlace && free.delete(place.person))
        matched.set(claim, place.person);
    }
  }
  return claims.map((claim) => ({ person: matched.get(claim), flag: flagFor(claim, matched.get(claim)) }));
}
