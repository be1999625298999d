CREATE TABLE pantheons (pkey int PRIMARY KEY, pantheon text, homeland text);
CREATE TABLE deities (id int PRIMARY KEY, name text, othername text, pantheon int REFERENCES pantheons(pkey), domain text, gender text, numshrines int);
CREATE TABLE heroes (id int PRIMARY KEY, name text, protector int REFERENCES deities(id), weapon text, mortal int);
CREATE TABLE monsters (id int PRIMARY KEY, name text, lair text, heads int, creator int REFERENCES deities(id));
CREATE TABLE tales (tno int PRIMARY KEY, title text, hero int REFERENCES heroes(id), foe int REFERENCES monsters(id), verses int, ending text);
CREATE TABLE relics (id int PRIMARY KEY, relic text, owner int REFERENCES deities(id), power text);
INSERT INTO pantheons VALUES (1,'Velnic','Ash Isles'),(2,'Oruman','Red Steppe');
INSERT INTO deities VALUES (1,'Tharn','Skyfather',1,'Thunder','M',48),(2,'Ilwe','Tidemother',1,'Sea','F',71),(3,'Koshu','Ember Lord',2,'Fire','M',12);
INSERT INTO heroes VALUES (1,'Berrin',2,'Spear',1),(2,'Sael',1,'Bow',0),(3,'Unna',2,'Sling',1);
INSERT INTO monsters VALUES (1,'Gorm','Cave',3,3),(2,'Nixal','Marsh',7,2);
INSERT INTO tales VALUES (1,'The Long Swim',1,2,420,'Victory'),(2,'Song of Cinders',2,1,960,'Defeat'),(3,'The Third Stone',3,1,150,'Victory');
INSERT INTO relics VALUES (1,'Storm Horn',1,'calls the rain'),(2,'Pearl Net',2,'calms the waves');

-- ? What are the names of the monsters that are the foe of the hero Berrin in a tale?
-- ? Which creatures did Berrin face?
SELECT T1.name FROM monsters AS T1 JOIN tales AS T2 ON T1.id = T2.foe JOIN heroes AS T3 ON T2.hero = T3.id WHERE T3.name = 'Berrin';

-- ? Give the name and other name of the female deity with the most shrines.
-- ? Which goddess has the highest shrine count? List her name and her alias.
SELECT name, othername FROM deities WHERE gender = 'F' ORDER BY numshrines DESC LIMIT 1;

-- ? Which deity is the protector of the most heroes? Show the id, name and domain.
-- ? Return the id, name and sphere of the god who watches over the largest number of heroes.
SELECT T1.id, T1.name, T1.domain FROM deities AS T1 JOIN heroes AS T2 ON T1.id = T2.protector GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? List the titles of tales whose hero is protected by a deity of the Velnic pantheon.
-- ? In which stories does the hero have a "Velnic" god as protector?
SELECT T1.title FROM tales AS T1 JOIN heroes AS T2 ON T1.hero = T2.id JOIN deities AS T3 ON T2.protector = T3.id JOIN pantheons AS T4 ON T3.pantheon = T4.pkey WHERE T4.pantheon = 'Velnic';

-- ? Find the names and domains of deities that own no relic.
-- ? Which gods do not possess any sacred object, and what are they gods of?
SELECT name, domain FROM deities WHERE id NOT IN (SELECT owner FROM relics);

-- ? For each pantheon name, what is the total number of shrines of its deities?
-- ? Name each pantheon and say how many shrines its gods have between them.
SELECT T1.pantheon, sum(T2.numshrines) FROM pantheons AS T1 JOIN deities AS T2 ON T1.pkey = T2.pantheon GROUP BY T1.pkey;

-- ? Which deities are both the creator of a monster and the protector of a hero?
-- ? Name the gods who made a creature and also watch over a hero.
SELECT T1.name FROM deities AS T1 JOIN monsters AS T2 ON T1.id = T2.creator INTERSECT SELECT T1.name FROM deities AS T1 JOIN heroes AS T2 ON T1.id = T2.protector;

