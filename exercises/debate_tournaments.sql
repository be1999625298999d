CREATE TABLE society (soc_id int PRIMARY KEY, society text, town text, members int);
CREATE TABLE speaker (uid int PRIMARY KEY, full_name text, age int, is_novice int, society int REFERENCES society(soc_id));
CREATE TABLE adjudicator (adj_no int PRIMARY KEY, full_name text, occupation text, test_score real);
CREATE TABLE motion (code text PRIMARY KEY, wording text, theme text, prep_minutes int);
CREATE TABLE debate (id int PRIMARY KEY, motion text REFERENCES motion(code), proposer int REFERENCES speaker(uid), opposer int REFERENCES speaker(uid), chair int REFERENCES adjudicator(adj_no), room text, prop_pts int, opp_pts int, audience int);
INSERT INTO society VALUES (1,'Lyceum Union','Alderby',140),(2,'Soapbox','Wexcombe',45);
INSERT INTO speaker VALUES (1,'Anil Verghese',21,0,1),(2,'Cora Blythe',18,1,2),(3,'Dmitri Olen',24,0,2);
INSERT INTO adjudicator VALUES (1,'Helen Strake','Barrister',9.1),(2,'Yusuf Imre','Journalist',7.4);
INSERT INTO motion VALUES ('M1','Tax sugar heavily','Health',15),('M2','Abolish inheritance','Economics',30),('M3','Ban secret ballots','Politics',15);
INSERT INTO debate VALUES (1,'M1',1,2,1,'Library',78,74,35),(2,'M2',3,1,1,'Great Hall',80,83,210),(3,'M2',2,3,2,'Library',71,76,20);

-- ? What is the wording of the motion of the debate with the largest audience?
-- ? Which motion, in its own words, was argued before the most listeners?
SELECT T1.wording FROM motion AS T1 JOIN debate AS T2 ON T1.code = T2.motion ORDER BY T2.audience DESC LIMIT 1;

-- ? What are the code and wording of the motion used in the most debates?
-- ? Which motion was argued most often? Give its code and text.
SELECT T1.code, T1.wording FROM motion AS T1 JOIN debate AS T2 ON T1.code = T2.motion GROUP BY T1.code ORDER BY count(*) DESC LIMIT 1;

-- ? Find the full names of the speakers who were the proposer of a motion with the health theme.
-- ? Who has argued in favour of a motion about health?
SELECT T1.full_name FROM speaker AS T1 JOIN debate AS T2 ON T1.uid = T2.proposer JOIN motion AS T3 ON T2.motion = T3.code WHERE T3.theme = 'Health';

-- ? List the full names and ages of the opposers in debates chaired by Helen Strake.
-- ? When "Helen Strake" was in the chair, who spoke against the motion and how old are they?
SELECT T1.full_name, T1.age FROM speaker AS T1 JOIN debate AS T2 ON T1.uid = T2.opposer JOIN adjudicator AS T3 ON T2.chair = T3.adj_no WHERE T3.full_name = 'Helen Strake';

-- ? How many debates had more opposer points than proposer points?
-- ? Count the debates in which the opposition outscored the proposition.
SELECT count(*) FROM debate WHERE opp_pts > prop_pts;

-- ? Which adjudicators have not chaired any debate? Show the name and occupation.
-- ? Give the name and job of each judge who has never been in the chair.
SELECT full_name, occupation FROM adjudicator WHERE adj_no NOT IN (SELECT chair FROM debate);

-- ? For each society, show its name and the average proposer points of its speakers.
-- ? What is each society called, and what do its people score on average when proposing?
SELECT T1.society, avg(T3.prop_pts) FROM society AS T1 JOIN speaker AS T2 ON T1.soc_id = T2.society JOIN debate AS T3 ON T2.uid = T3.proposer GROUP BY T1.soc_id;

