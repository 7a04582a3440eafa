/**
 * The outlines of towns, a mark to a plot of three or four tiles a side.
 *
 *     .    nothing                   P    the block at which the hero starts
 *     o    a plot                    C    the crypt's block, or the throne's
 *     a b  plots of one block        c    nothing, but the crypt is dug here
 *     s    an open square
 *
 * A drawing's symmetry is found from its marks. Three side by side are the three sizes.
 */

/** For errands that are run anywhere. The start is low, since a crypt may have to go at the top. */
export const TOWNS = {
  cross: `
    ..ooooo..   ...ooooo...   ....oooo....
    ooooooooo   ooooooooooo   ...oooooo...
    oooCCCooo   ooooCCCoooo   oooooCCooooo
    ooooooooo   ooooooooooo   oooooCCooooo
    ..ooPoo..   ...ooPoo...   ...oooooo...
    -           -             ....oPoo....`,
  green: `
    .ooooooo.   .ooooooooo.   ..ooooooo..
    oooCCCooo   ooooCCCoooo   ooooooooooo
    oooCCCooo   ooooCCCoooo   ooooCCCoooo
    ooooooooo   .ooooooooo.   ooooCCCoooo
    ..ooPoo..   ...ooPoo...   ooooooooooo
    -           -             ..oooPooo..`,
  butterfly: `
    ooo...ooo   ooo.....ooo   ooo......ooo
    ooooooooo   ooooooooooo   oooo....oooo
    .ooCCCoo.   .oooCCCooo.   oooooCCooooo
    ooooooooo   ooooooooooo   oooooCCooooo
    oPo...ooo   oPo.....ooo   oooo....oooo
    -           -             oPo......ooo`,
  hourglass: `
    ooooooooo   ooooooooooo   ooooooooooo
    .ooooooo.   .ooooooooo.   .ooooooooo.
    ..oCCCo..   ...oCCCo...   ...oCCCo...
    .ooooooo.   .ooooooooo.   ...oCCCo...
    ooooPoooo   oooooPooooo   .ooooooooo.
    -           -             oooooPooooo`,
  diamond: `
    ...ooo...   ....ooo....   .....ooo.....
    .ooooooo.   .ooooooooo.   ..ooooooooo..
    oooCCCooo   ooooCCCoooo   oooooCCCooooo
    ooooooooo   .ooooooooo.   ooooooooooooo
    ..ooPoo..   ...ooPoo...   ..ooooooooo..
    -           -             ....ooPoo....`,
  terraces: `
    ....ooooo   ....ooooooo   ......oooooo
    ..ooooooo   ..ooooooooo   ...ooooooooo
    oooCCCooo   .oooCCCooo.   .ooooCCoooo.
    ooooooo..   ooooooooo..   .ooooCCoooo.
    oPooo....   oPooooo....   ooooooooo...
    -           -             oPoooo......`,
  bridges: `
    ooo.c.ooo   oooo.c.oooo   .ooo.cc.ooo.
    oooaaaooo   ooooaaaoooo   ooooaabboooo
    ooo...ooo   oooo...oooo   oooo....oooo
    oooaaaooo   ooooaaaoooo   oooo....oooo
    oPo...ooo   oPoo...oooo   ooooaabboooo
    -           -             .oPo....ooo.`,
  pinwheel: `
    oo.oooooo   ooo..oooooo   ooo..ooooooo
    oooooooo.   ooooooooooo   ooo..ooooooo
    oooCCCooo   .oooCCCooo.   oooooCCooo..
    .oooooooo   ooooooooooo   ..oooCCooooo
    oPoooo.oo   oPoooo..ooo   ooooooo..ooo
    -           -             oPooooo..ooo`,
  horseshoe: `
    oo.....oo   ooo.....ooo   .oo......oo.
    ooo.c.ooo   ooo..c..ooo   ooo......ooo
    ooooooooo   ooooooooooo   oooo.cc.oooo
    ooooooooo   ooooooooooo   oooooooooooo
    .oooPooo.   ..oooPooo..   oooooooooooo
    -           -             ..oooPoooo..`,
  steeple: `
    ...ooo...   ....ooo....   ....ooo....
    ..oCCCo..   ..ooCCCoo..   ...oCCCo...
    .ooCCCoo.   .oooCCCooo.   .oooCCCooo.
    ooooooooo   ooooooooooo   ooooooooooo
    ooooPoooo   oooooPooooo   ooooooooooo
    -           -             oooooPooooo`,
  crown: `
    oo.ooo.oo   oo..ooo..oo   oo..ooo..oo
    ooooooooo   ooooooooooo   oo.ooooo.oo
    oooCCCooo   ooooCCCoooo   ooooCCCoooo
    .ooooooo.   .ooooooooo.   ooooooooooo
    .oooPooo.   .ooooPoooo.   .ooooooooo.
    -           -             .ooooPoooo.`,
  skull: `
    .ooCCCoo.   .oooCCCooo.   .ooooCCoooo.
    ossooosso   oossooossoo   oooooCCooooo
    ossooosso   oossooossoo   oossoooossoo
    ooooooooo   .ooooooooo.   oossoooossoo
    ..ooPoo..   ...ooPoo...   .oooooooooo.
    -           -             ...ooPooo...`,
  market: `
    .oo.c.oo.   .ooo.c.ooo.   ..oo.c.oo..
    ooooooooo   ooooooooooo   .ooooooooo.
    ooosssooo   oooosssoooo   oooosssoooo
    ooooooooo   ooooooooooo   oooosssoooo
    .oooPooo.   ..oooPooo..   ooooooooooo
    -           -             ..oooPooo..`,
  bat: `
    o..o.o..o   oo..o.o..oo   oo...o.o...oo
    ooooooooo   ooooooooooo   oooo.ooo.oooo
    oooCCCooo   ooooCCCoooo   oooooCCCooooo
    ooooooooo   .ooooooooo.   .ooooooooooo.
    .o.oPo.o.   ..o.oPo.o..   ..ooooooooo..
    -           -             .....oPo.....`,
  keep: `
    oo.....oo   ooo.....ooo   ooo.....ooo
    ooooooooo   ooooooooooo   ooooooooooo
    .ooCCCoo.   ..ooCCCoo..   .oooCCCooo.
    ooooooooo   ooooooooooo   .oooCCCooo.
    oo.oPo.oo   ooo.oPo.ooo   ooooooooooo
    -           -             ooo.oPo.ooo`,
  twins: `
    ooooo.c..   oooooo..c..   .ooooo......
    oaaoooooo   oossooooooo   oossooo..c..
    ooooooooo   oossooossoo   oossoooooooo
    ooooooaao   ooooooossoo   oooooooossoo
    ....oPooo   .....oPoooo   .....ooossoo
    -           -             ......oPooo.`,
  hamlet: `
    ..ooo....   ..oooo.....   ..oooo......
    ooooooo..   oooooooo...   .oooooooo...
    oCCCooooo   ooCCCoooooo   oooCCooooooo
    ooooooooo   ooooooooooo   oooCCooooooo
    .oooo.oPo   .ooooo..oPo   .ooooooo.oPo
    -           -             ..oooo...ooo`,
};

