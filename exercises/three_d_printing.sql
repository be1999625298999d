CREATE TABLE member (uid int PRIMARY KEY, handle text, real_name text, age int);
CREATE TABLE design (id int PRIMARY KEY, title text, designer int REFERENCES member(uid), category text, downloads int, remix_of int REFERENCES design(id));
CREATE TABLE spool (code text PRIMARY KEY, polymer text, colour text, nozzle_c int, price_per_g real);
CREATE TABLE machine (id int PRIMARY KEY, name text, bed_mm int, enclosed int);
CREATE TABLE build (id int PRIMARY KEY, design int REFERENCES design(id), operator int REFERENCES member(uid), machine int REFERENCES machine(id), filament text REFERENCES spool(code), layer_mm real, infill_pct int, grams real, mins int, status text);
INSERT INTO member VALUES (1,'voxelvi','Vi Harrow',29),(2,'meshman','Tam Okell',46);
INSERT INTO design VALUES (1,'Cable Clip',1,'Gadget',5400,NULL),(2,'Dragon Clip',2,'Toy',830,1);
INSERT INTO spool VALUES ('F1','PLA','Green',205,0.02),('F2','Nylon','White',260,0.07);
INSERT INTO machine VALUES (1,'Extrudo',220,0),(2,'Vaultjet',350,1);
INSERT INTO build VALUES (1,1,2,1,'F1',0.2,20,8,35,'Finished'),(2,2,1,2,'F2',0.1,60,95,480,'Warped');

-- ? Which design has the most downloads? Give its title and category.
-- ? What is the name of the most downloaded model, and what type of thing is it?
SELECT title, category FROM design ORDER BY downloads DESC LIMIT 1;

-- ? Which design has the most builds? Give its id and title.
-- ? Show the id and name of the model that was printed most often.
SELECT T1.id, T1.title FROM design AS T1 JOIN build AS T2 ON T1.id = T2.design GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the handles of operators who built a design in the Toy category.
-- ? Who has printed a toy? List their usernames.
SELECT T1.handle FROM member AS T1 JOIN build AS T2 ON T1.uid = T2.operator JOIN design AS T3 ON T2.design = T3.id WHERE T3.category = 'Toy';

-- ? What are the real names of the designers whose designs had a warped build?
-- ? Who created a model that warped when it was printed? Give real names.
SELECT T1.real_name FROM member AS T1 JOIN design AS T2 ON T1.uid = T2.designer JOIN build AS T3 ON T2.id = T3.design WHERE T3.status = 'Warped';

-- ? List the titles and downloads of the designs that are a remix of Cable Clip.
-- ? Which models were derived from "Cable Clip", and how often was each downloaded?
SELECT T1.title, T1.downloads FROM design AS T1 JOIN design AS T2 ON T1.remix_of = T2.id WHERE T2.title = 'Cable Clip';

-- ? Show each build id and its grams times the price per gram.
-- ? For all prints, give the id and the weight multiplied by what a gram of the filament costs.
SELECT T1.id, T1.grams * T2.price_per_g FROM build AS T1 JOIN spool AS T2 ON T1.filament = T2.code;

-- ? What is the average minutes of Nylon builds on enclosed machines?
-- ? How long does a nylon print take on average when the printer is enclosed?
SELECT avg(T1.mins) FROM build AS T1 JOIN spool AS T2 ON T1.filament = T2.code JOIN machine AS T3 ON T1.machine = T3.id WHERE T2.polymer = 'Nylon' AND T3.enclosed = 1;

-- ? Give the titles of designs with no finished build.
-- ? Which models have never had a print with the status "Finished"?
SELECT title FROM design WHERE id NOT IN (SELECT design FROM build WHERE status = 'Finished');

-- ? Find the names of machines that have used both PLA and Nylon.
-- ? On which printers has something been made in PLA and something in nylon?
SELECT T1.name FROM machine AS T1 JOIN build AS T2 ON T1.id = T2.machine JOIN spool AS T3 ON T2.filament = T3.code WHERE T3.polymer = 'PLA' INTERSECT SELECT T1.name FROM machine AS T1 JOIN build AS T2 ON T1.id = T2.machine JOIN spool AS T3 ON T2.filament = T3.code WHERE T3.polymer = 'Nylon';

-- ? For each designer, show the handle and total downloads.
-- ? List the usernames of the model creators and how many times their models were downloaded in all.
SELECT T1.handle, sum(T2.downloads) FROM member AS T1 JOIN design AS T2 ON T1.uid = T2.designer GROUP BY T1.uid;

-- ? Which colour has the highest total grams in builds?
-- ? What colour of filament has been used up the most by weight?
SELECT T1.colour FROM spool AS T1 JOIN build AS T2 ON T1.code = T2.filament GROUP BY T1.colour ORDER BY sum(T2.grams) DESC LIMIT 1;

-- ? What are the ids of members who are operators but not designers?
-- ? Give the ids of people who have printed something and never created a model.
SELECT operator FROM build EXCEPT SELECT designer FROM design;

-- ? Show the names and bed sizes of machines with more than 2 warped builds.
-- ? On which printers did over 2 prints come out warped, and how large are their beds?
SELECT T1.name, T1.bed_mm FROM machine AS T1 JOIN build AS T2 ON T1.id = T2.machine WHERE T2.status = 'Warped' GROUP BY T1.id HAVING count(*) > 2;

-- ? List the titles of designs with more downloads than any one of the Gadget designs.
-- ? Which models were downloaded more often than the least downloaded gadget?
SELECT title FROM design WHERE downloads > (SELECT min(downloads) FROM design WHERE category = 'Gadget');

