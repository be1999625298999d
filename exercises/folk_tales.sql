CREATE TABLE collector (id int PRIMARY KEY, name text, homeregion text, born int, notebooks int);
CREATE TABLE tale (taleid int PRIMARY KEY, title text, localtitle text, region text, hero text, villain text, words int, notedyr text, happyend int, notedby int REFERENCES collector(id));
CREATE TABLE motif (code text PRIMARY KEY, descr text, category text);
CREATE TABLE occurs (tale int REFERENCES tale(taleid), motif text REFERENCES motif(code), times int);
INSERT INTO collector VALUES (1,'Marta Eke','Fenland',1841,32),(2,'Owen Rees','High Moors',1866,11);
INSERT INTO tale VALUES (1,'The Tin Goose','Owd Gander','High Moors','fox','miller',1800,'1889',1,1),(2,'Seven Spoons','Sebn Spuns','Fenland','widow','fox',950,'1902',0,2),(3,'Mud Bride','Slub Lass','Fenland','ploughboy','marsh witch',2400,'1893',1,1);
INSERT INTO motif VALUES ('M1','talking well','magic'),('D4','false name','trickery'),('M9','endless loaf','magic');
INSERT INTO occurs VALUES (1,'D4',3),(2,'D4',1),(3,'M1',2);

-- ? Titles of tales whose hero is a fox.
-- ? In which stories is a fox the good guy?
SELECT title FROM tale WHERE hero = 'fox';

-- ? Titles of tales whose villain is a fox.
-- ? In which stories is a fox the baddie?
SELECT title FROM tale WHERE villain = 'fox';

-- ? How many tales have the region Fenland?
-- ? Count the stories that come from Fenland.
SELECT count(*) FROM tale WHERE region = 'Fenland';

-- ? How many tales were noted by a collector with the home region Fenland?
-- ? Count the stories written down by someone who comes from Fenland.
SELECT count(*) FROM tale AS T1 JOIN collector AS T2 ON T1.notedby = T2.id WHERE T2.homeregion = 'Fenland';

-- ? In how many tales does the motif false name occur?
-- ? How many stories use the false name device?
SELECT count(*) FROM occurs AS T1 JOIN motif AS T2 ON T1.motif = T2.code WHERE T2.descr = 'false name';

-- ? Sum the times that the motif false name occurs.
-- ? Counting repeats within a story, how often is the false name device used in all?
SELECT sum(T1.times) FROM occurs AS T1 JOIN motif AS T2 ON T1.motif = T2.code WHERE T2.descr = 'false name';

-- ? Name the collector with the most notebooks.
-- ? Which folklorist filled more jotters than any other?
SELECT name FROM collector ORDER BY notebooks DESC LIMIT 1;

-- ? Name the collector with the most tales.
-- ? Which folklorist wrote down more stories than any other?
SELECT T1.name FROM collector AS T1 JOIN tale AS T2 ON T1.id = T2.notedby GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? In what year was Mud Bride noted?
-- ? When was Mud Bride written down?
SELECT notedyr FROM tale WHERE title = 'Mud Bride';

-- ? In what year was the collector of Mud Bride born?
-- ? Birth year of whoever wrote down Mud Bride?
SELECT T2.born FROM tale AS T1 JOIN collector AS T2 ON T1.notedby = T2.id WHERE T1.title = 'Mud Bride';

-- ? Titles of tales with no motif in the category magic.
-- ? Which stories are free of any magic element?
SELECT title FROM tale WHERE taleid NOT IN (SELECT T1.tale FROM occurs AS T1 JOIN motif AS T2 ON T1.motif = T2.code WHERE T2.category = 'magic');

-- ? Titles of tales with a motif outside the category magic.
-- ? Which stories have an element of some type besides magic?
SELECT DISTINCT T1.title FROM tale AS T1 JOIN occurs AS T2 ON T1.taleid = T2.tale JOIN motif AS T3 ON T2.motif = T3.code WHERE T3.category != 'magic';

-- ? Which characters are both a hero and a villain?
-- ? Who turns up as the good guy and also as the baddie?
SELECT hero FROM tale INTERSECT SELECT villain FROM tale;

-- ? Which characters are a villain but never a hero?
-- ? Who turns up as the baddie without ever being the good guy?
SELECT villain FROM tale EXCEPT SELECT hero FROM tale;

-- ? What's the fewest words in a tale?
-- ? How long is the shortest story?
SELECT min(words) FROM tale;

-- ? What's the local title of the tale with the fewest words?
-- ? What is the shortest story called in dialect?
SELECT localtitle FROM tale ORDER BY words ASC LIMIT 1;

-- ? Which regions' tales average over 1000 words?
-- ? Where is the mean story length above 1000?
SELECT region FROM tale GROUP BY region HAVING avg(words) > 1000;

-- ? For each region, count the tales over 1000 words.
-- ? Area by area, how many stories are longer than 1000 words?
SELECT region, count(*) FROM tale WHERE words > 1000 GROUP BY region;

-- ? List id, title, villain and hero for every tale. Append the collector's name.
-- ? For each story I want its id, what it's called, the baddie, the good guy and who wrote it down.
SELECT T1.taleid, T1.title, T1.villain, T1.hero, T2.name FROM tale AS T1 JOIN collector AS T2 ON T1.notedby = T2.id;

-- ? Tale titles ordered by words, high to low.
-- ? stories from longest to shortest please
SELECT title FROM tale ORDER BY words DESC;

-- ? Tale titles ordered by noted year, early to late.
-- ? stories in the order they got written down please
SELECT title FROM tale ORDER BY notedyr ASC;

-- ? Titles of Fenland tales with a happy end noted before 1900.
-- ? Which stories from Fenland turn out well and were taken down earlier than 1900?
SELECT title FROM tale WHERE region = 'Fenland' AND happyend = 1 AND notedyr < 1900;

-- ? Titles of tales from the same region as the tale with the most words.
-- ? Find where the longest story is from and list all the stories from there.
SELECT title FROM tale WHERE region = (SELECT region FROM tale ORDER BY words DESC LIMIT 1);

-- ? Description of motif M9?
-- ? what does code M9 mean in a tale
SELECT descr FROM motif WHERE code = 'M9';

-- ? List the distinct motif categories.
-- ? What different types of story element is there?
SELECT DISTINCT category FROM motif;

-- ? Hero of Seven Spoons?
-- ? who's the main good character in Seven Spoons
SELECT hero FROM tale WHERE title = 'Seven Spoons';

-- ? Count the motifs that occur in no tale.
-- ? How many story elements are never used?
SELECT count(*) FROM motif WHERE code NOT IN (SELECT motif FROM occurs);
