//! The rules, one sentence for each picture.

phrases! {
    RuleRoll: "Roll as often as you dare: 2 to 6 add up.",
        "Lancez le dé autant de fois que vous l’osez : de 2 à 6, les points s’ajoutent.";
    RuleBust: "A 1 loses this turn’s points, and the die goes to the other player.",
        "Si vous faites 1, les points du tour sont perdus, et c’est à l’autre de jouer.";
    RuleHold: "Hold to bank this turn’s points and pass the die.",
        "Gardez pour mettre vos points dans la tirelire et passer le dé.";
    RuleTarget: "The first to bank {0} points wins.", "Le premier qui a {0} points dans sa tirelire gagne.";
    RuleMove: "Move 1 to 3 cells in a straight line. Rocks block the way.",
        "Avancez de 1 à 3 cases en ligne droite. Les rochers barrent le passage.";
    RuleWeapons: "Cross a weapon and you swap it for yours, better or worse.",
        "En passant sur une arme, vous l’échangez contre la vôtre, même si elle est moins forte.";
    RuleContact: "Step next to your opponent to start the fight. You act first.",
        "Placez-vous à côté de l’adversaire pour lancer le combat. C’est vous qui commencez.";
    RuleFight: "Attack, or defend to halve the next blow. With no health left, you lose.",
        "Attaquez, ou parez : la prochaine attaque fera moitié moins mal. Qui n’a plus de vie a perdu.";
    RuleRolledAttack: "Attacks roll the die: 1 misses, 6 deals double. With no health left, you lose.",
        "On attaque avec le dé : 1, c’est raté ; 6, ça compte double. Qui n’a plus de vie a perdu.";
    RuleRiposte: "Defend halves the next blow. Your riposte then can’t miss or be blocked, and doubles on 4 to 6.",
        "Parer divise l’attaque par deux. Ensuite, votre riposte touche toujours, ignore la garde et compte double de 4 à 6.";
    RuleBell: "After {0} moves in all, the bell starts the fight. Whoever deals less acts first.",
        "Après {0} déplacements en tout, la cloche lance le combat. Celui qui frappe le moins fort commence.";
    RuleTide: "The water takes a ring of cells, and their weapons, after {0} moves in all. With no dry cell to go to, you lose.",
        "L’eau monte après {0} déplacements en tout, et engloutit les armes. Qui ne peut plus aller au sec a perdu.";
    RuleUpset: "Against {0}, {1} deals {2}.", "Contre {0}, {1} fait {2} dégâts.";
    Listed: "{0}, {1}", "{0}, {1}";
    WeaponDamage: "{0} damage", "{0} dégâts";
}
