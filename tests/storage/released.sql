-- A played database, as `iterdump` wrote it. Later migrations must open it as it is.
BEGIN TRANSACTION;
CREATE TABLE "balance" ("id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT, "holder" VARCHAR(100) NOT NULL, "thing" VARCHAR(80) NOT NULL, "amount" BIGINT NOT NULL, CONSTRAINT "balance_not_negative" CHECK (amount >= 0));
INSERT INTO "balance" VALUES(1,1,'member:1','keys:plain',2);
INSERT INTO "balance" VALUES(2,1,'member:2','keys:plain',3);
INSERT INTO "balance" VALUES(3,1,'member:2','keys:royal',0);
INSERT INTO "balance" VALUES(4,1,'member:1','keys:titled',0);
INSERT INTO "balance" VALUES(5,1,'escrow:1','keys:plain',0);
INSERT INTO "balance" VALUES(6,1,'character:1','item:7129267063dcd6d382dd944158bfaf84',5);
INSERT INTO "balance" VALUES(7,1,'escrow:1','keys:titled',0);
INSERT INTO "balance" VALUES(8,1,'escrow:2','keys:royal',1);
INSERT INTO "balance" VALUES(9,1,'character:1','coins:gp',30);
INSERT INTO "balance" VALUES(10,1,'character:1','item:249b08dd95356e5386f08be5475f7576',1);
INSERT INTO "balance" VALUES(11,1,'pile:1/1','coins:gp',30);
INSERT INTO "balance" VALUES(12,1,'pile:1/2','item:7129267063dcd6d382dd944158bfaf84',3);
INSERT INTO "balance" VALUES(13,1,'pile:1/3','item:249b08dd95356e5386f08be5475f7576',1);
CREATE TABLE "campaign" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "guild_id" BIGINT NOT NULL,
    "name" VARCHAR(100) NOT NULL,
    "channels" JSON NOT NULL,
    "settings" JSON NOT NULL,
    CONSTRAINT "uid_campaign_guild_i_ad175a" UNIQUE ("guild_id", "name")
);
INSERT INTO "campaign" VALUES(1,1,'Main','[]','{"nights":{"5":1},"packs":{"finds":1},"switches":{"finds":true,"example-campaign":true}}');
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
INSERT INTO "character" VALUES(1,'Mira','wizard',3,1,0,1,1,NULL);
INSERT INTO "character" VALUES(2,'','',NULL,1,0,1,2,NULL);
CREATE TABLE "copy" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "ref" VARCHAR(80) NOT NULL,
    "data" JSON NOT NULL,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    CONSTRAINT "uid_copy_campaig_2b5440" UNIQUE ("campaign_id", "ref")
);
INSERT INTO "copy" VALUES(1,'keys:plain','{"kind":"keys","key":"plain","name":"plain"}',1);
INSERT INTO "copy" VALUES(2,'keys:royal','{"kind":"keys","key":"royal","name":"royal"}',1);
INSERT INTO "copy" VALUES(3,'keys:titled','{"kind":"keys","key":"titled","name":"titled"}',1);
INSERT INTO "copy" VALUES(4,'item:7129267063dcd6d382dd944158bfaf84','{"kind":"item","key":"gem","name":"Gem"}',1);
INSERT INTO "copy" VALUES(5,'coins:gp','{"kind":"coins","key":"gp","name":{"en":"gp","fr":"po"},"worth":100}',1);
INSERT INTO "copy" VALUES(7,'item:249b08dd95356e5386f08be5475f7576','{"kind":"item","key":"rag","name":"Rag"}',1);
CREATE TABLE "effect" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "guild_id" BIGINT NOT NULL,
    "kind" VARCHAR(20) NOT NULL,
    "data" JSON NOT NULL,
    "attempts" INT NOT NULL,
    "due_at" TIMESTAMP NOT NULL,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT
