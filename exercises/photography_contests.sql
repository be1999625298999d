CREATE TABLE contest (id int PRIMARY KEY, name text, theme text, year int, entryfee real, minimumage int);
CREATE TABLE photographer (id int PRIMARY KEY, name text, age int, hometown text, ispro int);
CREATE TABLE camera (id int PRIMARY KEY, brand text, model text, megapixels int, weight int);
CREATE TABLE photo (id int PRIMARY KEY, caption text, takenby int REFERENCES photographer(id), contestid int REFERENCES contest(id), cameraid int REFERENCES camera(id), score real, medal text);
INSERT INTO contest VALUES (1,'Golden Shutter','Wildlife',2021,25,18),(2,'Open Lens','Portrait',2022,0,12),(3,'After Dark','Street',2022,15,16);
INSERT INTO photographer VALUES (1,'Rhea Dunmore',41,'Alderby',1),(2,'Kit Osei',19,'Port Wen',0),(3,'Luca Brill',63,'Alderby',0),(4,'Anya Strom',30,'Fellgate',1);
INSERT INTO camera VALUES (1,'Optika','K5',24,640),(2,'Lumen','Z100',45,910),(3,'Optika','Mini',16,290);
INSERT INTO photo VALUES (1,'Fox at Dawn',1,1,2,9.4,'Gold'),(2,'Grandmother',2,2,1,8.7,'Silver'),(3,'Wet Pavement',1,3,1,7.2,NULL),(4,'Otters',3,1,1,8.1,'Bronze');

-- ? Show the brand and model of the camera used for the photo with the highest score.
-- ? What make and model of camera took the top-scoring picture?
SELECT T1.brand, T1.model FROM camera AS T1 JOIN photo AS T2 ON T1.id = T2.cameraid ORDER BY T2.score DESC LIMIT 1;

-- ? What is the minimum age of the contest Open Lens?
-- ? How old must you be to enter Open Lens?
SELECT minimumage FROM contest WHERE name = 'Open Lens';

-- ? What is the minimum age of photographers with hometown Alderby?
-- ? How old is the youngest photographer from Alderby?
SELECT min(age) FROM photographer WHERE hometown = 'Alderby';

-- ? List the hometowns with at least 2 photographers.
-- ? Which towns do two or more of the entrants come from?
SELECT hometown FROM photographer GROUP BY hometown HAVING count(*) >= 2;

-- ? Find the models of cameras that are used in no photo.
-- ? Which camera models has nobody shot with?
SELECT model FROM camera WHERE id NOT IN (SELECT cameraid FROM photo);

-- ? Give the names of photographers with a photo in the contest Golden Shutter.
-- ? Who entered Golden Shutter?
SELECT T1.name FROM photographer AS T1 JOIN photo AS T2 ON T1.id = T2.takenby JOIN contest AS T3 ON T2.contestid = T3.id WHERE T3.name = 'Golden Shutter';

-- ? Which camera brands have both a camera over 20 megapixels and a camera with weight under 300?
-- ? Name the makers offering something above 20 megapixels and also something lighter than 300.
SELECT brand FROM camera WHERE megapixels > 20 INTERSECT SELECT brand FROM camera WHERE weight < 300;

-- ? Return the year, theme and name of each contest.
-- ? When was each competition held, on what subject, and what was it called?
SELECT year, theme, name FROM contest;

-- ? How many photos have a medal?
-- ? Count the pictures that were awarded some medal.
SELECT count(*) FROM photo WHERE medal IS NOT NULL;

-- ? Show each contest name with the average score of its photos.
-- ? For every competition, give its name and how its entries scored on average.
SELECT T1.name, avg(T2.score) FROM contest AS T1 JOIN photo AS T2 ON T1.id = T2.contestid GROUP BY T1.id;

-- ? List the captions of photos scoring higher than the photo captioned Otters.
-- ? Which pictures beat Otters?
SELECT caption FROM photo WHERE score > (SELECT score FROM photo WHERE caption = 'Otters');

-- ? Give the count of cameras and their average megapixels for each brand.
-- ? How many cameras, and what mean resolution, does each maker have?
SELECT count(*), avg(megapixels), brand FROM camera GROUP BY brand;

-- ? Find the hometown of the photographer of each photo with a Gold medal.
-- ? Where are the gold winners from?
SELECT T1.hometown FROM photographer AS T1 JOIN photo AS T2 ON T1.id = T2.takenby WHERE T2.medal = 'Gold';

-- ? What is the model of the camera with the lowest weight?
-- ? Which model is lightest?
SELECT model FROM camera ORDER BY weight LIMIT 1;

