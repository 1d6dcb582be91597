BEGIN TRANSACTION;
CREATE TABLE pore_guesses (
	guesser VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	address VARCHAR(32) NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (guesser, code)
);
CREATE TABLE pore_log (
	room VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	member INTEGER, 
	name VARCHAR(40) NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES pore_rooms (channel) ON DELETE CASCADE
);
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',0,1.79821606151954388615e+09,0,'Joined','{"token_hash":"c29b6ebbf28ec9af582e363132709590","name":"Swan"}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',1,1.79821606151954388615e+09,NULL,'TableSet','{"setup":{"table":"four","length":"deal","bot":"steady","chain":false,"worthless_sets_score":true,"last_seat_barks":true,"game":"pore","players":null}}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',2,1.79821606170180130004e+09,0,'Renamed','{"member":0,"name":"Aino"}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',3,1.79821606172808480268e+09,NULL,'Joined','{"token_hash":"36788ef3736c937107a6ca91690778da","name":"Eino"}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',4,1.79821606175094199182e+09,1,'Reseated','{"seating":[0,null,1,null]}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',5,1.79821606176465392107e+09,1,'GameBegun','{"seating":[0,null,1,null],"seed":14028118837126773942}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',6,1.79821606176465392107e+09,NULL,'Moved','{"moves":["7H"],"member":null}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',7,1.79821606182469463349e+09,0,'Moved','{"moves":["8C"],"member":0}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',8,1.79821606182469463349e+09,NULL,'Moved','{"moves":["5C"],"member":null}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',9,1.79821606190581297869e+09,1,'Moved','{"moves":["5H"],"member":1}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',10,1.79821606190581297869e+09,NULL,'Moved','{"moves":["7C"],"member":null}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',11,1.79821606197431802746e+09,0,'Moved','{"moves":["QC"],"member":0}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',12,1.79821606197431802746e+09,NULL,'Moved','{"moves":["KS"],"member":null}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',13,1.79821606208877444264e+09,1,'Moved','{"moves":["QS"],"member":1}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',14,1.79821606208877444264e+09,NULL,'Moved','{"moves":["JC"],"member":null}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',15,1.79821606216149950025e+09,0,'Moved','{"moves":["7D"],"member":0}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',16,1.79821606216149950025e+09,NULL,'Moved','{"moves":["JD"],"member":null}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',17,1.79821606227062273024e+09,1,'Moved','{"moves":["8D"],"member":1}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',18,1.79821606227062273024e+09,NULL,'Moved','{"moves":["9H"],"member":null}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',19,1.79821606234855031966e+09,0,'Moved','{"moves":["5S"],"member":0}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',20,1.79821606234855031966e+09,NULL,'Moved','{"moves":["5D"],"member":null}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',21,1.79821606246688461307e+09,1,'Moved','{"moves":["KH!"],"member":1}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',22,1.79821606254834032061e+09,1,'Moved','{"moves":["8H"],"member":1}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',23,1.79821606254834032061e+09,NULL,'Moved','{"moves":["JH"],"member":null}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',24,1.79821606260079360005e+09,0,'Moved','{"moves":["AS"],"member":0}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',25,1.79821606260079360005e+09,NULL,'Moved','{"moves":["9C","AH"],"member":null}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',26,1.79821606274825549127e+09,1,'Moved','{"moves":["KD"],"member":1}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',27,1.79821606274825549127e+09,NULL,'Moved','{"moves":["QD"],"member":null}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',28,1.79821606279986143115e+09,0,'Moved','{"moves":["8S!"],"member":0}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',29,1.7982160628801705837e+09,0,'Moved','{"moves":["7S"],"member":0}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',30,1.7982160628801705837e+09,NULL,'Moved','{"moves":["KC"],"member":null}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',31,1.79821606301107978819e+09,1,'Moved','{"moves":["6C"],"member":1}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',32,1.79821606301107978819e+09,NULL,'Moved','{"moves":["QH"],"member":null}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',33,1.79821606315627408024e+09,0,'GameBegun','{"seating":[0,null,1,null],"seed":15761020639301698425}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',34,1.79821606315627408024e+09,NULL,'Moved','{"moves":["7D"],"member":null}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',35,1.79821606320911145208e+09,0,'Moved','{"moves":["9D"],"member":0}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',36,1.79821606320911145208e+09,NULL,'Moved','{"moves":["QC"],"member":null}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',37,1.79821606324065423011e+09,1,'Said','{"member":1,"phrase":"well-played","at":1798216063.2406065}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',38,1.79821609431280541417e+09,0,'BotSatIn','{"place":2,"is_bots":true}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',39,1.79821609431280541417e+09,NULL,'Moved','{"moves":["QH","JD"],"member":null}');
INSERT INTO "pore_log" VALUES('c688d86f3eeea7561e3bb084',40,1.79821609436002039904e+09,1,'BotSatIn','{"place":2,"is_bots":false}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',0,1.79821609441500449184e+09,0,'Joined','{"token_hash":"bc74ad70df0f36ab958478c01bc94a65","name":"Teacher"}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',1,1.79821609441500449184e+09,NULL,'StageSet','{"stage":{"kind":"waiting","address":"lesson=mine&view=present","content":"","step":0,"slide":0,"moves":[],"asks":"","answered":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',2,1.79821609445772123336e+09,NULL,'Joined','{"token_hash":"6ea6cea658d365ddde861c6256660b00","name":"Ilta"}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',3,1.79821609449556636811e+09,NULL,'Joined','{"token_hash":"684bca25d19dac4d1d839f03ebf0952b","name":"Otso"}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',4,1.79821609453718447681e+09,NULL,'Joined','{"token_hash":"e5deb01a899fe55dbe2bd1ed5195178c","name":"Rude"}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',5,1.79821609456898665428e+09,0,'ContentBrought','{"key":"ae9911a0e938428bb13946780d0094b5","text":"{\"id\":\"mine\",\"title\":{\"en\":\"My quiz\"},\"part\":{\"en\":\"From your teacher\",\"fi\":\"Opettajan omat\"},\"cover\":[],\"steps\":[{\"id\":\"left-is-right\",\"text\":{\"en\":\"Which one?\"},\"note\":{\"en\":\"It was left.\"},\"kind\":\"quiz\",\"options\":[{\"text\":{\"en\":\"Left\"},\"right\":\"true\",\"why\":{\"en\":\"Not left but left\"}},{\"text\":{\"en\":\"Other\"},\"right\":\"false\",\"why\":{\"en\":\"Not other but left\"}}]}]}"}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',6,1.79821609456898665428e+09,NULL,'StageSet','{"stage":{"kind":"slide","address":"lesson=mine&view=present","content":"ae9911a0e938428bb13946780d0094b5","step":1,"slide":0,"moves":[],"asks":"dcdb877797b1","answered":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',7,1.79821609461096930501e+09,1,'PupilAnswered','{"member":1,"question":"dcdb877797b1","puzzle":"bd51e9eeb7681cb4c4fd0a0c215ed64b","mark":{"choice":"1","is_right":false,"rules":[],"beliefs":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',8,1.79821609463782906531e+09,0,'StageSet','{"stage":{"kind":"slide","address":"lesson=mine&view=present","content":"ae9911a0e938428bb13946780d0094b5","step":1,"slide":1,"moves":[],"asks":"","answered":["dcdb877797b1"]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',9,1.79821609465347814565e+09,0,'StageSet','{"stage":{"kind":"slide","address":"lesson=mine&view=present","content":"ae9911a0e938428bb13946780d0094b5","step":1,"slide":0,"moves":[],"asks":"dcdb877797b1","answered":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',10,1.79821609467977929115e+09,0,'AskedAgain','{"key":"dcdb877797b1"}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',11,1.79821609472177290915e+09,1,'PupilAnswered','{"member":1,"question":"dcdb877797b1","puzzle":"bd51e9eeb7681cb4c4fd0a0c215ed64b","mark":{"choice":"0","is_right":true,"rules":[],"beliefs":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',12,1.79821609474165058136e+09,2,'PupilAnswered','{"member":2,"question":"dcdb877797b1","puzzle":"bd51e9eeb7681cb4c4fd0a0c215ed64b","mark":{"choice":"0","is_right":true,"rules":[],"beliefs":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',13,1.79821609475233578677e+09,0,'StageSet','{"stage":{"kind":"slide","address":"lesson=mine&view=present","content":"ae9911a0e938428bb13946780d0094b5","step":1,"slide":1,"moves":[],"asks":"","answered":["dcdb877797b1"]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',14,1.79821609479645705227e+09,0,'Renamed','{"member":2,"name":"Väinö"}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',15,1.79821609483674240111e+09,0,'Removed','{"member":3}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',16,1.79821609487925839418e+09,0,'DoorSet','{"is_open":false}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',17,1.7982160949168114662e+09,0,'StageSet','{"stage":{"kind":"checkup","address":"view=share&open=checkup","content":"","step":0,"slide":0,"moves":[],"asks":"checkup","answered":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',18,1.79821609516827511784e+09,1,'PupilAnswered','{"member":1,"question":"checkup/0/0","puzzle":"checkup/0/0","mark":{"choice":"1","is_right":true,"rules":["worthless","rank-order","seven-not-led","highest-wins"],"beliefs":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',19,1.79821609516827511784e+09,NULL,'PupilWorked','{"member":1,"task":"checkup","work":{"step":1,"attempt":{"done":[],"wrong":null,"misses":0,"replay":null},"missed":0,"judged":[{"trick":"QS JD 6C 7H","picked":1}],"found":[],"is_done":false}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',20,1.79821609522066307067e+09,1,'PupilAnswered','{"member":1,"question":"checkup/0/1","puzzle":"checkup/0/1","mark":{"choice":"2","is_right":true,"rules":["seven-feller","seven-led","feller-holds"],"beliefs":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',21,1.79821609522066307067e+09,NULL,'PupilWorked','{"member":1,"task":"checkup","work":{"step":2,"attempt":{"done":[],"wrong":null,"misses":0,"replay":null},"missed":0,"judged":[{"trick":"QS JD 6C 7H","picked":1},{"trick":"7S 8H KC 8S","picked":2}],"found":[],"is_done":false}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',22,1.79821609526431155207e+09,1,'PupilAnswered','{"member":1,"question":"checkup/0/2","puzzle":"checkup/0/2","mark":{"choice":"1","is_right":true,"rules":["trump-order","trumps-on-top","idle-feller","highest-wins"],"beliefs":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',23,1.79821609526431155207e+09,NULL,'PupilWorked','{"member":1,"task":"checkup","work":{"step":3,"attempt":{"done":[],"wrong":null,"misses":0,"replay":null},"missed":0,"judged":[{"trick":"QS JD 6C 7H","picked":1},{"trick":"7S 8H KC 8S","picked":2},{"trick":"KH JC 6S KC","picked":1}],"found":[],"is_done":false}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',24,1.79821609531095981601e+09,1,'PupilAnswered','{"member":1,"question":"checkup/0/3","puzzle":"checkup/0/3","mark":{"choice":"2","is_right":true,"rules":["suit-order","seven-not-led","idle-feller","highest-wins"],"beliefs":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',25,1.79821609531095981601e+09,NULL,'PupilWorked','{"member":1,"task":"checkup","work":{"step":4,"attempt":{"done":[],"wrong":null,"misses":0,"replay":null},"missed":0,"judged":[{"trick":"QS JD 6C 7H","picked":1},{"trick":"7S 8H KC 8S","picked":2},{"trick":"KH JC 6S KC","picked":1},{"trick":"6D 7D 6C KC","picked":2}],"found":[],"is_done":false}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',26,1.79821609534451198582e+09,1,'PupilAnswered','{"member":1,"question":"checkup/0/4","puzzle":"checkup/0/4","mark":{"choice":"2","is_right":true,"rules":["higher-seven","seven-led"],"beliefs":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',27,1.79821609534451198582e+09,NULL,'PupilWorked','{"member":1,"task":"checkup","work":{"step":5,"attempt":{"done":[],"wrong":null,"misses":0,"replay":null},"missed":0,"judged":[{"trick":"QS JD 6C 7H","picked":1},{"trick":"7S 8H KC 8S","picked":2},{"trick":"KH JC 6S KC","picked":1},{"trick":"6D 7D 6C KC","picked":2},{"trick":"7D KS 7C JC","picked":2}],"found":[],"is_done":false}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',28,1.79821609537661743164e+09,1,'PupilAnswered','{"member":1,"question":"checkup/0/5","puzzle":"checkup/0/5","mark":{"choice":"2","is_right":true,"rules":["trumps-on-top","seven-not-led","highest-wins"],"beliefs":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',29,1.79821609537661743164e+09,NULL,'PupilWorked','{"member":1,"task":"checkup","work":{"step":6,"attempt":{"done":[],"wrong":null,"misses":0,"replay":null},"missed":0,"judged":[{"trick":"QS JD 6C 7H","picked":1},{"trick":"7S 8H KC 8S","picked":2},{"trick":"KH JC 6S KC","picked":1},{"trick":"6D 7D 6C KC","picked":2},{"trick":"7D KS 7C JC","picked":2},{"trick":"9H AC KH 7S","picked":2}],"found":[],"is_done":false}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',30,1.7982160954091358185e+09,1,'PupilAnswered','{"member":1,"question":"checkup/0/6","puzzle":"checkup/0/6","mark":{"choice":"1","is_right":false,"rules":["rank-order"],"beliefs":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',31,1.7982160954091358185e+09,NULL,'PupilWorked','{"member":1,"task":"checkup","work":{"step":7,"attempt":{"done":[],"wrong":null,"misses":0,"replay":null},"missed":1,"judged":[{"trick":"QS JD 6C 7H","picked":1},{"trick":"7S 8H KC 8S","picked":2},{"trick":"KH JC 6S KC","picked":1},{"trick":"6D 7D 6C KC","picked":2},{"trick":"7D KS 7C JC","picked":2},{"trick":"9H AC KH 7S","picked":2},{"trick":"9H AD QH JS","picked":1}],"found":[],"is_done":false}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',32,1.79821609544501376156e+09,1,'PupilAnswered','{"member":1,"question":"checkup/0/7","puzzle":"checkup/0/7","mark":{"choice":"3","is_right":false,"rules":["rank-order"],"beliefs":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',33,1.79821609544501376156e+09,NULL,'PupilWorked','{"member":1,"task":"checkup","work":{"step":8,"attempt":{"done":[],"wrong":null,"misses":0,"replay":null},"missed":2,"judged":[{"trick":"QS JD 6C 7H","picked":1},{"trick":"7S 8H KC 8S","picked":2},{"trick":"KH JC 6S KC","picked":1},{"trick":"6D 7D 6C KC","picked":2},{"trick":"7D KS 7C JC","picked":2},{"trick":"9H AC KH 7S","picked":2},{"trick":"9H AD QH JS","picked":1},{"trick":"9D KC JH AD","picked":3}],"found":[],"is_done":false}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',34,1.79821609548526024817e+09,1,'PupilAnswered','{"member":1,"question":"checkup/0/8","puzzle":"checkup/0/8","mark":{"choice":"3","is_right":true,"rules":["trumps-on-top","worthless","highest-wins"],"beliefs":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',35,1.79821609548526024817e+09,NULL,'PupilWorked','{"member":1,"task":"checkup","work":{"step":9,"attempt":{"done":[],"wrong":null,"misses":0,"replay":null},"missed":2,"judged":[{"trick":"QS JD 6C 7H","picked":1},{"trick":"7S 8H KC 8S","picked":2},{"trick":"KH JC 6S KC","picked":1},{"trick":"6D 7D 6C KC","picked":2},{"trick":"7D KS 7C JC","picked":2},{"trick":"9H AC KH 7S","picked":2},{"trick":"9H AD QH JS","picked":1},{"trick":"9D KC JH AD","picked":3},{"trick":"AS 9C 5H 8S","picked":3}],"found":[],"is_done":false}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',36,1.79821609553368830678e+09,1,'PupilAnswered','{"member":1,"question":"checkup/0/9","puzzle":"checkup/0/9","mark":{"choice":"nobody","is_right":true,"rules":["void-trick","seven-not-led","worthless","idle-feller"],"beliefs":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',37,1.79821609553368830678e+09,NULL,'PupilWorked','{"member":1,"task":"checkup","work":{"step":10,"attempt":{"done":[],"wrong":null,"misses":0,"replay":null},"missed":2,"judged":[{"trick":"QS JD 6C 7H","picked":1},{"trick":"7S 8H KC 8S","picked":2},{"trick":"KH JC 6S KC","picked":1},{"trick":"6D 7D 6C KC","picked":2},{"trick":"7D KS 7C JC","picked":2},{"trick":"9H AC KH 7S","picked":2},{"trick":"9H AD QH JS","picked":1},{"trick":"9D KC JH AD","picked":3},{"trick":"AS 9C 5H 8S","picked":3},{"trick":"QH 7D 5C KC","picked":null}],"found":[],"is_done":false}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',38,1.79821609557341027252e+09,1,'PupilAnswered','{"member":1,"question":"checkup/0/10","puzzle":"checkup/0/10","mark":{"choice":"2","is_right":false,"rules":["rank-order"],"beliefs":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',39,1.79821609557341027252e+09,NULL,'PupilWorked','{"member":1,"task":"checkup","work":{"step":11,"attempt":{"done":[],"wrong":null,"misses":0,"replay":null},"missed":3,"judged":[{"trick":"QS JD 6C 7H","picked":1},{"trick":"7S 8H KC 8S","picked":2},{"trick":"KH JC 6S KC","picked":1},{"trick":"6D 7D 6C KC","picked":2},{"trick":"7D KS 7C JC","picked":2},{"trick":"9H AC KH 7S","picked":2},{"trick":"9H AD QH JS","picked":1},{"trick":"9D KC JH AD","picked":3},{"trick":"AS 9C 5H 8S","picked":3},{"trick":"QH 7D 5C KC","picked":null},{"trick":"9H AS AC 5H","picked":2}],"found":[],"is_done":false}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',40,1.79821609561982631683e+09,1,'PupilAnswered','{"member":1,"question":"checkup/0/11","puzzle":"checkup/0/11","mark":{"choice":"3","is_right":true,"rules":["trumps-on-top","trump-order","highest-wins"],"beliefs":[]}}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',41,1.79821609561982631683e+09,NULL,'PupilWorked','{"member":1,"task":"checkup","work":{"step":12,"attempt":{"done":[],"wrong":null,"misses":0,"replay":null},"missed":3,"judged":[{"trick":"QS JD 6C 7H","picked":1},{"trick":"7S 8H KC 8S","picked":2},{"trick":"KH JC 6S KC","picked":1},{"trick":"6D 7D 6C KC","picked":2},{"trick":"7D KS 7C JC","picked":2},{"trick":"9H AC KH 7S","picked":2},{"trick":"9H AD QH JS","picked":1},{"trick":"9D KC JH AD","picked":3},{"trick":"AS 9C 5H 8S","picked":3},{"trick":"QH 7D 5C KC","picked":null},{"trick":"9H AS AC 5H","picked":2},{"trick":"9D KH AH JC","picked":3}],"found":["ace-high"],"is_done":true}}');
INSERT INTO "pore_log" VALUES('25ab43b9c1e5f288e0b83fb6',0,1.79821609567252588268e+09,0,'Joined','{"token_hash":"a996edf5e21367403d66186df95149bf","name":"–"}');
INSERT INTO "pore_log" VALUES('25ab43b9c1e5f288e0b83fb6',1,1.79821609567252588268e+09,NULL,'Joined','{"token_hash":"6ea6cea658d365ddde861c6256660b00","name":"Ilta"}');
INSERT INTO "pore_log" VALUES('25ab43b9c1e5f288e0b83fb6',2,1.79821609567252588268e+09,NULL,'Joined','{"token_hash":"684bca25d19dac4d1d839f03ebf0952b","name":"Väinö"}');
INSERT INTO "pore_log" VALUES('25ab43b9c1e5f288e0b83fb6',3,1.79821609567252588268e+09,NULL,'TableSet','{"setup":{"table":"four","length":"short","bot":"steady","chain":false,"worthless_sets_score":true,"last_seat_barks":true,"game":"pore","players":null}}');
INSERT INTO "pore_log" VALUES('25ab43b9c1e5f288e0b83fb6',4,1.79821609567252588268e+09,NULL,'GameBegun','{"seating":[1,2,null,null],"seed":8013907608729560895}');
INSERT INTO "pore_log" VALUES('25ab43b9c1e5f288e0b83fb6',5,1.79821609567252588268e+09,NULL,'Moved','{"moves":["7C"],"member":null}');
INSERT INTO "pore_log" VALUES('25ab43b9c1e5f288e0b83fb6',6,1.79821609567252588268e+09,NULL,'Removed','{"member":0}');
INSERT INTO "pore_log" VALUES('e638a5f8a8696ef83f65ece7',42,1.79821609568772149091e+09,0,'ClassSeated','{"tables":{"1":"317325543","2":"317325543"}}');
CREATE TABLE pore_presence (
	room VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (room, member), 
	FOREIGN KEY(room) REFERENCES pore_rooms (channel) ON DELETE CASCADE
);
INSERT INTO "pore_presence" VALUES('c688d86f3eeea7561e3bb084',0,1.79821609426660180088e+09);
INSERT INTO "pore_presence" VALUES('c688d86f3eeea7561e3bb084',1,1.79821609433348512645e+09);
INSERT INTO "pore_presence" VALUES('e638a5f8a8696ef83f65ece7',1,1.79821609446785902978e+09);
INSERT INTO "pore_presence" VALUES('e638a5f8a8696ef83f65ece7',2,1.79821609450645709038e+09);
INSERT INTO "pore_presence" VALUES('e638a5f8a8696ef83f65ece7',3,1.7982160945461318493e+09);
INSERT INTO "pore_presence" VALUES('e638a5f8a8696ef83f65ece7',0,1.79821609476445841793e+09);
INSERT INTO "pore_presence" VALUES('25ab43b9c1e5f288e0b83fb6',1,1.79821609572177839274e+09);
CREATE TABLE pore_rooms (
	channel VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	opener VARCHAR(32) NOT NULL, 
	request VARCHAR(32) NOT NULL, 
	length INTEGER NOT NULL, 
	length_for_all INTEGER NOT NULL, 
	changed DOUBLE NOT NULL, 
	PRIMARY KEY (channel), 
	UNIQUE (code), 
	UNIQUE (request)
);
INSERT INTO "pore_rooms" VALUES('c688d86f3eeea7561e3bb084','240077157','table','c29b6ebbf28ec9af582e363132709590','976752df78518c4c1b50a0902c1198fb',41,41,1.79821609436002039904e+09);
INSERT INTO "pore_rooms" VALUES('e638a5f8a8696ef83f65ece7','157200944','class','bc74ad70df0f36ab958478c01bc94a65','8e4ff5d7cf6768d93b50ce4fa45ccdf3',43,43,1.79821609568772149091e+09);
INSERT INTO "pore_rooms" VALUES('25ab43b9c1e5f288e0b83fb6','317325543','table','a996edf5e21367403d66186df95149bf','788c0f01dc9ea522815317db700992bb',7,7,1.79821609567252588268e+09);
CREATE TABLE pore_version (
	number INTEGER NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "pore_version" VALUES(1);
CREATE INDEX ix_pore_rooms_opener ON pore_rooms (opener);
CREATE INDEX ix_pore_rooms_changed ON pore_rooms (changed);
CREATE INDEX ix_pore_guesses_address ON pore_guesses (address);
COMMIT;