-- ? What is the average number of verses of the tales with a mortal hero?
-- ? How long on average are the stories about mortal heroes?
SELECT avg(T1.verses) FROM tales AS T1 JOIN heroes AS T2 ON T1.hero = T2.id WHERE T2.mortal = 1;

-- ? Who is the creator of the monster with the most heads?
-- ? Name the god that made the creature having the greatest number of heads.
SELECT T1.name FROM deities AS T1 JOIN monsters AS T2 ON T1.id = T2.creator ORDER BY T2.heads DESC LIMIT 1;

-- ? Show the names and weapons of heroes who have no tale with the ending Defeat.
-- ? Which heroes never met defeat in a story, and what do they fight with?
SELECT name, weapon FROM heroes WHERE id NOT IN (SELECT hero FROM tales WHERE ending = 'Defeat');

-- ? What are the ids of foes that appear in at least two tales?
-- ? List the ids of the monsters featured in 2 or more stories.
SELECT foe FROM tales GROUP BY foe HAVING count(*) >= 2;

-- ? List the relic names and their owners' names where the power contains "rain".
-- ? Which sacred objects have a power mentioning rain, and to which god does each belong?
SELECT T1.relic, T2.name FROM relics AS T1 JOIN deities AS T2 ON T1.owner = T2.id WHERE T1.power LIKE '%rain%';

-- ? How many tales have a hero with a Sling and a foe whose lair is a Cave?
-- ? Count the stories in which someone armed with a sling meets a creature living in a cave.
SELECT count(*) FROM tales AS T1 JOIN heroes AS T2 ON T1.hero = T2.id JOIN monsters AS T3 ON T1.foe = T3.id WHERE T2.weapon = 'Sling' AND T3.lair = 'Cave';

-- ? What is the homeland of the pantheon of the owner of the Pearl Net?
-- ? From which land comes the pantheon whose god possesses the 'Pearl Net'?
SELECT T1.homeland FROM pantheons AS T1 JOIN deities AS T2 ON T1.pkey = T2.pantheon JOIN relics AS T3 ON T2.id = T3.owner WHERE T3.relic = 'Pearl Net';

-- ? Give the titles and endings of tales with more verses than every tale ending in Victory.
-- ? Which stories are longer than all those that finish with a victory? Show the title and the outcome.
SELECT title, ending FROM tales WHERE verses > (SELECT max(verses) FROM tales WHERE ending = 'Victory');

-- ? Show the name and lair of each monster and the number of tales it is in.
-- ? What is each creature called, where does it live, and how many stories feature it?
SELECT T1.name, T1.lair, count(*) FROM monsters AS T1 JOIN tales AS T2 ON T1.id = T2.foe GROUP BY T1.id;

-- ? Which pantheons have a Sea deity but no Fire deity? Give the names.
-- ? Name the pantheons that include a god of the sea and lack a god of fire.
SELECT T1.pantheon FROM pantheons AS T1 JOIN deities AS T2 ON T1.pkey = T2.pantheon WHERE T2.domain = 'Sea' EXCEPT SELECT T1.pantheon FROM pantheons AS T1 JOIN deities AS T2 ON T1.pkey = T2.pantheon WHERE T2.domain = 'Fire';

-- ? List the title, hero name and monster name for the two tales with the fewest verses.
-- ? What are the two shortest stories? Give the title, the hero's name and the name of the enemy.
SELECT T1.title, T2.name, T3.name FROM tales AS T1 JOIN heroes AS T2 ON T1.hero = T2.id JOIN monsters AS T3 ON T1.foe = T3.id ORDER BY T1.verses LIMIT 2;

-- ? List all the names of heroes and of monsters together.
-- ? What names are borne by either a hero or a monster?
SELECT name FROM heroes UNION SELECT name FROM monsters;