-- ? Show the proposer's name, the opposer's name and the room of every debate with an audience over 30.
-- ? For debates heard by more than 30 people, who was for, who was against, and where was it held?
SELECT T2.full_name, T3.full_name, T1.room FROM debate AS T1 JOIN speaker AS T2 ON T1.proposer = T2.uid JOIN speaker AS T3 ON T1.opposer = T3.uid WHERE T1.audience > 30;

-- ? What are the names and towns of societies that have a novice speaker?
-- ? Which societies sent a novice, and where are they located?
SELECT T1.society, T1.town FROM society AS T1 JOIN speaker AS T2 ON T1.soc_id = T2.society WHERE T2.is_novice = 1;

-- ? Which speakers have been an opposer but never a proposer?
-- ? Name those who argued against some motion and did not ever propose one.
SELECT T1.full_name FROM speaker AS T1 JOIN debate AS T2 ON T1.uid = T2.opposer EXCEPT SELECT T1.full_name FROM speaker AS T1 JOIN debate AS T2 ON T1.uid = T2.proposer;

-- ? Find the adjudicators who chaired debates on both the health and the economics theme.
-- ? Which judges presided over a motion about health and also over one about economics?
SELECT T1.full_name FROM adjudicator AS T1 JOIN debate AS T2 ON T1.adj_no = T2.chair JOIN motion AS T3 ON T2.motion = T3.code WHERE T3.theme = 'Health' INTERSECT SELECT T1.full_name FROM adjudicator AS T1 JOIN debate AS T2 ON T1.adj_no = T2.chair JOIN motion AS T3 ON T2.motion = T3.code WHERE T3.theme = 'Economics';

-- ? What is the total audience of the debates whose motion wording contains "tax"?
-- ? How many listeners in all came to motions with the word tax in their text?
SELECT sum(T2.audience) FROM motion AS T1 JOIN debate AS T2 ON T1.code = T2.motion WHERE T1.wording LIKE '%tax%';

-- ? Which society has the most members? Give its town and name.
-- ? Where is the biggest society by membership, and what is it called?
SELECT town, society FROM society ORDER BY members DESC LIMIT 1;

-- ? Which society has the most speakers? Give its id and name.
-- ? What are the id and name of the society that entered the greatest number of debaters?
SELECT T1.soc_id, T1.society FROM society AS T1 JOIN speaker AS T2 ON T1.soc_id = T2.society GROUP BY T1.soc_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the rooms with an average audience of less than 50.
-- ? In which rooms do fewer than 50 people listen on average?
SELECT room FROM debate GROUP BY room HAVING avg(audience) < 50;

-- ? What are the names of adjudicators with a test score higher than every journalist?
-- ? Which judges did better in the test than all of those who work as a journalist?
SELECT full_name FROM adjudicator WHERE test_score > (SELECT max(test_score) FROM adjudicator WHERE occupation = 'Journalist');

-- ? Give the number, name and debate count of the adjudicators who chaired more than one debate.
-- ? Which judges presided more than 1 time? List their number, their name and how many.
SELECT T1.adj_no, T1.full_name, count(*) FROM adjudicator AS T1 JOIN debate AS T2 ON T1.adj_no = T2.chair GROUP BY T1.adj_no HAVING count(*) > 1;

-- ? For debates proposed by Anil Verghese, show the id and the proposer points minus the opposer points.
-- ? When Anil Verghese was the proposer, what was the debate id and the margin of proposition over opposition points?
SELECT T2.id, T2.prop_pts - T2.opp_pts FROM speaker AS T1 JOIN debate AS T2 ON T1.uid = T2.proposer WHERE T1.full_name = 'Anil Verghese';

-- ? How many motions were never debated in the Library?
-- ? Count the motions that have no debate in the room 'Library'.
SELECT count(*) FROM motion WHERE code NOT IN (SELECT motion FROM debate WHERE room = 'Library');

-- ? What is the full name of the oldest speaker from a society in Wexcombe?
-- ? Among debaters whose society is located in Wexcombe, who has the greatest age?
SELECT T2.full_name FROM society AS T1 JOIN speaker AS T2 ON T1.soc_id = T2.society WHERE T1.town = 'Wexcombe' ORDER BY T2.age DESC LIMIT 1;

