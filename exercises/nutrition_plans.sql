CREATE TABLE Dietitian (RegNo int PRIMARY KEY, Name text, Fee real);
CREATE TABLE Plan (Id int PRIMARY KEY, Plan text, Goal text, Weeks int, Author int REFERENCES Dietitian(RegNo));
CREATE TABLE Dish (Code text PRIMARY KEY, Name text, Kcal int, Prot_G real, Fat_G real, Prep_Min int);
CREATE TABLE Menu (Plan int REFERENCES Plan(Id), Dish text REFERENCES Dish(Code), Meal text, Servings int);
CREATE TABLE Client (Id int PRIMARY KEY, Name text, Age int, Start_Kg real, Now_Kg real, Follows int REFERENCES Plan(Id));
INSERT INTO Dietitian VALUES (1,'Mara Olin',70),(2,'Theo Brandt',45);
INSERT INTO Plan VALUES (1,'Lean Start','Slimming',12,1),(2,'Iron Build','Strength',20,2);
INSERT INTO Dish VALUES ('D1','Porridge',300,10,6,5),('D2','Lentil Soup',420,24,9,35);
INSERT INTO Menu VALUES (1,'D1','Breakfast',1),(2,'D2','Lunch',2);
INSERT INTO Client VALUES (1,'Jo Penn',45,92,84,1),(2,'Raf Imber',26,66,71,2);

-- ? What are the names of the dishes in the Lean Start plan?
-- ? Which dishes does somebody on "Lean Start" eat?
SELECT T1.Name FROM Dish AS T1 JOIN Menu AS T2 ON T1.Code = T2.Dish JOIN Plan AS T3 ON T2.Plan = T3.Id WHERE T3.Plan = 'Lean Start';

-- ? Which plan has the most clients? List its id, name and the count.
-- ? Give the id and name of the diet followed by most people, and how many follow it.
SELECT T1.Id, T1.Plan, count(*) FROM Plan AS T1 JOIN Client AS T2 ON T1.Id = T2.Follows GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of clients whose kg now is below their start kg.
-- ? Who weighs less now than at the start?
SELECT Name FROM Client WHERE Now_Kg < Start_Kg;

-- ? How many clients follow a plan whose author is Mara Olin?
-- ? Count the people on diets that Mara Olin wrote.
SELECT count(*) FROM Client AS T1 JOIN Plan AS T2 ON T1.Follows = T2.Id JOIN Dietitian AS T3 ON T2.Author = T3.RegNo WHERE T3.Name = 'Mara Olin';

-- ? Find the names and kcal of dishes never served for Breakfast.
-- ? Which dishes are not on any breakfast menu, and how many calories have they?
SELECT Name, Kcal FROM Dish WHERE Code NOT IN (SELECT Dish FROM Menu WHERE Meal = 'Breakfast');

-- ? Show the plans that include both Porridge and Lentil Soup.
-- ? Name the diets with porridge as well as lentil soup on the menu.
SELECT T1.Plan FROM Plan AS T1 JOIN Menu AS T2 ON T1.Id = T2.Plan JOIN Dish AS T3 ON T2.Dish = T3.Code WHERE T3.Name = 'Porridge' INTERSECT SELECT T1.Plan FROM Plan AS T1 JOIN Menu AS T2 ON T1.Id = T2.Plan JOIN Dish AS T3 ON T2.Dish = T3.Code WHERE T3.Name = 'Lentil Soup';

-- ? For each goal, what is the average age of clients?
-- ? Show every plan goal and how old its followers are on average.
SELECT T1.Goal, avg(T2.Age) FROM Plan AS T1 JOIN Client AS T2 ON T1.Id = T2.Follows GROUP BY T1.Goal;

-- ? Which Lunch dish has the most protein? Give its name and fat.
-- ? What are the name and grams of fat of the dish richest in protein that is served at lunch?
SELECT T1.Name, T1.Fat_G FROM Dish AS T1 JOIN Menu AS T2 ON T1.Code = T2.Dish WHERE T2.Meal = 'Lunch' ORDER BY T1.Prot_G DESC LIMIT 1;

