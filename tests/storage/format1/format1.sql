-- A game in progress, played with the first release. Never rewrite it.
BEGIN TRANSACTION;
CREATE TABLE "balance" ("id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT, "holder" VARCHAR(100) NOT NULL, "thing" VARCHAR(80) NOT NULL, "amount" BIGINT NOT NULL, CONSTRAINT "balance_not_negative" CHECK (amount >= 0));
INSERT INTO "balance" VALUES(1,1,'character:1','item:1f3565e90f5208c55a0cd840146f079c',0);
INSERT INTO "balance" VALUES(2,1,'character:1','item:b236bd18d68b5652c2897f567c571664',1);
INSERT INTO "balance" VALUES(3,1,'character:2','item:8deeb10a481622bf7011a022a2734743',1);
INSERT INTO "balance" VALUES(4,1,'character:2','item:6c40a222e0744d170a4557b1dcbdb3d9',0);
INSERT INTO "balance" VALUES(6,1,'member:3','keys:tin',1);
INSERT INTO "balance" VALUES(7,1,'escrow:3','keys:tin',0);
INSERT INTO "balance" VALUES(8,1,'character:3','item:b34c704c33b012aad05363c66b3171a6',1);
INSERT INTO "balance" VALUES(9,1,'character:3','coins:gp',100);
INSERT INTO "balance" VALUES(10,1,'pile:1/1','item:8deeb10a481622bf7011a022a2734743',1);
INSERT INTO "balance" VALUES(11,1,'pile:1/2','item:b34c704c33b012aad05363c66b3171a6',20);
INSERT INTO "balance" VALUES(12,1,'pile:1/3','coins:gp',10);
INSERT INTO "balance" VALUES(13,1,'character:1','item:8deeb10a481622bf7011a022a2734743',0);
INSERT INTO "balance" VALUES(15,1,'place:smith.sto/placed','item:8deeb10a481622bf7011a022a2734743',1);
INSERT INTO "balance" VALUES(16,1,'member:1','keys:tin',0);
INSERT INTO "balance" VALUES(17,1,'escrow:1','keys:tin',1);
INSERT INTO "balance" VALUES(18,1,'character:4','coins:gp',5);
INSERT INTO "balance" VALUES(19,2,'pile:1/1','item:249b08dd95356e5386f08be5475f7576',1);
CREATE TABLE "campaign" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "guild_id" BIGINT NOT NULL,
    "name" VARCHAR(100) NOT NULL,
    "channels" JSON NOT NULL,
    "settings" JSON NOT NULL,
    CONSTRAINT "uid_campaign_guild_i_ad175a" UNIQUE ("guild_id", "name")
);
INSERT INTO "campaign" VALUES(1,1456074443980800021,'Main','[]','{"vote_seconds":604800,"open_shops":["smith.sto"],"nights":{"1456074443980800024":1},"packs":{"herbs":1},"switches":{"herbs":true},"forgotten":{"e65ec45d64a89af0f92687e1e40817d9:33bc56469cd8efba8fef466c13c9bf98d466ed190216509af8ecf7e83776a9a2":3}}');
INSERT INTO "campaign" VALUES(2,1456074443980800021,'Tuesday','[1456074443980800024]','{}');
CREATE TABLE "character" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "name" TEXT NOT NULL,
    "character_class" TEXT NOT NULL,
    "level" INT,
    "active" INT NOT NULL,
    "retired" INT NOT NULL,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    "member_id" BIGINT NOT NULL REFERENCES "member" ("id") ON DELETE RESTRICT
