import { toTerms } from '@hardwon/terms';

/** Words of any conversation about any work. That they recur says nothing of what a user wants. */
export const FILLER: ReadonlySet<string> = new Set(
  toTerms(`
    ok okay yes yeah yep nope nice great good cool fine please pls plz thanks thank sorry hi hey hmm hmmm
    let lets now again still already actually maybe really well even ever yet once always never first next last
    all any some each every other another same new old more most less much many few both one two only
    up down out off over back after before while since until about around through without instead
    go going went get got give make made take keep put say said see seem look think thought feel know mean meant
    want need like try use using work working done continue resume proceed start stop wait help tell show find
    add update change fix create remove check ensure sure perform run implement apply set handle figure mention
    thing something anything everything nothing stuff way time note question idea sense right wrong current
    file code issue problem error dont im ive cant thats theres whats its md etc based able possible
    added following include provide necessary relevant specific details
  `),
);