-- ? Find the design title, machine name and minutes of the build with the thinnest layer.
-- ? For the print with the smallest layer height, what was made, on which printer, and how long did it take?
SELECT T2.title, T3.name, T1.mins FROM build AS T1 JOIN design AS T2 ON T1.design = T2.id JOIN machine AS T3 ON T1.machine = T3.id ORDER BY T1.layer_mm LIMIT 1;

-- ? How many operators have total minutes of at least 400?
-- ? Count the people whose prints add up to 400 minutes or more.
SELECT count(*) FROM (SELECT operator FROM build GROUP BY operator HAVING sum(mins) >= 400);

-- ? What are the different polymers used for the designs of the designer meshman?
-- ? In which distinct plastics have the models created by "meshman" been printed?
SELECT DISTINCT T1.polymer FROM spool AS T1 JOIN build AS T2 ON T1.code = T2.filament JOIN design AS T3 ON T2.design = T3.id JOIN member AS T4 ON T3.designer = T4.uid WHERE T4.handle = 'meshman';

-- ? Give the average age of members who have no design.
-- ? How old on average are the people that never created a model?
SELECT avg(age) FROM member WHERE uid NOT IN (SELECT designer FROM design);

-- ? List the code, colour and nozzle temperature of spools that are not PLA, by price per gram.
-- ? From cheapest to dearest, show the code, colour and printing temperature of filaments other than PLA.
SELECT code, colour, nozzle_c FROM spool WHERE polymer != 'PLA' ORDER BY price_per_g;

-- ? Show the handles of members younger than 30 or with at least five designs.
-- ? Which usernames belong to people who are under 30 or have created five or more models?
SELECT handle FROM member WHERE age < 30 UNION SELECT T1.handle FROM member AS T1 JOIN design AS T2 ON T1.uid = T2.designer GROUP BY T1.uid HAVING count(*) >= 5;

-- ? Which categories have an average infill between 30 and 70?
-- ? For what types of model are prints from 30 to 70 percent filled on average?
SELECT T1.category FROM design AS T1 JOIN build AS T2 ON T1.id = T2.design GROUP BY T1.category HAVING avg(T2.infill_pct) BETWEEN 30 AND 70;

-- ? How many builds did the operator Tam Okell run on Extrudo?
-- ? Count the prints that Tam Okell made with the printer named "Extrudo".
SELECT count(*) FROM build AS T1 JOIN member AS T2 ON T1.operator = T2.uid JOIN machine AS T3 ON T1.machine = T3.id WHERE T2.real_name = 'Tam Okell' AND T3.name = 'Extrudo';

-- ? What are the real name and age of the oldest designer of a design with 'Clip' in the title?
-- ? Among people who created a model whose name contains Clip, who is the eldest and how old?
SELECT T1.real_name, T1.age FROM member AS T1 JOIN design AS T2 ON T1.uid = T2.designer WHERE T2.title LIKE '%Clip%' ORDER BY T1.age DESC LIMIT 1;

-- ? Find the codes and colours of the spools never used on an enclosed machine.
-- ? Which filaments have not been printed with in any enclosed printer? Give code and colour.
SELECT code, colour FROM spool WHERE code NOT IN (SELECT T1.filament FROM build AS T1 JOIN machine AS T2 ON T1.machine = T2.id WHERE T2.enclosed = 1);

-- ? For each machine id, give the number of builds and the maximum grams.
-- ? Show the id of each printer, how many prints it made and the weight of the heaviest.
SELECT machine, count(*), max(grams) FROM build GROUP BY machine;

-- ? List the titles of designs built in green or white with an infill over 50.
-- ? Which models were printed more than 50 percent filled using either green or white filament?
SELECT T1.title FROM design AS T1 JOIN build AS T2 ON T1.id = T2.design JOIN spool AS T3 ON T2.filament = T3.code WHERE T2.infill_pct > 50 AND (T3.colour = 'Green' OR T3.colour = 'White');

-- ? What is the title of the design with the most remixes?
-- ? From which model have the largest number of other models been derived?
SELECT T1.title FROM design AS T1 JOIN design AS T2 ON T1.id = T2.remix_of GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the status and minutes of builds on the machine with the largest bed.
-- ? How did the prints on the biggest bedded printer end, and how long did each take?
SELECT status, mins FROM build WHERE machine = (SELECT id FROM machine ORDER BY bed_mm DESC LIMIT 1);

-- ? How many designs with over 500 downloads are not a remix?
-- ? Count the original models, derived from no other, that were downloaded more than 500 times.
SELECT count(*) FROM design WHERE downloads > 500 AND remix_of IS NULL;

-- ? Give the handles of operators in descending order of their number of builds.
-- ? Sort the people who print from most prints to fewest, showing their usernames.
SELECT T1.handle FROM member AS T1 JOIN build AS T2 ON T1.uid = T2.operator GROUP BY T1.uid ORDER BY count(*) DESC;

-- ? What are the minimum and average grams of the finished builds of Cable Clip?
-- ? For finished prints of Cable Clip, how much does the lightest weigh, and what is the mean weight?
SELECT min(T1.grams), avg(T1.grams) FROM build AS T1 JOIN design AS T2 ON T1.design = T2.id WHERE T1.status = 'Finished' AND T2.title = 'Cable Clip';

-- ? Which polymers have a finished build but no warped build?
-- ? List the plastics in which some print finished and none ever warped.
SELECT T1.polymer FROM spool AS T1 JOIN build AS T2 ON T1.code = T2.filament WHERE T2.status = 'Finished' EXCEPT SELECT T1.polymer FROM spool AS T1 JOIN build AS T2 ON T1.code = T2.filament WHERE T2.status = 'Warped';