-- ? Name the dish that is quickest to prepare.
-- ? Which dish has the fewest prep minutes?
SELECT Name FROM Dish ORDER BY Prep_Min LIMIT 1;

-- ? Give the names and fees of dietitians who wrote at least two plans.
-- ? Who is the author of 2 or more diets, and what do they charge?
SELECT T1.Name, T1.Fee FROM Dietitian AS T1 JOIN Plan AS T2 ON T1.RegNo = T2.Author GROUP BY T1.RegNo HAVING count(*) >= 2;

-- ? What is the code of the dish on the most menus?
-- ? Which dish code occurs most often in menus?
SELECT Dish FROM Menu GROUP BY Dish ORDER BY count(*) DESC LIMIT 1;

-- ? Which plans last more weeks than the average Slimming plan?
-- ? Name the diets longer than the mean of those whose goal is slimming.
SELECT Plan FROM Plan WHERE Weeks > (SELECT avg(Weeks) FROM Plan WHERE Goal = 'Slimming');

-- ? Show the name and start kg minus now kg of clients on Slimming plans.
-- ? For people whose diet aims at slimming, give the name and how much weight they have lost.
SELECT T1.Name, T1.Start_Kg - T1.Now_Kg FROM Client AS T1 JOIN Plan AS T2 ON T1.Follows = T2.Id WHERE T2.Goal = 'Slimming';

-- ? Count the plans that have more than 5 clients.
-- ? How many diets are followed by over five people?
SELECT count(*) FROM (SELECT Follows FROM Client GROUP BY Follows HAVING count(*) > 5);

-- ? Who is the author of the longest plan?
-- ? Name the dietitian who wrote the diet with the most weeks.
SELECT T1.Name FROM Dietitian AS T1 JOIN Plan AS T2 ON T1.RegNo = T2.Author ORDER BY T2.Weeks DESC LIMIT 1;

-- ? List the dishes and meals in the plan followed by Jo Penn.
-- ? What dishes does Jo Penn eat, and at which meal?
SELECT T1.Name, T2.Meal FROM Dish AS T1 JOIN Menu AS T2 ON T1.Code = T2.Dish JOIN Client AS T3 ON T2.Plan = T3.Follows WHERE T3.Name = 'Jo Penn';

-- ? What is the average number of weeks of plans with no clients?
-- ? How long on average are the diets that nobody follows?
SELECT avg(Weeks) FROM Plan WHERE Id NOT IN (SELECT Follows FROM Client);

-- ? Find the dietitians with a Strength plan but no Slimming plan.
-- ? Who wrote a diet for strength and never one for slimming?
SELECT T1.Name FROM Dietitian AS T1 JOIN Plan AS T2 ON T1.RegNo = T2.Author WHERE T2.Goal = 'Strength' EXCEPT SELECT T1.Name FROM Dietitian AS T1 JOIN Plan AS T2 ON T1.RegNo = T2.Author WHERE T2.Goal = 'Slimming';

-- ? For each meal, show the average kcal and the maximum fat of its dishes.
-- ? List the meals with the mean calories and the highest grams of fat served.
SELECT T1.Meal, avg(T2.Kcal), max(T2.Fat_G) FROM Menu AS T1 JOIN Dish AS T2 ON T1.Dish = T2.Code GROUP BY T1.Meal;

-- ? Give the plans that are under 10 weeks or have more than 20 clients.
-- ? Which diets are shorter than 10 weeks, or else followed by over 20 people?
SELECT Plan FROM Plan WHERE Weeks < 10 UNION SELECT T1.Plan FROM Plan AS T1 JOIN Client AS T2 ON T1.Id = T2.Follows GROUP BY T1.Id HAVING count(*) > 20;