-- ? What is the average number of shrines of deities who created no monster?
-- ? How many shrines on average do the gods have that never made a creature?
SELECT avg(numshrines) FROM deities WHERE id NOT IN (SELECT creator FROM monsters);

-- ? Which hero has the most tales with the ending Victory? Give the name and the count.
-- ? Who gains a victory in the most stories, and in how many?
SELECT T1.name, count(*) FROM heroes AS T1 JOIN tales AS T2 ON T1.id = T2.hero WHERE T2.ending = 'Victory' GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? What are the different weapons of the heroes whose protector is Ilwe?
-- ? Which distinct arms are carried by those whom Ilwe watches over?
SELECT DISTINCT T1.weapon FROM heroes AS T1 JOIN deities AS T2 ON T1.protector = T2.id WHERE T2.name = 'Ilwe';

-- ? How many owners have more than 2 relics?
-- ? Count the gods possessing over two sacred objects.
SELECT count(*) FROM (SELECT owner FROM relics GROUP BY owner HAVING count(*) > 2);

-- ? Show the names of Thunder or Sea deities with at least 40 shrines.
-- ? Which gods of thunder or of the sea are worshipped at 40 or more shrines?
SELECT name FROM deities WHERE (domain = 'Thunder' OR domain = 'Sea') AND numshrines >= 40;

-- ? What is the total of verses in tales whose foe was created by Koshu?
-- ? How many verses in all are about creatures that Koshu made?
SELECT sum(T1.verses) FROM tales AS T1 JOIN monsters AS T2 ON T1.foe = T2.id JOIN deities AS T3 ON T2.creator = T3.id WHERE T3.name = 'Koshu';

-- ? List the names of the heroes whose protector has more shrines than the average deity.
-- ? Which heroes are watched over by a god with an above average shrine count?
SELECT T1.name FROM heroes AS T1 JOIN deities AS T2 ON T1.protector = T2.id WHERE T2.numshrines > (SELECT avg(numshrines) FROM deities);

-- ? Find the homelands of pantheons with between 2 and 12 deities.
-- ? Where do the pantheons that have from 2 to 12 gods come from?
SELECT T1.homeland FROM pantheons AS T1 JOIN deities AS T2 ON T1.pkey = T2.pantheon GROUP BY T1.pkey HAVING count(*) BETWEEN 2 AND 12;

-- ? For each lair, show the maximum heads, ordered by lair.
-- ? List the dwelling places alphabetically with the most heads any creature there has.
SELECT lair, max(heads) FROM monsters GROUP BY lair ORDER BY lair;

-- ? What are the name and domain of the deity with the fewest shrines in the homeland Ash Isles?
-- ? Among gods from the Ash Isles, who has the least shrines? Give the name and sphere.
SELECT T1.name, T1.domain FROM deities AS T1 JOIN pantheons AS T2 ON T1.pantheon = T2.pkey WHERE T2.homeland = 'Ash Isles' ORDER BY T1.numshrines LIMIT 1;

-- ? Which heroes were never in a tale with the monster Gorm?
-- ? List the names of heroes who have not faced "Gorm".
SELECT name FROM heroes WHERE id NOT IN (SELECT T1.hero FROM tales AS T1 JOIN monsters AS T2 ON T1.foe = T2.id WHERE T2.name = 'Gorm');

-- ? Show the titles of tales whose hero's weapon is not a Bow, by verses descending.
-- ? Longest first, which stories have a hero armed with something other than a bow?
SELECT T1.title FROM tales AS T1 JOIN heroes AS T2 ON T1.hero = T2.id WHERE T2.weapon != 'Bow' ORDER BY T1.verses DESC;

-- ? What are the powers of the relics owned by the deity with the other name Skyfather?
-- ? What can the sacred objects of the god also called Skyfather do?
SELECT T1.power FROM relics AS T1 JOIN deities AS T2 ON T1.owner = T2.id WHERE T2.othername = 'Skyfather';