/** For the elder, who sets out beside the start and is led to the far end. The crypt is off his road. */
export const ROADS = {
  horseshoe: `
    Po......oo   Po.......oo   .Po......oo.
    oo......oo   ooo.....ooo   ooo......ooo
    oo......oo   ooo.....ooo   ooo......ooo
    ooo....ooo   oooo...oooo   oooo....oooo
    .oooooooo.   .ooooooooo.   .ooooCCoooo.
    -            -             ...ooCCoo...`,
  switchback: `
    oo.ooooo.   ooo.oooooc.   ooo..oooooc.
    oo.oooooo   ooo.ooooooo   ooo.oooooooo
    oo.ooo.oo   ooo.ooo.ooo   .oo.ooo..ooo
    oooooo.oo   ooooooo.ooo   ooo..ooo.oo.
    cooooo.oP   ..ooooo.ooP   oooooooo.ooo
    -           -             ..ooooo..ooP`,
  hairpin: `
    oooooooc.   .ooooooooc.   .oooooooo...
    ooooooooo   ooooooooooo   oooooooooooo
    .......oo   ........ooo   .......ooCCo
    ooooooooo   ooooooooooo   .......ooCCo
    Poooooo..   Poooooooo..   oooooooooooo
    -           -             .Pooooooo...`,
  hook: `
    coooooooo   .coooooooo.   ..coooooooo.
    ooooooooo   ooooooooooo   .ooooooooooo
    oo.....oo   ooo.....ooo   ooo......ooo
    oo.oooooo   ooo..oooooo   ooo......ooo
    Po.ooooo.   Poo..ooooo.   ooo..ooooooo
    -           -             Poo..oooooo.`,
  stair: `
    ..c...oooo   ...c...oooo   ....c...oooo
    ....oooooo   ....ooooooo   ......oooooo
    ..ooooooo.   ..oooooooo.   ...oooooooo.
    oooooo....   ooooooo....   .oooooooo...
    Pooo......   Pooo.......   oooooo......
    -            -             Pooo........`,
};

/** For running from the gloom, which pours in behind the start. Each serves every size. */
export const RUNS = {
  furrow: `
    .ooo..oooo..oooo...
    oPoooooooooooooooo.
    ooooooooooooooooooo
    ................ooo
    .oooooooooooooooooo
    .ooooooooooooooooo.
    ...oooo..oooo..oo..`,
  beads: `
    .oo....ooo....ooo....ooo....oooo..
    oPooooooooooooooooooooooooooooooo.
    oooooooooooooooooooooooooooooooooo
    .oo....ooo....ooo....ooo....oooo..`,
  battlements: `
    oPo.....oooooo.....oooooo..
    ooo....oooooooo...oooooooo.
    .ooo..ooo....ooo.ooo....ooo
    ..ooooooo....ooooooo....ooo
    ...ooooo......ooooo.....ooo`,
  stair: `
    oPooooooo.....................
    ooooooooooooooo...............
    ...oooooooooooooooooooo.......
    ..........oooooooooooooooooooo
    ..................oooooooooooo`,
  valley: `
    oPoooo..................oooooo
    oooooooo..............oooooooo
    ...oooooooooooooooooooooooo...
    ......oooooooossoooooooo......
    ...........ooossooo...........`,
  squares: `
    .....oooo.....oooo.....oooo....
    oPoooossooooooossooooooossooooo
    oooooossooooooossooooooossooooo
    .....oooo.....oooo.....oooo....`,
};
