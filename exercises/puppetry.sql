CREATE TABLE puppeteers (PupteerNo int PRIMARY KEY, FName text, LName text, Sex text, YrsExp int, Troupe text);
CREATE TABLE puppets (PuppetNo int PRIMARY KEY, Name text, Type text, Material text, HtCm int, NumStrings int, YrMade int, Carver int REFERENCES puppeteers(PupteerNo));
CREATE TABLE plays (PlayNo int PRIMARY KEY, Name text, Type text, RunMins int, MinAge int);
CREATE TABLE parts (PlayNo int REFERENCES plays(PlayNo), PuppetNo int REFERENCES puppets(PuppetNo), Operator int REFERENCES puppeteers(PupteerNo), Scenes int);
INSERT INTO puppeteers VALUES (1,'Milos','Harka','M',35,'Little Lantern'),(2,'Wendy','Oake','F',12,'Little Lantern'),(3,'Sunil','Dray','M',3,'Knock on Wood'),(4,'Greta','Pim','F',20,'Knock on Wood');
INSERT INTO puppets VALUES (1,'Old King','Marionette','Limewood',80,12,1994,1),(2,'Snapper','Glove','Felt',35,0,2015,2),(3,'Moon Hare','Shadow','Leather',50,0,2020,2),(4,'Bones','Marionette','Limewood',70,16,2003,1);
INSERT INTO plays VALUES (1,'The Tin Crown','Fable',55,6),(2,'Sausages','Farce',25,3),(3,'Midnight Fiddle','Tragedy',80,12),(4,'Two Crows','Fable',30,4);
INSERT INTO parts VALUES (1,1,1,9),(1,2,3,2),(2,2,2,6),(3,4,1,11),(3,1,2,3);

-- ? What is the name of the puppet with the most strings?
-- ? Which figure hangs from the greatest number of strings?
SELECT Name FROM puppets ORDER BY NumStrings DESC LIMIT 1;

-- ? List the names of plays that have a part for a Marionette puppet.
-- ? Which shows use marionettes?
SELECT T1.Name FROM plays AS T1 JOIN parts AS T2 ON T1.PlayNo = T2.PlayNo JOIN puppets AS T3 ON T2.PuppetNo = T3.PuppetNo WHERE T3.Type = 'Marionette';

-- ? For each puppet type, show the average height.
-- ? By kind of figure, how tall are they on average?
SELECT Type, avg(HtCm) FROM puppets GROUP BY Type;

-- ? For each play type, show the number of plays.
-- ? List the genres and how many shows fall in each.
SELECT Type, count(*) FROM plays GROUP BY Type;

-- ? Find the first and last names of puppeteers who are not the operator of any part.
-- ? Who never works a puppet on stage? Give full names.
SELECT FName, LName FROM puppeteers WHERE PupteerNo NOT IN (SELECT Operator FROM parts);

-- ? Give the last name of the carver of the puppet Old King.
-- ? Who made Old King? Surname, please.
SELECT T1.LName FROM puppeteers AS T1 JOIN puppets AS T2 ON T1.PupteerNo = T2.Carver WHERE T2.Name = 'Old King';

-- ? Show the last names of the operators of the puppet Snapper.
-- ? Who works Snapper on stage? Surnames, please.
SELECT T1.LName FROM puppeteers AS T1 JOIN parts AS T2 ON T1.PupteerNo = T2.Operator JOIN puppets AS T3 ON T2.PuppetNo = T3.PuppetNo WHERE T3.Name = 'Snapper';

-- ? Which plays have a minimum age of 5 or less?
-- ? What shows can a child of 5 see?
SELECT Name FROM plays WHERE MinAge <= 5;

-- ? Return the names of puppets with parts in both The Tin Crown and Sausages.
-- ? Which figures appear in The Tin Crown and in Sausages too?
SELECT T1.Name FROM puppets AS T1 JOIN parts AS T2 ON T1.PuppetNo = T2.PuppetNo JOIN plays AS T3 ON T2.PlayNo = T3.PlayNo WHERE T3.Name = 'The Tin Crown' INTERSECT SELECT T1.Name FROM puppets AS T1 JOIN parts AS T2 ON T1.PuppetNo = T2.PuppetNo JOIN plays AS T3 ON T2.PlayNo = T3.PlayNo WHERE T3.Name = 'Sausages';

-- ? Show the troupe, last name and first name of every puppeteer.
-- ? Which company is each performer with, and what are their surname and given name?
SELECT Troupe, LName, FName FROM puppeteers;

-- ? Find the plays with run minutes greater than those of every Fable.
-- ? Which shows last longer than all the fables?
SELECT Name FROM plays WHERE RunMins > (SELECT max(RunMins) FROM plays WHERE Type = 'Fable');

-- ? Which troupe has the highest total years of experience?
-- ? Adding up its performers' years in the craft, which company leads?
SELECT Troupe FROM puppeteers GROUP BY Troupe ORDER BY sum(YrsExp) DESC LIMIT 1;

-- ? How many parts does the play Midnight Fiddle have?
-- ? Count the roles in Midnight Fiddle.
SELECT count(*) FROM parts AS T1 JOIN plays AS T2 ON T1.PlayNo = T2.PlayNo WHERE T2.Name = 'Midnight Fiddle';