-- ? Show the names of pro photographers except those with a photo in a Wildlife contest.
-- ? Which professionals never entered a wildlife competition?
SELECT name FROM photographer WHERE ispro = 1 EXCEPT SELECT T1.name FROM photographer AS T1 JOIN photo AS T2 ON T1.id = T2.takenby JOIN contest AS T3 ON T2.contestid = T3.id WHERE T3.theme = 'Wildlife';

-- ? What are the id and name of the photographer with the most photos?
-- ? Somebody submitted more pictures than anyone else. Give their id and name.
SELECT T1.id, T1.name FROM photographer AS T1 JOIN photo AS T2 ON T1.id = T2.takenby GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Which year has the most contests?
-- ? When were the most competitions held?
SELECT year FROM contest GROUP BY year ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of contests in 2022 with an entry fee of at most 10.
-- ? Which 2022 competitions cost no more than 10 to enter?
SELECT name FROM contest WHERE year = 2022 AND entryfee <= 10;

-- ? Find the name and hometown of photographers whose age is below the average age.
-- ? Who is younger than average, and where do they come from?
SELECT name, hometown FROM photographer WHERE age < (SELECT avg(age) FROM photographer);

-- ? How many photos were taken with a camera of brand Optika?
-- ? Number of pictures shot on an Optika?
SELECT count(*) FROM photo AS T1 JOIN camera AS T2 ON T1.cameraid = T2.id WHERE T2.brand = 'Optika';

-- ? Show the caption, photographer name and contest name for every photo.
-- ? For all pictures, what is the caption, who took it and which competition was it in?
SELECT T1.caption, T2.name, T3.name FROM photo AS T1 JOIN photographer AS T2 ON T1.takenby = T2.id JOIN contest AS T3 ON T1.contestid = T3.id;

-- ? Give each contest id and its highest score.
-- ? Per contest id, what was the best mark?
SELECT contestid, max(score) FROM photo GROUP BY contestid;

-- ? Count the photographers who have no photo with a score above 8.
-- ? How many entrants have never scored better than 8?
SELECT count(*) FROM photographer WHERE id NOT IN (SELECT takenby FROM photo WHERE score > 8);

-- ? List the names of photographers who are over 60 or have a Silver medal photo.
-- ? Who is either older than 60 or a winner of silver?
SELECT name FROM photographer WHERE age > 60 UNION SELECT T1.name FROM photographer AS T1 JOIN photo AS T2 ON T1.id = T2.takenby WHERE T2.medal = 'Silver';

-- ? What is the average age of photographers who are not pro?
-- ? On average, how old are the amateurs?
SELECT avg(age) FROM photographer WHERE ispro = 0;

-- ? Find the themes of contests with more than 1 photo.
-- ? What subjects were set by the competitions that drew more than one entry?
SELECT T1.theme FROM contest AS T1 JOIN photo AS T2 ON T1.id = T2.contestid GROUP BY T1.id HAVING count(*) > 1;

-- ? Which camera ids have an average photo score of at least 9?
-- ? Give the ids of cameras whose pictures average 9 or better.
SELECT cameraid FROM photo GROUP BY cameraid HAVING avg(score) >= 9;

-- ? Show photo captions beginning with Fox.
-- ? Which captions start with "Fox"?
SELECT caption FROM photo WHERE caption LIKE 'Fox%';

-- ? What distinct camera brands has the photographer Rhea Dunmore used?
-- ? Rhea Dunmore shoots with which different makes?
SELECT DISTINCT T1.brand FROM camera AS T1 JOIN photo AS T2 ON T1.id = T2.cameraid JOIN photographer AS T3 ON T2.takenby = T3.id WHERE T3.name = 'Rhea Dunmore';

-- ? Return the names of contests in the same year as After Dark.
-- ? Which competitions took place the year After Dark did?
SELECT name FROM contest WHERE year = (SELECT year FROM contest WHERE name = 'After Dark');

-- ? Which photographers have photos in contests of both 2021 and 2022?
-- ? Who competed in 2021 and came back in 2022?
SELECT T1.name FROM photographer AS T1 JOIN photo AS T2 ON T1.id = T2.takenby JOIN contest AS T3 ON T2.contestid = T3.id WHERE T3.year = 2021 INTERSECT SELECT T1.name FROM photographer AS T1 JOIN photo AS T2 ON T1.id = T2.takenby JOIN contest AS T3 ON T2.contestid = T3.id WHERE T3.year = 2022;

-- ? List the weight, model and brand of all cameras.
-- ? How heavy is each camera, which model is it, and who makes it?
SELECT weight, model, brand FROM camera;