, "failure" VARCHAR(20));
INSERT INTO "effect" VALUES(1,1,'role','{"receipt":7,"member":1,"text":"Champion","times":1,"channel":5}',0,'2026-01-02 19:30:00.250000+00:00',1,'forbidden');
INSERT INTO "effect" VALUES(2,1,'failure','{"of":"role","failure":"forbidden","receipt":7,"member":1,"text":"Champion","times":1,"channel":5}',0,'2026-01-02 19:30:00.250000+00:00',1,NULL);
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
INSERT INTO "hold" VALUES(1,1,'unique','items','crown',0,0,NULL,1,NULL,8);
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
INSERT INTO "line" VALUES(1,1,'{}',NULL,1,1,1,NULL,1);
INSERT INTO "line" VALUES(2,1,'{}',NULL,1,1,1,NULL,2);
INSERT INTO "line" VALUES(3,1,'{}',NULL,1,NULL,1,NULL,3);
INSERT INTO "line" VALUES(4,2,'{}',NULL,1,NULL,2,NULL,3);
INSERT INTO "line" VALUES(5,1,'{}',NULL,1,NULL,2,NULL,4);
INSERT INTO "line" VALUES(6,1,'{}',NULL,1,NULL,1,NULL,5);
INSERT INTO "line" VALUES(7,1,'{"seed":"1","facts":{"level":3,"chapter":1,"roles":[],"character_class":"wizard","pile":false,"level_from":"night"},"before":{"openings":0,"misses":0,"fired":[],"milestone":0},"last_open":null}',NULL,1,1,1,NULL,6);
INSERT INTO "line" VALUES(8,1,'{"seed":"2","facts":{"level":3,"chapter":1,"roles":[],"character_class":"wizard","pile":false,"level_from":"night"},"before":{"openings":0,"misses":0,"fired":[],"milestone":0},"last_open":null}',NULL,1,1,1,NULL,7);
INSERT INTO "line" VALUES(9,1,'{"seed":"3","facts":{"level":3,"chapter":1,"roles":[],"pile":false,"level_from":"night"},"before":{"openings":0,"misses":0,"fired":[],"milestone":0},"last_open":null}',NULL,1,2,2,NULL,8);
INSERT INTO "line" VALUES(10,1,'{"seed":"4","reroll_seeds":[],"facts":{"level":3,"chapter":1,"roles":[],"character_class":"wizard","pile":false,"level_from":"night"},"finds":[{"thing":{"kind":"coins","key":"gp","name":{"en":"gp","fr":"po"},"worth":100},"amount":30,"path":[["Hoard",null,null]],"origin":"table:hoard/0/0"},{"thing":{"kind":"item","key":"gem","name":"Gem"},"amount":3,"path":[["Hoard",null,null]],"origin":"table:hoard/0/1"},{"thing":{"kind":"item","key":"rag","name":"Rag"},"amount":1,"path":[["Hoard",null,null]],"origin":"table:hoard/0/2"}]}',NULL,1,1,1,NULL,9);
INSERT INTO "line" VALUES(11,1,'{"seed":"5","reroll_seeds":[],"facts":{"level":3,"chapter":1,"roles":[],"pile":true,"level_from":"night"},"finds":[{"thing":{"kind":"coins","key":"gp","name":{"en":"gp","fr":"po"},"worth":100},"amount":30,"path":[["Hoard",null,null]],"origin":"table:hoard/0/0"}]}',NULL,1,NULL,NULL,NULL,10);
INSERT INTO "line" VALUES(12,2,'{"seed":"5","reroll_seeds":[],"facts":{"level":3,"chapter":1,"roles":[],"pile":true,"level_from":"night"},"finds":[{"thing":{"kind":"item","key":"gem","name":"Gem"},"amount":3,"path":[["Hoard",null,null]],"origin":"table:hoard/0/1"}]}',NULL,1,NULL,NULL,NULL,10);
INSERT INTO "line" VALUES(13,3,'{"seed":"5","reroll_seeds":[],"facts":{"level":3,"chapter":1,"roles":[],"pile":true,"level_from":"night"},"finds":[{"thing":{"kind":"item","key":"rag","name":"Rag"},"amount":1,"path":[["Hoard",null,null]],"origin":"table:hoard/0/2"}]}',NULL,1,NULL,NULL,NULL,10);
INSERT INTO "line" VALUES(14,1,'{"seed":"7"}',NULL,1,NULL,NULL,NULL,12);
CREATE TABLE "member" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "user_id" BIGINT,
    "name" TEXT NOT NULL,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    CONSTRAINT "uid_member_campaig_3a511e" UNIQUE ("campaign_id", "user_id")
);
INSERT INTO "member" VALUES(1,11,'alice',1);
INSERT INTO "member" VALUES(2,12,'Bjørn 🎲',1);
INSERT INTO "member" VALUES(3,10,'gm',1);
CREATE TABLE "movement" ("id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT, "receipt_id" BIGINT NOT NULL REFERENCES "receipt" ("id") ON DELETE RESTRICT, "line" INT NOT NULL, "thing" VARCHAR(80) NOT NULL, "giver" VARCHAR(100) NOT NULL, "taker" VARCHAR(100) NOT NULL, "amount" BIGINT NOT NULL, CONSTRAINT "movement_moves" CHECK (amount > 0 AND giver <> taker));
INSERT INTO "movement" VALUES(1,1,3,1,'keys:plain','source','member:1',3);
INSERT INTO "movement" VALUES(2,1,3,2,'keys:plain','source','member:2',3);
INSERT INTO "movement" VALUES(3,1,4,1,'keys:royal','source','member:2',1);
INSERT INTO "movement" VALUES(4,1,5,1,'keys:titled','source','member:1',1);
INSERT INTO "movement" VALUES(5,1,6,1,'keys:plain','member:1','escrow:1',1);
INSERT INTO "movement" VALUES(6,1,6,1,'keys:plain','escrow:1','source',1);
INSERT INTO "movement" VALUES(7,1,6,1,'item:7129267063dcd6d382dd944158bfaf84','source','character:1',2);
INSERT INTO "movement" VALUES(8,1,7,1,'keys:titled','member:1','escrow:1',1);
INSERT INTO "movement" VALUES(9,1,7,1,'keys:titled','escrow:1','source',1);
INSERT INTO "movement" VALUES(10,1,8,1,'keys:royal','member:2','escrow:2',1);
INSERT INTO "movement" VALUES(11,1,9,1,'coins:gp','source','character:1',30);
INSERT INTO "movement" VALUES(12,1,9,1,'item:7129267063dcd6d382dd944158bfaf84','source','character:1',3);
INSERT INTO "movement" VALUES(13,1,9,1,'item:249b08dd95356e5386f08be5475f7576','source','character:1',1);
INSERT INTO "movement" VALUES(14,1,10,1,'coins:gp','source','pile:1/1',30);
INSERT INTO "movement" VALUES(15,1,10,2,'item:7129267063dcd6d382dd944158bfaf84','source','pile:1/2',3);
INSERT INTO "movement" VALUES(16,1,10,3,'item:249b08dd95356e5386f08be5475f7576','source','pile:1/3',1);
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
INSERT INTO "night" VALUES(1,5,'First night','[1,2]',3,'2026-01-02 19:30:00.250000+00:00',NULL,1);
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
INSERT INTO "opening" VALUES(1,1,'plain',1,'revealed','{"key":{"kind":"keys","key":"plain","name":"plain"},"columns":0,"cards":0,"asked":1,"card":null}','{"prizes":[{"finds":[{"thing":{"kind":"item","key":"gem","name":"Gem"},"amount":2,"origin":"crate:plain/0"}]}],"after":{"openings":1,"misses":0,"fired":[],"milestone":0},"scarce":false,"character":1,"number":6}','[]','2026-01-02 19:32:00.250000+00:00',1,1,6);
INSERT INTO "opening" VALUES(2,1,'titled',1,'revealed','{"key":{"kind":"keys","key":"titled","name":"titled"},"columns":0,"cards":0,"asked":1,"card":null}','{"prizes":[{"finds":[{"thing":{"kind":"role","key":"Champion","name":"Champion"},"amount":1,"origin":"crate:titled/0"}]}],"after":{"openings":1,"misses":0,"fired":[],"milestone":0},"scarce":false,"character":1,"number":7}','[]','2026-01-02 19:32:00.250000+00:00',1,1,7);
INSERT INTO "opening" VALUES(3,1,'royal',1,'pending','{"key":{"kind":"keys","key":"royal","name":"royal"},"columns":2,"cards":2,"asked":1}','{"prizes":[{"finds":[{"thing":{"kind":"item","key":"crown","name":"Crown","unique":true},"amount":1,"origin":"crate:royal/0","held":[0]}]}],"after":{"openings":1,"misses":0,"fired":[],"milestone":0},"scarce":true,"character":2,"number":8}','[]','2026-01-02 19:32:00.250000+00:00',1,2,8);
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
INSERT INTO "pile" VALUES(1,1,'open','{"words":"Hoard"}','[1,2]','{"notes":[],"facts":{"level":3,"chapter":1,"roles":[],"pile":true,"level_from":"night"},"tested":[],"changed":0,"receipt":10,"lines":[[{"thing":{"kind":"coins","key":"gp","name":{"en":"gp","fr":"po"},"worth":100},"amount":30,"path":[["Hoard",null,null]],"origin":"table:hoard/0/0"}],[{"thing":{"kind":"item","key":"gem","name":"Gem"},"amount":3,"path":[["Hoard",null,null]],"origin":"table:hoard/0/1"}],[{"thing":{"kind":"item","key":"rag","name":"Rag"},"amount":1,"path":[["Hoard",null,null]],"origin":"table:hoard/0/2"}]]}','[]',1,10);
INSERT INTO "pile" VALUES(2,2,'draft','{"words":"Hoard"}','[1,2]','{"target":"table:hoard","title":"Hoard","digest":"0ae112fd5018adb554de3fe4d4fa46be","tested":[],"party":[1,2],"lockout":null,"shared_equipment":false,"shares":[{"member":null,"character":null,"marks":[],"facts":{"level":3,"chapter":1,"roles":[],"pile":true,"level_from":"night"},"seeds":["6"],"finds":[{"thing":{"kind":"coins","key":"gp","name":{"en":"gp","fr":"po"},"worth":100},"amount":30,"path":[["Hoard",null,null]],"origin":"table:hoard/0/0"},{"thing":{"kind":"item","key":"gem","name":"Gem"},"amount":3,"path":[["Hoard",null,null]],"origin":"table:hoard/0/1"},{"thing":{"kind":"item","key":"rag","name":"Rag"},"amount":1,"path":[["Hoard",null,null]],"origin":"table:hoard/0/2"}]}],"skipped":[],"rerolls":[]}','[]',1,11);
CREATE TABLE "placed" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "place" VARCHAR(80) NOT NULL,
    "data" JSON NOT NULL,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    "receipt_id" BIGINT NOT NULL REFERENCES "receipt" ("id") ON DELETE RESTRICT,
    CONSTRAINT "uid_placed_receipt_e39e03" UNIQUE ("receipt_id", "place")
);
INSERT INTO "placed" VALUES(1,'','{"skipped":[]}',1,12);
INSERT INTO "placed" VALUES(2,'font.cnt','{"placed":[{"rule":1,"kind":"item","key":"fen-bell-shard","target":"font.cnt","amount":1,"tokens":["item:fen-bell-shard@1#1"]}]}',1,12);
INSERT INTO "placed" VALUES(3,'alms-chest.cnt','{"placed":[{"rule":1,"kind":"item","key":"fen-bell-shard","target":"alms-chest.cnt","amount":1,"tokens":["item:fen-bell-shard@1#2"]}]}',1,12);
INSERT INTO "placed" VALUES(4,'smuggler-chief.cre','{"placed":[{"rule":2,"kind":"item","key":"mending-draught","target":"smuggler-chief.cre","amount":1,"tokens":["item:mending-draught@1#1"]},{"rule":5,"kind":"table","key":"fen-arms","target":"smuggler-chief.cre","amount":1,"tokens":["table:fen-arms@1#2"],"equipped":true}]}',1,12);
INSERT INTO "placed" VALUES(5,'ringer.cre','{"placed":[{"rule":2,"kind":"item","key":"mending-draught","target":"ringer.cre","amount":2,"tokens":["item:mending-draught@1#2"]}]}',1,12);
INSERT INTO "placed" VALUES(6,'smuggler-lookout.cre','{"placed":[{"rule":2,"kind":"item","key":"mending-draught","target":"smuggler-lookout.cre","amount":1,"tokens":["item:mending-draught@1#3"]},{"rule":5,"kind":"table","key":"fen-arms","target":"smuggler-lookout.cre","amount":1,"tokens":["table:fen-arms@1#3"],"equipped":true}]}',1,12);
INSERT INTO "placed" VALUES(7,'drowned-cantor.cre','{"placed":[{"rule":3,"kind":"item","key":"fen-pilgrim-badge","target":"drowned-cantor.cre","amount":1,"tokens":["item:fen-pilgrim-badge@1#1"]}]}',1,12);
INSERT INTO "placed" VALUES(8,'drowned-porter.cre','{"placed":[{"rule":3,"kind":"item","key":"fen-pilgrim-badge","target":"drowned-porter.cre","amount":1,"tokens":["item:fen-pilgrim-badge@1#2"]}]}',1,12);
INSERT INTO "placed" VALUES(9,'smugglers-keg.cnt','{"placed":[{"rule":4,"kind":"table","key":"fen-flotsam","target":"smugglers-keg.cnt","amount":1,"tokens":["table:fen-flotsam@1#1"]}]}',1,12);
INSERT INTO "placed" VALUES(10,'heron-nest.cnt','{"placed":[{"rule":4,"kind":"table","key":"fen-flotsam","target":"heron-nest.cnt","amount":1,"tokens":["table:fen-flotsam@1#2"]},{"rule":6,"kind":"item","key":"fen-marrowroot","target":"heron-nest.cnt","amount":2,"tokens":["group:fen-herbs@1#2"]}]}',1,12);
INSERT INTO "placed" VALUES(11,'sunken-punt.cnt','{"placed":[{"rule":4,"kind":"table","key":"fen-flotsam","target":"sunken-punt.cnt","amount":1,"tokens":["table:fen-flotsam@1#3"]}]}',1,12);
INSERT INTO "placed" VALUES(12,'hollow-willow.cnt','{"placed":[{"rule":4,"kind":"table","key":"fen-flotsam","target":"hollow-willow.cnt","amount":1,"tokens":["table:fen-flotsam@1#4"]},{"rule":6,"kind":"item","key":"fen-marrowroot","target":"hollow-willow.cnt","amount":2,"tokens":["group:fen-herbs@1#1"]},{"rule":11,"kind":"item","key":"fen-wisp-jar","target":"hollow-willow.cnt","amount":1,"tokens":["item:fen-wisp-jar@1#1"],"when":{"time":["0","1","2","3","4","21","22","23","night"]}}]}',1,12);
INSERT INTO "placed" VALUES(13,'smuggler-porter.cre','{"placed":[{"rule":5,"kind":"table","key":"fen-arms","target":"smuggler-porter.cre","amount":1,"tokens":["table:fen-arms@1#1"],"equipped":true},{"rule":8,"kind":"item","key":"silvered-knife","target":"smuggler-porter.cre","amount":1,"tokens":["chandler.sto/silvered-knife"],"source":"chandler.sto"}]}',1,12);
INSERT INTO "placed" VALUES(14,'pedlar.cre','{"placed":[{"rule":7,"kind":"item","key":"fen-pearl","target":"pedlar.cre","amount":1,"tokens":["group:fen-keepsakes@1#1"],"stealable":true}]}',1,12);
INSERT INTO "placed" VALUES(15,'reeve.cre','{"placed":[{"rule":7,"kind":"item","key":"fen-pilgrim-badge","target":"reeve.cre","amount":1,"tokens":["group:fen-keepsakes@1#2"],"stealable":true}]}',1,12);
INSERT INTO "placed" VALUES(16,'chandler.sto','{"placed":[{"rule":8,"kind":"item","key":"fen-reed-hook","target":"chandler.sto","amount":1,"tokens":["chandler.sto/silvered-knife#replacement"]}],"removed":{"silvered-knife":8,"fen-psalter":9}}',1,12);
INSERT INTO "placed" VALUES(17,'drowned-novice.cre','{"placed":[{"rule":9,"kind":"item","key":"fen-psalter","target":"drowned-novice.cre","amount":1,"tokens":["chandler.sto/fen-psalter"],"source":"chandler.sto"}]}',1,12);
INSERT INTO "placed" VALUES(18,'hermit.cre','{"placed":[{"rule":10,"kind":"item","key":"fen-waders","target":"hermit.cre","amount":1,"tokens":["item:fen-waders@1#1"],"equipped":true}]}',1,12);
INSERT INTO "placed" VALUES(19,'herbalist.sto','{"placed":[{"rule":12,"kind":"item","key":"truth-lantern","target":"herbalist.sto","amount":1,"tokens":["item:truth-lantern@1#1"],"when":{"chapter":["2+"]}}]}',1,12);
INSERT INTO "placed" VALUES(20,'abbess.cre','{"placed":[{"rule":13,"kind":"item","key":"storm-ring","target":"abbess.cre","amount":1,"tokens":["item:storm-ring@1#1"],"equipped":true,"when":{"chapter":["3+"],"difficulty":["hard+"]}}]}',1,12);
INSERT INTO "placed" VALUES(21,'reliquary.cnt','{"placed":[{"rule":14,"kind":"item","key":"everlit-candle","target":"reliquary.cnt","amount":1,"tokens":["item:everlit-candle@1#1"]}]}',1,12);
INSERT INTO "placed" VALUES(22,'toll-box.cnt','{"placed":[{"rule":15,"kind":"item","key":"fat-purse","target":"toll-box.cnt","amount":1,"tokens":["item:fat-purse@1#1"]}]}',1,12);
CREATE TABLE "proposal" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "kind" VARCHAR(20) NOT NULL,
    "data" JSON NOT NULL,
    "archive" BLOB,
    "at" TIMESTAMP NOT NULL,
    "campaign_id" BIGINT NOT NULL REFERENCES "campaign" ("id") ON DELETE RESTRICT,
    "member_id" BIGINT NOT NULL REFERENCES "member" ("id") ON DELETE RESTRICT
);
INSERT INTO "proposal" VALUES(3,'pack','{"key":"more"}',X'504B030414000000080000002100191A1BCD74000000B4000000090000006D6F72652E79616D6C5D8C310E83300C45F79CE26F2C74803167E8D80B18B04A44489071870AE5EE0D0184D4C97EDFCF7FA17EB2D802CD6C3147E164943ACFAB3528BC4F4078F1D46745E5C325B93F0A0E2E5333B40538A8B8A3027860130AEF7CAE9AAAC6C45F0BEF82D667C533EFE9DF6C2F5363D4F1525F3B24F303504B0102140314000000080000002100191A1BCD74000000B40000000900000000000000000000008001000000006D6F72652E79616D6C504B05060000000001000100370000009B0000000000','2026-01-02 19:30:00.250000+00:00',1,3);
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
INSERT INTO "receipt" VALUES(1,1,'switch','2026-01-02 19:30:00.250000+00:00','','everyone','0ae112fd5018adb554de3fe4d4fa46be','{"title":"Mira"}',1,1,NULL,NULL);
INSERT INTO "receipt" VALUES(2,2,'character','2026-01-02 19:30:00.250000+00:00','— → wizard, — → 3','everyone','0ae112fd5018adb554de3fe4d4fa46be','{"title":"Mira"}',1,1,NULL,NULL);
INSERT INTO "receipt" VALUES(3,3,'keys_given','2026-01-02 19:30:00.250000+00:00','','everyone','0ae112fd5018adb554de3fe4d4fa46be','{}',3,1,1,NULL);
INSERT INTO "receipt" VALUES(4,4,'keys_given','2026-01-02 19:30:00.250000+00:00','','everyone','0ae112fd5018adb554de3fe4d4fa46be','{}',3,1,1,NULL);
INSERT INTO "receipt" VALUES(5,5,'keys_given','2026-01-02 19:30:00.250000+00:00','','everyone','0ae112fd5018adb554de3fe4d4fa46be','{}',3,1,1,NULL);
INSERT INTO "receipt" VALUES(6,6,'open','2026-01-02 19:30:00.250000+00:00','','everyone','0ae112fd5018adb554de3fe4d4fa46be','{"title":"plain","crate":"plain"}',1,1,1,NULL);
INSERT INTO "receipt" VALUES(7,7,'open','2026-01-02 19:30:00.250000+00:00','','everyone','0ae112fd5018adb554de3fe4d4fa46be','{"title":"titled","crate":"titled","actions":[[1,"role","Champion"]]}',1,1,1,NULL);
INSERT INTO "receipt" VALUES(8,8,'open','2026-01-02 19:30:00.250000+00:00','','nobody','0ae112fd5018adb554de3fe4d4fa46be','{"title":"royal","crate":"royal"}',2,1,1,NULL);
INSERT INTO "receipt" VALUES(9,9,'loot','2026-01-02 19:30:00.250000+00:00','','everyone','0ae112fd5018adb554de3fe4d4fa46be','{"target":"table:hoard","title":"Hoard","tested":[],"skipped":[],"rerolls":[],"rolled_with":"0ae112fd5018adb554de3fe4d4fa46be"}',3,1,1,NULL);
INSERT INTO "receipt" VALUES(10,10,'loot','2026-01-02 19:30:00.250000+00:00','','everyone','0ae112fd5018adb554de3fe4d4fa46be','{"target":"table:hoard","title":"Hoard","tested":[],"skipped":[],"rerolls":[],"rolled_with":"0ae112fd5018adb554de3fe4d4fa46be"}',3,1,1,NULL);
INSERT INTO "receipt" VALUES(11,11,'draft','2026-01-02 19:30:00.250000+00:00','','nobody','0ae112fd5018adb554de3fe4d4fa46be','{}',3,1,1,NULL);
INSERT INTO "receipt" VALUES(12,12,'dispatch','2026-01-02 19:30:00.250000+00:00','','gms','90ecf7b7e265b2dccc7f78a14c0a60ba','{}',3,1,1,NULL);
CREATE TABLE "request" (
    "id" BIGINT NOT NULL  PRIMARY KEY,
    "at" TIMESTAMP NOT NULL
);
INSERT INTO "request" VALUES(1300000000000000001,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000002,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000003,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000004,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000005,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000006,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000007,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000008,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000009,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000010,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000012,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000011,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000013,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000014,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000015,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000016,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000018,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000017,'2026-01-02 19:30:00.250000+00:00');
INSERT INTO "request" VALUES(1300000000000000019,'2026-01-02 19:30:00.250000+00:00');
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
INSERT INTO "storedpack" VALUES(1,'finds',1,X'504B0304140000000800000021009AD20C4575000000BD0000000A00000066696E64732E79616D6C5D8C310EC2300C45F79CC2076806A05356B888894D143558951B0654E5EE6D4D90109BDFFFEF7BC6380558059F1CE0918596E62ADE0B2FC1C127380E00E5B960DCA5AA2FB6E467634C79C7138D062C5533F7AD875551D251FBF30013BF0310A6C43AF42F37A3F6675FFCD8ED884285BFF6D5A8B90D504B01021403140000000800000021009AD20C4575000000BD0000000A000000000000000000000080010000000066696E64732E79616D6C504B05060000000001000100380000009D0000000000','2026-01-02 19:30:00.250000+00:00',1,3);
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
INSERT INTO "tally" VALUES(1,'plain',1,0,0,'[]','2026-01-02 19:30:00.250000+00:00',1,1);
INSERT INTO "tally" VALUES(2,'titled',1,0,0,'[]','2026-01-02 19:30:00.250000+00:00',1,1);
CREATE TABLE "tortoise_migrations" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "app" VARCHAR(255) NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "applied_at" TIMESTAMP NOT NULL,
    CONSTRAINT "uid_tortoise_mi_app_3803a5" UNIQUE ("app", "name")
);
INSERT INTO "tortoise_migrations" VALUES(1,'loot','0001_ledger','2026-12-25 06:56:51.105208+00:00');
INSERT INTO "tortoise_migrations" VALUES(2,'loot','0002_packs','2026-12-25 06:56:51.217448+00:00');
INSERT INTO "tortoise_migrations" VALUES(3,'loot','0003_piles','2026-12-25 06:56:51.415525+00:00');
INSERT INTO "tortoise_migrations" VALUES(4,'loot','0004_world','2026-12-25 06:56:51.467716+00:00');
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
INSERT INTO "vote" VALUES(1,1,2,'{"thing":{"kind":"item","key":"gem","name":"Gem"},"amount":3}','[1,2]','[]',NULL,'2026-01-02 19:32:00.250000+00:00','[]',1,1);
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
INSERT INTO "sqlite_sequence" VALUES('balance',13);
INSERT INTO "sqlite_sequence" VALUES('movement',16);
INSERT INTO "sqlite_sequence" VALUES('tortoise_migrations',4);
INSERT INTO "sqlite_sequence" VALUES('campaign',1);
INSERT INTO "sqlite_sequence" VALUES('member',3);
INSERT INTO "sqlite_sequence" VALUES('character',2);
INSERT INTO "sqlite_sequence" VALUES('receipt',12);
INSERT INTO "sqlite_sequence" VALUES('line',14);
INSERT INTO "sqlite_sequence" VALUES('night',1);
INSERT INTO "sqlite_sequence" VALUES('copy',10);
INSERT INTO "sqlite_sequence" VALUES('opening',3);
INSERT INTO "sqlite_sequence" VALUES('tally',2);
INSERT INTO "sqlite_sequence" VALUES('effect',2);
INSERT INTO "sqlite_sequence" VALUES('hold',1);
INSERT INTO "sqlite_sequence" VALUES('pile',2);
INSERT INTO "sqlite_sequence" VALUES('vote',1);
INSERT INTO "sqlite_sequence" VALUES('proposal',3);
INSERT INTO "sqlite_sequence" VALUES('storedpack',1);
INSERT INTO "sqlite_sequence" VALUES('placed',22);
COMMIT;