-- ? Give the first name of the female puppeteer with the most years of experience.
-- ? What is the given name of the most seasoned woman?
SELECT FName FROM puppeteers WHERE Sex = 'F' ORDER BY YrsExp DESC LIMIT 1;

-- ? List the numbers of puppets that have no part.
-- ? Which figures sit unused? Give their puppet numbers.
SELECT PuppetNo FROM puppets EXCEPT SELECT PuppetNo FROM parts;

-- ? Show each puppet's name and total scenes, in descending order of the total.
-- ? Name the figures and how many scenes each is in overall, busiest first.
SELECT T1.Name, sum(T2.Scenes) FROM puppets AS T1 JOIN parts AS T2 ON T1.PuppetNo = T2.PuppetNo GROUP BY T1.PuppetNo ORDER BY sum(T2.Scenes) DESC;

-- ? Count the puppets of the same material as Bones.
-- ? How many figures are made of what Bones is made of?
SELECT count(*) FROM puppets WHERE Material = (SELECT Material FROM puppets WHERE Name = 'Bones');

-- ? What are the names of Felt or Leather puppets?
-- ? Which figures are made out of felt or leather?
SELECT Name FROM puppets WHERE Material = 'Felt' OR Material = 'Leather';

-- ? Which play numbers have at least 2 different operators?
-- ? Give the play number of each show that needs two or more distinct performers.
SELECT PlayNo FROM parts GROUP BY PlayNo HAVING count(DISTINCT Operator) >= 2;

-- ? Find the distinct names of plays with an operator from the troupe Knock on Wood.
-- ? In which different shows do members of Knock on Wood perform?
SELECT DISTINCT T1.Name FROM plays AS T1 JOIN parts AS T2 ON T1.PlayNo = T2.PlayNo JOIN puppeteers AS T3 ON T2.Operator = T3.PupteerNo WHERE T3.Troupe = 'Knock on Wood';

-- ? Give the first names of puppeteers who are an operator but not a carver.
-- ? Who performs but has never built a puppet? First names.
SELECT T1.FName FROM puppeteers AS T1 JOIN parts AS T2 ON T1.PupteerNo = T2.Operator EXCEPT SELECT T1.FName FROM puppeteers AS T1 JOIN puppets AS T2 ON T1.PupteerNo = T2.Carver;

-- ? What are the average minimum age and the maximum run minutes of plays?
-- ? Across the shows, give the mean age limit and the longest running time.
SELECT avg(MinAge), max(RunMins) FROM plays;

-- ? List the name and year made of puppets whose carver is Wendy Oake.
-- ? What did Wendy Oake build, and when?
SELECT T1.Name, T1.YrMade FROM puppets AS T1 JOIN puppeteers AS T2 ON T1.Carver = T2.PupteerNo WHERE T2.FName = 'Wendy' AND T2.LName = 'Oake';

-- ? Show the last names of puppeteers with below-average years of experience.
-- ? Who has been at it for less time than average? Give family names.
SELECT LName FROM puppeteers WHERE YrsExp < (SELECT avg(YrsExp) FROM puppeteers);

-- ? What is the most common material of puppets made before 2010?
-- ? Figures built earlier than 2010 are mostly of what?
SELECT Material FROM puppets WHERE YrMade < 2010 GROUP BY Material ORDER BY count(*) DESC LIMIT 1;

-- ? Return the name and run minutes of plays with more than 1 part.
-- ? Which shows have more than one role, and how long do they last?
SELECT T1.Name, T1.RunMins FROM plays AS T1 JOIN parts AS T2 ON T1.PlayNo = T2.PlayNo GROUP BY T1.PlayNo HAVING count(*) > 1;

-- ? List the names of puppets that are over 75 in height or have a part with over 10 scenes.
-- ? Which figures stand taller than 75 cm or have a role spanning more than 10 scenes?
SELECT Name FROM puppets WHERE HtCm > 75 UNION SELECT T1.Name FROM puppets AS T1 JOIN parts AS T2 ON T1.PuppetNo = T2.PuppetNo WHERE T2.Scenes > 10;

-- ? How many strings does Old King have?
-- ? Give the number of strings on Old King.
SELECT NumStrings FROM puppets WHERE Name = 'Old King';

-- ? Find the average run minutes of plays with no Glove puppet.
-- ? How long is the average show in which no glove puppet appears?
SELECT avg(RunMins) FROM plays WHERE PlayNo NOT IN (SELECT T1.PlayNo FROM parts AS T1 JOIN puppets AS T2 ON T1.PuppetNo = T2.PuppetNo WHERE T2.Type = 'Glove');

-- ? Give the number of male puppeteers in each troupe.
-- ? How many men does each company have?
SELECT count(*), Troupe FROM puppeteers WHERE Sex = 'M' GROUP BY Troupe;

-- ? What is the troupe of the carver of the puppet with the earliest year made?
-- ? The maker of the oldest figure belongs to which company?
SELECT T1.Troupe FROM puppeteers AS T1 JOIN puppets AS T2 ON T1.PupteerNo = T2.Carver ORDER BY T2.YrMade LIMIT 1;

-- ? Show the material, height and name of all puppets.
-- ? What is each figure made of, how tall is it, and what is it called?
SELECT Material, HtCm, Name FROM puppets;