-- ? Show each client's name, plan name and dietitian name, ordered by age.
-- ? From youngest to oldest, list the clients, the diet they follow and who wrote it.
SELECT T1.Name, T2.Plan, T3.Name FROM Client AS T1 JOIN Plan AS T2 ON T1.Follows = T2.Id JOIN Dietitian AS T3 ON T2.Author = T3.RegNo ORDER BY T1.Age;

-- ? Which distinct dietitians use a dish with "Soup" in its name?
-- ? Name the different authors of plans having a dish whose name contains Soup.
SELECT DISTINCT T1.Name FROM Dietitian AS T1 JOIN Plan AS T2 ON T1.RegNo = T2.Author JOIN Menu AS T3 ON T2.Id = T3.Plan JOIN Dish AS T4 ON T3.Dish = T4.Code WHERE T4.Name LIKE '%Soup%';

-- ? What is the total number of servings in the Iron Build plan?
-- ? How many portions does the menu of 'Iron Build' have altogether?
SELECT sum(T1.Servings) FROM Menu AS T1 JOIN Plan AS T2 ON T1.Plan = T2.Id WHERE T2.Plan = 'Iron Build';

-- ? List the plans without any dish over 400 kcal.
-- ? Which diets have no dish with more than 400 calories?
SELECT Plan FROM Plan WHERE Id NOT IN (SELECT T1.Plan FROM Menu AS T1 JOIN Dish AS T2 ON T1.Dish = T2.Code WHERE T2.Kcal > 400);

-- ? Find the names and prep minutes of dishes with at least 20 g protein and under 10 g fat.
-- ? Which dishes have 20 grams of protein or more and less than 10 of fat, and how long do they take?
SELECT Name, Prep_Min FROM Dish WHERE Prot_G >= 20 AND Fat_G < 10;

-- ? Which plans have clients with an average age between 30 and 50?
-- ? Name the diets whose followers are from 30 to 50 years old on average.
SELECT T1.Plan FROM Plan AS T1 JOIN Client AS T2 ON T1.Id = T2.Follows GROUP BY T1.Id HAVING avg(T2.Age) BETWEEN 30 AND 50;

-- ? Who is the oldest client on a Strength plan?
-- ? Among people whose diet has the goal Strength, name the eldest.
SELECT T1.Name FROM Client AS T1 JOIN Plan AS T2 ON T1.Follows = T2.Id WHERE T2.Goal = 'Strength' ORDER BY T1.Age DESC LIMIT 1;

-- ? Show the names and goals of plans by dietitians with a fee below 50.
-- ? Which diets were written by someone charging under 50, and what are they for?
SELECT T1.Plan, T1.Goal FROM Plan AS T1 JOIN Dietitian AS T2 ON T1.Author = T2.RegNo WHERE T2.Fee < 50;

-- ? Give the codes of dishes that are on no menu.
-- ? Which dish codes are not used by any plan?
SELECT Code FROM Dish EXCEPT SELECT Dish FROM Menu;

-- ? Which plan has the most Breakfast dishes?
-- ? Name the diet with the largest number of menu entries for breakfast.
SELECT T1.Plan FROM Plan AS T1 JOIN Menu AS T2 ON T1.Id = T2.Plan WHERE T2.Meal = 'Breakfast' GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? List each dish name with its kcal times servings, for Lunch or Breakfast.
-- ? For lunch or breakfast entries, give the dish and its calories multiplied by the servings.
SELECT T1.Name, T1.Kcal * T2.Servings FROM Dish AS T1 JOIN Menu AS T2 ON T1.Code = T2.Dish WHERE T2.Meal = 'Lunch' OR T2.Meal = 'Breakfast';

-- ? Which dishes have fewer kcal than all dishes with more than 20 g protein?
-- ? Name the dishes lower in calories than every dish that has over 20 grams of protein.
SELECT Name FROM Dish WHERE Kcal < (SELECT min(Kcal) FROM Dish WHERE Prot_G > 20);