, "worn" JSON);
INSERT INTO "character" VALUES(1,'','',NULL,1,0,1,1,'{"body":"item:b236bd18d68b5652c2897f567c571664","hand":"item:8deeb10a481622bf7011a022a2734743"}');
INSERT INTO "character" VALUES(2,'','',NULL,1,0,1,2,'{"hand":"item:8deeb10a481622bf7011a022a2734743"}');
INSERT INTO "character" VALUES(3,'','',NULL,1,0,1,3,NULL);
INSERT INTO "character" VALUES(4,'','',NULL,1,0,1,5,NULL);
CREATE TABLE "copy" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "ref" VARCHAR(80) NOT NULL,
    "data" JSON NOT NULL,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    CONSTRAINT "uid_copy_campaig_2b5440" UNIQUE ("campaign_id", "ref")
);
INSERT INTO "copy" VALUES(1,'item:1f3565e90f5208c55a0cd840146f079c','{"kind":"item","key":"cloak","name":"Cloak of Stars","slot":"body","cover":"Grey cloak"}',1);
INSERT INTO "copy" VALUES(2,'item:b236bd18d68b5652c2897f567c571664','{"kind":"item","key":"cloak","name":"Cloak of Stars","slot":"body"}',1);
INSERT INTO "copy" VALUES(3,'item:8deeb10a481622bf7011a022a2734743','{"kind":"item","key":"sword","name":"Sword","slot":"hand","price":15,"unit":"gp","worth":1500}',1);
INSERT INTO "copy" VALUES(4,'item:6c40a222e0744d170a4557b1dcbdb3d9','{"kind":"item","key":"sword","name":"Sword","slot":"hand","price":15,"unit":"gp","worth":1500,"label":"Biter"}',1);
INSERT INTO "copy" VALUES(6,'keys:tin','{"kind":"keys","key":"tin","name":"Tin crate"}',1);
INSERT INTO "copy" VALUES(7,'item:b34c704c33b012aad05363c66b3171a6','{"kind":"item","key":"arrow","name":"Arrow"}',1);
INSERT INTO "copy" VALUES(8,'coins:gp','{"kind":"coins","key":"gp","name":{"en":"gp","fr":"po"},"worth":100}',1);
INSERT INTO "copy" VALUES(15,'item:249b08dd95356e5386f08be5475f7576','{"kind":"item","key":"rag","name":"Rag"}',2);
CREATE TABLE "effect" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "guild_id" BIGINT NOT NULL,
    "kind" VARCHAR(20) NOT NULL,
    "data" JSON NOT NULL,
    "attempts" INT NOT NULL,
    "due_at" TIMESTAMP NOT NULL,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT
