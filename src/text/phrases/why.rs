//! Why one move was better than another.
//!
//! In the faults and remedies, {0} is who chose, {1} the rival and {2} the better move's cell.

phrases! {
    // What is true of the choice played
    FaultMissesStranding: "The water doesn’t trap {1} yet.", "{1} échappe encore à l’eau.";
    FaultStranded: "{1} moves to {3}, and the water leaves {0} no move.", "{1} va en {3}, et {0} ne peut plus sortir de l’eau.";
    FaultHammer: "{0} holds the war hammer, and the dagger slips under it.", "{0} tient le marteau de guerre, et la dague passe dessous.";
    FaultDrops: "{0} drops {3}.", "{0} lâche {3}.";
    FaultLeaves: "{0} misses a better weapon.", "{0} laisse passer une meilleure arme.";
    FaultOpensFight: "{0} settles for a fight at {3} against {4}.", "{0} se contente d’un combat à {3} contre {4}.";
    FaultOpensOutgunned: "The fight starts with {0} dealing only {3}, against {4}.", "Le combat commence et {0} n’inflige que {3}, contre {4}.";
    FaultRivalOpens: "The bell rings and {1} strikes first, {4} against {3}.", "La cloche sonne et {1} frappe d’abord, {4} contre {3}.";
    FaultExposed: "{1} can strike first from {3}, {5} against {4}.", "{1} peut frapper d’abord depuis {3}, {5} contre {4}.";
    FaultMissesFirstBlow: "{0} passes up the first blow, at {3} against {4}.", "{0} laisse passer le premier coup, à {3} contre {4}.";
    FaultRivalTakes: "{1} can take {3} by moving to {4}.", "{1} peut prendre {3} en allant en {4}.";
    FaultCornered: "{1} moves to {3}, and {0} has no safe move left.", "{1} va en {3}, et {0} n’a plus aucun coup sûr.";
    FaultRivalIsNearer: "{1} is ahead in the race for {3}.", "{1} mène la course vers {3}.";
    FaultLosesRace: "{0} is not ahead in the race for {3}.", "{0} ne mène pas la course vers {3}.";
    FaultTooFar: "{0} needs more than {4} {4|move|moves} to take {3}.", "{0} a besoin de plus de {4} {4|coup|coups} pour prendre {3}.";
    FaultWater: "{0} stands where the water is about to rise.", "{0} se trouve là où l’eau va monter.";
    FaultLeavesRoom: "{1} still has {3} safe {3|move|moves}.", "{1} a encore {3} {3|coup sûr|coups sûrs}.";
    FaultLosesRoom: "{1} can close in, and {0} then has {3} safe {3|move|moves}.", "{1} peut resserrer l’étau, et {0} a alors {3} {3|coup sûr|coups sûrs}.";
    FaultMissesFinish: "{0} passes up a blow that could end the fight.", "{0} renonce à un coup qui pouvait finir le combat.";
    FaultUnguarded: "With no guard up, {0} would fall to one plain hit.", "Sans garde, {0} tomberait sur un coup simple.";
    FaultMissesWin: "{0} has enough points to win, and risks them.", "{0} a assez de points pour gagner, et les risque.";
    FaultRisks: "{0} risks {3} points to gain about 4.", "{0} risque {3} points pour en gagner environ 4.";
    FaultHandsOver: "{1} gets the die, and needs only {3} {3|point|points}.", "{1} reçoit le dé, à {3} {3|point|points} de la victoire.";

    // What the better one does
    RemedyAvoids: "Moving to {2} avoids that.", "Aller en {2} l’évite.";
    RemedyStrands: "Moving to {2} leaves {1} no move.", "Après {2}, {1} ne peut plus bouger.";
    RemedyKeeps: "Moving to {2} keeps it.", "Aller en {2} permet de garder cette arme.";
    RemedyTakes: "Moving to {2} takes {3}.", "Aller en {2} permet de prendre {3}.";
    RemedyOtherwise: "Moving to {2} gives better odds.", "Aller en {2} donne de meilleures chances.";
    RemedyStrikes: "Moving to {2} strikes it.", "Aller en {2} permet de le porter.";
    RemedyWinsRace: "From {2}, {0} is.", "Depuis {2}, {0} la mène.";
    RemedyNearer: "From {2}, it takes {4}.", "Depuis {2}, il en faut {4}.";
    RemedyNoRoom: "Moving to {2} leaves none.", "Aller en {2} ne lui en laisse aucun.";
    RemedyLessRoom: "Moving to {2} leaves only {4}.", "Aller en {2} ne lui en laisse que {4}.";
    RemedyMoreRoom: "Moving to {2} keeps at least {4}.", "Aller en {2} lui en garde au moins {4}.";
    RemedyFinishes: "Attacking ends it.", "Attaquer y met fin.";
    RemedyMayFinish: "Attacking ends it on {3} {3|face|faces} in 6.", "Attaquer y met fin avec {3} {3|face|faces} sur 6.";
    RemedyGuards: "Behind a guard, {0} survives it.", "En garde, {0} y survit.";
    RemedyHolds: "Holding banks them.", "Garder les met à l’abri.";
    RemedyRolls: "Rolling keeps it, five times in six.", "Lancer conserve le dé, cinq fois sur six.";

    // The line, and what comes of it
    LineMove: "{0} moves to {1}.", "{0} va en {1}.";
    LineSwap: "{0} leaves {1} for {2}.", "{0} laisse {1} pour {2}.";
    LineSinks: "The water takes {0}.", "L’eau emporte {0}.";
    LineContact: "{0} strikes first, {1} against {2}.", "{0} frappe d’abord, {1} contre {2}.";
    LineBell: "The bell rings and {0} strikes first, {1} against {2}.", "La cloche sonne et {0} frappe d’abord, {1} contre {2}.";
    LineStranded: "The water leaves {0} no move.", "{0} ne peut plus sortir de l’eau.";
    SetbackWinLetGo: "Nothing is lost yet, but {0} can no longer force a win.", "Rien n’est perdu, mais {0} ne peut plus forcer la victoire.";
    SetbackLostFight: "{0} loses this fight.", "{0} perd ce combat.";
    SetbackLosesByForce: "{0} can force a winning fight in {1} {1|move|moves}.", "{0} peut forcer un combat gagnant en {1} {1|coup|coups}.";
}