-- ? List the ids of speakers who scored at least 80 points as proposer or at least 80 as opposer.
-- ? Which debater ids have reached 80 or more, whether proposing or opposing?
SELECT proposer FROM debate WHERE prop_pts >= 80 UNION SELECT opposer FROM debate WHERE opp_pts >= 80;

-- ? Show the themes and the number of debates on each, most debated first.
-- ? For every topic area, how many debates were held? Sort by that number descending.
SELECT T1.theme, count(*) FROM motion AS T1 JOIN debate AS T2 ON T1.code = T2.motion GROUP BY T1.theme ORDER BY count(*) DESC;

-- ? What are the distinct themes of the motions opposed by speakers of Soapbox?
-- ? On which different topic areas did somebody from the Soapbox society argue against?
SELECT DISTINCT T4.theme FROM society AS T1 JOIN speaker AS T2 ON T1.soc_id = T2.society JOIN debate AS T3 ON T2.uid = T3.opposer JOIN motion AS T4 ON T3.motion = T4.code WHERE T1.society = 'Soapbox';

-- ? Find the wording and prep minutes of motions whose theme is not politics.
-- ? Apart from those about politics, what do the motions say and how long is given to prepare?
SELECT wording, prep_minutes FROM motion WHERE theme != 'Politics';

-- ? What is the average test score of the chairs of debates in the Great Hall?
-- ? For debates held in the Great Hall, what did the presiding judges get in the test on average?
SELECT avg(T1.test_score) FROM adjudicator AS T1 JOIN debate AS T2 ON T1.adj_no = T2.chair WHERE T2.room = 'Great Hall';

-- ? How many societies have 2 or more speakers under 20?
-- ? Count the societies with at least two debaters younger than 20.
SELECT count(*) FROM (SELECT society FROM speaker WHERE age < 20 GROUP BY society HAVING count(*) >= 2);

-- ? What is the society name of the opposer with the highest opposer points in a debate?
-- ? The best single score on the opposing side was earned by a speaker from which society?
SELECT T1.society FROM society AS T1 JOIN speaker AS T2 ON T1.soc_id = T2.society JOIN debate AS T3 ON T2.uid = T3.opposer ORDER BY T3.opp_pts DESC LIMIT 1;

-- ? Find the total members of the societies without any novice speaker.
-- ? How many members do the societies that sent no novice have between them?
SELECT sum(members) FROM society WHERE soc_id NOT IN (SELECT society FROM speaker WHERE is_novice = 1);

-- ? List the ids and rooms of debates with a barrister as chair and a motion with 15 prep minutes.
-- ? Which debates allowed 15 minutes of preparation and were judged by a barrister? Give id and room.
SELECT T2.id, T2.room FROM adjudicator AS T1 JOIN debate AS T2 ON T1.adj_no = T2.chair JOIN motion AS T3 ON T2.motion = T3.code WHERE T1.occupation = 'Barrister' AND T3.prep_minutes = 15;

-- ? Which speakers are in the same society as Cora Blythe? Show their names and ages.
-- ? Give the name and age of everyone belonging to Cora Blythe's society.
SELECT full_name, age FROM speaker WHERE society = (SELECT society FROM speaker WHERE full_name = 'Cora Blythe');

-- ? Show each proposer's full name and their best proposer points.
-- ? For all who have proposed a motion, give the name and the highest score they got doing so.
SELECT T1.full_name, max(T2.prop_pts) FROM speaker AS T1 JOIN debate AS T2 ON T1.uid = T2.proposer GROUP BY T1.uid;

-- ? What are the wordings of motions with a debate whose audience was above the average?
-- ? Give the text of the motions that drew more listeners than a debate does on average.
SELECT T1.wording FROM motion AS T1 JOIN debate AS T2 ON T1.code = T2.motion WHERE T2.audience > (SELECT avg(audience) FROM debate);