, "failure" VARCHAR(20));
CREATE TABLE "hold" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "line" INT NOT NULL,
    "kind" VARCHAR(10) NOT NULL,
    "name" VARCHAR(100) NOT NULL,
    "row" VARCHAR(100) NOT NULL,
    "round" INT NOT NULL,
    "revealed" INT NOT NULL,
    "until" TIMESTAMP,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    "member_id" BIGINT REFERENCES "member" ("id") ON DELETE RESTRICT,
    "receipt_id" BIGINT NOT NULL REFERENCES "receipt" ("id") ON DELETE RESTRICT
);
INSERT INTO "hold" VALUES(1,1,'player','crate:tin','item:arrow',0,1,NULL,1,3,7);
INSERT INTO "hold" VALUES(2,0,'unique','items','crown',0,0,NULL,1,NULL,11);
INSERT INTO "hold" VALUES(3,1,'found','smith.sto/sword','',0,1,NULL,1,NULL,12);
INSERT INTO "hold" VALUES(4,1,'player','crate:tin','item:arrow',0,0,NULL,1,1,14);
CREATE TABLE "line" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "line" INT NOT NULL,
    "detail" JSON NOT NULL,
    "undone_by" BIGINT,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    "character_id" BIGINT REFERENCES "character" ("id") ON DELETE RESTRICT,
    "member_id" BIGINT REFERENCES "member" ("id") ON DELETE RESTRICT,
    "other_id" BIGINT REFERENCES "member" ("id") ON DELETE RESTRICT,
    "receipt_id" BIGINT NOT NULL REFERENCES "receipt" ("id") ON DELETE RESTRICT,
    CONSTRAINT "uid_line_receipt_c150ba" UNIQUE ("receipt_id", "line")
);
INSERT INTO "line" VALUES(1,1,'{"seed":"1","reroll_seeds":[],"facts":{"level":1,"chapter":1,"roles":["1456074443980800021","1456074443980800026","@everyone","party"],"pile":false,"level_from":""},"finds":[{"thing":{"kind":"item","key":"cloak","name":"Cloak of Stars","slot":"body","cover":"Grey cloak"},"amount":1,"path":[["Wardrobe",null,null]],"origin":"table:wardrobe/0"}]}',NULL,1,1,1,NULL,1);
INSERT INTO "line" VALUES(2,1,'{}',NULL,1,1,1,NULL,2);
INSERT INTO "line" VALUES(3,1,'{}',NULL,1,2,2,NULL,3);
INSERT INTO "line" VALUES(4,1,'{}',5,1,2,2,NULL,4);
INSERT INTO "line" VALUES(5,1,'{"undid":1}',NULL,1,2,2,NULL,5);
INSERT INTO "line" VALUES(6,1,'{}',NULL,1,NULL,3,NULL,6);
INSERT INTO "line" VALUES(7,1,'{"seed":"2","facts":{"level":1,"chapter":1,"roles":["1456074443980800021","1456074443980800026","@everyone","party"],"pile":false,"level_from":""},"before":{"openings":0,"misses":0,"fired":[],"milestone":0},"last_open":null}',NULL,1,3,3,NULL,7);
INSERT INTO "line" VALUES(8,1,'{"seed":"3","reroll_seeds":[],"facts":{"level":1,"chapter":1,"roles":[],"pile":true,"level_from":""},"finds":[{"thing":{"kind":"item","key":"sword","name":"Sword","slot":"hand","price":15,"unit":"gp","worth":1500},"amount":1,"path":[["Hoard",null,null]],"origin":"table:hoard/0"}]}',NULL,1,NULL,NULL,NULL,8);
INSERT INTO "line" VALUES(9,2,'{"seed":"3","reroll_seeds":[],"facts":{"level":1,"chapter":1,"roles":[],"pile":true,"level_from":""},"finds":[{"thing":{"kind":"item","key":"arrow","name":"Arrow"},"amount":20,"path":[["Hoard",null,null]],"origin":"table:hoard/1"}]}',NULL,1,NULL,NULL,NULL,8);
INSERT INTO "line" VALUES(10,3,'{"seed":"3","reroll_seeds":[],"facts":{"level":1,"chapter":1,"roles":[],"pile":true,"level_from":""},"finds":[{"thing":{"kind":"coins","key":"gp","name":{"en":"gp","fr":"po"},"worth":100},"amount":10,"path":[["Hoard",null,null]],"origin":"table:hoard/2"}]}',NULL,1,NULL,NULL,NULL,8);
INSERT INTO "line" VALUES(11,1,'{}',NULL,1,1,1,NULL,9);
INSERT INTO "line" VALUES(12,1,'{}',NULL,1,1,1,NULL,10);
INSERT INTO "line" VALUES(13,1,'{"seed":"5","facts":{"level":1,"chapter":1,"roles":[],"pile":true,"level_from":""}}',NULL,1,NULL,NULL,NULL,12);
INSERT INTO "line" VALUES(14,1,'{}',NULL,1,NULL,1,NULL,13);
INSERT INTO "line" VALUES(15,1,'{"seed":"7","facts":{"level":1,"chapter":1,"roles":["1456074443980800021","1456074443980800026","@everyone","party"],"pile":false,"level_from":""},"before":{"openings":0,"misses":0,"fired":[],"milestone":0},"last_open":null}',NULL,1,1,1,NULL,14);
INSERT INTO "line" VALUES(16,1,'{}',NULL,1,4,5,NULL,15);
INSERT INTO "line" VALUES(17,1,'{"seed":"8","reroll_seeds":[],"facts":{"level":1,"chapter":1,"roles":[],"pile":true,"level_from":""},"finds":[{"thing":{"kind":"item","key":"rag","name":"Rag"},"amount":1,"path":[["Rags",null,null]],"origin":"table:rags/0"}]}',NULL,2,NULL,NULL,NULL,16);
CREATE TABLE "member" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "user_id" BIGINT,
    "name" TEXT NOT NULL,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    CONSTRAINT "uid_member_campaig_3a511e" UNIQUE ("campaign_id", "user_id")
);
INSERT INTO "member" VALUES(1,1456074443980800028,'alice',1);
INSERT INTO "member" VALUES(2,1456074443980800029,'bob',1);
INSERT INTO "member" VALUES(3,NULL,'',1);
INSERT INTO "member" VALUES(4,1456074443980800027,'gm',1);
INSERT INTO "member" VALUES(5,1456074443980800031,'dave',1);
INSERT INTO "member" VALUES(6,1456074443980800027,'gm',2);
CREATE TABLE "movement" ("id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT, "receipt_id" BIGINT NOT NULL REFERENCES "receipt" ("id") ON DELETE RESTRICT, "line" INT NOT NULL, "thing" VARCHAR(80) NOT NULL, "giver" VARCHAR(100) NOT NULL, "taker" VARCHAR(100) NOT NULL, "amount" BIGINT NOT NULL, CONSTRAINT "movement_moves" CHECK (amount > 0 AND giver <> taker));
INSERT INTO "movement" VALUES(1,1,1,1,'item:1f3565e90f5208c55a0cd840146f079c','source','character:1',1);
INSERT INTO "movement" VALUES(2,1,2,1,'item:1f3565e90f5208c55a0cd840146f079c','character:1','source',1);
INSERT INTO "movement" VALUES(3,1,2,1,'item:b236bd18d68b5652c2897f567c571664','source','character:1',1);
INSERT INTO "movement" VALUES(4,1,3,1,'item:8deeb10a481622bf7011a022a2734743','source','character:2',1);
INSERT INTO "movement" VALUES(5,1,4,1,'item:8deeb10a481622bf7011a022a2734743','character:2','source',1);
INSERT INTO "movement" VALUES(6,1,4,1,'item:6c40a222e0744d170a4557b1dcbdb3d9','source','character:2',1);
INSERT INTO "movement" VALUES(7,1,5,1,'item:6c40a222e0744d170a4557b1dcbdb3d9','character:2','source',1);
INSERT INTO "movement" VALUES(8,1,5,1,'item:8deeb10a481622bf7011a022a2734743','source','character:2',1);
INSERT INTO "movement" VALUES(9,1,6,1,'keys:tin','source','member:3',2);
INSERT INTO "movement" VALUES(10,1,7,1,'keys:tin','member:3','escrow:3',1);
INSERT INTO "movement" VALUES(11,1,7,1,'keys:tin','escrow:3','source',1);
INSERT INTO "movement" VALUES(12,1,7,1,'item:b34c704c33b012aad05363c66b3171a6','source','character:3',1);
INSERT INTO "movement" VALUES(13,1,7,1,'coins:gp','source','character:3',100);
INSERT INTO "movement" VALUES(14,1,8,1,'item:8deeb10a481622bf7011a022a2734743','source','pile:1/1',1);
INSERT INTO "movement" VALUES(15,1,8,2,'item:b34c704c33b012aad05363c66b3171a6','source','pile:1/2',20);
INSERT INTO "movement" VALUES(16,1,8,3,'coins:gp','source','pile:1/3',10);
INSERT INTO "movement" VALUES(17,1,9,1,'item:8deeb10a481622bf7011a022a2734743','pile:1/1','character:1',1);
INSERT INTO "movement" VALUES(18,1,10,1,'item:8deeb10a481622bf7011a022a2734743','character:1','pile:1/1',1);
INSERT INTO "movement" VALUES(19,1,12,1,'item:8deeb10a481622bf7011a022a2734743','source','place:smith.sto/placed',1);
INSERT INTO "movement" VALUES(20,1,13,1,'keys:tin','source','member:1',1);
INSERT INTO "movement" VALUES(21,1,14,1,'keys:tin','member:1','escrow:1',1);
INSERT INTO "movement" VALUES(22,1,15,1,'coins:gp','source','character:4',5);
INSERT INTO "movement" VALUES(23,2,16,1,'item:249b08dd95356e5386f08be5475f7576','source','pile:1/1',1);
CREATE TABLE "night" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "channel_id" BIGINT NOT NULL,
    "name" TEXT NOT NULL,
    "party" JSON NOT NULL,
    "level" INT,
    "started_at" TIMESTAMP NOT NULL,
    "ended_at" TIMESTAMP,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT
);
INSERT INTO "night" VALUES(1,1456074443980800024,'First night','[1,2]',NULL,'2026-01-01 00:00:00+00:00',NULL,1);
CREATE TABLE "opening" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "guild_id" BIGINT NOT NULL,
    "crate" VARCHAR(64) NOT NULL,
    "count" INT NOT NULL,
    "state" VARCHAR(10) NOT NULL,
    "board" JSON NOT NULL,
    "outcome" JSON NOT NULL,
    "messages" JSON NOT NULL,
    "expires_at" TIMESTAMP NOT NULL,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    "member_id" BIGINT NOT NULL REFERENCES "member" ("id") ON DELETE RESTRICT,
    "receipt_id" BIGINT NOT NULL REFERENCES "receipt" ("id") ON DELETE RESTRICT
);
INSERT INTO "opening" VALUES(1,1456074443980800021,'tin',1,'revealed','{"key":{"kind":"keys","key":"tin","name":"Tin crate"},"columns":3,"cards":3,"asked":1,"card":0}','{"prizes":[{"finds":[{"thing":{"kind":"item","key":"arrow","name":"Arrow"},"amount":1,"origin":"crate:tin/0","held":[0]}]},{"finds":[{"thing":{"kind":"coins","key":"gp","name":{"en":"gp","fr":"po"},"worth":100},"amount":100,"origin":"milestone:tin:1/0"}],"milestone":1}],"after":{"openings":1,"misses":0,"fired":[[1,1]],"milestone":1},"scarce":true,"character":3,"number":7}','[[1456074443980800024,1456074443980800056]]','2026-01-01 00:02:00+00:00',1,3,7);
INSERT INTO "opening" VALUES(2,1456074443980800021,'tin',1,'pending','{"key":{"kind":"keys","key":"tin","name":"Tin crate"},"columns":3,"cards":3,"asked":1}','{"prizes":[{"finds":[{"thing":{"kind":"item","key":"arrow","name":"Arrow"},"amount":1,"origin":"crate:tin/0","held":[0]}]},{"finds":[{"thing":{"kind":"coins","key":"gp","name":{"en":"gp","fr":"po"},"worth":100},"amount":100,"origin":"milestone:tin:1/0"}],"milestone":1}],"after":{"openings":1,"misses":0,"fired":[[1,1]],"milestone":1},"scarce":true,"character":1,"number":14}','[[1456074443980800024,1456074443980800092]]','2026-01-01 00:02:00+00:00',1,1,14);
CREATE TABLE "pile" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "number" BIGINT NOT NULL,
    "state" VARCHAR(10) NOT NULL,
    "title" JSON NOT NULL,
    "party" JSON NOT NULL,
    "content" JSON NOT NULL,
    "messages" JSON NOT NULL,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    "receipt_id" BIGINT NOT NULL REFERENCES "receipt" ("id") ON DELETE RESTRICT,
    CONSTRAINT "uid_pile_campaig_8580b3" UNIQUE ("campaign_id", "number")
);
INSERT INTO "pile" VALUES(1,1,'open','{"words":"Hoard"}','[1,2]','{"notes":[],"facts":{"level":1,"chapter":1,"roles":[],"pile":true,"level_from":""},"tested":[],"changed":0,"receipt":8,"lines":[[{"thing":{"kind":"item","key":"sword","name":"Sword","slot":"hand","price":15,"unit":"gp","worth":1500},"amount":1,"path":[["Hoard",null,null]],"origin":"table:hoard/0"}],[{"thing":{"kind":"item","key":"arrow","name":"Arrow"},"amount":20,"path":[["Hoard",null,null]],"origin":"table:hoard/1"}],[{"thing":{"kind":"coins","key":"gp","name":{"en":"gp","fr":"po"},"worth":100},"amount":10,"path":[["Hoard",null,null]],"origin":"table:hoard/2"}]]}','[[1456074443980800024,1456074443980800064]]',1,8);
INSERT INTO "pile" VALUES(2,2,'draft','{"words":"Relic"}','[1,2]','{"target":"table:relic","title":"Relic","digest":"fec8b59d8b49681d2ea7671a63593ffc","tested":[],"party":[1,2],"lockout":null,"shared_equipment":false,"shares":[{"member":null,"character":null,"marks":[["unique","items","crown",0]],"facts":{"level":1,"chapter":1,"roles":[],"pile":true,"level_from":""},"seeds":["4"],"finds":[{"thing":{"kind":"item","key":"crown","name":"Crown","unique":true},"amount":1,"path":[["Relic",null,null]],"origin":"table:relic/0","held":[0]},{"thing":{"kind":"coins","key":"gp","name":{"en":"gp","fr":"po"},"worth":100},"amount":7,"path":[["Relic",null,null]],"origin":"table:relic/1"}]}],"skipped":[],"rerolls":[]}','[]',1,11);
INSERT INTO "pile" VALUES(3,1,'open','{"words":"Rags"}','[]','{"notes":[],"facts":{"level":1,"chapter":1,"roles":[],"pile":true,"level_from":""},"tested":[],"changed":0,"receipt":1,"lines":[[{"thing":{"kind":"item","key":"rag","name":"Rag"},"amount":1,"path":[["Rags",null,null]],"origin":"table:rags/0"}]]}','[[1456074443980800024,1456074443980800103]]',2,16);
CREATE TABLE "placed" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "place" VARCHAR(80) NOT NULL,
    "data" JSON NOT NULL,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    "receipt_id" BIGINT NOT NULL REFERENCES "receipt" ("id") ON DELETE RESTRICT,
    CONSTRAINT "uid_placed_receipt_e39e03" UNIQUE ("receipt_id", "place")
);
CREATE TABLE "proposal" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "kind" VARCHAR(20) NOT NULL,
    "data" JSON NOT NULL,
    "archive" BLOB,
    "at" TIMESTAMP NOT NULL,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    "member_id" BIGINT NOT NULL REFERENCES "member" ("id") ON DELETE RESTRICT
);
INSERT INTO "proposal" VALUES(4,'undo','{"number":15,"line":null}',NULL,'2026-01-01 00:00:00+00:00',1,4);
CREATE TABLE "receipt" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "number" BIGINT NOT NULL,
    "kind" VARCHAR(20) NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "reason" TEXT NOT NULL,
    "visibility" VARCHAR(10) NOT NULL,
    "catalog" VARCHAR(32) NOT NULL,
    "detail" JSON NOT NULL,
    "actor_id" BIGINT REFERENCES "member" ("id") ON DELETE RESTRICT,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    "night_id" BIGINT REFERENCES "night" ("id") ON DELETE RESTRICT, "pile" BIGINT,
    CONSTRAINT "uid_receipt_campaig_daca62" UNIQUE ("campaign_id", "number")
);
INSERT INTO "receipt" VALUES(1,1,'loot','2026-01-01 00:00:00+00:00','','everyone','fec8b59d8b49681d2ea7671a63593ffc','{"target":"table:wardrobe","title":"Wardrobe","tested":[],"skipped":[],"rerolls":[],"rolled_with":"fec8b59d8b49681d2ea7671a63593ffc"}',4,1,1,NULL);
INSERT INTO "receipt" VALUES(2,2,'identify','2026-01-01 00:00:00+00:00','','everyone','fec8b59d8b49681d2ea7671a63593ffc','{}',4,1,1,NULL);
INSERT INTO "receipt" VALUES(3,3,'award','2026-01-01 00:00:00+00:00','','everyone','fec8b59d8b49681d2ea7671a63593ffc','{}',4,1,1,NULL);
INSERT INTO "receipt" VALUES(4,4,'note','2026-01-01 00:00:00+00:00','','everyone','fec8b59d8b49681d2ea7671a63593ffc','{}',2,1,1,NULL);
INSERT INTO "receipt" VALUES(5,5,'undo','2026-01-01 00:00:00+00:00','','everyone','fec8b59d8b49681d2ea7671a63593ffc','{"title":"4"}',4,1,1,NULL);
INSERT INTO "receipt" VALUES(6,6,'keys_given','2026-01-01 00:00:00+00:00','','everyone','fec8b59d8b49681d2ea7671a63593ffc','{}',4,1,1,NULL);
INSERT INTO "receipt" VALUES(7,7,'open','2026-01-01 00:00:00+00:00','','everyone','fec8b59d8b49681d2ea7671a63593ffc','{"title":"Tin crate","crate":"tin"}',3,1,1,NULL);
INSERT INTO "receipt" VALUES(8,8,'loot','2026-01-01 00:00:00+00:00','','everyone','fec8b59d8b49681d2ea7671a63593ffc','{"target":"table:hoard","title":"Hoard","tested":[],"skipped":[],"rerolls":[],"rolled_with":"fec8b59d8b49681d2ea7671a63593ffc"}',4,1,1,NULL);
INSERT INTO "receipt" VALUES(9,9,'take','2026-01-01 00:00:00+00:00','','everyone','fec8b59d8b49681d2ea7671a63593ffc','{"title":"Hoard"}',1,1,1,1);
INSERT INTO "receipt" VALUES(10,10,'put_back','2026-01-01 00:00:00+00:00','','everyone','fec8b59d8b49681d2ea7671a63593ffc','{"title":"Hoard"}',1,1,1,1);
INSERT INTO "receipt" VALUES(11,11,'draft','2026-01-01 00:00:00+00:00','','nobody','fec8b59d8b49681d2ea7671a63593ffc','{}',4,1,1,NULL);
INSERT INTO "receipt" VALUES(12,12,'restock','2026-01-01 00:00:00+00:00','','gms','fec8b59d8b49681d2ea7671a63593ffc','{"title":"Smithy"}',4,1,1,NULL);
INSERT INTO "receipt" VALUES(13,13,'keys_given','2026-01-01 00:00:00+00:00','','everyone','7b3b9cecda9ef020d26094d6150d4d49','{}',4,1,1,NULL);
INSERT INTO "receipt" VALUES(14,14,'open','2026-01-01 00:00:00+00:00','','nobody','7b3b9cecda9ef020d26094d6150d4d49','{"title":"Tin crate","crate":"tin"}',1,1,1,NULL);
INSERT INTO "receipt" VALUES(15,15,'award','2026-01-01 00:00:00+00:00','','everyone','7b3b9cecda9ef020d26094d6150d4d49','{}',4,1,1,NULL);
INSERT INTO "receipt" VALUES(16,1,'loot','2026-01-01 00:00:00+00:00','','everyone','fec8b59d8b49681d2ea7671a63593ffc','{"target":"table:rags","title":"Rags","tested":[],"skipped":[],"rerolls":[],"rolled_with":"fec8b59d8b49681d2ea7671a63593ffc"}',6,2,NULL,NULL);
CREATE TABLE "request" (
    "id" BIGINT NOT NULL  PRIMARY KEY,
    "at" TIMESTAMP NOT NULL
);
INSERT INTO "request" VALUES(1456074443980800032,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800034,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800036,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800039,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800041,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800043,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800045,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800047,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800049,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800051,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800053,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800055,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800058,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800060,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800062,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800063,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800066,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800068,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800071,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800073,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800075,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800078,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800079,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800083,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800086,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800088,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800089,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800091,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800094,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800096,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800098,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800100,'2026-01-01 00:00:00+00:00');
INSERT INTO "request" VALUES(1456074443980800102,'2026-01-01 00:00:00+00:00');
CREATE TABLE "storedpack" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "key" VARCHAR(64) NOT NULL,
    "version" INT NOT NULL,
    "archive" BLOB NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    "member_id" BIGINT NOT NULL REFERENCES "member" ("id") ON DELETE RESTRICT,
    CONSTRAINT "uid_storedpack_campaig_0acee3" UNIQUE ("campaign_id", "key", "version")
);
INSERT INTO "storedpack" VALUES(1,'herbs',1,X'504B030414000000080000002100D082E1726E000000AA0000000A00000068657262732E79616D6C2B484CCEB652A8CE4BCC4DB552F0482D4A2AAEE52A494CCA492DB6E25250C8000980180A0A45A9053989C940452545A5A96011243D607E6A5E4951662A54B9AE427551625E3A5081BAA1BA8E42766AA5954271627AAA0E545B30905D8BAED208A6B224A33217AE3404C4A9E50200504B0102140314000000080000002100D082E1726E000000AA0000000A000000000000000000000080010000000068657262732E79616D6C504B0506000000000100010038000000960000000000','2026-01-01 00:00:00+00:00',1,4);
CREATE TABLE "tally" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "crate" VARCHAR(64) NOT NULL,
    "openings" BIGINT NOT NULL,
    "misses" BIGINT NOT NULL,
    "milestone" BIGINT NOT NULL,
    "fired" JSON NOT NULL,
    "last_open" TIMESTAMP,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    "member_id" BIGINT NOT NULL REFERENCES "member" ("id") ON DELETE RESTRICT,
    CONSTRAINT "uid_tally_member__d4ce6f" UNIQUE ("member_id", "crate")
);
INSERT INTO "tally" VALUES(1,'tin',1,0,1,'[[1,1]]','2026-01-01 00:00:00+00:00',1,3);
CREATE TABLE "tortoise_migrations" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "app" VARCHAR(255) NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "applied_at" TIMESTAMP NOT NULL,
    CONSTRAINT "uid_tortoise_mi_app_3803a5" UNIQUE ("app", "name")
);
INSERT INTO "tortoise_migrations" VALUES(1,'loot','0001_ledger','2026-12-25 11:42:09.686733+00:00');
INSERT INTO "tortoise_migrations" VALUES(2,'loot','0002_packs','2026-12-25 11:42:09.772878+00:00');
INSERT INTO "tortoise_migrations" VALUES(3,'loot','0003_piles','2026-12-25 11:42:10.136393+00:00');
INSERT INTO "tortoise_migrations" VALUES(4,'loot','0004_world','2026-12-25 11:42:10.157417+00:00');
CREATE TABLE "vote" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "guild_id" BIGINT NOT NULL,
    "line" INT NOT NULL,
    "subject" JSON NOT NULL,
    "voters" JSON NOT NULL,
    "answers" JSON NOT NULL,
    "result" JSON,
    "ends_at" TIMESTAMP,
    "messages" JSON NOT NULL,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    "pile_id" BIGINT NOT NULL REFERENCES "pile" ("id") ON DELETE RESTRICT
);
INSERT INTO "vote" VALUES(1,1456074443980800021,2,'{"thing":{"kind":"item","key":"arrow","name":"Arrow"},"amount":20}','[1,2]','[[1,"need"]]',NULL,'2026-01-08 00:00:00+00:00','[[1456074443980800024,1456074443980800076]]',1,1);
CREATE INDEX "idx_effect_due_at_90aeae" ON "effect" ("due_at");
CREATE INDEX "character_member" ON "character" ("member_id");
CREATE INDEX "night_channel" ON "night" ("campaign_id", "channel_id");
CREATE INDEX "receipt_night" ON "receipt" ("night_id");
CREATE INDEX "receipt_actor" ON "receipt" ("actor_id");
CREATE INDEX "hold_name" ON "hold" ("campaign_id", "member_id", "name");
CREATE INDEX "hold_receipt" ON "hold" ("receipt_id");
CREATE INDEX "line_member" ON "line" ("member_id", "receipt_id");
CREATE INDEX "line_other" ON "line" ("other_id", "receipt_id");
CREATE INDEX "opening_due" ON "opening" ("state", "expires_at");
CREATE INDEX "opening_receipt" ON "opening" ("receipt_id");
CREATE INDEX "opening_member" ON "opening" ("member_id", "state");
CREATE INDEX "idx_request_at_1eaf29" ON "request" ("at");
CREATE INDEX "tally_crate" ON "tally" ("campaign_id", "crate");
CREATE UNIQUE INDEX "balance_once" ON "balance" ("campaign_id", "holder", "thing");
CREATE INDEX "movement_receipt" ON "movement" ("receipt_id");
CREATE INDEX "movement_thing" ON "movement" ("campaign_id", "thing", "receipt_id");
CREATE UNIQUE INDEX opening_one_pending ON opening (member_id) WHERE state = 'pending';
CREATE UNIQUE INDEX character_one_active ON "character" (member_id) WHERE active;
CREATE UNIQUE INDEX hold_unique_once ON hold (campaign_id, name, "row") WHERE kind = 'unique';
CREATE INDEX "idx_proposal_at_f0d56e" ON "proposal" ("at");
CREATE INDEX "pile_receipt" ON "pile" ("receipt_id");
CREATE INDEX "idx_vote_ends_at_06e5b4" ON "vote" ("ends_at");
CREATE INDEX "vote_pile" ON "vote" ("pile_id");
CREATE INDEX "receipt_pile" ON "receipt" ("campaign_id", "pile");
CREATE INDEX "placed_receipt" ON "placed" ("campaign_id", "receipt_id");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('balance',19);
INSERT INTO "sqlite_sequence" VALUES('movement',23);
INSERT INTO "sqlite_sequence" VALUES('tortoise_migrations',4);
INSERT INTO "sqlite_sequence" VALUES('campaign',2);
INSERT INTO "sqlite_sequence" VALUES('member',6);
INSERT INTO "sqlite_sequence" VALUES('night',1);
INSERT INTO "sqlite_sequence" VALUES('character',4);
INSERT INTO "sqlite_sequence" VALUES('receipt',16);
INSERT INTO "sqlite_sequence" VALUES('line',17);
INSERT INTO "sqlite_sequence" VALUES('copy',15);
INSERT INTO "sqlite_sequence" VALUES('proposal',4);
INSERT INTO "sqlite_sequence" VALUES('hold',4);
INSERT INTO "sqlite_sequence" VALUES('opening',2);
INSERT INTO "sqlite_sequence" VALUES('tally',1);
INSERT INTO "sqlite_sequence" VALUES('pile',3);
INSERT INTO "sqlite_sequence" VALUES('vote',1);
INSERT INTO "sqlite_sequence" VALUES('effect',1);
INSERT INTO "sqlite_sequence" VALUES('storedpack',1);
COMMIT;
